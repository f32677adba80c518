import { isScalar } from 'yaml'
import { type FieldPath, valueAt } from '../../model/kube.ts'
import { childrenOf } from '../../model/tree.ts'
import { lineEnd, lineStart, occurrences } from '../source.ts'
import { type Origin, originAt, originsIn } from '../template/output.ts'
import { spellingOf, writtenOffset } from '../yaml-source.ts'
import { isEncoded, type Printed, type RenderedField, textAt, valueOrigins } from './rendered-field.ts'

/** A stretch of one line of a field's text, or of its key, whose source is sought. */
export interface Passage {
  field: RenderedField
  /** The field's text among those of its neighbours, since a changed key may be sorted to another place. */
  text: string
  start: number
  end: number
  /** It is a whole line, because the wrong part of it is not known. */
  isLine: boolean
  /** What printed it. */
  origins: Origin[]
  /** The same `text` in another render. */
  read(object: Printed): string
}

const LONG_LINE = 500

/** A text that holds many settings, where a short one is a setting itself. */
export function isBlock({ object, path }: RenderedField): boolean {
  const text = textAt(object, path)?.trim() ?? ''
  return text.length > LONG_LINE || text.includes('\n')
}

/** `part` on that line or else the whole line; with no line, the first `part` outside a comment. */
export function passageIn(field: RenderedField, { line, part }: { line?: number; part?: string }): Passage | undefined {
  const own = textAt(field.object, field.path)
  if (!own?.trim()) return undefined
  const piece = part?.trim().split('\n')[0] ?? ''
  const [from, to] = line === undefined && piece ? [0, own.length] : lineRange(own, line ?? 1)
  const found = firstIn(own.slice(from, to), piece)
  if (found === undefined && line === undefined && piece) return undefined
  const [start, end] = found === undefined ? [from, to] : [from + found, from + found + piece.length]

  const list = field.path.findLastIndex((step) => typeof step === 'number')
  const texts = (object: Printed) => {
    const items = childrenOf(valueAt(object.value, field.path.slice(0, list)))
    const paths = list < 0 ? [field.path] : items.map(([index]) => field.path.with(list, index))
    return paths.map((path) => `${textAt(object, path) ?? ''}\n`)
  }
  const read = (object: Printed) => texts(object).join('')
  const shift = texts(field.object)
    .slice(0, list < 0 ? 0 : Number(field.path[list]))
    .join('').length
  const isLine = found === undefined
  const origins = originsOf(field, own, start, end, isLine)
  return { field, text: read(field.object), start: shift + start, end: shift + end, isLine, origins, read }
}

export function keyPassage(field: RenderedField): Passage {
  const key = String(field.path.at(-1))
  const read = ({ value }: Printed) => `\n${keysBeside(value, field.path).join('\n')}\n`
  const text = read(field.object)
  const start = text.indexOf(`\n${key}\n`) + 1
  const { output } = field.object
  const written = Math.max(field.entry.start, output.text.indexOf(key, field.entry.start))
  const origins = originsIn(output, written, written + key.length)
  return { field, text, start, end: start + key.length, isLine: false, origins, read }
}

export function lineOf({ text, start, end }: Passage): string {
  return text.slice(lineStart(text, start), lineEnd(text, end))
}

function keysBeside(object: unknown, path: FieldPath): FieldPath {
  return childrenOf(valueAt(object, path.slice(0, -1))).map(([key]) => key)
}

/** Without its indentation. A parser that runs out of text names a blank line, or one past the end: the last before. */
function lineRange(text: string, line: number): [number, number] {
  const upTo = text.split('\n', line).join('\n').trimEnd().length || text.search(/\S/) + 1
  const start = lineStart(text, upTo - 1)
  const written = text.slice(start, lineEnd(text, upTo - 1)).trimEnd()
  return [start + written.search(/\S/), start + written.length]
}

function firstIn(text: string, piece: string): number | undefined {
  if (!piece) return undefined
  const whole = occurrences(text, piece)
  const isComment = (at: number) => /^\s*(?:#|;|\/\/)/.test(text.slice(lineStart(text, at), at))
  const loose = text.toLowerCase().indexOf(piece.toLowerCase())
  return whole.slice(0, 100).find((at) => !isComment(at)) ?? whole[0] ?? (loose < 0 ? undefined : loose)
}

/** The dashes of a flag and the quotes of a value are often the template's, and say nothing of what is between. */
function originsOf(field: RenderedField, text: string, start: number, end: number, isLine: boolean): Origin[] {
  const { object, entry, path } = field
  if (isEncoded(object, path) || spellingOf(entry.node) === undefined) return valueOrigins(field).slice(-1)
  const first = start + Math.max(0, text.slice(start, end).search(/[\p{L}\d]/u))
  let last = end - 1
  while (last > first && !/[\p{L}\d]/u.test(text[last] ?? '')) last--
  const [from, to] = [first, last].map((at) => writtenOffset(object.output.text, entry.node, at))
  // A line may be wrong for what an action did not print.
  const isOwnLine = isLine && isScalar(entry.node) && entry.node.type === 'BLOCK_LITERAL'
  const upTo = isOwnLine ? lineEnd(object.output.text, to ?? 0) : (to ?? 0) + 1
  const origins = originsIn(object.output, from ?? 0, upTo, isOwnLine)
  return origins.length ? origins : [originAt(object.output, from ?? 0)]
}
