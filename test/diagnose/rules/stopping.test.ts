// Each test starts from a recording and changes it, so the changed part is made up.
import { describe, expect, it } from 'vitest'
import { diagnose } from '../../../src/diagnose/diagnose.ts'
import { later, live, podsOf, reworded } from '../core/snapshots.ts'

const stops = (snapshot) => diagnose(snapshot).stop
const rulesOf = (snapshot) => [...diagnose(snapshot).findings, ...diagnose(snapshot).suspects].map(({ rule }) => rule)
const firstOf = (snapshot) => [...diagnose(snapshot).findings, ...diagnose(snapshot).suspects][0]
const ofKind = (snapshot, kind) => snapshot.context.filter((object) => object.kind === kind)

/** The recording's last snapshot with `fail-fast` on, changed in place. */
function changed(name, change = (_snapshot) => {}, options = {}) {
  const snapshot = live(name, { failFast: true, ...options })
  change(snapshot)
  return snapshot
}

/** The same, on kind and 8 s after the release's objects appeared. */
const earlyOnKind = (name, change) =>
  changed(
    name,
    (snapshot) => {
      snapshot.now = Math.max(...snapshot.objects.map(({ firstSeenAt }) => firstSeenAt)) + 8000
      change?.(snapshot)
    },
    { cluster: 'kind' },
  )

const object = (snapshot, apiVersion, kind, name, rest = {}) => ({
  apiVersion,
  kind,
  ...rest,
  metadata: { name, namespace: snapshot.run.namespace, ...rest.metadata },
})
const render = (snapshot, ...args) =>
  snapshot.rendered.push({ object: object(snapshot, ...args), template: 'app/templates/more.yaml', role: 'manifest' })

function tell(snapshot, about, reason, message = '', type = 'Normal') {
  const { kind, metadata } = about
  const seen = { firstSeenAt: snapshot.now, lastSeenAt: snapshot.now }
  snapshot.events.push({ object: { kind, ...metadata }, type, reason, message, source: '', count: 1, ...seen })
}

describe('on kind', () => {
  it.each([
    'reference-configmap-volume-absent',
    'reference-service-account-in-other-namespace',
    'admission-limit-above-range',
    'scheduling-selector-matches-no-node',
    'scheduling-taint-not-tolerated',
    'storage-global-class-absent',
    'storage-host-folder-absent',
    'image-never-loaded',
  ])('%s stops after seconds, and elsewhere does not', (name) => {
    const snapshot = earlyOnKind(name)
    expect([stops(snapshot), stops({ ...snapshot, run: { ...snapshot.run, cluster: 'existing' } })]).toEqual([
      true,
      false,
    ])
  })

  it.each([
    ['create', 'configmaps', false],
    ['get', 'configmaps', true],
    ['create', 'leases', true],
  ])('a role that may %s %s: a missing ConfigMap stops early: %s', (verb, resource, expected) => {
    const snapshot = earlyOnKind('reference-configmap-volume-absent', (it) => {
      render(it, 'rbac.authorization.k8s.io/v1', 'Role', 'maker', { rules: [{ verbs: [verb], resources: [resource] }] })
      render(it, 'rbac.authorization.k8s.io/v1', 'RoleBinding', 'maker', { roleRef: { kind: 'Role', name: 'maker' } })
    })
    expect(stops(snapshot)).toBe(expected)
  })

  it('a node that is starting is waited for', () => {
    const snapshot = reworded(
      earlyOnKind('scheduling-taint-not-tolerated'),
      'example.com/reserved',
      'node.kubernetes.io/not-ready',
    )
    expect([stops(snapshot), firstOf(snapshot).rule]).toEqual([false, 'no-nodes'])
  })
})

