import type { FieldPath } from '../../model/kube.ts'
import type { Leaf } from '../../model/tree.ts'
import type { Needle } from '../chart/layers.ts'
import { occurrences } from '../source.ts'
import { lex } from '../template/lexer.ts'

/**
 * A tag is a number put into a value, to see where the value comes out. Digits keep a version, a port or a quantity
 * what it is, and pass through quoting and changes of case. No tag can overlap another, or itself.
 */
export const TAG = /47[0123689]{2,}5/g

/** The first 49 have five digits. */
export function tagsAbsentFrom(text: string, count?: number): string[] {
  const taken = new Set(text.match(TAG))
  const digitsOf = (index: number) => index.toString(7).replace(/[4-6]/g, (digit) => '689'[Number(digit) - 4] ?? '')
  const length = count === undefined ? 49 : count + taken.size
  const tags = Array.from({ length }, (_, index) => `47${digitsOf(index).padStart(2, '0')}5`)
  return tags.filter((tag) => !taken.has(tag))
}

/** A value that may be what a field holds, and how to tag it. */
export interface Candidate extends Leaf {
  /** `piece`: the field holds the value. `holder`: the value holds the field. `template`: it goes through `tpl`. */
  relation: 'piece' | 'holder' | 'template'
  /** Where tags go in a string. Any other value is replaced by its one tag. */
  points: number[]
}

/** A key that was seen to give a stretch of a field's text. */
export interface ValueSource {
  key: FieldPath
  start: number
  end: number
  relation: Candidate['relation']
  needle?: Needle
}

/** Helm reads a file's numbers as floats, and Go prints those from a million on with an exponent. */
export function spellingsOf(value: unknown): string[] {
  if (typeof value !== 'number' || Math.abs(value) < 1e6) return [String(value)]
  return [String(value), value.toExponential().replace(/e\+(\d)$/, 'e+0$1')]
}

/** Before the last number, where it leaves a version valid; else at the end. */
export function pointIn(text: string): number {
  return [...text.matchAll(/\d+/g)].at(-1)?.index ?? text.trimEnd().length
}

export function candidateFor(leaf: Leaf, field: string): Candidate | undefined {
  const { value } = leaf
  const held = (text: string) => occurrences(field.toLowerCase(), text.trim().toLowerCase()).length > 0
  if (typeof value === 'number' || typeof value === 'boolean') {
    return spellingsOf(value).some(held) ? { ...leaf, relation: 'piece', points: [0] } : undefined
  }
  if (typeof value !== 'string') return undefined
  if (held(value) || (value.length > 3 && field.includes(value)))
    return { ...leaf, relation: 'piece', points: [pointIn(value)] }
  const within = /[\s,]/.test(value) ? occurrences(value, field).slice(0, 4) : []
  if (within.length) return { ...leaf, relation: 'holder', points: within.map((at) => at + pointIn(field)) }
  const tokens = value.includes('{{') ? lex(value) : []
  const literals = tokens.flatMap(({ type, start, end }) => (type === 'text' && value.slice(start, end).trim()) || [])
  const fits = tokens.length > 0 && (literals.length === 0 || literals.some((text) => field.includes(text)))
  return fits ? { ...leaf, relation: 'template', points: [0, value.trimEnd().length] } : undefined
}

interface Tagged {
  candidate: Candidate
  /** One for each of its points. */
  tags: string[]
}

export function taggedValue({ candidate: { path, value, points }, tags }: Tagged): Leaf {
  if (typeof value !== 'string') return { path, value: Number(tags[0]) }
  const insert = (text: string, at: number, index: number) => text.slice(0, at) + tags[index] + text.slice(at)
  return { path, value: points.reduceRight(insert, value) }
}

/** What the tags in a field show. Undefined if the field changed in any other way, which proves nothing. */
export function readTags(before: string, after: string, group: readonly Tagged[]): ValueSource[] | undefined {
  const sources: ValueSource[] = []
  let at = 0
  for (const piece of after.split(/(47\d\d5)/)) {
    const tagged = group.find(({ tags }) => tags.includes(piece))
    if (!tagged) {
      if (!before.startsWith(piece, at)) return undefined
      at += piece.length
      continue
    }
    const { path: key, value, relation, points } = tagged.candidate
    const nth = tagged.tags.indexOf(piece)
    if (typeof value !== 'string') {
      const spelling = spellingsOf(value).find((text) => before.startsWith(text, at))
      if (!spelling) return undefined
      sources.push({ key, relation, start: at, end: at + spelling.length })
      at += spelling.length
    } else if (relation === 'piece') {
      const start = at - (points[0] ?? 0)
      sources.push({ key, relation, start: Math.max(0, start), end: start + value.trimEnd().length })
    } else if (relation === 'holder') {
      sources.push({ key, relation, start: 0, end: before.length, needle: { text: before, nth } })
    } else if (nth === 0) {
      sources.push({ key, relation, start: at, end: before.length })
    } else {
      const opened = sources.findLast((source) => source.key === key)
      if (opened) opened.end = at
    }
  }
  return at === before.length ? sources : undefined
}
