import { styleText } from 'node:util'
import type { Progress } from '../model/progress.ts'
import type { Redactor } from '../redact/redactor.ts'
import { plainLine } from '../report/plain.ts'
import type { RedactedReport } from '../report/redacted-report.ts'
import { renderTerminal } from '../report/terminal.ts'

const STYLES = { good: 'green', warning: 'yellow', bad: 'red', quiet: 'dim' } as const

/** Progress goes to standard error, so that standard output holds the report, or the list of runs, and nothing else. */
export function progressOf(redactor: Redactor): Progress {
  return (text, tone) => {
    for (const line of redactor.text(text).split('\n').map(plainLine)) {
      process.stderr.write(`${tone ? styleText(STYLES[tone], line, { stream: process.stderr }) : line}\n`)
    }
  }
}

export function print(text: string): void {
  process.stdout.write(`${text.trimEnd()}\n`)
}

export function printReport(
  account: RedactedReport,
  folder?: string,
  stream: NodeJS.WriteStream = process.stdout,
): void {
  // Node knows the rules of terminals, NO_COLOR and FORCE_COLOR.
  const color = styleText('red', 'x', { stream }) !== 'x'
  stream.write(`${renderTerminal(account, { color, folder, columns: stream.columns }).trimEnd()}\n`)
}
