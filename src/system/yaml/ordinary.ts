import { Alias, CST, type Node, Pair, Scalar, YAMLMap, YAMLSeq } from 'yaml'
import { evaluate } from './evaluate.ts'
import type { Token } from './scanner.ts'

const UNUSUAL = new Error('The YAML is not ordinary.')
/** A scalar that is not its own text as it stands, or that starts as none may. */
const NOT_VERBATIM = /^[,%|>@`']|\n/
const AFTER_INDICATOR = /[ \t]+|\r?/y

/** The package's constructors define hidden properties, which takes longer than all the rest. Ours inherit them. */
const BLANK = { scalar: new Scalar(''), pair: new Pair(null), map: new YAMLMap(), list: new YAMLSeq() }

function pair(key: Node, value: Node): Pair {
  const made: Pair = Object.create(BLANK.pair)
  made.key = key
  made.value = value
  return made
}

function refuse(): never {
  throw UNUSUAL
}

/**
 * The nodes that the package would compose of ordinary YAML, in a fraction of its time and memory, as no syntax tree
 * is built on the way. Undefined for a fault, a tag, a key that is no simple scalar and the like, which are left to the
 * package. The range of a block collection ends where its last value does.
 */
export function ordinaryNodes(text: string, tokens: Iterator<Token, undefined>): Node | undefined {
  return compose(
    text,
    tokens,
    (items) => [...items].slice(),
    (root) => root,
  )
}

/** Its value alone. `evaluate` goes through the items once and in order, so each is made only then, and none is kept. */
export function ordinaryValue(text: string, tokens: Iterator<Token, undefined>): unknown {
  const evaluation = { text, start: 0, scalars: 'helm', isBroken: false, onFault: refuse } as const
  return compose(
    text,
    tokens,
    (items) => items as unknown[],
    (root) => evaluate(root, evaluation).value,
  )
}

function compose<Result>(
  text: string,
  tokens: Iterator<Token, undefined>,
  gather: (items: Iterable<unknown>) => unknown[],
  use: (root: Node) => Result,
): Result | undefined {
  const hasTabs = text.includes('\t')
  let token = tokens.next().value
  let next = tokens.next().value
  /** Of the token before `token`. */
  let end = 0

  const lineOf = ({ start, column }: Token) => start - Math.floor(column)
  const is = (it: Token | undefined, indicator: string) => it?.kind === 'indicator' && text[it.start] === indicator
  const startsLine = () => token !== undefined && lineOf(token) >= end
  const isKey = () =>
    (token?.kind === 'plain' || token?.kind === 'quoted') && next && is(next, ':') && lineOf(next) === lineOf(token)

  function take(): Token {
    const taken = token ?? refuse()
    const mayBeIndented = hasTabs && !taken.inBrackets && taken.kind !== 'block' && startsLine()
    if (mayBeIndented && text.slice(lineOf(taken), taken.start).includes('\t')) refuse()
    end = taken.end
    token = next
    next = tokens.next().value
    return taken
  }

  function placed<Made extends Node>(node: Made, start: number, until = end): Made {
    node.range = [start, until, until]
    return node
  }

  function scalar(source: string, type: Scalar.Type | null, start: number, until = end): Scalar {
    const node = placed<Scalar>(Object.create(BLANK.scalar), start, until)
    node.value = node.source = source
    node.type = type ?? refuse()
    return node
  }

  function anchor(): string | undefined {
    if (token?.kind !== 'property') return undefined
    const name = /^&([\w.-]+)$/.exec(text.slice(token.start, take().end))?.[1]
    return name && token?.start !== end ? name : refuse()
  }

  function anchored(node: Node, name: string | undefined): Node {
    if (name) node.anchor = node instanceof Alias ? refuse() : name
    return node
  }

  /** What follows a colon or a dash in the column `parent`. */
  function block(parent: number, afterDash: boolean): Node {
    const name = token && token.column > parent ? anchor() : undefined
    const mayOpen = startsLine() || (afterDash && !name)
    if (!token || token.column <= parent) {
      AFTER_INDICATOR.lastIndex = end
      const at = end + (AFTER_INDICATOR.exec(text)?.[0].length ?? 0)
      return anchored(scalar('', 'PLAIN', at, at), name)
    }
    const { start, column } = token
    const isList = is(token, '-')
    if (!isList && !isKey()) return anchored(token.kind === 'header' ? blockScalar(parent) : flow(), name)
    if (!mayOpen || (hasTabs && text.slice(lineOf(token), start).includes('\t'))) refuse()
    return anchored(collection(isList, blockItems(isList, column), start), name)
  }

  function* blockItems(isList: boolean, column: number) {
    do {
      if (isList) yield is(take(), '-') ? block(column, true) : refuse()
      else yield pair(key(), block(column, false))
    } while (token?.column === column && startsLine())
  }

  function collection(isList: boolean, items: Iterable<unknown>, start: number): YAMLSeq | YAMLMap {
    const node: YAMLSeq | YAMLMap = Object.create(isList ? BLANK.list : BLANK.map)
    node.items = gather(items)
    return placed(node, start)
  }

  function key(): Node {
    const node = isKey() ? flow() : refuse()
    take()
    return node
  }

  function blockScalar(parent: number): Scalar {
    if (startsLine() || parent < 0) refuse()
    const [header, content] = [take(), take()]
    const at = { offset: header.start, indent: Math.floor(parent) }
    const props = [{ ...at, type: 'block-scalar-header' as const, source: text.slice(header.start, header.end) }]
    const source = text.slice(content.start, content.end)
    const { value, type } = CST.resolveAsScalar({ ...at, type: 'block-scalar', props, source }, true, refuse)
    return scalar(value, type, header.start)
  }

  function flow(): Node {
    const { kind, start } = take()
    const source = text.slice(start, end)
    if (kind === 'alias') return /^\*[\w.-]+$/.test(source) ? placed(new Alias(source.slice(1)), start) : refuse()
    if (kind === 'indicator' && (source === '[' || source === '{'))
      return Object.assign(collection(source === '[', flowItems(source === '['), start), { flow: true })
    if (kind !== 'plain' && kind !== 'quoted') refuse()
    // `evaluate` reads what is inside.
    if (source[0] === '"') return /.["]$/s.test(source) ? scalar('', 'QUOTE_DOUBLE', start) : refuse()
    if (!NOT_VERBATIM.test(source)) return scalar(source, 'PLAIN', start)
    const style = kind === 'plain' ? 'scalar' : 'single-quoted-scalar'
    const { value, type } = CST.resolveAsScalar({ type: style, offset: start, indent: 0, source }, true, refuse)
    return scalar(value, type, start)
  }

  function* flowItems(isList: boolean) {
    const close = isList ? ']' : '}'
    while (!is(token, close)) {
      const [name, property] = [isList ? undefined : key(), anchor()]
      const value = anchored(flow(), property)
      yield name ? pair(name, value) : value
      if (!is(token, close) && !is(take(), ',')) refuse()
    }
    take()
  }

  try {
    const result = token && use(block(-1, false))
    return token ? undefined : result
  } catch (error) {
    if (error === UNUSUAL) return undefined
    throw error
  }
}
