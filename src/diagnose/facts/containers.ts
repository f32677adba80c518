import type { Container, ContainerStatus } from '../../model/kube.ts'
import { containersOf } from '../../model/pod-spec.ts'
import type { ContainerRun } from '../../model/snapshot.ts'
import type { ObservedPod, View, Workload } from '../view.ts'

/** One container of one current pod. */
export interface PodContainer {
  workload: Workload
  pod: ObservedPod
  /** As the pod has it, with the API server's defaults. */
  spec: Container
  status?: ContainerStatus
  /** `sidecar` is an init container that keeps running. */
  role: 'init' | 'sidecar' | 'main'
  /** Oldest first. */
  runs: readonly ContainerRun[]
}

function readContainers(view: View): PodContainer[] {
  return view.workloads.flatMap((workload) =>
    workload.pods.flatMap((pod) =>
      containersOf(pod.object).map(({ container, init }): PodContainer => {
        const statuses = init ? pod.object.status?.initContainerStatuses : pod.object.status?.containerStatuses
        return {
          workload,
          pod,
          spec: container,
          status: statuses?.find(({ name }) => name === container.name),
          role: init ? (container.restartPolicy === 'Always' ? 'sidecar' : 'init') : 'main',
          runs: view.runsOf(pod.object, container.name),
        }
      }),
    ),
  )
}

export function podContainers(view: View): readonly PodContainer[] {
  return view.once(readContainers)
}

const containersByPod = (view: View) => Map.groupBy(podContainers(view), ({ pod }) => pod)

/** The other containers of the same pod. */
export function containersBeside(view: View, { pod, spec }: PodContainer): PodContainer[] {
  return (view.once(containersByPod).get(pod) ?? []).filter((other) => other.spec.name !== spec.name)
}

/** Those of them that run at the same time: all but the init containers. */
export function runningBeside(view: View, container: PodContainer): PodContainer[] {
  return containersBeside(view, container).filter(({ role }) => role !== 'init')
}
