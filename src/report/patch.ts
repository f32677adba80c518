import type { Redactor } from '../redact/redactor.ts'

const HUNK = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/

interface Hunk {
  oldStart: number
  newStart: number
  /** With their signs. A note that a line has no newline is part of that line. */
  lines: string[]
}

const isChange = (line: string) => /^[+-]/.test(line)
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

/** The hunk's changes without the context lines that hold a secret; undefined if a changed line holds one. */
function withoutSecrets(hunk: Hunk, redactor: Redactor): Hunk[] | undefined {
  const texts = hunk.lines.map((line) => line.slice(1).split('\n')[0])
  const redacted = redactor.text(texts.join('\n')).split('\n')
  const pieces: Hunk[] = []
  let from = 0
  for (const [index, line] of [...hunk.lines, ''].entries()) {
    if (index < texts.length && texts[index] === redacted[index]) continue
    if (isChange(line)) return undefined
    const before = hunk.lines.slice(0, from)
    const lines = hunk.lines.slice(from, index)
    pieces.push({
      oldStart: hunk.oldStart + countIn(before, '-'),
      newStart: hunk.newStart + countIn(before, '+'),
      lines,
    })
    from = index + 1
  }
  return pieces.filter(({ lines }) => lines.some(isChange))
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

/** Git takes a hunk that ends without context for one at the end of the file, unless it is told otherwise. */
export function applyCommand(patch: string, path: string): string {
  const bare = partsOf(patch).some((part) => typeof part === 'object' && isChange(part.lines.at(-1) ?? ''))
  return `git apply ${bare ? '--unidiff-zero ' : ''}${path}`
}
