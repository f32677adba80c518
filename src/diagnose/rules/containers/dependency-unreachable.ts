import { isDeepStrictEqual } from 'node:util'
import { readinessOf } from '../../../judge/readiness.ts'
import { keyOf, labelOf, refOf } from '../../../model/kube.ts'
import type { Mention } from '../../../model/mention.ts'
import { containersOf } from '../../../model/pod-spec.ts'
import { listOf } from '../../../model/words.ts'
import {
  type ConnectionFailure,
  connectionFailures,
  repeatedConnectionFailures,
  waitLoopOf,
} from '../../facts/connection-failures.ts'
import { describeUnready, whoOf } from '../../facts/container-evidence.ts'
import { crashedContainers } from '../../facts/crashed-containers.ts'
import { complaintsIn } from '../../facts/dependencies.ts'
import { serverLog } from '../../facts/log-causes.ts'
import { editsOf, holdersIn, placeOf, targetsOf } from '../../facts/mentions.ts'
import { isMisaimed } from '../../facts/probe-mistakes.ts'
import { weighRepeat } from '../../facts/repeats.ts'
import { expectedCreator, isBeyondRelease } from '../../facts/self-healing.ts'
import { backendsOf, selects } from '../../facts/services.ts'
import { unreadyContainers } from '../../facts/unready-containers.ts'
import { isLoopback } from '../../parsers/logs/connection.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View, Workload } from '../../view.ts'
import { clip, GRACE } from '../../words.ts'
import { type Insight, insightInto } from './wrong-address.ts'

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

/** The settings that hold the wrong piece of the address. Of a Service that is there, none is known to be wrong. */
function wrongSettings(view: View, connection: ConnectionFailure, insight?: Insight): Mention[] {
  const { container, host, port, service, trouble } = connection
  if (service && !insight?.wrong) return []
  const holders = (word: string | number | undefined) => (word ? holdersIn(view, container, String(word)) : [])
  const [ofHost, ofPort] = [holders(service?.metadata.name ?? host), holders(port)]
  const hasSiblings = (container.pod.object.spec?.containers.length ?? 0) > 1
  // A host that refuses is there, and so is a container in the same pod.
  const isThere = isLoopback(host) ? hasSiblings || ofHost.length === 0 : trouble === 'refused' && !insight
  const found = isThere && ofPort.length > 0 ? ofPort : holders(insight?.wrong ?? host)
  // A number or a name may be in many places, and the one that holds the whole address is meant.
  const among = (others: Mention[]) => (it: Mention) =>
    others.some(({ field, line }) => isDeepStrictEqual([it.field, it.line], [field, line]))
  const beside = found.filter(among(ofHost))
  return [beside.filter(among(ofPort)), beside].find((some) => some.length > 0) ?? found
}

/** An init container that waits without end for a Service that is absent, while the release has the one that it means. */
function waitsInVain(view: View, { container, trouble }: ConnectionFailure, insight?: Insight): boolean {
  const { role, run, workload } = container
  const meant = view.list('Service', workload.ref.namespace).find(({ metadata }) => metadata.name === insight?.meant)
  if (role !== 'init' || run.exit || trouble !== 'unresolved' || !meant || !view.rendered(refOf(meant))) return false
  const isAnothers = !backendsOf(view, meant).includes(workload)
  return isAnothers && waitLoopOf(container)?.endless === true && isBeyondRelease(view, workload.ref, ['services'])
}

