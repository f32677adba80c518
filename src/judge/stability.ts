import {
  conditionOf,
  type FieldPath,
  isCustom,
  isKind,
  type KubeObject,
  keyOf,
  labelOf,
  refOf,
  valueAt,
} from '../model/kube.ts'
import type { ContainerRun, Disturbance, Observed, Snapshot } from '../model/snapshot.ts'
import { awaitedOf } from './awaited.ts'
import { isUnreachable } from './gaps.ts'
import { isWorkload, readinessOf } from './readiness.ts'
import { TIMING } from './timing.ts'

export interface Stability extends Pick<Snapshot, 'readyAt' | 'stableAt' | 'disturbances'> {
  /** When the exit of each container run that has been weighed was seen. */
  weighedUntil: number
}

export const NOT_YET_READY: Stability = { disturbances: [], weighedUntil: 0 }

/** What a change to one of the release's objects disturbs, given that the release has been ready. */
export function disturbanceOf(before: KubeObject, after: Observed): Disturbance | undefined {
  const { object, root, changedAt: at } = after
  if (isKind(object, 'Pod')) {
    const wasReady = conditionOf(before, 'Ready')?.status === 'True'
    const isReady = conditionOf(object, 'Ready')?.status === 'True'
    if (!wasReady || isReady || !isServing(after)) return undefined
    // When a container has ended, the restart is the better account.
    const statuses = object.status?.containerStatuses ?? []
    const was = isKind(before, 'Pod') ? (before.status?.containerStatuses ?? []) : []
    const ended = statuses.some(
      ({ state, restartCount }, i) => !state?.running || restartCount !== was[i]?.restartCount,
    )
    if (ended) return undefined
    const pod = { ...refOf(object), uid: object.metadata.uid ?? '' }
    return { kind: 'unready', at, root, pod, container: statuses.find(({ ready }) => !ready)?.name }
  }
  if (!isWorkload(object) || keyOf(root) !== keyOf(refOf(object))) return undefined
  const changes = differences(before, object, ['spec', 'template']).slice(0, 10)
  return changes.length > 0 ? { kind: 'rollout', at, root, manager: after.lastWriter, changes } : undefined
}

/** A pod that is meant to stay up, and that nobody has told to go. */
function isServing({ object, root, current, deletedAt }: Observed): boolean {
  if (!current || deletedAt !== undefined || object.metadata.deletionTimestamp) return false
  if (conditionOf(object, 'DisruptionTarget')?.status === 'True') return false
  const managed = /^(?:Deployment|StatefulSet|DaemonSet|ReplicaSet|ReplicationController|Pod)$/.test(root.kind)
  return managed && isKind(object, 'Pod') && object.spec?.restartPolicy === 'Always'
}

function differences(before: unknown, after: unknown, path: FieldPath): NonNullable<Disturbance['changes']> {
  const [from, to] = [valueAt(before, path), valueAt(after, path)]
  if (!(from && to && typeof from === 'object' && typeof to === 'object')) {
    return from === to ? [] : [{ path: [...path], from, to }]
  }
  const keys = [...new Set([...Object.keys(from), ...Object.keys(to)])]
  return keys.flatMap((key) => differences(before, after, [...path, Array.isArray(to) ? Number(key) : key]))
}

/**
 * Moves the window on to the time of `snapshot`, in which Helm has succeeded. It starts again whenever something
 * is not ready, so scaling and deleted pods delay a pass and never fail it.
 */
export function advance(state: Stability, snapshot: Snapshot, changes: readonly Disturbance[]): Stability {
  const { now } = snapshot
  const blind = isUnreachable(snapshot)
  const allReady = !blind && awaitedOf(snapshot).length === 0
  const counts = ({ root }: Pick<Observed, 'root'>) => !snapshot.excused?.includes(labelOf(root))
  const pods = new Map(
    snapshot.objects
      .filter(isServing)
      .filter(counts)
      .map((pod) => [pod.object.metadata.uid, pod]),
  )
  const provedAt = () => Math.max(crashesOutlivedAt(snapshot, pods), unprobedProvedAt(snapshot, pods))
  const windowEnd = (from = now) => Math.max(from + snapshot.run.judging.stabilityMs, provedAt())
  if (state.readyAt === undefined) {
    return allReady ? { ...state, readyAt: now, stableAt: windowEnd(steadySince(snapshot)), weighedUntil: now } : state
  }

  const next = { ...state, weighedUntil: now, disturbances: [...state.disturbances, ...changes.filter(counts)] }
  let reopened = changes.some(counts)
  for (const run of snapshot.containerRuns) {
    const pod = pods.get(run.pod.uid)
    if (!pod || !run.exit || run.exit.seenAt <= state.weighedUntil || (run.init && !isSidecar(pod, run))) continue
    reopened = true
    // A pod that was added later, by scaling or after a deletion, may stumble as any pod may before it is ready.
    if (!run.wasReady || startedTooEarly(run, pod, snapshot.objects, state.readyAt)) continue
    const { pod: ref, container, exit } = run
    next.disturbances.push({ kind: 'restart', at: exit.seenAt, root: pod.root, pod: ref, container })
  }
  // An outage does not restart the window: the watches catch up on what they missed.
  const stableAt = reopened || state.stableAt === undefined ? windowEnd() : Math.max(state.stableAt, provedAt())
  return { ...next, stableAt: allReady || (blind && state.stableAt !== undefined) ? stableAt : undefined }
}

