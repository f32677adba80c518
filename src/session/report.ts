import type { Plan } from '../model/plan.ts'
import type { Problem, Report } from '../model/report.ts'
import { legOf } from '../plan/leg.ts'
import { pathOf } from '../plan/paths.ts'
import { compareReports } from '../report/compare.ts'
import type { PlannedOutcome } from './outcome.ts'
import { resultOf } from './result.ts'
import { readPreviousReport } from './saved-report.ts'

interface Parts {
  inputs: Record<string, string>
  plan?: Plan
  outcomes: readonly PlannedOutcome[]
  errors: readonly Problem[]
  workspace: string
}

/** The report of an invocation, compared with the previous one. `known` has what the runs do not tell. */
export function reportOf({ inputs, plan, outcomes, errors, workspace }: Parts, known: Partial<Report>): Report {
  const runs = outcomes.map(({ report }) => report)
  // A run that never met the cluster still belongs to the version that was asked for.
  if (plan?.cluster.type === 'kind') for (const run of runs) run.kubernetesVersion ??= plan.cluster.kubernetesVersion
  const problems = [...new Set([...errors, ...outcomes.flatMap(({ problems }) => problems)])]
  const notes = [...(plan?.notes ?? []), ...(known.notes ?? [])]
  const result = resultOf(runs, problems)
  const report: Report = { version: 1, result, leg: legOf(inputs), ...known, runs, errors: problems, notes }
  // Also when other inputs were refused, so that the dates of old faults outlive this report.
  const previous = plan ? plan.previousReport : pathOf(inputs['previous-report'], workspace)
  return previous ? { ...report, comparison: compareReports(report, readPreviousReport(previous, notes)) } : report
}
