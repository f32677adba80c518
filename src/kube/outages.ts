import type { KubeApi } from './api.ts'
import type { Timing } from './timing.ts'

type Listener = Parameters<KubeApi['onOutage']>[0]
type Outage = NonNullable<Parameters<Listener>[0]>
type Down = Outage & { at: number; timer: NodeJS.Timeout }

/** Turns the ups and downs of every watch into the beginning and the end of one outage. */
export class Outages {
  readonly #timing: Timing
  readonly #listeners = new Set<Listener>()
  readonly #down = new Map<object, Down>()
  readonly #live = new Set<object>()
  /** The watches whose return ends the outage. Later stumbles do not count, or a lossy link would never end one. */
  readonly #awaited = new Set<object>()
  #told?: Outage

  constructor(timing: Timing) {
    this.#timing = timing
  }

  /** Whether some other watch is live, which shows that the trouble is not the whole server's. */
  get someLive(): boolean {
    return this.#live.size > 0
  }

  subscribe(listener: Listener): () => void {
    this.#listeners.add(listener)
    if (this.#told) listener(this.#told)
    return () => this.#listeners.delete(listener)
  }

  down(watch: object, { reason, since }: Outage): void {
    this.#live.delete(watch)
    const down: Down = this.#down.get(watch) ?? {
      reason,
      since,
      at: Date.now(),
      timer: setTimeout(() => this.#weigh(watch, down), this.#timing.outage),
    }
    down.reason = reason
    this.#down.set(watch, down)
  }

  up(watch: object): void {
    this.forget(watch)
    this.#live.add(watch)
  }

  forget(watch: object): void {
    this.#live.delete(watch)
    clearTimeout(this.#down.get(watch)?.timer)
    this.#down.delete(watch)
    this.#awaited.delete(watch)
    if (this.#told && this.#awaited.size === 0) this.#tell(undefined)
  }

  /** Closing stops the watches, which must not pass for the server's return. */
  close(): void {
    this.#listeners.clear()
  }

  #weigh(watch: object, down: Down): void {
    if (this.someLive && Date.now() - down.at < this.#timing.lag) {
      down.timer.refresh()
    } else if (this.#told) {
      this.#awaited.add(watch)
    } else {
      for (const other of this.#down.keys()) this.#awaited.add(other)
      this.#tell({ reason: down.reason, since: down.since })
    }
  }

  #tell(outage: Outage | undefined): void {
    this.#told = outage
    for (const listener of this.#listeners) shielded(() => listener(outage))
  }
}

/** A caller's fault must not end the loop that serves the others, nor go unseen. */
export function shielded(callback: () => void): void {
  try {
    callback()
  } catch (error) {
    process.emitWarning(error instanceof Error ? error : String(error))
  }
}
