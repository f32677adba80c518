import { isDeepStrictEqual } from 'node:util'
import type { Edit } from '../../model/finding.ts'
import { type FieldPath, isMapping, keyOf, valueAt } from '../../model/kube.ts'
import { childrenOf, isEmpty, merge, prefixesOf, withValue } from '../../model/tree.ts'
import { collectionKeyOf, slotFor } from '../field/collections.ts'
import { appVersionBehind } from '../field/influences.ts'
import { isBlock, keyPassage, type Passage, passageIn } from '../field/passages.ts'
import {
  findRenderedField,
  isEncoded,
  keyOrigin,
  type Printed,
  type RenderedField,
  renderedAs,
} from '../field/rendered-field.ts'
import { findValueSources } from '../field/value-sources.ts'
import type { Search } from '../search.ts'
import type { Splice } from '../source.ts'
import { isLiteral } from '../template/output.ts'
import { parseYaml, spellingOf } from '../yaml-source.ts'
import { replacePassage } from './in-passage.ts'
import { addInTemplate, quoteInTemplate, replaceInTemplate } from './in-template.ts'
import { putValue, quoteValue, renameKey } from './in-values.ts'
import { rewriteScalar } from './in-yaml.ts'

/** The ways to make an edit, the best first, and how to tell that one worked. */
export interface Proposal {
  ways: Splice[][]
  check?: { field: RenderedField; holds(object: Printed): boolean }
}

/** Additions under one parent become one, so that a missing map such as `annotations` is not made twice. */
export function joinAdditions(search: Search, edits: readonly Edit[]): Edit[] {
  const joined = new Map<unknown, Edit>()
  for (const edit of edits) {
    if (edit.kind !== 'add') {
      joined.set(edit, edit)
      continue
    }
    const object = renderedAs(search, edit.object)?.object
    const there = prefixesOf(edit.path).find((path) => !isEmpty(valueAt(object, path) ?? null)) ?? []
    const path = edit.path.slice(0, there.length + 1)
    const key = JSON.stringify([keyOf(edit.object), path])
    const earlier = joined.get(key)
    const value = withValue(undefined, edit.path.slice(path.length), edit.value)
    const before = earlier?.kind === 'add' ? earlier.value : undefined
    joined.set(key, { ...edit, path, value: Array.isArray(before) ? before.concat(value) : merge(before, value) })
  }
  return [...joined.values()]
}

export async function propose(search: Search, edit: Edit): Promise<Proposal> {
  if (edit.kind === 'rename-values-key') return { ways: usable([renameKey(search, edit.path, edit.to)]) }
  const field = await findRenderedField(search, edit)
  if (!field || (edit.kind !== 'add' && field.path.length < edit.path.length)) return { ways: [] }
  const isText = isEncoded(field.object, field.path) || isBlock(field)
  const inPassage = async (passage: Passage | undefined, to: string): Promise<Proposal> => {
    if (!passage || passage.isLine) return { ways: [] }
    const { ways, holds } = await replacePassage(search, passage, to)
    return { ways: usable(ways), check: { field, holds } }
  }
  if (edit.kind === 'rename') return inPassage(keyPassage(field), edit.to)
  const replaced = edit.kind === 'replace' && (() => inPassage(passageIn(field, { ...edit, part: edit.from }), edit.to))
  if (replaced && isText) return replaced()
  const [ways, holds] =
    edit.kind === 'add'
      ? await addition(search, field, edit.path, edit.value)
      : edit.kind === 'quote'
        ? await quoting(search, field)
        : await replacement(search, field, edit.from, edit.to)
  if (replaced && usable(ways).length === 0) return replaced()
  const path = field.path.length === edit.path.length ? field.path : edit.path
  return { ways: usable(ways), check: { field, holds: ({ value }) => holds(valueAt(value, path)) } }
}

type Ways = [(Splice[] | undefined)[], (value: unknown) => boolean]

function usable(ways: Ways[0]): Splice[][] {
  return ways.flatMap((way) => (way?.length && way.every(({ source }) => source.disk) ? [way] : []))
}

async function replacement(search: Search, field: RenderedField, from: string, to: string): Promise<Ways> {
  const text = spellingOf(field.entry.node) ?? ''
  const at = text.lastIndexOf(from)
  if (at < 0) return [[], () => false]
  const intended = text.slice(0, at) + to + text.slice(at + from.length)
  // A port may turn from a number into a name or back, but an env value must stay a string.
  const numeric =
    /^\d+$/.test(intended) && (typeof field.value === 'number' || /port$/i.test(String(field.path.at(-1))))
  const holds = (value: unknown) => value === (numeric ? Number(intended) : intended)
  const inTemplate = replaceInTemplate(field, intended)
  if (inTemplate) return [[inTemplate], holds]

  const ways = (await findValueSources(search, field, from)).map(({ key, start, end, relation }) => {
    const [before, after] = [text.slice(0, start), text.slice(end)]
    if (!intended.startsWith(before) || !intended.endsWith(after)) return undefined
    const old = valueAt(search.layers.merged, key)
    if (relation !== 'piece')
      return putValue(
        search,
        key,
        String(old).replace(from, () => to),
      )
    const piece = intended.slice(start, intended.length - after.length)
    const isNumber = /^[1-9]\d{0,5}$/.test(piece) && (numeric || typeof old === 'number')
    return putValue(search, key, isNumber ? Number(piece) : piece)
  })
  const source = ways.some(Boolean) ? undefined : (await appVersionBehind(search, field, from))?.source
  const entry = source && parseYaml(source.text)[0]?.entryAt(['appVersion'])
  const version = spellingOf(entry?.node)?.replace(from, () => to)
  return [[...ways, entry && [rewriteScalar(source, entry, version)]], holds]
}

async function quoting(search: Search, field: RenderedField): Promise<Ways> {
  const holds = (value: unknown) => typeof value === 'string' && value !== field.value
  const inTemplate = typeof field.value === 'string' ? undefined : quoteInTemplate(field)
  // `quote` in the template would keep a number's exponent, which only quotes in the values prevent.
  if (inTemplate && !/\de\+\d/.test(spellingOf(field.entry.node) ?? '')) return [[inTemplate], holds]
  const inValues = (await findValueSources(search, field)).map(({ key }) => quoteValue(search, key))
  return [inValues.map((splices) => splices && [...splices, ...(inTemplate ?? [])]), holds]
}

async function addition(search: Search, parent: RenderedField, path: FieldPath, value: unknown): Promise<Ways> {
  const below = (depth: number) => withValue(undefined, path.slice(depth), value)
  const isThere = parent.path.length === path.length && !isEmpty(parent.value)
  const [slot, key] = await Promise.all([
    isThere ? undefined : slotFor(search, parent, path),
    collectionKeyOf(search, parent),
  ])
  const ways = [
    slot && putValue(search, slot.key, below(slot.fills.length)),
    key && putValue(search, key, below(parent.path.length)),
    isLiteral(keyOrigin(parent)) ? addInTemplate(parent, below(parent.path.length)) : undefined,
  ]
  const kept = valueAt(parent.object.value, path) ?? undefined
  return [ways, (actual) => includes(actual, value) && (isEmpty(kept ?? null) || includes(actual, kept))]
}

function includes(actual: unknown, wanted: unknown): boolean {
  if (Array.isArray(wanted)) return wanted.every((item) => childrenOf(actual).some(([, has]) => includes(has, item)))
  if (!isMapping(wanted)) return isDeepStrictEqual(actual, wanted)
  return Object.entries(wanted).every(([key, item]) => includes(valueAt(actual, [key]), item))
}
