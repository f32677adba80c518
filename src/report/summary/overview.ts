import type { ComparedFault } from '../../model/report.ts'
import { durationOf, plural } from '../../model/words.ts'
import { changesOf, sinceOf } from '../compare.ts'
import { causesOf } from '../faults.ts'
import { type Block, code, list, prose, table } from '../markdown.ts'
import { resultWordsOf, runLabelOf, type Series, seriesOf } from '../series.ts'
import { ICONS, type Page, ruleLink } from './page.ts'

function whyOf({ worst }: Series, page: Page): string {
  const [cause, ...others] = causesOf(worst)
  if (cause) {
    const more = others.length > 0 ? `, and ${plural(others.length, 'other cause')}` : ''
    return `${ruleLink(cause.rule, page)} ${prose(cause.resource, 120)}${more}`
  }
  if (worst.result !== 'passed') return prose(worst.reason, 300)
  const warnings = worst.findings.filter(({ ignored }) => !ignored).length
  return warnings > 0 ? `⚠️ ${plural(warnings, 'warning')}` : ''
}

/** One row for each run, failures first. The repeats of a run share a row, with their mean time. */
export function runsTable(page: Page): string {
  const all = seriesOf(page.report.runs)
  const rows = all.slice(0, page.room.rows).map((series) => {
    const ran = series.runs.filter(({ result }) => result !== 'skipped')
    const time = ran.length > 0 ? durationOf(ran.reduce((sum, run) => sum + run.durationMs, 0) / ran.length) : ''
    return [code(series.id), `${ICONS[series.worst.result]} ${resultWordsOf(series)}`, whyOf(series, page), time]
  })
  if (all.length > rows.length) rows.push([`and ${all.length - rows.length} more`, '', '', ''])
  const headings = ['Run', 'Result', 'Why', 'Took']
  if (rows.some(([, , why]) => why)) return table(headings, rows)
  return table(
    headings.toSpliced(2, 1),
    rows.map((row) => row.toSpliced(2, 1)),
  )
}

export function comparisonSection(page: Page): Block[] {
  const { report } = page
  if (!report.comparison?.previous) return []
  const changes = changesOf(report)
  if (changes.length === 0) return ['No root cause is new or fixed since the previous report.']
  const itemOf = (fault: ComparedFault) => {
    const where = report.runs.length === 1 ? '' : `${code(runLabelOf({ id: fault.run, leg: fault.leg }))}: `
    return `${where}${prose(fault.title, 300)} (${ruleLink(fault.rule, page)})${sinceOf(fault, report)}`
  }
  return [
    '### Since the previous report',
    ...changes.flatMap(({ name, faults }) => [
      `**${name}: ${faults.length}**`,
      list(faults.map(itemOf), page.room.items),
    ]),
  ]
}
