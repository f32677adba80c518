import type { Checks } from './check.ts'
import type { Cause, Trace } from './finding.ts'
import type { Replacement } from './images.ts'
import type { ApiResource, FieldPath, KubeObject, ObjectRef } from './kube.ts'
import type { EntryMatch } from './mention.ts'
import type { Exercise, Judging } from './plan.ts'
import type { Proof } from './proof.ts'
import type { LiveRevision, Refusal, Upgrade } from './upgrade.ts'

/**
 * All that is known of one release at one time, as plain JSON. The verdict, the rules and the report read this and
 * nothing else. Times are milliseconds since the epoch on this machine's clock, since the cluster's may differ.
 * It holds the key names of Secrets, never their values.
 */
export interface Snapshot {
  version: 1
  now: number
  run: RunFacts
  /** `preflight` lasts until Helm is started; `settling` follows Helm's success, and holds the tests. */
  phase: 'preflight' | 'installing' | 'settling'
  /** Set in the last snapshot of a run only. */
  ending?: Ending
  /** What the chart renders: from the release record once there is one, and from a dry render before. */
  rendered: Rendered[]
  /** Keys in the user's values that no template reads. Filled in by the last snapshot. */
  unreadValues: UnreadValue[]
  /** The release's objects and what they own, deleted ones included. */
  objects: Observed[]
  /**
   * Objects that are not the release's, cut down to the fields that explain a fault. Secrets and ConfigMaps have
   * `data`, with empty values, only when the release names them. See `observe/context.ts` for the kinds.
   */
  context: KubeObject[]
  /** The lists that were read whole. Only here does an object's absence from `objects` and `context` mean anything. */
  listed: Scope[]
  unreadable: (Scope & { reason: string })[]
  /** Whether the cluster has each object that the release names and no list covers. One that could not be read is left out. */
  lookedUp?: { ref: ObjectRef; exists: boolean }[]
  /** Of the names that the release refers to, those that values spell out, so that no template built them. */
  namesInValues?: string[]
  /** Every kind that the cluster serves; absent when discovery was not had whole. */
  served?: ApiResource[]
  /** Events about `objects` since the run began, oldest first. */
  events: ObservedEvent[]
  containerRuns: ContainerRun[]
  /** What pods were asked, and what they answered. Absent in preflight, and in snapshots of 1.0. */
  checks?: Checks
  /** One for each hook of this operation and each test, in the order Helm runs them. */
  hooks: HookRun[]
  /** Each Helm command that has ended, oldest first. */
  helm: HelmOutcome[]
  /** The newest release record, and the newest before the run began. */
  record?: RecordFacts
  priorRecord?: RecordFacts
  /** Absent for a first install, and until Helm has rendered the new revision on the cluster. */
  upgrade?: Upgrade
  refusals?: Refusal[]
  /** In the last snapshot, unless none is or it could not be told. */
  live?: LiveRevision
  /** The revision that a failed upgrade was taken back to, and the last snapshot of that operation. */
  rollback?: { to: number; snapshot?: Snapshot }
  /** The chart's NOTES.txt, as Helm rendered it. */
  chartNotes?: string
  /** The newest revision that another Helm wrote or changed during the run. */
  rival?: Pick<RecordFacts, 'revision' | 'status'>
  /** What a rollback would restore: the deployed revision, until one is due and its target is chosen. */
  lastGoodRevision?: number
  /** When Helm had succeeded and everything was first ready. */
  readyAt?: number
  /** When the stability window ends; absent while something is not ready. */
  stableAt?: number
  /** What happened after `readyAt`. */
  disturbances: Disturbance[]
  /** `Kind/name` of objects whose faults the `ignore` input names, so that the verdict leaves them out. */
  excused?: string[]
  /** Periods in which the API server was unreachable, so that nothing was seen. */
  gaps: Gap[]
  /** `kubectl describe` of failing objects, taken at the end. */
  descriptions: { object: ObjectRef; text: string }[]
  notes: string[]
  /** By finding fingerprint, so that a saved snapshot is explained without the chart. */
  traces?: Record<string, Trace & { cause?: Cause }>
  /** The objects that an operation of our own, such as a restart, has not finished with. */
  pending?: { ref: ObjectRef; message: string; begun: boolean }[]
  /**
   * Under `watch`, how far the command is. `ended`: it has succeeded, and the release is waited for. `over`: nothing is
   * waited for, since the command has failed or has gone on to another revision.
   */
  watch?: 'running' | 'ended' | 'over'
  /** What the release was put through after this snapshot, in order. Only the last can have failed. */
  exercises?: ExerciseRun[]
  proof?: Proof
}

