import type { Blame, Finding, Location } from '../../model/finding.ts'
import type { Problem, RunReport } from '../../model/report.ts'
import { durationOf } from '../../model/words.ts'
import type { Fault } from '../faults.ts'
import { patchPath, SOME_FOLDER } from '../layout.ts'
import { type Block, blocks, code, fence, fold, list, prose } from '../markdown.ts'
import { applyCommand } from '../patch.ts'
import { boundedLines, fixLine } from '../plain.ts'
import { excerptOf, NOT_THE_FIX, patchCaptionOf, runNames } from '../wording.ts'
import { ICONS, locationLink, type Page, ruleLink } from './page.ts'

const BLAMES: Record<Blame, string> = { chart: 'the chart', values: 'the values', cluster: 'the cluster' }
/** A longer patch is only in the report folder, since part of one would mislead. */
const LONGEST_PATCH = 10_000

/** `Release demo of charts/app 1.2.0 in shop`. */
export function releaseOf({ release, chart, chartVersion, namespace }: RunReport): string {
  return [
    release && `Release ${code(release)}`,
    chart && `${release ? 'of' : 'Chart'} ${code(chart)}`,
    chartVersion && prose(chartVersion, 100),
    namespace && `in ${code(namespace)}`,
  ]
    .filter(Boolean)
    .join(' ')
}

/** What is running now, after an upgrade. */
export function standingLine({ standing }: RunReport): Block {
  return standing && `> ${prose(standing, 2000)}`
}

/** A `diff` fence is the only one in which GitHub colours a whole line. */
function source(location: Location, page: Page): Block[] {
  const lines = excerptOf(location).map(({ number, text, marked }) =>
    `${marked ? '!' : ' '} ${number} │ ${text}`.trimEnd(),
  )
  return [placeLink(location, page, false), lines.length > 0 && fence(lines, 'diff')]
}

function placeLink(location: Location, page: Page, brief: boolean): string {
  return `${location.key ? `${code(location.key)} in ` : ''}${locationLink(location, page, brief)}`
}

/** Where the fix goes, and the other end of its way if that is known: the template for a value, or the reverse. */
function endsOf([first, second]: readonly Location[]): Location[] {
  if (!first) return []
  if (!second || first.changed || (first.role === 'template') === (second.role === 'template')) return [first]
  return first.role === 'template' ? [second, first] : [first, second]
}

/** From the value, through the template and the object, to the symptom. */
function wayOf({ locations, chain, approximate }: Finding, page: Page): Block {
  const places = endsOf(approximate ? [] : locations).map((location) => {
    // The excerpt's caption has the whole path, and a link shows its own.
    const brief = location === locations[0] || page.blobUrl !== undefined
    return placeLink(location, page, brief)
  })
  const steps = [...places, ...chain.slice(0, 10).map((step) => prose(step, 300))]
  return steps.length > 1 && `**Path:** ${steps.join(' → ')}`
}

function patchOf({ finding, runs: [run] }: Fault, { report, isPosted }: Page): Block[] {
  const { patch } = finding
  if (!patch) return []
  const lines = patch.replaceAll('\r', '').trimEnd().split('\n')
  const isShown = patch.length <= LONGEST_PATCH
  const command = applyCommand(patch, `${SOME_FOLDER}/${patchPath(report, run, finding)}`)
  return [
    isShown &&
      fence(
        lines.filter((line) => !line.startsWith('diff --git ')),
        'diff',
      ),
    `<sub>${patchCaptionOf(finding)}${isPosted && isShown ? '' : ` To apply it: ${code(command, command.length)}`}</sub>`,
  ]
}

/** Not a fence, which would scroll the end of a long message, where its reason is, out of sight. */
function evidenceOf({ evidence }: Finding): string {
  const lines = boundedLines(evidence, 30).filter((line) => line.trim())
  const items = lines.map((line) => {
    const [, label, quoted] = /^([^:]{1,60}): +(\S.*)$/.exec(line.trim()) ?? []
    const isSentence = line.endsWith('.') && (!label || label.split(' ').length > 3)
    if (isSentence) return prose(line, 2000)
    return label && quoted ? `${prose(`${label}:`)} ${code(quoted, 2000)}` : code(line, 2000)
  })
  return list(items, items.length)
}

