import { isWorkload, readinessOf, runsToCompletion } from '../../../judge/readiness.ts'
import { type Condition, isKind, labelOf, refOf, valueAt } from '../../../model/kube.ts'
import { helmIsWaiting, isHelm3 } from '../../facts/helm-wait.ts'
import { fieldNamedIn } from '../../facts/mentions.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import { clip, eventLine } from '../../words.ts'

export const resourceNotReady: Rule = {
  id: 'resource-not-ready',
  family: 'other',
  specificity: 'waiting',
  docs: {
    symptoms: ['not ready. status: InProgress', 'context deadline exceeded'],
    finds:
      "A custom resource says that it is not ready, in its controller's words. Helm 4 waits for it; where Helm does not, it is a warning.",
    stops: 'At the deadline.',
    fix: "Fix what the condition reports, or look at the controller's log.",
  },
  check: (view) =>
    view.snapshot.rendered.flatMap(({ object, role }): Suspicion[] => {
      const subject = refOf(object)
      const hasOwnRules =
        isWorkload(object) ||
        runsToCompletion(object) ||
        isKind(object, 'Service') ||
        isKind(object, 'PersistentVolumeClaim')
      const live = hasOwnRules ? undefined : view.observed(subject)
      if (!live || live.deletedAt !== undefined) return []
      const all = [valueAt(live.object, ['status', 'conditions'])]
        .filter(Array.isArray)
        .flat()
        .filter(Boolean) as Condition[]
      const { state, reason, message: why } = readinessOf(live.object)
      // Any controller takes a moment to see a new generation.
      const isNews = reason === 'LatestGenerationNotObserved' && view.snapshot.ending !== 'deadline'
      if (state === 'ready' || isNews) return []
      const words = ({ reason, message }: Condition) => [reason, message].filter(Boolean).join(': ')
      const event = view.eventsOf(live.object).findLast(({ type }) => type === 'Warning')
      const named = fieldNamedIn(object, why)
      const isAwaited = role === 'manifest' && (view.run.awaitsWholeManifest || (helmIsWaiting(view) && !isHelm3(view)))
      return [
        {
          subject,
          certainty: { class: isAwaited ? 'open' : 'warning' },
          blame: 'values',
          title: `${labelOf(subject)} is not ready: ${clip(why)}`,
          evidence: [
            ...all
              .filter((it) => it.status !== 'True' || it.type === 'Stalled' || it.type === 'Reconciling')
              .slice(0, 5)
              .map((it) => clip(`${it.type}=${it.status} ${words(it)}`, 600)),
            ...(event ? [eventLine(event)] : []),
          ],
          fix: `Fix what its controller reports. If that says nothing, check that the controller of ${object.kind} is installed and running.`,
          chain: [`not ready: ${clip(why, 80)}`],
          targets: [...named, { kind: 'field', object: subject, path: object.spec ? ['spec'] : ['kind'] }],
          approximate: named.length === 0,
        },
      ]
    }),
}
