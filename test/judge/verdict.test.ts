import { describe, expect, test } from 'vitest'
import { deadlineAfter } from '../../src/judge/gaps.ts'
import {
  afterLostInstall,
  afterLostTests,
  missedVanishedHook,
  needsRestart,
  waitsForVanishedHook,
} from '../../src/judge/retry.ts'
import { judge } from '../../src/judge/verdict.ts'
import { refOf } from '../../src/model/kube.ts'
import { condition, deployment, exit, hook, hookRun, made, manifest, observed, snapshot } from './made-up.ts'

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
  ['a cancellation', { ending: 'cancelled' }, 'error'],
])('%s', ([, changes, result]) => {
  expect(judge(snapshot(changes))?.result).toBe(result)
})

test('a workload that may not be read passes only on the word of a Helm that waited', () => {
  const hidden = { ...steady, objects: [], unreadable: [{ kind: 'Deployment', namespace: 'ns' }] }
  expect(judge(snapshot(hidden)).result).toBe('passed')
  expect(judge(snapshot(hidden, { wait: false }))).toEqual({
    result: 'error',
    reason: 'Deployment/web may not be read, and Helm did not wait for it.',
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

describe('after Helm died of the network', () => {
  test.for([
    [[], 'again'],
    [['waiting', 'waiting'], 'again'],
    [['running', 'waiting'], 'wait'],
    [['succeeded', 'waiting'], 'give-up'],
    [['failed'], 'give-up'],
    [['unknown'], 'give-up'],
    [['succeeded', 'succeeded'], 'without-hooks'],
  ])('with hooks %j: %s', ([phases, next]) => {
    const hooks = phases.map((phase, i) => hookRun(`h${i}`, i ? 'post-install' : 'pre-install', phase))
    expect(afterLostInstall({ hooks: [...hooks, hookRun('t', 'test', 'waiting')] })).toBe(next)
  })

  test('only the tests that have not begun are run', () => {
    const tests = (...phases) => ({ hooks: phases.map((phase, i) => hookRun(`t${i}`, 'test', phase)) })
    expect(afterLostTests(tests('succeeded', 'waiting'))).toEqual({ skip: ['t0'] })
    expect(afterLostTests(tests('succeeded', 'succeeded'))).toBe('done')
    expect(afterLostTests(tests('failed', 'waiting'))).toBe('give-up')
  })

  test.for([
    'Error: failed pre-install: resource Job/shop/migrate not ready. status: NotFound, message: Resource not found',
    'Error: failed pre-install: resource not ready, name: migrate, kind: Job, status: NotFound',
  ])('Helm has only missed the end of a hook with a TTL that did not fail: %s', (stderr) => {
    const missed = (job, phase, text = stderr) =>
      missedVanishedHook(text, { rendered: [manifest(job)], hooks: [hookRun('migrate', 'pre-install', phase)] })
    expect(missed(expiring, 'succeeded')).toBe(true)
    expect(missed(expiring, 'failed')).toBe(false)
    expect(missed(made('Job', 'migrate', { spec: {} }), 'succeeded')).toBe(false)
    expect(missed(expiring, 'succeeded', stderr.replace('NotFound', 'Failed'))).toBe(false)
  })

  test('Helm can be stuck on a hook that is not the last, and on a test', () => {
    const gone = { now: 14_000, objects: [observed(expiring, { deletedAt: 1000 })] }
    const early = [hookRun('migrate', 'pre-install', 'succeeded'), hookRun('seed', 'post-install', 'waiting')]
    expect(waitsForVanishedHook(snapshot({ ...gone, ...installing, hooks: early }))).toBe(true)
    expect(waitsForVanishedHook(snapshot({ ...gone, hooks: early }))).toBe(false)
    expect(waitsForVanishedHook(snapshot({ ...gone, hooks: [hookRun('migrate', 'test', 'succeeded')] }))).toBe(true)
  })

  test('Helm counts as stuck on a vanished hook only when nothing else has moved for a while', () => {
    const stuck = (now, ready) =>
      snapshot({
        ...installing,
        now,
        hooks: [hookRun('migrate', 'post-install', 'succeeded')],
        objects: [observed(deployment('web', ready)), observed(expiring, { deletedAt: 1000 })],
      })
    expect([stuck(14_000, 1), stuck(5000, 1), stuck(14_000, 0)].map(waitsForVanishedHook)).toEqual([true, false, false])
  })
})

describe('at the deadline, long after a hook succeeded', () => {
  const job = made('Job', 'migrate', { status: condition('Complete') })
  const held = made('ConfigMap', 'marker', { metadata: { deletionTimestamp: '2026-01-01T00:00:00Z' } })
  const resultOf = (others, endedAt = 7000) =>
    judge(
      snapshot({
        ...installing,
        now: 60_000,
        hooks: [{ ...hookRun('migrate', 'pre-install', 'succeeded'), object: refOf(job), endedAt }],
        objects: [observed(job, { changedAt: endedAt }), ...others],
      }),
    ).result

  test('a Helm that has done nothing since leaves the release unjudged', () => {
    expect(resultOf([])).toBe('error')
    expect(resultOf([observed(deployment('web'), { changedAt: 3000 })])).toBe('error')
  })

  test('so does one that went on, and then missed the end of its wait', () => {
    expect(resultOf([observed(deployment('web'), { changedAt: 8000 })])).toBe('error')
  })

  test('the release fails if Helm had something to wait for, or had only just the time', () => {
    expect(resultOf([observed(deployment('web'), { changedAt: 50_000 })])).toBe('failed')
    expect(resultOf([observed(deployment('web', 0))])).toBe('failed')
    expect(
      resultOf([observed({ ...made('Db', 'main'), apiVersion: 'example.com/v1', status: condition('Reconciling') })]),
    ).toBe('failed')
    expect(resultOf([observed(held)])).toBe('failed')
    expect(resultOf([], 50_000)).toBe('failed')
  })
})

describe('a Helm that stands still before a ready Deployment', () => {
  const still = { ...installing, now: 50_000, objects: [observed(deployment('web'), { changedAt: 8000 })] }
  const stopped = (endedAt) => exit('install', 1, { interrupted: true, superseded: true, endedAt })

  test('leaves the release unjudged, also once we have stopped it at the deadline', () => {
    const helm = [exit('install', 1, { interrupted: true, endedAt: 60_020 })]
    expect(judge(snapshot({ ...still, now: 60_000, helm })).result).toBe('error')
  })

  test('is run again, twice at most', () => {
    const restarts = [[], [stopped(9000)], [stopped(5000), stopped(9000)]]
    expect(restarts.map((helm) => needsRestart(snapshot({ ...still, helm })))).toEqual([true, true, false])
  })

  test.for([
    ['it has only just been run again', { helm: [stopped(45_000)] }],
    ['it is an upgrade', { run: { ...snapshot().run, operation: 'upgrade' } }],
    ['the cluster is out of reach', { gaps: [{ from: 9000 }] }],
    ['a kind of the chart may not be read', { unreadable: [{ kind: 'Deployment', namespace: 'ns' }] }],
    [
      'a hook would run twice',
      { hooks: [hookRun('a', 'pre-install', 'succeeded'), hookRun('b', 'post-install', 'waiting')] },
    ],
  ])('is left alone when %s', ([, changes]) => {
    expect(needsRestart(snapshot({ ...still, ...changes }))).toBe(false)
  })
})
