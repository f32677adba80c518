import { nearMiss } from '../model/near-miss.ts'
import { readText } from '../system/text.ts'
import { parseBoolean } from './fields.ts'
import { type Flag, flagsOf, learnPasswords, readWords } from './flags.ts'
import { HELM_FLAGS } from './helm-flags.ts'
import type { InputName } from './inputs.ts'
import { existingFile, isUrl, resolvePath, statOf } from './paths.ts'
import type { Reading, Setting, Settings } from './reading.ts'
import { learnAssignment, learnAssignments, splitAssignment } from './secrets.ts'
import { readValuesFile } from './values.ts'

/** Helm's flags, sorted by what becomes of them. */
export interface HelmArgs {
  args: string[]
  /** Those of `--values`, kept apart so that a finding can point into them. */
  files: string[]
  /** The inputs that flags stand for. */
  implied: Settings
}

const WAIT_STRATEGIES = ['watcher', 'legacy']
const SPLIT_ON_COMMAS = ['--set', '--set-string']
const LARGEST_SECRET_FILE = 1 << 20

export function readHelmArgs(setting: Setting | undefined, reading: Reading): HelmArgs {
  if (!setting) return { args: [], files: [], implied: {} }
  const words = readWords(setting, reading)
  learnPasswords(words, reading)
  const flags = flagsOf(words, takesValue)
  learnAssignments(flags.flatMap(assignmentsOf), reading.redactor)

  const args: string[] = []
  const files: string[] = []
  const implied: Partial<Record<InputName, Setting>> = {}
  for (const [index, flag] of flags.entries()) {
    const { name, value } = flag
    const known = HELM_FLAGS.get(name)
    const refusal = refusalOf(flag, flags[index - 1])
    if (refusal) reading.refuse(setting, refusal)
    else if (known?.means) {
      implied[known.means] = { ...setting, items: undefined, label: `${setting.label} ${name}`, text: meaningOf(flag) }
      if (name === '--wait' && WAIT_STRATEGIES.includes(value ?? '')) args.push(`${name}=${value}`)
    } else if (name === '-f' || name === '--values') {
      files.push(...(value ?? '').split(',').flatMap((file) => readValuesFile(setting, file, reading) ?? []))
    } else if (name === '--set-file') args.push(name, readSetFile(setting, value ?? '', reading))
    else if (name === '--set-json') args.push(name, learnJson(value ?? '', reading))
    else if (known?.takesPath) args.push(name, pathOrName(setting.base, flag))
    else if (!known?.dropped && name !== '--dry-run') args.push(...wordsOf(flag))
  }
  return { args, files, implied }
}

/** A flag of a newer Helm takes the next word unless that is a flag. `--wait legacy` means what it says. */
function takesValue(name: string, next: string): boolean {
  if (name === '--wait') return [...WAIT_STRATEGIES, 'hookOnly'].includes(next)
  const known = HELM_FLAGS.get(name)
  return known && name !== '--server-side' ? known.takesValue === true : !next.startsWith('-')
}

/** A stray word is not quoted: it is most often the rest of a password with a space in it. */
function refusalOf({ name, value }: Flag, previous: Flag | undefined): string | undefined {
  const known = HELM_FLAGS.get(name)
  if (name === '') {
    const place = previous?.name
      ? `the word after ${previous.name}${previous.value ? ' and its value' : ''}`
      : 'the first word'
    return previous?.name === '' ? undefined : `${place} belongs to no flag. Quote a value that has spaces.`
  }
  if (name === '--dry-run' && (value === 'none' || value === 'false')) return undefined
  if (known?.refused) return `${name} ${known.refused}.`
  if (known?.takesValue && value === undefined && name !== '--server-side') return `${name} needs a value.`
  if (SPLIT_ON_COMMAS.includes(name) && !isAssignmentList(value ?? ''))
    return `${name} takes key=value, and splits on commas. Write a value's comma as \\, inside quotes, or use \`set\`.`
  if (name === '-i' && value !== undefined) return 'write -i apart from the flags that follow it.'
  if (known) return undefined
  const near = nearMiss(name, HELM_FLAGS.keys())
  const isSlip = near !== undefined && Math.abs(near.length - name.length) <= 2
  if (isSlip) return `Helm has no flag ${name}. Did you mean ${near}?`
  return name.startsWith('--') ? undefined : `Helm has no flag ${name}. Long flags take two dashes.`
}

/** An escaped comma, one in a `{a,b}` list and one at the very end part nothing. */
function isAssignmentList(text: string): boolean {
  const bare = text.replace(/\\./gs, '_').replace(/=\{[^}]*(?:\}|$)/g, '=')
  return (
    bare === '' ||
    bare
      .replace(/,$/, '')
      .split(',')
      .every((piece) => piece.includes('='))
  )
}

function meaningOf({ name, value = 'true' }: Flag): string {
  if (name !== '--wait' || parseBoolean(value) !== undefined) return value
  if (value === 'hookOnly') return 'false'
  return WAIT_STRATEGIES.includes(value) ? 'true' : value
}

/** Without a slash, a post-renderer is a plugin or a program on PATH. */
function pathOrName(base: string, { name, value = '' }: Flag): string {
  return value === '' || (name === '--post-renderer' && !value.includes('/')) ? value : resolvePath(base, value)
}

/** Only a flag that always takes a value may have it as the next word. */
function wordsOf({ name, value }: Flag): string[] {
  if (value === undefined) return name === '--server-side' ? [`${name}=true`] : [name]
  return HELM_FLAGS.get(name)?.takesValue ? [name, value] : [`${name}=${value}`]
}

/** A piece with no `=` is an item of a list, and so counts as a value of the key before it. */
function assignmentsOf({ name, value = '' }: Flag): string[] {
  if (name === '--set-literal') return [value]
  if (!SPLIT_ON_COMMAS.includes(name)) return []
  let key = ''
  return value.split(/(?<!\\),/).flatMap((piece) => {
    const assignment = splitAssignment(piece)
    key = assignment?.[0] ?? key
    const text = assignment?.[1] ?? piece
    return [text, text.replace(/^\{|\}$/g, '')].map((form) => `${key}=${form.replace(/\\(.)/g, '$1')}`)
  })
}

function learnJson(text: string, reading: Reading): string {
  const [key, json] = text.trimStart().startsWith('{') ? ['values', text] : (splitAssignment(text) ?? ['', ''])
  try {
    learnAssignment(key, JSON.parse(json), reading.redactor)
  } catch {
    learnAssignment(key, json, reading.redactor)
  }
  return text
}

/** Makes the paths absolute, since a plan file's start from its own folder. */
function readSetFile(setting: Setting, text: string, reading: Reading): string {
  const pieces = text.split(/(?<!\\),/).map((piece) => {
    const [key, written] = splitAssignment(piece) ?? []
    if (!key || !written) return reading.refuse(setting, '--set-file takes key=path.')
    if (isUrl(written)) return piece
    const path = existingFile(setting, written.replaceAll('\\,', ','), reading)
    if (!path) return undefined
    const stat = statOf(path)
    if (stat?.isFile() && stat.size <= LARGEST_SECRET_FILE)
      learnAssignment(key, readText(path).trim(), reading.redactor)
    return `${key}=${path.replace(/[\\,]/g, '\\$&')}`
  })
  return pieces.join(',')
}
