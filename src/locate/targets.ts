import path from 'node:path'
import { copyName } from '../helm/values.ts'
import type { Field, Target } from '../model/finding.ts'
import { giverOf, isPinned, parseImage, type Replacement } from '../model/images.ts'
import { type FieldPath, valueAt } from '../model/kube.ts'
import { keyName, prefixesOf, startsWith } from '../model/tree.ts'
import { dependencyPlace, metadataPlace, templateOf } from './chart/chart.ts'
import { valuePlace } from './chart/layers.ts'
import { namedPlace, placesBehind } from './errors/template.ts'
import { faultyLineOf, unplacedYamlErrorPlaces, yamlErrorPlaces } from './errors/yaml.ts'
import { fieldPlaces, fileAlone, processField, templateBehind } from './field/places.ts'
import { renderedAs } from './field/rendered-field.ts'
import type { Search } from './search.ts'
import { isEditable, type Place } from './source.ts'

const IMAGES_INPUT: Place = { source: { text: '', input: 'images' }, role: 'value' }

/** The line of the `images` input that gave a field its image, so that no patch of the chart can be trusted to change it. */
export function giverAt(search: Search, { object, path }: Field): Replacement | undefined {
  const image = path.at(-1) === 'image' && valueAt(renderedAs(search, object)?.object, path)
  return giverOf(search.snapshot.run.images, image)
}

/** What reading the files shows. It is the whole answer for some targets, and the file alone for the others. */
export function readPlaces(search: Search, target: Target): Place[] {
  const { chart } = search
  switch (target.kind) {
    case 'field':
    case 'missing':
    case 'process': {
      const giver = giverAt(
        search,
        target.kind === 'process' ? { ...target, path: processField(search, target) } : target,
      )
      // A line with no tag leaves the chart its own.
      const isOwn =
        giver && !isPinned(parseImage(giver.to)) && 'part' in target && !giver.to.includes(target.part ?? '')
      return giver && !isOwn ? [IMAGES_INPUT] : fileAlone(search, templateBehind(search, target))
    }
    case 'one-of':
      return target.targets.flatMap((it) => readPlaces(search, it))
    case 'rendered-line':
      return fileAlone(search, templateOf(chart, target.template))
    case 'template': {
      const template = templateOf(chart, target.template)
      return template?.file.disk ? [namedPlace(template.file, 'template', target.line)] : fileAlone(search, template)
    }
    case 'values-key':
      return keyPlaces(search, target.path)
    case 'chart-key':
      return [metadataPlace(chart, chart.root, target.path) ?? []].flat()
    case 'file':
      return filePlaces(search, target.file, target.line)
  }
}

export async function placesFor(search: Search, target: Target): Promise<Place[]> {
  const read = readPlaces(search, target)
  if (target.kind !== 'one-of' && read[0] === IMAGES_INPUT) return read
  const rendered = await renderPlaces(search, target).catch(() => [])
  const runsGiven =
    'object' in target &&
    giverAt(search, target.kind === 'process' ? { ...target, path: [...target.path, 'image'] } : target)
  return (rendered.length ? rendered : read).toSpliced(1, 0, ...(runsGiven ? [IMAGES_INPUT] : []))
}

/** What rendering shows; nothing if it shows no more than reading does. */
async function renderPlaces(search: Search, target: Target): Promise<Place[]> {
  if (target.kind === 'one-of') return strongestFirst(search, target.targets)
  if ('object' in target) return (await fieldPlaces(search, target)) ?? []
  const template = 'template' in target && templateOf(search.chart, target.template)
  if (!template) return []
  if (target.line === undefined) return unplacedYamlErrorPlaces(search, template)
  if (target.kind === 'rendered-line') return (await yamlErrorPlaces(search, template, target.line)) ?? []
  const behind = await placesBehind(search, template, target.line)
  return [...behind.filter(({ source }) => isEditable(source)), ...readPlaces(search, target)]
}

const MOST_RIVALS = 4

/** Both ends of the chain that the user's strongest values set, then the first place of each other chain. */
async function strongestFirst(search: Search, targets: readonly Target[]): Promise<Place[]> {
  const traced = await Promise.all(targets.slice(0, MOST_RIVALS).map((target) => placesFor(search, target)))
  // Among the chart's own lines, the rule's order says more than whether one is a value.
  const strength = ([first]: Place[]) => Math.max(first?.line ? 1 : 0, first?.strength ?? 0)
  const [best = [], ...others] = traced.sort((a, b) => strength(b) - strength(a))
  return [...best.slice(0, 2), ...others.flatMap((places) => places.slice(0, 1)), ...best.slice(2)]
}

/** A key that is absent, or set only in a packed chart, belongs under its nearest parent in the user's files. */
function keyPlaces({ chart, layers }: Search, named: FieldPath): Place[] {
  // A schema error names a subchart without those that it is in.
  const nested = chart.subcharts.find(({ scope }) => scope.at(-1) === named[0])
  const key =
    nested && valueAt(layers.merged, named.slice(0, 1)) === undefined ? [...nested.scope, ...named.slice(1)] : named
  // A subchart's schema sees the globals as its own, and its parents' win.
  const global = key.indexOf('global')
  const inherited = prefixesOf(key.slice(0, Math.max(0, global)))
    .reverse()
    .slice(0, -1)
  const keys = [...inherited.map((scope) => [...scope, ...key.slice(global)]), ...prefixesOf(key).slice(0, -1)]
  const place = keys.map((at) => valuePlace(layers, at)).find((found) => found && isEditable(found.source))
  if (place) return [place]
  const subchart = chart.subcharts.findLast(({ scope }) => startsWith(key, scope)) ?? chart.root
  const source = chart.file(`${subchart.folder}values.yaml`)
  const fallback = source?.disk ? { source, role: 'value' as const } : dependencyPlace(chart, subchart)
  return fallback ? [{ ...fallback, key: keyName(key) || undefined }] : []
}

function filePlaces(search: Search, name: string, line: number | undefined): Place[] {
  const { chart, layers } = search
  const inChart = chart.file(name) ?? templateOf(chart, name)?.file
  const given = layers.user.files.find((file, index) => file.name === name || path.basename(name) === copyName(index))
  const source = given?.source ?? inChart
  const role = given || name.endsWith('values.yaml') ? 'value' : name.includes('templates/') ? 'template' : 'chart'
  if (!source) return []
  return [namedPlace(source, role, line && role !== 'template' ? faultyLineOf(search, source, line) : line)]
}
