import type { KubeObject } from '../model/kube.ts'
import type { WatchHandlers } from './api.ts'
import { shielded } from './outages.ts'

interface Known {
  uid: string
  version?: string
  /** The list that last had it. */
  round: number
}

/** What a watch's handlers have been told, so that a new list tells them only what has changed. */
export class WatchCache {
  readonly #handlers: WatchHandlers
  readonly #stopped: AbortSignal
  readonly #known = new Map<string, Known>()
  #round = 0
  #initial = true

  constructor(handlers: WatchHandlers, stopped: AbortSignal) {
    this.#handlers = handlers
    this.#stopped = stopped
  }

  put(object: KubeObject): void {
    const key = nameOf(object)
    const { uid = key, resourceVersion: version } = object.metadata
    const known = this.#known.get(key)
    this.#known.set(key, { uid, version, round: this.#round })
    if (known && known.uid !== uid) this.#tell(() => this.#handlers.remove(known.uid))
    if (known?.uid !== uid || known.version !== version) this.#tell(() => this.#handlers.put(object, this.#initial))
  }

  remove(last: KubeObject): void {
    const key = nameOf(last)
    const { uid = key } = last.metadata
    if (this.#known.get(key)?.uid === uid) this.#known.delete(key)
    this.#tell(() => this.#handlers.remove(uid, last))
  }

  beginList(): void {
    this.#round++
  }

  endList(): void {
    this.#initial = false
    for (const [key, { uid, round }] of this.#known) {
      if (round === this.#round) continue
      this.#known.delete(key)
      this.#tell(() => this.#handlers.remove(uid))
    }
  }

  #tell(callback: () => void): void {
    if (!this.#stopped.aborted) shielded(callback)
  }
}

function nameOf({ metadata }: KubeObject): string {
  return `${metadata.namespace ?? ''}/${metadata.name}`
}
