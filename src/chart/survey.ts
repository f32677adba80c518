import { existsSync, readdirSync, realpathSync } from 'node:fs'
import { join, resolve } from 'node:path'
import coerce from 'semver/functions/coerce.js'
import compareLoose from 'semver/functions/compare-loose.js'
import { inspectChart } from './files.ts'
import { isInSync } from './lock.ts'
import { type ChartMetadata, type Dependency, localPath, meetsConstraint, readLock, readMetadata } from './metadata.ts'

/** How a chart folder's `charts/` differs from what its Chart.yaml, its lock and its local sources say today. */
export interface Survey {
  folder: string
  dependencies: Dependency[]
  /** The folders that its `file://` dependencies name, outside `charts/`. They are always packed anew. */
  sources: Survey[]
  /** The folders in `charts/` that stay. */
  vendored: Survey[]
  /** Archives and folders in `charts/` that must not be installed. */
  stale: string[]
  /** A dependency is neither in `charts/` nor in a source, in a version that is asked for. */
  isIncomplete: boolean
  isLockStale: boolean
}

interface Subchart extends Pick<ChartMetadata, 'name' | 'version'> {
  path: string
  isArchive: boolean
}

export async function surveyChart(folder: string, parents: readonly string[] = []): Promise<Survey> {
  const { dependencies } = readMetadata(folder)
  const lock = readLock(folder)
  const isLockInSync = lock !== undefined && isInSync(dependencies, lock)
  const subcharts = await subchartsIn(folder)

  const needs = dependencies.map((dependency, index) => {
    const { name, version, repository } = dependency
    const locked = isLockInSync ? lock.dependencies[index]?.version : undefined
    const fits = (chart: Pick<Subchart, 'name' | 'version'>) =>
      chart.name === name &&
      meetsConstraint(chart.version, version) &&
      meetsConstraint(chart.version, locked ?? version)
    const source = sourceOf(folder, dependency)
    // A folder that has no other origin is its own source. Helm installs it whatever its version.
    const own =
      subcharts.find((chart) =>
        repository ? chart.path === source && chart.name === name : !chart.isArchive && fits(chart),
      ) ?? subcharts.find((chart) => !repository && !chart.isArchive && chart.name === name)
    if (own) return { kept: own, isMet: true }
    // Helm builds no dependency without a version, but installs one that the user has put in charts/.
    const isInstallable = version !== undefined || subcharts.some((chart) => chart.name === name)
    if (source) return { source, isMet: isInstallable && fits(readMetadata(source)) }
    const kept = subcharts.find((chart) => (version ? fits(chart) : chart.name === name))
    return { kept, isMet: kept !== undefined }
  })

  const isIncomplete = needs.some(({ isMet }) => !isMet)
  const sources = new Set(needs.flatMap(({ source }) => source ?? []))
  // A subchart need not be listed. But where the user's Helm would have to build charts/, it would delete such archives.
  const isBuilt = isIncomplete || dependencies.some(({ name }) => !subcharts.some((chart) => chart.name === name))
  const isIn = (list: readonly Dependency[], chart: Subchart) => list.some(({ name }) => name === chart.name)
  const stale = subcharts.filter(
    (chart) =>
      !needs.some(({ kept }) => kept === chart) &&
      (isIn(dependencies, chart) || (chart.isArchive && (isBuilt || isIn(lock?.dependencies ?? [], chart)))),
  )
  const vendored = subcharts.filter((chart) => !chart.isArchive && !stale.includes(chart)).map(({ path }) => path)

  const above = [...parents, realpathSync(folder)]
  const surveyAll = (folders: string[]) =>
    Promise.all(
      folders.filter((inner) => !above.includes(realpathSync(inner))).map((inner) => surveyChart(inner, above)),
    )
  return {
    folder,
    dependencies,
    sources: await surveyAll([...sources]),
    vendored: await surveyAll(vendored),
    stale: stale.map(({ path }) => path),
    isIncomplete,
    // `helm dependency update` leaves the lock behind when the last dependency goes.
    isLockStale: lock !== undefined && !isLockInSync && dependencies.length + stale.length > 0,
  }
}

/** Without it, as in a chart that was unpacked elsewhere, what is in `charts/` is all that there is. */
function sourceOf(folder: string, dependency: Dependency): string | undefined {
  const path = localPath(dependency)
  if (path === undefined) return undefined
  const places = [folder, realpathSync(folder)].map((start) => resolve(start, path))
  return places.find((place) => existsSync(join(place, 'Chart.yaml')))
}

/** Folders first, then the newest. One that cannot be read is left where it is, for Helm to name. */
async function subchartsIn(folder: string): Promise<Subchart[]> {
  const charts = join(folder, 'charts')
  const found: Subchart[] = []
  for (const entry of existsSync(`${charts}/`) ? readdirSync(charts) : []) {
    const [path, isArchive] = [join(charts, entry), entry.endsWith('.tgz')]
    if (/^[._]/.test(entry) || !existsSync(path)) continue
    const { name, version } = isArchive ? await inspectChart(path) : readMetadata(path)
    if (name) found.push({ path, isArchive, name, version })
  }
  const order = ({ version }: Subchart) => coerce(version, { includePrerelease: true }) ?? '0.0.0'
  return found.sort((a, b) => Number(a.isArchive) - Number(b.isArchive) || compareLoose(order(b), order(a)))
}
