import { conditionOf, isKind, type Kinds, type KubeObject, type Pod, valueAt } from '../model/kube.ts'

export interface Readiness {
  state: 'ready' | 'progressing' | 'failed'
  message: string
}

const ready = (message: string): Readiness => ({ state: 'ready', message })
const progressing = (message: string): Readiness => ({ state: 'progressing', message })
const failed = (message: string): Readiness => ({ state: 'failed', message })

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
  const observed = valueAt(object, ['status', 'observedGeneration'])
  return (typeof observed === 'number' ? observed : 0) < (object.metadata.generation ?? 0)
}

/** Stricter than Helm and kstatus: a running Job is not ready, and no replica may be missing. */
export function readinessOf(object: KubeObject): Readiness {
  if (isWorkload(object) && isStale(object)) return progressing('not yet seen by its controller')
  if (isKind(object, 'Deployment')) return deployment(object)
  if (isKind(object, 'StatefulSet')) return statefulSet(object)
  if (isKind(object, 'DaemonSet')) return daemonSet(object)
  if (isKind(object, 'ReplicaSet') || isKind(object, 'ReplicationController')) {
    return counted(object.status?.readyReplicas, object.spec?.replicas ?? 1)
  }
  if (isKind(object, 'Job')) return job(object)
  if (isKind(object, 'Pod')) return pod(object)
  if (isKind(object, 'PersistentVolumeClaim')) {
    const phase = object.status?.phase ?? 'Pending'
    return phase === 'Bound' ? ready(phase) : progressing(phase)
  }
  if (isKind(object, 'Service') && object.spec?.type === 'LoadBalancer') {
    const addressed = object.status?.loadBalancer?.ingress?.length || object.spec.externalIPs?.length
    return addressed ? ready('has an address') : progressing('no load balancer address')
  }
  if (isKind(object, 'CustomResourceDefinition') && object.status) {
    return conditionOf(object, 'Established')?.status === 'True' ? ready('Established') : progressing('not established')
  }
  const condition = conditionOf(object, 'Ready')
  if (!condition) return ready('present')
  if (condition.status === 'True') return ready('Ready')
  return progressing([condition.reason ?? 'not ready', condition.message].filter(Boolean).join(': '))
}

function counted(have: number | undefined, want: number, what = 'ready'): Readiness {
  return ((have ?? 0) >= want ? ready : progressing)(`${have ?? 0}/${want} ${what}`)
}

/** The first count that falls short, else the first. */
function all(first: Readiness, ...rest: Readiness[]): Readiness {
  return [first, ...rest].find(({ state }) => state !== 'ready') ?? first
}

function deployment(object: Kinds['Deployment']): Readiness {
  const { spec, status } = object
  if (spec?.paused) return ready('paused')
  const want = spec?.replicas ?? 1
  const old = (status?.replicas ?? 0) - (status?.updatedReplicas ?? 0)
  const readiness = all(
    counted(status?.readyReplicas, want),
    counted(status?.updatedReplicas, want, 'updated'),
    counted(status?.availableReplicas, want, 'available'),
    old > 0 ? progressing(`${old} of the old revision still there`) : ready(''),
  )
  const expired = conditionOf(object, 'Progressing')?.reason === 'ProgressDeadlineExceeded'
  return expired && readiness.state !== 'ready' ? failed(`${readiness.message}, ProgressDeadlineExceeded`) : readiness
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
  if (object.spec?.suspend) return ready('suspended')
  const failures = object.status?.failed ? `, ${object.status.failed} failed` : ''
  return progressing(`${object.status?.active ?? 0} active${failures}`)
}

function pod(object: Pod): Readiness {
  const { status } = object
  if (status?.phase === 'Succeeded') return ready('Completed')
  const containers = [...(status?.initContainerStatuses ?? []), ...(status?.containerStatuses ?? [])]
  const trouble = containers
    .map(({ state }) => state?.waiting?.reason ?? (state?.terminated?.exitCode ? state.terminated.reason : undefined))
    .find((reason) => reason && reason !== 'PodInitializing')
  if (status?.phase === 'Failed') return failed(status.reason ?? trouble ?? 'Failed')
  if (conditionOf(object, 'Ready')?.status === 'True') return ready('Running')
  const scheduled = conditionOf(object, 'PodScheduled')
  if (scheduled?.status === 'False') return progressing(scheduled.reason ?? 'Unschedulable')
  if (trouble) return progressing(trouble)
  if (conditionOf(object, 'Initialized')?.status === 'False') return progressing('init containers still running')
  return progressing(status?.phase === 'Running' ? 'Running, not ready' : 'Pending')
}