function conclusionOf({ conclusion, changes = [] }: Finding, page: Page): Block[] {
  const told = changes.map(
    ({ summary, location }) => `${location ? locationLink(location, page) : 'A change'} ${prose(summary)}`,
  )
  return conclusion ? [`**${prose(conclusion)}**`, list(told, told.length)] : []
}

function bodyOf(fault: Fault, page: Page): Block[] {
  const { finding, symptoms } = fault
  const [first] = finding.locations
  const others = finding.locations
    .slice(finding.approximate ? 1 : endsOf(finding.locations).length, 6)
    .map((other) => placeLink(other, page, false))
  return [
    evidenceOf(finding),
    wayOf(finding, page),
    first && finding.approximate && `${NOT_THE_FIX} ${placeLink(first, page, false)}`,
    // In a comment the patch shows the line.
    ...(first && !finding.approximate && !(page.isPosted && finding.patch) ? source(first, page) : []),
    finding.fix && `**Fix:** ${prose(fixLine(finding.fix))}`,
    ...patchOf(fault, page),
    others.length > 0 && `**See also:** ${others.join(', ')}`,
    symptoms.length > 0 && '**It also causes:**',
    list(
      symptoms.map(({ title, rule }) => `${prose(title)} (${ruleLink(rule, page)})`),
      page.room.items,
    ),
  ]
}

function whereOf({ runs }: Fault, { report }: Page): string | undefined {
  return report.runs.length > 1 ? `In ${prose(runNames(runs), 600)}` : undefined
}

export function faultSection(fault: Fault, page: Page, heading: string, first: boolean): string {
  const { finding, runs } = fault
  const [run] = runs
  const alone = first && page.report.runs.length === 1
  const facts = [
    ruleLink(finding.rule, page),
    finding.severity === 'warning'
      ? `A warning, and ${code('fail-on')} is ${code('warning')}`
      : `A fault of ${BLAMES[finding.blame]}`,
    ...(alone ? [releaseOf(run), durationOf(run.durationMs)] : [whereOf(fault, page)]),
  ]
  const icon = ICONS[run.result]
  return blocks(
    `${heading} ${icon} ${prose(finding.title)}`,
    alone && standingLine(run),
    conclusionOf(finding, page),
    facts.filter(Boolean).join(' · '),
    bodyOf(fault, page),
  )
}

/** A list item, for a fault that is not told in full. */
export function faultItem(fault: Fault, page: Page): string {
  const { title, rule, locations, fix, approximate } = fault.finding
  const place = locations[0] && `${approximate ? 'defined in ' : ''}${locationLink(locations[0], page)}`
  const facts = [ruleLink(rule, page), place, whereOf(fault, page)]
  return `${prose(`${title.replace(/\.$/, '')}.`)} ${prose(fixLine(fix))}<br/>${facts.filter(Boolean).join(' · ')}`
}

export function warningsSection(warnings: readonly Fault[], page: Page): Block[] {
  const { items, faults } = page.room
  const details = warnings
    .slice(0, faults)
    .flatMap((fault) => [`**${prose(fault.finding.title)}**`, ...bodyOf(fault, page)])
  return [
    list(
      warnings.map((fault) => `⚠️ ${faultItem(fault, page)}`),
      items,
    ),
    fold(warnings.length === 1 ? 'More on this warning' : 'More on these warnings', details),
  ]
}

export function problemSection({ message, detail, fix, location }: Problem, page: Page, heading: string): string {
  const [first = '', ...rest] = message.split('\n')
  const lines = [...rest, ...(detail?.trim() ? [detail.trimEnd()] : [])]
  return blocks(
    `${heading} ${ICONS.error} ${prose(first)}`,
    location?.file && source(location, page),
    lines.length > 0 && fence(boundedLines(lines, Math.min(60, page.room.textLines), 1000)),
    fix && `**Fix:** ${prose(fixLine(fix))}`,
  )
}
