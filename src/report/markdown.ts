import { oneLine, printable, WORD } from './plain.ts'

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }

/** For HTML and XML. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character)
}

/** A run of backticks that the text does not hold, so that it cannot close it. */
function ticksAround(text: string, least: number): string {
  let longest = least - 1
  for (const [run] of text.matchAll(/`+/g)) longest = Math.max(longest, run.length)
  return '`'.repeat(longest + 1)
}

/** GitHub's parser gives up on a code span of more than 80 backticks, and on a fence of more than 255. */
function withShortTickRuns(text: string): string {
  return text.replace(/`{40}(?=`)/g, '$& ')
}

export function code(text: string, limit = 300): string {
  const line = withShortTickRuns(oneLine(text, limit))
  const ticks = ticksAround(line, 1)
  const padding = ticks.length > 1 ? ' ' : ''
  return line && `${ticks}${padding}${line}${padding}${ticks}`
}

export function fence(lines: readonly string[], language = 'text'): string {
  const text = withShortTickRuns(printable(lines.join('\n')))
  const ticks = ticksAround(text, 3)
  return `${ticks}${language}\n${text}\n${ticks}`
}

/** Markup, or what GitHub turns into a link, a mention, an emoji or a formula. */
const ACTIVE = /[\\`*[\]<>|~$@#]|&\w+;|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])|:\/\/|www\.|mailto:|\bGH-\d|:[\w+-]+:/i
const OPENS_BLOCK = /^(?:[-+=]+|\d+[.)])$/

/**
 * Any text as a line of prose. A word that could act as markup becomes a code span, which reads better than
 * backslashes, keeps the word as it is for a search, and also stops GitHub from making a link of it.
 */
export function prose(text: string, limit = 1000): string {
  return oneLine(text, limit).replace(WORD, (word, quoted: string | undefined, index: number) => {
    if (quoted) return code(quoted, limit)
    if (index === 0 && OPENS_BLOCK.test(word)) return code(word)
    if (!ACTIVE.test(word)) return word
    const punctuation = /[.,;:]$/.exec(word)?.[0] ?? ''
    return code(word.slice(0, word.length - punctuation.length), limit) + punctuation
  })
}

/** `label` is Markdown already. */
export function link(label: string, url: string): string {
  return `[${label}](${url.replace(/[^\w.~:/#%+=@-]/gu, (character) => percentEncoded(character))})`
}

function percentEncoded(character: string): string {
  return [...Buffer.from(character)].map((byte) => `%${byte.toString(16).padStart(2, '0').toUpperCase()}`).join('')
}

/** The cells are Markdown already. A table is split at each `|` before its code spans are read. */
export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const row = (cells: readonly string[]) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`
  return [row(headings), row(headings.map(() => '---')), ...rows.map(row)].join('\n')
}

/** The items are Markdown already. */
export function list(items: readonly string[], most: number): string {
  const shown = items.length > most ? [...items.slice(0, most), `and ${items.length - most} more`] : items
  return shown.map((item) => `- ${item}`).join('\n')
}

export type Block = string | false | undefined

export function blocks(...parts: (Block | Block[])[]): string {
  return parts.flat().filter(Boolean).join('\n\n')
}

/** Nothing at all when there is nothing to fold. */
export function fold(title: string, ...content: (Block | Block[])[]): string {
  const body = blocks(...content)
  return body && `<details><summary>${escapeMarkup(oneLine(title, 300))}</summary>\n\n${body}\n\n</details>`
}
