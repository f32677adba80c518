import { HINT, holdsSecret, isLocator, namesSomething, secrecyOf } from './names.ts'
import type { Found } from './sources.ts'
import { isAddress, isCommon, isPlaceholder, looksGenerated } from './words.ts'

// A config file, a URL or a connection string in a Secret is names, punctuation and values. Only a value can be secret.

/** A longer line is data, and is hidden whole. */
const LONGEST_SETTING = 1024
/** A value and so much of the text before it are no longer than a phrase may be. */
const LEAD = 24
const LONGEST_IN_PLACE = 100

const SETTING_LINE = /^(?:- |export )?["']?([\w.-]{1,80})["']?[ \t]{0,8}[:=][ \t]{0,8}(.*)$/
const NAME = /(?<=^|[\s,;{&?[])-{0,2}["']?([A-Za-z_][\w.-]{0,79})["']?(?:[ \t]{0,32}=(?!=|$)|:(?=\s|$|["{[]))/g
const DIRECTIVE = /^([A-Za-z_][\w.-]{0,79})[ \t]+(?![\s=])|^\[+([A-Za-z_][\w.-]{0,79})\]+$/
const URL_PARTS =
  /^(?:[a-z][\w+.:-]{0,30}:\/\/|(?=.*@(?:tcp|unix)\())(?:(?<user>[^:@/]*)(?::(?<password>.*))?@)?(?<host>[^/?]*)\/?(?<database>.*)$/d
const HOST_AND_PORT = /^[a-z0-9.-]+:\d{1,5}$/
const CONFIG_FILE = /\.(?:conf|config|cfg|cnf|ini|ya?ml|toml|properties|json|env|hcl)$|^[A-Z][a-z]+file$|^config$/
const SCRIPT = /\.(?:sh|py|[cm]?js|sql|rb|lua|php)$/
/** A number with its unit, a version, a variable, or an address that every host has. */
const PLAIN_WORD =
  /^(?:\d{1,5}(?:\.\d{1,6})?(?:[a-zA-Z]{1,2}|e\+\d\d)?|v\d|\$[a-z_]+|\$[A-Z_]+|127\.0\.0\.1|0\.0\.0\.0)$/

interface Setting {
  /** Empty for text that follows no name. */
  name: string
  value: string
  start: number
  /** Only white space parts it from its name, which may then be a user's, before a password. */
  bare?: boolean
}

function settingsOf(line: string, hasDirectives: boolean): Setting[] {
  const directive = hasDirectives ? DIRECTIVE.exec(line) : null
  const all = [...(directive ? [directive] : []), ...line.matchAll(NAME)].filter(
    (match) => !looksGenerated(match[1] ?? match[2] ?? ''),
  )
  // A password may hold `=` too, so more than one name counts only in a mapping, a URL or a connection string.
  const hasMany = /(?:^|[\s:=])[{[]|:\/\/|@tcp\(/.test(line) || all.some((match) => isLocator(match[1] ?? ''))
  const names = hasMany ? all : all.filter(({ index }) => /^(?:[\s#-]*|export )$/.test(line.slice(0, index)))
  return [undefined, ...names].map((match, position) => {
    const from = match ? match.index + match[0].length : 0
    const text = line.slice(from, names[position]?.index)
    const [, before = '', value = ''] = /^([\s"'[{#-]*)(.*[^\s"',;&?\]{}])?/.exec(text) ?? []
    return { name: match?.[1] ?? '', value, start: from + before.length, bare: match === directive }
  })
}

function isPlain(value: string): boolean {
  const words = value.split(/[\s"',:;/()[\]]+/).filter((word) => /\w/.test(word))
  return isPlaceholder(value) || words.every((word) => isCommon(word) || PLAIN_WORD.test(word))
}

/** The parts of a URL are hidden where they stand in it. By themselves they are also parts of what is not secret. */
function* inUrl(url: string, parts: Record<string, [number, number] | undefined>): Generator<Found> {
  for (const [name, span] of Object.entries(parts)) {
    const value = span ? url.slice(...span) : ''
    const isShortName = name !== 'password' && /^[a-z_-]{0,7}(?::\d{1,5})?$/.test(value)
    if (!span || isShortName || (name === 'password' ? isPlaceholder(value) : isPlain(value))) continue
    if (name !== 'password') yield { locator: value }
    yield inPlace(url, span[0], value)
  }
}

function inPlace(text: string, start: number, value: string): Found {
  return value.length > LONGEST_IN_PLACE ? { line: value } : { lead: text.slice(0, start).slice(-LEAD), part: value }
}

/** The words of a value that a program may quote by themselves, and that could be a password. */
function* wordsIn(value: string, isProse: boolean): Generator<Found> {
  const words = value.split(/[\s"'<>,:;()]+/).filter(Boolean)
  for (const [index, word] of words.entries()) {
    if (word === value || isPlain(word) || isAddress(word)) continue
    const isLast = index === words.length - 1 && (index < 3 || !/\s/.test(value))
    const isNamed = secrecyOf(words[index - 1] ?? '') === 'sure'
    if (looksGenerated(word) || (!isProse && isLast) || /^(?=.{12})\w+(?:-\w+)+$/.test(word)) yield { line: word }
    if (isNamed && (!isProse || value.includes(`'${word}`))) yield { value: word, sure: true }
  }
}

function* inSetting(line: string, { name, value, start, bare }: Setting, isProse: boolean): Generator<Found> {
  const parts = /\s/.test(value) ? undefined : URL_PARTS.exec(value)?.indices?.groups
  if (parts) return yield* inUrl(value, parts)
  if (isPlain(value)) return
  if (holdsSecret(secrecyOf(name), value)) return yield { value, sure: true }
  const isWord = !/\s/.test(value) && !looksGenerated(value)
  if (mayLocate(name, value)) yield { locator: value }
  else if (isWord && !HINT.test(name) && namesSomething(name)) return yield* [{ clear: value }, { locator: value }]
  else if (name && /^\.{0,2}\/[a-z0-9_./*-]*$/.test(value)) return
  yield { line: value }
  if (bare && value.length < 8 && !isLocator(name)) yield inPlace(line, start, value)
  yield* wordsIn(value, isProse)
}

/** Whether a value that is kept under this name says where to connect, or as whom. */
export function mayLocate(name: string, value: string): boolean {
  if (/:.*@/.test(value.slice(0, LONGEST_SETTING))) return false
  return isLocator(name) || (!HINT.test(name) && HOST_AND_PORT.test(value))
}

const isConfigFile = (key: string) => CONFIG_FILE.test(key) && !HINT.test(key)

/** Whether one line, kept under this key, is a URL, a connection string or a config file. */
export function hasSettings(line: string, key: string): boolean {
  if (line.length > LONGEST_SETTING || /[\r\n]/.test(line)) return false
  if (isConfigFile(key) || (!/\s/.test(line) && URL_PARTS.test(line))) return true
  const names = settingsOf(line, false).map(({ name }) => name)
  return names.length > 2 && names.some(isLocator)
}

/** What may be secret in each line of a text that is kept under this key. */
export function* inLines(text: string, key: string): Generator<Found> {
  const lines = text.split(/[\r\n]+/).map((line) => line.trim())
  for (const line of lines) {
    if (line.startsWith('-----') || line.length < 4) continue
    if (line.length > LONGEST_SETTING) yield { line }
    // A password may hold anything, and so look like several settings.
    const [, name = '', rest = ''] = SETTING_LINE.exec(line) ?? []
    const value = /^(["'])(.*)\1[,;]?$/.exec(rest)?.[2] ?? rest
    if (value.replaceAll('=', '') && holdsSecret(secrecyOf(name), value)) yield { value, sure: true }
    if (line.length > LONGEST_SETTING) continue
    const isProse = SCRIPT.test(key) || /^(?:#|\/\/|;|-- )/.test(line)
    for (const setting of settingsOf(line, isConfigFile(key))) yield* inSetting(line, setting, isProse)
  }
}
