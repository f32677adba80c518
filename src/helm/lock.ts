import type { KubeApi } from '../kube/api.ts'
import type { KubeObject } from '../model/kube.ts'
import { markedFailed, RUN_LABEL, recordsOf, revisionOf } from './record.ts'

/** One run of `helm upgrade --install`, whose record carries `token` as a label. */
export interface OwnRelease {
  name: string
  namespace: string
  token: string
}

/** Helm copies labels to later revisions, so of the records with the token only the earliest is ours. */
async function ownRecord(api: KubeApi, { name, namespace, token }: OwnRelease) {
  const collection = recordsOf(name, namespace, process.env)
  if (!collection) return undefined
  const holders = await api.list({ ...collection, labelSelector: `${collection.labelSelector},${RUN_LABEL}=${token}` })
  const [holder] = holders.sort((a, b) => revisionOf(a) - revisionOf(b))
  return holder && { holder, resource: collection.resource }
}

const isPending = (holder: KubeObject) => holder.metadata.labels?.status?.startsWith('pending-') === true

/**
 * Marks the record that our own Helm left pending as failed, as Helm would have if it could. Call it only once that
 * Helm has exited. True if there was such a lock.
 */
export async function releaseOwnLock(api: KubeApi, release: OwnRelease): Promise<boolean> {
  const own = await ownRecord(api, release)
  if (!own || !isPending(own.holder)) return false
  await api.replace(own.resource, markedFailed(own.holder, 'Helm was stopped before it could record the result'))
  return true
}

/** Removes the record of our own failed first install, so that the next try is an install again and not an upgrade. */
export async function forgetOwnInstall(api: KubeApi, release: OwnRelease): Promise<void> {
  const own = await ownRecord(api, release)
  if (!own || revisionOf(own.holder) !== 1) return
  const { name, namespace, uid = '' } = own.holder.metadata
  await api.remove(own.resource, { name, namespace, uid })
}
