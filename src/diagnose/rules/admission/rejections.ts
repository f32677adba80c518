import { readinessOf } from '../../../judge/readiness.ts'
import type { Field } from '../../../model/finding.ts'
import { isKind } from '../../../model/kube.ts'
import { podSpecOf } from '../../../model/pod-spec.ts'
import { plural } from '../../../model/words.ts'
import { hasFailedPermanently } from '../../facts/crashed-containers.ts'
import { podField, targetOf } from '../../facts/fields.ts'
import { recoveryByRetry } from '../../facts/self-healing.ts'
import type { Suspicion } from '../../rule.ts'
import type { ObservedPod, View, Workload } from '../../view.ts'
import { clip, nameOf } from '../../words.ts'

const REJECTED = /^Pod was rejected: /
const REJECTION =
  /^(?:SysctlForbidden|AppArmor|Node(?:Affinity|Name|Ports)|OutOf.+|\w+(?:Admission|Affinity)Error|\w+(?:NotS|Uns)upported)$/

const isRejected = ({ object: { status } }: ObservedPod) =>
  status?.phase === 'Failed' && (REJECTED.test(status.message ?? '') || REJECTION.test(status.reason ?? ''))

function advise(view: View, workload: Workload, reason: string, why: string): { fix: string; field: Field } {
  const spec = podSpecOf(workload.object)?.spec
  const sysctl = spec?.securityContext?.sysctls?.findIndex((it) => why.includes(`"${it?.name}"`)) ?? -1
  if (reason === 'SysctlForbidden' && sysctl >= 0) {
    return {
      fix: `Remove this sysctl, or add it to the kubelet's allowedUnsafeSysctls${view.onKind ? ', with a kubeadmConfigPatches entry in `kind-config`' : ''}.`,
      field: podField(workload, 'securityContext', 'sysctls', sysctl, 'name'),
    }
  }
  return spec?.nodeName
    ? {
        fix: 'nodeName passes the scheduler by. Use a nodeSelector, or a node that can take the pod.',
        field: podField(workload, 'nodeName'),
      }
    : { fix: 'Remove what the node does not support, or keep the pod to nodes that do.', field: podField(workload) }
}

/** Workloads whose pods reach a node and are rejected by its kubelet. A controller replaces them without end. */
export function rejectedByKubelet(view: View): Suspicion[] {
  return view.workloads.flatMap((workload): Suspicion[] => {
    // A StatefulSet or DaemonSet deletes each pod that is rejected.
    const pods = workload.members.filter((it): it is ObservedPod => isKind(it.object, 'Pod'))
    if (!pods.some(isRejected) || !workload.live || readinessOf(workload.live.object).state === 'ready') return []
    pods.sort((a, b) => a.firstSeenAt - b.firstSeenAt)
    const lastAdmitted = pods.findLastIndex((pod) => !isRejected(pod) && pod.object.status?.containerStatuses)
    const rejected = pods.slice(lastAdmitted + 1).filter(isRejected)
    const [first, last] = [rejected[0], rejected.at(-1)]
    if (!first || !last) return []
    const { reason = 'Rejected', message = '' } = last.object.status ?? {}
    const why = message.replace(REJECTED, '')
    const { fix, field } = advise(view, workload, reason, why)
    return [
      {
        subject: workload.ref,
        key: 'kubelet',
        certainty: hasFailedPermanently(workload)
          ? { class: 'certain' }
          : { class: 'probable', since: first.changedAt },
        mayRecover: recoveryByRetry(view, workload.ref, { firstSeenAt: first.changedAt, lastSeenAt: last.changedAt }),
        blame: 'values',
        title: `${nameOf(workload)} is rejected by node ${last.object.spec?.nodeName}: ${clip(why, 200)}`,
        evidence: [`${reason}: ${clip(message, 600)}`, `The kubelet has rejected ${plural(rejected.length, 'pod')}.`],
        fix,
        chain: [`Pod/${last.object.metadata.name}: ${reason}`],
        targets: [targetOf(workload, field)],
      },
    ]
  })
}
