// The failed run as the base commit has it: its chart, its values, and the plan that gives them.
import { copyFileSync, existsSync, mkdirSync, readdirSync, realpathSync } from 'node:fs'
import { mkdtemp, readFile } from 'node:fs/promises'
import { join, posix, relative, sep } from 'node:path'
import { exportFromGit } from '../chart/git-export.ts'
import { readMetadata } from '../chart/metadata.ts'
import { assignmentsOf } from '../chart/set-flags.ts'
import type { Installation } from '../helm/argv.ts'
import { fromFirstError, withoutErrorPrefix } from '../helm/errors/parse.ts'
import type { PreparedChart } from '../model/chart.ts'
import type { Plan, RunSpec, ValuesLayer } from '../model/plan.ts'
import type { Report } from '../model/report.ts'
import type { Base } from '../plan/git/base.ts'
import { readOtherPlan } from '../plan/read.ts'
import { changedFiles, type Git, listedFiles, pathInGit } from '../system/git/repository.ts'
import { type Pair, sideOf } from '../variants/pairs.ts'
import type { KnownBase } from '../variants/proof.ts'
import type { Invocation } from './invocation.ts'

/** The files and folders on disk that a run is made of. */
export function pathsOf({ chart, values }: RunSpec): string[] {
  const files = values.flatMap((layer) => (layer.type === 'file' ? layer.path : (setFileOf(layer)?.path ?? [])))
  return [...(chart && chart.type !== 'remote' ? [chart.path] : []), ...files].filter((path) => existsSync(path))
}

function setFileOf(layer: ValuesLayer): { key: string; path: string } | undefined {
  const [only, second] = layer.type === 'set' && layer.flag === '--set-file' ? assignmentsOf(layer) : []
  const [, key, path] = (!second && /^((?:\\.|[^=\\])*)=(.*)/s.exec(only?.argument ?? '')) || []
  return key && path ? { key, path } : undefined
}

const isIn = (folder: string, path: string) => !folder || path === folder || path.startsWith(`${folder}/`)

/** Throws, with words that can follow "Nothing was compared", when the base has no such run. */
export async function baseVersionOf(
  { chart: today, spec }: Installation,
  { git, commit, name, previous }: Base & { git: Git; previous?: Report },
  invocation: Invocation,
): Promise<KnownBase> {
  const { plan, host, charts, inputs } = invocation
  const inGit = (path: string) =>
    existsSync(path) ? [pathInGit(git, path)].find((it) => !/^\.\.(?:\/|$)/.test(it)) : undefined
  const changed = await changedFiles(git, commit)
  const oldNames = new Map(changed.map(({ from, to }) => [to, from]))
  /** A chart's folder has moved if its Chart.yaml has. */
  const oldName = (path: string) => {
    const metadata = oldNames.get(posix.join(path, 'Chart.yaml'))
    return metadata ? posix.dirname(metadata).replace(/^\.$/, '') : (oldNames.get(path) ?? path)
  }
  const own = pathsOf(spec).flatMap((path) => inGit(path) ?? [])
  const planPath = plan.planPath && !spec.disposable ? inGit(plan.planPath) : undefined
  // Only its reader knows which files a plan is made of.
  const outside = changed.filter(({ from, to }) => !own.some((path) => isIn(path, to ?? from ?? '')))
  const mayDiffer =
    planPath !== undefined && outside.some(({ from = '', to = from }) => /\.(?:ya?ml|gotmpl|json)$/.test(to))
  const folder = await mkdtemp(join(host.scratch, 'base-'))
  const tree = await exportFromGit({ repository: git.root, commit }, mayDiffer ? [''] : own.map(oldName), folder, host)
  const isExported = (path: string) => !relative(tree, path).startsWith('..')
  const inBase = (path: string) => {
    const known = isExported(path) ? undefined : inGit(path)
    return known === undefined ? path : join(tree, oldName(known))
  }

  let old = spec
  if (mayDiffer && plan.planPath && existsSync(inBase(plan.planPath))) {
    const runs = await readOtherPlan(inBase(plan.planPath), inputs, plan, host)
    old = runs.find(({ id }) => id === spec.id) ?? refuse(`the release is new: the plan in ${name} has no ${spec.id}`)
  }
  const source = old.chart?.type === 'remote' ? old.chart : old.chart && { ...old.chart, path: inBase(old.chart.path) }
  const isPacked = source?.type === 'archive' && spec.chart?.type === 'archive' && !existsSync(source.path)
  if (
    source &&
    source.type !== 'remote' &&
    !isPacked &&
    !existsSync(join(source.path, source.type === 'folder' ? 'Chart.yaml' : ''))
  )
    refuse(`the chart is new: ${today.facts.display} is not in ${name}`)
  if (source?.type === 'folder' && isExported(source.path)) lendArchives(today, source.path)
  const chart = source && !isPacked ? await charts(source, old) : today
  if (chart.failure)
    refuse(`the base's chart cannot be loaded: ${withoutErrorPrefix(fromFirstError(chart.failure.stderr))}`)

  const tracked = await listedFiles(git, ['--cached'])
  const values = old.values.flatMap((layer): ValuesLayer[] => {
    const setFile = setFileOf(layer)
    const path = layer.type === 'file' ? layer.path : setFile?.path
    // One that git does not follow was made by an earlier step, and would have been for the base too.
    if (!path || !existsSync(inBase(path))) return path && tracked.has(inGit(path) ?? '') ? [] : [layer]
    if (layer.type === 'file') return [{ ...layer, path: inBase(path) }]
    return layer.type === 'set' ? [{ ...layer, argument: `${setFile?.key}=${inBase(path)}` }] : []
  })
  const newNames = new Map(changed.map(({ from, to }) => [from, to]))
  const untracked = await listedFiles(git, ['--others', '--exclude-standard'])
  return {
    ...{ commit, name, chart, values },
    inCheckout(path) {
      const from = relative(tree, path).replaceAll(sep, '/')
      const now = isExported(path) ? join(git.root, newNames.get(from) ?? from) : path
      // Layers are told apart by their paths as the inputs gave them.
      return pathsOf(spec).find((it) => existsSync(now) && realpathSync(it) === realpathSync(now)) ?? now
    },
    isIgnored: (path) => ![tracked, untracked].some((all) => all.has(inGit(path) ?? '')),
    plans: mayDiffer ? await plansOf(plan, spec, inBase) : [],
    besides: besidesOf(plan, spec, (path) => changed.some(({ from = '', to = from }) => isIn(inGit(path) ?? '..', to))),
    hadFaults:
      previous?.runs
        .filter(({ id }) => id === spec.id)
        .flatMap(({ findings }) =>
          findings
            .filter(({ severity, revealedBy }) => severity === 'error' && !revealedBy)
            .map((it) => it.fingerprint),
        ) ?? [],
  }
}

