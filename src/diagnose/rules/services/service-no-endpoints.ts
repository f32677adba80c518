import type { Edit, Target } from '../../../model/finding.ts'
import { isKind, labelOf, refOf, valueAt } from '../../../model/kube.ts'
import { nearMiss } from '../../../model/near-miss.ts'
import { containersOf } from '../../../model/pod-spec.ts'
import { listOf } from '../../../model/words.ts'
import { connectionFailures } from '../../facts/connection-failures.ts'
import { backendsOf, podLabelsOf, type Service, selects } from '../../facts/services.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View, Workload } from '../../view.ts'

type Gap = Pick<Suspicion, 'title' | 'evidence' | 'fix' | 'targets' | 'edits'> & {
  quiet?: boolean
  port?: number
  specificity?: 'symptom'
}

const pairs = (labels: [string, string][]) => labels.map(([key, value]) => `${key}=${value}`).join(', ')

function selectsNothing(view: View, service: Service, selector: Record<string, string>): Gap {
  const object = refOf(service)
  const wanted = Object.entries(selector)
  const [nearest] = view.workloads
    .filter(({ ref, hook, finite }) => ref.namespace === object.namespace && !hook && !finite && ref.kind !== 'CronJob')
    .map((workload) => ({ workload, labels: podLabelsOf(workload) }))
    .map((it) => ({ ...it, unmet: wanted.filter(([key, value]) => it.labels[key] !== value) }))
    .sort((a, b) => a.unmet.length - b.unmet.length)
  const unmet = nearest?.unmet ?? wanted
  const [key = '', value = ''] = unmet[0] ?? []
  const field = { object, path: ['spec', 'selector', key] }
  const actual = nearest?.labels[key]
  const isEvident = unmet.length === 1 && actual !== undefined && (wanted.length > 1 || nearMiss(value, [actual]))
  const nearKey = actual === undefined ? nearMiss(key, Object.keys(nearest?.labels ?? {})) : undefined
  const hint =
    actual !== undefined ? ` Did you mean ${key}: ${actual}?` : nearKey ? ` Did you mean the key ${nearKey}?` : ''
  const edits: Edit[] = isEvident ? [{ kind: 'replace', ...field, from: value, to: actual }] : []
  return {
    title: `${labelOf(object)} has no endpoints: no pod has ${pairs(unmet)}`,
    evidence: [
      `Its selector is ${pairs(wanted)}.`,
      ...(nearest
        ? [`The nearest pods are those of ${labelOf(nearest.workload.ref)}: ${pairs(Object.entries(nearest.labels))}.`]
        : []),
    ],
    fix: `Make the selector match the labels of the pods that it is for.${hint}`,
    targets: [{ kind: 'field', ...field }],
    edits,
  }
}

function portGaps(view: View, service: Service, backends: Workload[]): Gap[] {
  const object = refOf(service)
  // A webhook may have added a container with the port, so the pods know better than the chart.
  const holders = backends.flatMap(({ live, pods }) => [pods[0] ?? live ?? []].flat()).map(({ object }) => object)
  if (holders.length < backends.length) return []
  const ports = holders.flatMap(containersOf).flatMap(({ container }) => container.ports ?? [])
  const declared = listOf([
    ...new Set(ports.map(({ name, containerPort }) => `${containerPort}${name ? ` (${name})` : ''}`)),
  ])
  const whose = listOf(backends.map(({ ref }) => labelOf(ref)))
  return (service.spec?.ports ?? []).flatMap(({ port, targetPort }, index): Gap[] => {
    const wanted = (targetPort as string | number | undefined) ?? port
    const isNamed = typeof wanted === 'string'
    if (ports.some(({ name, containerPort }) => wanted === (isNamed ? name : containerPort)) || !(isNamed || declared))
      return []
    const field = { object, path: ['spec', 'ports', index, 'targetPort'] }
    const isSet = valueAt(view.rendered(object)?.object, field.path) != null
    const [only] = new Set(ports.map(({ containerPort }) => containerPort)).size === 1 ? ports : []
    const right =
      nearMiss(
        String(wanted),
        ports.flatMap(({ name }) => name ?? []),
      ) ??
      only?.name ??
      only?.containerPort
    const edit: Edit = !isSet
      ? { kind: 'add', ...field, value: right }
      : { kind: 'replace', ...field, from: String(wanted), to: String(right) }
    return [
      {
        // A container may well listen on a number that it does not declare.
        quiet: !isNamed,
        port,
        title: `${labelOf(object)} sends port ${port} to targetPort ${wanted}, which ${whose} does not have`,
        evidence: [declared ? `Its containers declare ${declared}.` : 'Its containers declare no port.'],
        fix: `Set targetPort to ${right ?? 'the port that the container listens on'}.`,
        targets: [{ kind: isSet ? 'field' : 'missing', ...field }],
        edits: right === undefined ? [] : [edit],
      },
    ]
  })
}

function gapIn(view: View, service: Service): Gap | undefined {
  const { selector, type } = service.spec ?? {}
  if (type === 'ExternalName' || !selector || Object.keys(selector).length === 0) return undefined
  const backends = backendsOf(view, service)
  if (backends.length === 0) {
    const { namespace } = service.metadata
    const isServed = view.list('Pod', namespace).some(({ metadata }) => selects(selector, metadata.labels))
    return isServed || !view.isListed('Pod', namespace) ? undefined : selectsNothing(view, service, selector)
  }
  if (!backends.every(({ object, live }) => valueAt(live?.object ?? object, ['spec', 'replicas']) === 0)) {
    const gaps = portGaps(view, service, backends)
    const called = connectionFailures(view).filter((it) => it.service?.metadata.name === service.metadata.name)
    const isFelt = ({ port }: Gap) =>
      gaps.length === service.spec?.ports?.length || called.some((it) => it.port === port)
    // One dead port among working ones, as for metrics that are turned off, explains no failure to reach the others.
    const aside = gaps.find(({ quiet }) => !quiet)
    return gaps.find(isFelt) ?? (aside && { ...aside, specificity: 'symptom' })
  }
  const idle = listOf(backends.map(({ ref }) => labelOf(ref)))
  return {
    quiet: true,
    title: `${labelOf(refOf(service))} has no endpoints: ${idle} is scaled to 0`,
    evidence: [],
    fix: `Give ${idle} a replica, or turn off what needs it.`,
    targets: backends.map(({ ref }): Target => ({ kind: 'field', object: ref, path: ['spec', 'replicas'] })),
  }
}

export const serviceNoEndpoints: Rule = {
  id: 'service-no-endpoints',
  family: 'services',
  specificity: 'cause',
  docs: {
    symptoms: ['connection refused', 'no endpoints available for service'],
    finds:
      "A Service's selector matches no pod, or its `targetPort` is not a port of the pods. It is a warning, and the root cause when a container or test fails to reach that Service.",
    stops: 'When what fails to reach it does.',
    fix: "Make the selector match the pods' labels, and `targetPort` their port.",
  },
  check: (view) =>
    view.snapshot.rendered.flatMap(({ object }) => {
      const subject = refOf(object)
      const live = view.observed(subject)?.object
      const found = live && isKind(live, 'Service') ? gapIn(view, live) : undefined
      if (!found) return []
      const { quiet, port: _, ...gap } = found
      return { ...gap, subject, certainty: { class: 'warning', quiet }, blame: 'chart', chain: ['no endpoints'] }
    }),
}
