// `parallel: auto`: which charts may be on our kind cluster at the same time, without reaching or starving each other.
import type { Cluster } from '../cluster/cluster.ts'
import { RESOURCES } from '../kube/resources.ts'
import { isCustom, type KubeObject } from '../model/kube.ts'
import { containersOf, podSpecOf } from '../model/pod-spec.ts'
import type { Rendered } from '../model/snapshot.ts'
import { partOf, type Room, roomFree, roomNeeded } from '../release/room.ts'

const MOST_AT_ONCE = 16
/** A pod may use more than it requests, and many request nothing. */
const LEAST_MEMORY_OF_A_POD = 512 * 2 ** 20

/** Of one node: the nodes of a kind cluster each claim the whole machine. With none free, every run is alone. */
export async function roomToShare(cluster: Promise<Cluster>): Promise<Room> {
  try {
    const { api } = await cluster
    return await roomFree((await api.list({ resource: RESOURCES.Node })).slice(0, 1), api)
  } catch {
    return { cpu: 0, memory: 0, pods: 0 }
  }
}

/** How much of the cluster a release takes, above 0. With 1 it has the cluster to itself. */
export function shareOf(rendered: readonly Rendered[], namespace: string, free: Room): number {
  const objects = rendered.map(({ object }) => object)
  // A chart that renders only on a cluster may hold anything.
  if (objects.length === 0 || objects.some((it) => reachesOut(it, namespace)) || rendered.some(isUnprobed)) return 1
  const needed = roomNeeded(objects)
  const part = partOf({ ...needed, memory: Math.max(needed.memory, needed.pods * LEAST_MEMORY_OF_A_POD) }, free)
  return part < 1 ? Math.max(part, 1 / MOST_AT_ONCE) : 1
}

/** Whether it could help or hinder a release in another namespace, or have pods made that cannot be counted. */
function reachesOut(object: KubeObject, namespace: string): boolean {
  const pod = podSpecOf(object)?.spec
  const hasHostPath = Array.isArray(pod?.volumes) && pod.volumes.some((volume) => volume?.hostPath)
  return object.metadata.namespace !== namespace || isCustom(object) || Boolean(pod?.hostNetwork) || hasHostPath
}

/** Such a container is ready before it has started up. On a busy machine the window could end before it crashes. */
function isUnprobed({ object, role }: Rendered): boolean {
  const staysUp = role === 'manifest' && !/^(?:Cron)?Job$/.test(object.kind)
  return (
    staysUp && containersOf(object).some(({ container: it, init }) => !init && !it.readinessProbe && !it.startupProbe)
  )
}
