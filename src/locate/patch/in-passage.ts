import { startOf } from '../../system/yaml/evaluate.ts'
import { winnerOf } from '../chart/layers.ts'
import { authorsOf } from '../field/authors.ts'
import { lineOf, type Passage } from '../field/passages.ts'
import type { Printed } from '../field/rendered-field.ts'
import type { Search } from '../search.ts'
import { lineEnd, lineStart, occurrences, type Source, type Splice } from '../source.ts'
import { isLiteral } from '../template/output.ts'
import { writtenOffset } from '../yaml-source.ts'
import { quoteValue, renameKey } from './in-values.ts'

type Change = readonly [from: string, to: string]

/** The ways to turn a passage into `to` where it is written, and how to tell that one did. */
export async function replacePassage(search: Search, passage: Passage, to: string) {
  const { text, start, end, origins } = passage
  const changes = changesOf(text.slice(start, end), to)
  const literals = origins.filter(isLiteral).flatMap((origin) => origin.slice(-1))
  const authors = literals.length === origins.length ? [] : await authorsOf(search, passage)
  const ways = authors.flatMap((author): (Splice[] | undefined)[] => {
    if (author.kind === 'file') return onLine(author.file, author.point, changes)
    if (author.kind === 'key') {
      const [from, name] = changes.find(([from]) => author.text.includes(from)) ?? []
      return from && name
        ? [
            renameKey(
              search,
              author.key,
              author.text.replace(from, () => name),
            ),
          ]
        : []
    }
    const layer = winnerOf(search.layers, author.key)
    const node = layer?.entryAt(author.key)?.node
    if (!layer || !node) return []
    const inValue = onLine(layer.source, writtenOffset(layer.source.text, node, author.point - 1), changes)
    // Only quotes keep a large number from being printed with an exponent.
    return [...inValue.filter(([splice]) => splice && splice.start >= startOf(node)), quoteValue(search, author.key)]
  })

  const intended = text.slice(0, start) + to + text.slice(end)
  const line = lineOf({ ...passage, text: intended, end: start + to.length }).replace(/^[\s-]+|[\s,]+$/g, '')
  const isKey = authors.some(({ kind }) => kind === 'key')
  // A key that is spelt right is sorted to another place, and takes that of the default which it was meant to override.
  const holds = (object: Printed) => {
    const after = passage.read(object)
    return after === intended || (isKey && after.includes(line) && isPartOf(after, intended))
  }
  return { ways: [...ways, ...literals.flatMap(({ file, offset }) => onLine(file, offset, changes))], holds }
}

/** The whole change, then the words that differ, since the rest may be written elsewhere or in another case. */
function changesOf(from: string, to: string): Change[] {
  const [before = [], after = []] = [from, to].map((text) => text.split(/([^\p{L}\d])/u))
  while (before.length > 1 && after.length > 1 && before[0] === after[0]) for (const all of [before, after]) all.shift()
  while (before.length > 1 && after.length > 1 && before.at(-1) === after.at(-1))
    for (const all of [before, after]) all.pop()
  const least = [before.join(''), after.join('')] as const
  return [[from, to], least, [least[0].toLowerCase(), least[1].toLowerCase()]]
}

function onLine(source: Source, offset: number, changes: readonly Change[]): Splice[][] {
  const from = lineStart(source.text, offset)
  const line = source.text.slice(from, lineEnd(source.text, offset)).replace(/\\[nrt]/g, '  ')
  const [old = '', text = ''] = changes.find(([piece]) => occurrences(line, piece).length > 0) ?? []
  const distance = (at: number) => Math.abs(from + at + old.length - offset)
  const nearest = occurrences(line, old).sort((a, b) => distance(a) - distance(b))
  return nearest.slice(0, 2).map((at) => [{ source, start: from + at, end: from + at + old.length, text }])
}

function isPartOf(text: string, whole: string): boolean {
  const [has, may] = [text, whole].map((all) => Map.groupBy(all.match(/[\p{L}\d]+/gu) ?? [], String))
  return [...(has ?? [])].every(([word, { length }]) => length <= (may?.get(word)?.length ?? 0))
}
