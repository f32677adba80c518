import { type Expression, expressionsFor, hasReadyWhen } from '../model/expression.ts'
import { conditionOf, isCustom, isKind, type Kinds, type KubeObject, type Pod, valueAt } from '../model/kube.ts'
import { statusesOf } from '../model/pod-spec.ts'
import { byConventions, hasStateField, isBehind, UNSEEN } from './conventions.ts'
import { byExpressions } from './expressions.ts'

export interface Readiness {
  /** `unknown`: its status is in words that follow no convention. */
  state: 'ready' | 'progressing' | 'failed' | 'unknown'
  /** One word for programs: Kubernetes' own where it gives one, as in `CrashLoopBackOff`. */
  reason: string
  message: string
  /**
   * Of a custom resource. `final`: it says that it has failed, and not just that a try has. `hint`: it is read from a
   * part or a count, and holds nothing up. `silent`: it says nothing of its health.
   */
  weight?: 'final' | 'hint' | 'silent'
}

const inState =
  (state: Readiness['state']) =>
  (reason: string, message = reason): Readiness => ({ state, reason, message })
const [ready, progressing, failed] = [inState('ready'), inState('progressing'), inState('failed')]

const WORKLOADS = ['Deployment', 'StatefulSet', 'DaemonSet', 'ReplicaSet', 'ReplicationController'] as const

/** Keeps pods running. */
export function isWorkload(object: KubeObject): boolean {
  return WORKLOADS.some((kind) => isKind(object, kind))
}

/** Has an end, and is the only sort of hook that Helm waits for. */
export function runsToCompletion(object: KubeObject): boolean {
  return isKind(object, 'Job') || isKind(object, 'Pod')
}

/** A Job that is removed some time after its end. */
export function hasTtl(object: KubeObject): boolean {
  return isKind(object, 'Job') && object.spec?.ttlSecondsAfterFinished !== undefined
}

/** A Job or Pod that has run to its end, and well. A running Pod is ready, but has not succeeded. */
export function hasSucceeded(object: KubeObject): boolean {
  if (isKind(object, 'Pod')) return object.status?.phase === 'Succeeded'
  return isKind(object, 'Job') && conditionOf(object, 'Complete')?.status === 'True'
}

/** Whether the controller has yet to see the latest spec, so that the status is of an earlier one. */
export function isStale(object: KubeObject): boolean {
  // Every workload's controller writes the field, so there its absence counts too.
  const observed = valueAt(object, ['status', 'observedGeneration']) ?? (isWorkload(object) ? 0 : undefined)
  return typeof observed === 'number' && observed < (object.metadata.generation ?? 0)
}

const BY_KIND: { [Kind in keyof Kinds]?: (object: Kinds[Kind]) => Readiness | undefined } = {
  Deployment: deployment,
  StatefulSet: statefulSet,
  DaemonSet: daemonSet,
  ReplicaSet: ({ spec, status }) => counted(status?.readyReplicas, spec?.replicas ?? 1),
  ReplicationController: ({ spec, status }) => counted(status?.readyReplicas, spec?.replicas ?? 1),
  Job: job,
  Pod: pod,
  PersistentVolumeClaim: ({ status }) => (status?.phase === 'Bound' ? ready : progressing)(status?.phase ?? 'Pending'),
  Service({ spec, status }) {
    if (spec?.type !== 'LoadBalancer') return undefined
    return status?.loadBalancer?.ingress?.length || spec.externalIPs?.length
      ? ready('HasAddress', 'has an address')
      : progressing('NoAddress', 'no load balancer address')
  },
  CustomResourceDefinition(object) {
    if (!object.status) return undefined
    const established = conditionOf(object, 'Established')?.status === 'True'
    return established ? ready('Established') : progressing('NotEstablished', 'not established')
  },
}

/** Whether it says that it is not ready. What says nothing that can be read holds nothing up. */
export function isUnready({ state, weight }: Readiness): boolean {
  return (state === 'progressing' || state === 'failed') && weight !== 'hint'
}

/** Of the built-in kinds with conditions, an autoscaler and a disruption budget have false ones while all is well. */
export function followsConventions(object: KubeObject): boolean {
  return isCustom(object) || object.kind === 'APIService'
}

/** How an object is doing: by the user's expressions, else by the conventions, or by the rule of a built-in kind. */
export function readinessOf(object: KubeObject, expressions: readonly Expression[] = []): Readiness {
  const standard = kstatusOf(object)
  if (!followsConventions(object) || object.metadata.deletionTimestamp) return standard
  if (isBehind(valueAt(object, ['status', 'observedGeneration']), object))
    return progressing(UNSEEN.reason, UNSEEN.message)
  const read = byConventions(object)
  const isOverruled = standard.state !== 'ready' && !(read && isUnready(read))
  const own = isOverruled ? standard : (read ?? unread(object))
  return byExpressions(object, expressionsFor(object, expressions), own)
}

/** Many kinds only configure something, and have no health to tell of: to exist is all they do. */
function unread(object: KubeObject): Readiness {
  return hasStateField(object)
    ? {
        state: 'unknown',
        reason: 'UnknownStatus',
        message: 'its status is in words that are not known',
        weight: 'silent',
      }
    : { ...ready('Exists', 'says nothing of its health'), weight: 'silent' }
}

/** What has to be ready before going on: its `ready-when` if it has one, and else what Helm 4 would wait for. */
export function requiredOf(object: KubeObject, expressions?: readonly Expression[]): Readiness {
  return hasReadyWhen(object, expressions) ? readinessOf(object, expressions) : kstatusOf(object)
}

