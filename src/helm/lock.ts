import { STOPPED } from './description.ts'
import type { Revision } from './record.ts'
import type { ReleaseRecords } from './records.ts'

/** One start of `helm upgrade --install`, and what proves which record it wrote. */
export interface Attempt {
  /** The value of the record's label. */
  token: string
  /** Once the record has been seen. Helm before 3.13 cannot label one, so there this is the only proof. */
  recordUid?: string
  /** Of a rollback, which takes no label: the revision that was the newest when it began. */
  rollsBackFrom?: number
  /** We began to uninstall the release, with its delete hooks. */
  uninstalling?: boolean
}

/** Helm copies labels to later revisions, so of the records with the token only the earliest is ours. */
export function ownRevision(history: readonly Revision[], { token, recordUid }: Attempt): Revision | undefined {
  return history.find((revision) => (recordUid ? revision.uid === recordUid : revision.token === token))
}

/**
 * Marks the record that our own Helm left pending as failed, as Helm would have if it could. Call it only once that
 * Helm has exited. True if there was such a lock.
 */
export async function unlock(records: ReleaseRecords, attempt: Attempt): Promise<boolean> {
  const history = await records.history()
  const own = ownRevision(history, attempt)
  const isOwnRollback = ({ revision, status }: Revision) =>
    revision - 1 === attempt.rollsBackFrom && status === 'pending-rollback'
  const isLock = (status: string) =>
    status.startsWith('pending-') || (attempt.uninstalling && status === 'uninstalling')
  const locked = history.find((it) => (it === own && isLock(it.status)) || isOwnRollback(it))
  if (!locked) return false
  return records.rewrite(locked, (record) =>
    isLock(record.info.status)
      ? { ...record, info: { ...record.info, status: 'failed', description: STOPPED } }
      : undefined,
  )
}
