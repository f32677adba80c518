import { didYouMean } from '../model/near-miss.ts'
import type { ClusterSpec, Plan, RunSpec } from '../model/plan.ts'
import { ProblemError } from '../model/problem.ts'
import { cleanText } from '../system/text.ts'
import { readChartRuns } from './charts/runs.ts'
import { readCluster, readManifests, readToolVersion } from './cluster.ts'
import { checkUninstalls } from './exercises.ts'
import { linesOf, readBoolean, readChoice, readCount, readDuration, readSwitch } from './fields.ts'
import { readBase } from './git/base.ts'
import { withImages } from './images.ts'
import { INPUTS, type InputName, isInputName } from './inputs.ts'
import { readMerge } from './merge.ts'
import { readPath, resolvePath } from './paths.ts'
import { Reading, type ReadOptions, type Setting, type Settings } from './reading.ts'
import { readRelease } from './release.ts'
import { readReleases } from './releases.ts'
import { readRepositories } from './repositories.ts'
import { learnUrls } from './secrets.ts'
import { selectRuns } from './select.ts'
import { readWatch } from './watch.ts'

const MOST_PARALLEL = 64
const MOST_REPEATS = 1000
const PARALLEL_RELEASES = 8
const NOT_ON_WINDOWS = {
  message: 'helm-verify does not run on Windows, where it could not stop Helm and leave the release unlocked.',
  fix: 'Use a Linux or macOS runner, or WSL.',
}

/** Inputs that mean nothing without one of some others. */
const GOES_WITH: Partial<Record<InputName, InputName[]>> = {
  repo: ['chart', 'plan', 'upgrade-from'],
  version: ['chart', 'plan'],
  exclude: ['charts'],
  'ct-config': ['charts'],
  'helmfile-args': ['plan'],
}

/** Turns inputs into a plan, or throws one `ProblemError` with all that is wrong with them. Touches no cluster. */
export async function readPlan(inputs: Record<string, string | undefined>, options: ReadOptions): Promise<Plan> {
  const reading = new Reading(options)
  const written = settingsOf(inputs, reading)
  if (process.platform === 'win32' && !written.merge && !readBoolean(written.list, reading))
    throw new ProblemError(NOT_ON_WINDOWS)
  const { watch, settings = written } = readWatch(written, inputs, options.watched?.argv, reading) ?? {}
  for (const [name, others] of Object.entries(GOES_WITH)) {
    const setting = settings[name as InputName]
    if (setting && !others.some((other) => settings[other])) reading.refuse(setting, `needs \`${others[0]}\`.`)
  }
  readRepositories(settings.repositories, reading)
  const cluster = readCluster(settings, reading)
  const merge = readMerge(written, reading)
  const runs =
    watch || merge
      ? [await readRelease([settings], reading)]
      : selectRuns(await readRuns(settings, cluster, reading), settings, reading)
  if (cluster.type === 'kind') checkSomethingInstalls(runs, settings, reading)
  checkUninstalls(runs, reading)

  const plan: Plan = {
    runs: withImages(runs, settings.images, reading),
    cluster,
    ...(watch && { watch }),
    ...(merge && { merge }),
    tools: {
      helmVersion: readToolVersion(settings['helm-version'], reading),
      kindVersion: readToolVersion(settings['kind-version'], reading),
    },
    manifests: readManifests(settings.manifests, reading),
    setup: settings.setup?.text,
    repositories: [...reading.repositories.values()],
    parallel: readCount(settings.parallel, MOST_PARALLEL, reading) ?? (settings.charts ? 1 : PARALLEL_RELEASES),
    repeat: readCount(settings.repeat, MOST_REPEATS, reading) ?? 1,
    cleanup: readChoice('cleanup', settings, reading) ?? 'auto',
    list: readBoolean(settings.list, reading) ?? false,
    reportDir: readPath(settings['report-dir'], reading),
    previousReport: readPath(settings['previous-report'], reading),
    issue: readBoolean(settings.issue, reading) ?? false,
    base: readBase(settings, reading),
    prove: readSwitch('prove', settings, reading),
    proveTimeoutMs: readDuration(settings['prove-timeout'], reading) ?? 0,
    planPath: settings.plan && resolvePath(reading.workspace, settings.plan.text.trim()),
    workspace: reading.workspace,
    notes: [...reading.notes],
  }
  reading.throwProblems()
  return settings.charts && !settings.parallel && mayShareCluster(plan) ? { ...plan, parallel: 'auto' } : plan
}

