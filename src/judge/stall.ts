import { refOf } from '../model/kube.ts'
import type { Snapshot } from '../model/snapshot.ts'
import { isUnreadable, rootsOf } from './awaited.ts'
import { isUnreachable } from './gaps.ts'
import { testsDone } from './helm-outcomes.ts'
import { doesWork } from './hooks.ts'
import { hasTtl, kstatusOf } from './readiness.ts'
import { TIMING } from './timing.ts'

/**
 * Why Helm has not ended, although no hook runs and nothing is on its way to being ready.
 * - `hung`: it has missed the end of a hook or a wait, and will wait out its timeout. Its watch of a hook can die while
 *   ours hold, and Helm 4 neither reads a status again after one failed request nor gets over a TTL removing a hook.
 * - `deletion`: it may be waiting for a deletion that a finalizer holds up.
 * - `outage`: the deadline came, and the connection had failed before.
 * - `late`: the deadline came too soon to tell.
 */
export interface HelmStall {
  reason: 'hung' | 'deletion' | 'outage' | 'late'
  /** How long nothing of the release has changed. */
  quietMs: number
}

/** The one stall detector. The lifecycle, the verdict and the `helm-stalled` rule all read it. */
export function helmStall(snapshot: Snapshot): HelmStall | undefined {
  const { objects, rendered, helm, gaps, now, run } = snapshot
  const present = objects.filter(({ deletedAt }) => deletedAt === undefined)
  const current = objects.filter((observed) => observed.current)
  // Helm 4's watcher hangs on a Job that has gone, and does not wait for a load balancer.
  const lostJob =
    !run.helmVersion.startsWith('3.') && current.some(({ object, deletedAt }) => deletedAt && hasTtl(object))
  const isBusy =
    snapshot.hooks.some(({ phase }) => phase === 'running' || phase === 'failed') ||
    [...rootsOf(current).values()].some(({ object }) => kstatusOf(object).state === 'failed') ||
    present
      .filter(({ object }) => !(lostJob && object.kind === 'Service'))
      .some(
        ({ object, current }) =>
          current && !object.metadata.deletionTimestamp && kstatusOf(object).state === 'progressing',
      )
  if (!isAtWork(snapshot) || isUnreachable(snapshot) || isBusy) return undefined

  const restarts = helm.filter(({ superseded }) => superseded).map(({ endedAt }) => endedAt)
  const moves = [...current.map(({ changedAt, deletedAt }) => deletedAt ?? changedAt), ...restarts]
  const quietMs = now - Math.max(snapshot.readyAt ?? run.startedAt, ...moves)
  if (present.some(({ object }) => object.metadata.deletionTimestamp)) return { reason: 'deletion', quietMs }
  // Helm may be right to wait for what we cannot read, or be slow to begin.
  const hasHadTime = current.length > 0 || now >= run.deadlineAt
  const isInSight =
    hasHadTime && !rendered.some(({ object, unreadable }) => unreadable || isUnreadable(snapshot, refOf(object)))
  const limit = lastHookHasExpired(snapshot) ? TIMING.helmStallOnDeletedHook : TIMING.helmStall
  if (isInSight && quietMs >= limit) return { reason: 'hung', quietMs }
  return now < run.deadlineAt ? undefined : { reason: gaps.length > 0 ? 'outage' : 'late', quietMs }
}

/**
 * Whether the holder of the lock that Helm ran into may yet show that it is alive. It looks like one that was killed
 * until it writes its record, which it does soon after the end of whatever it waits for.
 */
export function lockMayMove({ objects, priorRecord, now }: Snapshot, refusedAt: number): boolean {
  const present = objects.filter(({ deletedAt }) => deletedAt === undefined)
  const isRecent = now - Date.parse(priorRecord?.deployedAt ?? '') < TIMING.lockLifetime
  if (!isRecent) return now < refusedAt + TIMING.lockWatch
  const isWaiting = present.some(({ object }) => object.kind !== 'Service' && kstatusOf(object).state === 'progressing')
  return isWaiting || now < Math.max(refusedAt, ...objects.map(({ changedAt }) => changedAt)) + TIMING.lockWatch
}

function isAtWork(snapshot: Snapshot): boolean {
  if (snapshot.run.watched) return false
  return snapshot.phase === 'installing' || (snapshot.readyAt !== undefined && !testsDone(snapshot))
}

function lastHookHasExpired({ run, hooks, objects, phase }: Snapshot): boolean {
  const last = hooks.findLast(
    (hook) => doesWork(hook) && hook.phase !== 'waiting' && (hook.event === 'test') === (phase === 'settling'),
  )
  const job = objects.findLast(({ object, current }) => current && object.metadata.name === last?.object.name)
  return !run.helmVersion.startsWith('3.') && job?.deletedAt !== undefined && hasTtl(job.object)
}
