import type { KubeApi } from '../../kube/api.ts'
import { type ApiResource, type KubeObject, keyOf, refOf } from '../../model/kube.ts'
import type { Snapshot } from '../../model/snapshot.ts'
import type { Leftover } from './ledger.ts'

export function isKeptByHelm({ metadata }: KubeObject): boolean {
  return String(metadata.annotations?.['helm.sh/resource-policy']).trim().toLowerCase() === 'keep'
}

export function resourceOf(object: KubeObject, served: readonly ApiResource[]): ApiResource | undefined {
  return served.find(({ apiVersion, kind }) => apiVersion === object.apiVersion && kind === object.kind)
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

/** Resolves when the object is gone, or cannot be watched, or on abort. */
export async function awaitGone(
  api: KubeApi,
  { resource, name, namespace, uid }: Leftover,
  signal: AbortSignal,
): Promise<void> {
  if (signal.aborted) return
  const gone = Promise.withResolvers<void>()
  let present = false
  const watch = api.watch(
    { resource, namespace, fieldSelector: `metadata.name=${name}`, metadataOnly: true },
    {
      put({ metadata }) {
        present ||= metadata.uid === uid
      },
      remove: (removed) => removed === uid && gone.resolve(),
    },
  )
  const giveUp = () => gone.resolve()
  signal.addEventListener('abort', giveUp)
  void watch.synced.then(() => present || gone.resolve())
  await gone.promise
  signal.removeEventListener('abort', giveUp)
  watch.stop()
}
