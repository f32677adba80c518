// Which changes to undo next, from what undoing others has shown. Changes are indexes, the likeliest first.

export interface Tried {
  undone: readonly number[]
  /** `unclear`: it did not run, or another fault may have hidden this one. */
  fault: 'gone' | 'same' | 'unclear'
}

export interface Search {
  /** Of every change. Those that narrowing has set aside have 0, and are tried only if the base passes. */
  scores: readonly number[]
  tried: readonly Tried[]
}

const isWithin = (some: readonly number[], all: readonly number[]) => some.every((it) => all.includes(it))

/** The fewest changes that the fault has been seen to go with. */
export function smallestFix({ tried }: Pick<Search, 'tried'>): readonly number[] | undefined {
  return tried
    .filter(({ fault }) => fault === 'gone')
    .map(({ undone }) => undone)
    .sort((a, b) => a.length - b.length || Math.min(...a) - Math.min(...b))[0]
}

/** The fault is known to stay with these undone. */
export function isCleared(changes: readonly number[], { tried }: Pick<Search, 'tried'>): boolean {
  return tried.some(({ undone, fault }) => fault === 'same' && isWithin(changes, undone))
}

/** Up to `width` sets of changes that are worth undoing side by side. None: no install could tell more. */
export function nextToUndo(search: Search, width: number): number[][] {
  const isOpen = (undone: number[]) =>
    undone.length > 0 &&
    !isCleared(undone, search) &&
    !search.tried.some((it) => it.undone.length === undone.length && isWithin(undone, it.undone))
  for (const wave of waves(search, width)) {
    const open = wave.filter(isOpen)
    if (open.length > 0) return open.slice(0, width)
  }
  return []
}

function* waves(search: Search, width: number): Generator<number[][]> {
  const { scores, tried } = search
  const all = [...scores.keys()]
  const fix = smallestFix(search)
  if (fix?.length === 1) return
  const pool = fix ?? all
  const scoreOf = (some: readonly number[]) => some.reduce((sum, it) => sum + (scores[it] ?? 0), 0)
  const alone = new Set(tried.flatMap(({ undone }) => (undone.length === 1 ? undone : [])))
  const left = pool.filter((it) => !isCleared([it], search) && !alone.has(it))
  const suspects = left.filter((it) => scoreOf([it]) > 0)

  // One that is likelier than all the others together is tried by itself.
  if (scoreOf(suspects.slice(0, 1)) > scoreOf(suspects.slice(1))) yield [suspects.slice(0, 1)]
  // Without a favourite, the base bounds the search, and shows how long a good install takes.
  const parts = split(suspects, Math.min(suspects.length, width + Number(fix !== undefined)), scores)
  yield fix ? parts : [...parts.slice(0, Math.max(1, width - 1)), all]
  yield [all]
  // A base that fails in another way bounds nothing, and only suspects are worth an install then.
  const rest = fix ? left : suspects
  if (fix) yield [pool.filter((it) => scoreOf([it]) > 0)]
  for (let count = 2; count < rest.length * 2; count *= 2) yield split(rest, count, scores)
  yield rest.map((it) => [it])
  if (!fix) return
  // No change will do alone, so the fix is made smaller by leaving out its least likely parts.
  for (let count = 2; count < fix.length * 2; count *= 2)
    yield split(fix, count, [])
      .reverse()
      .map((part) => fix.filter((it) => !part.includes(it)))
}

/** In order, into parts that are about equally likely. */
function split(changes: readonly number[], count: number, scores: readonly number[]): number[][] {
  const weightOf = (it: number) => scores[it] || 1e-6
  let rest = changes.reduce((sum, it) => sum + weightOf(it), 0)
  const parts: number[][] = []
  let room = 0
  for (const [at, change] of changes.entries()) {
    const toMake = count - parts.length
    if (toMake > 0 && (room < weightOf(change) / 2 || changes.length - at <= toMake)) {
      room = rest / toMake
      parts.push([])
    }
    parts.at(-1)?.push(change)
    room -= weightOf(change)
    rest -= weightOf(change)
  }
  return parts
}
