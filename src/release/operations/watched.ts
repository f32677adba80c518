// Another tool's Helm does the work, and we only look on. Nothing here changes the cluster.
import { diagnose } from '../../diagnose/diagnose.ts'
import { isHelmsFailure } from '../../helm/description.ts'
import type { ReleaseRecord, Revision } from '../../helm/record.ts'
import { awaitedOf } from '../../judge/awaited.ts'
import { hookEventsOf } from '../../judge/hooks.ts'
import { TIMING } from '../../judge/timing.ts'
import { isProvedFault } from '../../judge/verdict.ts'
import type { HelmOutcome, RunFacts, Snapshot } from '../../model/snapshot.ts'
import type { ReleaseRun, RunContext } from '../context.ts'
import { learnChartSecrets } from '../evidence/chart-secrets.ts'
import type { Journal } from '../journal.ts'
import { begin } from '../lifecycle/step.ts'
import { coverRendered, type LiveRun } from '../live-run.ts'
import { readNamespace } from '../namespace.ts'
import { supervise } from '../supervision.ts'
import { throughOutages, unlessForbidden, until } from '../waiting.ts'
import { follow, operationOf, replacedBy } from './existing-release.ts'
import { carryOut, inTime, onCluster } from './operation.ts'

const RESTORED_WITHIN_MS = 2000

/** What the command has come to, once it has ended. */
export interface CommandEnd {
  /** Whether a release that is not ready yet is still waited for. */
  goesOn: boolean
  /** The stability window of a release that neither Helm nor the command has waited for. */
  unawaitedStabilityMs: number
  /** Helm's error about this release, if it was printed. */
  failure(): HelmOutcome | undefined
}

/** One revision that the command's Helm has written, or is uninstalling, and what becomes of it. */
export class WatchedRevision {
  readonly operation: RunFacts['operation']
  #revision: Revision
  #record: ReleaseRecord
  #live?: LiveRun
  /** Whether the first lists are in. */
  #hasSeen = false
  #isReplaced = false
  #isAtomic = false
  #end?: CommandEnd
  #reading: Promise<void> = Promise.resolve()
  #hooksDoneAt?: number

  constructor(revision: Revision, record: ReleaseRecord, uninstalls: boolean) {
    this.#revision = revision
    this.#record = record
    this.operation = uninstalls ? 'uninstall' : operationOf(record)
  }

  /** As its record last was. */
  get revision(): Revision {
    return this.#revision
  }

  get isReplaced(): boolean {
    return this.#isReplaced
  }

