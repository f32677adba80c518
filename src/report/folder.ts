import { existsSync } from 'node:fs'
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { renderJunit } from './junit.ts'
import { patchPath, runFolder } from './layout.ts'
import type { RedactedReport } from './redacted-report.ts'

export interface FolderOptions {
  summary: string
  /** Lines of already redacted snapshots, by the run's index. */
  timelines?: ReadonlyMap<number, AsyncIterable<string>>
}

/** What an earlier invocation may have left in a run's folder, and would now be taken for this one's. */
const RUN_FILE = /^(?:fix-\d+\.patch|snapshot\.json|timeline\.ndjson)$/

/** Returns the path of `report.json`. Nothing else that the folder holds is touched. */
export async function writeReportFolder(
  dir: string,
  redacted: RedactedReport,
  options: FolderOptions,
): Promise<string> {
  const { report, outcomes } = redacted
  const reportPath = join(dir, 'report.json')
  await mkdir(dir, { recursive: true })
  await writeFile(reportPath, `${JSON.stringify(report, undefined, 2)}\n`)
  await writeFile(join(dir, 'summary.md'), options.summary)
  await writeFile(join(dir, 'junit.xml'), renderJunit(redacted))

  for (const [index, { report: run, snapshot }] of outcomes.entries()) {
    const folder = join(dir, runFolder(report, run))
    for (const name of existsSync(folder) ? await readdir(folder) : [])
      if (RUN_FILE.test(name)) await rm(join(folder, name))
    if (!snapshot && !run.findings.some(({ patch }) => patch)) continue
    await mkdir(folder, { recursive: true })
    if (snapshot) await writeFile(join(folder, 'snapshot.json'), `${JSON.stringify(snapshot)}\n`)
    for (const finding of run.findings) {
      if (finding.patch) await writeFile(join(dir, patchPath(report, run, finding)), finding.patch)
    }
    const timeline = options.timelines?.get(index)
    if (timeline) await writeFile(join(folder, 'timeline.ndjson'), timeline)
  }
  return reportPath
}
