import { setTimeout } from 'node:timers/promises'

export interface Clock {
  now(): number
  /** Resolves early on abort. */
  sleep(ms: number, signal?: AbortSignal): Promise<void>
}

export const SYSTEM_CLOCK: Clock = {
  now: Date.now,
  sleep: (ms, signal) => setTimeout(Math.max(0, ms), undefined, { signal }).catch(() => {}),
}
