import { isKind, type KubeObject, labelOf, refOf } from '../../../model/kube.ts'
import { nearMiss } from '../../../model/near-miss.ts'
import { referencesOf } from '../../../model/pod-spec.ts'
import { idlenessOf } from '../../../model/references.ts'
import type { Rendered } from '../../../model/snapshot.ts'
import { scalarsOf } from '../../../model/tree.ts'
import { listOf } from '../../../model/words.ts'
import { expectedCreator, isBeyondRelease } from '../../facts/self-healing.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { eventLine, GRACE, GRACE_ON_KIND } from '../../words.ts'
import { holdsUp, type PendingPvc, pendingPvcs } from './pvcs.ts'

const pvcsOf = (object: KubeObject) =>
  referencesOf(object)
    .filter(({ kind }) => kind === 'PersistentVolumeClaim')
    .map(({ name }) => name)

/** Why an object that mounts the PVC has no pod while Helm waits; undefined when it has or will have one. */
function idleness({ object, hook }: Rendered): string | undefined {
  return hook ? `is a ${listOf(hook.events)} hook, which has no pod while Helm waits` : idlenessOf(object)
}

/** Whether a CronJob runs every few minutes, so that it will before the deadline. */
function isDueInTime({ run }: View, object: KubeObject): boolean {
  if (!isKind(object, 'CronJob') || object.spec?.suspend) return false
  const match = /^(?:(?:\*|0(?=\/)|0-59)(?:\/(\d+))?(?: +[*?]){4}|@every (?:(\d+)m|\d+s))$/.exec(
    String(object.spec?.schedule).trim(),
  )
  return match !== null && Number(match[1] ?? match[2] ?? 1) * 60_000 <= run.judging.timeoutMs
}

function suspicionOf(view: View, pending: PendingPvc): Suspicion[] {
  const { pvc, subject, label, className, storageClass, events, since } = pending
  const { name, namespace, annotations } = pvc.metadata
  const event = events.find(({ reason }) => reason === 'WaitForFirstConsumer')
  const waits = storageClass ? storageClass.volumeBindingMode === 'WaitForFirstConsumer' : event !== undefined
  const isTaken = pending.isWanted || pvc.spec?.volumeName || annotations?.['volume.kubernetes.io/selected-node']
  if (!waits || isTaken || subject.kind !== pvc.kind || view.rendered(subject)?.role !== 'manifest') return []
  const neighbours = view.snapshot.rendered.filter(({ object }) => object.metadata.namespace === namespace)
  // A StatefulSet takes over a PVC that has the name it would give one.
  const adopts = (object: KubeObject) =>
    isKind(object, 'StatefulSet') &&
    object.spec?.volumeClaimTemplates?.some((it) => name.startsWith(`${it.metadata?.name}-${object.metadata.name}-`))
  const users = neighbours.filter(({ object }) => pvcsOf(object).includes(name) || adopts(object))
  if (users.some((user) => !idleness(user))) return []

  const isAwaited = holdsUp(view, pending)
  const mounted = neighbours.flatMap(({ object }) => pvcsOf(object))
  const misnamed =
    users.length === 0
      ? nearMiss(
          name,
          mounted.filter((it) => !view.lookup({ ...subject, name: it }).object),
        )
      : undefined
  // Helm 3 lets the API server drop a volume's source that is indented under the wrong parent.
  const misplaces = ({ spec }: KubeObject) =>
    users.length === 0 && scalarsOf(spec).some(({ path, value }) => path.at(-1) === 'claimName' && value === name)
  const due = users.find(({ object }) => isDueInTime(view, object))
  const cannotSelfHeal = view.onKind && isBeyondRelease(view, subject, ['pods', 'jobs', 'deployments', 'statefulsets'])
  return [
    {
      subject,
      certainty: isAwaited ? { class: 'probable', since, cannotSelfHeal } : { class: 'warning' },
      mayRecover: due
        ? `${labelOf(refOf(due.object))} is due before the deadline`
        : expectedCreator(view, subject)?.mayRecover,
      needs: neighbours
        .filter(({ object }) => (misnamed && pvcsOf(object).includes(misnamed)) || misplaces(object))
        .map(({ object }) => refOf(object)),
      blame: 'chart',
      title: `${label} stays Pending${isAwaited ? ', and Helm waits for it' : ''}: class "${className}" binds only once a pod mounts it, and none does`,
      evidence: [
        event ? eventLine(event) : `StorageClass "${className}" has volumeBindingMode WaitForFirstConsumer.`,
        ...users.slice(0, 3).map((user) => `${labelOf(refOf(user.object))} mounts it, and ${idleness(user)}.`),
        ...(users.length === 0 ? ['Nothing in the chart mounts it.'] : []),
      ],
      fix:
        users.length === 0
          ? 'Mount it, or render it only when the workload that does is on.'
          : 'Make the PVC a pre-install hook, which Helm does not wait for, or name a class that binds at once, or set `wait: false`.',
      chain: ['Pending: WaitForFirstConsumer'],
      targets: [{ kind: 'field', object: subject, path: ['kind'] }],
    },
  ]
}

export const claimUnused: Rule = {
  id: 'claim-unused',
  family: 'storage',
  specificity: 'inferred',
  docs: {
    symptoms: ['WaitForFirstConsumer', 'waiting for first consumer to be created before binding'],
    finds:
      'A PVC whose class binds on first use is mounted by nothing that runs now, so it stays Pending and `helm --wait` never ends. It is a warning when Helm does not wait.',
    stops: `After ${GRACE}, unless a CronJob that mounts it is due in time. On kind after ${GRACE_ON_KIND}, if nothing installed could create a pod.`,
    fix: 'Make the PVC a hook, use a class that binds at once, or set `wait: false`.',
  },
  check: (view) => pendingPvcs(view).flatMap((pending) => suspicionOf(view, pending)),
}
