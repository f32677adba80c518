import { isReleaseNotFound } from '../helm/errors/release.ts'
import { runHelm } from '../helm/run.ts'
import { TIMING } from '../judge/timing.ts'
import type { PreparedChart } from '../model/chart.ts'
import { type Baseline, exercisesOf } from '../model/plan.ts'
import { ProblemError } from '../model/problem.ts'
import type { Rendered, Snapshot } from '../model/snapshot.ts'
import type { ReleaseRun } from '../release/context.ts'
import type { Exercised } from '../release/operations/exercise.ts'
import type { Attempts, Verified } from './attempts.ts'
import type { Invocation } from './invocation.ts'
import { type PlannedRun, SkippedError } from './planned-runs.ts'
import { oldChartOf } from './upgrade/old-chart.ts'
import { judgeBaseline, upgradeNotes } from './upgrade/old-chart-verdict.ts'

/**
 * Installs the old chart and upgrades it. The old one is installed while the new one waits to be admitted: a new chart
 * that cannot render then costs no install, and the locks of both are taken at once. Where there is nothing to upgrade
 * from, a release that stays goes on as a fresh install; a disposable one has a run of its own for that.
 */
export async function testUpgrade(
  baseline: Baseline,
  run: ReleaseRun & { chart: PreparedChart },
  planned: PlannedRun,
  attempts: Attempts,
  invocation: Invocation,
): Promise<Verified> {
  const { spec } = run
  const { progress, note } = attempts
  function skip(reason: string): void {
    const sentence = `The upgrade test was skipped: ${reason.replace(/\.$/, '')}.`
    if (spec.disposable) throw new SkippedError(sentence)
    note(`${sentence} The chart was installed fresh.`)
  }
  async function admit(rendered: readonly Rendered[]): Promise<void> {
    await attempts.admit(rendered)
    if (!planned.generated) await refuseExisting(run, invocation)
  }

  const old = await oldChartOf(baseline, spec, run.chart, invocation)
  if ('skip' in old) {
    skip(old.skip)
    return attempts.verify(run, admit)
  }

  // A test that fails after a rollback tells something only if it passed before.
  const test = spec.judging.test && exercisesOf(spec).includes('rollback')
  const judging = {
    ...spec.judging,
    stabilityMs: 0,
    unprobedLifeMs: TIMING.baselineLife,
    test,
    failOn: 'error',
  } as const
  const oldRun = {
    ...run,
    chart: old.chart,
    hidesNotes: true,
    spec: { ...spec, values: old.values, images: undefined, rollback: false, atomic: false, judging },
  }
  const newRun = spec.disposable ? { ...run, spec: { ...spec, values: old.values } } : run
  let installed: Exercised['baseline']
  let before: Snapshot | undefined
  const installOld = async (rendered: readonly Rendered[]) => {
    progress(`Installing ${old.label} to upgrade from`)
    let admitted = false
    const outcome = await attempts.installBaseline(oldRun, async (oldRendered) => {
      await admit([...oldRendered, ...rendered])
      admitted = true
    })
    const verdict = judgeBaseline(outcome, baseline, old.label)
    if (verdict.type === 'up') {
      before = outcome.snapshot
      installed = before?.record && { revision: before.record.revision, tested: test && verdict.tested }
      return
    }
    if (verdict.type === 'error') {
      // Left in a named namespace, it would have the next run refused.
      if (admitted && !spec.disposable && outcome.report.result === 'failed') await attempts.undo()
      throw new ProblemError(verdict.problem)
    }
    skip(verdict.reason)
    await (admitted ? attempts.undo() : admit(rendered))
  }
  const verified = await attempts.verify(newRun, installOld, () => installed)
  for (const text of before ? upgradeNotes(verified, before, old.label) : []) note(text)
  return verified
}

async function refuseExisting({ release, namespace }: ReleaseRun, { helm, host }: Invocation): Promise<void> {
  const { code, stderr } = await runHelm(helm, ['history', release, '--namespace', namespace], { signal: host.signal })
  if (isReleaseNotFound(stderr)) return
  host.signal.throwIfAborted()
  if (code !== 0)
    throw new ProblemError({ message: `Helm could not tell whether release ${release} exists.`, detail: stderr.trim() })
  throw new ProblemError({
    message: `upgrade-from is refused: release ${release} already exists in namespace ${namespace}, and would be taken back to the old chart.`,
    fix: 'Leave out `upgrade-from` to upgrade that release, or give another release or namespace.',
  })
}
