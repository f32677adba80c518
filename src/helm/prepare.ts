import { mkdtemp, readdir } from 'node:fs/promises'
import { basename, join, relative, sep } from 'node:path'
import { inspectChart, readChartFacts } from '../chart/files.ts'
import type { PreparedChart } from '../model/chart.ts'
import type { ChartSource } from '../model/plan.ts'
import { ProblemError } from '../model/problem.ts'
import { PrepareError, runStep, splitFlags } from './prepare/command.ts'
import { type Builder, type ChartFlags, withDependencies } from './prepare/dependencies.ts'
import { isRegistry } from './prepare/repositories.ts'

type Remote = Extract<ChartSource, { type: 'remote' }>

/** The flags of `helm install` that are about getting the chart. */
const DOWNLOAD_FLAGS = {
  valued: ['--username', '--password', '--ca-file', '--cert-file', '--key-file', '--keyring'],
  bare: ['--plain-http', '--insecure-skip-tls-verify', '--pass-credentials', '--devel', '--verify'],
}

/**
 * Puts a chart on disk with its dependencies, and leaves the user's files alone. What is wrong with the chart comes
 * back as its `failure`, or is left for Helm to find; one that is too large or cannot be fetched is a `ProblemError`.
 */
export async function prepareChart(source: ChartSource, flags: ChartFlags, builder: Builder): Promise<PreparedChart> {
  const base = { name: apparentName(source), display: displayOf(source, builder.workspace) }
  const path = source.type === 'remote' ? await pull(source, flags.helmArgs, builder) : source.path
  const facts = await readChartFacts(path, base)
  if (source.type !== 'folder') return { path, facts }
  try {
    const built = await withDependencies(path, flags, builder)
    // What was downloaded or packed counts towards the limits too.
    if (built !== path) await inspectChart(built)
    return { path: built, sourceDir: path, facts }
  } catch (error) {
    if (error instanceof PrepareError) return { path, sourceDir: path, facts, failure: error.outcome }
    throw error
  }
}

/** Equal for runs that can share one prepared chart. */
export function preparationKey(source: ChartSource, { helmArgs, dependencyArgs }: ChartFlags): string {
  return JSON.stringify([source, splitFlags(helmArgs, DOWNLOAD_FLAGS).picked, dependencyArgs])
}

/** The chart as the user named it. */
export function displayOf(source: ChartSource, workspace: string): string {
  if (source.type === 'remote') return source.reference
  return relative(workspace, source.path).replaceAll(sep, '/') || '.'
}

/** Stands in for the name in Chart.yaml, when that cannot be read. */
export function apparentName(source: ChartSource): string {
  return basename(source.type === 'remote' ? source.reference : source.path).replace(
    /(?:-v?\d+\.\d.*)?\.tgz$|[:@].*/,
    '',
  )
}

async function pull({ reference, repo, version }: Remote, helmArgs: string[], builder: Builder): Promise<string> {
  const { repositories } = builder
  const flags = splitFlags(helmArgs, DOWNLOAD_FLAGS).picked
  const destination = await mkdtemp(join(builder.scratch, 'download-'))
  const address = repo && isRegistry(repo) ? `${repo.replace(/\/$/, '')}/${reference}` : reference
  const alias = /^([^/:]+)\//.exec(address)?.[1]

  async function locate(): Promise<{ target: string[]; env: NodeJS.ProcessEnv }> {
    if (!repo || isRegistry(repo)) {
      const { env } = await repositories.open(isRegistry(address) ? [address] : alias ? [`@${alias}`] : [])
      return { target: [address, ...repositories.transportFlags([address])], env }
    }
    // With `--repo` Helm ignores the logins of its own list, so that form serves only flags that bring their own.
    const direct = flags.some((flag) => !/^--(?:devel|verify|keyring)/.test(flag))
    const { env, names } = await repositories.open(direct ? [] : [repo])
    return { target: direct ? [reference, '--repo', repo] : [`${names[0]}/${reference}`], env }
  }

  try {
    builder.progress(`Fetching ${reference}`, 'quiet')
    const { target, env } = await locate()
    const args = ['pull', ...target, '--destination', destination, ...(version ? ['--version', version] : []), ...flags]
    await runStep(builder, args, { env, cwd: builder.workspace })
  } catch (error) {
    if (!(error instanceof PrepareError)) throw error
    throw new ProblemError({
      message: `The chart ${[reference, version, repo && `from ${repo}`].filter(Boolean).join(' ')} could not be fetched.`,
      detail: error.message,
      fix: 'Check its name, version and address. Give the login of a private repository or registry in `repositories`.',
    })
  }
  const [archive = ''] = (await readdir(destination)).filter((name) => !name.endsWith('.prov'))
  return join(destination, archive)
}
