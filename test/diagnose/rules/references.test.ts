// Made-up releases, in the frame of a recorded snapshot of one that Helm has installed.
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { checksOf, diagnose } from '../../../src/diagnose/diagnose.ts'
import { portsInUse } from '../../../src/diagnose/facts/references.ts'
import { RULES } from '../../../src/diagnose/registry.ts'
import { viewOf } from '../../../src/diagnose/view.ts'
import { inNamespace, renderedOf } from '../../../src/helm/manifest.ts'
import { refOf } from '../../../src/model/kube.ts'
import { objectReferencesOf } from '../../../src/model/references.ts'
import { leavesOf, withValue } from '../../../src/model/tree.ts'
import { withoutSecrets } from '../../../src/observe/context.ts'
import { lastSnapshot } from '../../support/recordings.ts'

const OURS = RULES.filter(({ id }) => /^(?:reference-not-found|selector-unmatched|service-no-endpoints)$/.test(id))
const FRAME = lastSnapshot('healthy-services-without-endpoints')
const HOME = FRAME.run.namespace

function release(objects, changes = {}) {
  const stream = objects.map((object) => `---\n# Source: app/templates/all.yaml\n${JSON.stringify(object)}\n`).join('')
  const rendered = inNamespace(renderedOf(stream), HOME).map((it) => ({ ...it, object: withoutSecrets(it.object) }))
  const live = rendered.filter(({ role }) => role === 'manifest').map(({ object }) => object)
  return {
    ...FRAME,
    ending: undefined,
    rendered,
    objects: live.map((object) => ({ object, root: refOf(object), current: true, firstSeenAt: 0, changedAt: 0 })),
    context: [],
    hooks: [],
    containerRuns: [],
    listed: [...FRAME.listed, ...['Pod', 'Service'].map((kind) => ({ kind, namespace: 'kube-system' }))],
    lookedUp: live.flatMap(objectReferencesOf).map(({ to }) => ({ ref: to, exists: false })),
    ...changes,
  }
}

const findingsOf = (snapshot) => diagnose(snapshot, OURS).findings
const told = (objects, changes = {}) => findingsOf(release(objects, changes)).map((it) => `${it.severity}: ${it.title}`)

const object =
  (apiVersion, kind) =>
  (name, body = {}, metadata = {}) => ({ apiVersion, kind, metadata: { name, ...metadata }, ...body })
const specOf =
  (apiVersion, kind) =>
  (name, spec, metadata = {}) =>
    object(apiVersion, kind)(name, { spec }, metadata)
const LABELS = { app: 'shop', instance: 'demo', part: 'web' }
const PORTS = [{ name: 'http', containerPort: 8080 }]
const template = (labels = LABELS, container = {}, spec = {}) => ({
  metadata: { labels },
  spec: { containers: [{ name: 'main', ...container }], ...spec },
})
const deployment = specOf('apps/v1', 'Deployment')
const web = deployment('demo-web', { template: template(LABELS, { ports: PORTS }) })
const service = (name, spec = {}, metadata = {}) =>
  specOf('v1', 'Service')(
    name,
    { selector: LABELS, ports: [{ name: 'http', port: 80, targetPort: 'http' }], ...spec },
    metadata,
  )
const WEB = [web, service('demo-web', {}, { labels: LABELS })]
const ingress = (backends, spec = {}, metadata = {}) =>
  specOf('networking.k8s.io/v1', 'Ingress')(
    'edge',
    {
      rules: [
        {
          http: { paths: backends.map(([name, port = { number: 80 }]) => ({ backend: { service: { name, port } } })) },
        },
      ],
      ...spec,
    },
    metadata,
  )
const route = (spec) => specOf('gateway.networking.k8s.io/v1', 'HTTPRoute')('edge', spec)
const gateway = (listener) => specOf('gateway.networking.k8s.io/v1', 'Gateway')('demo-gate', { listeners: [listener] })
const autoscaler = (kind, name) =>
  specOf('autoscaling/v2', 'HorizontalPodAutoscaler')('demo', { scaleTargetRef: { kind, name } })
const cronJob = (container, spec = {}) =>
  specOf('batch/v1', 'CronJob')('nightly', { jobTemplate: { spec: { template: template({}, container, spec) } } })