describe("a controller's or the kubelet's last word no longer counts", () => {
  it.each([
    [
      'the ConfigMap has come',
      'reference-configmap-volume-absent',
      (it) => it.context.push(object(it, 'v1', 'ConfigMap', 'corp-ca-bundle')),
    ],
    [
      'the account has come',
      'reference-service-account-in-other-namespace',
      (it) => it.context.push(object(it, 'v1', 'ServiceAccount', 'demo-app')),
    ],
    [
      'the class has come',
      'reference-runtime-class-absent',
      (it) => it.context.push({ apiVersion: 'node.k8s.io/v1', kind: 'RuntimeClass', metadata: { name: 'gvisor' } }),
    ],
    [
      'the key was added',
      'reference-secret-lacks-key',
      (it) => Object.assign(ofKind(it, 'Secret').find(({ data }) => data?.username === '').data, { 'db-password': '' }),
    ],
    [
      'the quota has room',
      'admission-quota-fits-two-of-three',
      (it) => Object.assign(ofKind(it, 'ResourceQuota')[0].spec.hard, { 'requests.memory': '48Mi' }),
    ],
    [
      'the range was widened',
      'admission-limit-above-range',
      (it) => Object.assign(ofKind(it, 'LimitRange')[0].spec.limits[0].max, { memory: '1Gi' }),
    ],
    [
      'the level was lowered',
      'admission-pod-security-host-path',
      (it) =>
        Object.assign(
          ofKind(it, 'Namespace').find(({ metadata }) => metadata.name === it.run.namespace).metadata.labels,
          { 'pod-security.kubernetes.io/enforce': 'privileged' },
        ),
    ],
    [
      'the image is being pulled, so the mount is done',
      'storage-host-folder-absent',
      (it) => tell(it, podsOf(it, 'demo-app')[0].object, 'Pulling'),
    ],
  ])('when %s', (_, name, change) => {
    const rule = firstOf(changed(name)).rule
    expect(rulesOf(changed(name, change))).not.toContain(rule)
  })
})

describe('in the instant between a pod going and a controller noticing', () => {
  const dropPods = (snapshot) =>
    Object.assign(snapshot, { context: snapshot.context.filter(({ kind }) => kind !== 'Pod') })
  const dropRunning = (snapshot) => {
    podsOf(snapshot, 'demo-app').find(({ object }) => object.spec.nodeName).deletedAt = snapshot.now
  }
  it.each([
    ['scheduling-host-port-taken', dropPods],
    ['scheduling-too-many-pods', dropPods],
    ['scheduling-replicas-repel-each-other', dropRunning],
    ['admission-quota-fits-two-of-three', dropRunning],
    ['scheduling-taint-not-tolerated', (snapshot) => Object.assign(ofKind(snapshot, 'Node')[0].spec, { taints: [] })],
  ])('%s does not stop', (name, change) => {
    expect([changed(name), changed(name, change)].map((snapshot) => stops(later(snapshot, 20)))).toEqual([true, false])
  })
})

