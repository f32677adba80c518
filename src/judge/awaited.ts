import { isKind, keyOf, labelOf, type ObjectRef, refOf } from '../model/kube.ts'
import type { Observed, Snapshot } from '../model/snapshot.ts'
import { phaseOf } from './hooks.ts'
import { hasTtl, isWorkload, type Readiness, readinessOf, runsToCompletion } from './readiness.ts'

type Standing = Pick<Snapshot, 'run' | 'rendered' | 'objects' | 'unreadable' | 'excused' | 'events' | 'phase'>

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

export function isUnreadable(snapshot: Pick<Snapshot, 'unreadable'>, ref: ObjectRef): boolean {
  return snapshot.unreadable.some(({ kind, namespace }) => kind === ref.kind && namespace === ref.namespace)
}

/** The workloads, Jobs and Pods of the manifest that the verdict rests on, each with what was last seen of it. */
function judgedOf(snapshot: Standing) {
  const roots = rootsOf(snapshot.objects)
  return snapshot.rendered.flatMap(({ object, role }) => {
    const ref = refOf(object)
    const isLeftToUs = snapshot.run.awaitsWholeManifest && !isKind(object, 'Service')
    const counts = role === 'manifest' && (isWorkload(object) || runsToCompletion(object) || isLeftToUs)
    if (!counts || isUnreadable(snapshot, ref) || snapshot.excused?.includes(labelOf(ref))) return []
    return [{ ref, object, observed: roots.get(keyOf(ref)) }]
  })
}

/** Those that are not ready. PVCs, load balancers and custom resources are left to Helm's wait, as its majors differ. */
export function awaitedOf(snapshot: Standing): (Readiness & { ref: ObjectRef })[] {
  return judgedOf(snapshot).flatMap(({ ref, object, observed }): (Readiness & { ref: ObjectRef })[] => {
    if (!observed) {
      // A TTL removes a finished Job, perhaps before we ever looked.
      return hasTtl(object) && snapshot.phase === 'settling'
        ? []
        : [{ state: 'progressing', reason: 'NotCreated', message: 'not created', ref }]
    }
    const readiness = readinessOf(observed.object)
    if (observed.deletedAt === undefined || readiness.state === 'failed')
      return readiness.state === 'ready' ? [] : [{ ...readiness, ref }]
    if (!runsToCompletion(object)) return [{ state: 'progressing', reason: 'Deleted', message: 'deleted', ref }]
    return phaseOf(observed, snapshot) === 'failed'
      ? [{ state: 'failed', reason: 'Deleted', message: 'failed, and deleted', ref }]
      : []
  })
}

/** The Jobs of the manifest that have gone without our seeing how they ended. */
export function vanishedOf(snapshot: Standing): ObjectRef[] {
  const isLost = (observed?: Observed) => !observed || phaseOf(observed, snapshot) === 'unknown'
  return judgedOf(snapshot).flatMap(({ ref, observed }) => (ref.kind === 'Job' && isLost(observed) ? [ref] : []))
}
