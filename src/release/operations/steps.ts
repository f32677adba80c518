import { ApiError } from '../../kube/api.ts'
import { keyOf, labelOf, type ObjectRef } from '../../model/kube.ts'
import type { Snapshot } from '../../model/snapshot.ts'
import type { Departures } from '../installer.ts'
import type { LiveRun } from '../live-run.ts'
import { throughOutages } from '../waiting.ts'
import { NotExercised } from './exercise.ts'

/** Work of our own on some objects of a release, which is not ready until the work on each has ended. */
export class Steps implements Departures {
  readonly #live: LiveRun
  readonly #pending: Map<string, NonNullable<Snapshot['pending']>[number]>
  readonly #waiting = new Set<(snapshot: Snapshot) => boolean>()
  #failure?: { error: unknown }

  constructor(live: LiveRun, refs: readonly ObjectRef[]) {
    this.#live = live
    this.#pending = new Map(refs.map((ref) => [keyOf(ref), { ref, message: 'waiting for its turn', begun: false }]))
    this.#tell()
  }

  /** Its failure ends the supervision. Once that has ended for any reason, the work waits for ever. */
  doing(work: () => Promise<void>): this {
    work().catch((error) => {
      this.#failure = { error }
    })
    return this
  }

  readonly see = (snapshot: Snapshot): void => {
    if (this.#failure) throw this.#failure.error
    for (const isOver of this.#waiting) if (isOver(snapshot)) this.#waiting.delete(isOver)
  }

  /** False if `ignore` takes the object out of the verdict first. */
  until(ref: ObjectRef, holds: (snapshot: Snapshot) => boolean): Promise<boolean> {
    return new Promise((resolve) => {
      this.#waiting.add((snapshot) => {
        const isExcused = snapshot.excused?.includes(labelOf(ref)) === true
        if (!isExcused && !holds(snapshot)) return false
        resolve(!isExcused)
        return true
      })
    })
  }

  /** Each step has the whole timeout: what came up side by side in the install now goes in turn. */
  async take<Value>(ref: ObjectRef, message: string, request: () => Promise<Value>): Promise<Value> {
    const { journal, observer } = this.#live
    journal.amendRun({ deadlineAt: journal.clock.now() + journal.run.judging.timeoutMs })
    this.#pending.set(keyOf(ref), { ref, message, begun: true })
    this.#tell()
    return throughOutages(request, observer.stopped).catch((error) => {
      throw error instanceof ApiError && error.status === 403 ? new NotExercised(error.message) : error
    })
  }

  finish(ref: ObjectRef): void {
    this.#pending.delete(keyOf(ref))
    this.#tell()
  }

  #tell(): void {
    this.#live.journal.learn({ pending: [...this.#pending.values()] })
  }
}
