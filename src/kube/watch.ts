import type { KubeObject } from '../model/kube.ts'
import { retry } from '../system/retry.ts'
import type { Collection, Watch, WatchHandlers } from './api.ts'
import { ApiError, isTransient } from './api.ts'
import type { Client } from './client.ts'
import { collectionRequest, listPages, memberOf } from './collection.ts'
import { asApiError, backoff, type Status, statusError } from './errors.ts'
import { type Outages, shielded } from './outages.ts'
import { WatchCache } from './watch-cache.ts'

type WatchEvent =
  { type: 'ADDED' | 'MODIFIED' | 'DELETED' | 'BOOKMARK'; object: KubeObject } | { type: 'ERROR'; object: Status }

/**
 * Lists a collection, watches it from the list's version, and keeps doing so through faults. client-node's informer
 * stops permanently at a connection reset.
 */
export class ListWatch implements Watch {
  readonly synced: Promise<boolean>
  readonly #settle: (synced: boolean) => void
  readonly #client: Client
  readonly #outages: Outages
  readonly #collection: Collection
  readonly #cache: WatchCache
  readonly #stopping = new AbortController()
  readonly #stopped: AbortSignal
  /** Where to resume. Undefined when a list is due. */
  #version?: string
  /** It was watched, or was listed and then cut off, so a refusal may be a passing one. */
  #wasReadable = false
  #failuresInARow = 0
  /** Since when the server has been answering this watch, and only with errors. */
  #deniedSince?: number

  constructor(client: Client, outages: Outages, collection: Collection, handlers: WatchHandlers) {
    const { promise, resolve } = Promise.withResolvers<boolean>()
    this.synced = promise
    this.#settle = resolve
    this.#client = client
    this.#outages = outages
    this.#collection = collection
    this.#stopped = AbortSignal.any([this.#stopping.signal, client.closed])
    this.#cache = new WatchCache(handlers, this.#stopped)
    void this.#run().then((refusal) => {
      if (refusal) shielded(() => handlers.refused?.(refusal))
      this.stop()
    })
  }

  stop(): void {
    this.#stopping.abort()
    this.#outages.forget(this)
    this.#settle(false)
  }

  /** Ends when stopped, or with the error that there is no getting past. */
  async #run(): Promise<ApiError | undefined> {
    const listAndWatch = async () => {
      while (!this.#stopped.aborted) await (this.#version === undefined ? this.#list() : this.#watch())
    }
    try {
      await retry(listAndWatch, { pauseMs: (error) => this.#recover(asApiError(error)), signal: this.#stopped })
    } catch (error) {
      if (!this.#stopped.aborted) return asApiError(error)
    }
    return undefined
  }

  async #list(): Promise<void> {
    this.#cache.beginList()
    const onPage = (objects: KubeObject[]) => {
      for (const object of objects) this.#cache.put(object)
    }
    this.#version = await listPages(this.#client, this.#collection, onPage, this.#stopped)
    this.#cache.endList()
    this.#outages.up(this)
    this.#settle(true)
  }

  async #watch(): Promise<void> {
    const { timing, pings } = this.#client
    const life = pings ? timing.longWatch * (1 + Math.random()) : timing.shortWatch
    const request = collectionRequest(this.#collection, 'PartialObjectMetadata', {
      watch: true,
      resourceVersion: this.#version,
      allowWatchBookmarks: true,
      timeoutSeconds: Math.ceil(life / 1000),
    })
    const from = this.#version
    let openedAt = Number.POSITIVE_INFINITY
    const worked = () => this.#version !== from || Date.now() - openedAt >= timing.longestBackoff
    try {
      await this.#client.stream(
        { ...request, signal: this.#stopped, timeoutMs: life + timing.silence, resumable: true },
        {
          onOpen: () => {
            openedAt = Date.now()
            this.#wasReadable = true
            this.#deniedSince = undefined
            this.#outages.up(this)
          },
          onChunk: eventReader((event) => this.#apply(event)),
        },
      )
    } finally {
      if (worked()) this.#failuresInARow = 0
    }
    if (!worked()) throw new ApiError('the API server ends each watch as soon as it begins')
  }

  #apply({ type, object }: WatchEvent): void {
    if (type === 'ERROR') throw statusError(object)
    if (type === 'DELETED') this.#cache.remove(memberOf(this.#collection, object))
    else if (type !== 'BOOKMARK') this.#cache.put(memberOf(this.#collection, object))
    this.#version = object.metadata.resourceVersion ?? this.#version
  }

  #isFinal(failure: ApiError): boolean {
    const { status } = failure
    const { acceptedAt, timing } = this.#client
    if (status === undefined || status === 429 || needsList(failure)) {
      this.#deniedSince = undefined
      return Boolean(failure.details.permanent) && acceptedAt === 0
    }
    if (status === 401) return acceptedAt === 0
    this.#deniedSince ??= Date.now()
    const lasting = Date.now() - this.#deniedSince >= timing.warmUp
    // One kind can fail permanently on a sound server: a dead aggregated API, or a CRD's dead conversion webhook.
    if (isTransient(failure)) return lasting && !this.#wasReadable && this.#outages.someLive
    return lasting || !(this.#wasReadable || this.#client.mayBeWarmingUp(failure))
  }

  /** Prepares the next try and gives the pause before it, or undefined if there is to be none. */
  #recover(failure: ApiError): number | undefined {
    if (this.#stopped.aborted || this.#isFinal(failure)) return undefined
    if (failure.status === undefined && this.#version !== undefined) this.#wasReadable = true
    if (needsList(failure)) this.#version = undefined
    // A kind that was deleted or forbidden is not the server's absence, though it may be the end of one.
    const denied = failure.status === 403 || failure.status === 404
    if (!denied) this.#outages.down(this, { reason: failure.message, since: this.#client.lastHeard })
    return backoff(failure, ++this.#failuresInARow, this.#client.timing)
  }
}

/** The version is older than the server remembers, or newer than it knows, as after a restore or a failover. */
function needsList({ status, message }: ApiError): boolean {
  return status === 410 || /too large resource version/i.test(message)
}

/** Events come one a line, in chunks that may end anywhere. */
function eventReader(onEvent: (event: WatchEvent) => void): (chunk: Buffer) => void {
  let pending: Buffer[] = []
  return (chunk) => {
    let start = 0
    for (let end = chunk.indexOf('\n'); end !== -1; end = chunk.indexOf('\n', start)) {
      const line = Buffer.concat([...pending, chunk.subarray(start, end)]).toString()
      pending = []
      start = end + 1
      if (line.trim()) onEvent(parseEvent(line))
    }
    if (start < chunk.length) pending.push(chunk.subarray(start))
  }
}

function parseEvent(line: string): WatchEvent {
  try {
    return JSON.parse(line)
  } catch {
    // Resuming might only bring the same line again, so it is treated as a lost version.
    throw new ApiError('the API server sent an event that is not JSON', 410)
  }
}
