import { recordsOf } from '../helm/record.ts'
import { RESOURCES } from '../kube/resources.ts'
import { messageOf } from '../model/problem.ts'
import type { Host } from '../system/host.ts'
import { type Footprint, footprintsOf, readLedger, record, recordProcess } from './ledger.ts'
import { type Uninstaller, uninstall, type Wait } from './uninstall.ts'

export type Remover = Pick<Uninstaller, 'cluster' | 'helm' | 'warn'> &
  Pick<Host, 'scratch' | 'signal' | 'progress' | 'redactor'>

export interface Removal {
  jobs: readonly number[]
  /** Which of the namespaces that these jobs created go too. */
  namespaces: 'none' | 'generated' | 'all'
  wait: Wait
}

/** Undoes what the ledger holds of some jobs, the latest first. What must stay, or will not go, is a warning. */
export async function remove({ jobs, namespaces, wait }: Removal, remover: Remover): Promise<void> {
  const { scratch, signal } = remover
  const footprints = () => footprintsOf(readLedger(scratch))
  const chosen = footprints().filter(({ job }) => jobs.includes(job))

  const installed = chosen.filter(({ releases: [first] }) => first && !first.existedBefore).reverse()
  for (const footprint of installed) {
    // The finalizers of one release's objects may need the controller of the next to go.
    await removeRelease(footprint, footprint === installed.at(-1) ? wait : 'all', remover)
  }
  const occupied = new Set(footprints().flatMap(({ releases }) => releases.map(({ namespace }) => namespace)))
  for (const footprint of chosen) {
    const due = namespaces === 'all' || (namespaces === 'generated' && footprint.generated)
    if (due && !signal.aborted && !occupied.has(footprint.namespace?.name ?? ''))
      await removeNamespace(footprint, remover)
  }
}

async function removeRelease(footprint: Footprint, wait: Wait, remover: Remover): Promise<void> {
  const { scratch, signal, progress, warn } = remover
  const label = `${footprint.releases[0]?.name} in namespace ${footprint.releases[0]?.namespace}`
  if (signal.aborted) return
  try {
    await uninstall(footprint, wait, { ...remover, onSpawn: (pid) => recordProcess(scratch, pid) })
    record(scratch, { type: 'release-removed', job: footprint.job })
    progress(`Removed release ${label}`, 'quiet')
  } catch (error) {
    if (!signal.aborted) warn(`Release ${label} was kept: ${messageOf(error)}`)
  }
}

async function removeNamespace({ job, namespace, generated }: Footprint, remover: Remover): Promise<void> {
  if (!namespace) return
  const { api } = remover.cluster
  try {
    const records = generated ? undefined : recordsOf('', namespace.name, process.env)
    const [other] = records ? await api.list({ ...records, labelSelector: 'owner=helm', metadataOnly: true }) : []
    if (other) throw new Error(`release ${other.metadata.labels?.name} is in it`)
    if (await api.remove(RESOURCES.Namespace, namespace))
      remover.progress(`Deleted namespace ${namespace.name}`, 'quiet')
    record(remover.scratch, { type: 'namespace-removed', job })
  } catch (error) {
    remover.warn(`Namespace ${namespace.name} was kept: ${messageOf(error)}`)
  }
}
