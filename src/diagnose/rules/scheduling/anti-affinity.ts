import type { Pod } from '../../../model/kube.ts'
import { listOf, plural } from '../../../model/words.ts'
import { podField, targetOf } from '../../facts/fields.ts'
import {
  eligibleNodes,
  isSelected,
  matchesSelector,
  type Node,
  namesOf,
  nodesOutOfService,
  podsOn,
  REQUIRED,
  untoleratedTaints,
  volumeTie,
} from '../../facts/nodes.ts'
import { podLabelsOf } from '../../facts/services.ts'
import {
  replicasTarget,
  SCHEDULING_STOPS,
  schedulingSuspicion,
  surgeFix,
  type Unscheduled,
  unscheduledFor,
} from '../../facts/unscheduled-pods.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'

const repelled = (pod: Pod) => pod.spec?.affinity?.podAntiAffinity?.[REQUIRED] ?? []

function moreNodes(view: View, pod: Pod): string {
  if (volumeTie(view, pod)) return 'give each pod a volume of its own, or one that every node can reach'
  return view.onKind ? 'add workers in `kind-config`' : 'add nodes'
}

function repulsion(view: View, unscheduled: Unscheduled): Suspicion {
  const { workload, pod, count } = unscheduled
  const nodes = eligibleNodes(view, pod)
  const neighbours = nodes.flatMap((node) => podsOn(view, node))
  const repels = (one: Pod, other: Pod) =>
    repelled(one).some(({ labelSelector, namespaces, namespaceSelector }) => {
      const isInScope = namespaceSelector || (namespaces ?? [one.metadata.namespace]).includes(other.metadata.namespace)
      return isInScope && matchesSelector(labelSelector, other.metadata.labels)
    })
  const terms = repelled(pod)
  // The rules of a pod that is not the release's are not known, so any may be the one.
  const known = neighbours.filter((other) => repels(pod, other) || repels(other, pod))
  const blockers = known.length > 0 ? known : neighbours
  const key = terms[0]?.topologyKey ?? 'kubernetes.io/hostname'
  const domain = key === 'kubernetes.io/hostname' ? 'node' : key.split('/').at(-1)
  const placeOf = ({ metadata }: Node) => metadata.labels?.[key]
  const places = new Set(nodes.map(placeOf)).size
  const taken = new Set(nodes.filter((node) => podsOn(view, node).some((it) => known.includes(it))).map(placeOf))
  const isOwn = workload.pods.length > 1 && repels(pod, pod)
  const rule = targetOf(workload, podField(workload, 'affinity', 'podAntiAffinity', REQUIRED))
  const names =
    listOf(
      known.map(({ metadata }) => `Pod/${metadata.name}`),
      3,
    ) || 'other pods'
  return schedulingSuspicion(view, unscheduled, {
    blame: 'values',
    blockers,
    hasRoom: terms.length > 0 && taken.size < places,
    lacksNodes: isOwn && domain === 'node' ? count : undefined,
    why: isOwn
      ? `required pod anti-affinity gives each a ${domain} of its own${places > 0 ? `, and the cluster has ${plural(places, domain ?? 'node')} for them` : ''}`
      : `required pod anti-affinity keeps it off every ${domain}, away from ${names}`,
    ...(surgeFix(view, workload, known) ?? {
      fix: `Make the rule preferredDuringSchedulingIgnoredDuringExecution${isOwn ? `, run ${places > 0 ? `at most ${plural(places, 'replica')}` : 'fewer replicas'}` : ''}, or ${moreNodes(view, pod)}.`,
      targets: isOwn ? [...replicasTarget(workload), rule] : [rule],
    }),
  })
}

function attraction(view: View, unscheduled: Unscheduled): Suspicion {
  const { workload, pod } = unscheduled
  const terms = pod.spec?.affinity?.podAffinity?.[REQUIRED] ?? []
  const partners = view.workloads.filter(
    (it) => it !== workload && terms.some(({ labelSelector }) => matchesSelector(labelSelector, podLabelsOf(it))),
  )
  const labels = terms.flatMap(({ labelSelector }) => [
    ...Object.entries(labelSelector?.matchLabels ?? {}).map((pair) => pair.join('=')),
    ...(labelSelector?.matchExpressions ?? []).map(({ key, operator, values = [] }) =>
      `${key} ${operator} ${values.join('|')}`.trim(),
    ),
  ])
  return schedulingSuspicion(view, unscheduled, {
    blame: 'values',
    passing: true,
    needs: partners.map(({ ref }) => ref),
    why: `required pod affinity puts it beside a pod with ${listOf(labels)}, and no node that it could use has one`,
    fix: 'Correct the label selector, install that pod first, or make the rule preferredDuringSchedulingIgnoredDuringExecution.',
    targets: [targetOf(workload, podField(workload, 'affinity', 'podAffinity', REQUIRED))],
  })
}