function suspect(view: View, connection: ConnectionFailure): Suspicion[] {
  const { container, details, certainty, host, port, line, service, trouble } = connection
  const insight = insightInto(view, connection)
  if (isSecondary(view, connection, insight)) return []
  const name = service?.metadata.name ?? host
  const holders = wrongSettings(view, connection, insight)
  const [only] = holders.length === 1 ? holders : []
  const right = only?.part === insight?.wrong ? insight?.right : undefined
  const server = service && !insight ? serverLog(view, backendsOf(view, service)[0]) : undefined
  const address = port ? `${name}:${port}` : name
  return [
    {
      ...details,
      certainty: waitsInVain(view, connection, insight)
        ? { class: 'probable', since: container.run.firstSeenAt }
        : certainty,
      mayRecover: details.mayRecover ?? recoveryOf(view, connection),
      needs: insight ? [] : [...details.needs, ...(service ? [refOf(service)] : [])],
      title: `${whoOf(container)} ${trouble === 'waiting' ? 'waits for' : 'cannot reach'} ${address}: ${clip(line, 200)}`,
      signature: container.run.log.matches && `${/^[\d.]+$/.test(name) ? '' : name}:${port}`,
      evidence: [
        ...details.evidence,
        ...(insight?.facts ?? []),
        ...holders.map((it) => `${it.part} is in ${placeOf(it)}.`),
        ...(server?.evidence ?? []),
      ],
      logs: server?.logs,
      fix: insight?.fix ?? generalFix(view, connection),
      chain: [...details.chain, service ? labelOf(refOf(service)) : address],
      targets: [...targetsOf(holders, ...(insight?.otherEnd ? [insight.otherEnd] : [])), ...details.targets],
      absent: insight?.absent,
      edits: insight?.edits ?? (only ? editsOf({ ...only, right }) : []),
    },
  ]
}

/** Whether the release or its chart has to answer for an address that a ready container cannot reach. */
function isOfTheChart(view: View, connection: ConnectionFailure, insight?: Insight): boolean {
  const { container, host, port, service, trouble } = connection
  if (recoveryOf(view, connection)) return false
  if (service) {
    // A server with no probe is ready before it listens, and a name server remembers for a while that it had no name.
    const mayComeUp = ({ pods }: Workload) =>
      trouble === 'unresolved' ||
      pods.some(
        ({ object, readySince }) =>
          !readySince || !object.spec?.containers.some((it) => it.readinessProbe ?? it.startupProbe),
      )
    return insight !== undefined || !backendsOf(view, service).some(mayComeUp)
  }
  const isSet = (word: string | number | undefined) => holdersIn(view, container, String(word)).length > 0
  if (!isLoopback(host)) return isSet(host) || insight?.meant !== undefined
  // Likewise a port that the pod declares may yet open. A built-in default counts if a Service has what it looks for.
  const hasPort = (ports: (number | undefined)[] = []) => port !== undefined && ports.includes(port)
  const isOwn = containersOf(container.pod.object).some((it) =>
    hasPort(it.container.ports?.map((it) => it.containerPort)),
  )
  const isServed = view
    .list('Service', container.workload.ref.namespace)
    .some(({ spec }) => hasPort(spec?.ports?.map((it) => it.port)))
  return trouble === 'refused' && !isOwn && (isServed || isSet(port ?? host))
}

/** Of the addresses that a container was told, the only one that is bound to fail in that way. */
function onlyWrong(view: View, told: readonly ConnectionFailure[]): ConnectionFailure | undefined {
  const wrong = told.filter((it) => {
    const insight = insightInto(view, it)
    if (it.trouble !== 'unresolved') return it.service && insight
    // A name that the program does not use fails nowhere.
    return !it.service && insight && (insight.meant || told.length === 1)
  })
  return wrong.length === 1 ? wrong[0] : undefined
}

function repeated(view: View): Suspicion[] {
  return repeatedConnectionFailures(view).flatMap(({ container, named, told }) => {
    const connection = named ?? onlyWrong(view, told)
    const insight = connection && insightInto(view, connection)
    if (!connection || !isOfTheChart(view, connection, insight)) return []
    const weight = weighRepeat(view, container, insight !== undefined && !isLoopback(connection.host))
    const guess = named ? [] : ['The log names no host. Of those in its settings, only this one is bound to fail so.']
    return suspect(view, connection).map((it) => ({ ...it, ...weight, evidence: [...it.evidence, ...guess] }))
  })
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
      'A container fails or waits because a host that it names does not resolve or answer. When the host is a Service of the release whose workload has a fault, that fault is the root cause and this is its symptom. It is a warning when a ready container [keeps logging that](checks.md#errors-in-the-logs-of-ready-pods).',
    stops: `As \`crash-loop\` does when the container fails. After ${GRACE} when an init container waits without end for an absent Service whose name just misses one of the release, and else at the deadline.`,
    fix: 'Correct the host or port, build it from the release name, or install the dependency first.',
  },
  check: (view) => [
    ...connectionFailures(view).flatMap((connection) => suspect(view, connection)),
    ...waitingForUnnamed(view),
    ...repeated(view),
  ],
}
