import { once } from 'node:events'
import http2 from 'node:http2'
import type { Socket } from 'node:net'
import { ApiError } from './api.ts'
import { asApiError } from './errors.ts'
import type { Exchange } from './exchange.ts'
import type { Timing } from './timing.ts'

/** The default of 64 KiB would hold a large list or log to one such piece for each round trip. */
const STREAM_WINDOW = 1 << 20
const SESSION_WINDOW = 4 << 20

/** An HTTP/2 connection that pings its peer, and fails all its streams when the peer goes silent. */
export class Session {
  readonly #session: http2.ClientHttp2Session
  readonly #socket: Socket
  readonly #onHeard: () => void
  #streams = 0
  /** Counted in pings and not by the clock, so that a stall of this process is not held against the server. */
  #unanswered = 0

  constructor(socket: Socket, origin: string, timing: Timing, onHeard: () => void) {
    this.#socket = socket
    this.#onHeard = onHeard
    this.#session = http2.connect(origin, {
      createConnection: () => socket,
      settings: { initialWindowSize: STREAM_WINDOW, enablePush: false },
      maxOutstandingPings: Math.ceil(timing.silence / timing.ping) + 1,
      maxSessionMemory: 64,
    })
    const pinger = setInterval(() => this.#ping(timing), timing.ping).unref()
    this.#session.on('error', () => {}) // Each stream gets it too.
    this.#session.on('close', () => clearInterval(pinger))
  }

  /** Until the peer's settings are in, its limit on streams is not known. */
  async ready(signal: AbortSignal): Promise<void> {
    const closed = Promise.race([once(this.#session, 'close'), once(this.#socket, 'close')]).then(() => {
      throw new ApiError('the API server closed the connection as soon as it was open')
    })
    await Promise.race([once(this.#session, 'remoteSettings', { signal }), closed])
    this.#session.setLocalWindowSize(SESSION_WINDOW)
    this.#session.unref()
  }

  get ended(): boolean {
    return this.#session.destroyed
  }

  /** A stream beyond the peer's limit would queue behind watches that never end. */
  get hasRoom(): boolean {
    if (this.ended || this.#session.closed) return false
    return this.#streams < (this.#session.remoteSettings.maxConcurrentStreams ?? 100)
  }

  async exchange(exchange: Exchange): Promise<void> {
    const { method, url, headers, body, signal } = exchange
    if (this.#streams++ === 0) this.#session.ref()
    try {
      const head = { ...headers, ':method': method, ':path': url.pathname + url.search }
      const stream = this.#session.request(head, { endStream: body === undefined, signal })
      if (body !== undefined) stream.end(body)
      await this.#receive(stream, exchange)
    } catch (error) {
      throw asApiError(error)
    } finally {
      if (--this.#streams === 0 && !this.ended) this.#session.unref()
    }
  }

  destroy(reason: string): void {
    this.#session.destroy(new ApiError(reason))
    // The session only half-closes its socket, which a dead peer would leave open permanently.
    this.#socket.destroy()
  }

  #receive(stream: http2.ClientHttp2Stream, { onHead, onChunk }: Exchange): Promise<void> {
    return new Promise((resolve, reject) => {
      let answered = false
      const deliver = (action: () => void) => {
        this.#heard()
        try {
          action()
        } catch (error) {
          reject(error)
          stream.removeAllListeners('data').resume().close(http2.constants.NGHTTP2_CANCEL)
        }
      }
      stream.on('response', (head) => {
        answered = true
        deliver(() => onHead(Number(head[':status']), head['retry-after']))
      })
      stream.on('data', (chunk: Buffer) => deliver(() => onChunk(chunk)))
      stream.on('error', reject)
      // A stream whose connection is cut ends with no error, and only its code tells it from a whole one.
      stream.on('close', () => {
        if (answered && stream.readableEnded && !stream.rstCode) resolve()
        else reject(new ApiError('the connection to the API server was closed'))
      })
    })
  }

  #heard(): void {
    this.#unanswered = 0
    this.#onHeard()
  }

  #ping(timing: Timing): void {
    if (this.ended) return
    if (this.#unanswered++ * timing.ping >= timing.silence) {
      this.destroy(`the API server has not answered for ${timing.silence / 1000} s`)
    } else {
      this.#session.ping((error) => error ?? this.#heard())
    }
  }
}
