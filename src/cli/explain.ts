import { messageOf, ProblemError } from '../model/problem.ts'
import type { Report, Result } from '../model/report.ts'
import { readText } from '../plan/text.ts'
import type { Redactor } from '../redact/redactor.ts'
import { accountOf } from '../report/account.ts'
import { parseSnapshot } from '../report/saved.ts'
import { explainSnapshot } from '../verify/explain.ts'
import { resultOf } from '../verify/result.ts'
import { printReport } from './console.ts'

export function explain(path: string, redactor: Redactor): Result {
  const outcome = explainSnapshot(parseSnapshot(readSnapshot(path), path))
  const runs = [outcome.report]
  const report: Report = { version: 1, result: resultOf(runs, []), runs, errors: [], notes: [] }
  printReport(accountOf({ report, outcomes: [outcome] }, redactor))
  return report.result
}

function readSnapshot(path: string): string {
  try {
    return readText(path)
  } catch (error) {
    throw new ProblemError({
      message: `The snapshot ${path} could not be read: ${messageOf(error)}`,
      fix: 'A report folder has one for each run, as runs/<id>/snapshot.json.',
    })
  }
}
