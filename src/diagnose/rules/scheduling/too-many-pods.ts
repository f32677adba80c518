import { listOf } from '../../../model/words.ts'
import { eligibleNodes, podsOn } from '../../facts/nodes.ts'
import { replicasTarget, SCHEDULING_STOPS, schedulingSuspicion, unscheduledFor } from '../../facts/unscheduled-pods.ts'
import type { Rule } from '../../rule.ts'

export const tooManyPods: Rule = {
  id: 'too-many-pods',
  family: 'scheduling',
  specificity: 'cause',
  asksOfCluster: true,
  docs: {
    symptoms: ['FailedScheduling', 'Too many pods'],
    finds: 'Every node that a pod could use already runs as many pods as it may.',
    stops: SCHEDULING_STOPS,
    fix: "Run fewer pods, add a node, or raise the kubelet's `maxPods`.",
  },
  check: (view) =>
    unscheduledFor(view, 'pod-count').map((unscheduled) => {
      const nodes = eligibleNodes(view, unscheduled.pod)
      const limits = nodes.map(({ metadata, status }) => `${status?.allocatable?.pods} on ${metadata.name}`)
      const targets = replicasTarget(unscheduled.workload)
      return schedulingSuspicion(view, unscheduled, {
        shared: 'pods',
        blame: targets.length > 0 ? 'values' : 'cluster',
        why: `every pod slot is taken${limits.length > 0 ? ` (${listOf(limits, 3)})` : ''}`,
        blockers: nodes.flatMap((node) => podsOn(view, node)),
        hasRoom: nodes.some((node) => podsOn(view, node).length < Number(node.status?.allocatable?.pods)),
        fix: `${targets.length > 0 ? 'Run fewer replicas' : 'Remove pods that are not needed'}, or ${view.onKind ? 'add a worker or raise maxPods in `kind-config`' : 'add a node. On some clouds the limit follows the size of the instance'}.`,
        targets: targets.length > 0 ? targets : [{ kind: 'field', object: unscheduled.workload.ref, path: ['kind'] }],
      })
    }),
}
