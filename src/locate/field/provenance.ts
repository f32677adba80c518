import { isTemplate } from '../../chart/paths.ts'
import type { Target } from '../../model/finding.ts'
import type { FieldPath } from '../../model/kube.ts'
import { isEmpty, leavesOf } from '../../model/tree.ts'
import { valuePlace, winnerOf } from '../chart/layers.ts'
import type { Search } from '../search.ts'
import { occurrences, type Place } from '../source.ts'
import { isLiteral, type Origin } from '../template/output.ts'
import { spellingOf } from '../yaml-source.ts'
import { authorsOf } from './authors.ts'
import { collectionKeyOf, slotFor } from './collections.ts'
import { appVersionBehind, blankKeyOf, computedFrom, renamesEverything, repeatedBy } from './influences.ts'
import { isBlock, keyPassage, lineOf, type Passage, passageIn } from './passages.ts'
import {
  beside,
  isDataEntry,
  isEncoded,
  isSecret,
  keyOrigin,
  type RenderedField,
  valueOrigins,
} from './rendered-field.ts'
import type { Suspect } from './suspects.ts'
import type { ValueSource } from './tags.ts'
import { findValueSources } from './value-sources.ts'
import { writtenAt } from './writers.ts'

/** Both ends of the chain behind a field. */
export interface Provenance {
  origin: Origin
  /** The likeliest first. */
  values: Place[]
  /** The field took its value from them. Otherwise they only add to it, or could override it. */
  fromValues: boolean
  /** The value is good, and the template mistreats it. */
  templateIsWrong?: boolean
}

type Hint = Pick<Extract<Target, { kind: 'field' }>, 'part' | 'line' | 'fault'>

export async function provenanceOf(search: Search, rendered: RenderedField, hint: Hint): Promise<Provenance> {
  const field = leafHolding(rendered, hint.part)
  const text = spellingOf(field.entry.node)
  const isEntry = isDataEntry(field.object, field.path)
  if (isEntry && hint.line === undefined && hint.part === field.path.at(-1)) return ofEntryKey(search, field)
  const passage = isBlock(field)
    ? (hint.line ?? hint.part) && passageIn(field, hint)
    : isEntry && isSecret(field.object.value) && !hint.fault && passageIn(field, { ...hint, line: 1 })
  if (passage) return { ...(await ofText(search, passage)), templateIsWrong: hint.fault === 'template' }

  const part = hint.part && text?.includes(hint.part) ? hint.part : unfitForName(field, text)
  const found = text === undefined ? await ofCollection(search, field) : await ofScalar(search, field, text, part)
  // What `toYaml` prints is the values' own text, which the template cannot have mistreated.
  const keyIsWrong = !part && hint.part === field.path.at(-1)
  const templateIsWrong = (hint.fault === 'template' || keyIsWrong) && isLiteral(keyOrigin(field))
  const origin = found.origin ?? (found.fromValues ? keyOrigin(field) : await writtenAt(search, field))
  return { ...found, origin, templateIsWrong }
}

function isOwnName({ path }: RenderedField): boolean {
  return path.join('.') === 'metadata.name'
}

/** A name is built from several pieces, and the wrong one is that with a character that names cannot have. */
function unfitForName(field: RenderedField, text: string | undefined): string | undefined {
  return isOwnName(field) ? text?.match(/[^a-z0-9.:-]/)?.[0] : undefined
}

function leafHolding(field: RenderedField, part: string | undefined): RenderedField {
  const leaves = part ? leavesOf(field.value, field.path) : []
  const leaf = leaves.find(({ value }) => occurrences(String(value), part ?? '').length > 0)
  return (leaf && beside(field, leaf.path)) ?? field
}

