import type { Rule } from '../../rule.ts'
import { metItsDeadline, unfinishedRun } from './job-outcome.ts'

export const hookTimeout: Rule = {
  id: 'hook-timeout',
  family: 'hooks',
  specificity: 'waiting',
  docs: {
    symptoms: ['DeadlineExceeded', 'context deadline exceeded', 'timed out waiting for the condition'],
    finds:
      'A hook or test was still running at the deadline, or at its own `activeDeadlineSeconds`. Its last log line is quoted.',
    stops: 'At either deadline.',
    fix: 'Remove what it waits for, or raise `timeout`.',
  },
  check(view) {
    // Helm runs one hook at a time, and may delete the one that it gives up on.
    const latest = view.snapshot.hooks.findLast(({ phase }) => phase !== 'waiting')
    const workload = latest && view.workload(latest.object)
    if (!workload?.finite) return []
    const goesOn = latest?.phase === 'running' || latest?.phase === 'unknown'
    return goesOn || metItsDeadline(workload) ? unfinishedRun(view, workload) : []
  },
}
