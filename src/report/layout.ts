import type { Finding } from '../model/finding.ts'
import type { Report, RunReport } from '../model/report.ts'

/** Stands for the report folder where its path is not known, or is gone by the time that anyone reads. */
export const SOME_FOLDER = 'REPORT_DIR'

/** Ids hold paths and whatever else users like; artifacts, shells and case-blind disks take much less. */
function slugOf({ id, repetition }: RunReport): string {
  const slug = id
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .slice(-80)
    .replace(/^-|-$/g, '')
  return [slug || 'run', repetition].filter(Boolean).join('-')
}

/** A run's own folder, from the top of the report folder. */
export function runFolder({ runs }: Report, run: RunReport): string {
  const slug = slugOf(run)
  const namesakes = runs.slice(0, runs.indexOf(run)).filter((other) => slugOf(other) === slug).length
  return `runs/${slug}${namesakes ? `_${namesakes + 1}` : ''}`
}

export function patchPath(report: Report, run: RunReport, finding: Finding): string {
  return `${runFolder(report, run)}/fix-${run.findings.filter(({ patch }) => patch).indexOf(finding) + 1}.patch`
}
