import { basename } from 'node:path'
import type { ChartSource, RunSpec } from '../model/plan.ts'
import { readBaseline } from './baseline.ts'
import { readChartSource } from './chart-source.ts'
import { readExercises } from './exercises.ts'
import { quoted, readBoolean, readLine } from './fields.ts'
import type { Flag } from './flags.ts'
import { argsOf, readHelmArgs } from './helm-args.ts'
import { readJudging } from './judging.ts'
import type { Reading, Setting, Settings } from './reading.ts'
import { readValues } from './values.ts'

const DNS_LABEL = '[a-z0-9]([-a-z0-9]*[a-z0-9])?'
const RELEASE_NAME = { pattern: new RegExp(`^${DNS_LABEL}(\\.${DNS_LABEL})*$`), longest: 53, marks: '"-" and "."' }
const NAMESPACE_NAME = { pattern: new RegExp(`^${DNS_LABEL}$`), longest: 63, marks: '"-"' }

interface Additions {
  /** Stands in for the chart of the settings. */
  found?: ChartSource
  /** Helm's flags from elsewhere, to go before and after those of the settings. */
  before?: readonly Flag[]
  after?: readonly Flag[]
}

/** One run from levels of settings. A later level replaces a setting, and its values go over the earlier ones. */
export async function readRelease(
  levels: readonly Settings[],
  reading: Reading,
  { found, before = [], after = [] }: Additions = {},
): Promise<RunSpec> {
  const flagged = levels.findLastIndex((level) => 'helm-args' in level)
  const { flags, implied } = readHelmArgs(levels[flagged]?.['helm-args'], reading)
  // A flag stands for a setting of its own level, where the setting itself wins.
  const all = levels.toSpliced(Math.max(flagged, 0), 0, implied)
  const settings: Settings = Object.assign({}, ...all)

  const chart = found ?? readChartSource(settings, reading)
  const release = readName(settings.release, RELEASE_NAME, reading)
  const namespace = readName(settings.namespace, NAMESPACE_NAME, reading)
  const values = readValues(levels, reading)
  const install = readBoolean(settings.install, reading) ?? true
  const rollback = readBoolean(settings.rollback, reading) ?? false
  const atomic = readBoolean(all.findLast((level) => level.rollback?.implied)?.rollback, reading) ?? false
  // An --atomic may be there for the tool that did install.
  const askedRollback = rollback && !settings.rollback?.implied && settings.rollback
  for (const setting of install ? [] : [askedRollback, settings['upgrade-from'], settings.exercise]) {
    if (setting) reading.refuse(setting, 'cannot be used with `install: false`, which changes nothing.')
  }
  const isInherited = !levels.at(-1)?.['upgrade-from']
  const upgradeFrom = chart && (await readBaseline(chart, settings, isInherited, reading))
  const exercises = install && readExercises(settings, chart !== undefined, reading)
  return {
    id: release ?? (chart ? nameOf(chart) : ''),
    ...(chart && { chart }),
    ...(release && { release }),
    ...(namespace && { namespace }),
    values,
    helmArgs: argsOf([...before, ...flags, ...after]),
    dependencyArgs: [],
    install,
    rollback: rollback && install,
    atomic: rollback && install && atomic,
    judging: readJudging(settings, reading),
    needs: [],
    ...(upgradeFrom && { upgradeFrom }),
    ...(exercises && { exercises }),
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
