import type { TLSSocket } from 'node:tls'
import { type buildConnector, Client, type Dispatcher, errors } from 'undici'
import { createAgent } from '../system/agent.ts'
import { ApiError } from './api.ts'
import type { Credential } from './credentials.ts'
import { asApiError } from './errors.ts'
import { keepAlive } from './keep-alive.ts'
import type { Timing } from './timing.ts'

const UNTRUSTED = /CERT|SELF_SIGNED|UNABLE_TO_VERIFY|ERR_OSSL|WRONG_VERSION_NUMBER|UND_ERR_PRX_TLS/
/** undici would stop at 100 streams. The server's own limit applies where it is lower. */
const MAX_STREAMS = 1000

export interface HttpRequest {
  method: string
  /** With its query. */
  path: string
  headers: Record<string, string | string[]>
  body?: string
  signal: AbortSignal
  /** It can be cut and taken up again with nothing lost, as a watch can. */
  resumable?: boolean
}

/** The undici agent for one API server: a shared HTTP/2 connection, or a pool of HTTP/1.1 ones if it takes no pings. */
export class Connection {
  /** Whether a dead connection is noticed without any help from the request on it. */
  pings = true
  lastHeard = Date.now()
  readonly #timing: Timing
  readonly #closed: AbortSignal
  readonly #unanswered = new Set<AbortController>()
  readonly #resumable = new Set<AbortController>()
  readonly #onPingsRefused?: () => void
  #http1?: true
  #current?: { agent: Dispatcher; cert: string; http1?: true }

  constructor(timing: Timing, closed: AbortSignal, onPingsRefused?: () => void) {
    this.#timing = timing
    this.#closed = closed
    this.#onPingsRefused = onPingsRefused
  }

  async send({ resumable, ...request }: HttpRequest, credential: Credential): Promise<Dispatcher.ResponseData> {
    const { origin, pathname } = credential.server
    const cut = new AbortController()
    this.#unanswered.add(cut)
    try {
      const response = await this.#agentFor(credential).request({
        ...request,
        origin,
        // Rancher and others serve a cluster under a path.
        path: pathname.replace(/\/+$/, '') + request.path,
        headers: withSeparateValues({ ...credential.headers, ...request.headers }),
        signal: AbortSignal.any([request.signal, cut.signal]),
      })
      this.heard()
      if (resumable) this.#resumable.add(cut)
      response.body.on('close', () => this.#resumable.delete(cut))
      return response
    } finally {
      this.#unanswered.delete(cut)
    }
  }

  heard(): void {
    this.lastHeard = Date.now()
  }

  /** HTTP/2 without pings would be cut every few seconds, or could die unnoticed. */
  #giveUpPings(): void {
    this.#http1 = true
    this.pings = false
    this.#onPingsRefused?.()
  }

  /** Another client certificate or protocol needs a new agent. The old one's requests go on. */
  #agentFor(credential: Credential): Dispatcher {
    const cert = String(credential.tls.cert)
    const http1 = this.#http1
    if (this.#current?.cert === cert && this.#current.http1 === http1) return this.#current.agent
    if (this.#current) this.#current.agent.close().catch(() => {})
    else
      keepAlive(
        credential.server.host,
        this.#timing.ping,
        { answered: () => this.heard(), refused: () => this.#giveUpPings() },
        this.#closed,
      )
    const factory = (origin: URL, options: object) => this.#createClient(origin, options, credential)
    const agent = createAgent({
      proxy: credential.proxy,
      tls: credential.tls,
      http1,
      timeoutMs: this.#timing.silence,
      signal: this.#closed,
      factory,
    })
    this.#current = { agent, cert, http1 }
    return agent
  }

  #createClient(origin: URL, options: Client.Options, credential: Credential): Client {
    const client = new Client(origin, {
      ...options,
      connect: this.#observed(options.connect as buildConnector.connector, credential),
      // Each request has a timeout of its own, which also counts the time that it is queued.
      headersTimeout: 0,
      bodyTimeout: 0,
      // An idle HTTP/1.1 connection may have died unnoticed, whatever lifetime the server promised.
      keepAliveMaxTimeout: this.#timing.silence,
      // A connection is given up when a ping is still unanswered as the next one is due.
      h2Options: { pingInterval: Math.ceil(this.#timing.silence / 2), maxConcurrentStreams: MAX_STREAMS },
    })
    return client.on('disconnect', (_origin, _targets, error) => {
      if (error.message.includes('GOAWAY')) this.#moveWatches()
    })
  }

  /** Learns the protocol from a connection that opens, and explains one that does not. */
  #observed(connect: buildConnector.connector, credential: Credential): buildConnector.connector {
    return (target, done) => {
      const fail = (cause: unknown) => {
        const error = connectError(cause, credential)
        const queued = this.pings ? [...this.#unanswered] : []
        done(error, null)
        // undici would give each queued request an attempt of its own, one after another.
        for (const request of queued) request.abort(error)
      }
      try {
        return connect(target, (error, socket) => {
          // undici itself gave up, since the request that it was connecting for was aborted.
          if (error instanceof errors.InformationalError) return done(error, null)
          if (error) return fail(error)
          this.pings = (socket as TLSSocket).alpnProtocol === 'h2'
          done(null, socket)
        })
      } catch (error) {
        queueMicrotask(() => fail(error))
      }
    }
  }

  /**
   * After a GOAWAY the open streams go on, but their connection is no longer pinged. The watches are not moved at once,
   * since a server that sends GOAWAY for a share of all requests would answer that burst with the next.
   */
  #moveWatches(): void {
    const watches = [...this.#resumable]
    setTimeout(() => {
      for (const watch of watches) watch.abort(new ApiError('the API server is closing the connection'))
    }, this.#timing.silence).unref()
  }
}

function connectError(cause: unknown, { server, proxy }: Credential): ApiError {
  const route = proxy ? ` through the proxy ${URL.parse(proxy)?.host}` : ''
  const permanent = UNTRUSTED.test(String((cause as NodeJS.ErrnoException).code))
  const message = `cannot connect to ${server.origin}${route}: ${asApiError(cause).message.trim()}`
  return new ApiError(message, undefined, { permanent, unreachable: true })
}

/**
 * Over HTTP/2 undici joins the values of a header with commas, and the API server would impersonate one group named
 * "a, b". Names that differ in case are kept apart, so the bits of each value's index choose its capital letters.
 */
function withSeparateValues(headers: HttpRequest['headers']): Record<string, string> {
  const spelling = (name: string, index: number) => {
    let bit = 0
    return name.replace(/[a-z]/g, (letter) => (Math.floor(index / 2 ** bit++) % 2 ? letter.toUpperCase() : letter))
  }
  return Object.fromEntries(
    Object.entries(headers).flatMap(([name, values]) =>
      [values].flat().map((value, index) => [spelling(name, index), value]),
    ),
  )
}
