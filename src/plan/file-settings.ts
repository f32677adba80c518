import { dirname } from 'node:path'
import { didYouMean } from '../model/near-miss.ts'
import { linesOf, quoted } from './fields.ts'
import { INPUTS, type InputName, isInputName } from './inputs.ts'
import type { Reading, Scalar, Setting, Settings } from './reading.ts'
import type { YamlFile } from './yaml-file.ts'
import type { Entry, Tree } from './yaml-tree.ts'

export function releaseKeys(): InputName[] {
  return Object.keys(INPUTS).filter((name): name is InputName => isInputName(name) && INPUTS[name].perRelease === true)
}

/** Those that a chart may set for itself. */
export function chartKeys(): InputName[] {
  return releaseKeys().filter((key) => !['chart', 'version', 'install'].includes(key))
}

export function isEmpty(tree: Tree): boolean {
  return tree.kind === 'text' && (tree.text.trim() === '' || (tree.plain && /^(~|null)$/i.test(tree.text)))
}

/** The entries of a mapping whose keys are known. A key that starts with `x-` is there to hold an anchor. */
export function knownEntries(
  file: YamlFile,
  tree: Tree,
  keys: readonly string[],
  reading: Reading,
): Map<string, Entry> {
  if (tree.kind !== 'map') {
    const example = keys.slice(0, 2).join(' and ')
    if (!isEmpty(tree)) reading.refuse(file.at(tree.line), `expected a mapping with keys such as ${example}.`)
    return new Map()
  }
  for (const [key, { line }] of tree.entries) {
    if (keys.includes(key) || key.startsWith('x-')) continue
    const hint = didYouMean(key, keys) || (isInputName(key) ? ' It is an input of the whole step.' : '')
    reading.refuse(file.at(line), `${quoted(key)} is not a known key here.${hint}`, {
      fix: `The keys are ${keys.join(', ')}.`,
    })
  }
  return new Map([...tree.entries].filter(([key]) => keys.includes(key)))
}

/** A key that is there and empty means the input's default, which is how a release declines what it would inherit. */
export function settingsIn(file: YamlFile, entries: ReadonlyMap<string, Entry>, reading: Reading): Settings {
  const settings: Partial<Record<InputName, Setting>> = {}
  for (const name of releaseKeys()) {
    const entry = entries.get(name)
    if (!entry) continue
    const { type, default: fallback } = INPUTS[name]
    const given = settingOf(file, name, entry, type === 'list', reading)
    settings[name] = given ?? (fallback ? { ...file.at(entry.line, name), base: '', text: fallback } : undefined)
  }
  return settings
}

/** Undefined when it is empty. */
export function settingOf(
  file: YamlFile,
  key: string,
  entry: Entry | undefined,
  isList: boolean,
  reading: Reading,
): Setting | undefined {
  if (!entry || isEmpty(entry.value)) return undefined
  const { line, value } = entry
  const origin = { ...file.at(line, key), base: dirname(file.path) }
  if (key === 'values' && value.kind === 'map' && value.entries.size === 0) return undefined
  if (key === 'set' && value.kind === 'map') return mappingOf(origin, value.entries, reading)
  // To YAML, a line such as `Kind: expression` is a mapping.
  const pairs = key.endsWith('-when') ? pairsOf(value) : []
  if (pairs.length > 0 && pairs.every((pair) => pair !== undefined))
    return { ...origin, items: pairs, text: pairs.join('\n') }
  if (key === 'values' && value.kind !== 'list') {
    const text = value.aligned?.() ?? (value.kind === 'text' ? value.text : flowOf(value))
    return { ...origin, text, ...(value.aligned && { alignedWith: file.path }) }
  }
  if (value.kind === 'text')
    return linesOf({ ...origin, text: value.text }).length > 0 ? { ...origin, text: value.text } : undefined

  const items = value.kind === 'list' ? value.items.filter((item) => !isEmpty(item)).map(textOf) : undefined
  if (items?.length === 0) return undefined
  if (isList && items?.every((item) => item !== undefined)) return { ...origin, items, text: items.join('\n') }
  if (key === 'values') return reading.refuse(origin, 'takes a mapping. Files go in `values-files`.')
  return reading.refuse(
    origin,
    isList ? 'takes a list of plain items. Quote one that has ": " in it.' : 'takes one plain value.',
  )
}

function textOf(tree: Tree): string | undefined {
  return tree.kind === 'text' ? tree.text : undefined
}

function pairsOf(tree: Tree): (string | undefined)[] {
  if (tree.kind === 'text') return []
  if (tree.kind === 'list') return tree.items.flatMap((item) => (item.kind === 'map' ? pairsOf(item) : textOf(item)))
  return [...tree.entries].map(([key, { value }]) => (value.kind === 'text' ? `${key}: ${value.text}` : undefined))
}

function mappingOf(
  origin: Omit<Setting, 'text'>,
  entries: ReadonlyMap<string, Entry>,
  reading: Reading,
): Setting | undefined {
  const mapping = new Map<string, Scalar>()
  for (const [key, { value }] of entries) {
    if (value.kind === 'text') mapping.set(key, value)
    else reading.refuse(origin, `the value of ${key} is a ${value.kind}, which goes in \`values\`.`)
  }
  return mapping.size > 0 ? { ...origin, text: '', mapping } : undefined
}

/** Whatever YAML could take for a number, a boolean or null stays as it was written, for Helm to type. */
function flowOf(tree: Tree): string {
  if (tree.kind === 'list') return `[${tree.items.map(flowOf).join(', ')}]`
  if (tree.kind === 'map')
    return `{${[...tree.entries].map(([key, { value }]) => `${JSON.stringify(key)}: ${flowOf(value)}`).join(', ')}}`
  return tree.plain && /^[\w.+~-]*$/.test(tree.text) ? tree.text || 'null' : JSON.stringify(tree.text)
}
