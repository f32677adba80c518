import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { createdBy, record } from '../cleanup/ledger.ts'
import { leftoverData, removalOf } from '../cleanup/may-delete.ts'
import { exercisesOf } from '../model/plan.ts'
import { ProblemError } from '../model/problem.ts'
import type { Progress } from '../model/progress.ts'
import type { RunOutcome } from '../model/report.ts'
import type { Snapshot } from '../model/snapshot.ts'
import type { ReleaseRun, RunContext } from '../release/context.ts'
import { exercise } from '../release/exercises.ts'
import type { Exercised } from '../release/operations/exercise.ts'
import { afterRemoval } from '../release/outcome/after-removal.ts'
import { explainSnapshot } from '../release/outcome/explain.ts'
import { verifyRelease } from '../release/verify.ts'
import { type Invocation, removeRuns } from './invocation.ts'
import { awaitProvided, lockKeys } from './locks.ts'
import type { PlannedRun } from './planned-runs.ts'
import type { Turn } from './schedule.ts'
import { shareOf } from './sharing.ts'

type Admit = RunContext['admit']
export type Verified = RunOutcome & { run: ReleaseRun }

/** The ways in which a planned run can put a release through the engine. */
export interface Attempts {
  progress: Progress
  note(text: string): void
  /** Waits until no other run shares an object with this one, and until what it needs is served. */
  admit: Admit
  /** The attempt that counts, with its exercises. `baseline` is asked once it has passed. */
  verify(run: ReleaseRun, admit: Admit, baseline?: () => Exercised['baseline']): Promise<Verified>
  /** One whose readiness starts no other run. */
  installBaseline(run: ReleaseRun, admit: Admit): Promise<RunOutcome>
  /** Takes out what has been installed so far. */
  undo(): Promise<void>
}

export function attemptsOf(
  planned: PlannedRun,
  names: Pick<ReleaseRun, 'release' | 'namespace'>,
  { turn, folder, progress, notes }: { turn: Turn; folder: string; progress: Progress; notes: string[] },
  invocation: Invocation,
): Attempts {
  const { plan, host, helm, cluster, prefetcher, room } = invocation
  const { index: id, spec } = planned
  const follows = spec.needs.length > 0 || plan.manifests.length > 0 || plan.setup || spec.prerequisites

  function note(text: string): void {
    notes.push(text)
    progress(text)
  }

  function contextOf(own: Pick<RunContext, 'admit' | 'onReady' | 'folder'>): RunContext {
    return { ...host, ...own, id, helm, cluster, clusterType: plan.cluster.type, progress, prefetcher }
  }

  function noteLeftovers(snapshot: Snapshot | undefined, transient: boolean): void {
    const leftovers = snapshot && (transient || planned.generated) ? leftoverData(snapshot) : []
    for (const leftover of leftovers) record(host.scratch, { type: 'leftover', run: id, ...leftover })
  }

  async function attempt(run: ReleaseRun, context: RunContext, transient: boolean): Promise<RunOutcome> {
    const outcome = await verifyRelease(run, context)
    noteLeftovers(outcome.snapshot, transient)
    return outcome
  }

  function reported(outcome: RunOutcome): RunOutcome {
    const result = outcome.report.result === 'passed' ? 'passed' : 'failed'
    return afterRemoval(outcome, removalOf(plan.cleanup, plan.cluster.type, createdBy(id, host.scratch), result))
  }

  return {
    progress,
    note,
    async admit(rendered) {
      if (!spec.install) return
      await turn.lock(lockKeys(names, rendered), room && shareOf(rendered, names.namespace, await room))
      if (!follows) return
      for (const missing of await awaitProvided(await cluster, turn.provided, rendered, {
        signal: host.signal,
        progress,
      }))
        note(missing)
    },
    async verify(run, admit, baseline) {
      const onReady: RunContext['onReady'] = (rendered) => {
        turn.ready(rendered.map(({ object }) => object))
        // It is only being watched from here on. A solitary one keeps its slot to bound the load, unless its share does.
        if (!planned.solitary || room) turn.vacate()
      }
      const context = contextOf({ admit, onReady, folder })
      const outcome = await attempt(run, context, planned.temporary)
      const [{ chart }, { report, snapshot: installed }, wanted] = [run, outcome, exercisesOf(run.spec)]
      if (wanted.length === 0 || report.result !== 'passed' || !installed || !chart)
        return { ...reported(outcome), run }
      // An exercise would disturb the releases that need this one while they are being judged.
      const known = { installed, baseline: baseline?.(), neededBy: await turn.outlast() }
      const exercises = await exercise(wanted, { ...run, chart }, context, known)
      for (const { snapshot } of exercises) noteLeftovers(snapshot, planned.temporary)
      return { ...reported(explainSnapshot({ ...installed, exercises })), run }
    },
    installBaseline: (run, admit) =>
      attempt(run, contextOf({ admit, onReady() {}, folder: mkdtempSync(join(folder, 'baseline-')) }), true).then(
        reported,
      ),
    async undo() {
      const [warning] = await removeRuns({ runs: [id], namespaces: 'none', wait: 'all' }, progress, invocation)
      if (createdBy(id, host.scratch).releases.length > 0)
        throw new ProblemError({ message: `The broken baseline could not be removed. ${warning ?? ''}` })
    },
  }
}
