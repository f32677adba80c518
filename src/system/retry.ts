import { setTimeout as sleep } from 'node:timers/promises'

export interface RetryPolicy {
  /** Counting the first. Without it, only `signal` or `pauseMs` ends the tries. */
  attempts?: number
  /** How long to wait after the nth failure, from 1; undefined when trying again cannot help. */
  pauseMs(error: unknown, failures: number): number | undefined
  signal?: AbortSignal
}

/** Rejects with the last error, or with the signal's reason. `work` is told how many tries have failed. */
export async function retry<Value>(work: (failures: number) => Promise<Value>, policy: RetryPolicy): Promise<Value> {
  const { attempts = Number.POSITIVE_INFINITY, signal } = policy
  for (let failures = 0; ; ) {
    try {
      return await work(failures)
    } catch (error) {
      const pause = ++failures < attempts ? policy.pauseMs(error, failures) : undefined
      if (pause === undefined) throw error
      await sleep(pause, undefined, { signal }).catch(() => signal?.throwIfAborted())
    }
  }
}
