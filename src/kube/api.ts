import type { ApiResource, KubeObject, ObjectRef } from '../model/kube.ts'

interface ErrorDetails {
  retryAfterSeconds?: number
  /** The error is about one named object, and not about the route to it. */
  named?: boolean
  /** Trying again cannot help, as with a certificate that is not trusted. */
  permanent?: boolean
  /** No connection could be made. */
  unreachable?: boolean
  /** A 401 for a user whom this server has accepted before: a token has expired, or the server is restarting. */
  expired?: boolean
}

/** The API server answered with an error, or, with no `status`, did not answer. */
export class ApiError extends Error {
  readonly status: number | undefined
  readonly details: ErrorDetails

  constructor(message: string, status?: number, details: ErrorDetails = {}) {
    super(message)
    this.status = status
    this.details = details
  }
}

/** The network or the server is in trouble, and the same request may succeed later. */
export function isTransient(error: unknown): boolean {
  if (!(error instanceof ApiError) || error.details.permanent) return false
  const { status, details } = error
  return status === undefined || status === 408 || status === 429 || status >= 500 || details.expired === true
}

export interface Collection {
  resource: ApiResource
  /** Absent for the whole cluster. */
  namespace?: string
  labelSelector?: string
  fieldSelector?: string
  /** Ask for `metadata` alone. */
  metadataOnly?: boolean
}

export interface WatchHandlers {
  /** A new or changed object, with its `apiVersion` and `kind`. `initial`: it was in the first list. */
  put(object: KubeObject, initial: boolean): void
  /** Also for one that a later list no longer has, or has under another UID. `last` is its final state, if seen. */
  remove(uid: string, last?: KubeObject): void
  /** The collection may not be read, or is not served. Nothing follows. */
  refused?(error: ApiError): void
}

export interface Watch {
  /** True once the first list is delivered; false if it was refused or the watch was stopped. Never rejects. */
  synced: Promise<boolean>
  stop(): void
}

export interface LogRequest {
  namespace: string
  pod: string
  container: string
  previous?: boolean
  follow?: boolean
  tailLines?: number
  sinceSeconds?: number
  limitBytes?: number
  timestamps?: boolean
}

interface ProxyRequest {
  scheme: 'http' | 'https'
  port: number
  /** With its query. */
  path: string
  headers: Record<string, string>
}

/** One way to write an object. The last three are patches. */
export interface Write {
  verb: 'create' | 'delete' | 'replace' | 'apply' | 'merge' | 'strategic-merge'
  body?: object
  fieldManager?: string
  /** Refuse unknown fields. */
  strict?: boolean
  /** Of `apply`: take fields from their owners. */
  force?: boolean
}

export interface Discovery {
  /** Every served version of every kind, preferred versions first, without subresources. */
  resources: ApiResource[]
  /** False when some group did not answer. */
  complete: boolean
  kubernetesVersion: string
}

/** One connection to one cluster, shared by all runs. Reads are retried for a few seconds; errors are `ApiError`s. */
export interface KubeApi {
  /** Undefined when there is no such object. */
  get(resource: ApiResource, name: string, namespace?: string): Promise<KubeObject | undefined>
  list(collection: Collection): Promise<KubeObject[]>
  create(resource: ApiResource, object: KubeObject, options?: { dryRun?: boolean }): Promise<KubeObject>
  /** Fails with 409 unless `metadata.resourceVersion` is still the current one. */
  replace(resource: ApiResource, object: KubeObject): Promise<KubeObject>
  /** A JSON merge patch: null removes a key. With `metadata.uid` in it, the server refuses it for any other object. */
  patch(resource: ApiResource, object: { name: string; namespace?: string }, mergePatch: object): Promise<KubeObject>
  /** Has a write validated and admitted, and nothing stored. Gives the server's refusal, if there is one. */
  dryRun(
    resource: ApiResource,
    object: { name: string; namespace?: string },
    write: Write,
  ): Promise<ApiError | undefined>
  /** Deletes it only if it still has this UID, with what it owns. False when it was gone or replaced. */
  remove(resource: ApiResource, object: { name: string; namespace?: string; uid: string }): Promise<boolean>
  /** Lists, then watches until stopped, through any fault of the network or the server. */
  watch(collection: Collection, handlers: WatchHandlers): Watch
  /** Resolves at the log's end or on abort; rejects if the stream breaks. It is not retried. */
  log(request: LogRequest, onChunk: (chunk: Buffer) => void, signal: AbortSignal): Promise<void>
  /** What a command writes to its standard output, whatever its exit code. */
  exec(pod: ObjectRef, container: string, command: readonly string[], signal: AbortSignal): Promise<string>
  /** Whether a port-forward, which sends nothing, is accepted on the pod's localhost. */
  isForwarded(pod: ObjectRef, port: number, signal: AbortSignal): Promise<boolean>
  /** The status code of the pod's own answer to a GET. */
  proxy(pod: ObjectRef, request: ProxyRequest, signal: AbortSignal): Promise<number>
  /** Cached, unless `fresh`. */
  discover(options?: { fresh?: boolean }): Promise<Discovery>
  /**
   * Tells when the server stops answering (with the reason and the time it was last heard from), and when every watch
   * is live again (with no argument). A reconnect that works at once is not told. Returns a way to unsubscribe.
   */
  onOutage(listener: (outage?: { reason: string; since: number }) => void): () => void
  close(): void
}
