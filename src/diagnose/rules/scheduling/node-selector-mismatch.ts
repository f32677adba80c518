import type { Edit } from '../../../model/finding.ts'
import { nearMiss } from '../../../model/near-miss.ts'
import { listOf } from '../../../model/words.ts'
import { podField, targetOf } from '../../facts/fields.ts'
import { type NodeDemand, nodeDemandsOf, nodeMeets } from '../../facts/nodes.ts'
import { pendingPods } from '../../facts/pending-pods.ts'
import {
  SCHEDULING_STOPS,
  schedulingSuspicion,
  type Unscheduled,
  unscheduledFor,
} from '../../facts/unscheduled-pods.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { nameOf } from '../../words.ts'

function written({ key, operator, values = [] }: NodeDemand): string {
  if (operator === 'In' && values.length === 1) return `${key}=${values[0]}`
  return `${key} ${operator}${values.length > 0 ? ` (${values.join(', ')})` : ''}`
}

function suspicionOf(view: View, unscheduled: Unscheduled): Suspicion {
  const { workload, pod } = unscheduled
  const nodes = view.list('Node')
  const { selector, terms } = nodeDemandsOf(pod.spec)
  const unmetOf = (demands: NodeDemand[]) => demands.filter((demand) => !nodes.some((node) => nodeMeets(node, demand)))
  const [nearestTerm = []] = terms.map(unmetOf).sort((a, b) => a.length - b.length)
  const unmet = nodes.length > 0 ? [...unmetOf(selector), ...nearestTerm] : []
  // Each label may be on some node, and all of them on none.
  const blamed = unmet.length > 0 ? unmet : [...selector, ...terms.flat()]
  const [first] = unmet
  const values = [...new Set(nodes.flatMap(({ metadata }) => metadata.labels?.[first?.key ?? ''] ?? []))]
  const [wanted] = first?.operator === 'In' && first.values?.length === 1 ? first.values : []
  const meantKey =
    first && values.length === 0
      ? nearMiss(
          first.key,
          nodes.flatMap(({ metadata }) => Object.keys(metadata.labels ?? {})),
        )
      : undefined
  // One zone or architecture is no slip for another.
  const meantValue = wanted && !/\d/.test(wanted) ? nearMiss(wanted, values) : undefined
  const pathOf = ({ key, path }: NodeDemand) => {
    const isValueWrong = nodes.some(({ metadata }) => metadata.labels?.[key] !== undefined)
    return path[0] === 'nodeSelector' ? path : [...path, ...(isValueWrong ? ['values', 0] : ['key'])]
  }
  const edits: Edit[] =
    first && wanted && meantValue
      ? [{ kind: 'replace', from: wanted, to: meantValue, ...podField(workload, ...pathOf(first)) }]
      : []
  const meant = meantKey ?? meantValue
  const label = view.onKind ? 'give a node that label in `kind-config`' : 'label a node, or add a pool that has it'
  return schedulingSuspicion(view, unscheduled, {
    key: blamed.map(written).join(),
    blame: 'values',
    why: `no node has ${unmet.length === 0 && blamed.length > 1 ? 'all of ' : ''}${listOf(blamed.map(written), 4) || 'the labels that it asks for'}`,
    evidence: first
      ? [
          values.length > 0
            ? `The nodes have ${first.key}=${listOf(values)}.`
            : `No node has the label ${first.key} at all.`,
        ]
      : [],
    fix: meant
      ? `Did you mean "${meant}"?`
      : `Leave that out of the ${selector.includes(blamed[0] as NodeDemand) ? 'nodeSelector' : 'node affinity'} for this cluster, or ${label}.`,
    targets: blamed.slice(0, 3).map((demand) => targetOf(workload, podField(workload, ...pathOf(demand)))),
    edits,
  })
}

/** A pod that names its node skips the scheduler, so nothing says that there is no such node. */
function absentNodes(view: View): Suspicion[] {
  return pendingPods(view).flatMap(({ workload, pod }): Suspicion[] => {
    const field = podField(workload, 'nodeName')
    const name = pod.object.spec?.nodeName
    if (!name || targetOf(workload, field).kind !== 'field' || view.lookup({ kind: 'Node', name }).state !== 'absent')
      return []
    return [
      {
        subject: workload.ref,
        certainty: { class: 'probable', since: pod.firstSeenAt },
        blame: 'values',
        title: `${nameOf(workload)} is pinned to node "${name}", which does not exist`,
        evidence: [`The cluster has ${listOf(view.list('Node').map(({ metadata }) => metadata.name)) || 'no nodes'}.`],
        fix: 'Leave nodeName empty, or name a node of this cluster.',
        targets: [{ kind: 'field', ...field }],
      },
    ]
  })
}

export const nodeSelectorMismatch: Rule = {
  id: 'node-selector-mismatch',
  family: 'scheduling',
  specificity: 'cause',
  asksOfCluster: true,
  docs: {
    symptoms: ['FailedScheduling', "didn't match Pod's node affinity/selector"],
    finds:
      "No node matches a pod's `nodeSelector`, required node affinity or `nodeName`. The finding names the label that no node has.",
    stops: SCHEDULING_STOPS,
    fix: 'Leave the label out for this cluster, or put it on a node.',
  },
  check: (view) => [
    ...unscheduledFor(view, 'selector').map((unscheduled) => suspicionOf(view, unscheduled)),
    ...absentNodes(view),
  ],
}
