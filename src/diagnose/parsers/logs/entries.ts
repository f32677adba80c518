import { stripVTControlCharacters } from 'node:util'
import { fieldsIn } from './fields.ts'
import { withoutHeader } from './header.ts'
import type { Level } from './level.ts'
import { complains } from './wording.ts'

/**
 * What a line is to its entry. A `cause` is a further message of a chain, and `raised` one that ends a traceback.
 * A `place` is the file and line above an excerpt. An `aside` is kept with the entry, but is no part of its headline.
 */
type Role = 'more' | 'cause' | 'raised' | 'frame' | 'place' | 'aside'

export interface Line {
  /** Its index in the log, which the lines within one JSON or logfmt value share. */
  at: number
  /** Without header or indentation. */
  text: string
  indent: number
  level?: Level
  timed: boolean
  /** Whether it is the first or only line at its index. */
  leads: boolean
  /** The fields beside its message. */
  rest?: string
  role?: Role
}

/** The lines of one entry. */
export interface Block {
  head: Line
  lines: Line[]
  /** Whether it follows the start of a help text. */
  inHelp: boolean
}

const FRAME = new RegExp(
  [
    String.raw`^at \S+(?: .*[)\d{]$|$|\()`,
    String.raw`^File ".*", line \d`,
    String.raw`^(?:from )?\S+:\d+(?::in [\x60'][^']*'| \+0x\w+.*)$|^from \S+:\d+|^\S+\.(?:go|s):\d+$`,
    String.raw`^\.\.\. \d+ |^#\d+ +\S|^\d+: +(?:0x|[\w<]\S*::)|^\[C\]: in |^\S+:\d+: in (?:function|main)|^in (?:function|call from) `,
    String.raw`^goroutine \d+ |^created by \S|^(?=.*\)$)(?:panic|[\w/-]+\.[\w./()*[\]-]+)\((?:[{0.].*)?\)$`,
    String.raw`^(?:stack (?:back)?trace(?:back)?|require stack|backtrace):$|^thrown in |^Emitted '\w+' event|^--- End of `,
  ].join('|'),
  'i',
)
const TRACEBACK = /^\[?Traceback \(/
const CHAINED = /^During handling of the above|^The above exception was/
export const CAUSED_BY = /^(?:[\w-]+: )?caused by:\s*|^---> |^\[cause\]: /i
export const EXCEPTION =
  /^(?:Exception in thread "[^"]*" |Unhandled exception\. |Uncaught )?[\w.$\\]*(?:Error|Exception)\b(?: \[\w+\]| \(\d+\))?(?:[:;]|$)|^(?:[a-z_]\w*\.)+[A-Z]\w+: /
const CARET = /^[|\s.~-]*\^[\^~\s-]*$|^\|\s+[\^~]+ /
const GUTTER = /^(?:>? ?\d+ +)?\|(?: |$)|^\d+(?:-+>| {3})/
const DETAIL = /^(?:DETAIL|HINT|CONTEXT|Detail|Hint|Reason|Details):/
const ASIDE = /^(?:STATEMENT|QUERY|LINE \d+|tip|help|Action):|^Did you mean|^\(Background on|^- \/\S+$/
const RULE = /^[^\p{L}\p{N}]*$/u
export const TITLE = /^([*=#!-])\1{2,} .* \1{3,}$/
export const USAGE =
  /^(?:usage\b[^:]{0,60}(?::|$)|(?:available |global )?(?:flags|options|commands):$|BusyBox v\d)(?!.*\berror:)/i
/** The closing remarks of runtimes and package managers, and a shell's echo of its commands. */
const NOISE =
  /^Terminated$|^note: run with `RUST_BACKTRACE|^Node\.js v\d|^npm (?:ERR!|error|notice)|^error Command failed with exit code|^\+{1,3} |^(?:\S+: )?(?:Try|Run|See|Use|Type|For (?:more|help))\b.*\s['"`]?(?:--help|-h)\b/i
/** Longer than any line that is kept of a log; it bounds the patterns' work on a termination message. */
const LONGEST = 4096

function linesOf(logged: string, at: number): Line[] {
  // A terminal shows what follows the last carriage return.
  const shown = logged.trimEnd().split('\r').at(-1)?.slice(0, LONGEST) ?? ''
  const headed = NOISE.test(shown) ? { message: shown, timed: false } : withoutHeader(shown)
  const fields = fieldsIn(headed.message)
  return (fields ?? headed).message.split('\n').map((message, index) => ({
    at,
    text: message.trim(),
    indent: message.length - message.trimStart().length,
    level: index === 0 ? (headed.level ?? fields?.level) : undefined,
    timed: index === 0 && (headed.timed || fields?.level !== undefined),
    leads: index === 0,
    rest: index === 0 ? fields?.rest : undefined,
  }))
}

/** The entry that is being read, and what it still waits for. */
interface Open extends Block {
  last: Line
  /** A traceback has begun, and its exception is yet to come. */
  inTraceback: boolean
  hasRaised: boolean
  /** An exception that follows it is not its own. */
  isHarmless: boolean
}

/** What a line is to the entry before it, or nothing if it begins another. `next` is the line after it. */
function roleIn(open: Open, line: Line, next: Line | undefined): Role | undefined {
  const { head, last } = open
  const { text } = line
  const adjoins = line.at - last.at <= 1
  const isBare = !line.timed && !line.level
  const isAlike = line.level === head.level && line.timed === head.timed
  // What went well has no stack trace: the start of this one was cut from the log.
  if (head.level === 'info' && line.leads && !line.level && (FRAME.test(text) || CAUSED_BY.test(text))) return undefined
  if (open.inTraceback && (!line.timed || last.timed))
    return line.indent > 0 || TRACEBACK.test(text) ? 'frame' : 'raised'
  if (FRAME.test(text) && (line.indent > 0 || !/^(?:at|from|#\d+) /.test(text) || last.role === 'frame')) return 'frame'
  if (CHAINED.test(text)) return 'aside'
  if (TRACEBACK.test(text)) {
    const isAnnounced = adjoins && head.level !== undefined && !open.isHarmless && !open.hasRaised
    return isAnnounced || last.text.endsWith(':') || CHAINED.test(last.text) || !line.leads ? 'frame' : undefined
  }
  if (CAUSED_BY.test(text)) return 'cause'
  if (ASIDE.test(text) || CARET.test(text) || (isBare && GUTTER.test(text))) return 'aside'
  if (DETAIL.test(text) && (!line.timed || !line.level)) return 'more'
  if (isBare && adjoins && CARET.test(next?.text ?? '')) return 'aside'
  if (!line.timed && CARET.test(last.text) && (head.role === 'place' || (adjoins && isBare))) return 'more'
  const isLogged = (head.timed || head.level !== undefined) && !open.isHarmless
  if (isBare && adjoins && EXCEPTION.test(text) && last.role !== 'frame' && (isLogged || !line.leads)) return 'cause'
  if (!line.leads) return 'more'
  if (last.role !== 'frame' && last.text.endsWith(':') && !USAGE.test(text)) {
    // The reasons of a heading are indented, or were logged just as it was.
    const isReason = line.indent > last.indent || complains(last.text) || complains(text) || CAUSED_BY.test(last.text)
    if (isReason && (isBare || (isAlike && head.level !== 'info'))) return 'more'
  }
  if (last.role === 'frame' && isBare && line.indent > 0) return 'aside'
  if (!adjoins) return isBare && line.indent > 0 && last.indent > head.indent ? 'more' : undefined
  if (line.indent > (isBare && (head.timed || head.level) ? 0 : head.indent) && (isBare || isAlike)) return 'more'
  if (isBare && head.indent > 0 && line.indent === head.indent) return 'more'
  if (isBare && TITLE.test(head.text) && complains(head.text)) return 'more'
  // An exception's message may go on, as a list of subjects with a reason under each.
  if (isBare && open.hasRaised && next?.indent && !FRAME.test(next.text)) return 'more'
  return undefined
}

/** The role of a line that begins an entry. A log that was cut may go on in the middle of a stack trace. */
function firstRole({ text, indent }: Line): Role | undefined {
  if (TRACEBACK.test(text) || (indent > 0 && FRAME.test(text))) return 'frame'
  return ASIDE.test(text) ? 'aside' : undefined
}

/** Help texts are full of words such as "error" and "required", so only a complaint at the margin is more than help. */
function isHelp({ text, indent }: Line, open: Open | undefined): boolean {
  return USAGE.test(text) || (indent > 0 ? !open : !complains(text) || text.startsWith('-'))
}

/** Groups the lines of a log into entries, and leaves out help texts and what else can never be a reason. */
export function blocksOf(logged: readonly string[]): Block[] {
  const lines = logged
    .flatMap((line, at) => linesOf(stripVTControlCharacters(line), at))
    .filter(({ text, rest }) => rest || !RULE.test(text) || CARET.test(text))
  const blocks: Block[] = []
  let open: Open | undefined
  let inHelp = false
  const lastLogged = lines.findLast(({ level, timed }) => level || timed)
  for (const [index, line] of lines.entries()) {
    const isBare = !line.timed && !line.level
    if (isBare && !open?.inTraceback && USAGE.test(line.text)) inHelp = true
    else if (line.timed) inHelp = false
    if (NOISE.test(line.text) || (inHelp && isBare && isHelp(line, open))) {
      open = undefined
      continue
    }
    const isPlace = isBare && /^\S+:\d+$/.test(line.text) && CARET.test(lines[index + 2]?.text ?? '')
    line.role = open && !isPlace ? roleIn(open, line, lines[index + 1]) : undefined
    if (!open || !line.role) {
      line.role = isPlace ? 'place' : firstRole(line)
      // A program that warns of an exception has caught it, and goes on.
      const isHarmless =
        line.level === 'info' || (line.level === 'warning' && (line === lastLogged || !complains(line.text)))
      open = { head: line, lines: [], inHelp, last: line, inTraceback: false, hasRaised: false, isHarmless }
      blocks.push(open)
    }
    open.lines.push(line)
    open.last = line
    open.hasRaised ||= line.role === 'raised'
    open.inTraceback =
      line.role === 'frame' && (open.inTraceback || TRACEBACK.test(line.text) || line.text.startsWith('File "'))
  }
  return blocks
}
