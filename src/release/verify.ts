import type { RunOutcome } from '../model/report.ts'
import type { Snapshot } from '../model/snapshot.ts'
import type { ReleaseRun, RunContext } from './context.ts'
import { learnChartSecrets } from './evidence/chart-secrets.ts'
import type { Journal } from './journal.ts'
import { begin } from './lifecycle/step.ts'
import { readExistingRelease } from './operations/existing-release.ts'
import { install } from './operations/install.ts'
import { carryOut, inTime, onCluster } from './operations/operation.ts'
import { undoUpgrade } from './operations/rollback.ts'
import { explainSnapshot } from './outcome/explain.ts'
import { supervise } from './supervision.ts'

/**
 * Verifies one release. It goes from rendering to preflight and on through the lifecycle, and may end in any of them;
 * each end is a snapshot, from which the whole report follows.
 */
export async function verifyRelease(run: ReleaseRun, context: RunContext): Promise<RunOutcome> {
  const { chart, spec } = run
  const last = await carryOut(run, context, {}, (journal) =>
    chart && spec.install ? install({ ...run, chart }, context, journal) : inspect(run, context, journal),
  )
  const snapshot = chart && last.rollback ? await undoUpgrade({ ...run, chart }, context, last, last.rollback.to) : last
  return { report: { ...explainSnapshot(snapshot).report, id: spec.id }, snapshot }
}

function inspect(run: ReleaseRun, context: RunContext, journal: Journal): Promise<Snapshot> {
  return onCluster(context, journal, async (live) => {
    if (run.chart) await learnChartSecrets(run.chart, context.redactor)
    journal.startClock()
    await inTime(live, readExistingRelease(live, run))
    return supervise(live, run, begin({ helm: [], onFailure: 'keep' }, 'watch'))
  })
}
