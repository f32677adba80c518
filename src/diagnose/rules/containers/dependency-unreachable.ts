import { readinessOf } from '../../../judge/readiness.ts'
import { isKind, keyOf, labelOf, refOf } from '../../../model/kube.ts'
import { nearMiss } from '../../../model/near-miss.ts'
import { listOf } from '../../../model/words.ts'
import { type ConnectionFailure, connectionFailures } from '../../facts/connection-failures.ts'
import { settingsOf, settingWith } from '../../facts/container-config.ts'
import { describeUnready, whoOf } from '../../facts/container-evidence.ts'
import { crashedContainers } from '../../facts/crashed-containers.ts'
import { complaintsIn } from '../../facts/dependencies.ts'
import { isMisaimed } from '../../facts/probes.ts'
import { expectedCreator } from '../../facts/self-healing.ts'
import { backendsOf, type Service, selects } from '../../facts/services.ts'
import { unreadyContainers } from '../../facts/unready-containers.ts'
import { isLoopback } from '../../parsers/logs/connection.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { clip } from '../../words.ts'

/** `wrong` is the piece of the address that is known to be at fault, and `right` what it should be. */
interface Insight extends Pick<Suspicion, 'fix'> {
  facts: string[]
  wrong?: string
  right?: string
}

function unknownService(view: View, { host, port, container }: ConnectionFailure): Insight | undefined {
  const [name = '', namespace = container.workload.ref.namespace, ...rest] = host
    .replace(/\.svc(?:\..*)?$/, '')
    .split('.')
  const isInside = /\.svc(?:\.|$)/.test(host) || !host.includes('.') || namespace === container.workload.ref.namespace
  if (!isInside || rest.length > 0) return undefined
  const home = container.workload.ref.namespace
  const rendered = view.snapshot.rendered.map(({ object }) => object).filter((object) => isKind(object, 'Service'))
  const services = [...rendered, ...view.list('Service', home)]
  const names = [...new Set(services.map(({ metadata }) => metadata.name))]
  if (namespace !== home && names.includes(name)) {
    return {
      facts: [`The Service "${name}" is in namespace ${home}.`],
      wrong: namespace,
      fix: 'Take the namespace in that address from .Release.Namespace, or leave it out.',
    }
  }
  if (view.lookup({ kind: 'Service', name, namespace }).state !== 'absent') return undefined
  // Charts name Services `<release>-<part>`, so one with the same ending, or else the same port, is the one meant.
  const only = (matches: string[]) => (new Set(matches).size === 1 ? matches[0] : undefined)
  const right =
    nearMiss(name, names) ??
    only(names.filter((it) => it.endsWith(`-${name.split('-').at(-1)}`))) ??
    only(services.filter((it) => it.spec?.ports?.some((p) => p?.port === port)).map(({ metadata }) => metadata.name))
  return {
    facts: [`Namespace ${namespace} has no Service "${name}"${names.length > 0 ? `, only ${listOf(names)}` : ''}.`],
    wrong: name,
    // A name that holds the release's is right for one release only, so no literal would do.
    right: right?.includes(view.run.release) ? undefined : right,
    fix: right
      ? `Did you mean "${right}"? Build the name as that Service's template does, so that it follows the release's name.`
      : `Install what serves ${host} first, enable it in the chart, or point this setting at a host that exists.`,
  }
}

function wrongPort({ port }: ConnectionFailure, service: Service): Insight | undefined {
  const ports = (service.spec?.ports ?? []).map((it) => it.port)
  const isProxied = service.spec?.clusterIP !== 'None' && service.spec?.type !== 'ExternalName'
  if (!port || !isProxied || ports.length === 0 || ports.includes(port)) return undefined
  const label = labelOf(refOf(service))
  return {
    facts: [`${label} has no port ${port}, only ${listOf(ports.map(String))}.`],
    wrong: String(port),
    right: ports.length === 1 ? String(ports[0]) : undefined,
    fix: `Connect to a port of ${label}, or add port ${port} to it.`,
  }
}

function insightInto(view: View, connection: ConnectionFailure): Insight | undefined {
  const { host, service } = connection
  if (service) return wrongPort(connection, service)
  if (!isLoopback(host)) return /^[\d.]+$/.test(host) ? undefined : unknownService(view, connection)
  return {
    facts: [`${host} is the pod itself, and nothing in it answers there.`],
    wrong: host,
    fix: "Give it the address of the dependency's Service: it is probably using its built-in default.",
  }
}

function generalFix(view: View, { host, service, trouble }: ConnectionFailure): string {
  if (service) {
    const backends = backendsOf(view, service).map(({ ref }) => labelOf(ref))
    return `Check that ${backends.length > 0 ? listOf(backends) : `what is behind ${labelOf(refOf(service))}`} listens on the Service's targetPort on all addresses, and that no NetworkPolicy is in the way.`
  }
  const where = view.onKind ? 'A kind cluster has only what this run installs. ' : ''
  return `${where}Point it at a host that ${trouble === 'unresolved' ? 'resolves' : 'answers'} from this cluster, or install what serves ${host} first.`
}

