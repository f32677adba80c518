import type { RunReport } from '../../model/report.ts'
import { causesOf } from '../faults.ts'
import { code, prose, table } from '../markdown.ts'
import { type Series, seriesOf } from '../series.ts'
import { minorOf } from '../wording.ts'
import { ICONS, type Page, ruleLink } from './page.ts'

const MOST_COLUMNS = 12
const MOST_IN_CELL = 4
const UNKNOWN = 'Version not known'

const columnOf = ({ kubernetesVersion: version }: RunReport) => (version ? `Kubernetes ${minorOf(version)}` : UNKNOWN)

/** Legs that share a cell are told apart by their Helm if that is enough. */
function cellOf(all: readonly Series[], page: Page): string {
  const helms = all.map(({ worst }) => (worst.helmVersion ? `Helm ${minorOf(worst.helmVersion)}` : ''))
  const isByHelm = new Set(helms.filter(Boolean)).size === all.length
  const lines = all.slice(0, MOST_IN_CELL).map(({ worst, flaky }, index) => {
    const [cause] = causesOf(worst)
    const name = all.length > 1 && prose((isByHelm ? helms[index] : worst.leg) ?? '', 80)
    return [ICONS[worst.result], name, cause && ruleLink(cause.rule, page), flaky && 'flaky'].filter(Boolean).join(' ')
  })
  return [...lines, ...(all.length > lines.length ? [`and ${all.length - lines.length} more`] : [])].join('<br/>')
}

/** The runs of merged reports by Kubernetes version, failures first. */
export function runsGrid(page: Page): string {
  const series = seriesOf(page.report.runs)
  const byVersion = new Intl.Collator('en', { numeric: true }).compare
  const versions = [...new Set(series.map(({ worst }) => columnOf(worst)))]
  // Those with a failure come first in `versions`, and so are kept.
  const columns = versions.slice(0, MOST_COLUMNS).sort(byVersion)
  const all = [...Map.groupBy(series, ({ worst }) => worst.id)]
  const rows = all.slice(0, page.room.rows).map(([id, its]) => {
    const cells = Map.groupBy(its, ({ worst }) => columnOf(worst))
    return [code(id), ...columns.map((column) => cellOf(cells.get(column) ?? [], page))]
  })
  if (all.length > rows.length) rows.push([`and ${all.length - rows.length} more`, ...columns.map(() => '')])
  const rest = versions.length > columns.length ? `\n\n${code('report.json')} has more versions.` : ''
  return table(['Run', ...columns.map((column) => prose(column, 60))], rows) + rest
}
