import { describe, expect, test } from 'vitest'
import { advance, disturbanceOf, NOT_YET_READY } from '../../src/judge/stability.ts'
import { refOf } from '../../src/model/kube.ts'
import { condition, deployment, hookRun, made, snapshot as madeUp, observed } from './made-up.ts'

const web = deployment('web')
const root = refOf(web)

/** Of an upgrade, whose window opens when Helm is done. */
function snapshot(changes = {}, judging = {}, operation = 'upgrade') {
  const seen = madeUp(changes, judging)
  return { ...seen, run: { ...seen.run, operation } }
}

function pod({ ready = true, probe = true, metadata = {} } = {}) {
  const containers = [{ name: 'main', readinessProbe: probe ? {} : undefined }]
  const containerStatuses = [{ name: 'main', ready, restartCount: 0, state: { running: {} } }]
  const status = { ...condition('Ready', ready ? 'True' : 'False'), containerStatuses }
  return made('Pod', 'web-1', { metadata, spec: { restartPolicy: 'Always', containers }, status })
}

function crash(firstSeenAt, seenAt) {
  return { pod: { uid: 'uid-web-1' }, container: 'main', init: false, wasReady: true, firstSeenAt, exit: { seenAt } }
}

const ready = advance(NOT_YET_READY, snapshot(), [])

test('the window opens when everything is ready, and starts again after a spell that was not', () => {
  const unready = snapshot({ now: 11_000, objects: [observed(deployment('web', 0))] })
  expect(advance(NOT_YET_READY, unready, []).readyAt).toBeUndefined()
  expect(ready).toMatchObject({ readyAt: 10_000, stableAt: 15_000 })
  const paused = advance(ready, unready, [])
  expect(paused.stableAt).toBeUndefined()
  expect(advance(paused, snapshot({ now: 13_000 }), [])).toMatchObject({
    readyAt: 10_000,
    stableAt: 18_000,
    disturbances: [],
  })
})

test.for([
  ['from the last change', 8500, {}, 10_000, 18_500],
  ["from no earlier than Helm's last look", 1000, {}, 10_000, 18_000],
  ['for at most a fifth of it', 8500, {}, 1000, 10_800],
  ['from now after a hook', 8500, { hooks: [hookRun('seed', 'post-install', 'succeeded')] }, 10_000, 20_000],
  ['from now after an outage', 8500, { gaps: [{ from: 8600, to: 9900 }] }, 10_000, 20_000],
])('the window of an install counts %s', ([, changedAt, changes, stabilityMs, stableAt]) => {
  const seen = snapshot({ objects: [observed(web, { changedAt })], ...changes }, { stabilityMs }, 'install')
  expect(advance(NOT_YET_READY, seen, [])).toMatchObject({ readyAt: 10_000, stableAt })
})

test.for([
  ['that has just started is waited for', false, 9000, 14_000],
  ['that has been up for long enough is not', false, 2000, 10_000],
  ['is not, if it has a probe', true, 9000, 10_000],
])('in a baseline, a container %s', ([, probe, firstSeenAt, stableAt]) => {
  const containerRuns = [{ ...crash(firstSeenAt), exit: undefined }]
  const seen = snapshot({ objects: [observed(web), observed(pod({ probe }), { root })], containerRuns })
  const judging = { ...seen.run.judging, stabilityMs: 0, unprobedLifeMs: 5000 }
  expect(advance(NOT_YET_READY, { ...seen, run: { ...seen.run, judging } }, []).stableAt).toBe(stableAt)
})

test('a restart disturbs only after the release was ready, and not in a pod that is being deleted', () => {
  const after = (run, object = pod()) =>
    advance(
      ready,
      snapshot({ now: 12_000, objects: [observed(web), observed(object, { root })], containerRuns: [run] }),
      [],
    )
  expect(after(crash(0, 11_000)).disturbances).toMatchObject([{ kind: 'restart', root, container: 'main' }])
  expect(after(crash(0, 9000)).disturbances).toEqual([])
  expect(after(crash(0, 11_000), pod({ metadata: { deletionTimestamp: 'now' } })).disturbances).toEqual([])
})

