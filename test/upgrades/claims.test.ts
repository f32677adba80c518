import { describe, expect, test } from 'vitest'
import { diagnose } from '../../src/diagnose/diagnose.ts'
import { refOf } from '../../src/model/kube.ts'
import { made } from '../judge/made-up.ts'
import { AFTER, bound, findingsOf, podOf, pvc, upgraded, workload } from './made-up.ts'

const KEEP = { annotations: { 'helm.sh/resource-policy': 'keep' } }
const volumeMounts = [{ name: 'data', mountPath: '/data' }]
const volumes = (claimName) => [{ name: 'data', persistentVolumeClaim: { claimName } }]
const web = (claim) => workload('web', { volumeMounts }, { volumes: volumes(claim) })
const own = (claim, metadata = {}) => [pvc(claim, metadata), web(claim)]
const set = (name, template = 'data', spec = {}) =>
  workload(
    name,
    { volumeMounts: [{ name: template, mountPath: '/data' }] },
    {},
    { kind: 'StatefulSet', volumeClaimTemplates: [{ metadata: { name: template }, spec: {} }], ...spec },
  )
const user = (claim) => podOf(web(claim)).object
const inUse = (claim, metadata = {}) => [bound(claim, metadata), user(claim)]
const PREFLIGHT = { phase: 'preflight', helm: [], record: undefined }

