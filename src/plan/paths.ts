import { readdirSync, realpathSync, type Stats, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, relative, resolve, sep } from 'node:path'
import { didYouMean } from '../model/near-miss.ts'
import { quoted, readLine } from './fields.ts'
import type { Reading, Setting } from './reading.ts'

export function isUrl(text: string): boolean {
  return /^[a-z][a-z\d+.-]*:\/\//i.test(text)
}

/** Undefined for whatever cannot be a path here: absent, too long, or below a file. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path)
  } catch {
    return undefined
  }
}

/** What does not exist keeps its path, so that a dependency's deletion still selects the charts that use it. */
export function realPathOf(path: string): string {
  return statOf(path) ? realpathSync(path) : path
}

/** The names in a folder in the order of their code points, which is the same on every machine. */
export function namesIn(folder: string): string[] {
  return statOf(folder)?.isDirectory() ? readdirSync(folder).sort() : []
}

/** No shell has expanded `~` in a workflow's inputs. Windows and macOS spellings work too. */
export function resolvePath(base: string, written: string): string {
  const path = resolve(
    base,
    written.replace(/^~(?=\/|$)/, () => homedir()),
  )
  const spellings = [path, resolve(base, written.replaceAll('\\', '/')), path.normalize('NFC'), path.normalize('NFD')]
  return spellings.find(statOf) ?? path
}

/** As people are shown it: from `base`, with forward slashes. */
export function shownPath(base: string, path: string): string {
  return relative(base, path).replaceAll(sep, '/') || '.'
}

export function refuseAbsent(setting: Setting, written: string, reading: Reading): undefined {
  const path = resolvePath(setting.base, written)
  const hint = didYouMean(basename(path), namesIn(dirname(path)))
  const fix =
    namesIn(reading.workspace).length === 0 ? 'The workspace is empty: run actions/checkout first.' : undefined
  const from = setting.base === reading.workspace ? '' : ` in ${shownPath(reading.workspace, setting.base)}`
  return reading.refuse(setting, `${quoted(written)} does not exist${from}.${hint}`, fix ? { fix } : {})
}

export function existingFile(setting: Setting, written: string, reading: Reading): string | undefined {
  const path = resolvePath(setting.base, written)
  const stat = statOf(path)
  if (!stat) return refuseAbsent(setting, written, reading)
  return stat.isDirectory() ? reading.refuse(setting, `${quoted(written)} is a folder, not a file.`) : path
}

export function readFilePath(setting: Setting | undefined, reading: Reading): string | undefined {
  const written = readLine(setting, reading)
  return setting && written ? existingFile(setting, written, reading) : undefined
}

/** A path that need not exist. */
export function readPath(setting: Setting | undefined, reading: Reading): string | undefined {
  const written = readLine(setting, reading)
  return setting && written ? resolvePath(setting.base, written) : undefined
}

/** An input that names a path, as it is taken when there is no plan. */
export function pathOf(input: string | undefined, workspace: string): string | undefined {
  return input?.trim() ? resolvePath(workspace, input.trim()) : undefined
}
