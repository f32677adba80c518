import { didYouMean } from '../model/near-miss.ts'
import { parseDuration } from './duration.ts'
import { type ChoiceOf, INPUTS, type InputName } from './inputs.ts'
import type { Reading, Setting, Settings } from './reading.ts'

const LONGEST_DURATION_MS = 24 * 3_600_000
const LONGEST_QUOTE = 120

/** A piece of input for a message: its first line, and not all of a long one. */
export function quoted(text: string): string {
  const [line = ''] = text.trim().split('\n', 1)
  return line.length > LONGEST_QUOTE ? `a text of ${text.length} characters` : `"${line}"`
}

export function parseBoolean(text: string): boolean | undefined {
  if (/^(true|yes|y|on|1)$/i.test(text.trim())) return true
  return /^(false|no|n|off|0)$/i.test(text.trim()) ? false : undefined
}

/** The lines of a list that are neither blank nor comments. A leading dash is taken for YAML's own. */
export function linesOf(setting: Setting | undefined): string[] {
  const lines = setting?.items ?? setting?.text.split('\n').map((line) => line.trim().replace(/^-\s+/, '')) ?? []
  return lines.filter((line) => line !== '' && (setting?.items || !line.startsWith('#')))
}

/** The items of a list of names or paths, where a comment may also end a line and quotes mean nothing. */
export function itemsOf(setting: Setting | undefined): string[] {
  return setting?.items ? linesOf(setting) : linesOf(setting).map((line) => unquote(line.replace(/\s#(\s.*)?$/, '')))
}

/** The items of a list of names that hold no comma and no ` #`, so that one parts them and the other ends them. */
export function namesOf(setting: Setting | undefined): string[] {
  return linesOf(setting)
    .flatMap((line) => unquote(line.replace(/\s#.*/, '')).split(','))
    .map(unquote)
    .filter((name) => name !== '')
}

function unquote(text: string): string {
  return text.trim().replace(/^"([^"]*)"$|^'([^']*)'$/, '$1$2')
}

export function readLine(setting: Setting | undefined, reading: Reading): string | undefined {
  const [first, ...rest] = itemsOf(setting)
  return setting && rest.length > 0 ? reading.refuse(setting, `takes one line, and has ${rest.length + 1}.`) : first
}

export function readBoolean(setting: Setting | undefined, reading: Reading): boolean | undefined {
  if (!setting) return undefined
  return parseBoolean(setting.text) ?? reading.refuse(setting, `${quoted(setting.text)} is neither true nor false.`)
}

export function readCount(setting: Setting | undefined, most: number, reading: Reading): number | undefined {
  if (!setting) return undefined
  const count = /^\d+$/.test(setting.text.trim()) ? Number(setting.text) : 0
  if (count >= 1 && count <= most) return count
  return reading.refuse(setting, `${quoted(setting.text)} is not a whole number from 1 to ${most}.`)
}

export function readDuration(setting: Setting | undefined, reading: Reading): number | undefined {
  if (!setting) return undefined
  const ms = parseDuration(setting.text)
  if (ms === undefined)
    return reading.refuse(setting, `${quoted(setting.text)} is not a duration like 90s, 5m or 1h30m.`)
  if (ms <= LONGEST_DURATION_MS) return ms
  return reading.refuse(setting, `${quoted(setting.text)} is more than 24 hours. A bare number counts seconds.`)
}

export function readChoice<Name extends InputName>(
  name: Name,
  settings: Settings,
  reading: Reading,
): ChoiceOf<Name> | undefined {
  const setting = settings[name]
  if (!setting) return undefined
  const choices = INPUTS[name].choices ?? []
  const text = setting.text.trim().toLowerCase().replaceAll('_', '-')
  const choice = choices.find((choice) => choice === text || choice === String(parseBoolean(text)))
  if (choice) return choice as ChoiceOf<Name>
  const known = choices.join(', ')
  return reading.refuse(setting, `${quoted(setting.text)} is not one of ${known}.${didYouMean(text, choices)}`)
}

export function readSwitch(
  name: 'fail-fast' | 'contact-pods' | 'prove',
  settings: Settings,
  reading: Reading,
): 'auto' | boolean {
  const choice = readChoice(name, settings, reading)
  return choice === 'auto' ? choice : choice === 'true'
}
