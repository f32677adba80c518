import type { Pod } from '../../../model/kube.ts'
import { listOf } from '../../../model/words.ts'
import { fieldTarget } from '../../facts/fields.ts'
import { eligibleNodes, podsOn } from '../../facts/nodes.ts'
import { largestConsumer, podRequest } from '../../facts/resources.ts'
import {
  replicasTarget,
  SCHEDULING_STOPS,
  schedulingSuspicion,
  surgeFix,
  type Unscheduled,
  unscheduledFor,
} from '../../facts/unscheduled-pods.ts'
import { formatQuantity, parseQuantity } from '../../parsers/quantity.ts'
import { lackingResources } from '../../parsers/scheduler.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { nameOf } from '../../words.ts'

function shortageOf(view: View, pod: Pod, resource: string) {
  const request = podRequest(pod, resource)
  const rooms = eligibleNodes(view, pod).map((node) => {
    const total = parseQuantity(node.status?.allocatable?.[resource]) ?? 0
    const holders = podsOn(view, node).filter((it) => podRequest(it, resource) > 0)
    return {
      node: node.metadata.name,
      total,
      holders,
      free: Math.max(0, total - holders.reduce((sum, it) => sum + podRequest(it, resource), 0)),
    }
  })
  const [best] = rooms.sort((a, b) => b.free - a.free)
  const fitting = rooms.filter(({ total }) => total >= request)
  const amount = (value: number) => formatQuantity(resource, value)
  const largest = rooms.reduce((most, { total }) => Math.max(most, total), 0)
  const isTooBig = best !== undefined && fitting.length === 0
  const supply = isTooBig
    ? largest > 0
      ? `the largest node has ${amount(largest)} in all`
      : 'no node has any'
    : best && view.isListed('Pod')
      ? `node ${best.node} has ${amount(best.free)} of ${amount(best.total)} free`
      : 'no node has that much free'
  return {
    resource,
    request,
    largest,
    isTooBig,
    roomy: rooms.filter(({ free }) => free >= request).map(({ node }) => node),
    blockers: fitting.flatMap(({ holders }) => holders),
    text: `${amount(request)} ${resource}, and ${supply}`,
  }
}

function suspicionOf(view: View, unscheduled: Unscheduled): Suspicion {
  const { workload, pod, reasons } = unscheduled
  const shortages = [...new Set(lackingResources(reasons))]
    .map((resource) => shortageOf(view, pod, resource))
    .sort((a, b) => Number(b.isTooBig) - Number(a.isTooBig))
  const [worst] = shortages
  const blockers = worst?.isTooBig ? undefined : shortages.flatMap((it) => it.blockers)
  const asked = shortages
    .flatMap(({ resource }) => largestConsumer(workload.object, 'requests', resource) ?? [])
    .map(({ path }) => fieldTarget(workload.object, path))
  const someFit = unscheduled.count < workload.pods.length
  const bigger = view.onKind ? "use a larger runner: kind's nodes share this machine" : 'add a node with more'
  // A bare number is in cores, and few who write 500 mean that.
  const isUnitless =
    worst?.resource === 'cpu' && worst.isTooBig && worst.request >= 100 && Number.isInteger(worst.request)
  const fix = isUnitless
    ? `A number without a unit counts whole cores. Did you mean ${worst.request}m?`
    : worst?.isTooBig && worst.largest === 0
      ? `Leave ${worst.resource} out of the resources for this cluster, or add a node that offers it.`
      : `Request less ${listOf(shortages.map(({ resource }) => resource))}${someFit ? ' or run fewer replicas' : ''} in this cluster's values, or ${bigger}.`
  const surge = blockers && surgeFix(view, workload, blockers)
  return schedulingSuspicion(view, unscheduled, {
    blame: isUnitless ? 'chart' : 'values',
    why: `${someFit || unscheduled.count > 1 ? 'each' : 'it'} requests ${shortages.map(({ text }) => text).join('; and ')}`,
    blockers,
    hasRoom: worst?.roomy.some((node) => shortages.every(({ roomy }) => roomy.includes(node))),
    fix: surge ? `${fix} ${surge.fix}` : fix,
    targets: [...asked, ...(worst?.isTooBig ? [] : replicasTarget(workload))],
  })
}

/** A pod that names its node skips the scheduler, and the kubelet rejects it. Its controller makes another at once. */
function rejectedByNode(view: View): Suspicion[] {
  return view.workloads.flatMap((workload): Suspicion[] => {
    const isRejected = ({ object }: { object: Pod }) => /^OutOf(?!pods)/.test(object.status?.reason ?? '')
    const [first] = workload.pods.filter(isRejected)
    const reason = first?.object.status?.reason
    const isPlaced = workload.pods.some(
      ({ object }) =>
        object.status?.containerStatuses?.some(({ state }) => state?.running) || object.status?.phase === 'Succeeded',
    )
    if (!first || !reason || isPlaced) return []
    const resource = reason.slice('OutOf'.length)
    const asked = largestConsumer(workload.object, 'requests', resource)
    return [
      {
        subject: workload.ref,
        certainty: { class: 'probable', since: first.firstSeenAt },
        blame: 'values',
        title: `${nameOf(workload)} is rejected by node ${first.object.spec?.nodeName}: it requests ${formatQuantity(resource, podRequest(first.object, resource))} ${resource}, more than is free`,
        evidence: [`${reason}: ${first.object.status?.message}`],
        fix: `Request less ${resource}, or leave the choice of node to the scheduler.`,
        targets: asked ? [fieldTarget(workload.object, asked.path)] : [],
      },
    ]
  })
}

export const insufficientResources: Rule = {
  id: 'insufficient-resources',
  family: 'scheduling',
  specificity: 'cause',
  asksOfCluster: true,
  docs: {
    symptoms: ['FailedScheduling', 'Pending', 'Insufficient cpu', 'Insufficient memory', 'OutOfcpu'],
    finds:
      'No node has the CPU, memory or devices that a pod requests. The finding sets the request beside what the best node has free.',
    stops: SCHEDULING_STOPS,
    fix: "Request less in this cluster's values, or use larger nodes.",
  },
  check: (view) => [
    ...unscheduledFor(view, 'resources').map((unscheduled) => suspicionOf(view, unscheduled)),
    ...rejectedByNode(view),
  ],
}
