// Room on the nodes, for releases that run side by side.
import { holdsRoom, podRequest } from '../diagnose/facts/resources.ts'
import { parseQuantity } from '../diagnose/parsers/quantity.ts'
import type { KubeApi } from '../kube/api.ts'
import { RESOURCES } from '../kube/resources.ts'
import { type KubeObject, valueAt } from '../model/kube.ts'
import { podSpecOf } from '../model/pod-spec.ts'

export type Room = Record<'cpu' | 'memory' | 'pods', number>

const roomOf = (amount: (resource: keyof Room) => number): Room => ({
  cpu: amount('cpu'),
  memory: amount('memory'),
  pods: amount('pods'),
})

/** What the pods of these objects request. */
export function roomNeeded(objects: readonly KubeObject[]): Room {
  return roomOf((resource) =>
    objects.filter(podSpecOf).reduce((sum, it) => {
      const replicas = Number(valueAt(it, ['spec', 'replicas']) ?? 1)
      return sum + replicas * (resource === 'pods' ? 1 : podRequest(it, resource))
    }, 0),
  )
}

/** What no pod has requested of these nodes, in all. */
export async function roomFree(nodes: readonly KubeObject[], api: KubeApi): Promise<Room> {
  const names = new Set<unknown>(nodes.map(({ metadata }) => metadata.name))
  const pods = await api.list({ resource: RESOURCES.Pod })
  const taken = roomNeeded(pods.filter((it) => holdsRoom(it) && names.has(valueAt(it, ['spec', 'nodeName']))))
  const allocatable = (node: KubeObject, resource: string) =>
    parseQuantity(valueAt(node, ['status', 'allocatable', resource])) ?? 0
  return roomOf((resource) => nodes.reduce((sum, node) => sum + allocatable(node, resource), -taken[resource]))
}

/** The part of `free` that is `needed`, of the resource that runs out first. Above 1 it does not fit. */
export function partOf(needed: Room, free: Room): number {
  const parts = roomOf((resource) => (needed[resource] > 0 ? needed[resource] / Math.max(0, free[resource]) : 0))
  return Math.max(...Object.values(parts))
}
