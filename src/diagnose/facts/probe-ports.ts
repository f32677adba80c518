import { TIMING } from '../../judge/timing.ts'
import type { Check } from '../../model/check.ts'
import type { Target } from '../../model/finding.ts'
import { keyOf } from '../../model/kube.ts'
import { nearMiss } from '../../model/near-miss.ts'
import { listOf } from '../../model/words.ts'
import { type Line, nameOfLine, partsOf, type SettingLines } from '../mentions/lines.ts'
import { misnamedPort, toldPorts } from '../mentions/ports.ts'
import { endpointIn, listeningIn } from '../parsers/logs/connection.ts'
import type { ObservedPod, View } from '../view.ts'
import { checkOf, numberOfProbe, ownerOf, resultOf, socketsOf } from './checks.ts'
import { type PodContainer, podContainers } from './containers.ts'
import { containerField, targetOf } from './fields.ts'
import { loopbackBind, portHolders } from './listening.ts'
import { editsOf, knownSettings, placeOf, targetsOf } from './mentions.ts'
import { loopbackProof, otherPortProof } from './port-proof.ts'
import type { Mistake } from './probe-mistakes.ts'
import { handlerOf, lastProbeEvent, type Probe, type ProbeKind } from './probes.ts'
import { backendsOf } from './services.ts'

/** The loopback address that a port is bound to alone: by the log, else by a setting of the port or of the address. */
function loopbackOf(logged: readonly { host?: string }[], told: readonly { host?: string }[], lines: SettingLines) {
  if (logged.length > 0) return logged.every(({ host }) => host) ? logged[0]?.host : undefined
  const binds = (line: Line) =>
    /listen|bind|^host$/.test(partsOf(nameOfLine(line)).join()) && /^(?:127\.0\.0\.1|localhost)$/.test(line.value)
  return told.find(({ host }) => host)?.host ?? lines.all.find(binds)?.value
}

/** Where the number of a probe's port is written. */
export function probedPort({ workload, spec }: PodContainer, kind: ProbeKind, probe: Probe): Target[] {
  const { handler, port } = handlerOf(probe)
  const index = spec.ports?.findIndex(({ name }) => name === port) ?? -1
  const path = index < 0 ? [`${kind}Probe`, handler ?? '', 'port'] : ['ports', index, 'containerPort']
  return handler ? [targetOf(workload, containerField(workload, spec.name, ...path))] : []
}

const REFUSED = /refused|failed to connect|no response/i

/** What the sockets of one of the workload's pods have shown of a port. */
function seenOf(view: View, { workload, pod }: PodContainer, number: number) {
  const resultsOf = (it: ObservedPod) =>
    [undefined, ...(it.object.spec?.containers ?? [])].flatMap(
      (spec) => resultOf(view, { ...checkOf(it, number), livenessOf: spec?.name }) ?? [],
    )
  const asked = [pod, ...workload.pods].find((it) => resultsOf(it).length > 0)
  return asked ? { result: resultsOf(asked)[0], sockets: socketsOf(view, asked) } : {}
}

/** The port that a probe was refused on, in one pod of each workload. */
export function refusedProbeChecks(view: View): Check[] {
  const checks = new Map<string, Check>()
  for (const container of podContainers(view)) {
    const { workload, spec, status, pod } = container
    for (const kind of status?.state?.running && !status.ready ? (['startup', 'readiness', 'liveness'] as const) : []) {
      const answer = (spec[`${kind}Probe`] && lastProbeEvent(view, container, kind)?.message) ?? ''
      const number = REFUSED.test(answer) && (numberOfProbe(spec, spec[`${kind}Probe`]) ?? endpointIn(answer)?.port)
      const key = `${keyOf(workload.ref)}/${number}`
      if (number && !checks.has(key)) checks.set(key, checkOf(pod, number))
    }
  }
  return [...checks.values()]
}

const loggedPorts = ({ runs }: PodContainer) =>
  listeningIn(runs.findLast(({ log }) => log.lines.length > 0)?.log.lines ?? [])

/** By its sockets, or where those cannot be read by its log. */
function proofOf(view: View, container: PodContainer, probe: Probe, number: number) {
  const { result, sockets } = seenOf(view, container, number)
  const heard = sockets?.filter(({ loopback }) => !loopback) ?? loggedPorts(container).filter(({ host }) => !host)
  const ports = heard.map(({ port }) => port)
  const isOpen = result?.state === 'ok' || ports.includes(number)
  return otherPortProof(view, container, probe, number, isOpen || probe.exec ? [] : ports)
}

