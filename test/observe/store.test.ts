import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { withoutSecrets } from '../../src/observe/context.ts'
import { EventLog } from '../../src/observe/events.ts'
import { ObjectStore } from '../../src/observe/store.ts'
import { condition, hook, made, manifest } from '../judge/made-up.ts'

const owned = (release) => ({ 'meta.helm.sh/release-name': release, 'meta.helm.sh/release-namespace': 'ns' })
const spec = { containers: [], template: { spec: { containers: [] } } }
const child = (kind, name, owner, metadata = {}) =>
  made(kind, name, { spec, metadata: { ownerReferences: [{ uid: `uid-${owner}` }], ...metadata } })
const revision = (number) => ({ annotations: { 'deployment.kubernetes.io/revision': String(number) } })

const web = made('Deployment', 'web', { spec, metadata: { annotations: owned('demo') } })

function storeOf(...rendered) {
  const store = new ObjectStore(
    { release: 'demo', namespace: 'ns', operation: 'upgrade' },
    { adopted() {}, changed() {} },
  )
  store.expect(rendered, [])
  return store
}

const namesOf = (store, applied = true) =>
  store
    .read(0, applied)
    .objects.map(({ object, current }) => `${object.metadata.name}${current ? '' : ' (old)'}`)
    .sort()

test('in whatever order objects arrive, the release is what its rendered objects own by UID', async () => {
  const objects = [
    web,
    child('ReplicaSet', 'web-a', 'web', revision(1)),
    child('ReplicaSet', 'web-b', 'web', revision(2)),
    child('Pod', 'web-a-1', 'web-a'),
    child('Pod', 'web-b-1', 'web-b'),
    made('Pod', 'web-debug', { spec }),
    made('ConfigMap', 'shared', { metadata: { annotations: owned('other') } }),
  ]
  await fc.assert(
    fc.property(fc.shuffledSubarray(objects, { minLength: objects.length }), (order) => {
      const store = storeOf(manifest(web), manifest(made('ConfigMap', 'shared')))
      for (const object of order) store.put(object, false, 0)
      expect(namesOf(store)).toEqual(['web', 'web-a (old)', 'web-a-1 (old)', 'web-b', 'web-b-1'])
    }),
    { seed: 1 },
  )
})

test('what was broken before an upgrade does not count until Helm has applied it', () => {
  const store = storeOf(manifest(web))
  for (const object of [web, child('ReplicaSet', 'web-a', 'web', revision(1))]) store.put(object, true, 0)
  expect(namesOf(store, false)).toEqual(['web (old)', 'web-a (old)'])
  expect(namesOf(store, true)).toEqual(['web', 'web-a'])
})

test("an earlier run's hook never counts, and a deleted one is kept in its last state", () => {
  const annotations = { 'helm.sh/hook': 'pre-install' }
  const job = (uid, resourceVersion, status) =>
    made('Job', 'migrate', { status, metadata: { uid, resourceVersion, annotations } })
  const store = storeOf(hook(job(), ['pre-install']))
  store.put(job('old', '1'), true, 0)
  store.put(job('new', '7', condition('Failed')), false, 1)
  store.put(job('new', '6', {}), false, 2)
  store.remove('new', 3)
  expect(store.read(60_000, true).objects).toMatchObject([
    { current: false },
    { current: true, finishedAt: 1, deletedAt: 3, object: { status: condition('Failed') } },
  ])
})

test("neither a Secret's values nor kubectl's copy of them are kept", () => {
  const secret = made('Secret', 'login', { apiVersion: 'v1', data: { a: 'c2VjcmV0' }, stringData: { b: 'secret' } })
  expect(withoutSecrets(secret)).toEqual(made('Secret', 'login', { apiVersion: 'v1', data: { a: '', b: '' } }))
  const store = storeOf()
  const annotations = {
    'kubectl.kubernetes.io/last-applied-configuration': 'c2VjcmV0',
    'kapp.k14s.io/original': 'c2VjcmV0',
  }
  store.put(made('Secret', 'login', { apiVersion: 'v1', metadata: { annotations } }), true, 0)
  expect(store.read(0, true).context[0].metadata.annotations).toEqual({})
})

test("no annotation of the release's own Secret keeps a copy of it", () => {
  const plain = { ...owned('demo'), 'helm.sh/resource-policy': 'keep' }
  const annotations = { ...plain, 'example.com/handled': '{"data":{"a":"c2VjcmV0"}}', packed: 'H4sIAAAAAAAA' }
  const secret = made('Secret', 'login', { apiVersion: 'v1', metadata: { annotations } })
  const store = storeOf(manifest(secret))
  store.put(secret, false, 0)
  for (const { metadata } of [withoutSecrets(secret), store.read(0, true).objects[0].object])
    expect(metadata.annotations).toEqual({ ...plain, 'example.com/handled': '', packed: '' })
})

test('an event from before the run counts only its later repeats, and a flood keeps its beginning and its end', () => {
  const event = (uid, count) => ({
    metadata: { uid },
    involvedObject: { uid: 'pod' },
    type: 'Warning',
    reason: uid,
    count,
  })
  const log = new EventLog()
  log.skip(event('old', 5))
  log.put(event('old', 5), { first: 0, last: 0 })
  expect(log.read(new Set(['pod']))).toEqual([])
  log.put(event('old', 7), { first: 1, last: 1 })
  for (let i = 0; i < 10_000; i++) log.put(event(`e${i}`, 1), { first: 2 + i, last: 2 + i })
  const kept = log.read(new Set(['pod']))
  expect(kept).toHaveLength(40)
  expect([kept[0], kept.at(-1)]).toMatchObject([{ reason: 'old', count: 2 }, { reason: 'e9999' }])
})
