// Upgrades that fit any chart. Which list one is in only balances the draw: plain Helm says what it is.
import {
  asHook,
  binding,
  claimSpec,
  containerOf,
  hasClusterIp,
  isA,
  isWorkload,
  kubectlHook,
  labelOf,
  labelPods,
  type Manifest,
  make,
  must,
  nodePortService,
  podOf,
  portOf,
  reselect,
  role,
  service,
  specOf,
  task,
} from './objects.ts'
import type { Stage } from './stage.ts'

/** One revision: its objects, and the one among them that the operator is `on`. */
export interface Revision {
  objects: Manifest[]
  target: Manifest
  stage: Stage
}

export interface Operator {
  /** Which of a chart's objects it can work on. A chart with none is passed over. */
  on(object: Manifest): boolean
  /** Shapes the first revision, and so the second. */
  given?(revision: Revision): unknown
  /** What happens to the cluster between the two. */
  between?(revision: Revision): Promise<unknown>
  change(revision: Revision): unknown
  /** The first revision's pod must be running. */
  needsPod?: boolean
  forceConflicts?: boolean
}

const [deployment, statefulSet] = [isA('Deployment'), isA('StatefulSet')]
const scalable = (object: Manifest) => deployment(object) || statefulSet(object)
const named = ({ objects }: Revision, name: string) => must(objects.find(({ metadata }) => metadata.name === name))
const remove = ({ objects }: Revision, object: Manifest) => objects.splice(objects.indexOf(object), 1)

type Step = (revision: Revision) => unknown
const setSpec =
  (fields: object): Step =>
  ({ target }) =>
    Object.assign(specOf(target), fields)
const setContainer =
  (fields: object): Step =>
  ({ target }) =>
    Object.assign(containerOf(target), fields)
const setOn =
  (name: string, fields: object): Step =>
  (revision) =>
    Object.assign(named(revision, name), fields)
const add =
  (...added: Manifest[]): Step =>
  ({ objects }) =>
    objects.push(...structuredClone(added))
const both =
  (...steps: Step[]): Step =>
  (revision) =>
    steps.map((step) => step(revision))
const label =
  (labels: Record<string, string>): Step =>
  ({ target }) => {
    target.metadata.labels = { ...target.metadata.labels, ...labels }
  }
const newSelector: Step = ({ target }) => reselect(target)
const newPodLabel: Step = ({ target }) => labelPods(target, { tier: 'backend' })
const rename: Step = ({ target }) => Object.assign(target.metadata, { name: `${target.metadata.name}-v2` })
const addPort =
  (port: object): Step =>
  ({ target }) => {
    portOf(target).name ??= 'first'
    specOf(target).ports?.push({ ...portOf(target), ...port })
  }
const claimTemplate = (storage: string) =>
  setSpec({ volumeClaimTemplates: [{ metadata: { name: 'archive' }, spec: claimSpec(storage) }] })
const probe = (handler: object) => setContainer({ livenessProbe: { ...handler, periodSeconds: 30 } })
const memory = (limit: string) =>
  setContainer({ resources: { requests: { memory: '64Mi' }, limits: { memory: limit } } })
const settings = (immutable: boolean) => make('v1', 'ConfigMap', 'flags', { immutable, data: { mode: 'a' } })
const token = (immutable: boolean) =>
  make('v1', 'Secret', 'login', { immutable, type: 'Opaque', data: { username: 'YQ==' } })
const access = add(role('reader'), role('viewer'), binding('access', 'reader'))
const newScript: Step = (revision) => Object.assign(named(revision, 'seed'), task('seed', 'echo again'))
const toNodePort: Step = ({ target, stage }) => {
  specOf(target).type = 'NodePort'
  portOf(target).nodePort = stage.nodePort
}

/** Runs kubectl in a pre-upgrade hook, on the target or on the object that has `name`. */
const hook =
  (verb: 'get' | 'delete', { accessIs = 'hook', name = '' } = {}): Step =>
  (revision) => {
    const object = name ? named(revision, name) : revision.target
    const made = kubectlHook(object, [verb], [verb, labelOf(object), ...(verb === 'delete' ? ['--wait=false'] : [])])
    if (accessIs === 'hook') revision.objects.push(...made.access.map((each) => asHook(each, 1)))
    revision.objects.push(made.hook)
  }