const needs = (name, key = 'token') => ({ env: [{ name: 'A', valueFrom: { secretKeyRef: { name, key } } }] })
const secret = (name, metadata = {}) => object('v1', 'Secret')(name, { stringData: { token: 'x' } }, metadata)
const account = object('v1', 'ServiceAccount')('demo-web')
const rbac = (kind) => object('rbac.authorization.k8s.io/v1', kind)
const binding = (roleRef, ...subjects) =>
  rbac('RoleBinding')('grant', { roleRef, subjects: subjects.map((it) => ({ kind: 'ServiceAccount', ...it })) })
const READER = { kind: 'Role', name: 'demo-reader' }
const OPERATOR = [
  rbac('Role')('demo-reader', { rules: [{ verbs: ['create'], resources: ['pods', 'secrets'] }] }),
  binding(READER),
]
const webhook = (service) =>
  object('admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration')('check', {
    webhooks: [{ clientConfig: { service } }],
  })
const crd = (...versions) =>
  specOf('apiextensions.k8s.io/v1', 'CustomResourceDefinition')('as.example.com', {
    versions: versions.map((name) => ({ name })),
    conversion: { webhook: { clientConfig: { service: { name: 'demo-web', namespace: 'system', port: 80 } } } },
  })
const custom = (kind, name, spec, status = undefined) => object('example.com/v1', kind)(name, { spec, status })
const peers = (serviceName, args = []) =>
  specOf('apps/v1', 'StatefulSet')('demo-db', {
    serviceName,
    template: template({ app: 'db' }, { args, ports: PORTS }),
  })
const headless = service('demo-db-headless', { clusterIP: 'None', selector: { app: 'db' } })
const budget = (name, matchLabels) => specOf('policy/v1', 'PodDisruptionBudget')(name, { selector: { matchLabels } })
const policy = (name, matchLabels) =>
  specOf('networking.k8s.io/v1', 'NetworkPolicy')(name, { podSelector: { matchLabels } })
const monitor = (matchLabels, ...ports) =>
  specOf('monitoring.coreos.com/v1', 'ServiceMonitor')('demo-web', {
    selector: { matchLabels },
    endpoints: ports.map((port) => ({ port })),
  })
const hook = (events, policy = '') => ({
  annotations: { 'helm.sh/hook': events, 'helm.sh/hook-delete-policy': policy },
})
const TWO_PORTS = {
  ports: [
    { name: 'http', port: 80, targetPort: 'http' },
    { name: 'admin', port: 81, targetPort: 'admin' },
  ],
}

