import { kubectlCommand } from '../../model/commands.ts'
import type { Target } from '../../model/finding.ts'
import { conditionOf, isKind, type Pod, refOf, valueAt } from '../../model/kube.ts'
import { plural } from '../../model/words.ts'
import { type Obstacle, parseSchedulerMessage, type SchedulerReason } from '../parsers/scheduler.ts'
import type { Suspicion } from '../rule.ts'
import { SCALE_UP_EVENTS } from '../vendors.ts'
import type { ObservedPod, View, Workload } from '../view.ts'
import { clip, GRACE, GRACE_ON_KIND, nameOf } from '../words.ts'
import { eligibleNodes, isSelected, namesOf, nodesOutOfService, untoleratedTaints, volumeTie } from './nodes.ts'
import { pendingPods } from './pending-pods.ts'
import { earlierPods, isBeyondRelease, mayLeave, recoveryByNodeStart, recoveryByRollout } from './self-healing.ts'

/** The pods of one workload that the scheduler found no node for, for one reason. */
export interface Unscheduled {
  workload: Workload
  /** The one that has waited longest. */
  pod: Pod
  count: number
  obstacle: Obstacle
  message: string
  reasons: SchedulerReason[]
  since: number
  evidence: string
}

/** What stopped the nodes that came nearest. The others are beside the point, as a tainted control plane is. */
function decisive(view: View, pod: Pod, reasons: readonly SchedulerReason[]): Obstacle | undefined {
  const obstacle = reasons[0]?.obstacle
  // Nodes that cannot reach its volume get further through the filters than one that can, and is full.
  const full = reasons.find((it) => ['host-port', 'pod-count', 'resources'].includes(it.obstacle))
  if (obstacle === 'volume' && full && volumeTie(view, pod) && eligibleNodes(view, pod).length > 0) return full.obstacle
  if (obstacle !== 'selector' && obstacle !== 'taint') return obstacle
  // Taints are tried first, so the nodes that the pod asks for may be among the tainted.
  const wanted = view.list('Node').filter((node) => isSelected(node, pod))
  const keys = wanted.map((node) => untoleratedTaints(node, pod).map(({ key }) => key))
  if (wanted.length === 0 || keys.some(({ length }) => length === 0)) return obstacle
  if (keys.every((it) => it.some((key) => /^node\.kubernetes\.io\/(?:not-ready|unreachable)$/.test(key))))
    return 'not-ready'
  return keys.every((it) => it.includes('node.kubernetes.io/unschedulable')) ? 'cordoned' : 'taint'
}

function unscheduledPod(view: View, workload: Workload, { object: pod, changedAt }: ObservedPod): Unscheduled[] {
  const condition = conditionOf(pod, 'PodScheduled')
  if (pod.spec?.nodeName || condition?.status === 'True' || condition?.reason === 'SchedulingGated') return []
  const refusals = view.eventsOf(pod).filter(({ reason }) => reason === 'FailedScheduling')
  // Other schedulers may set no condition. Their words are their own, however like the default one's they look.
  const message = condition?.message ?? refusals.at(-1)?.message ?? ''
  const reasons = parseSchedulerMessage(message)
  const obstacle = message && !condition?.message ? 'unknown' : decisive(view, pod, reasons)
  if (!obstacle) return []
  const alike = refusals.find((it) => parseSchedulerMessage(it.message)[0]?.obstacle === reasons[0]?.obstacle)
  const told = message.replace(/(?: no new claims to deallocate,)? preemption: .*|(?<=\.) not found$/s, '')
  const evidence = `FailedScheduling: ${clip(told, 600)}`
  return [
    { workload, pod, count: 1, obstacle, message: told, reasons, since: alike?.firstSeenAt ?? changedAt, evidence },
  ]
}

const readPods = (view: View) => pendingPods(view).flatMap(({ workload, pod }) => unscheduledPod(view, workload, pod))

/** One for each pod. */
export function unscheduledPods(view: View): readonly Unscheduled[] {
  return view.once(readPods)
}

export function unscheduledFor(view: View, ...obstacles: Obstacle[]): Unscheduled[] {
  const unscheduled = unscheduledPods(view).filter(({ obstacle }) => obstacles.includes(obstacle))
  return [...Map.groupBy(unscheduled, ({ workload }) => workload).values()].flatMap((group) =>
    group[0] ? [{ ...group[0], count: group.length }] : [],
  )
}

/** Whether any autoscaler's last word on a pod is that a node is coming; undefined when none has spoken. */
function isScalingUp(view: View, pod: Pod): boolean | undefined {
  const events = view
    .eventsOf(pod)
    .filter(({ reason }) => SCALE_UP_EVENTS.has(reason))
    .sort((a, b) => a.lastSeenAt - b.lastSeenAt)
  const lastWords = new Map(events.map(({ source, reason }) => [source, SCALE_UP_EVENTS.get(reason)]))
  return events.length > 0 ? lastWords.values().some(Boolean) : undefined
}

const isNodeComing = (view: View) => unscheduledPods(view).some(({ pod }) => isScalingUp(view, pod))

/** A preemption that is under way, or a node that is coming: one for another pod may take this one too. */
export function recoveryByNewNode(view: View, pod: Pod): string | undefined {
  if (pod.status?.nominatedNodeName) return `the scheduler is making room on node ${pod.status.nominatedNodeName}`
  return (isScalingUp(view, pod) ?? view.once(isNodeComing)) ? 'an autoscaler is adding a node' : undefined
}

