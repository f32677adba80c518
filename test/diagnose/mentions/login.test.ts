// Made up: a server and its Service are added to a recorded crash.
import { expect, it } from 'vitest'
import { diagnose } from '../../../src/diagnose/diagnose.ts'
import { afterCrashes, crashing, envList, findingOf } from './crashing.ts'

function server(name, container) {
  const labels = { app: name }
  const template = { metadata: { labels }, spec: { containers: [{ name, image: name, ...container }] } }
  return [
    { kind: 'Service', name, spec: { selector: labels, ports: [{ port: 5432 }] } },
    { apiVersion: 'apps/v1', kind: 'StatefulSet', name, spec: { template } },
  ]
}

const [RIGHT, WRONG] = ['correct-horse-9', 'wrong-horse-1']
const database = server('db', {
  env: envList({ POSTGRES_USER: 'shop', POSTGRES_PASSWORD: RIGHT, POSTGRES_DB: 'orders' }),
})
const cache = server('cache', { args: ['--requirepass', 'cache-staple-7'] })
const objects = [...database, ...cache]
const REFUSED = 'FATAL: password authentication failed for user "shop"'
const endsOf = ({ targets: [first] }) =>
  (first.targets ?? [first]).map(({ object, path }) => `${object.name} ${path.slice(5).join('.')}`)

it('points at both passwords when they differ, and shows neither', () => {
  const given = { objects, env: { DB_HOST: 'db', DB_USER: 'shop', DB_PASSWORD: WRONG }, log: REFUSED }
  const finding = findingOf(given)
  expect(endsOf(finding)).toEqual(['demo-app env.2.value', 'db env.1.value'])
  expect(finding.evidence).toContain(
    'The password in its env DB_PASSWORD differs from that in env POSTGRES_PASSWORD of StatefulSet/db, behind Service/db.',
  )
  const snapshot = crashing(given)
  expect(JSON.stringify([snapshot.containerRuns, diagnose(snapshot)])).not.toMatch(/horse/)
})

it.each([
  [WRONG, ['connect: connection refused', REFUSED], 3, true],
  [RIGHT, ['connect: connection refused', REFUSED], 3, false],
  [WRONG, [REFUSED], 2, false],
])('with the password %s and the logs %j, stops at crash %i: %s', (DB_PASSWORD, log, crashes, stop) => {
  const env = { DB_HOST: 'db', DB_USER: 'shop', DB_PASSWORD }
  // Helm is done, so the server, which is only rendered, is not taken to be on its way.
  const snapshot = { ...afterCrashes(crashes), ending: undefined, phase: 'settling' }
  expect(diagnose(crashing({ objects, env, log, snapshot })).stop).toBe(stop)
})

it('finds the server whose password differs when the log names none', () => {
  const env = { DB_HOST: 'db', DB_PASSWORD: RIGHT, CACHE_URL: 'redis://:old-staple-6@cache:6379/0' }
  expect(endsOf(findingOf({ objects, env, log: 'error: invalid username-password pair' }))).toEqual([
    'demo-app env.2.value',
    'cache args.1',
  ])
})

it('points at the variable that a URL takes its password from', () => {
  const env = { PW: WRONG, URL: 'postgres://shop:$(PW)@db/orders' }
  expect(endsOf(findingOf({ objects, env, log: REFUSED }))[0]).toBe('demo-app env.0.value')
})

it('takes a password that is escaped in a URL for the same', () => {
  const env = { URL: 'postgres://shop:correct%2Dhorse-9@db/orders' }
  const finding = findingOf({ objects, env, log: 'error: authentication failed' })
  expect(finding).toMatchObject({ approximate: true, fix: expect.stringContaining('older data') })
})

it('says that a client has no password', () => {
  const finding = findingOf({
    objects,
    env: { BROKER: 'redis://cache:6379/0' },
    log: 'error: NOAUTH Authentication required.',
  })
  expect(finding.title).toContain('without the password of StatefulSet/cache')
})

it.each([
  [
    'user',
    { DB_USER: 'shopp', DB_PASSWORD: RIGHT },
    'FATAL: password authentication failed for user "shopp"',
    'db env.0.value',
  ],
  ['database', { DB_NAME: 'order' }, 'FATAL: database "order" does not exist', 'db env.2.value'],
])('points at both ends of a %s that differs', (_, env, log, theirs) => {
  expect(endsOf(findingOf({ objects, env: { ...env, DB_HOST: 'db' }, log }))).toEqual(['demo-app env.0.value', theirs])
})

it("points at the client's password for a server outside the release", () => {
  const env = { DB_HOST: 'db.example.com', DB_USER: 'shop', DB_PASSWORD: WRONG }
  expect(endsOf(findingOf({ env, log: REFUSED }))).toEqual(['demo-app env.2.value'])
})

it("points at the key of a Secret that is another account's", () => {
  const ref = (key) => ({ secretKeyRef: { name: 'keys', key } })
  const env = [
    { name: 'MARIADB_ROOT_PASSWORD', valueFrom: ref('root') },
    { name: 'MARIADB_PASSWORD', valueFrom: ref('user') },
    { name: 'MARIADB_USER', value: 'wiki' },
  ]
  const finding = findingOf({
    objects: [...server('db', { env }), { kind: 'Secret', name: 'keys', stringData: { root: RIGHT, user: WRONG } }],
    container: { env: [{ name: 'DB_PASS', valueFrom: ref('root') }, ...envList({ DB_HOST: 'db', DB_USER: 'wiki' })] },
    log: "ERROR 1045: Access denied for user 'wiki'@'10.0.0.1' (using password: YES)",
  })
  expect(endsOf(finding)).toEqual(['demo-app env.0.valueFrom.secretKeyRef.key'])
})
