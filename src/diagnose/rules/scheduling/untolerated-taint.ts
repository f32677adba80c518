import { kubectlCommand } from '../../../model/commands.ts'
import { listOf } from '../../../model/words.ts'
import { podField } from '../../facts/fields.ts'
import { isSelected, untoleratedTaints } from '../../facts/nodes.ts'
import { SCHEDULING_STOPS, schedulingSuspicion, unscheduledFor } from '../../facts/unscheduled-pods.ts'
import type { Rule } from '../../rule.ts'
import { TRANSIENT_TAINT } from '../../vendors.ts'

export const untoleratedTaint: Rule = {
  id: 'untolerated-taint',
  family: 'scheduling',
  specificity: 'cause',
  asksOfCluster: true,
  docs: {
    symptoms: ['FailedScheduling', 'had untolerated taint'],
    finds:
      'Every node that a pod could use has a taint that it does not tolerate. The taint is read from the nodes, since newer schedulers no longer name it.',
    stops: SCHEDULING_STOPS,
    fix: 'Add the toleration that is given, or provide a node without the taint.',
  },
  check: (view) =>
    unscheduledFor(view, 'taint').map((unscheduled) => {
      const { workload, pod, reasons } = unscheduled
      const nodes = view.list('Node')
      const selected = nodes.filter((node) => isSelected(node, pod))
      const isControlPlane = ({ key }: { key: string }) => key.startsWith('node-role.kubernetes.io/')
      const cost = (taints: { key: string }[]) => taints.length + taints.filter(isControlPlane).length
      const [nearest] = (selected.length > 0 ? selected : nodes)
        .map((node) => ({ name: node.metadata.name, taints: untoleratedTaints(node, pod) }))
        .filter(({ taints }) => taints.length > 0)
        .sort((a, b) => cost(a.taints) - cost(b.taints))
      const taints = nearest?.taints ?? []
      const written = listOf(taints.map(({ key, value, effect }) => `${key}${value ? `=${value}` : ''}:${effect}`))
      const told = reasons.flatMap(({ text }) => /\{.*\}/.exec(text)?.[0] ?? []).join(', ')
      const passing =
        taints.length > 0 ? taints.some(({ key }) => TRANSIENT_TAINT.test(key)) : TRANSIENT_TAINT.test(told.slice(1))
      const tolerations = taints.map(({ key, value, effect }) =>
        value ? { key, operator: 'Equal', value, effect } : { key, operator: 'Exists', effect },
      )
      const flow = tolerations
        .map(
          (it) =>
            `{${Object.entries(it)
              .map((pair) => pair.join(': '))
              .join(', ')}}`,
        )
        .join(', ')
      const field = podField(workload, 'tolerations')
      const near = pod.spec?.tolerations?.filter(({ key }) => taints.some((taint) => taint.key === key)) ?? []
      return schedulingSuspicion(view, unscheduled, {
        key: written || told,
        blame: passing ? 'cluster' : 'values',
        passing,
        why: `it does not tolerate the taint ${[written || told, nearest ? `of node ${nearest.name}` : 'of the nodes'].filter(Boolean).join(' ')}`,
        evidence: near.map(
          ({ key, value = '', effect = '' }) =>
            `It tolerates ${key}=${value}:${effect}, which differs in value or effect.`,
        ),
        fix: passing
          ? `The cluster sets this taint for a condition of the node: see \`${kubectlCommand(view.run, ['describe', 'node'])}\`.`
          : `Add ${flow ? `tolerations: [${flow}]` : 'a toleration'} to the pod, or provide a node without the taint${view.onKind ? ' in `kind-config`' : ''}.`,
        targets: [{ kind: near.length > 0 ? 'field' : 'missing', ...field }],
        edits:
          passing || tolerations.length === 0 || near.length > 0 ? [] : [{ kind: 'add', value: tolerations, ...field }],
      })
    }),
}