const standingAccess: Step = ({ objects, target }) => objects.push(...kubectlHook(target, ['delete'], []).access)

const patch =
  (body: object) =>
  ({ stage, target }: Revision) =>
    stage.kubectl(['patch', labelOf(target), '--field-manager=kubectl-edit', `--patch=${JSON.stringify(body)}`])
const applyLimit =
  (revisionHistoryLimit: number) =>
  ({ stage, target: { apiVersion, kind, metadata } }: Revision) =>
    stage.kubectl(
      ['apply', '--server-side', '--force-conflicts', '--filename=-'],
      make(apiVersion, kind, metadata.name, { spec: { revisionHistoryLimit } }),
    )
const limit = (revisionHistoryLimit: number) => setSpec({ revisionHistoryLimit })
const scaled: Operator = {
  on: scalable,
  // Its pod cannot be scheduled, so costs nothing, and is scaled away.
  given: both(setSpec({ replicas: 0 }), ({ target }) =>
    Object.assign(podOf(target), { schedulingGates: [{ name: 'held' }] }),
  ),
  between: ({ stage, target }) => stage.kubectl(['scale', labelOf(target), '--replicas=1']),
  change: newPodLabel,
}

const NO_DEBUG = "!has(object.metadata.labels) || !('debug' in object.metadata.labels)"
const policy =
  (action: 'Deny' | 'Warn') =>
  ({ stage }: Revision) =>
    stage.policy(action, ['CREATE', 'UPDATE'], NO_DEBUG)
const quota =
  (room: number) =>
  ({ stage }: Revision) =>
    stage.quota(room)

/** The workload runs, with a bound claim mounted. */
const withClaim = (change: Step, { expandable = true, keep = false } = {}): Operator => ({
  on: scalable,
  needsPod: true,
  async given({ objects, target, stage }) {
    await stage.storage(expandable)
    const claim = make('v1', 'PersistentVolumeClaim', 'uploads', { spec: claimSpec('5Gi', stage.namespace) })
    if (keep) claim.metadata.annotations = { 'helm.sh/resource-policy': 'keep' }
    objects.push(claim)
    specOf(target).replicas = 1
    const [pod, container] = [podOf(target), containerOf(target)]
    pod.volumes = [...(pod.volumes ?? []), { name: 'uploads', persistentVolumeClaim: { claimName: 'uploads' } }]
    container.volumeMounts = [...(container.volumeMounts ?? []), { name: 'uploads', mountPath: '/mnt/uploads' }]
  },
  change,
})
const setClaim =
  (fields: object): Step =>
  (revision) =>
    Object.assign(specOf(named(revision, 'uploads')), fields)
const resize = (storage: string) => setClaim({ resources: { requests: { storage } } })
const renameClaim: Step = (revision) => {
  named(revision, 'uploads').metadata.name = 'files'
  must(podOf(revision.target).volumes?.at(-1)).persistentVolumeClaim = { claimName: 'files' }
}

