import { type Level, levelNamed } from './level.ts'
import { isVague } from './wording.ts'

/** What a line of JSON or of `key=value` pairs says. */
export interface Fields {
  /** The message and the error that it carries, which may run over several lines. */
  message: string
  level?: Level
  /** The other fields that tell of this entry, as `key=value`. */
  rest: string
}

/** A line that was cut short may lack its last quote. */
const QUOTED = String.raw`"(?:[^"\\]|\\.)*(?:"|\\?$)`
const JSON_PAIR = new RegExp(String.raw`"([^"\\]{1,60})": ?(${QUOTED}|[\w.+-]+)`, 'g')
const PLAIN_PAIR = new RegExp(String.raw`(?<=^|\s)([\w.@-]{1,60})=(${QUOTED}|\S*)`, 'g')

const MESSAGE = /^@?(?:msg|message|event|short_message|m)$/i
const ERROR = /^@?(?:err|error|errmsg|error[._]?message|cause|reason|exception|exc_info|x)$/i
const STACK = /^(?:error\.)?stack_?(?:trace)?$/i
const LEVEL = /^@?(?:level|severity|lvl|log\.level|level_?name|prio|s|l)$/i
/** Fields that every line of a structured log has. */
const ENVELOPE =
  /^[@$]?(?:t|ts|time|timestamp|asctime|date|caller|source|func|function|logger|logger_?name|component|subsystem|module|thread|thread_?name|ctx|c|[pt]?id|hostname|v|version|level_value|type|error_?verbose)$|[._-](?:id|version)$|call-at$|(?:trace|span)id$/i

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '' }

function unquoted(value: string): string {
  if (!value.startsWith('"')) return value
  return value
    .replace(/^"|"$/g, '')
    .replace(/\\(?:u([0-9a-f]{4})|(.))/gi, (_, code: string | undefined, char: string) =>
      code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPES[char] ?? char),
    )
}

/** Reads JSON, logfmt, and a plain message that either of them follows. Nested objects are read as flat. */
export function fieldsIn(text: string): Fields | undefined {
  const brace = text.search(/(?<=^|\t| {2})\{ ?"/)
  const pairs = brace >= 0 ? [...text.slice(brace).matchAll(JSON_PAIR)] : [...text.matchAll(PLAIN_PAIR)]
  if (!pairs[0]) return undefined
  const lead = text.slice(0, brace >= 0 ? brace : pairs[0].index).trim()
  const fields = pairs.map(([, key = '', value = '']) => ({ key, value: unquoted(value), quoted: value[0] === '"' }))
  const named = (pattern: RegExp) => fields.filter(({ key, value }) => pattern.test(key) && value && value !== 'null')
  // Pairs within a sentence are what it speaks of, not fields of the log.
  const isSentence = brace < 0 && text.slice(pairs[0].index).replace(PLAIN_PAIR, '').trim() !== ''
  const level = lead
    ? undefined
    : named(LEVEL)
        .map(({ value }) => levelNamed(value))
        .find(Boolean)
  // The entry's own `msg` comes before the `message` of its error.
  const messages = named(MESSAGE).sort((a, b) => a.key.length - b.key.length)
  const said = [...messages, ...named(ERROR)]
  if (!level && (isSentence || !said.some(({ quoted }) => quoted))) return undefined

  let message = /^".*"$/.test(lead) ? unquoted(lead) : lead
  for (const { value } of said) {
    if (!message.includes(value)) message = isVague(message) ? value : `${message.replace(/[.:]\s*$/, '')}: ${value}`
  }
  const rest = fields.filter(
    ({ key, value }) =>
      ![MESSAGE, ERROR, STACK, LEVEL, ENVELOPE].some((it) => it.test(key)) && !message.includes(value),
  )
  // A stack of bare frames adds nothing, but one that begins with an exception may hold the only reason.
  const stacks = named(STACK).filter(({ value }) => /^[^\n]*: |^Traceback/.test(value))
  return {
    message: [message.replace(/: (?=Traceback \()/, '\n'), ...stacks.map(({ value }) => value)].join('\n'),
    level,
    rest: rest.map(({ key, value }) => `${key}=${value.replace(/\s+/g, ' ')}`).join(' '),
  }
}
