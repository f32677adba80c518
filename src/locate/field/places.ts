import type { Field, Target } from '../../model/finding.ts'
import { type FieldPath, valueAt } from '../../model/kube.ts'
import { containersOf, podSpecOf } from '../../model/pod-spec.ts'
import { childrenOf, isEmpty, prefixesOf, startsWith } from '../../model/tree.ts'
import { dependencyPlace, type Template, templateOf } from '../chart/chart.ts'
import { valuePlace } from '../chart/layers.ts'
import type { Search } from '../search.ts'
import { isEditable, type Place } from '../source.ts'
import { isLiteral, placesOf } from '../template/output.ts'
import { collectionKeyOf, keysAddingTo, slotFor } from './collections.ts'
import { generatorOf } from './generators.ts'
import { misindentedBy } from './misindented.ts'
import { isBlock, passageIn } from './passages.ts'
import { type Provenance, provenanceOf } from './provenance.ts'
import {
  beside,
  findRenderedField,
  isDataEntry,
  isSecret,
  keyOrigin,
  type RenderedField,
  renderedAs,
  valueOrigins,
} from './rendered-field.ts'
import { writtenAt } from './writers.ts'

type FieldTarget = Extract<Target, Field>

/** Undefined when the field cannot be found again. */
export async function fieldPlaces(search: Search, target: FieldTarget): Promise<Place[] | undefined> {
  const places = await chainOf(search, target)
  // The redactor knows a Secret's values as they were rendered, and not each piece that they were made of.
  const secret = isSecret(target.object) && /^(?:data|stringData)$/.test(String(target.path[0]))
  return places?.map((place) => ({ secret, ...place }))
}

async function chainOf(search: Search, target: FieldTarget): Promise<Place[] | undefined> {
  const path = target.kind === 'process' ? processField(search, target) : target.path
  const field = await findRenderedField(search, { ...target, path })
  if (!field) return undefined
  const generator = target.kind === 'field' && target.fault === 'random' ? generatorOf(search, field) : []
  if (generator.length > 0) return [...generator, ...placesOf(keyOrigin(field))]
  const absent = field.path.length < path.length || (target.kind === 'missing' && isEmpty(field.value))
  const isMisplaced = target.kind === 'field' && (target.fault || target.part === path.at(-1))
  const misindented = isMisplaced || (absent && target.kind === 'missing') ? misindentedBy(field) : undefined
  if (misindented) return [...placesOf(misindented), ...placesOf(keyOrigin(field))]
  const forVariable =
    target.kind === 'missing' && path.at(-1) === 'env' && (await variablePlaces(search, field, target))
  if (forVariable) return forVariable
  if (absent) return missingPlaces(search, field, target)
  const provenance = await provenanceOf(search, field, target.kind === 'field' ? target : {})
  const passage =
    target.kind === 'field' &&
    isDataEntry(field.object, field.path) &&
    isBlock(field) &&
    (target.line ?? target.part) &&
    passageIn(field, target)
  const shifted = passage && misindentedBy(field, passage)
  if (shifted) return arrange(search, field, { ...provenance, origin: shifted, templateIsWrong: true })
  // An image is not to blame for what its process does, unless the whole container came from values.
  const imageOnly = target.kind === 'process' && path.at(-1) === 'image' && isLiteral(keyOrigin(field))
  const inList = provenance.values[0]?.key?.includes('[') === true
  return arrange(search, field, imageOnly && !inList ? { ...provenance, templateIsWrong: true } : provenance)
}

export function processField(search: Search, { object, path }: Field): FieldPath {
  const container = valueAt(renderedAs(search, object)?.object, path)
  const key = ['command', 'args', 'image'].find((name) => !isEmpty(valueAt(container, [name]) ?? null))
  return key ? [...path, key] : path
}

