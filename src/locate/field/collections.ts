import { type FieldPath, isMapping, valueAt } from '../../model/kube.ts'
import { childrenOf, endsWith, isEmpty, leavesOf, prefixesOf, withValue } from '../../model/tree.ts'
import { winnerOf } from '../chart/layers.ts'
import type { Search } from '../search.ts'
import { isLiteral } from '../template/output.ts'
import { spellingOf } from '../yaml-source.ts'
import { beside, itemNames, keyOrigin, type RenderedField, valueOrigins } from './rendered-field.ts'
import { candidateFor, tagsAbsentFrom } from './tags.ts'
import { prove, sift, surroundings } from './value-sources.ts'

const MOST_CHILDREN = 8

/** The key of the map or list in values that a map or list came from as a whole: most of its children show it. */
export async function collectionKeyOf(search: Search, collection: RenderedField): Promise<FieldPath | undefined> {
  const children = childrenOf(collection.value).slice(0, MOST_CHILDREN)
  const depth = collection.path.length
  const { leaves } = surroundings(search, collection)
  const samples = children.flatMap(([step, child]) =>
    leavesOf(child, [...collection.path, step])
      .flatMap(({ path, value }) => (!isEmpty(value) && beside(collection, path)) || [])
      .filter((field) => !valueOrigins(field).every(isLiteral))
      .slice(0, 2)
      .map((field) => {
        const text = spellingOf(field.entry.node) ?? ''
        const alike = leaves.filter((leaf) => parentKey(leaf.path, field.path.slice(depth)))
        return { field, candidates: alike.flatMap((leaf) => candidateFor(leaf, text) ?? []) }
      })
      .filter(({ candidates }) => candidates.length > 0),
  )
  const isMost = (fields: RenderedField[]) => new Set(fields.map(({ path }) => path[depth])).size * 2 > children.length
  const fields = samples.map(({ field }) => field)
  if (!isMost(fields)) return undefined

  const inTurn = samples.flatMap(({ candidates }) => [...candidates.entries()]).sort(([a], [b]) => a - b)
  const distinct = new Map(inTurn.map(([, candidate]) => [candidate.path, candidate]))
  const votes = (await prove(collection, fields, [...distinct.values()])).flatMap(({ field, source }) => {
    const key = parentKey(source.key, field.path.slice(depth))
    const child = beside(collection, field.path.slice(0, depth + 1))
    const mirrored = key?.at(-1) === collection.path.at(-1) || source.key.some((step) => typeof step === 'number')
    return key?.length && child && (mirrored || !isLiteral(keyOrigin(child))) ? { key, field } : []
  })
  const ballots = [...Map.groupBy(votes, ({ key }) => JSON.stringify(key)).values()]
  return ballots.find((ballot) => isMost(ballot.map(({ field }) => field)))?.[0]?.key
}

/** What is left of a key without the steps that lead from the collection to a leaf. A list may be shifted. */
function parentKey(key: FieldPath, [first = '', ...rest]: FieldPath): FieldPath | undefined {
  const at = key.length - rest.length - 1
  const same = typeof first === 'number' ? typeof key[at] === 'number' : key[at] === first
  return same && endsWith(key, rest) ? key.slice(0, at) : undefined
}

/** The maps and lists in values whose entries become entries of a field. Each suspect gets one more, with a tag. */
export async function keysAddingTo(search: Search, near: RenderedField, path: FieldPath): Promise<FieldPath[]> {
  const { leaves, named } = surroundings(search, near)
  const suspects = new Map<string, { key: FieldPath; isNamesake: boolean }>()
  for (const leaf of leaves) {
    for (const seen of prefixesOf(leaf.seen).slice(0, -1)) {
      const key = leaf.path.slice(0, leaf.path.length - leaf.seen.length + seen.length)
      const isNamesake = String(seen.at(-1))
        .toLowerCase()
        .includes(String(path.at(-1)))
      const fits = isNamesake || (near.path.length === path.length && named({ ...leaf, seen }))
      if (fits && typeof valueAt(search.layers.merged, key) === 'object')
        suspects.set(JSON.stringify(key), { key, isNamesake })
    }
  }
  const tags = tagsAbsentFrom(near.object.output.text, suspects.size)
  const additions = [...suspects.values()].map(({ key, isNamesake }, index) => {
    const [tag, old] = [`T${tags[index]}`, valueAt(search.layers.merged, key)]
    const items = childrenOf(old).map(([, item]) => item)
    const change = isMapping(old)
      ? { path: [...key, tag], value: items[0] ?? 'a' }
      : { path: key, value: [...items, { name: tag, value: 'a' }] }
    return { key, isNamesake, tag, change }
  })
  const attempt = async (group: readonly (typeof additions)[number][]) => {
    const { object } = await near.rerender(group.map(({ change }) => change))
    const shown = JSON.stringify(valueAt(object?.value, path) ?? null)
    return object && group.flatMap(({ key, tag }) => (shown.includes(tag.slice(1)) ? [key] : []))
  }
  // A helper that prints the whole pod names many keys, and some of those break the chart when they get an entry.
  const { true: namesakes = [], false: others = [] } = Object.groupBy(additions, ({ isNamesake }) => String(isNamesake))
  return (await Promise.all([sift(namesakes, attempt), sift(others.slice(0, MOST_CHILDREN), attempt, 4)])).flat()
}

interface Slot {
  key: FieldPath
  /** The field that the key fills. */
  fills: FieldPath
}

/** The empty key in values that, once filled, gives an absent field. `parent` is the nearest field that is there. */
export async function slotFor(search: Search, parent: RenderedField, wanted: FieldPath): Promise<Slot | undefined> {
  const top = wanted.slice(0, parent.path.length + (isEmpty(parent.value) ? 0 : 1))
  const names = wanted.slice(Math.max(0, top.length - 1)).map((step) => String(step).toLowerCase())
  const depthOf = (key: FieldPath) => {
    const name = String(key.at(-1)).toLowerCase()
    return names.findIndex((step) => step.length > 2 && name.length > 2 && (name.includes(step) || step.includes(name)))
  }
  const tags = tagsAbsentFrom(JSON.stringify(parent.object.value))
  const { leaves } = surroundings(search, parent)
  const slots = leaves
    .filter(({ path, value }) => isEmpty(value) && depthOf(path) >= 0)
    .slice(0, tags.length)
    .map(({ path, value }, index) => {
      const tag = `t${tags[index]}`
      const below = wanted.slice(top.length + depthOf(path)).filter((step) => typeof step === 'string')
      const filled = Array.isArray(value) ? [{ name: tag }] : withValue({}, below.length ? below : ['name'], tag)
      return { path, tag, value: value === '' ? tag : filled }
    })

  const found = await sift(slots, async (group) => {
    const { object } = await parent.rerender(group)
    const shifted = (name: FieldPath) => valueAt(object?.value, name) !== valueAt(parent.object.value, name)
    if (!object || itemNames(parent.path).some(shifted)) return undefined
    const shown = JSON.stringify(valueAt(object.value, top) ?? null)
    return group.filter(({ tag }) => shown.includes(tag))
  })
  // Several may add to it, as a chart's images each add their pull secrets. The main one has the shortest key.
  const rank = ({ path }: { path: FieldPath }) => {
    const packed = winnerOf(search.layers, path)?.source.disk === undefined
    return Number(packed) * 200 + Number(path.includes('global')) * 100 + path.length
  }
  const [best] = found.sort((a, b) => rank(a) - rank(b))
  return best && { key: best.path, fills: wanted.slice(0, top.length + depthOf(best.path)) }
}
