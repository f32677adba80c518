import type { Edit, Target } from '../../../model/finding.ts'
import { isKind, labelOf, refOf, valueAt } from '../../../model/kube.ts'
import { nearMiss } from '../../../model/near-miss.ts'
import { containersOf } from '../../../model/pod-spec.ts'
import { listOf } from '../../../model/words.ts'
import { connectionFailures } from '../../facts/connection-failures.ts'
import { onceReady, portsInUse } from '../../facts/references.ts'
import { counts, declaredPorts, type Selection, selections, unmatched } from '../../facts/selectors.ts'
import { servicePorts } from '../../facts/service-ports.ts'
import { backendsOf, type Service } from '../../facts/services.ts'
import type { Certainty, Rule, Suspicion } from '../../rule.ts'
import type { View, Workload } from '../../view.ts'
import { closedPorts } from './port-not-listening.ts'

type Gap = Pick<Suspicion, 'title' | 'evidence' | 'fix' | 'targets' | 'edits'> & {
  quiet?: boolean
  /** The release contradicts itself. */
  isProved?: boolean
  port?: number
  specificity?: 'symptom'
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
    // What the pods have answered outweighs what they declare.
    const asked = servicePorts(view).filter((it) => it.service === service && it.index === index)
    if (asked.some(({ state }) => state === 'ok' || state === 'failing')) return []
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

function gapIn(view: View, service: Service, selection: Selection): Gap | undefined {
  const backends = backendsOf(view, service).filter(({ object }) => counts(view, service, object))
  if (backends.length === 0) {
    const found = unmatched(view, selection)
    if (!found) return undefined
    const { state, lack, ...gap } = found
    const title = `${labelOf(refOf(service))} has no endpoints: ${lack}`
    return { ...gap, title, quiet: state === 'outside', isProved: state === 'near-miss' }
  }
  if (!backends.every(({ object, live }) => valueAt(live?.object ?? object, ['spec', 'replicas']) === 0)) {
    const gaps = portGaps(view, service, backends)
    const named = gaps.filter(({ quiet }) => !quiet)
    const used = portsInUse(view, service)
    // A headless Service gives its pods their DNS names with any port.
    const isHeadless = service.spec?.clusterIP === 'None'
    const isDead = named.length === service.spec?.ports?.length && !isHeadless
    const proved = named.find(({ port = 0 }) => used.has(port) || isDead)
    if (proved) {
      const user = used.get(proved.port ?? 0)
      const evidence = [...proved.evidence, ...(user ? [`${labelOf(user)} sends requests to that port.`] : [])]
      return { ...proved, evidence, isProved: true }
    }
    const called = connectionFailures(view).filter((it) => it.service?.metadata.name === service.metadata.name)
    const isFelt = ({ port }: Gap) =>
      gaps.length === service.spec?.ports?.length || called.some((it) => it.port === port)
    // One dead port among working ones, as for metrics that are turned off, explains no failure to reach the others.
    // A headless Service often lists every port that its pods could have, so there only a misnamed one is news.
    const declared = backends.flatMap(({ object }) => declaredPorts(object))
    const aside = named.find(({ port }) => !isHeadless || declared.includes(port))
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
      "A Service's selector matches no pod, or its `targetPort` is not a port of the pods. It is an error when the selector [just misses](checks.md#references-and-selectors) the release's pods, or when a port that they neither declare nor listen on is the only one or is in use. Otherwise it is a warning, and the root cause when a container or test fails to reach that Service.",
    stops:
      'Once the release is ready, or when what fails to reach it does. For a port by number, as `port-not-listening`.',
    fix: "Make the selector match the pods' labels, and `targetPort` their port.",
  },
  check: (view) => [
    ...closedPorts(view, false),
    ...selections(view).flatMap((selection): Suspicion | [] => {
      const subject = refOf(selection.object)
      const live = view.observed(subject)?.object
      const found =
        live && view.observed(subject)?.deletedAt === undefined && isKind(live, 'Service')
          ? gapIn(view, live, selection)
          : undefined
      if (!found) return []
      const { quiet, isProved, port: _, ...gap } = found
      const isCertain = isProved && onceReady(view, true).class === 'certain'
      const certainty: Certainty = isCertain ? { class: 'certain' } : { class: 'warning', quiet }
      return { ...gap, subject, certainty, blame: 'chart', chain: ['no endpoints'] }
    }),
  ],
}
