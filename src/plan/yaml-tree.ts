import { isAlias, isMap, isScalar, isSeq, type YAMLMap } from 'yaml'
import { readDocuments } from '../system/yaml/documents.ts'
import { isMergeKey, startOf } from '../system/yaml/evaluate.ts'
import { lineCounter } from '../system/yaml/fault.ts'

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

/** Throws a `Fault`. Stricter than Helm, since nothing else reads these files: a repeated key is refused. */
export function parseTree(source: string): Tree {
  const lineAt = lineCounter(source)
  const documents = [...readDocuments(source, { scalars: 'text' })]
  const fault = documents.find(({ fault }) => fault)?.fault
  if (fault)
    throw new Fault(lineAt(fault.offset), `${fault.kind === 'limit' ? '' : 'is not valid YAML: '}${fault.reason}`)
  const [document, second] = documents.filter(({ value }) => value !== '')
  if (second) throw new Fault(lineAt(startOf(second.root)), 'starts a second YAML document, and only one is read')
  if (!document) return { kind: 'map', line: 1, entries: new Map() }
  const { resolve } = document

  let aliases = 0
  function treeOf(written: unknown, near: number): Tree {
    if (isAlias(written)) aliases++
    const node = resolve(written)
    const line = node ? lineAt(startOf(node)) : near
    if (isSeq(node)) return { kind: 'list', line, items: node.items.map((item) => treeOf(item, line)) }
    if (isMap(node)) {
      const before = aliases
      const entries = entriesOf(node, line)
      const [start = 0, end] = node.range ?? []
      const indent = () => (node.flow ? 0 : start - source.lastIndexOf('\n', start) - 1)
      const aligned = () => `${'\n'.repeat(line - 1)}${' '.repeat(indent())}${source.slice(start, end)}`
      return { kind: 'map', line, entries, ...(aliases === before && { aligned }) }
    }
    if (!isScalar(node)) return { kind: 'text', line, text: '', plain: true }
    const text = node.source ?? ''
    const plain = node.type === 'PLAIN' && !node.tag?.endsWith(':str')
    if (plain && /^[\w.:-]*(?<![\w.])\u00a0/.test(text))
      throw new Fault(line, 'has a no-break space where a plain one belongs')
    const aligned = node.type === 'BLOCK_LITERAL' ? () => `${'\n'.repeat(line)}${text}` : undefined
    return { kind: 'text', line, text, plain, aligned }
  }

  /** As in YAML, and unlike in Helm, a map's own keys win over merged ones wherever they stand. */
  function entriesOf(map: YAMLMap, near: number): Map<string, Entry> {
    const own = new Map<string, Entry>()
    const merged: Tree[] = []
    for (const pair of map.items) {
      const key = treeOf(pair.key, near)
      const value = treeOf(pair.value, key.line)
      const name = key.kind === 'text' ? key.text : ''
      const first = own.get(name)
      if (first) throw new Fault(key.line, `repeats the key "${name}" of line ${first.line}`)
      if (!isMergeKey(pair.key)) own.set(name, { line: key.line, value })
      else for (const part of value.kind === 'list' ? value.items : [value]) merged.push(part)
    }
    return new Map([...merged.reverse().flatMap((part) => (part.kind === 'map' ? [...part.entries] : [])), ...own])
  }

  return treeOf(document.root, 1)
}
