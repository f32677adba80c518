import { dirname, resolve } from 'node:path'
import { deployedInOutput } from '../../helm/output.ts'
import { apparentName } from '../../helm/prepare.ts'
import { TIMING } from '../../judge/timing.ts'
import type { Plan, RunSpec, WatchSpec } from '../../model/plan.ts'
import { messageOf, ProblemError } from '../../model/problem.ts'
import type { RunOutcome } from '../../model/report.ts'
import type { Snapshot } from '../../model/snapshot.ts'
import { readHelmCalls } from '../../plan/helm-call.ts'
import type { CommandEnd } from '../../release/operations/watched.ts'
import { explainRefusal } from '../../release/operations/watched-refusal.ts'
import type { Started } from '../../system/descendants.ts'
import type { Host } from '../../system/host.ts'
import type { Ended } from '../../system/passed-through.ts'
import { atMost } from '../../system/timeout.ts'
import { Calls, liveOf, type Place, type Seen } from './calls.ts'
import { type Found, WatchedNamespace } from './namespace.ts'
import { outcomesOf } from './outcome.ts'
import { runsOf } from './runs.ts'
import { Sites } from './sites.ts'

/** One release of the command's, with a snapshot to come for each thing that was done to it. */
interface Subject {
  place?: Place
  release: string
  operations: Promise<Snapshot | undefined>[]
}

const LAST_LIST_MS = 5000

/** Hears of each Helm that the command runs, and supervises the revisions that those write. It never throws. */
export class Watcher {
  /** What kept a release from being watched. */
  readonly errors: unknown[] = []
  readonly notes: string[] = []
  readonly sites: Sites
  readonly calls = new Calls()
  readonly #runs: ReturnType<typeof runsOf>
  readonly #watch: WatchSpec
  readonly #spec: RunSpec
  readonly #host: Host
  readonly #startedAt = Date.now()
  readonly #places: Place[] = []
  readonly #subjects: Subject[] = []
  readonly #ended = Promise.withResolvers<Ended>()
  #withdrawGiven?: () => void

  constructor(plan: Plan, watch: WatchSpec, spec: RunSpec, host: Host) {
    this.#runs = runsOf(plan, watch, spec, host, (note) => this.notes.push(note))
    this.#watch = watch
    this.#spec = spec
    this.#host = host
    this.sites = new Sites(plan.cluster.type === 'existing' ? plan.cluster : {}, host)
  }