function spread(view: View, unscheduled: Unscheduled): Suspicion {
  const { workload, pod, reasons } = unscheduled
  const nodes = view.list('Node')
  const strict = [...(pod.spec?.topologySpreadConstraints ?? []).entries()].filter(
    ([, it]) => it.whenUnsatisfiable === 'DoNotSchedule',
  )
  const isUnlabelled = reasons.some(({ text }) => text.includes('missing required label'))
  const [index = 0, constraint] =
    strict.find(([, it]) => nodes.every(({ metadata }) => !metadata.labels?.[it.topologyKey])) ?? strict[0] ?? []
  const key = constraint?.topologyKey ?? 'a label'
  const { maxSkew, minDomains = 0, nodeTaintsPolicy } = constraint ?? {}
  const domainOf = ({ metadata }: Node) => metadata.labels?.[key]
  const counted = nodes.filter((node) => isSelected(node, pod) && domainOf(node) !== undefined)
  const domains = new Set(counted.map(domainOf)).size
  // The scheduler counts a domain whose nodes are all tainted, as one with no pod.
  const open = new Set(counted.filter((node) => untoleratedTaints(node, pod).length === 0).map(domainOf))
  const closed = nodeTaintsPolicy === 'Honor' ? [] : counted.filter((node) => !open.has(domainOf(node)))
  const out = nodesOutOfService(view, pod)
  const anyway = 'Set whenUnsatisfiable to ScheduleAnyway'
  const told = (field: string, why: string, fix: string, lacksNodes?: number) =>
    schedulingSuspicion(view, unscheduled, {
      blame: 'values',
      lacksNodes,
      why: `its topology spread constraint over ${key} ${why}`,
      fix,
      targets: [field, 'whenUnsatisfiable'].map((it) =>
        targetOf(workload, podField(workload, 'topologySpreadConstraints', index, it)),
      ),
    })
  if (isUnlabelled)
    return told(
      'topologyKey',
      'needs that label on the nodes, which lack it',
      `${anyway}, or label the nodes with ${key}.`,
    )
  const orAdd = `or ${moreNodes(view, pod)}.`
  if (domains > 0 && domains < minDomains)
    return told(
      'minDomains',
      `has minDomains ${minDomains}, and the cluster has ${domains}`,
      `Lower minDomains, ${orAdd}`,
    )
  if (closed.length === 0)
    return told('maxSkew', `allows a skew of ${maxSkew}, and no node keeps to that`, `${anyway}, ${orAdd}`)
  return told(
    'nodeTaintsPolicy',
    `counts ${namesOf(closed)}, where a taint keeps it out`,
    'Set nodeTaintsPolicy to Honor, or whenUnsatisfiable to ScheduleAnyway.',
    closed.every((node) => out.includes(node)) ? 1 : undefined,
  )
}

export const antiAffinity: Rule = {
  id: 'anti-affinity',
  family: 'scheduling',
  specificity: 'cause',
  asksOfCluster: true,
  docs: {
    symptoms: [
      'FailedScheduling',
      "didn't match pod anti-affinity rules",
      "didn't match pod topology spread constraints",
    ],
    finds:
      'A rule about other pods leaves a pod no node: required anti-affinity, required affinity, or a topology spread constraint. Where a node that is cordoned or not ready would take it, the finding says so.',
    stops: SCHEDULING_STOPS,
    fix: 'Make the rule a preference, run fewer replicas, or add nodes.',
  },
  check: (view) => [
    ...unscheduledFor(view, 'anti-affinity').map((unscheduled) => repulsion(view, unscheduled)),
    ...unscheduledFor(view, 'affinity').map((unscheduled) => attraction(view, unscheduled)),
    ...unscheduledFor(view, 'spread').map((unscheduled) => spread(view, unscheduled)),
  ],
}
