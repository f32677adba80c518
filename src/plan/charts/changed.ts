import { join, sep } from 'node:path'
import { readHelmignore } from '../../chart/helmignore.ts'
import { changedFiles } from '../../system/git/repository.ts'
import { requireBase } from '../git/base.ts'
import { openGit } from '../git/open.ts'
import { realPathOf, shownPath } from '../paths.ts'
import type { Reading, Setting, Settings } from '../reading.ts'
import { readChartFile } from './chart-file.ts'
import type { CtConfig } from './ct-config.ts'

/** Those of the chart folders that differ from the base, and those that are built from a folder that does. */
export async function changedCharts(
  folders: readonly string[],
  ct: CtConfig,
  origin: Setting,
  settings: Settings,
  reading: Reading,
): Promise<string[]> {
  const git = await openGit(folders[0] ?? reading.workspace, origin, reading)
  const base = git && (await requireBase(git, settings, origin, reading))
  if (!git || !base) return []
  // Against the work tree, as ct. A file that moves from one chart to another changes both.
  const differing = await changedFiles(git, base.commit)
  const files = differing.flatMap(({ from, to }) => [from, to].flatMap((file) => (file ? join(git.root, file) : [])))

  const changesIn = (folder: string) =>
    reading.once(`changes ${folder}`, () => filesIn(folder, files, ct.useHelmignore))
  const changed = folders.filter((folder) => {
    const real = realPathOf(folder)
    if (changesIn(real).length > 0) return true
    // A dependency's own ci values are no part of what uses it.
    const cause = builtFrom(real).find((used) => changesIn(used).some((file) => !file.startsWith('ci/')))
    if (cause)
      reading.notes.add(
        `${shownPath(reading.workspace, folder)} is selected because it depends on ${shownPath(git.root, cause)}.`,
      )
    return cause !== undefined
  })
  const count =
    changed.length === 0
      ? 'No chart has'
      : `${changed.length} of ${folders.length} charts ${changed.length === 1 ? 'has' : 'have'}`
  reading.notes.add(`${count} changed since ${base.name} (${base.commit.slice(0, 7)}).`)
  return changed
}

/** The changed files in a folder, from that folder. A submodule changes as the folder itself. */
function filesIn(folder: string, files: readonly string[], useHelmignore: boolean): string[] {
  const inside = files
    .filter((file) => `${file}${sep}`.startsWith(`${folder}${sep}`))
    .map((file) => shownPath(folder, file))
  if (!useHelmignore || inside.length === 0) return inside
  const ignores = readHelmignore(folder)
  return inside.filter((file) => !ignores(file, false))
}

/** Every folder that a chart uses, directly or through another. */
function builtFrom(folder: string): string[] {
  const used = new Set([folder])
  for (const next of used) for (const inner of readChartFile(next).uses) used.add(inner)
  return [...used].slice(1)
}
