import { conditionOf } from '../../../model/kube.ts'
import { podSpecOf } from '../../../model/pod-spec.ts'
import { podField, targetOf } from '../../facts/fields.ts'
import type { Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { clip, nameOf } from '../../words.ts'

/** Pods whose containers are all ready, and that wait for a condition which only a controller sets. */
export function closedGates(view: View): Suspicion[] {
  return view.workloads.flatMap((workload) =>
    workload.pods.flatMap(({ object: pod }): Suspicion[] => {
      const type = pod.spec?.readinessGates?.find(
        ({ conditionType }) => conditionOf(pod, conditionType)?.status !== 'True',
      )?.conditionType
      if (!type || workload.finite || conditionOf(pod, 'ContainersReady')?.status !== 'True') return []
      const condition = conditionOf(pod, type)
      const answer = clip(condition?.message ?? condition?.reason ?? `it is ${condition?.status}`)
      const gates = podSpecOf(workload.object)?.spec.readinessGates ?? []
      const index = gates.findIndex((it) => it?.conditionType === type)
      const field = podField(workload, 'readinessGates', ...(index < 0 ? [] : [index, 'conditionType']))
      return [
        {
          subject: workload.ref,
          key: 'gate',
          certainty: { class: 'open' },
          specificity: 'symptom',
          blame: 'cluster',
          title: `${nameOf(workload)} does not pass its readiness gate "${type}": ${condition ? answer : 'nothing has set that condition'}`,
          evidence: [`The containers of pod ${pod.metadata.name} are ready, and the pod is not.`],
          fix: condition
            ? 'Look at the controller that sets this condition, or raise `timeout` if it is only slow.'
            : 'Install the controller that sets this condition, or leave the gate out for this cluster.',
          chain: [`Pod/${pod.metadata.name}: ReadinessGatesNotReady`],
          targets: [targetOf(workload, field)],
        },
      ]
    }),
  )
}
