import type { KubeApi } from '../kube/api.ts'
import { type KubeObject, keyOf, refOf, resourceOf } from '../model/kube.ts'
import type { Rendered, Snapshot } from '../model/snapshot.ts'
import type { Leftover } from './ledger.ts'

export function isKeptByHelm({ metadata }: KubeObject): boolean {
  return String(metadata.annotations?.['helm.sh/resource-policy']).trim().toLowerCase() === 'keep'
}

/**
 * What `helm uninstall` would leave, to spoil the next install of the chart: the claims of its StatefulSets, and what
 * `helm.sh/resource-policy: keep` protects.
 */
export function leftoversOf({ objects, rendered, served = [] }: Snapshot): Leftover[] {
  const kept = new Set(rendered.filter(({ object }) => isKeptByHelm(object)).map(({ object }) => keyOf(refOf(object))))
  return objects.flatMap(({ object, root, deletedAt }) => {
    const { name, namespace, uid, creationTimestamp: createdAt } = object.metadata
    const isClaim = object.kind === 'PersistentVolumeClaim' && root.kind === 'StatefulSet'
    const resource = (isClaim || kept.has(keyOf(refOf(object)))) && resourceOf(object, served)
    return resource && uid && createdAt && !deletedAt ? [{ resource, name, namespace, uid, createdAt }] : []
  })
}

/** Those of the rendered objects that are in the cluster now. */
export async function liveObjects(api: KubeApi, rendered: readonly Rendered[]): Promise<Leftover[]> {
  const found = rendered.map(async ({ object }) => {
    const { name, namespace } = object.metadata
    const resource = resourceOf(object, (await api.discover()).resources)
    const live = resource && name ? (await api.get(resource, name, namespace))?.metadata : undefined
    return resource && live?.uid
      ? [{ resource, name, namespace, uid: live.uid, createdAt: live.creationTimestamp }]
      : []
  })
  return (await Promise.all(found)).flat()
}

/** Resolves when the object is gone, is not being deleted or cannot be watched, or on abort. */
export async function awaitGone(
  api: KubeApi,
  { resource, name, namespace, uid }: Leftover,
  signal: AbortSignal,
): Promise<void> {
  if (signal.aborted) return
  const gone = Promise.withResolvers<void>()
  let going = false
  const watch = api.watch(
    { resource, namespace, fieldSelector: `metadata.name=${name}`, metadataOnly: true },
    {
      put({ metadata }) {
        going ||= metadata.uid === uid && metadata.deletionTimestamp !== undefined
      },
      remove: (removed) => removed === uid && gone.resolve(),
    },
  )
  const giveUp = () => gone.resolve()
  signal.addEventListener('abort', giveUp)
  void watch.synced.then(() => going || gone.resolve())
  await gone.promise
  signal.removeEventListener('abort', giveUp)
  watch.stop()
}
