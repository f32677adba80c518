// The failed run as the base commit has it: its chart, its values, and the plan that gives them.
import { copyFileSync, existsSync, mkdirSync, readdirSync, realpathSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { meetsConstraint, readLock, readMetadata } from '../../chart/metadata.ts'
import type { Installation } from '../../helm/argv.ts'
import { fromFirstError, withoutErrorPrefix } from '../../helm/errors/parse.ts'
import { isProvedFault } from '../../judge/verdict.ts'
import type { PreparedChart } from '../../model/chart.ts'
import type { RunSpec, ValuesLayer } from '../../model/plan.ts'
import type { Report } from '../../model/report.ts'
import type { Base } from '../../plan/git/base.ts'
import { readOtherPlan } from '../../plan/read.ts'
import type { Git } from '../../system/git/repository.ts'
import type { KnownBase } from '../../variants/base-comparison.ts'
import { type Pair, sideOf } from '../../variants/pairs.ts'
import { pathsOf, setFileOf } from '../checkout.ts'
import type { Invocation } from '../invocation.ts'
import { type BaseTree, baseTreeOf } from './tree.ts'
import { uncomparedOf } from './uncompared.ts'

const MOST_PLAN_FILES = 50

/** Throws, with words that can follow "Nothing was compared", when the base has no such run. */
export async function baseVersionOf(
  { chart: today, spec }: Installation,
  { git, commit, name, previous }: Base & { git: Git; previous?: Report },
  invocation: Invocation,
): Promise<KnownBase> {
  const { plan, host, inputs } = invocation
  const tree = await baseTreeOf(git, commit, host)
  const own = pathsOf(spec)
  const others = tree.changed('outside', own).filter((file) => !/\.md$/i.test(file))
  // Only its reader knows which files a plan is made of.
  const mayDiffer =
    plan.planPath && !spec.disposable && (others.length > 0 || tree.changed('inside', [plan.planPath]).length > 0)
  const planPath = mayDiffer ? plan.planPath : undefined
  await tree.write(planPath ? 'all' : own)

  const oldPlan = planPath && tree.inBase(planPath)
  const runs =
    oldPlan && existsSync(oldPlan)
      ? await readOtherPlan(oldPlan, inputs, plan, host)
      : [spec, ...plan.runs.filter(({ id }) => id !== spec.id)]
  const old =
    runs.find(({ id }) => id === spec.id) ?? refuse(`the release is new: the plan in ${name} has no ${spec.id}`)
  const faults = previous?.runs.filter(({ id }) => id === spec.id).flatMap(({ findings }) => findings) ?? []
  return {
    ...{ commit, name },
    chart:
      (await baseChartOf(old, today, tree, invocation)) ??
      refuse(`the chart is new: ${today.facts.display} is not in ${name}`),
    values: old.values.flatMap((layer) => oldLayerOf(layer, tree)),
    inCheckout(path) {
      const now = tree.inCheckout(path)
      // Layers are told apart by their paths as the inputs gave them.
      return own.find((it) => existsSync(now) && realpathSync(it) === realpathSync(now)) ?? now
    },
    isIgnored: (path) => tree.standingOf(path) === 'ignored',
    plans: planPath
      ? await plansOf(
          planPath,
          spec,
          others.map((file) => join(git.root, file)),
          tree,
        )
      : [],
    besides: uncomparedOf(spec, runs, tree, others.length > 0, invocation),
    hadFaults: faults.filter((it) => isProvedFault(it) && !it.revealedBy).map(({ fingerprint }) => fingerprint),
  }
}

/** Undefined if the base has none. */
async function baseChartOf(old: RunSpec, today: PreparedChart, tree: BaseTree, { charts }: Invocation) {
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

/** Spares the base a download of the dependencies that it shares with today's chart. */
function lendArchives(today: PreparedChart, folder: string): void {
  const [from, to] = [join(today.path, 'charts'), join(folder, 'charts')]
  const namesIn = (charts: string) => (existsSync(`${charts}/`) ? readdirSync(charts) : [])
  for (const { name, version } of (readLock(folder) ?? readMetadata(folder)).dependencies) {
    const fits = (entry: string) => entry.endsWith('.tgz') && meetsConstraint(entry.slice(name.length + 1, -4), version)
    const isIt = (entry: string) => new RegExp(`^${RegExp.escape(name)}(?:-v?\\d.*\\.tgz)?$`).test(entry)
    for (const entry of namesIn(to).some(isIt) ? [] : namesIn(from).filter((it) => isIt(it) && fits(it))) {
      mkdirSync(to, { recursive: true })
      copyFileSync(join(from, entry), join(to, entry))
    }
  }
}

/** The plan, and the other YAML files that have changed, of which a helmfile may read any. */
async function plansOf(planPath: string, { values }: RunSpec, others: string[], { inBase }: BaseTree): Promise<Pair[]> {
  const cutFrom = values.flatMap((it) => (it.type === 'inline' && it.cutFrom) || [])
  const near = others.filter(
    (file) => /\.(?:ya?ml|gotmpl)$/.test(file) && !/[/\\](?:templates|\.github)[/\\]/.test(file),
  )
  const files = [...cutFrom, planPath, ...near.slice(0, MOST_PLAN_FILES)].filter((file) => existsSync(file))
  const distinct = [...Map.groupBy(files, (file) => realpathSync(file)).values()].flatMap((same) => same.slice(0, 1))
  const pairs = distinct.map(async (disk): Promise<Pair[]> => {
    const [before, after] = await Promise.all([inBase(disk), disk].map((it) => readFile(it).catch(() => undefined)))
    return before && after ? [{ before: sideOf(before, { disk }), after: sideOf(after, { disk }), owners: [] }] : []
  })
  return (await Promise.all(pairs)).flat()
}
