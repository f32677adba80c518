import { unfinishedRun } from '../../../judge/helm-outcomes.ts'
import { helmStall } from '../../../judge/stall.ts'
import { labelOf } from '../../../model/kube.ts'
import type { Rule } from '../../rule.ts'
import { seconds, times } from '../../words.ts'

export const helmStalled: Rule = {
  id: 'helm-stalled',
  family: 'other',
  specificity: 'waiting',
  lastResort: true,
  docs: {
    symptoms: ['context deadline exceeded', 'Terminating'],
    finds:
      'Helm had not ended at the deadline, although nothing in the cluster was left for it to wait for; or it missed the end of a hook, and could not safely be run again.',
    stops: 'At the deadline.',
    fix: 'Look for a finalizer on an object that Helm is deleting, a connection that drops silently, or a Helm version known to hang.',
  },
  check({ snapshot, failure, run }) {
    const { ending, hooks, objects, gaps, record } = snapshot
    const stall = ending === 'deadline' ? helmStall(snapshot) : undefined
    if (failure || !(stall || unfinishedRun(snapshot))) return []
    const next = hooks.find(({ phase }) => phase === 'waiting')
    const held = objects.find(
      ({ object, deletedAt }) =>
        deletedAt === undefined && object.metadata.deletionTimestamp && object.metadata.finalizers?.length,
    )
    return [
      {
        certainty: { class: 'open' },
        blame: 'cluster',
        title: stall
          ? `Helm ${run.helmVersion} did not end, although nothing of the release had changed for ${seconds(stall.quietMs)}`
          : `Helm ${run.helmVersion} missed the end of what it was waiting for, and could not safely be run again`,
        evidence: [
          record?.ours ? `The release record says ${record.status}.` : 'Helm had not written its release record.',
          ...(next ? [`The next hook, ${labelOf(next.object)} (${next.event}), had not begun.`] : []),
          ...(held
            ? [`${labelOf(held.root)} is being deleted, and is held by ${held.object.metadata.finalizers?.join(', ')}.`]
            : []),
          ...(gaps.length > 0 ? [`The connection to the API server was lost ${times(gaps.length)}.`] : []),
        ],
        fix: held
          ? `Remove the finalizer from ${labelOf(held.root)}, or fix the controller that should.`
          : 'Run again. If it recurs, look for a proxy that drops idle connections or a post-renderer that hangs, or try another `helm-version`.',
        targets: [],
      },
    ]
  },
}
