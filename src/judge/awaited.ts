import { isKind, keyOf, labelOf, type ObjectRef, refOf } from '../model/kube.ts'
import type { Observed, Snapshot } from '../model/snapshot.ts'
import { isWorkload, type Readiness, readinessOf, runsToEnd } from './readiness.ts'

type Standing = Pick<Snapshot, 'run' | 'rendered' | 'objects' | 'unreadable' | 'excused'>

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

/**
 * The workloads, Jobs and Pods of the manifest that are not ready. Claims, load balancers and custom resources are
 * left to Helm, whose majors differ on them.
 */
export function awaitedOf(snapshot: Standing): (Readiness & { ref: ObjectRef })[] {
  const roots = rootsOf(snapshot.objects)
  return snapshot.rendered.flatMap(({ object, role }) => {
    const ref = refOf(object)
    if (role !== 'manifest' || !(isWorkload(object) || runsToEnd(object))) return []
    if (isUnreadable(snapshot, ref) || snapshot.excused?.includes(labelOf(ref))) return []
    const observed = roots.get(keyOf(ref))
    const readiness = observed ? readinessOf(observed.object) : undefined
    if (readiness?.state === 'failed') return [{ ...readiness, ref }]
    if (observed && observed.deletedAt === undefined)
      return readiness?.state === 'progressing' ? [{ ...readiness, ref }] : []
    // A TTL removes a finished Job, perhaps before we ever looked.
    const expired = isKind(object, 'Job') && object.spec?.ttlSecondsAfterFinished !== undefined
    if (runsToEnd(object) && (observed || (expired && snapshot.run.operation === 'diagnose'))) return []
    return [{ state: 'progressing' as const, message: observed ? 'deleted' : 'not created', ref }]
  })
}
