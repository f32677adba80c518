import type { FieldPath } from '../../model/kube.ts'
import type { Search } from '../search.ts'
import {
  actionsBehind,
  actionsOf,
  chainsOf,
  guardsOf,
  isNamed,
  type VisibleLeaf,
  visibleLeaves,
} from '../template/reads.ts'
import { spellingOf } from '../yaml-source.ts'
import { type RenderedField, valueOrigins } from './rendered-field.ts'
import {
  type Candidate,
  candidateFor,
  readTags,
  spellingsOf,
  taggedValue,
  tagsAbsentFrom,
  type ValueSource,
} from './tags.ts'

const MOST_RENDERS = 16
const MANY = 12
/** In characters, as each value is sought in all of the field's text. */
const MOST_COMPARED = 2e7

/**
 * Tries all items in one render. When that proves nothing, because one of them broke the chart or took it down another
 * branch, it tries each half. The likeliest items come first, and so does their half when renders run out.
 */
export async function sift<Item, Result>(
  items: readonly Item[],
  attempt: (group: readonly Item[]) => Promise<Result[] | undefined>,
  renders = MOST_RENDERS,
): Promise<Result[]> {
  if (items.length === 0 || renders < 1) return []
  const results = await attempt(items)
  if (results || items.length === 1) return results ?? []
  const cut = Math.ceil(items.length / 3)
  const share = Math.ceil((renders - 1) / 2)
  const halves = [sift(items.slice(0, cut), attempt, share), sift(items.slice(cut), attempt, renders - 1 - share)]
  return (await Promise.all(halves)).flat()
}

/** The values that a field could read, the likeliest first, and whether the actions around it name one. */
export function surroundings(search: Search, field: RenderedField, origins = valueOrigins(field)) {
  const chains = chainsOf([...actionsOf(origins), ...guardsOf(origins), ...actionsBehind(search, origins)])
  return {
    leaves: visibleLeaves(search, field.stage.template.subchart, chains),
    named: (leaf: VisibleLeaf) => isNamed(leaf.seen, chains),
  }
}

/** The keys that give some of a scalar field's text. A long text has many, and then only those like `part` are tried. */
export async function findValueSources(search: Search, field: RenderedField, part?: string): Promise<ValueSource[]> {
  const text = spellingOf(field.entry.node) ?? ''
  const { leaves, named } = surroundings(search, field)
  const all = leaves.slice(0, MOST_COMPARED / (text.length + 1)).flatMap((leaf) => {
    const candidate = candidateFor(leaf, text)
    // Most booleans are switches, and a tag would turn those that are off on.
    const isSwitch = typeof leaf.value === 'boolean' && !isNamesake(field, leaf.path)
    return candidate && (!isSwitch || named(leaf)) ? { candidate, isSwitch } : []
  })
  const isLike = ({ value, relation }: Candidate) =>
    relation !== 'piece' || spellingsOf(value).some((piece) => part?.includes(piece) || piece.includes(part ?? ''))
  const tried = all.length > MANY ? all.filter(({ candidate }) => isLike(candidate)) : all
  const round = async (switches: boolean) => {
    const candidates = tried.filter(({ isSwitch }) => isSwitch === switches).map(({ candidate }) => candidate)
    return (await prove(field, [field], candidates)).map(({ source }) => source)
  }
  const sources = await round(false)
  const hasBoolean = sources.some(({ start, end }) => /^(?:true|false)$/.test(text.slice(start, end)))
  return hasBoolean ? sources : [...sources, ...(await round(true))]
}

/** Whether a key has the name of the field, or of the flag that the field is. */
export function isNamesake({ path, value }: RenderedField, key: FieldPath): boolean {
  const name = String(key.at(-1)).toLowerCase()
  return (
    name === String(path.at(-1)).toLowerCase() || String(value).toLowerCase().replaceAll('-', '').includes(`${name}=`)
  )
}

/** Tags the candidates, and sees which of them come out in which scalar fields of one object. */
export function prove(
  { rerender }: RenderedField,
  fields: readonly RenderedField[],
  candidates: readonly Candidate[],
): Promise<{ field: RenderedField; source: ValueSource }[]> {
  const unused = tagsAbsentFrom(fields.map(({ entry }) => spellingOf(entry.node)).join(' '))
  const tagged = candidates
    .map((candidate) => ({ candidate, tags: unused.splice(0, candidate.points.length) }))
    .filter(({ candidate, tags }) => tags.length === candidate.points.length)

  return sift(tagged, async (group) => {
    const { object } = await rerender(group.map(taggedValue))
    const seen = fields.map((field) => {
      const before = spellingOf(field.entry.node) ?? ''
      const after = spellingOf(object?.entryAt(field.path)?.node)
      const exact = after === undefined ? undefined : readTags(before, after, group)
      // Alone, a tag in the field is proof enough, though `trunc` or a random part may have changed the rest.
      const [only] = group.length === 1 ? group.filter(({ tags }) => tags.some((tag) => after?.includes(tag))) : []
      const sources = exact ?? (only && [looseSource(only.candidate, before)])
      return sources?.map((source) => ({ field, source }))
    })
    return seen.every(Boolean) || group.length === 1 ? seen.flatMap((found) => found ?? []) : undefined
  })
}

function looseSource({ path, value, relation }: Candidate, field: string): ValueSource {
  const start = field.indexOf(String(value))
  const end = start < 0 ? field.length : start + String(value).length
  return { key: path, relation, start: Math.max(0, start), end }
}
