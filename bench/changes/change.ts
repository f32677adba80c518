// A pull request as data: changes to the text of a repository that holds a chart and a values file.
import { type Random, shuffled } from '../measure.ts'

export const VALUES_FILE = 'deploy/values.yaml'
export const DEFAULTS_FILE = 'chart/values.yaml'
export const isTemplate = (file: string) => /^chart\/templates\/.*\.(?:ya?ml|tpl)$/.test(file)

/** Texts by their paths from the repository's root. */
export type Files = Readonly<Record<string, string>>

/** `added` goes in before `line`, which goes if it is given as `removed`. Files and lines are those of the base. */
export interface Change {
  kind: string
  file: string
  line: number
  removed?: string
  added: string[]
  /** The file moves, and none of its lines changes. */
  renamedTo?: string
}

export interface Harmless extends Change {
  /** It alters the rendered objects. */
  alters: boolean
}

export interface PullRequest {
  breaking: Change
  harmless: Harmless[]
}

/** Where the breaking change is, in the pull request's head. A deleted line has its two neighbours. */
export interface Answer {
  file: string
  lines: number[]
}

const pathAfter = (file: string, changes: readonly Change[]) =>
  changes.find((change) => change.file === file && change.renamedTo)?.renamedTo ?? file

export function withChanges(files: Files, changes: readonly Change[]): Files {
  const result = { ...files }
  for (const [file, own] of Map.groupBy(changes, (change) => change.file)) {
    const lines = (files[file] ?? '').split('\n')
    for (const { line, removed, added } of own.toSorted((a, b) => b.line - a.line)) {
      if (removed !== undefined && lines[line - 1] !== removed)
        throw new Error(`${file}:${line} is no longer: ${removed}`)
      lines.splice(line - 1, removed === undefined ? 0 : 1, ...added)
    }
    delete result[file]
    result[pathAfter(file, own)] = lines.join('\n')
  }
  return result
}

export function answerOf({ breaking, harmless }: PullRequest): Answer {
  const line = harmless
    .filter((change) => change.file === breaking.file && change.line < breaking.line)
    .reduce((at, { added, removed }) => at + added.length - (removed === undefined ? 0 : 1), breaking.line)
  return { file: pathAfter(breaking.file, harmless), lines: breaking.added.length ? [line] : [line - 1, line] }
}

/** A diff could show the two as one. */
export const touch = (a: Change, b: Change) =>
  a.file === b.file && !a.renamedTo && !b.renamedTo && Math.abs(a.line - b.line) <= 1

/** Hides a change among 3 to 15 of the pool. As far as the pool allows, two in three of them alter the objects. */
export function hide(breaking: Change, pool: readonly Harmless[], random: Random): PullRequest {
  const size = 3 + Math.floor(random.next() * 13)
  const apart = shuffled(pool, random).filter((change) => !touch(change, breaking))
  const idle = apart.filter(({ alters }) => !alters)
  const altering = apart
    .filter(({ alters }) => alters)
    .slice(0, Math.max(Math.ceil((2 * size) / 3), size - idle.length))
  return { breaking, harmless: [...altering, ...idle].slice(0, size) }
}
