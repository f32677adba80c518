import { basename, join } from 'node:path'
import { didYouMean } from '../../model/near-miss.ts'
import { exercisesOf, type OwnPrerequisites, type RunSpec, upgradeIdOf } from '../../model/plan.ts'
import { withOldValues } from '../baseline.ts'
import { readManifests } from '../cluster.ts'
import { namesOf, parseBoolean, quoted } from '../fields.ts'
import { chartKeys, knownEntries, settingOf, settingsIn } from '../file-settings.ts'
import { namesIn, shownPath, statOf } from '../paths.ts'
import { needsOf } from '../plan-file.ts'
import type { Origin, Reading, Setting, Settings } from '../reading.ts'
import { readRelease } from '../release.ts'
import { readValuesFile } from '../values-file.ts'
import { readYamlFile } from '../yaml-file.ts'
import { readChartFile } from './chart-file.ts'
import { chooseCharts } from './choose.ts'
import { type CtConfig, readCtConfig } from './ct-config.ts'

const OWN_SETTINGS = 'helm-verify.yaml'

/** What a chart says of itself in `ci/helm-verify.yaml`, a name that ct ignores. */
interface Own {
  settings: Settings
  skip?: string
  prerequisites?: OwnPrerequisites
  needs?: ReadonlyMap<string, Origin>
}

/** One run for each chosen chart and each of its `ci/*-values.yaml`, and one for its upgrade test, after the releases of the plan. */
export async function readChartRuns(
  charts: Setting,
  inputs: Settings,
  planned: readonly RunSpec[],
  reading: Reading,
): Promise<RunSpec[]> {
  for (const setting of [inputs.chart, inputs.version])
    if (setting) reading.refuse(setting, 'cannot be used with `charts`.')
  const ct = readCtConfig(inputs['ct-config'], reading)
  // A mistake in an input is one even on a day when no chart has changed.
  const { install } = await readRelease([{ ...inputs, chart: undefined }], reading)
  if (!install && inputs.install)
    reading.refuse(inputs.install, 'cannot be false with `charts`, which installs each one.')

  function isWanted(id: string): boolean {
    const isOut = isExcluded([id], inputs)
    if (isOut) reading.notes.add(`${id} is left out: it is in \`exclude\`.`)
    return !isOut
  }

  const runs: RunSpec[] = []
  for (const folder of await chooseCharts(charts, ct, inputs, reading)) {
    const shown = shownPath(reading.workspace, folder)
    const own = isExcluded([shown, basename(folder)], inputs)
      ? { settings: {}, skip: 'it is in `exclude`' }
      : readOwn(folder, reading)
    if (own.skip) {
      reading.notes.add(`${shown} is left out: ${own.skip.replace(/\.$/, '')}.`)
      continue
    }
    const release = await readRelease([ct.settings, inputs, own.settings], reading, {
      found: { type: 'folder', path: folder },
      before: ct.helmArgs.flags,
    })
    const run = { ...release, needs: plannedNeeds(own, planned, reading), disposable: true }
    if (own.prerequisites) run.prerequisites = own.prerequisites
    for (const file of ciFiles(folder, reading)) {
      const id = file ? shownPath(reading.workspace, file) : shown.replace(/^\.$/, () => readChartFile(folder).name)
      if (!isWanted(id)) continue
      const tests = withUpgradeTest({ ...(await withValues(run, file, ct, charts, reading)), id })
      runs.push(...tests.filter((it) => isWanted(it.id)))
    }
  }
  return runs
}

/** A release that stays can be installed only one way. A disposable one is tried both fresh and as an upgrade. */
function withUpgradeTest(run: RunSpec): RunSpec[] {
  const { upgradeFrom, ...fresh } = run
  if (!upgradeFrom) return [run]
  return [
    { ...fresh, exercises: run.exercises && exercisesOf(run).filter((it) => it !== 'rollback') },
    { ...run, id: upgradeIdOf(run.id) },
  ]
}

function isExcluded(names: readonly string[], { exclude }: Settings): boolean {
  return namesOf(exclude).some((pattern) => {
    const parts = pattern.replace(/^\.\/|\/$/g, '').split(/\*+/)
    return names.some((name) => matches(name, parts))
  })
}

/** Whether a text is these parts with anything between them. */
function matches(text: string, [first = '', ...rest]: readonly string[]): boolean {
  const last = rest.pop()
  if (last === undefined || !text.startsWith(first)) return text === first && last === undefined
  let at = first.length
  for (const part of rest) {
    at = text.indexOf(part, at)
    if (at < 0) return false
    at += part.length
  }
  return text.slice(at).endsWith(last)
}

function readOwn(folder: string, reading: Reading): Own {
  const path = join(folder, 'ci', OWN_SETTINGS)
  const file = statOf(path) && readYamlFile(path, reading)
  if (!file) return { settings: {} }
  const entries = knownEntries(file, file.root, [...chartKeys(), 'skip', 'needs', 'manifests', 'setup'], reading)
  const skip = settingOf(file, 'skip', entries.get('skip'), false, reading)?.text.trim() ?? 'false'
  const flag = parseBoolean(skip)
  const manifests = readManifests(settingOf(file, 'manifests', entries.get('manifests'), true, reading), reading)
  const setup = settingOf(file, 'setup', entries.get('setup'), false, reading)?.text
  return {
    prerequisites: manifests.length > 0 || setup ? { manifests, setup, file: path } : undefined,
    settings: settingsIn(file, entries, reading),
    skip: flag === undefined ? skip : flag ? `its ci/${OWN_SETTINGS} says so` : undefined,
    needs: entries.has('needs') ? needsOf(file, entries.get('needs'), reading) : undefined,
  }
}

function plannedNeeds({ needs }: Own, planned: readonly RunSpec[], reading: Reading): string[] {
  const ids = planned.map(({ id }) => id)
  for (const [name, origin] of needs ?? []) {
    if (!ids.includes(name)) reading.refuse(origin, `\`plan\` has no release ${quoted(name)}.${didYouMean(name, ids)}`)
  }
  return needs ? [...needs.keys()] : ids
}

/** Undefined stands for the chart's defaults, which ct tests only when there is no such file. */
function ciFiles(folder: string, reading: Reading): (string | undefined)[] {
  const names = namesIn(join(folder, 'ci')).filter((name) => /\.ya?ml$/.test(name) && name !== OWN_SETTINGS)
  const { files = [], others = [] } = Object.groupBy(names, (name) =>
    name.endsWith('-values.yaml') ? 'files' : 'others',
  )
  for (const name of others.filter((name) => name.includes('values'))) {
    reading.notes.add(
      `${shownPath(reading.workspace, join(folder, 'ci', name))} is not run: its name does not end in -values.yaml.`,
    )
  }
  return files.length > 0 ? files.map((name) => join(folder, 'ci', name)) : [undefined]
}

/** The ci file comes first, so that what the workflow gives wins over it, as ct's extra arguments do. */
async function withValues(
  run: RunSpec,
  file: string | undefined,
  ct: CtConfig,
  origin: Setting,
  reading: Reading,
): Promise<RunSpec> {
  const ci = file ? readValuesFile(origin, shownPath(origin.base, file), reading) : undefined
  return {
    ...run,
    values: [...(ci ? [ci] : []), ...ct.helmArgs.values, ...run.values],
    dependencyArgs: ct.dependencyArgs,
    ...(run.upgradeFrom && ci && { upgradeFrom: await withOldValues(run.upgradeFrom, ci.path, origin, reading) }),
  }
}
