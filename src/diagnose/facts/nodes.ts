import { type FieldPath, type Kinds, type Pod, type PodSpec, valueAt } from '../../model/kube.ts'
import type { View } from '../view.ts'
import { holdsRoom } from './resources.ts'

export type Node = Kinds['Node']
type Taint = NonNullable<NonNullable<Node['spec']>['taints']>[number]

interface Requirement {
  key: string
  operator: string
  values?: string[]
}

export function meets({ key, operator, values = [] }: Requirement, labels: Record<string, string> = {}): boolean {
  const value = labels[key]
  if (operator === 'Exists' || operator === 'DoesNotExist') return (value !== undefined) === (operator === 'Exists')
  if (operator === 'Gt') return Number(value) > Number(values[0])
  if (operator === 'Lt') return Number(value) < Number(values[0])
  return (value !== undefined && values.includes(value)) === (operator === 'In')
}

export function matchesSelector(
  selector: { matchLabels?: Record<string, string>; matchExpressions?: Requirement[] } | undefined,
  labels: Record<string, string> | undefined,
): boolean {
  const equal = Object.entries(selector?.matchLabels ?? {}).every(([key, value]) => labels?.[key] === value)
  return selector !== undefined && equal && (selector.matchExpressions ?? []).every((it) => meets(it, labels))
}

export const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution'

export interface NodeDemand extends Requirement {
  /** In the pod spec. */
  path: FieldPath
}

/** A node must meet all of `selector`, and all of any one of `terms`. */
export function nodeDemandsOf(spec: PodSpec | undefined): { selector: NodeDemand[]; terms: NodeDemand[][] } {
  const selector = Object.entries(spec?.nodeSelector ?? {}).map(([key, value]) => ({
    key,
    operator: 'In',
    values: [value],
    path: ['nodeSelector', key],
  }))
  const terms = (spec?.affinity?.nodeAffinity?.[REQUIRED]?.nodeSelectorTerms ?? []).map((term, index) =>
    (['matchExpressions', 'matchFields'] as const).flatMap((list) =>
      (term[list] ?? []).map((it, at) => ({
        ...it,
        path: ['affinity', 'nodeAffinity', REQUIRED, 'nodeSelectorTerms', index, list, at],
      })),
    ),
  )
  return { selector, terms }
}

export function nodeMeets({ metadata }: Node, demand: Requirement): boolean {
  return meets(demand, { ...metadata.labels, 'metadata.name': metadata.name })
}

export function isSelected(node: Node, pod: Pod): boolean {
  const { selector, terms } = nodeDemandsOf(pod.spec)
  const meetsAll = (demands: NodeDemand[]) => demands.every((demand) => nodeMeets(node, demand))
  return meetsAll(selector) && (terms.length === 0 || terms.some(meetsAll))
}

export function untoleratedTaints(node: Node, pod: Pod): Taint[] {
  const isTolerated = (taint: Taint) =>
    pod.spec?.tolerations?.some(
      ({ key, operator, value = '', effect }) =>
        (!effect || effect === taint.effect) &&
        (!key || key === taint.key) &&
        (operator === 'Exists' || value === (taint.value ?? '')),
    )
  return (node.spec?.taints ?? []).filter((taint) => taint.effect !== 'PreferNoSchedule' && !isTolerated(taint))
}

/** The nodes that the pod may use, were there room. */
export function eligibleNodes(view: View, pod: Pod): Node[] {
  return view.list('Node').filter((node) => isSelected(node, pod) && untoleratedTaints(node, pod).length === 0)
}

const podsByNode = (view: View) =>
  Map.groupBy(view.list('Pod').filter(holdsRoom), (pod) => valueAt(pod, ['spec', 'nodeName']))

/** Complete only once the pods of all namespaces are listed. */
export function podsOn(view: View, { metadata }: Node): readonly Pod[] {
  return view.once(podsByNode).get(metadata.name) ?? []
}
