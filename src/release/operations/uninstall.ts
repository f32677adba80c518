import { clearForUninstall } from '../../cleanup/uninstall.ts'
import { uninstallArgs } from '../../helm/argv.ts'
import { remnantsOf } from '../../judge/uninstalled.ts'
import { labelOf, refOf } from '../../model/kube.ts'
import { messageOf } from '../../model/problem.ts'
import { listOf } from '../../model/words.ts'
import { recordEntry } from '../context.ts'
import { type Exercising, NotExercised, renderedAt } from './exercise.ts'
import { operate } from './operate.ts'

export const uninstall: Exercising = async (release) => {
  const { run, context, created, cluster, neededBy } = release
  const [first, last] = [created.releases[0], created.releases.at(-1)]
  if (!first || !last) throw new NotExercised('this run did not install the release')
  if (neededBy.length > 0) throw new NotExercised(`the release is still needed by ${listOf(neededBy)}`)
  const leftOut: string[] = []
  const warn = (text: string) => leftOut.push(text.replace(/\.$/, ''))
  // Even on a kind cluster of our own, other releases and later steps go on using it.
  const uninstaller = { ...context, cluster: { ...cluster, type: 'existing' as const }, warn }
  await clearForUninstall(created, first, uninstaller).catch((error) => {
    throw new NotExercised(messageOf(error))
  })

  const snapshot = await operate(release, {
    operation: 'uninstall',
    rendered: await renderedAt(release, release.revision),
    judging: { stabilityMs: 0, test: false, wait: false },
    helmArgs: uninstallArgs(run),
    start() {
      recordEntry(context, { type: 'release', ...last, uninstalling: true })
      return {}
    },
  })
  const unseen = new Set(snapshot.rendered.map(({ object }) => object.kind)).intersection(
    new Set(snapshot.unreadable.map(({ kind }) => kind)),
  )
  if (unseen.size > 0) leftOut.push(`what is left of ${listOf([...unseen])} could not be read`)
  const byKind = Map.groupBy(remnantsOf(snapshot), ({ object }) => object.kind)
  const left = [...byKind].flatMap(([kind, all]) =>
    all.length > 2 ? `${all.length} ${kind} objects` : all.map(({ object }) => labelOf(refOf(object))),
  )
  return {
    snapshot,
    done: `the release was uninstalled${left.length > 0 ? `, leaving ${listOf(left, 6)}` : ''}`,
    leftOut,
  }
}
