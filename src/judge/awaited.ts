import { hasReadyWhen } from '../model/expression.ts'
import { isKind, keyOf, labelOf, type ObjectRef, refOf } from '../model/kube.ts'
import type { Observed, Snapshot } from '../model/snapshot.ts'
import { phaseOf } from './hooks.ts'
import { hasTtl, isWorkload, type Readiness, requiredOf, runsToCompletion } from './readiness.ts'
import { remnantsOf } from './uninstalled.ts'

/** The latest incarnation of each rendered object that has been seen, by `keyOf`. */
export function rootsOf(objects: readonly Observed[]): Map<string, Observed> {
  const roots = new Map<string, Observed>()
  for (const observed of objects) {
    const key = keyOf(observed.root)
    if (key !== keyOf(refOf(observed.object))) continue
    const rival = roots.get(key)
    if (!rival || rival.deletedAt !== undefined) roots.set(key, observed)
  }
  return roots
}

/** The Job that was made from a CronJob on request, by the CronJob's `keyOf`. No other Job of it is current. */
export function jobsOfCronJobs(objects: readonly Observed[]): Map<string, Observed> {
  const jobs = objects.filter(
    ({ object, root, current }) => current && root.kind === 'CronJob' && isKind(object, 'Job'),
  )
  return new Map(jobs.map((job) => [keyOf(job.root), job]))
}

export function isUnreadable(snapshot: Pick<Snapshot, 'unreadable'>, ref: ObjectRef): boolean {
  return snapshot.unreadable.some(({ kind, namespace }) => kind === ref.kind && namespace === ref.namespace)
}

/** The objects of the manifest that the verdict rests on, each with what was last seen of it. */
function judgedOf(snapshot: Snapshot) {
  if (snapshot.run.operation === 'uninstall') return []
  const roots = rootsOf(snapshot.objects)
  const jobs = jobsOfCronJobs(snapshot.objects)
  return snapshot.rendered.flatMap(({ object, role }) => {
    const ref = refOf(object)
    const job = jobs.get(keyOf(ref))
    if (job && !snapshot.excused?.includes(labelOf(ref))) return [{ ref, object: job.object, observed: job }]
    const { awaitsWholeManifest, judging } = snapshot.run
    const isLeftToUs = (awaitsWholeManifest && !isKind(object, 'Service')) || hasReadyWhen(object, judging.expressions)
    const counts = role === 'manifest' && (isWorkload(object) || runsToCompletion(object) || isLeftToUs)
    if (!counts || isUnreadable(snapshot, ref) || snapshot.excused?.includes(labelOf(ref))) return []
    return [{ ref, object, observed: roots.get(keyOf(ref)) }]
  })
}

/** Those that are not ready. PVCs, load balancers and custom resources with no `ready-when` are left to Helm's wait. */
export function awaitedOf(snapshot: Snapshot): (Readiness & { ref: ObjectRef })[] {
  const going = snapshot.run.operation === 'uninstall' ? remnantsOf(snapshot).filter((it) => it.state === 'going') : []
  const pending = [...(snapshot.pending ?? []), ...going.map(({ root }) => ({ ref: root, message: 'not yet gone' }))]
    .filter(({ ref }) => !snapshot.excused?.includes(labelOf(ref)))
    .map((it) => ({ ...it, state: 'progressing' as const, reason: 'Pending' }))
  const unready = unreadyOf(snapshot)
  const told = new Set(unready.map(({ ref }) => keyOf(ref)))
  return [...unready, ...pending.filter(({ ref }) => !told.has(keyOf(ref)))]
}

function unreadyOf(snapshot: Snapshot): (Readiness & { ref: ObjectRef })[] {
  return judgedOf(snapshot).flatMap(({ ref, object, observed }): (Readiness & { ref: ObjectRef })[] => {
    if (!observed) {
      // A TTL removes a finished Job, perhaps before we ever looked.
      return hasTtl(object) && snapshot.phase === 'settling'
        ? []
        : [{ state: 'progressing', reason: 'NotCreated', message: 'not created', ref }]
    }
    const readiness = requiredOf(observed.object, snapshot.run.judging.expressions)
    if (observed.deletedAt === undefined || readiness.state === 'failed')
      return readiness.state === 'ready' ? [] : [{ ...readiness, ref }]
    if (!runsToCompletion(object)) return [{ state: 'progressing', reason: 'Deleted', message: 'deleted', ref }]
    return phaseOf(observed, snapshot) === 'failed'
      ? [{ state: 'failed', reason: 'Deleted', message: 'failed, and deleted', ref }]
      : []
  })
}

/** The Jobs of the manifest that have gone without our seeing how they ended. */
export function vanishedOf(snapshot: Snapshot): ObjectRef[] {
  if (snapshot.run.operation === 'cronjobs' || snapshot.run.operation === 'restart') return []
  const isLost = (observed?: Observed) => !observed || phaseOf(observed, snapshot) === 'unknown'
  return judgedOf(snapshot).flatMap(({ ref, observed }) => (ref.kind === 'Job' && isLost(observed) ? [ref] : []))
}
