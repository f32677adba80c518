// The logs here are made up, each for one way in which a failure names a setting. `recorded.test.ts` has real ones.
import { describe, expect, it } from 'vitest'
import { diagnose } from '../../../src/diagnose/diagnose.ts'
import { runsOf } from '../core/snapshots.ts'
import { crashing, findingOf, ROOT, settingsOf } from './crashing.ts'

const placesOf = (given) => settingsOf(findingOf(given), given)
const CONFIG = 'server:\n  port: 8080\n  # retries: many\nstore:\n  port: many\n  timeout: 5s\n'
const files = { '/etc/app/app.yaml': CONFIG }
const inFile = (line) => [{ file: '/etc/app/app.yaml', line }]

describe('a failure leads to', () => {
  it.each([
    ['the line that it gives', { files, log: 'error: /etc/app/app.yaml:6: bad duration' }, inFile(6)],
    ['a line of the only file', { files, log: 'fatal: yaml: line 5: cannot unmarshal' }, inFile(5)],
    ['a line of a copy of the file', { files, log: 'error in /tmp/work/app.yaml, line 6' }, inFile(6)],
    ['the value that it quotes, and not a comment', { files, log: 'error: "many" is no number' }, inFile(5)],
    ['the key under the parent that it names', { files, log: 'error: store.port must be a number' }, inFile(5)],
    [
      'the key near the line that it gives',
      { files, log: 'error: unknown key "store" in /etc/app/app.yaml:6' },
      inFile(4),
    ],
    [
      'the inside of a file, and not the flag that names it',
      {
        command: ['app', '--config=/etc/app/app.yaml'],
        files,
        log: 'error: --config=/etc/app/app.yaml: invalid value "5s"',
      },
      inFile(6),
    ],
    [
      'a flag that Go prints with one dash',
      { command: ['app', '--verbose', '--prot=1'], log: 'flag provided but not defined: -prot' },
      [{ arg: 2 }],
    ],
    [
      'the flag that is unknown',
      { command: ['app', '--retyr', '3'], log: 'error: unknown option --retyr' },
      [{ arg: 1 }],
    ],
    [
      'the value after a flag that is known',
      { command: ['app', '--retry', 'x y'], log: 'error: --retry takes a number' },
      [{ arg: 2 }],
    ],
    [
      'a variable under its relaxed name',
      { env: { APP_POOL_SIZE: 'ten' }, log: 'error: pool.size must be a number' },
      [{ env: 'APP_POOL_SIZE' }],
    ],
    ['a variable that is empty', { env: { API_HOST: '' }, log: 'fatal: API_HOST is required' }, [{ env: 'API_HOST' }]],
    [
      'the variable behind a $(VAR)',
      { command: ['app', '--level=$(LEVEL)'], env: { LEVEL: 'loud' }, log: 'error: "loud" is invalid' },
      [{ env: 'LEVEL' }],
    ],
    [
      'the place of an absent variable',
      { env: { REDIS_PORT: '1' }, log: 'fatal: REDIS_HOST is not set' },
      [{ absent: 'env' }],
    ],
    [
      'both of two that fit alike',
      { env: { A: 'plenty', B: 'plenty' }, log: 'error: "plenty" is no number' },
      [{ env: 'A' }, { env: 'B' }],
    ],
    [
      'the cause at the end of a chain',
      { env: { PEER: 'node-a', MODE: 'fastest' }, log: 'error: joining "node-a": unsupported mode "fastest"' },
      [{ env: 'MODE' }],
    ],
  ])('%s', (_, given, wanted) => {
    expect(placesOf(given)).toEqual(wanted)
  })

  it.each([
    ['it names nothing', { files, env: { MODE: 'fast' }, log: 'fatal: wal segment 9 is corrupt' }],
    ['it has only the words of any failure', { files, log: 'error: server failed to open port' }],
    ['it names the file and no place in it', { files, log: 'error: /etc/app/app.yaml is invalid' }],
    ['it counts lines of a file of the image', { files, log: 'error: bad syntax in /opt/app/defaults.yaml on line 2' }],
    [
      'a script only prints it',
      { command: ['sh', '-c', 'true\necho "error: unknown flag --fast"\nexit 1'], log: 'error: unknown flag --fast' },
    ],
    [
      'a bug names a word of its source',
      { files, log: "AttributeError: 'NoneType' object has no attribute 'timeout'" },
    ],
    ['it counts lines of something else', { files, log: 'ERROR 1064 at line 2: bad SQL' }],
    [
      'a library has a file of the same name',
      { files: { '/c/config.py': 'a = 1\nb = 2' }, log: 'error: /usr/lib/web/config.py:2: division by zero' },
    ],
    ['a table is named like a setting', { env: { DB_NAME: 'orders' }, log: 'error: relation "orders" does not exist' }],
    ['a status is the number of a setting', { env: { TIMEOUT: '500' }, log: 'error: upstream answered 500' }],
    ['a symbol is not found', { log: "error: version `GLIBC_PRIVATE' not found" }],
    [
      'another file is absent',
      { files: { '/t/client-cert.pem': 'x' }, log: 'open /t/client-key.pem: no such file or directory' },
    ],
    ['the file is binary', { files: { '/etc/app/blob': 'x\0\nbad_word\n' }, log: 'error: unknown key "bad_word"' }],
    [
      'too many settings hold the word',
      { env: Object.fromEntries([...'ABCDEFG'].map((name) => [name, 'yes'])), log: 'error: "yes" is no number' },
    ],
  ])('no setting when %s', (_, given) => {
    expect(placesOf(given)).toEqual(['none'])
  })
})

