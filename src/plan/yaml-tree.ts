import {
  type Alias,
  CST,
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  parseAllDocuments,
  visit,
  type YAMLMap,
} from 'yaml'
import { faultOf, NO_BREAK_SPACE } from '../system/yaml.ts'

export const LIMITS = { bytes: 1 << 20, depth: 64, nodes: 200_000 }

/** YAML with its lines, its aliases resolved and no scalar typed, so that `1.10` is still a version. */
export type Tree = {
  line: number
  /** The same YAML after blank lines, so that each line keeps its number. Absent where that is not possible. */
  aligned?: () => string
} & (
  | { kind: 'text'; text: string; plain: boolean }
  | { kind: 'list'; items: Tree[] }
  | { kind: 'map'; entries: Map<string, Entry> }
)

export interface Entry {
  line: number
  value: Tree
}

/** What is wrong with a text, worded to follow its name and line. */
export class Fault extends Error {
  readonly line: number

  constructor(line: number, reason: string) {
    super(reason)
    this.line = line
  }
}

function tooDeep(line: number): Fault {
  return new Fault(line, `nests deeper than the limit of ${LIMITS.depth} levels`)
}

function tooMany(line: number): Fault {
  return new Fault(line, `has more than ${LIMITS.nodes} values once its aliases are expanded`)
}

/** On the stream of tokens, since parsing a megabyte of brackets takes seconds and a gigabyte. */
function checkLimits(source: string): void {
  let [line, brackets, dashes, scalars] = [1, 0, 0, 0]
  for (const token of new Lexer().lex(source)) {
    if (token === '[' || token === '{') brackets++
    else if (token === ']' || token === '}') brackets--
    else if (token === '-' || token === '?') dashes++
    else if (token.includes('\n')) [line, dashes] = [line + token.split('\n').length - 1, 0]
    if (token === CST.SCALAR && ++scalars > LIMITS.nodes) throw tooMany(line)
    if (brackets + dashes > LIMITS.depth) throw tooDeep(line)
  }
}

function onlyDocument(source: string, lineCounter: LineCounter): Document | undefined {
  const documents = parseAllDocuments(source, {
    schema: 'failsafe',
    uniqueKeys: false,
    prettyErrors: false,
    lineCounter,
  })
  const [error] = documents.flatMap(({ errors }) => errors)
  if (error) {
    const { line, reason } = faultOf(error, lineCounter, source)
    throw error.code === 'RESOURCE_EXHAUSTION' ? tooDeep(line) : new Fault(line, `is not valid YAML: ${reason}`)
  }
  const [document, second] = documents.filter(({ contents }) => contents && !(isScalar(contents) && !contents.value))
  if (!second) return document
  throw new Fault(
    lineCounter.linePos(rangeOf(second.contents)[0]).line,
    'starts a second YAML document, and only one is read',
  )
}

/** In one pass, where the library would search the whole document for each alias. */
function aliasTargets(document: Document): Map<Alias, unknown> {
  const targets = new Map<Alias, unknown>()
  const anchors = new Map<string, unknown>()
  visit(document, {
    Node(_, node) {
      if (isAlias(node)) targets.set(node, anchors.get(node.source))
      else if (node.anchor) anchors.set(node.anchor, node)
    },
  })
  return targets
}

/** Throws a `Fault`. */
export function parseTree(source: string): Tree {
  checkLimits(source)
  const lineCounter = new LineCounter()
  const lineOf = (node: unknown) => lineCounter.linePos(rangeOf(node)[0]).line
  const document = onlyDocument(source, lineCounter)
  if (!document) return { kind: 'map', line: 1, entries: new Map() }
  const targets = aliasTargets(document)

  let nodes = 0
  let aliases = 0
  function treeOf(node: unknown, depth: number, near: number): Tree {
    const line = node ? lineOf(node) : near
    if (depth > LIMITS.depth) throw tooDeep(line)
    if (++nodes > LIMITS.nodes) throw tooMany(line)
    if (isAlias(node)) {
      aliases++
      if (!targets.get(node)) throw new Fault(line, 'has an alias with no anchor. Quote a value that starts with *')
      return treeOf(targets.get(node), depth, line)
    }
    if (isSeq(node)) return { kind: 'list', line, items: node.items.map((item) => treeOf(item, depth + 1, line)) }
    if (isMap(node)) {
      const before = aliases
      const entries = entriesOf(node, depth)
      const [start, end] = rangeOf(node)
      const indent = node.flow ? 0 : lineCounter.linePos(start).col - 1
      const aligned = () => `${'\n'.repeat(line - 1)}${' '.repeat(indent)}${source.slice(start, end)}`
      return { kind: 'map', line, entries, ...(aliases === before && { aligned }) }
    }
    if (!isScalar(node)) return { kind: 'text', line, text: '', plain: true }
    const text = String(node.value ?? '')
    if (node.type === 'PLAIN' && NO_BREAK_SPACE.pattern.test(text))
      throw new Fault(line, `is not valid YAML: ${NO_BREAK_SPACE.reason}`)
    const aligned = node.type === 'BLOCK_LITERAL' ? () => `${'\n'.repeat(line)}${text}` : undefined
    return { kind: 'text', line, text, plain: node.type === 'PLAIN' && !node.tag?.endsWith(':str'), aligned }
  }

  function entriesOf(map: YAMLMap, depth: number): Map<string, Entry> {
    const own = new Map<string, Entry>()
    const merged: [string, Entry][] = []
    for (const pair of map.items) {
      const key = treeOf(pair.key, depth + 1, lineOf(map))
      if (key.kind !== 'text') throw new Fault(key.line, 'has a key that is not text. This file is not a template')
      const value = treeOf(pair.value, depth + 1, key.line)
      const first = own.get(key.text)
      if (first) throw new Fault(key.line, `repeats the key "${key.text}" of line ${first.line}`)
      if (key.text !== '<<') own.set(key.text, { line: key.line, value })
      else for (const part of value.kind === 'list' ? value.items : [value]) merged.unshift(...mergedEntries(part))
    }
    return new Map([...merged, ...own])
  }

  return treeOf(document.contents, 0, 1)
}

function mergedEntries(tree: Tree): Map<string, Entry> {
  if (tree.kind !== 'map') throw new Fault(tree.line, 'merges something that is not a mapping')
  return tree.entries
}

function rangeOf(node: unknown): readonly [number, number, ...number[]] {
  return (node as { range?: [number, number, number] } | null)?.range ?? [0, 0]
}
