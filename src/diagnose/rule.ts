import type { Absent, Blame, ContainerStart, Edit, Target } from '../model/finding.ts'
import type { ObjectRef } from '../model/kube.ts'
import type { Checked } from '../model/report.ts'
import type { View } from './view.ts'

export const FAMILIES = [
  'chart',
  'release',
  'hooks',
  'references',
  'admission',
  'scheduling',
  'storage',
  'images',
  'containers',
  'probes',
  'services',
  'once-ready',
  'upgrades',
  'other',
] as const

export type Family = (typeof FAMILIES)[number]

/**
 * How much a rule knows, most first. On one subject only the most specific rules are reported.
 * `cause`: the cluster or Helm names the fault. `inferred`: it is read from a log or from circumstances.
 * `symptom`: something failed, and only its log is known. `waiting`: something merely has not finished.
 */
export const SPECIFICITIES = ['cause', 'inferred', 'symptom', 'waiting'] as const

type Specificity = (typeof SPECIFICITIES)[number]

export interface Rule {
  id: string
  family: Family
  specificity: Specificity
  /** Rules that are no less specific, and that say less than this one about the same subject. */
  supersedes?: readonly string[]
  /** Even when it is certain, someone else may fix it on a shared cluster, as by pushing an image. */
  othersMayFix?: true
  /** Where it blames the values, they ask for what this cluster lacks, and would be right on another. */
  asksOfCluster?: true
  /** Asked only when a run has failed and no other rule says why. */
  lastResort?: true
  /**
   * For docs/rules.md. Markdown sentences say what it finds, when it stops a run, and the usual way out. `symptoms` are
   * what someone with this fault would search for, in the exact words of Kubernetes or Helm.
   */
  docs: { symptoms: readonly string[]; finds: string; stops: string; fix: string }
  /** Pure. It reports only what holds at `view.now`, and may report each replica: equal suspicions are merged. */
  check(view: View): Suspicion[]
  /** For the summary of a pass: what it found to be sound, and what it could not look at. Nothing if neither applies. */
  checked?(view: View): Checked[]
}

export type Certainty =
  /** Nothing pending can fix it. */
  | { class: 'certain' }
  /**
   * Confirmed once it has lasted `TIMING.grace` and nothing may yet fix it. `cannotSelfHeal` says that nothing installed
   * could: then workloads that are still starting do not count, and `TIMING.graceOnKind` is enough on kind.
   */
  | { class: 'probable'; since: number; cannotSelfHeal?: boolean; graceMs?: number }
  /** Confirmed at `needed` failed attempts, given by when they began, if the last ones began with all dependencies up. */
  | { class: 'probable'; times: readonly number[]; needed: number; cannotSelfHeal?: boolean }
  /** It may just be slow: an error only at the deadline. */
  | { class: 'open' }
  /** Harmless by itself: an error only when another error is its symptom. A `quiet` one is not shown otherwise. */
  | { class: 'warning'; quiet?: boolean }

export interface Suspicion {
  /** The rendered object at fault, never one of its pods. */
  subject?: ObjectRef
  container?: string
  /**
   * Tells this fault from others of the same rule, subject and container, as the name of a missing Secret does. It
   * goes into the fingerprint, so it holds no generated name, time or count.
   */
  key?: string
  /** Tells two errors of one container apart in the fingerprint. Unlike `key`, it does not keep replicas apart. */
  signature?: string
  /** A container's exit code and the little that it said, where its log has no telling line and so gives no `signature`. */
  lastWords?: string
  /** Suspicions of one rule with the same `shared` are one finding whatever their subjects, as one bad image is. */
  shared?: string
  certainty: Certainty
  /** When it is not the rule's usual one. */
  specificity?: Specificity
  /** Something that only this rule knows of and that may yet fix the fault, as in "an autoscaler is adding a node". */
  mayRecover?: string
  /** Words of the cluster that were not understood. A finding that restates this one takes them into its evidence. */
  quote?: { reason: string; message: string }
  /** A reason to doubt a ready release: a pass waits until then for it to be proved or to go, but not past the timeout. */
  doubtUntil?: number
  /** A log that would explain it is on its way, so that the run should not stop yet. */
  awaitsLog?: boolean
  /** Rendered objects whose fault, if they have one, is the cause of this. Services lead on to their workloads. */
  needs?: readonly ObjectRef[]
  /** The other way round: workloads whose failure this is the cause of. */
  explains?: readonly ObjectRef[]
  blame: Blame
  title: string
  evidence: string[]
  fix: string
  /** From the subject to the symptom. The subject's own label is put in front. */
  chain?: string[]
  targets: Target[]
  edits?: Edit[]
  /** Nothing says that the fix is at the first target. Unless the cluster names the fault, that holds for any `process`. */
  approximate?: boolean
  /** Tracing looks for what kept the chart from rendering it. */
  absent?: Absent
  /** Starts whose logs belong to the evidence beside the subject's own. */
  logs?: ContainerStart[]
}
