import { basename, dirname, resolve } from 'node:path'
import { ProblemError, problemsOf } from '../model/problem.ts'
import type { Problem, Report, Result } from '../model/report.ts'
import type { Redactor } from '../redact/redactor.ts'
import { explainSnapshot } from '../release/outcome/explain.ts'
import { redactReport } from '../report/redacted-report.ts'
import { parseSnapshot } from '../report/saved.ts'
import { resultOf } from '../session/result.ts'
import { readSaved } from '../session/saved-report.ts'
import { printReport } from './console.ts'

const WHERE = 'A report folder has one for each run, as runs/<id>/snapshot.json.'

/** One report for all. A snapshot that cannot be read is an error beside the others. */
export function explain(paths: readonly string[], redactor: Redactor): Result {
  const errors: Problem[] = []
  // Several runs may have one release name, so each goes by its folder, which is named after its id.
  const folders = paths.map((path) => basename(dirname(resolve(path))))
  const ids = new Set(folders).size === paths.length ? folders : paths
  const outcomes = paths.flatMap((path, index) => {
    try {
      const { report, snapshot } = explainSnapshot(parseSnapshot(readSaved(path, `The snapshot ${path}`, WHERE), path))
      return [{ report: { ...report, id: (paths.length > 1 && ids[index]) || report.id }, snapshot }]
    } catch (error) {
      errors.push(...problemsOf(error))
      return []
    }
  })
  if (outcomes.length === 0) throw new ProblemError(...errors)
  const runs = outcomes.map(({ report }) => report)
  const report: Report = { version: 1, result: resultOf(runs, errors), runs, errors, notes: [] }
  printReport(redactReport({ report, outcomes }, redactor))
  return report.result
}
