import { globSync } from 'node:fs'
import { resolve } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { isMapping } from '../../model/kube.ts'
import type { WrittenIn, YamlLayer } from '../../model/plan.ts'
import { readText } from '../../system/text.ts'
import { parseValues } from '../../system/yaml.ts'
import { isUrl, statOf } from '../paths.ts'
import type { Origin, Reading } from '../reading.ts'
import { learnYaml, readValuesFile } from '../values-file.ts'
import { type Generated, type HelmfileRelease, isReference, type State } from './output.ts'

/** What helmfile said of one release's values. */
export interface Written {
  release: HelmfileRelease
  rendered: HelmfileRelease
  generated?: Generated
  folder: string
  state: State
  origin: Origin
}

/** What `build` prints for a string, and also for a boolean or a date that a file has without quotes. */
const RETYPED = /"(?:y|n|yes|no|on|off|\d{4}-\d\d-\d\dT[^"]*)"/i

/** A layer for each entry of `values` and `secrets`. Plain files stay files, so that a finding can point into them. */
export function valuesOf(chosen: Written, reading: Reading): YamlLayer[] {
  const { release, rendered, generated, folder, origin } = chosen
  const written = release.values.flatMap((entry) => (typeof entry === 'string' ? filesOf(entry, folder) : [entry]))
  const isPaired = written.length === rendered.values.length
  const entries = [
    ...rendered.values.map((values, index) => ({
      values,
      source: isPaired ? written[index] : written.find((entry) => isDeepStrictEqual(entry, values)),
    })),
    ...rendered.secrets.map((values) => ({ values, source: undefined })),
  ]
  for (const secrets of rendered.secrets) learnStrings(secrets, reading)
  const files = entries.filter(({ source }) => !isMapping(source))
  const logged = generated?.logged.length === files.length ? generated.logged : []

  const inline = (text: string, writtenIn?: WrittenIn): YamlLayer => {
    const { fault } = learnYaml(text, reading)
    if (fault?.kind === 'limit') reading.refuse(origin, `an entry of its values ${fault.reason}.`)
    return { type: 'inline', text, ...(writtenIn && { writtenIn }) }
  }
  return entries.flatMap((entry) => {
    const { source } = entry
    const values = isMapping(entry.values) ? entry.values : {}
    if (isMapping(source))
      return inline(JSON.stringify(withSecrets(values, generated?.merged, reading)), entryOf(chosen))
    const isFile = typeof source === 'string' && statOf(source)?.isFile()
    const isPlain = isFile && !source.endsWith('.gotmpl')
    if (isPlain && !learnReferences(parseValues(readText(source)).documents[0], values, reading)) {
      return readValuesFile({ ...origin, base: folder, text: source }, source, reading) ?? []
    }
    const text = withoutLog(logged[files.indexOf(entry)], values)
    if (text === undefined && !isPlain && RETYPED.test(JSON.stringify(values))) {
      reading.notes.add(
        `${origin.label}: this helmfile does not show its values files, so a \`no\` in one is a string.`,
      )
    }
    return inline(text ?? JSON.stringify(values), isFile ? { file: source } : undefined)
  })
}

export function entryOf({ state: { path }, release: { name, namespace } }: Written): WrittenIn | undefined {
  return statOf(path)?.isFile() ? { file: path, release: { name, namespace } } : undefined
}

/** A missing file is no entry: helmfile has already failed on it, unless told to ignore it. */
function filesOf(entry: string, folder: string): string[] {
  if (isUrl(entry) || entry.includes('::')) return [entry]
  const path = resolve(folder, entry)
  return statOf(path)
    ? [path]
    : globSync(entry, { cwd: folder })
        .map((file) => resolve(folder, file))
        .sort()
}

/** Nothing marks the end of a file in the log, so lines are dropped until it has as many keys as `build` printed. */
function withoutLog(logged: string | undefined, values: object): string | undefined {
  for (const lines = logged?.split('\n') ?? []; lines.length > 0; lines.pop()) {
    const { documents, fault } = parseValues(lines.join('\n'))
    const first = documents[0] ?? {}
    if (!fault && isMapping(first) && Object.keys(first).length === Object.keys(values).length) return lines.join('\n')
    if (lines.at(-1)?.startsWith(' ')) break
  }
  return undefined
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

/** The values, with each reference replaced by what was looked up at the same place. */
function withSecrets(value: unknown, found: unknown, reading: Reading): unknown {
  if (Array.isArray(value)) return value.map((item, index) => withSecrets(item, Object(found)[index], reading))
  if (!isMapping(value)) return learnReferences(value, found, reading) ? (found ?? value) : value
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [key, withSecrets(inner, Object(found)[key], reading)]),
  )
}

function learnStrings(value: unknown, reading: Reading): void {
  if (typeof value === 'string') reading.redactor.add(value)
  else if (typeof value === 'object' && value !== null)
    for (const inner of Object.values(value)) learnStrings(inner, reading)
}
