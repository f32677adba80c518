import type { KubeApi } from '../kube/api.ts'
import { RESOURCES } from '../kube/resources.ts'
import { isCustom, isKind, type KubeObject, keyOf, type ObjectRef, refOf } from '../model/kube.ts'
import { referencesOf } from '../model/pod-spec.ts'
import type { Redactor } from '../redact/redactor.ts'
import { secretNamesIn } from '../redact/secret-names.ts'
import { isObjectName } from '../redact/words.ts'
import { keysOnly } from './context.ts'
import { visitWords } from './vocabulary.ts'

interface Entry {
  ref: ObjectRef
  asked: boolean
  /** Of one that a pod uses. */
  whole?: KubeObject
}

export interface NamedObjectsOptions {
  api: KubeApi
  redactor: Redactor
  /** With the key names alone. */
  onRead(object: KubeObject): void
  onSettled(): void
}

/**
 * Secrets and ConfigMaps are watched by their metadata alone. Those that the release makes or names are read whole,
 * once for each version: the values go to the redactor and to the matching of logs, and only the key names go on.
 */
export class NamedObjects {
  readonly #options: NamedObjectsOptions
  /** Those whose key names rules read. */
  readonly #wanted = new Set<string>()
  /** Each operator has its own fields for a Secret, so any text of the release that is a Secret's name counts. */
  readonly #mentioned = new Set<string>()
  /** By name, then by kind and namespace. An entry is replaced for each new version. */
  readonly #entries = new Map<string, Map<string, Entry>>()
  readonly #reading = new Set<Promise<void>>()

  constructor(options: NamedObjectsOptions) {
    this.#options = options
  }

  /** Asks for what an object of the release refers to, and for the object itself if it is a Secret. */
  wantFor(object: KubeObject): void {
    if (isKind(object, 'CustomResourceDefinition')) return
    const { namespace, annotations } = object.metadata
    const named = referencesOf(object).filter(({ kind }) => kind === 'Secret' || kind === 'ConfigMap')
    const refs = named.map(({ kind, name }) => ({ kind, name, namespace }))
    for (const ref of [...refs, ...(object.kind === 'Secret' ? [refOf(object)] : [])]) this.#want(ref)
    visitWords({ ...object, metadata: annotations }, (word, isKey) => {
      // Also as `namespace/name` or `name/key`.
      for (const name of isKey ? [] : word.split(/[/:,]/)) this.#mention(name)
    })
    if (!isCustom(object)) return
    // These may be in a namespace that is not watched, or so new that the watch has yet to show them.
    for (const secret of secretNamesIn(object)) {
      const ref = { kind: 'Secret', name: secret.name, namespace: secret.namespace ?? namespace }
      if (ref.namespace && !this.#entries.get(ref.name)?.has(keyOf(ref))) this.#expect(ref)
    }
  }

  seen(object: KubeObject): void {
    this.#expect(refOf(object))
  }

  whole(ref: ObjectRef): KubeObject | undefined {
    return this.#entries.get(ref.name)?.get(keyOf(ref))?.whole
  }

  /** Asks again for those that the network kept from us. */
  retry(): void {
    for (const name of this.#entries.keys()) this.#readDue(name)
  }

  /** Resolves when the redactor knows all that has been asked for. */
  async settled(): Promise<void> {
    while (this.busy) await Promise.all(this.#reading)
  }

  get busy(): boolean {
    return this.#reading.size > 0
  }

  #want(ref: ObjectRef): void {
    const key = keyOf(ref)
    const entry = this.#entries.get(ref.name)?.get(key)
    // It may have been read for its values alone.
    if (entry && !this.#wanted.has(key)) entry.asked = false
    this.#wanted.add(key)
    this.#readDue(ref.name)
  }

  #mention(name: string): void {
    if (this.#mentioned.has(name) || !isObjectName(name)) return
    this.#mentioned.add(name)
    this.#readDue(name)
  }

  #expect(ref: ObjectRef): void {
    const namesakes = this.#entries.get(ref.name) ?? new Map<string, Entry>()
    this.#entries.set(ref.name, namesakes.set(keyOf(ref), { ref, asked: false }))
    this.#readDue(ref.name)
  }

  #readDue(name: string): void {
    for (const [key, entry] of this.#entries.get(name) ?? []) {
      const isNamed = this.#wanted.has(key) || (entry.ref.kind === 'Secret' && this.#mentioned.has(name))
      if (entry.asked || !isNamed) continue
      const reading = this.#read(entry).finally(() => {
        this.#reading.delete(reading)
        if (!this.busy) this.#options.onSettled()
      })
      this.#reading.add(reading)
    }
  }

  async #read(entry: Entry): Promise<void> {
    const { api, redactor, onRead } = this.#options
    const { kind, name, namespace } = entry.ref
    const key = keyOf(entry.ref)
    const wantsKeys = this.#wanted.has(key)
    entry.asked = true
    try {
      const whole = await api.get(kind === 'Secret' ? RESOURCES.Secret : RESOURCES.ConfigMap, name, namespace)
      const namesakes = this.#entries.get(name)
      if (!whole && namesakes?.get(key) === entry) namesakes.delete(key)
      if (!whole) return
      redactor.allow([name])
      redactor.learnObject(whole)
      if (!wantsKeys) return
      entry.whole = whole
      onRead(keysOnly(whole))
    } catch (error) {
      entry.asked = (error as { status?: number }).status === 403
    }
  }
}
