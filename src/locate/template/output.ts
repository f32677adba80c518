import type { ChartFile } from '../chart/chart.ts'
import type { Place } from '../source.ts'
import { lineAt } from '../source.ts'
import { type Mark, SIGN } from './marks.ts'

/** The actions that were printing, outermost first, and then the literal text if it is that. */
export type Origin = readonly Mark[]

/** What one template printed, and where each stretch of it comes from. */
export interface Output {
  text: string
  /** In order; each lasts until the next. */
  spans: { start: number; origin: Origin }[]
}

const SIGNS = new RegExp(
  `([${SIGN.text}${SIGN.open}])(\\d+)${SIGN.stop}|[${SIGN.close}${SIGN.trimStart}${SIGN.trimEnd}]|$`,
  'gu',
)

/** Finds the marked template in what `helm template --debug` printed, and takes the marks out. */
export function readOutput(stdout: string, template: string, marks: readonly Mark[]): Output | undefined {
  const header = `# Source: ${template}\n${SIGN.begin}`
  const from = stdout.indexOf(header)
  const to = from < 0 ? -1 : stdout.indexOf(SIGN.end, from)
  if (to < 0) return undefined
  const marked = stdout.slice(from + header.length, to)

  let text = ''
  let at = 0
  let trimming = false
  const spans: Output['spans'] = []
  const open: Mark[] = []
  const trims: number[] = []
  for (const { 0: whole, 1: sign, 2: id, index } of marked.matchAll(SIGNS)) {
    const piece: string = trimming ? marked.slice(at, index).trimStart() : marked.slice(at, index)
    trimming &&= !piece
    text += piece
    at = index + whole.length
    const mark = marks[Number(id)]
    if (whole === SIGN.trimStart) {
      trimming = true
      trims.push(text.length)
    } else if (whole === SIGN.trimEnd) {
      trimming = false
      text = text.slice(0, Math.max(trims.pop() ?? 0, text.trimEnd().length))
      while ((spans.at(-1)?.start ?? 0) > text.length) spans.pop()
    } else {
      if (whole === SIGN.close) open.pop()
      if (mark && sign === SIGN.open) open.push(mark)
      spans.push({ start: text.length, origin: mark && sign === SIGN.text ? [...open, mark] : [...open] })
    }
  }
  return { text, spans }
}

/** Cut and trimmed as Helm does it, so that their lines are those that Helm counts. */
export function documentsOf(output: Output): Output[] {
  const cuts = [...output.text.matchAll(/^\s*---|(?<=\n)---/g)]
  return [0, ...cuts.map((cut) => cut.index + cut[0].length)].flatMap((from, index) => {
    const padded = output.text.slice(from, cuts[index]?.index)
    const start = from + padded.length - padded.trimStart().length
    const text = padded.trim()
    const later = output.spans.filter((span) => span.start > start && span.start <= from + padded.length)
    const spans = [{ start, origin: originAt(output, start) }, ...later]
    return text ? { text: `${text}\n`, spans: spans.map((span) => ({ ...span, start: span.start - start })) } : []
  })
}

/** A file that Helm does not run as a template, such as one in `crds/`. */
export function verbatimOutput(file: ChartFile): Output {
  const lines = [...file.text.matchAll(/\S.*/g)]
  return {
    text: file.text,
    spans: lines.map(({ index }) => ({ start: index, origin: [{ file, offset: index, guards: [] }] })),
  }
}

/** The index of the span that holds an offset. A template may print a CRD of 30,000 lines, so this bisects. */
function spanAt({ spans }: Output, offset: number): number {
  let [low, high] = [0, spans.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if ((spans[middle]?.start ?? 0) <= offset) low = middle + 1
    else high = middle
  }
  return low - 1
}

export function originAt(output: Output, offset: number): Origin {
  return output.spans[spanAt(output, offset)]?.origin ?? []
}

/** The origins of a stretch. Those of actions that printed nothing in it, or at its end, count only if asked for. */
export function originsIn(output: Output, from: number, to: number, silent = false): Origin[] {
  const spans = output.spans.slice(Math.max(0, spanAt(output, from)), spanAt(output, to) + 2)
  const within = spans.filter(({ start, origin }, index) =>
    spans[index + 1]?.start === start ? silent && start <= to && !isLiteral(origin) : start < to,
  )
  return within.map(({ origin }) => origin).filter((origin) => origin.length > 0)
}

export function isLiteral(origin: Origin): boolean {
  return origin.length > 0 && origin.at(-1)?.action === undefined
}

/** The offset in the template of a literal character of the output. */
export function sourceOffset(output: Output, offset: number): { file: ChartFile; offset: number } | undefined {
  const span = output.spans[spanAt(output, offset)]
  const mark = span?.origin.at(-1)
  if (!span || !mark || mark.action !== undefined) return undefined
  return { file: mark.file, offset: mark.offset + offset - span.start }
}

/** The innermost line that the user can edit, and then the line in the template itself that led to it. */
export function placesOf(origin: Origin): Place[] {
  const editable = origin.filter(({ file }) => file.disk !== undefined)
  return [...new Set([editable.at(-1), editable[0]])].flatMap((mark) =>
    mark ? { source: mark.file, role: 'template' as const, line: lineAt(mark.file.text, mark.offset) } : [],
  )
}
