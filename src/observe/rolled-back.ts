import { TIMING } from '../judge/timing.ts'
import { type ContainerStatus, type KubeObject, keyOf, type ObjectRef, type Pod, refOf } from '../model/kube.ts'
import { containersOf, podSpecOf } from '../model/pod-spec.ts'
import {
  type ContainerRun,
  type Observed,
  type ObservedEvent,
  type Rendered,
  type Snapshot,
  UNKNOWN_EXIT,
} from '../model/snapshot.ts'
import { revisionNumber } from './revision.ts'

/** From the start of the failed revision to that of its rollback, by the cluster's clock. */
export interface FailedPeriod {
  from: number
  until: number
}

type Seen = Pick<Snapshot, 'objects' | 'context' | 'listed' | 'events'>

const CREATED_POD = /^(?:Created pod: |[Cc]reate Pod )(\S+)/
/** The kubelet sends so many events of a pod, and then one in five minutes. */
const EVENT_BURST = 15
const CONFIG = /^(?:Secret|ConfigMap)$/

const createdAt = ({ metadata }: KubeObject) => Date.parse(metadata.creationTimestamp ?? '')

function waitingReason({ type, reason, message }: ObservedEvent): string | undefined {
  if (type !== 'Warning') return undefined
  if (reason === 'InspectFailed')
    return message.startsWith('Failed to inspect') ? 'ImageInspectError' : 'InvalidImageName'
  if (reason === 'ErrImageNeverPull') return reason
  if (reason !== 'Failed' || /^Error: \w+$/.test(message)) return undefined
  if (message.startsWith('Failed to pull')) return 'ErrImagePull'
  return /runtime|containerd/.test(message) ? 'RunContainerError' : 'CreateContainerConfigError'
}

/** How a container stood at the rollback, by its events in the order in which they last occurred. */
function stateOf(events: ObservedEvent[], probePeriodMs: number, until: number) {
  const starts = events.filter(({ reason }) => reason === 'Started')
  const attempts = starts.reduce((sum, { count }) => sum + count, 0)
  const startedAt = starts.at(-1)?.lastSeenAt
  const latest = events.filter(({ lastSeenAt }) => lastSeenAt >= (startedAt ?? 0))
  const refusal = latest.findLast(waitingReason)
  const end = latest.findLast(({ message }) => /^Back-off restarting|will be restarted/.test(message))
  const probe = latest.findLast(({ message }) => /^(?:Readiness|Startup) probe/.test(message))
  // A probe that fails at first and then passes leaves the same event, which then stops.
  const isUnready =
    probe && (probe.count >= EVENT_BURST || until - probe.lastSeenAt <= 2 * probePeriodMs + TIMING.seenLate)
  const status = (state: ContainerStatus['state'], ready = false) => ({ state, ready, attempts, startedAt, end })
  if (refusal && (startedAt === undefined || refusal.lastSeenAt > startedAt))
    return status({ waiting: { reason: waitingReason(refusal), message: refusal.message.replace(/^Error: /, '') } })
  if (startedAt === undefined) return status({ waiting: { reason: 'ContainerCreating' } })
  return end ? status({ waiting: { reason: 'CrashLoopBackOff' } }) : status({ running: {} }, !isUnready)
}

/** A pod that is gone, from the template that it was made of and from what its events say. */
function rebuild(template: KubeObject, events: ObservedEvent[], until: number): { pod: Pod; runs: ContainerRun[] } {
  const [{ object: ref, firstSeenAt }] = events as [ObservedEvent]
  const byLast = events.toSorted((a, b) => a.lastSeenAt - b.lastSeenAt)
  const nodeName = events
    .find(({ reason }) => reason === 'Scheduled')
    ?.message.split(' ')
    .at(-1)
  const unscheduled = nodeName ? undefined : byLast.findLast(({ reason }) => reason === 'FailedScheduling')
  const containers = nodeName ? containersOf(template) : []
  const reached = containers.findLastIndex(({ container }) => events.some((it) => it.container === container.name))
  const runs: ContainerRun[] = []
  const statuses = containers.map(({ container, init }, index): ContainerStatus => {
    const { name, image = '', readinessProbe, startupProbe } = container
    const period = Math.max(...[readinessProbe, startupProbe].map((probe) => probe?.periodSeconds ?? 10)) * 1000
    const own = byLast.filter((event) => event.container === name)
    const { state, ready, attempts, startedAt, end } = stateOf(own, period, until)
    const restartCount = Math.max(0, attempts - 1)
    const base = { name, image, imageID: '', restartCount }
    if (init && container.restartPolicy !== 'Always' && index < reached)
      return { ...base, ready: true, state: { terminated: { exitCode: 0 } } }
    if (startedAt !== undefined) {
      runs.push({
        pod: ref,
        container: name,
        init,
        attempt: restartCount,
        firstSeenAt: own.find(({ reason }) => reason === 'Started')?.firstSeenAt ?? startedAt,
        wasReady: ready,
        exit: end && { code: UNKNOWN_EXIT, seenAt: end.lastSeenAt },
        log: { state: 'lost', lines: [], omitted: 0 },
      })
    }
    return { ...base, ready, started: !startupProbe || ready, state }
  })
  const isReady = statuses.length > 0 && statuses.every(({ ready }) => ready)
  const pod = {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: {
      name: ref.name,
      namespace: ref.namespace,
      uid: ref.uid,
      creationTimestamp: new Date(firstSeenAt).toISOString(),
    },
    spec: { restartPolicy: 'Always', ...podSpecOf(template)?.spec, nodeName },
    status: {
      phase:
        statuses.every(({ state }) => !state?.waiting || state.waiting.reason === 'CrashLoopBackOff') && nodeName
          ? 'Running'
          : 'Pending',
      conditions: [
        unscheduled
          ? { type: 'PodScheduled', status: 'False', reason: 'Unschedulable', message: unscheduled.message }
          : { type: 'Ready', status: isReady ? 'True' : 'False' },
      ],
      initContainerStatuses: statuses.filter((_, index) => containers[index]?.init),
      containerStatuses: statuses.filter((_, index) => !containers[index]?.init),
    },
  } as Pod
  return { pod, runs }
}

