import { type Document, isAlias, isMap, isNode, isScalar, isSeq, type Node, type Pair, parseAllDocuments } from 'yaml'
import type { FieldPath } from '../model/kube.ts'
import { AS_HELM_READS } from '../system/yaml.ts'

/** A key with its value, or an item of a list, and where it is written. */
export interface Entry {
  /** The key, or an item's dash. */
  start: number
  /** With an alias resolved. */
  node: Node | undefined
  /** The value is an alias, so that `node` is written elsewhere. */
  aliased: boolean
  /** The value is written here for this path alone: no alias or merge key leads to it. */
  own: boolean
}

interface YamlSource {
  document: Document.Parsed
  /** Undefined if the document has errors. */
  value: unknown
  entryAt(path: FieldPath): Entry | undefined
}

export function parseYaml(text: string): YamlSource[] {
  return parseAllDocuments(text, AS_HELM_READS).map((document) => ({
    document,
    value: plainValue(document),
    entryAt: (path) => entryAt(document, text, path),
  }))
}

function plainValue(document: Document): unknown {
  try {
    return document.errors.length ? undefined : document.toJS({ maxAliasCount: 10_000 })
  } catch {
    // An alias without its anchor, or a merge of what is no map.
    return undefined
  }
}

function entryAt(document: Document.Parsed, text: string, path: FieldPath): Entry | undefined {
  const resolve = (node: unknown) => (isAlias(node) ? node.resolve(document) : isNode(node) ? node : undefined)

  const pairOf = (map: unknown, key: string, depth = 0): Pair | undefined => {
    if (!isMap(map) || depth > 20) return undefined
    const own = map.items.findLast((pair) => isScalar(pair.key) && String(pair.key.value) === key)
    if (own) return own
    return map.items
      .filter((pair) => isScalar(pair.key) && pair.key.source === '<<')
      .flatMap((pair) => (isSeq(pair.value) ? pair.value.items : [pair.value]))
      .map((merged) => pairOf(resolve(merged), key, depth + 1))
      .find(Boolean)
  }

  const root = resolve(document.contents)
  let entry: Entry = { start: startOf(root), node: root, aliased: false, own: true }
  for (const step of path) {
    const parent = entry.node
    const pair = pairOf(parent, String(step))
    const written = isSeq(parent) ? parent.items[Number(step)] : pair?.value
    if (!pair && !written) return undefined
    const merged = pair !== undefined && isMap(parent) && !parent.items.includes(pair)
    entry = {
      start: pair ? startOf(pair.key) : dashBefore(text, startOf(written)),
      node: resolve(written),
      aliased: isAlias(written),
      own: entry.own && !merged && !isAlias(written),
    }
  }
  return entry
}

function dashBefore(text: string, offset: number): number {
  let at = offset - 1
  while (at > 0 && /\s/.test(text[at] ?? '')) at--
  return text[at] === '-' ? at : offset
}

export function startOf(node: unknown): number {
  return (isNode(node) && node.range?.[0]) || 0
}

/** The end of the value's own text. A block collection's range runs on over the comments after it. */
export function endOf(node: unknown): number {
  if ((isMap(node) || isSeq(node)) && !node.flow) {
    const last = isMap(node) ? (node.items.at(-1)?.value ?? node.items.at(-1)?.key) : node.items.at(-1)
    return endOf(last)
  }
  return (isNode(node) && node.range?.[1]) || 0
}

/** A scalar as it is spelt, before it is given a type: `1.10`, not 1.1. */
export function spellingOf(node: Node | undefined): string | undefined {
  return isScalar(node) ? (node.source ?? String(node.value)) : undefined
}
