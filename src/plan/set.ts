import type { SetLayer } from '../model/plan.ts'
import { parseValues } from '../system/yaml.ts'
import { linesOf } from './fields.ts'
import type { Reading, Scalar, Setting } from './reading.ts'
import { learnAssignments, splitAssignment } from './secrets.ts'

const KEY = /^[^\s,"'“”‘’]+$/
const QUOTED = /^"([^"]*)"$|^'([^']*)'$/
const TYPED_BY_SET = /^(?:true|false|null|0|[-+]?[1-9]\d*)$/i
/** Text in quotes, or a `#` that starts a word. An apostrophe inside a word opens nothing. */
const QUOTES_OR_HASH = /(?<!\w)(?:"(?:\\.|[^"\\])*"|'[^']*')|\s#/g

export function readSet(setting: Setting | undefined, reading: Reading): SetLayer[] {
  if (!setting) return []
  const read = setting.mapping
    ? [...setting.mapping].map(([key, scalar], index) => readEntry(key, scalar, index, setting, reading))
    : linesOf(setting).map((line, index) => readLine(line, index, setting, reading))
  const assignments = read.filter((assignment) => assignment !== undefined)
  learnAssignments(
    assignments.map(({ key, value }) => `${key}=${value}`),
    reading.redactor,
  )
  return assignments.map(({ flag, key, value, escaped = value }) => {
    return { type: 'set', input: 'set', flag, argument: `${key}=${escaped}` }
  })
}

interface Read {
  flag: SetLayer['flag']
  key: string
  value: string
  escaped?: string
}

/** It is named by its number, since it may be the second line of a secret. */
function refuseItem(index: number, setting: Setting, reading: Reading): undefined {
  const fix = 'Write one key=value a line, without --set or stray quotes. A value of several lines goes in `values`.'
  return reading.refuse(setting, `item ${index + 1} is not key=value.`, { fix })
}

/** Drops what a line keeps from YAML or a command line: a comment, a closing backslash, and quotes. */
function readLine(written: string, index: number, setting: Setting, reading: Reading): Read | undefined {
  const tight = written.replace(/^([^=\s]+)\s+=\s*/, '$1=')
  // YAML has already taken the comment from an item.
  const hash = setting.items ? undefined : [...tight.matchAll(QUOTES_OR_HASH)].find(([token]) => /^\s/.test(token))
  const bare = setting.items
    ? tight
    : tight
        .slice(0, hash?.index)
        .trimEnd()
        .replace(/\s+\\$/, '')
  const [quotedKey = '', quotedValue = ''] = splitAssignment(unquoted(bare)) ?? []
  // Quotes do not keep Helm from splitting a key at a dot, so those around one are left to be refused.
  const key = unquoted(quotedKey.trim()).replace(/(["'])((?:\\.|[^."'\\])*)\1/g, '$2')
  if (!KEY.test(key)) return refuseItem(index, setting, reading)

  const isQuoted = QUOTED.test(quotedValue.trim())
  const value = isQuoted ? unquoted(quotedValue.trim()) : quotedValue
  const refuse = (reason: string, fix: string) => reading.refuse(setting, `the value of ${key} ${reason}.`, { fix })
  if (hash && /\S/.test(tight[hash.index + 2] ?? '')) {
    return refuse('has a # that may start a comment', 'Put a space after the # of a comment, or the value in quotes.')
  }
  if (isQuoted && TYPED_BY_SET.test(value)) {
    const fix = 'Drop the quotes for a number, a boolean or null. For a string, use `values`.'
    return refuse('is in quotes, which may or may not mean a string', fix)
  }
  if (!isQuoted && hasStrayQuote(value)) {
    return refuse(
      'has a stray quote',
      'If it belongs there, put the value in quotes of the other kind, or in `values`.',
    )
  }
  if (/,[\w.-]+=/.test(value)) {
    reading.notes.add(`${setting.label}: the value of ${key} is taken whole, commas and all. Write one key a line.`)
  }
  return { flag: '--set', key, value, escaped: unsplittable(value) }
}

function unquoted(text: string): string {
  return text.replace(QUOTED, '$1$2')
}

function hasStrayQuote(value: string): boolean {
  const last = /["']$/.exec(value)?.[0]
  // Quoted words among others, as in `'self' 'unsafe-inline'`, are the value's own.
  const isQuotedWord = /^\s*(?:"[^"]*"|'[^']*')\s+\S/.test(value)
  return (
    (/^\s*["'“”‘’]/.test(value) && !isQuotedWord) || (last !== undefined && value.indexOf(last) === value.length - 1)
  )
}

/** Escapes what `--set` would split on or drop. `{a,b}` stays the list that it is for `--set`. */
function unsplittable(value: string): string {
  if (/^\{[^{}":]*\}$/.test(value)) return value
  return value.replace(/\\,|[\\,]|^\{/g, (found) => (found === '\\,' ? found : `\\${found}`))
}

/** In a mapping a value has the type that YAML gives it, and each type has a flag that keeps it. */
function readEntry(key: string, scalar: Scalar, index: number, setting: Setting, reading: Reading): Read | undefined {
  if (!KEY.test(key)) return refuseItem(index, setting, reading)
  const { text, plain } = scalar
  const [list] = plain && /^[\w.+~-]*$/.test(text) ? parseValues(`- ${text}`).documents : []
  const typed: unknown = Array.isArray(list) ? list[0] : text
  if (typed === null || typeof typed === 'boolean') return { flag: '--set', key, value: String(typed) }
  if (typeof typed !== 'number' || !Number.isFinite(typed)) {
    return { flag: '--set-string', key, value: text, escaped: text.replace(/[\\,]|^\{/g, '\\$&') }
  }
  // Its own digits, since JavaScript rounds an integer that Helm still holds exactly.
  if (TYPED_BY_SET.test(text) && BigInt.asIntN(64, BigInt(text)) === BigInt(text)) {
    return { flag: '--set', key, value: text }
  }
  if (String(typed) !== text) {
    reading.notes.add(`${setting.label}: YAML reads the value of ${key} as a number. Quote it to keep its spelling.`)
  }
  return {
    flag: Number.isSafeInteger(typed) && !text.includes('.') ? '--set' : '--set-json',
    key,
    value: String(typed),
  }
}
