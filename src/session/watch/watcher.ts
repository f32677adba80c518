import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { readChartFacts } from '../../chart/files.ts'
import { deployedInOutput, errorsInOutput, type PrintedError } from '../../helm/output.ts'
import { Repositories } from '../../helm/prepare/repositories.ts'
import { apparentName, displayOf, prepareChart } from '../../helm/prepare.ts'
import { outcomeOf } from '../../helm/run.ts'
import { TIMING } from '../../judge/timing.ts'
import type { PreparedChart } from '../../model/chart.ts'
import type { Plan, RunSpec, WatchSpec } from '../../model/plan.ts'
import { messageOf, ProblemError } from '../../model/problem.ts'
import type { RunOutcome } from '../../model/report.ts'
import type { HelmOutcome, Snapshot } from '../../model/snapshot.ts'
import { type HelmCall, readHelmCalls } from '../../plan/helm-call.ts'
import type { ReleaseRun, RunContext } from '../../release/context.ts'
import { explainSnapshot } from '../../release/explain.ts'
import { type CommandEnd, explainRefusal } from '../../release/operations/watched.ts'
import type { Started } from '../../system/descendants.ts'
import type { Host } from '../../system/host.ts'
import type { Ended } from '../../system/passed-through.ts'
import { atMost } from '../../system/timeout.ts'
import { type Claim, type Found, WatchedNamespace } from './namespace.ts'
import { decisiveOf, hasFailed, wasCutShort, withCommandsValues } from './outcome.ts'
import { type Site, Sites } from './sites.ts'

interface Place {
  site: Site
  namespace: string
  records: WatchedNamespace
}

/** One release of the command's, with a snapshot to come for each thing that was done to it. */
interface Subject {
  place?: Place
  release: string
  operations: Promise<Snapshot | undefined>[]
}

/** A call, and where it went if that could be told. */
interface Seen extends Claim {
  call: HelmCall
  place?: Place
}

const LAST_LIST_MS = 5000
const WIND_DOWN_MS = 3000
const OF_A_CHART = /FAILED: |templates\/|values\.yaml|Chart\.yaml|schema/

/** Hears of each Helm that the command runs, and supervises the revisions that those write. It never throws. */
export class Watcher {
  /** What kept a release from being watched. */
  readonly errors: unknown[] = []
  readonly notes: string[] = []
  readonly sites: Sites
  readonly #plan: Plan
  readonly #watch: WatchSpec
  readonly #spec: RunSpec
  readonly #host: Host
  readonly #startedAt = Date.now()
  readonly #places: Place[] = []
  readonly #seen: Seen[] = []
  readonly #subjects: Subject[] = []
  readonly #ended = Promise.withResolvers<Ended>()
  readonly #woundDown = new AbortController()
  #printed: PrintedError[] = []
  #withdrawGiven?: () => void

  constructor(plan: Plan, watch: WatchSpec, spec: RunSpec, host: Host) {
    this.#plan = plan
    this.#watch = watch
    this.#spec = spec
    this.#host = host
    this.sites = new Sites(plan.cluster.type === 'existing' ? plan.cluster : {}, host)
  }

  /** Whether a Helm of the command's was seen to set about changing a release. */
  get sawChange(): boolean {
    return this.#seen.some(({ call }) => call.verb !== 'render')
  }

  /** The last error that a Helm printed, once the command has ended. */
  get lastError(): string | undefined {
    return this.#printed.at(-1)?.text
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
        this.#seen.push(seen)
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
    const printed = errorsInOutput(ended.stderr)
    this.#printed = printed.length > 0 ? printed : errorsInOutput(ended.stdout)
    for (const deployed of deployedInOutput(ended.stdout)) this.#claimIfMissed(deployed, env)
    await Promise.all(this.#places.map((place) => place.records.claims.size > 0 && this.#catchUp(place)))
    this.#ended.resolve(ended)
    if (this.#host.signal.aborted) setTimeout(() => this.#woundDown.abort(), WIND_DOWN_MS).unref()
    for (const seen of this.#seen) if (ended.code !== 0 && !this.#host.signal.aborted) this.#explainIfRefused(seen)

    const all = await Promise.all(
      this.#subjects.map(async (subject) => ({
        subject,
        snapshots: (await Promise.all(subject.operations)).filter((it) => it !== undefined),
      })),
    )
    const isExplained = all.some(({ snapshots }) => snapshots.some((it) => !wasCutShort(it) && hasFailed(it)))
    const outcomes = all.flatMap(({ subject: { place, release }, snapshots }) => {
      const newest = place?.records.historyOf(release).at(-1)
      return decisiveOf(snapshots, newest, ended.code !== 0 && !isExplained) ?? []
    })
    this.#noteAbsences(deployedInOutput(ended.stdout).map(({ release }) => release))
    const isShared = (name: string) => outcomes.filter(({ run }) => run.release === name).length > 1
    return outcomes.map((last) => {
      const snapshot = this.#spec.values.length > 0 ? last : withCommandsValues(last)
      const { release, namespace } = snapshot.run
      const { report } = explainSnapshot(snapshot)
      return { snapshot, report: { ...report, id: isShared(release) ? `${namespace}/${release}` : release } }
    })
  }