describe('a fault may recover', () => {
  const pod = (snapshot) => podsOf(snapshot, 'demo-app')[0].object
  const pvc = (snapshot) => snapshot.objects.find((it) => it.object.kind === 'PersistentVolumeClaim').object
  const missing = 'reference-configmap-volume-absent'
  it.each([
    [
      'a custom resource names the object',
      missing,
      (it) => render(it, 'trust.example/v1', 'Bundle', 'roots', { spec: { target: 'corp-ca-bundle' } }),
    ],
    [
      'the object is named after a custom resource',
      missing,
      (it) => render(it, 'trust.example/v1', 'Bundle', 'corp-ca'),
    ],
    [
      'an annotation names it',
      missing,
      (it) =>
        render(it, 'v1', 'Service', 'tls', { metadata: { annotations: { 'example.com/bundle': 'corp-ca-bundle' } } }),
    ],
    [
      'a generator is to fill in the key',
      'reference-secret-lacks-key',
      (it) =>
        Object.assign(ofKind(it, 'Secret').find(({ data }) => data?.username === '').metadata, {
          annotations: { 'secret-generator.example/autogenerate': 'db-password' },
        }),
    ],
    ['an autoscaler has reacted', 'scheduling-selector-matches-no-node', (it) => tell(it, pod(it), 'TriggeredScaleUp')],
    [
      'the scheduler is preempting',
      'scheduling-too-many-pods',
      (it) => Object.assign(pod(it).status, { nominatedNodeName: 'lab' }),
    ],
    [
      "the port's holder is leaving",
      'scheduling-host-port-taken',
      (it) =>
        Object.assign(ofKind(it, 'Pod').find(({ metadata }) => metadata.name.startsWith('first-')).metadata, {
          deletionTimestamp: '2026-01-01T00:00:00Z',
        }),
    ],
    [
      'the kubelet is pulling again',
      'image-registry-does-not-resolve',
      (it) => tell(it, pod(it), 'Pulling', `Pulling image "${pod(it).spec.containers[0].image}"`),
    ],
    [
      'a CronJob that mounts the PVC is due',
      'storage-claim-used-only-by-cronjob',
      (it) =>
        Object.assign(it.rendered.find(({ object }) => object.kind === 'CronJob').object.spec, {
          schedule: '* * * * *',
        }),
    ],
    ['a provisioner is at work', 'storage-provisioner-absent', (it) => tell(it, pvc(it), 'Provisioning')],
  ])('when %s', (_, name, change) => {
    const [without, recovering] = [
      later(changed(name), 20),
      changed(name, (it) => change(Object.assign(it, { now: it.now + 20_000 }))),
    ]
    expect([stops(without), stops(recovering)]).toEqual([true, false])
    expect(firstOf(recovering)).toMatchObject({
      rule: firstOf(without).rule,
      evidence: expect.arrayContaining([expect.stringContaining('may yet')]),
    })
  })

  it.each([
    [
      'a resource that makes nothing has a like name',
      missing,
      (it) => render(it, 'monitoring.coreos.com/v1', 'ServiceMonitor', 'corp-ca'),
    ],
    [
      'an annotation only asks for a reload',
      missing,
      (it) =>
        render(it, 'v1', 'Service', 'tls', {
          metadata: { annotations: { 'configmap.reloader.stakater.com/reload': 'corp-ca-bundle' } },
        }),
    ],
    [
      'the autoscaler has given up',
      'scheduling-selector-matches-no-node',
      (it) => ['TriggeredScaleUp', 'NotTriggerScaleUp'].map((reason) => tell(it, pod(it), reason)),
    ],
    [
      'a pod leaves a node that is too small anyway',
      'scheduling-subchart-wants-too-much-cpu',
      (it) =>
        ofKind(it, 'Pod').map(({ metadata }) => Object.assign(metadata, { deletionTimestamp: '2026-01-01T00:00:00Z' })),
    ],
  ])('but not when %s', (_, name, change) => {
    expect(stops(later(changed(name, change), 20))).toBe(true)
  })
})

describe('what could not be read', () => {
  const blind = (name, ...kinds) =>
    changed(name, (it) => {
      it.context = it.context.filter(({ kind }) => !kinds.includes(kind))
      it.listed = it.listed.filter(({ kind }) => !kinds.includes(kind))
    })

  it("is missing only on the kubelet's word", () => {
    const snapshot = blind('reference-configmap-volume-absent', 'ConfigMap')
    expect(rulesOf(snapshot)).toContain('configmap-missing')
    expect(rulesOf({ ...snapshot, events: [] })).not.toContain('configmap-missing')
  })

  it.each([
    ['scheduling-subchart-wants-too-much-cpu', ['Node'], 'it requests 640 cpu, and no node has that much free'],
    [
      'scheduling-selector-matches-no-node',
      ['Node'],
      'no node has all of example.com/disk=nvme and kubernetes.io/os=linux',
    ],
    [
      'storage-global-class-absent',
      ['StorageClass', 'PersistentVolume'],
      'StorageClass "gp3-encrypted" does not exist',
    ],
    [
      'storage-access-mode-not-offered',
      ['StorageClass', 'PersistentVolume'],
      'can have 1Gi as ReadWriteMany of class "standard"',
    ],
  ])('leaves %s explained without %s', (name, kinds, title) => {
    expect(firstOf(blind(name, ...kinds)).title).toContain(title)
  })
})

