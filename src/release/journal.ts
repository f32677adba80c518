import { diagnose } from '../diagnose/diagnose.ts'
import { LogMatcher } from '../diagnose/mentions/log-matcher.ts'
import { viewOf } from '../diagnose/view.ts'
import { withoutOurCause } from '../helm/description.ts'
import { type DocumentCache, inNamespace, renderedOfRecord } from '../helm/manifest.ts'
import type { ReleaseRecord } from '../helm/record.ts'
import { deadlineAfter } from '../judge/gaps.ts'
import { hookRunsOf } from '../judge/hooks.ts'
import { advance, NOT_YET_READY } from '../judge/stability.ts'
import { endingOf } from '../judge/stop.ts'
import type { Discovery } from '../kube/api.ts'
import { type ApiResource, type KubeObject, keyOf, refOf } from '../model/kube.ts'
import { messageOf } from '../model/problem.ts'
import type { Disturbance, HelmOutcome, RecordFacts, Rendered, RunFacts, Snapshot } from '../model/snapshot.ts'
import { withoutSecrets } from '../observe/context.ts'
import type { Observation, Observer } from '../observe/observer.ts'
import type { Redactor } from '../redact/redactor.ts'
import type { Clock } from '../system/clock.ts'
import { withoutNotes } from './evidence/chart-notes.ts'
import { namesInValues } from './evidence/names-in-values.ts'
import type { ReadyLogs } from './evidence/ready-logs.ts'
import { RevisionDiff } from './evidence/revision-diff.ts'
import type { State } from './lifecycle/state.ts'
import { believedRuns, type RecordedHook, recordedHooksOf } from './records/recorded-hooks.ts'

/** The lifecycle's part of a snapshot. */
type Course = Pick<State, 'phase' | 'helm' | 'ending'>

type Learnt = Pick<
  Snapshot,
  'checks' | 'rival' | 'lastGoodRevision' | 'unreadValues' | 'pending' | 'upgrade' | 'refusals' | 'watch'
>

const BEFORE_HELM: Course = { phase: 'preflight', helm: [] }
const NOTHING_SEEN: Observation = {
  objects: [],
  context: [],
  listed: [],
  unreadable: [],
  events: [],
  containerRuns: [],
  gaps: [],
}

