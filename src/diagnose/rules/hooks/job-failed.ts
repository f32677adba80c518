import { hasFailedPermanently, isDone } from '../../facts/crashed-containers.ts'
import type { Rule } from '../../rule.ts'
import { failedRun, metItsDeadline, unfinishedRun } from './job-outcome.ts'

export const jobFailed: Rule = {
  id: 'job-failed',
  family: 'hooks',
  specificity: 'symptom',
  docs: {
    symptoms: ['BackoffLimitExceeded', 'DeadlineExceeded'],
    finds:
      'A Job or one-off Pod of the release that is not a hook failed, or did not finish. So did a CronJob in the exercise `cronjobs`.',
    stops: 'As `hook-failed` does. One that just goes on waits for the deadline.',
    fix: 'Fix the error in the quoted log line.',
  },
  check: (view) =>
    view.workloads
      .filter((workload) => workload.finite && !workload.hook && workload.live && !isDone(workload))
      .flatMap((workload) => {
        const failed = failedRun(view, workload)
        const goesOn =
          workload.ref.kind !== 'Pod' && !hasFailedPermanently(workload) && workload.live?.deletedAt === undefined
        return failed.length === 0 && (goesOn || metItsDeadline(workload)) ? unfinishedRun(view, workload) : failed
      }),
}