  /** Takes all that happens to the release of the inputs for the command's work, until a Helm is seen to name it. */
  claimGiven(env: NodeJS.ProcessEnv): void {
    const { release, namespace = env.HELM_NAMESPACE } = this.#spec
    const claim = { release }
    const place = this.#placeOf({ cwd: this.#host.workspace, env: { ...env, HELM_NAMESPACE: namespace } })
    const errors = this.errors.length
    place?.records.claim(claim)
    this.#withdrawGiven = () => {
      place?.records.claims.delete(claim)
      this.errors.splice(0, errors)
    }
  }

  hear(helm: Started): void {
    const { release, namespace } = this.#spec
    try {
      for (const call of readHelmCalls(helm, { ...this.#host, signal: undefined })) {
        if (release && call.release && call.release !== release) continue
        const place = call.verb === 'render' ? undefined : this.#placeOf(call, namespace)
        if (place === null) continue
        const seen = { call, release: call.release ?? release, place }
        this.calls.seen.push(seen)
        if (!place) continue
        this.#withdrawGiven?.()
        this.#withdrawGiven = undefined
        place.records.claim(seen)
      }
    } catch (error) {
      this.errors.push(error)
    }
  }

  /** One outcome for each release, in the order in which they were first touched. */
  async finish(ended: Ended, env: NodeJS.ProcessEnv): Promise<RunOutcome[]> {
    this.calls.readErrors(ended)
    for (const { args, helmfile } of this.calls.missed)
      this.hear({ argv: ['helm', ...args], cwd: resolve(this.#host.workspace, dirname(helmfile)), env })
    const deployed = deployedInOutput(ended.stdout)
    for (const it of deployed) this.#claimIfMissed(it, env)
    await Promise.all(this.#places.map((place) => place.records.claims.size > 0 && this.#catchUp(place)))
    this.#ended.resolve(ended)
    if (this.#host.signal.aborted) this.#runs.windDown()
    else for (const seen of this.calls.seen) this.#explainIfRefused(seen, ended.code)

    const releases = await Promise.all(
      this.#subjects.map(async ({ place, release, operations }) => ({
        snapshots: (await Promise.all(operations)).filter((it) => it !== undefined),
        newest: place?.records.historyOf(release).at(-1),
      })),
    )
    this.#noteAbsences(deployed.map(({ release }) => release))
    return outcomesOf(releases, ended.code, this.#spec.values.length > 0)
  }

  /** A Helm may be too quick to be seen, or run in a container. */
  #claimIfMissed({ release, namespace }: { release: string; namespace: string }, env: NodeJS.ProcessEnv): void {
    const isSeen = this.calls.seen.some(
      (it) => (it.release ?? release) === release && it.place?.namespace === namespace,
    )
    const { release: only = release, namespace: within = namespace } = this.#spec
    const isKnown = isSeen || this.#subjects.some((it) => it.release === release && it.place?.namespace === namespace)
    const isRendered = this.calls.seen.some((it) => it.release === release && !it.place)
    if (isKnown || isRendered || release !== only || namespace !== within) return
    this.#placeOf({ cwd: this.#host.workspace, env: { ...env, HELM_NAMESPACE: namespace } })?.records.claim({ release })
  }

  async #catchUp({ records, namespace }: Place): Promise<void> {
    const limit = this.#host.signal.aborted ? 1000 : LAST_LIST_MS
    const done = await atMost(
      limit,
      records.catchUp().then(() => true),
    )
    if (!done) records.error ??= 'the API server did not answer'
    if (!records.error) return
    const why = messageOf(records.error)
    this.errors.push(
      new ProblemError({ message: `Helm's records in the namespace ${namespace} could not be watched: ${why}` }),
    )
  }

  /** `deployed` are the releases that Helm said it had deployed. */
  #noteAbsences(deployed: readonly string[]): void {
    for (const { call, place, isMet, release } of this.calls.seen) {
      if (!place || place.records.error || !release) continue
      const where = `in the namespace ${place.namespace}`
      if (!liveOf(place, release) && (isMet || call.verb === 'uninstall'))
        this.notes.push(`The release ${release} is no longer installed ${where}.`)
      else if (this.#subjects.some((it) => it.place === place && it.release === release)) continue
      else if (!deployed.includes(release)) this.notes.push(`Helm wrote no revision of ${release} ${where}.`)
      else if (!this.calls.seen.some((it) => it.release === release && it.call.verb === 'uninstall')) {
        const message = `Helm says that it deployed ${release}, but no new revision was seen ${where}.`
        this.errors.push(
          new ProblemError({ message, fix: "Leave out kubeconfig and kube-context, or give Helm's own." }),
        )
      }
    }
  }

  /** Null if it is not in the namespace `only`. */
  #placeOf(call: Parameters<Sites['of']>[0], only?: string): Place | undefined | null {
    try {
      const { site, namespace } = this.sites.of(call)
      if (only && namespace !== only) {
        this.notes.push(
          `What Helm did in the namespace ${namespace} was not watched, as the namespace input is ${only}.`,
        )
        return null
      }
      const known = this.#places.find((it) => it.site === site && it.namespace === namespace)
      if (known) return known
      const onFound = (found: Found) => this.#supervise(place, found)
      const records = new WatchedNamespace(site, namespace, this.#startedAt, this.#host.signal, onFound)
      const place = { site, namespace, records }
      this.#places.push(place)
      return place
    } catch (error) {
      this.errors.push(error)
      return undefined
    }
  }

  #add(place: Place | undefined, release: string, operation: () => Promise<Snapshot>): void {
    const known = this.#subjects.find((it) => it.place === place && it.release === release)
    const subject = known ?? { place, release, operations: [] }
    if (!known) this.#subjects.push(subject)
    subject.operations.push(operation().catch((error) => void this.errors.push(error)))
  }

  #supervise(place: Place, { release, record, claim, watched }: Found): void {
    const ended = this.#ended.promise.then(
      ({ code }): CommandEnd => ({
        goesOn: code === 0 && this.#watch.waits && !this.#host.signal.aborted,
        unawaitedStabilityMs: this.#watch.hasStability ? this.#spec.judging.stabilityMs : TIMING.watchedStability,
        failure: () => this.calls.failureOf(claim, release, code),
      }),
    )
    this.#add(place, release, async () => {
      const [run, context] = await this.#runs.of(place, release, claim.call, { record, watched })
      context.progress(
        `Watching the ${watched.operation} (revision ${record.version}) in the namespace ${run.namespace}`,
      )
      return watched.supervise(run, context, ended)
    })
  }

  #explainIfRefused(seen: Seen, code: number): void {
    const { call, place, release = call.chart ? apparentName(call.chart) : 'release' } = seen
    const failure = this.calls.refusalOf(seen, release, code)
    if (!failure) return
    this.#add(place, release, async () => {
      const where = place ?? { site: this.sites.nowhere(call), namespace: call.env.HELM_NAMESPACE ?? 'default' }
      const [run, context] = await this.#runs.of(where, release, call)
      const snapshot = await explainRefusal(run, context, failure, call.verb)
      return { ...snapshot, run: { ...snapshot.run, startedAt: this.#startedAt } }
    })
  }
}
