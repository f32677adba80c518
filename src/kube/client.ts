import { setMaxListeners } from 'node:events'
import type { Dispatcher } from 'undici'
import { createAgent } from '../system/agent.ts'
import { retry } from '../system/retry.ts'
import { ApiError, isTransient } from './api.ts'
import { Connection } from './connection.ts'
import { type Credential, type CredentialOptions, Credentials } from './credentials.ts'
import { asApiError, backoff, responseError } from './errors.ts'
import type { Timing } from './timing.ts'

export interface ApiRequest {
  method?: string
  path: string
  query?: Record<string, string | number | boolean | undefined>
  accept?: string
  body?: unknown
  /** Of the body. By default, JSON. */
  contentType?: string
  signal?: AbortSignal
  /** The longest silence that is no fault. By default, the time that an ordinary answer may take. */
  timeoutMs?: number
  /** It can be cut and taken up again with nothing lost, as a watch can. */
  resumable?: boolean
}

export interface ClientOptions extends CredentialOptions {
  /** Hears that the server ignores or limits HTTP/2 pings, so that requests go over HTTP/1.1 from now on. */
  onPingsRefused?(): void
}

interface Receiver {
  onOpen?(): void
  onChunk(chunk: Buffer): void
}

const LONGEST_ERROR_BODY = 1 << 20
const JSON_TYPE = 'application/json'

/** Authenticated requests to one API server. It rejects only with an `ApiError`. */
export class Client {
  readonly timing: Timing
  /** When any request last succeeded. Zero if none has. */
  acceptedAt = 0
  readonly #connection: Connection
  readonly #credentials: Credentials
  readonly #closing = new AbortController()
  #unreachableAt = Number.NEGATIVE_INFINITY

  constructor(kubeconfig: string, options: ClientOptions, timing: Timing) {
    this.timing = timing
    this.#connection = new Connection(timing, this.closed, options.onPingsRefused)
    this.#credentials = new Credentials(kubeconfig, options, timing, this.closed)
    setMaxListeners(0, this.closed)
  }

  get closed(): AbortSignal {
    return this.#closing.signal
  }

  get pings(): boolean {
    return this.#connection.pings
  }

  get lastHeard(): number {
    return this.#connection.lastHeard
  }

  /** Whether a refusal may be that of a restarting server, which listens before it has loaded its roles and routes. */
  mayBeWarmingUp({ status, details }: ApiError): boolean {
    const refusal = status === 401 || status === 403 || (status === 404 && !details.named)
    return refusal && Date.now() - this.#unreachableAt < this.timing.warmUp
  }

  /** One attempt, but for a second with a renewed credential after a 401. */
  async stream(request: ApiRequest, receiver: Receiver): Promise<void> {
    try {
      const credential = await this.#credentials.get()
      try {
        await this.#send(request, receiver, credential)
      } catch (error) {
        if (asApiError(error).status !== 401) throw error
        this.#credentials.refuse(credential)
        const renewed = await this.#credentials.get()
        if (renewed === credential) throw error
        await this.#send(request, receiver, renewed)
      }
    } catch (error) {
      this.closed.throwIfAborted()
      const failure = asApiError(error)
      if (failure.details.unreachable) this.#unreachableAt = Date.now()
      if (failure.status === 401) failure.details.expired = this.acceptedAt > 0
      throw failure
    }
  }

  async json<Body>(request: ApiRequest): Promise<Body> {
    const chunks: Buffer[] = []
    await this.stream(request, { onChunk: (chunk) => chunks.push(chunk) })
    try {
      return JSON.parse(Buffer.concat(chunks).toString())
    } catch {
      // The parser's own message quotes the body, which may be a Secret.
      throw new ApiError(`the answer to ${request.path} is not JSON: is this a Kubernetes API server?`)
    }
  }

