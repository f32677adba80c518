interface Request {
  owner: object
  keys: readonly string[]
  share: number
  grant(): void
}

/** Hands out a bounded number of slots, locks on things that only one owner may have at a time, and shares of a whole. */
export class Gate {
  readonly #slots: number
  readonly #running = new Set<object>()
  readonly #held = new Map<string, object>()
  readonly #shares = new Map<object, { share: number; hadCompany: boolean }>()
  /** Those that have begun go before those that have not. */
  readonly #waiting = { locking: new Set<Request>(), entering: new Set<Request>() }

  constructor(slots: number) {
    this.#slots = slots
  }

  /** Does `work` in a slot of its own. */
  async run<Value>(work: () => Promise<Value>): Promise<Value> {
    const owner = {}
    await this.enter(owner)
    return work().finally(() => this.leave(owner))
  }

  enter(owner: object): Promise<void> {
    return this.#ask(this.#waiting.entering, owner, [], 0)
  }

  /**
   * Takes all the locks and the share, or none. An owner may ask only once: as nobody who holds a lock waits, there is no deadlock.
   * Its slot serves others meanwhile, unless it is the only slot, where runs are expected in their order.
   */
  lock(owner: object, keys: readonly string[], share = 0): Promise<void> {
    if (this.#slots > 1 && !this.#areFree(keys, share)) this.#running.delete(owner)
    return this.#ask(this.#waiting.locking, owner, keys, share)
  }

  /** Whether another has had a share at any time since this one got its own. */
  hadCompany(owner: object): boolean {
    return this.#shares.get(owner)?.hadCompany ?? false
  }

  /** Gives up the slot, and keeps the locks. */
  vacate(owner: object): void {
    this.#running.delete(owner)
    this.#serve()
  }

  leave(owner: object): void {
    for (const [key, holder] of this.#held) if (holder === owner) this.#held.delete(key)
    this.#shares.delete(owner)
    this.vacate(owner)
  }

  #ask(queue: Set<Request>, owner: object, keys: readonly string[], share: number): Promise<void> {
    return new Promise((grant) => {
      queue.add({ owner, keys, share, grant })
      this.#serve()
    })
  }

  #serve(): void {
    for (const queue of [this.#waiting.locking, this.#waiting.entering]) {
      for (const request of queue) {
        const { owner, keys, share } = request
        if (!(this.#running.has(owner) || this.#running.size < this.#slots) || !this.#areFree(keys, share)) continue
        queue.delete(request)
        this.#running.add(owner)
        for (const key of keys) this.#held.set(key, owner)
        if (share > 0) this.#shares.set(owner, { share, hadCompany: false })
        if (this.#shares.size > 1) for (const held of this.#shares.values()) held.hadCompany = true
        request.grant()
      }
    }
  }

  #areFree(keys: readonly string[], share: number): boolean {
    const total = this.#shares.values().reduce((sum, held) => sum + held.share, share)
    return total <= 1 && keys.every((key) => !this.#held.has(key))
  }
}
