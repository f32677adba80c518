import type { Socket } from 'node:net'
import type { TLSSocket } from 'node:tls'
import type { Credential } from './credentials.ts'
import { dial } from './dial.ts'
import { asApiError } from './errors.ts'
import { type Exchange, exchangeOnce } from './exchange.ts'
import type { Endpoint } from './kubeconfig.ts'
import { Session } from './session.ts'
import type { Timing } from './timing.ts'

/** Carries exchanges over as few HTTP/2 sessions as will hold them, or over HTTP/1.1 where there is no other way. */
export class Transport {
  readonly endpoint: Endpoint
  /** Whether a dead connection is noticed without any help from the request on it. */
  pings: boolean
  lastHeard = Date.now()
  readonly #timing: Timing
  readonly #closed: AbortSignal
  /** A client certificate belongs to the connection, so a new one needs a new session. */
  #sessions: { session: Session; cert?: string }[] = []
  #opening?: Promise<void>

  constructor(endpoint: Endpoint, timing: Timing, closed: AbortSignal) {
    this.endpoint = endpoint
    this.pings = endpoint.server.protocol === 'https:'
    this.#timing = timing
    this.#closed = closed
    closed.addEventListener('abort', () => {
      for (const { session } of this.#sessions) session.destroy('the client is closed')
    })
  }

  async send(exchange: Exchange, credential: Credential): Promise<void> {
    while (this.pings) {
      exchange.signal.throwIfAborted()
      const free = this.#sessions.find(({ session, cert }) => session.hasRoom && cert === credential.cert)
      if (free) return free.session.exchange(exchange)
      this.#opening ??= this.#open(credential).finally(() => {
        this.#opening = undefined
      })
      await this.#opening
    }
    const socket = await this.#inTime(exchange.signal, (signal) => dial(this.endpoint, credential, signal))
    return exchangeOnce(socket, {
      ...exchange,
      onHead: (...head) => {
        this.lastHeard = Date.now()
        exchange.onHead(...head)
      },
    })
  }

  #open(credential: Credential): Promise<void> {
    return this.#inTime(this.#closed, async (signal) => {
      const socket = await dial(this.endpoint, credential, signal)
      if ((socket as TLSSocket).alpnProtocol === 'h2') return this.#adopt(socket, credential, signal)
      socket.destroy()
      this.pings = false
    })
  }

  async #adopt(socket: Socket, { cert }: Credential, signal: AbortSignal): Promise<void> {
    const session = new Session(socket, this.endpoint.server.origin, this.#timing, () => {
      this.lastHeard = Date.now()
    })
    try {
      await session.ready(signal)
      signal.throwIfAborted()
    } catch (error) {
      session.destroy('the connection was not opened')
      throw asApiError(error)
    }
    this.#sessions = [...this.#sessions.filter((entry) => !entry.session.ended), { session, cert }]
  }

  async #inTime<Result>(outer: AbortSignal, open: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    const late = new AbortController()
    const timer = setTimeout(() => late.abort(), this.#timing.silence)
    try {
      return await open(AbortSignal.any([outer, late.signal]))
    } finally {
      clearTimeout(timer)
    }
  }
}
