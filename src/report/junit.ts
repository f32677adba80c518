import type { Finding } from '../model/finding.ts'
import type { Problem, RunReport } from '../model/report.ts'
import { durationOf } from '../model/words.ts'
import { causesOf } from './faults.ts'
import { escapeMarkup } from './markdown.ts'
import { boundedLines, fixLine, oneLine } from './plain.ts'
import type { RedactedReport } from './redacted-report.ts'
import { countOf } from './series.ts'
import { conclusionOf, placeOf, runName } from './wording.ts'

type Attributes = Record<string, string | number | undefined>

function element(name: string, attributes: Attributes, content: string): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${escapeMarkup(oneLine(String(value)))}"`)
  return `<${name}${written.join('')}${content ? `>${content}</${name}>` : '/>'}`
}

const text = (lines: string[]) => escapeMarkup(boundedLines(lines, 1000).join('\n').trim())
const nested = (children: string[]) => (children.length > 0 ? `\n${children.join('\n')}\n` : '')
const seconds = (ms: number) => (ms / 1000).toFixed(3)

function linesOf(finding: Finding): string[] {
  const { severity, rule, title, chain, evidence, locations, fix, approximate } = finding
  const details = [
    ...conclusionOf(finding),
    chain.join(' → '),
    ...evidence,
    ...locations.map((location) => `${approximate ? 'defined at' : 'at'} ${placeOf(location)}`),
  ]
  return [`${severity} ${rule}: ${title}`, ...details.filter(Boolean), `Fix: ${fixLine(fix)}`, '']
}

function ofRun(run: RunReport): string {
  const [cause] = causesOf(run)
  const findings = run.findings.filter(({ ignored }) => !ignored).flatMap(linesOf)
  const outcome = { failed: 'failure', error: 'error', skipped: 'skipped', passed: undefined }[run.result]
  const output = text([
    ...(outcome ? [] : findings),
    ...run.hooks.map(
      ({ event, kind, name, phase, durationMs }) =>
        `${event} ${kind}/${name}: ${phase}${durationMs === undefined ? '' : ` in ${durationOf(durationMs)}`}`,
    ),
    ...run.notes,
  ])
  const { file, line } = cause?.locations[0] ?? {}
  return element(
    'testcase',
    { name: runName(run), classname: run.chart || run.release, time: seconds(run.durationMs), file, line },
    nested([
      ...(outcome
        ? [element(outcome, { message: cause?.title ?? run.reason, type: cause?.rule }, text(findings))]
        : []),
      ...(output ? [element('system-out', {}, output)] : []),
    ]),
  )
}

function ofProblem({ message, detail = '', fix }: Problem, index: number): string {
  const error = element('error', { message }, text([detail, fix ? `Fix: ${fixLine(fix)}` : '']))
  return element(
    'testcase',
    { name: `setup ${index + 1}`, classname: 'helm-verify', time: seconds(0) },
    nested([error]),
  )
}

/** One test case for each run, and one for each problem that kept runs from being judged. */
export function renderJunit({ report: { runs, errors } }: RedactedReport): string {
  const totals = {
    name: 'helm-verify',
    tests: runs.length + errors.length,
    failures: countOf(runs, 'failed'),
    errors: countOf(runs, 'error') + errors.length,
    skipped: countOf(runs, 'skipped'),
    time: seconds(runs.reduce((sum, { durationMs }) => sum + durationMs, 0)),
  }
  const suite = element('testsuite', totals, nested([...errors.map(ofProblem), ...runs.map(ofRun)]))
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element('testsuites', totals, nested([suite]))}\n`
}
