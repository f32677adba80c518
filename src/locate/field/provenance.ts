import type { Target } from '../../model/finding.ts'
import type { FieldPath } from '../../model/kube.ts'
import { isEmpty, leavesOf } from '../../model/tree.ts'
import { startOf } from '../../system/yaml/evaluate.ts'
import { valuePlace, winnerOf } from '../chart/layers.ts'
import type { Search } from '../search.ts'
import { occurrences, type Place } from '../source.ts'
import { isLiteral, type Origin, originAt } from '../template/output.ts'
import { endOf, spellingOf } from '../yaml-source.ts'
import { collectionKeyOf, slotFor } from './collections.ts'
import { appVersionBehind, blankKeyOf, computedFrom, renamesEverything, repeatedBy } from './influences.ts'
import { rangedKeyOf } from './ranged-keys.ts'
import { beside, keyOrigin, type RenderedField, valueOrigins } from './rendered-field.ts'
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

type Hint = Pick<Extract<Target, { kind: 'field' }>, 'part' | 'fault'>

export async function provenanceOf(search: Search, rendered: RenderedField, hint: Hint): Promise<Provenance> {
  const field = leafHolding(rendered, hint.part)
  const text = spellingOf(field.entry.node)
  const part = hint.part && text?.includes(hint.part) ? hint.part : unfitForName(field, text)
  const found = text === undefined ? await ofCollection(search, field) : await ofScalar(search, field, text, part)
  // What `toYaml` prints is the values' own text, which the template cannot have mistreated.
  const keyIsWrong = !part && hint.part === field.path.at(-1)
  const templateIsWrong = (hint.fault === 'template' || keyIsWrong) && isLiteral(keyOrigin(field))
  const origin = lineOfPart(field, part) ?? (found.fromValues ? keyOrigin(field) : await writtenAt(search, field))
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

/** In a text of several lines, the line that holds the wrong part. */
function lineOfPart(field: RenderedField, part: string | undefined): Origin | undefined {
  const { object, entry } = field
  const [start, end] = [startOf(entry.node), endOf(entry.node)]
  const [at] = part ? occurrences(object.output.text.slice(start, end), part) : []
  const ownLine = at !== undefined && object.output.text.slice(entry.start, start + at).includes('\n')
  return ownLine ? originAt(object.output, start + at) : undefined
}

type Found = Omit<Provenance, 'origin'>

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

  const ranged = await rangedKeyOf(search, field, text)
  const name = String(ranged?.at(-1))
  // Elsewhere the name of an item only says which one is meant, and the template makes the rest.
  const isItsName = name === text || (part ? name.includes(part) : isOwnName(field))
  if (ranged) return ofKey(search, ranged, isItsName)
  if (sources.length) return { values, fromValues: false }

  const [appVersion, blank] = await Promise.all([
    part && part !== text ? appVersionBehind(search, field, part) : undefined,
    // Only a further location comes of this one, which is not worth many renders.
    gap ?? blankKeyOf(search, field, part, 2),
  ])
  const slot = ofKey(search, blank?.key, false)
  if (appVersion) return { values: [appVersion, ...slot.values], fromValues: true }
  const computed = await computedFrom(search, field, part)
  return computed ? ofKey(search, computed) : slot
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
