import { Composer, type CST, isAlias, isNode, type Node, Parser } from 'yaml'
import { YAML_LIMITS } from '../../model/limits.ts'
import { evaluate, type Scalars } from './evaluate.ts'
import { PAST_LIMIT, Refusal, type YamlFault } from './fault.ts'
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
  /** The limits hold for each document, and not for their sum. */
  isStream?: boolean
  /** A key whose value is not parsed, and is read as null. */
  omit?: string
}

const MARKER = /(?<![^\n])(?:---|\.\.\.)(?![^ \t\r\n])/g
/** The parser's objections to what go-yaml takes. */
const TOLERATED = new Set(['KEY_OVER_1024_CHARS', 'TAG_RESOLVE_FAILED'])
const MOST_FAULTS = 100

/** The documents of a text, as go-yaml reads each. One that is past a limit is the last. */
export function* readDocuments(written: string, options: YamlOptions = {}): Generator<YamlDocument> {
  if (!options.isStream && Buffer.byteLength(written) > YAML_LIMITS.bytes) {
    return yield refused([0, written.length], { kind: 'limit', offset: 0, reason: PAST_LIMIT.bytes })
  }
  const text = written.replace(/\r(?!\n)|\u0085/g, '\n').replace(/^\uFEFF/, '\n')
  const total = { nodes: 0, bytes: 0 }
  let count = 0
  for (const range of rangesOf(text)) {
    try {
      if (++count > YAML_LIMITS.documents) throw new Refusal('limit', range[0], PAST_LIMIT.documents)
      yield read(text, range, options, options.isStream ? { nodes: 0, bytes: 0 } : total)
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      yield refused(range, error.fault)
      if (error.fault.kind === 'limit') return
    }
  }
}

function refused(range: [number, number], fault: YamlFault): YamlDocument {
  return { range, root: undefined, value: undefined, resolve: () => undefined, fault }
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

function read(text: string, range: [number, number], options: YamlOptions, used: { nodes: number; bytes: number }) {
  const { scalars = 'helm', omit } = options
  const [start] = range
  const source = text.slice(...range)
  const stray = checkTokens(source, start, omit, used.nodes)
  const faults: YamlFault[] = []
  const onFault = (offset: number, reason: string) => {
    // No editor shows this one, and text that was copied from a web page has it.
    const isInvisible = text
      .slice(text.lastIndexOf('\n', offset) + 1)
      .split('\n', 1)[0]
      ?.includes('\u00a0')
    faults.push({ kind: 'syntax', offset, reason: isInvisible ? `${reason}, and it has a no-break space` : reason })
    if (faults.length > MOST_FAULTS) throw new Refusal('syntax', faults[0]?.offset ?? 0, faults[0]?.reason ?? reason)
  }
  const root = compose(source, omit, scalars, (offset, reason) => onFault(start + offset, reason))
  const { value, targets } = evaluate(root, { text, start, scalars, used, onFault })
  const resolve = (node: unknown) => (isAlias(node) ? targets.get(node) : isNode(node) ? node : undefined)
  // Of two at one place, the later is about the smaller piece.
  const fault = faults.reverse().sort((a, b) => a.offset - b.offset)[0] ?? stray
  return { range, root, value, resolve, ...(fault && { fault }) }
}

function* tokensOf(source: string, omit: string | undefined): Generator<Token> {
  let previous: Token | undefined
  let omitted: Token | undefined
  for (const token of scan(source)) {
    if (omitted && (token.column > omitted.column || token.inBrackets || token.kind === 'block')) {
      // The value's own anchor stays, for the aliases of it.
      if (token.kind === 'property' && previous?.kind === 'indicator') yield token
      previous = undefined
      continue
    }
    const endsKey = omit && !token.inBrackets && source[token.start] === ':'
    omitted = endsKey && source.slice(previous?.start, previous?.end) === omit ? previous : undefined
    previous = token
    yield token
  }
}

/** Before anything is built, since the parser takes a gigabyte for a megabyte of brackets. */
function checkTokens(source: string, start: number, omit: string | undefined, used: number): YamlFault | undefined {
  let [nodes, tokens, bytes] = [used, 0, 0]
  for (const token of tokensOf(source, omit)) {
    const offset = start + token.start
    if (token.kind === 'stray') return { kind: 'stray', offset, reason: 'the mapping or list above it has ended' }
    if (token.kind === 'indicator' ? '[{'.includes(source.charAt(token.start)) : token.kind !== 'property') nodes++
    bytes += token.end - token.start
    if (token.depth > YAML_LIMITS.depth) throw new Refusal('limit', offset, PAST_LIMIT.depth)
    if (bytes > YAML_LIMITS.bytes) throw new Refusal('limit', offset, PAST_LIMIT.bytes)
    if (nodes > YAML_LIMITS.nodes || ++tokens > 3 * YAML_LIMITS.nodes)
      throw new Refusal('limit', offset, PAST_LIMIT.nodes)
  }
  return undefined
}

function compose(
  source: string,
  omit: string | undefined,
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
  for (const piece of forParser(source, tokensOf(source, omit))) for (const token of parser.next(piece)) keep(token)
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