export const MEANT_TO_FAIL: Record<string, Operator> = {
  'selector label added': { on: isWorkload, change: newSelector },
  'selector label added, after a hook that only reads': { on: isWorkload, change: both(newSelector, hook('get')) },
  'pod labels leave the selector': {
    on: isWorkload,
    change: ({ target }) =>
      labelPods(target, { [must(Object.keys(specOf(target).selector?.matchLabels ?? {})[0])]: 'other' }),
  },
  'claim template grown': { on: statefulSet, given: claimTemplate('1Gi'), change: claimTemplate('2Gi') },
  'claim template added': { on: statefulSet, change: claimTemplate('1Gi') },
  'serviceName changed': { on: statefulSet, change: setSpec({ serviceName: 'peers' }) },
  'podManagementPolicy changed': {
    on: statefulSet,
    given: setSpec({ podManagementPolicy: 'OrderedReady' }),
    change: setSpec({ podManagementPolicy: 'Parallel' }),
  },
  'Service made headless': { on: hasClusterIp, change: setSpec({ type: 'ClusterIP', clusterIP: 'None' }) },
  'nodePort of another Service': {
    on: hasClusterIp,
    between: ({ stage }) => stage.create(nodePortService('neighbour', stage.nodePort)),
    change: toNodePort,
  },
  'port name used twice': { on: hasClusterIp, change: addPort({ port: 9999 }) },
  "Job's template changed": { on: isWorkload, given: add(task('seed')), change: newScript },
  'PVC shrunk': withClaim(resize('1Gi')),
  'PVC grown in a class that cannot expand': withClaim(resize('6Gi'), { expandable: false }),
  "PVC's class changed": withClaim(setClaim({ storageClassName: 'fast' })),
  'PVC renamed': withClaim(renameClaim),
  'immutable ConfigMap changed': {
    on: isWorkload,
    given: add(settings(true)),
    change: setOn('flags', { data: { mode: 'b' } }),
  },
  'immutable Secret changed': {
    on: isWorkload,
    given: add(token(true)),
    change: setOn('login', { data: { username: 'Yg==' } }),
  },
  "Secret's type changed": {
    on: isWorkload,
    given: add(token(false)),
    change: setOn('login', { type: 'kubernetes.io/basic-auth' }),
  },
  'roleRef changed': { on: isWorkload, given: access, change: setOn('access', binding('access', 'viewer')) },
  'default strategy changed to Recreate': {
    on: deployment,
    given: setSpec({ strategy: undefined }),
    change: setSpec({ strategy: { type: 'Recreate' } }),
  },
  "probe's handler switched after an edit": {
    on: isWorkload,
    given: setContainer({ livenessProbe: undefined }),
    between(revision) {
      const containers = [{ name: containerOf(revision.target).name, livenessProbe: { tcpSocket: { port: 80 } } }]
      return patch({ spec: { template: { spec: { containers } } } })(revision)
    },
    change: probe({ httpGet: { port: 80 } }),
  },
  'limit below the request': { on: isWorkload, change: memory('32Mi') },
  'invalid label value': { on: hasClusterIp, change: label({ build: '1.2.3+abc' }) },
  'number as a variable': { on: isWorkload, change: setContainer({ env: [{ name: 'WORKERS', value: 4 }] }) },
  'mount without a volume': {
    on: isWorkload,
    change: setContainer({ volumeMounts: [{ name: 'absent', mountPath: '/absent' }] }),
  },
  'invalid object added': { on: isWorkload, change: add(service('metrics', { ports: [{ port: 90_900 }] })) },
  'denied by a policy': { on: isWorkload, between: policy('Deny'), change: label({ debug: 'true' }) },
  'Service added beyond the quota': { on: isWorkload, between: quota(0), change: add(service('metrics')) },
  'two Services added, with quota for one': {
    on: isWorkload,
    between: quota(1),
    change: add(service('metrics'), service('admin')),
  },
  'scaled by kubectl': scaled,
  'field edited by kubectl': {
    on: isWorkload,
    given: limit(3),
    between: patch({ spec: { revisionHistoryLimit: 4 } }),
    change: limit(5),
  },
  'field applied by kubectl': { on: isWorkload, between: applyLimit(4), change: limit(5) },
}

