import { displayOf } from '../helm/prepare.ts'
import type { PreparedChart } from '../model/chart.ts'
import type { Problem, RunOutcome, RunReport } from '../model/report.ts'
import type { ReleaseRun } from '../release/context.ts'
import { releaseOf } from './charts.ts'
import type { PlannedRun } from './planned-runs.ts'

export interface PlannedOutcome extends RunOutcome {
  problems: Problem[]
  /** What was verified, if it came to that. */
  run?: ReleaseRun
  /** Where the engine writes its timeline, if it is asked to. */
  timeline?: string
}

/** The row of a run that the engine gave no verdict on. */
export function unjudged(
  planned: PlannedRun,
  result: RunReport['result'],
  reason: string,
  workspace: string,
  chart?: PreparedChart,
): PlannedOutcome {
  const { spec, repetition, namespace = '' } = planned
  const report = {
    id: spec.id,
    repetition,
    release: releaseOf(planned, chart),
    namespace,
    chart: spec.chart ? displayOf(spec.chart, workspace) : '',
    chartVersion: chart?.facts.version,
  }
  return { report: { ...report, result, reason, durationMs: 0, hooks: [], findings: [], notes: [] }, problems: [] }
}
