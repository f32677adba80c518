import { Composer, type CST, isAlias, isNode, type Node, Parser } from 'yaml'
import { type Limits, MOST_DOCUMENTS, pastLimit, YAML_LIMITS } from '../../model/limits.ts'
import { evaluate, type Scalars } from './evaluate.ts'
import type { YamlFault } from './fault.ts'
import { measure } from './measure.ts'
import { ordinaryNodes, ordinaryValue } from './ordinary.ts'
import { forParser, scan, type Token } from './scanner.ts'

export interface YamlDocument {
  /** Where it is in the text, without its markers. */
  range: [number, number]
  root: Node | undefined
  /** After a fault of syntax, what could still be made out. Undefined past a limit. */
  value: unknown
  fault?: YamlFault
  /** The node that an alias stands for. Any other node is itself. */
  resolve(node: unknown): Node | undefined
}

export interface YamlOptions {
  scalars?: Scalars
  limits?: Limits
  /** The limits hold for each document, and not for their sum. */
  isStream?: boolean
  /** A key whose value is not parsed, and is read as null. */
  omit?: string
  /** Only values and faults are wanted, which take far less memory than nodes. */
  dropsNodes?: boolean
  /** Leaves even ordinary YAML to the package, which is what the quick way is held to. */
  byPackage?: boolean
}

const MARKER = /(?<![^\n])(?:---|\.\.\.)(?![^ \t\r\n])/g
/** The parser's objections to what go-yaml takes. */
const TOLERATED = new Set(['KEY_OVER_1024_CHARS', 'TAG_RESOLVE_FAILED'])

/** The documents of a text, as go-yaml reads each. A text that is past a limit gives just one, with that fault. */
export function* readDocuments(written: string, options: YamlOptions = {}): Generator<YamlDocument> {
  const text = written.replace(/\r(?!\n)|\u0085/g, '\n').replace(/^\uFEFF/, '\n')
  const fault = limitFault(text, options)
  if (fault) yield { range: [0, text.length], root: undefined, value: undefined, resolve: () => undefined, fault }
  else for (const range of rangesOf(text)) yield read(text, range, options)
}

/** Much quicker than reading the text. */
export function limitFault(text: string, options: YamlOptions = {}): YamlFault | undefined {
  const { limits = YAML_LIMITS, isStream, omit } = options
  // Where a part is omitted, only the rest counts.
  if (!isStream && !omit && Buffer.byteLength(text) > limits.bytes) {
    return { kind: 'limit', offset: 0, reason: pastLimit('bytes', limits) }
  }
  const total = { used: { nodes: 0, bytes: 0 }, aliased: { nodes: 0, bytes: 0 } }
  let count = 0
  for (const [start, end] of rangesOf(text)) {
    if (++count > MOST_DOCUMENTS)
      return { kind: 'limit', offset: start, reason: `has more than the limit of ${MOST_DOCUMENTS} documents` }
    const source = text.slice(start, end)
    const fault = measure(source, tokensOf(source, omit), isStream ? structuredClone(total) : total, limits)
    if (fault) return { ...fault, offset: start + fault.offset }
  }
  return undefined
}

/** After `---` there is a document even if it is empty. */
function* rangesOf(text: string): Generator<[number, number]> {
  let [start, isExplicit] = [0, false]
  const isDocument = (end: number) => isExplicit || !scan(text.slice(start, end)).next().done
  for (const { 0: marker, index } of text.matchAll(MARKER)) {
    if (isDocument(index)) yield [start, index]
    ;[start, isExplicit] = [index + marker.length, marker === '---']
  }
  if (isDocument(text.length)) yield [start, text.length]
}

function read(text: string, range: [number, number], options: YamlOptions): YamlDocument {
  const { scalars = 'helm', omit, dropsNodes, byPackage } = options
  const mayBeOrdinary = scalars === 'helm' && !byPackage
  const [start] = range
  const source = text.slice(...range)
  const alone = dropsNodes && mayBeOrdinary ? ordinaryValue(source, tokensOf(source, omit)) : undefined
  if (alone !== undefined) return { range, root: undefined, value: alone, resolve: () => undefined }
  let fault: YamlFault | undefined
  const onFault = (offset: number, reason: string) => {
    // Of two at one place, the later is about the smaller piece.
    if (!fault || offset <= fault.offset) fault = { kind: 'syntax', offset, reason }
  }
  let last: Token | undefined
  const tokens = tokensOf(source, omit).map((token) => {
    last = token
    return token
  })
  const root =
    (mayBeOrdinary ? ordinaryNodes(source, tokensOf(source, omit)) : undefined) ??
    compose(forParser(source, tokens), scalars, (offset, reason) => onFault(start + offset, reason))
  const { value, targets } = evaluate(root, { text, start, scalars, isBroken: fault !== undefined, onFault })
  const resolve = (node: unknown) => (isAlias(node) ? targets.get(node) : isNode(node) ? node : undefined)
  // No editor shows this character, and text that was copied from a web page has it.
  if (fault && lineAround(text, fault.offset).includes('\u00a0')) fault.reason += ', and it has a no-break space'
  if (last?.kind === 'stray')
    fault ??= { kind: 'stray', offset: start + last.start, reason: 'the mapping or list above it has ended' }
  return { range, root, value, resolve, ...(fault && { fault }) }
}

function lineAround(text: string, offset: number): string {
  return text.slice(text.lastIndexOf('\n', offset) + 1).split('\n', 1)[0] ?? ''
}

function tokensOf(source: string, omit: string | undefined): Generator<Token> {
  return omit ? tokensWithout(source, omit) : scan(source)
}

function* tokensWithout(source: string, omit: string): Generator<Token> {
  let previous: Token | undefined
  let omitted: Token | undefined
  for (const token of scan(source)) {
    if (omitted && (token.column > omitted.column || token.inBrackets || token.kind === 'block')) {
      // The value's own anchor stays, for the aliases of it.
      if (token.kind === 'property' && previous?.kind === 'indicator') yield token
      previous = undefined
      continue
    }
    const endsKey = !token.inBrackets && source[token.start] === ':'
    omitted = endsKey && source.slice(previous?.start, previous?.end) === omit ? previous : undefined
    previous = token
    yield token
  }
}

function compose(
  pieces: Iterable<string>,
  scalars: Scalars,
  onFault: (offset: number, reason: string) => void,
): Node | undefined {
  // The parser's own words, up to where it starts to quote the text.
  const report = (offset: number, message: string) =>
    onFault(
      offset,
      (message.split(/: | \\/, 1)[0] ?? '').replace(/^./, (first) => first.toLowerCase()),
    )
  const parser = new Parser()
  const documents: CST.Token[] = []
  const keep = (token: CST.Token) =>
    token.type === 'error' ? report(token.offset, token.message) : documents.push(token)
  for (const piece of pieces) for (const token of parser.next(piece)) keep(token)
  for (const token of parser.end()) keep(token)

  const composer = new Composer({
    schema: scalars === 'core' ? 'core' : 'failsafe',
    uniqueKeys: false,
    resolveKnownTags: false,
  })
  // Its own handler keeps an Error with a stack for each of what may be half a million faults.
  Object.assign(composer, {
    onError(at: number | number[] | { offset: number }, code: string, message: string, isWarning?: boolean) {
      if (isWarning || TOLERATED.has(code)) return
      report(typeof at === 'number' ? at : Array.isArray(at) ? (at[0] ?? 0) : at.offset, message)
    },
  })
  const [document] = composer.compose(documents)
  return document?.contents ?? undefined
}
