// The failed run as the base commit has it: its chart, its values, and the plan that gives them.
import { copyFileSync, existsSync, mkdirSync, readdirSync, realpathSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { readMetadata } from '../chart/metadata.ts'
import type { Installation } from '../helm/argv.ts'
import { fromFirstError, withoutErrorPrefix } from '../helm/errors/parse.ts'
import { isProvedFault } from '../judge/verdict.ts'
import type { PreparedChart } from '../model/chart.ts'
import type { Plan, RunSpec, ValuesLayer } from '../model/plan.ts'
import type { Report } from '../model/report.ts'
import type { Base } from '../plan/git/base.ts'
import { readOtherPlan } from '../plan/read.ts'
import type { Git } from '../system/git/repository.ts'
import type { KnownBase } from '../variants/comparison.ts'
import { type Pair, sideOf } from '../variants/pairs.ts'
import { type BaseTree, baseTreeOf } from './base-tree.ts'
import { pathsOf, setFileOf } from './checkout.ts'
import type { Invocation } from './invocation.ts'

/** Throws, with words that can follow "Nothing was compared", when the base has no such run. */
export async function baseVersionOf(
  { chart: today, spec }: Installation,
  { git, commit, name, previous }: Base & { git: Git; previous?: Report },
  invocation: Invocation,
): Promise<KnownBase> {
  const { plan, host, inputs } = invocation
  const tree = await baseTreeOf(git, commit, host)
  const own = pathsOf(spec)
  // Only its reader knows which files a plan is made of.
  const mayDiffer =
    !spec.disposable && tree.changed('outside', own).some((file) => /\.(?:ya?ml|gotmpl|json)$/.test(file))
  const planPath = mayDiffer ? plan.planPath : undefined
  await tree.write(planPath ? 'all' : own)

  const oldPlan = planPath && tree.inBase(planPath)
  const runs = oldPlan && existsSync(oldPlan) ? await readOtherPlan(oldPlan, inputs, plan, host) : [spec]
  const old =
    runs.find(({ id }) => id === spec.id) ?? refuse(`the release is new: the plan in ${name} has no ${spec.id}`)
  const faults = previous?.runs.filter(({ id }) => id === spec.id).flatMap(({ findings }) => findings) ?? []
  return {
    ...{ commit, name },
    chart:
      (await oldChartOf(old, today, tree, invocation)) ??
      refuse(`the chart is new: ${today.facts.display} is not in ${name}`),
    values: old.values.flatMap((layer) => oldLayerOf(layer, tree)),
    inCheckout(path) {
      const now = tree.inCheckout(path)
      // Layers are told apart by their paths as the inputs gave them.
      return own.find((it) => existsSync(now) && realpathSync(it) === realpathSync(now)) ?? now
    },
    isIgnored: (path) => tree.standingOf(path) === 'ignored',
    plans: planPath ? await plansOf(planPath, spec, tree) : [],
    besides: besidesOf(plan, spec, tree),
    hadFaults: faults.filter((it) => isProvedFault(it) && !it.revealedBy).map(({ fingerprint }) => fingerprint),
  }
}

/** Undefined if the base has none. */
async function oldChartOf(old: RunSpec, today: PreparedChart, tree: BaseTree, { charts }: Invocation) {
  const source =
    old.chart?.type === 'remote' ? old.chart : old.chart && { ...old.chart, path: tree.inBase(old.chart.path) }
  // An archive that the base lacks was packed by an earlier step.
  if (!source || (source.type === 'archive' && !existsSync(source.path))) return today
  if (source.type === 'folder') {
    if (!existsSync(join(source.path, 'Chart.yaml'))) return undefined
    if (tree.isCopy(source.path)) lendArchives(today, source.path)
  }
  const chart = await charts(source, old)
  if (!chart.failure) return chart
  return refuse(`the base's chart cannot be loaded: ${withoutErrorPrefix(fromFirstError(chart.failure.stderr))}`)
}

function oldLayerOf(layer: ValuesLayer, tree: BaseTree): ValuesLayer[] {
  const setFile = setFileOf(layer)
  const given = layer.type === 'file' ? layer.path : setFile?.path
  if (!given || layer.type === 'inline') return [layer]
  const path = tree.inBase(given)
  // One that git does not follow was made by an earlier step, and would have been for the base too.
  if (!existsSync(path)) return tree.standingOf(given) === 'tracked' ? [] : [layer]
  return [layer.type === 'file' ? { ...layer, path } : { ...layer, argument: `${setFile?.key}=${path}` }]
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

async function plansOf(planPath: string, { values }: RunSpec, { inBase }: BaseTree): Promise<Pair[]> {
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

/** What a release may depend on, and what the base is given as it is today. */
function besidesOf(plan: Plan, spec: RunSpec, tree: BaseTree): string[] {
  const { id, needs, chart, values, helmArgs } = spec
  const hasChanged = (path: string) => tree.changed('inside', [path]).length > 0
  const others = plan.runs.filter((run) => run.id !== id && (needs.includes(run.id) || !run.disposable))
  // A workflow, or any source of an earlier step, may be behind what git does not have.
  const hasMore = tree.changed('outside', pathsOf(spec)).some((file) => !/\.md$/i.test(file))
  const isMade = (it: ValuesLayer) =>
    it.type === 'file' ? tree.standingOf(it.path) !== 'tracked' : !plan.planPath || spec.disposable
  const all: [unknown, string][] = [
    [chart?.type === 'archive' && !existsSync(tree.inBase(chart.path)), "the chart's archive"],
    [hasMore && chart?.type === 'remote' && !plan.planPath, "the chart's version"],
    [hasMore && values.some(isMade), 'the values that the workflow gives'],
    [hasMore && helmArgs.some((it) => it.startsWith('--post-renderer')), 'the post-renderer'],
    ...others.map((run): [unknown, string] => [pathsOf(run).some(hasChanged), `the release ${run.id}`]),
    [others.length > 0 && plan.planPath && hasChanged(plan.planPath), 'the other releases of the plan'],
    [plan.manifests.some(hasChanged), 'the manifests'],
    [plan.cluster.type === 'kind' && plan.cluster.loadImages.length > 0, 'the images that were loaded'],
  ]
  return all.flatMap(([holds, name]) => (holds ? name : []))
}