// biome-ignore format: a table
describe('a reference', () => {
  it.each([
    ['has a suffix more', [...WEB, ingress([['demo-web-svc']])], /Service "demo-web-svc", .* has Service\/demo-web$/],
    ["lacks the release's prefix", [...WEB, ingress([['demo-web'], ['web']])], /"web", .* has Service\/demo-web$/],
    ["misses beside a custom resource that makes no Service", [...WEB, custom('Certificate', 'demo-web', {}), ingress([['demo-web-svc']])], /has Service\/demo-web$/],
    ['has a slip', [web, service('storefront'), ingress([['storefront'], ['storfront']])], /has Service\/storefront$/],
    ['names a part that is off', [...WEB, ingress([['demo-web'], ['demo-api']])], /"demo-api", which does not exist$/],
    ["gives the pod's port", [...WEB, ingress([['demo-web', { number: 8080 }]])], /which has no port 8080$/],
    ['gives a port name that is not there', [...WEB, ingress([['demo-web', { name: 'web' }]])], /has no port web$/],
    ['is a default backend', [...WEB, ingress([], { defaultBackend: { service: { name: 'demo' } } })], /Service "demo"/],
    ["is a route's backend", [...WEB, route({ rules: [{ backendRefs: [{ name: 'demo-web', port: 81 }] }] })], /no port 81$/],
    ["is a route's listener", [gateway({ name: 'web' }), route({ parentRefs: [{ name: 'demo-gate', sectionName: 'http' }] })], /no listener http$/],
    ['scales the wrong kind', [web, autoscaler('StatefulSet', 'demo-web')], /has Deployment\/demo-web$/],
    ['grants the wrong kind', [rbac('ClusterRole')('demo-reader'), binding(READER)], /has ClusterRole\/demo-reader$/],
    ['has a suffix more than the role', [rbac('Role')('demo'), binding(READER)], /has Role\/demo$/],
    ['has a namespace written out', [account, rbac('Role')('demo-reader'), binding(READER, { name: 'demo-web', namespace: 'default' })], /not in default$/],
    ["leaves a webhook's port at 443", [...WEB, webhook({ name: 'demo-web', namespace: HOME })], /no port 443, the default$/],
    ['converts through another namespace', [...WEB, crd('v1', 'v2')], /not in system$/],
    ["is a CronJob's Secret", [cronJob(needs('demo-backup'))], /CronJob\/nightly cannot start a pod: it needs Secret "demo-backup"/],
    ["is a CronJob's key", [secret('keys'), cronJob(needs('keys', 'password'))], /has no key "password"$/],
    ["is a CronJob's PVC", [cronJob({}, { volumes: [{ name: 'a', persistentVolumeClaim: { claimName: 'demo-data' } }] })], /"demo-data"/],
    ['is to a hook that Helm has deleted', [secret('keys', hook('pre-install', 'hook-succeeded')), cronJob(needs('keys'))], /is a hook/],
    ['is of a workload with no replicas', [deployment('idle', { replicas: 0, template: template({}, needs('demo-keys')) })], /Deployment\/idle/],
    ['is of a delete hook', [specOf('batch/v1', 'Job')('last', { template: template({}, needs('demo-keys')) }, hook('pre-delete'))], /Job\/last/],
    ["leaves a StatefulSet's peers without names", [headless, peers('demo-db', ['demo-db-0.demo-db-headless:80'])], /has Service\/demo-db-headless$/],
    ['names the Service that is not headless', [headless, service('demo-db', { selector: { app: 'db' } }), peers('demo-db', ['$(POD).demo-db-headless'])], /not through the headless/],
    ["is a custom resource's", ['a', 'b'].map((name) => custom('Certificate', name, { issuerRef: { kind: 'Issuer', name: 'demo-ca' } })), /Issuer "demo-ca"/],
  ])('is an error when it %s', (_, objects, title) => {
    expect(told(objects)).toEqual([expect.stringMatching(new RegExp(`^error: .*${title.source}`))])
  })

  it.each([
    ['a foreign backend', [...WEB, ingress([['demo-web'], ['sso']])], {}],
    ['a class', [ingress([], { ingressClassName: 'edge' })], {}],
    ["a class with the release's name", [ingress([], { ingressClassName: 'demo' })], {}],
    ["a Gateway with the release's name in its own", [route({ parentRefs: [{ name: 'demo-gateway' }] })], {}],
    ["a ClusterIssuer with the release's name in its own", [custom('Certificate', 'a', { issuerRef: { kind: 'ClusterIssuer', name: 'acme-demo' } })], {}],
    ["a backend that values give, with the name of the release's and more", [...WEB, ingress([['demo-web-sso']])], { namesInValues: ['demo-web-sso'] }],
    ['a TLS Secret, whatever its name', [secret('demo-web'), ingress([], { tls: [{ secretName: 'demo-web-tls' }] })], {}],
    ["a Gateway's certificate", [gateway({ tls: { certificateRefs: [{ name: 'demo-tls' }] } })], {}],
    ['a name that values spell out', [cronJob(needs('demo-backup'))], { namesInValues: ['demo-backup'] }],
    ["a Secret with the chart's name", [cronJob(needs('demo-backup'))], { run: { ...FRAME.run, chart: { name: 'demo' } } }],
    ["a Secret that the release's pods may make", [...OPERATOR, cronJob(needs('demo-backup'))], {}],
    ['the binding of a part that is off', [account, rbac('Role')('demo-reader'), { ...binding(READER, { name: 'demo-web-jobs' }), metadata: { name: 'demo-web-jobs' } }], {}],
    ['the autoscaler of a part that is off', [web, { ...autoscaler('Deployment', 'demo-jobs'), metadata: { name: 'demo-jobs' } }], {}],
    ['a near miss, while the pods are not yet up', [...WEB, ingress([['demo-web-svc']])], { stableAt: undefined }],
    ["a Secret that values give, with the name of the release's and more", [secret('demo-web'), cronJob(needs('demo-web-s3'))], { namesInValues: ['demo-web-s3'] }],
    ['the binding of a part that is off, named as such', [account, rbac('Role')('demo-reader'), { ...binding(READER, { name: 'demo-web-jobs' }), metadata: { name: 'demo-web-jobs-binding' } }], {}],
    ["a webhook's Service that the operator may make", [...WEB, rbac('Role')('demo-reader', { rules: [{ verbs: ['create'], resources: ['services'] }] }), binding(READER), webhook({ name: 'demo-web-hook', namespace: HOME, port: 80 })], {}],
    ['a role that is not made', [account, binding(READER, { name: 'demo-web' })], {}],
    ['a governing Service that no name depends on', [headless, peers('demo-db')], {}],
  ])('is a warning for %s', (_, objects, changes) => {
    expect(told(objects, changes)).toEqual([expect.stringMatching(/^warning: /)])
  })

  it.each([
    ["a load balancer's action", [ingress([['demo-redirect', { name: 'use-annotation' }]])]],
    ['any port of an ExternalName Service', [specOf('v1', 'Service')('out', { externalName: 'example.com' }), ingress([['out']])]],
    ['a StatefulSet with no Service', [peers('demo-db')]],
    ['a certificate that will be issued', [ingress([], { tls: [{ secretName: 'tls' }] }, { annotations: { 'cert-manager.io/issuer': 'ca' } })]],
    ["a Gateway's certificate that the release asks for", [custom('Certificate', 'a', { secretName: 'tls' }), gateway({ tls: { certificateRefs: [{ name: 'tls' }] } })]],
    ["a Secret that is made under a custom resource's name", [custom('SealedSecret', 'demo-keys', {}), cronJob(needs('demo-keys'))]],
    ["an operator's Service", [custom('Database', 'demo-db', {}), ingress([['demo-db-rw']])]],
    ['a kind in lower case, which an autoscaler takes', [web, autoscaler('deployment', 'demo-web')]],
    ['a webhook that has nothing to convert', [...WEB, crd('v1')]],
    ['the account of a part that is off', [account, rbac('Role')('demo-reader'), binding(READER, { name: 'demo-web' }, { name: 'demo-web-jobs' })]],
    ['an optional Secret', [cronJob({ envFrom: [{ secretRef: { name: 'demo-keys', optional: true } }] })]],
    ['what every namespace gets', [cronJob({ envFrom: [{ configMapRef: { name: 'kube-root-ca.crt' } }] }, { serviceAccountName: 'default' })]],
    ['a key that a controller fills in', [secret('keys', { annotations: { 'example.com/generate': 'a' } }), cronJob(needs('keys', 'a'))]],
    ['a hook that an upgrade renders anew', [specOf('batch/v1', 'Job')('next', { template: template({}, needs('demo-keys')) }, hook('pre-upgrade'))]],
    ['a custom resource that is ready', [custom('Certificate', 'a', { issuerRef: { kind: 'Issuer', name: 'demo-ca' } }, { conditions: [{ type: 'Ready', status: 'True' }] })]],
  ])('says nothing of %s', (_, objects) => {
    expect(told(objects)).toEqual([])
  })
})

