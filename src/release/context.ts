import { type RunEntry, type RunId, record } from '../cleanup/ledger.ts'
import type { Cluster } from '../cluster/cluster.ts'
import type { Prefetcher } from '../cluster/kind/prefetch.ts'
import type { Helm } from '../helm/helm.ts'
import type { PreparedChart } from '../model/chart.ts'
import type { Diagnosed } from '../model/finding.ts'
import type { RunSpec } from '../model/plan.ts'
import type { Rendered, Snapshot } from '../model/snapshot.ts'
import type { Host } from '../system/host.ts'

/** One release to verify, with its names settled. */
export interface ReleaseRun {
  spec: RunSpec
  release: string
  namespace: string
  /** Absent only with `install: false`. */
  chart?: PreparedChart
  /** No report shows its NOTES. */
  hidesNotes?: boolean
  /** Whether the lines of a finding are to be looked for in `chart`. Default: those of all. */
  traces?(finding: Diagnosed, snapshot: Snapshot): boolean
}

/** What all the runs of one invocation share. Once `signal` aborts, a run returns what it knows within five seconds. */
export interface Surroundings extends Host {
  helm: Helm
  clusterType: Cluster['type']
  /** Awaited only after the chart has rendered. Rejects with a `ProblemError`. */
  cluster: Promise<Cluster>
}

export interface RunContext extends Surroundings {
  /** The ledger already has a `run` entry with it. */
  id: RunId
  /** A private folder of this run's own. */
  folder: string
  /** Is told of the chart as soon as it has rendered. */
  prefetcher?: Prefetcher
  /** Awaited once the cluster is there and before it is touched; the deadline starts afterwards. */
  admit(rendered: readonly Rendered[]): Promise<void>
  /** Called when the release is first ready, which is before its tests and the stability window end. */
  onReady(rendered: readonly Rendered[]): void
  /** Is shown each snapshot before the end, with the root causes that are suspected or confirmed by then. */
  onLook?(snapshot: Snapshot, faults: readonly Diagnosed[]): void
  /** Nobody will read its describe output. */
  brief?: true
}

export function recordEntry({ scratch, id }: Pick<RunContext, 'scratch' | 'id'>, entry: RunEntry): void {
  record(scratch, { ...entry, run: id })
}
