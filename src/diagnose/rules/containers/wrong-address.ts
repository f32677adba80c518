import type { Target } from '../../../model/finding.ts'
import { isKind, labelOf, refOf, valueAt } from '../../../model/kube.ts'
import { nearMiss } from '../../../model/near-miss.ts'
import { listOf } from '../../../model/words.ts'
import type { ConnectionFailure } from '../../facts/connection-failures.ts'
import { backendsOf, type Service } from '../../facts/services.ts'
import { isLoopback } from '../../parsers/logs/connection.ts'
import type { Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'

/** `wrong` is the piece of the address that is known to be at fault, and `right` what it should be. */
export interface Insight extends Pick<Suspicion, 'fix' | 'edits' | 'absent'> {
  facts: string[]
  wrong?: string
  right?: string
  /** The name of a Service that it may have meant. */
  meant?: string
  /** The field of the Service that is at fault instead, or may as well be. */
  otherEnd?: Target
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
  const [elsewhere, ...more] = view.list('Service').filter(({ metadata }) => metadata.name === name)
  if (elsewhere && more.length === 0) {
    const right = `${name}.${elsewhere.metadata.namespace}`
    return {
      facts: [
        `Namespace ${namespace} has no Service "${name}". There is one in namespace ${elsewhere.metadata.namespace}.`,
      ],
      wrong: host,
      right,
      fix: `Call it ${right}: a name without its namespace is looked up in the pod's own.`,
    }
  }
  // Charts name Services `<release>-<part>`, so one with the same ending, or else the same port, is the one meant.
  const only = (matches: string[]) => (new Set(matches).size === 1 ? matches[0] : undefined)
  const serving = services
    .filter((it) => it.spec?.ports?.some((p) => p?.port === port))
    .map(({ metadata }) => metadata.name)
  const right =
    nearMiss(name, serving) ??
    nearMiss(name, names) ??
    only(names.filter((it) => it.endsWith(`-${name.split('-').at(-1)}`))) ??
    only(serving)
  return {
    facts: [`Namespace ${namespace} has no Service "${name}"${names.length > 0 ? `, only ${listOf(names)}` : ''}.`],
    wrong: name,
    meant: right,
    absent: { kind: 'Service', name, namespace },
    // A name that holds the release's is right for one release only, so no literal would do.
    right: right?.includes(view.run.release) ? undefined : right,
    fix: right
      ? `Did you mean "${right}"? Build the name as that Service's template does, so that it follows the release's name.`
      : `Install what serves ${host} first, or point this setting at a host that exists.`,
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
    otherEnd:
      ports.length === 1 ? { kind: 'field', object: refOf(service), path: ['spec', 'ports', 0, 'port'] } : undefined,
    fix: `Connect to a port of ${label}, or add port ${port} to it.`,
  }
}

/** Under a Service's name are those of its StatefulSets' pods, which begin with the StatefulSet's own. */
function unknownPod(view: View, { host, trouble }: ConnectionFailure, service: Service): Insight | undefined {
  const [, wrong] = /^([^.]+)-\d+\./.exec(host) ?? []
  const backends = backendsOf(view, service).map(({ ref }) => ref)
  const isPodName = wrong && !host.startsWith(`${service.metadata.name}.`)
  if (trouble !== 'unresolved' || !isPodName || !backends[0]) return undefined
  if (backends.some(({ kind, name }) => kind !== 'StatefulSet' || name === wrong)) return undefined
  return {
    facts: [
      `${labelOf(refOf(service))} has no pod ${host.split('.')[0]}: its pods are those of ${listOf(backends.map(labelOf))}.`,
    ],
    wrong,
    fix: `Build the pods' names as the template of ${labelOf(backends[0])} builds its own.`,
  }
}

/** A headless Service has no name for a pod that is not ready, so peers that must meet first never do. */
function hiddenPeers(view: View, { container, trouble }: ConnectionFailure, service: Service): Insight | undefined {
  const { clusterIP, publishNotReadyAddresses } = service.spec ?? {}
  const isOwn = backendsOf(view, service).includes(container.workload)
  if (trouble !== 'unresolved' || clusterIP !== 'None' || publishNotReadyAddresses || !isOwn || container.status?.ready)
    return undefined
  const field = { object: refOf(service), path: ['spec', 'publishNotReadyAddresses'] }
  const isInTurn = valueAt(container.workload.live?.object, ['spec', 'podManagementPolicy']) === 'OrderedReady'
  return {
    facts: [`${labelOf(field.object)} is headless, and has DNS names only for those of these pods that are ready.`],
    otherEnd: { kind: publishNotReadyAddresses === false ? 'field' : 'missing', ...field },
    edits: publishNotReadyAddresses === false ? [] : [{ kind: 'add', ...field, value: true }],
    fix: `Set publishNotReadyAddresses: true on ${labelOf(field.object)}${isInTurn ? ', and podManagementPolicy: Parallel if a pod needs those after it' : ''}.`,
  }
}

/** What the cluster's Services say of an address that cannot be reached. */
export function insightInto(view: View, connection: ConnectionFailure): Insight | undefined {
  const { host, service } = connection
  if (service)
    return (
      wrongPort(connection, service) ?? unknownPod(view, connection, service) ?? hiddenPeers(view, connection, service)
    )
  if (!isLoopback(host))
    return /^[\d.]+$/.test(host) || connection.trouble === 'refused' ? undefined : unknownService(view, connection)
  return {
    facts: [`${host} is the pod itself, and nothing in it answers there.`],
    wrong: host,
    fix: "Give it the address of the dependency's Service: it is probably using its built-in default.",
  }
}
