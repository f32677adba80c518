import { globSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { didYouMean } from '../../model/near-miss.ts'
import { isChartFolder, readLocalChart } from '../chart-source.ts'
import { namesOf, quoted } from '../fields.ts'
import { isUrl, namesIn, resolvePath, shownPath, statOf } from '../paths.ts'
import type { Reading, Setting, Settings } from '../reading.ts'
import { changedCharts } from './changed.ts'
import { readChartFile } from './chart-file.ts'
import type { CtConfig } from './ct-config.ts'

const MODES = ['changed', 'all']

/** The chart folders that the `charts` input means, in the order of their paths. */
export async function chooseCharts(
  charts: Setting,
  ct: CtConfig,
  settings: Settings,
  reading: Reading,
): Promise<string[]> {
  const names = namesOf(charts)
  const mode = MODES.find((mode) => names.some((name) => name.toLowerCase() === mode))
  if (mode && names.length > 1)
    return reading.refuse(charts, `"${mode}" cannot be one item of a list. See \`exclude\`.`) ?? []
  const parents = (ct.chartDirs ? namesOf(ct.chartDirs) : ['charts']).map((dir) => resolvePath(reading.workspace, dir))

  const listed = mode ? ct.charts : charts
  const found = listed
    ? namesOf(listed).flatMap((name) => listedCharts(name, listed, parents, reading))
    : parents.flatMap(chartsIn)
  const folders = [...new Set(found)].sort()
  if (folders.length === 0 && !listed) {
    const places = parents.map((parent) => shownPath(reading.workspace, parent)).join(' or ')
    const fix = 'Set chart-dirs in a ct.yaml, or list the chart folders in `charts`.'
    return reading.refuse(ct.chartDirs ?? charts, `there is no chart in ${places}.`, { fix }) ?? []
  }
  const wanted = mode === 'changed' ? await changedCharts(folders, ct, charts, settings, reading) : folders
  return wanted.filter((folder) => {
    const reason = whyLeftOut(folder, ct, listed !== undefined)
    if (reason) reading.notes.add(`${shownPath(reading.workspace, folder)} is left out: ${reason}.`)
    return !reason
  })
}

function chartsIn(parent: string): string[] {
  return [parent, ...namesIn(parent).map((name) => join(parent, name))].filter(isChartFolder)
}

/** An item is a path, a pattern, or the name of a folder in one of ct's chart-dirs. */
function listedCharts(name: string, setting: Setting, parents: readonly string[], reading: Reading): string[] {
  const exists = statOf(resolvePath(setting.base, name))
  if (!exists && /[*?[{]/.test(name)) {
    const matches = globSync(name, { cwd: setting.base })
      .map((path) => resolve(setting.base, path))
      .filter(isChartFolder)
    return matches.length > 0 ? matches : (reading.refuse(setting, `${quoted(name)} matches no chart.`) ?? [])
  }
  if (!exists && !/[/\\]/.test(name)) {
    const known = parents.flatMap(chartsIn)
    const named = known.filter((folder) => basename(folder) === name)
    const hint = didYouMean(name, [...MODES, ...known.map((folder) => basename(folder))])
    return named.length > 0 ? named : (reading.refuse(setting, `there is no chart ${quoted(name)}.${hint}`) ?? [])
  }
  const chart = isUrl(name) ? { type: 'remote' as const } : readLocalChart(setting, name, reading)
  if (chart?.type === 'folder') return [chart.path]
  if (chart)
    reading.refuse(setting, `${quoted(name)} is not a folder. A packed or published chart goes in \`chart\` or a plan.`)
  return []
}

/** As in ct, naming a chart overrides excluded-charts. */
function whyLeftOut(folder: string, ct: CtConfig, isNamed: boolean): string | undefined {
  if (!isNamed && ct.excluded.includes(basename(folder))) return 'it is in excluded-charts'
  const { isLibrary, isDeprecated } = readChartFile(folder)
  if (isLibrary) return 'a library chart cannot be installed'
  return isDeprecated && ct.excludeDeprecated ? 'it is deprecated' : undefined
}
