import { globSync } from 'node:fs'
import { resolve } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { stringify } from 'yaml'
import { isMapping } from '../../model/kube.ts'
import type { Values } from '../../model/plan.ts'
import { readText } from '../../system/text.ts'
import { parseValues } from '../../system/yaml.ts'
import { isUrl, statOf } from '../paths.ts'
import type { Reading } from '../reading.ts'
import { type HelmfileRelease, isReference } from './output.ts'

type Mapping = Record<string, unknown>

/** What helmfile said of one release's values. */
export interface Written {
  release: HelmfileRelease
  rendered: HelmfileRelease
  lookedUp: unknown
  folder: string
}

/** One entry of `values`. `file` is set where Helm can be given the user's own file. */
interface Layer {
  file?: string
  values: Mapping
}

/**
 * A helmfile mixes plain files, templates and inline maps in any order, and a run has files and then inline values.
 * Plain files stay files, so that a finding can point into them, and the inline part is whatever else it takes to
 * reach the same merged values. Those of the inputs are `added` on top, as helmfile's own --values are.
 */
export function valuesOf(
  { release, rendered, lookedUp, folder }: Written,
  added: Values,
  reading: Reading,
): { files: string[]; inline: string } {
  const written = release.values.flatMap((entry) => (typeof entry === 'string' ? filesOf(entry, folder) : [entry]))
  const isPaired = written.length === rendered.values.length
  const layers = rendered.values.map((values, index) => layerOf(isPaired ? written[index] : undefined, values, reading))
  for (const secrets of rendered.secrets) {
    learnStrings(secrets, reading)
    layers.push({ values: isMapping(secrets) ? secrets : {} })
  }
  for (const file of added.files) layers.push({ file, values: isUrl(file) ? {} : mappingOf(readText(file)) })
  layers.push({ values: mappingOf(added.inline ?? '') })

  const wanted = withSecrets(layers.map(({ values }) => values).reduce(merge, {}), lookedUp, reading)
  const own = layers.filter(({ file }) => file)
  const fromFiles = own.map(({ values }) => values).reduce(merge, {})
  const rest = difference(wanted, fromFiles)
  const files = own.flatMap(({ file }) => file ?? [])
  const isReached = isDeepStrictEqual(merge(fromFiles, rest), wanted)
  return isReached ? { files, inline: yamlOf(rest) } : { files: files.filter(isUrl), inline: yamlOf(wanted) }
}

function mappingOf(text: string): Mapping {
  const [document] = parseValues(text).documents
  return isMapping(document) ? document : {}
}

/** A missing file is no entry: helmfile has already failed on it, unless told to pass over it. */
function filesOf(entry: string, folder: string): string[] {
  if (isUrl(entry) || entry.includes('::')) return [entry]
  const path = resolve(folder, entry)
  return statOf(path)
    ? [path]
    : globSync(entry, { cwd: folder })
        .map((file) => resolve(folder, file))
        .sort()
}

function layerOf(written: unknown, rendered: unknown, reading: Reading): Layer {
  const values = isMapping(rendered) ? rendered : {}
  const isPlainFile = typeof written === 'string' && !written.endsWith('.gotmpl') && statOf(written)?.isFile()
  const source = isPlainFile ? mappingOf(readText(written)) : written
  const hasReferences = learnReferences(source, values, reading)
  return isPlainFile && !hasReferences ? { file: written, values: isMapping(source) ? source : {} } : { values }
}

/** What a reference stood for is secret whatever its key is called. Says whether there was one. */
function learnReferences(written: unknown, rendered: unknown, reading: Reading): boolean {
  if (typeof written === 'string' && isReference(written)) {
    learnStrings(rendered, reading)
    return true
  }
  if (typeof written !== 'object' || written === null) return false
  const inner = Object.entries(written).map(([key, value]) => learnReferences(value, Object(rendered)[key], reading))
  return inner.includes(true)
}

/** The values, with each reference that is left replaced by what was looked up at the same place. */
function withSecrets(values: Mapping, lookedUp: unknown, reading: Reading): Mapping {
  const replace = (value: unknown, found: unknown): unknown => {
    if (Array.isArray(value)) return value.map((item, index) => replace(item, Object(found)[index]))
    if (isMapping(value)) return withSecrets(value, found, reading)
    return learnReferences(value, found, reading) ? (found ?? value) : value
  }
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, replace(value, Object(lookedUp)[key])]))
}

function learnStrings(value: unknown, reading: Reading): void {
  if (typeof value === 'string') reading.redactor.add(value)
  else if (typeof value === 'object' && value !== null)
    for (const inner of Object.values(value)) learnStrings(inner, reading)
}

/** As Helm merges the files that it is given: maps key by key, and anything else whole. */
function merge(under: Mapping, over: Mapping): Mapping {
  const merged = Object.entries(over).map(([key, value]) => {
    const below = under[key]
    return [key, isMapping(value) && isMapping(below) ? merge(below, value) : value]
  })
  return { ...under, ...Object.fromEntries(merged) }
}

function difference(wanted: Mapping, given: Mapping): Mapping {
  const changed = Object.entries(wanted).flatMap(([key, value]) => {
    const present = given[key]
    if (isDeepStrictEqual(value, present)) return []
    return [[key, isMapping(value) && isMapping(present) ? difference(value, present) : value]]
  })
  return Object.fromEntries(changed)
}

function yamlOf(values: Mapping): string {
  return stringify(values, { version: '1.1', lineWidth: 0, aliasDuplicateObjects: false })
}
