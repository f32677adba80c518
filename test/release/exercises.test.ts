// The objects are made up. The snapshots of `explainSnapshot` are recordings, put together into one run.
import { describe, expect, test } from 'vitest'
import { diagnose } from '../../src/diagnose/diagnose.ts'
import { startingDependencyBeside } from '../../src/diagnose/engine/recovery.ts'
import { viewOf } from '../../src/diagnose/view.ts'
import { awaitedOf } from '../../src/judge/awaited.ts'
import { remnantsOf } from '../../src/judge/uninstalled.ts'
import { refOf } from '../../src/model/kube.ts'
import { jobFrom } from '../../src/release/operations/cronjobs.ts'
import { isReplaced, planRestart, wavesOf } from '../../src/release/operations/restart.ts'
import { isInBoth } from '../../src/release/operations/rollback.ts'
import { explainSnapshot } from '../../src/release/outcome/explain.ts'
import { parseSnapshot } from '../../src/report/saved.ts'
import { condition, exit, hook, made, manifest, observed, snapshot } from '../judge/made-up.ts'
import { readRecording } from '../support/recordings.ts'

const ownedBy = ({ metadata }) => [{ uid: metadata.uid, controller: true }]
const VOLUMES = [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }]

function podOf(owner, name, { ready = true, volumes = [], ...metadata } = {}) {
  const pod = made('Pod', name, {
    metadata: { labels: { tier: 'store' }, ownerReferences: ownedBy(owner), ...metadata },
    spec: { restartPolicy: 'Always', containers: [], volumes },
    status: condition('Ready', ready ? 'True' : 'False'),
  })
  return observed(pod, { root: refOf(owner) })
}

function running(kind, name, replicas) {
  const status = { readyReplicas: replicas, updatedReplicas: replicas }
  const owner = made(kind, name, { spec: { replicas }, status })
  return [observed(owner), ...Array.from({ length: replicas }, (_, index) => podOf(owner, `${name}-${index}`))]
}

describe('a restart', () => {
  const budget = manifest(
    made('PodDisruptionBudget', 'store', { spec: { selector: { matchLabels: { tier: 'store' } } } }),
  )
  const plan = (objects, rendered = [], isAdopted = () => false) => planRestart({ objects, rendered }, isAdopted)
  const namesIn = ({ queues }) =>
    queues.map((queue) =>
      queue.flatMap(({ batches }) => batches.map((pods) => pods.map((it) => it.metadata.name).join('+'))),
    )

  test("takes a quarter of a ReplicaSet's pods at once, and a StatefulSet's one by one from the last", () => {
    const [web, db] = namesIn(plan([...running('ReplicaSet', 'web', 5), ...running('StatefulSet', 'db', 11)]))
    expect(web).toEqual(['web-4+web-3', 'web-2+web-1', 'web-0'])
    expect(db.slice(0, 3)).toEqual(['db-10', 'db-9', 'db-8'])
  })

  test('takes one at a time of all that one budget covers', () => {
    expect(namesIn(plan([...running('ReplicaSet', 'a', 5), ...running('StatefulSet', 'b', 1)], [budget]))).toEqual([
      ['a-4', 'a-3', 'a-2', 'a-1', 'a-0', 'b-0'],
    ])
  })

  test('replaces the clients once the last pod of a replicated server is back', () => {
    const { queues } = plan([...running('ReplicaSet', 'web', 1), ...running('StatefulSet', 'db', 2)])
    expect(wavesOf(queues).map((wave) => namesIn({ queues: wave }).flat())).toEqual([['db-1', 'db-0'], ['web-0']])
  })

  test('leaves a pod that nothing would replace, and a workload that the release adopted', () => {
    const bare = observed(made('Pod', 'bare', { spec: { restartPolicy: 'Always' }, status: condition('Ready') }))
    expect(plan([bare, ...running('ReplicaSet', 'theirs', 1)], [], ({ root }) => root.name === 'theirs')).toEqual({
      queues: [],
      leftOut: [
        'Pod/bare was not restarted: no workload would replace its pod',
        'ReplicaSet/theirs was not restarted: it or one of its pods existed before the run',
      ],
    })
  })

  const [owner, old] = running('ReplicaSet', 'web', 1)
  const going = (volumes) => podOf(owner.object, 'web-0', { deletionTimestamp: 'now', volumes })
  test.each([
    ['the deletion has not been seen', [old], false],
    ['the new pod is not ready', [podOf(owner.object, 'new', { ready: false })], false],
    ['the new pod is ready', [going([]), podOf(owner.object, 'new')], true],
    ['the old pod still has its volume', [going(VOLUMES), podOf(owner.object, 'new')], false],
  ])('has replaced a pod when %s: %#', (_, pods, expected) => {
    const [[replacement]] = plan([owner, old]).queues
    expect(isReplaced({ objects: [owner, ...pods] }, replacement, new Set(['uid-web-0']))).toBe(expected)
  })

  test.each([
    [VOLUMES, 'Pod/web-0 is still terminating'],
    [[], undefined],
  ])('excuses a crash while the old pod has its volumes %j', (volumes, expected) => {
    const { run } = snapshot()
    const seen = snapshot({
      run: { ...run, operation: 'restart' },
      rendered: [],
      objects: [going(volumes)],
      context: [],
      listed: [],
    })
    expect(startingDependencyBeside(viewOf(seen), [])).toBe(expected)
  })
})

