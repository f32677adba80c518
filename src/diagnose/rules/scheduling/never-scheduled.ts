import { TIMING } from '../../../judge/timing.ts'
import { conditionOf, type FieldPath, type Pod } from '../../../model/kube.ts'
import { podSpecOf } from '../../../model/pod-spec.ts'
import { podField, targetOf } from '../../facts/fields.ts'
import { pendingPods } from '../../facts/pending-pods.ts'
import { inUnknownWords } from '../../facts/unknown-words.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View, Workload } from '../../view.ts'
import { nameOf, seconds } from '../../words.ts'

function holdOn(view: View, workload: Workload, pod: Pod): { why: string; fix: string; path: FieldPath } | undefined {
  const { schedulingGates: [gate] = [], schedulerName = 'default-scheduler' } = pod.spec ?? {}
  if (gate) {
    return {
      why: `nothing has lifted its scheduling gate "${gate.name}"`,
      fix: 'Install the controller that lifts this gate, or leave the gate out for this cluster.',
      path: ['schedulingGates'],
    }
  }
  // A scheduler that the cluster has put into the pod, as EKS does for Fargate, is not one for the chart to install.
  const isChosen =
    schedulerName !== 'default-scheduler' && podSpecOf(workload.object)?.spec.schedulerName === schedulerName
  const hasAnswered =
    conditionOf(pod, 'PodScheduled') ||
    pod.status?.nominatedNodeName ||
    view.eventsOf(pod).some(({ source, reason }) => source === schedulerName || reason === 'FailedScheduling')
  if (!isChosen || hasAnswered) return undefined
  return {
    why: `the scheduler "${schedulerName}" has not answered`,
    fix: 'Install that scheduler first, or leave schedulerName empty for this cluster.',
    path: ['schedulerName'],
  }
}

export const neverScheduled: Rule = {
  id: 'never-scheduled',
  family: 'scheduling',
  specificity: 'inferred',
  docs: {
    symptoms: ['Pending', 'SchedulingGated', 'Pod not supported on Fargate'],
    finds:
      'A pod has a scheduling gate, names a scheduler that does not answer, or is turned down in words that no other rule knows, which are quoted.',
    stops: 'At the deadline, since a queue may only be long.',
    fix: 'Install the scheduler or the controller that lifts the gate, or leave the field out for this cluster.',
  },
  check: (view) => [
    ...inUnknownWords(view, 'scheduling'),
    ...pendingPods(view).flatMap(({ workload, pod }): Suspicion[] => {
      const waited = view.now - pod.firstSeenAt
      const hold =
        pod.object.spec?.nodeName || waited < TIMING.schedulerAnswer ? undefined : holdOn(view, workload, pod.object)
      if (!hold) return []
      return [
        {
          subject: workload.ref,
          shared: hold.why,
          certainty: { class: 'open' },
          blame: 'cluster',
          title: `${nameOf(workload)} is not scheduled: ${hold.why}`,
          evidence: [`Pod ${pod.object.metadata.name} has waited ${seconds(waited)} with no node tried.`],
          fix: hold.fix,
          chain: [`Pod/${pod.object.metadata.name}: Pending`],
          targets: [targetOf(workload, podField(workload, ...hold.path))],
        },
      ]
    }),
  ],
}
