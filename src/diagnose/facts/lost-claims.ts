import type { Field } from '../../model/finding.ts'
import { isKind, type KubeObject, keyOf, type ObjectRef, refOf, valueAt } from '../../model/kube.ts'
import { isKeptInUpgrade } from '../../model/ownership.ts'
import { containersOf, referencesOf } from '../../model/pod-spec.ts'
import type { Rendered } from '../../model/snapshot.ts'
import { childrenOf } from '../../model/tree.ts'
import type { LostClaim } from '../../model/upgrade.ts'
import type { View } from '../view.ts'

const PVC = 'PersistentVolumeClaim'

/** A PVC or a volumeClaimTemplate, as one workload mounts it. */
interface Mount {
  workload: Rendered
  /** The PVC's name, or all of it but the ordinal. */
  claim: ObjectRef
  isTemplate: boolean
  /** The field with the name of the PVC or of the volumeClaimTemplate, and that name. */
  field: Field & { name: string }
  folders: string[]
}

function mountsIn(manifest: readonly Rendered[]): Mount[] {
  return manifest.flatMap((workload) => {
    const { object } = workload
    const mounts = containersOf(object).flatMap(({ container }) => childrenOf(container.volumeMounts))
    const byVolume = Map.groupBy(mounts, ([, mount]) => valueAt(mount, ['name']))
    const mount = (volume: unknown, field: Omit<Mount['field'], 'object'>, isTemplate: boolean): Mount => ({
      workload,
      claim: { ...refOf(object), kind: PVC, name: isTemplate ? `${field.name}-${object.metadata.name}-` : field.name },
      isTemplate,
      field: { object: refOf(object), ...field },
      folders: (byVolume.get(volume) ?? []).map(([, it]) => String(valueAt(it, ['mountPath']))),
    })
    const templates = isKind(object, 'StatefulSet') ? childrenOf(object.spec?.volumeClaimTemplates) : []
    return [
      ...referencesOf(object)
        .filter(({ kind }) => kind === PVC)
        .map(({ name, path }) => mount(valueAt(object, [...path.slice(0, -2), 'name']), { name, path }, false)),
      ...templates.map(([index, template]) => {
        const name = String(valueAt(template, ['metadata', 'name']))
        return mount(name, { name, path: ['spec', 'volumeClaimTemplates', index, 'metadata', 'name'] }, true)
      }),
    ]
  })
}

function indexOf(rendered: readonly Rendered[]) {
  const manifest = rendered.filter(({ role }) => role === 'manifest')
  const mounts = mountsIn(manifest)
  return {
    mounts,
    objects: new Map(manifest.map((it) => [keyOf(refOf(it.object)), it])),
    byClaim: Map.groupBy(mounts, ({ claim }) => keyOf(claim)),
  }
}

const withoutOrdinal = (ref: ObjectRef) => keyOf({ ...ref, name: ref.name.replace(/(?<=-)\d+$/, '') })

