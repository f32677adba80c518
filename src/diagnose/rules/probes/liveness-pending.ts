// The part of liveness-killing that is about a ready container, which the kubelet has not restarted yet.

import { TIMING } from '../../../judge/timing.ts'
import type { CheckResult } from '../../../model/check.ts'
import { labelOf } from '../../../model/kube.ts'
import type { Checked } from '../../../model/report.ts'
import { checkedOf, whyNotAsked } from '../../facts/checks.ts'
import { whoOf } from '../../facts/container-evidence.ts'
import { containerField, targetOf } from '../../facts/fields.ts'
import {
  heardBy,
  isLikeReadiness,
  isTried,
  type LiveContainer,
  liveContainers,
  ownResult,
} from '../../facts/liveness.ts'
import { lastProbeKill } from '../../facts/probe-kills.ts'
import { mistakeIn } from '../../facts/probe-mistakes.ts'
import { allowanceLine, answerOf, describeProbe } from '../../facts/probes.ts'
import type { Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { eventLine } from '../../words.ts'

function answerIn({ fault, detail = '' }: CheckResult): string {
  if (fault && fault !== 'answer') return 'connection refused'
  return detail.startsWith('statuscode') ? `HTTP probe failed with ${detail}` : detail
}

/** Its container gets the grace period to end, which is no reason to wait. */
function killUnderWay(view: View, live: LiveContainer) {
  const { readyAt = Number.POSITIVE_INFINITY } = view.snapshot
  const kill = lastProbeKill(view, live)
  const since = Math.max(readyAt, live.run.firstSeenAt + TIMING.killOfEarlierRun)
  return kill?.kind === 'liveness' && kill.lastSeenAt > since ? kill : undefined
}

function doubtOf(view: View, live: LiveContainer, own: CheckResult | undefined): number | undefined {
  const { failure, killAt, check, pod, workload } = live
  const { readyAt = view.now } = view.snapshot
  if (own?.state === 'ok' && own.at > (failure?.lastSeenAt ?? 0)) return undefined
  const since = own?.state === 'failing' ? own.since : failure?.firstSeenAt
  if (since === undefined)
    return !own && check && pod === workload.pods[0] && !whyNotAsked(view) ? readyAt + TIMING.checkAnswer : undefined
  // If the kubelet will not act in time, the program still gets a while to begin to answer.
  return killAt < view.run.deadlineAt
    ? heardBy(view, live)
    : Math.min(heardBy(view, live), since + TIMING.closedPort.silent)
}

function suspect(view: View, live: LiveContainer): Suspicion[] {
  const { workload, spec, probe, failure, pod } = live
  const kill = killUnderWay(view, live)
  const isKilled = kill !== undefined
  if (!isKilled && (isTried(view, live) || (!failure && isLikeReadiness(live)))) return []
  const own = ownResult(view, live)
  const doubtUntil = view.run.judging.stabilityMs > 0 ? doubtOf(view, live, own) : undefined
  if (!isKilled && doubtUntil === undefined) return []
  const answer = failure ? answerOf(failure) : own ? answerIn(own) : 'no answer yet'
  const mistake = mistakeIn(view, live, 'liveness', failure?.message ?? answer)
  // Unless the wait for it ran its course, a probe that fails may be one whose delay is rightly long.
  const failingMs = failure ? failure.lastSeenAt - failure.firstSeenAt : own?.fault ? own.at - own.since : 0
  const what = isKilled ? 'is killed by' : failure ? 'fails' : 'would fail'
  return [
    {
      subject: workload.ref,
      container: spec.name,
      certainty: kill
        ? { class: kill.isStated ? 'certain' : 'open' }
        : { class: 'warning', quiet: failingMs < TIMING.closedPort.elsewhere },
      specificity: isKilled ? undefined : 'symptom',
      doubtUntil: isKilled ? undefined : doubtUntil,
      blame: 'chart',
      title: `${whoOf(live)} ${what} its liveness probe, ${describeProbe(probe)}: ${answer}${mistake?.behind ?? ''}`,
      evidence: [
        failure
          ? eventLine(failure)
          : 'The kubelet has not begun to probe it. This is the answer to the same question.',
        ...(mistake?.facts ?? []),
        allowanceLine(probe),
      ],
      fix:
        mistake?.fix ??
        'It is ready, so find why it does not answer that probe. If it is only slow, raise timeoutSeconds, or add a startupProbe.',
      chain: [labelOf({ kind: 'Pod', name: pod.object.metadata.name }), 'Unhealthy'],
      targets: [mistake?.target ?? targetOf(workload, containerField(workload, spec.name, 'livenessProbe'))],
      edits: mistake?.edits,
      approximate: mistake?.approximate,
    },
  ]
}

export function aboutToBeKilled(view: View): Suspicion[] {
  return liveContainers(view).flatMap((live) => suspect(view, live))
}

export function livenessChecked(view: View): Checked[] {
  const firsts = liveContainers(view).filter(({ pod, workload }) => pod === workload.pods[0])
  const standings = firsts.flatMap((live) => {
    const own = ownResult(view, live)
    // Of a gRPC probe we see only that its port is open.
    if ((own?.state === 'ok' && !live.probe.grpc) || (!own?.fault && (isTried(view, live) || isLikeReadiness(live))))
      return { name: whoOf(live) }
    const whyNot =
      !live.check || own?.state === 'ok'
        ? 'only the kubelet runs it, and it has not yet'
        : own?.state === 'failing'
          ? 'it does not pass yet, and the kubelet has not acted'
          : (own?.detail ?? whyNotAsked(view) ?? 'no answer came')
    return { name: whoOf(live), whyNot }
  })
  return checkedOf(
    standings,
    (count) => `${count === 1 ? '1 liveness probe passes' : `${count} liveness probes pass`}.`,
    'The liveness probe of',
  )
}
