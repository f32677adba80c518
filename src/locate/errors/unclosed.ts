// Go's parser names the place where it gave up, which for something left open is further down.

import { lineAt, lineStart } from '../source.ts'
import { type Action, lex, wordsOf } from '../template/lexer.ts'

/** The offset of a `{{` without its `}}`, no later than the line that the parser names. */
export function unclosedAction(text: string, line: number): number | undefined {
  const starts = lex(text).flatMap((token) => {
    if (token.type === 'text') {
      const at = text.slice(token.start, token.end).indexOf('{{')
      return at < 0 ? [] : token.start + at
    }
    return !token.body.startsWith('/*') && wordsOf(token.body).some((word) => /^[^"`]*\{\{/.test(word.text))
      ? token.start
      : []
  })
  return starts.find((start) => lineAt(text, start) <= line)
}

/**
 * The offset of a block without its `end`. Each `end` is taken to close the last open block of its own indentation,
 * and the answer counts only if that leaves one block, and no later one could as well be meant.
 */
export function unclosedBlock(text: string): number | undefined {
  const indentOf = ({ start }: Action) => text.slice(lineStart(text, start), start + 1).search(/\S/)
  const open: Action[] = []
  const left: Action[] = []
  /** Blocks that hold another of the same indentation, so that their `end`s cannot be told apart. */
  const doubtful = new Set<Action>()
  for (const token of lex(text)) {
    if (token.type === 'text' || (token.role !== 'open' && token.role !== 'end')) continue
    // A definition cannot stand inside another block.
    if (token.body.startsWith('define')) left.push(...open.splice(0))
    const alike = open.filter((block) => indentOf(block) === indentOf(token))
    if (token.role === 'open') {
      for (const block of alike) doubtful.add(block)
      open.push(token)
      continue
    }
    const closed = alike.at(-1)
    if (!closed) return undefined
    left.push(...open.splice(open.indexOf(closed)).slice(1))
  }
  const [block, ...others] = [...left, ...open]
  return block && others.length === 0 && !doubtful.has(block) ? block.start : undefined
}
