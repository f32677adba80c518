import { disownPreexisting } from '../cleanup/disown.ts'
import { createdBy, recordProcess } from '../cleanup/ledger.ts'
import { hooksToDelete, mayDeleteRecord, wasOwn } from '../cleanup/may-delete.ts'
import { uninstall } from '../cleanup/uninstall.ts'
import { type Installation, installArgs, testArgs } from '../helm/argv.ts'
import { isReleaseLocked, isReleaseNotFound } from '../helm/errors/release.ts'
import { unlock } from '../helm/lock.ts'
import { outcomeOf, runHelm } from '../helm/run.ts'
import { chooseWait, waitArgs } from '../helm/wait.ts'
import { keyOf, refOf } from '../model/kube.ts'
import { messageOf } from '../model/problem.ts'
import type { HelmOutcome, Snapshot } from '../model/snapshot.ts'
import { atMost } from '../system/timeout.ts'
import { Inventory } from './inventory.ts'
import type { HelmOperation } from './lifecycle/state.ts'
import { coverRendered, type LiveRun } from './live-run.ts'
import { chartMakesNamespace, createNamespace, readNamespace, recordHelmsNamespace } from './namespace.ts'
import { History, refuseIfForbidden } from './records/history.ts'
import type { ChangingTask, Installer } from './supervision.ts'
import { throughOutages } from './waiting.ts'

const WITHIN_MS = { unlock: 15_000, unlockCancelled: 1500, deleteHooks: 3000, lastNamespaceRead: 1000 }

/** What sets an operation apart from `helm upgrade --install`. */
export interface Departures {
  /** Helm's command. */
  helmArgs?: readonly string[]
  /** Is shown each snapshot until the run's ending is known. */
  see?(snapshot: Snapshot): void
}

/** Carries out the lifecycle's commands that change the cluster. */
export class HelmInstaller implements Installer {
  readonly #live: LiveRun
  readonly #installation: Installation
  readonly #departures: Departures
  readonly #history: History
  readonly #inventory: Inventory
  readonly #background: Promise<void>[] = []
  /** `left-to-helm` lasts until the ledger knows that Helm has created it. */
  #namespace: 'there' | 'absent' | 'left-to-helm' = 'there'
  #recordsWereForbidden = false

  constructor(live: LiveRun, installation: Installation, departures: Departures = {}) {
    this.#live = live
    this.#departures = departures
    this.#installation = installation
    this.#inventory = new Inventory(live)
    this.#history = new History(live, installation, async () => {
      await Promise.all([coverRendered(live), this.#findHelmsNamespace()])
      this.#inventory.take()
    })
  }

