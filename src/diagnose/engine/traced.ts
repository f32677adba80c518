import type { Diagnosed, Finding } from '../../model/finding.ts'
import type { Snapshot } from '../../model/snapshot.ts'

/** A finding with its lines. A cause that tracing has checked sharpens its words, and its rule id stays. */
export function tracedFinding({ targets, edits, absent, ...finding }: Diagnosed, { traces }: Snapshot): Finding {
  const { cause, ...trace } = traces?.[finding.fingerprint] ?? { locations: [] }
  if (!cause) return { ...finding, ...trace }
  const { approximate, ...certain } = finding
  return {
    ...certain,
    ...trace,
    blame: finding.blame === 'cluster' ? 'chart' : finding.blame,
    title: `${finding.title.replace(/\.$/, '')}, because ${cause.because}`,
    evidence: [...finding.evidence, ...cause.evidence],
    fix: cause.fix,
  }
}
