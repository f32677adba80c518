import { awaitedOf } from '../../../judge/awaited.ts'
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
    finds: 'Helm had not ended at the deadline, although nothing in the cluster was left for it to wait for.',
    stops: 'At the deadline.',
    fix: 'Look for a finalizer on an object that Helm is deleting, a connection that drops silently, or a Helm version known to hang.',
  },
  check({ snapshot, failure, now, run }) {
    const { ending, hooks, objects, gaps, record } = snapshot
    const current = objects.filter((it) => it.current)
    const isUnderWay =
      hooks.some(({ phase }) => phase === 'running') ||
      (current.length > 0 && awaitedOf(snapshot).some(({ message }) => message !== 'not created'))
    if (ending !== 'deadline' || failure || isUnderWay) return []
    const quiet = now - Math.max(run.startedAt, ...current.map(({ changedAt }) => changedAt))
    const next = hooks.find(({ phase }) => phase === 'waiting')
    const held = objects.find(
      ({ object, deletedAt }) =>
        deletedAt === undefined && object.metadata.deletionTimestamp && object.metadata.finalizers?.length,
    )
    return [
      {
        certainty: { class: 'open' },
        blame: 'cluster',
        title: `Helm ${run.helmVersion} did not end, although nothing of the release had changed for ${seconds(quiet)}`,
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
