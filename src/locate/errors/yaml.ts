import { isMapping, valueAt } from '../../model/kube.ts'
import { valuesOf } from '../../system/yaml.ts'
import type { Template } from '../chart/chart.ts'
import type { Search } from '../search.ts'
import { columnAt, lineAt, type Place, type Source } from '../source.ts'
import type { Mark } from '../template/marks.ts'
import {
  documentsOf,
  isLiteral,
  type Origin,
  type Output,
  originAt,
  originsIn,
  placesOf,
  verbatimOutput,
} from '../template/output.ts'
import { stagesOf } from '../template/stage.ts'
import { parseYaml } from '../yaml-source.ts'
import { disorderOf, type Indented, isText, keyColumn, opensText, stepOf } from './indentation.ts'

interface Line extends Indented {
  number: number
  tabbed: boolean
  /** Of its first character. */
  origin: Origin
  origins: Origin[]
}

/** Go's YAML library counts lines from 0 in the errors of its parser, and from 1 in those of its scanner. */
const PARSER_ERROR = /^did not find expected (?:key|node content|'-' indicator|',' or|<document start>)/
/** How many lines on each side of the error are weighed. */
const REACH = 200

/** The template line behind a line that Helm counted in the first document of the template that is not YAML. */
export async function yamlErrorPlaces(
  search: Search,
  template: Template,
  counted: number,
): Promise<Place[] | undefined> {
  for await (const { output } of stagesOf(search, template)) {
    const documents = documentsOf(output)
    const broken = documents.length === 1 ? documents[0] : documents.find(({ text }) => !parses(text))
    if (broken) return placesOf(faultNear(search, broken, counted))
  }
  return undefined
}

/** The line at fault in a file of values that is not YAML. Helm names the one before it, or one long after it. */
export function faultyLineOf(search: Search, { text }: Source, counted: number): number {
  const mark = parses(text) ? undefined : faultNear(search, verbatimOutput({ text, path: '' }), counted).at(-1)
  return mark ? lineAt(text, mark.offset) : counted
}

function faultNear({ snapshot }: Search, broken: Output, counted: number): Origin {
  const errors = snapshot.helm.map(({ stderr }) => stderr).join('\n')
  const problem = errors.split(`line ${counted}: `)[1] ?? ''
  const lines = linesOf(broken)
  const number = counted + Number(PARSER_ERROR.test(problem))
  const next = lines.findIndex((line) => line.number >= number)
  const at = next < 0 ? lines.length - 1 : next
  const from = Math.max(0, at - REACH)
  return faultInText(lines, at) ?? faultInIndentation(lines.slice(from, at + REACH), at - from)
}

/** Helm gives no line for a fault on a document's first, or for a document that is YAML but cannot be an object. */
export async function unplacedYamlErrorPlaces(search: Search, template: Template): Promise<Place[]> {
  if (!search.snapshot.helm.some(({ stderr }) => stderr.includes(`YAML parse error on ${template.name}`))) return []
  for await (const { output } of stagesOf(search, template)) {
    for (const document of documentsOf(output)) {
      const offset = faultIn(document.text)
      const line =
        offset === undefined
          ? undefined
          : linesOf(document).find(({ number }) => number >= lineAt(document.text, offset))
      if (line) return placesOf(gluedTo(line) ?? line.origin)
    }
  }
  return []
}

function faultIn(text: string): number | undefined {
  const [yaml] = parseYaml(text)
  if (!yaml || yaml.value === null) return undefined
  const { value, faultAt } = yaml
  if (!isMapping(value)) return faultAt ?? yaml.entryAt([])?.start
  const misshapen = [['metadata'], ['metadata', 'annotations']].find((path) => !isMapping(valueAt(value, path) ?? {}))
  return misshapen && yaml.entryAt(misshapen)?.start
}

function linesOf(document: Output): Line[] {
  let start = 0
  return document.text.split('\n').flatMap((text, index) => {
    const indent = text.search(/\S/)
    const from = start + indent
    start += text.length + 1
    if (indent < 0 || text[indent] === '#') return []
    const origins = originsIn(document, from, from + text.trim().length)
    const tabbed = text.slice(0, indent).includes('\t')
    return { number: index + 1, text: text.trim(), indent, tabbed, origin: originAt(document, from), origins }
  })
}

function parses(text: string): boolean {
  return valuesOf(text).every(({ fault }) => !fault || fault.kind === 'stray')
}

