import { type ReleaseRecord, type Revision, recordsIn, revisionOf } from '../../helm/record.ts'
import { ReleaseRecords } from '../../helm/records.ts'
import type { Collection, KubeApi } from '../../kube/api.ts'
import type { KubeObject } from '../../model/kube.ts'
import { ProblemError } from '../../model/problem.ts'
import type { HelmCall } from '../../plan/helm-call.ts'
import { WatchedRevision } from '../../release/operations/watched.ts'
import { throughOutages } from '../../release/waiting.ts'
import type { Site } from './sites.ts'

/** A reason to take what happens to a release for the command's work. */
export interface Claim {
  /** Absent: whichever release. */
  release?: string
  /** Absent for what the inputs name. */
  call?: HelmCall
  /** A revision has been put down to it. */
  isMet?: boolean
}

export interface Found {
  release: string
  watched: WatchedRevision
  record: ReleaseRecord
  claim: Claim
}

interface Known {
  release: string
  revision: Revision
  /** It has been written since the first list. */
  isFresh: boolean
  isGone?: boolean
  /** What of it has been looked into. */
  taken: Set<'written' | 'uninstalled'>
}

/** Follows Helm's records in one namespace by their metadata, and reads only those of the releases that are claimed. */
export class WatchedNamespace {
  readonly claims = new Set<Claim>()
  /** Why the records cannot be seen. */
  error?: unknown
  readonly #known = new Map<string, Known>()
  readonly #found: Found[] = []
  readonly #opened: Promise<{ api: KubeApi; records: Collection } | undefined>
  readonly #site: Site
  readonly #since: number
  readonly #signal: AbortSignal
  readonly #onFound: (found: Found) => void
  #isListed = false
  #reading: Promise<void> = Promise.resolve()

  /** `since` is when the command was started. */
  constructor(site: Site, name: string, since: number, signal: AbortSignal, onFound: (found: Found) => void) {
    this.#site = site
    this.#since = since
    this.#signal = signal
    this.#onFound = onFound
    this.#opened = this.#open(site, name).catch((error) => void this.#fail(error))
  }

  claim(claim: Claim): void {
    this.claims.add(claim)
    this.#consider()
  }

  /** Lists the records once more, so that nothing rests on a watch that lags. */
  async catchUp(): Promise<void> {
    const { api, records } = (await this.#opened) ?? {}
    if (!api || !records) return
    try {
      const before = [...this.#known.keys()]
      const holders = await api.list(records)
      for (const holder of holders) this.#put(holder, !this.#isListed)
      for (const uid of before) if (!holders.some(({ metadata }) => metadata.uid === uid)) this.#remove(uid)
      this.#isListed = true
      this.#consider()
      await this.#reading
    } catch (error) {
      this.#fail(error)
    }
  }

  /** The release's records as they now are, oldest first. */
  historyOf(release: string): Revision[] {
    return this.#of(release).flatMap(({ isGone, revision }) => (isGone ? [] : revision))
  }

  async #open(site: Site, name: string) {
    const all = recordsIn(name, site.env)
    if (!all) throw new ProblemError({ message: `HELM_DRIVER=${site.env.HELM_DRIVER} keeps no record in the cluster.` })
    const records = { ...all, metadataOnly: true }
    const { api } = await site.cluster
    const watch = api.watch(records, {
      put: (holder, initial) => this.#put(holder, initial),
      remove: (uid) => this.#remove(uid),
      refused: (error) => this.#fail(error),
    })
    void watch.synced.then((synced) => {
      this.#isListed ||= synced
      this.#consider()
    })
    return { api, records }
  }

  #fail(error: unknown): void {
    this.error ??= error
  }

  #of(release: string): Known[] {
    const all = [...this.#known.values()].filter((it) => it.release === release)
    return all.sort((a, b) => a.revision.revision - b.revision.revision)
  }

  #put(holder: KubeObject, initial: boolean): void {
    const [release = '', revision] = [holder.metadata.labels?.name, revisionOf(holder)]
    const before = this.#known.get(revision.uid)
    if (before?.isGone || Number(revision.resourceVersion) <= Number(before?.revision.resourceVersion)) return
    const known = before ?? { release, revision, isFresh: !initial, taken: new Set() }
    const isUninstalling = revision.status.startsWith('uninstall')
    known.isFresh ||= isUninstalling && !initial
    known.revision = revision
    this.#known.set(revision.uid, known)
    for (const found of this.#found) if (found.release === release) this.#update(found)
    if (this.#isListed) this.#consider()
  }

  #remove(uid: string): void {
    const known = this.#known.get(uid)
    if (known) known.isGone = true
    for (const found of this.#found) if (found.release === known?.release) this.#update(found)
  }

  #update({ release, watched }: Found): void {
    const all = this.#of(release).filter((it) => !it.isGone || it.revision.uid === watched.revision.uid)
    const own = this.#known.get(watched.revision.uid)
    if (!own || watched.isReplaced) return
    watched.see(own.revision)
    const lastStatus = watched.operation === 'uninstall' ? /^uninstalled$/ : /^uninstall/
    if (own.isGone || all.at(-1) !== own || lastStatus.test(own.revision.status)) watched.replace()
  }

  /** Of several calls for one release, the one that runs now is the last that was seen. */
  #claimOn({ release, revision }: Known): Claim | undefined {
    const isGenerated = ({ call, isMet }: Claim) => !call || (!isMet && revision.revision === 1)
    const claims = [...this.claims]
    const named = claims.findLast((it) => it.release === release)
    const earlier = this.#found.find((it) => it.release === release)?.claim
    return named ?? earlier ?? claims.find((it) => it.release === undefined && isGenerated(it))
  }

  #consider(): void {
    if (!this.#isListed) return
    const all = [...this.#known.values()].sort((a, b) => a.revision.revision - b.revision.revision)
    for (const known of all) {
      const what = known.revision.status.startsWith('uninstall') ? 'uninstalled' : 'written'
      const claim = known.taken.has(what) || known.isGone ? undefined : this.#claimOn(known)
      // Helm may have been quicker than the first list, by a failed revision and its rollback.
      if (!claim || !(known.isFresh || this.#of(known.release).slice(-2).includes(known))) continue
      // The uninstall of `--atomic` is part of the install that failed.
      if (what === 'uninstalled' && claim.call && claim.call.verb !== 'uninstall') continue
      known.taken.add(what)
      this.#reading = this.#reading.then(() => this.#take(known, what, claim)).catch((error) => this.#fail(error))
    }
  }

  async #take(known: Known, what: 'written' | 'uninstalled', claim: Claim): Promise<void> {
    const { release, revision } = known
    const { api, records: all } = (await this.#opened) ?? {}
    if (!api || !all?.namespace) return
    const records = new ReleaseRecords(api, this.#site, { name: release, namespace: all.namespace })
    const record = await throughOutages(() => records.read(revision.revision), this.#signal)
    // A Helm on this machine has stamped the record by our own clock.
    const at = Date.parse((what === 'written' ? record?.info.last_deployed : record?.info.deleted) ?? '')
    if (!record || !((known.isFresh && !claim.call) || at >= this.#since)) {
      // An uninstall that failed earlier may be tried again.
      if (what === 'uninstalled') known.taken.delete(what)
      return
    }
    const found = { release, record, claim, watched: new WatchedRevision(revision, record, what === 'uninstalled') }
    claim.isMet = true
    this.#found.push(found)
    this.#update(found)
    this.#onFound(found)
  }
}
