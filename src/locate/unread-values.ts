import type { Dependency } from '../chart/metadata.ts'
import type { PreparedChart } from '../model/chart.ts'
import { type FieldPath, isMapping, valueAt } from '../model/kube.ts'
import { MOST_UNREAD_VALUES } from '../model/limits.ts'
import type { Values } from '../model/plan.ts'
import type { UnreadValue } from '../model/snapshot.ts'
import { merge, scalarSet, startsWith } from '../model/tree.ts'
import { decodeBytes } from '../system/text.ts'
import { type Chart, loadChart, type Subchart } from './chart/chart.ts'
import { type Layer, readUserValues, stackLayers } from './chart/layers.ts'
import { mayRead, type Usage, usageOf } from './template/usage.ts'
import { endOf } from './yaml-source.ts'

const ANCHOR = /(?:^|[\s[{,])&\S/

/**
 * The keys of the user's values that the chart has no default for and cannot read. It only reads files, and keeps quiet
 * wherever it is not sure. It never rejects.
 */
export async function findUnreadValues(prepared: PreparedChart, values: Values): Promise<UnreadValue[]> {
  // Helm's own flags are often shared by all the charts of a repository.
  const given = values.filter((layer) => layer.type !== 'set' || layer.input === 'set')
  if (prepared.failure || given.length === 0) return []
  try {
    const chart = await loadChart(prepared)
    const layers = stackLayers(chart, readUserValues(given))
    const defaults = layers.all.filter(({ user }) => !user).reduce<unknown>((tree, { value }) => merge(tree, value), {})
    const withAnchors = layers.user.layers.filter(({ source }) => ANCHOR.test(source.text))
    const unknown = unknownKeys(layers.user.merged, defaults, []).filter(
      ({ path }) => !isReserved(chart, withAnchors, path),
    )
    if (unknown.length === 0) return []
    const usage = usageOf([
      ...textsOf(chart),
      ...[...scalarSet(layers.merged)].map(String).filter((text) => text.includes('{{')),
    ])
    return unknown.filter(({ path }) => !isRead(chart, usage, path)).slice(0, MOST_UNREAD_VALUES)
  } catch {
    // Helm names a chart or a values file that cannot be read.
    return []
  }
}

/** An empty or absent default is how a chart says that any keys may go there. */
function unknownKeys(given: unknown, defaults: unknown, path: string[]): UnreadValue[] {
  const siblings = isMapping(defaults) ? Object.keys(defaults) : []
  if (!isMapping(given) || siblings.length === 0) return []
  return Object.entries(given).flatMap(([key, value]) => {
    if (Object.hasOwn(Object(defaults), key)) return unknownKeys(value, valueAt(defaults, [key]), [...path, key])
    return value === null ? [] : { path: [...path, key], siblings }
  })
}

/** Keys that Helm itself reads, that are shared between charts, or that hold an anchor for other keys. */
function isReserved({ subcharts }: Chart, withAnchors: readonly Layer[], path: string[]): boolean {
  const anchored = withAnchors.some(({ source, entryAt }) => {
    const entry = entryAt(path)
    return entry && ANCHOR.test(source.text.slice(entry.start, endOf(entry.node)))
  })
  const isHelms = (subchart: Subchart) =>
    [['tags'], ...subchart.metadata.dependencies.flatMap(keysOfDependency)].some((key) => {
      const whole = [...subchart.scope, ...key]
      return startsWith(whole, path) || (key[0] === 'tags' && startsWith(path, whole))
    })
  return anchored || path.includes('global') || subcharts.some(isHelms)
}

function keysOfDependency({ name, alias, condition }: Dependency): FieldPath[] {
  const conditions = condition?.split(',') ?? []
  return [[alias ?? name], ...conditions.map((key) => key.trim().split('.'))]
}

/** Any file may go through `tpl`. */
function textsOf({ files }: Chart): string[] {
  return [...files].flatMap(([name, bytes]) =>
    !name.endsWith('.md') && bytes.includes('{{') ? decodeBytes(bytes) : [],
  )
}

/** A helper may be called from any chart above the key, so each of them counts as its root. */
function isRead(chart: Chart, usage: Usage, path: string[]): boolean {
  return chart.subcharts
    .filter(({ scope }) => startsWith(path, scope))
    .some((subchart) => {
      const key = path.slice(subchart.scope.length)
      return mayRead(usage, key) || inSchema(chart, subchart, key)
    })
}

function inSchema(chart: Chart, { folder }: Subchart, key: string[]): boolean {
  return chart.file(`${folder}values.schema.json`)?.text.includes(JSON.stringify(key.at(-1))) === true
}
