import { hookEventsOf } from '../../judge/hooks.ts'
import type { Departures } from '../installer.ts'
import type { Journal } from '../journal.ts'

/** Whether Helm changes any object. If not, the tests and the stability window could tell nothing new, and are left out. */
export class Changes {
  #any = false

  watch(journal: Journal): Departures {
    const { judging } = journal.run
    let before: Set<string> | undefined
    return {
      see: ({ phase, objects, rendered, unreadable, upgrade }) => {
        if (phase !== 'installing' || this.#any) return
        const versions = new Set(
          objects.map(
            ({ object: { metadata }, deletedAt }) => `${metadata.uid} ${metadata.resourceVersion} ${deletedAt}`,
          ),
        )
        before ??= versions
        const unseen = new Set(unreadable.map(({ kind }) => kind))
        // An object that Helm deletes is not rendered, and so is not among `objects`.
        this.#any =
          upgrade?.changes.some(({ type }) => type === 'removed') ||
          !before.isSupersetOf(versions) ||
          rendered.some(({ object }) => unseen.has(object.kind))
        journal.amendRun({ judging: this.#any ? judging : { ...judging, stabilityMs: 0, test: false } })
        journal.expectHooks(hookEventsOf(journal.run))
      },
    }
  }

  addedTo(done: string): string {
    return this.#any ? done : `${done}, which changed nothing`
  }
}
