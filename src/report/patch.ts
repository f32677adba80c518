import { pathArg, shellCommand } from '../model/commands.ts'
import type { Redactor } from '../redact/redactor.ts'

const HUNK = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/

interface Hunk {
  oldStart: number
  newStart: number
  /** With their signs. A note that a line has no newline is part of that line. */
  lines: string[]
}

export const isChange = (line: string) => /^[+-]/.test(line)
const countIn = (lines: string[], sign: '-' | '+') =>
  lines.filter((line) => !isChange(line) || line.startsWith(sign)).length

/** Header lines and hunks, in order. */
function partsOf(patch: string): (string | Hunk)[] {
  const parts: (string | Hunk)[] = []
  let left = 0
  for (const line of patch.replace(/\n$/, '').split(/\n(?!\\)/)) {
    const hunk = parts.at(-1)
    const header = HUNK.exec(line)
    if (left > 0 && typeof hunk === 'object') {
      hunk.lines.push(line)
      left -= isChange(line) ? 1 : 2
    } else if (header) {
      const [oldStart = 0, oldCount = 0, newStart = 0, newCount = 0] = header.slice(1).map((text) => Number(text ?? 1))
      // An empty side is numbered by the line before it.
      parts.push({ oldStart: oldStart + (oldCount ? 0 : 1), newStart: newStart + (newCount ? 0 : 1), lines: [] })
      left = oldCount + newCount
    } else parts.push(line)
  }
  return parts
}

function format({ oldStart, newStart, lines }: Hunk): string {
  const range = (start: number, count: number) => `${count ? start : start - 1},${count}`
  return [`@@ -${range(oldStart, countIn(lines, '-'))} +${range(newStart, countIn(lines, '+'))} @@`, ...lines].join(
    '\n',
  )
}

/** Each stretch of lines that `keeps` takes and that changes something, as a hunk of its own. */
function split({ oldStart, newStart, lines }: Hunk, keeps: (line: string, index: number) => boolean): Hunk[] {
  const pieces: Hunk[] = []
  let from = 0
  for (const [index, line] of [...lines, undefined].entries()) {
    if (line !== undefined && keeps(line, index)) continue
    const before = lines.slice(0, from)
    pieces.push({
      oldStart: oldStart + countIn(before, '-'),
      newStart: newStart + countIn(before, '+'),
      lines: lines.slice(from, index),
    })
    from = index + 1
  }
  return pieces.filter((piece) => piece.lines.some(isChange))
}

/** The hunk's changes without the context lines that hold a secret; undefined if a changed line holds one. */
function withoutSecrets(hunk: Hunk, redactor: Redactor): Hunk[] | undefined {
  const texts = hunk.lines.map((line) => line.slice(1).split('\n')[0])
  const redacted = redactor.text(texts.join('\n')).split('\n')
  const isClean = (index: number) => texts[index] === redacted[index]
  if (hunk.lines.some((line, index) => isChange(line) && !isClean(index))) return undefined
  const needsSecret = hunk.lines.some((line, index) => isChange(line) && !isClean(index + 1))
  // Git takes a hunk that has context before it and none after it for one at the end of the file.
  return split(hunk, needsSecret ? isChange : (_, index) => isClean(index))
}

/** A patch with a mask in it would not apply, or would write the mask into the chart. So it loses context, or goes. */
export function publicPatch(patch: string, redactor: Redactor): string | undefined {
  const lines: string[] = []
  for (const part of partsOf(patch)) {
    const pieces = typeof part === 'string' ? [part] : withoutSecrets(part, redactor)?.map(format)
    if (!pieces) return undefined
    lines.push(...pieces)
  }
  const result = `${lines.join('\n')}\n`
  return redactor.text(result) === result ? result : undefined
}

/** Git refuses a hunk without context, unless it is told to expect one. */
export function applyCommand(patch: string, path: string): string {
  const bare = partsOf(patch).some((part) => typeof part === 'object' && part.lines.every(isChange))
  return shellCommand(['git', 'apply', ...(bare ? ['--unidiff-zero'] : []), pathArg(path)])
}
