import { displayOf } from '../helm/prepare.ts'
import type { PreparedChart } from '../model/chart.ts'
import type { Problem, RunOutcome, RunReport } from '../model/report.ts'
import { releaseOf } from './charts.ts'
import type { Job } from './jobs.ts'

export interface JobOutcome extends RunOutcome {
  problems: Problem[]
  /** Where the engine writes its timeline, if it is asked to. */
  timeline?: string
}

/** The row of a job that the engine gave no verdict on. */
export function unjudged(
  job: Job,
  result: RunReport['result'],
  reason: string,
  workspace: string,
  chart?: PreparedChart,
): JobOutcome {
  const { spec, repetition, namespace = '' } = job
  const report = {
    id: spec.id,
    repetition,
    release: releaseOf(job, chart),
    namespace,
    chart: spec.chart ? displayOf(spec.chart, workspace) : '',
    chartVersion: chart?.facts.version,
  }
  return { report: { ...report, result, reason, durationMs: 0, hooks: [], findings: [], notes: [] }, problems: [] }
}
