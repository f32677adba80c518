import { setMaxListeners } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Redactor } from '../redact/redactor.ts'
import { ApiError, isTransient } from './api.ts'
import { type Credential, Credentials } from './credentials.ts'
import { asApiError, backoff, responseError } from './errors.ts'
import { readKubeconfig } from './kubeconfig.ts'
import type { Timing } from './timing.ts'
import type { Transport } from './transport.ts'

export interface ApiRequest {
  method?: string
  path: string
  query?: Record<string, string | number | boolean | undefined>
  accept?: string
  body?: unknown
  signal?: AbortSignal
  /** The longest silence that is no fault. By default, the time that an ordinary answer may take. */
  timeoutMs?: number
}

interface Receiver {
  onOpen?(): void
  onChunk(chunk: Buffer): void
}

const LONGEST_ERROR_BODY = 1 << 20

/** Authenticated requests to one API server. It rejects only with a `ApiError`. */
export class Client {
  readonly timing: Timing
  /** When any request last succeeded. Zero if none has. */
  acceptedAt = 0
  readonly #kubeconfig: string
  readonly #credentials: Credentials
  readonly #closing = new AbortController()
  #transport?: Transport
  #unreachableAt = Number.NEGATIVE_INFINITY

  constructor(kubeconfig: string, redactor: Redactor, timing: Timing) {
    this.timing = timing
    this.#kubeconfig = kubeconfig
    this.#credentials = new Credentials(() => readKubeconfig(kubeconfig).identity, redactor, timing, this.closed)
    setMaxListeners(0, this.closed)
  }

  get closed(): AbortSignal {
    return this.#closing.signal
  }

  get pings(): boolean {
    return this.#transport?.pings ?? true
  }

  get lastHeard(): number {
    return this.#transport?.lastHeard ?? Date.now()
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
      if (this.closed.aborted) throw new ApiError('the client is closed', undefined, { permanent: true })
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

  /** Repeats an action through a few seconds of trouble. It must be safe to repeat. */
  async retrying<Result>(action: (isRetry: boolean) => Promise<Result>): Promise<Result> {
    let giveUpAt: number | undefined
    for (let failures = 1; ; failures++) {
      try {
        return await action(failures > 1)
      } catch (error) {
        const failure = asApiError(error)
        giveUpAt ??= Date.now() + this.timing.retry
        if (!(isTransient(failure) || this.mayBeWarmingUp(failure)) || Date.now() >= giveUpAt) throw failure
        await sleep(backoff(failure, failures, this.timing), undefined, { signal: this.closed }).catch(() => {})
      }
    }
  }

  close(): void {
    this.#closing.abort()
  }

  async #send(request: ApiRequest, receiver: Receiver, credential: Credential): Promise<void> {
    // Loaded on first use, so that Node's TLS and HTTP/2 are set up while Helm is already running.
    const { Transport } = await import('./transport.ts')
    this.closed.throwIfAborted()
    this.#transport ??= new Transport(readKubeconfig(this.#kubeconfig).endpoint, this.timing, this.closed)
    const timeoutMs = request.timeoutMs ?? (this.pings ? this.timing.answer : this.timing.silence)
    const silent = new AbortController()
    const timer = Number.isFinite(timeoutMs) ? setTimeout(() => silent.abort(), timeoutMs) : undefined
    let refusal: { status: number; retryAfter?: string; body: string } | undefined
    try {
      await this.#transport.send(
        {
          ...compose(request, this.#transport.endpoint.server, credential),
          signal: AbortSignal.any([this.closed, silent.signal, ...(request.signal ? [request.signal] : [])]),
          onHead: (status, retryAfter) => {
            timer?.refresh()
            if (status >= 300) {
              refusal = { status, retryAfter, body: '' }
            } else {
              this.acceptedAt = Date.now()
              receiver.onOpen?.()
            }
          },
          onChunk: (chunk) => {
            timer?.refresh()
            if (!refusal) receiver.onChunk(chunk)
            else if (refusal.body.length < LONGEST_ERROR_BODY) refusal.body += chunk
          },
        },
        credential,
      )
    } catch (error) {
      throw silent.signal.aborted ? new ApiError(`the API server has not answered for ${timeoutMs / 1000} s`) : error
    } finally {
      clearTimeout(timer)
    }
    if (refusal) throw responseError(refusal.status, refusal.body, refusal.retryAfter)
  }
}

function compose(request: ApiRequest, server: URL, credential: Credential) {
  // Rancher and others serve a cluster under a path.
  const url = new URL(server.origin + server.pathname.replace(/\/+$/, '') + request.path)
  for (const [name, value] of Object.entries(request.query ?? {})) {
    if (value !== undefined && value !== '') url.searchParams.set(name, String(value))
  }
  const body = request.body === undefined ? undefined : JSON.stringify(request.body)
  const headers = {
    ...credential.headers,
    accept: request.accept ?? 'application/json',
    'user-agent': 'helm-verify',
    ...(body && {
      'content-type': request.method === 'PATCH' ? 'application/merge-patch+json' : 'application/json',
      'content-length': String(Buffer.byteLength(body)),
    }),
  }
  return { method: request.method ?? 'GET', url, headers, body }
}
