import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { mustRun } from './process.ts'
import { makeWorkspace } from './workspace.ts'

export function writeFiles(folder: string, files: Record<string, string | Uint8Array>) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), text)
  }
}

/** Commits all that is in the folder to `main`, making the repository if need be, and gives the commit. */
export async function commitAll(cwd: string) {
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid', '-c', 'commit.gpgsign=false']
  await mustRun('git', ['init', '--quiet', '--initial-branch=main'], { cwd })
  await mustRun('git', ['add', '--all'], { cwd })
  await mustRun('git', [...identity, 'commit', '--quiet', '--message=change'], { cwd })
  return (await mustRun('git', ['rev-parse', 'HEAD'], { cwd })).trim()
}

/** A change to a file is its new text, null to delete it, or pairs of an old piece and a new one. */
export async function repositoryWith(
  files: Record<string, string>,
  changes: Record<string, string | string[][] | null>,
) {
  const cwd = makeWorkspace(files)
  const base = await commitAll(cwd)
  for (const [name, change] of Object.entries(changes)) {
    if (change === null) rmSync(join(cwd, name))
    else writeFiles(cwd, { [name]: Array.isArray(change) ? change.reduce(replaced, files[name] ?? '') : change })
  }
  return { cwd, base, head: await commitAll(cwd) }
}

function replaced(text: string, [old = '', now = '']: string[]) {
  if (!text.includes(old)) throw new Error(`There is no "${old}" to change.`)
  return text.replace(old, () => now)
}
