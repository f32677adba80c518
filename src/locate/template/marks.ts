import type { ChartFile, Definitions } from '../chart/chart.ts'
import { type Action, type Definition, definitionsOf, lex, stagesOf, stringOf, type Token } from './lexer.ts'

/** A run of literal text on one line of a template, or an action that prints. */
export interface Mark {
  file: ChartFile
  offset: number
  /** The action's body; absent for literal text. */
  action?: string
  /** The bodies of the `if`, `with`, `range` and `else` actions around it, outermost first. */
  guards: readonly string[]
}

/** Private-use characters, which a chart has no reason to print. A mark's number stands between a sign and `stop`. */
export const SIGN = {
  text: '\u{F8F0}',
  open: '\u{F8F1}',
  close: '\u{F8F2}',
  stop: '\u{F8F3}',
  trimStart: '\u{F8F4}',
  trimEnd: '\u{F8F5}',
  begin: '\u{F8F6}',
  end: '\u{F8F7}',
} as const

const TWIN = ' (marked)'

interface MarkedFiles {
  /** The new text of each file that changed, by path. */
  texts: Map<string, string>
  marks: Mark[]
}

/**
 * Makes one template print where each piece of its output comes from. Its whitespace stays as it is, since trim signs
 * depend on it. Each `define` stays too, since its callers may cut, compare or parse its text: a call whose result
 * goes straight to the output is sent to a marked twin instead.
 */
export function markTemplate(target: ChartFile, definitions: Definitions): MarkedFiles {
  const tokens = lex(target.text)
  const own = definitionsOf(tokens)
  const marks: Mark[] = []
  const called = new Set<string>()
  const twinOf = (name: string) => {
    // A `block` defines a template, which Go does not allow twice in a file.
    const safe = definitions.get(name)?.every(({ definition }) => !definition.tokens.some(isBlock))
    if (safe) called.add(name)
    return safe === true
  }

  const texts = new Map([[target.path, SIGN.begin + markTokens(target, tokens, own, marks, twinOf) + SIGN.end]])
  for (const name of called) {
    for (const { file, definition } of definitions.get(name) ?? []) {
      const { open, close } = definition
      const twin = [
        `{{define "${name}${TWIN}"${open.trimRight ? ' -' : ''}}}`,
        markTokens(file, definition.tokens, [], marks, twinOf),
        `{{${close.trimLeft ? '- ' : ''}end}}`,
      ]
      texts.set(file.path, (texts.get(file.path) ?? file.text) + twin.join(''))
    }
  }
  return { texts, marks }
}

function isBlock(token: Token): boolean {
  return token.type === 'action' && /^block\b/.test(token.body)
}

function markTokens(
  file: ChartFile,
  tokens: readonly Token[],
  untouched: readonly Definition[],
  marks: Mark[],
  twinOf: (name: string) => boolean,
): string {
  /** One item for each open block, with the conditions of its branches so far. */
  const blocks: string[][] = []
  const number = (offset: number, action?: string) => marks.push({ file, offset, action, guards: blocks.flat() }) - 1
  const mark = (token: Token) => {
    const text = file.text.slice(token.start, token.end)
    if (untouched.some(({ open, close }) => token.start >= open.start && token.end <= close.end)) return text
    if (token.type === 'text') {
      return text.replace(/[^ \t\r\n][^\n]*/g, (run, at) => `${SIGN.text}${number(token.start + at)}${SIGN.stop}${run}`)
    }
    if (token.role === 'open') blocks.push([token.body])
    if (token.role === 'else') blocks.at(-1)?.push(token.body)
    if (token.role === 'end') blocks.pop()
    return token.role === 'print' ? wrap(token, number(token.start, token.body), twinOf) : text
  }
  return tokens.map(mark).join('')
}

/** The action's trim signs move outward onto its marks. */
function wrap({ body, trimLeft, trimRight }: Action, id: number, twinOf: (name: string) => boolean): string {
  const open = `{{${trimLeft ? '- ' : ''}"${SIGN.open}${id}${SIGN.stop}"}}`
  return `${open}{{ ${redirect(body, twinOf)} }}{{"${SIGN.close}"${trimRight ? ' -' : ''}}}`
}

function redirect(body: string, twinOf: (name: string) => boolean): string {
  const stages = stagesOf(body)
  const last = stages.findLastIndex(([command]) => !['indent', 'nindent', 'trim'].includes(command?.text ?? ''))
  const stage = stages[last] ?? []
  const inner = body.slice(stage[1]?.start, stage.at(-1)?.start)
  const bracketed = stage[0]?.text === '(' && stage.at(-1)?.text === ')' && stagesOf(inner).length === 1
  const [command, operand] = bracketed ? stage.slice(1) : stage
  const name = stringOf(operand)
  // The bars after `template "name"` belong to its argument.
  const direct = command?.text === 'include' || (command?.text === 'template' && stages.length === 1)
  if (!direct || !operand || name === undefined || !twinOf(name)) return body

  // Marks would shield whitespace from `trim`, so it is trimmed when they are taken out.
  const trims = stages.slice(last + 1).flatMap(([word]) => (word?.text === 'trim' ? [word.start] : []))
  const deferred = trims.reduceRight(
    (text, at) => `${text.slice(0, at)}printf "${SIGN.trimStart}%s${SIGN.trimEnd}"${text.slice(at + 'trim'.length)}`,
    body,
  )
  return `${deferred.slice(0, operand.start)}"${name}${TWIN}"${deferred.slice(operand.start + operand.text.length)}`
}
