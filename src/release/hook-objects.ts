import { isKeptByHelm } from '../cleanup/leftovers.ts'
import { keyOf, refOf, resourceOf } from '../model/kube.ts'
import type { HookRun, Snapshot } from '../model/snapshot.ts'
import type { Site } from './site.ts'

/** The hook objects that this run made and that are still there, each with the resource to delete it by. */
function liveHooks({ journal }: Site, snapshot: Snapshot) {
  const runs = new Map(snapshot.hooks.filter(({ phase }) => phase !== 'waiting').map((run) => [keyOf(run.object), run]))
  return snapshot.objects.flatMap(({ object, root, current, deletedAt }) => {
    const run = runs.get(keyOf(root))
    const resource = run && current && !deletedAt && object.kind === root.kind && resourceOf(object, journal.served)
    const { name, namespace, uid = '' } = object.metadata
    return resource && object.kind !== 'CustomResourceDefinition'
      ? [{ run, kept: isKeptByHelm(object), resource, name, namespace, uid }]
      : []
  })
}

/** `helm uninstall` leaves hooks behind, so cleanup has to know them. `known` holds the UIDs that are recorded. */
export function recordHooks(site: Site, snapshot: Snapshot, known: Set<string>): void {
  for (const { run: _run, kept, ...hook } of liveHooks(site, snapshot)) {
    if (!kept && !known.has(hook.uid)) site.context.record({ type: 'hook', release: snapshot.run.release, ...hook })
    known.add(hook.uid)
  }
}

/**
 * Deletes the hooks that Helm would have, had it not been interrupted: one that is left over can block the next
 * upgrade. A hook that is cut short counts as failed, as it does at Helm's own timeout.
 */
export function applyDeletePolicies(site: Site, snapshot: Snapshot): Promise<void> {
  return removeHooks(site, snapshot, (policies, { phase }) =>
    policies.includes(phase === 'succeeded' ? 'hook-succeeded' : 'hook-failed'),
  )
}

/** Before Helm runs its hooks again: those that it has just made, and would not replace, are in its way. */
export function clearHooks(site: Site, snapshot: Snapshot): Promise<void> {
  return removeHooks(site, snapshot, (policies) => policies.length > 0 && !policies.includes('before-hook-creation'))
}

async function removeHooks(
  site: Site,
  snapshot: Snapshot,
  isDue: (deletePolicies: string[], run: HookRun) => boolean,
): Promise<void> {
  const policies = new Map(snapshot.rendered.map(({ object, hook }) => [keyOf(refOf(object)), hook?.deletePolicies]))
  const due = liveHooks(site, snapshot).filter(({ run }) => isDue(policies.get(keyOf(run.object)) ?? [], run))
  await Promise.allSettled(due.map(({ resource, ...hook }) => site.cluster.api.remove(resource, hook)))
}