  /** A GET whose answer may be a pod's, so that its status says nothing of the server or the credential. */
  async verbatim(path: string, headers: Record<string, string>, signal: AbortSignal): Promise<Dispatcher.ResponseData> {
    const request = compose({ path, accept: '*/*' })
    const all = {
      ...request,
      headers: { ...request.headers, ...headers },
      signal: AbortSignal.any([this.closed, signal]),
    }
    return this.#connection.send(all, await this.#credentials.get())
  }

  /** What a WebSocket needs: a connection of its own, over HTTP/1.1, which is closed when `signal` aborts. */
  async upgradable(path: string, signal: AbortSignal): Promise<{ url: string; dispatcher: Dispatcher }> {
    const { server, proxy, tls, headers } = await this.#credentials.get()
    const timeoutMs = this.timing.silence
    const agent = createAgent({ proxy, tls, timeoutMs, signal: AbortSignal.any([this.closed, signal]), http1: true })
    // The WebSocket's own headers would join the groups of an impersonation into one.
    const dispatcher = agent.compose((dispatch) => (options, handler) => {
      const own = options.headers as Record<string, string>
      return dispatch({ ...options, headers: { ...own, 'user-agent': 'helm-verify', ...headers } }, handler)
    })
    return { url: `${server.href.replace(/\/+$/, '')}${path}`, dispatcher }
  }

  /** Repeats an action through a few seconds of trouble. It must be safe to repeat. */
  retrying<Result>(action: (isRetry: boolean) => Promise<Result>): Promise<Result> {
    let giveUpAt: number | undefined
    return retry((failures) => action(failures > 0), {
      pauseMs: (error, failures) => {
        const failure = asApiError(error)
        giveUpAt ??= Date.now() + this.timing.retry
        const mayPass = isTransient(failure) || this.mayBeWarmingUp(failure)
        return mayPass && Date.now() < giveUpAt ? backoff(failure, failures, this.timing) : undefined
      },
      signal: this.closed,
    })
  }

  close(): void {
    this.#closing.abort(new ApiError('the client is closed', undefined, { permanent: true }))
  }

  async #send(request: ApiRequest, receiver: Receiver, credential: Credential): Promise<void> {
    const timeoutMs = request.timeoutMs ?? (this.pings ? this.timing.answer : this.timing.silence)
    const silent = new AbortController()
    const signal = AbortSignal.any([this.closed, silent.signal, ...(request.signal ? [request.signal] : [])])
    signal.throwIfAborted()
    const timer = Number.isFinite(timeoutMs) ? setTimeout(() => silent.abort(), timeoutMs) : undefined
    try {
      const { statusCode, headers, body } = await this.#connection.send({ ...compose(request), signal }, credential)
      timer?.refresh()
      if (statusCode >= 300) throw responseError(statusCode, await errorText(body), String(headers['retry-after']))
      this.acceptedAt = Date.now()
      receiver.onOpen?.()
      for await (const chunk of body) {
        timer?.refresh()
        this.#connection.heard()
        receiver.onChunk(chunk)
      }
    } catch (error) {
      throw silent.signal.aborted ? new ApiError(`the API server has not answered for ${timeoutMs / 1000} s`) : error
    } finally {
      clearTimeout(timer)
    }
  }
}

function compose(request: ApiRequest) {
  const { method = 'GET', path, query = {}, accept = JSON_TYPE, contentType = JSON_TYPE, body, resumable } = request
  const search = new URLSearchParams()
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined && value !== '') search.set(name, String(value))
  }
  return {
    method,
    path: search.size ? `${path}?${search}` : path,
    headers: { accept, 'user-agent': 'helm-verify', ...(body !== undefined && { 'content-type': contentType }) },
    body: body === undefined ? undefined : JSON.stringify(body),
    resumable,
  }
}

async function errorText(body: AsyncIterable<Buffer>): Promise<string> {
  let bytes = Buffer.alloc(0)
  for await (const chunk of body) {
    bytes = Buffer.concat([bytes, chunk])
    if (bytes.length > LONGEST_ERROR_BODY) break
  }
  return bytes.toString()
}
