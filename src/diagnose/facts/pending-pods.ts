import { conditionOf, type Pod } from '../../model/kube.ts'
import { statusesOf } from '../../model/pod-spec.ts'
import type { ObservedEvent } from '../../model/snapshot.ts'
import { parseUnfound } from '../parsers/kubelet.ts'
import type { ObservedPod, View, Workload } from '../view.ts'

interface PendingPod {
  workload: Workload
  pod: ObservedPod
}

const readPending = (view: View): PendingPod[] =>
  view.workloads.flatMap((workload) =>
    // A hook's pod that Helm deleted at its time-out still says why it never started.
    workload.pods
      .filter(
        (pod) =>
          pod.object.status?.phase === 'Pending' && (pod.deletedAt === undefined || pod === workload.pods.at(-1)),
      )
      .map((pod) => ({ workload, pod })),
  )

/** The pods that have yet to start all their containers. */
export function pendingPods(view: View): readonly PendingPod[] {
  return view.once(readPending)
}

/** Whether the pod is on a node and may still be waiting for its volumes, which come before any image or container. */
export function awaitsVolumes(view: View, pod: Pod): boolean {
  const statuses = statusesOf(pod)
  return (
    Boolean(pod.spec?.nodeName) &&
    conditionOf(pod, 'PodReadyToStartContainers')?.status !== 'True' &&
    statuses.every(({ state }) => /^(?:ContainerCreating|PodInitializing)$/.test(state?.waiting?.reason ?? '')) &&
    // The status is not written while an image is being pulled.
    !view.eventsOf(pod).some(({ reason }) => reason === 'Pulling' || reason === 'Pulled')
  )
}

/** The events that say why a pod's volumes are not there. */
export function mountFailures(view: View, pod: Pod): ObservedEvent[] {
  const events = view.eventsOf(pod)
  const isAttached = events.some(({ reason }) => reason === 'SuccessfulAttachVolume')
  return events.filter(({ reason, message }) =>
    reason === 'FailedAttachVolume'
      ? !isAttached
      : /^Failed(?:Mount|MapVolume)$/.test(reason) && parseUnfound(message).length === 0,
  )
}
