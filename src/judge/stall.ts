import { isCustom, refOf } from '../model/kube.ts'
import type { Snapshot } from '../model/snapshot.ts'
import { awaitedOf, isUnreadable } from './awaited.ts'
import { readinessOf } from './readiness.ts'

/** Helm goes on within seconds of the end of a hook or a wait, if it sees it. */
const NOTICED_WITHIN_MS = 30_000

/** Nothing in the cluster is under way or amiss, and Helm has not ended. */
export function onlyHelmIsLate(snapshot: Snapshot): boolean {
  const live = snapshot.objects.filter(({ current, deletedAt }) => current && deletedAt === undefined)
  return (
    snapshot.phase === 'installing' &&
    snapshot.hooks.every(({ phase }) => phase !== 'running') &&
    live.every(({ object }) => readinessOf(object).state !== 'progressing')
  )
}

/**
 * Helm's watch of a hook can die while ours hold, and Helm 4 does not read a workload's status again after one failed
 * request. It then touches nothing more, and waits out its timeout.
 */
export function helmStandsStill(snapshot: Snapshot): boolean {
  const { objects, rendered, helm, now } = snapshot
  const current = objects.filter((observed) => observed.current)
  const restarts = helm.filter(({ superseded }) => superseded).map(({ endedAt }) => endedAt)
  const moves = [...current.map(({ changedAt }) => changedAt), ...restarts]
  return (
    current.length > 0 &&
    moves.every((at) => now - at >= NOTICED_WITHIN_MS) &&
    onlyHelmIsLate(snapshot) &&
    awaitedOf(snapshot).every(({ state }) => state !== 'failed') &&
    objects.every(({ object, deletedAt }) => !object.metadata.deletionTimestamp || deletedAt !== undefined) &&
    // Helm may be right to wait for what we cannot read, and Helm 4 reads more into a custom resource than we do.
    !rendered.some(({ object }) => isUnreadable(snapshot, refOf(object))) &&
    !current.some(({ object }) => isCustom(object) && object.status)
  )
}
