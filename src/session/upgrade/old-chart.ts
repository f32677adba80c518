import { mkdtemp } from 'node:fs/promises'
import { join, relative } from 'node:path'
import satisfies from 'semver/functions/satisfies.js'
import valid from 'semver/functions/valid.js'
import { exportFromGit } from '../../chart/git-export.ts'
import { withoutErrorPrefix } from '../../helm/errors/parse.ts'
import { isUnpublished } from '../../helm/errors/render.ts'
import type { PreparedChart } from '../../model/chart.ts'
import type { Baseline, RunSpec, Values } from '../../model/plan.ts'
import { ProblemError } from '../../model/problem.ts'
import type { Invocation } from '../invocation.ts'

/** The chart to upgrade from, with the values that its users would have; or why there is no upgrade test. */
export type OldChart = { chart: PreparedChart; values: Values; label: string } | { skip: string }

export async function oldChartOf(
  baseline: Baseline,
  spec: RunSpec,
  chart: PreparedChart,
  invocation: Invocation,
): Promise<OldChart> {
  if (baseline.type === 'skip') return { skip: baseline.reason }
  const old = await (baseline.type === 'git'
    ? fromGit(baseline, spec, invocation)
    : published(baseline, spec, invocation))
  if ('skip' in old || baseline.type !== 'git' || !baseline.ifCompatible) return old
  const [from, to] = [old.chart.facts.version, chart.facts.version]
  return isBreaking(from, to) ? { skip: `version ${to} is not compatible with ${from}, going by their numbers` } : old
}

/** As chart-testing has it: outside the caret range, or the tilde range before 1.0.0. So a downgrade is breaking too. */
export function isBreaking(from: string | undefined, to: string | undefined): boolean {
  const [old, next] = [valid(from), valid(to)]
  if (!old || !next) return false
  return !satisfies(next, `${old.startsWith('0.') ? '~' : '^'}${old}`, { includePrerelease: true })
}

async function fromGit(
  baseline: Extract<Baseline, { type: 'git' }>,
  spec: RunSpec,
  { host, charts }: Invocation,
): Promise<OldChart> {
  const { commit, chartPath, valuesFile } = baseline
  const folder = await mkdtemp(join(host.scratch, 'baseline-'))
  const tree = await exportFromGit(baseline, valuesFile ? [chartPath, valuesFile] : [chartPath], folder, host)
  const label = `commit ${commit.slice(0, 7)}`
  const chart = await charts({ type: 'folder', path: join(tree, chartPath) }, spec)
  const current = valuesFile && spec.chart?.type === 'folder' && join(spec.chart.path, relative(chartPath, valuesFile))
  const values = spec.values.map((layer) =>
    valuesFile && layer.type === 'file' && layer.path === current ? { ...layer, path: join(tree, valuesFile) } : layer,
  )
  const facts = { ...chart.facts, display: `${chartPath} at ${label}` }
  return { chart: { ...chart, facts, sourceDir: undefined }, values, label }
}

async function published(
  baseline: Extract<Baseline, { type: 'chart' }>,
  spec: RunSpec,
  { charts }: Invocation,
): Promise<OldChart> {
  try {
    const chart = await charts(baseline.chart, spec)
    return { chart, values: spec.values, label: [chart.facts.display, chart.facts.version].join(' ').trim() }
  } catch (error) {
    const words = error instanceof ProblemError ? error.problems[0]?.detail : undefined
    if (!words || !isUnpublished(words)) throw error
    if (baseline.latest) return { skip: `the chart to upgrade from is not published (${withoutErrorPrefix(words)})` }
    throw new ProblemError({
      message: 'The chart that upgrade-from names is not published.',
      fix: 'Name a version that is, or give `latest`, which skips the test for a chart that has none yet.',
      detail: words,
    })
  }
}
