import { readlinkSync } from 'node:fs'
import { join, posix } from 'node:path'
import { ProblemError } from '../model/problem.ts'
import { runGit } from '../system/git/repository.ts'
import type { Host } from '../system/host.ts'
import { outputTail } from '../system/process.ts'
import { localPath, readMetadata } from './metadata.ts'

const SYMBOLIC_LINK = '120000'

/**
 * Writes `paths` as they were in a commit under `<folder>/tree`, with what they reach through `file://` dependencies
 * and symbolic links, and returns that folder. It uses an index of its own, so the user's checkout is not touched, and
 * not `git archive`, which drops whatever is marked `export-ignore`.
 */
export async function exportFromGit(
  { repository, commit }: { repository: string; commit: string },
  paths: readonly string[],
  folder: string,
  { env, signal }: Pick<Host, 'env' | 'signal'>,
): Promise<string> {
  const tree = join(folder, 'tree')
  async function git(args: string[], input?: string): Promise<string> {
    const options = { env: { ...env, GIT_INDEX_FILE: join(folder, 'index') }, input, signal }
    const result = await runGit(
      repository,
      ['--literal-pathspecs', '-c', 'core.sparseCheckout=false', ...args],
      options,
    )
    signal?.throwIfAborted()
    if (result.code === 0) return result.stdout
    throw new ProblemError({
      message: `The chart could not be read from commit ${commit}.`,
      detail: outputTail(result),
    })
  }

  await git(['read-tree', commit])
  const written = new Set<string>()
  for (let wanted = paths; wanted.length > 0; ) {
    const listing = await git(['ls-files', '--stage', '-z', '--', ...wanted.map((path) => path || '.')])
    const files = listing
      .split('\0')
      .map((line) => ({ mode: line.slice(0, 6), path: line.slice(line.indexOf('\t') + 1) }))
      .filter(({ path }) => path && !written.has(path))
    for (const { path } of files) written.add(path)
    await git(
      ['checkout-index', '--force', '-z', '--stdin', `--prefix=${tree}/`],
      files.map(({ path }) => `${path}\0`).join(''),
    )
    const reached = files.flatMap((file) => reachedFrom(tree, file))
    wanted = reached.filter((path) => path !== '..' && !path.startsWith('../'))
  }
  return tree
}

function reachedFrom(tree: string, { mode, path }: { mode: string; path: string }): string[] {
  const folder = posix.dirname(path)
  const targets: string[] = []
  if (mode === SYMBOLIC_LINK) targets.push(readlinkSync(join(tree, path)))
  else if (posix.basename(path) === 'Chart.yaml') {
    targets.push(...readMetadata(join(tree, folder)).dependencies.flatMap((dependency) => localPath(dependency) ?? []))
  }
  return targets.filter((target) => !posix.isAbsolute(target)).map((target) => posix.join(folder, target))
}
