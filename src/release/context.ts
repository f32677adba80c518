import type { Deed } from '../cleanup/ledger.ts'
import type { Cluster } from '../cluster/cluster.ts'
import type { Helm } from '../helm/helm.ts'
import type { PreparedChart } from '../model/chart.ts'
import type { RunSpec } from '../model/plan.ts'
import type { Progress } from '../model/progress.ts'
import type { Rendered } from '../model/snapshot.ts'
import type { Redactor } from '../redact/redactor.ts'

/** One release to verify, with its names settled. */
export interface ReleaseRun {
  spec: RunSpec
  release: string
  namespace: string
  /** Absent only with `install: false`. */
  chart?: PreparedChart
}

/** What a release's run needs from the invocation around it. */
export interface RunContext {
  helm: Helm
  clusterType: Cluster['type']
  /** Awaited only after the chart has rendered. Rejects with a `ProblemError`. */
  cluster: Promise<Cluster>
  redactor: Redactor
  progress: Progress
  /** Aborts on SIGINT or SIGTERM. The run then returns what it knows within five seconds. */
  signal: AbortSignal
  /** A private folder of this run's own. */
  scratch: string
  workspace: string
  /** Must be on disk when it returns. */
  record(deed: Deed): void
  /** Awaited once the cluster is there and before it is touched; the deadline starts afterwards. */
  admit(rendered: readonly Rendered[]): Promise<void>
  /** Called when the release is first ready, which is before its tests and the stability window end. */
  onReady(rendered: readonly Rendered[]): void
}