/** What becomes of the PVCs that `view` shows, which is the cluster before the upgrade. */
export function lostClaims(before: readonly Rendered[], after: readonly Rendered[], view: View): LostClaim[] {
  const [old, now] = [indexOf(before), indexOf(after)]
  // With `install: false` the upgrade is over, and its own PVCs are there too.
  const upgradedAt = view.run.operation === 'diagnose' ? Date.parse(view.snapshot.record?.deployedAt ?? '') : Number.NaN
  const bound = view
    .list(PVC)
    .filter(({ status, metadata }) => status?.phase === 'Bound' && !metadata.deletionTimestamp)
    .filter(({ metadata }) => !(Date.parse(metadata.creationTimestamp ?? '') > upgradedAt - 1000))
  const hasData = new Set(bound.flatMap((pvc) => [keyOf(refOf(pvc)), withoutOrdinal(refOf(pvc))]))
  const users = Map.groupBy(
    view
      .list('Pod')
      .filter(
        ({ status, metadata }) => !/^(?:Succeeded|Failed)$/.test(status?.phase ?? '') && !metadata.deletionTimestamp,
      )
      .flatMap(({ metadata, spec }) => (spec?.volumes ?? []).map((volume) => ({ ...metadata, volume }))),
    ({ namespace, volume }) => keyOf({ kind: PVC, namespace, name: volume.persistentVolumeClaim?.claimName ?? '' }),
  )

  // A workload that is renamed is known by two of its template, its image and the folder that it mounts.
  const placesOf = ({ workload: { object, template }, folders }: Mount, other: typeof old) => {
    const key = keyOf(refOf(object))
    if (other.objects.has(key)) return [...folders.map((it) => `${key} ${it}`), key]
    const image = String(containersOf(object).find(({ init }) => !init)?.container.image)
      .split('/')
      .at(-1)
      ?.split(/[:@]/)[0]
    return [...folders.flatMap((it) => [`${template} ${it}`, `${image} ${it}`]), `${template} ${image}`]
  }
  const fresh = Map.groupBy(
    now.mounts
      .filter(({ claim }) => !old.byClaim.has(keyOf(claim)))
      .flatMap((mount) => placesOf(mount, old).map((place) => ({ place, mount }))),
    ({ place }) => place,
  )
  function successorOf(was: Mount): LostClaim['successor'] {
    const [only] = placesOf(was, now).flatMap((place) => (fresh.get(place)?.length === 1 && fresh.get(place)) || [])
    if (!only) return undefined
    const { workload, claim, isTemplate, field } = only.mount
    const pvc = now.objects.get(keyOf(claim))?.object
    const spec = isTemplate ? valueAt(workload.object, [...field.path.slice(0, -2), 'spec']) : pvc?.spec
    const isFilled = ['dataSource', 'dataSourceRef', 'volumeName'].some((it) => valueAt(spec, [it]))
    const nameOf = (object: KubeObject, was: string) => {
      return { object: refOf(object), path: ['metadata', 'name'], name: object.metadata.name, was }
    }
    const names = [
      ...(pvc ? [nameOf(pvc, was.claim.name)] : []),
      ...(isTemplate ? [nameOf(workload.object, was.workload.object.metadata.name)] : []),
      { ...field, was: was.field.name },
    ]
    return {
      workload: refOf(workload.object),
      claim: isTemplate
        ? claim.name + Number(valueAt(workload.object, ['spec', 'ordinals', 'start']) ?? 0)
        : claim.name,
      isEmpty: spec !== undefined && !isFilled && !hasData.has(keyOf(claim)),
      names:
        isTemplate === was.isTemplate && spec !== undefined ? names.filter(({ name, was }) => name !== was) : [field],
    }
  }

  const due = new Set(
    view.snapshot.hooks.flatMap(({ event, object }) => (/-(?:upgrade|rollback)$/.test(event) ? keyOf(object) : [])),
  )
  const hooks = after.filter(
    ({ hook }) => hook && (hook.deletePolicies.includes('before-hook-creation') || !hook.deletePolicies[0]),
  )
  // One that only hooks mount is scratch space.
  const replaced = new Map(
    hooks.map((it) => [keyOf(refOf(it.object)), it] as const).filter(([key]) => due.has(key) && now.byClaim.has(key)),
  )
  const ownKey = (ref: ObjectRef) =>
    old.objects.has(keyOf(ref)) || replaced.has(keyOf(ref)) ? keyOf(ref) : withoutOrdinal(ref)
  const removed = (ref: ObjectRef) => {
    const item = now.objects.has(keyOf(ref)) ? undefined : old.objects.get(keyOf(ref))
    return item && !isKeptInUpgrade(view.lookup(ref).object ?? item.object) ? item : undefined
  }
  const goneOwnerOf = ({ metadata: { namespace, ownerReferences = [] } }: KubeObject) => {
    const owners = ownerReferences.map(({ kind, name }) =>
      kind === 'StatefulSet' ? undefined : removed({ kind, name, namespace }),
    )
    return removed({ kind: 'Namespace', name: namespace ?? '' }) ?? (owners.every(Boolean) ? owners[0] : undefined)
  }
  return [...Map.groupBy(bound, (pvc) => ownKey(refOf(pvc)))].flatMap(([key, pvcs]): LostClaim[] => {
    const [first, ...others] = pvcs.map(refOf)
    const [was] = old.byClaim.get(key) ?? []
    const owner = pvcs[0] && goneOwnerOf(pvcs[0])
    const source = owner ?? replaced.get(key) ?? old.objects.get(key) ?? (was?.isTemplate ? was.workload : undefined)
    if (!first || !source || (!owner && now.objects.has(keyOf(first)))) return []
    const { object, template } = source
    const byHelm = object.kind === PVC && !pvcs.some(isKeptInUpgrade)
    // `whenDeleted: Delete` works through the owner, which a patch or `--cascade=orphan` may have changed since.
    const byPolicy =
      object.kind === 'StatefulSet' &&
      pvcs.some(({ metadata }) => metadata.ownerReferences?.some(({ kind }) => kind === 'StatefulSet')) &&
      removed(refOf(object)) !== undefined
    const [still] = [first, ...others].flatMap(
      (ref) => now.byClaim.get(keyOf(ref)) ?? now.byClaim.get(withoutOrdinal(ref)) ?? [],
    )
    const ways = { owner, hook: replaced.has(key), helm: byHelm, 'retention-policy': byPolicy }
    const deletedBy = (Object.keys(ways) as (keyof typeof ways)[]).find((way) => ways[way])
    if (still && !deletedBy) return []
    return [
      {
        claims: [first, ...others],
        source: refOf(object),
        template,
        deletedBy,
        pods: pvcs.flatMap((pvc) => users.get(keyOf(refOf(pvc))) ?? []).map(({ name }) => name),
        volumes: pvcs.flatMap(({ spec }) => spec?.volumeName ?? []),
        stillMounted: still && { object: still.field.object, path: still.field.path },
        successor: was && !still ? successorOf(was) : undefined,
      },
    ]
  })
}
