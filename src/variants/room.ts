// What the failed release, which is still there, leaves for variants: room on the nodes, and names outside a namespace.

import { liveObjects } from '../cleanup/live-objects.ts'
import type { Cluster } from '../cluster/cluster.ts'
import { hostWords } from '../diagnose/parsers/logs/connection.ts'
import { inNamespace } from '../helm/manifest.ts'
import type { KubeApi } from '../kube/api.ts'
import { RESOURCES } from '../kube/resources.ts'
import { isCustom, type KubeObject, labelOf, refOf } from '../model/kube.ts'
import { isKeptByHelm } from '../model/ownership.ts'
import { nodePortsOf, requirementsOf } from '../model/pod-spec.ts'
import type { Rendered, Snapshot } from '../model/snapshot.ts'
import { partOf, roomFree, roomNeeded } from '../release/room.ts'
import { settingsOf } from './reach.ts'

const MOST_AT_ONCE = 3
/** A larger cluster is taken to have room, since listing its pods would cost more than a variant that finds none. */
const MOST_NODES = 5

const isRbac = ({ apiVersion }: KubeObject) => apiVersion.startsWith('rbac.authorization.k8s.io/')
const outsideOf = (rendered: readonly Rendered[], namespace: string) =>
  rendered.filter(({ role, object }) => role !== 'crd' && object.metadata.namespace !== namespace)

/** Whether all that it has outside its namespace is RBAC that is named after it, so that another name avoids a clash. */
export function needsOtherName({ rendered, run }: Snapshot): boolean {
  const outside = outsideOf(rendered, run.namespace).filter(
    ({ object }) => !object.metadata.name.includes(run.namespace),
  )
  // A second controller would act on the failed release's custom resources.
  const mayControl = rendered.some(({ object }) => isCustom(object) || object.kind === 'CustomResourceDefinition')
  return (
    !mayControl &&
    outside.length > 0 &&
    outside.every(({ object }) => isRbac(object) && object.metadata.name.includes(run.release))
  )
}

/** How many variants can run side by side. One is always tried, since it may ask for less. */
export async function roomFor(snapshot: Snapshot, api: KubeApi): Promise<number> {
  const { rendered, run } = snapshot
  const objects = rendered.map(({ object }) => object)
  const shared = outsideOf(rendered, run.namespace).some(({ object }) => !object.metadata.name.includes(run.namespace))
  if ((shared && !needsOtherName(snapshot)) || objects.some((it) => nodePortsOf(it).length > 0)) return 1
  try {
    const nodes = await api.list({ resource: RESOURCES.Node })
    if (nodes.length > MOST_NODES) return MOST_AT_ONCE
    const copies = Math.floor(1 / partOf(roomNeeded(objects), await roomFree(nodes, api)))
    return Math.max(1, Math.min(MOST_AT_ONCE, copies))
  } catch {
    return 1
  }
}

/**
 * Throws if a variant would touch what is not its own. A hook replaces an object of its name, and `--take-ownership`
 * adopts one. Helm leaves the CRDs of `crds/` alone.
 */
export async function refuseToClash(
  rendered: readonly Rendered[],
  namespace: string,
  failed: Snapshot,
  { api, type }: Cluster,
) {
  const placed = inNamespace(rendered, namespace, (await api.discover()).resources)
  const outside = outsideOf(placed, namespace)
  const [taken] = await liveObjects(api, outside)
  if (taken)
    throw new Error(
      `${labelOf({ ...taken, kind: taken.resource.kind })} already exists, outside the variant's namespace.`,
    )
  const stray = outside.find(({ object }) => object.metadata.namespace && !isRbac(object))?.object
  if (stray) throw new Error(`${labelOf(refOf(stray))} would go into the namespace ${stray.metadata.namespace}.`)

  // No cleanup takes these away. On our own cluster, the CRDs of `crds/` go with it.
  const lasting = placed.filter(({ role, object }) =>
    role === 'crd'
      ? type !== 'kind'
      : /^(?:Namespace|CustomResourceDefinition)$/.test(object.kind) &&
        object.metadata.name !== namespace &&
        (role === 'hook' || isKeptByHelm(object)),
  )
  const there = new Set((await liveObjects(api, lasting)).map(({ name }) => name))
  const left = lasting.find(({ object }) => !there.has(object.metadata.name))?.object
  if (left) throw new Error(`${labelOf(refOf(left))} would stay behind.`)

  const [neighbour] = await neighboursOf(placed, namespace, failed, api)
  if (neighbour) throw new Error(`It needs ${neighbour} of the release's namespace, which a variant's does not have.`)

  const wanted = new Set(placed.flatMap(({ object }) => nodePortsOf(object)))
  const holders = failed.rendered.filter(({ object }) => nodePortsOf(object).some((port) => wanted.has(port)))
  const [holder] = await liveObjects(api, holders)
  if (holder)
    throw new Error(
      `${labelOf({ ...holder, kind: holder.resource.kind })} of the failed release holds a port of the node that it needs.`,
    )
}

/** What a variant names, does not render, and would have found in the first namespace. */
async function neighboursOf(rendered: readonly Rendered[], namespace: string, failed: Snapshot, api: KubeApi) {
  const objects = rendered.map(({ object }) => object).filter(({ metadata }) => metadata.namespace === namespace)
  const own = new Set([...rendered, ...failed.rendered].map(({ object }) => labelOf(refOf(object))))
  const hosts = new Set(objects.flatMap((object) => hostWords(settingsOf(object))))
  const services = failed.context.filter(({ kind, metadata }) => kind === 'Service' && hosts.has(metadata.name))
  const named = [...objects.flatMap(requirementsOf), ...services.map(refOf)].filter((ref) => !own.has(labelOf(ref)))
  const there = named.map(({ kind, name }) => ({
    object: { apiVersion: 'v1', kind, metadata: { name, namespace: failed.run.namespace } },
  }))
  // What is younger was made by the release's own hooks or controllers, as it will be for the variant.
  return (await liveObjects(api, there))
    .filter(({ createdAt }) => createdAt <= failed.run.startedAt)
    .map((it) => labelOf({ ...it, kind: it.resource.kind }))
}
