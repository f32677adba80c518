import { isNetworkFailure } from '../helm/errors/network.ts'
import { type DocumentCache, inNamespace, renderedOfRecord } from '../helm/manifest.ts'
import type { HelmExit } from '../helm/run.ts'
import { deadlineAfter, isUnreachable } from '../judge/gaps.ts'
import { hookRunsOf } from '../judge/hooks.ts'
import { advance, NOT_YET_READY } from '../judge/stability.ts'
import type { Discovery } from '../kube/api.ts'
import type { ApiResource } from '../model/kube.ts'
import type { Ending, Gap, HelmOutcome, RecordFacts, Rendered, RunFacts, Snapshot } from '../model/snapshot.ts'
import { withoutSecrets } from '../observe/context.ts'
import type { Observation, Observer } from '../observe/observer.ts'
import type { StoredRecord } from '../observe/records.ts'
import type { Redactor } from '../redact/redactor.ts'
import { believedRuns, type RecordedHook, recordedHooksOf } from './recorded-hooks.ts'

const NOTHING_SEEN: Observation = {
  objects: [],
  context: [],
  listed: [],
  unreadable: [],
  events: [],
  containerRuns: [],
  gaps: [],
}

/** What one run has learnt so far, from Helm and from the observer, and the snapshots of it. */
export class Journal {
  readonly run: RunFacts
  readonly documents: DocumentCache = new Map()
  readonly notes: string[] = []
  readonly excused: string[] = []
  readonly helm: HelmOutcome[] = []
  phase: Snapshot['phase'] = 'preflight'
  /** The hook events of this operation, in order. */
  hookEvents: string[] = []
  observer?: Observer
  served: ApiResource[] = []
  record?: RecordFacts
  priorRecord?: RecordFacts
  lastGoodRevision?: number
  unreadValues: Snapshot['unreadValues'] = []
  /** Set when the run cannot go on for want of a connection. */
  lostConnection?: Gap

  readonly #redactor: Redactor
  #rendered: Rendered[] = []
  /** Hooks that Helm drops for an unknown event, which no record holds. */
  #dropped: Rendered[] = []
  #recordedHooks: RecordedHook[] = []
  #servedIsWhole = false
  #stability = NOT_YET_READY
  #change = Promise.withResolvers<void>()

  constructor(run: RunFacts, redactor: Redactor) {
    this.run = run
    this.#redactor = redactor
    redactor.allow([run.release, run.namespace, run.chart.name])
  }

  get rendered(): Rendered[] {
    return this.#rendered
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

  /** With what the cluster serves, the scope of each rendered kind is no longer a guess. */
  serve({ resources, complete, kubernetesVersion }: Discovery): void {
    this.served = resources
    this.#servedIsWhole = complete
    this.run.kubernetesVersion = kubernetesVersion
    this.#rendered = inNamespace(this.#rendered, this.run.namespace, resources)
  }

  setRendered(rendered: readonly Rendered[]): void {
    this.#rendered = this.#cleared(rendered)
  }

  setDroppedHooks(rendered: readonly Rendered[]): void {
    this.#dropped = this.#cleared(rendered)
  }

  /** The record is the truth about what was rendered, but for `crds/`, which it leaves out. */
  setRecord({ record }: StoredRecord, ours: boolean): void {
    this.setRendered([
      ...this.#rendered.filter(({ role }) => role === 'crd'),
      ...renderedOfRecord(record, this.documents),
    ])
    this.record = this.factsOf({ record }, ours)
    const { run, served, documents } = this
    this.#recordedHooks = recordedHooksOf({ record }, { namespace: run.namespace, served, documents })
    this.touch()
  }

  factsOf({ record }: StoredRecord, ours: boolean): RecordFacts {
    this.#redactor.learnValues(record.config)
    const { status, description = '', last_deployed: deployedAt } = record.info
    return { revision: record.version, status, description: this.#redactor.text(description), deployedAt, ours }
  }

  outcomeOf(command: HelmOutcome['command'], exit: HelmExit): HelmOutcome {
    const [stdout = '', stderr = ''] = [exit.stdout, exit.stderr].map((text) => this.#redactor.text(text))
    const networkFailure = exit.code !== 0 && isNetworkFailure(exit.stderr)
    return { ...exit, command, stdout, stderr, networkFailure, superseded: false }
  }

  note(text: string): void {
    if (!this.notes.includes(text)) this.notes.push(text)
  }

  /** Looks at the cluster, and moves the stability window on. */
  look(): Snapshot {
    const snapshot = this.snapshot()
    const changes = this.observer?.takeChanges() ?? []
    if (this.phase !== 'settling') return snapshot
    this.#stability = advance(this.#stability, snapshot, changes)
    const { readyAt, stableAt, disturbances } = this.#stability
    return { ...snapshot, readyAt, stableAt, disturbances }
  }

  snapshot(ending?: Ending): Snapshot {
    const now = Date.now()
    // What was broken before an upgrade counts once Helm has had its chance to fix it.
    const applied =
      this.phase === 'settling' ||
      this.run.operation === 'diagnose' ||
      (ending === 'deadline' && this.record !== undefined)
    const seen = this.observer?.read(now, applied) ?? NOTHING_SEEN
    const gaps = this.lostConnection && !isUnreachable(seen) ? [...seen.gaps, this.lostConnection] : seen.gaps
    const rendered = [...this.#rendered, ...this.#dropped]
    const recorded = believedRuns(this.#recordedHooks, { ...seen, helm: this.helm, record: this.record })
    const { readyAt, stableAt, disturbances } = this.#stability
    return {
      version: 1,
      now,
      run: { ...this.run, deadlineAt: deadlineAfter(this.run, gaps) },
      phase: this.phase,
      ending,
      rendered,
      unreadValues: this.unreadValues,
      ...seen,
      gaps,
      served: this.#servedIsWhole ? this.served : undefined,
      hooks: hookRunsOf({ ...seen, rendered }, this.hookEvents, recorded),
      helm: this.helm.map((outcome) => ({ ...outcome })),
      record: this.record ?? this.priorRecord,
      priorRecord: this.priorRecord,
      readyAt,
      stableAt,
      disturbances,
      excused: [...this.excused],
      descriptions: [],
      notes: [...this.notes],
    }
  }

  /** Hands the secrets to the redactor, and keeps the rest. */
  #cleared(rendered: readonly Rendered[]): Rendered[] {
    this.#redactor.allow(rendered.map(({ object }) => object.metadata.name))
    for (const { object } of rendered) this.#redactor.learnObject(object)
    const placed = inNamespace(rendered, this.run.namespace, this.served)
    return placed.map((item) => ({ ...item, object: withoutSecrets(item.object) }))
  }
}
