import { ApiError, isTransient } from '../kube/api.ts'
import { retry } from '../system/retry.ts'
import { atMost } from '../system/timeout.ts'
import type { Journal } from './journal.ts'

/** Whether it came to hold. It is asked at each change of the journal, and a few times a second. */
export async function until(
  journal: Journal,
  holds: () => boolean,
  ms: number,
  signal?: AbortSignal,
): Promise<boolean> {
  const { clock } = journal
  const deadline = clock.now() + ms
  while (!holds()) {
    if (signal?.aborted || clock.now() >= deadline) return false
    await atMost(
      Math.min(250, deadline - clock.now()),
      journal.changed.then(() => clock.sleep(10)),
      signal,
    )
  }
  return true
}

/** Tries a request again for as long as the server is away. Rejects once the signal aborts. */
export function throughOutages<Value>(request: () => Promise<Value>, signal: AbortSignal): Promise<Value> {
  return retry(request, { pauseMs: (error) => (isTransient(error) ? 500 : undefined), signal })
}

/** Undefined if the request is forbidden: what may not be read is for Helm to run into, or to be reported as unread. */
export function unlessForbidden<Value>(request: Promise<Value>): Promise<Value | undefined> {
  return request.catch((error) =>
    error instanceof ApiError && error.status === 403 ? undefined : Promise.reject(error),
  )
}
