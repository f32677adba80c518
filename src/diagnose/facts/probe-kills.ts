import { TIMING } from '../../judge/timing.ts'
import type { View } from '../view.ts'
import type { PodContainer } from './containers.ts'
import type { CrashedContainer } from './crashed-containers.ts'
import { allowanceMs, lastProbeEvent, type ProbeKind } from './probes.ts'

const KILLING = /failed (liveness|startup) probe/
const OTHER_KILLING = /^Stopping container|definition changed|PostStart/

/** The kubelet's last kill of a container for a probe. In unknown words, it is one that follows a probe's failure. */
export function lastProbeKill(view: View, container: PodContainer) {
  const { pod, spec, runs } = container
  const likely = spec.startupProbe && !runs.some(({ wasReady }) => wasReady) ? 'startup' : 'liveness'
  const failures = spec[`${likely}Probe`] && lastProbeEvent(view, container, likely)
  const kills = view.eventsOf(pod.object).flatMap(({ reason, container: name, message, lastSeenAt }) => {
    const stated = KILLING.exec(message)?.[1] as ProbeKind | undefined
    const follows = failures && reason === 'Killing' && !OTHER_KILLING.test(message)
    return name === spec.name && (stated || follows)
      ? { kind: stated ?? likely, isStated: Boolean(stated), lastSeenAt }
      : []
  })
  return kills.at(-1)
}

/** The probe for which the kubelet ended a container's latest run, if it did. */
export function probeKillOf(view: View, failure: CrashedContainer): ProbeKind | undefined {
  const { pod, spec, run } = failure
  const { code, reason, ranMs = 0 } = run.exit
  if (reason === 'OOMKilled') return undefined
  const bySignal = code === 137 || code === 143
  const kill = lastProbeKill(view, failure)
  // A process that shuts down cleanly ends with any code, so then the event has to be from this run.
  if (kill && (bySignal || kill.lastSeenAt > run.firstSeenAt + TIMING.killOfEarlierRun)) return kill.kind
  if (!bySignal || view.eventsOf(pod.object).length > 0) return undefined
  // With no events to be had, a signal that came about when the probe ran out is the kubelet's.
  const kind = spec.startupProbe ? 'startup' : 'liveness'
  const probe = spec[`${kind}Probe`]
  return probe && ranMs >= allowanceMs(probe) - (probe.periodSeconds ?? 10) * 1000 ? kind : undefined
}
