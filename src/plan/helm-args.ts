import { SET_FLAGS } from '../chart/set-flags.ts'
import { inHelmOrder } from '../chart/values.ts'
import { nearMiss } from '../model/near-miss.ts'
import type { ValuesLayer } from '../model/plan.ts'
import { readText } from '../system/text.ts'
import { parseBoolean } from './fields.ts'
import { type Flag, flagsOf, learnPasswords, readWords } from './flags.ts'
import { HELM_FLAGS } from './helm-flags.ts'
import type { InputName } from './inputs.ts'
import { existingFile, isUrl, resolvePath, statOf } from './paths.ts'
import type { Reading, Setting, Settings } from './reading.ts'
import { learnAssignment, learnAssignments, splitAssignment } from './secrets.ts'
import { readValuesFile } from './values-file.ts'

/** Helm's flags, sorted by what becomes of them. */
export interface HelmArgs {
  /** Those that go to Helm. A boolean one has the value `true` or `false`. */
  flags: Flag[]
  /** Those of `--values` and of `--set` and its like, from the weakest. */
  values: ValuesLayer[]
  /** The inputs that flags stand for. */
  implied: Settings
}

const WAIT_STRATEGIES = ['watcher', 'legacy']
const SPLIT_ON_COMMAS = ['--set', '--set-string']
const LARGEST_SECRET_FILE = 1 << 20

export function readHelmArgs(setting: Setting | undefined, reading: Reading): HelmArgs {
  if (!setting) return { flags: [], values: [], implied: {} }
  const words = readWords(setting, reading)
  learnPasswords(words, reading)
  const given = flagsOf(words, takesValue).map(withBoolean)
  learnAssignments(given.flatMap(assignmentsOf), reading.redactor)

  const flags: Flag[] = []
  const values: ValuesLayer[] = []
  const implied: Partial<Record<InputName, Setting>> = {}
  for (const [index, flag] of given.entries()) {
    const { name, value = '' } = flag
    const known = HELM_FLAGS.get(name)
    const setFlag = SET_FLAGS.find((setFlag) => setFlag === name)
    const refusal = refusalOf(flag, given[index - 1])
    if (refusal) reading.refuse(setting, refusal)
    else if (known?.means) {
      const label = `${setting.label} ${name}`
      implied[known.means] = { ...setting, items: undefined, label, text: meaningOf(flag), implied: true }
      // Any other --wait takes back a strategy that was given before it.
      if (name === '--wait') flags.push({ name, value: WAIT_STRATEGIES.includes(value) ? value : 'false' })
    } else if (name === '-f' || name === '--values') {
      values.push(...value.split(',').flatMap((file) => readValuesFile(setting, file, reading) ?? []))
    } else if (setFlag) {
      if (name === '--set-json') learnJson(value, reading)
      const argument = name === '--set-file' ? readSetFile(setting, value, reading) : value
      values.push({ type: 'set', input: 'helm-args', flag: setFlag, argument })
    } else if (known?.takesPath) flags.push({ name, value: pathOrName(setting.base, flag) })
    else if (!known?.dropped && !known?.refused) flags.push(flag)
  }
  return { flags, values: inHelmOrder(values), implied }
}

/** The words for Helm. Of a boolean flag the last one counts, and it is bare or left out. */
export function argsOf(flags: readonly Flag[]): string[] {
  return flags.flatMap(({ name, value }, index) => {
    // Its value is optional, so a bare one would take the next word for it.
    if (name === '--server-side' && value === undefined) return `${name}=true`
    if (isBoolean(name)) {
      if (value === 'false' || flags.findLastIndex((flag) => flag.name === name) !== index) return []
      if (value === 'true') return name
    }
    if (value === undefined) return name
    return HELM_FLAGS.get(name)?.takesValue ? [name, value] : `${name}=${value}`
  })
}

/** The words for `helm dependency build`, which Helm itself checks. */
export function dependencyArgsOf(words: readonly string[]): string[] {
  return argsOf(flagsOf(words, takesValue).map((flag) => (flag.name ? withBoolean(flag) : { name: flag.value ?? '' })))
}

function isBoolean(name: string): boolean {
  return name === '--skip-refresh' || (HELM_FLAGS.has(name) && !HELM_FLAGS.get(name)?.takesValue)
}

/** Go also reads `t` and `f`. In `-in`, the letter after `-i` is another flag. */
function withBoolean({ name, value = isBoolean(name) ? 'true' : undefined }: Flag): Flag {
  if (!isBoolean(name) || value === undefined || (name === '-i' && value.length === 1)) return { name, value }
  return { name, value: String(parseBoolean(value.replace(/^t$/i, 'true').replace(/^f$/i, 'false')) ?? value) }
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
      ? `the word after ${previous.name}${previous.value && !isBoolean(previous.name) ? ' and its value' : ''}`
      : 'the first word'
    return previous?.name === '' ? undefined : `${place} belongs to no flag. Quote a value that has spaces.`
  }
  if ((name === '--dry-run' && value === 'none') || (isBoolean(name) && value === 'false')) return undefined
  if (known?.refused) return `${name} ${known.refused}.`
  if (known?.takesValue && value === undefined && name !== '--server-side') return `${name} needs a value.`
  if (SPLIT_ON_COMMAS.includes(name) && !isAssignmentList(value ?? ''))
    return `${name} takes key=value, and splits on commas. Write a value's comma as \\, inside quotes, or use \`set\`.`
  if (isBoolean(name) && value !== 'true' && name !== '--wait')
    return name === '-i' ? 'write -i apart from the flags that follow it.' : `${name} takes true or false.`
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

function meaningOf({ name, value = '' }: Flag): string {
  if (name !== '--wait') return value
  if (value === 'hookOnly') return 'false'
  return WAIT_STRATEGIES.includes(value) ? 'true' : value
}

/** Without a slash, a post-renderer is a plugin or a program on PATH. */
function pathOrName(base: string, { name, value = '' }: Flag): string {
  return value === '' || (name === '--post-renderer' && !value.includes('/')) ? value : resolvePath(base, value)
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

function learnJson(text: string, reading: Reading): void {
  const [key, json] = text.trimStart().startsWith('{') ? ['values', text] : (splitAssignment(text) ?? ['', ''])
  try {
    learnAssignment(key, JSON.parse(json), reading.redactor)
  } catch {
    learnAssignment(key, json, reading.redactor)
  }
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
