// What helm-verify may delete. It is only ever something that did not exist before the run:
//   - the kind cluster, and namespaces that the run created, when `cleanup` says so (`isDue`);
//   - a release that the run was the first to install (`reasonToKeepRelease`), without what it adopted (`existedBefore`);
//   - what `helm uninstall` leaves of such a release (`leftoverHooks`, `leftoverData`, `mayDeleteLeftover`);
//   - hooks that Helm would have deleted, had it ended by itself (`hooksToDelete`);
//   - in an exercise of such a release, its pods and the Jobs made from its CronJobs, by the same guards;
//   - the record of our own failed first install, before Helm is run again (`mayDeleteRecord`).
// What Helm deletes as a hook is put back by release/hook-backups.ts.
// Single objects go by the UID that was recorded, so one that has since been replaced stays.
import { type Attempt, ownRevision } from '../helm/lock.ts'
import type { Revision } from '../helm/record.ts'
import { doesWork } from '../judge/hooks.ts'
import { keyOf, type ObjectRef, refOf, resourceOf } from '../model/kube.ts'
import { isKeptByHelm } from '../model/ownership.ts'
import type { Plan } from '../model/plan.ts'
import type { Result } from '../model/report.ts'
import type { HookRun, Observed, Removed, Rendered, RunFacts, Snapshot } from '../model/snapshot.ts'
import type { Created, LiveObject } from './ledger.ts'

type Mode = Plan['cleanup']

/** `on-success` is one of the others once the result is known. A killed run has none. */
export function settledMode(mode: Mode, result: Result | undefined): Exclude<Mode, 'on-success'> {
  if (mode !== 'on-success') return mode
  return result === 'passed' ? 'always' : 'never'
}

/** Whether what a run installed is to go. A temporary run answers for its own result, the others for the whole. */
export function isDue(
  mode: Mode,
  run: Pick<Created, 'generated' | 'temporary' | 'variant' | 'passed'>,
  result?: Result,
): boolean {
  const settled = settledMode(mode, run.temporary ? (run.passed ? 'passed' : 'failed') : result)
  return run.variant === true || settled === 'always' || (settled === 'auto' && (run.generated || run.temporary))
}

/** Whether a run's namespace is to go, by its own result. Under `on-success` another run's failure may yet keep it. */
export function removalOf(
  mode: Mode,
  cluster: RunFacts['cluster'],
  { generated, namespace }: Pick<Created, 'generated' | 'namespace'>,
  result: Result,
): Removed | undefined {
  const settled = settledMode(mode, result)
  const goes = cluster === 'kind' || generated || (settled === 'always' && namespace !== undefined)
  return goes && settled !== 'never' ? { cluster: cluster === 'kind', generated } : undefined
}

/** Why a release must stay: someone else installed it first, or deployed over it during the run. */
export function reasonToKeepRelease(
  { releases }: Pick<Created, 'releases'>,
  history: readonly Revision[],
): string | undefined {
  if (releases.some(({ superseded }) => superseded)) return 'another Helm has deployed over it'
  const [oldest] = history
  // Once Helm has pruned our record, its label lives on in the later ones.
  const isOurs = (attempt: Attempt) =>
    oldest && (oldest.token === attempt.token || oldest === ownRevision(history, attempt))
  return releases.some(isOurs) ? undefined : 'its records do not show that this run installed it'
}

export function mayDeleteRecord(own: Revision | undefined): own is Revision {
  return own?.revision === 1
}

/**
 * By the inventory that was taken before Helm started. For an object that it does not mention, as when its kind may
 * not be listed, `isOlder` says whether it was created before the release's record.
 */
export function existedBefore({ inventory }: Pick<Created, 'inventory'>, ref: ObjectRef, isOlder = false): boolean {
  const entry = inventory.get(keyOf(ref))
  return entry === undefined ? isOlder : entry !== 'absent'
}

/** Left by an earlier revision of this very release that failed, so a rollback removes it as Helm's would. */
export function wasOwn(
  { inventory }: Pick<Created, 'inventory'>,
  key: string,
  run: Pick<RunFacts, 'release' | 'namespace'>,
): boolean {
  const marks = inventory.get(key)
  return typeof marks === 'object' && marks.release === run.release && marks.namespace === run.namespace
}

