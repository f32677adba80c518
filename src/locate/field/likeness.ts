import { lineEnd, lineStart } from '../source.ts'
import { lex, stringOf, type Token, wordsOf } from '../template/lexer.ts'
import type { Passage } from './passages.ts'

/** A place in a text that reads like some of a passage. */
export interface Match {
  /** After the last character that they share. */
  point: number
  /** How many they share. */
  size: number
}

export interface Matcher {
  /** In a value or a file. Its braces are either run by `tpl`, or are meant for the program and come out as they are. */
  inText(text: string): Match[]
  inTokens(text: string, tokens: readonly Token[]): Match[]
}

/** How much of a long line is compared on each side of a passage, and of a long passage. */
const REACH = 200
/** For each text, where the rest of the line is not compared. */
const MOST_ANYWHERE = 100

/**
 * Templates change quotes, case and separators, so only letters and digits are compared, where there are any. A line
 * of the text must agree with the passage's line wherever the two overlap, unless it may hold the passage `anywhere`.
 */
export function matcherFor({ text, start, end: last }: Passage, anywhere?: 'anywhere'): Matcher {
  const end = Math.min(last, start + REACH)
  const ignored = /[\p{L}\d]/u.test(text.slice(start, end)) ? /[^\p{L}\d]+/gu : /\s+/g
  const bare = (piece: string) => piece.replace(ignored, '').toLowerCase()
  const offsets = (piece: string) => {
    const blanked = piece.replace(ignored, (gap) => ' '.repeat(gap.length))
    return Array.from(blanked.matchAll(/\S/g), ({ index }) => index)
  }
  const from = Math.max(lineStart(text, start), start - REACH)
  const window = text.slice(from, Math.min(lineEnd(text, end), end + REACH))
  const [before, own, line] = [bare(text.slice(from, start)), bare(text.slice(start, end)), bare(window)]
  const after = line.slice(before.length + own.length)
  const inWindow = offsets(window)
  const kind = (at: number) => (/\d/.test(window[at] ?? '') ? 'digit' : /\p{L}/u.test(window[at] ?? '') && 'letter')
  const cuts = (at = 0) => kind(at) && kind(at) === kind(at - 1)

  const inRun = (run: string, offset: number): Match[] => {
    const written = bare(run)
    if (!written || !own) return []
    const sizes = new Map<number, number>()
    for (let at = line.indexOf(written); at >= 0; at = line.indexOf(written, at + 1)) {
      if (written.length < 6 && (cuts(inWindow[at]) || cuts((inWindow[at + written.length - 1] ?? 0) + 1))) continue
      const upTo = Math.min(at + written.length, before.length + own.length)
      const size = upTo - Math.max(at, before.length)
      if (size > 0) sizes.set(upTo - at, size)
    }
    for (let at = written.indexOf(own); at >= 0; at = written.indexOf(own, at + own.length)) {
      const point = at + own.length
      const [left, right] = [
        written.slice(Math.max(0, at - before.length), at),
        written.slice(point, point + after.length),
      ]
      if (anywhere || (before.endsWith(left) && after.startsWith(right))) sizes.set(point, own.length)
    }
    const places = sizes.size ? offsets(run) : []
    return Array.from(sizes, ([point, size]) => ({ point: offset + (places[point - 1] ?? 0) + 1, size }))
  }
  const inLines = (piece: string, offset: number) => {
    const matches = piece.matchAll(/.+/g).flatMap(({ 0: run, index }) => inRun(run, offset + index))
    return [...(anywhere ? matches.take(MOST_ANYWHERE) : matches)]
  }
  const inTokens: Matcher['inTokens'] = (source, tokens) =>
    tokens.flatMap((token) => {
      if (token.type === 'text') return inLines(source.slice(token.start, token.end), token.start)
      if (!anywhere || (token.role !== 'print' && !token.body.startsWith('$'))) return []
      // Strings are printed too, as by `printf "host=%s"`, but for those that name something.
      const body = source.indexOf(token.body, token.start)
      return wordsOf(token.body).flatMap((word, index, words) => {
        const string = stringOf(word)?.replace(/%[a-z]|\\./g, '\n\n')
        const isName = /^(?:include|template|eq|ne)$/.test(words[index - 1]?.text ?? '')
        return string && !isName ? inLines(string, body + word.start + 1) : []
      })
    })
  const inText = (source: string) => {
    if (!source.includes('{{')) return inLines(source, 0)
    const all = [...inTokens(source, lex(source)), ...(/\{\{|\}\}/.test(window) ? inLines(source, 0) : [])]
    return [...new Map(all.map((match) => [match.point, match])).values()]
  }
  return { inText, inTokens }
}
