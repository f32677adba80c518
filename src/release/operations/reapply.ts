import { hookEventsOf } from '../../judge/hooks.ts'
import type { Snapshot } from '../../model/snapshot.ts'
import type { Exercising } from './exercise.ts'
import { install } from './install.ts'
import { carryOut } from './operation.ts'

/** Upgrades to the chart under test. If that changes nothing, neither the tests nor a wait could tell anything new. */
export const reapply: Exercising = async ({ run, context, name }) => {
  const { judging } = run.spec
  let before: Set<string> | undefined
  let hasChanged = false
  const versionsIn = ({ objects }: Snapshot) =>
    objects.map(({ object: { metadata }, deletedAt }) => `${metadata.uid} ${metadata.resourceVersion} ${deletedAt}`)

  const snapshot = await carryOut(run, context, { exercise: name }, (journal) =>
    install(run, context, journal, {
      see(snapshot) {
        if (snapshot.phase !== 'installing') return
        before ??= new Set(versionsIn(snapshot))
        hasChanged ||= snapshot.unreadable.some(({ kind }) =>
          snapshot.rendered.some(({ object }) => object.kind === kind),
        )
        hasChanged ||= !before.isSupersetOf(new Set(versionsIn(snapshot)))
        journal.amendRun({ judging: hasChanged ? judging : { ...judging, stabilityMs: 0, test: false } })
        journal.expectHooks(hookEventsOf(journal.run))
      },
    }),
  )
  const done = name === 'reapply' ? 'the release was upgraded to itself' : 'the release was upgraded again'
  return { snapshot, done: hasChanged ? done : `${done}, which changed nothing`, leftOut: [] }
}
