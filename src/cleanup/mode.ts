import type { Plan } from '../model/plan.ts'
import type { Result } from '../model/report.ts'
import type { Footprint } from './ledger.ts'

type Mode = Plan['cleanup']

/** `on-success` is one of the others once the result is known. A killed run has none. */
export function settledMode(mode: Mode, result: Result | undefined): Exclude<Mode, 'on-success'> {
  if (mode !== 'on-success') return mode
  return result === 'passed' ? 'always' : 'never'
}

/** Whether what a job installed is to go. A temporary job answers for its own result, the others for the whole. */
export function isDue(
  mode: Mode,
  job: Pick<Footprint, 'generated' | 'temporary' | 'passed'>,
  result?: Result,
): boolean {
  const settled = settledMode(mode, job.temporary ? (job.passed ? 'passed' : 'failed') : result)
  return settled === 'always' || (settled === 'auto' && (job.generated || job.temporary))
}
