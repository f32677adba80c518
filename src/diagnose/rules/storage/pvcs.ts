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
import { pendingPods } from '../../facts/pending-pods.ts'
import { resolveField } from '../../parsers/field-path.ts'
import type { View } from '../../view.ts'
import { type Unscheduled, unscheduledPods } from '../scheduling/unscheduled.ts'

type Claim = Kinds['PersistentVolumeClaim']

/** A claim that has no volume: the release's own, or one that its pods mount. */
export interface PendingClaim {
  claim: Claim
  /** The rendered object that it is or stems from; for a claim of someone else's, the workload that mounts it. */
  subject: ObjectRef
  /** As in `Claim "data-db-0" of StatefulSet/db`. */
  label: string
  /** Its name without a StatefulSet's ordinal. */
  key: string
  since: number
  /** Undefined when the claim names none, and no default was filled in. */
  className?: string
  storageClass?: Kinds['StorageClass']
  /** A pod that mounts it, and that the scheduler turned down for its volumes. */
  blocked?: Unscheduled
  /** Whether a pod mounts it at all. */
  isWanted: boolean
  events: readonly ObservedEvent[]
  /** A field of the claim's spec, where the chart writes it. */
  target(...path: FieldPath): Target
}

export function claimNamesOf(pod: Pod): string[] {
  return (pod.spec?.volumes ?? []).flatMap(({ name, persistentVolumeClaim, ephemeral }) =>
    ephemeral ? [`${pod.metadata.name}-${name}`] : (persistentVolumeClaim?.claimName ?? []),
  )
}

/** Where an object writes the spec of a claim, and the name that it gives it there. */
function specIn(source: KubeObject, claim: string): { path: FieldPath; key: string } | undefined {
  if (isKind(source, 'PersistentVolumeClaim')) return { path: ['spec'], key: claim }
  const nameAt = (path: FieldPath) => String(valueAt(source, path))
  const template = resolveField(source, 'spec.volumeClaimTemplates.metadata.name').find((path) =>
    claim.startsWith(`${nameAt(path)}-${source.metadata.name}-`),
  )
  if (template) return { path: [...template.slice(0, -2), 'spec'], key: nameAt(template) }
  const pod = podSpecOf(source)
  const index = pod?.spec.volumes?.findIndex((volume) => volume?.ephemeral && claim.endsWith(`-${volume.name}`)) ?? -1
  const volume = [...(pod?.path ?? []), 'volumes', index]
  return index < 0
    ? undefined
    : { path: [...volume, 'ephemeral', 'volumeClaimTemplate', 'spec'], key: nameAt([...volume, 'name']) }
}

function readClaims(view: View): PendingClaim[] {
  const byClaim = <Item>(items: readonly Item[], podOf: (item: Item) => Pod) =>
    new Map(
      items.flatMap((item) =>
        claimNamesOf(podOf(item)).map((name) => [`${podOf(item).metadata.namespace}/${name}`, item] as const),
      ),
    )
  const users = byClaim(pendingPods(view), ({ pod }) => pod.object)
  const blocked = byClaim(
    unscheduledPods(view).filter(({ obstacle }) => obstacle === 'volume'),
    ({ pod }) => pod,
  )
  return view.list('PersistentVolumeClaim').flatMap((claim): PendingClaim[] => {
    const { name, namespace, annotations } = claim.metadata
    const own = view.observed(refOf(claim))
    const user = users.get(`${namespace}/${name}`)
    const subject = own?.root ?? user?.workload.ref
    const source = subject && (view.rendered(subject)?.object ?? view.lookup(subject).object)
    if (claim.status?.phase === 'Bound' || !subject || !source) return []
    const spec = specIn(source, name)
    const mention = referencesOf(source).find((it) => it.kind === claim.kind && it.name === name)?.path ?? ['kind']
    const className = annotations?.['volume.beta.kubernetes.io/storage-class'] ?? claim.spec?.storageClassName
    return [
      {
        claim,
        subject,
        label: keyOf(subject) === keyOf(refOf(claim)) ? labelOf(subject) : `Claim "${name}" of ${labelOf(subject)}`,
        key: spec?.key ?? name,
        since: own?.firstSeenAt ?? user?.pod.firstSeenAt ?? view.now,
        className,
        storageClass: view.list('StorageClass').find(({ metadata }) => metadata.name === className),
        blocked: blocked.get(`${namespace}/${name}`),
        isWanted: user !== undefined,
        events: view.eventsOf(claim),
        target: (...path) => fieldTarget(source, spec ? [...spec.path, ...path] : mention),
      },
    ]
  })
}

export function pendingClaims(view: View): readonly PendingClaim[] {
  return view.once(readClaims)
}

/** Volumes that an administrator made for the claim's class. Such a class need not exist as an object. */
export function volumesFor(view: View, { className = '' }: PendingClaim): Kinds['PersistentVolume'][] {
  return view.list('PersistentVolume').filter(({ spec }) => (spec?.storageClassName ?? '') === className)
}

/** Whether nothing in the cluster offers the class that the claim needs. */
export function lacksClass(view: View, pending: PendingClaim): boolean {
  const { claim, className, storageClass, events } = pending
  const volumes = volumesFor(view, pending).filter(({ status }) => className || status?.phase === 'Available')
  if (className === '' || storageClass || claim.spec?.volumeName || volumes.length > 0) return false
  if (view.isListed('StorageClass')) return className !== undefined || !view.list('StorageClass').some(isDefault)
  return events.some(({ message }) => /^storageclass\.storage\.k8s\.io "[^"]*" not found/.test(message))
}

export function isDefault({ metadata }: KubeObject): boolean {
  return metadata.annotations?.['storageclass.kubernetes.io/is-default-class'] === 'true'
}

/** A hook's claim that no pod waits for holds nothing up: Helm does not wait for it. */
export function holdsUp(view: View, { subject, isWanted }: PendingClaim): boolean {
  const isAwaited = subject.kind === 'PersistentVolumeClaim' && view.rendered(subject)?.role === 'manifest'
  return (
    isWanted ||
    (isAwaited && view.run.judging.wait && view.snapshot.phase === 'installing' && view.run.operation !== 'diagnose')
  )
}

export const STORAGE = ['storageclasses', 'persistentvolumes']
