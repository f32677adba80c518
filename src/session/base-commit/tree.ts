import { existsSync } from 'node:fs'
import { mkdtemp } from 'node:fs/promises'
import { basename, dirname, join, posix, relative, sep } from 'node:path'
import { exportFromGit } from '../../chart/git-export.ts'
import { changedFiles, type Git, listedFiles, pathInGit } from '../../system/git/repository.ts'
import type { Host } from '../../system/host.ts'

/** A copy of a commit's files beside the checkout, and the ways from one to the other. All paths are on disk. */
export interface BaseTree {
  /** Writes these files and folders as the commit has them, and what they are built from. */
  write(paths: readonly string[] | 'all'): Promise<void>
  isCopy(path: string): boolean
  /** Where the copy has a path of the checkout, before any rename. One outside the repository stays. */
  inBase(path: string): string
  inCheckout(path: string): string
  /** The names of the files that differ, inside or outside some paths. */
  changed(where: 'inside' | 'outside', paths: readonly string[]): string[]
  standingOf(path: string): 'tracked' | 'untracked' | 'ignored'
}

export async function baseTreeOf(git: Git, commit: string, host: Host): Promise<BaseTree> {
  const [changes, tracked, untracked, folder] = await Promise.all([
    changedFiles(git, commit),
    listedFiles(git, ['--cached']),
    listedFiles(git, ['--others', '--exclude-standard']),
    mkdtemp(join(host.scratch, 'base-')),
  ])
  const tree = join(folder, 'tree')
  const oldNames = new Map(changes.map(({ from, to }) => [to, from]))
  const newNames = new Map(changes.map(({ from, to }) => [from, to]))
  const isCopy = (path: string) => relative(tree, path).split(sep)[0] !== '..'
  const namesOf = (paths: readonly string[]) =>
    paths
      .flatMap((path) => (existsSync(path) && !isCopy(path) ? nameOf(path) : []))
      .filter((it) => it.split('/')[0] !== '..')

  /** A link that has changed is followed as the commit has it. */
  function nameOf(path: string): string {
    const own = posix.join(pathInGit(git, dirname(path)), basename(path))
    return oldNames.get(own) ? own : pathInGit(git, path)
  }

  /** A chart's folder has moved if its Chart.yaml has. */
  function oldName(name: string): string {
    const metadata = oldNames.get(posix.join(name, 'Chart.yaml'))
    return metadata ? posix.dirname(metadata).replace(/^\.$/, '') : (oldNames.get(name) ?? name)
  }

  return {
    isCopy,
    async write(paths) {
      const names = paths === 'all' ? [''] : namesOf(paths).map(oldName)
      await exportFromGit({ repository: git.root, commit }, names, folder, host)
    },
    inBase: (path) => namesOf([path]).map((name) => join(tree, oldName(name)))[0] ?? path,
    inCheckout(path) {
      const name = relative(tree, path).replaceAll(sep, '/')
      return isCopy(path) ? join(git.root, newNames.get(name) ?? name) : path
    },
    changed(where, paths) {
      const folders = namesOf(paths)
      const isInside = (name: string) => folders.some((it) => !it || `${name}/`.startsWith(`${it}/`))
      return changes.map(({ from = '', to = from }) => to).filter((name) => isInside(name) === (where === 'inside'))
    },
    standingOf(path) {
      const [name = ''] = namesOf([path])
      return tracked.has(name) ? 'tracked' : untracked.has(name) ? 'untracked' : 'ignored'
    },
  }
}
