// What the exercises share: what they know of the release, and how an operation on it is supervised.
import type { Created } from '../../cleanup/ledger.ts'
import type { Cluster } from '../../cluster/cluster.ts'
import type { Installation } from '../../helm/argv.ts'
import { inNamespace, renderedOfRecord } from '../../helm/manifest.ts'
import type { ReleaseRecords } from '../../helm/records.ts'
import type { Exercise, Judging } from '../../model/plan.ts'
import type { ExerciseRun, Rendered, RunFacts, Snapshot } from '../../model/snapshot.ts'
import type { Upgrade } from '../../model/upgrade.ts'
import type { ReleaseRun, RunContext } from '../context.ts'
import { type Departures, HelmInstaller } from '../installer.ts'
import { begin } from '../lifecycle/step.ts'
import type { LiveRun } from '../live-run.ts'
import { supervise } from '../supervision.ts'
import { carryOut, inTime, keepingReplaced, onCluster } from './operation.ts'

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

interface Operation {
  operation: RunFacts['operation']
  /** What is to be judged. */
  rendered: readonly Rendered[]
  judging?: Partial<Judging>
  /** Without a command, Helm only runs the tests. */
  helmArgs?: string[]
  /** Is called last before anything is changed, once the watches have listed. */
  start?(live: LiveRun): Pick<Departures, 'see'>
}

export function operate(
  { run: before, context, name }: Exercised,
  { operation, rendered, judging, helmArgs, start }: Operation,
) {
  const run = { ...before, spec: { ...before.spec, judging: { ...before.spec.judging, ...judging } } }
  return carryOut(run, context, { operation, exercise: name }, (journal) =>
    onCluster(context, journal, async (live) => {
      journal.setRendered(rendered)
      let steps: Departures = {}
      const installer = new HelmInstaller(live, run, { helmArgs, see: (snapshot) => steps.see?.(snapshot) })
      await inTime(live, installer.survey())
      return keepingReplaced(live, async () => {
        await installer.prepare(async () => {})
        context.signal.throwIfAborted()
        steps = start?.(live) ?? {}
        const first = begin({ helm: [], onFailure: 'keep' }, helmArgs ? 'install' : 'settle')
        return supervise(live, run, first, installer)
      })
    }),
  )
}