/** Both ends of the chain behind a passage. Undefined if an action printed it, and nothing was seen to give it. */
async function ofPassage(search: Search, passage: Passage): Promise<Provenance | undefined> {
  const { origins, text, start, end, isLine } = passage
  if (origins.every(isLiteral)) return { origin: origins[0] ?? [], values: [], fromValues: false }
  const { release, namespace } = search.snapshot.run
  const own = text
    .slice(start, end)
    .replaceAll(namespace, '')
    .replaceAll(release, '')
    .replace(/[^\p{L}\d]/gu, '')
  const isDetail = (author: Suspect) => author.kind === 'value' && renamesEverything(author.key)
  const authors = await authorsOf(search, passage, (found) => !found.every(isDetail))
  if (authors.length === 0) return undefined

  const given = authors.flatMap((author) => {
    if (author.kind === 'file') return []
    const place = valuePlace(search.layers, author.key, author.kind === 'key' ? 'key' : author.point - 1)
    return place ? { place, size: author.size, weight: isDetail(author) ? 0 : (place.strength ?? 0) } : []
  })
  given.sort((a, b) => b.weight - a.weight || b.size - a.size)
  const size = given.reduce((sum, { size, weight }) => sum + (weight ? size : 0), 0)
  const isUsers = (given[0]?.weight ?? 0) > 1
  const isWhole = given.some(({ size }) => size >= own.length)
  const fromValues = isWhole || (size > 0 && (isLine || isUsers || size * 3 >= own.length))

  const [writer] = authors.filter((author) => author.kind === 'file').sort((a, b) => b.size - a.size)
  const printer =
    origins.find((origin) => isLiteral(origin) !== (fromValues || writer !== undefined)) ?? origins[0] ?? []
  const origin = writer ? [...printer, { file: writer.file, offset: writer.point - 1, guards: [] }] : printer
  return { origin, values: given.map(({ place }) => place), fromValues }
}

/** A line of a text, or what a Secret holds. */
async function ofText(search: Search, passage: Passage): Promise<Provenance> {
  const { field, origins, isLine } = passage
  const found = await ofPassage(search, passage)
  if (found) return found
  const origin = origins.find((origin) => isLiteral(origin) === isLine) ?? origins[0] ?? []
  if (isEncoded(field.object, field.path) && isBlock(field)) return { ...ofKey(search, undefined), origin }
  const printing = origins.filter((origin) => !isLiteral(origin))
  const gap = isLine ? await blankKeyOf(search, field, undefined, printing) : undefined
  const key = gap?.leftGap ? gap.key : await computedFrom(search, field, lineOf(passage), printing)
  return { ...ofKey(search, key), origin }
}

/** The key of an entry in a ConfigMap or a Secret. `.Files.Glob` takes it from the name of a file. */
async function ofEntryKey(search: Search, field: RenderedField): Promise<Provenance> {
  const { folder } = field.stage.template.subchart
  const origin = keyOrigin(field)
  const found = await ofPassage(search, keyPassage(field))
  const [name] = [...field.stage.files.keys()].filter(
    (name) => name.startsWith(folder) && !isTemplate(name) && `/${name}`.endsWith(`/${field.path.at(-1)}`),
  )
  const file = name === undefined ? undefined : search.chart.file(name)
  return found ?? { ...ofKey(search, undefined), origin: file ? [...origin, { file, offset: 0, guards: [] }] : origin }
}

type Found = Omit<Provenance, 'origin'> & { origin?: Origin }

function ofKey(search: Search, key: FieldPath | undefined, fromValues = true): Found {
  const place = key && valuePlace(search.layers, key)
  return { values: place ? [place] : [], fromValues: fromValues && place !== undefined }
}

async function ofCollection(search: Search, field: RenderedField): Promise<Found> {
  if (valueOrigins(field).every(isLiteral)) return ofKey(search, undefined)
  if (!isEmpty(field.value)) return ofKey(search, await collectionKeyOf(search, field))
  return ofKey(search, (await slotFor(search, field, field.path))?.key)
}

/** As when an empty tag leaves `busybox:`. */
const HAS_GAP = /^$|^[-.:/@]|[-:@=]$|\/:|<nil>/

