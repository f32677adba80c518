import type { Plan } from '../model/plan.ts'
import type { Problem, Report, Result, RunReport } from '../model/report.ts'
import { knownFailures } from '../report/compare.ts'

/** A failure outranks an error: whatever else could not be judged, something is known to be broken. */
export function resultOf(runs: readonly Pick<RunReport, 'result'>[], errors: readonly Problem[]): Result {
  if (runs.some(({ result }) => result === 'failed')) return 'failed'
  return errors.length > 0 || runs.some(({ result }) => result === 'error') ? 'error' : 'passed'
}

/** The result that the exit code tells: `fail-on` may forgive a run's failure, but nothing forgives an error. */
export function exitResultOf(report: Report, plan: Pick<Plan, 'runs'> | undefined): Result {
  const { runs, errors, command, merged } = report
  if (command?.exitCode) return 'failed'
  const specs = new Map(plan?.runs.map((spec) => [spec.id, spec]))
  const known = knownFailures(report)
  function isForgiven(run: RunReport): boolean {
    // The plan of a watch or a merge has one run, which speaks for all.
    const failOn = (command || merged ? plan?.runs[0] : specs.get(run.id))?.judging.failOn
    return run.result === 'failed' && (failOn === 'never' || (failOn === 'new' && known.has(run)))
  }
  return resultOf(
    runs.filter((run) => !isForgiven(run)),
    errors,
  )
}