  /** Its record has changed. */
  see(revision: Revision): void {
    const isNews = revision.status !== this.#revision.status
    this.#revision = revision
    if (!isNews || !this.#live) return
    this.#freezeIfUndone()
    this.#reread(this.#live)
  }

  /** Helm has gone on to the next revision, or has removed this one. */
  replace(): void {
    this.#isReplaced = true
    this.#freezeIfUndone()
    void this.#tell()
  }

  /** `ended` never rejects. */
  supervise(run: ReleaseRun, context: RunContext, ended: Promise<CommandEnd>): Promise<Snapshot> {
    void ended.then(async (end) => {
      this.#end = end
      if (!end.goesOn) await this.#live?.observer.catchUp().catch(() => {})
      await this.#tell()
    })
    const own: RunContext = { ...context, onLook: (snapshot) => this.#look(snapshot) }
    return carryOut(run, own, { operation: this.operation, watched: true }, async (journal) => {
      journal.learn({ watch: 'running' })
      const last = await onCluster(own, journal, async (live) => {
        await inTime(live, this.#begin(live, run))
        return supervise(live, run, begin({ helm: [], onFailure: 'keep' }, 'watch'))
      })
      const cause = last.ending === 'failed' && diagnose(last).findings.find(isProvedFault)
      if (cause && !this.#end) context.progress(`Cause (${cause.rule}): ${cause.title}`, 'bad')
      // With `--atomic`, a first install is removed before its record says why.
      const isUntold = last.ending !== 'cancelled' && /^(?:pending-|uninstalling)/.test(last.record?.status ?? '')
      const failure = isUntold && (await ended).failure()
      return failure ? { ...last, ending: 'failed', helm: journal.snapshot({ ...last, helm: [failure] }).helm } : last
    })
  }

  async #begin(live: LiveRun, run: ReleaseRun): Promise<void> {
    const { journal, observer, context } = live
    const [revision, record] = [this.#revision, this.#record]
    const deletedAt = Math.floor(Date.parse(record.info.deleted ?? '') / 1000) * 1000
    follow(
      live,
      this.operation === 'uninstall' ? { ...revision, createdAt: deletedAt || Date.now() } : revision,
      record,
    )
    journal.expectHooks(hookEventsOf(journal.run))
    const target = /^Rollback to (\d+)/.exec(record.info.description ?? '')?.[1]
    if (target) journal.learn({ lastGoodRevision: Number(target) })
    this.#isAtomic = run.spec.atomic
    this.#live = live
    this.#use(journal, record)
    if (revision.status !== record.info.status) this.#reread(live)
    const compare = async () => {
      const earlier = await replacedBy(live, await live.records.history(), record)
      if (!earlier) return
      journal.setPriorRecord(earlier)
      journal.compareWith(earlier, record)
    }
    await Promise.all([
      observer.watchNamespace(journal.run.namespace),
      coverRendered(live),
      readNamespace(live),
      run.chart && learnChartSecrets(run.chart, context.redactor),
    ])
    this.#hasSeen = true
    this.#freezeIfUndone()
    if (this.operation === 'upgrade') await unlessForbidden(compare())
    await this.#tell()
  }

  /** Helm starts to roll back within milliseconds, and the evidence is how things stood before. */
  #freezeIfUndone(): void {
    const { status } = this.#revision
    if (!this.#live || !this.#hasSeen || !(this.#isReplaced || status === 'failed')) return
    if (this.operation !== 'uninstall') this.#live.observer.freeze()
    this.#live.isBeingUndone = this.#isReplaced || this.#isAtomic
  }

  #reread({ journal, observer, records }: LiveRun): void {
    const read = async () => {
      const record = await throughOutages(() => records.read(this.#revision.revision), observer.stopped)
      if (record) this.#use(journal, record)
    }
    this.#reading = this.#reading.then(read).catch(() => {})
  }

  /** What Helm later writes over a record is about the next operation. */
  #use(journal: Journal, record: ReleaseRecord): void {
    if (this.operation !== 'uninstall' && record.info.status.startsWith('uninstall')) return
    const hasFailed = this.operation !== 'uninstall' && isHelmsFailure(record)
    this.#record = hasFailed ? { ...record, info: { ...record.info, status: 'failed' } } : record
    journal.setRecord(this.#record, false)
  }

  /** Only once its record has been read as it now is. */
  async #tell(): Promise<void> {
    await this.#reading
    const { journal } = this.#live ?? {}
    if (!journal || !this.#hasSeen || !(this.#isReplaced || this.#end)) return
    // Helm may take a rollback for done a moment before the failed revision's pods have gone.
    const isRestored = () => this.#isReplaced || awaitedOf(journal.snapshot()).length === 0
    if (this.operation === 'rollback' && !this.#end?.goesOn) await until(journal, isRestored, RESTORED_WITHIN_MS)
    const seen = journal.snapshot()
    if (this.#isReplaced || !this.#end?.goesOn || this.operation === 'uninstall')
      return journal.learn({ watch: 'over' })
    if (seen.watch !== 'running') return
    const { judging } = journal.run
    const isUnawaited = !judging.wait && awaitedOf(seen).length > 0
    journal.amendRun({
      deadlineAt: journal.clock.now() + judging.timeoutMs,
      judging: isUnawaited ? { ...judging, stabilityMs: this.#end.unawaitedStabilityMs } : judging,
    })
    journal.learn({ watch: 'ended' })
  }

  #look({ hooks, now, run, watch }: Snapshot): void {
    const { journal } = this.#live ?? {}
    if (watch === 'running' && now >= run.deadlineAt) journal?.amendRun({ deadlineAt: now + run.judging.timeoutMs })
    if (hooks.some(({ event, phase }) => event.startsWith('pre-') && phase !== 'succeeded')) return
    this.#hooksDoneAt ??= now
    if (now - this.#hooksDoneAt >= TIMING.watchedApply) journal?.noteApplied()
  }
}
