import { type Before, createdBy } from '../cleanup/ledger.ts'
import { leftoverHooks } from '../cleanup/may-delete.ts'
import { type KubeObject, keyOf, refOf, resourceOf } from '../model/kube.ts'
import type { Scope, Snapshot } from '../model/snapshot.ts'
import { recordEntry } from './context.ts'
import type { LiveRun } from './live-run.ts'

const scopeOf = ({ kind, namespace }: Scope) => `${kind}/${namespace}`

/** Keeps the ledger told of what was there before Helm started, and of what `helm uninstall` will leave behind. */
export class Inventory {
  readonly #live: LiveRun
  readonly #keys = new Set<string>()
  readonly #hookUids = new Set<string>()
  #atStart?: { listed: Set<string>; served: Snapshot['served'] }

  constructor(live: LiveRun) {
    this.#live = live
  }

  /** Before Helm starts, and again when its record shows objects that the dry render did not. */
  take(): void {
    const { context, journal, observer } = this.#live
    const snapshot = journal.snapshot()
    const listed = new Set(snapshot.listed.map(scopeOf))
    this.#atStart ??= { listed, served: snapshot.served }
    const objects = new Map<string, Before>()
    for (const { object, role } of journal.rendered) {
      const ref = refOf(object)
      const found = observer.preexisting.get(keyOf(ref))
      if (found) objects.set(keyOf(ref), found)
      else if (listed.has(scopeOf(ref)))
        objects.set(keyOf(ref), role !== 'hook' || this.#wouldHaveSeen(object) ? 'absent' : 'unknown')
    }
    // A StatefulSet uses any PVC that has the right name.
    for (const [key, marks] of observer.preexisting)
      if (key.startsWith('PersistentVolumeClaim/')) objects.set(key, marks)
    // An exercise or a rollback finds what the run itself has installed, and the PVCs of its StatefulSets, which have no marks.
    const { exercise, operation, release, namespace } = journal.run
    const isOwn = (key: string, before: Before) =>
      typeof before === 'object' &&
      (before.release === undefined
        ? key.startsWith('PersistentVolumeClaim/')
        : before.release === release && before.namespace === namespace)
    const follows = exercise || operation === 'rollback'
    const fresh = [...objects].filter(([key, before]) => !this.#keys.has(key) && !(follows && isOwn(key, before)))
    for (const [key] of fresh) this.#keys.add(key)
    if (fresh.length > 0) recordEntry(context, { type: 'inventory', objects: fresh })
  }

  /** An adopted object shows its age whenever it is looked at. One that a hook replaced is gone by then. */
  #wouldHaveSeen(hook: KubeObject): boolean {
    const { listed, served } = this.#atStart ?? {}
    const { id, scratch } = this.#live.context
    const isNewKind = served !== undefined && !resourceOf(hook, served)
    if (listed?.has(scopeOf(refOf(hook))) || isNewKind) return true
    const { namespace } = createdBy(id, scratch)
    return namespace !== undefined && namespace.name === hook.metadata.namespace
  }

  noteHooks(snapshot: Snapshot): void {
    const fresh = leftoverHooks(snapshot).filter(({ uid }) => !this.#hookUids.has(uid))
    if (fresh.length > 0) this.take()
    for (const hook of fresh) {
      this.#hookUids.add(hook.uid)
      recordEntry(this.#live.context, { type: 'leftover', ...hook })
    }
  }
}
