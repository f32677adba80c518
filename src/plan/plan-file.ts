import { namesOf } from './fields.ts'
import { isEmpty, knownEntries, releaseKeys, settingOf, settingsIn } from './file-settings.ts'
import { type Declared, MOST_RELEASES } from './order.ts'
import { isUrl, resolvePath, statOf } from './paths.ts'
import type { Origin, Reading, Settings } from './reading.ts'
import { readRelease } from './release.ts'
import { readRepositories } from './repositories.ts'
import { readYamlFile, type YamlFile } from './yaml-file.ts'
import type { Entry, Tree } from './yaml-tree.ts'

/** Reads a helm-verify.yaml. A release's own keys win over `defaults`, and those over the inputs. */
export async function readPlanFile(path: string, inputs: Settings, reading: Reading): Promise<Declared[]> {
  const file = readYamlFile(path, reading)
  if (!file) return []
  const top = knownEntries(file, file.root, ['releases', 'defaults', 'repositories'], reading)
  readRepositories(settingOf(file, 'repositories', top.get('repositories'), true, reading), reading)
  const shared = top.get('defaults')?.value
  const sharedKeys = releaseKeys().filter((key) => key !== 'release')
  const defaults = shared ? settingsIn(file, knownEntries(file, shared, sharedKeys, reading), reading) : {}

  const { line = 1, value } = top.get('releases') ?? {}
  const items = value?.kind === 'list' ? value.items.filter((item) => !isEmpty(item)) : []
  if (items.length === 0)
    return reading.refuse(file.at(line), '`releases` must be a list of one release or more.') ?? []
  if (items.length > MOST_RELEASES) {
    return reading.refuse(file.at(line), `has ${items.length} releases, and the limit is ${MOST_RELEASES}.`) ?? []
  }
  const allNameCharts = defaults.chart || items.every((item) => item.kind === 'map' && item.entries.has('chart'))
  if (inputs.chart && allNameCharts) refuseUnusedChart(inputs.chart, reading)

  const declared: Declared[] = []
  for (const item of items) {
    const release = await readItem(file, item, [inputs, defaults], reading)
    if (release) declared.push(release)
  }
  return declared
}

export function refuseUnusedChart(chart: Origin, reading: Reading): void {
  const fix = 'To verify it once the plan is installed, give it as `charts`.'
  reading.refuse(chart, 'would not be installed, since every release of the plan names a chart of its own.', { fix })
}

async function readItem(
  file: YamlFile,
  item: Tree,
  inherited: Settings[],
  reading: Reading,
): Promise<Declared | undefined> {
  const entries = knownEntries(file, item, ['name', ...releaseKeys(), 'needs'], reading)
  const name = settingOf(file, 'name', entries.get('name'), false, reading)
  if (!name) return item.kind === 'map' ? reading.refuse(file.at(item.line), 'this release has no `name`.') : undefined
  const own = settingsIn(file, entries, reading)
  const levels = [...inherited, foreignSource(own), { ...own, release: own.release ?? name }]
  const run = await readRelease(levels, reading)
  if (run.install && !Object.assign({}, ...levels).chart)
    reading.refuse(file.at(item.line), `${name.text} has no \`chart\`.`)
  return { run: { ...run, id: name.text.trim() }, origin: name, needs: needsOf(file, entries.get('needs'), reading) }
}

/** A chart given by its path or URL does not inherit the `repo` and `version` that are meant for published ones. */
function foreignSource({ chart }: Settings): Settings {
  if (!chart) return {}
  if (isUrl(chart.text)) return { repo: undefined }
  return statOf(resolvePath(chart.base, chart.text)) && /^\.|\/|\.tgz$/.test(chart.text)
    ? { repo: undefined, version: undefined }
    : {}
}

export function needsOf(file: YamlFile, entry: Entry | undefined, reading: Reading): Map<string, Origin> {
  const items = entry?.value.kind === 'list' ? entry.value.items.map((value) => ({ line: value.line, value })) : [entry]
  const settings = items.flatMap((item) => settingOf(file, 'needs', item, true, reading) ?? [])
  return new Map(settings.flatMap((setting) => namesOf(setting).map((name) => [name, setting] as const)))
}
