import { existsSync } from 'node:fs'
import { type FieldPath, isMapping, valueAt } from '../model/kube.ts'
import type { SetLayer, Values, ValuesLayer, YamlLayer } from '../model/plan.ts'
import { type Leaf, merge, withValue } from '../model/tree.ts'
import { readText } from '../system/text.ts'
import { parseValues } from '../system/yaml.ts'
import { type Assignment, assignmentsOf, SET_FLAGS } from './set-flags.ts'

/** What Helm is to be given. It applies `files` in their order, and then `sets` by their flag. */
interface HelmValues {
  files: YamlLayer[]
  sets: SetLayer[]
}

/**
 * Makes a later layer win, although Helm puts every `--set` above every file: a key that a later layer gives is taken
 * out of the `--set`. The other keys stay flags, since a file would turn their integers into floats.
 */
export function flatten(values: Values): HelmValues {
  const files: YamlLayer[] = []
  let sets: { layer: SetLayer; keys: Assignment[] }[] = []
  const apart = (layer: SetLayer, keys: Assignment[]) =>
    keys.map((key) => ({ layer: { ...layer, argument: key.argument }, keys: [key] }))

  for (const layer of values) {
    if (layer.type === 'set') {
      const later = assignmentsOf(layer)
      sets = sets.flatMap((set) => {
        const kept = set.keys.filter((key) => !later.some((other) => isReplaced(key, other)))
        return kept.length === set.keys.length ? set : apart(set.layer, kept)
      })
      sets.push({ layer, keys: later })
      continue
    }
    if (sets.length > 0 && isRemote(layer)) {
      // Only Helm sees what is in it, so nothing but a file can go under it.
      const keys = sets.flatMap((set) => set.keys)
      files.push({
        type: 'inline',
        text: JSON.stringify(valuesThatMake(keys, files.flatMap(mappingsOf).reduce(merge, {}))),
      })
      sets = []
    } else if (sets.length > 0) {
      const later = mappingsOf(layer)
      const isKept = (key: Assignment) => !later.some((mapping) => gives(mapping, key))
      // Left whole, `--set-json a={...}` would replace all that the file has under `a`.
      sets = sets.flatMap((set) => apart(set.layer, set.keys.filter(isKept)))
    }
    files.push(layer)
  }
  return { files, sets: sets.map(({ layer }) => layer) }
}

/** One level of settings over another. `--set-json a={...}` would replace all that the lower one has under `a`. */
export function stack(under: Values, over: Values): ValuesLayer[] {
  const hasKey = ([key]: FieldPath) =>
    under.some((layer) =>
      layer.type === 'set'
        ? assignmentsOf(layer).some(({ path }) => path[0] === key)
        : mappingsOf(layer).some((mapping) => valueAt(mapping, [String(key)]) !== undefined),
    )
  const merging = over.flatMap((layer): ValuesLayer[] => {
    if (layer.type !== 'set' || layer.flag !== '--set-json') return [layer]
    const keys = assignmentsOf(layer)
    return keys.some(({ path }) => hasKey(path)) ? keys.map(({ argument }) => ({ ...layer, argument })) : [layer]
  })
  return [...under, ...merging]
}

/** Layers of one command line, from the weakest, as Helm ranks them. The `set` input counts as `--set`. */
export function inHelmOrder(layers: Values): ValuesLayer[] {
  const rank = (layer: ValuesLayer) =>
    layer.type === 'set'
      ? SET_FLAGS.indexOf(layer.input === 'set' ? '--set' : layer.flag)
      : layer.type === 'file'
        ? -2
        : -1
  return layers.toSorted((one, other) => rank(one) - rank(other))
}

/** The least that a values file must hold to make these changes to `merged`. A list can only be given whole. */
export function valuesThatMake(changes: readonly Leaf[], merged: unknown): unknown {
  const lists = changes.flatMap(({ path }) => {
    const list = path.findIndex((step) => typeof step === 'number')
    return list < 0 ? [] : { path: path.slice(0, list), value: valueAt(merged, path.slice(0, list)) }
  })
  return [...lists, ...changes].reduce<unknown>((tree, { path, value }) => withValue(tree, path, value), {})
}

export function isRemote(layer: YamlLayer): boolean {
  return layer.type === 'file' && /^[a-z][a-z\d+.-]*:\/\//i.test(layer.path)
}

/** Empty for a file that is not there. */
export function textOf(layer: YamlLayer): string {
  return layer.text ?? (layer.type === 'file' && existsSync(layer.path) ? readText(layer.path) : '')
}

function mappingsOf(layer: YamlLayer): unknown[] {
  return parseValues(textOf(layer)).documents.filter(isMapping)
}

/** Whether values have the key, or something other than a map on the way to it. */
function gives(values: unknown, { path }: Leaf): boolean {
  let node = values
  for (const step of path) {
    if (!isMapping(node) || typeof step === 'number') return true
    if (!Object.hasOwn(node, step)) return false
    node = node[step]
  }
  return true
}

function isReplaced(earlier: Assignment, later: Assignment): boolean {
  const parted = earlier.path.findIndex((step, index) => step !== later.path[index])
  if (parted >= 0) return typeof earlier.path[parted] !== typeof later.path[parted]
  // The later one may change an item of a list, provided that Helm makes the list first.
  const isInside =
    later.path.length > earlier.path.length && typeof earlier.value === 'object' && earlier.value !== null
  return !isInside || SET_FLAGS.indexOf(earlier.flag) > SET_FLAGS.indexOf(later.flag)
}