/** Charts that each come and go in a namespace of their own, on a cluster that is ours. A repeat is to show every failure. */
function mayShareCluster({ cluster, runs, repeat, cleanup }: Plan): boolean {
  const areRemoved = cleanup === 'auto' || cleanup === 'always'
  const standsAlone = (run: RunSpec) => run.disposable && !run.namespace && run.needs.length === 0
  return cluster.type === 'kind' && areRemoved && repeat === 1 && runs.length > 1 && runs.every(standsAlone)
}

/** The releases that the same inputs give with another copy of the plan, such as an earlier commit's. */
export async function readOtherPlan(
  path: string,
  inputs: Record<string, string | undefined>,
  { cluster }: Plan,
  options: ReadOptions,
): Promise<RunSpec[]> {
  const reading = new Reading(options)
  const settings = settingsOf({ ...inputs, plan: path, 'upgrade-from': undefined, exercise: undefined }, reading)
  readRepositories(settings.repositories, reading)
  const runs = await readRuns(settings, cluster, reading, false)
  reading.throwProblems()
  return runs
}

function settingsOf(inputs: Record<string, string | undefined>, reading: Reading): Settings {
  const settings: Partial<Record<InputName, Setting>> = {}
  for (const label of new Set([...Object.keys(INPUTS), ...Object.keys(inputs)])) {
    if (!isInputName(label)) {
      reading.refuse({ label }, `there is no such input.${didYouMean(label, Object.keys(INPUTS))}`)
      continue
    }
    const given = { label, base: reading.workspace, text: cleanText(inputs[label] ?? '') }
    const fallback = INPUTS[label].default
    learnUrls(given.text, reading.redactor)
    if (linesOf(given).length > 0) settings[label] = given
    else if (fallback) settings[label] = { ...given, text: fallback }
  }
  return settings
}

async function readRuns(
  settings: Settings,
  cluster: ClusterSpec,
  reading: Reading,
  withCharts = true,
): Promise<RunSpec[]> {
  const { plan, charts } = settings
  if (!plan && !charts) return [await readOnlyRun(settings, reading)]
  // Beside `charts`, a plan's releases are prerequisites, and it is the charts that are upgraded and exercised.
  const forCharts = { release: undefined, repo: undefined, 'upgrade-from': undefined, exercise: undefined }
  const inherited = charts ? { ...settings, ...forCharts } : settings
  const planned = plan ? await readReleases(plan, inherited, cluster, reading) : []
  if (!charts || !withCharts) return planned
  const found = await readChartRuns(charts, settings, planned, reading)
  return found.length > 0 ? [...planned, ...found] : []
}

async function readOnlyRun(settings: Settings, reading: Reading): Promise<RunSpec> {
  const run = await readRelease([settings], reading)
  if (!settings.chart && run.install) {
    reading.refuse({ label: 'chart' }, 'there is nothing to install. Give `chart`, `charts` or `plan`.')
  } else if (!settings.chart && !settings.release) {
    reading.refuse({ label: 'release' }, 'with `install: false`, name the release to diagnose.')
  }
  return run
}

function checkSomethingInstalls(runs: readonly RunSpec[], settings: Settings, reading: Reading): void {
  if (settings.setup || settings.manifests || runs.length === 0 || runs.some((run) => run.install)) return
  const fix = 'Set `cluster: existing`, or give `kubeconfig`.'
  reading.refuse({ label: 'cluster' }, 'with `install: false`, a new kind cluster has no release to diagnose.', { fix })
}
