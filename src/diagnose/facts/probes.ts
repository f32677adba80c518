import type { Container } from '../../model/kube.ts'
import type { ObservedEvent } from '../../model/snapshot.ts'
import { runtimeReason } from '../parsers/kubelet.ts'
import type { View } from '../view.ts'
import { clip, seconds } from '../words.ts'
import type { PodContainer } from './containers.ts'

export type ProbeKind = 'readiness' | 'liveness' | 'startup'
export type Probe = NonNullable<Container['readinessProbe']>

/** The kubelet's latest word on a probe. Events are rate-limited, so it may be old. One that names no probe is of any. */
export function lastProbeEvent(view: View, { pod, spec }: PodContainer, kind: ProbeKind): ObservedEvent | undefined {
  return view
    .eventsOf(pod.object)
    .filter(({ reason, container }) => reason === 'Unhealthy' && container === spec.name)
    .filter(({ message }) => (/(readiness|liveness|startup) probe/.exec(message.toLowerCase())?.[1] ?? kind) === kind)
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

export function handlerOf(probe: Probe) {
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

export function allowanceLine(probe: Probe): string {
  const { initialDelaySeconds = 0, periodSeconds = 10, failureThreshold = 3 } = probe
  return `The probe allows about ${seconds(allowanceMs(probe))}: initialDelaySeconds ${initialDelaySeconds}, then failureThreshold ${failureThreshold} × periodSeconds ${periodSeconds}.`
}

/** The probe that keeps a running container from being ready. */
export function gateOf({ spec, status }: PodContainer): ProbeKind | undefined {
  if (spec.startupProbe && !status?.started) return 'startup'
  return spec.readinessProbe ? 'readiness' : undefined
}
