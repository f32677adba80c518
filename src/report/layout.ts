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

const folders = new WeakMap<RunReport[], Map<RunReport, string>>()

function foldersOf(runs: RunReport[]): Map<RunReport, string> {
  const named = [...Map.groupBy(runs, slugOf)].flatMap(([slug, namesakes]) =>
    namesakes.map((run, index) => [run, `runs/${slug}${index ? `_${index + 1}` : ''}`] as const),
  )
  return new Map(named)
}

/** A run's own folder, from the top of the report folder. */
export function runFolder({ runs }: Report, run: RunReport): string {
  if (!folders.has(runs)) folders.set(runs, foldersOf(runs))
  return folders.get(runs)?.get(run) ?? `runs/${slugOf(run)}`
}

export function patchPath(report: Report, run: RunReport, finding: Finding): string {
  return `${runFolder(report, run)}/fix-${run.findings.filter(({ patch }) => patch).indexOf(finding) + 1}.patch`
}
