import type { Field } from './finding.ts'
import { keyOf, type ObjectRef } from './kube.ts'
import type { Snapshot } from './snapshot.ts'

export type ChangeType = 'added' | 'removed' | 'changed'

/** How the new revision differs from the one that it replaces. It was compared before redaction. */
export interface Upgrade {
  /** The revision that is replaced, and Helm's timestamp of it. */
  from: number
  fromDeployedAt?: string
  /** Each object that differs, but for hooks that no upgrade or rollback runs. */
  changes: ObjectChange[]
  /** What changed alike in several objects, as a label with the chart's version does. Their `fields` leave it out. */
  common: (FieldChange & { objects: string[] })[]
  lostClaims: LostClaim[]
}

/** What the API server said against an object of an upgrade, in a dry run. */
export interface Refusal {
  object: ObjectRef
  message: string
  /** Why the answer may be another when Helm asks, as a clause. Without one, the upgrade cannot succeed. */
  doubt?: string
}

/** The revision whose manifest the cluster has. */
export interface LiveRevision {
  revision: number
  status: string
  /** Some objects are still as the revision before had them. */
  partly?: true
  /** Its workloads that are not ready, and its Jobs and custom resources that have failed. Absent if they were not read. */
  unready?: { ref: ObjectRef; message: string }[]
}

export interface ObjectChange {
  object: ObjectRef
  type: ChangeType
  hook?: true
  /** The first few, and how many more there are. */
  fields: FieldChange[]
  omitted?: number
  /** Its pod template changed. */
  rolls?: true
  /** Of a Secret or ConfigMap: the keys that were added, removed or changed in more than a salt. */
  keys?: string[]
  /** Those keys of a Secret that it had before, and that came out differently in two renders of the new revision. */
  regenerated?: string[]
}

export interface FieldChange {
  /** As in `spec.template.spec.containers[web].image`. */
  field: string
  type: ChangeType
  /** The lines that went and came, redacted. Absent for a Secret, a checksum, and what is too long. */
  lines?: { removed: string[]; added: string[] }
}

/** The bound PVCs of one volume that the earlier revision provided and the new one does not, as they were before it. */
export interface LostClaim {
  /** Several for a volumeClaimTemplate. */
  claims: [ObjectRef, ...ObjectRef[]]
  /** The PVC, StatefulSet or owner in the earlier revision, and its template. */
  source: ObjectRef
  template: string
  /** Absent when they stay. An `owner` is their Namespace, or a custom resource whose operator made them. */
  deletedBy?: 'helm' | 'retention-policy' | 'hook' | 'owner'
  /** The pods that mounted them, and their PersistentVolumes. */
  pods: string[]
  volumes: string[]
  /** Where the new revision mounts one of them still. */
  stillMounted?: Field
  /** What the new revision mounts in their place. */
  successor?: {
    workload: ObjectRef
    claim: string
    /** The chart makes it, and it has no data yet. */
    isEmpty: boolean
    /** The fields with its name, and what they held before if they were only renamed. */
    names: (Field & { name: string; was?: string })[]
  }
}

/** Whether the earlier revision's manifest has this object, which the new one has not. */
export function wasRemoved({ upgrade, run }: Snapshot, ref: ObjectRef): boolean {
  const isIt = (other: ObjectRef) => keyOf(other) === keyOf(ref)
  if (upgrade) return upgrade.changes.some(({ type, hook, object }) => type === 'removed' && !hook && isIt(object))
  return run.priorObjects?.some(isIt) === true
}

/** The refusals that keep Helm from being started. Once it has been, its own error speaks. */
export function provedRefusals({ refusals = [], phase }: Snapshot): Refusal[] {
  return phase === 'preflight' ? refusals.filter(({ doubt }) => !doubt) : []
}

/** Helm describes a record so from its first write. */
export function isRollingBack({ record }: Snapshot): boolean {
  return record?.description.startsWith('Rollback') === true
}
