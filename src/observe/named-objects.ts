import type { KubeApi } from '../kube/api.ts'
import { RESOURCES } from '../kube/resources.ts'
import { type KubeObject, keyOf, refOf } from '../model/kube.ts'
import { referencesOf } from '../model/pod-spec.ts'
import type { Redactor } from '../redact/redactor.ts'
import { keysOnly } from './context.ts'

/**
 * Secrets and ConfigMaps are watched by their metadata alone. Those that the release makes or names are read whole,
 * once for each version: the values go to the redactor, and only the key names go on.
 */
export class NamedObjects {
  readonly #api: KubeApi
  readonly #redactor: Redactor
  readonly #onRead: (object: KubeObject) => void
  readonly #wanted = new Set<string>()
  /** The latest version of each that the watch has shown, and whether that has been asked for. */
  readonly #present = new Map<string, { object: KubeObject; asked: boolean }>()
  readonly #reading = new Set<Promise<void>>()

  constructor(api: KubeApi, redactor: Redactor, onRead: (object: KubeObject) => void) {
    this.#api = api
    this.#redactor = redactor
    this.#onRead = onRead
  }

  /** Asks for what an object of the release refers to, and for the object itself if it is a Secret. */
  wantFor(object: KubeObject): void {
    const { namespace } = object.metadata
    const named = referencesOf(object).filter(({ kind }) => kind === 'Secret' || kind === 'ConfigMap')
    const refs = named.map(({ kind, name }) => ({ kind, name, namespace }))
    for (const key of [...refs, ...(object.kind === 'Secret' ? [refOf(object)] : [])].map(keyOf)) {
      this.#wanted.add(key)
      this.#readIfDue(key)
    }
  }

  seen({ apiVersion, kind, metadata: { name, namespace } }: KubeObject): void {
    const key = keyOf({ kind, name, namespace })
    this.#present.set(key, { object: { apiVersion, kind, metadata: { name, namespace } }, asked: false })
    this.#readIfDue(key)
  }

  /** Resolves when the redactor knows all that has been asked for. */
  async settled(): Promise<void> {
    await Promise.all(this.#reading)
  }

  get busy(): boolean {
    return this.#reading.size > 0
  }

  #readIfDue(key: string): void {
    const entry = this.#present.get(key)
    if (!entry || entry.asked || !this.#wanted.has(key)) return
    entry.asked = true
    const { kind, metadata } = entry.object
    const reading = this.#api
      .get(kind === 'Secret' ? RESOURCES.Secret : RESOURCES.ConfigMap, metadata.name, metadata.namespace)
      .then((whole) => {
        if (!whole) return
        this.#redactor.learnObject(whole)
        this.#onRead(keysOnly(whole))
      })
      .catch((error: { status?: number }) => {
        entry.asked = error.status === 403
      })
      .finally(() => this.#reading.delete(reading))
    this.#reading.add(reading)
  }

  /** Asks again for those that the network kept from us. */
  retry(): void {
    for (const key of this.#wanted) this.#readIfDue(key)
  }
}
