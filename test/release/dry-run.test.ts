// The snapshots are made up. The messages are the API server's.
import { describe, expect, test } from 'vitest'
import { parseAdmission } from '../../src/diagnose/parsers/admission.ts'
import { viewOf } from '../../src/diagnose/view.ts'
import { doubtOf } from '../../src/release/dry-run/doubts.ts'
import { groundOf } from '../../src/release/dry-run/grounds.ts'
import { hookThatMayHelp } from '../../src/release/dry-run/hook-permissions.ts'
import { firstOverQuota } from '../../src/release/dry-run/quotas.ts'
import { hookRun, made, manifest, observed, snapshot } from '../judge/made-up.ts'

test.for([
  [422, 'Deployment.apps "a" is invalid: spec.selector: Invalid value: {}: field is immutable', 'object'],
  [409, 'Apply failed with 1 conflict: conflict with "kubectl" using apps/v1: .spec.replicas', 'object'],
  [
    500,
    'failed to create typed patch object (n/a; apps/v1, Kind=Deployment): .spec.x: field not declared in schema',
    'object',
  ],
  [422, `services "a" is forbidden: ValidatingAdmissionPolicy 'p' with binding 'b' denied request: no`, 'policy'],
  [403, 'services "a" is forbidden: User "u" cannot patch resource "services" in API group ""', 'policy'],
  [400, 'admission webhook "w.example" denied the request: no', 'cluster'],
  [
    403,
    'services "a" is forbidden: exceeded quota: q, requested: services=1, used: services=1, limited: services=1',
    'room',
  ],
  [
    422,
    'Service "a" is invalid: spec.ports[0].nodePort: Invalid value: 30080: provided port is already allocated',
    'room',
  ],
  [404, 'namespaces "other" not found', 'cluster'],
  [409, 'jobs.batch "migrate" already exists', 'race'],
  [409, 'Operation cannot be fulfilled on services "a": the object has been modified', 'race'],
  [400, 'admission webhook "w.example" does not support dry run', 'none'],
  [500, 'Internal error occurred: failed calling webhook "w.example": failed to call webhook: EOF', 'none'],
  [503, 'the API server answered 503', 'none'],
  [undefined, 'cannot connect', 'none'],
])('%s %s rests on: %s', ([status, message, ground]) => {
  expect(groundOf({ status, message })).toBe(ground)
})

const pod = (fields, container) => ({ template: { spec: { ...fields, containers: [{ name: 'c', ...container }] } } })
const store = made('StatefulSet', 'store', { spec: pod({}, { envFrom: [{ configMapRef: { name: 'settings' } }] }) })
const { namespace } = store.metadata
const of = (apiVersion, kind, name, fields) => ({ apiVersion, kind, metadata: { name, namespace }, ...fields })
const widget = of('example.com/v1', 'Widget', 'w')
const view = (rendered, more) =>
  viewOf(
    snapshot({
      rendered: [store, ...rendered].map(manifest),
      context: [],
      listed: [],
      served: [{ apiVersion: store.apiVersion, kind: store.kind, plural: 'statefulsets', namespaced: true }],
      ...more,
    }),
  )

describe('what Helm writes first', () => {
  const changed = (kind, name, apiVersion = 'v1') => ({
    object: of(apiVersion, kind, name, { data: 2 }),
    before: of(apiVersion, kind, name, { data: 1 }),
  })
  const relabelled = (kind) => ({
    object: { ...of('v1', kind, 'x'), metadata: { name: 'x', labels: { v: '2' } } },
    before: of('v1', kind, 'x'),
  })
  const crd = changed('CustomResourceDefinition', 'widgets.example.com', 'apiextensions.k8s.io/v1')

  test.for([
    ['a ConfigMap of its pods', changed('ConfigMap', 'settings'), ''],
    ['a ConfigMap that no pod uses', changed('ConfigMap', 'parameters'), 'policy cluster'],
    ['a new one', { object: of('v1', 'ConfigMap', 'parameters') }, 'cluster'],
    ['a quota', changed('ResourceQuota', 'q'), 'policy room cluster'],
    ['new labels on a quota', relabelled('ResourceQuota'), ''],
    ['new labels on a Namespace', relabelled('Namespace'), 'policy cluster'],
    [
      'another of its kind',
      { object: { ...store, metadata: { name: 'other' }, status: 1 }, before: store },
      'room cluster',
    ],
    ['a new Service', { object: of('v1', 'Service', 's') }, 'cluster'],
    ['a migration', { object: made('Job', 'migrate', { spec: pod() }), isHook: true }, ''],
    ['a hook of its name', { object: store, isHook: true }, 'object policy room cluster'],
    ['the ServiceAccount of a hook', { object: of('v1', 'ServiceAccount', 'migrator'), isHook: true }, ''],
    ['a hook that it uses', { object: of('v1', 'ConfigMap', 'settings'), isHook: true }, 'cluster'],
    ['a CRD', crd, 'policy cluster'],
  ])('%s', ([, step, doubted]) => {
    const grounds = ['object', 'policy', 'room', 'cluster'].filter((ground) =>
      doubtOf(
        { object: store, ground },
        [step],
        view([made('Job', 'migrate', { spec: pod({ serviceAccountName: 'migrator' }) })], { context: [step.object] }),
      ),
    )
    expect(grounds.join(' ')).toBe(doubted)
  })

  test('an object that has not changed is created if the cluster lacks it', () => {
    const account = of('v1', 'ServiceAccount', 'app')
    const doubt = (context) =>
      doubtOf({ object: store, ground: 'cluster' }, [{ object: account, before: account }], view([], { context }))
    expect([doubt([]), doubt([account])]).toEqual(['Helm first creates ServiceAccount/app', undefined])
  })

  test('a post-upgrade hook meets the webhook of the new revision', () => {
    const step = changed('ConfigMap', 'settings')
    expect(
      doubtOf({ object: widget, isHook: true, ground: 'cluster' }, [step], view([], { context: [step.object] })),
    ).toMatch(/changes ConfigMap/)
  })

  test('a hook may be in the way of its own next run', () => {
    expect(doubtOf({ object: store, isHook: true, ground: 'room' }, [], view([]))).toMatch(/first delete/)
  })

  test('a CRD may make a custom resource valid', () => {
    expect(doubtOf({ object: widget, ground: 'object' }, [crd], view([], { context: [crd.object] }))).toMatch(
      /changes CustomResourceDefinition/,
    )
  })

  test.for([
    [5, true],
    [86_400, false],
  ])('a Job with a TTL of %i s may be gone once the hooks have run: %s', ([ttlSecondsAfterFinished, isDoubted]) => {
    const job = made('Job', 'seed', { spec: { ttlSecondsAfterFinished }, status: { active: 1 } })
    const seen = view([], { objects: [observed(job)], hooks: [hookRun('migrate', 'pre-upgrade', 'waiting')] })
    expect(doubtOf({ object: job, ground: 'object' }, [], seen) !== undefined).toBe(isDoubted)
  })
})

