import { diffArrays } from 'diff'

/** From an index up to another, which is left out. */
export type Span = readonly [start: number, end: number]

/** Lines that differ, with none around them. */
export interface Hunk {
  before: Span
  after: Span
}

/** The time of a diff grows with the square of this. */
const MOST_EDITS = 2000

/** Each keeps its line end. */
export function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? []
}

/** Line ends do not count. Texts that are too far apart have one hunk, from their first difference to their last. */
export function hunksOf(before: readonly string[], after: readonly string[]): Hunk[] {
  const [old = [], now = []] = [before, after].map((lines) => lines.map((line) => line.replace(/\r?\n$/, '')))
  const parts = diffArrays(old, now, { maxEditLength: MOST_EDITS })
  if (!parts) return [outermost(old, now)]
  const hunks: Hunk[] = []
  let [from, to] = [0, 0]
  for (const { added, removed, count } of parts) {
    const [fromEnd, toEnd] = [from + (added ? 0 : count), to + (removed ? 0 : count)]
    if (added || removed) {
      const last = hunks.at(-1)
      const start = last?.before[1] === from && last.after[1] === to ? hunks.pop() : undefined
      hunks.push({ before: [start?.before[0] ?? from, fromEnd], after: [start?.after[0] ?? to, toEnd] })
    }
    ;[from, to] = [fromEnd, toEnd]
  }
  return hunks
}

function outermost(old: readonly string[], now: readonly string[]): Hunk {
  const most = Math.min(old.length, now.length)
  let [head, tail] = [0, 0]
  while (head < most && old[head] === now[head]) head++
  while (head + tail < most && old.at(-1 - tail) === now.at(-1 - tail)) tail++
  return { before: [head, old.length - tail], after: [head, now.length - tail] }
}

/** The number that a line of the later text has in the earlier. One that is new gets that of the nearest line. */
export function lineBefore(hunks: readonly Hunk[], line: number): number {
  const index = line - 1
  const hunk = hunks.findLast(({ after }) => after[0] <= index)
  if (!hunk) return line
  const { before, after } = hunk
  if (index >= after[1]) return line + before[1] - after[1]
  return Math.max(1, Math.min(before[0] + index - after[0] + 1, before[1]))
}

/** The later text with some of its hunks as they were in the earlier. */
export function withoutHunks(before: readonly string[], after: readonly string[], hunks: readonly Hunk[]): string {
  const pieces: (readonly string[])[] = []
  let at = 0
  for (const hunk of hunks.toSorted((a, b) => a.after[0] - b.after[0] || a.before[0] - b.before[0])) {
    pieces.push(after.slice(at, hunk.after[0]), before.slice(...hunk.before))
    at = hunk.after[1]
  }
  const lines = [...pieces, after.slice(at)].flat()
  // The last line of either text may lack its end.
  return lines.map((line, index) => (line.endsWith('\n') || index === lines.length - 1 ? line : `${line}\n`)).join('')
}
