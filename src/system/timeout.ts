import { setTimeout as sleep } from 'node:timers/promises'

/** Its value, or undefined if the time is up or the signal aborts first. */
export async function atMost<Value>(
  ms: number,
  work: Promise<Value>,
  signal?: AbortSignal,
): Promise<Value | undefined> {
  const done = new AbortController()
  const timer = sleep(Math.max(0, ms), undefined, {
    signal: AbortSignal.any([done.signal, ...(signal ? [signal] : [])]),
  })
  try {
    return await Promise.race([work, timer.catch(() => undefined)])
  } finally {
    done.abort()
  }
}
