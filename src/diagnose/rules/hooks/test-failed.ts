import type { Rule } from '../../rule.ts'
import { failedRun } from './job-outcome.ts'

const FIX =
  'The release is up, but not as this test expects. Fix what it checks, or the test if that is what is out of date.'

export const testFailed: Rule = {
  id: 'test-failed',
  family: 'hooks',
  specificity: 'symptom',
  docs: {
    symptoms: ['Phase: Failed'],
    finds: 'A `helm test` Pod or Job failed, and only its log says why.',
    stops: 'As `hook-failed` does.',
    fix: 'Fix what the test checks, or the test.',
  },
  check: (view) =>
    view.workloads
      .filter(({ finite, hook }) => finite && hook?.event === 'test')
      .flatMap((workload) => failedRun(view, workload))
      .map((suspicion) =>
        suspicion.targets[0]?.kind === 'process' && !suspicion.logs?.length ? { ...suspicion, fix: FIX } : suspicion,
      ),
}
