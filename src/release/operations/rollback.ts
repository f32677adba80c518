import { isDeepStrictEqual } from 'node:util'
import { type Installation, rollbackArgs } from '../../helm/argv.ts'
import { renderedOfRecord } from '../../helm/manifest.ts'
import type { Diagnosed, Target } from '../../model/finding.ts'
import { keyOf, refOf, valueAt } from '../../model/kube.ts'
import { messageOf } from '../../model/problem.ts'
import type { Snapshot } from '../../model/snapshot.ts'
import type { ReleaseRun, RunContext } from '../context.ts'
import { notRolledBack } from '../lifecycle/recovery.ts'
import { throughOutages } from '../waiting.ts'
import { Changes } from './changes.ts'
import { type Exercising, NotExercised, renderedAt } from './exercise.ts'
import { refuseToHarm } from './guard.ts'
import { operate } from './operate.ts'

/** What fails after a rollback is the old chart. It has a line in this one only where the two render the same. */
export function isInBoth(
  { targets: [first] }: Pick<Diagnosed, 'targets'>,
  ...both: Pick<Snapshot, 'rendered'>[]
): boolean {
  const isSame = (target: Target | undefined): boolean => {
    if (target?.kind === 'one-of') return target.targets.every(isSame)
    if (!target || !('object' in target)) return false
    const [old, next] = both.map(({ rendered }) =>
      rendered.find((it) => keyOf(refOf(it.object)) === keyOf(target.object)),
    )
    return next !== undefined && isDeepStrictEqual(valueAt(old?.object, target.path), valueAt(next.object, target.path))
  }
  return isSame(first)
}

const tracedIn = (newer: Snapshot) => (finding: Diagnosed, last: Snapshot) =>
  finding.severity === 'error' && isInBoth(finding, last, newer)

/** Takes a failed upgrade back to revision `to`, and gives its snapshot with the rollback's in it. It never rejects. */
export async function undoUpgrade(
  run: Installation & ReleaseRun,
  outer: RunContext,
  failed: Snapshot,
  to: number,
): Promise<Snapshot> {
  const { spec } = run
  const context = { ...outer, onReady() {}, onLook: undefined }
  const notDone = (why: string) => ({
    ...failed,
    rollback: undefined,
    notes: [...failed.notes, notRolledBack(why)],
  })
  try {
    const snapshot = await operate(
      { run: { ...run, traces: tracedIn(failed), hidesNotes: true }, context },
      {
        operation: 'rollback',
        async rendered({ records, observer }) {
          const record = await throughOutages(() => records.read(to), observer.stopped)
          if (!record) throw new Error(`revision ${to} has gone`)
          context.redactor.learnValues(record.config)
          return renderedOfRecord(record)
        },
        judging: { failOn: 'error', test: false, contactPods: false, wait: spec.judging.wait || spec.atomic },
        helmArgs: rollbackArgs(run, to),
        start({ journal }) {
          const newest = journal.snapshot().priorRecord?.revision
          if (newest !== failed.record?.revision) throw new Error(`another Helm has since written revision ${newest}`)
          context.progress(`Rolling back to revision ${to}`, 'warning')
          return {}
        },
      },
    )
    if (snapshot.phase !== 'preflight') return { ...failed, rollback: { to, snapshot } }
    return notDone(snapshot.ending === 'cancelled' ? 'the run was cancelled' : 'the API server is unreachable')
  } catch (error) {
    return notDone(messageOf(error).replace(/\.$/, ''))
  }
}

export const rollback: Exercising = async (release) => {
  const { baseline, run, installed } = release
  if (!baseline) throw new NotExercised('no earlier revision was installed with `upgrade-from`')
  const rendered = await renderedAt(release, baseline.revision)
  await refuseToHarm(release, 'rollback', rendered)

  const changes = new Changes()
  const snapshot = await operate(
    { ...release, run: { ...run, traces: tracedIn(installed) } },
    {
      operation: 'rollback',
      rendered,
      // Its warnings are the old chart's, and so is what fails a test or a check that it never passed.
      judging: { failOn: 'error', test: baseline.tested, contactPods: false },
      helmArgs: rollbackArgs(run, baseline.revision),
      start: ({ journal }) => changes.watch(journal),
    },
  )
  const isUntested = run.spec.judging.test && !baseline.tested
  return {
    snapshot,
    done: changes.addedTo(`the release was rolled back to revision ${baseline.revision}`),
    leftOut: isUntested ? ['the tests of the old chart were not run, as they had failed before the upgrade'] : [],
  }
}