it('takes a backend that values give with no more than -svc for a near miss', () => {
  expect(told([...WEB, ingress([['demo-web-svc']])], { namesInValues: ['demo-web-svc'] })).toEqual([
    expect.stringMatching(/^error: .*the release has Service\/demo-web$/),
  ])
})

describe('an autoscaler whose target the chart does not make', () => {
  const objects = [autoscaler('StatefulSet', 'demo-db')]
  const ref = { kind: 'StatefulSet', name: 'demo-db', namespace: HOME }

  it('is sound when the cluster has it', () => {
    const snapshot = release(objects, { lookedUp: [{ ref, exists: true }] })
    expect(findingsOf(snapshot)).toEqual([])
    expect(checksOf(snapshot, OURS)).toEqual([
      { state: 'verified', text: '1 reference leads to an object that exists.' },
    ])
  })

  it('is not checked when that cannot be read', () => {
    const snapshot = release(objects, { lookedUp: [] })
    expect(findingsOf(snapshot)).toEqual([])
    expect(checksOf(snapshot, OURS)).toEqual([
      { state: 'not-checked', text: 'Could not read StatefulSet/demo-db, which the release names.' },
    ])
  })

  it.each(['preflight', 'installing'])('stops nothing in the phase %s', (phase) => {
    expect(diagnose(release(objects, { phase }), OURS)).toMatchObject({ findings: [], stop: false })
  })

  it('is not missed once the release is uninstalled', () => {
    expect(told(objects, { run: { ...FRAME.run, operation: 'uninstall' } })).toEqual([])
  })

  it('can be ignored', () => {
    const judging = { ...FRAME.run.judging, failFast: true, ignore: [{ rule: 'reference-not-found' }] }
    const { findings, stop } = diagnose(release(objects, { run: { ...FRAME.run, judging } }), OURS)
    expect([findings.map(({ ignored }) => ignored), stop]).toEqual([[true], false])
  })
})

