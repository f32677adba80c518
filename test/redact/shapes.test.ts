import { expect, test } from 'vitest'
import { createRedactor } from '../../src/redact/create.ts'
import { base64, bodyOf, knowing, privateKey } from './made-up.ts'

const { text: redact } = createRedactor()
// Put together here, so that secret scanners find nothing in this file.
const filler = (length) => 'A1B2C3D4E5'.repeat(5).slice(0, length)

test.each([
  ['connected to postgres://seeder:§@pg.example:5432/shop', 'wq7Kestrel4096x'],
  ['redis://:§@cache:6379, then me@example.com', 'p@ssw0rd'],
  ['amqp://app:§@queue/', 'pa/ssw0rd'],
  ['https://§@github.com/org/repo', filler(24)],
  ['dial app:§@tcp(db:3306)/shop', 'tiger'],
  ['GET /blob?sv=2024&sig=§&se=1', filler(20)],
  ['Authorization: Basic §', base64('user:tiger')],
  ['header Bearer § refused', filler(30)],
  ['{"auths":{"r":{"auth":"§"}}}', base64('user:tiger')],
  ['token is §.', `eyJ${filler(20)}.eyJ${filler(20)}.${filler(20)}`],
  ['as §', `AKIA${filler(16)}`],
  ['as §', `ghp_${filler(36)}`],
  ['as §', `glpat-${filler(20)}`],
  ['as §', `xoxb-${filler(30)}`],
  ['host=db password=§ sslmode=disable', 'tiger'],
  ['+ DBPASS=§', 'tiger'],
  ['PROXY_USER=me PROXY_PASS=§', 'tiger'],
  ['proxy_pass http://me:§@web:8080;', 'tiger'],
  ['{"LDAP_BINDPW":"§"}', 'tiger'],
  ['run --clientsecret § --verbose', 'Plum-Otter-48'],
  ['export DB_PASSWORD="§"', 'two words'],
  ['{"user":"app","apiKey":"§"}', 'tiger'],
  ['{\\"password\\":\\"§\\"}', 'tiger'],
  ['      SMTP_PASSWORD:  §', 'marmalade-sky'],
  ['auth:\n  password: § # change it\n', 'marmalade-sky'],
  ['login with password: § failed', 'Plum-Otter-48'],
  ['run --password § --verbose', 'Plum-Otter-48'],
  ['- name: DB_PASSWORD\n  value: §', 'tiger'],
])('hides the secret in %j', (pattern, secret) => {
  expect(redact(pattern.replace('§', secret))).toBe(pattern.replace('§', '***'))
})

test.each([
  'secret "demo-app-auth" not found',
  "couldn't find key db-password in Secret shop/team-database",
  'failed to authorize: failed to fetch anonymous token: unexpected status: 401 Unauthorized',
  'failed to fetch oauth token: Post "https://auth.example/token": dial tcp: i/o timeout',
  'failed to fetch token: 403 Forbidden',
  "- auth.password: Does not match pattern '^[A-Za-z0-9]+$'",
  "- at '/auth/password': got number, want string",
  'FATAL: password authentication failed for user "app"',
  "Access denied for user 'root'@'10.0.0.7' (using password: YES)",
  "DB_PASSWORD:  <set to the key 'password' in secret 'demo-auth'>  Optional: false",
  '    SecretName:  demo-tls-2024',
  '    TokenExpirationSeconds:  3607',
  '  password: {{ .Values.auth.password | b64enc }}',
  '  password: "{{ .Values.auth.password }}"',
  '  password: ""',
  '  existingSecret: team-database',
  '  secret: shop-tls',
  'automountServiceAccountToken: false',
  'nil pointer evaluating interface {}.password',
  'at <.Values.auth.password>: wrong type for value',
  'postgres://app:$(DB_PASSWORD)@db/shop',
  'password: << $ORDERS_PASSWORD >>',
  'PGPASSWORD=$DB_PASSWORD psql',
  'docker-pullable://busybox:1.36@sha256:0a1b2c3d',
  'oci://localhost:5000/charts/app@sha256:0a1b2c3d',
  'Get "http://10.0.0.7:8080/ready": mail ops@example.com',
  '{"url":"http://web:80","owner":"ops@example.com"}',
  'error="not found" secret="shop/web-tls" key=value',
  'unknown flag --password-file; use --token instead',
  'Bearer authentication is required',
  '{{- $password = randAlphaNum 10 }}',
  '- name: SMTP_PASSWORD\n  value: /secrets/smtp-password',
  '# -----BEGIN RSA PRIVATE KEY-----\nautomountServiceAccountToken: true\nrepository: bitnami/postgresql',
  '--- PASS: TestLogin2 (0.01s)',
  'PASS src/login2.test.js',
  'PGPASSWORD="$1" psql',
  'PGPASSWORD=`cat /run/login` psql',
  'imagePullSecret=regcred2 bypass=always',
  'AUTH_METHOD=OAuth2 TOKEN_TTL=24h',
  '    proxy_pass http://web2:8080;\n    fastcgi_pass php8:9000;\n    uwsgi_pass django4;\n    proxy_pass $upstream;',
  'PROXY_PASS=http://web:8080/ proxyPass: "web2:8080"',
  "KeyError: 'SECRET_KEY'",
  'Error: unknown flag: --token-file',
  'invalid password "$(DB_PASSWORD)", password=$(DB_PASSWORD)',
])('leaves %j', (text) => {
  expect(redact(text)).toBe(text)
})

test.each([
  ['whole', (key) => key],
  ['indented', (key) => key.replace(/^/gm, '    ')],
  ['with a prefix on each line', (key) => key.replace(/^/gm, '12:00:01 INFO ')],
  ['in JSON', (key) => JSON.stringify({ pem: key })],
  ['without its end', (key) => key.split('\n').slice(0, 3).join('\n')],
  ['without its start', (key) => key.split('\n').slice(2).join('\n')],
])('hides a private key %s, and keeps its lines', (_, show) => {
  const key = privateKey()
  const text = `before\n${show(key)}\nafter`
  for (const line of bodyOf(key)) expect(redact(text)).not.toContain(line)
  expect(redact(text)).toMatch(/^before\n.*\nafter$/s)
  expect(redact(text).split('\n')).toHaveLength(text.split('\n').length)
})

test('hides a private key in base64', () => {
  expect(redact(`tls.key ${base64(privateKey())}`)).toBe('tls.key ***')
})

// A scan that is quadratic would take minutes over each of these, and so run into the test's own time limit.
test.each([
  'a',
  ' ',
  '\n',
  '://a:',
  'password=',
  'password: "',
  '--token ',
  'eyJ',
  'eyJaaaaaaaaa-',
  'Bearer ',
  'name: TOKEN\n',
  '-----BEGIN PRIVATE KEY-----',
  '\x1b]',
])('gets through 300 kB of %j', (piece) => {
  const redactor = knowing('a'.repeat(5000), 'aaaaaaaa1')
  expect(redactor.text(`${piece.repeat(300_000 / piece.length)}\n\nend`)).toMatch(/\n\nend$/)
})
