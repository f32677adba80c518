import { JSON_LIMITS } from '../model/limits.ts'
import { messageOf, ProblemError } from '../model/problem.ts'
import type { Report, Result } from '../model/report.ts'
import type { Redactor } from '../redact/redactor.ts'
import { explainSnapshot } from '../release/explain.ts'
import { redactReport } from '../report/redacted-report.ts'
import { parseSnapshot } from '../report/saved.ts'
import { resultOf } from '../session/result.ts'
import { readLimited } from '../system/read-limited.ts'
import { decodeText } from '../system/text.ts'
import { printReport } from './console.ts'

export function explain(path: string, redactor: Redactor): Result {
  const outcome = explainSnapshot(parseSnapshot(readSnapshot(path), path))
  const runs = [outcome.report]
  const report: Report = { version: 1, result: resultOf(runs, []), runs, errors: [], notes: [] }
  printReport(redactReport({ report, outcomes: [outcome] }, redactor))
  return report.result
}

function readSnapshot(path: string): string {
  try {
    return decodeText(readLimited(path, JSON_LIMITS.bytes))
  } catch (error) {
    throw new ProblemError({
      message: `The snapshot ${path} could not be read: ${messageOf(error)}`,
      fix: 'A report folder has one for each run, as runs/<id>/snapshot.json.',
    })
  }
}
