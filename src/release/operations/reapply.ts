import { Changes } from './changes.ts'
import type { Exercising } from './exercise.ts'
import { refuseToHarm } from './guard.ts'
import { install } from './install.ts'
import { carryOut } from './operation.ts'

/** Upgrades to the chart under test: from itself, or from the old chart after a rollback. */
export const reapply: Exercising = async (release) => {
  const { run, context, name } = release
  const changes = new Changes()
  const snapshot = await carryOut(run, context, { exercise: name }, (journal) =>
    install(run, context, journal, {
      ...changes.watch(journal),
      guard: () => refuseToHarm(release, 'upgrade', journal.rendered),
    }),
  )
  const done = `the release was upgraded ${name === 'reapply' ? 'to itself' : 'again'}`
  return { snapshot, done: changes.addedTo(done), leftOut: [] }
}
