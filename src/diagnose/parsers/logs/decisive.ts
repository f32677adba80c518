import { stripVTControlCharacters } from 'node:util'
import { type Block, blocksOf, EXCEPTION, TITLE, USAGE } from './entries.ts'
import { headlineOf, joined } from './headline.ts'
import type { Level } from './level.ts'
import { signatureOf } from './signature.ts'
import {
  ADVICE,
  BAD_FLAG,
  complains,
  givesReason,
  isVague,
  LEAVING,
  namesIn,
  POSITION,
  SUCCESS,
  SUMMARY,
  TOLERATED,
} from './wording.ts'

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

interface Candidate {
  entry: LogEntry
  block: Block
  messages: string[]
  gravity: number
  hasReason: boolean
  names: string[]
  score: number
}

/** How surely an entry speaks of the failure, by its level and its words alone. */
const GRAVITY = { fatal: 4.5, error: 4, complaint: 3.5, vague: 1.5, minor: 1.2, plain: 1, info: 0.5 }
/** What is added for saying more. A reason outweighs a level, and naming a setting outweighs both. */
const BONUS = { reason: 1.5, name: 0.4, position: 0.6, setting: 4 }
/** What is taken off for each sign that the program went on after an entry, and at most. */
const OUTLIVED = { success: 2.5, logged: 1, printed: 0.5, retried: 1.2, paragraph: 0.05, plainly: 2, most: 3 }
/** How many entries may stand between a reason and the failure that it brought about. */
const NEAR = 4
const MOST_FAILURES = 8

function gravityOf({ text, level, shape }: LogEntry, { head, inHelp }: Block, isLast: boolean): number {
  if (level === 'info') return complains(text) ? GRAVITY.minor : GRAVITY.info
  if (level === 'warning') return shape && isLast ? GRAVITY.complaint : complains(text) ? GRAVITY.minor : GRAVITY.plain
  if (level !== 'fatal' && !shape && TOLERATED.test(text)) return GRAVITY.minor
  if (ADVICE.test(text)) return GRAVITY.plain
  if (isVague(text)) return level || complains(text) ? GRAVITY.vague : GRAVITY.info
  if (level === 'fatal' || (!head.timed && (shape || BAD_FLAG.test(text)))) return GRAVITY.fatal
  if (level === 'error' || shape || EXCEPTION.test(text)) return GRAVITY.error
  if (!complains(text) && !(TITLE.test(head.text) && complains(head.text))) return GRAVITY.plain
  return inHelp && !isLast ? GRAVITY.minor : GRAVITY.complaint
}

function candidatesIn(lines: readonly string[]): Candidate[] {
  const blocks = blocksOf(lines)
  return blocks.flatMap((block, index) => {
    const { text, messages } = headlineOf(block)
    if (!text) return []
    const { at, level } = block.head
    const logged = lines.slice(at, (block.lines.at(-1)?.at ?? at) + 1).map(stripVTControlCharacters)
    const entry: LogEntry = { text, level, at, lines: logged }
    if (block.lines.some(({ role }) => role === 'frame')) entry.shape = 'trace'
    const gravity = gravityOf(entry, block, index === blocks.length - 1)
    const hasReason = gravity > GRAVITY.plain && gravity !== GRAVITY.vague && givesReason(text)
    return { entry, block, messages, gravity, hasReason, names: gravity < GRAVITY.plain ? [] : namesIn(text), score: 0 }
  })
}

const isGrave = ({ gravity }: Candidate) => gravity >= GRAVITY.complaint

/** Whether a program that logs this is still going about its work. */
function isProgress({ gravity, entry: { text, level } }: Candidate): boolean {
  return gravity <= GRAVITY.plain && (level ?? 'info') === 'info' && !LEAVING.test(text) && !ADVICE.test(text)
}

const adjoin = (a: Candidate, b: Candidate) => a.entry.at + a.entry.lines.length === b.entry.at

/** Whether `place` only says where, or with what, the thing went wrong that `reason` tells of. */
function locates(place: Candidate, reason: Candidate): boolean {
  if (place.hasReason || !reason.hasReason || POSITION.test(reason.entry.text)) return false
  return POSITION.test(place.entry.text) || (place.names.length > 0 && reason.names.length === 0)
}

/** A program may log what failed and why as two entries, which a reader takes as one. */
function paired(candidates: Candidate[]): Candidate[] {
  const all: Candidate[] = []
  for (const it of candidates) {
    const last = all.at(-1)
    const isAlike =
      last &&
      isGrave(last) &&
      isGrave(it) &&
      (last.entry.level ?? it.entry.level) === it.entry.level &&
      adjoin(last, it)
    if (
      isAlike &&
      !last.entry.shape &&
      !it.entry.shape &&
      last.entry.lines.length === 1 &&
      (locates(last, it) || locates(it, last))
    ) {
      last.entry.text = joined([last.entry.text, it.entry.text])
      last.entry.lines.push(...it.entry.lines)
      last.names.push(...it.names)
      last.hasReason = true
    } else all.push(it)
  }
  return all
}

