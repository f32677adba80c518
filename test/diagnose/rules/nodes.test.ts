// Each test starts from a recording on two nodes and changes it, so the changed part is made up.
import { expect, it } from 'vitest'
import { diagnose } from '../../../src/diagnose/diagnose.ts'
import { allowedPart } from '../../../src/observe/allow-list.ts'
import { Vocabulary } from '../../../src/observe/vocabulary.ts'
import { lastSnapshot, unended } from '../../support/recordings.ts'
import { errorsOf, live, podsOf, reworded } from '../core/snapshots.ts'

const node = (snapshot, name) => snapshot.context.find((it) => it.kind === 'Node' && it.metadata.name === name)

/** The first error as it was recorded, and after the change. */
function around(name, change) {
  const snapshot = lastSnapshot(name)
  return [lastSnapshot(name), change(snapshot) ?? snapshot].map((it) => errorsOf(it)[0])
}

it.each([
  ['scheduling-second-node-cordoned', 'cluster'],
  ['scheduling-spread-counts-cordoned-node', 'cluster'],
  ['storage-volume-on-drained-node', 'cluster'],
  ['hook-evicted-without-retry', 'cluster'],
  ['scheduling-spread-counts-tainted-node', 'values'],
  ['storage-volume-on-other-node', 'values'],
  ['storage-disk-wanted-on-both', 'values'],
])('%s blames the %s', (name, blame) => {
  expect(errorsOf(lastSnapshot(name))[0].blame).toBe(blame)
})

it('blames the replicas when they would not fit with the cordoned node either', () => {
  const [, after] = around('scheduling-second-node-cordoned', (snapshot) => {
    const third = structuredClone(podsOf(snapshot, 'web').find(({ object }) => !object.spec.nodeName))
    Object.assign(third.object.metadata, { name: 'web-third', uid: 'third' })
    snapshot.objects.push(third)
  })
  expect(after).toMatchObject({ blame: 'values', title: expect.not.stringContaining('cordoned') })
})

it('says of a node that is not ready that it is not ready', () => {
  const [, after] = around('scheduling-second-node-cordoned', (snapshot) => {
    node(snapshot, 'worker').spec = { taints: [{ key: 'node.kubernetes.io/unreachable', effect: 'NoSchedule' }] }
  })
  expect(after.title).toContain('node worker is not ready')
  expect(after.fix).toContain('describe node worker')
})

it.each([
  [10, false],
  [600, true],
])('a node that is not ready and joined %d s before the pod stops the run: %s', (seconds, isStopped) => {
  const snapshot = unended(lastSnapshot('scheduling-second-node-cordoned'))
  const waiting = podsOf(snapshot, 'web').find(({ object }) => !object.spec.nodeName).object
  const joinedAt = Date.parse(waiting.metadata.creationTimestamp) - seconds * 1000
  const worker = node(snapshot, 'worker')
  worker.spec = { taints: [{ key: 'node.kubernetes.io/not-ready', effect: 'NoSchedule' }] }
  worker.metadata.creationTimestamp = new Date(joinedAt).toISOString()
  snapshot.run.judging.failFast = true
  expect(diagnose(snapshot).stop).toBe(isStopped)
})

it('does not call a DaemonSet ready on a node where it is between two crashes', () => {
  const findings = around('container-daemon-crashes-on-one-node', (snapshot) => {
    const { object } = podsOf(snapshot, 'agent').find((it) => it.object.spec.nodeName === 'lab')
    object.status.containerStatuses[0].restartCount = 2
  })
  expect(findings.map(({ evidence }) => evidence.join().includes('ready on node lab'))).toEqual([true, false])
})

it('blames a hook that had failed before its pod was evicted', () => {
  const [, after] = around('hook-evicted-without-retry', (snapshot) => {
    const { conditions } = podsOf(snapshot, 'web-migrate')[0].object.status
    conditions.find(({ type }) => type === 'DisruptionTarget').lastTransitionTime = '2999-01-01T00:00:00Z'
  })
  expect(after).toMatchObject({ blame: 'chart', title: expect.stringContaining('migration aborted') })
})

it('waits for the detach of a volume whose old pod is on its way out', () => {
  const [held, leaving] = [1, 2].map(() => live('storage-disk-held-by-old-pod', { failFast: true }))
  const old = leaving.objects.find(({ object, current }) => object.kind === 'Pod' && !current)
  old.object.metadata.deletionTimestamp = '2026-01-01T00:00:00Z'
  expect([held, leaving].map((it) => diagnose(it).stop)).toEqual([true, false])
})

it("blames the volume, not another node's lack of room, when the volume's node is cordoned", () => {
  const findings = around('scheduling-node-of-volume-is-full', (snapshot) => {
    const taints = [{ key: 'node.kubernetes.io/unschedulable', effect: 'NoSchedule' }]
    node(snapshot, 'worker').spec = { unschedulable: true, taints }
  })
  expect(findings.map(({ rule }) => rule)).toEqual(['insufficient-resources', 'volume-unbound'])
})

it.each([
  ['topology.kubernetes.io/zone', 'only node worker can reach'],
  ['topology.example.com/rack', "didn't match PersistentVolume's node affinity"],
])('shows no value of %s, and names the node only if the label is known', (key, title) => {
  const snapshot = reworded(lastSnapshot('storage-volume-on-drained-node'), /^kubernetes\.io\/hostname$/, key)
  for (const name of ['lab', 'worker']) node(snapshot, name).metadata.labels[key] = `private-${name}`
  for (const { spec } of snapshot.context.filter((it) => it.spec?.nodeAffinity))
    spec.nodeAffinity.required.nodeSelectorTerms[0].matchExpressions[0].values = ['private-worker']
  const known = new Vocabulary()
  for (const object of snapshot.context) known.addOther(object)
  const context = snapshot.context.map((object) => allowedPart(object, known))
  expect(JSON.stringify(context)).not.toContain('private-')
  expect(errorsOf({ ...snapshot, context })[0].title).toContain(title)
})
