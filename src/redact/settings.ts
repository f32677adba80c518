import { isSlip } from '../model/near-miss.ts'
import { HINT, holdsSecret, isLocator, isUpstream, secrecyOf } from './names.ts'
import type { Found } from './sources.ts'
import { isAddress, isCommon, looksGenerated, wordsOf } from './words.ts'

// A config file, a URL or a connection string in a Secret is names, punctuation and values. Every value is hidden
// where it stands. Only a locator can come out again, if `PublicNames` finds that the cluster says as much.

/** A longer line is data, and is hidden whole. */
const LONGEST_SETTING = 1024
/** In a longer file, names are not compared with each other. */
const LONGEST_COMPARED = 16_384

const SETTING_LINE = /^(?:- |export )?["']?([\w.-]{1,80})["']?[ \t]{0,8}[:=][ \t]{0,8}(.*)$/
const NAME =
  /(?<=^|[\s,;{&?[])-{0,2}["']?((?:User |Data |Initial )?[A-Za-z_][\w.-]{0,79})["']?(?:[ \t]{0,32}=(?!=|$)|:(?=\s|$|["{[]))/g
const DIRECTIVE = /^([A-Za-z_][\w.-]{0,79})[ \t]+(?![\s=])|^\[+([A-Za-z_][\w.-]{0,79})\]+$/
/** What looks like a name between quotes, or before the `@` of a URL, is part of a value. */
const UNBROKEN = /\s*(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|[^\s=]*:\S*@)/y
const VALUE = /^((?:\s|[#-]+\s|[[{](?=[\s"']|[[{][\s"']))*["']?)(.*?)["']?[\s\]}]{0,8}[,;&?]?[\s[{]{0,8}$/s
const URL_PARTS =
  /^(?:(?:jdbc:)?[a-z][a-z0-9+]{0,20}:\/\/|(?=.*@(?:tcp|unix)\())(?:(?<user>[^:@/]*)(?::(?<password>.*))?@)?(?:(?:tcp|unix)\()?(?<host>[^/?)]*)\)?\/?(?<path>.*)$/d
const ADDRESSES = /^[\w.:-]+(?:["']?, ?["']?[\w.:-]+)*$/
const HOST_AND_PORT = /^([a-z0-9.-]+):\d{1,5}$/
/** In these, a word before a space is no directive. */
const DATA_FILE = /\.(?:ya?ml|json|env)$/
const CONFIG_FILE = /\.(?:conf|config|cfg|cnf|ini|ya?ml|toml|properties|json|env|hcl)$|^[A-Z][a-z]+file$|^config$/
const SCRIPT = /\.(?:sh|py|[cm]?js|sql|rb|lua|php)$/
const SWITCH = /^(?:true|false|yes|no|on|off|null|none|auto|enabled?|disabled?|required?|prefer)$/i
/** A number with its unit, a version, a variable, or an address that every host has. */
const PLAIN_WORD =
  /^(?:\d{1,5}(?:\.\d{1,6})?(?:[a-zA-Z]{1,2}|e\+\d\d)?|v\d|\$[a-z_]+|\$[A-Z_]+|127\.0\.0\.1|0\.0\.0\.0)$/

interface Setting {
  /** Empty for text that follows no name. */
  name: string
  value: string
  start: number
  /** Only white space parts it from its name, which may then be a user's, before a password. */
  bare: boolean
}

interface Line {
  text: string
  isProse: boolean
  /** It is short enough for a piece of it to say much. */
  isShort: boolean
}

const mayBeCredential = (name: string) => HINT.test(name) && (/^key$/i.test(name) || secrecyOf(name) !== 'no')

/** `$(DB_PASSWORD)` is a name. Nothing expands it in a Secret, and that mistake has to be seen. */
export function isVariable(value: string): boolean {
  const name = /^\$(?:\(([A-Z_][A-Z0-9_]*)\)|\{([A-Z_][A-Z0-9_]*)\})$/.test(value) ? value.slice(2, -1) : ''
  return name !== '' && (secrecyOf(name) !== 'no' || isLocator(name))
}

function settingsOf(line: string, hasDirectives: boolean): Setting[] {
  const directive = hasDirectives ? DIRECTIVE.exec(line) : null
  const all = [...(directive ? [directive] : []), ...line.matchAll(NAME)].filter(
    (match) => !looksGenerated(match[1] ?? match[2] ?? ''),
  )
  // A password may hold `=` too, so more than one name counts only in a mapping, a URL or a connection string.
  const hasMany = () =>
    /(?:^|[\s:=])[{[]|:\/\/|@tcp\(/.test(line) || all.some((match) => match !== directive && isLocator(match[1] ?? ''))
  const unbrokenTo = (from: number) => {
    UNBROKEN.lastIndex = from
    return UNBROKEN.test(line) ? UNBROKEN.lastIndex : from
  }
  const names: RegExpExecArray[] = []
  let free = /^[^\s="']*:\S*@/.test(line) ? unbrokenTo(0) : 0
  let isMany: boolean | undefined
  for (const match of all) {
    const name = match[1] ?? ''
    // In `seat: a=b`, the value is `a=b`.
    if (match.index < free || /:\s+\[?$/.test(line.slice(Math.max(0, match.index - 9), match.index))) continue
    if (match.index > 0 && !/^(?:[\s#-]*|export )$/.test(line.slice(0, match.index))) {
      isMany ??= hasMany()
      const isKnown = isLocator(name) || secrecyOf(name) === 'sure' || wordsOf(name).some(isCommon)
      if (!isMany || (mayBeCredential(names.at(-1)?.[1] ?? '') && !isKnown)) continue
    }
    names.push(match)
    free = unbrokenTo(match.index + match[0].length)
  }
  return [undefined, ...names].flatMap((match, position) => {
    const from = match ? match.index + match[0].length : 0
    const text = line.slice(from, names[position]?.index)
    if (!match && /^(?:[\s#[\]{},;-]*|export )$/.test(text)) return []
    const [, before = '', inner = ''] = VALUE.exec(text) ?? []
    const value = inner.includes('{') && text[before.length + inner.length] === '}' ? `${inner}}` : inner
    const setting = { name: match?.[1] ?? '', value, start: from + before.length, bare: match === directive }
    return /^[[{]*$/.test(value) ? [] : [setting]
  })
}

/** Other texts are full of such values, so one is hidden only in its place. */
function isPlain(value: string): boolean {
  return value.split(/[\s"',:;/()[\]]+/).every((word) => !/\w/.test(word) || isCommon(word) || PLAIN_WORD.test(word))
}

/** It is found in any escaped form, whatever stands around it. A password that is also a name is not. */
function isHiddenAlone({ name, value, bare }: Setting): boolean {
  if (value.length < 8 || !/\d/.test(value) || /:\/\/|@/.test(value) || isPlain(value)) return false
  return /[A-Z ]/.test(value) || (name !== '' && !bare && !HINT.test(name))
}

/** The parts of a URL are hidden where they stand in it. By themselves they are also parts of what is not secret. */
function* inUrl(url: string, isShort: boolean): Generator<Found> {
  const parts = URL_PARTS.exec(url)?.indices?.groups ?? {}
  for (const [part, span] of Object.entries(parts)) {
    const value = span ? url.slice(...span) : ''
    if (!span || !value || isVariable(value)) continue
    // A user without a password is a token, and so may be the path of a web address.
    const mayBeName =
      part === 'host' || (part === 'user' ? Boolean(parts.password) : part === 'path' && !/^(?:http|ws)/.test(url))
    if (mayBeName) yield { locator: value }
    if (part === 'password' && !isPlain(value)) yield { value, sure: true }
    yield { within: url, span, mayBeName, isShort: isShort && !url.includes('://') }
  }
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

function* inSetting(line: Line, { name, value, start, bare }: Setting, isShared: boolean): Generator<Found> {
  if (!/\s/.test(value) && URL_PARTS.test(value)) return yield* inUrl(value, line.isShort)
  const isCredential = mayBeCredential(name)
  const isNamed = name !== '' && !bare && !isCredential
  if (isVariable(value) || (SWITCH.test(value) && (isNamed || isShared))) return
  if (isNamed && /^\d{1,5}$/.test(value) && wordsOf(name).at(-1) === 'port') return
  const plain = isPlain(value)
  if (isShared && plain && !isCredential) return

  const locates = mayLocate(name, value)
  if (locates) yield { locator: value }
  const mayBeName = locates || (isNamed && isShared)
  if (value !== line.text)
    yield { within: line.text, span: [start, start + value.length], mayBeName, isShort: line.isShort && !isShared }
  const secrecy = secrecyOf(name)
  if (holdsSecret(secrecy, value) || (secrecy === 'sure' && /^[$/]\w/.test(value))) return yield { value, sure: true }
  if (value !== line.text && (plain || (name && /^\.{0,2}\/[a-z_./*-]*$/.test(value)))) return
  yield { line: value }
  if (/[^\w./-]/.test(value)) yield* wordsIn(value, line.isProse)
}

/** Whether a value that is kept under this name says where to connect, or as whom. */
export function mayLocate(name: string, value: string): boolean {
  if (value.length > LONGEST_SETTING || !ADDRESSES.test(value)) return false
  if (secrecyOf(name) === 'upstream') return isUpstream(value)
  if (value.includes(':') && /user|login|account|role/i.test(name)) return false
  return isLocator(name) || (!HINT.test(name) && !isCommon(HOST_AND_PORT.exec(value)?.[1] ?? 'none'))
}

const isConfigFile = (key: string) => CONFIG_FILE.test(key) && !HINT.test(key)
const mayHaveDirectives = (key: string) => isConfigFile(key) && !DATA_FILE.test(key)

/** Whether one line, kept under this key, is a URL, a connection string or a config file. */
export function hasSettings(line: string, key: string): boolean {
  if (line.length > LONGEST_SETTING || /[\r\n]/.test(line)) return false
  if (!/\s/.test(line) && URL_PARTS.test(line)) return true
  const names = settingsOf(line, key.includes('.') && mayHaveDirectives(key)).flatMap(({ name }) => name || [])
  return isConfigFile(key) ? names.length > 0 : names.length > 1 && names.some(isLocator)
}

/** A reference that just misses a `name` of the same file. The program will quote it, and it is the fault. */
function* slipsIn(settings: Setting[]): Generator<Found> {
  const words = settings.filter(({ value }) => /^[a-z_-]+$/.test(value))
  const names = words.filter(({ name }) => name === 'name').map(({ value }) => value)
  for (const { name, value } of words) {
    const missed = isLocator(name) && !names.includes(value) && names.find((known) => isSlip(value, known))
    if (missed) yield* [{ clear: missed }, { locator: missed }]
  }
}

/** What may be secret in each line of a text that is kept under this key. */
export function* inLines(file: string, key: string): Generator<Found> {
  const lines = file.split(/[\r\n]+/)
  const [hasDirectives, isScript, isAlone] = [mayHaveDirectives(key), SCRIPT.test(key), lines.length === 1]
  const compared: Setting[] = []
  for (const text of new Set(lines.map((line) => line.trim()))) {
    if (text.startsWith('-----') || text.length < 4) continue
    // A password may hold anything, and so look like several settings.
    const [, name = '', rest = ''] = SETTING_LINE.exec(text) ?? []
    const value = /^(["'])(.*)\1[,;]?$/.exec(rest)?.[2] ?? rest
    if (holdsSecret(secrecyOf(name), value) && /[^=]/.test(value)) yield { value, sure: true }
    if (text.length > LONGEST_SETTING) {
      yield { line: text }
      continue
    }
    // `port: 80` and `enabled: true` are in many files, and a mask over them would garble those.
    const isShared =
      !isAlone &&
      !(mayBeCredential(key) && !/\s/.test(text)) &&
      (name && value ? value.length < 8 || isCommon(value) : text.length < 8 && !looksGenerated(text))
    const isProse = isScript || /^(?:#|\/\/|;|-- )/.test(text)
    const isShort = text.length < (isAlone ? 129 : 32) && !text.includes('://') && text.split(/\s/, 5).length < 5
    const line = { text, isProse, isShort }
    const settings = settingsOf(text, hasDirectives)
    if (!isShared && !settings.every(isHiddenAlone)) yield { escaped: text }
    for (const setting of settings) yield* inSetting(line, setting, isShared)
    if (file.length <= LONGEST_COMPARED) compared.push(...settings)
  }
  yield* slipsIn(compared)
}
