import { type FieldPath, valueAt } from '../../model/kube.ts'
import { startOf } from '../../system/yaml/evaluate.ts'
import { winnerOf } from '../chart/layers.ts'
import type { Search } from '../search.ts'
import type { Splice } from '../source.ts'
import { endOf, spellingOf } from '../yaml-source.ts'
import { flowText, putInYaml, rewriteScalar } from './in-yaml.ts'

/** Sets a key, or adds to it, in the file that won. A packed chart's default is overridden from the user's files. */
export function putValue({ chart, layers }: Search, key: FieldPath, value: unknown): Splice[] | undefined {
  const winner = winnerOf(layers, key)
  if (winner?.source.input) return undefined
  if (winner?.source.disk) {
    const entry = winner.entryAt(key)
    if (entry && typeof value !== 'object') return [rewriteScalar(winner.source, entry, value)]
    return putInYaml(winner.source, key.slice(winner.scope.length), value)
  }
  const source = [
    ...layers.user.files.map((file) => (file.textFor ? undefined : file.source)),
    chart.file('values.yaml'),
  ].find((file) => file?.disk)
  // A list in the user's file would replace the chart's, and not add to it.
  const current = valueAt(layers.merged, key)
  return source && putInYaml(source, key, Array.isArray(current) ? current.concat(value) : value)
}

/** Puts a number or a boolean in quotes, as it is spelt. */
export function quoteValue({ layers }: Search, key: FieldPath): Splice[] | undefined {
  const winner = winnerOf(layers, key)
  const node = winner?.entryAt(key)?.node
  if (!winner || !node || typeof valueAt(layers.merged, key) === 'string') return undefined
  return [{ source: winner.source, start: startOf(node), end: endOf(node), text: JSON.stringify(spellingOf(node)) }]
}

export function renameKey({ layers }: Search, key: FieldPath, to: string): Splice[] | undefined {
  const winner = winnerOf(layers, key)
  const entry = winner?.entryAt(key)
  const from = String(key.at(-1))
  if (!winner || !entry || winner.entryAt([...key.slice(0, -1), to])) return undefined
  const start = winner.source.text.indexOf(from, entry.start)
  return start < 0 || start - entry.start > 1
    ? undefined
    : [{ source: winner.source, start, end: start + from.length, text: start > entry.start ? to : flowText(to) }]
}
