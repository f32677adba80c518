// Whether a render without a cluster is the one that the install will make.
import { readChartFiles } from '../../chart/files.ts'
import { type Installation, reusesValues } from '../../helm/argv.ts'
import { isLoadError, isOfflineError, isSchemaError } from '../../helm/errors/render.ts'
import type { Render } from '../../helm/render.ts'
import type { PreparedChart } from '../../model/chart.ts'

export async function chartHasText(chart: PreparedChart, pattern: RegExp): Promise<boolean> {
  const files = await readChartFiles(chart.path, (name) => /\.(?:ya?ml|tpl|txt)$/.test(name)).catch(() => undefined)
  return !files || [...files.values()].some((bytes) => pattern.test(String(bytes)))
}

/** Whether it may render otherwise on a cluster, or in an upgrade, than offline. */
export function readsClusterOrRelease(chart: PreparedChart): Promise<boolean> {
  return chartHasText(chart, /\blookup\s|\.Capabilities\b|\.Release\.(?:IsInstall|IsUpgrade|Revision)\b/)
}

/** Whether the chart may render otherwise on a cluster than offline. */
export function readsCluster(chart: PreparedChart): Promise<boolean> {
  return chartHasText(chart, /\blookup\s|\.Capabilities\b/)
}

/** Whether an offline render's failure needs no cluster to confirm it, nor a release that is installed there. */
export async function failsOnAnyCluster({ exit }: Render, { chart, spec }: Installation): Promise<boolean> {
  if (exit.code === 0 || exit.interrupted || isOfflineError(exit.stderr)) return false
  if (isLoadError(exit.stderr)) return true
  if (reusesValues(spec)) return false
  if (isSchemaError(exit.stderr)) return true
  return !(await readsClusterOrRelease(chart))
}
