import type { Edit, Target } from '../../../model/finding.ts'
import { labelOf, type ObjectRef, valueAt } from '../../../model/kube.ts'
import { listOf } from '../../../model/words.ts'
import type { Suspicion } from '../../rule.ts'
import type { View, Workload } from '../../view.ts'

export const HOOK = ['metadata', 'annotations', 'helm.sh/hook']
const WEIGHT = ['metadata', 'annotations', 'helm.sh/hook-weight']

export function whyLate(view: View, { hook }: Workload, ref: ObjectRef): string {
  const other = view.rendered(ref)?.hook
  if (!other)
    return `${labelOf(ref)} is an ordinary resource of this chart, and Helm applies those only after the ${hook?.event} hooks.`
  if (!other.events.includes(hook?.event ?? ''))
    return `${labelOf(ref)} is a hook for ${listOf(other.events)}, not for ${hook?.event}.`
  return `${labelOf(ref)} has weight ${other.weight} and this hook ${hook?.weight}: Helm goes by weight, then by name, and waits for each hook.`
}

/** Makes the objects hooks that run before this one. */
export function moveEarlier(
  view: View,
  workload: Workload,
  refs: ObjectRef[],
): Pick<Suspicion, 'fix' | 'edits' | 'targets'> {
  const weight = String((workload.hook?.weight ?? 0) - 1)
  const own = view.rendered(workload.ref)?.hook?.events ?? []
  const edits = refs.flatMap((object): Edit[] => {
    const rendered = view.rendered(object)
    const events = [...new Set([...(rendered?.hook?.events ?? []), ...own])].join(',')
    return Object.entries({ [events]: HOOK, [weight]: WEIGHT }).flatMap(([value, path]): Edit[] => {
      const from = valueAt(rendered?.object, path)
      if (from === undefined) return [{ kind: 'add', object, path, value }]
      const isFine =
        path === WEIGHT ? Number(from) <= Number(weight) : own.every((event) => rendered?.hook?.events.includes(event))
      return isFine ? [] : [{ kind: 'replace', object, path, from: String(from), to: value }]
    })
  })
  const templates = listOf([...new Set(refs.map((ref) => view.rendered(ref)?.template.replace(/^[^/]+\//, '') ?? ''))])
  const isOrdinary = refs.some((ref) => view.rendered(ref)?.role === 'manifest')
  const caveat = isOrdinary
    ? ' Helm does not uninstall hooks; to avoid that, give the hook a copy of its own, or run it post-install.'
    : ''
  // Helm deletes a hook before it makes it again, and an upgrade deletes what has left the manifest.
  const hasPvc = refs.some(({ kind }) => kind === 'PersistentVolumeClaim')
  const isSafe = !hasPvc && !(isOrdinary && view.run.operation === 'upgrade')
  return {
    fix: hasPvc
      ? `Run the hook after the chart's resources (post-install,pre-upgrade), or give it a volume of its own. A PVC that is made a hook is deleted, with its data, each time that hook runs.`
      : `Make ${listOf(refs.map(labelOf))} (${templates}) a ${workload.hook?.event} hook with a weight below ${workload.hook?.weight}.${caveat}`,
    edits: isSafe ? edits : [],
    targets: refs.map(
      (object): Target => ({ kind: 'field', object, path: view.rendered(object)?.hook ? HOOK : ['metadata', 'name'] }),
    ),
  }
}