/**
 * In the order of kstatus, which Helm 4 waits by: deletion, the generation, the standard conditions, the kind's own
 * rule, and the Ready condition. It is stricter than both: a running Job is not ready, and no replica may be missing.
 */
export function kstatusOf(object: KubeObject): Readiness {
  const own = byKind(object, object.kind as keyof Kinds)
  // How a Job or Pod ended stays true while it is being deleted.
  if (own && runsToCompletion(object) && (own.state === 'failed' || hasSucceeded(object))) return own
  if (object.metadata.deletionTimestamp) return progressing('Terminating')
  if (isStale(object)) return progressing(UNSEEN.reason, UNSEEN.message)
  return (
    byCondition(object, 'Reconciling', { True: progressing }) ??
    byCondition(object, 'Stalled', { True: failed }) ??
    own ??
    byCondition(object, 'Ready', { True: () => ready('Ready'), False: progressing, Unknown: progressing }) ??
    ready('Exists', 'present')
  )
}

function byKind<Kind extends keyof Kinds>(object: KubeObject, kind: Kind): Readiness | undefined {
  return Object.hasOwn(BY_KIND, kind) && isKind(object, kind) ? BY_KIND[kind]?.(object) : undefined
}

function byCondition(object: KubeObject, type: string, states: Record<string, typeof ready>): Readiness | undefined {
  const condition = conditionOf(object, type)
  if (typeof condition?.status !== 'string' || !Object.hasOwn(states, condition.status)) return undefined
  const [stated, message] = [condition.reason, condition.message].map((it) => (typeof it === 'string' ? it : ''))
  const reason = stated || (type === 'Ready' ? 'NotReady' : type)
  return states[condition.status]?.(reason, [reason, message].filter(Boolean).join(': '))
}

function counted(have: number | undefined, want: number, what = 'ready'): Readiness {
  const message = `${have ?? 0}/${want} ${what}`
  return (have ?? 0) >= want ? ready('Available', message) : progressing('LessReplicas', message)
}

/** The first count that falls short, else the first. */
function all(first: Readiness, ...rest: Readiness[]): Readiness {
  return [first, ...rest].find(({ state }) => state !== 'ready') ?? first
}

function deployment(object: Kinds['Deployment']): Readiness {
  const { spec, status } = object
  if (spec?.paused) return ready('Paused', 'paused')
  const want = spec?.replicas ?? 1
  const old = (status?.replicas ?? 0) - (status?.updatedReplicas ?? 0)
  // The old pods count as ready, and stay because the new ones are not.
  const waiting = status?.unavailableReplicas ? `${status.unavailableReplicas} not ready, ` : ''
  const readiness = all(
    counted(status?.readyReplicas, want),
    counted(status?.updatedReplicas, want, 'updated'),
    counted(status?.availableReplicas, want, 'available'),
    old > 0 ? progressing('ExtraPods', `${waiting}${old} of the old revision still there`) : ready('Available'),
  )
  const expired = conditionOf(object, 'Progressing')?.reason === 'ProgressDeadlineExceeded'
  if (!expired || readiness.state === 'ready') return readiness
  return failed('ProgressDeadlineExceeded', `${readiness.message}, ProgressDeadlineExceeded`)
}

function statefulSet({ spec, status }: Kinds['StatefulSet']): Readiness {
  const want = spec?.replicas ?? 1
  const strategy = spec?.updateStrategy
  const kept = strategy?.type === 'OnDelete' ? want : (strategy?.rollingUpdate?.partition ?? 0)
  return all(
    counted(status?.readyReplicas, want),
    counted(status?.updatedReplicas, want - kept, 'updated'),
    counted(status?.availableReplicas, spec?.minReadySeconds ? want : 0, 'available'),
  )
}

function daemonSet({ spec, status }: Kinds['DaemonSet']): Readiness {
  const want = status?.desiredNumberScheduled ?? 0
  return all(
    counted(status?.numberReady, want),
    counted(status?.updatedNumberScheduled, spec?.updateStrategy?.type === 'OnDelete' ? 0 : want, 'updated'),
    counted(status?.numberAvailable, want, 'available'),
  )
}

function job(object: Kinds['Job']): Readiness {
  const met = (type: string) => [conditionOf(object, type)].find((condition) => condition?.status === 'True')
  const failure = met('Failed') ?? met('FailureTarget')
  if (failure) return failed(failure.reason ?? 'Failed')
  if (met('Complete')) return ready('Complete')
  if (object.spec?.suspend) return ready('Suspended', 'suspended')
  const failures = object.status?.failed ? `, ${object.status.failed} failed` : ''
  return progressing('JobInProgress', `${object.status?.active ?? 0} active${failures}`)
}

function pod(object: Pod): Readiness {
  const { status } = object
  if (status?.phase === 'Succeeded') return ready('Completed')
  const trouble = statusesOf(object)
    .map(({ state }) => state?.waiting?.reason ?? (state?.terminated?.exitCode ? state.terminated.reason : undefined))
    .find((reason) => reason && reason !== 'PodInitializing')
  if (status?.phase === 'Failed') return failed(status.reason ?? trouble ?? 'Failed')
  if (conditionOf(object, 'Ready')?.status === 'True') return ready('Running')
  const scheduled = conditionOf(object, 'PodScheduled')
  if (scheduled?.status === 'False') return progressing(scheduled.reason ?? 'Unschedulable')
  if (trouble) return progressing(trouble)
  if (conditionOf(object, 'Initialized')?.status === 'False')
    return progressing('PodInitializing', 'init containers still running')
  return status?.phase === 'Running' ? progressing('ContainersNotReady', 'Running, not ready') : progressing('Pending')
}