async function ofScalar(search: Search, field: RenderedField, text: string, part: string | undefined): Promise<Found> {
  if (valueOrigins(field).every(isLiteral)) return ofKey(search, await repeatedBy(search, field))
  const gap = HAS_GAP.test(text) && (!part || part === text) ? await blankKeyOf(search, field) : undefined
  if (gap?.leftGap) return ofKey(search, gap.key)

  const all = await findValueSources(search, field, part)
  const sources = rank(search, all, text, part)
  const needle = part ? { text: part, nth: 0 } : undefined
  const values = sources.flatMap((source) => valuePlace(search.layers, source.key, source.needle ?? needle) ?? [])
  if (sources.length && (isOwnName(field) || decides(search, sources, text, part))) return { values, fromValues: true }

  const passage = passageIn(field, { part })
  const inner = passage && (await ofPassage(search, passage))
  if (inner?.values.length && !sources.length) {
    // Elsewhere the name of an item only says which one is meant, and the template makes the rest.
    const isItsName = part
      ? inner.fromValues
      : isOwnName(field) || !passage?.origins.some(isLiteral) || namesSetting(field)
    return { ...inner, fromValues: isItsName }
  }
  if (inner && isLiteral(inner.origin) && part && !sources.length) return inner
  if (sources.length) return { values, fromValues: false }

  const [appVersion, blank] = await Promise.all([
    part && part !== text ? appVersionBehind(search, field, part) : undefined,
    // Only a further location comes of this one, which is not worth many renders.
    gap ?? blankKeyOf(search, field, part, valueOrigins(field), 2),
  ])
  const slot = ofKey(search, blank?.key, false)
  if (appVersion) return { values: [appVersion, ...slot.values], fromValues: true }
  const computed = await computedFrom(search, field, part)
  return computed ? ofKey(search, computed) : slot
}

/** A flag, or the name of a variable. */
function namesSetting({ path, value }: RenderedField): boolean {
  return /^-{1,2}\w/.test(String(value)) || (path.at(-3) === 'env' && path.at(-1) === 'name')
}

/** Those that give the wrong part: first what the strongest layer of values set, then what gives most of it. */
function rank(search: Search, sources: readonly ValueSource[], text: string, part: string | undefined): ValueSource[] {
  const start = part ? (occurrences(text, part).at(-1) ?? text.indexOf(part)) : 0
  const end = part ? start + part.length : text.length
  const overlap = (source: ValueSource) => Math.min(end, source.end) - Math.max(start, source.start)
  // A value that only passes another one through `tpl` is not where the text is.
  const passesOn = (source: ValueSource) =>
    source.relation === 'template' && sources.some((inner) => inner !== source && overlap(inner) >= overlap(source))
  const strength = ({ key }: ValueSource) => {
    const layer = winnerOf(search.layers, key)
    return layer ? search.layers.all.indexOf(layer) : -1
  }
  const order = [(source: ValueSource) => -Number(passesOn(source) || renamesEverything(source.key)), strength, overlap]
  return sources
    .filter((source) => overlap(source) > 0)
    .sort((a, b) => order.map((score) => score(b) - score(a)).find(Boolean) ?? 0)
}

/** Whether the keys make the value, and are not just a detail of a name or a script that the template makes. */
function decides(search: Search, sources: readonly ValueSource[], text: string, part: string | undefined): boolean {
  if (sources.some(({ start, end }) => end - start >= text.trim().length)) return true
  const given = sources
    .filter(({ key }) => !renamesEverything(key))
    .reduce((sum, { start, end }) => sum + end - start, 0)
  const { release, namespace } = search.snapshot.run
  const rest = (part ?? text).replace(/^-{1,2}[\w.-]+=|^\w+:\/\/|\.svc\b.*/g, '')
  const own = rest.replaceAll(namespace, '').replaceAll(release, '')
  return given > 0 && given * 3 >= own.length
}
