import { basename, posix } from 'node:path'
import type { Baseline, ChartSource } from '../model/plan.ts'
import { type Found, findCommit } from '../system/git/history.ts'
import { type Git, pathInGit } from '../system/git/repository.ts'
import { isAliased, isChartFolder, readLocalChart, readPublished, remote } from './chart-source.ts'
import { readChartFile } from './charts/chart-file.ts'
import { quoted, readLine } from './fields.ts'
import { FETCH_FIX, requireBase } from './git/base.ts'
import { openGit } from './git/open.ts'
import { isUrl, resolvePath } from './paths.ts'
import type { Reading, Setting, Settings } from './reading.ts'

/** A version or a range of them. Hexadecimal without a dot is a commit. */
const VERSION = /^(latest$|[~^<>=]+\s*v?\d|v?\d+\.[\dx*])/

/** What `upgrade-from` means for one chart. `isInherited` says that it was written for other releases too. */
export async function readBaseline(
  chart: ChartSource,
  settings: Settings,
  isInherited: boolean,
  reading: Reading,
): Promise<Baseline | undefined> {
  const setting = settings['upgrade-from']
  const written = readLine(setting, reading)
  if (!setting || !written) return undefined
  const named = namedChart(chart, written, setting, settings, reading)
  if (named) return { type: 'chart', chart: named, ...(written === 'latest' && { latest: true }) }
  if (chart.type === 'folder') return readGitBaseline(chart.path, written, setting, settings, reading)

  const aliased = aliasedChart(written, setting, reading)
  if (aliased) return aliased
  const reason = `${quoted(written)} is not a version or a chart, and only a chart folder has a history in git`
  // A plan's published charts inherit what was meant for its own.
  return isInherited ? { type: 'skip', reason } : reading.refuse(setting, `${reason}.`)
}

function namedChart(
  chart: ChartSource,
  written: string,
  setting: Setting,
  { repo }: Settings,
  reading: Reading,
): ChartSource | undefined {
  if (VERSION.test(written)) {
    const version = written === 'latest' ? undefined : written
    if (chart.type === 'remote')
      return {
        ...remote(chart.reference.replace(/(?<=^oci:.*\/[^/:@]+)[:@][^/]*$/, ''), version),
        ...(chart.repo && { repo: chart.repo }),
      }
    return repo && chart.type === 'folder'
      ? readPublished(readChartFile(chart.path).name, version, repo, reading)
      : undefined
  }
  const [reference, version] = splitVersion(written)
  if (isUrl(reference) || (reading.repositories.has(reference.split('/', 1)[0] ?? '') && reference.includes('/')))
    return remote(reference, version)
  const isLocal = written.endsWith('.tgz') || isChartFolder(resolvePath(setting.base, written))
  return isLocal ? readLocalChart(setting, written, reading) : undefined
}

/** `reference 1.2.3` or `reference@1.2.3`. */
function splitVersion(written: string): [reference: string, version?: string] {
  const [, reference, version] = /^(\S+?)(?:\s+|@)([~^<>=]*v?\d+\.[^/@]*)$/.exec(written) ?? []
  return reference ? [reference, version] : [written]
}

/** `a/b` may be a chart of a repository that only the user's Helm knows. */
function aliasedChart(written: string, { base }: Setting, reading: Reading): Baseline | undefined {
  const [reference, version] = splitVersion(written)
  const isRemoteBranch = /^(origin|upstream)\//.test(reference)
  return !isRemoteBranch && isAliased(base, reference, reading)
    ? { type: 'chart', chart: remote(reference, version) }
    : undefined
}

async function readGitBaseline(
  folder: string,
  written: string,
  setting: Setting,
  settings: Settings,
  reading: Reading,
): Promise<Baseline | undefined> {
  const { name } = readChartFile(folder)
  const mayBeChart = splitVersion(written)[0].endsWith(`/${name}`) ? aliasedChart(written, setting, reading) : undefined
  if (mayBeChart) return mayBeChart
  const git = await openGit(folder, setting, reading)
  if (!git) return undefined
  const commit =
    written === 'base'
      ? (await requireBase(git, settings, setting, reading))?.commit
      : await findRef(git, written, name, setting, reading)
  if (!commit) return undefined

  const chartPath = pathInGit(git, folder)
  if (await isInCommit(git, commit, posix.join(chartPath, 'Chart.yaml'))) {
    const only = setting.implied && { ifCompatible: setting.implied }
    return { type: 'git', commit, repository: git.root, chartPath: chartPath || '.', ...only }
  }
  return { type: 'skip', reason: `the chart is new: ${chartPath || 'Chart.yaml'} is not in ${commit.slice(0, 7)}` }
}

/** A version with no `repo` may be a tag, which chart-releaser writes as `name-1.2.3`. */
async function findRef(
  git: Git,
  written: string,
  name: string,
  setting: Setting,
  reading: Reading,
): Promise<string | undefined> {
  const isVersion = VERSION.test(written)
  let found: Found | undefined
  for (const ref of isVersion ? [`${name}-${written}`, written, `v${written}`] : [written]) {
    found = await reading.once(`ref ${git.root} ${ref}`, () => findCommit(git, reading.target.remote ?? 'origin', ref))
    if (found.commit) return found.commit
  }
  const fix = isVersion ? 'For a published version, give its repository as `repo`.' : FETCH_FIX
  return reading.refuse(setting, `${quoted(written)} is not a git ref that is here or could be fetched.`, {
    fix,
    detail: found?.detail,
  })
}

async function isInCommit(git: Git, commit: string, path: string): Promise<boolean> {
  return Boolean(await git.ask('--literal-pathspecs', 'ls-tree', '--name-only', commit, '--', path))
}

/** As in ct, an upgrade test uses the old commit's copy of a ci values file. One that is new has nothing to test. */
export async function withOldValues(
  baseline: Baseline,
  file: string,
  origin: Setting,
  reading: Reading,
): Promise<Baseline> {
  const git = baseline.type === 'git' && (await openGit(baseline.repository, origin, reading))
  if (!git || baseline.type !== 'git') return baseline
  const valuesFile = posix.join(baseline.chartPath, 'ci', basename(file))
  if (await isInCommit(git, baseline.commit, valuesFile)) return { ...baseline, valuesFile }
  return { type: 'skip', reason: `the values file is new: ${valuesFile} is not in ${baseline.commit.slice(0, 7)}` }
}