  /** Reads what is there. It changes nothing. */
  async survey(): Promise<void> {
    const live = this.#live
    const exists = readNamespace(live)
    const reading = this.#history.readPrior().catch(async (error) => {
      // Some platforms grant permissions in a namespace as it is created.
      if ((await exists) !== false || error.status !== 403) refuseIfForbidden(error, live)
      this.#recordsWereForbidden = true
    })
    await Promise.all([exists, reading, live.observer.watchNamespace(live.journal.run.namespace), coverRendered(live)])
    if ((await exists) === false) this.#namespace = 'absent'
    const [first] = createdBy(live.context.id, live.context.scratch).releases
    live.journal.amendRun({ firstInstalledHere: first ? !first.existedBefore : !live.journal.hadRecord })
  }

  /** The last steps before Helm starts. `beside` goes on while Helm works. */
  async prepare(beside: () => Promise<void>): Promise<void> {
    const live = this.#live
    this.#inventory.take()
    if (this.#namespace === 'absent' && chartMakesNamespace(live)) this.#namespace = 'left-to-helm'
    else if (this.#namespace === 'absent') await createNamespace(live)
    if (this.#recordsWereForbidden && this.#namespace === 'absent')
      await this.#history.readPrior().catch((error) => refuseIfForbidden(error, live))
    this.#background.push(beside())
  }

  see(snapshot: Snapshot): void {
    this.#inventory.noteHooks(snapshot)
    if (!snapshot.ending) this.#departures.see?.(snapshot)
  }

  async readRecords(): Promise<void> {
    if (!this.#uninstalls) await this.#history.refresh()
  }

  async settled(): Promise<void> {
    await Promise.all(this.#background)
  }

  async runHelm(operation: HelmOperation, stop: AbortSignal): Promise<HelmOutcome> {
    const { helm, scratch } = this.#live.context
    const onSpawn = (pid: number) => void recordProcess(scratch, pid)
    if (operation.command === 'test') await this.#deleteHooks('earlier-tests', this.#live.journal.snapshot())
    const exit = await runHelm(helm, this.#begin(operation), { signal: stop, onSpawn })
    // An earlier try had got to its end when it lost the connection.
    if (this.#uninstalls && isReleaseNotFound(exit.stderr)) exit.code = 0
    if (operation.command === 'install' && exit.code !== 0 && isReleaseLocked(exit.stderr)) this.#history.wroteNothing()
    await atMost(
      WITHIN_MS.lastNamespaceRead,
      this.#findHelmsNamespace().catch(() => {}),
    )
    return outcomeOf(operation.command, exit)
  }

  async perform(task: ChangingTask, snapshot: Snapshot, abandoned: AbortSignal): Promise<string | undefined> {
    const { context, journal } = this.#live
    switch (task.type) {
      case 'reset':
        if (task.next.command === 'install') await throughOutages(() => this.#clearRecord(task.deleteRecord), abandoned)
        if (task.deleteHooks) await this.#deleteHooks('in-the-way', snapshot)
        await journal.clock.sleep(task.pauseMs, abandoned)
        return undefined
      case 'apply-delete-policies':
        await atMost(WITHIN_MS.deleteHooks, this.#deleteHooks('by-policy', snapshot), context.signal)
        return undefined
      case 'unlock':
        await this.#unlock()
        return undefined
      case 'read-history':
        return errorOf(this.#history.findLastGood())
      case 'disown':
        return errorOf(this.#disown(task.target, snapshot))
      case 'uninstall':
        return errorOf(this.#uninstall())
    }
  }

  /** Then Helm writes no revision, and those that go are no other Helm's doing. */
  get #uninstalls(): boolean {
    return this.#live.journal.run.operation === 'uninstall'
  }

  /** Tells the ledger, and gives Helm's arguments. */
  #begin(operation: HelmOperation): string[] {
    const { context, journal } = this.#live
    const installation = this.#installation
    const { spec } = installation
    if (operation.command === 'test') return testArgs(installation, operation.skip)
    const wait = spec.judging.wait ? chooseWait(context.helm, spec, journal.rendered) : undefined
    if (wait?.weakened) journal.amendRun({ awaitsWholeManifest: true })
    const attempt = { token: this.#uninstalls ? '' : this.#history.start(), skipHooks: operation.skipHooks, wait }
    const { helmArgs } = this.#departures
    if (helmArgs) return [...helmArgs, ...waitArgs(wait), ...(operation.skipHooks ? ['--no-hooks'] : [])]
    const create = this.#namespace === 'left-to-helm' ? ['--create-namespace'] : []
    return [...installArgs(context.helm, installation, context.folder, attempt), ...create]
  }

  async #findHelmsNamespace(): Promise<void> {
    if (this.#namespace === 'left-to-helm' && (await recordHelmsNamespace(this.#live))) this.#namespace = 'there'
  }

  async #clearRecord(deleteRecord: boolean): Promise<void> {
    const { entry, own } = this.#history
    if (entry) await unlock(this.#live.records, entry)
    if (deleteRecord && mayDeleteRecord(own)) await this.#live.records.remove(own)
  }

  async #deleteHooks(which: Parameters<typeof hooksToDelete>[0], snapshot: Snapshot): Promise<void> {
    const { context, cluster } = this.#live
    const due = hooksToDelete(which, snapshot, createdBy(context.id, context.scratch))
    await Promise.allSettled(due.map((hook) => cluster.api.remove(hook.resource, hook)))
  }

  async #unlock(): Promise<void> {
    const { context, journal, records } = this.#live
    const { entry } = this.#history
    const { signal } = context
    const attempt = entry ? unlock(records, entry).catch(messageOf) : Promise.resolve(false)
    const unlocked = await (signal.aborted
      ? atMost(WITHIN_MS.unlockCancelled, attempt)
      : atMost(WITHIN_MS.unlock, attempt, signal))
    if (unlocked === true) journal.note('Helm left the release pending, so it was marked as failed, which unlocks it.')
    else if (unlocked !== false)
      journal.note(`The release may still be pending; cleanup tries again (${unlocked ?? 'no answer'}).`)
  }

  /** A rollback deletes what the failed revision has, and the target has not. */
  async #disown(target: number, { rendered, served }: Snapshot): Promise<void> {
    const { context, journal, cluster, records } = this.#live
    const record = await records.read(target)
    const revision = this.#history.own
    if (!record || !revision) throw new Error(`revision ${record ? 'of this run' : target} has gone`)
    const staying = new Set(
      journal
        .renderedBy(record, served)
        .filter(({ role }) => role === 'manifest')
        .map(({ object }) => keyOf(refOf(object))),
    )
    const created = createdBy(context.id, context.scratch)
    const atRisk = rendered.filter(({ role, object }) => {
      const key = keyOf(refOf(object))
      return role === 'manifest' && !staying.has(key) && !wasOwn(created, key, journal.run)
    })
    const kept = await disownPreexisting({
      api: cluster.api,
      records,
      created,
      revision,
      atRisk,
      since: revision.createdAt,
    })
    if (kept) journal.note(kept)
  }

  async #uninstall(): Promise<void> {
    const { context, journal, cluster } = this.#live
    const created = createdBy(context.id, context.scratch)
    const [first] = created.releases
    context.progress('Uninstalling the failed release', 'warning')
    if (first) await uninstall(created, first, { ...context, cluster, warn: (text) => journal.note(text) })
  }
}

function errorOf(work: Promise<void>): Promise<string | undefined> {
  return work.then(() => undefined, messageOf)
}
