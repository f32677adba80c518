import type { Finding, Location } from './finding.ts'
import type { Exercise } from './plan.ts'
import type { BaseReport, VariantReport } from './proof.ts'
import type { Ending, RunFacts, Snapshot } from './snapshot.ts'

export type Result = 'passed' | 'failed' | 'error'

export type Health = 'healthy' | 'unhealthy' | 'unknown'

/** `failed`: Helm could not roll back. `unhealthy`: it did, and the release was not seen to work. */
export type RollbackState = 'healthy' | 'unhealthy' | 'failed'

/** `report.json`. */
export interface Report {
  version: 1
  result: Result
  /** ISO 8601. Absent in reports of 1.0. */
  startedAt?: string
  /** What was checked out. Absent outside a git repository. */
  commit?: string
  /** The leg of the job's matrix, as in `kubernetes: 1.36, helm: 4`. */
  leg?: string
  /** With `merge`: the files that this report joins. */
  merged?: string[]
  /** With `merge`: a report could not be read, or came to no run. */
  incomplete?: true
  /** How the command of `watch` ended. After a signal, the code is 128 and its number. */
  command?: { exitCode: number; signal?: string }
  runs: RunReport[]
  /** What kept the whole invocation from being judged: bad input, a missing tool, a failed prerequisite. */
  errors: Problem[]
  notes: string[]
  /** With `previous-report`. */
  comparison?: Comparison
}

export interface Comparison {
  /** Absent when there was no earlier report, so that every fault is new. */
  previous?: Pick<Report, 'startedAt' | 'commit'>
  new: ComparedFault[]
  stillFailing: ComparedFault[]
  fixed: ComparedFault[]
  /** Its run did not pass, so something else may hide it. The next comparison still knows it. */
  noLongerSeen: ComparedFault[]
}

/** A root cause in one run. */
export interface ComparedFault extends Pick<Finding, 'rule' | 'resource' | 'title' | 'fingerprint' | 'identity'> {
  run: string
  leg?: string
  /** The `startedAt` of the first report that had it. */
  since?: string
  /** Of one that is fixed or no longer seen: that of the last. */
  lastSeen?: string
}

export interface Problem {
  message: string
  fix?: string
  /** A tool's own output. */
  detail?: string
  location?: Location
}

export interface RunReport {
  /** The id in the plan; the repeats of a run share it. */
  id: string
  /** From 1, with `repeat`. */
  repetition?: number
  /** In a merged report: the leg that did it. */
  leg?: string
  release: string
  namespace: string
  chart: string
  chartVersion?: string
  kubernetesVersion?: string
  helmVersion?: string
  result: Result | 'skipped'
  /** One sentence on why: what failed, what could not be judged, or why it was skipped. */
  reason: string
  ending?: Ending
  /** The revision whose manifest the cluster has at the end, and how that is doing. */
  revision?: number
  health?: Health
  /** `to` is the revision that was restored. */
  rollback?: { to: number; state: RollbackState }
  /** After an upgrade: the same in words, with the hooks that a failed one had run. */
  standing?: string
  durationMs: number
  hooks: HookReport[]
  /** Those that were reached, in order. */
  exercises?: ExerciseReport[]
  /** Most important first: root causes, then their symptoms, then warnings. */
  findings: Finding[]
  /** What a pass rests on, and what could not be looked at. Absent unless the release passed. */
  checks?: Checked[]
  /** What a failure was compared with, and what else was installed to explain it. */
  base?: BaseReport
  variants?: VariantReport[]
  notes: string[]
}

export interface Checked {
  state: 'verified' | 'not-checked'
  /** A short sentence about all objects of one sort, as in "3 Services lead to a port that listens." */
  text: string
}

export interface ExerciseReport {
  name: Exercise
  /** A rollback may be followed by an `upgrade`, back to the chart under test. */
  operation?: RunFacts['operation']
  result: RunReport['result']
  /** What it did, why it failed, or why it was skipped. */
  reason: string
  /** ISO 8601. */
  startedAt?: string
  durationMs?: number
}

export interface HookReport {
  /** The exercise that it ran in. */
  exercise?: Exercise
  name: string
  kind: string
  event: string
  weight: number
  phase: Snapshot['hooks'][number]['phase']
  attempts: number
  /** ISO 8601. */
  startedAt?: string
  durationMs?: number
}

/** A run's report with the evidence behind it. A run that never began has none. */
export interface RunOutcome {
  report: RunReport
  snapshot?: Snapshot
}
