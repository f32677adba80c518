// What the exercises share: what they know of the release, and how an operation on it is supervised.
import type { Created } from '../../cleanup/ledger.ts'
import type { Cluster } from '../../cluster/cluster.ts'
import type { Installation } from '../../helm/argv.ts'
import { inNamespace, renderedOfRecord } from '../../helm/manifest.ts'
import type { ReleaseRecords } from '../../helm/records.ts'
import type { Exercise } from '../../model/plan.ts'
import type { ExerciseRun, Snapshot } from '../../model/snapshot.ts'
import type { Upgrade } from '../../model/upgrade.ts'
import type { ReleaseRun, RunContext } from '../context.ts'

/** A release that this run installed, and that has passed so far. */
export interface Exercised {
  name: Exercise
  run: Installation & ReleaseRun
  context: RunContext
  cluster: Cluster
  records: ReleaseRecords
  created: Created
  /** The snapshot of its install, or of its upgrade from `baseline`. */
  installed: Snapshot
  /** How the newest revision differs from the one before, if there is one. */
  upgrade?: Upgrade
  /** The newest revision. */
  revision: number
  /** When the first was written, by the cluster's clock, if Helm still has it. */
  since?: number
  /** What `upgrade-from` installed, and whether its tests were seen to pass. */
  baseline?: { revision: number; tested: boolean }
  /** The ids of the runs that need it and are still installed. */
  neededBy: readonly string[]
}

export type Exercising = (release: Exercised) => Promise<Pick<ExerciseRun, 'snapshot' | 'done' | 'leftOut'>>

/** Ends an exercise that does not apply or may not be done. Its message is the reason, as a clause. */
export class NotExercised extends Error {}

/** What a revision holds, with the values of its Secrets. */
export async function renderedAt({ records, cluster, run, installed }: Exercised, revision: number) {
  const record = await records.read(revision)
  if (!record) throw new NotExercised(`Helm no longer has revision ${revision}`)
  const crds = installed.rendered.filter(({ role }) => role === 'crd')
  return [...crds, ...inNamespace(renderedOfRecord(record), run.namespace, (await cluster.api.discover()).resources)]
}
