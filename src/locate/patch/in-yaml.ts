import { isCollection, isMap, isScalar, isSeq } from 'yaml'
import type { FieldPath } from '../../model/kube.ts'
import { isMapping } from '../../model/kube.ts'
import { childrenOf, withValue } from '../../model/tree.ts'
import { startOf } from '../../system/yaml/evaluate.ts'
import { writeYaml } from '../../system/yaml.ts'
import { columnAt, lineEnd, type Source, type Splice } from '../source.ts'
import { type Entry, endOf, parseYaml } from '../yaml-source.ts'

/** Lines that give `value` at a column, each after a line break of the source's own kind. */
export function blockText(source: Source, value: unknown, column: number): string {
  const lineBreak = source.text.includes('\r\n') ? '\r\n' : '\n'
  const lines = writeYaml(value).trimEnd().split('\n')
  return lines.map((line) => lineBreak + ' '.repeat(column) + line).join('')
}

export function flowText(value: unknown): string {
  return writeYaml(value, 'flow').trimEnd()
}

/** The items of a list or the keys of a map, to go between brackets that are already there. */
export function flowItems(value: unknown): string {
  return flowText(value).slice(1, -1)
}

/** Gives a scalar another value, in the quotes that it had. */
export function rewriteScalar(source: Source, entry: Entry, value: unknown): Splice {
  const [start, end] = [startOf(entry.node), endOf(entry.node)]
  const quoted = /^["']/.test(source.text.slice(start, end)) && typeof value === 'string'
  const text = quoted ? JSON.stringify(value) : flowText(value)
  return { source, start, end, text: start === end && source.text[start - 1] !== ' ' ? ` ${text}` : text }
}

/**
 * Puts a value at a path of a values file, leaving the rest of its text alone. Keys join a map, items join a list, and
 * a scalar is replaced. Undefined where that would also change another key, through an anchor.
 */
export function putInYaml(source: Source, path: FieldPath, value: unknown): Splice[] | undefined {
  const yaml = parseYaml(source.text).findLast((document) => isMapping(document.value))
  if (!yaml) {
    const end = source.text.trimEnd().length
    return [{ source, start: end, end, text: blockText(source, withValue({}, path, value), 0).slice(end ? 0 : 1) }]
  }
  const put = (at: FieldPath, addition: unknown): (Splice | undefined)[] => {
    const entry = yaml.entryAt(at)
    if (!entry?.own) return [undefined]
    const parent = yaml.entryAt(at.slice(0, -1))?.node
    const inFlow = isCollection(parent) && parent.flow
    if (!isMap(entry.node) || !isMapping(addition)) return [join(source, entry, addition, inFlow)]
    const { true: present = [], false: fresh = [] } = Object.groupBy(childrenOf(addition), ([key]) =>
      String(yaml.entryAt([...at, key]) !== undefined),
    )
    const nested = present.flatMap(([key, child]) => put([...at, key], child))
    return fresh.length ? [...nested, join(source, entry, Object.fromEntries(fresh), inFlow)] : nested
  }
  // Up to the last list index, the path must be there already.
  const fixed = path.findLastIndex((step) => typeof step === 'number') + 1
  const splices = put(path.slice(0, fixed), withValue({}, path.slice(fixed), value))
  return splices.every((splice) => splice !== undefined) ? splices : undefined
}

function join(source: Source, entry: Entry, addition: unknown, inFlow = false): Splice | undefined {
  const { node } = entry
  const { text } = source
  if (childrenOf(addition).length === 0) return isScalar(node) ? rewriteScalar(source, entry, addition) : undefined
  if (isCollection(node) && node.items.length > 0) {
    if (isSeq(node) !== Array.isArray(addition)) return undefined
    const end = text.slice(0, endOf(node) - Number(node.flow === true)).trimEnd().length
    if (node.flow)
      return { source, start: end, end, text: `${text[end - 1] === ',' ? '' : ','} ${flowItems(addition)}` }
    const after = lineEnd(text, end)
    return { source, start: after, end: after, text: blockText(source, addition, columnAt(text, startOf(node))) }
  }
  // An empty value gives way to a block, and a comment stays on the key's line.
  const start = text.slice(0, startOf(node)).trimEnd().length
  const end = lineEnd(text, start)
  const rest = text.slice(endOf(node), end)
  if (endOf(node) > end || startOf(node) === entry.start || !/^\s*(?:#.*)?$/.test(rest) || inFlow) {
    const from = endOf(node) > startOf(node) ? startOf(node) : start
    return { source, start: from, end: endOf(node), text: (from === start ? ' ' : '') + flowText(addition) }
  }
  const comment = rest.trim() && ` ${rest.trim()}`
  return { source, start, end, text: comment + blockText(source, addition, columnAt(text, entry.start) + 2) }
}
