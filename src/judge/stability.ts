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

export interface Stability extends Pick<Snapshot, 'readyAt' | 'stableAt' | 'disturbances'> {
  /** How long the window is. A restart that was forgiven lengthens it. */
  windowMs: number
  /** When the exit of each container run that has been weighed was seen. */
  weighedUntil: number
}

/** Workloads that come up within this long of each other came up together. */
const TOGETHER_MS = 1500

export function initialStability(windowMs: number): Stability {
  return { windowMs, disturbances: [], weighedUntil: 0 }
}

/** What a change to one of the release's objects disturbs, given that the release has been ready. */
export function disturbanceOf(before: KubeObject, after: Observed): Disturbance | undefined {
  const { object, root, changedAt: at } = after
  if (isKind(object, 'Pod')) {
    const wasReady = conditionOf(before, 'Ready')?.status === 'True'
    const isReady = conditionOf(object, 'Ready')?.status === 'True'
    if (!wasReady || isReady || !servesForGood(after)) return undefined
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
function servesForGood({ object, root, current, deletedAt }: Observed): boolean {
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
 * Moves the window on to the moment of `snapshot`, in which Helm has succeeded. It starts again whenever something
 * is not ready, so scaling and deleted pods delay a pass and never fail it.
 */
export function advance(state: Stability, snapshot: Snapshot, changes: readonly Disturbance[]): Stability {
  const { now } = snapshot
  const blind = isUnreachable(snapshot)
  const allReady = !blind && awaitedOf(snapshot).length === 0
  if (state.readyAt === undefined) {
    return allReady ? { ...state, readyAt: now, stableAt: now + state.windowMs, weighedUntil: now } : state
  }

  const counts = ({ root }: Pick<Observed, 'root'>) => !snapshot.excused?.includes(labelOf(root))
  const next = { ...state, weighedUntil: now, disturbances: [...state.disturbances, ...changes.filter(counts)] }
  const pods = new Map(
    snapshot.objects
      .filter(servesForGood)
      .filter(counts)
      .map((pod) => [pod.object.metadata.uid, pod]),
  )
  let reopened = changes.some(counts)
  for (const run of snapshot.containerRuns) {
    const pod = pods.get(run.pod.uid)
    if (!pod || !run.exit || run.exit.seenAt <= state.weighedUntil || (run.init && !isSidecar(pod, run))) continue
    reopened = true
    // A pod that was added later, by scaling or after a deletion, may stumble as any pod may before it is ready.
    if (!run.wasReady) continue
    if (startedTooEarly(run, pod, snapshot.objects, state.readyAt)) {
      next.windowMs = Math.max(next.windowMs, run.exit.seenAt - run.firstSeenAt + 5000)
    } else {
      next.disturbances.push({
        kind: 'restart',
        at: run.exit.seenAt,
        root: pod.root,
        pod: run.pod,
        container: run.container,
      })
    }
  }
  // A blind spell does not restart the window: the watches catch up on what they missed.
  const stableAt = reopened || state.stableAt === undefined ? now + next.windowMs : state.stableAt
  return { ...next, stableAt: allReady || (blind && state.stableAt !== undefined) ? stableAt : undefined }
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
  const { object } = pod
  const container = isKind(object, 'Pod')
    ? object.spec?.containers.find(({ name }) => name === run.container)
    : undefined
  if (container?.readinessProbe || container?.startupProbe) return false
  const operated = new Set(objects.filter((it) => isCustom(it.object)).map(({ root }) => keyOf(root)))
  return objects.some(({ object: other, root, current, deletedAt, readySince }) => {
    if (!current || deletedAt !== undefined || keyOf(root) === keyOf(pod.root)) return false
    const isLater = readySince !== undefined && readySince > run.firstSeenAt + TOGETHER_MS
    // Nobody waits for what an operator brings up, so that may come after the release was ready.
    if (operated.has(keyOf(root)))
      return isLater || (readinessOf(other).state === 'progressing' && other.kind !== 'Pod')
    return isLater && readySince <= readyAt && (isWorkload(other) || isKind(other, 'Job'))
  })
}