  /** A Helm may be too quick to be seen, or run in a container. */
  #claimIfMissed({ release, namespace }: { release: string; namespace: string }, env: NodeJS.ProcessEnv): void {
    const isSeen = this.#seen.some((it) => (it.release ?? release) === release && it.place?.namespace === namespace)
    const { release: only = release, namespace: within = namespace } = this.#spec
    const isKnown = isSeen || this.#subjects.some((it) => it.release === release && it.place?.namespace === namespace)
    const isRendered = this.#seen.some((it) => it.release === release && !it.place)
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
    for (const { call, place, isMet, release } of this.#seen) {
      if (!place || place.records.error || !release) continue
      const where = `in the namespace ${place.namespace}`
      const newest = place.records.historyOf(release).at(-1)
      if ((!newest || newest.status === 'uninstalled') && (isMet || call.verb === 'uninstall'))
        this.notes.push(`The release ${release} is no longer installed ${where}.`)
      else if (this.#subjects.some((it) => it.place === place && it.release === release)) continue
      else if (!deployed.includes(release)) this.notes.push(`Helm wrote no revision of ${release} ${where}.`)
      else if (!this.#seen.some((it) => it.release === release && it.call.verb === 'uninstall')) {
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
    const { call } = claim
    const ended = this.#ended.promise.then(
      ({ code }): CommandEnd => ({
        goesOn: code === 0 && this.#watch.waits && !this.#host.signal.aborted,
        unawaitedStabilityMs: this.#watch.hasStability ? this.#spec.judging.stabilityMs : TIMING.watchedStability,
        failure: () => this.#failureOf(release, claim, 'install', code),
      }),
    )
    this.#add(place, release, async () => {
      // A rollback restores what an earlier chart made.
      const isOfChart = watched.operation !== 'rollback'
      const [run, context] = await this.#runOf(place, release, call, isOfChart, record.config)
      context.progress(
        `Watching the ${watched.operation} (revision ${record.version}) in the namespace ${run.namespace}`,
      )
      return watched.supervise(run, context, ended)
    })
  }

  /** An error that does not say whose it is belongs to the last Helm. */
  #failureOf(release: string, claim: Claim, command: HelmOutcome['command'], code: number): HelmOutcome | undefined {
    const isLast = code !== 0 && (this.#seen.at(-1) ?? claim) === claim
    const last = this.#printed.at(-1)
    const error = this.#printed.findLast((it) => it.release === release) ?? (isLast && !last?.release && last)
    if (!error) return undefined
    const times = { startedAt: this.#startedAt, endedAt: Date.now() }
    return outcomeOf(command, { code: 1, stdout: '', stderr: error.text, interrupted: false, ...times })
  }

  #explainIfRefused(seen: Seen): void {
    const { call, place, isMet, release = call.chart ? apparentName(call.chart) : 'release' } = seen
    const isLatest = this.#seen.findLast((it) => it.release === seen.release && it.place === place) === seen
    const isBlind = call.verb !== 'render' && (!place || place.records.error)
    if (isMet || !isLatest || isBlind) return
    const failure = this.#failureOf(release, seen, call.chart ? 'render' : 'install', 1)
    if (!failure || failure.networkFailure) return
    // No record shows whether a render failed, so the error may be another program's.
    if (call.verb === 'render' && !OF_A_CHART.test(failure.stderr)) return
    this.#add(place, release, async () => {
      const where = place ?? { site: this.sites.nowhere(call), namespace: call.env.HELM_NAMESPACE ?? 'default' }
      const [run, context] = await this.#runOf(where, release, call, true)
      const snapshot = await explainRefusal(run, context, failure, call.verb)
      return { ...snapshot, run: { ...snapshot.run, startedAt: this.#startedAt } }
    })
  }

  /** `recorded` are the values in Helm's record. */
  async #runOf(
    { site, namespace }: Omit<Place, 'records'>,
    release: string,
    call: HelmCall | undefined,
    isOfChart: boolean,
    recorded?: unknown,
  ): Promise<[ReleaseRun, RunContext]> {
    const [given, host] = [this.#spec, this.#host]
    const helm = await site.helm
    const text = recorded ? JSON.stringify(recorded, undefined, 2) : undefined
    const spec: RunSpec = {
      ...given,
      id: release,
      chart: isOfChart ? (call?.chart ?? given.chart) : undefined,
      values: given.values.length > 0 ? given.values : (call?.values ?? (text ? [{ type: 'inline', text }] : [])),
      helmArgs: call?.flags ?? [],
      atomic: call?.flags.some((flag) => /^--(?:atomic|rollback-on-failure)$/.test(flag)) ?? false,
      judging: { ...given.judging, wait: call?.waits ?? true },
    }
    const chart = await this.#chartOf(spec, site).catch((error) => {
      this.notes.push(`The chart of ${release} could not be read, so its findings have no lines: ${messageOf(error)}`)
      return undefined
    })
    const context: RunContext = {
      ...host,
      // The rollback that a signal sets off is still supervised.
      signal: host.signal.aborted ? this.#woundDown.signal : host.signal,
      id: 0,
      helm,
      cluster: site.cluster,
      clusterType: 'existing',
      folder: mkdtempSync(join(host.scratch, 'run-')),
      progress: (line, tone) => host.progress(`[${release}] ${line}`, tone),
      async admit() {},
      onReady() {},
    }
    const traces = (_: unknown, snapshot: Snapshot) => this.#watch.waits || !wasCutShort(snapshot)
    return [{ spec, release, namespace, chart, traces }, context]
  }

  /** One on disk is taken as it lies, as Helm took it. */
  async #chartOf({ chart: source }: RunSpec, site: Site): Promise<PreparedChart | undefined> {
    if (!source) return undefined
    if (source.type === 'remote') {
      const preparer = { ...this.#host, helm: await site.helm }
      const repositories = new Repositories(preparer, this.#plan.repositories, this.#host)
      return prepareChart(source, this.#spec, { ...preparer, repositories })
    }
    const { path, type } = source
    const base = { name: apparentName(source), display: displayOf(source, this.#host.workspace) }
    return { path, sourceDir: type === 'folder' ? path : undefined, facts: await readChartFacts(path, base) }
  }
}
