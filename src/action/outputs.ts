import type { OUTPUTS } from '../plan/inputs.ts'
import { rootCauseOf } from '../report/annotations.ts'
import type { Publication } from '../session/publish.ts'
import type { Session } from '../session/session.ts'

type Outputs = Record<keyof typeof OUTPUTS, string>

/** A job's outputs may be 1 MB together, in UTF-16. */
const MOST_FAULTS = 100

/** With several runs, the outputs of a release are those of the first that did not pass, else of the last that stays. */
export function outputsOf({ kubeconfig = '' }: Session, { account, report = '' }: Publication, runs = ''): Outputs {
  const { result, runs: all, comparison } = account.report
  const listed = (faults?: unknown[]) => (faults ? JSON.stringify(faults.slice(0, MOST_FAULTS)) : '')
  const run =
    all.find(({ result }) => result === 'failed' || result === 'error') ??
    all.findLast((it) => it.result === 'passed' && it.exercises?.at(-1)?.operation !== 'uninstall') ??
    all.findLast(({ result }) => result === 'passed')
  return {
    result,
    'root-cause': rootCauseOf(account.report),
    report,
    release: run?.release ?? '',
    namespace: run?.namespace ?? '',
    revision: String(run?.revision ?? ''),
    health: run?.health ?? '',
    rollback: run?.rollback?.state ?? '',
    new: listed(comparison?.new),
    'still-failing': listed(comparison?.stillFailing),
    fixed: listed(comparison?.fixed),
    kubeconfig,
    runs,
  }
}
