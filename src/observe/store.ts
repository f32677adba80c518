import { hasSucceeded, isUnready, readinessOf, runsToCompletion } from '../judge/readiness.ts'
import { TIMING } from '../judge/timing.ts'
import { type ApiResource, isKind, type KubeObject, keyOf, type ObjectRef, refOf } from '../model/kube.ts'
import { marksOf, type OwnershipMarks } from '../model/ownership.ts'
import { podSpecOf } from '../model/pod-spec.ts'
import type { Observed, Rendered, RunFacts } from '../model/snapshot.ts'
import { allowedPart } from './allow-list.ts'
import { tidy } from './context.ts'
import { isOfCurrentRevision, revisionNumber } from './revision.ts'
import { Vocabulary } from './vocabulary.ts'

interface Entry extends Omit<Observed, 'root' | 'current'> {
  /** It was there before Helm started. */
  preexisting: boolean
  firstGeneration?: number
  /** Set once it is known to be the release's. */
  root?: ObjectRef
  isHook?: boolean
  ownerUid?: string
  /** Of an object that is not the release's, for one revision of the vocabulary. */
  allowed?: { object: KubeObject; revision: number }
}

export type Identity = Pick<RunFacts, 'release' | 'namespace' | 'operation'> & Partial<Pick<RunFacts, 'judging'>>

export interface Listener {
  /** An object has turned out to be the release's. */
  adopted(object: KubeObject): void
  /** An object of the release has a new version. */
  changed(before: KubeObject, after: Observed): void
}

/** Each kind has its own watch, so an object may come before its owner, or before the record that names it. */
const ADOPTION_GRACE_MS = 15_000

/** Every object that the watches deliver, told apart by UID into the release's and the rest. */
export class ObjectStore {
  readonly #run: Identity
  readonly #listener: Listener
  readonly #entries = new Map<string, Entry>()
  readonly #gone = new Set<string>()
  readonly #vocabulary = new Vocabulary()
  /** By `keyOf`, all that was there before Helm started, whatever has become of it since. */
  readonly preexisting = new Map<string, OwnershipMarks>()
  #rendered = new Map<string, Rendered>()
  /** By `namespace/volumeClaimTemplate-statefulSet`. */
  #pvcOwners = new Map<string, ObjectRef>()
  #unsorted = false

  constructor(run: Identity, listener: Listener) {
    this.#run = run
    this.#listener = listener
    this.#vocabulary.mention([run.release, run.namespace])
  }