describe('a PVC that an upgrade deletes', () => {
  const look = (before, after, cluster, more = {}) => upgraded(before, after, { cluster, ...PREFLIGHT, ...more })
  const severities = (...args) => findingsOf(look(...args), 'claim-deleted').map(({ severity }) => severity)

  test('stops a rename, and offers the old name', () => {
    const snapshot = look(own('data'), own('storage'), inUse('data'))
    const [{ title, edits }] = findingsOf(snapshot, 'claim-deleted')
    expect(title).toBe('This upgrade would delete PVC "data", in use by Pod/web-0')
    expect(edits.map(({ object, from, to }) => [object.kind, from, to])).toEqual([
      ['PersistentVolumeClaim', 'storage', 'data'],
      ['Deployment', 'storage', 'data'],
    ])
  })

  test('is in use when only the new revision mounts it, and is then sought in the values', () => {
    expect(findingsOf(look(own('data'), [web('data')], [bound('data')]), 'claim-deleted')).toMatchObject([
      { severity: 'error', absent: { name: 'data' } },
    ])
  })

  test('is in use when its workload has no pod just now', () => {
    expect(severities(own('data'), own('storage'), [bound('data')])).toEqual(['error'])
    const once = (claim) => own(claim).map((it) => (it.kind === 'Deployment' ? { ...it, kind: 'Job' } : it))
    expect(severities(once('work-1'), once('work-2'), [bound('work-1')])).toEqual(['warning'])
  })

  test('is a warning when nothing uses it, and nothing when it never had a volume', () => {
    expect(severities(own('data'), [], [bound('data')])).toEqual(['warning'])
    expect(severities(own('data'), own('storage'), [pvc('data'), user('data')])).toEqual([])
  })

  test("is kept by the live object's annotation, and by no other", () => {
    expect(severities(own('data'), [web('data')], inUse('data', KEEP))).toEqual([])
    expect(severities(own('data', KEEP), [web('data')], inUse('data'))).toEqual(['error'])
  })

  test('goes with its Namespace, unless the live one is to be kept', () => {
    const { namespace: name } = bound('data').metadata
    const namespace = (more) => ({ apiVersion: 'v1', kind: 'Namespace', metadata: { name, ...more } })
    const dropping = (live) => severities([namespace(), ...own('data')], own('data'), [...inUse('data'), live])
    expect([dropping(namespace()), dropping(namespace(KEEP))]).toEqual([['error'], []])
  })

  test('goes with the custom resource that owns it', () => {
    const database = (name) => ({ ...made('Cluster', name), apiVersion: 'example.com/v1' })
    const owned = inUse('db-1', { ownerReferences: [{ kind: 'Cluster', name: 'db' }] })
    expect(severities([database('db')], [database('store')], owned)).toEqual(['error'])
    expect(severities([database('db')], [database('db')], owned)).toEqual([])
  })

  test("is never somebody else's", () => {
    expect(severities([web('data')], [web('other')], inUse('data'))).toEqual([])
  })

  test.for([
    ['Retain', 'the data stays there'],
    ['Delete', 'so the data goes too'],
  ])('is an error when the reclaim policy is %s', ([persistentVolumeReclaimPolicy, says]) => {
    const metadata = { name: 'pv-data' }
    const volume = { apiVersion: 'v1', kind: 'PersistentVolume', metadata, spec: { persistentVolumeReclaimPolicy } }
    const [{ severity, evidence }] = findingsOf(look(own('data'), [], [...inUse('data'), volume]), 'claim-deleted')
    expect([severity, evidence.join()]).toEqual(['error', expect.stringContaining(says)])
  })

  test('goes with a StatefulSet whose retention policy says so', () => {
    const deleting = (name) => set(name, 'data', { persistentVolumeClaimRetentionPolicy: { whenDeleted: 'Delete' } })
    const owned = inUse('data-db-0', { ownerReferences: [{ kind: 'StatefulSet' }] })
    expect(severities([deleting('db')], [deleting('sql')], owned)).toEqual(['error'])
    expect(severities([deleting('db')], [], owned)).toEqual(['warning'])
    expect(severities([deleting('db')], [deleting('db')], owned)).toEqual([])
    expect(severities([set('db')], [deleting('sql')], inUse('data-db-0'))).toEqual([])
    // The live policy was changed by hand, each way.
    expect(severities([deleting('db')], [deleting('sql')], inUse('data-db-0'))).toEqual([])
    expect(severities([set('db')], [set('sql')], owned)).toEqual(['error'])
  })

  test('goes when it is a hook of the upgrade', () => {
    const chart = (events) => own('data', { annotations: { 'helm.sh/hook': events } })
    const hooks = [{ object: refOf(pvc('data')), event: 'pre-upgrade', phase: 'waiting' }]
    const both = chart('pre-install,pre-upgrade')
    expect(severities(both, both, inUse('data'), { hooks })).toEqual(['error'])
    expect(severities(chart('pre-install'), chart('pre-install'), inUse('data'))).toEqual([])
  })

  test('may be saved by a hook, and fails the run afterwards if it was not', () => {
    const annotations = { 'helm.sh/hook': 'pre-upgrade' }
    const args = ['annotate', 'pvc', 'data', 'helm.sh/resource-policy=keep']
    const after = [...own('storage'), workload('save', { args }, {}, { kind: 'Job', metadata: { annotations } })]
    const cluster = inUse('data')
    const later = (context) => findingsOf(upgraded(own('data'), after, { cluster, context }), 'claim-deleted')
    expect(severities(own('data'), after, cluster)).toEqual([])
    expect(later([bound('data', KEEP)])).toEqual([])
    expect(later([bound('data', { deletionTimestamp: AFTER })])).toMatchObject([{ severity: 'error' }])
  })

  test('is not saved by a hook that only orphans what a StatefulSet owns', () => {
    const metadata = { annotations: { 'helm.sh/hook': 'pre-upgrade' } }
    const orphan = workload('orphan', { args: ['delete', 'sts/db', '--cascade=orphan'] }, {}, { kind: 'Job', metadata })
    const owned = inUse('data-db-0', { ownerReferences: [{ kind: 'StatefulSet' }] })
    expect(severities(own('data'), [...own('storage'), orphan], inUse('data'))).toEqual(['error'])
    expect(severities([set('db')], [set('sql'), orphan], owned)).toEqual([])
  })

  test('does not stop the run when it is ignored', () => {
    const snapshot = look(own('data'), own('storage'), inUse('data'))
    snapshot.run.judging.failFast = true
    expect(diagnose(snapshot).stop).toBe(true)
    snapshot.run.judging.ignore = [{ rule: 'claim-deleted', resource: 'PersistentVolumeClaim/data' }]
    expect(diagnose(snapshot).stop).toBe(false)
  })

  test('is no fault of a rollback to a revision that had none', () => {
    const record = { revision: 3, description: 'Rollback to 1' }
    const back = (after) => upgraded(own('data'), after, { cluster: inUse('data'), context: [], record })
    expect(findingsOf(back([workload('web')]), 'claim-deleted')).toEqual([])
    expect(findingsOf(back(own('older')), 'claim-deleted')[0].title).toMatch(/^This rollback deleted PVC "data"/)
  })
})

