import { isWorkload, readinessOf, runsToEnd } from '../judge/readiness.ts'
import { isKind, type KubeObject, keyOf, labelOf, type ObjectRef, refOf } from '../model/kube.ts'
import type { Candidate } from './candidates.ts'
import { failuresOf, hasFailedForGood, hasSucceeded } from './failures.ts'
import { configuredServices, loggedServices } from './needs.ts'
import { throughServices } from './services.ts'
import { stuckContainers } from './stuck.ts'
import type { View, Workload } from './view.ts'

/** A part of the release whose coming up may mend a fault in another. */
export interface Helper {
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
  if (!live) return (isWorkload(object) || runsToEnd(object)) && isImminent(view, workload) ? [{ ref, finite }] : []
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

/** How surely one workload waits for another: its log says so, or the chart only points it there. */
const LOGGED = 2
const CONFIGURED = 1

function waitsReader(view: View) {
  const troubled = Map.groupBy([...failuresOf(view), ...stuckContainers(view)], ({ workload }) => keyOf(workload.ref))
  const known = new Map<string, Map<string, number>>()
  return (ref: ObjectRef): Map<string, number> => {
    const cached = known.get(keyOf(ref))
    if (cached) return cached
    const waits = new Map<string, number>()
    known.set(keyOf(ref), waits)
    const workload = view.workload(ref)
    if (!workload) return waits
    const logged = (troubled.get(keyOf(ref)) ?? []).flatMap(({ log }) => loggedServices(view, workload, log))
    for (const needed of throughServices(view, configuredServices(view, workload))) waits.set(keyOf(needed), CONFIGURED)
    for (const needed of throughServices(view, logged)) waits.set(keyOf(needed), LOGGED)
    return waits
  }
}

/**
 * Whether `helper` is itself held up by `faulty`. Charts hand one ConfigMap to every part, so that each names all the
 * others: then the one with the better evidence is the one that waits.
 */
export function waitsFor(view: View, helper: ObjectRef, faulty: ObjectRef): boolean {
  const waitsOf = view.once(waitsReader)
  return (waitsOf(helper).get(keyOf(faulty)) ?? 0) > (waitsOf(faulty).get(keyOf(helper)) ?? 0)
}

/** Why a candidate may yet be mended by a helper that is starting and that `isHopeless` does not rule out. */
export function hopeFor(view: View, candidate: Candidate, isHopeless: (helper: ObjectRef) => boolean) {
  const own = new Set(candidate.subjects.map(keyOf))
  const helper = view
    .once(startingHelpers)
    .find(
      ({ ref }) =>
        !own.has(keyOf(ref)) && !isHopeless(ref) && !candidate.subjects.some((faulty) => waitsFor(view, ref, faulty)),
    )
  return helper && `${labelOf(helper.ref)} is still starting`
}

const startingHelpers = (view: View) => helpersOf(view).filter(({ upAt }) => upAt === undefined)