/**
 * The release as it stood when its failed revision was rolled back. The rollback has deleted that revision's pods, and
 * the ones that run now are not to blame. `events` are all since the revision began, of any object.
 */
export function beforeRollback(seen: Seen, rendered: readonly Rendered[], { from, until }: FailedPeriod) {
  const events = seen.events.filter(({ firstSeenAt }) => firstSeenAt <= until)
  const eventsOf = Map.groupBy(events, ({ object }) => object.uid)
  const byUid = new Map(seen.objects.map((observed) => [observed.object.metadata.uid, observed]))
  const templates = new Map(rendered.map(({ object }) => [keyOf(refOf(object)), object]))
  const rootOf = (owner: ObjectRef): ObjectRef =>
    owner.kind === 'ReplicaSet' ? { ...owner, kind: 'Deployment', name: owner.name.replace(/-\w+$/, '') } : owner

  const creations = events.filter(({ message, firstSeenAt }) => CREATED_POD.test(message) && firstSeenAt < until)
  // A rollback makes the earlier ReplicaSet the newest again, so the failed one is the newest of the others.
  const failedSets = new Map<string, Observed>()
  for (const { object } of creations) {
    const set = byUid.get(object.uid)
    const rival = set && failedSets.get(keyOf(set.root))
    if (object.kind !== 'ReplicaSet' || !set || set.current) continue
    if (!rival || revisionNumber(set.object) > revisionNumber(rival.object)) failedSets.set(keyOf(set.root), set)
  }
  const makers = new Map<string, { root: ObjectRef; template: KubeObject }>()
  for (const { object: owner, message } of creations) {
    const written = templates.get(keyOf(rootOf(owner)))
    const set = failedSets.get(keyOf(rootOf(owner)))
    if (!written || (set && set.object.metadata.uid !== owner.uid)) continue
    const name = CREATED_POD.exec(message)?.[1] ?? ''
    makers.set(keyOf({ ...owner, kind: 'Pod', name }), { root: refOf(written), template: set?.object ?? written })
  }

  const rebuilt = new Map<string | undefined, Observed>()
  const runs: ContainerRun[] = []
  const kept = new Set<string | undefined>()
  for (const [uid, own] of eventsOf) {
    // A StatefulSet's pods of all revisions have the same name.
    const birth = own.find(({ reason }) => reason === 'Scheduled' || reason === 'FailedScheduling')
    const maker = birth && birth.firstSeenAt < until ? makers.get(keyOf(birth.object)) : undefined
    if (!birth || !maker) continue
    const live = byUid.get(uid)
    if (live && live.deletedAt === undefined && !live.object.metadata.deletionTimestamp) {
      kept.add(uid)
      continue
    }
    const { pod, runs: starts } = rebuild(maker.template, own, until)
    const { firstSeenAt } = birth
    rebuilt.set(uid, {
      object: pod,
      root: maker.root,
      current: true,
      firstSeenAt,
      changedAt: until,
      rebuilt: true,
    })
    runs.push(...starts)
  }

  const isCurrent = (observed: Observed) => {
    const { object, current, root } = observed
    if (kept.has(object.metadata.uid)) return true
    if (object.kind === 'ReplicaSet' && failedSets.has(keyOf(root))) return failedSets.get(keyOf(root)) === observed
    const made = createdAt(object)
    return current && made < until && (object.kind !== 'Pod' || made >= from)
  }
  // The rollback has put Secrets and ConfigMaps back as they were, so only the kubelet's word on them counts.
  const objects = seen.objects
    .filter(({ object }) => !rebuilt.has(object.metadata.uid) && !CONFIG.test(object.kind))
    .map((observed) => ({ ...observed, current: isCurrent(observed) }))
    .concat([...rebuilt.values()])
  const uids = new Set(objects.map(({ object }) => object.metadata.uid))
  return {
    objects,
    context: seen.context.filter((object) => !CONFIG.test(object.kind) || createdAt(object) < until),
    listed: seen.listed.filter(({ kind }) => !CONFIG.test(kind)),
    events: events.filter(({ object }) => uids.has(object.uid)),
    containerRuns: runs,
  }
}
