import { existsSync } from 'node:fs'
import { join, posix } from 'node:path'
import { readText } from '../system/text.ts'

/** Whether Helm leaves out a path of the chart, given with forward slashes. */
export type Ignores = (path: string, isFolder: boolean) => boolean

const BUILT_IN = 'templates/.?*'

/** The lines of a chart's .helmignore, each with what it matches itself. */
export function helmignoreRules(folder: string): { line: number; text: string; ignores: Ignores }[] {
  const file = join(folder, '.helmignore')
  return (existsSync(file) ? readText(file).split('\n') : [])
    .map((text, index) => ({ line: index + 1, text: text.trim() }))
    .filter(({ text }) => text && !text.startsWith('#'))
    .map((rule) => ({ ...rule, ignores: parseRule(rule.text) }))
}

/** Not git's rules: there is no `**`, and `!x` ignores all that is not `x` instead of taking `x` back. */
export function readHelmignore(folder: string): Ignores {
  const rules = [parseRule(BUILT_IN), ...helmignoreRules(folder).map(({ ignores }) => ignores)]
  const ignores: Ignores = (path, isFolder) =>
    path !== '.' && (rules.some((rule) => rule(path, isFolder)) || ignores(posix.dirname(path), true))
  return ignores
}

function parseRule(line: string): Ignores {
  const [, negated, glob = '', foldersOnly] = /^(!?)(.*?)(\/?)$/s.exec(line) ?? []
  const pattern = globPattern(glob.replace(/^\//, ''))
  return (path, isFolder) => {
    const matches = (isFolder || !foldersOnly) && pattern?.test(glob.includes('/') ? path : posix.basename(path))
    return Boolean(matches) !== Boolean(negated)
  }
}

/** Go's `filepath.Match`. Undefined for a malformed one, which Helm refuses. */
function globPattern(glob: string): RegExp | undefined {
  const source = glob.replace(/\[(?:\\.|[^\]\\])+\]|\*+|\\?./gs, (token) => {
    if (token.startsWith('*')) return '[^/]*'
    if (token === '?') return '[^/]'
    if (/^\[./s.test(token)) return token.replace(/\\(.)/gs, (_, character) => RegExp.escape(character))
    return RegExp.escape(token.slice(-1))
  })
  try {
    return new RegExp(`^${source}$`)
  } catch {
    return undefined
  }
}
