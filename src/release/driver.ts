import { randomBytes } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { canLabel, type Installation, installArgs, testArgs } from '../helm/argv.ts'
import { forgetOwnInstall, type OwnRelease, releaseOwnLock } from '../helm/lock.ts'
import { RUN_LABEL } from '../helm/record.ts'
import { type HelmExit, runHelm } from '../helm/run.ts'
import {
  afterLostInstall,
  afterLostTests,
  missedVanishedHook,
  needsRestart,
  waitsForVanishedHook,
} from '../judge/retry.ts'
import { isKind } from '../model/kube.ts'
import type { HelmOutcome, Snapshot } from '../model/snapshot.ts'
import type { StoredRecord } from '../observe/records.ts'
import { applyDeletePolicies, clearHooks } from './hook-objects.ts'
import { coverRendered, type Site } from './site.ts'
import { throughOutages, unlessForbidden, until } from './waiting.ts'

const MAX_TRIES = 8
/** Helm can fail in 50 ms, so without a pause one second of errors would use up every try. */
const PAUSE_MS = { first: 250, longest: 4000 }
const WROTE_NOTHING = /another operation .* is in progress|release: already exists/
const FOREVER = Number.POSITIVE_INFINITY

/** Runs Helm's install and then its tests, again where the network killed them and that is safe. It judges nothing. */
export class Driver {
  readonly #site: Site
  readonly #installation: Installation
  readonly #stopping = new AbortController()
  readonly #crdsBefore: string[]
  #latest: Snapshot
  #own?: OwnRelease
  /** Stops the Helm that is running now. */
  #attempt = new AbortController()
  /** Helm's exit, from then until the outcome is in the journal. */
  #exited?: HelmOutcome
  #running = false
  #skipHooks = false
  #recordVersion = 0
  readonly done: Promise<void>

  constructor(site: Site, installation: Installation) {
    this.#site = site
    this.#installation = installation
    this.#latest = site.journal.snapshot()
    this.#crdsBefore = crdsPresent(this.#latest)
    site.records.watch(site.journal.priorRecord?.revision ?? 0, (stored) => void this.#adopt(stored).catch(() => {}))
    this.done = this.#drive().catch((error) => {
      if (!this.#stopping.signal.aborted) throw error
    })
  }

  /** The record that the last start of Helm wrote, or would have. */
  get own(): OwnRelease | undefined {
    return this.#own
  }

