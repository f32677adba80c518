import { labelOf, refOf, valueAt } from '../../../model/kube.ts'
import { nearMiss } from '../../../model/near-miss.ts'
import { pathsAt } from '../../../model/references.ts'
import { listOf } from '../../../model/words.ts'
import { correction } from '../../facts/absent-objects.ts'
import { onceReady } from '../../facts/references.ts'
import { declaredPorts, type Selection, selections, unmatched } from '../../facts/selectors.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'

/** A monitor or a policy often lists the ports of parts that are off as well, so one that is there is enough. */
function unknownPort(view: View, { object, selected }: Selection): Suspicion[] {
  const isPolicy = object.kind === 'NetworkPolicy'
  const lists = isPolicy ? ['ingress.*.ports'] : ['endpoints', 'podMetricsEndpoints']
  const endpoints = lists.flatMap((list) => pathsAt(object, `spec.${list}.*`))
  const asked = endpoints.map((path) => valueAt(object, [...path, 'port']))
  const admitsAny = () => pathsAt(object, 'spec.ingress.*').some((rule) => !valueAt(object, [...rule, 'ports', 0]))
  if (isPolicy && (admitsAny() || asked.some((it) => typeof it === 'number'))) return []
  const holders = selected.flatMap(({ object }) => [
    object,
    ...(view.workload(refOf(object))?.pods ?? []).map((pod) => pod.object),
  ])
  const names = [...new Set(holders.flatMap(declaredPorts))].filter((it) => typeof it === 'string')
  const [first, port] = [endpoints[0], String(asked[0])]
  if (!first || !selected[0] || asked.some((it) => !it || names.includes(String(it)))) return []
  const field = { object: refOf(object), path: [...first, 'port'] }
  const meant = nearMiss(port, names)
  // Beside another monitor of the same thing, it may be for a sidecar that is off.
  const isSecond = selections(view).some(
    (it) => it.object !== object && it.object.kind === object.kind && it.selected[0]?.object === selected[0]?.object,
  )
  return [
    {
      subject: field.object,
      certainty: onceReady(view, !isSecond && !isPolicy),
      blame: 'chart',
      title: `${labelOf(field.object)} ${isPolicy ? 'admits' : 'scrapes'} nothing: ${labelOf(refOf(selected[0].object))} has no port named "${port}"`,
      evidence: [names.length > 0 ? `Its ports are named ${listOf(names)}.` : 'None of its ports has a name.'],
      ...correction(field, port, meant, 'Give the name of the port that is meant, or turn that port on.'),
      targets: [{ kind: 'field', ...field }],
    },
  ]
}

function check(view: View, selection: Selection): Suspicion[] {
  const subject = refOf(selection.object)
  const found = unmatched(view, selection)
  if (!found) return unknownPort(view, selection)
  const { state, lack, ...rest } = found
  // A policy for pods that are not there costs nothing, and is in place when they come.
  if (state === 'outside' || (state === 'absent' && subject.kind === 'NetworkPolicy')) return []
  const title = `${labelOf(subject)} selects nothing: ${lack}`
  return [{ ...rest, subject, certainty: onceReady(view, state === 'near-miss'), blame: 'chart', title }]
}

export const selectorUnmatched: Rule = {
  id: 'selector-unmatched',
  family: 'references',
  specificity: 'cause',
  docs: {
    symptoms: ['NoPods', 'No matching pods found'],
    finds:
      'The selector of a PodDisruptionBudget, NetworkPolicy, ServiceMonitor or PodMonitor matches nothing, or a monitor or a policy names only ports that are not there. It is an error when it [just misses](checks.md#references-and-selectors) a part of the release, and otherwise a warning.',
    stops: 'Once the release is ready.',
    fix: 'Make the selector match the labels, or render the object only together with what it selects.',
  },
  check: (view) => selections(view).flatMap((it) => (it.object.kind === 'Service' ? [] : check(view, it))),
}