/** With neither `snapshot` nor `error`, it was skipped. */
export interface ExerciseRun {
  name: Exercise
  /** The last of its own supervision. */
  snapshot?: Snapshot
  /** What kept it from being judged. */
  error?: string
  /** A sentence on what it did, and one on each thing that it left out. */
  done?: string
  leftOut: string[]
}

/** The snapshot of the install, and then that of each exercise. */
export function snapshotsIn(snapshot: Snapshot): Snapshot[] {
  return [snapshot, ...(snapshot.exercises ?? []).flatMap((it) => it.snapshot ?? [])]
}

/** The one that ended the run, and so holds the evidence of a failure. */
export function lastSnapshotIn(snapshot: Snapshot): Snapshot {
  return snapshotsIn(snapshot).at(-1) ?? snapshot
}

export interface RunFacts {
  release: string
  namespace: string
  chart: ChartFacts
  /** `diagnose` is `install: false`. In `cronjobs` and `restart` Helm only runs the tests. */
  operation: 'install' | 'upgrade' | 'diagnose' | 'rollback' | 'uninstall' | 'cronjobs' | 'restart'
  /** The Helm of a watched command carries it out, and not ours. */
  watched?: true
  /** The exercise that the operation is part of. */
  exercise?: Exercise
  /** Nobody else uses it: there was no such release before the run, whose own `upgrade-from` may have installed it. */
  firstInstalledHere?: boolean
  cluster: 'kind' | 'existing'
  /** Absent until the cluster is open, and in snapshots of 1.0. */
  target?: ClusterTarget
  /** Set at the end, if the namespace will be gone by the time that the report is read. */
  removed?: Removed
  helmVersion: string
  kubernetesVersion?: string
  judging: Judging
  /** The names of the flags in `helm-args`, without their values. */
  helmFlags?: string[]
  /** The lines of the `images` input. */
  images?: Replacement[]
  /** The objects of the revision that was upgraded, in snapshots from before `upgrade`. */
  priorObjects?: ObjectRef[]
  /** Helm 4's usual wait could not be used, so PVCs and custom resources are awaited by us. */
  awaitsWholeManifest?: boolean
  startedAt: number
  deadlineAt: number
}

export interface Removed {
  /** The whole cluster goes. */
  cluster: boolean
  /** No later run has a namespace of this name either. */
  generated: boolean
}

/** What a command has to name to reach the cluster that a run used. */
export interface ClusterTarget {
  /** Absent when no kubeconfig has one: in a pod's own cluster, or with HELM_KUBEAPISERVER alone. */
  context?: string
  /** The file that the user named, if any. */
  kubeconfig?: string
  /** The registries for which `registry-auth` gave kind's nodes a login. */
  logins?: string[]
}

export interface ChartFacts {
  name: string
  version?: string
  /** The chart as the user named it: a path from the workspace, or a reference. */
  display: string
  dependencies: { name: string; alias?: string; version?: string; repository?: string }[]
  /** The biggest files that Helm stores with the release, by path in the chart. */
  largestFiles: { path: string; bytes: number }[]
}

export type Ending =
  /** Ready, tested and steady for the whole window. */
  | 'settled'
  /** The verdict was known without any rule: Helm, a hook, a Job or a test failed, or the release did not stay up. */
  | 'failed'
  /** A rule proved a fault. */
  | 'stopped'
  | 'deadline'
  | 'unreachable'
  /** Another Helm got in the way, or ours stalled and could not be run again. */
  | 'inconclusive'
  | 'cancelled'

export interface Rendered {
  /** Has `metadata.namespace` filled in, unless the kind is cluster-scoped or the object is in `crds/`. */
  object: KubeObject
  /** As in Helm's `# Source:` comment: `app/charts/db/templates/service.yaml`. */
  template: string
  /** `crd` is a file of a `crds/` folder. */
  role: 'manifest' | 'hook' | 'crd'
  /** As the annotations give them, unknown names included. Helm drops a hook that has an unknown event. */
  hook?: { events: string[]; weight: number; deletePolicies: string[] }
  /** The keys that are written twice, so that a value is lost. */
  duplicateKeys?: FieldPath[]
  /** Why a document that Helm took could not be read here, with none of its text. `object` then has no kind or name. */
  unreadable?: string
}

export interface UnreadValue {
  path: string[]
  /** The keys that the chart does have at that level. */
  siblings: string[]
}

export interface Observed {
  /** Its last known state. */
  object: KubeObject
  /** The rendered object that it is, or that it stems from through owner references or `volumeClaimTemplates`. */
  root: ObjectRef
  /** False for an earlier revision's ReplicaSets and pods, an earlier run's hooks, and a CronJob's scheduled Jobs. */
  current: boolean
  firstSeenAt: number
  changedAt: number
  deletedAt?: number
  /** Since when it has been ready without a break. */
  readySince?: number
  /** Since when it has said without a break, and of this generation, that it has failed. */
  failedSince?: number
  /** The last few times that it began to say so, since it was last ready or its generation changed. */
  failures?: number[]
  /** When a Job or Pod was first seen to have completed or failed. */
  finishedAt?: number
  /** The field manager that last wrote its spec. */
  lastWriter?: string
  /** A pod that a rollback had deleted before the run, put together from its template and its events as of `changedAt`. */
  rebuilt?: true
}

