import { existsSync } from 'node:fs'
import { cp, mkdtemp } from 'node:fs/promises'
import { basename, isAbsolute, join, parse, resolve, sep } from 'node:path'
import { type Dependency, readManifest, subchartsOf } from '../../chart/metadata.ts'
import type { RunSpec } from '../../model/plan.ts'
import { PrepareError, type Preparer, runStep, splitFlags } from './command.ts'
import { readArchive } from './contents.ts'
import { isRegistry, type Repositories } from './repositories.ts'

/** A chart folder that lacks dependencies, or holds one that does. */
interface Unbuilt {
  folder: string
  /** All of its dependencies, since Helm builds all or none. Empty when it lacks none itself. */
  dependencies: Dependency[]
  /** `file://` dependencies to build first: Helm packs them as they are. */
  first: Unbuilt[]
  /** Folders in `charts/`. Helm installs a chart without their dependencies, so they are built only if they can be. */
  vendored: Unbuilt[]
}

export type ChartFlags = Pick<RunSpec, 'helmArgs' | 'dependencyArgs'>

export interface Builder extends Preparer {
  repositories: Repositories
  scratch: string
  workspace: string
}

/** The folder itself if it lacks nothing, else a scratch copy with the dependencies built. */
export async function withDependencies(
  folder: string,
  { helmArgs, dependencyArgs }: ChartFlags,
  builder: Builder,
): Promise<string> {
  const root = await survey(folder, [])
  if (!root) return folder

  // Chart.lock holds a digest of each `file://../x`, so those cannot be rewritten. The copy keeps the folders' layout.
  const mirror = await mkdtemp(join(builder.scratch, 'chart-'))
  const copyOf = (path: string) => join(mirror, path.slice(parse(path).root.length))
  const copied = await copyFolders(foldersOf(root), copyOf).then(
    () => true,
    () => false,
  )
  // Helm cannot load such a folder either, and names the broken link or unreadable file.
  if (!copied) return folder

  const built = new Set<string>()
  async function build({ folder, dependencies, first, vendored }: Unbuilt): Promise<void> {
    if (built.has(folder)) return
    built.add(folder)
    for (const chart of first) await build(chart)
    for (const chart of vendored) await build(chart).catch(() => builder.signal.throwIfAborted())
    if (dependencies.length === 0) return
    const remote = dependencies.flatMap(({ repository }) => (repository && !isLocal(repository) ? [repository] : []))
    builder.progress(`Building the dependencies of ${basename(folder)}`, 'quiet')
    const { env } = await builder.repositories.open(remote)
    // A login among the Helm flags is the chart's own, and is not shown to the hosts of its dependencies.
    const transport = remote.some(isRegistry)
      ? splitFlags(helmArgs, { valued: ['--ca-file'], bare: ['--plain-http', '--insecure-skip-tls-verify'] }).picked
      : []
    const flags = ['--skip-refresh', ...transport, ...builder.repositories.transportFlags(remote), ...dependencyArgs]
    await runStep(builder, ['dependency', 'build', copyOf(folder), ...flags], { env, cwd: builder.workspace })
  }

  try {
    await build(root)
    return copyOf(folder)
  } catch (error) {
    if (!(error instanceof PrepareError)) throw error
    const stderr = error.outcome.stderr.replaceAll(copyOf(builder.workspace) + sep, '').replaceAll(mirror, '')
    throw new PrepareError({ ...error.outcome, stderr })
  }
}

async function survey(folder: string, parents: string[]): Promise<Unbuilt | undefined> {
  if (parents.includes(folder)) return undefined
  const [manifest, subcharts] = await Promise.all([readManifest(folder), subchartsOf(folder)])
  const present = await Promise.all(subcharts.map(nameOf))
  // By name alone, which is Helm's own test.
  const dependencies = manifest.dependencies.every(({ name }) => present.includes(name)) ? [] : manifest.dependencies
  const surveyAll = async (folders: string[]) =>
    (await Promise.all(folders.map((child) => survey(child, [...parents, folder])))).filter(
      (chart) => chart !== undefined,
    )
  const [first, vendored] = await Promise.all([
    surveyAll(localFolders({ folder, dependencies })),
    surveyAll(subcharts.filter((path) => !path.endsWith('.tgz'))),
  ])
  return dependencies.length + vendored.length > 0 ? { folder, dependencies, first, vendored } : undefined
}

async function nameOf(subchart: string): Promise<string | undefined> {
  if (!subchart.endsWith('.tgz')) return (await readManifest(subchart)).name
  return /^(.+?)-v?\d+\.\d+\.\d+/.exec(basename(subchart))?.[1] ?? (await readArchive(subchart)).manifest.name
}

function isLocal(repository: string): boolean {
  return repository.startsWith('file://')
}

/** An absolute `file://` path leads out of any copy, so Helm reads that folder where it is. */
function localFolders({ folder, dependencies }: Pick<Unbuilt, 'folder' | 'dependencies'>): string[] {
  return dependencies
    .flatMap(({ repository = '' }) => (isLocal(repository) ? [repository.slice('file://'.length)] : []))
    .filter((path) => !isAbsolute(path))
    .map((path) => resolve(folder, path))
}

function foldersOf(chart: Unbuilt): string[] {
  return [chart.folder, ...localFolders(chart), ...[...chart.first, ...chart.vendored].flatMap(foldersOf)]
}

async function copyFolders(folders: string[], copyOf: (path: string) => string): Promise<void> {
  const filter = (path: string) => basename(path) !== '.git'
  for (const folder of new Set(folders)) {
    if (existsSync(join(folder, 'Chart.yaml')))
      await cp(folder, copyOf(folder), { recursive: true, dereference: true, force: false, filter })
  }
}
