import { setTimeout as sleep } from 'node:timers/promises'
import { ApiError } from '../kube/api.ts'
import type { Journal } from './journal.ts'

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

/** Whether it came to hold. It is asked at each change of the journal, and a few times a second. */
export async function until(
  journal: Journal,
  holds: () => boolean,
  ms: number,
  signal?: AbortSignal,
): Promise<boolean> {
  const deadline = Date.now() + ms
  while (!holds()) {
    if (signal?.aborted || Date.now() >= deadline) return false
    await atMost(
      Math.min(250, deadline - Date.now()),
      journal.changed.then(() => sleep(10)),
      signal,
    )
  }
  return true
}

/** The API server did not answer, or answered that it cannot just now. */
export function isOutage(error: unknown): error is ApiError {
  return (
    error instanceof ApiError &&
    (error.status === undefined || error.status >= 500 || [401, 429].includes(error.status))
  )
}

/** Tries a request again for as long as the server is away. Rejects once the signal aborts. */
export async function throughOutages<Value>(request: () => Promise<Value>, signal: AbortSignal): Promise<Value> {
  for (;;) {
    try {
      return await request()
    } catch (error) {
      if (!isOutage(error)) throw error
      await sleep(500, undefined, { signal })
    }
  }
}

/** Undefined if the request is forbidden: what may not be read is for Helm to run into, or to be reported as unread. */
export function unlessForbidden<Value>(request: Promise<Value>): Promise<Value | undefined> {
  return request.catch((error) =>
    error instanceof ApiError && error.status === 403 ? undefined : Promise.reject(error),
  )
}
