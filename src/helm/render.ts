import type { Rendered } from '../model/snapshot.ts'
import { type Capabilities, dryRunArgs, type Installation, onClusterArgs, templateArgs } from './argv.ts'
import type { Helm } from './helm.ts'
import { type DocumentCache, renderedOf, renderedOfRecord } from './manifest.ts'
import type { ReleaseRecord } from './record.ts'
import { type HelmExit, runHelm } from './run.ts'

export interface Render {
  /** Without its standard output, which holds the Secrets. */
  exit: HelmExit
  /** Empty if Helm failed. Namespaces are not filled in, and Secrets still have their values. */
  rendered: Rendered[]
  /** Of a dry run on the server. */
  record?: ReleaseRecord
}

/** Quick, and needs no cluster; but `lookup` finds nothing, and the capabilities are Helm's own unless given. */
export async function renderOffline(
  helm: Helm,
  installation: Installation,
  scratch: string,
  signal: AbortSignal,
  cache?: DocumentCache,
  capabilities?: Capabilities,
): Promise<Render> {
  const told = capabilities ? onClusterArgs(helm, capabilities) : []
  const exit = await render(helm, installation, (it) => [...templateArgs(it, scratch), ...told], signal)
  return { exit: { ...exit, stdout: '' }, rendered: exit.code === 0 ? renderedOf(exit.stdout, cache) : [] }
}

/** What the install itself would render, without the files of `crds/`. It changes nothing in the cluster. */
export async function renderOnServer(
  helm: Helm,
  installation: Installation,
  scratch: string,
  signal: AbortSignal,
  cache?: DocumentCache,
): Promise<Render> {
  const exit = await render(helm, installation, (it) => dryRunArgs(helm, it, scratch), signal)
  const json = exit.code === 0 && /^\{.*/ms.exec(exit.stdout)?.[0]
  const record: ReleaseRecord | undefined = json ? JSON.parse(json) : undefined
  return { exit: { ...exit, stdout: '' }, rendered: record ? renderedOfRecord(record, cache) : [], record }
}

/** An error is told of the chart's own templates, and not of the copy that replaces its images. */
async function render(helm: Helm, it: Installation, argsOf: (it: Installation) => string[], signal: AbortSignal) {
  const exit = await runHelm(helm, argsOf(it), { signal })
  if (exit.code === 0 || !it.chart.replacing) return exit
  const own = await runHelm(helm, argsOf({ ...it, chart: { ...it.chart, replacing: undefined } }), { signal })
  return own.code === 0 ? exit : own
}