/**
 * What Helm takes to notice that an install is ready counts towards the window, as far as nothing changed in it. An
 * upgrade or a later hook may have written what no watch shows. A short window keeps its time for the checks.
 */
function steadySince({ now, run, objects, hooks, gaps }: Snapshot): number {
  if (run.operation !== 'install' || run.watched || gaps.length > 0) return now
  if (hooks.some(({ event }) => event === 'post-install')) return now
  const earliest = now - Math.min(TIMING.helmPoll, run.judging.stabilityMs / 5)
  return objects.reduce((latest, it) => Math.max(latest, it.deletedAt ?? it.changedAt), earliest)
}

/**
 * When every container will be older than it ever was when it crashed. Until then it may be one that crashes at that
 * age after every start. A lifetime longer than the timeout is of a crash that this run could not wait for.
 */
function crashesOutlivedAt(snapshot: Snapshot, pods: ReadonlyMap<string | undefined, Observed>): number {
  const containerOf = ({ pod, container }: ContainerRun) => `${pod.uid}/${container}`
  const running = new Map(snapshot.containerRuns.filter(({ exit }) => !exit).map((run) => [containerOf(run), run]))
  return snapshot.containerRuns.reduce((latest, run) => {
    const pod = pods.get(run.pod.uid)
    if (!pod || !run.exit || (run.init && !isSidecar(pod, run))) return latest
    const lifetime = run.exit.ranMs ?? run.exit.seenAt - run.firstSeenAt
    if (lifetime > snapshot.run.judging.timeoutMs) return latest
    const seenAt = running.get(containerOf(run))?.firstSeenAt ?? snapshot.now
    // Only for a start from before we looked is the cluster's clock better than ours.
    const startedAt = Math.min(seenAt, (seenAt === run.firstSeenAt && runningSince(pod, run)) || seenAt)
    return Math.max(latest, startedAt + lifetime + TIMING.outliveCrash)
  }, 0)
}

/** When each container whose readiness says nothing will have lived for `unprobedLifeMs`. */
function unprobedProvedAt({ run, containerRuns }: Snapshot, pods: ReadonlyMap<string | undefined, Observed>): number {
  const { unprobedLifeMs } = run.judging
  if (!unprobedLifeMs) return 0
  return containerRuns.reduce((latest, it) => {
    const pod = pods.get(it.pod.uid)
    return !pod || it.exit || isProbed(pod, it) ? latest : Math.max(latest, it.firstSeenAt + unprobedLifeMs)
  }, 0)
}

function isProbed({ object }: Observed, run: ContainerRun): boolean {
  const { containers = [], initContainers = [] } = (isKind(object, 'Pod') && object.spec) || {}
  const container = [...containers, ...initContainers].find(({ name }) => name === run.container)
  return Boolean(container?.readinessProbe || container?.startupProbe)
}

function runningSince({ object }: Observed, { container }: ContainerRun): number {
  const { containerStatuses = [], initContainerStatuses = [] } = (isKind(object, 'Pod') && object.status) || {}
  const status = [...containerStatuses, ...initContainerStatuses].find(({ name }) => name === container)
  return Date.parse(status?.state?.running?.startedAt ?? '')
}

function isSidecar({ object }: Observed, run: ContainerRun): boolean {
  const containers = isKind(object, 'Pod') ? object.spec?.initContainers : []
  return containers?.find(({ name }) => name === run.container)?.restartPolicy === 'Always'
}

/**
 * A container with no probe counts as ready at once, so one that began before the rest of the release was up can
 * still die of that. Its next start is the fair trial.
 */
function startedTooEarly(run: ContainerRun, pod: Observed, objects: Observed[], readyAt: number): boolean {
  if (isProbed(pod, run)) return false
  const operated = new Set(objects.filter((it) => isCustom(it.object)).map(({ root }) => keyOf(root)))
  return objects.some(({ object: other, root, current, deletedAt, readySince }) => {
    if (!current || deletedAt !== undefined || keyOf(root) === keyOf(pod.root)) return false
    const isLater = readySince !== undefined && readySince > run.firstSeenAt + TIMING.startedTogether
    // Nobody waits for what an operator brings up, so that may come after the release was ready.
    if (operated.has(keyOf(root)))
      return isLater || (readinessOf(other).state === 'progressing' && other.kind !== 'Pod')
    return isLater && readySince <= readyAt && (isWorkload(other) || isKind(other, 'Job'))
  })
}