describe('data that is left behind', () => {
  function orphans(before, after, old, fresh) {
    const context = [...old, ...fresh.map((name) => bound(name))]
    return findingsOf(upgraded(before, after, { cluster: old, context }), 'claim-orphaned')
  }
  const told = (...args) =>
    orphans(...args).map(({ title, edits }) => [/PVCs? (.*) is left/.exec(title)[1], edits[0]?.to])

  test('by a renamed StatefulSet, volumeClaimTemplate or kept PVC is named, with the old name', () => {
    const replicas = [bound('data-db-0'), bound('data-db-1')]
    expect(told([set('db')], [set('sql')], replicas, ['data-sql-0'])).toEqual([['"data-db-0" and "data-db-1"', 'db']])
    expect(told([set('db')], [set('db', 'disk')], [replicas[0]], ['disk-db-0'])).toEqual([['"data-db-0"', 'data']])
    expect(told(own('data'), own('storage'), [bound('data', KEEP)], ['storage'])).toEqual([['"data"', 'data']])
  })

  test('by a Deployment that becomes a StatefulSet is named too', () => {
    expect(told(own('data'), [set('web')], [bound('data', KEEP)], ['data-web-0'])).toEqual([['"data"', undefined]])
  })

  const metadata = { annotations: { 'helm.sh/hook': 'post-upgrade' } }
  const copier = workload('copy', {}, { volumes: volumes('data-db-0') }, { kind: 'Job', metadata })
  test.for([
    ['a part that is removed', [], []],
    [
      'a part that goes while another comes',
      [workload('web', {}, { volumes: volumes('logs') }), pvc('logs')],
      ['logs'],
    ],
    ['a PVC that is still mounted', [web('data-db-0')], []],
    ["a PVC of the user's own", [web('restored')], ['restored']],
    ['a clone', [web('copy'), pvc('copy', {}, { dataSource: { name: 'data-db-0' } })], ['copy']],
    ['a PVC that a hook copies from', [set('sql'), copier], ['data-sql-0']],
    ['a StatefulSet that was never created', [set('sql')], []],
  ])('is not claimed of %s', ([, after, fresh]) => {
    expect(orphans([set('db')], after, [bound('data-db-0')], fresh)).toEqual([])
  })

  test('is not claimed when the new PVC was filled beforehand', () => {
    expect(orphans([set('db')], [set('sql')], [bound('data-db-0'), bound('data-sql-0')], [])).toEqual([])
  })

  test.for([
    ['ERROR: relation "orders" does not exist', 'claim-orphaned'],
    ['ERROR: syntax error at or near "SELEC"', 'job-failed'],
  ])('and a Job that logs %s gives %s', ([line, rule]) => {
    const db = set('sql')
    db.spec.template.metadata = { labels: { app: 'db' } }
    const job = workload('report', { args: ['--host', 'db'] }, { restartPolicy: 'Never' }, { kind: 'Job' })
    const pod = podOf(job, AFTER)
    pod.object.status = {
      phase: 'Failed',
      containerStatuses: [{ name: 'main', state: { terminated: { exitCode: 1 } } }],
    }
    const failed = { ...job, status: { conditions: [{ type: 'Failed', status: 'True' }] } }
    const run = { pod: { ...refOf(pod.object), uid: pod.object.metadata.uid }, container: 'main', attempt: 0 }
    const snapshot = upgraded([set('db')], [db, job, made('Service', 'db', { spec: { selector: { app: 'db' } } })], {
      cluster: [bound('data-db-0')],
      context: [bound('data-db-0'), bound('data-sql-0')],
      objects: [pod, { ...pod, object: failed }],
      containerRuns: [{ ...run, exit: { code: 1, seenAt: 0 }, log: { state: 'read', lines: [line], omitted: 0 } }],
    })
    expect(diagnose(snapshot).findings[0]).toMatchObject({ rule, severity: 'error' })
  })
})
