import { type Alias, isAlias, isMap, isNode, isScalar, isSeq, type Node, type Pair, type Scalar } from 'yaml'
import { isMapping } from '../../model/kube.ts'
import { YAML_LIMITS } from '../../model/limits.ts'
import { PAST_LIMIT, Refusal } from './fault.ts'
import { keyText, typedValue, unquoted } from './scalars.ts'

/** `text` types no scalar, so that `1.10` is still a version. `core` is YAML 1.2, where `no` is a word. */
export type Scalars = 'helm' | 'text' | 'core'

export interface Evaluation {
  text: string
  /** Where the document starts in `text`. The parser's ranges are moved by it. */
  start: number
  scalars: Scalars
  /** What has been read so far, with aliases expanded. */
  used: { nodes: number; bytes: number }
  onFault(offset: number, reason: string): void
}

export function isMergeKey(key: unknown): boolean {
  return isScalar(key) && key.source === '<<' && (key.tag ? /^!$|:merge$/.test(key.tag) : key.type === 'PLAIN')
}

/**
 * A document's value, and the node that each alias stands for, in one pass. The package's `toJS` searches the document
 * for each alias, counts an empty collection as nothing however often it is repeated, and merges in another order than Helm.
 */
export function evaluate(root: unknown, { text, start, scalars, used, onFault }: Evaluation) {
  const targets = new Map<Alias, Node>()
  const anchors = new Map<string, { node: Node; value: unknown; nodes: number; bytes: number; height: number } | null>()
  let deepest = 0

  function count(node: Node, nodes: number, bytes: number, depth: number): void {
    const refuse = (reason: string) =>
      new Refusal('limit', startOf(node), targets.size ? `${reason} once its aliases are expanded` : reason)
    used.nodes += nodes
    used.bytes += bytes
    deepest = Math.max(deepest, depth)
    if (depth > YAML_LIMITS.depth) throw refuse(PAST_LIMIT.depth)
    if (used.nodes > YAML_LIMITS.nodes) throw refuse(PAST_LIMIT.nodes)
    if (used.bytes > YAML_LIMITS.bytes) throw refuse(PAST_LIMIT.bytes)
  }

  function visit(node: unknown, depth: number): unknown {
    if (!isNode(node)) return scalars === 'text' ? '' : null
    if (start && node.range) node.range = [node.range[0] + start, node.range[1] + start, node.range[2] + start]
    if (isAlias(node)) return aliasValue(node, depth)
    if (!node.anchor) return ownValue(node, depth)
    const before = { ...used, deepest }
    deepest = depth
    anchors.set(node.anchor, null)
    const value = ownValue(node, depth)
    const size = { nodes: used.nodes - before.nodes, bytes: used.bytes - before.bytes, height: deepest - depth }
    // An anchor of the same name inside this node is the later one.
    if (!anchors.get(node.anchor)) anchors.set(node.anchor, { node, value, ...size })
    deepest = Math.max(deepest, before.deepest)
    return value
  }

  function aliasValue(alias: Alias, depth: number): unknown {
    const anchor = anchors.get(alias.source)
    if (anchor === null) onFault(startOf(alias), 'an alias is inside its own anchor')
    else if (!anchor) onFault(startOf(alias), 'an alias has no anchor. Quote a value that starts with *')
    if (!anchor) return null
    targets.set(alias, anchor.node)
    count(alias, anchor.nodes, anchor.bytes, depth + anchor.height)
    return anchor.value
  }

  function ownValue(node: Node, depth: number): unknown {
    if (isScalar(node)) return scalarValue(node, depth)
    count(node, 1, 0, depth + 1)
    if (isSeq(node)) return node.items.map((item) => visit(item, depth + 1))
    return isMap(node) ? Object.fromEntries(node.items.flatMap((pair) => entriesOf(pair, depth + 1))) : null
  }

  function scalarValue(node: Scalar, depth: number): unknown {
    if (node.type === 'QUOTE_DOUBLE') {
      node.value = node.source = unquoted(text.slice(startOf(node) + 1, (node.range?.[1] ?? 0) - 1))
      if (node.source === undefined) onFault(startOf(node), 'a backslash in double quotes starts no known escape')
    }
    node.source ??= ''
    count(node, 1, node.source.length, depth)
    if (scalars === 'helm') node.value = typedValue(node.source, node.type === 'PLAIN', node.tag)
    return scalars === 'text' ? node.source : node.value
  }

  /** The last entry for a key wins. So for Helm a merge overrides the keys before it, where YAML has it lose to all. */
  function entriesOf({ key, value }: Pair, depth: number): [string, unknown][] {
    const [name, content] = [visit(key, depth), visit(value, depth)]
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

  return { value: visit(root, 0), targets }
}

export function startOf(node: unknown): number {
  return (isNode(node) && node.range?.[0]) || 0
}
