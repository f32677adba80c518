import type { KubeApi } from '../kube/api.ts'
import { markedFailed, RUN_LABEL, recordsOf, revisionOf } from './record.ts'

/** One run of `helm upgrade --install`, and what proves which record it wrote. */
export interface OwnRelease {
  name: string
  namespace: string
  /** The value of the record's label. */
  token: string
  /** Helm before 3.13 cannot label a record, so this is the one that was seen to appear while it ran. */
  recordUid?: string
  /** We began a rollback from that revision, so the next one is ours too. */
  rollingBack?: boolean
}

/** Helm copies labels to later revisions, so of the records with the token only the earliest is ours. */
async function ownRecords(api: KubeApi, release: OwnRelease) {
  const collection = recordsOf(release.name, release.namespace, process.env)
  if (!collection) return []
  const holders = (await api.list({ ...collection, metadataOnly: true })).sort((a, b) => revisionOf(a) - revisionOf(b))
  const index = holders.findIndex(
    ({ metadata }) => metadata.labels?.[RUN_LABEL] === release.token || metadata.uid === release.recordUid,
  )
  const own = index < 0 ? [] : holders.slice(index, index + (release.rollingBack ? 2 : 1))
  return own.map((holder) => ({ holder, resource: collection.resource, isOldest: holder === holders[0] }))
}

/** Whether the release's oldest record is ours. If it is not, someone else installed it first. */
export async function ownsRelease(api: KubeApi, release: OwnRelease): Promise<boolean> {
  const [own] = await ownRecords(api, release)
  return own?.isOldest ?? false
}

/**
 * Marks the record that our own Helm left pending as failed, as Helm would have if it could. Call it only once that
 * Helm has exited. True if there was such a lock.
 */
export async function releaseOwnLock(api: KubeApi, release: OwnRelease): Promise<boolean> {
  const locked = (await ownRecords(api, release)).find(({ holder }, index) =>
    holder.metadata.labels?.status?.startsWith(index === 0 ? 'pending-' : 'pending-rollback'),
  )
  const whole = locked && (await api.get(locked.resource, locked.holder.metadata.name, release.namespace))
  if (!locked || !whole?.metadata.labels?.status?.startsWith('pending-')) return false
  await api.replace(locked.resource, markedFailed(whole, 'Helm was stopped before it could record the result'))
  return true
}

/** Removes the record of our own failed first install, so that the next try is an install again and not an upgrade. */
export async function forgetOwnInstall(api: KubeApi, release: OwnRelease): Promise<void> {
  const [own] = await ownRecords(api, release)
  if (!own || revisionOf(own.holder) !== 1) return
  const { name, namespace, uid = '' } = own.holder.metadata
  await api.remove(own.resource, { name, namespace, uid })
}
