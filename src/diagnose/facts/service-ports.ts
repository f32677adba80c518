import type { Check, CheckResult } from '../../model/check.ts'
import { conditionOf, isKind, type ObjectRef, refOf } from '../../model/kube.ts'
import { containersOf } from '../../model/pod-spec.ts'
import { portsBeside } from '../mentions/ports.ts'
import type { ObservedPod, View, Workload } from '../view.ts'
import { checkOf, numberOfProbe, resultOf, whyNotAsked } from './checks.ts'
import { knownSettings } from './mentions.ts'
import { portsInUse } from './references.ts'
import { backendsOf, type Service, selects } from './services.ts'

/** Of replicas that elect a leader only one may listen, so a closed port is looked for in so many. */
const MOST_PODS = 9

/** Where one port of a Service leads in the ready pods of one workload. */
export interface ServicePort {
  service: Service
  /** In `spec.ports`. */
  index: number
  workload: Workload
  pod: ObservedPod
  /** The pod's port. */
  number: number
  state: CheckResult['state'] | 'pending'
  /** The latest failure to begin, when all of the pods fail. */
  failure?: CheckResult
  /** Why it was not checked, or not in full. */
  whyNot?: string
  /** What it takes to tell. */
  checks: Check[]
}

/** The ports on which the kubelet has just been answered. */
export function probedPorts({ object }: ObservedPod): number[] {
  return containersOf(object).flatMap(({ container }) => numberOfProbe(container, container.readinessProbe) ?? [])
}

/** A mesh or a VPN turns packets to other ports within the pod, where a socket need not be what it seems. */
function mayBeRerouted({ object }: Workload, pod: ObservedPod, { fault }: CheckResult): boolean {
  const containers = containersOf(pod.object)
  const mayRoute = containers.some(
    ({ container: { securityContext }, init }) =>
      securityContext?.capabilities?.add?.some((it) => /NET_ADMIN|^ALL$/.test(it)) ||
      (securityContext?.privileged && !init),
  )
  const own = containersOf(object).length
  return mayRoute || (fault === 'loopback' && own > 0 && containers.length > own)
}

type Standing = Pick<ServicePort, 'state' | 'failure' | 'whyNot' | 'checks'>

function standingOf(
  view: View,
  workload: Workload,
  [first, ...others]: [ObservedPod, ...ObservedPod[]],
  ask: (pod: ObservedPod) => Check,
): Standing {
  const { port, protocol } = ask(first)
  if (protocol === 'TCP' && probedPorts(first).includes(port)) return { state: 'ok', checks: [] }
  const whyNot = whyNotAsked(view)
  if (whyNot) return { state: 'not-checked', whyNot, checks: [] }
  const isClosed = resultOf(view, ask(first))?.state === 'failing'
  const checks = (isClosed ? [first, ...others.slice(0, MOST_PODS - 1)] : [first]).map(ask)
  const results = checks.flatMap((check) => resultOf(view, check) ?? [])
  const open = results.find(({ state }) => state === 'ok')
  if (open) return { state: 'ok', whyNot: open.detail, checks: [] }
  const [failure] = results.toSorted((a, b) => b.since - a.since)
  if (!failure || results.length < checks.length) return { state: 'pending', checks }
  const unknown = results.find(({ state }) => state === 'not-checked')
  if (unknown) return { state: 'not-checked', whyNot: unknown.detail, checks }
  if (mayBeRerouted(workload, first, failure))
    return { state: 'not-checked', whyNot: 'the pod may route it to another port', checks }
  return { state: 'failing', failure, checks }
}

function portsOf(view: View, service: Service): ServicePort[] {
  const { selector = {}, ports = [], type } = service.spec ?? {}
  if (type === 'ExternalName') return []
  const isEndpoint = ({ object }: ObservedPod) =>
    conditionOf(object, 'Ready')?.status === 'True' && selects(selector, object.metadata.labels)
  return backendsOf(view, service).flatMap((workload) => {
    const [pod, ...others] = workload.finite ? [] : workload.pods.filter(isEndpoint)
    if (!pod) return []
    const declared = containersOf(pod.object).flatMap(({ container }) => container.ports ?? [])
    return ports.flatMap(({ port, targetPort = port, protocol = 'TCP' }, index) => {
      const number =
        typeof targetPort === 'number' ? targetPort : declared.find(({ name }) => name === targetPort)?.containerPort
      if (number === undefined) return []
      const standing: Standing =
        protocol === 'TCP' || protocol === 'UDP'
          ? standingOf(view, workload, [pod, ...others], (it) => checkOf(it, number, protocol))
          : { state: 'not-checked', whyNot: `it is ${protocol}`, checks: [] }
      return { service, index, workload, pod, number, ...standing }
    })
  })
}

function readPorts(view: View): ServicePort[] {
  return view.snapshot.rendered.flatMap(({ object, role }) => {
    const live = role === 'manifest' && isKind(object, 'Service') ? view.observed(refOf(object))?.object : undefined
    return live && isKind(live, 'Service') ? portsOf(view, live) : []
  })
}

export function servicePorts(view: View): readonly ServicePort[] {
  return view.once(readPorts)
}

/** By the name of each Service with a closed port, the containers whose settings have that word. */
function readClients(view: View) {
  const names = new Set(servicePorts(view).flatMap(({ service, failure }) => (failure ? service.metadata.name : [])))
  const clients = view.workloads.flatMap((workload) =>
    containersOf(workload.object).flatMap(({ container }) => {
      const lines = knownSettings(view, workload, container.name)
      const words = new Set(lines.settings.flatMap(({ text }) => text.split(/[^\w-]+/)))
      return [...words.intersection(names)].map((name) => ({ name, workload, lines }))
    }),
  )
  return Map.groupBy(clients, ({ name }) => name)
}

/** An object of the release that sends requests to a closed port of a Service: a route to it, or a client that is given its address. */
export function userOfPort(view: View, { service, index }: ServicePort): ObjectRef | undefined {
  const { port = 0 } = service.spec?.ports?.[index] ?? {}
  const { name } = service.metadata
  // A server is told its own address, for peers that it may not have.
  const servers = backendsOf(view, service)
  const client = view
    .once(readClients)
    .get(name)
    ?.find(({ workload, lines }) => !servers.includes(workload) && portsBeside(name, lines).includes(port))
  return portsInUse(view, service).get(port) ?? client?.workload.ref
}
