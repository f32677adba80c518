// The request by which a Helm, with its flags, writes one object of an upgrade.
import gte from 'semver/functions/gte.js'
import type { Write } from '../kube/api.ts'
import { isCustom, type KubeObject } from '../model/kube.ts'
import { isKeptInUpgrade, marksPatch } from '../model/ownership.ts'
import { merge } from '../model/tree.ts'
import type { Helm } from './helm.ts'
import { mergePatch, strategicPatch } from './patch.ts'
import type { ReleaseRecord } from './record.ts'

export interface Writer {
  /** Whether `of` has to be given the live object. Server-side apply creates an object as it updates one. */
  readsFirst: boolean
  /**
   * Helm is refused if all of these are. There are none when it would send nothing, and it is undefined when what it
   * would send cannot be told.
   */
  of(object: KubeObject, before: KubeObject | undefined, live: KubeObject | undefined): Write[] | undefined
  /** Helm deletes a hook before it creates it, so a live one plays no part. */
  ofHook(object: KubeObject): Write[]
  /** Helm 3 goes on when it cannot delete an object. */
  ofRemoved(live: KubeObject | undefined): Write[]
}

const fieldManager = 'helm'

/** `next` is the record of Helm's own dry run, which says how it will apply. `base` is the one that it upgrades from. */
export function writerOf(
  { version }: Pick<Helm, 'version'>,
  flags: readonly string[],
  base: Pick<ReleaseRecord, 'apply_method'>,
  next: Pick<ReleaseRecord, 'apply_method' | 'name' | 'namespace'>,
): Writer {
  const isHelm4 = gte(version, '4.0.0-0')
  const applies = next.apply_method === 'ssa'
  const replaces = flags.includes('--force') || flags.includes('--force-replace')
  const createsByApply = applies && gte(version, '4.0.5')
  const marks = { metadata: marksPatch({ release: next.name, namespace: next.namespace, managedBy: 'Helm' }) }
  const apply = (body: object, force: boolean): Write => ({ verb: 'apply', body, fieldManager, strict: true, force })

  function patch(body: KubeObject, before: KubeObject | undefined, live: KubeObject): Write[] | undefined {
    // An object that Helm adopts is its own earlier manifest.
    const [old, wanted] = [{ ...(before ?? body) }, { ...body }]
    const isTyped = !isCustom(body) && body.kind !== 'APIService'
    const made = isTyped ? strategicPatch(body.kind, old, wanted, { ...live }) : mergePatch(old, wanted)
    if (!made) return undefined
    return Object.keys(made).length > 0
      ? [{ verb: isTyped ? 'strategic-merge' : 'merge', body: made, fieldManager }]
      : []
  }

  return {
    readsFirst: !createsByApply || base.apply_method !== 'ssa',
    ofHook: (body) => [{ verb: 'create', body, fieldManager, strict: applies }],
    ofRemoved: (live) => (live && isHelm4 && !isKeptInUpgrade(live) ? [{ verb: 'delete' }] : []),
    of(object, before, live) {
      const body = merge(object, marks) as KubeObject
      if (!live && !createsByApply) return [{ verb: 'create', body, fieldManager }]
      if (live && replaces) {
        const whole = merge(body, { metadata: { resourceVersion: live.metadata.resourceVersion } }) as KubeObject
        return [{ verb: 'replace', body: whole, fieldManager, strict: isHelm4 }]
      }
      if (live && !applies) return patch(body, before, live)
      if (!live || base.apply_method === 'ssa') return [apply(body, flags.includes('--force-conflicts'))]
      // Helm first hands the fields that it has patched over to its apply, which no dry run can do for it.
      const patches = patch(body, before, live)
      return patches?.length ? [apply(body, true), ...patches] : undefined
    },
  }
}
