import { type Alias, isAlias, isMap, isNode, isScalar, isSeq, type Node, type Pair, type Scalar } from 'yaml'
import { isMapping } from '../../model/kube.ts'
import { keyText, typedValue, unquoted } from './scalars.ts'

/** `text` types no scalar, so that `1.10` is still a version. `core` is YAML 1.2, where `no` is a word. */
export type Scalars = 'helm' | 'text' | 'core'

export interface Evaluation {
  text: string
  /** Where the document starts in `text`. The parser's ranges are moved by it. */
  start: number
  scalars: Scalars
  /** The limits say nothing of what the parser makes of broken text, so there only a scalar may be repeated. */
  isBroken: boolean
  onFault(offset: number, reason: string): void
}

export function isMergeKey(key: unknown): boolean {
  return isScalar(key) && key.source === '<<' && (key.tag ? /^!$|:merge$/.test(key.tag) : key.type === 'PLAIN')
}

/**
 * A document's value, and the node that each alias stands for, in one pass. The package's `toJS` searches the document
 * for each alias, and merges in another order than Helm.
 */
export function evaluate(root: unknown, { text, start, scalars, isBroken, onFault }: Evaluation) {
  const targets = new Map<Alias, Node>()
  /** Null while its node is being read. */
  const anchors = new Map<string, { node: Node; value: unknown } | null>()

  function visit(node: unknown): unknown {
    if (!isNode(node)) return scalars === 'text' ? '' : null
    if (start && node.range) node.range = [node.range[0] + start, node.range[1] + start, node.range[2] + start]
    if (isAlias(node)) return aliasValue(node)
    if (!node.anchor) return ownValue(node)
    anchors.set(node.anchor, null)
    const value = ownValue(node)
    // An anchor of the same name inside this node is the later one.
    if (!anchors.get(node.anchor)) anchors.set(node.anchor, { node, value })
    return value
  }

  function aliasValue(alias: Alias): unknown {
    const anchor = anchors.get(alias.source)
    if (anchor === null) onFault(startOf(alias), 'an alias is inside its own anchor')
    else if (!anchor) onFault(startOf(alias), 'an alias has no anchor. Quote a value that starts with *')
    if (!anchor || (isBroken && !isScalar(anchor.node))) return null
    targets.set(alias, anchor.node)
    return anchor.value
  }

  function ownValue(node: Node): unknown {
    if (isScalar(node)) return scalarValue(node)
    if (isSeq(node)) return Array.from(node.items, (item) => visit(item))
    if (!isMap(node)) return null
    const entries: [string, unknown][] = []
    for (const pair of node.items) for (const entry of entriesOf(pair)) entries.push(entry)
    return Object.fromEntries(entries)
  }

  function scalarValue(node: Scalar): unknown {
    if (node.type === 'QUOTE_DOUBLE') {
      node.value = node.source = unquoted(text.slice(startOf(node) + 1, (node.range?.[1] ?? 0) - 1))
      if (node.source === undefined) onFault(startOf(node), 'a backslash in double quotes starts no known escape')
    }
    node.source ??= ''
    if (scalars === 'helm') node.value = typedValue(node.source, node.type === 'PLAIN', node.tag)
    return scalars === 'text' ? node.source : node.value
  }

  /** The last entry for a key wins. So for Helm a merge overrides the keys before it, where YAML has it lose to all. */
  function entriesOf({ key, value }: Pair): [string, unknown][] {
    const [name, content] = [visit(key), visit(value)]
    if (isMergeKey(key)) {
      const parts = Array.isArray(content) ? content : [content]
      if (parts.every(isMapping)) return parts.toReversed().flatMap((part) => Object.entries(part))
      onFault(startOf(key), '<< merges something that is not a mapping')
      return []
    }
    const written = isAlias(key) ? targets.get(key) : key
    if (isScalar(written)) return [[keyText(written.source ?? '', name), content]]
    onFault(startOf(key ?? value), 'a key is not text, as when {{ }} stands outside a template')
    return []
  }

  return { value: visit(root), targets }
}

export function startOf(node: unknown): number {
  return (isNode(node) && node.range?.[0]) || 0
}
