import type { FieldPath, Kinds } from '../../../model/kube.ts'
import { listOf } from '../../../model/words.ts'
import { matchesSelector } from '../../facts/nodes.ts'
import { formatQuantity, parseQuantity } from '../../parsers/quantity.ts'
import type { View } from '../../view.ts'
import { type PendingPvc, volumesFor } from './pvcs.ts'

type Volume = Kinds['PersistentVolume']

export interface PvMismatch {
  /** Completes "… gets no volume: ". */
  why: string
  fix: string
  /** In the PVC's spec. */
  path: FieldPath
}

/** Takes the PVC's demands one at a time, and names the one that leaves no volume. Undefined when one fits. */
export function pvMismatchOf(view: View, pending: PendingPvc): PvMismatch | undefined {
  const { metadata, spec = {} } = pending.pvc
  const { accessModes = [], volumeMode = 'Filesystem', volumeName, selector } = spec
  const size = spec.resources?.requests?.storage
  const group = pending.className ? `of class "${pending.className}"` : 'without a class'
  const capacity = (volume: Volume) => parseQuantity(volume.spec?.capacity?.storage) ?? 0
  const offered = (volumes: Volume[]) => [...new Set(volumes.flatMap((volume) => volume.spec?.accessModes ?? []))]
  const isFree = ({ spec: it, status }: Volume) =>
    !it?.claimRef ||
    (it.claimRef.name === metadata.name && it.claimRef.namespace === metadata.namespace && status?.phase !== 'Released')

  const demands: [(volume: Volume) => boolean, (left: Volume[]) => PvMismatch][] = [
    [
      (volume) => !volumeName || volume.metadata.name === volumeName,
      () =>
        volumeName
          ? {
              why: `there is no PersistentVolume "${volumeName}" ${group}`,
              fix: 'Leave volumeName out, or create that volume with the same class as the PVC.',
              path: ['volumeName'],
            }
          : {
              why: `there is no PersistentVolume ${group}, and nothing provisions one`,
              fix: pending.className
                ? 'Create a volume of that class, or name a class that has a provisioner.'
                : 'An empty storageClassName turns provisioning off: leave the field out to get the default class.',
              path: ['storageClassName'],
            },
    ],
    [
      (volume) => accessModes.every((mode) => volume.spec?.accessModes?.includes(mode)),
      (left) => ({
        why: `it asks for ${listOf(accessModes)}, and the volumes ${group} offer only ${listOf(offered(left))}`,
        fix: `Ask for ${offered(left)[0]}, or name a class that offers ${listOf(accessModes)}.`,
        path: [
          'accessModes',
          Math.max(
            0,
            accessModes.findIndex((mode) => !offered(left).includes(mode)),
          ),
        ],
      }),
    ],
    [
      (volume) => (volume.spec?.volumeMode ?? 'Filesystem') === volumeMode,
      () => ({
        why: `no volume ${group} has volumeMode ${volumeMode}`,
        fix: 'Change volumeMode, or name a class that offers it.',
        path: ['volumeMode'],
      }),
    ],
    [
      (volume) => !selector || matchesSelector(selector, volume.metadata.labels),
      () => ({
        why: `no volume ${group} has the labels of its selector`,
        fix: 'Leave the selector out, or label a volume.',
        path: ['selector'],
      }),
    ],
    [
      (volume) => capacity(volume) >= (parseQuantity(size) ?? 0),
      (left) => {
        const largest = formatQuantity(
          'storage',
          left.reduce((most, volume) => Math.max(most, capacity(volume)), 0),
        )
        return {
          why: `it asks for ${size}, and the largest volume ${group} has ${largest}`,
          fix: `Ask for ${largest} or less.`,
          path: ['resources', 'requests', 'storage'],
        }
      },
    ],
    [
      isFree,
      () => ({
        why: `every volume ${group} that would fit is bound to another PVC, or released and not yet reclaimed`,
        fix: 'Add a volume, or clear claimRef on one that is Released.',
        path: [volumeName ? 'volumeName' : 'storageClassName'],
      }),
    ],
  ]
  let left = volumesFor(view, pending)
  for (const [fits, explain] of demands) {
    const next = left.filter(fits)
    if (next.length === 0) return explain(left)
    left = next
  }
  return undefined
}
