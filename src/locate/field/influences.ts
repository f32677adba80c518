import { type FieldPath, valueAt } from '../../model/kube.ts'
import { isEmpty, type Leaf } from '../../model/tree.ts'
import { metadataPlace } from '../chart/chart.ts'
import type { Search } from '../search.ts'
import type { Place } from '../source.ts'
import { actionsBehind, actionsOf, chainsOf, guardsOf, isNamed, visibleLeaves } from '../template/reads.ts'
import { spellingOf } from '../yaml-source.ts'
import { keyOrigin, type RenderedField, valueOrigins } from './rendered-field.ts'
import { pointIn, tagsAbsentFrom } from './tags.ts'
import { isNamesake, surroundings } from './value-sources.ts'

// Keys whose text is not in the field are each tried in a render of their own, so only those that are named near it.
const MOST_KEYS = 4

export function renamesEverything(key: FieldPath): boolean {
  return /nameOverride$/i.test(String(key.at(-1)))
}

async function changedBy(field: RenderedField, { path, value }: Leaf) {
  const before = spellingOf(field.entry.node) ?? ''
  const [tag = ''] = tagsAbsentFrom(before)
  const text = String(value ?? '')
  const tagged = text.slice(0, pointIn(text)) + tag + text.slice(pointIn(text))
  const other = typeof value === 'boolean' ? !value : typeof value === 'number' ? value + 1 : tagged
  const { object, stderr } = await field.rerender([{ path, value: other }])
  const after = spellingOf(object?.entryAt(field.path)?.node)
  return { key: path, tag, before, after, rendered: object !== undefined, refused: stderr.includes(tag) }
}

/** A key from which the field is computed or looked up, as by `b64enc`, `mul` or a table of presets. */
export async function computedFrom(
  search: Search,
  field: RenderedField,
  part?: string,
  origins = valueOrigins(field),
): Promise<FieldPath | undefined> {
  const printing = chainsOf(actionsOf(origins.map((origin) => origin.slice(-1))))
  const keys = surroundings(search, field, origins).leaves.filter(
    ({ seen, value }) =>
      // A chart may compare a boolean, and so refuse the number that tagged it.
      (typeof value === 'boolean' && String(field.value).endsWith(String(value)) && isNamesake(field, seen)) ||
      (!isEmpty(value) && (isNamed(seen, printing) || isPassedTo(field, seen))),
  )
  const trials = await Promise.all(keys.slice(0, MOST_KEYS).map((leaf) => changedBy(field, leaf)))
  return trials.find(({ before, after, refused }) =>
    after === undefined ? refused : after !== before && !(part && after.includes(part)),
  )?.key
}

/** Named in the call of the helper that prints the field. */
function isPassedTo(field: RenderedField, key: FieldPath): boolean {
  const calls = chainsOf(actionsOf([keyOrigin(field).slice(0, -1)])).filter(({ rooted }) => rooted)
  return isNamed(key, calls)
}

/** A key that a literal field repeats, as in `{{ if eq .Values.type "NodePort" }}type: NodePort`. */
export async function repeatedBy(search: Search, field: RenderedField): Promise<FieldPath | undefined> {
  const chains = chainsOf(guardsOf([keyOrigin(field)]))
  const name = String(field.path.at(-1)).toLowerCase()
  const keys = visibleLeaves(search, field.stage.template.subchart, chains).filter(
    ({ seen, value }) =>
      value === field.value &&
      isNamed(seen, chains) &&
      (typeof value === 'string' || seen.some((step) => String(step).toLowerCase() === name)),
  )
  const trials = await Promise.all(keys.slice(0, MOST_KEYS).map((leaf) => changedBy(field, leaf)))
  return trials.find(({ rendered, before, after }) => rendered && after !== before)?.key
}

/** An empty key that the field would show. It `leftGap` if no default stands in for it. */
export async function blankKeyOf(
  search: Search,
  field: RenderedField,
  part?: string,
  origins = valueOrigins(field),
  most = MOST_KEYS,
) {
  const { leaves, named } = surroundings(search, field, origins)
  const keys = leaves.filter(
    (leaf) => (leaf.value === '' || leaf.value === null) && named(leaf) && !/Override$/.test(String(leaf.path.at(-1))),
  )
  const trials = await Promise.all(keys.slice(0, most).map((leaf) => changedBy(field, leaf)))
  const shown = trials
    .filter(({ after, tag }) => after?.includes(tag) && !(part && after.includes(part)))
    .map(({ key, before, after, tag }) => {
      const gaps = ['', '<nil>', '%!s(<nil>)']
      return { key, leftGap: gaps.some((gap) => after?.replace(tag, gap) === before) }
    })
  return shown.find(({ leftGap }) => leftGap) ?? shown[0]
}

/** The `appVersion` line, if that is where the wrong part of the field comes from. */
export async function appVersionBehind(search: Search, field: RenderedField, part: string): Promise<Place | undefined> {
  const { stage } = field
  const { folder, metadata } = stage.template.subchart
  const version = String(metadata.appVersion)
  const read = actionsBehind(search, valueOrigins(field)).some((body) => body.includes('AppVersion'))
  if (!read || !(part.includes(version) || version.includes(part))) return undefined

  const [tag = ''] = tagsAbsentFrom(String(field.value))
  const name = `${folder}Chart.yaml`
  const text = String(stage.files.get(name)).replace(/^appVersion:.*$/m, `appVersion: "0.0.${tag}"`)
  const { object } = await field.rerender([], new Map([[name, text]]))
  const shown = String(valueAt(object?.value, field.path)).includes(tag)
  return shown ? metadataPlace(search.chart, stage.template.subchart, ['appVersion']) : undefined
}
