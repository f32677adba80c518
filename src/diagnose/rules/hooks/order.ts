import { keyOf, type ObjectRef } from '../../../model/kube.ts'
import { containersOf } from '../../../model/pod-spec.ts'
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
  if (role === 'crd' || (role === 'manifest' && view.run.operation === 'uninstall')) return -1
  return role === 'manifest' ? manifest : steps.get(keyOf(ref))
}

/** Whether Helm creates `needed` only once it has finished waiting for `waiter`. */
export function comesAfter(view: View, needed: ObjectRef, waiter: ObjectRef): boolean {
  const [then, first] = [stepOf(view, needed), stepOf(view, waiter)]
  return then !== undefined && first !== undefined && then > first
}

/** Whether a workload's command, args or env values hold a name. */
export function mentions({ object }: Workload, name: string): boolean {
  return containersOf(object).some(({ container }) =>
    JSON.stringify([container.command, container.args, [container.env].flat().map((it) => it?.value)]).includes(name),
  )
}
