import { type Attempt, ownRevision } from '../../helm/lock.ts'
import type { Revision } from '../../helm/record.ts'

interface Start {
  token: string
  /** The records that were known before it, which an unlabelled Helm cannot have written. */
  earlier: ReadonlySet<string>
  wroteNothing?: boolean
}

const isUninstall = ({ status }: Revision) => status.startsWith('uninstall')

/** Tells the revisions that this run wrote from those that were there, and from those that another Helm wrote. */
export class Revisions {
  readonly #labelled: boolean
  readonly #before: ReadonlyMap<string, Revision>
  /** The last known state of every record, deleted ones included. */
  readonly #seen = new Map<string, Revision>()
  readonly #starts: Start[] = []

  /** A lock that was taken after `beganAt` has a holder who is alive, or was a moment ago. */
  constructor(history: readonly Revision[], { labelled, beganAt }: { labelled: boolean; beganAt: number }) {
    this.#labelled = labelled
    const isFreshLock = ({ status, createdAt = 0 }: Revision) => status.startsWith('pending-') && createdAt >= beganAt
    this.#before = new Map(history.filter((it) => !isFreshLock(it)).map((it) => [it.uid, it]))
    for (const revision of history) this.see(revision)
  }

  see(revision: Revision): void {
    // A list that is read beside the watch may be behind it.
    if (Number(revision.resourceVersion) < Number(this.#seen.get(revision.uid)?.resourceVersion)) return
    this.#seen.set(revision.uid, revision)
  }

  start(token: string): void {
    this.#starts.push({ token, earlier: new Set(this.#seen.keys()) })
  }

  /** The last start of Helm ran into a lock, so whatever record has appeared is another's. */
  wroteNothing(): void {
    const last = this.#starts.at(-1)
    if (last) last.wroteNothing = true
  }

  /** The record that the last start of Helm wrote. */
  get own(): Revision | undefined {
    const last = this.#starts.at(-1)
    return last && this.#writtenBy(last)
  }

  get attempt(): Attempt {
    return { token: this.#starts.at(-1)?.token ?? '', recordUid: this.own?.uid }
  }

  /** The newest revision that another Helm wrote, finished or uninstalled during the run. */
  get rival(): Revision | undefined {
    const ours = this.#ours()
    return this.#history().findLast((it) => {
      const before = this.#before.get(it.uid)
      if (!before) return !ours.has(it) || isUninstall(it)
      const hasMoved = before.resourceVersion !== it.resourceVersion || before.status !== it.status
      return hasMoved && (before.status.startsWith('pending-') || isUninstall(it))
    })
  }

  /** Those that are not ours and may have worked, oldest first. Helm also marks some that failed as superseded. */
  get restorable(): Revision[] {
    const ours = this.#ours()
    return this.#history().filter((it) => !ours.has(it) && /^(?:deployed|superseded)$/.test(it.status))
  }

  get newest(): number | undefined {
    return this.#history().at(-1)?.revision
  }

  #history(): Revision[] {
    return [...this.#seen.values()].sort((a, b) => a.revision - b.revision)
  }

  #ours(): Set<Revision | undefined> {
    return new Set(this.#starts.map((start) => this.#writtenBy(start)))
  }

  #writtenBy({ token, earlier, wroteNothing }: Start): Revision | undefined {
    if (wroteNothing) return undefined
    const fresh = this.#history().filter(({ uid }) => !earlier.has(uid))
    return this.#labelled ? ownRevision(fresh, { token }) : fresh[0]
  }
}
