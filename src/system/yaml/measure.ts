import { ALIAS_EXPANSION, type Limits, pastLimit } from '../../model/limits.ts'
import type { YamlFault } from './fault.ts'
import type { Token } from './scanner.ts'

/** What has been gone through so far, with aliases expanded. */
interface Size {
  nodes: number
  bytes: number
}

export interface Total {
  used: Size
  /** The part of that which aliases stand for. */
  aliased: Size
}

interface Anchor {
  token: Token
  before: Size
  /** Absent until its node ends. */
  size?: Size
  deepest: number
}

/**
 * Adds a document to `total`, and says where it passes a limit. This is done on the tokens, before anything is built,
 * since the parser takes a gigabyte for a megabyte of brackets.
 */
export function measure(text: string, tokens: Iterable<Token>, total: Total, limits: Limits): YamlFault | undefined {
  const { used, aliased } = total
  const expandedLimits = { ...limits, nodes: limits.nodes * ALIAS_EXPANSION, bytes: limits.bytes * ALIAS_EXPANSION }
  const anchors = new Map<string, Anchor>()
  const open: Anchor[] = []
  const sizeOf = ({ size, before }: Anchor) =>
    size ?? { nodes: used.nodes - before.nodes, bytes: used.bytes - before.bytes }
  const reach = (depth: number) => {
    const inner = open.at(-1)
    if (inner) inner.deepest = Math.max(inner.deepest, depth)
  }
  let count = 0

  for (const token of tokens) {
    const source = text.slice(token.start, token.end)
    for (let last = open.at(-1); last && endsNode(token, source, last.token); last = open.at(-1)) {
      last.size = sizeOf(last)
      open.pop()
      reach(last.deepest)
    }
    let { depth } = token
    used.bytes += source.length
    // An indicator announces each node, even an empty one.
    if (token.kind === 'indicator' && !']}'.includes(source)) used.nodes += source === ':' && !token.inBrackets ? 2 : 1
    const target = token.kind === 'alias' && anchors.get(source.slice(1))
    if (target) {
      const { nodes, bytes } = sizeOf(target)
      for (const size of [used, aliased]) {
        size.nodes += nodes
        size.bytes += bytes
      }
      depth += target.deepest - target.token.depth
    } else if (token.kind === 'property' && source.startsWith('&')) {
      const anchor = { token, before: { ...used }, deepest: depth }
      anchors.set(source.slice(1), anchor)
      open.push(anchor)
    }
    reach(depth)

    // Text that is not valid may have any number of tokens and no node.
    const nodes = Math.max(used.nodes - aliased.nodes, ++count / 3)
    const reason =
      firstPassed(token.depth, nodes, used.bytes - aliased.bytes, limits) ??
      firstPassed(depth, used.nodes, used.bytes, expandedLimits)?.concat(' once its aliases are expanded')
    if (reason) return { kind: 'limit', offset: token.start, reason }
  }
  return undefined
}

function firstPassed(depth: number, nodes: number, bytes: number, limits: Limits): string | undefined {
  if (depth > limits.depth) return pastLimit('depth', limits)
  if (nodes > limits.nodes) return pastLimit('nodes', limits)
  return bytes > limits.bytes ? pastLimit('bytes', limits) : undefined
}

function endsNode(token: Token, source: string, anchor: Token): boolean {
  if (anchor.inBrackets) return token.depth === anchor.depth && token.kind === 'indicator' && !'[{'.includes(source)
  return !token.inBrackets && token.kind !== 'header' && token.kind !== 'block' && token.column <= anchor.indent
}
