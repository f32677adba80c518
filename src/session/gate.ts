interface Request {
  owner: object
  claims: readonly string[]
  grant(): void
}

/** Hands out a bounded number of slots, and claims on things that only one owner may have at a time. */
export class Gate {
  readonly #slots: number
  readonly #running = new Set<object>()
  readonly #claimed = new Map<string, object>()
  /** Those that have begun go before those that have not. */
  readonly #waiting = { claiming: new Set<Request>(), entering: new Set<Request>() }

  constructor(slots: number) {
    this.#slots = slots
  }

  enter(owner: object): Promise<void> {
    return this.#ask(this.#waiting.entering, owner, [])
  }

  /**
   * Takes all the claims or none. An owner may ask only once: as nobody who holds a claim waits, there is no deadlock.
   * Its slot serves others meanwhile, unless it is the only slot, where runs are expected in their order.
   */
  claim(owner: object, claims: readonly string[]): Promise<void> {
    if (this.#slots > 1 && !this.#areFree(claims)) this.#running.delete(owner)
    return this.#ask(this.#waiting.claiming, owner, claims)
  }

  /** Gives up the slot, and keeps the claims. */
  vacate(owner: object): void {
    this.#running.delete(owner)
    this.#serve()
  }

  leave(owner: object): void {
    for (const [claim, holder] of this.#claimed) if (holder === owner) this.#claimed.delete(claim)
    this.vacate(owner)
  }

  #ask(queue: Set<Request>, owner: object, claims: readonly string[]): Promise<void> {
    return new Promise((grant) => {
      queue.add({ owner, claims, grant })
      this.#serve()
    })
  }

  #serve(): void {
    for (const queue of [this.#waiting.claiming, this.#waiting.entering]) {
      for (const request of queue) {
        const { owner, claims } = request
        if (!(this.#running.has(owner) || this.#running.size < this.#slots) || !this.#areFree(claims)) continue
        queue.delete(request)
        this.#running.add(owner)
        for (const claim of claims) this.#claimed.set(claim, owner)
        request.grant()
      }
    }
  }

  #areFree(claims: readonly string[]): boolean {
    return claims.every((claim) => !this.#claimed.has(claim))
  }
}
