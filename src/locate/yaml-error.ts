import type { Template } from './chart.ts'
import type { Mark } from './marks.ts'
import { documentsOf, isLiteral, type Origin, type Output, originAt, originsIn, placesOf } from './output.ts'
import type { Search } from './search.ts'
import { columnAt, lineAt, type Place } from './source.ts'
import { stagesOf } from './stage.ts'
import { parseYaml } from './yaml-source.ts'

interface Line {
  number: number
  text: string
  indent: number
  /** Of its first character. */
  origin: Origin
  origins: Origin[]
}

/** Go's YAML library counts lines from 0 in the errors of its parser, and from 1 in those of its scanner. */
const PARSER_ERROR = /^did not find expected (?:key|node content|'-' indicator|',' or|<document start>)/
/** These are noticed at the token after the fault. */
const NOTICED_LATE = /^could not find expected ':'/

/** The template line behind a line that Helm counted in the first document of the template that is not YAML. */
export async function yamlErrorPlaces(
  search: Search,
  template: Template,
  counted: number,
): Promise<Place[] | undefined> {
  const errors = search.snapshot.helm.map(({ stderr }) => stderr).join('\n')
  const problem = errors.split(`line ${counted}: `)[1] ?? ''
  for await (const { output } of stagesOf(search, template)) {
    const broken = documentsOf(output).find(({ text }) => parseYaml(text).some(({ value }) => value === undefined))
    if (!broken) continue
    const lines = linesOf(broken)
    const number = counted + Number(PARSER_ERROR.test(problem))
    const next = lines.findIndex((line) => line.number >= number)
    const at = next < 0 ? lines.length - 1 : next - Number(NOTICED_LATE.test(problem))
    return placesOf(culprit(lines, unclosedBefore(lines, at) ?? at))
  }
  return undefined
}

function linesOf(document: Output): Line[] {
  let start = 0
  return document.text.split('\n').flatMap((text, index) => {
    const indent = text.search(/\S/)
    const from = start + indent
    start += text.length + 1
    if (indent < 0 || text[indent] === '#') return []
    const origins = originsIn(document, from, start - 1)
    return { number: index + 1, text: text.trim(), indent, origin: originAt(document, from), origins }
  })
}

/** A quote or a bracket that is left open is only noticed lines later. */
function unclosedBefore(lines: readonly Line[], at: number): number | undefined {
  const opens = ({ text }: Line) => /^(?:- |[^\s"']+: )+["'[{]/.test(text) && parseYaml(text)[0]?.value === undefined
  const closedLater = (index: number) => {
    const { indent } = lines[index] ?? { indent: 0 }
    const end = lines.findIndex((line, other) => other > index && line.indent <= indent && !/^[\]}]/.test(line.text))
    const block = lines.slice(index, end < 0 ? undefined : end).map((line) => ' '.repeat(line.indent) + line.text)
    return parseYaml(block.join('\n'))[0]?.value !== undefined
  }
  const inText = (index: number) => {
    let { indent } = lines[index] ?? { indent: 0 }
    for (const line of lines.slice(0, index).reverse()) {
      if (line.indent < indent && /(?:^-|:) +[|>][-+\d]*$/.test(line.text)) return true
      indent = Math.min(indent, line.indent)
    }
    return false
  }
  const found = lines.slice(0, at + 1).findIndex((line, index) => opens(line) && !inText(index) && !closedLater(index))
  return found < 0 ? undefined : found
}

/** The parser stops where the text no longer fits. What does not fit is often a block that an action indented wrongly. */
function culprit(lines: readonly Line[], at: number): Origin {
  const [line, previous] = [lines[at], lines[at - 1]]
  if (!line) return []
  const glued = line.origins.find(
    (origin) => differsAt(line.origin, origin) !== undefined && isFromOtherLine(line, origin),
  )
  if (glued) return glued.slice(0, (differsAt(line.origin, glued) ?? 0) + 1)
  if (!previous) return line.origin

  const depth = differsAt(previous.origin, line.origin) ?? line.origin.length - 1
  const before = previous.origin[depth]
  if (before?.action !== undefined && before !== line.origin[depth]) {
    const first = lines.findLastIndex((other, index) => index < at && other.origin[depth] !== before) + 1
    if (isMisplaced(lines, first, at)) return previous.origin.slice(0, depth + 1)
  }
  // Two lines of one helper that have moved by different amounts were indented by its caller.
  const moved = isLiteral(previous.origin) && isLiteral(line.origin) && shiftOf(previous) !== shiftOf(line)
  if (moved && depth > 0 && depth === line.origin.length - 1) return line.origin.slice(0, depth)
  if (isLiteral(previous.origin) && standsOut(lines, at - 1)) return previous.origin.slice(0, depth + 1)
  return line.origin.slice(0, depth + 1)
}

function differsAt(a: Origin, b: Origin): number | undefined {
  const index = b.findIndex((mark, depth) => mark !== a[depth])
  return index < 0 ? undefined : index
}

/** As when `{{-` takes away the line break before an action. */
function isFromOtherLine(line: Line, origin: Origin): boolean {
  const depth = differsAt(line.origin, origin) ?? 0
  const lineOf = (mark: Mark | undefined) => mark && lineAt(mark.file.text, mark.offset)
  return line.origin[depth] !== undefined && lineOf(origin[depth]) !== lineOf(line.origin[depth])
}

function shiftOf({ indent, origin }: Line): number {
  const mark = origin.at(-1)
  return mark ? indent - columnAt(mark.file.text, mark.offset) : 0
}

/** Whether the lines from `first` up to `end` fail to lie under the key before them, or to match the line after. */
function isMisplaced(lines: readonly Line[], first: number, end: number): boolean {
  const [above, top, below] = [lines[first - 1], lines[first], lines[end]]
  if (!above || !top || !below) return false
  if (!/:(?: +[|>][-+\d]*)?$/.test(above.text)) return top.indent < keyColumn(above) && below.indent > top.indent
  const under = top.indent > keyColumn(above) || (top.indent === keyColumn(above) && top.text.startsWith('- '))
  return !under || (below.indent > keyColumn(above) && below.indent < top.indent)
}

/** Whether the line, and not the one after it, is out of step: the lines on both sides of it agree without it. */
function standsOut(lines: readonly Line[], index: number): boolean {
  const [above, line, below] = [lines[index - 1], lines[index], lines[index + 1]]
  if (!above || !line || !below || line.indent === below.indent) return false
  if (!above.text.endsWith(':')) return line.indent < keyColumn(above) && below.indent === keyColumn(above)
  const step = Math.min(...lines.map(({ indent }) => indent).filter(Boolean))
  return below.indent === keyColumn(above) + step && !line.text.endsWith(':')
}

function keyColumn({ indent, text }: Line): number {
  return indent + (/^(?:- +)*/.exec(text)?.[0].length ?? 0)
}
