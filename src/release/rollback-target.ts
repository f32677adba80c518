import { holdsData } from '../diagnose/facts/deletion.ts'
import { isHelmsFailure, tellsOfFailure } from '../helm/description.ts'
import { renderedOfRecord } from '../helm/manifest.ts'
import type { ReleaseRecord } from '../helm/record.ts'
import { isKind, keyOf, refOf } from '../model/kube.ts'

/** A revision that people have lived with for longer is not given up for what one run saw of it. */
const FAILURE_COUNTS_MS = 24 * 3_600_000

function dataOf(record: ReleaseRecord): Set<string> {
  const objects = renderedOfRecord(record).flatMap(({ role, object }) => (role === 'manifest' ? object : []))
  return new Set(objects.filter((it) => holdsData(it) || isKind(it, 'StatefulSet')).map((it) => keyOf(refOf(it))))
}

/**
 * What a rollback restores: the newest revision that was not seen to fail, unless going back so far could lose data.
 * Else it is the newest that Helm deployed, as with `--atomic`. `records` come newest first.
 */
export async function rollbackTargetAmong(records: AsyncIterable<ReleaseRecord>, now: number) {
  let newest: ReleaseRecord | undefined
  for await (const record of records) {
    if (isHelmsFailure(record)) continue
    const isTrusted = !tellsOfFailure(record) || now - Date.parse(record.info.last_deployed ?? '') > FAILURE_COUNTS_MS
    if (isTrusted) return (newest && !dataOf(newest).isSubsetOf(dataOf(record)) ? newest : record).version
    newest ??= record
  }
  return newest?.version
}
