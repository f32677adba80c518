import { realpathSync } from 'node:fs'
import { dirname, relative, sep } from 'node:path'
import { messageOf, ProblemError } from '../../model/problem.ts'
import { type CommandResult, outputTail, runCommand, runToEnd } from '../process.ts'
import { allOnPath } from '../search-path.ts'

export interface Git {
  /** The real path of the work tree. */
  root: string
  run(...args: string[]): Promise<CommandResult>
  /** What a query of the local repository printed, or undefined if it failed. */
  ask(...args: string[]): Promise<string | undefined>
}

interface GitOptions {
  env: NodeJS.ProcessEnv
  /** For a command that may wait for a remote. */
  signal?: AbortSignal
  input?: string
  /** The repositories to use whoever owns them. Default: the folder that git runs in. */
  trusted?: readonly string[]
}

/**
 * The user of a container job does not own the checkout, and actions/checkout marks it safe only for its own step.
 * A git that cannot be started, or is stopped, gives the code null.
 */
export function runGit(cwd: string, args: readonly string[], options: GitOptions): Promise<CommandResult> {
  const { env, signal, input, trusted = [cwd] } = options
  const safe = trusted.flatMap((folder) => ['-c', `safe.directory=${folder}`])
  const [git] = allOnPath('git', env)
  if (!git) return Promise.resolve({ code: null, stdout: '', stderr: 'There is no git on PATH.' })
  const given = { env: { ...env, GIT_TERMINAL_PROMPT: '0' }, cwd }
  if (!signal && input === undefined) return runToEnd(git, [...safe, ...args], given)
  return runCommand(git, [...safe, ...args], { ...given, input, signal }).catch((error) => ({
    code: null,
    stdout: '',
    stderr: messageOf(error),
  }))
}

/** The repository that holds a folder, or what git said. Another user's is trusted only inside the workspace. */
export async function findRepository(
  folder: string,
  { workspace, env, signal }: GitOptions & { workspace: string },
): Promise<Git | CommandResult> {
  const trusted = foldersUpTo(realpathSync(workspace), realpathSync(folder))
  const top = await runGit(folder, ['rev-parse', '--show-toplevel'], { env, trusted })
  if (top.code !== 0) return top
  const root = top.stdout.replace(/\n$/, '')
  const run = (...args: string[]) => runGit(root, args, { env, signal })
  const ask = async (...args: string[]) => {
    const { code, stdout } = await runGit(root, args, { env })
    return code === 0 ? stdout.trim() : undefined
  }
  return { root, run, ask }
}

function foldersUpTo(top: string, folder: string): string[] {
  if (folder === top) return [top]
  return relative(top, folder).split(sep)[0] === '..' || dirname(folder) === folder
    ? []
    : [folder, ...foldersUpTo(top, dirname(folder))]
}

/** As git names a file or folder that exists: from the root, and empty for the root itself. */
export function pathInGit({ root }: Git, path: string): string {
  return relative(root, realpathSync(path)).replaceAll(sep, '/')
}

export function commitOf(git: Git, ref: string): Promise<string | undefined> {
  return git.ask('rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`)
}

/** How the work tree differs from a commit. A file that is new has no `from`, and one that is deleted no `to`. */
export async function changedFiles(git: Git, commit: string): Promise<{ from?: string; to?: string }[]> {
  const result = await git.run('diff', '--name-status', '--find-renames', '--no-relative', '-z', commit, '--')
  if (result.code !== 0)
    throw new ProblemError({ message: 'git could not list the changes.', detail: outputTail(result) })
  return [...result.stdout.matchAll(/(?:[RC]\d+\0([^\0]*)|(\w))\0([^\0]*)\0/g)].map(([, old, status, path]) => ({
    from: status === 'A' ? undefined : (old ?? path),
    to: status === 'D' ? undefined : path,
  }))
}

export async function listedFiles(git: Git, options: readonly string[]): Promise<Set<string>> {
  return new Set((await git.run('ls-files', '-z', ...options)).stdout.split('\0').filter(Boolean))
}
