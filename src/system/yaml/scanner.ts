import { CST } from 'yaml'

/**
 * Helm and kubectl read YAML with go-yaml, which is laxer than the specification about where a token ends: inside
 * quotes and brackets it ignores indentation, tabs and all. The `yaml` package's own lexer is strict, and misreads the
 * rest of such a document. So the text is cut into tokens here by go-yaml's rules, and the package parses those.
 */
export interface Token {
  /** `stray` is text after the end of a document's top node, which go-yaml never gets to. */
  kind: 'indicator' | 'property' | 'alias' | 'quoted' | 'plain' | 'header' | 'block' | 'stray'
  start: number
  end: number
  /** A dash counts as half a column further in, since a list may stand right under its key. */
  column: number
  /** The column of the block collection that it is in. */
  indent: number
  /** How many collections are open. */
  depth: number
  inBrackets: boolean
}

const BLOCK_INDICATOR = /[-?:](?![^ \t\r\n])|[,[\]{}]/y
const FLOW_INDICATOR = /-(?![^ \t\r\n])|[?:,[\]{}]/y
const PROPERTY = /[&*](?:[\w-]+(?=:)|[^ \t\r\n,[\]{}]*)|!<[^ \t\r\n>]*>|![^ \t\r\n{}]*/y
const HEADER = /[|>][^ \t\r\n#]*/y
const BLOCK_PLAIN_END = /(?=\r?\n|:(?![^ \t\r\n])|[ \t]#)/g
const FLOW_PLAIN_END = /(?=\r?\n|:(?![^ \t\r\n[{])|[ \t]#|[,[\]{}])/g

/** The tokens of one document, without its markers. */
export function* scan(text: string): Generator<Token> {
  /** The columns of the open block collections. */
  const indents: number[] = []
  let brackets = 0
  /** Where the node starts that a colon would make a key. */
  let keyColumn: number | undefined
  let hasRoot = false
  let [at, lineStart, column] = [0, 0, 0]

  const take = (kind: Token['kind'], end: number): Token => {
    const token = {
      kind,
      start: at,
      end,
      column,
      indent: indents.at(-1) ?? -1,
      depth: indents.length + brackets,
      inBrackets: brackets > 0,
    }
    for (; at < end; at++) if (text[at] === '\n') lineStart = at + 1
    hasRoot ||= kind !== 'property'
    return token
  }

  while (at < text.length) {
    const first = text.charAt(at)
    column = at - lineStart
    if (isBlank(first)) {
      at++
      if (first === '\n') lineStart = at
      if (first === '\n' && !brackets) keyColumn = undefined
      continue
    }
    if (first === '#' || (first === '%' && column === 0 && !indents.length)) {
      at = search(/(?=\n)/g, text, at)
      continue
    }
    const isWord = first >= 'a' && first <= 'z'
    const indicator = isWord ? 0 : endOf(brackets ? FLOW_INDICATOR : BLOCK_INDICATOR, text, at)
    if (indicator && first === '-') column += 0.5
    // The `|` of a value may stand on a line of its own, right under its key or dash.
    const isHeader = first === '|' || first === '>'
    const reach = isHeader ? column + 0.5 : column
    while (!brackets && (indents.at(-1) ?? -1) > reach) indents.pop()
    const indent = indents.at(-1) ?? -1
    if (hasRoot && !brackets && indent < 0 && !(indicator && first === ':' && keyColumn !== undefined))
      return yield take('stray', text.length)
    if (indicator && !brackets && (first === ':' || first === '-' || first === '?')) {
      const opensAt = first === ':' ? (keyColumn ?? column) : column
      if (opensAt > indent) indents.push(opensAt)
      keyColumn = undefined
      yield take('indicator', indicator)
      continue
    }
    keyColumn ??= column
    if (indicator) {
      yield take('indicator', indicator)
      if ('[{'.includes(first)) brackets++
      else if (']}'.includes(first) && brackets) brackets--
    } else if (first === '*') yield take('alias', endOf(PROPERTY, text, at))
    else if (first === '&' || first === '!') yield take('property', endOf(PROPERTY, text, at))
    else if (first === '"' || first === "'") yield take('quoted', quotedEnd(text, at))
    else if (isHeader && !brackets) {
      const header = take('header', endOf(HEADER, text, at))
      yield header
      at = lineStart = Math.min(search(/(?=\n)/g, text, at) + 1, text.length)
      keyColumn = undefined
      yield take('block', blockEnd(text, at, text.slice(header.start, header.end), Math.floor(indent)))
    } else yield take('plain', plainEnd(text, at, brackets > 0, indent))
  }
}

function isBlank(character: string): boolean {
  return character === ' ' || character === '\n' || character === '\t' || character === '\r'
}

/** The end of a sticky pattern's match, or 0. */
function endOf(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from
  return pattern.test(text) ? pattern.lastIndex : 0
}

/** Where a global lookahead next holds, or the end of the text. Unlike `exec`, this builds no match. */
function search(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from
  return pattern.test(text) ? pattern.lastIndex : text.length
}

function quotedEnd(text: string, start: number): number {
  const stop = text[start] === '"' ? /\\.|"/gs : /''?/g
  stop.lastIndex = start + 1
  for (let found = stop.exec(text); found; found = stop.exec(text)) {
    if (found[0].length === 1) return stop.lastIndex
  }
  return text.length
}

function plainEnd(text: string, start: number, inBrackets: boolean, indent: number): number {
  let end = start + 1
  for (let from = start; ; ) {
    const stop = search(inBrackets ? FLOW_PLAIN_END : BLOCK_PLAIN_END, text, from)
    if (stop === from) return end
    for (end = stop; text[end - 1] === ' ' || text[end - 1] === '\t'; ) end--
    if (text[stop] !== '\n' && text[stop] !== '\r') return end
    from = search(/(?=[^ \t\r\n])/g, text, stop)
    const column = from - text.lastIndexOf('\n', from) - 1
    if (text[from] === '#' || (!inBrackets && column <= indent)) return end
  }
}

/** Empty lines at the end belong to the scalar only if its header keeps them. */
function blockEnd(text: string, start: number, header: string, parentIndent: number): number {
  const given = /[1-9]/.exec(header)?.[0]
  let indent = given ? Math.max(parentIndent, 0) + Number(given) : undefined
  let least = Math.max(parentIndent + 1, 1)
  let end = start
  for (let line = start; line < text.length; ) {
    const content = search(/(?=[^ ])/g, text, line)
    const spaces = content - line
    const isEmpty = content === text.length || /[\r\n]/.test(text.charAt(content))
    least = Math.max(least, spaces)
    if (!isEmpty) indent ??= least
    if (!isEmpty && spaces < (indent ?? 0)) break
    line = Math.min(search(/(?=\n)/g, text, content) + 1, text.length)
    if (!isEmpty || spaces > (indent ?? spaces) || header.includes('+')) end = line
  }
  return end
}

/** The tokens as the package's parser takes them. All between them becomes blank, and every offset stays the same. */
export function* forParser(text: string, tokens: Iterable<Token>): Generator<string> {
  let at = 0
  yield CST.DOCUMENT
  for (const { kind, start, end, inBrackets } of tokens) {
    if (kind === 'stray') break
    const gap = text.slice(at, start)
    // Without its line breaks, the parser has no indentation to object to.
    const isJoined = inBrackets || (kind === 'header' && at > 0)
    yield* (isJoined ? [' '.repeat(gap.length)] : blanks(gap, at === 0 || text[at - 1] === '\n')).filter(Boolean)
    if (kind === 'plain' || kind === 'block') yield CST.SCALAR
    // What is inside double quotes is read by `unquoted`.
    const isClosed = kind === 'quoted' && text[start] === '"' && text[end - 1] === '"' && end - start > 1
    yield isClosed ? `"${' '.repeat(end - start - 2)}"` : text.slice(start, end)
    at = end
  }
  yield* blanks(`${text.slice(at)}\n`, false).filter(Boolean)
}

/** However many lines and comments there are, they cost the parser a few tokens. */
function blanks(gap: string, startsLine: boolean): string[] {
  const lastLine = gap.lastIndexOf('\n') + 1
  if (!lastLine && !startsLine) return [' '.repeat(gap.length)]
  const pieces: string[] = []
  if (lastLine) {
    const firstBreak = gap.indexOf('\n')
    // An empty value is placed after the spaces, and before a comment.
    const spaces = search(/(?=[^ \t])/g, gap, 0) || firstBreak
    pieces.push(' '.repeat(spaces), firstBreak > spaces ? '#'.padEnd(firstBreak - spaces) : '', '\n')
    if (lastLine > firstBreak + 1) pieces.push(' '.repeat(lastLine - firstBreak - 2), '\n')
  }
  // A tab that indents stays, for the parser to refuse.
  const tab = search(/(?=\t)/g, gap, lastLine)
  return [...pieces, ' '.repeat(tab - lastLine), gap.slice(tab)]
}