type Specifics = Pick<Suspicion, 'blame' | 'fix' | 'targets'> &
  Partial<Pick<Suspicion, 'evidence' | 'edits' | 'key' | 'shared' | 'needs'>> & {
    /** Completes "… cannot be scheduled: ". */
    why: string
    /** The pods that stand in its way, so that their going would let it in. */
    blockers?: readonly Pod[]
    /** Those that stood in its way have gone, by our own reading. The pod's condition stays until the scheduler's next try. */
    hasRoom?: boolean
    /** The cluster may change by itself, as when a node is starting. */
    passing?: boolean
    /** How many more nodes would let its pods in. If as many are out of service, that is the fault. */
    lacksNodes?: number
  }

function outOfService(view: View, pod: Pod, { why, lacksNodes = Infinity }: Specifics): Partial<Specifics> {
  const nodes = nodesOutOfService(view, pod)
  const [first] = nodes
  if (!first || nodes.length < lacksNodes) return {}
  const states = new Set(nodes.map(({ spec }) => (spec?.unschedulable ? 'cordoned' : 'not ready')))
  const command = (...verb: string[]) => `\`${kubectlCommand(view.run, [...verb, first.metadata.name])}\``
  return {
    blame: 'cluster',
    passing: true,
    why: `${namesOf(nodes)} ${nodes.length === 1 ? 'is' : 'are'} ${[...states].join(' or ')}; ${why}`,
    fix: first.spec?.unschedulable
      ? `Wait for the maintenance to end, or run ${command('uncordon')}.`
      : `Find why with ${command('describe', 'node')}.`,
    targets: [],
  }
}

export function schedulingSuspicion(view: View, unscheduled: Unscheduled, given: Specifics): Suspicion {
  const { workload, pod, count, since } = unscheduled
  const {
    why,
    blockers,
    hasRoom,
    passing,
    lacksNodes: _,
    ...specifics
  } = { ...given, ...outOfService(view, pod, given) }
  const tie = volumeTie(view, pod)?.why
  const waiting = { object: pod, firstSeenAt: view.observed(refOf(pod))?.firstSeenAt ?? since }
  const [joining] = nodesOutOfService(view, pod).flatMap(
    ({ metadata, spec }) => (!spec?.unschedulable && recoveryByNodeStart(view, waiting, metadata.name)) || [],
  )
  const leaving = blockers?.find(({ metadata }) => metadata.deletionTimestamp)
  const mayEnd = blockers?.some((blocker) => mayLeave(view, blocker))
  // Node agents label nodes, lift taints and offer devices.
  const hasAgent = view.workloads.some((it) => it !== workload && isKind(it.object, 'DaemonSet'))
  const isUnread = !view.isListed('Node') || (blockers !== undefined && !view.isListed('Pod'))
  const cannotSelfHeal =
    !passing && !mayEnd && !hasAgent && !isUnread && isBeyondRelease(view, workload.ref, ['nodes', 'nodes/status'])
  const roomToCome = leaving
    ? `Pod/${leaving.metadata.name} is on its way out`
    : blockers && recoveryByRollout(view, workload)
  const isKeptOut = ['no-nodes', 'cordoned', 'not-ready', 'taint', 'selector'].includes(unscheduled.obstacle)
  const isFixed = !isUnread && (isKeptOut ? eligibleNodes(view, pod).length > 0 : hasRoom)
  const who =
    count < workload.pods.length
      ? `${count} of the ${plural(workload.pods.length, 'pod')} of ${nameOf(workload)}`
      : nameOf(workload)
  return {
    ...specifics,
    subject: workload.ref,
    certainty: { class: 'probable', since, cannotSelfHeal },
    mayRecover:
      recoveryByNewNode(view, pod) ?? joining ?? roomToCome ?? (isFixed ? 'a node seems to fit it now' : undefined),
    title: `${who} cannot be scheduled: ${why}${tie && !why.includes(tie) ? `; ${tie}` : ''}`,
    evidence: [unscheduled.evidence, ...(specifics.evidence ?? [])],
    chain: [`Pod/${pod.metadata.name}: Unschedulable`],
  }
}

export function replicasTarget({ object, ref }: Workload): Target[] {
  return Number(valueAt(object, ['spec', 'replicas'])) > 1
    ? [{ kind: 'field', object: ref, path: ['spec', 'replicas'] }]
    : []
}

/** When an upgrade's new pod waits for the place of an old one, which stays until the new one is ready. */
export function surgeFix(
  view: View,
  workload: Workload,
  blockers: readonly Pod[],
): Pick<Suspicion, 'fix' | 'targets'> | undefined {
  const earlier = new Set(earlierPods(view, workload).map(({ metadata }) => metadata.uid))
  if (!isKind(workload.object, 'Deployment') || !blockers.some(({ metadata }) => earlier.has(metadata.uid)))
    return undefined
  return {
    fix: 'The old pod holds that place until the new one is ready. Use the Recreate strategy, or set maxSurge to 0 and maxUnavailable to 1.',
    targets: [
      { kind: workload.object.spec?.strategy ? 'field' : 'missing', object: workload.ref, path: ['spec', 'strategy'] },
    ],
  }
}

export const SCHEDULING_STOPS = `After ${GRACE}, unless an autoscaler has reacted or a pod in the way is leaving. On kind after ${GRACE_ON_KIND}, if nothing installed could fix it.`
