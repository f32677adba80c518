import { manifestOptions } from '../../helm/manifest.ts'
import type { Field } from '../../model/finding.ts'
import { replaced } from '../../model/images.ts'
import { type FieldPath, keyOf, type ObjectRef, refOf, valueAt } from '../../model/kube.ts'
import { MOST_CONFIG_TEXT } from '../../model/limits.ts'
import { objectsIn } from '../../model/lists.ts'
import type { Rendered } from '../../model/snapshot.ts'
import { childrenOf, type Leaf, prefixesOf } from '../../model/tree.ts'
import { templateOf } from '../chart/chart.ts'
import type { Search } from '../search.ts'
import { documentsOf, type Origin, type Output, originAt, originsIn } from '../template/output.ts'
import { print, type Stage, stagesOf } from '../template/stage.ts'
import { type Entry, endOf, parseYaml, spellingOf } from '../yaml-source.ts'

/** An object as a template printed it. */
export interface Printed {
  /** Its document. */
  output: Output
  value: unknown
  entryAt(path: FieldPath): Entry | undefined
}

/** A field of the release, found again in a marked render. */
export interface RenderedField {
  stage: Stage
  object: Printed
  path: FieldPath
  entry: Entry
  value: unknown
  /** Renders again with other values, or other text for some files, and finds the same object. */
  rerender(changes: readonly Leaf[], texts?: ReadonlyMap<string, string>): Promise<{ object?: Printed; stderr: string }>
}

export function renderedAs(search: Search, object: ObjectRef): Rendered | undefined {
  const { rendered } = search.snapshot
  return (
    rendered.find((item) => keyOf(refOf(item.object)) === keyOf(object)) ??
    rendered.find((item) => item.object.kind === object.kind && item.object.metadata.name === object.name)
  )
}

export function objectsOf(output: Output): Printed[] {
  return documentsOf(output).flatMap((document) => {
    const [yaml] = parseYaml(document.text, manifestOptions(document.text))
    return objectsIn(yaml?.value).map(({ object, path: root }) => ({
      output: document,
      value: object,
      entryAt: (path: FieldPath) => yaml?.entryAt([...root, ...path]),
    }))
  })
}

/**
 * The one of a template's objects that is `wanted`. Names with a revision or a random part differ from one render to
 * the next, so failing an equal name it is the only one of its kind, or the one whose name is clearly the nearest.
 */
export function sameObject(objects: readonly Printed[], wanted: unknown): Printed | undefined {
  const text = (object: unknown, ...path: string[]) => String(valueAt(object, path) ?? '')
  const name = text(wanted, 'metadata', 'name')
  const likeness = ({ value }: Printed) => {
    const other = text(value, 'metadata', 'name') || text(value, 'metadata', 'generateName')
    const shared = [...name, ''].findIndex((letter, index) => letter !== other[index])
    const equal = (...path: string[]) => Number(text(value, ...path) === text(wanted, ...path))
    const hook = equal('metadata', 'annotations', 'helm.sh/hook')
    return (other === name ? 1000 : shared) * 4 + 2 * equal('metadata', 'namespace') + hook
  }
  const [best, next] = objects
    .filter(({ value }) => text(value, 'kind') === text(wanted, 'kind'))
    .sort((a, b) => likeness(b) - likeness(a))
  return best && next && likeness(best) === likeness(next) ? undefined : best
}

/** The field, or its nearest parent that is written, provided that it is what the release has. */
export async function findRenderedField(
  search: Search,
  field: Field & { line?: number },
): Promise<RenderedField | undefined> {
  const truth = renderedAs(search, field.object)
  const template = truth && templateOf(search.chart, truth.template)
  if (!truth || !template) return undefined
  for await (const { stage, output } of stagesOf(search, template)) {
    const objects = objectsOf(output)
    const object = sameObject(objects, truth.object)
    const wanted = (object && entryPath(object, field.path)) ?? field.path
    const path = prefixesOf(wanted).find((prefix) => object?.entryAt(prefix))
    const entry = path && object?.entryAt(path)
    if (!object || !path || !entry) continue
    const rerender: RenderedField['rerender'] = async (changes, texts) => {
      const { output, stderr } = await print(search, stage, changes, texts)
      const others = output ? objectsOf(output) : []
      const inPlace = others.length === objects.length ? others[objects.indexOf(object)] : undefined
      // A template that loops over `keys` prints its objects in another order each time.
      const [namesake, twin] = others.filter((other) => nameOf(other) === nameOf(object))
      return { object: (twin ? undefined : namesake) ?? inPlace ?? sameObject(others, object.value), stderr }
    }
    const rendered = { stage, object, path, entry, value: valueAt(object.value, path), rerender }
    const given = path.at(-1) === 'image' && replaced(search.snapshot.run.images ?? [], String(rendered.value))
    if (given ? given.image === valueAt(truth.object, path) : agrees(rendered, wanted, truth.object, field.line))
      return rendered
  }
  return undefined
}

