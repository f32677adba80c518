import { TIMING } from '../../../judge/timing.ts'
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
      "A hook's Job or Pod failed, and only its log says why. The log is read while the hook runs, so a delete policy cannot take it away. Also one that failed because its pod was evicted or preempted.",
    stops: `At once when it has failed permanently. With retries left, after ${TIMING.failures.crash} identical failures, unless a dependency is still starting.`,
    fix: 'Fix the error in the quoted log line.',
  },
  check: (view) =>
    view.workloads
      .filter(({ finite, hook }) => finite && hook && hook.event !== 'test')
      .flatMap((workload) => failedRun(view, workload)),
}
