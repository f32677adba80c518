import type { Edit, Target } from '../../model/finding.ts'
import type { Container } from '../../model/kube.ts'
import { nearMiss } from '../../model/near-miss.ts'
import { containersOf } from '../../model/pod-spec.ts'
import type { ObservedEvent } from '../../model/snapshot.ts'
import { listOf } from '../../model/words.ts'
import { runtimeReason } from '../parsers/kubelet.ts'
import type { View } from '../view.ts'
import { clip } from '../words.ts'
import type { PodContainer } from './containers.ts'
import { containerField, targetOf } from './fields.ts'

export type ProbeKind = 'readiness' | 'liveness' | 'startup'
export type Probe = NonNullable<Container['readinessProbe']>

/** The kubelet's latest word on a probe. Events are rate-limited, so it may be old. */
export function lastProbeEvent(view: View, { pod, spec }: PodContainer, kind: ProbeKind): ObservedEvent | undefined {
  return view
    .eventsOf(pod.object)
    .filter(
      ({ reason, container, message }) =>
        reason === 'Unhealthy' && container === spec.name && message.toLowerCase().includes(`${kind} probe`),
    )
    .sort((a, b) => a.lastSeenAt - b.lastSeenAt)
    .at(-1)
}

/** The probe's answer, without the kubelet's preamble or the pod's address. */
export function answerOf({ message }: ObservedEvent): string {
  const answer = runtimeReason(message)
    .replace(/^.*?probe (?:failed|errored[^:]*):\s*/is, '')
    .replace(/^(?:Get "[^"]*": )?(?:dial tcp \S+ )?(?:connect: )?/, '')
  return clip(answer || 'it fails with no output', 160)
}

function handlerOf(probe: Probe) {
  const handler = (['httpGet', 'tcpSocket', 'grpc'] as const).find((name) => probe[name])
  return { handler, port: handler && (probe[handler]?.port as string | number | undefined) }
}

export function describeProbe(probe: Probe): string {
  const { handler, port } = handlerOf(probe)
  if (!handler) return `the command "${clip(probe.exec?.command?.join(' ') ?? '', 80)}"`
  return probe.httpGet ? `GET ${probe.httpGet.path ?? '/'} on port ${port}` : `port ${port}`
}

/** How long a container may fail a probe from its start before the kubelet acts. */
export function allowanceMs({ initialDelaySeconds = 0, periodSeconds = 10, failureThreshold = 3 }: Probe): number {
  return (initialDelaySeconds + periodSeconds * failureThreshold) * 1000
}

/** A mistake in the probe itself. `lasting`: no amount of waiting is likely to change the answer. */
interface Mistake {
  lasting: boolean
  facts: string[]
  fix: string
  target: Target
  edits?: Edit[]
}

const LISTENING =
  /\b(?:listen(?:ing)?|serving|running|started|bound)\b.{0,40}?(?:(?<host>127\.0\.0\.1|localhost):|[\d\]]:|\s:|port[ =:(s)]+)(?<port>\d{2,5})\b/i

function portMistake(container: PodContainer, kind: ProbeKind, probe: Probe, answer: string): Mistake | undefined {
  const { workload, spec, pod, runs } = container
  const { handler, port } = handlerOf(probe)
  if (!handler || port === undefined) return undefined
  const field = containerField(workload, spec.name, `${kind}Probe`, handler, 'port')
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
    const right =
      nearMiss(
        String(port),
        ports.flatMap(({ name }) => name ?? []),
      ) ?? sole
    return mistake(true, `The container has no port named "${port}"${declared ? `, only ${declared}` : ''}.`, right)
  }
  if (!/refused|failed to connect/.test(answer)) return undefined
  const inPod = containersOf(pod.object).flatMap((placed) => placed.container.ports ?? [])
  if (declared && !inPod.some(({ containerPort }) => containerPort === number)) {
    return mistake(false, `The probe uses port ${number}, but the container declares ${declared}.`, sole)
  }
  const heard = (runs.at(-1)?.log.lines ?? [])
    .map((line) => LISTENING.exec(line)?.groups)
    .filter((it) => it !== undefined)
  const there = heard.find((it) => Number(it.port) === number)
  if (there?.host) {
    const fix = 'Make it listen on 0.0.0.0: the kubelet probes the address of the pod.'
    return {
      lasting: false,
      facts: [`Its log says that it listens on ${there.host} only.`],
      fix,
      target: { kind: 'process', ...containerField(workload, spec.name) },
    }
  }
  if (there || !heard[0]) return undefined
  const fact = `The probe uses port ${number}, but the log says that it listens on ${heard[0].port}.`
  const declaration = containerField(
    workload,
    spec.name,
    'ports',
    ports.findIndex(({ name }) => name === port),
    'containerPort',
  )
  return { ...mistake(false, fact), ...(typeof port === 'string' && { target: targetOf(workload, declaration) }) }
}

export function mistakeIn(view: View, container: PodContainer, kind: ProbeKind): Mistake | undefined {
  const { workload, spec } = container
  const probe = spec[`${kind}Probe`]
  if (!probe) return undefined
  const answer = lastProbeEvent(view, container, kind)?.message ?? ''
  const at = (lasting: boolean, fix: string, ...path: string[]): Mistake => ({
    lasting,
    facts: [],
    fix,
    target: targetOf(workload, containerField(workload, spec.name, `${kind}Probe`, ...path)),
  })
  if (/statuscode: 404/.test(answer)) {
    return at(
      true,
      `The server is up, and does not serve ${probe.httpGet?.path ?? '/'}. Give the probe the path of its health check.`,
      'httpGet',
      'path',
    )
  }
  if (/statuscode: 40[135]/.test(answer))
    return at(false, 'Probe a path that answers a GET without a login.', 'httpGet', 'path')
  if (/HTTP response to HTTPS client/.test(answer))
    return at(true, 'The port speaks plain HTTP: set scheme: HTTP.', 'httpGet', 'scheme')
  if (/statuscode: 400|malformed HTTP response/.test(answer)) {
    return at(
      false,
      'If the port speaks TLS, set scheme: HTTPS; if it checks the host, add a Host header.',
      'httpGet',
      'scheme',
    )
  }
  if (probe.exec && /executable file .*not found|exec: .*no such file|: (?:command )?not found/.test(answer)) {
    return at(
      true,
      `Image ${spec.image} does not have the probe's command. Use httpGet or tcpSocket, or a command that it has.`,
      'exec',
      'command',
    )
  }
  return portMistake(container, kind, probe, answer)
}

/** The probe that keeps a running container from being ready. */
export function gateOf({ spec, status }: PodContainer): ProbeKind | undefined {
  if (spec.startupProbe && !status?.started) return 'startup'
  return spec.readinessProbe ? 'readiness' : undefined
}

export function isMisaimed(view: View, container: PodContainer): boolean {
  const kind = gateOf(container)
  return kind !== undefined && mistakeIn(view, container, kind) !== undefined
}
