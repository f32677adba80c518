export function median(values) {
  const sorted = values.toSorted((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2
}

export const seconds = (ms) => `${(ms / 1000).toFixed(ms < 10_000 ? 2 : 1)} s`

export const spread = (values) =>
  `${seconds(median(values))} (${seconds(Math.min(...values))} to ${seconds(Math.max(...values))})`

/** One line of the results. Leave `met` out for a figure that has no target. */
export const row = (what, measured, target = '', met = undefined) => ({ what, measured, target, met })

export async function timed(work) {
  const startedAt = Date.now()
  const result = await work()
  return { ...result, startedAt, ms: Date.now() - startedAt }
}

/** Maps `items` through `work`, with no more than `width` under way. */
export async function inPool(items, width, work) {
  const results = []
  const queue = items.entries()
  const worker = async () => {
    for (const [index, item] of queue) results[index] = await work(item, index)
  }
  await Promise.all(Array.from({ length: width }, worker))
  return results
}

export const times = (count) => Array.from({ length: count }, (_, index) => index)

/** Progress goes to standard error, so that the results can be piped. */
export const note = (line) => console.error(line)
