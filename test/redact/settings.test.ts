// The objects here are made up.

import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createRedactor } from '../../src/redact/create.ts'
import { base64, passwords, SEEDED, secretOf } from './made-up.ts'

const podOf = (container) => ({
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: { name: 'web' },
  spec: { containers: [{ name: 'web', ...container }] },
})
const fromSecret = (name, key) => ({ name, valueFrom: { secretKeyRef: { name: 'vendor', key } } })
const DATABASE = podOf({
  env: [
    { name: 'POSTGRES_DB', value: 'inventory_live' },
    { name: 'POSTGRES_USER', value: 'stockkeeper' },
  ],
})

/** What is shown of a text, which must not depend on the order in which things were learnt. */
function shown(text, ...objects) {
  const steps = [
    (redactor) => redactor.allow(['ledger-mariadb']),
    (redactor) => redactor.learnName('neighbour-cache'),
    ...objects.map((object) => (redactor) => redactor.learnObject(object)),
  ]
  const [forwards, backwards] = [steps, steps.toReversed()].map((order) => {
    const redactor = createRedactor()
    for (const step of order) {
      step(redactor)
      redactor.text(text)
    }
    return redactor.text(text)
  })
  expect(backwards).toBe(forwards)
  return forwards
}

describe('a host, user or database beside a password', () => {
  test.each([
    ['DB_HOST', 'ledger-mariadbb'],
    ['PGHOST', 'ledger-mariadb-primary'],
    ['host', 'legder-mariadb.shop-7.svc.cluster.local'],
    ['CACHE', 'neighbor-cache:6379'],
    ['brokers', 'ledger-mariad:9092,neighbour-cache:9092'],
    ['DB_NAME', 'inventory_live'],
    ['database', 'inventory-live'],
    ['username', 'stockkeper'],
  ])('is shown when %s is %s', (key, value) => {
    const secret = secretOf({ [key]: value, password: 'marmalade-sky' })
    const said = `no ${value}, nor "${value.split(':')[0]}": with`
    expect(shown(`${said} marmalade-sky`, secret, DATABASE)).toBe(`${said} ***`)
  })

  test.each([
    ['it is like no name', { host: 'quince.harbour.example' }, 'quince.harbour.example'],
    ['its key does not say what it is', { seat: 'ledger-mariadb-x9' }, 'ledger-mariadb-x9'],
    ['it is the password', { password: 'ledger-mariadbb' }, 'ledger-mariadbb'],
    ['it is also the password', { user: 'stockkeeper', password: 'stockkeeper' }, 'stockkeeper'],
    ['it is also the password of a URL', { user: 'stockkeeper', url: 'amqp://a:stockkeeper@q' }, 'stockkeeper'],
    ['it is nearly the password', { user: 'stockkeeperr', password: 'stockkeeper' }, 'stockkeeperr'],
  ])('is hidden when %s', (_, values, value) => {
    expect(shown(`got ${value} here`, secretOf(values), DATABASE)).toBe('got *** here')
  })

  test.each([
    { env: [fromSecret('DB_PASSWORD', 'user')] },
    { env: [fromSecret('WHO', 'user'), { name: 'URL', value: 'mysql://app:$(WHO)@db' }] },
    { envFrom: [{ prefix: 'DB_', secretRef: { name: 'vendor' } }], args: ['--password', '$(DB_user)'] },
  ])('is hidden when a container uses it as a password: %j', (container) => {
    expect(shown('got stockkeeper', secretOf({ user: 'stockkeeper' }), DATABASE, podOf(container))).toBe('got ***')
  })

  test.each([
    ['mysql://stockkeeper:§@ledger-mariadbb:3306/inventory_liv?sslmode=disable'],
    ['jdbc:mariadb://ledger-mariadbb/inventory_live?user=stockkeeper&password=§'],
    ['stockkeeper:§@tcp(ledger-mariadbb:3306)/inventory_live'],
    ['host=ledger-mariadbb user=stockkeeper password=§ dbname=inventory_liv'],
    ['Server=ledger-mariadbb;Database=inventory_live;Password=§;'],
  ])('is shown in %s, whose password is not', (pattern) => {
    const url = pattern.replace('§', 'marmalade-sky')
    expect(shown(`${url} lookup ledger-mariadbb: ${base64(url)}`, secretOf({ DSN: url }), DATABASE)).toBe(
      `${pattern.replace('§', '***')} lookup ledger-mariadbb: ***`,
    )
  })

  test.each([
    ['https://quince.harbour.example/hooks/abcdefgh', 'https://***/***'],
    ['https://marmalade-sky@ledger-mariadb/?seat=tangerine-tree', 'https://***@ledger-mariadb/?seat=***'],
    ['redis://:admin@ledger-mariadb', 'redis://:***@ledger-mariadb'],
  ])('leaves of %s only what is a name', (url, left) => {
    expect(shown(url, secretOf({ url }))).toBe(left)
  })

  test('hides the path of a URL that a program has added to', () => {
    const url = 'https://ledger-mariadb/hooks/abcdefgh'
    expect(shown(`${url}send`, secretOf({ url }))).toBe('https://ledger-mariadb/***send')
  })

  test('is not handed to a tool whose masks cannot be taken back', () => {
    const heard = []
    const redactor = createRedactor({ onSecret: (value) => heard.push(value) })
    redactor.learnObject(secretOf({ host: 'ledger-mariadb-2024', password: 'Heron-Quilt-2291' }))
    expect(new Set(heard)).toEqual(new Set(['Heron-Quilt-2291']))
  })
})