function nameOf({ value }: Printed): string {
  return `${valueAt(value, ['kind'])}/${valueAt(value, ['metadata', 'name'])}`
}

/** An entry of a Secret or a ConfigMap, whose text a container gets as a file or a variable. */
export function isDataEntry({ value }: Pick<Printed, 'value'>, path: FieldPath): boolean {
  const isHolder = /^(?:Secret|ConfigMap)$/.test(String(valueAt(value, ['kind'])))
  return isHolder && path.length === 2 && /^(?:data|stringData|binaryData)$/.test(String(path[0]))
}

export function isSecret(object: unknown): boolean {
  return valueAt(object, ['kind']) === 'Secret'
}

export function isEncoded(object: Printed, path: FieldPath): boolean {
  return isDataEntry(object, path) && path[0] === (isSecret(object.value) ? 'data' : 'binaryData')
}

/** The cluster and the snapshot have all of a Secret's entries under `data`. Of two, `stringData` wins. */
function entryPath(object: Printed, path: FieldPath): FieldPath | undefined {
  const paths = isDataEntry(object, path) ? ['stringData', 'data', 'binaryData'].map((map) => path.with(0, map)) : []
  return paths.find((other) => object.entryAt(other))
}

/** A scalar's text as a container gets it. */
export function textAt(object: Printed, path: FieldPath): string | undefined {
  const text = spellingOf(object.entryAt(path)?.node)
  return text && isEncoded(object, path) ? Buffer.from(text, 'base64').toString() : text
}

/** Another field of the same object. */
export function beside(rendered: RenderedField, path: FieldPath): RenderedField | undefined {
  const entry = rendered.object.entryAt(path)
  return entry && { ...rendered, path, entry, value: valueAt(rendered.object.value, path) }
}

/** Where the field's key, or an item's dash, comes from. */
export function keyOrigin({ object, entry }: RenderedField): Origin {
  return originAt(object.output, entry.start)
}

/** Where all of the field's text comes from. */
export function valueOrigins({ object, entry }: RenderedField): Origin[] {
  return originsIn(object.output, entry.start, Math.max(entry.start + 1, endOf(entry.node)), true)
}

/** The `name` of each list item on the way to a field, by which to tell that an index still means the same item. */
export function itemNames(path: FieldPath): FieldPath[] {
  return prefixesOf(path).flatMap((prefix) => (typeof prefix.at(-1) === 'number' ? [[...prefix, 'name']] : []))
}

const CHANGES_EACH_TIME = /\b(?:rand[A-Z]\w+|uuidv4|now|sha\d+sum|Revision|gen[A-Z]\w+)\b/

function agrees(rendered: RenderedField, wanted: FieldPath, truth: unknown, line?: number): boolean {
  const { path, value, object } = rendered
  if (isDataEntry(object, path) && (isSecret(truth) || isEncoded(object, path))) return true
  const actual = valueAt(truth, path)
  // The snapshot has every object's namespace and name filled in, whether or not the template writes them.
  if (path.length < wanted.length && valueAt(truth, wanted.slice(0, path.length + 1)) !== undefined) {
    return wanted.length === 2 && wanted[0] === 'metadata'
  }
  const sameItems = itemNames(path).every((name) => sameText(valueAt(object.value, name), valueAt(truth, name)))
  if (!sameItems || actual === undefined) return false
  if (isSecret(truth) && /^(?:data|stringData)$/.test(String(path[0]))) return true
  if (value && typeof value === 'object') {
    const lengths = !Array.isArray(value) || value.length === childrenOf(actual).length
    return lengths && childrenOf(value).every(([key]) => valueAt(actual, [key]) !== undefined)
  }
  // The snapshot has only the first lines of a long text. Where the line is known, the others may well differ.
  const [printed = [], kept = []] = [value, actual].map((text) => String(text).split('\n'))
  const isCut = isDataEntry(object, path) && kept.at(-1) === '' && String(value).length > MOST_CONFIG_TEXT
  const known = isCut ? kept.slice(0, -1) : kept
  if (line !== undefined && line <= known.length && sameText(printed[line - 1], known[line - 1])) return true
  if (isCut && known.every((text, index) => sameText(printed[index], text))) return true
  const volatile = valueOrigins(rendered).some((origin) => CHANGES_EACH_TIME.test(origin.at(-1)?.action ?? ''))
  return volatile || sameText(value, actual)
}

/** The snapshot may have had secrets replaced by `***`. */
function sameText(printed: unknown, truth: unknown): boolean {
  const [text, pieces] = [String(printed ?? ''), String(truth ?? '').split('***')]
  if (pieces.length === 1) return text === pieces[0]
  return text.startsWith(pieces[0] ?? '') && text.endsWith(pieces.at(-1) ?? '')
}