/** Something outside the release's workloads that is about to serve the host. */
function recoveryOf(view: View, { host, service }: ConnectionFailure): string | undefined {
  const name = service?.metadata.name ?? host.split('.')[0] ?? host
  const isOurs = service !== undefined && view.rendered(refOf(service)) !== undefined
  const creator = isOurs ? undefined : expectedCreator(view, { kind: 'Service', name })
  if (creator) return creator.mayRecover
  const selector = service?.spec?.selector
  if (!service || !selector || backendsOf(view, service).length > 0) return undefined
  const pod = view
    .list('Pod', service.metadata.namespace)
    .find(
      (it) =>
        selects(selector, it.metadata.labels) &&
        readinessOf(it).state === 'progressing' &&
        (it.status?.conditions || it.status?.phase === 'Pending'),
    )
  return pod && `${labelOf(refOf(pod))}, behind ${labelOf(refOf(service))}, is still starting`
}

/** A failure that is better told by another rule. */
function isSecondary(
  view: View,
  { host, container, certainty, trouble }: ConnectionFailure,
  insight?: Insight,
): boolean {
  const { workload, pod, spec } = container
  // That a test could not connect is the test's result, unless we know why.
  if (workload.hook?.event === 'test' && !insight) return true
  // Waiting for a host that is there may be waiting for a lock or for data.
  if (trouble === 'waiting' && !insight && container.role === 'main') return true
  if (certainty.class === 'open' && isMisaimed(view, container)) return true
  const hasSiblings = (pod.object.status?.containerStatuses ?? []).some(
    ({ name, ready }) => name !== spec.name && !ready,
  )
  const isFailing = () =>
    crashedContainers(view).some((it) => keyOf(it.workload.ref) === keyOf(workload.ref) && it.spec.name !== spec.name)
  return isLoopback(host) && container.role !== 'init' && (hasSiblings || isFailing())
}

function suspect(view: View, connection: ConnectionFailure): Suspicion[] {
  const { container, details, certainty, host, port, line, service, trouble } = connection
  const insight = insightInto(view, connection)
  if (isSecondary(view, connection, insight)) return []
  const settings = settingsOf(view, container.workload, container.spec.name)
  const name = service?.metadata.name ?? host
  const holder = settingWith(settings, name) ?? settingWith(settings, name.split('.')[0] ?? name)
  const part = insight?.wrong ?? (service ? undefined : host)
  const setting = part === undefined ? undefined : settingWith([...(holder ? [holder] : []), ...settings], part)
  const field = setting && { object: setting.object, path: setting.path }
  const address = port ? `${name}:${port}` : name
  return [
    {
      ...details,
      certainty,
      mayRecover: details.mayRecover ?? recoveryOf(view, connection),
      needs: insight ? [] : [...details.needs, ...(service ? [refOf(service)] : [])],
      title: `${whoOf(container)} ${trouble === 'waiting' ? 'waits for' : 'cannot reach'} ${address}: ${clip(line, 200)}`,
      evidence: [...details.evidence, ...(insight?.facts ?? [])],
      fix: insight?.fix ?? generalFix(view, connection),
      chain: [...details.chain, service ? labelOf(refOf(service)) : address],
      targets: [...(field ? [{ kind: 'field' as const, ...field, part }] : []), ...details.targets],
      edits: field && part && insight?.right ? [{ kind: 'replace', ...field, from: part, to: insight.right }] : [],
    },
  ]
}

/** Init containers that say that they wait, and name no host. */
function waitingForUnnamed(view: View): Suspicion[] {
  const named = new Set(connectionFailures(view).map(({ container }) => container))
  return unreadyContainers(view).flatMap((stuck): Suspicion[] => {
    const [line] = stuck.role === 'init' && !named.has(stuck) ? complaintsIn(stuck.log) : []
    if (line === undefined) return []
    return [
      {
        ...describeUnready(view, stuck),
        certainty: { class: 'open' },
        specificity: 'waiting',
        title: `${whoOf(stuck)} is still waiting: ${clip(line)}`,
        fix: 'Provide what it waits for, or correct what it is told to wait for. If that is only slow, raise `timeout`.',
      },
    ]
  })
}

export const dependencyUnreachable: Rule = {
  id: 'dependency-unreachable',
  family: 'containers',
  specificity: 'inferred',
  docs: {
    symptoms: ['CrashLoopBackOff', 'Init:0/1', 'connection refused', 'no such host'],
    finds:
      'A container fails or waits because a host that it names does not resolve or answer. When the host is a Service of the release whose workload has a fault, that fault is the root cause and this is its symptom.',
    stops: 'As `crash-loop` does when the container fails, and at the deadline when it only waits.',
    fix: 'Correct the host or port, build it from the release name, or install the dependency first.',
  },
  check: (view) => [
    ...connectionFailures(view).flatMap((connection) => suspect(view, connection)),
    ...waitingForUnnamed(view),
  ],
}
