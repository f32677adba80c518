import { hash } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { createRedactor } from '../../src/redact/create.ts'
import { base64, bodyOf, privateKey, secretOf } from './made-up.ts'

function hides(teach, value) {
  const redactor = createRedactor()
  teach(redactor)
  return redactor.text(`got ${value} here`) === 'got *** here'
}

const podOf = (container) => ({
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: { name: 'web' },
  spec: { containers: [{ name: 'web', ...container }] },
})

describe('a key of values, or an env name', () => {
  test.each(
    `password adminPassword postgres-password PGPASSWORD DB_PASS MYSQL_ROOT_PWD passphrase token authToken GITHUB_TOKEN
    apiKey API_KEY apikey accessKey secretKey AWS_SECRET_ACCESS_KEY SECRET_KEY_BASE privateKey encryptionKey clientSecret
    JWT_SECRET erlangCookie credentials passwordHash password2 tokenB64 licenseKey DBPASS dbpw LDAP_BINDPW LDAPpw JWTSECRET
    clientsecret REGISTRY_PULL_PASSWORD PUBLIC_API_PASSWORD PUBLIC_API_KEY PULL_TOKEN LABEL_STUDIO_PASSWORD existingPassword
    SMTPPWD ENCRYPTIONKEY SECRETKEYBASE adminpasswordhash passPhrase AWSCREDENTIALS SECRET RADIUSSECRET webhookSecret
    ONEPASSWORD_API_KEY USE_THIS_PASSWORD`.split(/\s+/),
  )('%s is secret whatever it holds', (name) => {
    expect(hides((redactor) => redactor.learnValues({ deep: [{ [name]: 'marmalade-sky' }] }), 'marmalade-sky')).toBe(
      true,
    )
    expect(
      hides((redactor) => redactor.learnObject(podOf({ env: [{ name, value: 'marmalade-sky' }] })), 'marmalade-sky'),
    ).toBe(true)
  })

  test.each(
    `secretName passwordKey adminPasswordKey existingSecretPasswordKey PASSWORD_FILE tokenPath tokenUrl
    keystorePasswordSecretKey imagePullSecrets secretRef topologyKey key publicKey secretNamespace tokenTTL PWD bypass name
    compass CACHE_BYPASS GIT_ASKPASS OLDPWD PASSWORDFILE ssh_public_key`.split(/\s+/),
  )('%s names something', (name) => {
    expect(hides((redactor) => redactor.learnValues({ [name]: 'Marmalade77sky' }), 'Marmalade77sky')).toBe(false)
  })

  test.each(['secret', 'LOBBYPASS', 'STRIPEKEY', 'STRIPE_KEY', 'DB_PASSWORD_PROD', 'passwordEncryption'])(
    '%s is secret if its value looks it',
    (name) => {
      const learnt = (value) => hides((redactor) => redactor.learnValues({ [name]: value }), value)
      expect(['k8Fj2mQp0z', 'shop-tls', 'scram-sha-256'].map(learnt)).toEqual([true, false, false])
    },
  )

  test.each(['existingSecret', 'imagePullSecret', 'PULLSECRET', 'tlsSecret', 'passwordSecret', 'existingSecretApiKey'])(
    '%s is secret only if its value cannot be a name',
    (name) => {
      const learnt = (value) => hides((redactor) => redactor.learnValues({ [name]: value }), value)
      expect(['k8Fj2mQp0z', 'db-login', 'team-database-2024', 'login2'].map(learnt)).toEqual([
        true,
        false,
        false,
        false,
      ])
    },
  )

  test.each(['true', '{{ .Values.x }}', '$(DB_PASSWORD)', '$TOKEN_2'])('is not secret when it holds %s', (value) => {
    expect(hides((redactor) => redactor.learnValues({ password: value }), value)).toBe(false)
  })
})

test.each([
  ['a number', { password: 48213377 }, '48213377'],
  ['a map of secrets', { secrets: { seat: 'tundra-violet-8841' } }, 'tundra-violet-8841'],
  ['a value beside its source', { password: { value: 'marmalade-sky', secretName: '' } }, 'marmalade-sky'],
  ['a URL', { url: 'postgres://app:p%40ss-word@db/shop' }, 'p@ss-word'],
  ['a flag', { args: ['--db-password=marmalade-sky'] }, 'marmalade-sky'],
  ['a flag and the word after it', { args: ['--api-key', 'marmalade-sky'] }, 'marmalade-sky'],
  ['a config file', { config: 'port = 80\nadmin_password = marmalade-sky\n' }, 'marmalade-sky'],
  ['a flag with one dash', { args: ['-dbpass', 'marmalade-sky'] }, 'marmalade-sky'],
  ['a directive', { config: 'port 6379\nrequirepass Marmalade77sky\n' }, 'Marmalade77sky'],
  ['a Secret among them', { extraObjects: [secretOf({ seat: 'marmalade-sky' })] }, 'marmalade-sky'],
  ['base64', { password: base64('marmalade-sky') }, 'marmalade-sky'],
])('values give away no secret in %s', (_, values, secret) => {
  expect(hides((redactor) => redactor.learnValues(values), secret)).toBe(true)
})