test('a container with no probe that began before its database was up gets one more start, watched for longer', () => {
  const objects = [
    observed(web),
    observed(pod({ probe: false }), { root }),
    observed(deployment('db'), { readySince: 9000 }),
  ]
  const once = advance(ready, snapshot({ now: 12_000, objects, containerRuns: [crash(3000, 11_000)] }), [])
  expect(once).toMatchObject({ disturbances: [], stableAt: 25_000 })
  const twice = advance(once, snapshot({ now: 21_000, objects, containerRuns: [crash(12_000, 20_000)] }), [])
  expect(twice.disturbances).toMatchObject([{ kind: 'restart' }])
})

test("nor does a crash count while an operator's database is still on its way", () => {
  const database = (status) =>
    observed(made('Postgres', 'db', { apiVersion: 'example.com/v1', status: condition('Ready', status) }))
  const after = (other) => {
    const objects = [observed(web), observed(pod({ probe: false }), { root }), other]
    return advance(ready, snapshot({ now: 12_000, objects, containerRuns: [crash(10_000, 11_000)] }), []).disturbances
  }
  expect(after(database('False'))).toEqual([])
  expect(after(database('True'))).toMatchObject([{ kind: 'restart' }])
})

test('what ignore has excused does not start the window again', () => {
  const flapping = snapshot({ now: 12_000, excused: ['Deployment/web'] })
  expect(advance(ready, flapping, [{ kind: 'rollout', root }])).toMatchObject({ stableAt: 15_000, disturbances: [] })
})

test('lost readiness and a changed template disturb; scaling and a deleted pod do not', () => {
  const changed = (before, after) => disturbanceOf(before, observed(after, { root, lastWriter: 'resizer' }))
  expect(changed(pod(), pod({ ready: false }))).toMatchObject({ kind: 'unready', container: 'main' })
  expect(changed(pod(), pod({ ready: false, metadata: { deletionTimestamp: 'now' } }))).toBeUndefined()
  expect(changed(web, { ...web, spec: { ...web.spec, replicas: 4 } })).toBeUndefined()
  const sized = (memory) => ({ ...web, spec: { template: { spec: { containers: [{ memory }] } } } })
  expect(changed(sized('16Mi'), sized('20Mi'))).toMatchObject({
    kind: 'rollout',
    manager: 'resizer',
    changes: [{ path: ['spec', 'template', 'spec', 'containers', 0, 'memory'], from: '16Mi', to: '20Mi' }],
  })
})

describe('a container that crashed before the release was ready', () => {
  const start = (firstSeenAt) => ({ ...crash(firstSeenAt), exit: undefined })
  const lived = (firstSeenAt, ranMs) => ({ ...crash(firstSeenAt), exit: { seenAt: firstSeenAt, ranMs } })
  const stableAt = (containerRuns, object = pod()) =>
    advance(
      NOT_YET_READY,
      snapshot({ now: 41_000, objects: [observed(web), observed(object, { root })], containerRuns }),
      [],
    ).stableAt

  test('is watched until it has outlived its longest life', () => {
    expect(stableAt([lived(0, 14_000), lived(15_000, 2000), start(40_000)])).toBe(59_000)
  })

  test('holds nothing up once it has, or if that life was longer than the timeout', () => {
    expect(stableAt([lived(0, 14_000), start(15_000)])).toBe(46_000)
    expect(stableAt([lived(0, 86_400_000), start(40_000)])).toBe(46_000)
  })

  test('is as old as the cluster says, if it was started before we looked', () => {
    const old = pod()
    old.status.containerStatuses[0].state.running.startedAt = new Date(1000).toISOString()
    expect(stableAt([lived(40_000, 14_000), start(40_000)], old)).toBe(46_000)
  })
})