describe('the one right answer is offered for', () => {
  it.each([
    ['a variable', { env: { SECRETKEY: 'x' }, log: "KeyError: 'SECRET_KEY'" }, ['SECRETKEY', 'SECRET_KEY']],
    [
      'a flag in the help',
      { command: ['app', '--verbos'], log: 'unknown flag: --verbos\nFlags:\n  --verbose  talk\n  --quiet' },
      ['--verbos', '--verbose'],
    ],
    [
      'a path',
      { command: ['app', '/etc/app/app.yml'], files, log: 'open /etc/app/app.yml: no such file or directory' },
      ['/etc/app/app.yml', '/etc/app/app.yaml'],
    ],
    [
      'a folder',
      {
        command: ['app', '--data=/dta'],
        container: { volumeMounts: [{ name: 'data', mountPath: '/data' }] },
        log: 'mkdir /dta: permission denied',
      },
      ['/dta', '/data'],
    ],
    ['a mountPath', { files, log: 'open /etc/apps/app.yaml: no such file or directory' }, ['/etc/app', '/etc/apps']],
    [
      'a key that it lacks',
      { files: { '/c/a.toml': 'a = 1\nlisten_adress = 2' }, log: 'Error: missing field `listen_address`' },
      ['listen_adress', 'listen_address'],
    ],
  ])('%s', (_, given, [from, to]) => {
    expect(findingOf(given).edits).toMatchObject([{ kind: 'replace', from, to }])
  })

  it("a ConfigMap's key", () => {
    const { edits } = findingOf({ files, log: 'open /etc/app/app.yml: no such file or directory' })
    expect(edits).toMatchObject([{ kind: 'rename', path: ['data', 'app.yaml'], to: 'app.yml' }])
  })

  it('a Service link that a program takes for its own setting', () => {
    const snapshot = crashing({ log: '' })
    const { clusterIP, ports } = snapshot.objects.find(({ object }) => object.kind === 'Service').object.spec
    const finding = findingOf({ log: `ValueError: invalid literal for int(): 'tcp://${clusterIP}:${ports[0].port}'` })
    expect(finding.title).toContain('on the Service link DEMO_APP_PORT')
    expect(finding.edits).toMatchObject([
      { kind: 'add', path: ['spec', 'template', 'spec', 'enableServiceLinks'], value: false },
    ])
  })
})

