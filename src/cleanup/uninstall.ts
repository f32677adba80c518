import type { Cluster } from '../cluster/cluster.ts'
import { isReleaseNotFound } from '../helm/errors/release.ts'
import type { Helm } from '../helm/helm.ts'
import { inNamespace, renderedOfRecord } from '../helm/manifest.ts'
import type { Revision } from '../helm/record.ts'
import { ReleaseRecords } from '../helm/records.ts'
import { runHelm } from '../helm/run.ts'
import { runsToCompletion } from '../judge/readiness.ts'
import { RESOURCES } from '../kube/resources.ts'
import { isKind, refOf } from '../model/kube.ts'
import { isKeptByHelm } from '../model/ownership.ts'
import type { Rendered } from '../model/snapshot.ts'
import type { Host } from '../system/host.ts'
import { retry } from '../system/retry.ts'
import { type Owner, reasonToKeep } from './crd-guard.ts'
import { disownPreexisting } from './disown.ts'
import { type Created, type ReleaseEntry, record, recordProcess } from './ledger.ts'
import { liveObjects } from './live-objects.ts'
import { existedBefore, reasonToKeepRelease } from './may-delete.ts'

export interface Uninstaller extends Pick<Host, 'scratch' | 'signal' | 'redactor'> {
  cluster: Pick<Cluster, 'type' | 'api'>
  helm: Helm
  warn(text: string): void
}

/** For each delete hook. Those of a broken release are often broken too. */
const HOOK_SECONDS = { passed: 120, failed: 20 }
const ATTEMPTS = 7
const RETRY_PAUSE_MS = 1000

export function ownerOf({ generated, leftovers }: Created, { name, namespace }: ReleaseEntry): Owner {
  return { name, namespace, generated, uids: leftovers.map(({ uid }) => uid) }
}

/**
 * Runs `helm uninstall` on a release that this run installed, and gives the objects that are now on their way out.
 * Throws the reason when it must stay. The history of an earlier release of that name stays in any case.
 */
export async function uninstall(created: Created, first: ReleaseEntry, uninstaller: Uninstaller): Promise<Rendered[]> {
  const { cluster, scratch, warn } = uninstaller
  const { api } = cluster
  // No hook may run twice, and a variant's could delete what it shares with the release that stays.
  const hasRun = created.releases.some(({ uninstalling }) => uninstalling)
  const release = { ...first, noHooks: first.noHooks || hasRun || created.variant === true }
  const cleared = await clearForUninstall(created, release, uninstaller)
  if (!cleared) return []
  const { doomed, deleteHooks } = cleared

  const earlier = new Set((await liveObjects(api, deleteHooks)).map(({ uid }) => uid))
  const trouble = await runUninstall(release, HOOK_SECONDS[created.passed ? 'passed' : 'failed'], uninstaller)
  if (trouble !== undefined && deleteHooks.length > 0)
    warn(`Release ${release.name} is uninstalled, but its delete hooks may not all have run. Helm said: ${trouble}`)
  for (const hook of await liveObjects(api, deleteHooks))
    if (!earlier.has(hook.uid)) record(scratch, { type: 'leftover', run: created.run, ...hook })
  return doomed
}

/**
 * Makes `helm uninstall` safe to run, and gives what it will delete and run; nothing if the release has gone. Throws
 * the reason when it must stay.
 */
export async function clearForUninstall(created: Created, release: ReleaseEntry, uninstaller: Uninstaller) {
  const { cluster, helm, warn } = uninstaller
  const { api } = cluster
  const records = new ReleaseRecords(api, helm, release)
  const all = await records.history()
  const history = all.slice(release.existedBefore ? all.findIndex(({ token }) => token === release.token) : 0)
  const newest = history.at(-1)
  if (!newest) return undefined
  // Records outside the cluster have no label or UID to go by.
  const reason = !created.generated && reasonToKeepRelease(created, records.inCluster ? history : [])
  if (reason) throw new Error(reason)

  const rendered = await readRendered(records, newest, release, uninstaller)
  const manifest = rendered.filter(({ role }) => role === 'manifest')
  const doomed = manifest.filter(({ object }) => !isKeptByHelm(object) && !existedBefore(created, refOf(object)))
  const deleteHooks = release.noHooks
    ? []
    : rendered.filter(({ hook }) => hook?.events.some((event) => event.endsWith('-delete')))
  await refuseToTakeOthers(doomed, created, release, uninstaller)
  // A Job or Pod of a delete hook's name is an earlier run of it, which cannot do this one's work.
  const atRisk = [...manifest, ...deleteHooks.filter(({ object }) => !runsToCompletion(object))]
  const kept = await disownPreexisting({
    api,
    records,
    created,
    revision: newest,
    atRisk,
    since: history[0]?.createdAt,
  })
  if (kept) warn(kept)
  return { doomed, deleteHooks }
}

