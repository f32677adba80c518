import { findRepository, type Git } from '../../system/git/repository.ts'
import { outputTail } from '../../system/process.ts'
import { shownPath } from '../paths.ts'
import type { Origin, Reading } from '../reading.ts'

/** The repository that holds a folder. `origin` is what needs one. */
export async function openGit(folder: string, origin: Origin, reading: Reading): Promise<Git | undefined> {
  const found = await reading.once(`git ${folder}`, () => findRepository(folder, reading))
  if ('root' in found) return found
  const why =
    found.code === null
      ? 'git does not run'
      : `${shownPath(reading.workspace, folder)} is in no repository that git can read`
  const fix = found.stderr.includes('safe.directory')
    ? "The repository is another user's. Run from its root, or mark it with git's `safe.directory`."
    : 'In a container job, install git before actions/checkout, which otherwise leaves no .git folder.'
  return reading.refuse(origin, `needs the history, and ${why}.`, { fix, detail: outputTail(found) })
}
