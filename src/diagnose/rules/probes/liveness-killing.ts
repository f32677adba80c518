import { TIMING } from '../../../judge/timing.ts'
import { describeCrash, whoOf } from '../../facts/container-evidence.ts'
import { type CrashedContainer, crashCertainty, crashedContainers } from '../../facts/crashed-containers.ts'
import { complaintsIn } from '../../facts/dependencies.ts'
import { containerField, processTarget, targetOf } from '../../facts/fields.ts'
import { unreadyCause } from '../../facts/log-causes.ts'
import { targetsOf } from '../../facts/mentions.ts'
import { probeKillOf } from '../../facts/probe-kills.ts'
import { mistakeIn } from '../../facts/probe-mistakes.ts'
import { probedPort } from '../../facts/probe-ports.ts'
import {
  allowanceLine,
  answerOf,
  describeProbe,
  lastProbeEvent,
  type Probe,
  type ProbeKind,
} from '../../facts/probes.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { eventLine } from '../../words.ts'
import { aboutToBeKilled, livenessChecked } from './liveness-pending.ts'

function tooStrict(failure: CrashedContainer, kind: ProbeKind, probe: Probe, answer: string) {
  const { workload, spec, run, runs } = failure
  const setting = /timeout|deadline|timed out/i.test(answer)
    ? 'timeoutSeconds'
    : kind === 'startup'
      ? 'failureThreshold'
      : 'initialDelaySeconds'
  const [exact, whole] = [[setting], []].map((path) =>
    targetOf(workload, containerField(workload, spec.name, `${kind}Probe`, ...path)),
  )
  const slowStart =
    kind === 'startup'
      ? 'If it only starts slowly, raise the failureThreshold of the startupProbe.'
      : 'If it only starts slowly, add a startupProbe that allows it the time, or raise initialDelaySeconds.'
  const hadAnswered = run.wasReady && spec.readinessProbe
  const timing = (exact?.kind === 'field' ? exact : whole) ?? processTarget(workload, spec.name)
  // A process that is slow to listen and one that listens elsewhere look the same from outside.
  const port =
    /refused/.test(answer) && !runs.some(({ wasReady }) => wasReady && spec.readinessProbe)
      ? probedPort(failure, kind, probe)
      : []
  if (port.length > 0) {
    return {
      fix: `Nothing was seen to listen on that port, so check its number. ${slowStart}`,
      target: targetsOf([], timing, ...port)[0],
    }
  }
  return {
    fix:
      setting === 'timeoutSeconds'
        ? `If it is only slow to answer, raise timeoutSeconds. ${slowStart}`
        : hadAnswered
          ? 'It had been ready, so find why it stops answering that probe.'
          : slowStart,
    target: timing,
  }
}

function suspect(view: View, failure: CrashedContainer): Suspicion[] {
  const kind = probeKillOf(view, failure)
  const probe = kind && failure.spec[`${kind}Probe`]
  if (!kind || !probe) return []
  const details = describeCrash(view, failure)
  const event = lastProbeEvent(view, failure, kind)
  const mistake = mistakeIn(view, failure, kind)
  const { fix, target } = mistake ?? tooStrict(failure, kind, probe, event?.message ?? '')
  const logged = mistake ? undefined : unreadyCause(view, failure, kind, event && answerOf(event))
  const cause = logged?.approximate ? undefined : logged
  return [
    {
      ...details,
      certainty: mistake?.kills
        ? crashCertainty(failure, mistake.kills)
        : crashCertainty(failure, TIMING.failures.probeKill, mistake?.lasting),
      // The kubelet starts the next attempt in the same breath as it kills one.
      mayRecover: undefined,
      needs: mistake || complaintsIn(failure.log).length === 0 ? [] : details.needs,
      title: `${whoOf(failure)} is killed by its ${kind} probe, ${describeProbe(probe)}${event ? `: ${answerOf(event)}` : ''}${cause?.behind ? `. ${cause.behind}` : (mistake?.behind ?? '')}`,
      evidence: [
        ...(event ? [eventLine(event)] : []),
        ...(mistake?.facts ?? cause?.evidence ?? []),
        allowanceLine(probe),
        ...details.evidence,
      ],
      fix: cause?.fix ?? fix,
      targets: [...(cause?.targets ?? []), ...(target ? [target] : details.targets)],
      edits: (mistake ?? cause)?.edits,
      approximate: mistake?.approximate,
      logs: cause?.logs,
    },
  ]
}

export const livenessKilling: Rule = {
  id: 'liveness-killing',
  family: 'probes',
  specificity: 'cause',
  docs: {
    symptoms: ['Liveness probe failed', 'Startup probe failed', 'CrashLoopBackOff', 'exit code 137'],
    finds:
      'The kubelet kills a container whose liveness or startup probe fails. When that of a ready container fails, or would, a pass waits for the kubelet to act; it is a warning if that is after the deadline.',
    stops: `After ${TIMING.failures.probeKill} kills, or ${TIMING.failures.wrongPortKill} when the process [provably listens elsewhere](how-it-decides.md#a-refused-probe), unless a dependency is still starting; at the first when the release had been ready.`,
    fix: "Add a `startupProbe` that covers a slow start, or correct the probe's port or path.",
  },
  check: (view) => [...crashedContainers(view).flatMap((failure) => suspect(view, failure)), ...aboutToBeKilled(view)],
  checked: livenessChecked,
}