test('a Job is made from a CronJob with its template, under a name that fits a label', () => {
  const jobTemplate = { metadata: { labels: { team: 'a' }, annotations: { note: 'b' } }, spec: { backoffLimit: 2 } }
  const cronJob = made('CronJob', 'c'.repeat(52), { spec: { jobTemplate } })
  const { metadata, spec } = jobFrom(cronJob, 'abcde')
  expect(metadata.name.length).toBeLessThanOrEqual(63)
  expect(spec).toEqual({ backoffLimit: 2 })
  expect(metadata).toMatchObject({
    labels: { team: 'a' },
    annotations: { note: 'b', 'cronjob.kubernetes.io/instantiate': 'manual' },
    ownerReferences: [{ kind: 'CronJob', uid: cronJob.metadata.uid, controller: true }],
  })
})

test.each([
  ['a', true],
  ['b', false],
  [undefined, false],
])('after a rollback, a field that was "a" and is %j has a line in the new chart: %s', (value, expected) => {
  const having = (key) => ({ rendered: key ? [manifest(made('ConfigMap', 'c', { data: { key } }))] : [] })
  const targets = [{ kind: 'field', object: refOf(made('ConfigMap', 'c')), path: ['data', 'key'] }]
  expect(isInBoth({ targets }, having('a'), having(value))).toBe(expected)
})

describe('after an uninstall', () => {
  const config = (metadata = {}) => made('ConfigMap', 'c', { metadata })
  const held = config({ deletionTimestamp: 'now', finalizers: ['example.com/drain'] })
  const db = made('StatefulSet', 'db')
  const ofDb = (metadata) =>
    observed(made('PersistentVolumeClaim', 'data-db-0', { metadata: { finalizers: ['a'], ...metadata } }), {
      root: refOf(db),
    })
  const tidy = (event) => ({
    ...hook(config(), [event]),
    hook: { events: [event], weight: 0, deletePolicies: ['hook-succeeded'] },
  })
  const gone = observed(db, { deletedAt: 1 })

  test.each([
    ['an object that Helm has just deleted', manifest(config()), [observed(config())], 1000, 'going'],
    ['an object that stays', manifest(config()), [observed(config())], 9000, 'left'],
    ['a held object', manifest(config()), [observed(held)], 9000, 'going'],
    ['a hook', hook(config(), ['pre-install']), [observed(config())], 1000, 'left'],
    ['a hook that Helm has just deleted', tidy('post-delete'), [observed(config())], 1000, 'going'],
    ['a hook that Helm did not run', tidy('pre-upgrade'), [observed(config())], 1000, 'left'],
    [
      'what a policy keeps',
      manifest(config()),
      [observed(config({ annotations: { 'helm.sh/resource-policy': 'keep' } }))],
      9000,
      'kept',
    ],
    ["a StatefulSet's PVC", manifest(db), [gone, ofDb({})], 9000, 'kept'],
    [
      'a PVC that goes with its StatefulSet',
      manifest(db),
      [gone, ofDb({ ownerReferences: ownedBy(db) })],
      9000,
      'going',
    ],
  ])('%s', (_, rendered, objects, now, state) => {
    const { run } = snapshot()
    const helm = [exit('install', 0, { endedAt: 0 })]
    const seen = snapshot({ run: { ...run, operation: 'uninstall' }, rendered: [rendered], objects, now, helm })
    expect(remnantsOf(seen).map((it) => it.state)).toEqual([state])
    expect(awaitedOf(seen)).toHaveLength(state === 'going' ? 1 : 0)
  })

  // Made up from the recording: its ConfigMap becomes a custom resource, and the chart gains a Deployment and a Role.
  test.each([
    ['widgets/status', true],
    ['widgets', false],
  ])("a chart that may patch %s is taken for the finalizer's controller: %s", (resource, stop) => {
    const { ending: _, ...recorded } = readRecording('release-finalizer-stuck').at(-1)
    const last = JSON.parse(JSON.stringify(recorded).replaceAll('"ConfigMap"', '"Widget"'))
    const type = { apiVersion: 'example.com/v1', kind: 'Widget' }
    for (const { object } of [...last.rendered, ...last.objects])
      if (object.kind === 'Widget') Object.assign(object, type)
    for (const { object } of last.rendered) object.metadata.finalizers = undefined
    const metadata = { name: 'operator', namespace: last.run.namespace }
    const added = [
      { apiVersion: 'apps/v1', kind: 'Deployment', metadata, spec: { template: { spec: { containers: [] } } } },
      {
        apiVersion: 'rbac.authorization.k8s.io/v1',
        kind: 'Role',
        metadata,
        rules: [{ apiGroups: ['example.com'], resources: [resource], verbs: ['patch'] }],
      },
    ]
    last.rendered.push(
      ...added.map((object) => ({ object, template: 'app/templates/operator.yaml', role: 'manifest' })),
    )
    last.served = [{ ...type, plural: 'widgets', namespaced: true }]
    expect(diagnose(last).stop).toBe(stop)
  })

  test('a finalizer that the chart does not write gets until the deadline', () => {
    const { ending: _, ...last } = readRecording('release-finalizer-stuck').at(-1)
    const rendered = last.rendered.map((it) => ({
      ...it,
      object: { ...it.object, metadata: { ...it.object.metadata, finalizers: undefined } },
    }))
    expect(diagnose(last).stop).toBe(true)
    expect(diagnose({ ...last, rendered }).stop).toBe(false)
    expect(diagnose({ ...last, rendered, ending: 'deadline' }).findings[0]).toMatchObject({
      rule: 'stuck-finalizer',
      severity: 'error',
    })
  })
})