  /** Shown each snapshot. */
  see(snapshot: Snapshot): void {
    // The tests are waiting for this.
    if (snapshot.readyAt !== this.#latest.readyAt) this.#site.journal.touch()
    this.#latest = snapshot
    const runsHooks = snapshot.phase === 'settling' || !this.#skipHooks
    if (this.#running && (needsRestart(snapshot) || (runsHooks && waitsForVanishedHook(snapshot))))
      this.#attempt.abort()
  }

  /** Gives Helm `graceMs` to end by itself, and then stops it. */
  async stop(graceMs: number): Promise<void> {
    await until(this.#site.journal, () => !this.#running, graceMs, this.#site.context.signal)
    this.#stopping.abort()
    await until(this.#site.journal, () => !this.#running, FOREVER)
    this.#publish()
  }

  remember(own: OwnRelease): void {
    this.#own = own
    const existedBefore = this.#site.journal.priorRecord !== undefined
    this.#site.context.record({ type: 'release', ...own, existedBefore, crdsBefore: this.#crdsBefore })
  }

  async #drive(): Promise<void> {
    const { journal } = this.#site
    const { signal } = this.#stopping
    journal.phase = 'installing'
    if (!(await this.#install())) return
    journal.phase = 'settling'
    journal.touch()
    await until(journal, () => this.#latest.readyAt !== undefined, FOREVER, signal)
    if (!signal.aborted && this.#latest.hooks.some(({ event }) => event === 'test')) await this.#test()
  }

  async #install(): Promise<boolean> {
    const { context, journal, cluster } = this.#site
    const { release: name, namespace } = this.#installation
    for (let tries = 1; ; tries++) {
      const own = { name, namespace, token: randomBytes(8).toString('hex') }
      this.remember(own)
      const attempt = { token: own.token, skipHooks: this.#skipHooks, rendered: journal.rendered }
      const outcome = await this.#run(
        'install',
        installArgs(context.helm, this.#installation, context.scratch, attempt),
      )
      const stalled = outcome.interrupted
      // Helm only logs a failure to write its last record, and exits with 0 from a release that is still locked.
      if (outcome.code === 0 && journal.record?.status.startsWith('pending-')) outcome.networkFailure = true
      const lost = outcome.networkFailure || stalled
      if (outcome.code === 0 && this.#skipHooks && !lost) await applyDeletePolicies(this.#site, journal.snapshot())
      this.#publish()
      if (!lost) return outcome.code === 0

      await until(journal, () => afterLostInstall(journal.snapshot()) !== 'wait', FOREVER, this.#stopping.signal)
      const next = afterLostInstall(journal.snapshot())
      this.#stopping.signal.throwIfAborted()
      if (next === 'give-up' || tries === MAX_TRIES) {
        return this.#giveUp(
          outcome,
          next === 'give-up' ? 'running it again would run a hook twice' : `it did so ${tries} times`,
        )
      }
      await this.#patiently(() => releaseOwnLock(cluster.api, this.#own ?? own))
      if (journal.run.operation === 'install')
        await this.#patiently(() => forgetOwnInstall(cluster.api, this.#own ?? own))
      if (next === 'again') await clearHooks(this.#site, journal.snapshot())
      this.#skipHooks = next === 'without-hooks'
      const why = stalled ? 'Helm had missed the end of what it was waiting for' : 'Helm lost its connection'
      this.#retry(
        outcome,
        `${why}, and was run again${this.#skipHooks ? ' without the hooks, which had all succeeded' : ''}.`,
      )
      await this.#pause(tries)
    }
  }

  async #test(): Promise<void> {
    const { journal } = this.#site
    let skip: string[] = []
    for (let tries = 1; ; tries++) {
      const outcome = await this.#run('test', testArgs(this.#installation, skip))
      this.#publish()
      if (!outcome.networkFailure && !outcome.interrupted) return
      await until(journal, () => afterLostTests(journal.snapshot()) !== 'wait', FOREVER, this.#stopping.signal)
      const next = afterLostTests(journal.snapshot())
      if (next === 'wait') return
      if (next === 'give-up' || tries === MAX_TRIES)
        return void this.#giveUp(outcome, 'the tests could not be finished')
      if (next === 'done') {
        await applyDeletePolicies(this.#site, journal.snapshot())
        return this.#retry(outcome, 'helm test lost its connection, but every test was seen to succeed.')
      }
      skip = next.skip
      this.#retry(outcome, 'helm test lost its connection, and was run again for the tests that had not begun.')
      await this.#pause(tries)
    }
  }

  /** Runs Helm, and then makes sure that we have seen all that it did. The outcome is not yet in the journal. */
  async #run(command: 'install' | 'test', args: string[]): Promise<HelmOutcome> {
    const { context, journal, observer, records } = this.#site
    this.#attempt = new AbortController()
    this.#running = true
    const signal = AbortSignal.any([this.#attempt.signal, this.#stopping.signal])
    let exit: HelmExit
    try {
      exit = await runHelm(context.helm, args, {
        signal,
        onSpawn: (pid) => context.record({ type: 'helm-process', pid }),
      })
      this.#exited = journal.outcomeOf(command, exit)
    } finally {
      this.#running = false
      journal.touch()
    }
    if (this.#own && WROTE_NOTHING.test(exit.stderr)) {
      // Whatever record has appeared is another run's, which an unlabelled one does not show.
      this.remember({ ...this.#own, recordUid: 'none' })
    }
    this.#stopping.signal.throwIfAborted()
    const readRecord = async () => {
      const stored = await unlessForbidden(records.newest())
      if (stored) await this.#adopt(stored)
    }
    await Promise.all([this.#patiently(readRecord), this.#patiently(() => observer.catchUp())])
    this.#stopping.signal.throwIfAborted()
    // The record may have shown more secrets.
    this.#exited = journal.outcomeOf(command, exit)
    this.#exited.networkFailure ||= exit.code !== 0 && missedVanishedHook(exit.stderr, journal.snapshot())
    return this.#exited
  }

  #publish(): void {
    if (this.#exited) this.#site.journal.helm.push(this.#exited)
    this.#exited = undefined
    this.#site.journal.touch()
  }

  /** Takes a record as this run's, if it is. */
  async #adopt(stored: StoredRecord): Promise<void> {
    const { context, journal, observer } = this.#site
    const { record, holder } = stored
    const own = this.#own
    if (!own || record.version <= (journal.priorRecord?.revision ?? 0)) return
    if (holder && canLabel(context.helm) && holder.labels?.[RUN_LABEL] !== own.token) return
    if (holder && !canLabel(context.helm)) {
      if (!own.recordUid) this.remember({ ...own, recordUid: holder.uid })
      else if (own.recordUid !== holder.uid) return
    }
    // The watch may answer after the read that followed Helm's exit.
    if (Number(holder?.resourceVersion) < this.#recordVersion) return
    this.#recordVersion = Number(holder?.resourceVersion)
    observer.noteStart(Date.parse(holder?.creationTimestamp ?? '') || journal.run.startedAt)
    journal.setRecord(stored, true)
    await coverRendered(this.#site)
  }

  #patiently<Value>(request: () => Promise<Value>): Promise<Value> {
    return throughOutages(request, this.#stopping.signal)
  }

  #pause(tries: number): Promise<void> {
    const ms = Math.min(PAUSE_MS.first * 2 ** (tries - 1), PAUSE_MS.longest)
    return sleep(ms, undefined, { signal: this.#stopping.signal })
  }

  #retry(outcome: HelmOutcome, note: string): void {
    outcome.superseded = true
    this.#site.journal.note(note)
    this.#site.context.progress(note, 'warning')
    this.#site.journal.touch()
  }

  #giveUp(outcome: HelmOutcome, why: string): false {
    const reason = `Helm lost its connection to the API server, and ${why}`
    this.#site.journal.lostConnection = { from: outcome.endedAt, to: Date.now(), reason }
    this.#site.journal.touch()
    return false
  }
}

/** The chart's CRDs that the cluster already has, or may have. */
function crdsPresent(snapshot: Snapshot): string[] {
  const isCrd = (object: Snapshot['context'][number]) => isKind(object, 'CustomResourceDefinition')
  const canSee = snapshot.listed.some(({ kind }) => kind === 'CustomResourceDefinition')
  const present = [...snapshot.objects.map(({ object }) => object), ...snapshot.context].filter(isCrd)
  const names = new Set(present.map(({ metadata }) => metadata.name))
  const own = snapshot.rendered.map(({ object }) => object).filter(isCrd)
  return own.map(({ metadata }) => metadata.name).filter((name) => !canSee || names.has(name))
}
