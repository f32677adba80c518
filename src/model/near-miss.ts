/** Edits to turn one text into the other, counting a swap of neighbours as one. */
function distance(a: string, b: string): number {
  let older: number[] = []
  let previous = Array.from({ length: b.length + 1 }, (_, column) => column)
  for (let i = 1; i <= a.length; i++) {
    const row = [i]
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]
      row[j] = Math.min(
        (previous[j] ?? 0) + 1,
        (row[j - 1] ?? 0) + 1,
        (previous[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1),
        swapped ? (older[j - 2] ?? 0) + 1 : Number.POSITIVE_INFINITY,
      )
    }
    older = previous
    previous = row
  }
  return previous[b.length] ?? 0
}

/** A name without its case and separators. */
export const bare = (name: string) => name.toLowerCase().replace(/[-_.]/g, '')

/** Whether two names differ by no more than a slip of the fingers: one edit, or two in a long name. */
export function isSlip(a: string, b: string, edits = a.length < 14 ? 1 : 2): boolean {
  if (Math.abs(a.length - b.length) > edits + 2 || Math.min(a.length, b.length) < 3 || a.length > 100) return false
  return distance(bare(a), bare(b)) <= edits
}

/** Lower is nearer. A slip of the fingers ranks before a name that only has a prefix or suffix more. */
function nearness(wanted: string, candidate: string): number | undefined {
  const [a, b] = [bare(wanted), bare(candidate)]
  const [short, long] = a.length <= b.length ? [a, b] : [b, a]
  const allowed = Math.min(3, Math.floor(long.length / 4))
  const extra = long.length - short.length
  const edits = extra <= allowed ? distance(a, b) : extra
  if (edits <= allowed) return edits
  const isAffix =
    short.length >= 3 && short.length * 2 >= long.length && (long.startsWith(short) || long.endsWith(short))
  return isAffix ? 3 + extra : undefined
}

/** The one candidate that `wanted` is likely a slip for; nothing when none is near, or two are as near. */
export function nearMiss(wanted: string, candidates: Iterable<string>): string | undefined {
  const [first, second] = [...new Set(candidates)]
    .flatMap((name) => {
      const score = name === wanted ? undefined : nearness(wanted, name)
      return score === undefined ? [] : [{ name, score }]
    })
    .sort((a, b) => a.score - b.score)
  return first && first.score !== second?.score ? first.name : undefined
}

/** A sentence to append, with its leading space, or the empty string. */
export function didYouMean(wanted: string, candidates: Iterable<string>): string {
  const near = nearMiss(wanted, candidates)
  return near ? ` Did you mean "${near}"?` : ''
}

/** `BUCKET_1` and `BUCKET_2`, or `HTTP_PROXY` and `HTTPS_PROXY`, are both meant. */
export const isSibling = (a: string, b: string) => a.replace(/\d|(?<=http)s/gi, '') === b.replace(/\d|(?<=http)s/gi, '')
