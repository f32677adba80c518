import type { Collection, KubeApi, Watch } from '../kube/api.ts'
import type { KubeObject } from '../model/kube.ts'
import type { Helm } from './helm.ts'
import { decodeRecord, type ReleaseRecord, type Revision, recordsIn, revisionOf, withRecord } from './record.ts'
import { runHelm } from './run.ts'

export interface ReleaseName {
  name: string
  namespace: string
}

/**
 * The records of one release. They are listed and watched by their metadata, and read whole one at a time. With a
 * driver that does not use the cluster they can only be read, and only through Helm.
 */
export class ReleaseRecords {
  readonly #api: KubeApi
  readonly #helm: Pick<Helm, 'env'> | Helm
  readonly #release: ReleaseName
  #collection: Collection | undefined

  constructor(api: KubeApi, helm: Pick<Helm, 'env'> | Helm, release: ReleaseName) {
    this.#api = api
    this.#helm = helm
    this.#release = release
    const all = recordsIn(release.namespace, helm.env)
    this.#collection = all && { ...all, labelSelector: `${all.labelSelector},name=${release.name}` }
  }

  get inCluster(): boolean {
    return this.#collection !== undefined
  }

  /** Oldest first. */
  async history(): Promise<Revision[]> {
    const revisions = this.#collection
      ? (await this.#api.list({ ...this.#collection, metadataOnly: true })).map(revisionOf)
      : ((await this.#askHelm<Revision[]>('history')) ?? []).map(({ revision, status }) => ({
          revision,
          status,
          uid: `v${revision}`,
        }))
    return revisions.sort((a, b) => a.revision - b.revision)
  }

  async read(revision: number): Promise<ReleaseRecord | undefined> {
    if (!this.#collection) return this.#askHelm('status', '--revision', String(revision))
    const holder = await this.#holder(revision)
    return holder && decodeRecord(holder)
  }

  /** Looks in every namespace for the records of this release, and keeps to the one that has them. */
  async historyElsewhere(): Promise<Revision[]> {
    const here = this.#collection
    const holders = here ? await this.#api.list({ ...here, namespace: undefined, metadataOnly: true }) : []
    for (const { metadata, ...holder } of new Map(holders.map((it) => [it.metadata.namespace, it])).values()) {
      this.#collection = here && { ...here, namespace: metadata.namespace }
      const record = await this.read(revisionOf({ ...holder, metadata }).revision)
      if (record?.namespace === this.#release.namespace) return this.history()
    }
    this.#collection = here
    return []
  }

  watch(onChange: (revision: Revision) => void): Watch | undefined {
    const put = (holder: KubeObject) => onChange(revisionOf(holder))
    return this.#collection && this.#api.watch({ ...this.#collection, metadataOnly: true }, { put, remove() {} })
  }

  /** Replaces that very record with what `change` makes of it, if anything. True if it did. */
  async rewrite(
    { revision, uid }: Revision,
    change: (record: ReleaseRecord) => ReleaseRecord | undefined,
  ): Promise<boolean> {
    const holder = await this.#holder(revision)
    const record = holder?.metadata.uid === uid && change(decodeRecord(holder))
    if (!this.#collection || !holder || !record) return false
    await this.#api.replace(this.#collection.resource, withRecord(holder, record))
    return true
  }

  async remove({ revision, uid }: Revision): Promise<void> {
    const name = `sh.helm.release.v1.${this.#release.name}.v${revision}`
    if (this.#collection)
      await this.#api.remove(this.#collection.resource, { name, namespace: this.#collection.namespace, uid })
  }

  /** By a list, which is the one reading verb that Helm itself cannot do without. */
  async #holder(revision: number): Promise<KubeObject | undefined> {
    const all = this.#collection
    return all && (await this.#api.list({ ...all, labelSelector: `${all.labelSelector},version=${revision}` }))[0]
  }

  async #askHelm<Answer>(...args: string[]): Promise<Answer | undefined> {
    if (!('path' in this.#helm)) return undefined
    const { name, namespace } = this.#release
    const { code, stdout } = await runHelm(this.#helm, [...args, name, '--namespace', namespace, '--output', 'json'])
    return code === 0 ? JSON.parse(stdout) : undefined
  }
}
