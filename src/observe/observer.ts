import { isWorkload, runsToCompletion } from '../judge/readiness.ts'
import { disturbanceOf } from '../judge/stability.ts'
import type { Collection, KubeApi } from '../kube/api.ts'
import { RESOURCES } from '../kube/resources.ts'
import { siblingsNamedBy } from '../model/custom-references.ts'
import {
  type ApiResource,
  conditionOf,
  isCustom,
  isKind,
  type KubeObject,
  type ObjectRef,
  resourceOf,
} from '../model/kube.ts'
import type { ContainerRun, Disturbance, Gap, Observed, Rendered, Snapshot } from '../model/snapshot.ts'
import type { Redactor } from '../redact/redactor.ts'
import { ContainerRuns } from './containers.ts'
import { ALWAYS, DIAGNOSTIC_KINDS, MADE_BY_OPERATORS, METADATA_ONLY } from './context.ts'
import { EventLog, timesOf } from './events.ts'
import { LookUps } from './look-ups.ts'
import { NamedObjects } from './named-objects.ts'
import { beforeRollback, type FailedPeriod } from './rolled-back.ts'
import { type Identity, ObjectStore } from './store.ts'
import { Watches } from './watches.ts'

export type Observation = Pick<
  Snapshot,
  'objects' | 'context' | 'listed' | 'lookedUp' | 'unreadable' | 'events' | 'containerRuns' | 'gaps'
>

export interface ObserverOptions {
  api: KubeApi
  redactor: Redactor
  run: Identity
  onChange(): void
}

/** Watches one release and what surrounds it, and keeps what would otherwise be deleted before it is read. */
export class Observer {
  readonly #options: ObserverOptions
  readonly #watches: Watches
  readonly #store: ObjectStore
  readonly #named: NamedObjects
  readonly #lookUps: LookUps
  readonly #containers: ContainerRuns
  readonly #events = new EventLog()
  readonly #stopping = new AbortController()
  readonly #namespaces = new Set<string>()
  readonly #gaps: Gap[] = []
  readonly #notedPods = new WeakSet<KubeObject>()
  #changes: Disturbance[] = []
  #served: readonly ApiResource[] = []
  #rendered: readonly Rendered[] = []
  #failed?: FailedPeriod
  /** The UIDs of the Jobs and pods that may still be seen to end, once all else is frozen. */
  #ending?: Set<string | undefined>
  /** By the cluster's clock; objects made earlier are from before the run. */
  #startedAt = Number.POSITIVE_INFINITY

