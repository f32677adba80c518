import { inNamespace, renderedOf } from '../helm/manifest.ts'
import type { ReleaseRecord, Revision } from '../helm/record.ts'
import type { ReleaseRecords } from '../helm/records.ts'
import type { KubeApi } from '../kube/api.ts'
import { keyOf, labelOf, refOf } from '../model/kube.ts'
import { marksPatch } from '../model/ownership.ts'
import type { Rendered } from '../model/snapshot.ts'
import { listOf } from '../model/words.ts'
import type { Created } from './ledger.ts'
import { liveObjects } from './live-objects.ts'
import { existedBefore } from './may-delete.ts'

export interface Disowning {
  api: KubeApi
  records: ReleaseRecords
  created: Created
  /** The revision that Helm is about to uninstall or roll back. */
  revision: Revision
  /** Those of its objects that Helm would then delete or replace. */
  atRisk: readonly Rendered[]
  /** When the run wrote its first record, by the cluster's clock. */
  since: number | undefined
}

/**
 * Helm deletes whatever a record lists, adopted or not. So those objects that were there before the run are taken out
 * of the record, and get their former owner's marks back. Gives a sentence that names them, if there were any.
 */
export async function disownPreexisting(disowning: Disowning): Promise<string | undefined> {
  const { api, records, created, revision, atRisk, since = 0 } = disowning
  const keyIn = ({ object }: Rendered) => keyOf(refOf(object))
  const unknown = await liveObjects(
    api,
    atRisk.filter((item) => !created.inventory.has(keyIn(item))),
  )
  const older = new Set(unknown.filter(({ createdAt }) => createdAt < since).map(({ key }) => key))
  const kept = atRisk.filter((item) => existedBefore(created, refOf(item.object), older.has(keyIn(item))))
  if (kept.length === 0) return undefined

  const keys = new Set(kept.map(keyIn))
  const names = listOf([...new Set(kept.map(({ object }) => labelOf(refOf(object))))])
  const { resources } = await api.discover()
  const strip = (record: ReleaseRecord): ReleaseRecord => {
    const without = (document: string) => {
      const all = inNamespace(renderedOf(document), record.namespace ?? '', resources)
      const rest = all.filter((item) => !keys.has(keyIn(item)))
      return rest.length === all.length
        ? document
        : rest.map(({ object }) => `---\n${JSON.stringify(object)}\n`).join('')
    }
    return {
      ...record,
      manifest: record.manifest
        ?.split(/^(?=---\n# Source: )/m)
        .map(without)
        .join(''),
      hooks: record.hooks
        ?.map((hook) => ({ ...hook, manifest: without(hook.manifest) }))
        .filter(({ manifest }) => manifest),
    }
  }
  if (!(await records.rewrite(revision, strip))) throw new Error(`Helm would delete ${names}, which existed before`)

  const adopted = await liveObjects(
    api,
    kept.filter(({ role }) => role === 'manifest'),
  )
  await Promise.allSettled(
    adopted.map(({ key, resource, ...object }) => {
      const marks = created.inventory.get(key)
      return typeof marks === 'object' && api.patch(resource, object, { metadata: marksPatch(marks) })
    }),
  )
  return `${names} existed before the run, and ${keys.size > 1 ? 'were' : 'was'} kept with the chart's changes.`
}