/** A line that is wrong in itself. The parser may go on for some lines before it notices. */
function faultInText(lines: readonly Line[], at: number): Origin | undefined {
  const isClosed = (line: Line, index: number) => {
    if (parses(line.text) || isText(lines, index)) return true
    const end = lines.findIndex(
      (next, other) => other > index && next.indent <= line.indent && !/^[\]}]/.test(next.text),
    )
    const block = lines.slice(index, end < 0 ? undefined : end)
    return parses(block.map(({ indent, text }) => ' '.repeat(indent) + text).join('\n'))
  }
  const unclosed = lines
    .slice(0, at + 1)
    .find((line, index) => /^(?:- |[^\s"']+: )+["'[{]/.test(line.text) && !isClosed(line, index))

  const hasKey = ({ text }: Line) => /:(?:\s|$)/.test(text)
  // Without its colon a key begins a plain scalar, which runs on until a line has one or is indented less.
  const start = lines.findLastIndex((line, index) => index < at && (hasKey(line) || line.text.startsWith('- ')))
  const [opener, line] = [lines[start], lines[at]]
  const runsOn = opener && line && !hasKey(opener) && line.indent === keyColumn(opener) && hasKey(line)
  const after = lines.findIndex((_, index) => index > start && (index >= at || !isText(lines, index)))
  const first = runsOn ? start : after
  const keyless =
    first < at && !isText(lines, first) && !/^[\]}"'[{]/.test(lines[first]?.text ?? '') ? lines[first] : undefined

  const wrongAlone = line && (line.tabbed || !parses(line.text) || (!hasKey(line) && !line.text.startsWith('-')))
  const wrong = unclosed ?? deepFirstLine(lines, at) ?? keyless ?? (wrongAlone && !isText(lines, at) ? line : undefined)
  return wrong && (gluedTo(wrong) ?? wrong.origin)
}

/** The first line of a `|` scalar sets its indentation. If that is too deep, a sound line after it ends the scalar. */
function deepFirstLine(lines: readonly Line[], at: number): Line | undefined {
  const indent = lines[at]?.indent ?? 0
  const above = lines.findLastIndex((line, index) => index < at && line.indent <= indent)
  const [opener, first] = [lines[above], lines[above + 1]]
  return opener && above + 1 < at && opensText(opener) && indent === keyColumn(opener) + stepOf(lines)
    ? first
    : undefined
}

/** What another line of the template printed on this line, as when `{{-` takes away the line break before it. */
function gluedTo(line: Line): Origin | undefined {
  const lineOf = (mark: Mark | undefined) => mark && lineAt(mark.file.text, mark.offset)
  for (const origin of line.origins) {
    const depth = origin.findIndex((mark, index) => mark !== line.origin[index])
    const own = line.origin[depth]
    if (own && lineOf(origin[depth]) !== lineOf(own)) return origin.slice(0, depth + 1)
  }
  return undefined
}

interface Repair {
  origin: Origin
  lines: readonly Indented[]
  /** Settles ties: the smaller the slip, the likelier. */
  slip: number
}

/**
 * The parser stops where the text no longer fits, which is often after the fault. So each line and each action's block
 * that could be out of place is moved in turn, and the move that leaves the best order is taken to undo the fault.
 */
function faultInIndentation(lines: readonly Line[], at: number): Origin {
  const line = lines[at]
  if (!line) return []
  const step = stepOf(lines)
  const suspects = [at]
  for (let [index, indent] = [at - 1, Number.POSITIVE_INFINITY]; index >= 0 && indent >= line.indent; index--) {
    if ((lines[index]?.indent ?? 0) < indent) suspects.push(index)
    indent = Math.min(indent, lines[index]?.indent ?? 0)
  }
  const repairs = [...lostKey(lines, at, step), ...suspects.flatMap((index) => movesOf(lines, index))]
  const scored = repairs.map(({ origin, lines, slip }) => ({ origin, score: disorderOf(lines, step) + slip }))
  const [best] = scored.sort((a, b) => a.score - b.score)
  return best && best.score < disorderOf(lines, step) ? best.origin : line.origin
}

/** A key inside an `if` that is off, whose items are outside it. */
function lostKey(lines: readonly Line[], at: number, step: number): Repair[] {
  const [line, before, after] = [lines[at], lines[at - 1]?.origin.at(-1), lines[at]?.origin.at(-1)]
  if (!line || !before || before.file !== after?.file) return []
  const skipped = after.file.text.slice(before.offset, after.offset).split('\n').slice(1)
  if (!skipped.some((text) => /^[^{]+:\s*$/.test(text))) return []
  const key = { ...line, indent: line.indent - step, text: 'key:' }
  return [{ origin: line.origin, lines: lines.toSpliced(at, 0, key), slip: 0 }]
}

const SHIFTS = Array.from({ length: 24 }, (_, index) => [-index - 1, index + 1]).flat()

function movesOf(lines: readonly Line[], index: number): Repair[] {
  const { origin } = lines[index] ?? { origin: [] }
  const moved = (from: number, to: number, blamed: Origin, slip: (shift: number) => number) =>
    SHIFTS.map((shift) => ({
      origin: blamed,
      slip: slip(Math.abs(shift)),
      lines: lines.map((line, at) => (at < from || at >= to ? line : { ...line, indent: line.indent + shift })),
    })).filter((repair) => repair.lines.every(({ indent }) => indent >= 0))

  const own = isLiteral(origin) ? moved(index, index + 1, origin, (shift) => Math.min(shift, 8)) : []
  const blocks = origin.flatMap((mark, depth) => {
    if (mark.action === undefined) return []
    const inside = (line: Line) => line.origin[depth] === mark
    const from = lines.findLastIndex((line, at) => at < index && !inside(line)) + 1
    const after = lines.findIndex((line, at) => at > index && !inside(line))
    const [to, blamed] = [after < 0 ? lines.length : after, origin.slice(0, depth + 1)]
    // The spaces before an action indent its first line only.
    const uneven = !/\bnindent\b/.test(mark.action) && columnAt(mark.file.text, mark.offset) > 0
    const halves = uneven ? [moved(from, from + 1, blamed, () => 1.5), moved(from + 1, to, blamed, () => 1.5)] : []
    return [moved(from, to, blamed, (shift) => 1.5 + (shift % 2)), ...halves].flat()
  })
  return [...own, ...blocks]
}