  constructor(options: ObserverOptions) {
    const { api, redactor, run, onChange } = options
    this.#options = options
    this.#watches = new Watches(api)
    this.#lookUps = new LookUps(api)
    this.#store = new ObjectStore(run, {
      adopted: (object) => this.#learn(object),
      changed: (before, after) => this.#changed(before, after),
    })
    this.#named = new NamedObjects({ api, redactor, onRead: (object) => this.#put(object, false), onSettled: onChange })
    this.#containers = new ContainerRuns({ api, redactor, signal: this.#stopping.signal, onChange })
    const unsubscribe = api.onOutage((outage) => this.#noteOutage(outage))
    this.#stopping.signal.addEventListener('abort', unsubscribe)
  }

  /** Watches the namespace, before it is known what the release holds. */
  async watchNamespace(namespace: string): Promise<void> {
    this.#namespaces.add(namespace)
    const put = (event: KubeObject, initial: boolean) => this.#putEvent(event, initial)
    await Promise.all([
      this.#watches.ensure({ resource: RESOURCES.Event, namespace }, { put, remove: () => {} }),
      ...ALWAYS.map((resource) => this.#watch(resource, namespace)),
    ])
  }

  /** Watches every kind and namespace of `rendered` that is served. Resolves once all are listed. */
  async cover(rendered: readonly Rendered[], served: readonly ApiResource[]): Promise<void> {
    this.#served = served
    this.#rendered = rendered
    this.#store.expect(rendered, served)
    const wanted = new Map<string, { apiVersion: string; kind: string; namespace?: string }>()
    for (const { object } of rendered) {
      this.#named.wantFor(object)
      const { apiVersion, kind, metadata } = object
      for (const type of [{ apiVersion, kind }, ...(isCustom(object) && metadata.namespace ? MADE_BY_OPERATORS : [])]) {
        wanted.set(`${type.apiVersion} ${type.kind} ${metadata.namespace}`, { ...type, namespace: metadata.namespace })
      }
    }
    const namespaces = new Set([...wanted.values()].flatMap(({ namespace }) => namespace ?? []))
    await Promise.all([
      ...[...namespaces].map((namespace) => this.watchNamespace(namespace)),
      ...[...wanted.values()].map((type) => this.#watchType(type, type.namespace)),
    ])
    void this.#lookUp()
  }

  /** Watches where the revision that is replaced may have PVCs, and what may take them along. */
  async coverReplaced(rendered: readonly Rendered[], served: readonly ApiResource[]): Promise<void> {
    this.#served = served
    const objects = rendered.flatMap(({ object, role }) => (role === 'manifest' ? object : []))
    this.#store.mention(objects.flatMap(({ kind, metadata }) => [kind, metadata.name]))
    const namespaces = objects.flatMap((it) => {
      if (isKind(it, 'Namespace')) return it.metadata.name
      return ((isKind(it, 'PersistentVolumeClaim') || isKind(it, 'StatefulSet')) && it.metadata.namespace) || []
    })
    const owners = objects.filter((it) => isKind(it, 'Namespace') || isKind(it, 'StatefulSet') || isCustom(it))
    await Promise.all([
      ...[...new Set(namespaces)].map((namespace) => this.watchNamespace(namespace)),
      ...owners.map((it) => this.#watchType(it, it.metadata.namespace)),
    ])
  }

  /** Also watches what only a diagnosis needs: nodes, classes, quotas, what an unready custom resource names, and every pod if one does not fit. */
  async widen(objects: readonly Observed[]): Promise<void> {
    const unplaced = objects.some(({ object }) => conditionOf(object, 'PodScheduled')?.status === 'False')
    const named = objects.flatMap(({ object, readySince }) => (readySince ? [] : siblingsNamedBy(object, this.#served)))
    await Promise.all([
      ...named.map(({ type, to }) => this.#watch(type, to.namespace)),
      ...DIAGNOSTIC_KINDS.flatMap((type) => [...this.#namespaces].map((namespace) => this.#watchType(type, namespace))),
      unplaced && this.#watch(RESOURCES.Pod, undefined),
    ])
  }

  /** An object that was read once and is not watched. */
  add(object: KubeObject): void {
    this.#put(object, true)
  }

  /** From now on, a first list may hold objects of this run. `at` is by the cluster's clock. */
  noteStart(at: number): void {
    this.#startedAt = Math.min(this.#startedAt, at)
  }

  /** From now on it tells how the release stood when it was rolled back at this time, by the cluster's clock. */
  noteRollback(at: number): void {
    this.#failed = { from: this.#startedAt, until: at }
  }

  /** From now on the objects stay as they are, whatever a rollback does to them. Events and logs still come in. */
  freeze(): void {
    if (this.#ending) return
    const finite = this.#store.read(Date.now(), true).objects.filter(({ object }) => runsToCompletion(object))
    this.#ending = new Set(finite.map(({ object }) => object.metadata.uid))
    void this.collect()
  }

  /** Reads what the verdict rests on once more, so that it does not rest on a watch that lags. */
  async catchUp(): Promise<void> {
    const decides = ({ resource, namespace }: Collection) => {
      const sample = { ...resource, metadata: { name: '' } }
      return namespace !== undefined && (isWorkload(sample) || runsToCompletion(sample))
    }
    const lists = this.#watches
      .live()
      .filter(decides)
      .map((collection) => this.#options.api.list(collection))
    const [found] = await Promise.all([Promise.all(lists), this.#lookUp()])
    for (const object of found.flat()) this.#put(object, false)
    await this.#named.settled()
  }

  /** Brings in the logs of what is still running, and the Secrets that they must be cleared of. */
  async collect(): Promise<void> {
    this.#named.retry()
    await Promise.all([this.#containers.fetchRest(), this.#named.settled()])
  }

  read(now: number, applied: boolean): Observation {
    const { objects, context } = this.#store.read(now, applied)
    const watched = this.#watches.read()
    const uids = this.#failed ? undefined : new Set(objects.map(({ object }) => object.metadata.uid))
    const present = { objects, context, listed: watched.listed, events: this.#events.read(uids), containerRuns: [] }
    const seen = this.#failed ? beforeRollback(present, this.#rendered, this.#failed) : present
    // A pod that came before its owner is noted here.
    for (const observed of seen.objects) if (observed.current && !observed.rebuilt) this.#notePod(observed, now)
    const runs = [...this.#containers.read(now), ...seen.containerRuns]
    return {
      ...watched,
      ...seen,
      lookedUp: this.#lookUps.read(),
      // No line is shown while a Secret that it may hold is still being read.
      containerRuns: this.#named.busy
        ? runs.map((run) => ({ ...run, log: { state: 'pending', lines: [], omitted: 0 } }))
        : runs,
      gaps: this.#gaps.map((gap) => ({ ...gap })),
    }
  }

  /** A log as it was written. It is for matching alone, and must not be kept. */
  unredactedLog(run: ContainerRun): string[] {
    return this.#containers.unredacted(run)
  }

  /** A Secret or ConfigMap that a pod of the release uses, with its values. Likewise for matching alone. */
  unredactedObject(ref: ObjectRef): KubeObject | undefined {
    return this.#named.whole(ref)
  }

  /** The changes since the last call that would disturb a release that was ready. */
  takeChanges(): Disturbance[] {
    const changes = this.#changes
    this.#changes = []
    return changes
  }

  /** While this holds, a status or an event may quote a Secret that the redactor does not know, so print none. */
  get isReadingSecrets(): boolean {
    return this.#named.busy
  }

  /** By `keyOf`, the objects of the watched kinds that were there before Helm started. */
  get preexisting(): ObjectStore['preexisting'] {
    return this.#store.preexisting
  }

  get stopped(): AbortSignal {
    return this.#stopping.signal
  }

  stop(): void {
    this.#stopping.abort()
    this.#watches.stop()
  }

  #lookUp(): Promise<void> {
    return this.#lookUps.ask(this.#rendered, this.#served, this.#watches.read().listed)
  }

  #notePod(observed: Observed, now: number): void {
    if (observed.object.kind !== 'Pod' || (this.#notedPods.has(observed.object) && !observed.deletedAt)) return
    this.#notedPods.add(observed.object)
    this.#containers.note(observed, now)
  }

  /** A controller may write a credential, or the name of a Secret, into any version of an object. */
  #learn(object: KubeObject): void {
    this.#options.redactor.learnObject(object)
    this.#named.wantFor(object)
  }

  #changed(before: KubeObject, after: Observed): void {
    this.#learn(after.object)
    if (after.current && after.readySince === undefined) this.#notePod(after, after.changedAt)
    const disturbance = disturbanceOf(before, after)
    if (disturbance) this.#changes.push(disturbance)
  }

  async #watchType(type: Pick<ApiResource, 'apiVersion' | 'kind'>, namespace: string | undefined): Promise<void> {
    const resource = resourceOf(type, this.#served)
    if (resource) await this.#watch(resource, resource.namespaced ? namespace : undefined)
  }

  #watch(resource: ApiResource, namespace: string | undefined): Promise<void> {
    const sample = { ...resource, metadata: { name: '' } }
    const fieldSelector = isKind(sample, 'Secret') ? 'type!=helm.sh/release.v1' : undefined
    const isElsewhere = (object: KubeObject) =>
      namespace !== undefined || !this.#namespaces.has(object.metadata.namespace ?? '')
    const put = (object: KubeObject, initial: boolean) => {
      if (isKind(object, 'Secret') || isKind(object, 'ConfigMap')) this.#named.seen(object)
      if (isKind(object, 'Service')) this.#options.redactor.learnName(object.metadata.name)
      if (isElsewhere(object)) this.#put(object, initial)
    }
    const remove = (uid: string, last?: KubeObject) => {
      if (this.#ending || (last && !isElsewhere(last))) return
      if (last) this.#put(last, false)
      this.#store.remove(uid, Date.now())
      this.#options.onChange()
    }
    const metadataOnly = METADATA_ONLY.test(resource.kind)
    return this.#watches.ensure({ resource, namespace, fieldSelector, metadataOnly }, { put, remove })
  }

  #put(object: KubeObject, initial: boolean): void {
    if (this.#ending && !initial && (object.metadata.deletionTimestamp || !this.#ending.has(object.metadata.uid)))
      return
    const now = Date.now()
    const createdAt = Date.parse(object.metadata.creationTimestamp ?? '')
    // What something else installed is as old as the cluster says.
    const since = this.#options.run.operation === 'diagnose' ? Math.min(now, Math.max(createdAt, this.#startedAt)) : now
    this.#store.put(object, initial && createdAt < this.#startedAt, now, since)
    this.#options.onChange()
  }

  #putEvent(event: KubeObject, initial: boolean): void {
    if (!isKind(event, 'Event')) return
    const now = Date.now()
    const { first, last } = timesOf(event)
    const since = this.#startedAt
    if (!initial) this.#events.put(event, { first: now, last: now })
    else if (last >= since)
      this.#events.put(event, { first: Math.min(now, Math.max(first, since)), last: Math.min(now, last) })
    else this.#events.skip(event)
    this.#options.onChange()
  }

  #noteOutage(outage?: { reason: string; since: number }): void {
    const open = this.#gaps.find(({ to }) => to === undefined)
    if (outage && !open) this.#gaps.push({ from: outage.since, reason: outage.reason })
    if (!outage && open) {
      open.to = Date.now()
      this.#named.retry()
    }
    this.#options.onChange()
  }
}