/** Where a container's variables are listed in values: for its `env`, or for what it takes whole with `envFrom`. */
async function variablePlaces(
  search: Search,
  parent: RenderedField,
  { object, path }: Field,
): Promise<Place[] | undefined> {
  const container = valueAt(parent.object.value, path.slice(0, -1))
  const whole = childrenOf(valueAt(container, ['envFrom'])).flatMap(([, source]) =>
    ['ConfigMap', 'Secret'].map(async (kind) => {
      const name = String(valueAt(source, [kind === 'Secret' ? 'secretRef' : 'configMapRef', 'name']))
      const holder = await findRenderedField(search, { object: { kind, name, namespace: object.namespace }, path: [] })
      return holder && (beside(holder, ['data']) ?? beside(holder, ['stringData']))
    }),
  )
  const fields = [parent, ...(await Promise.all(whole))].filter((field) => field !== undefined)
  const found = await Promise.all(
    fields.map(async (field) => {
      const keys = await keysAddingTo(search, field, field === parent ? path : field.path)
      return keys.map((key) => ({ key, field, place: valuePlace(search.layers, key) }))
    }),
  )
  const rank = ({ key, field, place }: (typeof found)[number][number]) => [
    Number(isSecret(field.object.value)) - 2 * Number((place?.strength ?? 0) > 1),
    Number(isEmpty(valueAt(search.layers.merged, key))),
    Number(key.includes('global')),
    String(key.at(-1)).length,
  ]
  const [best] = found.flat().sort(
    (a, b) =>
      rank(a)
        .map((score, at) => score - (rank(b)[at] ?? 0))
        .find(Boolean) ?? 0,
  )
  if (!best?.place) return undefined
  const values = [{ ...best.place, secret: isSecret(best.field.object.value) }]
  return arrange(search, best.field, { origin: keyOrigin(best.field), values, fromValues: true })
}

async function missingPlaces(search: Search, parent: RenderedField, target: Field): Promise<Place[]> {
  const object = renderedAs(search, target.object)?.object
  const holders = object ? [...containersOf(object).map(({ path }) => path), podSpecOf(object)?.path ?? []] : []
  const holder = prefixesOf(parent.path).find((path) =>
    holders.some((at) => startsWith(at, path) && startsWith(path, at)),
  )
  const home = (holder?.length && beside(parent, holder)) || parent

  const slot = await slotFor(search, parent, target.path)
  const mayBeValues = !slot && !valueOrigins(parent).every(isLiteral)
  const key = slot?.key ?? (mayBeValues ? await collectionKeyOf(search, parent) : undefined)
  const place = key && valuePlace(search.layers, key)
  const origin = place ? keyOrigin(home) : await writtenAt(search, home)
  const places = arrange(search, home, { origin, values: place ? [place] : [], fromValues: true })
  return [...places, ...placesOf(keyOrigin(parent))]
}

/** The end of the chain where the fix goes, then the other end, then the rest. Only what the user can edit. */
function arrange(search: Search, { stage }: RenderedField, provenance: Provenance): Place[] {
  const { origin, values, fromValues, templateIsWrong } = provenance
  const [value, ...otherValues] = values.filter(({ source }) => isEditable(source))
  const [line, ...callers] = placesOf(origin)
  const dependency = dependencyPlace(search.chart, stage.template.subchart)
  const packed = dependency && { ...dependency, key: values[0]?.key }
  // A packed template cannot be fixed, but the value that the user gives it can.
  const ends = fromValues && value && !(templateIsWrong && line) ? [value, line ?? packed] : [line ?? packed, value]
  return [...ends, ...otherValues, ...callers].filter((place) => place !== undefined)
}

/** All that is known without a render. */
export function fileAlone(search: Search, template: Template | undefined): Place[] {
  if (!template) return []
  if (template.file.disk) return [{ source: template.file, role: 'template' }]
  const dependency = dependencyPlace(search.chart, template.subchart)
  return dependency ? [dependency] : []
}

export function templateBehind(search: Search, { object }: Field): Template | undefined {
  const rendered = renderedAs(search, object)
  return rendered && templateOf(search.chart, rendered.template)
}
