import { realpathSync } from 'node:fs'
import { messageOf } from '../../model/problem.ts'
import { type CommandResult, outputTail, runCommand } from '../../system/process.ts'
import { shownPath } from '../paths.ts'
import type { Origin, Reading } from '../reading.ts'

export interface Git {
  /** The real path of the work tree. */
  root: string
  run(...args: string[]): Promise<CommandResult>
  /** What a command printed, or undefined if it failed. */
  ask(...args: string[]): Promise<string | undefined>
}

/** The repository that holds a folder. `origin` is what needs one. */
export async function openGit(folder: string, origin: Origin, reading: Reading): Promise<Git | undefined> {
  const env = { ...reading.env, GIT_TERMINAL_PROMPT: '0' }
  const runIn = (cwd: string, args: string[]) =>
    runCommand('git', args, { env, cwd, signal: reading.signal }).catch((error) => ({
      code: null,
      stdout: '',
      stderr: messageOf(error),
    }))
  const top = await reading.once(`git ${folder}`, () => runIn(folder, ['rev-parse', '--show-toplevel']))
  if (top.code !== 0) {
    const why =
      top.code === null
        ? 'git does not run'
        : `${shownPath(reading.workspace, folder)} is in no repository that git can read`
    const fix = 'In a container job, install git before actions/checkout, which otherwise leaves no .git folder.'
    return reading.refuse(origin, `needs the history, and ${why}.`, { fix, detail: outputTail(top) })
  }
  const root = top.stdout.replace(/\n$/, '')
  const run = (...args: string[]) => runIn(root, args)
  const ask = async (...args: string[]) => {
    const { code, stdout } = await run(...args)
    return code === 0 ? stdout.trim() : undefined
  }
  return { root, run, ask }
}

/** As git names a file or folder that exists: from the root, and empty for the root itself. */
export function pathInGit({ root }: Git, path: string): string {
  return shownPath(root, realpathSync(path)).replace(/^\.$/, '')
}

export function commitOf(git: Git, ref: string): Promise<string | undefined> {
  return git.ask('rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`)
}
