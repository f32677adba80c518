import { Changes } from './changes.ts'
import type { Exercising } from './exercise.ts'
import { install } from './install.ts'
import { carryOut } from './operation.ts'

/** Upgrades to the chart under test: from itself, or from the old chart after a rollback. */
export const reapply: Exercising = async ({ run, context, name }) => {
  const changes = new Changes()
  const snapshot = await carryOut(run, context, { exercise: name }, (journal) =>
    install(run, context, journal, changes.watch(journal)),
  )
  const done = `the release was upgraded ${name === 'reapply' ? 'to itself' : 'again'}`
  return { snapshot, done: changes.addedTo(done), leftOut: [] }
}