describe('a pre-upgrade hook', () => {
  const RBAC = 'rbac.authorization.k8s.io/v1'
  const account = of('v1', 'ServiceAccount', 'hook')
  const bound = (kind, name) =>
    of(RBAC, 'RoleBinding', 'b', { roleRef: { kind, name }, subjects: [{ kind: 'ServiceAccount', name: 'hook' }] })
  const may = (verb, resource) => [
    account,
    bound('Role', 'r'),
    of(RBAC, 'Role', 'r', { rules: [{ apiGroups: ['*'], resources: [resource], verbs: [verb] }] }),
  ]
  const as = { serviceAccountName: 'hook' }

  test.for([
    ['with the default account', pod(), [], undefined, 'object', false],
    [
      'whose account may only read',
      pod(as, { args: ['kubectl wait sts/store'] }),
      may('get', '*'),
      false,
      'object',
      false,
    ],
    ['whose account may delete that kind', pod(as), may('delete', 'statefulsets'), false, 'object', true],
    ['whose account may write another kind', pod(as), may('create', 'secrets'), false, 'object', false],
    ['the same, where a policy refused', pod(as), may('create', 'secrets'), false, 'policy', true],
    ["with one of the cluster's roles", pod(as), [account, bound('ClusterRole', 'edit')], false, 'object', true],
    ['with an account of which nothing is known', pod(as), [], undefined, 'object', true],
    ['with one that the API server says may not', pod(as), [], false, 'object', false],
    ['with a default account that the API server says may', pod(), [], true, 'object', true],
    [
      'that calls its own API',
      pod({}, { args: ['migrate apply; curl http://shop/api/v1/'] }),
      [],
      undefined,
      'object',
      false,
    ],
    ['that says what it does', pod({}, { args: ['kubectl delete sts store'] }), [], false, 'object', true],
    ['with a kubeconfig of its own', pod({}, { env: [{ name: 'KUBECONFIG' }] }), [], false, 'object', true],
  ])('%s', async ([, spec, rendered, allowed, ground, mayHelp]) => {
    const api = {
      create: async () => (allowed === undefined ? Promise.reject(new Error('forbidden')) : { status: { allowed } }),
    }
    const hook = { object: made('Job', 'first', { spec }), isHook: true }
    const doubt = await hookThatMayHelp({ object: store, ground }, [hook], view(rendered), api)
    expect(doubt).toBe(mayHelp ? 'the hook Job/first may be there to make it possible' : undefined)
  })
})

describe('new objects that share a quota', () => {
  const added = (kind, plural, name, spec) => ({
    object: of('v1', kind, name, { spec }),
    resource: { apiVersion: 'v1', plural },
  })
  const services = ['a', 'b', 'c'].map((name) =>
    added('Service', 'services', name, { type: name === 'a' ? 'ClusterIP' : 'LoadBalancer' }),
  )
  const claims = ['d', 'e'].map((name) =>
    added('PersistentVolumeClaim', 'persistentvolumeclaims', name, { resources: { requests: { storage: '1Gi' } } }),
  )
  const quota = (name, used, hard, spec) =>
    of('v1', 'ResourceQuota', 'team', { spec, status: { used: { [name]: used }, hard: { [name]: hard } } })

  test.for([
    [quota('services', '1', '4'), undefined],
    [quota('services', '1', '2'), 'b'],
    [quota('count/services', '0', '2'), 'c'],
    [quota('services.loadbalancers', '0', '1'), 'c'],
    [quota('requests.storage', '1Gi', '3Gi'), undefined],
    [quota('requests.storage', '1Gi', '2560Mi'), 'e'],
    [quota('persistentvolumeclaims', '0', '1', { scopeSelector: {} }), undefined],
    [quota('configmaps', '9', '1'), undefined],
  ])('%j is exceeded by %s', ([it, name]) => {
    const excess = firstOverQuota([...services, ...claims], [it])
    expect([excess?.object.metadata.name, excess && parseAdmission(excess.message).quota]).toEqual([
      name,
      name && 'team',
    ])
  })
})
