import { keyOf, type ObjectRef, valueAt } from '../../../model/kube.ts'
import { containersOf, podSpecOf, type Reference, referencesOf } from '../../../model/pod-spec.ts'
import type { View, Workload } from '../../view.ts'

function readSteps(view: View): { steps: Map<string, number>; manifest: number } {
  const { hooks } = view.snapshot
  const steps = new Map<string, number>()
  for (const [step, hook] of [...hooks.entries()].reverse()) steps.set(keyOf(hook.object), step)
  return { steps, manifest: hooks.filter(({ event }) => event.startsWith('pre-')).length - 0.5 }
}

/** When in this operation Helm creates a rendered object. Undefined for a hook of other events. */
export function stepOf(view: View, ref: ObjectRef): number | undefined {
  const { steps, manifest } = view.once(readSteps)
  const role = view.rendered(ref)?.role
  if (role === 'crd') return -1
  return role === 'manifest' ? manifest : steps.get(keyOf(ref))
}

/** Whether Helm creates `needed` only once it has finished waiting for `waiter`. */
export function comesAfter(view: View, needed: ObjectRef, waiter: ObjectRef): boolean {
  const [then, first] = [stepOf(view, needed), stepOf(view, waiter)]
  return then !== undefined && first !== undefined && then > first
}

/** The references without which a pod cannot start. */
export function requirementsOf({ object }: Workload): Reference[] {
  const mounted = new Set(
    containersOf(object).flatMap(({ container }) => [container.volumeMounts].flat().map((mount) => mount?.name)),
  )
  const depth = (podSpecOf(object)?.path.length ?? 0) + 2
  return referencesOf(object).filter(({ kind, name, via, optional, path }) => {
    // Every namespace gets its `default` account, and the kubelet skips a volume that no container mounts.
    if (optional || (kind === 'ServiceAccount' && name === 'default')) return false
    const volume = valueAt(object, [...path.slice(0, depth), 'name'])
    return via !== 'volume' || kind === 'PersistentVolumeClaim' || mounted.has(String(volume))
  })
}

/** Whether a workload's command, args or env values hold a name. */
export function mentions({ object }: Workload, name: string): boolean {
  return containersOf(object).some(({ container }) =>
    JSON.stringify([container.command, container.args, [container.env].flat().map((it) => it?.value)]).includes(name),
  )
}
