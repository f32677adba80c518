import { kubectlCommand } from '../../../model/commands.ts'
import { conditionOf } from '../../../model/kube.ts'
import { listOf } from '../../../model/words.ts'
import { SCHEDULING_STOPS, schedulingSuspicion, unscheduledFor } from '../../facts/unscheduled-pods.ts'
import type { Rule } from '../../rule.ts'
import { clip } from '../../words.ts'

export const noNodes: Rule = {
  id: 'no-nodes',
  family: 'scheduling',
  specificity: 'cause',
  docs: {
    symptoms: ['FailedScheduling', 'no nodes available to schedule pods', 'node(s) were unschedulable'],
    finds: 'The cluster has no node, or none that is ready and not cordoned.',
    stops: SCHEDULING_STOPS,
    fix: 'Add a node, uncordon one, or find why they are not ready.',
  },
  check: (view) =>
    unscheduledFor(view, 'no-nodes', 'cordoned', 'not-ready').map((unscheduled) => {
      const nodes = view.list('Node')
      const cordoned = nodes.filter(({ spec }) => spec?.unschedulable).map(({ metadata }) => metadata.name)
      const unready = nodes.flatMap((node) => {
        const ready = conditionOf(node, 'Ready')
        return ready?.status === 'True'
          ? []
          : [`Node ${node.metadata.name} is not ready: ${clip(ready?.message ?? 'it has not reported')}`]
      })
      const base = { shared: unscheduled.obstacle, blame: 'cluster' as const, targets: [], passing: true }
      if (unscheduled.obstacle === 'cordoned') {
        return schedulingSuspicion(view, unscheduled, {
          ...base,
          why: `every node that it could use is cordoned${cordoned.length > 0 ? ` (${listOf(cordoned, 3)})` : ''}`,
          fix: `Wait for the maintenance to end, or run \`${kubectlCommand(view.run, ['uncordon', cordoned[0] ?? 'NODE'])}\`.`,
        })
      }
      if (unscheduled.obstacle === 'not-ready') {
        return schedulingSuspicion(view, unscheduled, {
          ...base,
          why: 'no node that it could use is ready',
          evidence: unready.slice(0, 3),
          fix: view.onKind
            ? 'If `kind-config` disables the default CNI, install one with `manifests`.'
            : `Find why with \`${kubectlCommand(view.run, ['describe', 'node'])}\`; a new cluster often lacks its network plugin.`,
        })
      }
      return schedulingSuspicion(view, unscheduled, {
        ...base,
        why: 'the cluster has no nodes',
        fix: 'Add a node pool, or wait for its nodes to join, before installing.',
      })
    }),
}
