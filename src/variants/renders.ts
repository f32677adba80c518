import { mkdtempSync, rmSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { basename, join } from 'node:path'
import type { Files } from '../chart/files.ts'
import { type Overlay, overlaidFiles, writeChartFiles } from '../chart/overlay.ts'
import { isCrdFile, isTemplate } from '../chart/paths.ts'
import { asSeenArgs, type Installation, templateArgs } from '../helm/argv.ts'
import { fromFirstError, withoutErrorPrefix } from '../helm/errors/parse.ts'
import { type DocumentCache, inNamespace, renderedOf } from '../helm/manifest.ts'
import { runHelm } from '../helm/run.ts'
import type { Rendered, Snapshot } from '../model/snapshot.ts'
import type { Surroundings } from '../release/context.ts'
import { replacingFiles } from '../release/preflight/replacing-chart.ts'
import { Gate } from '../system/gate.ts'

export type Render = { rendered: Rendered[]; error?: undefined } | { rendered?: undefined; error: string }
export type Keeps = (path: string) => boolean
export type Renders = (overlay: Overlay, options: { upgrade: boolean; keeps?: Keeps }) => Promise<Render>

/** Renders the failed run with overlays, offline and without `crds/`. What it gives still holds the Secrets. */
export function rendersOf(
  failed: Installation,
  files: Files,
  snapshot: Snapshot,
  { helm, scratch, signal, workspace }: Omit<Surroundings, 'cluster'>,
): Renders {
  const gate = new Gate(Math.max(2, availableParallelism()))
  const cache: DocumentCache = new Map()
  const render: Renders = async (overlay, { upgrade, keeps = () => true }) => {
    const folder = mkdtempSync(join(scratch, 'render-'))
    try {
      signal.throwIfAborted()
      const kept = [...overlaidFiles(files, overlay.files)].filter(([path]) => keeps(path) && !isCrdFile(path))
      const chart = { ...failed.chart, path: join(folder, 'chart') }
      // A change to an image that is replaced changes nothing. Errors are compared in the chart's own words.
      const images = snapshot.rendered.length > 0 ? failed.spec.images : undefined
      writeChartFiles(images ? replacingFiles(new Map(kept), images) : new Map(kept), chart.path)
      const args = templateArgs({ ...failed, chart, spec: { ...failed.spec, values: overlay.values } }, folder)
      const { code, stdout, stderr } = await runHelm(helm, [...args, ...asSeenArgs(snapshot, upgrade)], {
        signal,
        cwd: workspace,
      })
      signal.throwIfAborted()
      if (code === 0) return { rendered: inNamespace(renderedOf(stdout, cache), failed.namespace, snapshot.served) }
      const [error = ''] = withoutErrorPrefix(fromFirstError(stderr)).split('\n\n')
      return { error: error.replaceAll(`${folder}/`, '').replace(/\s+/g, ' ').trim() }
    } finally {
      rmSync(folder, { recursive: true, force: true })
    }
  }
  return (overlay, options) => gate.run(() => render(overlay, options))
}

/** Leaves out the templates that give none of these objects, which makes a large chart render several times as fast. */
export function keepingOnly(wanted: readonly Rendered[], all: readonly Files[]): Keeps {
  const templates = all.flatMap((files) => [...files].filter(([path]) => isTemplate(path)))
  const isNeeded = ([path, bytes]: [string, Buffer]) =>
    wanted.some(({ template }) => template.endsWith(path.slice(path.lastIndexOf('templates/')))) ||
    basename(path).startsWith('_') ||
    /\{\{-?\s*define\b|\b(?:set|unset|merge\w*) +\$?\.Values/.test(String(bytes))
  const kept = templates.filter(isNeeded)
  // One template may include another by its path, as for a checksum.
  const names = new Set(
    kept.flatMap(([, bytes]) => String(bytes).match(/(?<=["/])[\w.-]+\.(?:ya?ml|tpl|txt)(?=")/g) ?? []),
  )
  const paths = new Set(kept.map(([path]) => path))
  return (path) => !isTemplate(path) || paths.has(path) || names.has(basename(path))
}

/** A name that is random in each render becomes the one that the failed release has. */
export function naming(head: readonly Rendered[], { rendered: installed }: Snapshot) {
  const placeOf = ({ template, object }: Rendered) => `${template} ${object.kind}`
  const real = Map.groupBy(installed, placeOf)
  const hasName = (item: Rendered) =>
    real.get(placeOf(item))?.some(({ object }) => object.metadata.name === item.object.metadata.name)
  const random = new Set(head.filter((item) => hasName(item) === false).map(placeOf))
  return (rendered: readonly Rendered[]): Rendered[] => {
    const own = Map.groupBy(rendered, placeOf)
    return rendered.map((item) => {
      const index = random.has(placeOf(item)) ? (own.get(placeOf(item))?.indexOf(item) ?? -1) : -1
      const name = real.get(placeOf(item))?.[index]?.object.metadata.name
      return name ? { ...item, object: { ...item.object, metadata: { ...item.object.metadata, name } } } : item
    })
  }
}
