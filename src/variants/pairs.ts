import { isUtf8 } from 'node:buffer'
import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { diffArrays } from 'diff'
import { parseDocument } from 'yaml'
import { assignmentsOf } from '../chart/set-flags.ts'
import { type Chart, loadChart, type Subchart } from '../locate/chart/chart.ts'
import type { PreparedChart } from '../model/chart.ts'
import type { Values, ValuesLayer } from '../model/plan.ts'
import { keyName } from '../model/tree.ts'
import { linesOf } from '../system/line-diff.ts'
import { decodeBytes } from '../system/text.ts'
import { parseValues, writeYaml } from '../system/yaml.ts'

/** All that Helm is given of a chart, at one commit. */
export interface Version {
  chart: PreparedChart
  values: Values
}

export interface BaseVersion extends Version {
  /** Where a file of the base is in the checkout, after any rename. */
  inCheckout(path: string): string
  /** Git does not follow the file, so the base would have had it too. */
  isIgnored(path: string): boolean
  /** The plan files that have changed. They give the lines of what only a plan can change. */
  plans: Pair[]
}

/** A file of the chart, a layer of values, or a file that Helm is not given. */
export interface Side {
  bytes: Buffer
  /** Absent unless it is text. */
  lines?: string[]
  /** In the checkout. Absent for what is packed, fetched or given as an input. */
  disk?: string
  /** In the chart as it is today. */
  path?: string
  layer?: ValuesLayer
}

/** The same thing in the base and today. */
export interface Pair {
  before?: Side
  after?: Side
  /** The names that lead to the subchart whose file it is. */
  owners: string[]
}

export interface Pairs {
  chart: Chart
  /** Those that differ. */
  files: Pair[]
  /** Every layer of either side, in order. */
  layers: Pair[]
}

/** Comparing each deleted file with each new one would not be linear. */
const MOST_RENAMES = 200

export const isSame = ({ before, after }: Pair) =>
  Boolean(before && after && before.path === after.path && before.bytes.equals(after.bytes))