it('stops Helm from waiting for a custom resource whose reference misses', () => {
  const stuck = custom(
    'Certificate',
    'a',
    { issuerRef: { kind: 'Issuer', name: 'demo-ca' } },
    { conditions: [{ type: 'Ready', status: 'False' }] },
  )
  expect(told([stuck], { phase: 'installing' })).toEqual([
    expect.stringMatching(/^error: Certificate\/a refers to Issuer/),
  ])
  // A Helm that does not wait for it goes on to the hooks, which may make the Issuer.
  for (const run of [{ helmVersion: '3.19.0' }, { judging: { ...FRAME.run.judging, wait: false } }])
    expect(told([stuck], { phase: 'installing', run: { ...FRAME.run, ...run } })).toEqual([])
})

it.each([
  [
    [...WEB, ingress([['demo-web', { number: 8080 }]])],
    { path: expect.arrayContaining(['number']), from: '8080', to: '80' },
  ],
  [
    [web, autoscaler('StatefulSet', 'demo-web')],
    { path: ['spec', 'scaleTargetRef', 'kind'], from: 'StatefulSet', to: 'Deployment' },
  ],
  [[web, autoscaler('Deployment', 'web')], { path: ['spec', 'scaleTargetRef', 'name'], from: 'web', to: 'demo-web' }],
])('offers the evident edit (%#)', (objects, edit) => {
  const [{ edits, targets }] = findingsOf(release(objects))
  expect(edits).toMatchObject([edit])
  expect(targets[0]).toMatchObject({ path: edit.path })
})

it('tells which ports of a Service the release sends requests to', () => {
  const view = viewOf(release([service('demo-web', TWO_PORTS), ingress([['demo-web', { name: 'admin' }]])]))
  expect([...portsInUse(view, view.snapshot.rendered[0].object)]).toEqual([
    [81, { kind: 'Ingress', name: 'edge', namespace: HOME }],
  ])
})

