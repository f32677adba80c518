import { randomBytes } from 'node:crypto'
import type { ReleaseEntry } from '../../cleanup/ledger.ts'
import { canLabel, type Installation } from '../../helm/argv.ts'
import type { ReleaseRecord, Revision } from '../../helm/record.ts'
import { hookEventsOf } from '../../judge/hooks.ts'
import { ApiError } from '../../kube/api.ts'
import { ProblemError } from '../../model/problem.ts'
import { recordEntry } from '../context.ts'
import { type LiveRun, watchRecords } from '../live-run.ts'
import { Revisions } from './revisions.ts'
import { rollbackTargetAmong } from './rollback-target.ts'

/** Helm can do nothing without its records, and neither can we. */
export function refuseIfForbidden(error: unknown, { context, journal }: LiveRun): never {
  if (!(error instanceof ApiError) || error.status !== 403) throw error
  const { namespace } = journal.run
  const resource = /^configmap/.test(context.helm.env.HELM_DRIVER ?? '') ? 'configmaps' : 'secrets'
  throw new ProblemError({
    message: `No permission to list ${resource} in the namespace ${namespace}, where Helm keeps its release records.`,
    fix: `Grant \`list\` on \`${resource}\` there, or set the namespace input to one where this account has it. The built-in role \`edit\` has that permission, and \`view\` does not.`,
    detail: error.message,
  })
}

/** Tells the journal how the release stood before Helm started, and gives its newest record. */
export async function readPriorRecord({ journal, records }: LiveRun, history: readonly Revision[]) {
  const newest = history.at(-1)
  const prior = newest && (await records.read(newest.revision))
  if (prior) journal.setPriorRecord(prior)
  journal.learn({ lastGoodRevision: history.findLast(({ status }) => status === 'deployed')?.revision })
  return prior
}

/** Follows the release's records through an install, and keeps the journal and the ledger up to date with them. */
export class History {
  readonly #live: LiveRun
  readonly #installation: Installation
  readonly #onRecord: () => Promise<void>
  #revisions: Revisions
  #entry?: ReleaseEntry
  /** The state of our record that was last read whole, and the number of that read. */
  #told = ''
  #reads = { begun: 0, applied: 0 }

  /** `onRecord` hears that the journal has what Helm really rendered. */
  constructor(live: LiveRun, installation: Installation, onRecord: () => Promise<void>) {
    this.#live = live
    this.#installation = installation
    this.#onRecord = onRecord
    this.#revisions = this.#revisionsAfter([])
  }

  /** The ledger's entry for the last start of Helm. */
  get entry(): ReleaseEntry | undefined {
    return this.#entry
  }

  get own(): Revision | undefined {
    return this.#revisions.own
  }

  /** Learns whether this is an install or an upgrade, and so which hooks will run. */
  async readPrior(): Promise<void> {
    const { journal, observer, records } = this.#live
    const history = await records.history()
    this.#revisions = this.#revisionsAfter(history)
    const newest = history.at(-1)
    const prior = await readPriorRecord(this.#live, history)
    const isInstalled = newest && newest.status !== 'uninstalled'
    if (prior && isInstalled && /^(?:install|upgrade|rollback)$/.test(journal.run.operation)) {
      // Helm upgrades from the deployed revision, whatever has failed since, and rolls back from the newest.
      const isBase = ({ status }: Revision) => status === 'deployed' || journal.run.operation === 'rollback'
      const deployed = history.findLast(isBase) ?? newest
      const base = (deployed !== newest && (await records.read(deployed.revision))) || prior
      journal.compareWith(base)
      const { resources } = await this.#live.cluster.api.discover()
      await observer.coverReplaced(journal.renderedBy(base, resources), resources)
    }
    await this.#update(false)
    this.#setOperation(isInstalled ? 'upgrade' : 'install')
    if (newest?.revision === 1 && newest.status === 'failed')
      journal.note(
        'An earlier first install had failed. Helm treats this run as an upgrade, and skips install-only hooks.',
      )
  }

  /** Gives the token for the next start of Helm. */
  start(): string {
    if (!this.#entry) {
      watchRecords(this.#live, (revision) => {
        this.#revisions.see(revision)
        // After an outage several records come at once, and not in the order of their revisions.
        queueMicrotask(() => void this.#update(false).catch(() => {}))
      })
    }
    const token = randomBytes(8).toString('hex')
    this.#revisions.start(token)
    this.#remember(this.#live.journal.run.operation === 'rollback' ? { rollsBackFrom: this.#revisions.newest } : {})
    return token
  }

  wroteNothing(): void {
    this.#revisions.wroteNothing()
    this.#remember()
    this.#live.journal.forgetRecord()
  }

  async refresh(): Promise<void> {
    for (const revision of await this.#live.records.history()) this.#revisions.see(revision)
    await this.#update(true)
  }

  async findLastGood(): Promise<void> {
    const { journal } = this.#live
    await this.refresh()
    journal.learn({ lastGoodRevision: await rollbackTargetAmong(this.#restorable(), journal.clock.now()) })
  }

  async *#restorable(): AsyncGenerator<ReleaseRecord> {
    for (const { revision } of this.#revisions.restorable.toReversed()) {
      const record = await this.#live.records.read(revision)
      if (record) yield record
    }
  }

  /** Our record is read whole when its status changes. The writes in between, one for each hook, are not worth that. */
  async #update(force: boolean): Promise<void> {
    const { journal, observer, records } = this.#live
    const { own, rival } = this.#revisions
    journal.learn({ rival: rival && { revision: rival.revision, status: rival.status } })
    if (own && rival && rival.revision > own.revision && !this.#entry?.superseded) this.#remember({ superseded: true })
    const state = `${own?.uid} ${own?.status}`
    if (!own || (state === this.#told && !force)) return
    this.#told = state
    if (this.#entry?.recordUid !== own.uid) this.#remember()
    // Another Helm was quicker with the first install, so ours has upgraded that.
    if (rival && rival.revision < own.revision) this.#setOperation('upgrade')

    const read = ++this.#reads.begun
    const record = await records.read(own.revision).catch((error) => {
      this.#told = ''
      throw error
    })
    if (!record || read < this.#reads.applied || own.uid !== this.own?.uid) return
    this.#reads.applied = read
    observer.noteStart(own.createdAt ?? journal.run.startedAt)
    journal.setRecord(record, true)
    await this.#onRecord()
  }

  #revisionsAfter(history: readonly Revision[]): Revisions {
    const { context, journal, records } = this.#live
    return new Revisions(history, {
      // A rollback takes no label.
      labelled: canLabel(context.helm) && records.inCluster && journal.run.operation !== 'rollback',
      beganAt: performance.timeOrigin,
    })
  }

  /** Only `helm upgrade --install` leaves open which it is. */
  #setOperation(operation: 'install' | 'upgrade'): void {
    const { journal } = this.#live
    if (journal.run.operation === 'install' || journal.run.operation === 'upgrade') journal.amendRun({ operation })
    journal.expectHooks(hookEventsOf(journal.run))
  }

  #remember(extra: Partial<ReleaseEntry> = {}): void {
    const { release: name, namespace, spec } = this.#installation
    const existedBefore = this.#live.journal.hadRecord
    const noHooks = spec.helmArgs.includes('--no-hooks')
    const same = this.#entry?.token === this.#revisions.attempt.token ? this.#entry : undefined
    this.#entry = { ...same, name, namespace, existedBefore, noHooks, ...this.#revisions.attempt, ...extra }
    recordEntry(this.#live.context, { type: 'release', ...this.#entry })
  }
}