/** A refused probe, and a process that listens somewhere else. `asking` is where the probe's number is written. */
function listensElsewhere(
  view: View,
  container: PodContainer,
  kind: ProbeKind,
  probe: Probe,
  number: number,
  asking: Target,
): Mistake | undefined {
  const { workload, spec, pod } = container
  const { result, sockets = [] } = seenOf(view, container, number)
  // A port-forward is accepted on loopback too, and then the kubelet goes on being refused.
  const refusedAt = lastProbeEvent(view, container, kind)?.lastSeenAt ?? 0
  if (result?.state === 'ok' && !(result.detail && refusedAt > result.at + TIMING.watchSkew)) return undefined
  const lines = knownSettings(view, workload, spec.name)
  const logged = loggedPorts(container)
  const told = toldPorts(lines)
  const isAsked = ({ port }: { port: number }) => port === number
  const isBound = result?.fault === 'loopback'
  const host = isBound ? result.detail : loopbackOf(logged.filter(isAsked), told.filter(isAsked), lines)
  if (host && !probe.exec) {
    const mistake = loopbackBind(view, workload, [spec.name], host, number)
    const isSeen = isBound || result?.state === 'ok'
    if (!isSeen && (result?.fault || !logged.some(isAsked))) return mistake
    const isPaired = told.some((it) => isAsked(it) && it.host)
    const proof = loopbackProof(view, container, probe, number, { isPaired, isSeen })
    const since = Math.max(isSeen ? (result?.since ?? 0) : 0, proof.since ?? 0)
    return { ...mistake, ...proof, since, behind: `. It listens on ${host} only` }
  }
  if (result?.state === 'ok') return undefined
  const services = view.list('Service', workload.ref.namespace)
  const portsOf = (isOwn: boolean) =>
    services
      .filter((service) => backendsOf(view, service).includes(workload) === isOwn)
      .flatMap((service) => service.spec?.ports ?? [])
      .flatMap(({ port, targetPort }) => [port, Number(targetPort)])
  const isUndeclared = ({ port }: { port: number }) => !ownerOf(pod.object, port)
  const holders = (port: number) => portHolders(view, workload, [spec.name], port)
  const isAlone = pod.object.spec?.containers.length === 1
  // A program that is told both ports, as for JMX, may just be slow to open the second.
  const bound = sockets.find(
    (it) => !it.loopback && isUndeclared(it) && (holders(it.port).length > 0 ? !told.some(isAsked) : isAlone),
  )
  const heard =
    bound ??
    logged.find(isUndeclared) ??
    told.find((it) => isUndeclared(it) && !portsOf(false).includes(it.port)) ??
    logged[0]
  if (!heard || logged.some(isAsked) || (!bound && told.some(isAsked))) return undefined
  const behind = bound && `. It listens on ${heard.port}, and the probe asks ${number}`
  const misnamed = bound && misnamedPort(lines, number)
  if (misnamed) {
    const { wanted, mention } = misnamed
    return {
      lasting: true,
      behind: `${behind}. Its script takes the port from ${wanted}, which is not set`,
      facts: [`${number} is in ${placeOf(mention)}, which the script does not read.`],
      fix: `Call the variable ${wanted}, or make the script read ${mention.name}.`,
      target: targetsOf([mention])[0] ?? asking,
      edits: editsOf(mention),
    }
  }
  const [holder] = holders(heard.port)
  const unheeded = told.filter(isAsked).map(({ mention }) => mention)
  const own = targetsOf([...holders(heard.port), ...unheeded])
  // Of two numbers that should be one, that which the Service does not have is the odd one.
  const targets = portsOf(true).includes(heard.port) ? [asking, ...own] : [...own, asking]
  const source = bound ? 'it listens' : logged.includes(heard) ? 'the log says that it listens' : 'it is told to listen'
  return {
    ...proofOf(view, container, probe, number),
    behind,
    facts: [
      `The probe uses port ${number}, but ${source} on ${heard.port}${holder ? `, as in ${placeOf(holder)}` : ''}.`,
      ...unheeded.slice(0, 1).map((it) => `${number} is in ${placeOf(it)}, which it does not heed.`),
    ],
    fix: own[0]
      ? `Give the process and the ${kind} probe the same port.`
      : `Point the ${kind} probe at port ${heard.port}.`,
    target: targetsOf([], ...targets)[0] ?? asking,
  }
}

export function portMistake(
  view: View,
  container: PodContainer,
  kind: ProbeKind,
  probe: Probe,
  answer: string,
): Mistake | undefined {
  const { workload, spec, pod } = container
  const at = (...path: (string | number)[]) => containerField(workload, spec.name, ...path)
  const isRefused = REFUSED.test(answer)
  const { handler, port } = handlerOf(probe)
  if (!handler || port === undefined) {
    const asked = isRefused ? endpointIn(answer)?.port : undefined
    const command: Target = { kind: 'field', ...at(`${kind}Probe`, 'exec', 'command'), part: String(asked) }
    return asked ? listensElsewhere(view, container, kind, probe, asked, command) : undefined
  }
  const field = at(`${kind}Probe`, handler, 'port')
  const ports = spec.ports ?? []
  const declared = listOf(ports.map(({ name, containerPort }) => `${containerPort}${name ? ` (${name})` : ''}`))
  const mistake = (lasting: boolean, fact: string, right?: string | number): Mistake => ({
    lasting,
    facts: [fact],
    fix: `Point the ${kind} probe at ${right ? `port ${right}` : 'the port that the container listens on'}.`,
    target: targetOf(workload, field),
    edits: right ? [{ kind: 'replace', ...field, from: String(port), to: String(right) }] : [],
  })
  const [only] = ports.length === 1 ? ports : []
  const sole = handler === 'grpc' ? only?.containerPort : (only?.name ?? only?.containerPort)
  const number = typeof port === 'number' ? port : ports.find(({ name }) => name === port)?.containerPort
  if (number === undefined) {
    const names = ports.flatMap(({ name }) => name ?? [])
    const right = nearMiss(String(port), names) ?? sole
    return mistake(true, `The container has no port named "${port}"${declared ? `, only ${declared}` : ''}.`, right)
  }
  if (!isRefused) return undefined
  const { result, sockets } = seenOf(view, container, number)
  const heard = ports.find(({ containerPort }) => sockets?.some((it) => it.port === containerPort))?.containerPort
  if (declared && !ownerOf(pod.object, number) && result?.fault !== 'loopback') {
    const behind =
      heard && result?.state === 'failing' ? `. It listens on ${heard}, and the probe asks ${number}` : undefined
    const fact = `The probe uses port ${number}, but the container declares ${declared}.`
    return { ...mistake(false, fact, sole), ...proofOf(view, container, probe, number), behind }
  }
  return listensElsewhere(
    view,
    container,
    kind,
    probe,
    number,
    probedPort(container, kind, probe)[0] ?? targetOf(workload, field),
  )
}
