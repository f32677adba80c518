import { isKind, type Kinds, type KubeObject, keyOf, type ObjectRef, refOf, valueAt } from '../../model/kube.ts'
import { podSpecOf } from '../../model/pod-spec.ts'
import { hostWords } from '../parsers/logs/connection.ts'
import type { View, Workload } from '../view.ts'

export type Service = Kinds['Service']
type Labels = Record<string, string>

/** The labels that a workload's pods get from the chart. */
export function podLabelsOf(workload: Workload): Labels {
  const path = podSpecOf(workload.object)?.path
  const labels = path && valueAt(workload.object, [...path.slice(0, -1), 'metadata', 'labels'])
  return labels && typeof labels === 'object' ? (labels as Labels) : {}
}

export function selects(selector: Labels, labels: Labels | undefined): boolean {
  return Object.entries(selector).every(([key, value]) => labels?.[key] === value)
}

function indexServices(view: View) {
  const rendered = view.snapshot.rendered.map(({ object }) => object).filter((object) => isKind(object, 'Service'))
  const services = [...rendered, ...view.list('Service')]
  const labelled = view.workloads.flatMap((workload) =>
    [podLabelsOf(workload), ...workload.pods.map(({ object }) => object.metadata.labels ?? {})].flatMap((labels) =>
      Object.entries(labels).map(([key, value]) => ({ pair: `${key}=${value}`, labels, workload })),
    ),
  )
  return {
    byKey: new Map(services.map((service) => [keyOf(refOf(service)), service])),
    byAddress: new Map(services.map((service) => [service.spec?.clusterIP, service])),
    byLabel: Map.groupBy(labelled, ({ pair }) => pair),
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

/** The workloads of the release whose pods a Service selects. */
export function backendsOf(view: View, service: KubeObject): Workload[] {
  const selector = isKind(service, 'Service') ? (service.spec?.selector ?? {}) : {}
  const { byLabel } = view.once(indexServices)
  const [rarest = []] = Object.entries(selector)
    .map(([key, value]) => byLabel.get(`${key}=${value}`) ?? [])
    .sort((a, b) => a.length - b.length)
  const matches = rarest.filter(
    ({ labels, workload }) => workload.ref.namespace === service.metadata.namespace && selects(selector, labels),
  )
  return [...new Set(matches.map(({ workload }) => workload))]
}

/** The references, with the workloads behind each Service among them. */
export function throughServices(view: View, refs: readonly ObjectRef[]): ObjectRef[] {
  return refs.flatMap((ref) => {
    const service = view.once(indexServices).byKey.get(keyOf(ref))
    return [ref, ...(service ? backendsOf(view, service).map((backend) => backend.ref) : [])]
  })
}
