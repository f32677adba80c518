import { readFileSync, statSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { type Assignment, assignmentsOf, SET_FLAGS } from '../../chart/set-flags.ts'
import { flatten, isRemote } from '../../chart/values.ts'
import { type FieldPath, isMapping, valueAt } from '../../model/kube.ts'
import type { Values, YamlLayer } from '../../model/plan.ts'
import { keyName, type Leaf, leavesOf, merge, startsWith, withValue } from '../../model/tree.ts'
import { cleanText, decodeBytes } from '../../system/text.ts'
import { startOf } from '../../system/yaml/evaluate.ts'
import { valuesOf } from '../../system/yaml.ts'
import { lineAt, lineEnd, lineStart, occurrences, type Place, type Source } from '../source.ts'
import { type Entry, parseYaml, spellingOf, writtenOffset } from '../yaml-source.ts'
import type { Chart, Subchart } from './chart.ts'
import { openHelmfile } from './helmfile.ts'

/** One file, input or flag that gives values. */
export interface Layer {
  source: Source
  /** Not a chart's own `values.yaml`. */
  user: boolean
  /** It is another layer again, at the place that `import-values` gives it. */
  imported?: true
  /** Where the top of its text is in the root chart's values. */
  scope: FieldPath
  /** As seen from the root chart. */
  value: unknown
  entryAt(path: FieldPath): Entry | undefined
}

interface UserValues {
  /** In the order of Helm's `--values`. Inline values have no name, and a URL has no source. */
  files: {
    name?: string
    source?: Source
    /** What Helm is given, where the source is a helmfile and not the values themselves. */
    textFor?(rewritten?: string): string
  }[]
  assignments: (Assignment & { input: 'set' | 'helm-args' })[]
  layers: Layer[]
  merged: unknown
}

/** Everything that gives the chart its values, and what comes of it. */
export interface Layers {
  user: UserValues
  /** The weakest first. */
  all: Layer[]
  /** `global` is not copied down into subcharts, so that each value is there once, under the key that set it. */
  merged: unknown
  readonly leaves: Leaf[]
}

export function readUserValues(values: Values): UserValues {
  const given = flatten(values)
  const read = given.files.map(readLayer)
  const assignments = given.sets
    .flatMap((layer) => assignmentsOf(layer).map((it) => ({ ...it, input: layer.input, writtenIn: layer.writtenIn })))
    .sort((a, b) => SET_FLAGS.indexOf(a.flag) - SET_FLAGS.indexOf(b.flag))

  const fromFiles = read.flatMap(({ layers }) => layers)
  const helmfiles = new Map<string, ReturnType<typeof openHelmfile>>()
  const fromFlags = assignments.map(({ input, path, value, argument, writtenIn }) => {
    if (writtenIn && !helmfiles.has(writtenIn.file)) helmfiles.set(writtenIn.file, openHelmfile(writtenIn))
    const helmfile = helmfiles.get(writtenIn?.file ?? '')
    const entry = helmfile?.set(argument)
    const source = helmfile && entry ? helmfile.source() : { text: '', input }
    return { source, user: true, scope: [], value: withValue({}, path, value), entryAt: () => entry }
  })
  const merged = assignments.reduce((tree, { path, value }) => withValue(tree, path, value), mergeAll(fromFiles))
  return { files: read, assignments, layers: [...fromFiles, ...fromFlags], merged }
}

function readLayer(layer: YamlLayer): UserValues['files'][number] & { layers: Layer[] } {
  if (layer.type === 'file') {
    const name = layer.path
    const readable = !isRemote(layer) && statSync(name, { throwIfNoEntry: false })?.isFile()
    const onDisk = readable ? { text: decodeBytes(readFileSync(name)), disk: name } : undefined
    const { text } = layer
    const isStale = text !== undefined && text !== (onDisk && cleanText(onDisk.text))
    const source: Source | undefined = isStale ? { text, input: 'values' } : onDisk
    return { name, source, layers: source ? layersOf(source, true, []) : [] }
  }
  const inline: Source = { text: layer.text, input: 'values', cutFrom: layer.cutFrom }
  const layers = layersOf(inline, true, [])
  if (!layer.writtenIn) return { source: inline, layers }
  const helmfile = openHelmfile(layer.writtenIn)
  const [source, value] = [helmfile.source(), mergeAll(layers)]
  const { entryAt, after } = helmfile.values(value)
  const textFor = (rewritten?: string) => (rewritten ? JSON.stringify(after(rewritten) ?? value) : layer.text)
  return { source, textFor, layers: [{ source, user: true, scope: [], value, entryAt }] }
}

export function stackLayers(chart: Chart, user: UserValues): Layers {
  const defaults = chart.subcharts.toReversed().flatMap((subchart) => {
    const source = chart.file(`${subchart.folder}values.yaml`)
    return source ? layersOf(source, false, subchart.scope) : []
  })
  const imported = chart.subcharts.flatMap((subchart) => importedLayers(subchart, defaults))
  const merged = merge(mergeAll([...imported, ...defaults]), user.merged)
  let leaves: Leaf[] | undefined
  return {
    user,
    all: [...imported, ...defaults, ...user.layers],
    merged,
    get leaves() {
      leaves ??= leavesOf(merged)
      return leaves
    },
  }
}

function mergeAll(layers: readonly Layer[]): unknown {
  return layers.reduce<unknown>((tree, layer) => merge(tree, layer.value), {})
}

function layersOf(source: Source, user: boolean, scope: FieldPath): Layer[] {
  let written: ReturnType<typeof parseYaml> | undefined
  return valuesOf(source.text).flatMap(({ value, fault }, index) => {
    if (!isMapping(value) || (fault && fault.kind !== 'stray')) return []
    // Nodes take several times the memory of values, and are only made when a line is wanted.
    const entryAt = (path: FieldPath) => {
      if (valueAt(value, path) === undefined) return undefined
      written ??= parseYaml(source.text)
      return written[index]?.entryAt(path)
    }
    return moved({ source, user, scope, value, entryAt }, [], scope)
  })
}

function moved(layer: Layer, from: FieldPath, to: FieldPath): Layer {
  return {
    ...layer,
    value: withValue({}, to, valueAt(layer.value, from)),
    entryAt: (path) => (startsWith(path, to) ? layer.entryAt([...from, ...path.slice(to.length)]) : undefined),
  }
}

/** `import-values` copies a subchart's defaults into its parent, whose own values win. */
function importedLayers({ parent, listedAt, scope }: Subchart, defaults: readonly Layer[]): Layer[] {
  const imports = listedAt === undefined ? undefined : parent?.metadata.dependencies[listedAt]?.importValues
  if (!parent || !Array.isArray(imports)) return []
  const steps = (key: unknown) => String(key).split('.').filter(Boolean)
  return imports.flatMap((item) => {
    const from = [...scope, ...(isMapping(item) ? steps(item.child) : ['exports', ...steps(item)])]
    const to = [...parent.scope, ...(isMapping(item) ? steps(item.parent) : [])]
    return defaults
      .filter(({ value }) => isMapping(valueAt(value, from)))
      .map((layer) => ({ ...moved(layer, from, to), imported: true as const }))
  })
}

/** The layer whose value for a key won; for a map or a list, the strongest that has any of it. */
export function winnerOf(layers: Layers, path: FieldPath): Layer | undefined {
  const final = valueAt(layers.merged, path)
  if (final === undefined) return undefined
  return layers.all.findLast((layer) => {
    const value = valueAt(layer.value, path)
    return final && typeof final === 'object' ? value && typeof value === 'object' : isDeepStrictEqual(value, final)
  })
}

/** A piece of a value's text, and which of its occurrences is meant. */
export interface Needle {
  text: string
  nth: number
}

/**
 * Where a key is set; for an alias, its anchor. Given a needle or an index in its text, the line that holds that. Given
 * `'key'`, the line of the key itself.
 */
export function valuePlace(layers: Layers, path: FieldPath, within?: Needle | number | 'key'): Place | undefined {
  const layer = winnerOf(layers, path)
  if (!layer) return undefined
  const { source } = layer
  const value = valueAt(layers.merged, path)
  const text = typeof value === 'string' ? value : ''
  const index = typeof within === 'object' ? occurrences(text, within.text)[within.nth] : within
  const piece = typeof index === 'number' ? text.slice(lineStart(text, index), lineEnd(text, index)) : undefined
  const place: Place = { source, role: 'value', key: keyName(path), strength: strengthOf(layers, layer, path, piece) }
  const entry = layer.entryAt(path)
  if (!entry) return place
  const anchor = entry.aliased ? source.text.lastIndexOf(`&${entry.node?.anchor}`, startOf(entry.node)) : -1
  const whole = anchor >= 0 && index !== 'key' ? anchor : entry.start
  const inWritten = typeof index === 'number' ? indexIn(spellingOf(entry.node) ?? '', text, index) : undefined
  const offset = inWritten === undefined ? whole : writtenOffset(source.text, entry.node, inWritten)
  return { ...place, line: lineAt(source.text, offset) }
}

/** A helmfile's actions make a text differ from what is written. The lines still match if there are as many. */
function indexIn(written: string, text: string, index: number): number | undefined {
  if (written === text || !text) return index
  const lines = written.split('\n')
  return lines.length === text.split('\n').length
    ? lines.slice(0, lineAt(text, index) - 1).join('\n').length
    : undefined
}

/**
 * What the user changed counts most, then what the user only repeats of the chart's defaults, each by its layer. Then
 * come the defaults, a parent's before a subchart's. Of a text of several lines, only the `line` concerned is compared.
 */
function strengthOf({ all, user, merged }: Layers, layer: Layer, path: FieldPath, line?: string): number {
  if (!layer.user) return 1 / (1 + layer.scope.length)
  const defaults = all.findLast((other) => !other.user && valueAt(other.value, path) !== undefined)
  const preset = valueAt(defaults?.value, path)
  const repeats =
    isDeepStrictEqual(preset, valueAt(merged, path)) ||
    (line && typeof preset === 'string' && preset.split('\n').includes(line))
  // All flags count alike.
  const rank = Math.min(user.layers.indexOf(layer), user.layers.length - user.assignments.length)
  return 2 + rank + (repeats ? 0 : user.layers.length)
}
