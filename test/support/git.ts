import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { mustRun } from './process.ts'

export function writeFiles(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), text)
  }
}

/** Commits all that is in the folder to `main`, making the repository if need be, and gives the commit. */
export async function commitAll(cwd) {
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid', '-c', 'commit.gpgsign=false']
  await mustRun('git', ['init', '--quiet', '--initial-branch=main'], { cwd })
  await mustRun('git', ['add', '--all'], { cwd })
  await mustRun('git', [...identity, 'commit', '--quiet', '--message=change'], { cwd })
  return (await mustRun('git', ['rev-parse', 'HEAD'], { cwd })).trim()
}
