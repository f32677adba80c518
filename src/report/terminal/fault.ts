import { fromFirstError, withoutErrorPrefix } from '../../helm/errors/parse.ts'
import type { Location } from '../../model/finding.ts'
import type { Problem, RunOutcome, RunReport } from '../../model/report.ts'
import { lastSnapshotIn } from '../../model/snapshot.ts'
import { focusOf } from '../evidence/focus.ts'
import { helmWordsOf } from '../evidence/helm-words.ts'
import { logsOf } from '../evidence/logs.ts'
import { causesOf, type Fault } from '../faults.ts'
import { patchPath, SOME_FOLDER } from '../layout.ts'
import { applyCommand } from '../patch.ts'
import { boundedLines, fixLine, oneLine } from '../plain.ts'
import type { RedactedReport } from '../redacted-report.ts'
import { conclusionOf, excerptOf, NOT_THE_FIX, patchCaptionOf, placeOf, runNames } from '../wording.ts'
import type { Screen, Style } from './screen.ts'

export const MARKS: Record<RunReport['result'] | 'warning', [string, Style]> = {
  passed: ['✓', 'green'],
  failed: ['✗', 'red'],
  error: ['✗', 'red'],
  skipped: ['-', 'dim'],
  warning: ['!', 'yellow'],
}

export const indented = (lines: string[]) => lines.map((line) => `  ${line}`)

export function headline(screen: Screen, tone: keyof typeof MARKS, text: string, aside?: string): string[] {
  const lines = screen
    .wrap(text, 2, 'bold')
    .map((line, index) => `${index ? ' ' : screen.paint(...MARKS[tone])} ${line}`)
  return aside ? [...lines.slice(0, -1), `${lines.at(-1)}  ${screen.paint(`[${aside}]`, 'dim')}`] : lines
}

function quote(screen: Screen, caption: string, lines: string[]): string[] {
  const gutter = screen.paint('│', 'dim')
  return [...screen.wrap(caption, 2, 'dim'), ...lines.map((line) => `${gutter} ${screen.paint(line)}`.trimEnd())]
}

function source(screen: Screen, location: Location): string[] {
  const lines = excerptOf(location)
  const place = `${screen.paint(placeOf(location), 'cyan')}${location.key ? screen.paint(` (${location.key})`, 'dim') : ''}`
  if (lines.length === 0) return [`at ${place}`]
  return [
    `${screen.paint(`${' '.repeat((lines[0]?.number.length ?? 0) + 3)}╭─`, 'dim')} ${place}`,
    ...lines.map(({ number, text, marked }) =>
      marked
        ? screen.paint(`> ${number} │ ${text}`, 'bold', 'yellow')
        : screen.paint(`  ${number} │ ${text}`.trimEnd(), 'dim'),
    ),
  ]
}

function diff(screen: Screen, patch: string): string[] {
  const styleOf = (line: string): Style =>
    /^(?:---|\+\+\+) |^[^+-]/.test(line) ? 'dim' : line.startsWith('+') ? 'green' : 'red'
  return boundedLines(patch, 60, 240)
    .filter((line) => !/^(?:diff --git|---) /.test(line))
    .map((line) => `  ${screen.paint(line, styleOf(line))}`)
}

/** The last lines of the failing container and of the logs that tell why, and Helm's error, unless the findings have quoted them. */
export function outputTail(screen: Screen, { report, snapshot: whole }: RunOutcome): string[] {
  if (!whole) return []
  const snapshot = lastSnapshotIn(whole)
  const quoted = oneLine(
    causesOf(report)
      .flatMap(({ title, evidence }) => [title, ...evidence])
      .join(' '),
    100_000,
  )
  const isNew = (lines: readonly string[]) =>
    lines.some((line) => !quoted.includes(oneLine(withoutErrorPrefix(line), 200).replace(/…$/, '')))
  const logs = logsOf(focusOf(report, snapshot))
  const last = logs.find(({ failing, ofCause }) => failing && ofCause)
  const shown = logs.filter((log) => log === last || log.telling).slice(0, 4)
  const helm = helmWordsOf(snapshot).findLast(({ failed }) => failed)
  const error = boundedLines(fromFirstError(helm?.text ?? ''), 15, 600)
  return [
    ...shown.flatMap(({ caption, lines }) =>
      isNew(lines.slice(-3)) ? quote(screen, caption, boundedLines(lines.slice(-10), 15, 300)) : [],
    ),
    ...(isNew(error) ? quote(screen, 'Helm said:', error) : []),
  ]
}

export function ofFault(
  screen: Screen,
  { finding, runs, symptoms }: Fault,
  redacted: RedactedReport,
  isCause: boolean,
): string[] {
  const { report, outcomes } = redacted
  const [run] = runs
  const [location, other] = finding.locations
  const isFirst = causesOf(run).find((it) => it.inRollback === finding.inRollback) === finding
  const whole = isFirst ? outcomes.find((candidate) => candidate.report === run) : undefined
  const outcome = whole && finding.inRollback ? { ...whole, snapshot: whole.snapshot?.rollback?.snapshot } : whole
  const body = [
    ...conclusionOf(finding).flatMap((line, index) => (index ? screen.wrap(line, 2) : screen.wrap(line, 2, 'bold'))),
    ...(report.runs.length > 1 ? screen.wrap(`in ${runNames(runs)}`, 2, 'dim') : []),
    ...(finding.chain.length > 1 ? screen.wrap(finding.chain.join(' → '), 2) : []),
    ...(isCause ? boundedLines(finding.evidence, 20, 1000) : []).flatMap((line) =>
      screen.wrap(line, 4).map((part, index) => `${index ? ' ' : '•'} ${part}`),
    ),
    ...(outcome ? outputTail(screen, outcome) : []),
    ...(location && finding.approximate ? screen.wrap(NOT_THE_FIX, 2, 'dim') : []),
    ...(location
      ? source(screen, isCause && !finding.approximate ? location : { ...location, excerpt: undefined })
      : []),
    ...(other && isCause ? source(screen, { ...other, excerpt: undefined }) : []),
    ...(finding.fix ? screen.wrap(`Fix: ${fixLine(finding.fix)}`, 2, 'green') : []),
    ...(finding.patch && isCause
      ? [
          ...diff(screen, finding.patch),
          ...screen.wrap(patchCaptionOf(finding), 2, 'dim'),
          screen.paint(
            `To apply it: ${applyCommand(finding.patch, `${screen.folder ?? SOME_FOLDER}/${patchPath(report, run, finding)}`)}`,
            'dim',
          ),
        ]
      : []),
    ...symptoms.slice(0, 10).flatMap(({ title }) => screen.wrap(`It also causes: ${title}`, 2, 'dim')),
  ]
  return [...headline(screen, isCause ? 'failed' : 'warning', finding.title, finding.rule), ...indented(body)]
}

export function ofProblem(screen: Screen, { message, detail, fix, location }: Problem): string[] {
  const body = [
    ...(location?.file ? source(screen, location) : []),
    ...(detail?.trim() ? quote(screen, '', boundedLines(detail, 30, 600)) : []),
    ...(fix ? screen.wrap(`Fix: ${fixLine(fix)}`, 2, 'green') : []),
  ]
  return [...headline(screen, 'error', message), ...indented(body)]
}