/** A hook that took the place of an older object has a UID of our making, and is still needed by that one's users. */
export function mayDeleteLeftover(
  created: Pick<Created, 'inventory'>,
  { resource, name, namespace }: LiveObject,
): boolean {
  // Others may have put things in a namespace that a chart made.
  return resource.kind !== 'Namespace' && !existedBefore(created, { kind: resource.kind, name, namespace })
}

/** The hooks that this run made, which `helm uninstall` leaves behind. */
export function leftoverHooks(snapshot: Snapshot): LiveObject[] {
  return liveHooks(snapshot).flatMap(({ observed }) =>
    isKeptByHelm(observed.object) ? [] : addressOf(observed, snapshot),
  )
}

/**
 * What else would spoil the next install of the chart: the PVCs of its StatefulSets, and what
 * `helm.sh/resource-policy: keep` protects. In a namespace that the user named they outlive the release, as with Helm.
 */
export function leftoverData(snapshot: Snapshot): LiveObject[] {
  const { objects, rendered } = snapshot
  const kept = new Set(rendered.filter(({ object }) => isKeptByHelm(object)).map(({ object }) => keyOf(refOf(object))))
  return objects.flatMap((observed) => {
    const { object, root, deletedAt } = observed
    const isPvc = object.kind === 'PersistentVolumeClaim' && root.kind === 'StatefulSet'
    return !deletedAt && (isPvc || kept.has(keyOf(refOf(object)))) ? addressOf(observed, snapshot) : []
  })
}

/**
 * `by-policy`: those that an interrupted Helm left against their delete policy, which can block the next upgrade. A
 * hook that is cut short counts as failed, as it does at Helm's own timeout.
 * `in-the-way`: before Helm runs its hooks again, those that it has just made and would not replace.
 * `earlier-tests`: likewise before `helm test`, those of a test that this run made before this operation.
 */
export function hooksToDelete(
  which: 'by-policy' | 'in-the-way' | 'earlier-tests',
  snapshot: Snapshot,
  created: Pick<Created, 'inventory' | 'leftovers'>,
): LiveObject[] {
  if (which === 'earlier-tests') return earlierTests(snapshot, created)
  const policiesOf = new Map(snapshot.rendered.map(({ object, hook }) => [keyOf(refOf(object)), hook?.deletePolicies]))
  return liveHooks(snapshot).flatMap(({ observed, run }) => {
    const policies = policiesOf.get(keyOf(run.object)) ?? []
    const isDue =
      which === 'by-policy'
        ? policies.includes(run.phase === 'succeeded' ? 'hook-succeeded' : 'hook-failed')
        : policies.length > 0 && !policies.includes('before-hook-creation')
    // A Job or Pod that took an earlier one's name is a new run of it, and nobody uses it.
    return isDue && (doesWork(run) || !existedBefore(created, run.object)) ? addressOf(observed, snapshot) : []
  })
}

function earlierTests(snapshot: Snapshot, created: Pick<Created, 'inventory' | 'leftovers'>): LiveObject[] {
  const isInTheWay = ({ hook }: Rendered) =>
    hook?.events.every((event) => event.startsWith('test')) &&
    hook.deletePolicies.length > 0 &&
    !hook.deletePolicies.includes('before-hook-creation')
  const keys = new Set(snapshot.rendered.filter(isInTheWay).map(({ object }) => keyOf(refOf(object))))
  const earlier = snapshot.objects.filter(({ root, current }) => !current && keys.has(keyOf(root)))
  const uids = new Set(earlier.map(({ object }) => object.metadata.uid))
  return created.leftovers.filter((it) => uids.has(it.uid) && mayDeleteLeftover(created, it))
}

/** Helm never deletes a CRD that is a hook. */
function liveHooks({ hooks, objects }: Snapshot): { observed: Observed; run: HookRun }[] {
  const runs = new Map(hooks.filter(({ phase }) => phase !== 'waiting').map((run) => [keyOf(run.object), run]))
  return objects.flatMap((observed) => {
    const { object, root, current, deletedAt } = observed
    const run = current && !deletedAt && object.kind === root.kind && runs.get(keyOf(root))
    return run && object.kind !== 'CustomResourceDefinition' ? [{ observed, run }] : []
  })
}

function addressOf({ object }: Observed, { served = [] }: Snapshot): LiveObject[] {
  const resource = resourceOf(object, served)
  const { name, namespace, uid } = object.metadata
  return resource && uid ? [{ resource, name, namespace, uid }] : []
}
