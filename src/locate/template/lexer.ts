/** A stretch of a Go template: literal text, or one `{{ action }}`. */
export type Token = { type: 'text'; start: number; end: number } | Action

export interface Action {
  type: 'action'
  start: number
  end: number
  /** What is between the delimiters, without trim signs. */
  body: string
  trimLeft: boolean
  trimRight: boolean
  /** `open` needs an `end`; `silent` is a comment, an assignment, `break` or `continue`. */
  role: 'open' | 'else' | 'end' | 'silent' | 'print'
}

const SPACE = /[ \t\r\n]/

/** The tokens cover the text exactly. An action that is never closed is left as text. */
export function lex(text: string): Token[] {
  const tokens: Token[] = []
  let at = 0
  while (at < text.length) {
    const start = text.indexOf('{{', at)
    const action = start < 0 ? undefined : actionAt(text, start)
    const textEnd = action?.start ?? text.length
    if (textEnd > at) tokens.push({ type: 'text', start: at, end: textEnd })
    if (action) tokens.push(action)
    at = action?.end ?? text.length
  }
  return tokens
}

function actionAt(text: string, start: number): Action | undefined {
  const trimLeft = text[start + 2] === '-' && SPACE.test(text[start + 3] ?? '')
  const inside = start + (trimLeft ? 4 : 2)
  let at = inside
  if (text.startsWith('/*', at)) {
    const close = text.indexOf('*/', at + 2)
    if (close < 0) return undefined
    at = close + 2
  }
  while (at < text.length && !text.startsWith('}}', at)) at = skip(text, at)
  if (at >= text.length) return undefined
  const trimRight = at > inside && text[at - 1] === '-' && SPACE.test(text[at - 2] ?? '')
  const body = text.slice(inside, trimRight ? at - 1 : at).trim()
  return { type: 'action', start, end: at + 2, body, trimLeft, trimRight, role: roleOf(body) }
}

/** Past the character at `at`, or past the whole string that it opens. */
function skip(text: string, at: number): number {
  const quote = text[at]
  if (quote !== '"' && quote !== '`' && quote !== "'") return at + 1
  let end = at + 1
  while (end < text.length && text[end] !== quote) end += text[end] === '\\' && quote !== '`' ? 2 : 1
  return end + 1
}

function roleOf(body: string): Action['role'] {
  const [word] = /^\w+/.exec(body) ?? []
  if (word === 'else' || word === 'end') return word
  if (word && ['if', 'with', 'range', 'define', 'block'].includes(word)) return 'open'
  return word === 'break' || word === 'continue' || /^(?:\/\*|\$\w*\s*:?=)/.test(body) ? 'silent' : 'print'
}

export interface Word {
  text: string
  start: number
}

/** The strings, names, field chains, brackets and bars of an action's body. */
export function wordsOf(body: string): Word[] {
  const words: Word[] = []
  const plain = /[^\s()|,"`']+/y
  for (let start = 0; start < body.length; ) {
    plain.lastIndex = start
    const end = plain.test(body) ? plain.lastIndex : skip(body, start)
    const text = body.slice(start, end)
    if (text.trim()) words.push({ text, start })
    start = end
  }
  return words
}

/** The commands of a pipeline. Bars inside brackets do not count. */
export function stagesOf(body: string): Word[][] {
  let stage: Word[] = []
  const stages = [stage]
  let depth = 0
  for (const word of wordsOf(body)) {
    if (word.text === '(') depth++
    if (word.text === ')') depth--
    if (word.text === '|' && depth === 0) {
      stage = []
      stages.push(stage)
    } else stage.push(word)
  }
  return stages
}

/** The text of a string constant, with its escapes as written. */
export function stringOf(word: Word | undefined): string | undefined {
  return word && /^["`]/.test(word.text) ? word.text.slice(1, -1) : undefined
}

/** A `{{ define }}` and everything up to its `{{ end }}`. */
export interface Definition {
  name: string
  open: Action
  tokens: Token[]
  close: Action
}

export function definitionsOf(tokens: readonly Token[]): Definition[] {
  const definitions: Definition[] = []
  const open: [Action, number][] = []
  for (const [index, token] of tokens.entries()) {
    if (token.type !== 'action') continue
    if (token.role === 'open') open.push([token, index])
    const [opener, from] = (token.role === 'end' && open.pop()) || []
    const name = opener?.body.startsWith('define') ? stringOf(wordsOf(opener.body)[1]) : undefined
    if (opener && from !== undefined && name !== undefined) {
      definitions.push({ name, open: opener, tokens: tokens.slice(from + 1, index), close: token })
    }
  }
  return definitions
}
