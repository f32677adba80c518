import { isProvedFault } from '../../judge/verdict.ts'
import type { Finding } from '../../model/finding.ts'
import type { Attribution, Proof } from '../../model/proof.ts'
import type { RunReport } from '../../model/report.ts'
import { blameOf } from './blame.ts'

/** A failed run's report with what its proof has added. The result and the order of the findings stay. */
export function withProof(report: RunReport, { base, variants, findings, revealed, notes }: Proof): RunReport {
  const all = report.findings.map((finding) => {
    const attribution = findings[finding.fingerprint]
    return attribution ? attributed(finding, attribution, report.chart) : finding
  })
  const lastError = all.findLastIndex(isProvedFault)
  return {
    ...report,
    findings: all.toSpliced(lastError + 1, 0, ...revealed),
    ...(base && { base }),
    ...(variants.length > 0 && { variants }),
    notes: [...report.notes, ...notes],
  }
}

/** The changed line comes first, since an annotation elsewhere does not show in a pull request's diff. */
function attributed(finding: Finding, attribution: Attribution, chart: string): Finding {
  const merged = { ...finding, ...attribution, patch: (attribution.patch ?? finding.patch) || undefined }
  const changed = attribution.origin === 'change' ? attribution.changes?.[0]?.location : undefined
  if (!changed?.line) return merged
  const { approximate, ...located } = merged
  const [first] = finding.locations
  if (first && first.file === changed.file && first.line === changed.line && !approximate) return located
  const others = finding.locations.filter(({ file, line }) => file !== changed.file || line !== changed.line)
  const locations = [{ ...changed, changed: true as const }, ...others]
  const fix = approximate
    ? 'Undo the change, or make what fails agree with it.'
    : `Undo the change. If it is meant: ${finding.fix}`
  return { ...located, locations, fix, blame: blameOf({ blame: 'chart', locations }, chart) }
}
