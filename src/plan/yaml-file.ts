import { type Alias, isAlias, isMap, isScalar, isSeq, LineCounter, parseAllDocuments, visit, type YAMLMap } from 'yaml'
import { messageOf } from '../model/problem.ts'
import { shownPath, statOf } from './paths.ts'
import type { Origin, Reading } from './reading.ts'
import { learnUrls } from './secrets.ts'
import { readText } from './text.ts'
import { faultOf } from './yaml.ts'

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

export interface YamlFile {
  path: string
  root: Tree
  at(line: number, key?: string): Origin
}

class Fault extends Error {
  readonly line: number

  constructor(line: number, reason: string) {
    super(reason)
    this.line = line
  }
}

export function originIn(path: string, reading: Reading, line?: number, key?: string): Origin {
  const file = shownPath(reading.workspace, path)
  const label = `${file}${line ? `:${line}` : ''}${key ? `: ${key}` : ''}`
  return { label, location: { file, ...(line && { line }), role: 'plan' } }
}

export function readYamlFile(path: string, reading: Reading): YamlFile | undefined {
  const at = (line?: number, key?: string) => originIn(path, reading, line, key)
  if ((statOf(path)?.size ?? 0) > LIMITS.bytes) return reading.refuse(at(), 'is larger than the limit of 1 MiB.')
  try {
    const text = readText(path)
    learnUrls(text, reading.redactor)
    return { path, at, root: parseTree(text) }
  } catch (error) {
    if (error instanceof Fault) return reading.refuse(at(error.line), `${error.message}.`)
    return reading.refuse(at(), `cannot be read: ${messageOf(error)}`)
  }
}

function parseTree(source: string): Tree {
  const lineCounter = new LineCounter()
  const lineOf = (node: unknown) => lineCounter.linePos(rangeOf(node)[0]).line
  const tooDeep = (line: number) => new Fault(line, `nests deeper than the limit of ${LIMITS.depth} levels`)
  const documents = parseAllDocuments(source, {
    schema: 'failsafe',
    uniqueKeys: false,
    prettyErrors: false,
    lineCounter,
  })
  const [error] = documents.flatMap(({ errors }) => errors)
  if (error) {
    const { line, reason } = faultOf(error, lineCounter)
    throw error.code === 'RESOURCE_EXHAUSTION' ? tooDeep(line) : new Fault(line, `is not valid YAML: ${reason}`)
  }
  const [document, second] = documents.filter(({ contents }) => contents && !(isScalar(contents) && !contents.value))
  if (second) throw new Fault(lineOf(second.contents), 'starts a second YAML document, and only one is read')
  if (!document) return { kind: 'map', line: 1, entries: new Map() }

  const targets = new Map<Alias, unknown>()
  const anchors = new Map<string, unknown>()
  visit(document, {
    Node(_, node, path) {
      if (path.length > 2 * LIMITS.depth + 2) throw tooDeep(lineOf(node))
      if (isAlias(node)) targets.set(node, anchors.get(node.source))
      else if (node.anchor) anchors.set(node.anchor, node)
    },
  })

  let nodes = 0
  let aliases = 0
  function treeOf(node: unknown, depth: number, near: number): Tree {
    const line = node ? lineOf(node) : near
    if (depth > LIMITS.depth) throw tooDeep(line)
    if (++nodes > LIMITS.nodes)
      throw new Fault(line, `has more than ${LIMITS.nodes} values once its aliases are expanded`)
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
