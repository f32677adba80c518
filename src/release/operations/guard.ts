import { createdBy } from '../../cleanup/ledger.ts'
import { existedBefore } from '../../cleanup/may-delete.ts'
import { refuseToTakeOthers } from '../../cleanup/uninstall.ts'
import { runsToCompletion } from '../../judge/readiness.ts'
import { keyOf, labelOf, refOf } from '../../model/kube.ts'
import { isKeptByHelm } from '../../model/ownership.ts'
import { messageOf } from '../../model/problem.ts'
import type { Rendered } from '../../model/snapshot.ts'
import { type Exercised, NotExercised, renderedAt } from './exercise.ts'

const keyIn = ({ object }: Rendered) => keyOf(refOf(object))

/** Ends the exercise if Helm, on its way to `next`, would delete or replace what is not the run's own. */
export async function refuseToHarm(release: Exercised, operation: 'upgrade' | 'rollback', next: readonly Rendered[]) {
  const { context, cluster, installed } = release
  const created = createdBy(context.id, context.scratch)
  const staying = new Set(next.filter(({ role }) => role === 'manifest').map(keyIn))
  const doomed = (await renderedAt(release, release.revision)).filter(
    (it) => it.role === 'manifest' && !isKeptByHelm(it.object) && !staying.has(keyIn(it)),
  )
  // What the install itself has replaced is lost already, and a Job or Pod of a hook's name is an earlier run of it.
  const ran = new Set(installed.hooks.map(({ object }) => keyOf(object)))
  const replacing = next.filter(
    (it) =>
      it.hook?.events.some((event) => event.endsWith(operation)) && !runsToCompletion(it.object) && !ran.has(keyIn(it)),
  )
  const theirs = [...doomed, ...replacing].map(({ object }) => refOf(object)).find((ref) => existedBefore(created, ref))
  if (theirs) throw new NotExercised(`that would delete ${labelOf(theirs)}, which existed before`)
  const [first] = created.releases
  if (!first) throw new NotExercised('this run did not install the release')
  await refuseToTakeOthers(doomed, created, first, { cluster: { ...cluster, type: 'existing' } }).catch((error) => {
    throw new NotExercised(messageOf(error))
  })
}
