import { basename } from 'node:path'
import type { ChartSource, RunSpec } from '../model/plan.ts'
import { readChartSource } from './chart-source.ts'
import { quoted, readBoolean, readLine } from './fields.ts'
import { readHelmArgs } from './helm-args.ts'
import { readJudging } from './judging.ts'
import type { Reading, Setting, Settings } from './reading.ts'
import { readValues } from './values.ts'

const DNS_LABEL = '[a-z0-9]([-a-z0-9]*[a-z0-9])?'
const RELEASE_NAME = { pattern: new RegExp(`^${DNS_LABEL}(\\.${DNS_LABEL})*$`), longest: 53, marks: '"-" and "."' }
const NAMESPACE_NAME = { pattern: new RegExp(`^${DNS_LABEL}$`), longest: 63, marks: '"-"' }

/** One run from layers of settings, where a later one wins key by key. A `found` chart stands in for theirs. */
export async function readRelease(
  layers: readonly Settings[],
  reading: Reading,
  found?: ChartSource,
): Promise<RunSpec> {
  const flagged = layers.findLastIndex((layer) => 'helm-args' in layer)
  const { args, files, implied } = readHelmArgs(layers[flagged]?.['helm-args'], reading)
  // A flag stands for a setting of its own layer, where the setting itself wins.
  const settings: Settings = Object.assign({}, ...layers.toSpliced(Math.max(flagged, 0), 0, implied))

  const chart = found ?? readChartSource(settings, reading)
  const release = readName(settings.release, RELEASE_NAME, reading)
  const namespace = readName(settings.namespace, NAMESPACE_NAME, reading)
  const values = readValues(settings, reading)
  const install = readBoolean(settings.install, reading) ?? true
  const rollback = readBoolean(settings.rollback, reading) ?? false
  // An --atomic may be there for the tool that did install.
  const askedRollback = rollback && settings.rollback !== implied.rollback && settings.rollback
  for (const setting of install ? [] : [askedRollback, settings['upgrade-from']]) {
    if (setting) reading.refuse(setting, 'cannot be used with `install: false`, which changes nothing.')
  }
  const upgradeFrom =
    settings['upgrade-from'] && chart && (await (await import('./baseline.ts')).readBaseline(chart, settings, reading))
  return {
    id: release ?? (chart ? nameOf(chart) : ''),
    ...(chart && { chart }),
    ...(release && { release }),
    ...(namespace && { namespace }),
    values: { ...values, files: [...values.files, ...files] },
    helmArgs: args,
    dependencyArgs: [],
    install,
    rollback: rollback && install,
    atomic: rollback && install && readBoolean(implied.rollback, reading) === true,
    judging: await readJudging(settings, reading),
    needs: [],
    ...(upgradeFrom && { upgradeFrom }),
    disposable: false,
  }
}

function readName(setting: Setting | undefined, rule: typeof RELEASE_NAME, reading: Reading): string | undefined {
  const name = readLine(setting, reading)
  if (!setting || !name) return undefined
  if (name.length > rule.longest) {
    reading.refuse(setting, `${quoted(name)} has ${name.length} characters, and the most is ${rule.longest}.`)
  } else if (!rule.pattern.test(name)) {
    const allowed = `lower-case letters, digits and ${rule.marks}, with a letter or digit at each end`
    reading.refuse(setting, `${quoted(name)} is not a valid name: it takes ${allowed}.`)
  }
  return name
}

/** Without a version, so that the id of a run outlasts a new one. */
function nameOf(chart: ChartSource): string {
  if (chart.type === 'folder') return basename(chart.path)
  const file = basename((chart.type === 'remote' ? chart.reference : chart.path).replace(/\?.*/, ''))
  return file.replace(/[:@].*/, '').replace(/(-v?\d+\.\d+\.\d+.*)?\.(tgz|tar\.gz)$/, '')
}
