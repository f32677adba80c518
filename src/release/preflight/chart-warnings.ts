import { rmSync } from 'node:fs'
import path from 'node:path'
import { readChartFiles } from '../../chart/files.ts'
import { overlaidChart } from '../../chart/overlay.ts'
import { type Installation, templateArgs } from '../../helm/argv.ts'
import { skippedUnknownHook } from '../../helm/errors/render.ts'
import { renderedOf } from '../../helm/manifest.ts'
import type { Render } from '../../helm/render.ts'
import { runHelm } from '../../helm/run.ts'
import { isDroppedHook } from '../../judge/hooks.ts'
import { findUnreadValues } from '../../locate/unread-values.ts'
import { messageOf } from '../../model/problem.ts'
import type { Rendered } from '../../model/snapshot.ts'
import type { RunContext } from '../context.ts'
import { learnChartSecrets } from '../evidence/chart-secrets.ts'
import type { Journal } from '../journal.ts'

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
