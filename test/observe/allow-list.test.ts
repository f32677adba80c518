import { describe, expect, test } from 'vitest'
import { diagnose } from '../../src/diagnose/diagnose.ts'
import { allowedPart } from '../../src/observe/allow-list.ts'
import { Vocabulary } from '../../src/observe/vocabulary.ts'
import { readRecording, recordingNames } from '../support/recordings.ts'

function vocabularyOf({ run, served = [], rendered, objects, context }, known = new Vocabulary()) {
  known.mention([run.release, run.namespace])
  known.addKinds(served)
  for (const { object } of [...rendered, ...objects]) known.addOwn(object)
  for (const object of context) known.addOther(object)
  return known
}

const recordings = recordingNames().map((name) => [name, readRecording(name)])

test.each(recordings)('%s gives the same findings through the allow-list', (_, snapshots) => {
  const known = new Vocabulary()
  for (const snapshot of snapshots) {
    vocabularyOf(snapshot, known)
    const context = snapshot.context.map((object) => allowedPart(object, known))
    expect(diagnose({ ...snapshot, context })).toEqual(diagnose(snapshot))
  }
})

describe('of an object that the release does not name', () => {
  const KINDS = `ConfigMap HorizontalPodAutoscaler LimitRange Namespace Node PersistentVolume PersistentVolumeClaim Pod
    ResourceQuota Role RoleBinding Secret Service ServiceAccount StorageClass Deployment Widget`.split(/\s+/)

  /** Made up: it has whatever field is asked for, as text, as a list, or as a map with a key of its own. */
  function anything(path, depth, leaf) {
    if (depth === 0) return leaf(`Planted${path}`)
    return new Proxy(
      { [`Planted${path}.key`]: `Planted${path}.value` },
      { get: (own, field) => own[field] ?? inner(`${path}.${String(field)}`, field, depth - 1, leaf) },
    )
  }
  const inner = (path, field, depth, leaf) =>
    typeof field === 'symbol' ? () => 'Planted' : anything(path, depth, leaf)
  const identity = { name: 'other', namespace: 'team', uid: 'uid-1' }
  const over = (fixed, rest) => new Proxy(fixed, { get: (own, field) => (field in own ? own[field] : rest[field]) })

  test.each(KINDS)('no text but its name is kept, whatever fields a %s has', (kind) => {
    for (const leaf of [(text) => text, (text) => [text]]) {
      for (let depth = 2; depth <= 7; depth++) {
        const metadata = over(identity, anything('.metadata', depth - 1, leaf))
        const object = over({ apiVersion: 'v1', kind, metadata }, anything('', depth, leaf))
        const kept = allowedPart(object, new Vocabulary())
        expect(JSON.stringify(kept)).not.toContain('Planted')
        expect(kept).toMatchObject({ kind, metadata: identity })
      }
    }
  })

  test('no string of a recorded object is kept, but for its identity', () => {
    const planted = (node) => {
      if (Array.isArray(node)) return node.map(planted)
      if (typeof node === 'string') return node === 'Ready' ? node : `Planted${node}`
      if (!node || typeof node !== 'object') return node
      return { ...Object.fromEntries(Object.entries(node).map(([key, child]) => [key, planted(child)])), Planted: 'x' }
    }
    const all = recordings.flatMap(([, snapshots]) => [
      ...snapshots.at(-1).context,
      ...snapshots.at(-1).objects.map(({ object }) => object),
    ])
    const leaking = all.flatMap(({ apiVersion, kind, metadata, ...rest }) => {
      const object = { ...planted(rest), apiVersion, kind, metadata: { ...planted(metadata), ...identity } }
      return JSON.stringify(allowedPart(object, new Vocabulary())).match(/.{0,40}Planted.{0,20}/) ?? []
    })
    expect(leaking).toEqual([])
    expect(new Set(all.map(({ kind }) => kind)).size).toBeGreaterThan(15)
  })
})

test("a Service's selector still matches the same pods, in words that cannot be guessed", () => {
  const service = { apiVersion: 'v1', kind: 'Service', metadata: { name: 'db' }, spec: { selector: { team: 'blue' } } }
  const pod = (team) => ({ apiVersion: 'v1', kind: 'Pod', metadata: { name: 'db-0', labels: { team } } })
  const known = new Vocabulary()
  const { selector } = allowedPart(service, known).spec
  expect(allowedPart(pod('blue'), known).metadata.labels).toEqual(selector)
  expect(allowedPart(pod('green'), known).metadata.labels).not.toEqual(selector)
  expect(allowedPart(service, new Vocabulary()).spec.selector).not.toEqual(selector)
})

test('a quota keeps each resource that the release can exceed', () => {
  const hard = {
    'requests.cpu': '2',
    'requests.example.com/gpu': '1',
    'count/deployments.apps': '3',
    'services.nodeports': '0',
    'gold.storageclass.storage.k8s.io/requests.storage': '5Gi',
  }
  const known = new Vocabulary()
  known.addKinds([{ apiVersion: 'apps/v1', plural: 'deployments' }])
  known.mention({ storageClassName: 'gold', limits: { 'example.com/gpu': 1 } })
  const spec = { hard: { ...hard, 'requests.example.com/other': '1' } }
  expect(
    allowedPart({ apiVersion: 'v1', kind: 'ResourceQuota', metadata: { name: 'team' }, spec }, known).spec,
  ).toEqual({ hard })
})