describe('the report of a run with exercises', () => {
  const lastOf = (name) => readRecording(name).at(-1)
  const installed = lastOf('healthy-warnings-only')
  const own = explainSnapshot(installed).report
  const reportOf = (...exercises) => {
    const saved = JSON.stringify({
      ...installed,
      exercises: exercises.map((it) => ({ leftOut: [], done: 'done', ...it })),
    })
    return explainSnapshot(parseSnapshot(saved, 'snapshot.json')).report
  }

  test('has each warning once, and says what was verified and what was not', () => {
    const report = reportOf(
      { name: 'reapply', snapshot: installed },
      { name: 'rollback', leftOut: ['there is nothing to go back to'] },
      { name: 'uninstall', snapshot: lastOf('healthy-uninstall-leaves-hooks') },
    )
    expect(report.result).toBe('passed')
    expect(report.findings.map(({ rule, exercise }) => [rule, exercise])).toEqual([
      ...own.findings.map(({ rule }) => [rule, undefined]),
      ['uninstall-leftover', 'uninstall'],
      ['uninstall-leftover', 'uninstall'],
    ])
    expect(report.checks).toContainEqual({ state: 'verified', text: 'Exercise uninstall: done.' })
    expect(report.checks.at(-1)).toEqual({
      state: 'not-checked',
      text: 'Exercise rollback: there is nothing to go back to.',
    })
  })

  test("has none of the old chart's warnings", () => {
    const old = { ...installed, run: { ...installed.run, operation: 'rollback' } }
    const quiet = { ...lastOf('healthy-zero-replicas'), exercises: [{ name: 'rollback', leftOut: [], snapshot: old }] }
    expect(diagnose(old).findings).not.toEqual([])
    expect(explainSnapshot(quiet).report.findings.filter(({ exercise }) => exercise)).toEqual([])
  })

  test('fails with the exercise, whose cause comes first', () => {
    const report = reportOf({ name: 'cronjobs', snapshot: lastOf('hook-cronjob-keeps-failing') })
    expect(report).toMatchObject({ result: 'failed', checks: undefined, exercises: [{ result: 'failed' }] })
    expect(report.findings).toHaveLength(own.findings.length + 1)
    expect(report.findings[0].title).toBe(
      'Exercise cronjobs: CronJob/report keeps failing: bucket reports does not exist',
    )
  })

  test('is an error when an exercise could not be judged', () => {
    expect(reportOf({ name: 'restart', error: 'The run was cancelled.' })).toMatchObject({
      result: 'error',
      reason: 'Exercise restart: The run was cancelled.',
    })
  })
})

test("crashes beside the pod that was being replaced are not the chart's, and no hook that is left by design is", () => {
  const restarted = readRecording('healthy-exercise-restart').at(-1)
  expect(diagnose({ ...restarted, run: { ...restarted.run, operation: 'upgrade' } }).findings).toContainEqual(
    expect.objectContaining({ rule: 'crash-loop' }),
  )
  expect(diagnose(restarted).findings).toEqual([])
  expect(diagnose(readRecording('healthy-exercise-uninstall').at(-1)).findings).toEqual([])
})
