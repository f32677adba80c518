import type { Helm } from '../helm/helm.ts'
import { decodeRecord, type ReleaseRecord, recordsOf, revisionOf } from '../helm/record.ts'
import { runHelm } from '../helm/run.ts'
import type { Collection, KubeApi, Watch } from '../kube/api.ts'
import type { Metadata } from '../model/kube.ts'

export interface StoredRecord {
  record: ReleaseRecord
  /** Of the Secret or ConfigMap that holds it; absent with other drivers. */
  holder?: Metadata
}

/** The records of one release. They are watched by their metadata, and only the newest is read whole. */
export class ReleaseRecords {
  readonly #api: KubeApi
  readonly #helm: Helm
  readonly #release: { name: string; namespace: string }
  #collection: Collection | undefined
  #watch?: Watch

  constructor(api: KubeApi, helm: Helm, release: { name: string; namespace: string }) {
    this.#api = api
    this.#helm = helm
    this.#release = release
    this.#collection = recordsOf(release.name, release.namespace, helm.env)
  }

  /** The newest record that `accept` takes by its status, read afresh. */
  async newest(accept: (status: string) => boolean = () => true): Promise<StoredRecord | undefined> {
    if (!this.#collection) return this.#askHelm(accept)
    const holders = await this.#api.list({ ...this.#collection, metadataOnly: true })
    const [holder] = holders
      .filter(({ metadata }) => accept(metadata.labels?.status ?? ''))
      .sort((a, b) => revisionOf(b) - revisionOf(a))
    return holder && this.#whole(this.#collection, holder.metadata.name)
  }

  /** Looks in every namespace for the records of this release, and keeps to the one that has them. */
  async findElsewhere(): Promise<StoredRecord | undefined> {
    const here = this.#collection
    const holders = here ? await this.#api.list({ ...here, namespace: undefined, metadataOnly: true }) : []
    for (const namespace of new Set(holders.map(({ metadata }) => metadata.namespace))) {
      this.#collection = here && { ...here, namespace }
      const stored = await this.newest()
      if (stored?.record.namespace === this.#release.namespace) return stored
    }
    this.#collection = here
    return undefined
  }

  /**
   * Tells of each revision after `revision` when it appears and when its status changes. The writes in between,
   * one for each hook, are not worth a download of the whole chart.
   */
  watch(revision: number, onRecord: (stored: StoredRecord) => void): void {
    const collection = this.#collection
    if (!collection) return
    const told = new Map<string | undefined, string | undefined>()
    this.#watch = this.#api.watch(
      { ...collection, metadataOnly: true },
      {
        put: (holder) => {
          const { uid, name, labels } = holder.metadata
          if (revisionOf(holder) <= revision || told.get(uid) === labels?.status) return
          told.set(uid, labels?.status)
          this.#whole(collection, name).then(
            (stored) => stored && onRecord(stored),
            () => told.delete(uid),
          )
        },
        remove: () => {},
      },
    )
  }

  stop(): void {
    this.#watch?.stop()
  }

  async #whole({ resource, namespace }: Collection, name: string): Promise<StoredRecord | undefined> {
    const holder = await this.#api.get(resource, name, namespace)
    return holder && { record: decodeRecord(holder), holder: holder.metadata }
  }

  async #askHelm(accept: (status: string) => boolean): Promise<StoredRecord | undefined> {
    const { name, namespace } = this.#release
    const ask = async (...args: string[]) => {
      const { code, stdout } = await runHelm(this.#helm, [...args, name, '--namespace', namespace, '--output', 'json'])
      return code === 0 ? JSON.parse(stdout) : undefined
    }
    const history: { revision: number; status: string }[] = (await ask('history')) ?? []
    const revision = history.findLast(({ status }) => accept(status))?.revision
    const record: ReleaseRecord | undefined = revision && (await ask('status', '--revision', String(revision)))
    return record && { record }
  }
}
