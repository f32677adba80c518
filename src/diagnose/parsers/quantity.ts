const SUFFIXES: Readonly<Record<string, number>> = {
  n: 1e-9,
  u: 1e-6,
  m: 1e-3,
  '': 1,
  k: 1e3,
  M: 1e6,
  G: 1e9,
  T: 1e12,
  P: 1e15,
  E: 1e18,
  Ki: 2 ** 10,
  Mi: 2 ** 20,
  Gi: 2 ** 30,
  Ti: 2 ** 40,
  Pi: 2 ** 50,
  Ei: 2 ** 60,
}

/** In cores or bytes; undefined for what Kubernetes would not take for a quantity. */
export function parseQuantity(quantity: unknown): number | undefined {
  if (typeof quantity === 'number') return quantity
  if (typeof quantity !== 'string') return undefined
  const match = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+))(?:[eE]([+-]?\d+)|([numkMGTPE]|[KMGTPE]i)?)$/.exec(quantity.trim())
  return match ? Number(match[1]) * (match[2] ? 10 ** Number(match[2]) : (SUFFIXES[match[3] ?? ''] ?? 1)) : undefined
}

const rounded = (amount: number) => String(Number(amount.toFixed(1)))

/** For people, so rounded: `250m`, `2`, `1.5Gi`. */
export function formatQuantity(resource: string, amount: number): string {
  if (!/memory|storage|hugepages/.test(resource)) {
    const milli = Math.round(amount * 1000)
    return milli % 1000 === 0 ? String(milli / 1000) : `${milli}m`
  }
  const suffix = ['Pi', 'Ti', 'Gi', 'Mi', 'Ki'].find((unit) => amount >= (SUFFIXES[unit] ?? 1)) ?? ''
  return `${rounded(amount / (SUFFIXES[suffix] ?? 1))}${suffix}`
}