describe('a config file in a Secret', () => {
  const YAML = `global:
  scrape_intervall: 1200ms
  evaluation_period: §
route:
  receiver: night-shiftt
receivers:
  - name: night-shift
    ca_file: /etc/ssl/certs/bundle.pem
    targets: ['ledger-mariadbb:9104']
    url: http://robot:§@ledger-mariadb:8080/api/v1
    smtp_auth_password: §
    # The seat below is read-only.
    seat: "§"`
  const CONF = `worker_conections 1024;
server {
  listen 8080 ssl;
  proxy_passs http://127.0.0.1:9000;
  fastcgi_pass ledger-mariadbb:9000;
  maxmemory-policy allkeys-lruu
  requirepass §
  alice §
}`

  test.each([
    ['app.yaml', YAML, 'scrape_intervall: 1200ms', 'scrape_intervall: 1200ms'],
    ['app.yaml', YAML, 'evaluation_period: §', 'evaluation_period: ***'],
    ['app.yaml', YAML, 'receiver: night-shiftt', 'receiver: night-shiftt'],
    ['app.yaml', YAML, 'ca_file: /etc/ssl/certs/bundle.pem', 'ca_file: ***'],
    ['app.yaml', YAML, "targets: ['ledger-mariadbb:9104']", "targets: ['ledger-mariadbb:9104']"],
    ['app.yaml', YAML, 'http://robot:§@ledger-mariadb:8080/api/v1', 'http://***:***@ledger-mariadb:8080/***'],
    ['app.yaml', YAML, 'seat: "§"', 'seat: "***"'],
    ['app.conf', CONF, 'worker_conections 1024;', 'worker_conections ***;'],
    ['app.conf', CONF, 'proxy_passs http://127.0.0.1:9000;', 'proxy_passs http://127.0.0.1:9000;'],
    ['app.conf', CONF, 'fastcgi_pass ledger-mariadbb:9000;', 'fastcgi_pass ledger-mariadbb:9000;'],
    ['app.conf', CONF, 'maxmemory-policy allkeys-lruu', 'maxmemory-policy ***'],
    ['app.conf', CONF, 'alice §', 'alice ***'],
    ['app.ini', 'max_conections = 100', 'max_conections = 100', 'max_conections = ***'],
  ])('keeps the names in a line of %s (%#)', (key, file, line, left) => {
    const filled = (text) => text.replaceAll('§', 'marmalade-sky')
    expect(shown(`near >>> ${filled(line)}`, secretOf({ [key]: filled(file) }))).toBe(`near >>> ${left}`)
  })

  test("leaves a program's complaint about it readable", () => {
    const said = `field scrape_intervall not found; undefined receiver "night-shiftt"; unknown directive "worker_conections"; read-only file system`
    expect(shown(said, secretOf({ 'app.yaml': YAML, 'app.conf': CONF }))).toBe(said)
  })

  test.each([
    ['app.yaml', 'a_rather_long_name_of_a_setting: §', 'tundra-violet-harbour'],
    ['app.yaml', 'logins:\n  - §', 'marmalade'],
    ['app.json', '{"port": 80, "seat": "§"}', 'marmalade'],
    ['app.conf', 'user default on >§ ~* +@all', 'Kestrel4'],
    ['tokens.conf', '§ alice', 'tundra-violet-harbour'],
    ['userlist.txt', '"alice" "§"', 'marmalade'],
    ['.pgpass', 'db:5432:shop:app:§', 'marmalade'],
    ['.netrc', 'machine files.example login alice password § account none', 'tiger'],
    ['init.sql', "CREATE USER alice WITH PASSWORD '§';", 'marmalade'],
    ['app.xml', '<seat>§</seat>', 'Kestrel4'],
  ])('hides one word of %s, and the line that holds it: %j', (key, pattern, word) => {
    const line = pattern.replace('§', word)
    const secret = secretOf({ [key]: `${line}\nport: 80\n` })
    expect(shown(`bad word '${word}'`, secret)).toBe("bad word '***'")
    expect(shown(`bad line: ${line}`, secret)).not.toContain(word)
  })

  test('hides a short word after what may be the name of a user', () => {
    expect(shown('bad line: alice tiger', secretOf({ 'users.conf': 'alice tiger\nbob otter' }))).toBe(
      'bad line: alice ***',
    )
  })

  test('gives away no password, whatever it is made of and wherever it stands', async () => {
    const lines = ['seat: §', 'seat = "§"', 'seat §;', '- §', '§', 'url: db://me:§@ledger-mariadb/shop', 'password: §']
    await fc.assert(
      fc.property(passwords, fc.constantFrom(...lines), (rest, pattern) => {
        const password = `Kx4${rest}`
        const line = pattern.replace('§', () => password)
        expect(shown(`at ${line}`, secretOf({ 'app.conf': `port 80\n${line}\n` }))).not.toContain(password.slice(0, 9))
      }),
      SEEDED,
    )
  })
})

