import { type Removal, remove } from '../cleanup/removal.ts'
import type { Cluster } from '../cluster/cluster.ts'
import type { Prefetcher } from '../cluster/kind/prefetch.ts'
import type { Helm } from '../helm/helm.ts'
import type { Plan } from '../model/plan.ts'
import type { Progress } from '../model/progress.ts'
import type { Room } from '../release/room.ts'
import type { Host } from '../system/host.ts'
import type { Charts } from './charts.ts'

/** What all the runs of one invocation share. */
export interface Invocation {
  inputs: Record<string, string>
  plan: Plan
  host: Host
  helm: Helm
  /** Resolves once the cluster is there and has its prerequisites. */
  cluster: Promise<Cluster>
  charts: Charts
  prefetcher?: Prefetcher
  /** With `parallel: auto`: what was free before the first run. */
  room?: Promise<Room>
}

/** Removes runs while the invocation goes on. Gives the warnings. */
export async function removeRuns(
  removal: Removal,
  progress: Progress,
  { host, helm, cluster }: Invocation,
): Promise<string[]> {
  const warnings: string[] = []
  const warn = (text: string) => {
    warnings.push(text)
    progress(text, 'warning')
  }
  await remove(removal, { ...host, progress, warn, cluster: await cluster, helm: async () => helm })
  // CRDs may have gone, and a later run must not take their kinds for served.
  await (await cluster).api.discover({ fresh: true }).catch(() => undefined)
  return warnings
}
