const UNITS: readonly [RegExp, number][] = [
  [/^(ms|milliseconds?)$/, 1],
  [/^(s|secs?|seconds?)$/, 1000],
  [/^(m|mins?|minutes?)$/, 60_000],
  [/^(h|hrs?|hours?)$/, 3_600_000],
]
const LONGEST_TEXT = 64

/** Milliseconds, from Go's form (`1h30m`), words (`5 min`) or a bare number of seconds. Undefined for anything else. */
export function parseDuration(text: string): number | undefined {
  const plain = text.trim().toLowerCase()
  if (plain === '' || plain.length > LONGEST_TEXT) return undefined
  if (/^\d+(\.\d+)?$/.test(plain)) return Math.round(Number(plain) * 1000)

  let total = 0
  let read = 0
  for (const [part, amount, unit = ''] of plain.matchAll(/(\d+(?:\.\d*)?|\.\d+)\s*([a-z]+)\s*/gy)) {
    const scale = UNITS.find(([names]) => names.test(unit))?.[1]
    if (scale === undefined) return undefined
    total += Number(amount) * scale
    read += part.length
  }
  return read === plain.length ? Math.round(total) : undefined
}