describe('a value in a Secret, whatever it looks like', () => {
  // No name, pattern or common word has four of these characters in a row.
  const run = (characters, minLength, maxLength) =>
    fc.string({ unit: fc.constantFrom(...characters), minLength, maxLength })
  const SHAPES = `a $a $A <a> <$A> {{a /a /a/a1 a-a a.a.svc a&b=a a;a a,a a:1 a@a a#a a/a 1 1-1 ledger-mariadba`.split(
    ' ',
  )
  const values = fc
    .tuple(fc.constantFrom(...SHAPES, 'a a', '1 1'), run('jqxzvkw', 4, 9), run('3789', 5, 5))
    .map(([shape, word, digits]) =>
      shape.replace(/a(?!ria|db)|A|1/g, (kind) => ({ a: word, A: word.toUpperCase(), 1: digits })[kind]),
    )
  const names = fc.constantFrom(...'password auth key seat webhook name mode user host path MEMCACHED_PASS'.split(' '))
  const IN_FILES = [
    'N: §',
    'N = "§"',
    "export N='§'",
    'setting §;',
    '- N: [§, b]',
    '{"port": 1, "N": "§"}',
    'a:1:b:c:§',
  ]
  const STRINGS = [
    'host=ledger-mariadb password=§ dbname=app',
    'Server=ledger-mariadb;User Id=app;N="§";',
    'host=ledger-mariadb,port=6379,auth=§',
    'postgres://app:§@ledger-mariadb/app',
    'redis://§@ledger-mariadb',
    'https://ledger-mariadb/§',
    'https://ledger-mariadb/v1?key=§',
    'app:§@tcp(ledger-mariadb:3306)/app',
  ]

  test('is hidden where its line is quoted, plain or escaped', () => {
    const keys = fc.constantFrom('app.yaml', 'app.conf', 'users.txt', 'DSN')
    const patterns = fc.constantFrom(...IN_FILES, ...STRINGS)
    fc.assert(
      fc.property(values, names, patterns, keys, fc.boolean(), (value, name, pattern, key, isAlone) => {
        const line = pattern.replace('N', name).replace('§', () => value)
        // In a file, `port: 80` and its like stay.
        fc.pre(isAlone || value.length >= 8 || !pattern.includes('N'))
        const secret = secretOf({ [key]: isAlone ? line : `first: 1\n  ${line}\nlast: 2` })
        expect(shown(`at ${line} or ${JSON.stringify(line)}`, secret)).not.toMatch(/[jqxzvkw3789]{5}|[jqxzvkw]{4}/i)
      }),
      { ...SEEDED, numRuns: 1000 },
    )
  })

  test.each([
    ['postgres://app:ledger@ledger-mariadb', 'postgres://app:***@ledger-mariadb'],
    ['redis://ledger@ledger-mariadb', 'redis://***@ledger-mariadb'],
    ['host=ledger-mariadb,port=6379,auth=ledger', 'host=ledger-mariadb,port=6379,auth=***'],
    ['host=ledger-mariadb user=app password=Xk3&b=Zq81', 'host=ledger-mariadb user=app password=***'],
  ])("is hidden in a credential's place, though it reads as a name: %s", (value, left) => {
    expect(shown(value, secretOf({ DSN: value }))).toBe(left)
  })

  test.each([
    ['requirepass 12345', 'requirepass 1234...', 'requirepass ***...'],
    ['requirepass 12345', '...pass 12345', '...pass ***'],
    ['password: $uper_secret', 'got $uper_secret', 'got ***'],
    ['webhook: /hook/9f8e7d6c5b4a39281706', 'POST /hook/9f8e7d6c5b4a39281706', 'POST ***'],
  ])('is hidden in a piece of %s', (line, said, left) => {
    expect(shown(said, secretOf({ 'app.conf': `port 80\n${line}` }))).toBe(left)
  })

  test('is hidden under a key that may also name an upstream', () => {
    expect(shown('got tiger', secretOf({ MEMCACHED_PASS: 'tiger' }))).toBe('got ***')
  })
})

