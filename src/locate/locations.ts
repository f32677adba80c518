import { existsSync, readFileSync, realpathSync } from 'node:fs'
import path from 'node:path'
import type { Location } from '../model/finding.ts'
import { decodeBytes } from '../system/text.ts'
import type { Place } from './source.ts'

const LINES_AROUND = 2

interface RepositoryPath {
  root: string
  /** With forward slashes. It starts with `../` if the file is outside. */
  file: string
}

/**
 * The repository is the workspace, or a checkout in one of its subfolders, or the one that the workspace is in.
 * The outermost checkout counts, since an inner one is a submodule.
 */
export function repositoryPath(disk: string, workspace: string): RepositoryPath {
  const [file, base] = [realPathOf(disk), realpathSync(workspace)]
  const isCheckout = (folder: string) => existsSync(path.join(folder, '.git'))
  const above = foldersAbove(file)
  const below = above.slice(0, above.indexOf(base) + 1)
  const root = below.findLast(isCheckout) ?? [base, ...foldersAbove(base)].find(isCheckout) ?? base
  return { root, file: path.relative(root, file).replaceAll(path.sep, '/') }
}

/** The file may have been deleted. */
function realPathOf(file: string): string {
  return existsSync(file) ? realpathSync(file) : path.join(realPathOf(path.dirname(file)), path.basename(file))
}

function foldersAbove(file: string): string[] {
  const parent = path.dirname(file)
  return parent === file ? [] : [parent, ...foldersAbove(parent)]
}

/** Without repeats, and without a file alone when a line in it is known. */
export function locationsOf(places: readonly Place[], workspace: string): Location[] {
  const secrets = places.filter(({ secret }) => secret)
  const isNearSecret = ({ source, line = 0 }: Place) =>
    secrets.some((other) => other.source === source && Math.abs((other.line ?? 0) - line) <= LINES_AROUND)
  const locations = places.flatMap((place) => locationOf({ ...place, secret: isNearSecret(place) }, workspace) ?? [])
  const name = ({ file, input, line, key }: Location) => JSON.stringify([file, input, line, input && key])
  return locations.filter(
    (location, index) =>
      locations.findIndex((other) => name(other) === name(location)) === index &&
      !(location.file && !location.line && locations.slice(0, index).some(({ file }) => file === location.file)),
  )
}

function locationOf({ source, role, line, key, secret }: Place, workspace: string): Location | undefined {
  const disk = source.disk ?? source.cutFrom
  if (!disk && !source.input) return undefined
  const text = source.cutFrom ? decodeBytes(readFileSync(source.cutFrom)) : source.text
  const firstLine = Math.max(1, (line ?? 0) - LINES_AROUND)
  const lines = text.trimEnd().split(/\r?\n/, (line ?? 0) + LINES_AROUND)
  return {
    ...(disk ? { file: repositoryPath(disk, workspace).file } : { input: source.input }),
    ...(line && { line }),
    // An input is where workflows and helmfile put secrets, so only files are quoted.
    ...(line && disk && !secret && { excerpt: { firstLine, lines: lines.slice(firstLine - 1) } }),
    role,
    ...(key && { key }),
  }
}
