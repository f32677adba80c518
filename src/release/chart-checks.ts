import { rmSync } from 'node:fs'
import path from 'node:path'
import { readChartFiles } from '../chart/files.ts'
import { overlaidChart } from '../chart/overlay.ts'
import { type Installation, templateArgs } from '../helm/argv.ts'
import { renderedOf } from '../helm/manifest.ts'
import type { Render } from '../helm/render.ts'
import { runHelm } from '../helm/run.ts'
import { isDroppedHook } from '../judge/hooks.ts'
import type { PreparedChart } from '../model/chart.ts'
import { messageOf } from '../model/problem.ts'
import type { Rendered } from '../model/snapshot.ts'
import type { Redactor } from '../redact/redactor.ts'
import { parseValues } from '../system/yaml.ts'
import type { RunContext } from './context.ts'
import type { Journal } from './journal.ts'

/** Errors that come before any template has run. */
const STATIC_ERROR = /parse error at|values don't meet|cannot load|failed to parse|validation: chart|Chart\.yaml/

/** Whether an offline render's failure needs no cluster to confirm it. */
export async function failsOnAnyCluster({ exit }: Render, chart: PreparedChart): Promise<boolean> {
  if (exit.code === 0 || exit.interrupted || /requires kubeVersion|unknown (?:shorthand )?flag/.test(exit.stderr))
    return false
  if (STATIC_ERROR.test(exit.stderr)) return true
  const files = await readChartFiles(chart.path, (name) => /\.(?:ya?ml|tpl|txt)$/.test(name)).catch(() => undefined)
  return files !== undefined && ![...files.values()].some((bytes) => /\blookup\s|\.Capabilities\b/.test(String(bytes)))
}

/** The chart's own defaults may hold passwords too, which logs and excerpts may quote. */
export async function learnChartSecrets(chart: PreparedChart, redactor: Redactor): Promise<void> {
  const isValues = (name: string) => /^(?:charts\/[^/]+\/)*values\.yaml$/.test(name)
  for (const [, bytes] of await readChartFiles(chart.path, isValues).catch(() => [])) {
    redactor.learnValues(parseValues(bytes.toString()).documents[0])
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
      const { findUnreadValues } = await import('../locate/unread-values.ts')
      journal.unreadValues = await findUnreadValues(chart, spec.values)
    }
    if (/skipping unknown hook/.test(offline.exit.stderr))
      journal.setDroppedHooks(await droppedHooks(installation, context))
  } catch (error) {
    journal.note(`The chart could not be checked for unused values and unknown hooks: ${messageOf(error)}`)
  }
}

/** Helm does not say which hook it drops. A copy of the chart in which nothing is a hook shows them all. */
async function droppedHooks(installation: Installation, { helm, scratch, signal }: RunContext): Promise<Rendered[]> {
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
