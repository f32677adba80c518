// The snapshots here are made up.
import { expect, test } from 'vitest'
import { checksOf, diagnose } from '../../../src/diagnose/diagnose.ts'
import { resourceNotReady } from '../../../src/diagnose/rules/other/resource-not-ready.ts'
import { awaitedOf } from '../../../src/judge/awaited.ts'
import { endingOf } from '../../../src/judge/stop.ts'
import { ObjectStore } from '../../../src/observe/store.ts'
import { condition, custom, manifest, observed, snapshot } from '../../judge/made-up.ts'

const RULES = [resourceNotReady]
const FAILED = { phase: 'Failed', message: 'engine version 99 is not offered' }

/** A release that has been ready from the start, with a resource that has had this status as long. */
function after(seconds, status, { spec = { size: 'small', version: '99' }, run, judging, ...changes } = {}) {
  const object = custom(status, spec)
  const base = snapshot({}, { timeoutMs: 300_000, failFast: 'auto', ignore: [], ...judging })
  return {
    ...base,
    now: seconds * 1000,
    run: { ...base.run, release: 'demo', namespace: 'ns', deadlineAt: 300_000, ...run },
    rendered: [manifest(object)],
    objects: [observed(object, { failedSince: 0 })],
    context: [],
    listed: [],
    readyAt: 0,
    stableAt: 5000,
    ...changes,
  }
}
const endOf = (...args) => endingOf(after(...args), diagnose(after(...args), RULES))
const findingOf = (...args) => diagnose(after(...args), RULES).findings[0]
const HELM_3 = { run: { helmVersion: '3.19.0' } }

test('a failure holds up a pass, and is an error on the field that it names once it has lasted', () => {
  expect([endOf(40, FAILED), endOf(45, FAILED), endOf(45, FAILED, HELM_3)]).toEqual([undefined, 'stopped', 'stopped'])
  expect(findingOf(45, FAILED)).toMatchObject({
    severity: 'error',
    title: 'Database/main reports a failure: phase is Failed: engine version 99 is not offered',
    targets: [{ path: ['spec', 'version'] }, { path: ['spec'] }],
  })
})

test('a message may name the field by its path', () =>
  expect(findingOf(45, { state: 'Error', reason: 'there is no such spec.size.' }).targets[0].path).toEqual([
    'spec',
    'size',
  ]))

test('a controller that goes on trying has until the deadline', () => {
  const retried = condition('Synced', 'False', 'ReconcileError')
  expect([endOf(299, retried), endOf(300, retried)]).toEqual([undefined, 'stopped'])
})

test('one that fails at each try, and is at work in between, fails at the deadline', () => {
  const store = new ObjectStore(
    { release: 'demo', namespace: 'ns', operation: 'diagnose' },
    { adopted() {}, changed() {} },
  )
  store.expect([manifest(custom())], [])
  const busy = { phase: 'Provisioning' }
  let version = 280_000
  const objectsAfter = (...statuses) => {
    for (const object of statuses.map((status) => custom(status)))
      store.put({ ...object, metadata: { ...object.metadata, resourceVersion: `${++version}` } }, false, version)
    return { ...HELM_3, objects: store.read(version, true).objects }
  }
  expect(endOf(290, busy, objectsAfter(FAILED, FAILED, busy))).toBe('settled')
  const flapping = objectsAfter(FAILED, busy, FAILED, busy)
  expect([endOf(299, busy, flapping), endOf(300, busy, flapping)]).toEqual([undefined, 'stopped'])
  expect(endOf(330, busy, flapping)).toBe('settled')
  expect(endOf(300, busy, objectsAfter({ phase: 'Ready' }, busy))).toBe('settled')
})

test.for([
  ['that Helm does not wait for', FAILED, 'install'],
  ['that an upgrade may be about to fix', condition('Ready', 'False', 'InvalidSpec'), 'upgrade'],
])('Helm is not stopped for a failure %s', ([, status, operation]) => {
  const changes = { phase: 'installing', run: { operation }, judging: { failFast: true } }
  expect(diagnose(after(100, status, changes), RULES).stop).toBe(false)
})

test('one that is progressing is waited for, and then only warned of', () => {
  const busy = { phase: 'Provisioning' }
  expect([endOf(299, busy), endOf(300, busy)]).toEqual([undefined, 'settled'])
  expect([endOf(59, busy, HELM_3), endOf(60, busy, HELM_3)]).toEqual([undefined, 'settled'])
  expect(findingOf(60, busy, { ...HELM_3, ending: 'settled' }).severity).toBe('warning')
})

test('ignore gives a pass at once', () =>
  expect(endOf(5, FAILED, { judging: { ignore: [{ rule: 'resource-not-ready' }] } })).toBe('settled'))

test.for([
  [undefined, 'The health of Database/main: no status tells of it.'],
  [condition('Accepted', 'Unknown', 'Pending'), 'Whether Database/main will become ready.'],
])('%j holds up nothing, and is not checked', ([status, text]) => {
  expect([endOf(5, status), findingOf(5, status)]).toEqual(['settled', undefined])
  expect(checksOf(after(5, status), RULES)).toEqual([{ state: 'not-checked', text }])
})

test('ready-when is waited for with Helm 3 too, and a kind that the release lacks is told', () => {
  const expressions = ['Database', 'Databse'].map((kind) => ({ input: 'ready-when', kind, cel: 'status.open' }))
  const changes = { ...HELM_3, judging: { expressions } }
  expect(awaitedOf(after(5, { open: false }, changes))).toMatchObject([{ ref: { kind: 'Database' } }])
  expect(findingOf(300, { open: false }, { ...changes, ending: 'deadline' })).toMatchObject({
    severity: 'error',
    title: 'Database/main is not ready: ready-when does not hold: status.open',
  })
  expect(checksOf(after(5, { open: true }, changes), RULES).map(({ text }) => text)).toEqual([
    '1 custom resource says that it is ready.',
    'ready-when names Databse, and the release has no such custom resource. Did you mean "Database"?',
  ])
})

test('what an unready resource refers to is blamed only when it is known to be absent', () => {
  const served = [{ apiVersion: 'example.com/v1', kind: 'Engine', plural: 'engines', namespaced: true }]
  const changes = { spec: { engineRef: { name: 'fast' } }, served }
  const unready = condition('Ready', 'False', 'Waiting')
  expect(findingOf(5, unready, changes).title).toBe('Database/main is not ready: Waiting')
  expect(findingOf(5, unready, { ...changes, listed: [{ kind: 'Engine', namespace: 'ns' }] })).toMatchObject({
    title: 'Database/main is not ready: it refers to Engine/fast, which does not exist',
    targets: [{ path: ['spec', 'engineRef', 'name'] }, { path: ['spec'] }],
  })
})

test('a failure counts from when it began, and anew for each generation', () => {
  const store = new ObjectStore(
    { release: 'demo', namespace: 'ns', operation: 'diagnose' },
    { adopted() {}, changed() {} },
  )
  store.expect([manifest(custom())], [])
  const seen = [
    [{}, 2],
    [FAILED, 2],
    [{ phase: 'Error' }, 2],
    [FAILED, 3],
    [{ phase: 'Ready' }, 3],
  ].map(([status, generation], now) => {
    const object = custom(status)
    store.put({ ...object, metadata: { ...object.metadata, generation, resourceVersion: `${now}` } }, false, now)
    return store.read(now, true).objects[0].failedSince
  })
  expect(seen).toEqual([undefined, 1, 1, 3, undefined])
})
