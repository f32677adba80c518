import { stripVTControlCharacters } from 'node:util'
import type { LogEntry } from './decisive.ts'
import { type Block, blocksOf, EXCEPTION, TITLE } from './entries.ts'
import { headlineOf, joined } from './headline.ts'
import { ADVICE, BAD_FLAG, complains, givesReason, isVague, namesIn, POSITION, TOLERATED } from './wording.ts'

/** An entry, and what it says when it is taken by itself. */
export interface Candidate {
  entry: LogEntry
  /** Whether a logger wrote it, with a time or a level. */
  isLogged: boolean
  /** Each message of its chain of causes. */
  messages: string[]
  gravity: number
  hasReason: boolean
  names: string[]
}

/** How surely an entry speaks of the failure, by its level and its words alone. */
export const GRAVITY = { fatal: 4.5, error: 4, complaint: 3.5, vague: 1.5, minor: 1.2, plain: 1, info: 0.5 }

export const isGrave = ({ gravity }: Candidate) => gravity >= GRAVITY.complaint
export const adjoin = (a: Candidate, b: Candidate) => a.entry.at + a.entry.lines.length === b.entry.at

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

function candidateOf(block: Block, lines: readonly string[], isLast: boolean): Candidate {
  const { text, messages } = headlineOf(block)
  const { at, level, timed } = block.head
  const logged = lines.slice(at, (block.lines.at(-1)?.at ?? at) + 1).map(stripVTControlCharacters)
  const entry: LogEntry = { text, level, at, lines: logged }
  if (block.lines.some(({ role }) => role === 'frame')) entry.shape = 'trace'
  const gravity = gravityOf(entry, block, isLast)
  const hasReason = gravity > GRAVITY.plain && gravity !== GRAVITY.vague && givesReason(text)
  const names = gravity < GRAVITY.plain ? [] : namesIn(text)
  return { entry, isLogged: timed || level !== undefined, messages, gravity, hasReason, names }
}

/** Whether `place` only says where, or with what, the thing went wrong that `reason` tells of. */
function locates(place: Candidate, reason: Candidate): boolean {
  if (place.hasReason || !reason.hasReason || POSITION.test(reason.entry.text)) return false
  return POSITION.test(place.entry.text) || (place.names.length > 0 && reason.names.length === 0)
}

/** A program may log what failed and why as two entries, which a reader takes as one. */
function isPair(first: Candidate, second: Candidate): boolean {
  const { level = second.entry.level, lines } = first.entry
  if (level !== second.entry.level || lines.length > 1 || second.entry.shape || !adjoin(first, second)) return false
  return isGrave(first) && isGrave(second) && (locates(first, second) || locates(second, first))
}

/** The entries of a log that say anything, oldest first. */
export function candidatesIn(lines: readonly string[]): Candidate[] {
  const blocks = blocksOf(lines)
  const all: Candidate[] = []
  for (const block of blocks) {
    const it = candidateOf(block, lines, block === blocks.at(-1))
    const last = all.at(-1)
    if (last && isPair(last, it)) {
      last.entry.text = joined([last.entry.text, it.entry.text])
      last.entry.lines = last.entry.lines.concat(it.entry.lines)
      last.names.push(...it.names)
      last.gravity = Math.max(last.gravity, it.gravity)
      last.hasReason = true
    } else if (it.entry.text) all.push(it)
  }
  return all
}
