import { isProvedFault } from '../judge/verdict.ts'
import type { RunOutcome } from '../model/report.ts'

/** `same`: the fault that failed the run came back. `other`: the variant failed without it. */
export type VariantResult =
  { result: 'passes' | 'same' | 'other'; outcome: RunOutcome } | { result: 'not-tried'; reason: string }

/** Faults that the failed release, which is still there, can cause in any other. */
const CROWDING = [
  'ownership-conflict',
  'host-port-conflict',
  'insufficient-resources',
  'too-many-pods',
  'anti-affinity',
]

export function compareWithFailure(outcome: RunOutcome, failed: RunOutcome): VariantResult {
  const { result, reason } = outcome.report
  if (result === 'passed') return { result: 'passes', outcome }
  if (result !== 'failed') return { result: 'not-tried', reason }
  const [original] = rootCauses(failed)
  const causes = rootCauses(outcome)
  const crowded = causes.find(({ rule }) => CROWDING.includes(rule))
  if (crowded) return { result: 'not-tried', reason: crowded.title }
  return { result: causes.some(({ fingerprint }) => fingerprint === original?.fingerprint) ? 'same' : 'other', outcome }
}

function rootCauses({ report }: RunOutcome) {
  return report.findings.filter((finding) => isProvedFault(finding) && !finding.causedBy)
}
