import { statSync } from 'node:fs'
import { cp, mkdtemp, rm } from 'node:fs/promises'
import { basename, join, parse, relative, sep } from 'node:path'
import { readHelmignore } from '../../chart/helmignore.ts'
import { localPath } from '../../chart/metadata.ts'
import { type Survey, surveyChart } from '../../chart/survey.ts'
import type { RunSpec } from '../../model/plan.ts'
import { PrepareError, type Preparer, runStep, splitFlags } from './command.ts'
import { isRegistry, type Repositories } from './repositories.ts'

export type ChartFlags = Pick<RunSpec, 'helmArgs' | 'dependencyArgs'>

export interface Builder extends Preparer {
  repositories: Repositories
  scratch: string
  workspace: string
}

/** The folder itself if its `charts/` is up to date, else a scratch copy in which it is. */
export async function withDependencies(folder: string, flags: ChartFlags, builder: Builder): Promise<string> {
  const root = await surveyChart(folder)
  if (!root.isLockStale && !needsWork(root)) return folder

  // Chart.lock holds a digest of each `file://../x`, so those cannot be rewritten. The copy keeps the folders' layout.
  const mirror = await mkdtemp(join(builder.scratch, 'chart-'))
  const copyOf = (path: string) => join(mirror, path.slice(parse(path).root.length))
  const shown = (path: string) => relative(builder.workspace, path) || '.'

  const built = new Set<string>()
  async function build(chart: Survey, isVendored = false): Promise<void> {
    if (built.has(chart.folder)) return
    built.add(chart.folder)
    const copy = copyOf(chart.folder)
    for (const source of chart.sources) await build(source)
    for (const inner of chart.vendored) await build(inner, true)
    for (const path of chart.stale) {
      builder.progress(`Not using ${shown(path)}, which its chart's source, Chart.yaml or lock overrides`, 'quiet')
      await rm(copyOf(path), { recursive: true, force: true })
    }
    // Helm installs a folder in charts/ without its dependencies, and never reads its lock.
    if (chart.isIncomplete || (chart.isLockStale && !isVendored)) {
      await runDependencyBuild(chart, copy, flags, builder).catch((error) => {
        if (isVendored && chart.stale.length === 0 && error instanceof PrepareError) return
        throw error instanceof PrepareError && chart !== root
          ? withLockIn(relative(folder, chart.folder), error)
          : error
      })
    }
    // Helm's build is all or nothing: it would fetch the other dependencies again, and read an absolute path in place.
    for (const source of chart.sources) {
      builder.progress(`Packing ${shown(source.folder)} for ${shown(chart.folder)}`, 'quiet')
      await runStep(builder, ['package', copyOf(source.folder), '--destination', join(copy, 'charts')])
    }
  }

  try {
    for (const path of new Set(foldersOf(root))) await copyChart(path, copyOf(path), builder)
    await build(root)
    return copyOf(folder)
  } catch (error) {
    if (!(error instanceof PrepareError)) throw error
    const stderr = error.outcome.stderr.replaceAll(copyOf(builder.workspace) + sep, '').replaceAll(mirror, '')
    throw new PrepareError({ ...error.outcome, stderr })
  }
}

function needsWork({ isIncomplete, stale, sources, vendored }: Survey): boolean {
  return isIncomplete || stale.length + sources.length > 0 || vendored.some(needsWork)
}

function foldersOf({ folder, sources, vendored }: Survey): string[] {
  return [folder, ...[...sources, ...vendored].flatMap(foldersOf)]
}

/** Links are followed, so that nothing done in the copy can reach the user's files. */
async function copyChart(folder: string, copy: string, builder: Builder): Promise<void> {
  const ignores = readHelmignore(folder)
  const filter = (source: string) => {
    const path = relative(folder, source) || '.'
    return path === '.helmignore' || (basename(path) !== '.git' && !ignores(path, statSync(source).isDirectory()))
  }
  try {
    await cp(folder, copy, { recursive: true, dereference: true, force: false, filter })
  } catch (error) {
    // Helm cannot load a broken link or an unreadable file either, and that is the chart's failure.
    await runStep(builder, ['show', 'chart', folder])
    throw error
  }
}

async function runDependencyBuild(
  { folder, dependencies }: Survey,
  copy: string,
  { helmArgs, dependencyArgs }: ChartFlags,
  builder: Builder,
): Promise<void> {
  const remote = dependencies.flatMap(({ repository }) =>
    repository && localPath({ repository }) === undefined ? [repository] : [],
  )
  builder.progress(`Building the dependencies of ${basename(folder)}`, 'quiet')
  const { env } = await builder.repositories.open(remote)
  // A login among the Helm flags is the chart's own, and is not shown to the hosts of its dependencies.
  const transport = remote.some(isRegistry)
    ? splitFlags(helmArgs, { valued: ['--ca-file'], bare: ['--plain-http', '--insecure-skip-tls-verify'] }).picked
    : []
  const flags = ['--skip-refresh', ...transport, ...builder.repositories.transportFlags(remote), ...dependencyArgs]
  await runStep(builder, ['dependency', 'build', copy, ...flags], { env, cwd: builder.workspace })
}

/** Helm names a lock file without its folder, which would be taken for the root chart's. */
function withLockIn(folder: string, { outcome }: PrepareError): PrepareError {
  const stderr = outcome.stderr.replace(/the lock file \(/, (words) => `${words}${folder}/`)
  return new PrepareError({ ...outcome, stderr })
}