export interface Scope {
  kind: string
  /** Absent for the whole cluster. */
  namespace?: string
}

export interface ObservedEvent {
  object: ObjectRef & { uid: string }
  container?: string
  type: 'Normal' | 'Warning'
  reason: string
  message: string
  /** The component that wrote it. */
  source: string
  count: number
  firstSeenAt: number
  lastSeenAt: number
}

/** The exit code of a container of a `rebuilt` pod: events do not give it. */
export const UNKNOWN_EXIT = -1

/** One start of one container in a pod of the release. */
export interface ContainerRun {
  pod: ObjectRef & { uid: string }
  container: string
  init: boolean
  /** 0 for the first start in this pod. */
  attempt: number
  firstSeenAt: number
  /** Whether it ever counted as ready. */
  wasReady: boolean
  exit?: { code: number; reason?: string; message?: string; seenAt: number; ranMs?: number }
  log: ContainerLog
  /** For the one pod of each workload whose log is read inside the stability window. */
  whileReady?: ReadyLog
}

export interface ReadyLog {
  state: 'unread' | 'read' | 'lost'
  /** When it was last read. */
  at?: number
  /** The complaints since the run began that had not ceased by then. */
  repeats: Repeat[]
}

export interface Repeat {
  /** Refused by the API server, a host that cannot be reached, a worker that was killed, or any other error. */
  kind: 'denial' | 'connection' | 'kill' | 'error'
  /** When each of the last tries was logged. */
  times: number[]
  /** Its latest entry. */
  log: ContainerLog
}

export interface ContainerLog {
  /** `pending`: the last lines may still be on their way. `unread`: never asked for. `lost`: gone, or forbidden. */
  state: 'unread' | 'pending' | 'read' | 'lost'
  /** The first and the last lines, already redacted. */
  lines: string[]
  /** How many lines between them were dropped. */
  omitted: number
  /** While it is followed: the last few times at which it was seen to be longer, and how many lines it then had in all. */
  growth?: { at: number; lines: number }[]
  /** What its entries name of the container's settings. Absent while the log still grows, and in snapshots of 1.0. */
  matches?: EntryMatch[]
}

export interface HookRun {
  object: ObjectRef
  template: string
  /** The event that it runs for in this operation, as in `pre-install` or `test`. */
  event: string
  weight: number
  /** `unknown`: it began, and its end was not seen. */
  phase: 'waiting' | 'running' | 'succeeded' | 'failed' | 'unknown'
  /** Pods made and containers restarted. */
  attempts: number
  startedAt?: number
  endedAt?: number
}

export interface HelmOutcome {
  /**
   * `prepare` is fetching the chart or building its dependencies; `render` changes nothing in the cluster. `install`
   * carries out the run's operation, whichever that is, and `rollback` undid one in snapshots of 1.0.
   */
  command: 'prepare' | 'render' | 'install' | 'test' | 'rollback'
  /** Null when a signal killed it. */
  code: number | null
  /** Redacted in a snapshot. */
  stdout: string
  stderr: string
  startedAt: number
  endedAt: number
  /** We stopped it, so its error says nothing about the chart. */
  interrupted: boolean
  /** It failed because of the connection to the API server. */
  networkFailure: boolean
  /**
   * Why else its end says nothing about the chart: we stopped it because it hung, it failed on a hook that a TTL had
   * removed, or it exited with 0 and could not write its last record.
   */
  inconclusive?: 'stalled' | 'hook-deleted' | 'record-pending'
  /** A later command made up for it, so its failure does not count. */
  superseded: boolean
}

export interface RecordFacts {
  revision: number
  status: string
  /** Helm keeps the error of a failed operation here. */
  description: string
  /** Helm's own timestamp. */
  deployedAt?: string
  /** This run wrote it. */
  ours: boolean
}

export interface Disturbance {
  /** `rollout`: something other than Helm changed the pod template. */
  kind: 'restart' | 'unready' | 'rollout'
  at: number
  root: ObjectRef
  pod?: ObjectRef & { uid: string }
  container?: string
  /** For a rollout: the field manager that wrote it, and the fields that changed, from the top of the object. */
  manager?: string
  changes?: { path: (string | number)[]; from: unknown; to: unknown }[]
}

export interface Gap {
  from: number
  /** Absent while it lasts. */
  to?: number
  reason: string
}