// biome-ignore format: a table
describe('a selector', () => {
  const worker = deployment('demo-worker', { template: template({ ...LABELS, part: 'worker' }) })

  it.each([
    ['has a slip, beside one that has none', [...WEB, service('other', { selector: { ...LABELS, app: 'shpo' } })], /no pod has app=shpo$/],
    ['has another value than its namesake', [web, service('demo-web', { selector: { ...LABELS, part: 'server' } })], /part=server$/],
    ['misses the only pods with its port', [web, worker, service('front', { selector: { ...LABELS, tier: 'edge' } })], /tier=edge$/],
    ["matches only a test's pod", [web, service('demo-web', { selector: { app: 'demo-shop' } }), specOf('v1', 'Pod')('try', template().spec, { ...hook('test'), labels: { app: 'demo-shop' } })], /no pod has app=demo-shop$/],
    ['is in another namespace', [web, service('demo-web', {}, { namespace: 'kube-system' })], /looks in namespace kube-system/],
    ['has the labels of an older chart', [web, budget('demo-web-pdb', { name: 'demo-web' })], /PodDisruptionBudget.* name=demo-web$/],
    ["is a NetworkPolicy's", [web, policy('demo-web', { ...LABELS, app: 'demo-shop' })], /NetworkPolicy.* app=demo-shop$/],
    ["is a monitor's", [...WEB, monitor({ ...LABELS, scrape: 'true' }, 'http')], /no Service has scrape=true$/],
    ["comes with a monitor's wrong port", [...WEB, monitor(LABELS, 'metrics')], /no port named "metrics"$/],
    ['comes with no port that the pods have', [web, service('demo-web', { ports: [{ port: 80, targetPort: 'web' }] })], /targetPort web/],
    ['comes with a dead port that is in use', [web, service('demo-web', TWO_PORTS), ingress([['demo-web', { number: 81 }]])], /targetPort admin/],
  ])('is an error when it %s', (_, objects, title) => {
    expect(told(objects)).toEqual([expect.stringMatching(new RegExp(`^error: .*${title.source}`))])
  })

  it.each([
    ['a part that is off', [...WEB, worker, service('admin', { selector: { ...LABELS, part: 'console' } })]],
    ['a canary', [web, service('demo-web-canary', { selector: { ...LABELS, track: 'canary' } })]],
    ['the budget of a part that is off', [web, budget('demo-jobs', { ...LABELS, part: 'worker' })]],
    ['the budget of a part that is off, in the plural', [web, budget('demo-web-workers', { ...LABELS, role: 'worker' })]],
    ['the only port of a headless Service', [web, service('peers', { clusterIP: 'None', ports: [{ port: 1, targetPort: 'peer' }] })]],
    ['a port of a headless Service that the pods name otherwise', [web, service('peers', { clusterIP: 'None', ports: [{ port: 80, targetPort: 'http' }, { port: 8080, targetPort: 'peer' }] })]],
    ['a second Service, in another namespace', [...WEB, service('there', {}, { namespace: 'kube-system' })]],
    ['a dead port that nothing uses', [web, service('demo-web', TWO_PORTS), ingress([['demo-web']])]],
  ])('is a warning for %s', (_, objects) => {
    expect(told(objects)).toEqual([expect.stringMatching(/^warning: /)])
  })

  it.each([
    ["an operator's pods", [web, custom('Database', 'db', {}), service('db', { selector: { cluster: 'demo-db' } })]],
    ['a label that pods give themselves', [web, ...OPERATOR, service('demo-web', { selector: { ...LABELS, leader: 'true' } })]],
    ['the control plane', [web, service('demo-etcd', { selector: { component: 'etcd' } }, { namespace: 'kube-system' })]],
    ['a policy for a part that is off', [web, policy('demo-jobs', { ...LABELS, part: 'jobs' })]],
    ['a policy that pods opt in to', [web, policy('demo-allow-egress', { instance: 'demo', 'example.com/egress': 'true' })]],
    ['a monitor of every namespace', [...WEB, specOf('monitoring.coreos.com/v1', 'ServiceMonitor')('dns', { namespaceSelector: { any: true }, selector: { matchLabels: { 'k8s-app': 'kube-dns' } } })]],
    ['a port of a headless Service that is switched off', [web, service('peers', { ...TWO_PORTS, clusterIP: 'None' })]],
    ['a monitor with one port that is there', [...WEB, monitor(LABELS, 'sidecar', 'http')]],
  ])('says nothing of %s', (_, objects) => {
    expect(told(objects)).toEqual([])
  })

  it('is not met by the pods that an upgrade is deleting', () => {
    const old = { ...LABELS, part: 'server' }
    const pod = (more) => object('v1', 'Pod')('old', {}, { namespace: HOME, labels: old, ...more })
    const toldWith = (it) => told([web, service('demo-web', { selector: old })], { context: [it] })
    expect(toldWith(pod({}))).toEqual([])
    expect(toldWith(pod({ deletionTimestamp: '2026-01-01T00:00:00Z' }))).toEqual([expect.stringMatching(/^error: .*part=server$/)])
  })
})

it('reads any value in any field', async () => {
  const { rendered, ...rest } = release([
    ...WEB,
    ingress([['demo-wab']], { tls: [{ secretName: 'tls' }] }),
    route({ parentRefs: [{ name: 'demo-gate', port: 1 }] }),
    gateway({ name: 'web' }),
    binding(READER, { name: 'a' }),
    cronJob(needs('keys', 'a')),
    secret('keys'),
    headless,
    peers('db'),
    budget('demo', { app: 'a' }),
    monitor(LABELS, 'a'),
  ])
  const paths = leavesOf(rendered)
    .flatMap(({ path }) => path.map((_, index) => path.slice(0, index + 1)))
    .filter((path) => path.length > 2 && !/^(?:apiVersion|kind|metadata)$/.test(path[2]))
  const junk = fc.constantFrom(null, 7, 'text', true, [], [null], {}, { a: null })
  await fc.assert(
    fc.property(fc.constantFrom(...paths), junk, (path, value) => {
      expect(diagnose({ ...rest, rendered: withValue(rendered, path, value) }, OURS).notes).toEqual([])
    }),
    { seed: 1, numRuns: 500 },
  )
})