describe('a variable that is filled in from a Secret', () => {
  const env = [fromSecret('PW', 'seat')]

  test.each([
    [{ env, args: ['mysql', '-p$(PW)'] }, 'mysql -p§'],
    [{ env, command: ['sh', '-xc', 'mysql -p$PW'] }, '+ mysql -p§'],
    [{ env: [...env, { name: 'LOGIN', value: 'app$(PW)v2' }] }, 'bad login app§v2'],
    [{ env: [...env, { name: 'URL', value: 'db://app:$(PW)@db' }] }, 'refused for "§"'],
  ])('is hidden in what %j prints', (container, said) => {
    expect(shown(said.replace('§', 'tiger'), secretOf({ seat: 'tiger' }), podOf(container))).toBe(
      said.replace('§', '***'),
    )
  })

  test('is hidden when a template leaves the prefix null', () => {
    const pod = podOf({ args: ['id$(A)'], envFrom: [{ prefix: null, secretRef: { name: 'vendor' } }] })
    expect(shown('got idtiger', secretOf({ A: 'tiger' }), pod)).toBe('got id***')
  })

  test('is learnt from a pod spec whose fields are of any type', () => {
    const odd = fc.oneof(fc.constantFrom(null, 0, 7, true, 'text', [], [null], {}, { toString: null }), fc.jsonValue())
    const or = (usual) => fc.oneof({ arbitrary: usual, weight: 3 }, odd)
    const text = (...usual) => or(fc.constantFrom(...usual))
    const record = (fields) => or(fc.record(fields, { requiredKeys: [] }))
    const list = (item) => or(fc.array(item, { maxLength: 3 }))
    const ref = record({ name: text('vendor'), key: text('A') })
    const words = list(text('id$(A)', '--password', '$A'))
    const container = record({
      image: text('web'),
      command: words,
      args: words,
      env: list(
        record({ name: text('A', 'PW', 'HOST'), value: text('x$(A)'), valueFrom: record({ secretKeyRef: ref }) }),
      ),
      envFrom: list(record({ prefix: text('DB_'), secretRef: ref })),
    })
    const volumes = list(record({ secret: record({ secretName: text('vendor'), items: list(ref) }) }))
    fc.assert(
      fc.property(record({ containers: list(container), initContainers: list(container), volumes }), (spec) => {
        expect(shown('got marmalade-sky', secretOf({ A: 'marmalade-sky' }), { ...podOf({}), spec })).toBe('got ***')
      }),
      { ...SEEDED, numRuns: 1000 },
    )
  })

  test('is hidden among variables that would expand beyond any memory', () => {
    const doubling = Array.from({ length: 64 }, (_, n) => ({ name: `V${n + 1}`, value: `$(V${n})$(V${n})` }))
    const many = { name: 'MANY', value: '$(V0)'.repeat(140_000) }
    const pod = podOf({ env: [...env, { name: 'V0', value: 'x'.repeat(4096) }, ...doubling, many], args: ['-p$(PW)'] })
    expect(shown('-ptiger', secretOf({ seat: 'tiger' }), pod)).toBe('-p***')
  })

  test('is shown where it was not filled in', () => {
    const secret = secretOf({ password: '$(DB_PASSWORD)', url: 'db://app:$(DB_PASSWORD)@ledger-mariadb' })
    const said = 'bad password $(DB_PASSWORD) in db://app:$(DB_PASSWORD)@ledger-mariadb'
    expect(shown(said, secret)).toBe(said)
  })
})

test.each(['proxy_pass', 'proxyPass', 'PROXY_PASS', 'fastcgi_pass'])('%s in values is no password', (name) => {
  const redactor = createRedactor()
  redactor.learnValues({ [name]: 'http://me:marmalade-sky@upstream7:8080' })
  expect(redactor.text('no host upstream7:8080 for marmalade-sky')).toBe('no host upstream7:8080 for ***')
})