it('names a $(VAR) that comes before its variable', () => {
  const given = { env: { URL: 'http://$(HOST)/', HOST: 'db' }, log: 'fatal: cannot resolve "$(HOST)"' }
  expect(placesOf(given)).toEqual([{ env: 'URL' }])
  expect(findingOf(given).fix).toContain('$(HOST) reaches the program as that very text')
})

it.each([
  ['S3_BUCKET_2', 'S3_BUCKET_1'],
  ['TEST_DATABASE_URL', 'DATABASE_URL'],
])('offers no renaming to %s of %s, which may be needed too', (wanted, given) => {
  expect(findingOf({ env: { [given]: 'a' }, log: `error: variable ${wanted} is not set` }).edits).toEqual([])
})

it('finds the variable that a script reads under almost its name, when it lacks a value', () => {
  const given = { env: { DATABSE_USER: 'a' }, files: { '/app/main.js': 'connect(process.env.DATABASE_USER)' } }
  expect(placesOf({ ...given, log: 'error: the user is null' })).toEqual([{ env: 'DATABSE_USER' }])
  expect(placesOf({ ...given, log: 'error: the licence has expired' })).toEqual(['none'])
})

it('follows envFrom with its prefix, unless env overrides it', () => {
  const objects = [{ kind: 'ConfigMap', name: 'shared', data: { SIZE: 'huge', MODE: 'odd' } }]
  const container = { envFrom: [{ prefix: 'APP_', configMapRef: { name: 'shared' } }] }
  const targetFor = (log) => findingOf({ objects, container, env: { APP_MODE: 'even' }, log }).targets[0]
  expect(targetFor('error: APP_SIZE is invalid')).toMatchObject({ object: { name: 'shared' }, path: ['data', 'SIZE'] })
  expect(targetFor('error: APP_MODE is invalid')).toMatchObject({ object: { name: ROOT } })
})

it('takes the first crash when the later ones only trip over it', () => {
  const given = { files, log: ['error: /etc/app/app.yaml:6: bad duration', 'fatal: the data folder is half made'] }
  expect(placesOf(given)).toEqual(inFile(6))
  expect(findingOf(given).title).toMatch(/half made\. Its first start logged, on line 6 of app\.yaml/)
})

it('takes the log of an init container that succeeded', () => {
  const change = (snapshot) => {
    const init = { name: 'fetch', image: 'busybox:1.36', env: [{ name: 'BUNDLE', value: 'v2.tgz' }] }
    for (const { object } of [...snapshot.rendered, ...snapshot.objects]) {
      const spec = object.kind === 'Pod' ? object.spec : object.spec?.template?.spec
      if (spec && object.metadata.name.startsWith(ROOT)) spec.initContainers = [init]
    }
    const [run] = runsOf(snapshot, ROOT)
    const log = { state: 'read', lines: ['error: cannot unpack "v2.tgz"'], omitted: 0 }
    snapshot.containerRuns.push({ ...run, container: 'fetch', init: true, exit: { ...run.exit, code: 0 }, log })
  }
  const finding = findingOf({ log: 'fatal: there are no plugins', change })
  expect(finding.targets[0].path.slice(3)).toEqual(['initContainers', 0, 'env', 0, 'value'])
  expect(finding.logs).toMatchObject([{ container: 'fetch' }])
})

it('names the container beside it that has the port', () => {
  const change = (snapshot) => {
    const pods = snapshot.objects.filter(({ object }) => object.kind === 'Pod')
    for (const { object } of pods) object.spec.containers.push({ name: 'proxy', ports: [{ containerPort: 9000 }] })
  }
  expect(findingOf({ log: 'fatal: listen :9000: address already in use', change }).fix).toContain(
    '"proxy" listens on that port',
  )
})

