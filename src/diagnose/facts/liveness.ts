import { TIMING } from '../../judge/timing.ts'
import type { Check } from '../../model/check.ts'
import type { ContainerRun, ObservedEvent } from '../../model/snapshot.ts'
import type { View } from '../view.ts'
import { checkOf, numberOfProbe, resultOf } from './checks.ts'
import { type PodContainer, podContainers } from './containers.ts'
import { lastProbeEvent, type Probe } from './probes.ts'

/** A ready container with a liveness probe. The kubelet may not yet have tried it, let alone acted on it. */
export interface LiveContainer extends PodContainer {
  probe: Probe
  run: ContainerRun
  /** By when the kubelet would have complained of a probe that always fails, and by when it would have acted. */
  triedAt: number
  killAt: number
  /** The longest from the end of one try to that of the next. */
  roundMs: number
  /** Its latest failure since the pod was ready. */
  failure?: ObservedEvent
  /** How we try it ourselves, which for a command we never do. */
  check?: Check
}

/** The kubelet sends so many warnings about a pod, and then one in five minutes. A slow start can use them up. */
const EVENT_BURST = 25

function areEventsHeard(view: View, { object }: PodContainer['pod']): boolean {
  const sent = view.eventsOf(object).reduce((sum, { count }) => sum + count, 0)
  return sent < EVENT_BURST && view.isListed('Event', object.metadata.namespace)
}

function readLive(view: View): LiveContainer[] {
  return podContainers(view).flatMap((container) => {
    const { workload, pod, spec, status, runs } = container
    const [probe, run] = [spec.livenessProbe, runs.at(-1)]
    if (!probe || !run || run.exit || !status?.ready || workload.finite || pod.readySince === undefined) return []
    const { initialDelaySeconds = 0, periodSeconds = 10, timeoutSeconds = 1, failureThreshold = 3 } = probe
    const roundMs = (periodSeconds + timeoutSeconds) * 1000
    const startedAt = Date.parse(status.state?.running?.startedAt ?? '')
    // Only for a start from before we looked is the cluster's clock better than ours.
    const since = startedAt < view.run.startedAt && !view.run.firstInstalledHere ? startedAt : run.firstSeenAt
    const firstAt = Math.max(since + initialDelaySeconds * 1000, spec.startupProbe ? pod.readySince : 0) + roundMs
    const killAt = firstAt + (failureThreshold - 1) * roundMs
    const triedAt = areEventsHeard(view, pod) ? firstAt : killAt
    const event = lastProbeEvent(view, container, 'liveness')
    const failure = event && event.lastSeenAt >= Math.max(pod.readySince, run.firstSeenAt) ? event : undefined
    const port = numberOfProbe(spec, probe)
    const check = port === undefined ? undefined : { ...checkOf(pod, port), livenessOf: spec.name }
    return [{ ...container, probe, run, triedAt, killAt, roundMs, failure, check }]
  })
}

export function liveContainers(view: View): readonly LiveContainer[] {
  return view.once(readLive)
}

/** The readiness probe, which passes, asks the very same. */
export function isLikeReadiness({ probe, spec: { readinessProbe: other, ...spec } }: LiveContainer): boolean {
  if (probe.tcpSocket) return other !== undefined && numberOfProbe(spec, other) === (numberOfProbe(spec, probe) ?? -1)
  const question = (it?: Probe) => JSON.stringify([it?.httpGet, it?.grpc, it?.exec])
  return question(probe) === question(other)
}

export const ownResult = (view: View, { check }: LiveContainer) => check && resultOf(view, check)

/** When the kubelet's silence will mean that the probe passes. On a busy node it is late, so an answer of our own outweighs it. */
export function heardBy(view: View, live: LiveContainer): number {
  const { triedAt, killAt, failure, roundMs } = live
  const { fault } = ownResult(view, live) ?? {}
  const dueAt = fault && fault !== 'closed-on-localhost' ? killAt : triedAt
  return Math.max(dueAt, failure ? failure.lastSeenAt + roundMs : 0) + TIMING.checkAnswer
}

export const isTried = (view: View, live: LiveContainer) => view.now > heardBy(view, live)

/** One pod speaks for its workload. */
export function livenessChecks(view: View): Check[] {
  return liveContainers(view)
    .filter((it) => it.pod === it.workload.pods[0] && !isLikeReadiness(it) && !isTried(view, it))
    .flatMap(({ check }) => check ?? [])
}
