import { conditionOf, type FieldPath, isKind, type Kinds, type Pod, type PodSpec, valueAt } from '../../model/kube.ts'
import { listOf } from '../../model/words.ts'
import type { ObservedPod, View, Workload } from '../view.ts'
import { holdsRoom } from './resources.ts'

export type Node = Kinds['Node']
type Taint = NonNullable<NonNullable<Node['spec']>['taints']>[number]

interface Requirement {
  key: string
  operator: string
  values?: string[]
}

function meets({ key, operator, values = [] }: Requirement, labels: Record<string, string> = {}): boolean {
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

export function pvcNamesOf(pod: Pod): string[] {
  return (pod.spec?.volumes ?? []).flatMap(({ name, persistentVolumeClaim, ephemeral }) =>
    ephemeral ? [`${pod.metadata.name}-${name}`] : (persistentVolumeClaim?.claimName ?? []),
  )
}

/** As in `node a` and `nodes a and b`. */
function nodesNamed(names: readonly string[]): string {
  return `${names.length === 1 ? 'node' : 'nodes'} ${listOf(names, 3)}`
}

export const namesOf = (nodes: readonly Node[]) => nodesNamed(nodes.map(({ metadata }) => metadata.name))

/** A PVC of the pod whose volume only some nodes can reach. Where none seems to, its labels may be hidden from us. */
export function volumeTie(view: View, pod: Pod): { nodes: Node[]; why: string } | undefined {
  for (const name of pvcNamesOf(pod)) {
    const pvc = view.lookup({ kind: 'PersistentVolumeClaim', name, namespace: pod.metadata.namespace }).object
    const volume = view.lookup({ kind: 'PersistentVolume', name: String(valueAt(pvc, ['spec', 'volumeName'])) }).object
    const terms = volume && isKind(volume, 'PersistentVolume') && volume.spec?.nodeAffinity?.required?.nodeSelectorTerms
    if (!terms) continue
    const nodes = view
      .list('Node')
      .filter((node) => terms.some(({ matchExpressions }) => matchExpressions?.every((it) => nodeMeets(node, it))))
    if (nodes.length > 0 && nodes.length < view.list('Node').length)
      return { nodes, why: `only ${namesOf(nodes)} can reach the volume of PVC "${name}"` }
  }
  return undefined
}

const wantedNodes = (view: View, pod: Pod) =>
  (volumeTie(view, pod)?.nodes ?? view.list('Node')).filter((node) => isSelected(node, pod))

/** The nodes that the pod may use, were there room. */
export function eligibleNodes(view: View, pod: Pod): Node[] {
  return wantedNodes(view, pod).filter((node) => untoleratedTaints(node, pod).length === 0)
}

/** The nodes that it could also use, were they not cordoned or not ready. */
export function nodesOutOfService(view: View, pod: Pod): Node[] {
  return wantedNodes(view, pod).filter((node) => {
    const keys = untoleratedTaints(node, pod).map(({ key }) => key)
    const isOut = (key: string) => /^node\.kubernetes\.io\/(?:unschedulable|not-ready|unreachable)$/.test(key)
    return keys.length > 0 && keys.every(isOut)
  })
}

/** For a DaemonSet that is well on some nodes and not on others. A pod that is not placed yet names its node in its affinity. */
export function unevenNodes({ ref, pods }: Workload): string | undefined {
  if (ref.kind !== 'DaemonSet') return undefined
  const nodeOf = ({ object: { spec } }: ObservedPod) =>
    spec?.nodeName ?? nodeDemandsOf(spec).terms[0]?.find(({ key }) => key === 'metadata.name')?.values ?? []
  const isReady = ({ object }: ObservedPod) => conditionOf(object, 'Ready')?.status === 'True'
  // Without a probe a container is ready between any two crashes.
  const hasRestarted = ({ object }: ObservedPod) => object.status?.containerStatuses?.some((it) => it.restartCount > 0)
  const well = pods.filter((pod) => isReady(pod) && !hasRestarted(pod)).flatMap(nodeOf)
  const unready = pods.filter((pod) => !isReady(pod)).flatMap(nodeOf)
  if (well.length === 0 || unready.length === 0) return undefined
  return `It is ready on ${nodesNamed(well.sort())}, but not on ${nodesNamed(unready.sort())}.`
}

const podsByNode = (view: View) =>
  Map.groupBy(view.list('Pod').filter(holdsRoom), (pod) => valueAt(pod, ['spec', 'nodeName']))

/** Complete only once the pods of all namespaces are listed. */
export function podsOn(view: View, { metadata }: Node): readonly Pod[] {
  return view.once(podsByNode).get(metadata.name) ?? []
}
