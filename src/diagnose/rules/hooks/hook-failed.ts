import type { Rule } from '../../rule.ts'
import { failedRun } from './job-outcome.ts'

export const hookFailed: Rule = {
  id: 'hook-failed',
  family: 'hooks',
  specificity: 'symptom',
  docs: {
    symptoms: [
      'BackoffLimitExceeded',
      'failed pre-install',
      'failed post-install',
      'pre-upgrade hooks failed',
      'post-upgrade hooks failed',
    ],
    finds:
      "A hook's Job or Pod failed, and only its log says why. The log is read while the hook runs, so a delete policy cannot take it away.",
    stops: 'At once when it has failed for good. With retries left, at the third failure alike, unless there is hope.',
    fix: 'Fix what the quoted log line reports.',
  },
  check: (view) =>
    view.workloads
      .filter(({ finite, hook }) => finite && hook && hook.event !== 'test')
      .flatMap((workload) => failedRun(view, workload)),
}