test('values that hold themselves, as YAML anchors allow, are still learnt', () => {
  const values = { secrets: { token: 'marmalade-sky' } }
  Object.assign(values.secrets, { a: values.secrets, b: values.secrets, c: values })
  expect(hides((redactor) => redactor.learnValues(values), 'marmalade-sky')).toBe(true)
})

test('the name of a Secret that a pod refers to stays, though its values key sounds secret', () => {
  const redactor = createRedactor()
  redactor.learnValues({ auth: { secretKey: 'team-login', secret: 'team-database-2024' } })
  const secretKeyRef = { name: 'team-database-2024', key: 'team-login' }
  redactor.learnObject(podOf({ env: [{ name: 'PASSWORD', valueFrom: { secretKeyRef } }] }))
  expect(redactor.text('no team-login in team-database-2024')).toBe('no team-login in team-database-2024')
})

test('an image stays whole when a default password is a word of it', () => {
  const redactor = createRedactor()
  redactor.learnValues({ password: 'bitnami' })
  redactor.learnObject(podOf({ image: 'bitnami/discourse:3' }))
  expect(redactor.text('cannot pull docker.io/bitnami/discourse:3')).toBe('cannot pull docker.io/bitnami/discourse:3')
})

describe('a Secret', () => {
  const docker = JSON.stringify({ auths: { 'registry.example': { auth: base64('robot:marmalade-sky') } } })
  const config = 'global:\n  enabled: true\n  smtp_auth_password: marmalade-sky\n  routing: 9f8e7d6c5b4a3210\n'

  test.each([
    ['under any key', { seat: 'tundra-violet-harbour' }, 'tundra-violet-harbour'],
    ['with a newline after it', { seat: 'tundra-violet-harbour\n' }, 'tundra-violet-harbour'],
    ["in a Docker config's auth", { '.dockerconfigjson': docker }, 'marmalade-sky'],
    ['in a URL', { uri: 'amqp://app:marmalade-sky@queue:5672/' }, 'marmalade-sky'],
    ['in the path of a webhook', { url: 'https://chat.example/hook/T0k3nInTh3Path99' }, 'T0k3nInTh3Path99'],
    ['in a connection string', { dsn: 'Server=db;User Id=sa;Password=marmalade-sky;' }, 'marmalade-sky'],
    ['in a config file, by its key', { 'app.yaml': config }, 'marmalade-sky'],
    ['in a config file, by its look', { 'app.yaml': config }, '9f8e7d6c5b4a3210'],
    ['on one of several lines', { codes: 'first recovery phrase\r\nsecond recovery phrase' }, 'second recovery phrase'],
    ['of a few words, when it is cut', { seat: 'Saffron Ibis 5512 north' }, 'Saffron Ibis 5'],
    ['in a pgpass file', { pgpass: 'db:5432:shop:app:Zk81mmQp27xy' }, 'Zk81mmQp27xy'],
  ])('hides a value %s', (_, values, secret) => {
    expect(hides((redactor) => redactor.learnObject(secretOf(values)), secret)).toBe(true)
    expect(hides((redactor) => redactor.learnObject(secretOf({}, { stringData: values })), secret)).toBe(true)
  })

  test('hides each line of a key', () => {
    const key = privateKey()
    for (const line of bodyOf(key))
      expect(hides((redactor) => redactor.learnObject(secretOf({ 'tls.key': key })), line)).toBe(true)
  })

  test('hides a bundle of 100 kB, whole, in base64 and line by line', () => {
    const lines = Array.from({ length: 1600 }, (_, index) => hash('sha384', String(index), 'base64'))
    const bundle = lines.join('\n')
    const redactor = createRedactor()
    redactor.learnObject(secretOf({ 'ca.crt': bundle }))
    expect(redactor.text(`${base64(bundle)} ${lines[777]} ${lines[9].slice(0, 40)}`)).toBe('*** *** ***')
    expect(redactor.text(JSON.stringify(bundle))).toBe('"***"')
  })

  test('hides a value that a template forgot to encode', () => {
    expect(
      hides((redactor) => redactor.learnObject(secretOf({}, { data: { seat: 'marmalade-sky' } })), 'marmalade-sky'),
    ).toBe(true)
  })

  test('leaves what other texts share with its URLs and files', () => {
    const redactor = createRedactor()
    redactor.learnObject(
      secretOf({ 'app.yaml': config, docker, uri: 'amqp://app:marmalade-sky@shop-queue.prod.svc:5672/' }),
    )
    const text = 'global:\n  enabled: true\ncannot reach shop-queue.prod.svc:5672 or registry.example'
    expect(redactor.text(text)).toBe(text)
  })

  test.each([null, 'text', [1], { a: null, b: 7, c: {} }])('with %j for data is no reason to throw', (data) => {
    expect(() => createRedactor().learnObject(secretOf({}, { data, stringData: data }))).not.toThrow()
  })
})

