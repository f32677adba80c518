import type { Plan } from '../model/plan.ts'
import type { Problem, Report, Result, RunReport } from '../model/report.ts'

/** A failure outranks an error: whatever else could not be judged, something is known to be broken. */
export function resultOf(runs: readonly Pick<RunReport, 'result'>[], errors: readonly Problem[]): Result {
  if (runs.some(({ result }) => result === 'failed')) return 'failed'
  return errors.length > 0 || runs.some(({ result }) => result === 'error') ? 'error' : 'passed'
}

/** The result that the exit code tells: `fail-on: never` forgives a run's failure, but nothing forgives an error. */
export function exitResultOf({ runs, errors, command }: Report, plan: Pick<Plan, 'runs'> | undefined): Result {
  if (command?.exitCode) return 'failed'
  const lenient = (plan?.runs ?? []).filter(({ judging }) => judging.failOn === 'never')
  const forgiven = new Set((command && lenient.length > 0 ? runs : lenient).map(({ id }) => id))
  return resultOf(
    runs.filter(({ id, result }) => !(result === 'failed' && forgiven.has(id))),
    errors,
  )
}
