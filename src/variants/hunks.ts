// Cuts the difference between two texts into the smallest pieces that make sense alone.
import { type Hunk, hunksOf, type Span } from '../system/line-diff.ts'

type Lines = readonly string[]

const KEY = /^(\s*(?:- +)*)("[^"]*"|'[^']*'|[^\s#"'{[][^#]*?):(?=\s|$)/
const isBlank = (line: string) => /^\s*(?:#|$)/.test(line)
const sizeOf = ([start, end]: Span) => end - start
const joined = (a: Hunk, b: Hunk): Hunk => ({ before: [a.before[0], b.before[1]], after: [a.after[0], b.after[1]] })

/** An item of a list may stand right under its key. */
function depthOf(line: string): number {
  return line.search(/\S|$/) + (/^\s*- /.test(line) ? 0.5 : 0)
}

/** One for each key or item, with all that is under it. */
export function keyHunks(before: Lines, after: Lines): Hunk[] {
  const textOf = (hunk: Hunk) => [...after.slice(...hunk.after), ...before.slice(...hunk.before)]
  // Values that are cut from a plan have empty lines in place of all that is above them.
  const [from = 0, to = 0] = [before, after].map((lines) =>
    Math.max(
      0,
      lines.findIndex((line) => line !== '\n'),
    ),
  )
  const shifted = ([start, end]: Span, by: number): Span => [start + by, end + by]
  return hunksOf(before.slice(from), after.slice(to)).flatMap((found) => {
    const whole = { before: shifted(found.before, from), after: shifted(found.after, to) }
    const pieces: { hunk: Hunk; depth?: number }[] = []
    for (const hunk of lineByLine(whole, before, after)) {
      const line = textOf(hunk).find((it) => !isBlank(it))
      const depth = line === undefined ? undefined : depthOf(line)
      const isReplaced = sizeOf(hunk.before) > 0 && sizeOf(hunk.after) > 0
      const last = pieces.at(-1)
      const opens = line !== undefined && (isReplaced || KEY.test(line) || /^\s*- /.test(line))
      if (!last || (opens && last.depth !== undefined && Number(depth) <= last.depth)) pieces.push({ hunk, depth })
      else Object.assign(last, { hunk: joined(last.hunk, hunk), depth: last.depth ?? depth })
    }
    return pieces.map(({ hunk }) => hunk)
  })
}

/** Lines with the same key face each other. Others do too if they are as many and as deep, and else stay together. */
function lineByLine(whole: Hunk, before: Lines, after: Lines): Hunk[] {
  const [old, now] = [before.slice(...whole.before), after.slice(...whole.after)]
  const keysOf = (lines: Lines) => lines.map((line) => KEY.exec(line)?.[0] ?? line)
  const pieces: Hunk[] = []
  let [from, to] = [0, 0]
  const take = (removed: number, added: number) => {
    const [a, b] = [whole.before[0] + from, whole.after[0] + to]
    pieces.push({ before: [a, a + removed], after: [b, b + added] })
    from += removed
    to += added
  }
  for (const hunk of hunksOf(keysOf(old), keysOf(now))) {
    while (to < hunk.after[0]) take(1, 1)
    const [removed, added] = [old.slice(...hunk.before), now.slice(...hunk.after)]
    const face = removed.map(depthOf).join() === added.map(depthOf).join()
    if (face || removed.length === 0 || added.length === 0)
      for (const _ of removed.length ? removed : added) take(Math.sign(removed.length), Math.sign(added.length))
    else take(removed.length, added.length)
  }
  while (to < now.length) take(1, 1)
  return pieces
}

/** Hunks that open and close a block of a template go together, as do the two ends of lines that moved. */
export function textHunks(before: Lines, after: Lines): Hunk[][] {
  const opened = (lines: Lines) => {
    const count = (pattern: RegExp) => lines.join('').match(pattern)?.length ?? 0
    return count(/\{\{-?\s*(?:if|range|with|define|block)\b/g) - count(/\{\{-?\s*end\b/g)
  }
  const groups: { hunks: Hunk[]; open: number }[] = []
  const moved = new Map<string, Hunk[]>()
  for (const hunk of hunksOf(before, after)) {
    const [removed, added] = [before.slice(...hunk.before), after.slice(...hunk.after)]
    const open = opened(added) - opened(removed)
    const text = removed.length && added.length ? '' : [...removed, ...added].map((line) => line.trim()).join('')
    const opener = open === 0 ? undefined : groups.findLast((it) => it.open * open < 0)
    const origin = text && moved.get(`${removed.length > 0} ${text}`)
    if (opener) Object.assign(opener, { hunks: [...opener.hunks, hunk], open: opener.open + open })
    else if (origin && origin.length === 1) origin.push(hunk)
    else {
      const hunks = [hunk]
      groups.push({ hunks, open })
      moved.set(`${added.length > 0} ${text}`, hunks)
    }
  }
  return groups.map(({ hunks }) => hunks)
}

/** The keys that lead to a line of YAML, as far as a list or a block of text. It need not be valid. */
export function keysAt(lines: Lines, [start, end]: Span): string[] {
  const first = lines.slice(start, end).findIndex((line) => !isBlank(line))
  let keys: string[] = []
  let depth = Number.POSITIVE_INFINITY
  for (let at = first < 0 ? -1 : start + first; at >= 0 && depth > 0; at--) {
    const line = lines[at] ?? ''
    if (isBlank(line) || depthOf(line) >= depth) continue
    depth = depthOf(line)
    const [whole = '', prefix = '', key] = KEY.exec(line) ?? []
    const isText = /^\s*[|>]/.test(line.slice(whole.length))
    keys = key === undefined || prefix.includes('-') ? [] : [key.replace(/^["']|["']$/g, ''), ...(isText ? [] : keys)]
  }
  return keys
}
