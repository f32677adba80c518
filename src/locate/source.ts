import type { Location } from '../model/finding.ts'

/** Text that a location can point into. One with neither `disk` nor `input` is packed or remote. */
export interface Source {
  /** With its own line ends, and without a byte order mark. */
  text: string
  /** The user's own file. */
  disk?: string
  input?: Location['input']
  /** The file in which an input's lines stand, with the same numbers. */
  cutFrom?: string
}

/** A location whose file is not yet named from the repository's root. */
export interface Place {
  source: Source
  role: Location['role']
  line?: number
  key?: string
  /** How much the layer of values that set it counts against others. Absent for all else. */
  strength?: number
  /** What is written there goes into a Secret, and is not to be quoted. */
  secret?: boolean
}

/** A change to a source: `text` replaces what is between the offsets. */
export interface Splice {
  source: Source
  start: number
  end: number
  text: string
}

export function isEditable(source: Source): boolean {
  return source.disk !== undefined || source.input !== undefined
}

export function lineAt(text: string, offset: number): number {
  let line = 1
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++
  return line
}

export function lineStart(text: string, offset: number): number {
  return offset > 0 ? text.lastIndexOf('\n', offset - 1) + 1 : 0
}

/** The offset of the line's `\n` or `\r\n`, or the end of the text. */
export function lineEnd(text: string, offset: number): number {
  const end = text.indexOf('\n', offset)
  if (end < 0) return text.length
  return text[end - 1] === '\r' ? end - 1 : end
}

export function columnAt(text: string, offset: number): number {
  return offset - lineStart(text, offset)
}

/** Where `piece` stands in `text` without cutting through a word or a number. */
export function occurrences(text: string, piece: string): number[] {
  const classOf = (at: number) => (/\d/.test(text[at] ?? '') ? 'digit' : /\p{L}/u.test(text[at] ?? '') && 'letter')
  const cuts = (at: number) => classOf(at) && classOf(at) === classOf(at - 1)
  const found: number[] = []
  for (let at = piece ? text.indexOf(piece) : -1; at >= 0; at = text.indexOf(piece, at + 1)) {
    if (!cuts(at) && !cuts(at + piece.length)) found.push(at)
  }
  return found
}
