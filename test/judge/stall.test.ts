import { expect, test } from 'vitest'
import { missedDeletedHook } from '../../src/judge/retry.ts'
import { helmStall } from '../../src/judge/stall.ts'
import { mayRestartHelm, mayStopEarly } from '../../src/judge/stop.ts'
import { judge } from '../../src/judge/verdict.ts'
import { condition, deployment, exit, hookRun, made, manifest, observed, snapshot } from './made-up.ts'

const web = (changedAt, ready = 1) => observed(deployment('web', ready), { changedAt })
const custom = (type) => observed(made('Db', 'main', { apiVersion: 'example.com/v1', status: condition(type) }))
const expiring = made('Job', 'migrate', { spec: { ttlSecondsAfterFinished: 0 }, status: condition('Complete') })
const held = observed(made('ConfigMap', 'marker', { metadata: { deletionTimestamp: '2026-01-01T00:00:00Z' } }))
const run = (changes) => ({ run: { ...snapshot().run, ...changes } })
const installing = (changes) =>
  snapshot({ phase: 'installing', helm: [], now: 50_000, objects: [web(8000)], ...changes })
const expired = (event, ...others) => ({
  now: 14_000,
  hooks: [hookRun('migrate', event, 'succeeded')],
  objects: [observed(expiring, { deletedAt: 1000 }), ...others],
})

test.for([
  ['all has been ready for long', {}, 'hung'],
  ['a custom resource is ready too', { objects: [web(8000), custom('Ready')] }, 'hung'],
  ['something changed not long ago', { objects: [web(30_000)] }, undefined],
  ['it has only just been run again', { helm: [exit('install', 1, { superseded: true, endedAt: 45_000 })] }, undefined],
  ['a workload is not ready', { objects: [web(8000, 0)] }, undefined],
  ['a custom resource is reconciling', { objects: [web(8000), custom('Reconciling')] }, undefined],
  ['a custom resource has stalled', { objects: [web(8000), custom('Stalled')] }, undefined],
  ['a hook is running', { hooks: [hookRun('a', 'pre-install', 'running')] }, undefined],
  ['the cluster is unreachable', { gaps: [{ from: 9000 }] }, undefined],
  ['a kind of the chart may not be read', { unreadable: [{ kind: 'Deployment', namespace: 'ns' }] }, undefined],
  [
    'a document could not be read',
    { rendered: [{ object: { kind: '', metadata: { name: '' } }, unreadable: 'why' }] },
    undefined,
  ],
  ['Helm has ended', { phase: 'settling', readyAt: 1 }, undefined],
  ['an object is being deleted', { objects: [web(8000), held] }, 'deletion'],
  ['a TTL has removed the last hook', expired('pre-install'), 'hung'],
  [
    'the same beside a load balancer',
    expired('pre-install', observed(made('Service', 'lb', { spec: { type: 'LoadBalancer' } }))),
    'hung',
  ],
  ['a TTL has removed the last test', { ...expired('test'), phase: 'settling', readyAt: 1 }, 'hung'],
  [
    'the same with Helm 3, which gets over that',
    { ...expired('pre-install'), ...run({ helmVersion: '3.19.0' }) },
    undefined,
  ],
  ['the same in an outage', { ...expired('pre-install'), gaps: [{ from: 1 }] }, undefined],
  ['the same beside a custom resource that is reconciling', expired('pre-install', custom('Reconciling')), undefined],
  ['the deadline came soon after', { now: 60_000, objects: [web(50_000)] }, 'late'],
  ['the same after an outage', { now: 60_000, objects: [web(50_000)], gaps: [{ from: 1, to: 2 }] }, 'outage'],
])('Helm has not ended, and %s: %s', ([, changes, reason]) => {
  expect(helmStall(installing(changes))?.reason).toBe(reason)
  expect(mayRestartHelm(installing(changes))).toBe(reason === 'hung')
  if (reason)
    expect(judge(installing({ ...changes, ending: 'deadline' })).result).toBe(
      /hung|outage/.test(reason) ? 'error' : 'failed',
    )
})

test('our own stop of Helm at the deadline is no sign of life', () => {
  const helm = [exit('install', 1, { interrupted: true, endedAt: 60_020 })]
  expect(judge(installing({ now: 60_000, helm, ending: 'deadline' })).result).toBe('error')
})

test.for([{}, expired('pre-upgrade')])('an upgrade is not restarted', (changes) => {
  expect(mayRestartHelm(installing({ ...changes, ...run({ operation: 'upgrade' }) }))).toBe(false)
})

test.for([
  [true, 'upgrade', 'existing', 'installing', { certain: false }, true],
  [false, 'install', 'kind', 'installing', { certain: true }, false],
  ['auto', 'install', 'kind', 'installing', { certain: false }, true],
  ['auto', 'diagnose', 'existing', 'installing', { certain: false }, true],
  ['auto', 'install', 'existing', 'installing', { certain: true }, true],
  ['auto', 'install', 'existing', 'installing', { certain: false }, false],
  ['auto', 'install', 'existing', 'installing', { certain: true, othersMayFix: true }, false],
  ['auto', 'upgrade', 'existing', 'preflight', { certain: true }, true],
  ['auto', 'upgrade', 'existing', 'installing', { certain: true }, false],
  ['auto', 'upgrade', 'existing', 'settling', { certain: true }, true],
])('fail-fast %s, in an %s on %s while %s, stops at %j: %s', ([failFast, operation, cluster, phase, fault, stops]) => {
  expect(mayStopEarly(snapshot({ phase, ...run({ operation, cluster, judging: { failFast } }) }), fault)).toBe(stops)
})

test.for([
  'Error: failed pre-install: resource Job/shop/migrate not ready. status: NotFound, message: Resource not found',
  'Error: failed pre-install: resource not ready, name: migrate, kind: Job, status: NotFound',
])('Helm has only missed the end of a hook with a TTL that did not fail: %s', (stderr) => {
  const missed = (job, phase, text = stderr) =>
    missedDeletedHook(text, { rendered: [manifest(job)], hooks: [hookRun('migrate', 'pre-install', phase)] })
  expect(missed(expiring, 'succeeded')).toBe(true)
  expect(missed(expiring, 'failed')).toBe(false)
  expect(missed(made('Job', 'migrate', { spec: {} }), 'succeeded')).toBe(false)
  expect(missed(expiring, 'succeeded', stderr.replace('NotFound', 'Failed'))).toBe(false)
})