describe('of several nodes', () => {
  it('a tainted pool is to blame when it is the one that the pod asks for', () => {
    const snapshot = changed('scheduling-selector-matches-no-node', (it) => {
      const pool = structuredClone(ofKind(it, 'Node')[0])
      pool.metadata = { name: 'fast', labels: { ...pool.metadata.labels, 'example.com/disk': 'nvme' } }
      pool.spec = { taints: [{ key: 'dedicated', value: 'db', effect: 'NoSchedule' }] }
      it.context.push(pool)
    })
    const both = reworded(
      snapshot,
      '0/1 nodes are available: 1',
      '0/2 nodes are available: 1 node(s) had untolerated taint(s), 1',
    )
    expect(firstOf(both).title).toBe(
      'Deployment/demo-app cannot be scheduled: it does not tolerate the taint dedicated=db:NoSchedule of node fast',
    )
  })

  it('the request stands beside what is free', () => {
    const snapshot = changed('scheduling-subchart-wants-too-much-cpu', (it) => {
      it.context = it.context.filter(({ kind }) => kind !== 'Pod')
      const spec = { nodeName: 'lab', containers: [{ name: 'a', resources: { requests: { cpu: '750m' } } }] }
      it.context.push(object(it, 'v1', 'Pod', 'tenant', { spec, status: { phase: 'Running' } }))
      podsOf(it, 'demo-db')[0].object.spec.containers[0].resources.requests.cpu = '1500m'
    })
    expect(firstOf(snapshot).title).toContain('it requests 1500m cpu, and node lab has 1250m of 2 free')
  })
})

describe('an image', () => {
  const hidden = 'pull access denied, repository does not exist or may require authorization'

  it('that Docker Hub will not speak of is missing, unless the chart has pull secrets', () => {
    const unknown = reworded(changed('image-tag-missing'), /docker\.io\/library\/busybox:9\.9\.9: not found/, hidden)
    const refused = reworded(changed('image-hook-lacks-pull-secret'), /pulling from host .*/, hidden)
    expect([stops(unknown), firstOf(unknown).rule, firstOf(refused).rule]).toEqual([
      false,
      'image-not-found',
      'image-auth',
    ])
  })

  it.each([
    ['busybox:', 'its tag is empty', undefined],
    ['/shop/api:1', 'a piece of its path is empty', undefined],
    ['https://ghcr.io/a:1', 'it starts with https://', 'https://'],
    ['Shop/api:1', 'its repository has capital letters', 'Shop/api'],
    ['busybox:1.36:1.36', 'it has two tags', 'busybox:1.36'],
    ['busybox:sha256:ab', 'a digest stands where the tag belongs', 'sha256:ab'],
    ['busybox:1.0+7', 'its tag has more than letters', '1.0+7'],
    ['busybox:%!s(float64=1.2)', 'the template printed %!s(float64=1.2)', undefined],
  ])('called %s is invalid: %s', (image, why, part) => {
    const { title, targets } = firstOf(reworded(changed('image-tag-read-as-number'), /busybox:2\.0260314e\+07/g, image))
    expect([title, targets[0].part]).toEqual([expect.stringContaining(why), part])
  })
})

describe('a PVC that no pod mounts', () => {
  it('is only a warning when Helm does not wait', () => {
    const { stop, findings } = diagnose(changed('storage-claim-used-only-by-cronjob', undefined, { wait: false }))
    expect([stop, findings.map(({ rule, severity }) => `${severity} ${rule}`)]).toEqual([
      false,
      ['warning claim-unused'],
    ])
  })
})
