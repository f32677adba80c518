import { styleText } from 'node:util'
import { oneLine, plainLine, WORD } from '../plain.ts'

export type Style = 'red' | 'green' | 'yellow' | 'cyan' | 'dim' | 'bold'

export interface ScreenOptions {
  color: boolean
  /** Absent where the reader's window wraps lines itself, as a workflow's log does. */
  columns?: number
  /** The report folder, for the command that applies a patch. */
  folder?: string
}

/** The only way that text gets into a terminal report, so that all of it is made harmless. */
export interface Screen extends Pick<ScreenOptions, 'folder'> {
  /** One line as it is. */
  paint(text: string, ...styles: Style[]): string
  /** Prose, broken at spaces outside code spans so that it fits after `indent` columns. */
  wrap(text: string, indent: number, ...styles: Style[]): string[]
}

/** Breaks at spaces only, so a word longer than `width` has a line of its own. */
export function wrapText(text: string, width: number): string[] {
  const lines: string[] = []
  // A blank inside a code span is hidden from the split as a tab, of which one line of prose has none.
  const joined = text.replace(WORD, (word) => word.replaceAll(' ', '\t'))
  for (const word of joined.split(' ').map((it) => it.replaceAll('\t', ' '))) {
    const last = lines.at(-1)
    if (last !== undefined && last.length + word.length < width) lines[lines.length - 1] = `${last} ${word}`
    else if (word) lines.push(word)
  }
  return lines
}

export function screenOf({ color, columns, folder }: ScreenOptions): Screen {
  const paint = (text: string, ...styles: Style[]) =>
    color && styles.length > 0 ? styleText(styles, plainLine(text), { validateStream: false }) : plainLine(text)

  function wrap(text: string, indent: number, ...styles: Style[]): string[] {
    const width = columns ? Math.max(40, Math.min(columns, 120) - indent) : Number.POSITIVE_INFINITY
    return wrapText(oneLine(text, 2000), width).map((line) => paint(line, ...styles))
  }

  return { paint, wrap, folder }
}
