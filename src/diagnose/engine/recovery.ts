import { isUnready, isWorkload, readinessOf, runsToCompletion } from '../../judge/readiness.ts'
import { isCustom, isKind, keyOf, labelOf, type ObjectRef, refOf } from '../../model/kube.ts'
import { holdsOnToSomething } from '../../model/pod-spec.ts'
import { hasFailedPermanently, isDone } from '../facts/crashed-containers.ts'
import { customResources } from '../facts/custom-resources.ts'
import { heldUpBy } from '../facts/waits.ts'
import type { View, Workload } from '../view.ts'

/** A part of the release whose coming up may fix a fault in another. */
interface StartingDependency {
  ref: ObjectRef
  /** It does a piece of work, such as a migration, that others may need without ever naming it. */
  finite: boolean
  /** When it came up; absent while it is starting. */
  upAt?: number
  /** It is a pod that is being replaced, and is "up" once it has gone. */
  goes?: boolean
}

/** Whether Helm is about to create something that the cluster does not have yet. */
function isImminent(view: View, { hook }: Workload): boolean {
  const { phase, hooks } = view.snapshot
  if (phase !== 'installing' || hooks.some((it) => it.event.startsWith('pre-') && it.phase !== 'succeeded'))
    return false
  return hook ? hook.event.startsWith('post-') && hook.phase === 'waiting' && !view.run.judging.wait : true
}

function asDependency(view: View, workload: Workload): StartingDependency[] {
  const { ref, object, live, finite, hook, pods } = workload
  if (hook?.event === 'test' || isKind(object, 'CronJob') || hasFailedPermanently(workload)) return []
  if (!live)
    return (isWorkload(object) || runsToCompletion(object)) && isImminent(view, workload) ? [{ ref, finite }] : []
  if (finite && isDone(workload)) return [{ ref, finite, upAt: live.finishedAt ?? live.changedAt }]
  if (live.deletedAt !== undefined) return []
  const parts = isCustom(object) ? [live, ...pods] : [live]
  if (finite || parts.some((part) => isUnready(readinessOf(part.object, view.run.judging.expressions))))
    return [{ ref, finite }]
  return [{ ref, finite, upAt: Math.max(...parts.map((part) => part.readySince ?? part.changedAt)) }]
}

function readDependencies(view: View): StartingDependency[] {
  const custom = view.once(customResources).flatMap(({ ref, live, readiness, hasFailed }): StartingDependency[] => {
    if (view.workload(ref) || hasFailed) return []
    return [{ ref, finite: false, upAt: isUnready(readiness) ? undefined : (live.readySince ?? live.firstSeenAt) }]
  })
  const wasUpBefore = ({ ref, upAt }: StartingDependency) =>
    view.run.operation !== 'install' && upAt !== undefined && upAt === view.observed(ref)?.firstSeenAt
  // A pod that is deleted is replaced at once, whatever the workload's strategy says.
  const replaced = (view.run.operation === 'restart' ? view.snapshot.objects : [])
    .filter(({ object }) => isKind(object, 'Pod') && object.metadata.deletionTimestamp && holdsOnToSomething(object))
    .map(({ object, deletedAt }) => ({ ref: refOf(object), finite: true, upAt: deletedAt, goes: true }))
  return [...view.workloads.flatMap((workload) => asDependency(view, workload)), ...custom, ...replaced].filter(
    (it) => !wasUpBefore(it),
  )
}

export function startingDependencies(view: View): readonly StartingDependency[] {
  return view.once(readDependencies)
}

/** Names a dependency that is starting, and is neither among the faulty nor held up by one of them. */
export function startingDependencyBeside(view: View, faulty: readonly ObjectRef[]): string | undefined {
  const keys = new Set(faulty.map(keyOf))
  const isFree = (ref: ObjectRef) => !keys.has(keyOf(ref)) && heldUpBy(view, ref).isDisjointFrom(keys)
  const dependency = startingDependencies(view).find(({ ref, upAt }) => upAt === undefined && isFree(ref))
  return dependency && `${labelOf(dependency.ref)} is still ${dependency.goes ? 'terminating' : 'starting'}`
}
