// What is left of a release once `helm uninstall` has run.
import { isKind, keyOf, refOf } from '../model/kube.ts'
import { isKeptByHelm } from '../model/ownership.ts'
import { referencesOf } from '../model/pod-spec.ts'
import type { Observed, Rendered, Snapshot } from '../model/snapshot.ts'
import { TIMING } from './timing.ts'

export interface Remnant extends Observed {
  rendered: Rendered
  /**
   * `going`: it is being deleted, or soon will be. `in-use`: a PVC that cannot go while the pod of the hook `usedBy`
   * is there. `left`: nothing is deleting it. `kept`: the same, as the chart or Kubernetes means it to be.
   */
  state: 'going' | 'in-use' | 'left' | 'kept'
  usedBy?: Rendered
}

/** Pods and ReplicaSets without a finalizer are not among them: nothing can keep those from going with their owner. */
export function remnantsOf(snapshot: Pick<Snapshot, 'rendered' | 'objects' | 'helm' | 'now'>): Remnant[] {
  const exit = snapshot.helm.findLast(({ command, code }) => command === 'install' && code === 0)
  if (!exit) return []
  const byKey = new Map(snapshot.rendered.map((item) => [keyOf(refOf(item.object)), item]))
  const present = snapshot.objects.filter(({ deletedAt }) => deletedAt === undefined)
  const mayLag = snapshot.now - exit.endedAt < TIMING.deletionSeen
  const own = new Set(snapshot.objects.map(({ object }) => object.metadata.uid))
  const staying = new Set(
    present.flatMap(({ object, root }) =>
      keyOf(root) === keyOf(refOf(object)) && !object.metadata.deletionTimestamp ? keyOf(root) : [],
    ),
  )
  const hookUsing = new Map(
    present.flatMap(({ object, root }) => {
      const hook = isKind(object, 'Pod') && staying.has(keyOf(root)) && byKey.get(keyOf(root))
      const claims = referencesOf(object).filter(({ kind }) => kind === 'PersistentVolumeClaim')
      const { namespace } = object.metadata
      return hook && hook.role === 'hook' ? claims.map((claim) => [keyOf({ ...claim, namespace }), hook] as const) : []
    }),
  )

  return present.flatMap((observed): Remnant[] => {
    const { object, root } = observed
    const { deletionTimestamp, finalizers = [], ownerReferences = [] } = object.metadata
    const rendered = byKey.get(keyOf(root))
    if (!rendered) return []
    const as = (state: Remnant['state'], usedBy?: Rendered) => [{ ...observed, rendered, state, usedBy }]
    if (deletionTimestamp) {
      const usedBy = hookUsing.get(keyOf(refOf(object)))
      return finalizers.length > 0 ? as(usedBy ? 'in-use' : 'going', usedBy) : []
    }
    if (keyOf(root) === keyOf(refOf(object))) {
      if (rendered.role === 'crd' || isKeptByHelm(rendered.object) || isKeptByHelm(object)) return as('kept')
      const { events, deletePolicies } = rendered.hook ?? {}
      const isTidied = events?.some((event) => event.endsWith('-delete')) && deletePolicies?.includes('hook-succeeded')
      return as((rendered.role === 'manifest' || isTidied) && mayLag ? 'going' : 'left')
    }
    // The PVCs of a StatefulSet have no owner, unless they are to go with it.
    if (ownerReferences.length === 0) return as('kept')
    const isOrphan = !staying.has(keyOf(root)) && ownerReferences.every(({ uid }) => own.has(uid))
    return isOrphan && finalizers.length > 0 ? as('going') : []
  })
}