/** Of a Chart.yaml, as it is spelt: YAML would make 1.1 of 1.10. */
export const versionIn = (side: Side | undefined) => /(?<=^version: *["']?)[^\s"']+/m.exec(String(side?.bytes))?.[0]

export function sideOf(bytes: Buffer, place: Omit<Side, 'bytes' | 'lines'> = {}): Side {
  const isText = place.layer || (isUtf8(bytes) && !bytes.includes(0))
  return { ...place, bytes, lines: isText ? linesOf(decodeBytes(bytes)) : undefined }
}

export async function pairUp(base: BaseVersion, head: Version): Promise<Pairs> {
  const [old, chart] = await Promise.all([loadChart(base.chart), loadChart(head.chart)])
  const [before, after] = [filesOf(old), filesOf(chart)]
  const differing = [...new Set([...after.keys(), ...before.keys()])].flatMap((key): Pair[] => {
    const [was, is] = [before.get(key), after.get(key)]
    const { owners = [], name = '' } = is ?? was ?? {}
    if (was && is && name !== 'Chart.yaml' && was.bytes.equals(is.bytes)) return []
    const now = is && read(chart, is)
    if (!was && now?.disk && base.isIgnored(now.disk)) return []
    // A subchart's folder may have its version in its name.
    const home = after.get([...owners, 'Chart.yaml'].join('\n'))
    const homeOnDisk = home && chart.file(home.path)?.disk
    const place = {
      path: now?.path ?? (home ? home.path.replace(/Chart\.yaml$/, () => name) : was?.path),
      disk: homeOnDisk && join(dirname(homeOnDisk), name),
    }
    return [{ before: was && { ...read(old, was), ...place }, after: now, owners }]
  })
  const files = [...withRenames(differing), ...helmignoreOf(base.chart, head.chart)].filter((pair) => !isSame(pair))
  return { chart, files: files.map(inOneIndent), layers: layersOf(base, head).map(inOneIndent) }
}

/** Values that were only indented anew would otherwise differ in every line. */
function inOneIndent(pair: Pair): Pair {
  const { before, after } = pair
  const indentOf = (side?: Side) => /^[^\s#].*:\s*\n( +)[^\s#-]/m.exec(side?.lines?.join('') ?? '')?.[1]?.length
  const indent = indentOf(after)
  const isValues = after?.layer?.type === 'file' || after?.path?.endsWith('values.yaml')
  if (!before?.lines || !isValues || !indent || (indentOf(before) ?? indent) === indent) return pair
  const old = before.lines.join('')
  const document = parseDocument(old, { version: '1.1' })
  const text =
    document.errors.length > 0 ? old : document.toString({ indent, lineWidth: 0, flowCollectionPadding: false })
  const meansTheSame = isDeepStrictEqual(parseValues(text), parseValues(old))
  return meansTheSame ? { ...pair, before: { ...before, lines: linesOf(text) } } : pair
}

interface Found {
  path: string
  /** In its own subchart. */
  name: string
  owners: string[]
  bytes: Buffer
}

function filesOf({ files, subcharts }: Chart): Map<string, Found> {
  const namesOf = (it: Subchart): string[] => (it.parent ? [...namesOf(it.parent), String(it.metadata.name)] : [])
  const found = new Map<string, Found>()
  for (const [path, bytes] of files) {
    const subchart = subcharts.findLast(({ folder }) => path.startsWith(folder))
    const [owners, name] = [subchart ? namesOf(subchart) : [], path.slice(subchart?.folder.length)]
    const key = [...owners, name].join('\n')
    // A chart may hold two versions of one subchart.
    found.set(found.has(key) ? path : key, { path, name, owners, bytes })
  }
  return found
}

/** Packing rewrites a Chart.yaml, and it is the user's own whose lines count. */
function read(chart: Chart, { path, bytes }: Found): Side {
  const disk = chart.file(path)?.disk
  return sideOf(disk ? readFileSync(disk) : bytes, { path, disk })
}

/** As in git, a file that went and one that came are the same if half of their lines are. */
function withRenames(pairs: readonly Pair[]): Pair[] {
  const gone = pairs.filter(({ before, after }) => before?.disk && !after).slice(0, MOST_RENAMES)
  const come = pairs.filter(({ before, after }) => after?.disk && !before).slice(0, MOST_RENAMES)
  const contents = new Map(
    [...gone, ...come].map((pair) => {
      const { lines, bytes } = (pair.before ?? pair.after) as Side
      return [pair, new Set(lines ?? [bytes.toString('latin1')])]
    }),
  )
  const likeness = (a = new Set<string>(), b = new Set<string>()) =>
    a.intersection(b).size / Math.max(a.size, b.size, 1)
  const matches = gone
    .flatMap((from) => come.map((to) => ({ from, to, alike: likeness(contents.get(from), contents.get(to)) })))
    .filter(({ alike }) => alike >= 0.5)
    .sort((a, b) => b.alike - a.alike)
  const left = new Set(pairs)
  for (const { from, to } of matches) {
    if (!left.has(from) || !left.has(to)) continue
    left.delete(from)
    left.delete(to)
    left.add({ ...to, before: from.before })
  }
  return [...left]
}

function helmignoreOf(base: PreparedChart, head: PreparedChart): Pair[] {
  if (!head.sourceDir) return []
  const disk = join(head.sourceDir, '.helmignore')
  const [before, after] = [join(base.sourceDir ?? head.sourceDir, '.helmignore'), disk].map((file) =>
    existsSync(file) ? sideOf(readFileSync(file), { disk }) : undefined,
  )
  return before || after ? [{ before, after, owners: [] }] : []
}

function layersOf(base: BaseVersion, head: Version): Pair[] {
  const [before, after] = [
    base.values.map((layer) => layerSide(layer, base.inCheckout)),
    head.values.map((layer) => layerSide(layer, (path) => path)),
  ]
  const nameOf = ({ layer, disk }: Side) =>
    layer?.type === 'set' ? `set ${assignmentsOf(layer).map(({ path }) => keyName(path))}` : `${layer?.type} ${disk}`
  return diffArrays(before.map(nameOf), after.map(nameOf)).flatMap(({ added, removed, value }) =>
    value.map(() => ({
      before: added ? undefined : before.shift(),
      after: removed ? undefined : after.shift(),
      owners: [],
    })),
  )
}

function layerSide(layer: ValuesLayer, inCheckout: BaseVersion['inCheckout']): Side {
  if (layer.type === 'set') {
    const files = layer.flag === '--set-file' ? assignmentsOf(layer).map(({ value }) => value) : undefined
    return { layer, bytes: Buffer.from(files ? JSON.stringify(files) : layer.argument) }
  }
  if (layer.type === 'file')
    return existsSync(layer.path)
      ? sideOf(readFileSync(layer.path), { layer, disk: inCheckout(layer.path) })
      : { layer, bytes: Buffer.from(layer.path) }
  // What helmfile prints is JSON on one line.
  const text = layer.text.startsWith('{') ? writeYaml(parseValues(layer.text).documents[0]) : layer.text
  return sideOf(Buffer.from(text), {
    layer,
    disk: layer.cutFrom && text === layer.text ? inCheckout(layer.cutFrom) : undefined,
  })
}
