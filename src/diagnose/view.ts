import { jobsOfCronJobs } from '../judge/awaited.ts'
import { type HelmFailure, helmFailure } from '../judge/helm-outcomes.ts'
import { isKind, type Kinds, type KubeObject, keyOf, type ObjectRef, type Pod, refOf } from '../model/kube.ts'
import { podSpecOf } from '../model/pod-spec.ts'
import type { ContainerRun, HookRun, Observed, ObservedEvent, Rendered, RunFacts, Snapshot } from '../model/snapshot.ts'

export type ObservedPod = Observed & { object: Pod }

/** A rendered object that has pods, or should have, with all that stems from it in this revision. */
export interface Workload {
  ref: ObjectRef
  /** As rendered, so that paths into it are paths into the template. As seen, if it was not rendered. */
  object: KubeObject
  /** Absent until the cluster has it. A hook's may have been deleted since. For a CronJob that we run, it is the Job. */
  live?: Observed
  hook?: HookRun
  /** A Job, or a Pod that is a hook or is not restarted: it is meant to end. */
  finite: boolean
  /** Itself, its ReplicaSets, pods and PVCs, deleted ones included. */
  members: readonly Observed[]
  /** Oldest first. Pods that are deleted or on their way out are left out, unless the workload is finite. */
  pods: readonly ObservedPod[]
}

type Lookup = { state: 'present'; object: KubeObject } | { state: 'absent' | 'unknown'; object?: undefined }

/** A Snapshot with its indexes. Every look-up takes constant time, so that a rule is linear in what it walks. */
export interface View {
  snapshot: Snapshot
  now: number
  run: RunFacts
  onKind: boolean
  /** The Helm command that failed by itself, for a reason that says something of the chart or the cluster. */
  failure?: HelmFailure
  workloads: readonly Workload[]
  workload(ref: ObjectRef): Workload | undefined
  rendered(ref: ObjectRef): Rendered | undefined
  /** The release's current object of that name, even if it has been deleted. */
  observed(ref: ObjectRef): Observed | undefined
  /** In the cluster now, whoever owns it. `absent` only when its list was read whole. */
  lookup(ref: ObjectRef): Lookup
  /** In the cluster now, whoever owns them; of all namespaces when none is given. */
  list<Kind extends keyof Kinds>(kind: Kind, namespace?: string): readonly Kinds[Kind][]
  /** Whether `list` is complete. */
  isListed(kind: string, namespace?: string): boolean
  /** Oldest first. */
  eventsOf(object: KubeObject): readonly ObservedEvent[]
  /** Oldest first. */
  runsOf(pod: KubeObject, container: string): readonly ContainerRun[]
  /** Computes once for each view, so that several rules can share a reading. `derive` must be a lasting function. */
  once<Value>(derive: (view: View) => Value): Value
}

function workloadsOf(snapshot: Snapshot, observed: Map<string, Observed>, rendered: Map<string, Rendered>) {
  const hooks = new Map(snapshot.hooks.map((hook) => [keyOf(hook.object), hook]))
  const members = Map.groupBy(
    snapshot.objects.filter(({ current }) => current),
    ({ root }) => keyOf(root),
  )
  const jobs = jobsOfCronJobs(snapshot.objects)
  const workloads = new Map<string, Workload>()
  for (const key of new Set([...rendered.keys(), ...members.keys()])) {
    const live = jobs.get(key) ?? observed.get(key)
    const object = rendered.get(key)?.object ?? live?.object
    if (!object) continue
    const own = members.get(key) ?? []
    const pods = own.filter((member): member is ObservedPod => isKind(member.object, 'Pod'))
    const spec = podSpecOf(object)?.spec
    const hook = hooks.get(key)
    const isIdleHook = rendered.get(key)?.role === 'hook' && !hook && !live
    if ((!spec && pods.length === 0) || isIdleHook) continue
    const endsByItself = hook !== undefined || (spec?.restartPolicy ?? 'Always') !== 'Always'
    const finite = jobs.has(key) || isKind(object, 'Job') || (isKind(object, 'Pod') && endsByItself)
    workloads.set(key, {
      ref: refOf(object),
      object,
      live,
      hook,
      finite,
      members: own,
      pods: pods
        .filter((pod) => finite || (pod.deletedAt === undefined && !pod.object.metadata.deletionTimestamp))
        .sort((a, b) => a.firstSeenAt - b.firstSeenAt),
    })
  }
  return workloads
}

export function viewOf(snapshot: Snapshot): View {
  const byRef = <Item extends { object: KubeObject }>(items: Item[]) =>
    new Map(items.map((item) => [keyOf(refOf(item.object)), item]))
  const existing = snapshot.objects.filter(({ deletedAt }) => deletedAt === undefined)
  const rendered = byRef(snapshot.rendered)
  // Of two objects that had one name, the one that still exists comes last, and wins.
  const gone = snapshot.objects.filter(({ deletedAt }) => deletedAt !== undefined)
  const observed = byRef([...gone, ...existing].filter(({ current }) => current))
  const present = byRef([...snapshot.context.map((object) => ({ object })), ...existing])
  const objects = Array.from(present.values(), ({ object }) => object)
  const builtIn = objects.filter((object) => isKind(object, object.kind as keyof Kinds))
  const byKind = Map.groupBy(builtIn, ({ kind }) => kind)
  const byScope = Map.groupBy(builtIn, ({ kind, metadata }) => `${kind}/${metadata.namespace}`)
  const listed = new Set(snapshot.listed.map(({ kind, namespace }) => `${kind}/${namespace ?? ''}`))
  const events = Map.groupBy(snapshot.events, ({ object }) => object.uid)
  const runs = Map.groupBy(
    snapshot.containerRuns.toSorted((a, b) => a.attempt - b.attempt),
    ({ pod, container }) => `${pod.uid}/${container}`,
  )
  const workloads = workloadsOf(snapshot, observed, rendered)
  const derived = new Map<unknown, unknown>()

  const view: View = {
    snapshot,
    now: snapshot.now,
    run: snapshot.run,
    onKind: snapshot.run.cluster === 'kind',
    failure: helmFailure(snapshot),
    workloads: [...workloads.values()],
    workload: (ref) => workloads.get(keyOf(ref)),
    rendered: (ref) => rendered.get(keyOf(ref)),
    observed: (ref) => observed.get(keyOf(ref)),
    lookup(ref) {
      const object = present.get(keyOf(ref))?.object
      if (object) return { state: 'present', object }
      return { state: view.isListed(ref.kind, ref.namespace) ? 'absent' : 'unknown' }
    },
    list: <Kind extends keyof Kinds>(kind: Kind, namespace?: string) =>
      ((namespace === undefined ? byKind.get(kind) : byScope.get(`${kind}/${namespace}`)) ?? []) as Kinds[Kind][],
    isListed: (kind, namespace) => listed.has(`${kind}/`) || listed.has(`${kind}/${namespace ?? ''}`),
    eventsOf: ({ metadata }) => events.get(metadata.uid ?? '') ?? [],
    runsOf: ({ metadata }, container) => runs.get(`${metadata.uid}/${container}`) ?? [],
    once<Value>(derive: (view: View) => Value) {
      if (!derived.has(derive)) derived.set(derive, derive(view))
      return derived.get(derive) as Value
    },
  }
  return view
}
