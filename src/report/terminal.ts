import { durationOf } from '../model/words.ts'
import { changesOf, sinceOf } from './compare.ts'
import { causesOf, faultsOf, unexplainedRuns } from './faults.ts'
import { notesOf } from './notes.ts'
import { oneLine } from './plain.ts'
import type { RedactedReport } from './redacted-report.ts'
import { resultWordsOf, runLabelOf, seriesOf } from './series.ts'
import { headline, indented, MARKS, ofFault, ofProblem, outputTail } from './terminal/fault.ts'
import { type Screen, type ScreenOptions, screenOf } from './terminal/screen.ts'
import { achievementsOf, deploysOf, tallyOf } from './wording.ts'

const MOST_FAULTS = 20

function verdict(screen: Screen, { report, outcomes }: RedactedReport): string[] {
  const [only, second] = outcomes
  if (!only) return report.errors.length > 0 ? [] : headline(screen, report.result, `${tallyOf(report)}.`)
  const series = seriesOf(report.runs)
  const width = Math.min(60, Math.max(...series.map(({ id }) => id.length)))
  const standingWidth = Math.max(...series.map((one) => resultWordsOf(one).length))
  const rows = series.map((one) => {
    const { worst } = one
    const why = causesOf(worst)[0]?.rule ?? (worst.result === 'passed' ? durationOf(worst.durationMs) : worst.reason)
    return `${screen.paint(...MARKS[worst.result])} ${screen.paint(`${one.id.padEnd(width)}  ${resultWordsOf(one).padEnd(standingWidth)}`)}  ${screen.paint(oneLine(why, 300), 'dim')}`
  })
  if (second) return [...indented(rows), ...headline(screen, report.result, `${tallyOf(report)}.`)]
  const { report: run, snapshot } = only
  const [name, time] = [run.release || run.id, durationOf(run.durationMs)]
  if (run.result === 'passed')
    return headline(screen, 'passed', `${name} passed in ${time}. ${snapshot ? achievementsOf(snapshot) : ''}`)
  const ending = { failed: `failed after ${time}`, error: 'could not be judged', skipped: 'was skipped' }[run.result]
  return headline(screen, run.result, `${name} ${ending}. ${run.reason}`)
}

/** The report for a terminal or a workflow's log. It ends with the verdict and what is running, where a reader's eye lands. */
export function renderTerminal(redacted: RedactedReport, options: ScreenOptions): string {
  const screen = screenOf(options)
  const { report } = redacted
  const { causes, warnings, ignored } = faultsOf(report)
  const unexplained = new Set(unexplainedRuns(report))
  const untold = Math.max(0, causes.length - MOST_FAULTS) + Math.max(0, warnings.length - MOST_FAULTS)
  const remarks = [
    ...(untold > 0 ? [`report.json has ${untold} more findings.`] : []),
    ...changesOf(report).flatMap(({ name, faults }) =>
      faults.map((it) => `${name}: ${it.rule} in ${runLabelOf({ id: it.run, leg: it.leg })}${sinceOf(it, report)}`),
    ),
    ...ignored.map(({ finding }) => `Ignored: ${finding.title} (${finding.rule})`),
    ...(report.runs.length === 1 ? (report.runs[0]?.checks ?? []) : []).map(
      ({ state, text }) => `${state === 'verified' ? 'Verified' : 'Not checked'}: ${text}`,
    ),
    ...notesOf(redacted).map((note) => `Note: ${note}`),
  ]
  const [only, second] = report.runs
  const standings = second
    ? deploysOf(redacted.outcomes).map(({ id, standing }) => `${id}: ${standing}`)
    : [only?.standing ?? []].flat()
  const paragraphs = [
    ...causes.slice(0, MOST_FAULTS).map((fault) => ofFault(screen, fault, redacted, true)),
    ...report.errors.map((problem) => ofProblem(screen, problem)),
    ...redacted.outcomes
      .filter((outcome) => unexplained.has(outcome.report))
      .map((outcome) => indented(outputTail(screen, outcome))),
    ...warnings.slice(0, MOST_FAULTS).map((fault) => ofFault(screen, fault, redacted, false)),
    indented(remarks.flatMap((remark) => screen.wrap(remark, 2, 'dim'))),
    [...verdict(screen, redacted), ...indented(standings.flatMap((line) => screen.wrap(line, 2)))],
    report.command?.exitCode && report.runs.some(({ result }) => result === 'passed') && report.result !== 'failed'
      ? headline(screen, 'error', 'The command failed, and none of its releases says why.')
      : [],
  ]
  return `${paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`
}
