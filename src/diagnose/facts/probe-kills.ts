import { TIMING } from '../../judge/timing.ts'
import type { View } from '../view.ts'
import type { CrashedContainer } from './crashed-containers.ts'
import { allowanceMs, type ProbeKind } from './probes.ts'

const KILLING = /failed (liveness|startup) probe/

/** The probe for which the kubelet ended a container's latest run, if it did. */
export function probeKillOf(view: View, { pod, spec, run }: CrashedContainer): ProbeKind | undefined {
  const { code, reason, ranMs = 0 } = run.exit
  if (reason === 'OOMKilled') return undefined
  const bySignal = code === 137 || code === 143
  const events = view.eventsOf(pod.object)
  const kill = events.findLast(({ container, message }) => container === spec.name && KILLING.test(message))
  // A process that shuts down cleanly ends with any code, so then the event has to be from this run.
  if (kill && (bySignal || kill.lastSeenAt > run.firstSeenAt + TIMING.killOfEarlierRun)) {
    return kill.message.includes('liveness') ? 'liveness' : 'startup'
  }
  if (!bySignal || events.length > 0) return undefined
  // With no events to be had, a signal that came about when the probe ran out is the kubelet's.
  const kind = spec.startupProbe ? 'startup' : 'liveness'
  const probe = spec[`${kind}Probe`]
  return probe && ranMs >= allowanceMs(probe) - (probe.periodSeconds ?? 10) * 1000 ? kind : undefined
}
