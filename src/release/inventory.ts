import { leftoverHooks } from '../cleanup/may-delete.ts'
import { keyOf, refOf } from '../model/kube.ts'
import type { OwnershipMarks } from '../model/ownership.ts'
import type { Snapshot } from '../model/snapshot.ts'
import { recordEntry } from './context.ts'
import type { LiveRun } from './live-run.ts'

/** Keeps the ledger told of what was there before Helm started, and of what `helm uninstall` will leave behind. */
export class Inventory {
  readonly #live: LiveRun
  readonly #keys = new Set<string>()
  readonly #hookUids = new Set<string>()

  constructor(live: LiveRun) {
    this.#live = live
  }

  /** Before Helm starts, and again when its record shows objects that the dry render did not. */
  take(): void {
    const { context, journal, observer } = this.#live
    const listed = new Set(journal.snapshot().listed.map(({ kind, namespace }) => `${kind}/${namespace}`))
    const objects = new Map<string, OwnershipMarks | 'absent'>()
    for (const ref of journal.rendered.map(({ object }) => refOf(object))) {
      const found = observer.preexisting.get(keyOf(ref))
      if (found || listed.has(`${ref.kind}/${ref.namespace}`)) objects.set(keyOf(ref), found ?? 'absent')
    }
    // A StatefulSet uses any PVC that has the right name.
    for (const [key, marks] of observer.preexisting)
      if (key.startsWith('PersistentVolumeClaim/')) objects.set(key, marks)
    const fresh = [...objects].filter(([key]) => !this.#keys.has(key))
    for (const [key] of fresh) this.#keys.add(key)
    if (fresh.length > 0) recordEntry(context, { type: 'inventory', objects: fresh })
  }

  noteHooks(snapshot: Snapshot): void {
    for (const hook of leftoverHooks(snapshot).filter(({ uid }) => !this.#hookUids.has(uid))) {
      this.take()
      this.#hookUids.add(hook.uid)
      recordEntry(this.#live.context, { type: 'leftover', ...hook })
    }
  }
}