function refuse(reason: string): never {
  throw new Error(reason)
}

/** Spares the base a download of the dependencies that it shares with today's chart. One of another version is not used. */
function lendArchives(today: PreparedChart, folder: string): void {
  const [from, to] = [join(today.path, 'charts'), join(folder, 'charts')]
  const namesIn = (charts: string) => (existsSync(`${charts}/`) ? readdirSync(charts) : [])
  for (const { name } of readMetadata(folder).dependencies) {
    const isIt = (entry: string) => new RegExp(`^${RegExp.escape(name)}(?:-v?\\d.*\\.tgz)?$`).test(entry)
    for (const entry of namesIn(to).some(isIt) ? [] : namesIn(from).filter((it) => isIt(it) && it.endsWith('.tgz'))) {
      mkdirSync(to, { recursive: true })
      copyFileSync(join(from, entry), join(to, entry))
    }
  }
}

async function plansOf(
  { planPath = '' }: Plan,
  { values }: RunSpec,
  inBase: (path: string) => string,
): Promise<Pair[]> {
  const named = values.flatMap((it) =>
    it.type === 'file' ? [] : [it.writtenIn?.file, it.type === 'inline' ? it.cutFrom : undefined],
  )
  const beside = existsSync(`${planPath}/`)
    ? readdirSync(planPath)
        .filter((it) => /helm/.test(it) || planPath.endsWith('.d'))
        .map((it) => join(planPath, it))
    : [planPath]
  const pairs = [...new Set([...beside, ...named])].map(async (disk): Promise<Pair[]> => {
    const [before, after] = disk
      ? await Promise.all([inBase(disk), disk].map((it) => readFile(it).catch(() => undefined)))
      : []
    return before && after ? [{ before: sideOf(before, { disk }), after: sideOf(after, { disk }), owners: [] }] : []
  })
  return (await Promise.all(pairs)).flat()
}

/** What a release may depend on, and what is not compared. */
function besidesOf(plan: Plan, { needs, id }: RunSpec, hasChanged: (path: string) => boolean): string[] {
  const others = plan.runs.filter((run) => run.id !== id && (needs.includes(run.id) || !run.disposable))
  const planChanged = others.length > 0 && plan.planPath && hasChanged(plan.planPath)
  return [
    ...others.filter((run) => pathsOf(run).some(hasChanged)).map((run) => `the release ${run.id}`),
    ...(planChanged ? ['the other releases of the plan'] : []),
    ...(plan.manifests.some(hasChanged) ? ['the manifests'] : []),
    ...(plan.cluster.type === 'kind' && plan.cluster.loadImages.length > 0 ? ['the images that were loaded'] : []),
  ]
}
