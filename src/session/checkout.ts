import { existsSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { assignmentsOf } from '../chart/set-flags.ts'
import type { Plan, RunSpec, ValuesLayer } from '../model/plan.ts'
import { commitOf, findRepository, type Git, pathInGit } from '../system/git/repository.ts'
import type { Host } from '../system/host.ts'

/** The files and folders on disk that a run is made of. */
export function pathsOf({ chart, values }: RunSpec): string[] {
  const files = values.flatMap((layer) => (layer.type === 'file' ? layer.path : (setFileOf(layer)?.path ?? [])))
  return [...(chart && chart.type !== 'remote' ? [chart.path] : []), ...files].filter((path) => existsSync(path))
}

export function setFileOf(layer: ValuesLayer): { key: string; path: string } | undefined {
  const [only, second] = layer.type === 'set' && layer.flag === '--set-file' ? assignmentsOf(layer) : []
  const [, key, path] = (!second && /^((?:\\.|[^=\\])*)=(.*)/s.exec(only?.argument ?? '')) || []
  return key && path ? { key, path } : undefined
}

/** The repository that holds what is verified: the workspace's, or else one in a folder of it. */
export async function findCheckout(
  plan: Plan | undefined,
  host: Pick<Host, 'workspace' | 'env' | 'signal'>,
): Promise<Git | undefined> {
  const paths = [...(plan?.planPath ? [plan.planPath] : []), ...(plan?.runs.slice(0, 1).flatMap(pathsOf) ?? [])]
  const folders = paths.slice(0, 3).map((path) => (statSync(path).isDirectory() ? path : dirname(path)))
  let first: Git | undefined
  for (const folder of [host.workspace, ...folders]) {
    const git = await findRepository(folder, host)
    if (!('root' in git)) continue
    first ??= git
    const inside = paths.map((path) => pathInGit(git, path) || '.').filter((path) => !path.startsWith('..'))
    const holdsSome = inside.length > 0 && (await git.ask('--literal-pathspecs', 'ls-files', '--', ...inside))
    if (paths.length === 0 || holdsSome) return git
  }
  return first
}

/** It never rejects. */
export async function checkedOutCommit(plan: Plan, host: Host): Promise<string | undefined> {
  const git = await findCheckout(plan, host).catch(() => undefined)
  return git && commitOf(git, 'HEAD')
}
