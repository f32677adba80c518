import { type Entry, entryOf } from './entry.ts'

/** An entry in its place in a log. */
export interface LogEntry extends Entry {
  /** The index of its first line. */
  at: number
  /** All its lines as logged: stack frames, excerpts and details too. */
  lines: string[]
}

export interface LogReading {
  /** The few entries that may say why the process failed, the decisive one first. */
  failures: LogEntry[]
  /** The line that best says why the process failed. */
  line?: string
  /** Whether that line speaks of a failure at all, rather than being merely the last. */
  telling: boolean
  /** `line`, then the lines that it only wraps, in which a rule may look for the cause. */
  clues: string[]
  /** What else is worth quoting: the next best line, and the last one. */
  others: string[]
  /** The last lines that are not noise, oldest first. */
  tail: LogEntry[]
}

/** Stack frames, source excerpts and the closing remarks of runtimes and package managers. */
const NOISE =
  /^\s*$|^\s+(?:at |File "|from |\.\.\. \d+ |\^|~|\/\S+:\d+|\d+: |raise |return |throw )|^\s*[\W_]*$|^goroutine \d+ |^created by |^[\w./-]+[\w)]\.[\w.]+\(.*\)$|^\S+\.\(\*?\w+\)\.|^Terminated$|^Traceback \(|^During handling of|^The above exception|^#\d+ |^[Ss]tack (?:back)?trace:|^note: run with `RUST_BACKTRACE|^Node\.js v\d|^npm (?:ERR!|error|notice)|^error Command failed with exit code|^\(Background on this error|^\+{1,3} |^(?:Try|Run|See|Use) ['"`].*(?:--help|-h)\b/

const USAGE = /^\s*(?:usage\b[^:]{0,60}:|(?:available |global )?(?:flags|options|commands):\s*$|BusyBox v\d)/i
export const BAD_FLAG =
  /\b(?:unknown|unrecognized|unrecognised|invalid|illegal|unexpected|no such|bad) (?:shorthand |long |short )?(?:flag|option|argument|command)s?\b|flag provided but not defined|flag needs an argument|requires an argument/i
const EXCEPTION =
  /^(?:Exception in thread "[^"]*" |Unhandled exception\. |Uncaught )?[\w.$]*(?:Error|Exception)\b(?: \[\w+\])?(?::|$)|^(?:[a-z_]\w*\.)+[A-Z]\w+: /
const CRASH = /^Caused by: |^panic: |^fatal error: |panicked at |^Assertion |Segmentation fault/
const FAILURE =
  /\b(?:error|fail(?:s|ed|ure)?|fatal|cannot|can't|could ?n[o']t|unable|denied|refused|invalid|missing|required|not (?:found|set|permitted|allowed|supported|valid|defined|ok)|no such|unknown|unexpected|unsupported|forbidden|unauthorized|timed? ?out|expired|mismatch|corrupt(?:ed)?|must|does not|already|bad|read-only|unreachable|out of memory|unbound)\b/i
/** The program says that it carries on. */
const TOLERATED =
  /\b(?:continuing|ignor(?:ing|ed)|optional|falling back|skipping|non-?fatal|deprecated|using defaults?)\b/i
/** Words of which a line such as "FATAL: startup failed, exiting with status 1" is wholly made. */
const VAGUE =
  /\b(?:fatal|error|errors|err|critical|level|msg|exit(?:s|ed|ing)?|abort(?:ed|ing)?|fail(?:s|ed|ure)?|giving|up|shut(?:ting)?|down|shutdown|terminat\w+|stopp\w+|quitting|bye|start(?:up|ing)?|run|boot|initiali[sz]\w+|init|application|app|server|service|process|command|program|job|migrations?|tests?|main|status|code|non-zero|with|due|to|the|an?|see|above|logs?|for|details|previous|unrecoverable|occurred|now|cannot|unable|could|not|continue|\d+)\b|\W+/gi

const isVague = (text: string) => text.replace(VAGUE, '') === ''
const TELLING = 2

function weightOf({ text, level }: Entry): number {
  if (level === 'info') return FAILURE.test(text) ? 1.2 : 0.5
  if (level === 'warning' || (level !== 'fatal' && TOLERATED.test(text))) return 1.2
  if (isVague(text)) return level || FAILURE.test(text) ? 1.4 : 0.8
  if (level === 'fatal' || CRASH.test(text) || BAD_FLAG.test(text)) return 5
  if (EXCEPTION.test(text)) return 4.5
  if (level === 'error') return 4
  return FAILURE.test(text) ? 3 : 1
}

/** Rust, anyhow and Spring Boot put the message on the line after its heading. */
const HEADING = /panicked at \S+:\d+:\d+:$|^Caused by:$|^Description:$/

function significantEntries(lines: readonly string[]): LogEntry[] {
  const entries: LogEntry[] = []
  let inUsage = false
  let heading: string | undefined
  for (const [at, line] of lines.entries()) {
    const entry = entryOf(line)
    const text = entry.text.trim()
    if (heading !== undefined && text) {
      entries.push({ text: `${heading} ${text}`.trim(), level: 'fatal', at, lines: [line] })
      heading = undefined
    } else if (HEADING.test(text)) {
      heading = text === 'Description:' ? '' : text
    } else if (USAGE.test(text)) {
      inUsage = true
    } else if (!NOISE.test(entry.text)) {
      // Help texts are full of words such as "error" and "required".
      const isHelp = inUsage && (/^\s/.test(entry.text) || !(entry.level || FAILURE.test(text)))
      if (!isHelp) entries.push({ text, level: entry.level, at, lines: [line] })
    }
  }
  return entries
}

/**
 * Reads a log as a person would: the gravest line wins, a later one before an earlier, and an error that the program
 * long outlived counts for less. `naming` has the `at` of each entry that names something the container was given.
 */
export function readLog(lines: readonly string[], naming: ReadonlySet<number> = new Set()): LogReading {
  const entries = significantEntries(lines)
  const ranked = entries
    .map((entry, index) => {
      const weight = weightOf(entry) + (naming.has(entry.at) ? 2 : 0)
      const age = Math.min(1.5, (entries.length - 1 - index) * 0.1)
      return { entry, index, weight, score: weight - (weight < TELLING ? age / 10 : age) }
    })
    .sort((a, b) => b.score - a.score || b.index - a.index)
  const [best] = ranked
  const tail = entries.slice(-5)
  if (!best) {
    const usage = lines.find((line) => USAGE.test(line))?.trim()
    return { failures: [], line: usage, telling: usage !== undefined, clues: [], others: [], tail }
  }
  const line = best.entry.text
  const telling = ranked.filter(({ weight, entry }) => weight >= TELLING && entry.text !== line)
  // A tool's own complaint has no level, and the script that called it then reports the failure in its own words.
  const wrapped = telling.filter(({ entry, index }) => !entry.level && Math.abs(index - best.index) <= 2)
  const others = [telling[0]?.entry.text, tail.at(-1)?.text].filter((text) => text !== undefined)
  return {
    failures: [best.entry, ...telling.slice(0, 7).map(({ entry }) => entry)],
    line,
    telling: best.weight >= TELLING,
    clues: [line, ...wrapped.map(({ entry }) => entry.text)],
    others: [...new Set(others)].filter((text) => text !== line),
    tail,
  }
}
