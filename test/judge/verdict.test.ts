import { expect, test } from 'vitest'
import { awaitedOf } from '../../src/judge/awaited.ts'
import { deadlineAfter } from '../../src/judge/gaps.ts'
import { endingOf } from '../../src/judge/stop.ts'
import { judge } from '../../src/judge/verdict.ts'
import { refOf } from '../../src/model/kube.ts'
import { condition, deployment, exit, hook, hookRun, made, manifest, observed, snapshot } from './made-up.ts'

function verdictOf(seen) {
  const ending = seen.ending ?? endingOf(seen)
  return ending && judge({ ...seen, ending })
}

const steady = { readyAt: 1000, stableAt: 6000 }
const web = refOf(deployment('web'))
const rollout = { kind: 'rollout', root: web }
const failedJob = made('Job', 'seed', { status: condition('Failed') })
const expiring = made('Job', 'migrate', { spec: { ttlSecondsAfterFinished: 0 }, status: condition('Complete') })
const running = { ...expiring, status: { active: 1 } }
const vanished = { rendered: [manifest(running)], objects: [observed(running, { deletedAt: 1 })] }
const eventOf = (reason) => [{ object: { uid: running.metadata.uid }, reason }]
const unready = { objects: [observed(deployment('web', 0))] }
const installing = { phase: 'installing', helm: [] }
const passedTest = [hookRun('probe', 'test', 'succeeded')]
const failedTest = { hooks: [hookRun('probe', 'test', 'failed')], helm: [exit('install', 0), exit('test', 1)] }

test.for([
  ['steady for the whole window', steady, 'passed'],
  ['inside the window', { readyAt: 9000, stableAt: 14_000 }, undefined],
  ['a window that ends after the deadline', { now: 62_000, readyAt: 59_000, stableAt: 64_000 }, undefined],
  ['tests that have not ended', { ...steady, hooks: passedTest }, undefined],
  ['tests that passed', { ...steady, hooks: passedTest, helm: [exit('install', 0), exit('test', 0)] }, 'passed'],
  ['a test that failed', { ...steady, ...failedTest }, 'failed'],
  ['a failed test that is ignored', { ...steady, ...failedTest, excused: ['Job/probe'] }, 'passed'],
  [
    "Helm's failure, whatever the cluster shows",
    { ...steady, helm: [exit('install', 1)], excused: ['Deployment/web'] },
    'failed',
  ],
  [
    'a failed hook that Helm took for a success',
    { ...steady, hooks: [hookRun('migrate', 'pre-install', 'failed')] },
    'failed',
  ],
  ['a failed hook while Helm runs', { ...installing, hooks: [hookRun('migrate', 'pre-install', 'failed')] }, undefined],
  ['a failed Job', { rendered: [manifest(failedJob)], objects: [observed(failedJob, { deletedAt: 1 })] }, 'failed'],
  ['a restart once ready', { ...steady, disturbances: [{ kind: 'restart', root: web }] }, 'failed'],
  ['one outside rollout', { ...steady, disturbances: [rollout] }, 'passed'],
  ['two outside rollouts', { ...steady, disturbances: [rollout, rollout] }, 'failed'],
  ['not ready at the deadline', { ...unready, now: 60_000 }, 'failed'],
  ['an outage at the end of the window', { ...steady, gaps: [{ from: 5000 }] }, undefined],
  ['an outage at the deadline', { ...unready, now: 60_000, gaps: [{ from: 5000 }] }, 'error'],
  [
    'Helm dead of the network',
    { ...installing, now: 60_000, helm: [exit('install', 1, { networkFailure: true })] },
    'error',
  ],
  [
    'a retry that made up for it',
    { ...steady, helm: [exit('install', 1, { networkFailure: true, superseded: true }), exit('install', 0)] },
    'passed',
  ],
  [
    'Helm late after an outage, with the cluster done',
    { ...installing, now: 60_000, gaps: [{ from: 1, to: 2 }] },
    'error',
  ],
  ['a failed rollback after an outage', { ...installing, ending: 'unreachable', helm: [exit('rollback', 1)] }, 'error'],
  [
    'a hook whose TTL hid its result',
    { ...steady, rendered: [hook(expiring, ['pre-install'])], hooks: [hookRun('migrate', 'pre-install', 'unknown')] },
    'error',
  ],
  [
    'a hook that was deleted while it ran',
    { ...steady, hooks: [hookRun('migrate', 'pre-install', 'unknown')] },
    'error',
  ],
  ['a Job that vanished unfinished', { ...steady, ...vanished }, 'error'],
  ['a Job that vanished, by its events a success', { ...steady, ...vanished, events: eventOf('Completed') }, 'passed'],
  [
    'a Job that vanished, by its events a failure',
    { ...steady, ...vanished, events: eventOf('BackoffLimitExceeded') },
    'failed',
  ],
  ['a window that keeps starting again', { now: 125_000, readyAt: 1000, stableAt: 129_000 }, 'failed'],
  ['a race that was lost', { ending: 'inconclusive', rival: { revision: 2 }, helm: [exit('install', 1)] }, 'error'],
  [
    'a failure that another Helm then superseded',
    { rival: { revision: 3 }, record: { revision: 2, ours: true }, helm: [exit('install', 1)] },
    'failed',
  ],
  [
    "another tool's failed revision",
    { run: { operation: 'diagnose', judging: {} }, helm: [], record: { status: 'failed', description: 'no' } },
    'failed',
  ],
  ['a cancellation', { ending: 'cancelled' }, 'error'],
])('%s', ([, changes, result]) => {
  expect(verdictOf(snapshot(changes))?.result).toBe(result)
})

test('a workload that may not be read passes only on the word of a Helm that waited', () => {
  const hidden = { ...steady, objects: [], unreadable: [{ kind: 'Deployment', namespace: 'ns' }] }
  expect(verdictOf(snapshot(hidden)).result).toBe('passed')
  expect(verdictOf(snapshot(hidden, { wait: false }))).toEqual({
    result: 'error',
    reason: 'No permission to read Deployment/web, and Helm did not wait for it.',
  })
})

test('the deadline moves by what outages took, and by one timeout at most', () => {
  const { run } = snapshot()
  expect(deadlineAfter(run, [{ from: 0, to: 4000 }, { from: 9000 }])).toBe(72_000)
  expect(
    deadlineAfter(run, [
      { from: 0, to: 4000 },
      { from: 9000, to: 11_000 },
    ]),
  ).toBe(75_000)
  expect(deadlineAfter(run, [{ from: 0, to: 50_000 }])).toBe(120_000)
})

test('findings can fail a ready release: a proved fault always, and a warning with fail-on', () => {
  const resultOf = (finding, failOn) =>
    judge(snapshot({ ...steady, ending: 'settled' }, { failOn, failFast: false }), [finding]).result
  expect(resultOf({ severity: 'error' }, 'error')).toBe('failed')
  expect(resultOf({ severity: 'error', ignored: true }, 'warning')).toBe('passed')
  expect(resultOf({ severity: 'warning' }, 'error')).toBe('passed')
  expect(resultOf({ severity: 'warning' }, 'warning')).toBe('failed')
})

test('a custom resource holds up a pass only where Helm 4 could not be left to wait for it', () => {
  const database = made('Db', 'main', { apiVersion: 'example.com/v1', status: condition('Ready', 'False') })
  const awaited = (awaitsWholeManifest) =>
    awaitedOf(
      snapshot({
        run: { awaitsWholeManifest, judging: {} },
        rendered: [manifest(database)],
        objects: [observed(database)],
      }),
    )
  expect([awaited(false).length, awaited(true).length]).toEqual([0, 1])
})
