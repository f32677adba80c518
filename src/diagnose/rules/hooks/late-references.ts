import type { Field } from '../../../model/finding.ts'
import { isCustom, keyOf, type ObjectRef, valueAt } from '../../../model/kube.ts'
import { podSpecOf, type Reference, referencesOf, requirementsOf } from '../../../model/pod-spec.ts'
import { isDone } from '../../facts/crashed-containers.ts'
import { podField } from '../../facts/fields.ts'
import { pullsFailing } from '../../facts/pulls.ts'
import type { View, Workload } from '../../view.ts'
import { comesAfter, mentions, stepOf } from './order.ts'

/** An object that a hook needs too early. With `key`, the object is there, and this upgrade adds the key. */
interface LateReference {
  ref: ObjectRef
  field: Field
  key?: string
  /** What the cluster answers to such a pod. */
  reason: string
  message: string
}

function reasonFor({ kind, via }: Reference): string {
  if (via === 'pull-secret') return 'ErrImagePull'
  if (kind === 'ServiceAccount') return 'FailedCreate'
  if (kind === 'PersistentVolumeClaim') return 'FailedScheduling'
  return via === 'env' ? 'CreateContainerConfigError' : 'FailedMount'
}

const keysOf = (object: unknown) =>
  ['data', 'stringData', 'binaryData'].flatMap((field) => Object.keys(valueAt(object, [field]) ?? {}))

/** An earlier hook may make the object itself, as a script or an ExternalSecret does. */
function mayBeMadeEarlier(view: View, workload: Workload, { name }: ObjectRef): boolean {
  return view.snapshot.hooks.some(({ object: ref }) => {
    const [object, earlier] = [view.rendered(ref)?.object, view.workload(ref)]
    if (!object || !comesAfter(view, workload.ref, ref)) return false
    if (isCustom(object)) return JSON.stringify(object).includes(name)
    return earlier !== undefined && !isDone(earlier) && mentions(earlier, name)
  })
}

export function lateReferences(view: View, workload: Workload): LateReference[] {
  const { ref: hook } = workload
  const isLate = (ref: ObjectRef) =>
    (comesAfter(view, ref, hook) ||
      (workload.live && view.rendered(ref)?.role === 'hook' && stepOf(view, ref) === undefined)) &&
    !mayBeMadeEarlier(view, workload, ref)
  const isRefusedPull = pullsFailing(view, 'auth', 'hidden').some((pull) => pull.workload === workload)
  const pullSecrets = isRefusedPull ? referencesOf(workload.object).filter(({ via }) => via === 'pull-secret') : []
  const lacks = [...requirementsOf(workload.object), ...pullSecrets].flatMap((reference): LateReference[] => {
    const ref = { kind: reference.kind, name: reference.name, namespace: hook.namespace }
    if (!isLate(ref)) return []
    const { state, object } = view.lookup(ref)
    const [reason, message] = [reasonFor(reference), `${ref.kind.toLowerCase()} "${ref.name}" not found`]
    if (state === 'absent') return [{ ref, field: { object: hook, path: reference.path }, reason, message }]
    const [has, gets] = [keysOf(object), keysOf(view.rendered(ref)?.object)]
    return reference.keys
      .filter(({ key }) => has.length > 0 && !has.includes(key) && gets.includes(key))
      .map(({ key, path }) => ({
        ref,
        key,
        field: { object: hook, path },
        reason,
        message: `key ${key} not found`,
      }))
  })
  const priority = { kind: 'PriorityClass', name: podSpecOf(workload.object)?.spec.priorityClassName ?? '' }
  if (isLate(priority) && view.lookup(priority).state === 'absent') {
    lacks.push({
      ref: priority,
      field: podField(workload, 'priorityClassName'),
      reason: 'FailedCreate',
      message: 'no PriorityClass with that name',
    })
  }
  return [...new Map(lacks.toReversed().map((lack) => [keyOf(lack.ref), lack])).values()].reverse()
}