export const MEANT_TO_PASS: Record<string, Operator> = {
  'pod label added': { on: isWorkload, change: newPodLabel },
  'selector label added to a renamed workload': { on: isWorkload, change: both(newSelector, rename) },
  'selector label added, after a hook deletes the workload': {
    on: isWorkload,
    change: both(newSelector, hook('delete')),
  },
  "claim template grown, after a hook deletes with the release's account": {
    on: statefulSet,
    given: both(claimTemplate('1Gi'), standingAccess),
    change: both(claimTemplate('2Gi'), hook('delete', { accessIs: 'standing' })),
  },
  'immutable ConfigMap changed, after a hook deletes it': {
    on: isWorkload,
    given: add(settings(true)),
    change: both(setOn('flags', { data: { mode: 'b' } }), hook('delete', { name: 'flags' })),
  },
  'selector label added to a workload deleted by hand': {
    on: isWorkload,
    between: ({ stage, target }) => stage.kubectl(['delete', labelOf(target)]),
    change: newSelector,
  },
  'claim template in other units': { on: statefulSet, given: claimTemplate('1Gi'), change: claimTemplate('1024Mi') },
  'default podManagementPolicy written out': {
    on: statefulSet,
    given: setSpec({ podManagementPolicy: undefined }),
    change: setSpec({ podManagementPolicy: 'OrderedReady' }),
  },
  'Service made NodePort': { on: hasClusterIp, change: toNodePort },
  'Service made ClusterIP': {
    on: hasClusterIp,
    given: setSpec({ type: 'NodePort' }),
    change: setSpec({ type: 'ClusterIP' }),
  },
  'port added': { on: hasClusterIp, change: addPort({ name: 'extra', port: 9999 }) },
  'port renumbered': { on: hasClusterIp, change: ({ target }) => Object.assign(portOf(target), { port: 9999 }) },
  'nodePort handed from one Service to the next': {
    on: isWorkload,
    given: ({ objects, stage }) => objects.push(nodePortService('edge-a', stage.nodePort), service('edge-b')),
    change(revision) {
      named(revision, 'edge-a').spec = service('', { type: 'ClusterIP' }).spec
      named(revision, 'edge-b').spec = nodePortService('', revision.stage.nodePort).spec
    },
  },
  'Job changed and renamed': {
    on: isWorkload,
    given: add(task('seed')),
    change: setOn('seed', task('seed-2', 'echo again')),
  },
  'Job left as it is': { on: isWorkload, given: add(task('seed')), change: newPodLabel },
  'PVC grown': withClaim(resize('6Gi')),
  'PVC renamed, and the old one kept': withClaim(renameClaim, { keep: true }),
  'immutable ConfigMap labelled': {
    on: isWorkload,
    given: add(settings(true)),
    change: setOn('flags', { metadata: { name: 'flags', labels: { tier: 'backend' } } }),
  },
  'Secret changed and made immutable': {
    on: isWorkload,
    given: add(token(false)),
    change: setOn('login', { immutable: true, data: { username: 'Yg==' } }),
  },
  "binding's subject changed": {
    on: isWorkload,
    given: access,
    change: setOn('access', binding('access', 'reader', 'other')),
  },
  'explicit strategy changed to Recreate': {
    on: deployment,
    given: setSpec({ strategy: { type: 'RollingUpdate', rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } } }),
    change: setSpec({ strategy: { type: 'Recreate' } }),
  },
  "probe's handler switched": {
    on: isWorkload,
    given: probe({ tcpSocket: { port: 80 } }),
    change: probe({ httpGet: { port: 80 } }),
  },
  'Pod added with its account': {
    on: isWorkload,
    change: add(
      make('v1', 'ServiceAccount', 'worker'),
      make('v1', 'Pod', 'worker', { spec: { ...podOf(task('worker', 'sleep 3600')), serviceAccountName: 'worker' } }),
    ),
  },
  'object added with its namespace': {
    on: isWorkload,
    change: ({ objects, stage: { secondNamespace: namespace } }) =>
      objects.push(make('v1', 'Namespace', namespace), { ...settings(false), metadata: { name: 'flags', namespace } }),
  },
  'Service removed, and a ConfigMap added': {
    on: hasClusterIp,
    change: both((revision) => remove(revision, revision.target), add(settings(false))),
  },
  'warned of by a policy': { on: isWorkload, between: policy('Warn'), change: label({ debug: 'true' }) },
  'Service removed against a policy': {
    on: hasClusterIp,
    between: ({ stage }) => stage.policy('Deny', ['DELETE'], 'false'),
    change: (revision) => remove(revision, revision.target),
  },
  'policy broken by an object that stays as it is': {
    on: hasClusterIp,
    given: label({ debug: 'true' }),
    between: policy('Deny'),
    change: add(settings(false)),
  },
  'Service added within the quota': { on: isWorkload, between: quota(1), change: add(service('metrics')) },
  'scaled by kubectl, with conflicts forced': { ...scaled, forceConflicts: true },
  'field applied by kubectl with the same value': { on: isWorkload, between: applyLimit(5), change: limit(5) },
  'other field edited by kubectl': {
    on: isWorkload,
    between: patch({ metadata: { annotations: { owner: 'ops' } } }),
    change: newPodLabel,
  },
}
