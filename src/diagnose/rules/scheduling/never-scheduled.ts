import { TIMING } from '../../../judge/timing.ts'
import { conditionOf, type FieldPath, type Pod } from '../../../model/kube.ts'
import { podField, targetOf } from '../../facts/fields.ts'
import { pendingPods } from '../../facts/pending-pods.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import { nameOf, seconds } from '../../words.ts'

function holdOn(pod: Pod): { why: string; fix: string; path: FieldPath } | undefined {
  const { schedulingGates: [gate] = [], schedulerName = 'default-scheduler' } = pod.spec ?? {}
  if (gate) {
    return {
      why: `nothing has lifted its scheduling gate "${gate.name}"`,
      fix: 'Install the controller that lifts this gate, or leave the gate out for this cluster.',
      path: ['schedulingGates'],
    }
  }
  if (schedulerName === 'default-scheduler' || conditionOf(pod, 'PodScheduled')) return undefined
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
    symptoms: ['Pending', 'SchedulingGated'],
    finds: 'No node was ever sought for a pod: it has a scheduling gate, or names a scheduler that does not answer.',
    stops: 'At the deadline, since a queue may only be long.',
    fix: 'Install the scheduler or the controller that lifts the gate, or leave the field out for this cluster.',
  },
  check: (view) =>
    pendingPods(view).flatMap(({ workload, pod }): Suspicion[] => {
      const waited = view.now - pod.firstSeenAt
      const hold = pod.object.spec?.nodeName || waited < TIMING.schedulerAnswer ? undefined : holdOn(pod.object)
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
}
