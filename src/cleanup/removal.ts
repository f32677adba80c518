import type { Helm } from '../helm/helm.ts'
import { recordsIn } from '../helm/record.ts'
import { RESOURCES } from '../kube/resources.ts'
import { keyOf, labelOf } from '../model/kube.ts'
import { messageOf } from '../model/problem.ts'
import type { Host } from '../system/host.ts'
import { reasonToKeep } from './crd-guard.ts'
import {
  type Created,
  createdBy,
  createdByRuns,
  type LiveObject,
  type ReleaseEntry,
  type RunId,
  readLedger,
  record,
} from './ledger.ts'
import { awaitGone, liveObjects } from './live-objects.ts'
import { existedBefore, mayDeleteLeftover } from './may-delete.ts'
import { ownerOf, type Uninstaller, uninstall } from './uninstall.ts'

export interface Remover extends Omit<Uninstaller, 'helm'>, Pick<Host, 'env' | 'progress'> {
  helm(): Promise<Helm>
}

export interface Removal {
  runs: readonly RunId[]
  /** Which of the namespaces that these runs created go too. */
  namespaces: 'none' | 'generated' | 'all'
  /** Which objects must be gone, and not just going, for what follows: `outside` is all but its namespace's. */
  wait: 'none' | 'outside' | 'all'
}

const GONE_WITHIN_MS = 120_000

/** Undoes what the ledger holds of some runs, the latest first. What must stay, or will not go, is a warning. */
export async function remove({ runs, namespaces, wait }: Removal, remover: Remover): Promise<void> {
  const { scratch, signal, progress, warn } = remover
  const all = () => createdByRuns(readLedger(scratch))
  const chosen = all().filter(({ run }) => runs.includes(run))

  const installed = chosen.filter(({ releases: [first] }) => first && !first.existedBefore).reverse()
  for (const created of installed) {
    const [release] = created.releases
    if (!release || signal.aborted) continue
    const label = `${release.name} in namespace ${release.namespace}`
    try {
      // The finalizers of one release's objects may need the controller of the next to go.
      await removeRelease(created, release, created === installed.at(-1) ? wait : 'all', remover)
      record(scratch, { type: 'release-removed', run: created.run })
      const wasUninstalled = created.passed && created.releases.some(({ uninstalling }) => uninstalling)
      progress(`Removed ${wasUninstalled ? 'what was left of ' : ''}release ${label}`, 'quiet')
    } catch (error) {
      if (!signal.aborted) warn(`Release ${label} was kept: ${messageOf(error)}`)
    }
  }
  const occupied = new Set(all().flatMap(({ releases }) => releases.map(({ namespace }) => namespace)))
  for (const created of chosen) {
    const due = namespaces === 'all' || (namespaces === 'generated' && created.generated)
    if (due && !signal.aborted && !occupied.has(created.namespace?.name ?? '')) await removeNamespace(created, remover)
  }
}

async function removeRelease(before: Created, release: ReleaseEntry, wait: Removal['wait'], remover: Remover) {
  const { scratch, cluster } = remover
  const doomed = await uninstall(before, release, { ...remover, helm: await remover.helm() })
  // The delete hooks are leftovers by now.
  const created = createdBy(before.run, scratch)
  await Promise.all(created.leftovers.map((leftover) => removeLeftover(leftover, created, release, remover)))
  if (wait === 'none') return

  const matters = ({ namespace }: { namespace?: string }) => wait === 'all' || namespace !== release.namespace
  // Not Helm's `--wait`, which shares its timeout with the hooks and knows nothing of the leftovers.
  const signal = AbortSignal.any([remover.signal, AbortSignal.timeout(GONE_WITHIN_MS)])
  const going = await liveObjects(
    cluster.api,
    doomed.filter(({ object }) => matters(object.metadata)),
  )
  await Promise.all([...going, ...created.leftovers.filter(matters)].map((it) => awaitGone(cluster.api, it, signal)))
}

async function removeLeftover(leftover: LiveObject, created: Created, release: ReleaseEntry, remover: Remover) {
  const { cluster, warn } = remover
  const ref = { ...leftover, kind: leftover.resource.kind }
  if (!mayDeleteLeftover(created, leftover)) {
    const existed = created.inventory.get(keyOf(ref)) === 'unknown' ? 'may have existed' : 'existed'
    if (existedBefore(created, ref)) warn(`${labelOf(ref)} ${existed} before the run, and was kept.`)
    return
  }
  const reason =
    ref.kind === 'CustomResourceDefinition' && (await reasonToKeep(cluster.api, ref.name, ownerOf(created, release)))
  if (reason) warn(`A CRD of release ${release.name} was kept: ${reason}.`)
  else await cluster.api.remove(leftover.resource, leftover)
}

async function removeNamespace({ run, namespace, generated }: Created, remover: Remover): Promise<void> {
  if (!namespace) return
  const { api } = remover.cluster
  try {
    const records = generated ? undefined : recordsIn(namespace.name, remover.env)
    const [other] = records ? await api.list({ ...records, metadataOnly: true }) : []
    if (other) throw new Error(`release ${other.metadata.labels?.name} is in it`)
    if (await api.remove(RESOURCES.Namespace, namespace))
      remover.progress(`Deleted namespace ${namespace.name}`, 'quiet')
    record(remover.scratch, { type: 'namespace-removed', run })
  } catch (error) {
    remover.warn(`Namespace ${namespace.name} was kept: ${messageOf(error)}`)
  }
}