  expect(rendered: readonly Rendered[], served: readonly ApiResource[]): void {
    this.#vocabulary.addKinds(served)
    for (const { object } of rendered) this.#vocabulary.addOwn(object)
    this.#rendered = new Map(rendered.map((item) => [keyOf(refOf(item.object)), item]))
    this.#pvcOwners = new Map(
      rendered.flatMap(({ object }) => {
        const templates = isKind(object, 'StatefulSet') ? object.spec?.volumeClaimTemplates : undefined
        const { name, namespace } = object.metadata
        return [templates ?? []].flat().map((pvc) => [`${namespace}/${pvc?.metadata?.name}-${name}`, refOf(object)])
      }),
    )
    this.#unsorted = true
  }

  /** Words that the snapshot has anyway, and that need no stand-in. */
  mention(words: string[]): void {
    this.#vocabulary.mention(words)
  }

  put(live: KubeObject, preexisting: boolean, now: number, firstSeenAt = now): void {
    const uid = live.metadata.uid ?? ''
    const known = this.#entries.get(uid)
    // A list that is read beside the watch may be ahead of it.
    if (this.#gone.has(uid) || Number(live.metadata.resourceVersion) < Number(known?.object.metadata.resourceVersion))
      return
    const entry: Entry = known ?? {
      object: live,
      preexisting,
      firstSeenAt,
      changedAt: now,
      firstGeneration: live.metadata.generation,
    }
    if (!known && preexisting && !live.metadata.deletionTimestamp)
      this.preexisting.set(keyOf(refOf(live)), marksOf(live))
    const before = entry.object
    const changed = !known || before.metadata.resourceVersion !== live.metadata.resourceVersion
    this.#entries.set(uid, Object.assign(entry, { object: tidy(live), allowed: undefined }))
    if (!entry.root && !this.#adopt(entry)) this.#unsorted = true
    if (!changed) return

    const readiness = readinessOf(live, this.#run.judging?.expressions)
    const { state } = readiness
    const isNewSpec = before.metadata.generation !== live.metadata.generation
    entry.changedAt = now
    entry.readySince = isUnready(readiness) ? undefined : (entry.readySince ?? now)
    if (isNewSpec || state === 'ready') entry.failures = undefined
    if (state === 'failed' && isUnready(readiness) && (isNewSpec || entry.failedSince === undefined))
      entry.failures = [...(entry.failures ?? []), now].slice(-TIMING.failures.resource)
    entry.failedSince = state === 'failed' ? (isNewSpec ? now : (entry.failedSince ?? now)) : undefined
    if (runsToCompletion(live) && (state === 'failed' || hasSucceeded(live))) entry.finishedAt ??= now
    if (!known || isNewSpec) entry.lastWriter = lastWriterOf(live)
    if (!known || !entry.root) return
    this.#vocabulary.addOwn(entry.object)
    this.#listener.changed(before, this.#observed(entry, entry.root, this.#isCurrent(entry, true)))
  }

  remove(uid: string, now: number): void {
    const entry = this.#entries.get(uid)
    this.#gone.add(uid)
    if (entry) entry.deletedAt ??= now
  }

  /** `applied`: Helm has had its chance to fix what was broken before the run, so that this now counts. */
  read(now: number, applied: boolean): { objects: Observed[]; context: KubeObject[] } {
    while (this.#unsorted) {
      this.#unsorted = false
      for (const entry of this.#entries.values()) if (!entry.root) this.#adopt(entry)
    }
    const newest = this.#newestRevisions()
    const objects: Observed[] = []
    const others: Entry[] = []
    for (const [uid, entry] of this.#entries) {
      if (entry.root) objects.push(this.#observed(entry, entry.root, this.#isCurrent(entry, applied, newest)))
      else if (entry.deletedAt === undefined) others.push(entry)
      else if (now - entry.changedAt > ADOPTION_GRACE_MS) this.#entries.delete(uid)
    }
    for (const { object } of others) this.#vocabulary.addOther(object)
    const { revision } = this.#vocabulary
    const context = others.map((entry) => {
      if (entry.allowed?.revision === revision) return entry.allowed.object
      entry.allowed = { object: allowedPart(entry.object, this.#vocabulary), revision }
      return entry.allowed.object
    })
    return { objects, context }
  }

  #observed(entry: Entry, root: ObjectRef, current: boolean): Observed {
    const { object, firstSeenAt, changedAt, deletedAt, readySince, failedSince, failures, finishedAt, lastWriter } =
      entry
    const times = { firstSeenAt, changedAt, deletedAt, readySince, failedSince, finishedAt }
    return { object, root, current, ...times, failures, lastWriter }
  }

  #adopt(entry: Entry): boolean {
    const { object } = entry
    const { name, namespace, generateName = name, ownerReferences = [] } = object.metadata
    const ref = refOf(object)
    const rendered = this.#rendered.get(keyOf(ref)) ?? this.#rendered.get(keyOf({ ...ref, name: generateName }))
    const owner = ownerReferences.map(({ uid }) => this.#entries.get(uid)).find((candidate) => candidate?.root)
    if (rendered && this.#isOurs(rendered, object)) {
      Object.assign(entry, { root: refOf(rendered.object), isHook: rendered.role === 'hook' })
    } else if (owner && object.kind !== 'EndpointSlice') {
      Object.assign(entry, { root: owner.root, ownerUid: owner.object.metadata.uid })
    } else if (isKind(object, 'PersistentVolumeClaim')) {
      entry.root = this.#pvcOwners.get(`${namespace}/${name.replace(/-\d+$/, '')}`)
    }
    if (!entry.root) return false
    // Its own children may be waiting for it.
    this.#unsorted = true
    this.#vocabulary.addOwn(object)
    this.#listener.adopted(object)
    return true
  }

  /** An object of the right name may be another release's. Hooks and `crds/` carry no mark of their release. */
  #isOurs({ role, object }: Rendered, live: KubeObject): boolean {
    const { name, annotations = {}, labels = {} } = live.metadata
    if (role === 'hook') {
      // Two releases may generate names from one prefix, and then only their labels differ.
      const sameLabels = Object.entries(object.metadata.labels ?? {}).every(([key, value]) => labels[key] === value)
      // The items of a List that is a hook have no annotation of their own.
      const isHook = 'helm.sh/hook' in annotations || object.metadata.annotations?.['helm.sh/hook'] === undefined
      return isHook && (name === object.metadata.name || sameLabels)
    }
    if (role === 'crd') return true
    const { release, namespace } = marksOf(live)
    // Tools that apply what `helm template` prints leave no mark either.
    if (release === undefined) return this.#run.operation === 'diagnose'
    return release === this.#run.release && namespace === this.#run.namespace
  }

  #newestRevisions(): Map<string | undefined, number> {
    const newest = new Map<string | undefined, number>()
    for (const { object, ownerUid, deletedAt } of this.#entries.values()) {
      if (!ownerUid || object.kind !== 'ReplicaSet' || deletedAt !== undefined) continue
      newest.set(ownerUid, Math.max(newest.get(ownerUid) ?? 0, revisionNumber(object)))
    }
    return newest
  }

  /** Without `newest`, any ReplicaSet passes: a pod that is told to go is left out by other means. */
  #isCurrent(entry: Entry, applied: boolean, newest?: Map<string | undefined, number>): boolean {
    const { object, preexisting } = entry
    if (preexisting && entry.isHook) return false
    const untouched = preexisting && entry.firstGeneration === object.metadata.generation
    if (untouched && !applied && entry.readySince === undefined && podSpecOf(object)) return false
    const owner = entry.ownerUid === undefined ? undefined : this.#entries.get(entry.ownerUid)
    if (!owner) return true
    const wanted = newest?.get(entry.ownerUid) ?? revisionNumber(object)
    return this.#isCurrent(owner, applied, newest) && isOfCurrentRevision(object, owner.object, wanted, preexisting)
  }
}

/** Times in managed fields are whole seconds; of equals, the later entry is the more recent writer. */
function lastWriterOf({ metadata }: KubeObject): string | undefined {
  const writers = (metadata.managedFields ?? []).filter(
    ({ subresource, fieldsV1 }) => !subresource && 'f:spec' in (fieldsV1 ?? {}),
  )
  return writers.sort((a, b) => (a.time ?? '').localeCompare(b.time ?? '')).at(-1)?.manager
}
