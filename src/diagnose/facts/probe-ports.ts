import type { Target } from '../../model/finding.ts'
import { nearMiss } from '../../model/near-miss.ts'
import { containersOf } from '../../model/pod-spec.ts'
import { listOf } from '../../model/words.ts'
import { holdersOf } from '../mentions/find.ts'
import { type Line, nameOfLine, partsOf, type SettingLines } from '../mentions/lines.ts'
import { toldPorts } from '../mentions/ports.ts'
import { endpointIn, listeningIn } from '../parsers/logs/connection.ts'
import type { View } from '../view.ts'
import type { PodContainer } from './containers.ts'
import { containerField, processTarget, targetOf } from './fields.ts'
import { editsOf, knownSettings, placeOf, targetsOf } from './mentions.ts'
import type { Mistake } from './probe-mistakes.ts'
import { handlerOf, type Probe, type ProbeKind } from './probes.ts'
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

/** A refused probe, and a process that listens somewhere else. `asking` is where the probe's number is written. */
function listensElsewhere(
  view: View,
  container: PodContainer,
  kind: ProbeKind,
  number: number,
  asking: Target,
): Mistake | undefined {
  const { workload, spec, pod, runs } = container
  const lines = knownSettings(view, workload, spec.name)
  const logged = listeningIn(runs.findLast(({ log }) => log.lines.length > 0)?.log.lines ?? [])
  const told = toldPorts(lines)
  const there = [...logged, ...told].filter(({ port }) => port === number)
  const host = loopbackOf(
    logged.filter(({ port }) => port === number),
    told.filter(({ port }) => port === number),
    lines,
  )
  if (host && !spec[`${kind}Probe`]?.exec) {
    const holders = holdersOf(host, lines)
    return {
      lasting: false,
      facts: [`It listens on ${host} only${holders[0] ? `, as in ${placeOf(holders[0])}` : ''}.`],
      fix: 'Make it listen on 0.0.0.0: the kubelet probes the address of the pod.',
      target: targetsOf(holders)[0] ?? processTarget(workload, spec.name),
      edits: holders.length === 1 && holders[0] ? editsOf({ ...holders[0], right: '0.0.0.0' }) : [],
    }
  }
  const declared = containersOf(pod.object).flatMap((it) => it.container.ports ?? [])
  const services = view.list('Service', workload.ref.namespace)
  const portsOf = (isOwn: boolean) =>
    services
      .filter((service) => backendsOf(view, service).includes(workload) === isOwn)
      .flatMap((service) => service.spec?.ports ?? [])
      .flatMap(({ port, targetPort }) => [port, Number(targetPort)])
  const isUndeclared = ({ port }: { port: number }) => !declared.some(({ containerPort }) => containerPort === port)
  const heard =
    logged.find(isUndeclared) ?? told.find((it) => isUndeclared(it) && !portsOf(false).includes(it.port)) ?? logged[0]
  if (!heard || there.length > 0) return undefined
  const own = told.filter(({ port }) => port === heard.port).map(({ mention }) => mention)
  const holders = own.length > 0 ? own.slice(0, 3) : holdersOf(String(heard.port), lines)
  // Of two numbers that should be one, that which the Service does not have is the odd one.
  const isProbeOdd = portsOf(true).includes(heard.port)
  const targets = isProbeOdd ? [asking, ...targetsOf(holders)] : [...targetsOf(holders), asking]
  const source = logged.includes(heard) ? 'the log says that it listens' : 'it is told to listen'
  return {
    lasting: false,
    facts: [
      `The probe uses port ${number}, but ${source} on ${heard.port}${holders[0] ? `, as in ${placeOf(holders[0])}` : ''}.`,
    ],
    fix: holders[0]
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
  const isRefused = /refused|failed to connect|no response/i.test(answer)
  const { handler, port } = handlerOf(probe)
  if (!handler || port === undefined) {
    const asked = isRefused ? endpointIn(answer)?.port : undefined
    const command: Target = { kind: 'field', ...at(`${kind}Probe`, 'exec', 'command'), part: String(asked) }
    return asked ? listensElsewhere(view, container, kind, asked, command) : undefined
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
  const inPod = containersOf(pod.object).flatMap((placed) => placed.container.ports ?? [])
  if (declared && !inPod.some(({ containerPort }) => containerPort === number)) {
    return mistake(false, `The probe uses port ${number}, but the container declares ${declared}.`, sole)
  }
  return listensElsewhere(
    view,
    container,
    kind,
    number,
    probedPort(container, kind, probe)[0] ?? targetOf(workload, field),
  )
}
