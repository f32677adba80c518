import type { KubeApi } from '../kube/api.ts'
import { keyOf, refOf, resourceOf } from '../model/kube.ts'
import type { Rendered } from '../model/snapshot.ts'
import type { LiveObject } from './ledger.ts'

interface Found extends LiveObject {
  key: string
  /** By the cluster's clock. */
  createdAt: number
}

/** Those of the objects that are in the cluster now. */
export async function liveObjects(api: KubeApi, objects: readonly Pick<Rendered, 'object'>[]): Promise<Found[]> {
  const found = objects.map(async ({ object }): Promise<Found[]> => {
    const { name, namespace } = object.metadata
    const resource = resourceOf(object, (await api.discover()).resources)
    const live = resource && name ? (await api.get(resource, name, namespace))?.metadata : undefined
    if (!resource || !live?.uid) return []
    const createdAt = Date.parse(live.creationTimestamp ?? '')
    return [{ resource, name, namespace, uid: live.uid, key: keyOf(refOf(object)), createdAt }]
  })
  return (await Promise.all(found)).flat()
}

/** Resolves when the object is gone, is not being deleted or cannot be watched, or on abort. */
export async function awaitGone(
  api: KubeApi,
  { resource, name, namespace, uid }: LiveObject,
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
