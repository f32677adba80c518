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
  checked({ snapshot: { hooks, rendered }, run }) {
    if (hooks.some(({ event }) => event === 'test')) return []
    const hasTests = rendered.some(({ hook }) => hook?.events.some((event) => /^test(?:-success)?$/.test(event)))
    const why = !hasTests ? 'the chart has no test' : run.judging.test ? 'install is false' : 'test is false'
    return [{ state: 'not-checked', text: `Whether it does its job, by helm test: ${why}.` }]
  },
  check: (view) =>
    view.workloads
      .filter(({ finite, hook }) => finite && hook?.event === 'test')
      .flatMap((workload) => failedRun(view, workload))
      .map((suspicion) =>
        suspicion.targets[0]?.kind === 'process' && !suspicion.logs?.length ? { ...suspicion, fix: FIX } : suspicion,
      ),
}
