import type { Collection, KubeApi, Watch, WatchHandlers } from '../kube/api.ts'
import type { Scope, Snapshot } from '../model/snapshot.ts'

interface Open {
  collection: Collection
  watch: Watch
  scope: Scope
  state: 'listing' | 'listed' | { refused: string }
}

/** One watch for each kind and namespace, however often it is asked for, and what each could read. */
export class Watches {
  readonly #api: KubeApi
  readonly #open = new Map<string, Open>()
  #stopped = false

  constructor(api: KubeApi) {
    this.#api = api
  }

  /** Resolves once the first list is in, or is refused. */
  async ensure(collection: Collection, handlers: WatchHandlers): Promise<void> {
    const { resource, namespace } = collection
    const group = resource.apiVersion.replace(/[^/]*$/, '')
    const key = [group, resource.kind, namespace].join(' ')
    if (!this.#open.has(key) && !this.#stopped) {
      const refused = (error: Error) => {
        open.state = { refused: error.message }
      }
      const watch = this.#api.watch(collection, { ...handlers, refused })
      const open: Open = { collection, watch, scope: { kind: resource.kind, namespace }, state: 'listing' }
      this.#open.set(key, open)
      if (await watch.synced) open.state = 'listed'
    }
    await this.#open.get(key)?.watch.synced
  }

  /** The collections that are being watched. */
  live(): Collection[] {
    return [...this.#open.values()].filter(({ state }) => state === 'listed').map(({ collection }) => collection)
  }

  read(): Pick<Snapshot, 'listed' | 'unreadable'> {
    const all = [...this.#open.values()]
    return {
      listed: all.filter(({ state }) => state === 'listed').map(({ scope }) => scope),
      unreadable: all.flatMap(({ state, scope }) =>
        typeof state === 'object' ? [{ ...scope, reason: state.refused }] : [],
      ),
    }
  }

  stop(): void {
    this.#stopped = true
    for (const { watch } of this.#open.values()) watch.stop()
  }
}
