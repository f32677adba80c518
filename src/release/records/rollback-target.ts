import { holdsData } from '../../diagnose/facts/deletion.ts'
import { isHelmsFailure, tellsOfFailure } from '../../helm/description.ts'
import { renderedOfRecord } from '../../helm/manifest.ts'
import type { ReleaseRecord } from '../../helm/record.ts'
import { isKind, type KubeObject, keyOf, refOf } from '../../model/kube.ts'

/** A revision that people have lived with for longer is not given up for what one run saw of it. */
const FAILURE_COUNTS_MS = 24 * 3_600_000

/** A PVC cannot be made small again, so its `spec` counts too. */
function dataOf(record: ReleaseRecord): Set<string> {
  const objects = renderedOfRecord(record).flatMap(({ role, object }) => (role === 'manifest' ? object : []))
  const claimsOf = (it: KubeObject) =>
    isKind(it, 'StatefulSet') ? it.spec?.volumeClaimTemplates : isKind(it, 'PersistentVolumeClaim') && it.spec
  const holders = objects.filter((it) => holdsData(it) || isKind(it, 'StatefulSet'))
  return new Set(holders.map((it) => JSON.stringify([keyOf(refOf(it)), claimsOf(it)])))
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
