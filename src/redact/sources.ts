import { isMapping, type KubeObject, mayBeSecret, valueAt } from '../model/kube.ts'
import { containersOf } from '../model/pod-spec.ts'
import { scalarsOf } from '../model/tree.ts'
import { holdsSecret, isLocator, isUpstream, labelOfField, namesSomething, type Secrecy, secrecyOf } from './names.ts'
import type { Placed } from './placed-values.ts'
import { hasSettings, isVariable, mayLocate } from './settings.ts'
import { isBareWord, secretShapes } from './shapes.ts'
import { isObjectName, isPlaceholder, looksGenerated } from './words.ts'

export type Found =
  /** `sure` is false for what is merely kept in a Secret. Of one with `settings`, only those are hidden in plain text. */
  | { value: string; sure: boolean; settings?: boolean }
  /** A text of settings, or of several lines, and what a Secret keeps it under. */
  | { file: string; key: string }
  /** A piece of a value that is itself known. */
  | { line: string }
  /** Such a line, of which only the escaped forms are hidden whole. */
  | { escaped: string }
  /** A piece that is hidden where it stands in its line. */
  | Placed
  /** A value that is not text. */
  | { bytes: Buffer }
  /** A host, user or database name that is kept in a Secret. */
  | { locator: string }
  /** A name that is no secret. */
  | { clear: string }

/** Values may refer to themselves through YAML anchors, and JSON may be nested in JSON. */
const DEEPEST = 256

