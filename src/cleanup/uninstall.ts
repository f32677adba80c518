import { setTimeout as sleep } from 'node:timers/promises'
import type { Cluster } from '../cluster/cluster.ts'
import type { Helm } from '../helm/helm.ts'
import { ownsRelease } from '../helm/lock.ts'
import { inNamespace, renderedOfRecord } from '../helm/manifest.ts'
import { decodeRecord, recordsOf, revisionOf } from '../helm/record.ts'
import { runHelm } from '../helm/run.ts'
import type { KubeApi } from '../kube/api.ts'
import { isKind, type KubeObject, labelOf } from '../model/kube.ts'
import type { Rendered } from '../model/snapshot.ts'
import type { Host } from '../system/host.ts'
import { type Owner, reasonToKeep } from './crd-guard.ts'
import type { Footprint, Leftover } from './ledger.ts'
import { awaitGone, isKeptByHelm, liveObjects } from './leftovers.ts'

export interface Uninstaller extends Pick<Host, 'signal' | 'redactor' | 'onSpawn'> {
  cluster: Pick<Cluster, 'type' | 'api'>
  helm(): Promise<Helm>
  warn(text: string): void
}

/** Which objects must be gone, and not just going, for what follows: `outside` is all but its namespace's. */
export type Wait = 'none' | 'outside' | 'all'

/** For each delete hook. Those of a broken release are often broken too. */
const HOOK_SECONDS = { passed: 120, failed: 20 }
const RETRIES = 6
const RETRY_PAUSE_MS = 1000
const GONE_WITHIN_MS = 120_000

/**
 * Uninstalls a release that this job was the first to install, and deletes what Helm leaves of it. Throws the reason
 * when it must stay.
 */
export async function uninstall(footprint: Footprint, wait: Wait, uninstaller: Uninstaller): Promise<void> {
  const [first] = footprint.releases
  if (!first) return
  const { api } = uninstaller.cluster
  const owner: Owner = { ...first, generated: footprint.generated, uids: footprint.leftovers.map(({ uid }) => uid) }
  const { exists, rendered, since } = await readRelease(owner, uninstaller)
  const doomed = rendered.filter(({ role, object }) => role === 'manifest' && !isKeptByHelm(object))
  const deleteHooks = rendered.filter(({ hook }) => hook?.events.some((event) => event.endsWith('-delete')))
  const leftovers = footprint.leftovers.filter(({ createdAt }) => !createdAt || (since && createdAt >= since))

  if (exists) {
    const proofs = await Promise.all(footprint.releases.map((deed) => ownsRelease(api, deed)))
    if (!footprint.generated && !proofs.includes(true))
      throw new Error('its records do not show that this run installed it')
    if (uninstaller.cluster.type === 'existing') await refuseToTakeCrds(api, doomed, owner)
    if (since) await refuseToTakeOlder(api, doomed, since, footprint.namespace?.uid)
    const earlier = new Set((await liveObjects(api, deleteHooks)).map(({ uid }) => uid))
    const trouble = await runUninstall(owner, HOOK_SECONDS[footprint.passed ? 'passed' : 'failed'], uninstaller)
    if (trouble !== undefined && deleteHooks.length > 0) {
      uninstaller.warn(
        `Release ${owner.name} is uninstalled, but its delete hooks may not all have run. Helm said: ${trouble}`,
      )
    }
    leftovers.push(...(await liveObjects(api, deleteHooks)).filter(({ uid }) => !earlier.has(uid)))
  }
  await Promise.all(leftovers.map((leftover) => removeLeftover(leftover, owner, uninstaller)))
  if (wait === 'none') return
  const matters = ({ namespace }: { namespace?: string }) => wait === 'all' || namespace !== owner.namespace
  // Not Helm's `--wait`, which shares its timeout with the hooks and knows nothing of the leftovers.
  const signal = AbortSignal.any([uninstaller.signal, AbortSignal.timeout(GONE_WITHIN_MS)])
  const going = await liveObjects(
    api,
    doomed.filter(({ object }) => matters(object.metadata)),
  )
  await Promise.all([...going, ...leftovers.filter(matters)].map((object) => awaitGone(api, object, signal)))
}

/** `since` is when it was first installed, on the cluster's clock. With records that cannot be read it may exist. */
async function readRelease({ name, namespace }: Owner, { cluster: { api }, redactor }: Uninstaller) {
  const collection = recordsOf(name, namespace, process.env)
  const records: KubeObject[] = collection
    ? (await api.list(collection)).sort((a, b) => revisionOf(a) - revisionOf(b))
    : []
  const newest = records.at(-1)
  if (!newest) return { exists: !collection, rendered: [] }
  const record = decodeRecord(newest)
  const rendered = inNamespace(renderedOfRecord(record), namespace, (await api.discover()).resources)
  // The post step starts out knowing no secret, and Helm's errors can quote a whole hook.
  redactor.allow([name, namespace])
  redactor.learnValues(record.config)
  for (const { object } of rendered) redactor.learnObject(object)
  return { exists: true, rendered, since: records[0]?.metadata.creationTimestamp }
}

async function refuseToTakeCrds(api: KubeApi, doomed: readonly Rendered[], owner: Owner): Promise<void> {
  for (const { object } of doomed) {
    const reason = isKind(object, 'CustomResourceDefinition') && (await reasonToKeep(api, object.metadata.name, owner))
    if (reason) throw new Error(`uninstalling it would delete CRDs, and ${reason}`)
  }
}

/** A release can adopt what was there before it. A namespace or a claim would take data with it. */
async function refuseToTakeOlder(
  api: KubeApi,
  doomed: readonly Rendered[],
  since: string,
  ownNamespace?: string,
): Promise<void> {
  const holders = doomed.filter(({ object }) => isKind(object, 'Namespace') || isKind(object, 'PersistentVolumeClaim'))
  const older = (await liveObjects(api, holders)).find(
    ({ uid, createdAt = since }) => createdAt < since && uid !== ownNamespace,
  )
  if (older)
    throw new Error(`uninstalling it would delete ${labelOf({ ...older, ...older.resource })}, which was there before`)
}

/** Gives what Helm said of a first try that failed. */
async function runUninstall(
  { name, namespace }: Owner,
  seconds: number,
  uninstaller: Uninstaller,
): Promise<string | undefined> {
  const { signal, onSpawn } = uninstaller
  const helm = await uninstaller.helm()
  const attempt = async (...flags: string[]) => {
    const args = ['uninstall', name, '--namespace', namespace, `--timeout=${seconds}s`, ...flags]
    const { code, stderr } = await runHelm(helm, args, { signal, onSpawn })
    signal.throwIfAborted()
    return code === 0 || /release: not found/.test(stderr) ? undefined : stderr.trim()
  }
  const first = await attempt()
  // No hook may run twice. Helm 3 does not say why a deletion failed, so any failure may be the network's.
  for (let failure = first, retries = 0; failure !== undefined; retries++) {
    if (retries === RETRIES) throw new Error(failure)
    await sleep(retries && RETRY_PAUSE_MS, undefined, { signal })
    failure = await attempt('--no-hooks')
  }
  return first
}

async function removeLeftover(leftover: Leftover, owner: Owner, { cluster, warn }: Uninstaller): Promise<void> {
  const { kind } = leftover.resource
  // Others may have put things in a namespace that a chart made.
  if (kind === 'Namespace') return
  const reason = kind === 'CustomResourceDefinition' && (await reasonToKeep(cluster.api, leftover.name, owner))
  if (reason) warn(`A CRD of release ${owner.name} was kept: ${reason}.`)
  else await cluster.api.remove(leftover.resource, leftover)
}
