import { isKind, type Kinds, type KubeObject, keyOf, type ObjectRef, refOf, valueAt } from '../../model/kube.ts'
import { podSpecOf } from '../../model/pod-spec.ts'
import { hostWords } from '../parsers/logs/connection.ts'
import type { View, Workload } from '../view.ts'

export type Service = Kinds['Service']
type Labels = Record<string, string>

/** The labels that a workload's pods get from the chart. */
export function podLabelsOf({ object }: Pick<Workload, 'object'>): Labels {
  const path = podSpecOf(object)?.path
  const labels = path && valueAt(object, [...path.slice(0, -1), 'metadata', 'labels'])
  return labels && typeof labels === 'object' ? (labels as Labels) : {}
}

/** A rendered label may be a number or null. */
export function selects(selector: Labels, labels: Labels | undefined): boolean {
  return Object.entries(selector).every(
    ([key, value]) => labels !== undefined && key in labels && `${labels[key] ?? ''}` === `${value ?? ''}`,
  )
}

function indexServices(view: View) {
  const rendered = view.snapshot.rendered.map(({ object }) => object).filter((object) => isKind(object, 'Service'))
  const services = [...rendered, ...view.list('Service')]
  return {
    byKey: new Map(services.map((service) => [keyOf(refOf(service)), service])),
    byAddress: new Map(services.map((service) => [service.spec?.clusterIP, service])),
  }
}

/** The Service that a host name or an address means to a pod of `namespace`, whether it exists or is only rendered. */
export function serviceAt(view: View, host: string, namespace: string | undefined): Service | undefined {
  const { byKey, byAddress } = view.once(indexServices)
  if (/^[\d.]+$/.test(host)) return byAddress.get(host)
  const labels = host
    .toLowerCase()
    .replace(/\.svc(?:\..*)?$/, '')
    .split('.')
  const named = (name = '', where = namespace) => byKey.get(keyOf({ kind: 'Service', name, namespace: where }))
  // A StatefulSet's pod is `web-0.web`, with or without the namespace.
  const ofPod = /-\d+$/.test(labels[0] ?? '') && labels.length > 1 && labels.length <= 3
  return (labels.length <= 2 ? named(...labels) : undefined) ?? (ofPod ? named(...labels.slice(1)) : undefined)
}

export function servicesNamedIn(view: View, text: string, namespace: string | undefined): Service[] {
  return [...new Set(hostWords(text))].flatMap((word) => serviceAt(view, word, namespace) ?? [])
}

/** A workload of the release with the labels of its pods, or a Service with its own. */
export interface Labelled {
  of: 'Pod' | 'Service'
  object: KubeObject
  labels: Labels
}

export function labelledParts(view: View): Labelled[] {
  const objects = new Set([...view.workloads, ...view.snapshot.rendered].map(({ object }) => object))
  return [...objects].flatMap((object): Labelled[] => {
    if (isKind(object, 'Service')) return [{ of: 'Service', object, labels: Object(object.metadata.labels) }]
    const live = view.workload(refOf(object))?.pods.map((pod) => pod.object.metadata.labels ?? {}) ?? []
    return [...(podSpecOf(object) ? [podLabelsOf({ object })] : []), ...live].map((labels) => ({
      of: 'Pod',
      object,
      labels,
    }))
  })
}

const byLabel = (view: View) =>
  Map.groupBy(
    view.once(labelledParts).flatMap((part) => Object.entries(part.labels).map((pair) => ({ part, pair }))),
    ({ part, pair }) => `${part.of} ${pair.join('=')}`,
  )

/** In any namespace. An empty selector gives none. */
export function selectedParts(view: View, of: Labelled['of'], selector: Labels): Labelled[] {
  const [rarest = []] = Object.entries(selector)
    .map((pair) => view.once(byLabel).get(`${of} ${pair.join('=')}`) ?? [])
    .sort((a, b) => a.length - b.length)
  return rarest.map(({ part }) => part).filter(({ labels }) => selects(selector, labels))
}

/** The workloads of the release whose pods a Service selects. */
export function backendsOf(view: View, service: KubeObject): Workload[] {
  const selector = isKind(service, 'Service') ? (service.spec?.selector ?? {}) : {}
  const matches = selectedParts(view, 'Pod', selector).flatMap(({ object }) => view.workload(refOf(object)) ?? [])
  return [...new Set(matches)].filter(({ ref }) => ref.namespace === service.metadata.namespace)
}

/** The references, with the workloads behind each Service among them. */
export function throughServices(view: View, refs: readonly ObjectRef[]): ObjectRef[] {
  return refs.flatMap((ref) => {
    const service = view.once(indexServices).byKey.get(keyOf(ref))
    return [ref, ...(service ? backendsOf(view, service).map((backend) => backend.ref) : [])]
  })
}