async function readRendered(
  records: ReleaseRecords,
  { revision }: Revision,
  { name, namespace }: ReleaseEntry,
  { cluster: { api }, redactor }: Uninstaller,
): Promise<Rendered[]> {
  const stored = await records.read(revision)
  const rendered = stored ? inNamespace(renderedOfRecord(stored), namespace, (await api.discover()).resources) : []
  // The post step starts out knowing no secret, and Helm's errors can quote a whole hook.
  redactor.allow([name, namespace])
  redactor.learnValues(stored?.config)
  for (const { object } of rendered) redactor.learnObject(object)
  return rendered
}

/** Throws the reason when deleting these objects would take with them what is not the run's own. */
export async function refuseToTakeOthers(
  doomed: readonly Rendered[],
  created: Created,
  release: ReleaseEntry,
  uninstaller: Pick<Uninstaller, 'cluster'>,
): Promise<void> {
  if (uninstaller.cluster.type === 'existing') await refuseToTakeCrds(doomed, ownerOf(created, release), uninstaller)
  await refuseToTakePvcs(doomed, created, uninstaller)
}

async function refuseToTakeCrds(
  doomed: readonly Rendered[],
  owner: Owner,
  { cluster }: Pick<Uninstaller, 'cluster'>,
): Promise<void> {
  for (const { object } of doomed.filter(({ object }) => isKind(object, 'CustomResourceDefinition'))) {
    const reason = await reasonToKeep(cluster.api, object.metadata.name, owner)
    if (reason) throw new Error(`that would delete CRDs, and ${reason}`)
  }
}

/** With `whenDeleted: Delete`, a StatefulSet makes itself the owner of its PVCs, also of one that it found there. */
async function refuseToTakePvcs(
  doomed: readonly Rendered[],
  created: Created,
  { cluster }: Pick<Uninstaller, 'cluster'>,
) {
  for (const { object } of doomed) {
    if (!isKind(object, 'StatefulSet') || object.spec?.persistentVolumeClaimRetentionPolicy?.whenDeleted !== 'Delete')
      continue
    const { name, namespace } = object.metadata
    const pvcs = await cluster.api.list({ resource: RESOURCES.PersistentVolumeClaim, namespace, metadataOnly: true })
    const taken = pvcs.find(
      (pvc) => existedBefore(created, refOf(pvc)) && pvc.metadata.ownerReferences?.some((owner) => owner.name === name),
    )
    if (taken) throw new Error(`that would delete the PVC ${taken.metadata.name}, which existed before`)
  }
}

/** Gives what Helm said of a first try that failed. */
async function runUninstall(
  release: ReleaseEntry,
  seconds: number,
  uninstaller: Uninstaller,
): Promise<string | undefined> {
  const { helm, signal, scratch } = uninstaller
  const onSpawn = (pid: number) => void recordProcess(scratch, pid)
  const args = ['uninstall', release.name, '--namespace', release.namespace, `--timeout=${seconds}s`]
  if (release.existedBefore) args.push('--keep-history')
  let first: string | undefined
  // No hook may run twice. Helm 3 does not say why a deletion failed, so any failure may be the network's.
  const attempt = async (failures: number) => {
    const hooks = release.noHooks || failures > 0 ? ['--no-hooks'] : []
    const { code, stderr } = await runHelm(helm, [...args, ...hooks], { signal, onSpawn })
    if (code === 0 || isReleaseNotFound(stderr)) return
    first ??= stderr.trim()
    throw new Error(stderr.trim())
  }
  await retry(attempt, { attempts: ATTEMPTS, pauseMs: (_, failures) => (failures > 1 ? RETRY_PAUSE_MS : 0), signal })
  return first
}
