import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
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

async function filesOf(chart: PreparedChart) {
  const { readChartFiles } = await import('../locate/chart/files.ts')
  return readChartFiles(chart.path)
}

/** Whether an offline render's failure needs no cluster to confirm it. */
export async function failsOnAnyCluster({ exit }: Render, chart: PreparedChart): Promise<boolean> {
  if (exit.code === 0 || exit.interrupted || /requires kubeVersion|unknown (?:shorthand )?flag/.test(exit.stderr))
    return false
  if (STATIC_ERROR.test(exit.stderr)) return true
  const files = await filesOf(chart).catch(() => undefined)
  const asksCluster = ([name, bytes]: [string, Buffer]) =>
    /\.(?:ya?ml|tpl|txt)$/.test(name) && /\blookup\s|\.Capabilities\b/.test(bytes.toString())
  return files !== undefined && ![...files].some(asksCluster)
}

/** The chart's own defaults may hold passwords too, which logs and excerpts may quote. */
export async function learnChartSecrets(chart: PreparedChart, redactor: Redactor): Promise<void> {
  for (const [name, bytes] of await filesOf(chart).catch(() => [])) {
    if (!/^(?:charts\/[^/]+\/)*values\.yaml$/.test(name)) continue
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
  const { files, inline, set } = spec.values
  try {
    await learnChartSecrets(chart, context.redactor)
    if (files.length > 0 || inline || set.length > 0) {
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
  for (const [name, bytes] of await filesOf(installation.chart)) {
    const file = path.join(folder, name)
    mkdirSync(path.dirname(file), { recursive: true })
    writeFileSync(file, bytes.includes(annotation) ? bytes.toString().replaceAll(annotation, disguise) : bytes)
  }
  const copy = { ...installation, chart: { ...installation.chart, path: folder } }
  const { stdout } = await runHelm(helm, templateArgs(copy, scratch), { signal })
  rmSync(folder, { recursive: true })
  return renderedOf(stdout.replaceAll(disguise, annotation)).filter(isDroppedHook)
}
