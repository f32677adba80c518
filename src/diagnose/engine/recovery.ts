import { isWorkload, readinessOf, runsToCompletion } from '../../judge/readiness.ts'
import { isKind, type KubeObject, keyOf, labelOf, type ObjectRef, refOf } from '../../model/kube.ts'
import { hasFailedForGood, hasSucceeded } from '../facts/crashed-containers.ts'
import { heldUpBy } from '../facts/waits.ts'
import type { View, Workload } from '../view.ts'

/** A part of the release whose coming up may fix a fault in another. */
interface Helper {
  ref: ObjectRef
  /** It does a piece of work, such as a migration, that others may need without ever naming it. */
  finite: boolean
  /** When it came up; absent while it is starting. */
  upAt?: number
}

export function isCustom(object: KubeObject): boolean {
  return /\./.test(object.apiVersion.split('/')[0] ?? '') && !/\.k8s\.io\//.test(object.apiVersion)
}

/** Whether Helm is about to create something that the cluster does not have yet. */
function isImminent(view: View, { hook }: Workload): boolean {
  const { phase, hooks } = view.snapshot
  if (phase !== 'installing' || hooks.some((it) => it.event.startsWith('pre-') && it.phase !== 'succeeded'))
    return false
  return hook ? hook.event.startsWith('post-') && hook.phase === 'waiting' && !view.run.judging.wait : true
}

function helperOf(view: View, workload: Workload): Helper[] {
  const { ref, object, live, finite, hook, pods } = workload
  if (hook?.event === 'test' || isKind(object, 'CronJob') || hasFailedForGood(workload)) return []
  if (!live)
    return (isWorkload(object) || runsToCompletion(object)) && isImminent(view, workload) ? [{ ref, finite }] : []
  if (finite && hasSucceeded(workload)) return [{ ref, finite, upAt: live.finishedAt ?? live.changedAt }]
  if (live.deletedAt !== undefined) return []
  const parts = isCustom(object) ? [live, ...pods] : [live]
  if (finite || parts.some((part) => readinessOf(part.object).state !== 'ready')) return [{ ref, finite }]
  return [{ ref, finite, upAt: Math.max(...parts.map((part) => part.readySince ?? part.changedAt)) }]
}

function readHelpers(view: View): Helper[] {
  const custom = view.snapshot.rendered.flatMap(({ object }): Helper[] => {
    const ref = refOf(object)
    const live = view.observed(ref)
    if (!isCustom(object) || view.workload(ref) || !live || live.deletedAt !== undefined) return []
    const isUp = readinessOf(live.object).state === 'ready'
    return [{ ref, finite: false, upAt: isUp ? (live.readySince ?? live.firstSeenAt) : undefined }]
  })
  const wasUpBefore = ({ ref, upAt }: Helper) =>
    view.run.operation !== 'install' && upAt !== undefined && upAt === view.observed(ref)?.firstSeenAt
  return [...view.workloads.flatMap((workload) => helperOf(view, workload)), ...custom].filter((it) => !wasUpBefore(it))
}

export function helpersOf(view: View): readonly Helper[] {
  return view.once(readHelpers)
}

/** Names a helper that is starting, and is neither among the faulty nor held up by one of them. */
export function hopeBeside(view: View, faulty: readonly ObjectRef[]): string | undefined {
  const keys = new Set(faulty.map(keyOf))
  const isFree = (ref: ObjectRef) => !keys.has(keyOf(ref)) && heldUpBy(view, ref).isDisjointFrom(keys)
  const helper = helpersOf(view).find(({ ref, upAt }) => upAt === undefined && isFree(ref))
  return helper && `${labelOf(helper.ref)} is still starting`
}
