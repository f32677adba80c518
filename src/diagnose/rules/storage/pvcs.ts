import type { Target } from '../../../model/finding.ts'
import {
  type FieldPath,
  isKind,
  type Kinds,
  type KubeObject,
  keyOf,
  labelOf,
  type ObjectRef,
  type Pod,
  refOf,
  valueAt,
} from '../../../model/kube.ts'
import { podSpecOf, referencesOf } from '../../../model/pod-spec.ts'
import type { ObservedEvent } from '../../../model/snapshot.ts'
import { fieldTarget } from '../../facts/fields.ts'
import { pvcNamesOf } from '../../facts/nodes.ts'
import { pendingPods } from '../../facts/pending-pods.ts'
import { type Unscheduled, unscheduledPods } from '../../facts/unscheduled-pods.ts'
import { resolveField } from '../../parsers/field-path.ts'
import type { View } from '../../view.ts'

type Pvc = Kinds['PersistentVolumeClaim']

/** A PVC that has no volume: the release's own, or one that its pods mount. */
export interface PendingPvc {
  pvc: Pvc
  /** The rendered object that it is or stems from; for a PVC of someone else's, the workload that mounts it. */
  subject: ObjectRef
  /** As in `PVC "data-db-0" of StatefulSet/db`. */
  label: string
  /** Its name without a StatefulSet's ordinal. */
  key: string
  since: number
  /** Undefined when the PVC names none, and no default was filled in. */
  className?: string
  storageClass?: Kinds['StorageClass']
  /** A pod that mounts it, and that the scheduler turned down for its volumes, or in unknown words. */
  blocked?: Unscheduled
  /** Whether a pod mounts it at all. */
  isWanted: boolean
  events: readonly ObservedEvent[]
  /** A field of the PVC's spec, where the chart writes it. */
  target(...path: FieldPath): Target
}

/** Where an object writes the spec of a PVC, and the name that it gives it there. */
function specIn(source: KubeObject, pvc: string): { path: FieldPath; key: string } | undefined {
  if (isKind(source, 'PersistentVolumeClaim')) return { path: ['spec'], key: pvc }
  const nameAt = (path: FieldPath) => String(valueAt(source, path))
  const template = resolveField(source, 'spec.volumeClaimTemplates.metadata.name').find((path) =>
    pvc.startsWith(`${nameAt(path)}-${source.metadata.name}-`),
  )
  if (template) return { path: [...template.slice(0, -2), 'spec'], key: nameAt(template) }
  const pod = podSpecOf(source)
  const index = pod?.spec.volumes?.findIndex((volume) => volume?.ephemeral && pvc.endsWith(`-${volume.name}`)) ?? -1
  const volume = [...(pod?.path ?? []), 'volumes', index]
  return index < 0
    ? undefined
    : { path: [...volume, 'ephemeral', 'volumeClaimTemplate', 'spec'], key: nameAt([...volume, 'name']) }
}

function readPvcs(view: View): PendingPvc[] {
  const byPvc = <Item>(items: readonly Item[], podOf: (item: Item) => Pod) =>
    new Map(
      items.flatMap((item) =>
        pvcNamesOf(podOf(item)).map((name) => [`${podOf(item).metadata.namespace}/${name}`, item] as const),
      ),
    )
  const users = byPvc(pendingPods(view), ({ pod }) => pod.object)
  const blocked = byPvc(
    unscheduledPods(view).filter(({ obstacle }) => obstacle === 'volume' || obstacle === 'unknown'),
    ({ pod }) => pod,
  )
  return view.list('PersistentVolumeClaim').flatMap((pvc): PendingPvc[] => {
    const { name, namespace, annotations } = pvc.metadata
    const own = view.observed(refOf(pvc))
    const user = users.get(`${namespace}/${name}`)
    const subject = own?.root ?? user?.workload.ref
    const source = subject && (view.rendered(subject)?.object ?? view.lookup(subject).object)
    if (pvc.status?.phase === 'Bound' || !subject || !source) return []
    const spec = specIn(source, name)
    const mention = referencesOf(source).find((it) => it.kind === pvc.kind && it.name === name)?.path ?? ['kind']
    const className = annotations?.['volume.beta.kubernetes.io/storage-class'] ?? pvc.spec?.storageClassName
    return [
      {
        pvc,
        subject,
        label: keyOf(subject) === keyOf(refOf(pvc)) ? labelOf(subject) : `PVC "${name}" of ${labelOf(subject)}`,
        key: spec?.key ?? name,
        since: own?.firstSeenAt ?? user?.pod.firstSeenAt ?? view.now,
        className,
        storageClass: view.list('StorageClass').find(({ metadata }) => metadata.name === className),
        blocked: blocked.get(`${namespace}/${name}`),
        isWanted: user !== undefined,
        events: view.eventsOf(pvc),
        target: (...path) => fieldTarget(source, spec ? [...spec.path, ...path] : mention),
      },
    ]
  })
}

export function pendingPvcs(view: View): readonly PendingPvc[] {
  return view.once(readPvcs)
}

/** Volumes that an administrator made for the PVC's class. Such a class need not exist as an object. */
export function volumesFor(view: View, { className = '' }: PendingPvc): Kinds['PersistentVolume'][] {
  return view.list('PersistentVolume').filter(({ spec }) => (spec?.storageClassName ?? '') === className)
}

/** Whether nothing in the cluster offers the class that the PVC needs. */
export function lacksClass(view: View, pending: PendingPvc): boolean {
  const { pvc, className, storageClass, events } = pending
  const volumes = volumesFor(view, pending).filter(({ status }) => className || status?.phase === 'Available')
  if (className === '' || storageClass || pvc.spec?.volumeName || volumes.length > 0) return false
  if (view.isListed('StorageClass')) return className !== undefined || !view.list('StorageClass').some(isDefault)
  return events.some(({ message }) => /^storageclass\.storage\.k8s\.io "[^"]*" not found/.test(message))
}

export function isDefault({ metadata }: KubeObject): boolean {
  return metadata.annotations?.['storageclass.kubernetes.io/is-default-class'] === 'true'
}

/** A hook's PVC that no pod waits for holds nothing up: Helm does not wait for it. */
export function holdsUp(view: View, { subject, isWanted }: PendingPvc): boolean {
  const isAwaited = subject.kind === 'PersistentVolumeClaim' && view.rendered(subject)?.role === 'manifest'
  return (
    isWanted ||
    (isAwaited && view.run.judging.wait && view.snapshot.phase === 'installing' && view.run.operation !== 'diagnose')
  )
}

export const STORAGE = ['storageclasses', 'persistentvolumes']
