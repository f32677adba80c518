import { isDeepStrictEqual } from 'node:util'
import { rollbackArgs, timeoutArgs } from '../../helm/argv.ts'
import type { Diagnosed, Target } from '../../model/finding.ts'
import { keyOf, refOf, valueAt } from '../../model/kube.ts'
import type { Snapshot } from '../../model/snapshot.ts'
import { Changes } from './changes.ts'
import { type Exercising, NotExercised, operate, renderedAt } from './exercise.ts'
import { refuseToHarm } from './guard.ts'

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

export const rollback: Exercising = async (release) => {
  const { baseline, run, installed } = release
  if (!baseline) throw new NotExercised('no earlier revision was installed with `upgrade-from`')
  const rendered = await renderedAt(release, baseline.revision)
  await refuseToHarm(release, 'rollback', rendered)

  const traces = (finding: Diagnosed, last: Snapshot) =>
    finding.severity === 'error' && isInBoth(finding, last, installed)
  const changes = new Changes()
  const snapshot = await operate(
    { ...release, run: { ...run, traces } },
    {
      operation: 'rollback',
      rendered,
      // Its warnings are the old chart's, and so is what fails a test or a check that it never passed.
      judging: { failOn: 'error', test: baseline.tested, contactPods: false },
      // The later timeout wins, so that our deadline comes before Helm's.
      helmArgs: [...rollbackArgs(run, baseline.revision), ...timeoutArgs(run.spec.judging.timeoutMs)],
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
