import { readFileSync, statSync } from 'node:fs'
import path from 'node:path'
import { type Files, OPENED, readChartFiles } from '../../chart/files.ts'
import { type ChartMetadata, type Dependency, localPath, meetsConstraint, parseMetadata } from '../../chart/metadata.ts'
import { isTemplate } from '../../chart/paths.ts'
import type { PreparedChart } from '../../model/chart.ts'
import type { FieldPath } from '../../model/kube.ts'
import { prefixesOf } from '../../model/tree.ts'
import { decodeBytes } from '../../system/text.ts'
import { lineAt, type Place, type Source } from '../source.ts'
import { type Definition, definitionsOf, lex } from '../template/lexer.ts'
import { parseYaml } from '../yaml-source.ts'

export interface ChartFile extends Source {
  /** In the root chart. */
  path: string
}

/** One use of a subchart, so one with two aliases is here twice. The root chart counts as one with no parent. */
export interface Subchart {
  /** How its templates' `# Source:` names begin: `app/charts/db/`. */
  prefix: string
  /** How its files' paths begin: `charts/postgresql/`. */
  folder: string
  /** Where its values are in the root chart's. */
  scope: readonly string[]
  metadata: ChartMetadata
  parent?: Subchart
  /** Its index in its parent's `dependencies`, if it is listed there. */
  listedAt?: number
}

export interface Chart {
  files: Files
  root: Subchart
  /** Parents come before their subcharts. */
  subcharts: Subchart[]
  file(path: string): ChartFile | undefined
}

export async function loadChart(prepared: PreparedChart): Promise<Chart> {
  const files = await readChartFiles(prepared.path)
  /** The user's folder for each subchart's folder. */
  const homes = new Map([['', prepared.sourceDir]])
  const cache = new Map<string, ChartFile | undefined>()
  const file = (name: string) => cache.get(name) ?? cache.set(name, openFile(name, files, homes)).get(name)

  const metadata = parseMetadata((name) => files.get(name))
  const root: Subchart = { folder: '', metadata, prefix: `${metadata.name ?? prepared.facts.name}/`, scope: [] }
  const subcharts = [root]
  for (const parent of subcharts) {
    const found = subchartsIn(files, parent.folder)
    for (const { folder, metadata } of found) {
      const twins = found.filter((other) => other.metadata.name === metadata.name).length > 1
      const uses = [...parent.metadata.dependencies.entries()].filter(
        ([, { name, version }]) => name === metadata.name && (!twins || meetsConstraint(metadata.version, version)),
      )
      homes.set(folder, homeOf(folder, parent, homes.get(parent.folder), uses[0]?.[1]))
      for (const [listedAt, dependency] of uses.length ? uses : [[]]) {
        const name = String(dependency?.alias ?? metadata.name)
        const place = { prefix: `${parent.prefix}charts/${name}/`, scope: [...parent.scope, name], parent, listedAt }
        subcharts.push({ folder, metadata, ...place })
      }
    }
  }
  return { files, root, subcharts, file }
}

function subchartsIn(files: Files, parent: string) {
  return [...files.keys()].flatMap((file) => {
    if (!file.startsWith(parent) || !/^charts\/[^/._][^/]*\/Chart\.yaml$/.test(file.slice(parent.length))) return []
    const folder = file.slice(0, -'Chart.yaml'.length)
    const metadata = parseMetadata((name) => files.get(folder + name))
    return metadata.name ? { folder, metadata } : []
  })
}

function homeOf(folder: string, parent: Subchart, parentHome?: string, dependency?: Dependency): string | undefined {
  if (parentHome === undefined) return undefined
  const source = dependency && localPath(dependency)
  const inCharts = path.join(parentHome, folder.slice(parent.folder.length))
  if (!folder.endsWith(`${OPENED}/`) && statSync(inCharts, { throwIfNoEntry: false })) return inCharts
  return source === undefined ? undefined : path.resolve(parentHome, source)
}

function openFile(name: string, files: Files, homes: ReadonlyMap<string, string | undefined>): ChartFile | undefined {
  const bytes = files.get(name)
  if (!bytes) return undefined
  const packed = { path: name, text: decodeBytes(bytes) }
  const [folder = ''] = /^(?:charts\/[^/]+\/)*/.exec(name) ?? []
  const home = homes.get(folder)
  const disk = home && path.join(home, name.slice(folder.length))
  if (!disk || !statSync(disk, { throwIfNoEntry: false })?.isFile()) return packed
  const text = decodeBytes(readFileSync(disk))
  // Packing rewrites a chart's metadata. Any other file that differs is not the one that Helm rendered.
  const same = text === packed.text || /^(?:Chart|requirements)\.yaml$/.test(name.slice(folder.length))
  return same ? { path: name, text, disk } : packed
}

export interface Template {
  /** As in `# Source:`. */
  name: string
  subchart: Subchart
  file: ChartFile
}

export function templateOf(chart: Chart, name: string): Template | undefined {
  const subchart = chart.subcharts.findLast(({ prefix }) => name.startsWith(prefix))
  const file = subchart && chart.file(subchart.folder + name.slice(subchart.prefix.length))
  if (file || !name.startsWith('crds/')) return file && { name, subchart, file }
  // Before 3.13, Helm does not say whose `crds/` it is.
  const owners = chart.subcharts.filter(({ folder }) => chart.files.has(folder + name))
  const [owner] = new Set(owners.map(({ folder }) => folder)).size === 1 ? owners : []
  return owner && templateOf(chart, owner.prefix + name)
}

/** By name. A parent chart may define a subchart's name again. */
export type Definitions = ReadonlyMap<string, { file: ChartFile; definition: Definition }[]>

export function templateFiles(chart: Chart): ChartFile[] {
  return [...chart.files.keys()].filter(isTemplate).flatMap((name) => chart.file(name) ?? [])
}

export function definitionsIn(chart: Chart): Definitions {
  const all = templateFiles(chart)
    .filter(({ text }) => text.includes('define'))
    .flatMap((file) => definitionsOf(lex(file.text)).map((definition) => ({ file, definition })))
  return Map.groupBy(all, ({ definition }) => definition.name)
}

/** The line of a key in a subchart's Chart.yaml, or of its nearest parent there. */
export function metadataPlace(chart: Chart, subchart: Subchart, key: FieldPath): Place | undefined {
  const source = chart.file(
    subchart.folder + (key[0] === 'dependencies' ? subchart.metadata.dependenciesFile : 'Chart.yaml'),
  )
  if (!source) return undefined
  const [yaml] = parseYaml(source.text)
  const entry = prefixesOf(key)
    .slice(0, -1)
    .map((prefix) => yaml?.entryAt(prefix))
    .find(Boolean)
  return { source, role: 'chart', line: entry && lineAt(source.text, entry.start) }
}

/** The line of the user's own that brings in a packed subchart. */
export function dependencyPlace(chart: Chart, { parent, listedAt }: Subchart): Place | undefined {
  if (!parent) return undefined
  const place = metadataPlace(chart, parent, listedAt === undefined ? [] : ['dependencies', listedAt, 'name'])
  return place?.source.disk ? place : dependencyPlace(chart, parent)
}
