import { isAlias, isMap, isNode, isScalar, isSeq, type Node, type Pair, type YAMLMap } from 'yaml'
import type { FieldPath } from '../model/kube.ts'
import { readDocuments, type YamlDocument, type YamlOptions } from '../system/yaml/documents.ts'
import { isMergeKey, startOf } from '../system/yaml/evaluate.ts'
import { keyText } from '../system/yaml/scalars.ts'
import { lineEnd } from './source.ts'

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
  /** Undefined if the document has a fault. */
  value: unknown
  /** The offset of the first one that Helm would refuse. */
  faultAt?: number
  entryAt(path: FieldPath): Entry | undefined
}

export function parseYaml(text: string, options?: YamlOptions): YamlSource[] {
  return Array.from(readDocuments(text, options), (document) => {
    const faultAt = document.fault?.kind === 'stray' ? undefined : document.fault?.offset
    const pairsOf = pairIndex(document)
    return {
      value: faultAt === undefined ? document.value : undefined,
      faultAt,
      entryAt: (path) => entryAt(document, pairsOf, text, path),
    }
  })
}

type PairIndex = (map: YAMLMap) => Map<string, { pair: Pair; merged: boolean }>

/** For each key of a map, the pair that Helm takes: the last, whether it is merged in or the map's own. */
function pairIndex({ resolve }: YamlDocument): PairIndex {
  const known = new Map<YAMLMap, ReturnType<PairIndex>>()
  return function pairsOf(map) {
    const cached = known.get(map)
    if (cached) return cached
    const pairs: ReturnType<PairIndex> = new Map()
    for (const pair of map.items) {
      const [key, value] = [resolve(pair.key), resolve(pair.value)]
      if (isMergeKey(pair.key)) {
        for (const part of (isSeq(value) ? value.items.map(resolve).reverse() : [value]).filter(isMap)) {
          for (const [name, inner] of pairsOf(part)) pairs.set(name, { ...inner, merged: true })
        }
      } else if (isScalar(key)) pairs.set(keyText(key.source ?? '', key.value), { pair, merged: false })
    }
    known.set(map, pairs)
    return pairs
  }
}

function entryAt(
  { root, resolve }: YamlDocument,
  pairsOf: PairIndex,
  text: string,
  path: FieldPath,
): Entry | undefined {
  let entry: Entry = { start: startOf(root), node: root, aliased: false, own: true }
  for (const step of path) {
    const parent = entry.node
    const { pair, merged = false } = (isMap(parent) && pairsOf(parent).get(String(step))) || {}
    const written = isSeq(parent) ? parent.items[Number(step)] : pair?.value
    if (!pair && !written) return undefined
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

/** The end of the value's own text. A block collection's range runs on over the comments after it. */
export function endOf(node: unknown): number {
  if ((isMap(node) || isSeq(node)) && !node.flow) {
    const last = isMap(node) ? (node.items.at(-1)?.value ?? node.items.at(-1)?.key) : node.items.at(-1)
    return endOf(last)
  }
  return (isNode(node) && node.range?.[1]) || 0
}

/** Where a character of a scalar is written. Styles differ in their spaces, quotes and escapes, and in nothing else. */
export function writtenOffset(text: string, node: Node | undefined, index: number): number {
  const start = startOf(node)
  if (!isScalar(node)) return start
  const { type = 'PLAIN' } = node
  const unit = { QUOTE_DOUBLE: /\\(?:x..|u.{4}|.)|\S/gs, QUOTE_SINGLE: /''|\S/g }[String(type)] ?? /\S/g
  unit.lastIndex = type.startsWith('BLOCK') ? lineEnd(text, start) : start + Number(type !== 'PLAIN')
  let left = (spellingOf(node) ?? '').slice(0, index).replace(/\s+/g, '').length
  for (let match = unit.exec(text); match && match.index < endOf(node); match = unit.exec(text)) {
    if (!(match[0].length === 2 && /\\[nrt\s]/.test(match[0])) && left-- === 0) return match.index
  }
  return start
}

/** A scalar as it is spelt, before it is given a type: `1.10`, not 1.1. */
export function spellingOf(node: Node | undefined): string | undefined {
  return isScalar(node) ? (node.source ?? String(node.value)) : undefined
}
