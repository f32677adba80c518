import { existsSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { connectCluster } from '../cluster/connect.ts'
import { deleteKindCluster } from '../cluster/kind.ts'
import { findHelm } from '../cluster/tools.ts'
import type { Helm } from '../helm/helm.ts'
import { unlock } from '../helm/lock.ts'
import { ReleaseRecords } from '../helm/records.ts'
import type { KubeApi } from '../kube/api.ts'
import { shellCommand } from '../model/commands.ts'
import { messageOf, sentencesOf } from '../model/problem.ts'
import { type Host, kubeconfigPathOf } from '../system/host.ts'
import { createdByRuns, type LedgerEntry, lastOf, type ReleaseEntry, readLedger } from './ledger.ts'
import { isDue, settledMode } from './may-delete.ts'
import { endProcess } from './processes.ts'
import { remove } from './removal.ts'

type Warn = (text: string) => void

/**
 * Finishes what the ledger in `host.scratch` tells of, whether its invocation ended or was killed, and removes that
 * folder. What it had to leave behind goes to `warn`.
 */
export async function cleanUp(host: Host, warn: Warn): Promise<void> {
  const entries = readLedger(host.scratch)
  const kind = lastOf(entries, 'kind')?.record
  const ready = lastOf(entries, 'cluster-ready') !== undefined
  const mode = settledMode(lastOf(entries, 'plan')?.cleanup ?? 'auto', lastOf(entries, 'result')?.result)
  const keepsKind = kind && ready && mode === 'never'

  const ended = await Promise.all(entries.filter((entry) => entry.type === 'process').map(endProcess))
  if (ended.includes(true)) host.progress('Stopped what the interrupted run had left running', 'warning')

  if (kind && !keepsKind) {
    await deleteKindCluster(kind, host.env, ready).then(
      () => host.progress(`Deleted kind cluster ${kind.name}`, 'quiet'),
      (error) => warn(sentencesOf(error)),
    )
  } else if (ready)
    await tidyCluster(entries, host, warn).catch((error) => warn(`Cleanup did not finish: ${messageOf(error)}`))

  if (!keepsKind) return rmSync(host.scratch, { recursive: true, force: true })
  const kubeconfig = kubeconfigPathOf(host)
  const others = readdirSync(host.scratch)
    .map((name) => join(host.scratch, name))
    .filter((path) => path !== kubeconfig)
  for (const path of others) rmSync(path, { recursive: true, force: true })
  if (existsSync(kubeconfig))
    host.progress(`Kept the kind cluster. Use it with ${shellCommand([], { KUBECONFIG: kubeconfig })}`)
  host.progress(`Remove it with: ${shellCommand(['kind', 'delete', 'cluster', '--name', kind.name])}`)
}

async function tidyCluster(entries: readonly LedgerEntry[], host: Host, warn: Warn): Promise<void> {
  const { cleanup = 'auto', helmVersion } = lastOf(entries, 'plan') ?? {}
  const result = lastOf(entries, 'result')?.result
  const all = createdByRuns(entries)
  const api = connectCluster(host)
  try {
    const unsure = all.filter(({ passed }) => !passed).flatMap(({ releases }) => releases.slice(-1))
    await Promise.all(unsure.map((release) => unlockRelease(api, release, host, warn)))
    const made = settledMode(cleanup, result) === 'never' ? [] : entries.filter((entry) => entry.type === 'made')
    const kept = (name: string) => (error: unknown) => warn(`${name}, of an exercise, was kept: ${messageOf(error)}`)
    await Promise.all(made.map((it) => api.remove(it.resource, it).catch(kept(`${it.resource.kind}/${it.name}`))))

    const runs = all.filter((created) => isDue(cleanup, created, result)).map(({ run }) => run)
    if (runs.length === 0) return
    let found: Promise<Helm> | undefined
    const helm = () => {
      found ??= findHelm(host, helmVersion)
      return found
    }
    const namespaces = settledMode(cleanup, result) === 'always' ? 'all' : 'generated'
    const cluster = { type: lastOf(entries, 'kind') ? 'kind' : 'existing', api } as const
    await remove({ runs, namespaces, wait: 'none' }, { ...host, cluster, helm, warn })
  } finally {
    api.close()
  }
}

async function unlockRelease(api: KubeApi, release: ReleaseEntry, host: Host, warn: Warn): Promise<void> {
  const label = `${release.name} in namespace ${release.namespace}`
  try {
    if (await unlock(new ReleaseRecords(api, host, release), release))
      host.progress(`Unlocked release ${label}, which this run had left pending`, 'warning')
  } catch (error) {
    warn(`Release ${label} may still be pending, as its record could not be checked: ${messageOf(error)}`)
  }
}
