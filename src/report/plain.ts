import { withoutEscapes } from '../redact/escapes.ts'

/** Control characters but tab and line feed, those that reorder text, and the two that XML forbids. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu

/** Text that shows as it is written, with `\n` as its only line break. */
export function printable(text: string): string {
  return withoutEscapes(text.toWellFormed())
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(UNPRINTABLE, '\ufffd')
}

export function oneLine(text: string): string {
  return printable(text)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .join(' ')
}

/** The Actions runner obeys `::name` at the start of a line, after any blanks, and `##[name]` anywhere. */
export function withoutCommands(text: string): string {
  return text.replace(/^([^\S\n]*):(?=:)/gm, '$1: ').replaceAll('##[', '## [')
}

/** One line that is safe in a terminal and in the log of a workflow. */
export function plainLine(text: string): string {
  return withoutCommands(printable(text).replaceAll('\n', ' '))
}

export function shortened(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).toWellFormed()}…`
}
