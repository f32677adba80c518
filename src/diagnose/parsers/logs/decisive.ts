import { candidatesIn, GRAVITY, isGrave } from './candidates.ts'
import { USAGE } from './entries.ts'
import type { Level } from './level.ts'
import { ranked } from './ranking.ts'
import { complains } from './wording.ts'

/** One entry of a log, which may run over many lines. */
export interface LogEntry {
  /** Its headline: the message, without the time, process, caller, logger or level. */
  text: string
  level?: Level
  /** The index of its first line. */
  at: number
  /** All its lines as logged, without colours: stack frames, excerpts and details too. */
  lines: string[]
  shape?: 'trace'
}

export interface LogReading {
  /** The few entries that may say why the process failed, the decisive one first. */
  failures: LogEntry[]
  /** The headline that best says why the process failed. */
  line?: string
  /** Whether that line speaks of a failure at all, rather than being merely the last. */
  telling: boolean
  /** `line`, then the rest of its chain of causes and the complaints beside it, in which a rule may look for the cause. */
  clues: string[]
  /** What else is worth quoting: the next best line, and the last one. */
  others: string[]
  /** The last entries that are not noise, oldest first. */
  tail: LogEntry[]
}

const MOST_FAILURES = 8

/** Finds why a process failed. `naming` has the `at` of each entry that names something that the container was given. */
export function readLog(lines: readonly string[], naming: ReadonlySet<number> = new Set()): LogReading {
  const candidates = candidatesIn(lines)
  const [best, ...rest] = Map.groupBy(ranked(candidates, naming), ({ entry }) => entry.text)
    .values()
    .flatMap((alike) => alike.slice(0, 1))
  const tail = candidates.slice(-5).map(({ entry }) => entry)
  if (!best) {
    const usage = lines.map((line) => line.trim()).find((line) => USAGE.test(line))
    return { failures: [], line: usage, telling: usage !== undefined, clues: [], others: [], tail }
  }
  const line = best.entry.text
  const index = candidates.indexOf(best)
  // A tool's own complaint has no level, and the script that called it then reports the failure in its own words.
  const beside = candidates
    .slice(Math.max(0, index - 2), index + 3)
    .filter((it) => isGrave(it) && (!it.entry.level || it.entry.at > best.entry.at))
  const plausible = rest.filter((it) => isGrave(it) || (it.gravity === GRAVITY.minor && complains(it.entry.text)))
  const others = [rest.find(isGrave)?.entry.text, tail.at(-1)?.text].filter((text) => text !== undefined)
  const chain = best.messages.filter((text) => !line.includes(text))
  return {
    failures: [best, ...plausible].slice(0, MOST_FAILURES).map(({ entry }) => entry),
    line,
    telling: isGrave(best),
    clues: [...new Set([line, ...chain, ...beside.map(({ entry }) => entry.text)])],
    others: [...new Set(others)].filter((text) => !line.includes(text)),
    tail,
  }
}