/** The failure that an entry of a low level explains: one that follows at once, and gives no reason of its own. */
function explainedBy(it: Candidate, after: Candidate[], namesSetting: boolean): Candidate | undefined {
  if (TOLERATED.test(it.entry.text) || it.gravity < GRAVITY.plain) return undefined
  const next = after.find((other) => isProgress(other) || other.gravity >= GRAVITY.vague)
  if (!next || next.gravity < GRAVITY.vague || next.hasReason) return undefined
  const isEmpty = next.gravity === GRAVITY.vague
  const sharesName = it.names.some((name) => next.names.includes(name))
  // Without a level or a word of complaint, only its place in a file tells a reason from the last step that went well.
  if (it.gravity === GRAVITY.plain) return POSITION.test(it.entry.text) ? next : undefined
  if (!it.hasReason) return isEmpty && complains(it.entry.text) ? next : undefined
  return isEmpty || sharesName || SUMMARY.test(next.entry.text) || (namesSetting && it.entry.level !== 'warning')
    ? next
    : undefined
}

/** Gives an entry of a low level the gravity of the failure that it explains. */
function promote(candidates: Candidate[], naming: ReadonlySet<number>): void {
  for (const [index, it] of [...candidates.entries()].reverse()) {
    if (it.gravity >= GRAVITY.vague) continue
    const explained = explainedBy(it, candidates.slice(index + 1, index + 1 + NEAR), naming.has(it.entry.at))
    if (explained) it.gravity = Math.max(GRAVITY.complaint, explained.gravity)
  }
}

/** The complaints that were logged over and over, until the program got as far as a failure with another reason. */
function overcome(candidates: Candidate[]): Set<Candidate> {
  const last = candidates.findLast((it) => isGrave(it) && it.hasReason)
  const alike = Map.groupBy(candidates.filter(isGrave), ({ entry }) => signatureOf(entry.text))
  return new Set([...alike.values()].filter((group) => last && group.length > 1 && !group.includes(last)).flat())
}

function score(candidates: Candidate[], naming: ReadonlySet<number>): void {
  const retried = overcome(candidates)
  const end = candidates.findLastIndex(({ gravity }) => gravity >= GRAVITY.vague)
  let outlived = 0
  for (const [index, it] of [...candidates.entries()].reverse()) {
    const { text, at, level } = it.entry
    const next = candidates[index + 1]
    if (index < end && next && !adjoin(it, next)) outlived += OUTLIVED.paragraph
    if (isGrave(it)) {
      const age = Math.min(OUTLIVED.most, outlived + (retried.has(it) ? OUTLIVED.retried : 0))
      const detail = (it.names.length > 0 ? BONUS.name : 0) + (POSITION.test(text) ? BONUS.position : 0)
      const setting = naming.has(at) && age < OUTLIVED.plainly && !retried.has(it) ? BONUS.setting : 0
      // However old, it says more than an entry that says nothing.
      it.score = Math.max(GRAVITY.vague, it.gravity + (it.hasReason ? BONUS.reason : 0) + detail + setting - age) + 0.01
    } else {
      // Last words that bypass the logger are often a complaint in words that we do not know.
      const isParting = !next && !level && !it.block.head.timed && it.names.length > 0 && isProgress(it)
      it.score = it.gravity + (isParting ? BONUS.name : 0) - Math.min(0.15, (candidates.length - 1 - index) * 0.01)
      if (index < end && isProgress(it)) {
        outlived += SUCCESS.test(text)
          ? OUTLIVED.success
          : level || it.block.head.timed
            ? OUTLIVED.logged
            : OUTLIVED.printed
      }
    }
  }
}

/**
 * Reads a log as a person would: of the complaints that the program did not outlive, the one that says most, and of
 * equals the first, which brought about the rest. `naming` has the `at` of each entry that names something that the
 * container was given.
 */
export function readLog(lines: readonly string[], naming: ReadonlySet<number> = new Set()): LogReading {
  const candidates = paired(candidatesIn(lines))
  promote(candidates, naming)
  score(candidates, naming)
  const sorted = candidates.toSorted((a, b) => b.score - a.score || (isGrave(a) ? 1 : -1) * (a.entry.at - b.entry.at))
  const [best, ...rest] = Map.groupBy(sorted, ({ entry }) => entry.text)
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