it('gives two errors of one container two fingerprints, and one error one', () => {
  const fingerprintOf = (log) => findingOf({ log }).fingerprint
  const [first, again] = ['10:00:01', '23:59:17'].map((time) => fingerprintOf(`2026-01-02 ${time} ERROR unknown codec`))
  expect(again).toBe(first)
  expect(fingerprintOf('2026-01-02 10:00:01 ERROR unknown cipher')).not.toBe(first)
  expect(fingerprintOf('FATAL: error 1045')).not.toBe(fingerprintOf('FATAL: error 2002'))
})

it('keeps a fingerprint when the faulty line moves', () => {
  const [first, moved] = [3, 17].map((line) =>
    findingOf({ log: `error: unknown directive "x" in /etc/a.conf:${line}` }),
  )
  expect(moved.fingerprint).toBe(first.fingerprint)
})

it.each([
  ['DB_PASSWORD', 'DB_PASWORD', [{ env: 'DB_PASWORD' }]],
  ['DB_PASWORD', 'DB_PASSWORD', [{ file: '/c/app.conf', line: 2 }]],
])('takes the odd spelling for the slip when a file reads %s and env has %s', (read, name, wanted) => {
  const files = { '/c/app.conf': `a = 1\nlogin = $${read}` }
  expect(placesOf({ files, env: { [name]: 'x' }, log: `error: variable ${read} is not set` })).toEqual(wanted)
})

it("names a ConfigMap that is not the chart's, and claims no line of the chart", () => {
  const finding = findingOf({
    objects: [{ kind: 'ConfigMap', name: 'theirs', data: { SEAT: 'tundra' } }],
    container: { envFrom: [{ configMapRef: { name: 'theirs' } }] },
    log: 'fatal: no licence for "tundra"',
    change: (snapshot) => snapshot.rendered.pop(),
  })
  expect(finding).toMatchObject({
    approximate: true,
    fix: expect.stringContaining('ConfigMap/theirs, outside the chart'),
  })
  expect(finding.targets[0].kind).toBe('process')
})

describe('a Secret', () => {
  const SECRET = 'Zq7hunter2Xk9'
  const told = (snapshot) => JSON.stringify([snapshot, diagnose(snapshot)])

  it('that is mounted leads to its line, and stays out of the snapshot', () => {
    const given = {
      kind: 'Secret',
      files: { '/s/app.conf': `a = 1\ntoken = ${SECRET}\n` },
      log: `error: bad value "${SECRET}"`,
    }
    expect(placesOf(given)).toEqual([{ file: '/s/app.conf', line: 2 }])
    expect(told(crashing(given))).not.toContain(SECRET)
  })

  it.each([
    ['is short', { PIN: '48213' }, 'error: PIN must have 6 digits', '48213'],
    ['is almost a word of the log', { UNLOCK: 'hunter' }, 'error: mode "hunted" not found', 'hunter'],
  ])('that %s, and that was never logged, is not told', (_, stringData, log, value) => {
    const objects = [{ kind: 'Secret', name: 'own', stringData }]
    const container = { envFrom: [{ secretRef: { name: 'own' } }] }
    expect(told(crashing({ objects, container, env: { MODE: 'hunted' }, log }))).not.toContain(value)
  })

  it('that is expanded into an argument leads to its key, and stays out of the snapshot', () => {
    const given = {
      command: ['app', '--limit=$(LIMIT)'],
      objects: [{ kind: 'Secret', name: 'own', stringData: { limit: SECRET } }],
      container: { env: [{ name: 'LIMIT', valueFrom: { secretKeyRef: { name: 'own', key: 'limit' } } }] },
      log: `error: invalid value "${SECRET}"`,
    }
    expect(findingOf(given).targets[0]).toMatchObject({ object: { kind: 'Secret' }, path: ['stringData', 'limit'] })
    expect(told(crashing(given))).not.toContain(SECRET)
  })
})
