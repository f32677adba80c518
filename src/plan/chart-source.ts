import { basename, dirname, join } from 'node:path'
import type { ChartSource } from '../model/plan.ts'
import { quoted, readLine } from './fields.ts'
import { isUrl, namesIn, refuseAbsent, resolvePath, statOf } from './paths.ts'
import type { Reading, Setting, Settings } from './reading.ts'

export function isChartFolder(folder: string): boolean {
  return statOf(join(folder, 'Chart.yaml')) !== undefined
}

export function readChartSource(settings: Settings, reading: Reading): ChartSource | undefined {
  const { chart } = settings
  const written = readLine(chart, reading)
  if (!chart || !written) return undefined
  const version = readLine(settings.version, reading)
  const isPath = /^\.|[/\\]|\.tgz$/.test(written)
  if (settings.repo && !isPath) return readPublished(written, version, settings.repo, reading)
  if (isUrl(written) || (!settings.repo && isAliased(chart.base, written, reading))) return remote(written, version)

  // Beside a chart on disk, `repo` says where the version to upgrade from is published.
  if (settings.repo && !settings['upgrade-from']) {
    return reading.refuse(chart, `with \`repo\`, give the chart's name alone, not ${quoted(written)}.`)
  }
  const local = readLocalChart(chart, written, reading)
  if (local && settings.version) {
    const fix = 'To test an upgrade from a published version, use `upgrade-from`.'
    reading.refuse(settings.version, `${quoted(written)} is on disk, so it has only the one version.`, { fix })
  }
  return local
}

export function remote(reference: string, version?: string): ChartSource & { type: 'remote' } {
  return { type: 'remote', reference, ...(version && { version }) }
}

export function readPublished(
  name: string,
  version: string | undefined,
  setting: Setting,
  reading: Reading,
): ChartSource | undefined {
  const repo = readLine(setting, reading) ?? ''
  if (!isUrl(repo)) return reading.refuse(setting, `${quoted(repo)} is not a URL such as https://example.com/charts.`)
  return repo.startsWith('oci://')
    ? remote(`${repo.replace(/\/$/, '')}/${name}`, version)
    : { ...remote(name, version), repo }
}

/** As in Helm, `a/b` is the chart `b` of the repository `a`. Where `a` is a folder, it is more likely a wrong path. */
export function isAliased(base: string, written: string, reading: Reading): boolean {
  const [, alias] = /^(\w[\w.-]*)\/\w[\w.-]*$/.exec(written) ?? []
  if (!alias || written.endsWith('.tgz') || statOf(resolvePath(base, written))) return false
  return reading.repositories.has(alias) || (alias !== 'charts' && !statOf(join(base, alias)))
}

/** A folder whose Chart.yaml is missing or broken is left to Helm: that is a fault of the chart. */
export function readLocalChart(setting: Setting, written: string, reading: Reading): ChartSource | undefined {
  const path = resolvePath(setting.base, written)
  const stat = statOf(path)
  if (!stat) return refuseAbsent(setting, written, reading)
  if (basename(path) === 'Chart.yaml') return { type: 'folder', path: dirname(path) }
  if (!stat.isDirectory()) return { type: 'archive', path }
  const inner = isChartFolder(path) ? [] : namesIn(path).filter((name) => isChartFolder(join(path, name)))
  if (inner.length === 0) return { type: 'folder', path }
  const fix = `Name one, such as ${join(written, inner[0] ?? '')}, or use \`charts\`.`
  return reading.refuse(setting, `${quoted(written)} is a folder of charts, not a chart.`, { fix })
}
