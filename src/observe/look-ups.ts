import type { KubeApi } from '../kube/api.ts'
import { type ApiResource, groupOf, keyOf, refOf } from '../model/kube.ts'
import { type ObjectReference, objectReferencesOf } from '../model/references.ts'
import type { Rendered, Scope, Snapshot } from '../model/snapshot.ts'

/** Whether the cluster has the objects that the release names and does not render. Only their metadata is asked for. */
export class LookUps {
  readonly #api: KubeApi
  readonly #answers = new Map<string, NonNullable<Snapshot['lookedUp']>[number]>()

  constructor(api: KubeApi) {
    this.#api = api
  }

  /** Asks for each that no list covers and that has not been found before. It never rejects. */
  async ask(rendered: readonly Rendered[], served: readonly ApiResource[], listed: readonly Scope[]): Promise<void> {
    const covered = new Set([
      ...rendered.map(({ object }) => keyOf(refOf(object))),
      ...listed.map((scope) => keyOf({ ...scope, name: '' })),
    ])
    const isCovered = ({ to }: ObjectReference) =>
      [to.namespace, undefined].some((namespace) =>
        [to.name, ''].some((name) => covered.has(keyOf({ ...to, namespace, name }))),
      )
    const open = rendered
      .flatMap(({ object }) => objectReferencesOf(object))
      .filter((it) => !isCovered(it) && !this.#answers.get(keyOf(it.to))?.exists)
    await Promise.all([...new Map(open.map((it) => [keyOf(it.to), it])).values()].map((it) => this.#ask(it, served)))
  }

  read(): Snapshot['lookedUp'] {
    return [...this.#answers.values()]
  }

  async #ask({ to: ref, group }: ObjectReference, served: readonly ApiResource[]): Promise<void> {
    const types = served.filter(
      ({ kind, apiVersion }) => kind === ref.kind && groupOf(apiVersion) === (group ?? groupOf(apiVersion)),
    )
    const lists = [...Map.groupBy(types, ({ apiVersion }) => groupOf(apiVersion)).values()]
      .flatMap((versions) => versions.slice(0, 1))
      .map((resource) =>
        this.#api.list({
          resource,
          namespace: resource.namespaced ? ref.namespace : undefined,
          fieldSelector: `metadata.name=${ref.name}`,
          metadataOnly: true,
        }),
      )
    const found = lists.length > 0 && (await Promise.all(lists).catch(() => undefined))
    if (found) this.#answers.set(keyOf(ref), { ref, exists: found.flat().length > 0 })
    else this.#answers.delete(keyOf(ref))
  }
}
