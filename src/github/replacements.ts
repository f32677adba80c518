// A patch counts lines in what was checked out. A suggestion counts them in the head, and lies within one hunk of the diff.
import { parsePatch, type StructuredPatchHunk } from 'diff'
import type { InHead } from '../model/finding.ts'
import { isChange } from '../report/patch.ts'

/** Lines of the head, from `start` on, and what is to stand in their place. */
export interface Replacement {
  path: string
  start: number
  before: string[]
  after: string[]
}

const linesOf = (hunk: StructuredPatchHunk) =>
  hunk.lines.filter((line) => !line.startsWith('\\')).map((line) => line.replace(/\r$/, ''))
const without = (sign: '+' | '-', lines: readonly string[]) =>
  lines.flatMap((line) => (line.startsWith(sign) ? [] : line.slice(1)))

/** From its first change to its last. Lines that are only added need one to stand on: that before, or that after. */
function waysOf(hunk: StructuredPatchHunk): Omit<Replacement, 'path'>[] {
  const lines = linesOf(hunk)
  const [first, end] = [lines.findIndex(isChange), lines.findLastIndex(isChange) + 1]
  const span = (from: number, to: number) => {
    const part = lines.slice(from, to)
    return { start: hunk.oldStart + from, before: without('+', part), after: without('-', part) }
  }
  const ways = [span(first, end), span(Math.max(0, first - 1), end), span(first, end + 1)]
  return ways.filter(({ before }) => before.length > 0)
}

function liesIn({ start, before }: Replacement, diff: string | undefined): boolean {
  return parsePatch(diff ?? '').some(({ hunks }) =>
    hunks.some((hunk) => {
      const head = without('-', linesOf(hunk))
      return before.every((line, index) => head[start - hunk.newStart + index] === line)
    }),
  )
}

/**
 * The whole of a patch as suggestions, or nothing, since a part of it would not mend the chart. `diffs` has the hunks of
 * each file of the pull request. A line is only replaced if the head has exactly the text that the patch expects.
 */
export function replacementsOf(
  patch: string,
  diffs: ReadonlyMap<string, string | undefined>,
  inHead: InHead,
): Replacement[] {
  const placed = parsePatch(patch).flatMap(({ oldFileName = '', newFileName = '', hunks }) => {
    const file = oldFileName.replace(/^a\//, '')
    // A suggestion cannot make, delete or rename a file.
    if (newFileName !== `b/${file}` || hunks.length === 0) return undefined
    return hunks.map((hunk) =>
      waysOf(hunk)
        .map((way) => {
          const { file: path = file, line: start = way.start } = inHead({ role: 'chart', file, line: way.start })
          return { ...way, path, start }
        })
        .find((way) => liesIn(way, diffs.get(way.path))),
    )
  })
  return placed.every((it) => it !== undefined) ? placed : []
}
