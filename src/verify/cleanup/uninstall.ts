import type { Cluster } from '../../cluster/cluster.ts'
import type { Helm } from '../../helm/helm.ts'
import { ownsRelease } from '../../helm/lock.ts'
import { inNamespace, renderedOfRecord } from '../../helm/manifest.ts'
import { decodeRecord, recordsOf, revisionOf } from '../../helm/record.ts'
import { runHelm } from '../../helm/run.ts'
import type { KubeApi } from '../../kube/api.ts'
import { RESOURCES } from '../../kube/resources.ts'
import { isKind, labelOf, refOf } from '../../model/kube.ts'
import type { Rendered } from '../../model/snapshot.ts'
import { type Owner, reasonToKeep } from './crd-guard.ts'
import type { Footprint, Leftover } from './ledger.ts'
import { awaitGone, isKeptByHelm, resourceOf } from './leftovers.ts'

export interface Uninstaller {
  cluster: Pick<Cluster, 'type' | 'api'>
  helm(): Promise<Helm>
  signal: AbortSignal
  onSpawn(pid: number): void
  warn(text: string): void
}

/** The delete hooks of a broken release are often broken too. */
const TIMEOUT_SECONDS = { passed: 120, failed: 20 }
const GONE_WITHIN_MS = 120_000

/**
 * Uninstalls a release that this job was the first to install, and deletes what Helm leaves of it. Throws the reason
 * when it must stay. `wait`: something that follows may need its objects to be gone.
 */
export async function uninstall(footprint: Footprint, wait: boolean, uninstaller: Uninstaller): Promise<void> {
  const [first] = footprint.releases
  if (!first) return
  const { api, type } = uninstaller.cluster
  const owner: Owner = { ...first, generated: footprint.generated, uids: footprint.leftovers.map(({ uid }) => uid) }
  const collection = recordsOf(first.name, first.namespace, process.env)
  const records = collection ? (await api.list(collection)).sort((a, b) => revisionOf(a) - revisionOf(b)) : undefined
  const newest = records?.at(-1)
  const rendered = newest
    ? inNamespace(renderedOfRecord(decodeRecord(newest)), first.namespace, (await api.discover()).resources)
    : []
  const since = records?.[0]?.metadata.creationTimestamp
  const leftovers = footprint.leftovers.filter(({ createdAt }) => !createdAt || (since && createdAt >= since))

  if (records?.length !== 0) {
    const proofs = await Promise.all(footprint.releases.map((deed) => ownsRelease(api, deed)))
    if (!footprint.generated && !proofs.includes(true))
      throw new Error('its records do not show that this run installed it')
    if (type === 'existing') await refuseToTakeCrds(api, rendered, owner)
    await refuseToTakeOlder(api, rendered, footprint, since)
    const before = await deleteHooksIn(api, rendered)
    await runUninstall(footprint, owner, wait, uninstaller)
    leftovers.push(
      ...(await deleteHooksIn(api, rendered)).filter(({ uid }) => !before.some((hook) => hook.uid === uid)),
    )
  }
  await Promise.all(leftovers.map((leftover) => removeLeftover(leftover, owner, wait, uninstaller)))
}

async function refuseToTakeCrds(api: KubeApi, rendered: readonly Rendered[], owner: Owner): Promise<void> {
  for (const { object, role } of rendered) {
    if (role !== 'manifest' || !isKind(object, 'CustomResourceDefinition') || isKeptByHelm(object)) continue
    const reason = await reasonToKeep(api, object.metadata.name, owner)
    if (reason) throw new Error(`uninstalling it would delete CRDs, and ${reason}`)
  }
}

/** A release can adopt what was there before it. A namespace or a claim would take data with it. */
async function refuseToTakeOlder(
  api: KubeApi,
  rendered: readonly Rendered[],
  footprint: Footprint,
  since = '',
): Promise<void> {
  for (const { object, role } of rendered) {
    const resource = [RESOURCES.Namespace, RESOURCES.PersistentVolumeClaim].find(({ kind }) => kind === object.kind)
    if (role !== 'manifest' || !resource || isKeptByHelm(object)) continue
    const { uid, creationTimestamp = since } =
      (await api.get(resource, object.metadata.name, object.metadata.namespace))?.metadata ?? {}
    if (creationTimestamp >= since || uid === footprint.namespace?.uid) continue
    throw new Error(`uninstalling it would delete ${labelOf(refOf(object))}, which was there before`)
  }
}

async function runUninstall(
  { passed }: Footprint,
  { name, namespace }: Owner,
  wait: boolean,
  uninstaller: Uninstaller,
): Promise<void> {
  const { signal, onSpawn } = uninstaller
  const helm = await uninstaller.helm()
  const timeout = `--timeout=${TIMEOUT_SECONDS[passed ? 'passed' : 'failed']}s`
  const attempt = async (...flags: string[]) => {
    const { code, stderr } = await runHelm(helm, ['uninstall', name, '--namespace', namespace, timeout, ...flags], {
      signal,
      onSpawn,
    })
    signal.throwIfAborted()
    return code === 0 || /release: not found/.test(stderr) ? undefined : stderr.trim()
  }
  const failure = await attempt(...(wait ? ['--wait'] : []))
  if (failure === undefined) return
  const again = await attempt('--no-hooks')
  if (again !== undefined) throw new Error(again)
  uninstaller.warn(`Release ${name} was uninstalled only at the second try, without its hooks. Helm said: ${failure}`)
}

/** The objects of the hooks that run on uninstall, as they are now. */
async function deleteHooksIn(api: KubeApi, rendered: readonly Rendered[]): Promise<Leftover[]> {
  const hooks = rendered.filter(({ hook }) => hook?.events.some((event) => event.endsWith('-delete')))
  const found = hooks.map(async ({ object }) => {
    const { name, namespace } = object.metadata
    const resource = resourceOf(object, (await api.discover()).resources)
    const uid = resource && (await api.get(resource, name, namespace))?.metadata.uid
    return resource && uid ? [{ resource, name, namespace, uid }] : []
  })
  return (await Promise.all(found)).flat()
}

async function removeLeftover(
  leftover: Leftover,
  owner: Owner,
  wait: boolean,
  { cluster, signal, warn }: Uninstaller,
): Promise<void> {
  const { kind } = leftover.resource
  // Others may have put things in a namespace that a chart made.
  if (kind === 'Namespace') return
  const reason = kind === 'CustomResourceDefinition' && (await reasonToKeep(cluster.api, leftover.name, owner))
  if (reason) return warn(`A CRD of release ${owner.name} was kept: ${reason}.`)
  const removed = await cluster.api.remove(leftover.resource, leftover)
  if (removed && wait)
    await awaitGone(cluster.api, leftover, AbortSignal.any([signal, AbortSignal.timeout(GONE_WITHIN_MS)]))
}
