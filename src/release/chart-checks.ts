import { rmSync } from 'node:fs'
import path from 'node:path'
import { readChartFiles } from '../chart/files.ts'
import { overlaidChart } from '../chart/overlay.ts'
import { type Installation, templateArgs } from '../helm/argv.ts'
import { isLoadError, isOfflineError, isSchemaError, skippedUnknownHook } from '../helm/errors/render.ts'
import { renderedOf } from '../helm/manifest.ts'
import type { Render } from '../helm/render.ts'
import { runHelm } from '../helm/run.ts'
import { isDroppedHook } from '../judge/hooks.ts'
import { findUnreadValues } from '../locate/unread-values.ts'
import type { PreparedChart } from '../model/chart.ts'
import { messageOf } from '../model/problem.ts'
import type { Rendered } from '../model/snapshot.ts'
import type { Redactor } from '../redact/redactor.ts'
import { decodeBytes } from '../system/text.ts'
import { parseValues } from '../system/yaml.ts'
import type { RunContext } from './context.ts'
import type { Journal } from './journal.ts'

export async function mentions(chart: PreparedChart, pattern: RegExp): Promise<boolean> {
  const files = await readChartFiles(chart.path, (name) => /\.(?:ya?ml|tpl|txt)$/.test(name)).catch(() => undefined)
  return !files || [...files.values()].some((bytes) => pattern.test(String(bytes)))
}

/** Whether it may render otherwise on a cluster, or in an upgrade, than offline. */
export function readsClusterOrRelease(chart: PreparedChart): Promise<boolean> {
  return mentions(chart, /\blookup\s|\.Capabilities\b|\.Release\.(?:IsInstall|IsUpgrade|Revision)\b/)
}

/** Whether the chart may render otherwise on a cluster than offline. */
export function readsCluster(chart: PreparedChart): Promise<boolean> {
  return mentions(chart, /\blookup\s|\.Capabilities\b/)
}

/** Whether an offline render's failure needs no cluster to confirm it, nor a release that is installed there. */
export async function failsOnAnyCluster({ exit }: Render, { chart, spec }: Installation): Promise<boolean> {
  if (exit.code === 0 || exit.interrupted || isOfflineError(exit.stderr)) return false
  if (isLoadError(exit.stderr)) return true
  if (spec.helmArgs.some((arg) => arg.endsWith('reuse-values'))) return false
  if (isSchemaError(exit.stderr)) return true
  return !(await readsClusterOrRelease(chart))
}

/** The chart's own defaults may hold passwords too, which logs and excerpts may quote. */
export async function learnChartSecrets(chart: PreparedChart, redactor: Redactor): Promise<void> {
  const isValues = (name: string) => /^(?:charts\/[^/]+\/)*values\.yaml$/.test(name)
  for (const [, bytes] of await readChartFiles(chart.path, isValues).catch(() => [])) {
    redactor.learnValues(parseValues(decodeBytes(bytes)).documents[0])
  }
}

/** Reads what deserves a warning in the chart and its values, while Helm works. It never rejects. */
export async function readChartWarnings(
  journal: Journal,
  installation: Installation,
  offline: Render,
  context: RunContext,
): Promise<void> {
  const { chart, spec } = installation
  try {
    await learnChartSecrets(chart, context.redactor)
    if (spec.values.length > 0) {
      journal.learn({ unreadValues: await findUnreadValues(chart, spec.values) })
    }
    if (skippedUnknownHook(offline.exit.stderr)) journal.setDroppedHooks(await droppedHooks(installation, context))
  } catch (error) {
    journal.note(`The chart could not be checked for unused values and unknown hooks: ${messageOf(error)}`)
  }
}

/** Helm does not say which hook it drops. A copy of the chart in which nothing is a hook shows them all. */
async function droppedHooks(
  installation: Installation,
  { helm, folder: scratch, signal }: RunContext,
): Promise<Rendered[]> {
  const folder = path.join(scratch, 'unhooked')
  const [annotation, disguise] = ['helm.sh/hook', 'helm.sh/not-a-hook']
  const hooks = [...(await readChartFiles(installation.chart.path))].filter(([, bytes]) => bytes.includes(annotation))
  const files = new Map(
    hooks.map(([name, bytes]) => [name, Buffer.from(String(bytes).replaceAll(annotation, disguise))]),
  )
  const copy = { ...installation, chart: await overlaidChart(installation.chart, files, folder) }
  const { stdout } = await runHelm(helm, templateArgs(copy, scratch), { signal })
  rmSync(folder, { recursive: true })
  return renderedOf(stdout.replaceAll(disguise, annotation)).filter(isDroppedHook)
}