/** What one run has learnt so far, and the snapshots of it. What the run does about that is the lifecycle's state. */
export class Journal {
  readonly clock: Clock
  readonly documents: DocumentCache = new Map()
  readonly #run: RunFacts
  readonly #redactor: Redactor
  readonly #notes = new Set<string>()
  readonly #excused = new Set<string>()
  #facts: Learnt & Pick<Snapshot, 'record' | 'priorRecord' | 'namesInValues'> = { unreadValues: [] }
  /** The chart's Secrets and ConfigMaps with their values, by `keyOf`. No snapshot holds these. */
  readonly #whole = new Map<string, KubeObject>()
  readonly #matcher = new LogMatcher({
    object: (ref) => this.#whole.get(keyOf(ref)) ?? this.#observer?.unredactedObject(ref),
    log: (run) => this.#readyLogs?.unredacted(run.log.lines) ?? this.#observer?.unredactedLog(run) ?? [],
    isPublic: (text) => this.#redactor.text(text) === text,
  })
  #observer?: Observer
  #readyLogs?: ReadyLogs
  #discovery?: Discovery
  #diff?: RevisionDiff
  #record?: ReleaseRecord
  #rendered: Rendered[] = []
  /** Hooks that Helm drops for an unknown event, which no record holds. */
  #dropped: Rendered[] = []
  #hookEvents: readonly string[] = []
  #recordedHooks: RecordedHook[] = []
  #redacted = new WeakMap<HelmOutcome, HelmOutcome>()
  #isApplied = false
  #stability = NOT_YET_READY
  #change = Promise.withResolvers<void>()

  constructor(run: RunFacts, redactor: Redactor, clock: Clock) {
    this.#run = run
    this.#redactor = redactor
    this.clock = clock
    redactor.allow([run.release, run.namespace, run.chart.name])
  }

  get run(): Readonly<RunFacts> {
    return this.#run
  }

  get rendered(): readonly Rendered[] {
    return this.#rendered
  }

  get hadRecord(): boolean {
    return this.#facts.priorRecord !== undefined
  }

  /** The revision that the operation wrote, with its secrets. */
  get record(): ReleaseRecord | undefined {
    return this.#record
  }

  /** The revision that is being replaced, with its secrets. */
  get replaced(): ReleaseRecord | undefined {
    return this.#diff?.record
  }

  /** Resolves at the next change. */
  get changed(): Promise<void> {
    return this.#change.promise
  }

  /** Tells those who wait that something has changed. */
  readonly touch = (): void => {
    this.#change.resolve()
    this.#change = Promise.withResolvers()
  }

  observeWith(observer: Observer, readyLogs: ReadyLogs): void {
    this.#readyLogs = readyLogs
    this.#observer = observer
  }

  amendRun(facts: Partial<RunFacts>): void {
    Object.assign(this.#run, facts)
  }

  startClock(): void {
    const startedAt = this.clock.now()
    this.amendRun({ startedAt, deadlineAt: startedAt + this.#run.judging.timeoutMs })
  }

  learn(facts: Partial<Learnt>): void {
    this.#facts = { ...this.#facts, ...facts }
    this.touch()
  }

  note(text: string): void {
    this.#notes.add(text)
  }

  /** Another tool's Helm has had its chance to apply the manifest. */
  noteApplied(): void {
    this.#isApplied = true
  }

  /** The hook events of this operation, in order. */
  expectHooks(events: readonly string[]): void {
    this.#hookEvents = events
  }

  /** With what the cluster serves, the scope of each rendered kind is no longer a guess. */
  serve(discovery: Discovery): void {
    this.#discovery = discovery
    this.amendRun({ kubernetesVersion: discovery.kubernetesVersion })
    this.#rendered = inNamespace(this.#rendered, this.#run.namespace, discovery.resources)
  }

  /** What a revision holds, each object in its namespace. Secrets still have their values. */
  renderedBy(record: ReleaseRecord, served: readonly ApiResource[] | undefined): Rendered[] {
    return inNamespace(renderedOfRecord(record, this.documents), this.#run.namespace, served)
  }

  setRendered(rendered: readonly Rendered[]): void {
    this.#rendered = this.#cleared(rendered)
  }

  /** What Helm itself rendered on the cluster is the truth, but for `crds/`, which it leaves out. */
  setRenderedOnCluster(rendered: readonly Rendered[]): void {
    this.setRendered([...this.#rendered.filter(({ role }) => role === 'crd'), ...rendered])
    this.#compare(rendered)
  }

  /** From now on what Helm renders is compared with this revision. `successor` is a record that is there already. */
  compareWith(record: ReleaseRecord, successor?: ReleaseRecord): void {
    const place = (all: readonly Rendered[]) => inNamespace(all, this.#run.namespace, this.#discovery?.resources)
    this.#diff = new RevisionDiff(record, renderedOfRecord(record, this.documents), place, this.#redactor)
    this.#facts.upgrade = undefined
    if (successor) this.#compare(renderedOfRecord(successor, this.documents))
  }

  setDroppedHooks(rendered: readonly Rendered[]): void {
    this.#dropped = this.#cleared(rendered)
  }

  setPriorRecord(record: ReleaseRecord): void {
    this.#facts.priorRecord = this.#factsOf(record, false)
  }

  setRecord(record: ReleaseRecord, ours: boolean): void {
    this.setRenderedOnCluster(renderedOfRecord(record, this.documents))
    // A revision is read at each change of its status. Its values stay the same, and may be megabytes.
    const { last_deployed: deployedAt } = record.info
    const isKnown =
      deployedAt && deployedAt === this.#record?.info.last_deployed && record.version === this.#record.version
    this.#facts.record = this.#factsOf(isKnown ? { ...record, config: undefined } : record, ours)
    this.#record = record
    if (!isKnown) this.#facts.namesInValues = namesInValues(this.#rendered, record)
    const placing = {
      namespace: this.#run.namespace,
      served: this.#discovery?.resources ?? [],
      documents: this.documents,
    }
    // A rollback copies its target's hooks, with how they ran then.
    const since = this.#run.operation === 'rollback' ? Date.parse(record.info.last_deployed ?? '') : 0
    this.#recordedHooks = recordedHooksOf(record, placing).filter(({ startedAt = 0 }) => !(startedAt < since))
    // The record may have shown more secrets.
    this.#redacted = new WeakMap()
    this.touch()
  }

  /** The record that was taken for ours is another Helm's. */
  forgetRecord(): void {
    this.#facts.record = undefined
    this.#record = undefined
    this.#recordedHooks = []
  }

  /** Looks at the cluster, moves the stability window on, and takes what `ignore` names out of the verdict. */
  look(course: Course): Snapshot {
    const seen = this.snapshot(course)
    this.#readyLogs?.see(seen)
    const changes = this.#observer?.takeChanges() ?? []
    if (seen.phase !== 'settling' || course.ending) return seen
    const snapshot = this.#advanced(seen, changes)
    if (this.#run.judging.ignore.length === 0) return snapshot

    // Some findings are errors only if the run ends here.
    const ending = endingOf(snapshot)
    const { findings } = diagnose(ending === 'failed' || ending === 'deadline' ? { ...snapshot, ending } : snapshot)
    const ignored = findings.filter(({ ignored, severity }) => ignored && severity === 'error')
    for (const { rule, title, resource } of ignored) {
      if (!this.#excused.has(resource)) this.note(`Ignored because of the ignore input (${rule}): ${title}`)
      this.#excused.add(resource)
    }
    return this.#advanced({ ...snapshot, excused: [...this.#excused] }, [])
  }

  snapshot(course: Course = BEFORE_HELM): Snapshot {
    const now = this.clock.now()
    const { ending } = course
    const { record, priorRecord } = this.#facts
    const isDiagnosis = this.#run.operation === 'diagnose'
    const isWatched = this.#run.watched && record !== undefined
    const phase = isDiagnosis || isWatched ? phaseOfRecord(record) : course.phase
    // What was broken before an upgrade counts once Helm has had its chance to fix it.
    const applied =
      phase === 'settling' || isDiagnosis || this.#isApplied || (ending === 'deadline' && record !== undefined)
    const seen = this.#observer?.read(now, applied) ?? NOTHING_SEEN
    const rendered = [...this.#rendered, ...this.#dropped]
    const helm = course.helm.map((outcome) => this.#redact(outcome))
    const { readyAt, stableAt, disturbances } = this.#stability
    return this.#matched({
      version: 1,
      now,
      run: { ...this.#run, deadlineAt: deadlineAfter(this.#run, seen.gaps) },
      phase,
      ending,
      rendered,
      ...seen,
      containerRuns: seen.containerRuns.map((run) => this.#readyLogs?.addTo(run) ?? run),
      served: this.#discovery?.complete ? this.#discovery.resources : undefined,
      hooks: hookRunsOf(
        { ...seen, rendered },
        this.#hookEvents,
        believedRuns(this.#recordedHooks, { ...seen, helm, record }),
      ),
      helm,
      ...this.#facts,
      record: record ?? priorRecord,
      readyAt,
      stableAt,
      disturbances,
      excused: [...this.#excused],
      descriptions: [],
      notes: [...this.#notes],
    })
  }

  #compare(rendered: readonly Rendered[]): void {
    if (!this.#diff) return
    try {
      this.#facts.upgrade = this.#diff.with(rendered, () => viewOf(this.snapshot()))
    } catch (error) {
      this.note(`The revisions could not be compared: ${messageOf(error)}`)
    }
  }

  /** As with a rule, the verdict does not depend on it. */
  #matched(snapshot: Snapshot): Snapshot {
    try {
      return this.#matcher.match(snapshot)
    } catch (error) {
      return { ...snapshot, notes: [...snapshot.notes, `Logs could not be matched with settings: ${messageOf(error)}`] }
    }
  }

  #advanced(snapshot: Snapshot, changes: readonly Disturbance[]): Snapshot {
    this.#stability = advance(this.#stability, snapshot, changes)
    const { readyAt, stableAt, disturbances } = this.#stability
    return { ...snapshot, readyAt, stableAt, disturbances }
  }

  #redact(outcome: HelmOutcome): HelmOutcome {
    const redacted = this.#redacted.get(outcome) ?? {
      ...outcome,
      stdout: this.#redactor.text(withoutNotes(outcome.stdout)),
      stderr: this.#redactor.text(outcome.stderr),
    }
    this.#redacted.set(outcome, redacted)
    return redacted
  }

  #factsOf(record: ReleaseRecord, ours: boolean): RecordFacts {
    this.#redactor.learnValues(record.config)
    const { status, description = '', last_deployed: deployedAt } = record.info
    return {
      revision: record.version,
      status,
      description: this.#redactor.text(withoutOurCause(description)),
      deployedAt,
      ours,
    }
  }

  /** Hands the secrets to the redactor, and keeps the rest. */
  #cleared(rendered: readonly Rendered[]): Rendered[] {
    this.#redactor.allow(rendered.map(({ object }) => object.metadata.name))
    for (const { object } of rendered) this.#redactor.learnObject(object)
    const placed = inNamespace(rendered, this.#run.namespace, this.#discovery?.resources)
    for (const { object } of placed) {
      if (object.kind === 'Secret' || object.kind === 'ConfigMap') this.#whole.set(keyOf(refOf(object)), object)
    }
    return placed.map((item) => ({ ...item, object: withoutSecrets(item.object) }))
  }
}

/** How far another tool's install has got. One that keeps no record has applied all that it will. */
function phaseOfRecord(record: RecordFacts | undefined): Snapshot['phase'] {
  return !record || record.status === 'deployed' || record.status === 'superseded' ? 'settling' : 'installing'
}
