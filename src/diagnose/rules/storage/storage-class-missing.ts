import { nearMiss } from '../../../model/near-miss.ts'
import { listOf } from '../../../model/words.ts'
import { isBeyondRelease } from '../../facts/self-healing.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import { eventLine, GRACE, GRACE_ON_KIND } from '../../words.ts'
import { holdsUp, isDefault, lacksClass, pendingPvcs, STORAGE } from './pvcs.ts'

export const storageClassMissing: Rule = {
  id: 'storage-class-missing',
  family: 'storage',
  specificity: 'cause',
  asksOfCluster: true,
  docs: {
    symptoms: ['Pending', 'ProvisioningFailed', 'pod has unbound immediate PersistentVolumeClaims'],
    finds: 'A PVC names a StorageClass that the cluster does not have, or names none in a cluster without a default.',
    stops: `After ${GRACE}. On kind after ${GRACE_ON_KIND}, if nothing installed could create the class.`,
    fix: "Leave the class empty to get the cluster's default, or name one that it has.",
  },
  check: (view) =>
    pendingPvcs(view)
      .filter((pending) => lacksClass(view, pending))
      .map((pending): Suspicion => {
        const { subject, label, className, since, events, blocked } = pending
        const classes = view.list('StorageClass')
        const names = classes.map((it) => `${it.metadata.name}${isDefault(it) ? ' (the default)' : ''}`)
        const fallback = classes.find(isDefault)?.metadata.name
        const meant =
          className &&
          nearMiss(
            className,
            classes.map(({ metadata }) => metadata.name),
          )
        const target = pending.target('storageClassName')
        const event = events.findLast(({ reason }) => reason === 'ProvisioningFailed' || reason === 'FailedBinding')
        const cannotSelfHeal =
          view.isListed('StorageClass') && view.isListed('PersistentVolume') && isBeyondRelease(view, subject, STORAGE)
        const choose = fallback
          ? `Leave the storage class unset to get "${fallback}"`
          : classes.length > 0
            ? 'Name a class that the cluster has'
            : 'Install a storage provisioner'
        return {
          subject,
          shared: className ?? 'no default',
          certainty: holdsUp(view, pending) ? { class: 'probable', since, cannotSelfHeal } : { class: 'warning' },
          blame: className ? 'values' : 'cluster',
          title: `${label} gets no volume: ${className ? `StorageClass "${className}" does not exist` : 'it names no StorageClass, and the cluster has no default'}`,
          evidence: [
            ...(event ? [eventLine(event)] : []),
            ...(view.isListed('StorageClass') ? [`The cluster has ${listOf(names) || 'no StorageClass'}.`] : []),
            ...(blocked ? [blocked.evidence] : []),
          ],
          fix: meant
            ? `Did you mean "${meant}"?`
            : `${choose}, or ${className ? `create "${className}" first${view.onKind ? ' with `manifests`' : ''}` : 'mark one as the default'}.`,
          chain: [
            `PersistentVolumeClaim/${pending.pvc.metadata.name}: Pending`,
            className ? `no StorageClass/${className}` : 'no default StorageClass',
          ].slice(subject.kind === 'PersistentVolumeClaim' ? 1 : 0),
          targets: [target],
          edits:
            meant && target.kind === 'field'
              ? [{ kind: 'replace', object: target.object, path: target.path, from: className, to: meant }]
              : [],
        }
      }),
}
