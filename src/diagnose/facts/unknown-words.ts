// The fallback for messages that no parser knows. Reasons outlive wordings, so the reason picks the family of rules.

import { labelOf, type Pod, refOf } from '../../model/kube.ts'
import { parseFieldErrors } from '../parsers/field-errors.ts'
import { parseMountError, parseUnfound } from '../parsers/kubelet.ts'
import type { Suspicion } from '../rule.ts'
import type { View, Workload } from '../view.ts'
import { clip, nameOf } from '../words.ts'
import { apiRejections } from './api-rejections.ts'
import { podContainers } from './containers.ts'
import { pvcsOf } from './dependencies.ts'
import { podField, targetOf } from './fields.ts'
import { awaitsVolumes, mountFailures, pendingPods } from './pending-pods.ts'
import { recoveryByNewNode, unscheduledFor } from './unscheduled-pods.ts'

interface Complaint {
  workload: Workload
  pod?: Pod
  container?: string
  reason: string
  message: string
}

/** The latest of some events of each pod that is on a node and has no sandbox yet. */
const beforeSandbox = (view: View, eventsOf: (pod: Pod) => Pick<Complaint, 'reason' | 'message'>[]): Complaint[] =>
  pendingPods(view).flatMap(({ workload, pod: { object: pod } }) => {
    const event = awaitsVolumes(view, pod) && eventsOf(pod).at(-1)
    return event ? { workload, pod, reason: event.reason, message: event.message } : []
  })

const STEPS = {
  admission: {
    fails: 'cannot create its pods',
    who: 'the API server',
    complaints: (view) =>
      apiRejections(view).flatMap(({ workload, since, admission, message }) =>
        workload && since !== undefined && !admission && parseFieldErrors(message).length === 0
          ? { workload, reason: 'FailedCreate', message }
          : [],
      ),
  },
  scheduling: {
    fails: 'cannot be scheduled',
    who: 'the scheduler',
    complaints: (view) => unscheduledFor(view, 'unknown').map((it) => ({ ...it, reason: 'FailedScheduling' })),
  },
  storage: {
    fails: 'cannot mount its volumes',
    who: 'the cluster',
    complaints: (view) =>
      beforeSandbox(view, (pod) =>
        mountFailures(view, pod).filter(({ message }) => parseMountError(message).type === 'unknown'),
      ),
  },
  containers: {
    fails: 'cannot start',
    who: 'the kubelet',
    complaints: (view) => [
      ...beforeSandbox(view, (pod) => view.eventsOf(pod).filter(({ reason }) => reason === 'FailedCreatePodSandBox')),
      ...podContainers(view).flatMap(({ workload, pod, spec, status }) => {
        const { reason = '', message = '' } = status?.state?.waiting ?? {}
        return /^CreateContainer(?:Config)?Error$/.test(reason) && parseUnfound(message).length === 0
          ? { workload, pod: pod.object, container: spec.name, reason, message }
          : []
      }),
    ],
  },
} satisfies Record<string, { fails: string; who: string; complaints(view: View): Complaint[] }>

/** Words that are not understood may tell of a mere wait, so they never end a run. Any rule that knows more prevails. */
export function inUnknownWords(view: View, step: keyof typeof STEPS): Suspicion[] {
  const { fails, who, complaints } = STEPS[step]
  return complaints(view).map(({ workload, pod, container, reason, message }: Complaint) => ({
    subject: workload.ref,
    container,
    key: reason,
    certainty: { class: 'open' },
    specificity: 'symptom',
    quote: { reason, message },
    mayRecover: pod && !pod.spec?.nodeName ? recoveryByNewNode(view, pod) : undefined,
    needs: pvcsOf(view, workload),
    blame: 'cluster',
    title: `${nameOf(workload)} ${fails}: ${clip(message) || reason}`,
    evidence: [`${reason}: ${clip(message, 600)}`],
    fix: `Fix what ${who} reports. If that passes by itself, raise \`timeout\`.`,
    chain: [`${pod ? labelOf(refOf(pod)) : 'no Pod'}: ${reason}`],
    targets: [targetOf(workload, podField(workload))],
    approximate: true,
  }))
}
