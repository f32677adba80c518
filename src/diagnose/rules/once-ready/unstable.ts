import { TIMING } from '../../../judge/timing.ts'
import type { Disturbance } from '../../../model/snapshot.ts'
import { describeUnready, logEvidence } from '../../facts/container-evidence.ts'
import { podContainers } from '../../facts/containers.ts'
import { crashedContainers } from '../../facts/crashed-containers.ts'
import { containerField, podField, targetOf } from '../../facts/fields.ts'
import { answerOf, lastProbeEvent } from '../../facts/probes.ts'
import { tracedCrash } from '../../facts/traced-crash.ts'
import { unreadyContainers } from '../../facts/unready-containers.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { eventLine, nameOf, seconds } from '../../words.ts'

const after = (view: View, at: number) => `${seconds(at - (view.snapshot.readyAt ?? at))} after the release was ready`

function restarted(view: View): Suspicion[] {
  return crashedContainers(view)
    .filter(
      ({ final, attempts, run }) =>
        final === 'once-ready' && attempts === 1 && (run.exit.ranMs ?? 0) >= TIMING.shortestLife,
    )
    .map((failure) => ({
      ...tracedCrash(view, failure, `crashed ${after(view, failure.run.exit.seenAt)}`),
      certainty: { class: 'certain' },
    }))
}

function disturbed(view: View, { kind, at, root, pod, container: name }: Disturbance): Suspicion[] {
  const workload = view.workload(root)
  const isIt = (it: { pod: { object: { metadata: { uid?: string } } }; spec: { name: string } }) =>
    it.pod.object.metadata.uid === pod?.uid && it.spec.name === name
  if (!workload || kind === 'rollout' || (kind === 'restart' && crashedContainers(view).some(isIt))) return []
  const container = podContainers(view).find(isIt)
  const stuck = unreadyContainers(view).find(isIt)
  const details = stuck && describeUnready(view, stuck)
  const event = container && lastProbeEvent(view, container, 'readiness')
  const what = kind === 'restart' ? 'restarted' : 'lost its readiness'
  return [
    {
      ...details,
      subject: root,
      container: name,
      certainty: { class: 'certain' },
      blame: 'chart',
      title: `${nameOf(workload)} ${what} ${after(view, at)}${event ? `: ${answerOf(event)}` : ''}`,
      evidence: [
        ...(event ? [eventLine(event)] : []),
        ...(stuck ? logEvidence(stuck) : []),
        `Pod ${pod?.name} ${what}.`,
      ],
      fix: 'Find why the process stops answering once it is up. If it only pauses, raise the failureThreshold or timeoutSeconds of its readiness probe.',
      targets: [
        ...(details?.targets ?? []),
        targetOf(workload, name ? containerField(workload, name, 'readinessProbe') : podField(workload)),
      ],
    },
  ]
}

export const unstable: Rule = {
  id: 'unstable',
  family: 'once-ready',
  specificity: 'symptom',
  supersedes: ['crash-loop', 'readiness-failing'],
  docs: {
    symptoms: ['CrashLoopBackOff', 'Readiness probe failed'],
    finds:
      'A container restarts or a pod loses its readiness within the `stability` window. Scaling and deleted pods do not count.',
    stops: 'At once.',
    fix: 'Fix what the log or the probe reports, and add a readiness probe that passes only when start-up is over.',
  },
  check(view) {
    const firstOfEach = new Map(
      view.snapshot.disturbances.toReversed().map((it) => [`${it.kind}/${it.root.kind}/${it.root.name}`, it]),
    )
    return [...restarted(view), ...[...firstOfEach.values()].flatMap((it) => disturbed(view, it))]
  },
}