test('a ConfigMap hides only what sounds secret', () => {
  const redactor = createRedactor()
  const data = { API_TOKEN: 'marmalade-sky', REGION: 'Moon77east', 'app.ini': 'password=tangerine-tree' }
  redactor.learnObject({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'web' }, data })
  expect(redactor.text('marmalade-sky Moon77east tangerine-tree')).toBe('*** Moon77east ***')
})

describe('a custom resource', () => {
  const database = (fields) => ({ apiVersion: 'example.com/v1', kind: 'Database', metadata: { name: 'db' }, ...fields })
  const nested = (depth) => (depth ? { level: [nested(depth - 1)] } : { password: 'marmalade-sky' })
  const annotated = (annotations) => ({ metadata: { name: 'db', annotations } })

  test.each([
    ['its status', { status: { adminPassword: 'marmalade-sky' } }],
    ['a field beside its spec', { login: { token: 'marmalade-sky' } }],
    ['an annotation', annotated({ 'example.com/api-token': 'marmalade-sky' })],
    ['JSON in an annotation', annotated({ copy: JSON.stringify({ env: [{ name: 'PW', value: 'marmalade-sky' }] }) })],
    ['a list of keys and values', { spec: { settings: [{ key: 'bindpw', value: 'marmalade-sky' }] } }],
    ['a Secret that it holds', { spec: { manifest: secretOf({ seat: 'marmalade-sky' }) } }],
    ['a deep field', { spec: nested(50) }],
  ])('gives away no secret in %s', (_, fields) => {
    expect(hides((redactor) => redactor.learnObject(database(fields)), 'marmalade-sky')).toBe(true)
  })

  test('keeps the names of the Secrets that it refers to, though their values keys sound secret', () => {
    const redactor = createRedactor()
    const spec = { dbSecret: 'shop-login', secretRef: { name: 'team-database-2024' }, clientSecret: 'marmalade-sky' }
    redactor.learnValues({ ...spec, adminSecret: 'team-database-2024' })
    redactor.learnObject(database({ spec }))
    expect(redactor.text('shop-login team-database-2024 marmalade-sky')).toBe('shop-login team-database-2024 ***')
  })

  test('has no field that is exempt, and loses a password of any length', () => {
    const redactor = createRedactor()
    const object = database({ spec: { password: 'abc', token: 'marmalade-sky' }, status: { state: 'marmalade-sky' } })
    redactor.learnObject(object)
    expect(redactor.json(object)).toEqual(
      database({ spec: { password: '***', token: '***' }, status: { state: '***' } }),
    )
  })
})

test("the values in a copy that a Secret keeps of itself are learnt, under any annotation's name", () => {
  const annotations = { 'example.com/handled': JSON.stringify({ data: { seat: base64('marmalade-sky') } }) }
  const secret = secretOf({ seat: 'rotated-since' }, { metadata: { name: 'vendor', annotations } })
  expect(hides((redactor) => redactor.learnObject(secret), 'marmalade-sky')).toBe(true)
})

describe("a Secret's entry that its template misplaces", () => {
  const value = 'plum-harbor'
  const entry = { upstream: value }
  const secret = { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'a' } }
  test.each([
    ['a misspelt stringData', { stringdata: entry }],
    ['a misspelt data', { Data: { upstream: base64(value) } }],
    ['spec', { spec: { stringData: entry } }],
    ['metadata', { metadata: { name: 'a', stringData: entry } }],
    ['no field at all', { stringData: null, ...entry }],
    ['the ConfigMap that follows', { kind: 'ConfigMap', stringData: entry }],
    ['the Service that follows', { kind: 'Service', data: { upstream: base64(value) } }],
  ])('is hidden in %s', (_, fields) => {
    expect(hides((redactor) => redactor.learnObject({ ...secret, ...fields }), value)).toBe(true)
  })

  test('is not taken for the rest of a workload that comes before it', () => {
    const merged = { ...podOf({ args: [value] }), ...secret }
    expect(hides((redactor) => redactor.learnObject(merged), value)).toBe(false)
  })
})
