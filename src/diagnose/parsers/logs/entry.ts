import { stripVTControlCharacters } from 'node:util'

export type Level = 'fatal' | 'error' | 'warning' | 'info'

/** One line of a log, with its level if it states one. */
export interface Entry {
  /** Without colours or a leading timestamp; for a JSON line, its message and error. */
  text: string
  level?: Level
}

const LEVELS: readonly [Level, RegExp][] = [
  ['fatal', /^(?:f|ftl|fatal|fata|panic|dpanic|emerg|emergency|alert|crit|critical|60)$/i],
  ['error', /^(?:e|err|erro|error|eror|severe|fail|50)$/i],
  ['warning', /^(?:w|wrn|warn|warning|40)$/i],
  ['info', /^(?:i|d|inf|info|information|notice|note|log|hint|detail|statement|dbg|debug|trace|[123]0)$/i],
]

const levelNamed = (name: unknown) => LEVELS.find(([, pattern]) => pattern.test(String(name)))?.[0]

const WORDS = 'fatal|panic|emerg|alert|crit|critical|error|err|severe|warn|warning|info|notice|debug|trace'
const LEVEL_MARKS: readonly RegExp[] = [
  /^([IWEF])\d{4} \d\d:\d\d:\d\d/, // klog
  /\b(?:level|lvl|severity)="?(\w+)/i,
  new RegExp(`^.{0,60}?[[<(] ?(${WORDS}|note) ?[\\]>)]`, 'i'),
  /^.{0,80}?\b(FATAL|FATA|FTL|PANIC|CRITICAL|ERROR|ERRO|ERR|SEVERE|WARNING|WARN|WRN|INFO|INF|NOTICE|DEBUG|DBG|TRACE|(?:LOG|HINT|DETAIL|STATEMENT)(?=:))\b/,
  new RegExp(`^(?:[\\w./-]+: )?(${WORDS}|fail|note|hint)(?: error)?[:!\\t]`, 'i'),
]

const TIMESTAMP = /^\[?\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z| ?[+-]\d\d:?\d\d| UTC)?\]?\s*/
const KLOG_HEAD = /^[IWEF]\d{4} \d\d:\d\d:\d\d\.\d+\s+\d+ /

function jsonEntry(line: string): Entry | undefined {
  if (!line.startsWith('{') || !line.endsWith('}')) return undefined
  let fields: Record<string, unknown>
  try {
    fields = JSON.parse(line)
  } catch {
    return undefined
  }
  const first = (...names: string[]) => names.map((name) => fields[name]).find((value) => value != null)
  const message = first('msg', 'message', '@message', 'event', 'short_message')
  const level = levelNamed(first('level', 'severity', 'lvl', '@level', 'log.level', 'levelname', 's'))
  if (typeof message !== 'string') return { text: line, level }
  const error = first('error', 'err', 'exception', 'error.message', 'cause', 'reason')
  const detail = error && typeof error === 'object' && 'message' in error ? error.message : error
  const head = [message, typeof detail === 'string' ? detail.split('\n')[0] : undefined].filter(Boolean).join(': ')
  const rest = Object.entries(fields).flatMap(([name, value]) =>
    typeof value === 'object' || value === message || value === error || ENVELOPE.test(name)
      ? []
      : [`${name}=${value}`],
  )
  return { text: [head, ...rest].join(' '), level }
}

/** Fields that every line of a structured log has. */
const ENVELOPE =
  /^@?(?:level|severity|lvl|log\.level|levelname|t|ts|time|timestamp|asctime|caller|logger|logger_name|thread|thread_name|pid|hostname|v|stack|stacktrace|stack_trace|trace_?id|span_?id)$/i

export function entryOf(line: string): Entry {
  const plain = stripVTControlCharacters(line).trimEnd()
  const json = jsonEntry(plain)
  if (json) return json
  const text = plain.replace(TIMESTAMP, '')
  const level = LEVEL_MARKS.values()
    .map((mark) => mark.exec(text)?.[1])
    .find(Boolean)
  return { text: text.replace(KLOG_HEAD, ''), level: level === undefined ? undefined : levelNamed(level) }
}

const PASSING_DETAIL =
  /\d\d:\d\d:\d\d(?:[.,]\d+)?|\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b|\b(?:0x)?(?=[a-f]*\d)[0-9a-f]{7,}\b|\d+(?:\.\d+)+(?::\d+)?|\b\d+(?=[nµum]?s\b)|\d{4,}|\bpid[ =:]*\d+|\[\d+\]|\d+#\d+/gi

/** The text without what differs between two failures of one cause: times, ids, addresses and durations. */
export function signatureOf(text: string): string {
  return text.replace(PASSING_DETAIL, '#')
}