function parsedJson(text: string): unknown {
  try {
    return /^\s*[{[]\s*["{[]/.test(text) ? JSON.parse(text) : undefined
  } catch {
    return undefined
  }
}

export function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}

/** Values are often given already encoded, as the `auth` of a Docker config is. */
function base64Decoded(text: string): string | undefined {
  if (text.length < 8 || text.length % 4 !== 0 || !/^[A-Za-z0-9+/]+={0,2}$/.test(text)) return undefined
  const decoded = Buffer.from(text, 'base64').toString()
  return /^[ -~\r\n\t]+$/.test(decoded) ? decoded : undefined
}

/** The secrets inside a text that is not secret as a whole: a URL, a command line, a config file. */
function* embedded(text: string): Generator<Found> {
  for (const span of secretShapes(text)) {
    const value = text.slice(...span).trim()
    const lines = value.split(/\r?\n|\\n/)
    if (lines.length > 1) for (const line of lines) yield { line: line.trim() }
    else for (const form of [value, percentDecoded(value)]) yield { value: form, sure: true }
  }
}

/** A secret value, and each part of it that may be printed by itself. `key` is what a Secret keeps it under. */
export function* withParts(text: string, sure: boolean, depth = 0, key = ''): Generator<Found> {
  const value = text.trim()
  if (isVariable(value)) return
  const settings = !sure && hasSettings(value, key)
  if (!sure && !settings && mayLocate(key, value)) yield { locator: value }
  yield { value, sure, settings }
  if (value !== text) yield { bytes: Buffer.from(text) }
  if (depth > DEEPEST) return
  yield* embedded(value)
  const decoded = base64Decoded(value)
  if (decoded) {
    yield* withParts(decoded, sure, depth + 1)
    const password = /^[^\s:]+:(?!\/\/)(.+)$/.exec(decoded)?.[1]
    if (password) yield { value: password, sure }
  }
  yield* inValues(parsedJson(value), 'maybe', depth + 1)
  if (settings || /[\r\n]/.test(value)) yield { file: value, key }
  for (const word of value.split(/:\/\/|@tcp\(/.test(value) ? /(?:@tcp\(|[\s"'<>:=,;@&?/])+/ : /[\s"'<>:=,;]+/)) {
    if (word.length < 12 || !/\d/.test(word) || !looksGenerated(word)) continue
    // The lines of a certificate or a key are such words too, and there may be thousands.
    yield word.length >= 60 || value.length > 4096 ? { line: word } : { value: word, sure: false }
  }
}

function isSure(secrecy: Secrecy, value: string): boolean {
  if (secrecy === 'upstream') return !isUpstream(value)
  return secrecy === 'sure' || (secrecy === 'likely' && !isObjectName(value))
}

/** Whatever sounds or looks secret in Helm values, or in any other parsed document. */
export function* inValues(
  node: unknown,
  secrecy: Secrecy = 'no',
  depth = 0,
  seen = new Map<object, Secrecy[]>(),
): Generator<Found> {
  if (typeof node === 'string' || typeof node === 'number' || typeof node === 'bigint') {
    const text = String(node)
    const secret = holdsSecret(secrecy, text.trim()) || (secrecy === 'maybe' && base64Decoded(text) !== undefined)
    if (secret) return yield* withParts(text, isSure(secrecy, text), depth)
    yield* embedded(text)
    return yield* inValues(parsedJson(text), 'no', depth + 1)
  }
  if (!node || typeof node !== 'object' || depth > DEEPEST || seen.get(node)?.includes(secrecy)) return
  seen.set(node, [...(seen.get(node) ?? []), secrecy])
  if (Array.isArray(node)) {
    for (const [index, item] of node.entries()) {
      const before = node[index - 1]
      const flag = typeof item !== 'object' && typeof before === 'string' && /^--?([\w.-]+)$/.exec(before)?.[1]
      yield* inValues(item, flag && !String(item).startsWith('-') ? secrecyOf(flag) : secrecy, depth + 1, seen)
    }
    return
  }
  // Values, custom resources and annotations can hold a whole Secret.
  if ('kind' in node && node.kind === 'Secret') yield* inSecret(node, depth + 1)
  for (const key of Object.keys(node)) {
    const child: unknown = Reflect.get(node, key)
    const own = secrecyOf(labelOfField(node, key))
    if (own === 'no' && secrecy === 'no' && typeof child !== 'object' && isBareWord(String(child))) continue
    const inherits =
      own === 'no' && secrecy !== 'no' && secrecy !== 'reference' && key !== 'key' && !namesSomething(key)
    yield* inValues(child, inherits ? (key === 'value' ? secrecy : 'maybe') : own, depth + 1, seen)
  }
}

/** A rendered object has not passed the API server, so the field may be anything. */
export function entriesOf(object: unknown, field: 'data' | 'stringData'): [string, string][] {
  const map = valueAt(object, [field])
  return Object.entries(isMapping(map) ? map : {}).map(([key, value]) => [key, String(value ?? '')])
}

/** The keys of a Secret, and their values as a container gets them. */
export function secretEntriesOf(object: KubeObject): [string, string][] {
  if (object.kind !== 'Secret') return []
  return entriesOf(object, 'data')
    .map(([key, encoded]): [string, string] => [key, Buffer.from(encoded, 'base64').toString()])
    .concat(entriesOf(object, 'stringData'))
}

/** The hosts, users and databases that an object names for all to read. */
function* locatorsIn(object: KubeObject): Generator<Found> {
  const env = containersOf(object).flatMap(({ container }) => (Array.isArray(container.env) ? container.env : []))
  for (const [name, value] of [...entriesOf(object, 'data'), ...env.map((entry) => [entry?.name, entry?.value])]) {
    if (typeof value === 'string' && typeof name === 'string' && isLocator(name)) yield { clear: value }
  }
}

function* inSecret(secret: unknown, depth: number): Generator<Found> {
  // Values are often templates, whose text is in the chart for all to read.
  const entries = (field: 'data' | 'stringData') =>
    entriesOf(secret, field).filter(([, text]) => depth === 0 || !isPlaceholder(text))
  for (const [key, text] of entries('stringData')) yield* withParts(text, isSure(secrecyOf(key), text), depth, key)
  for (const [key, encoded] of entries('data')) {
    const bytes = Buffer.from(encoded, 'base64')
    const text = bytes.toString()
    const sure = isSure(secrecyOf(key), text)
    yield { bytes }
    if (!text.includes('\uFFFD')) yield* withParts(text, sure, depth, key)
    // A template that forgets `b64enc` leaves the value itself here.
    if (text.includes('\uFFFD') || bytes.toString('base64') !== encoded) yield* withParts(encoded, sure, depth)
  }
}

/**
 * What a template meant for a Secret's entries, and put elsewhere: under a field that is misspelt or wrongly indented,
 * or, for want of a `---`, in the object that follows.
 */
function* misplacedIn(object: KubeObject): Generator<Found> {
  const { apiVersion, kind, type, immutable, data, stringData, ...rest } = object as KubeObject &
    Record<string, unknown>
  if (!mayBeSecret(object)) {
    if (kind !== 'ConfigMap') for (const [, text] of entriesOf({ data }, 'data')) yield* inValues(text, 'maybe')
    return yield* inSecret({ stringData }, 1)
  }
  yield* inValues({ ...rest, metadata: undefined })
  for (const { path, value } of scalarsOf(rest)) {
    const isEntry = path.length === 1 || /(?<!meta)data$/i.test(String(path.at(-2)))
    if (isEntry) yield* inSecret({ stringData: { [String(path.at(-1))]: value } }, 1)
  }
}

export function* inObject(object: KubeObject): Generator<Found> {
  const { metadata, ...fields } = object
  yield* inValues([metadata.annotations, metadata.labels])
  yield* misplacedIn(object)
  if (!mayBeSecret(object)) return yield* [...inValues(fields), ...locatorsIn(object)]
  // Helm's record is one compressed blob, whose contents are learnt from the objects in it.
  if (valueAt(object, ['type']) === 'helm.sh/release.v1') return
  // An operator's copy of a Secret may have lost its `kind`, and may hold the values that it had before.
  for (const text of Object.values(metadata.annotations ?? {})) yield* inSecret(parsedJson(String(text)), 1)
  yield* inSecret(object, 0)
}
