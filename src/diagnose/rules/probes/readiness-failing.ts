import { TIMING } from '../../../judge/timing.ts'
import { describeUnready, whoOf } from '../../facts/container-evidence.ts'
import { containerField, targetOf } from '../../facts/fields.ts'
import { unreadyCause } from '../../facts/log-causes.ts'
import { mistakeIn } from '../../facts/probe-mistakes.ts'
import { answerOf, describeProbe, gateOf, lastProbeEvent } from '../../facts/probes.ts'
import { type UnreadyContainer, unreadyContainers } from '../../facts/unready-containers.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { eventLine, GRACE, seconds } from '../../words.ts'
import { closedGates } from './readiness-gates.ts'

function generalFix(answer: string | undefined, delay = 0): string {
  if (answer === undefined)
    return `The probe has not failed yet, and first runs after ${delay} s. Lower initialDelaySeconds, or raise \`timeout\`.`
  if (/refused/.test(answer))
    return 'Nothing listens there. Make the process listen on that port on all addresses, or raise `timeout` if it only starts slowly.'
  if (/timeout|deadline|timed out/i.test(answer))
    return "It does not answer in time. Raise the probe's timeoutSeconds, or its CPU limit."
  return 'The process runs, and says that it is not ready. Check what that health check depends on.'
}

function suspect(view: View, stuck: UnreadyContainer): Suspicion[] {
  const { workload, spec, run, role } = stuck
  const kind = gateOf(stuck)
  const probe = kind && spec[`${kind}Probe`]
  if (!kind || !probe || (workload.finite && role === 'main')) return []
  const details = describeUnready(view, stuck)
  const event = lastProbeEvent(view, stuck, kind)
  const mistake = mistakeIn(view, stuck, kind)
  const cause = mistake ? undefined : unreadyCause(view, stuck, kind, event && answerOf(event))
  // A startup probe is the chart's own word on how long any answer may last.
  const isLasting = mistake?.lasting && kind === 'readiness'
  return [
    {
      ...details,
      certainty: isLasting
        ? {
            class: 'probable',
            since: Math.max(event?.firstSeenAt ?? 0, run.firstSeenAt, mistake.since ?? 0),
            graceMs: mistake.graceMs,
          }
        : { class: 'open' },
      specificity: mistake ? 'symptom' : 'waiting',
      needs: mistake ? [] : details.needs,
      title: `${whoOf(stuck)} does not pass its ${kind} probe, ${describeProbe(probe)}${event ? `: ${answerOf(event)}` : ''}${cause?.behind ? `. ${cause.behind}` : (mistake?.behind ?? '')}`,
      evidence: [
        ...(event ? [eventLine(event)] : []),
        ...(mistake?.facts ?? cause?.evidence ?? []),
        ...details.evidence,
      ],
      fix: mistake?.fix ?? cause?.fix ?? generalFix(event?.message, probe.initialDelaySeconds),
      targets: [
        ...(cause?.targets ?? []),
        mistake?.target ?? targetOf(workload, containerField(workload, spec.name, `${kind}Probe`)),
        ...details.targets,
      ],
      edits: (mistake ?? cause)?.edits,
      approximate: mistake
        ? mistake.approximate
        : (cause?.approximate ?? (event !== undefined && !cause?.targets.length)),
      logs: cause?.logs,
    },
  ]
}

export const readinessFailing: Rule = {
  id: 'readiness-failing',
  family: 'probes',
  specificity: 'waiting',
  docs: {
    symptoms: [
      'Readiness probe failed',
      'Startup probe failed',
      'Unhealthy',
      'ProgressDeadlineExceeded',
      'context deadline exceeded',
      'timed out waiting for the condition',
    ],
    finds:
      "A container runs, and does not pass its readiness or startup probe, or its pod a readiness gate. The probe's port is compared with the container's, and with those that its sockets or its log show.",
    stops: `After ${GRACE} of a 404, an unknown port name, the wrong scheme, a missing command, a lasting bind to loopback, or a process whose main port is [provably another](how-it-decides.md#a-refused-probe), unless a dependency is still starting. After ${seconds(TIMING.toldLoopback)} when an argument or a variable binds it to loopback. Any other answer may be a slow start, and waits for the deadline.`,
    fix: "Correct the probe's port or path, or raise `timeout`.",
  },
  check: (view) => [...unreadyContainers(view).flatMap((stuck) => suspect(view, stuck)), ...closedGates(view)],
}
