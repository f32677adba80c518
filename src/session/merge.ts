import { globSync } from 'node:fs'
import { join } from 'node:path'
import type { Plan } from '../model/plan.ts'
import { ProblemError, problemsOf } from '../model/problem.ts'
import type { Problem } from '../model/report.ts'
import { realPathOf, shownPath, statOf } from '../plan/paths.ts'
import { mergeReports, type Source } from '../report/merge.ts'
import { readReport } from './saved-report.ts'

/** What cannot be read is one of the errors, so that the rest is merged and the whole does not pass. */
export function mergeFiles(paths: readonly string[], { workspace, reportDir, previousReport }: Plan) {
  const unread: Problem[] = []
  // What an earlier merge wrote may lie among the reports, and so may last night's.
  const foreign = new Set(
    [reportDir && join(reportDir, 'report.json'), previousReport].map((it) => it && realPathOf(it)),
  )
  const files = new Map<string, string>()
  for (const path of paths) {
    const found = filesOf(path).filter((file) => file === path || !foreign.has(realPathOf(file)))
    if (found.length === 0)
      unread.push({ message: `merge: there is no report in ${shownPath(workspace, path)}.`, fix: FIX })
    for (const file of found) if (!files.has(realPathOf(file))) files.set(realPathOf(file), file)
  }
  const sources = [...files.values()].flatMap((file): Source[] => {
    const name = shownPath(workspace, file)
    try {
      return [{ name, report: readReport(file, name) }]
    } catch (error) {
      unread.push(...problemsOf(error).map((it) => ({ ...it, message: `Not merged: ${it.message}` })))
      return []
    }
  })
  if (sources.length === 0) throw new ProblemError(...unread)
  const merged = mergeReports(sources)
  return { ...merged, ...(unread.length > 0 && { incomplete: true as const }), errors: [...unread, ...merged.errors] }
}

const FIX = 'Give report.json files, or folders that hold them at any depth.'

function filesOf(path: string): string[] {
  const inFolder = (cwd: string) => globSync('**/report.json', { cwd }).map((file) => join(cwd, file))
  return (statOf(path) ? [path] : globSync(path))
    .flatMap((match) => (statOf(match)?.isDirectory() ? inFolder(match) : match))
    .sort(new Intl.Collator('en', { numeric: true }).compare)
}
