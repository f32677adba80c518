import { shortened } from '../model/words.ts'
import { withoutEscapes } from '../redact/escapes.ts'

/** Control characters but tab and line feed, those that reorder text, and the two that XML forbids. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu

/** Text that shows as it is written, with `\n` as its only line break. */
export function printable(text: string): string {
  return withoutEscapes(text.toWellFormed())
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(UNPRINTABLE, '\ufffd')
}

export function oneLine(text: string, limit = 1000): string {
  return shortened(printable(text).replace(/\s+/g, ' ').trim(), limit)
}

/** A code span, or else a word. A span may be a command, so no line is broken inside one. */
export const WORD = /(?<=^|[ (])`([^`]+)`(?=[.,;:)]*(?: |$))|\S+/g

/** A fix on one line. A command that does not fit goes altogether: cut short, it may name another cluster or object. */
export function fixLine(fix: string): string {
  return oneLine(fix, 990).replace(/(?<=^|[ (])`[^`]*…$/, '…')
}

/** At most `most` lines of at most `width` characters. Of a longer text the middle goes. */
export function boundedLines(text: string | readonly string[], most: number, width = 2000): string[] {
  const lines = (typeof text === 'string' ? printable(text).trimEnd() : text.map(printable).join('\n')).split('\n')
  const head = Math.floor(most / 5)
  const tail = most - head - 1
  const kept =
    lines.length > most
      ? [...lines.slice(0, head), `… ${lines.length - head - tail} lines left out …`, ...lines.slice(-tail)]
      : lines
  return kept.map((line) => shortened(line, width))
}

/**
 * The Actions runner obeys `::name` at the start of a line, after any blanks, and `##[name]` anywhere. Its own commands
 * are broken in the middle of a line too, since a later step may wrap or cut that line.
 */
export function withoutCommands(text: string): string {
  return text
    .replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
    .replace(
      /:(?=:(?:error|warning|notice|debug|echo|group|endgroup|stop-commands|(?:add|set|save|remove)-[a-z]+)[ :])/gi,
      ': ',
    )
    .replaceAll('##[', '## [')
}

/** One line that is safe in a terminal and in the log of a workflow. */
export function plainLine(text: string): string {
  return withoutCommands(printable(text).replaceAll('\n', ' '))
}
