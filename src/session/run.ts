import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { record } from '../cleanup/ledger.ts'
import type { PreparedChart } from '../model/chart.ts'
import { problemsOf } from '../model/problem.ts'
import type { Progress } from '../model/progress.ts'
import { attemptsOf } from './attempts.ts'
import { releaseOf } from './charts.ts'
import type { Invocation } from './invocation.ts'
import { type PlannedOutcome, unjudged } from './outcome.ts'
import { type PlannedRun, SkippedError } from './planned-runs.ts'
import { applyOwnPrerequisites } from './prerequisites.ts'
import type { Turn } from './schedule.ts'
import { testUpgrade } from './upgrade.ts'

/** Never rejects: what kept the run from being judged is in its `problems`. */
export async function runPlanned(
  planned: PlannedRun,
  turn: Turn,
  progress: Progress,
  invocation: Invocation,
): Promise<PlannedOutcome> {
  const { spec, index, generated, temporary } = planned
  const { host } = invocation
  const startedAt = Date.now()
  const notes: string[] = []
  let chart: PreparedChart | undefined
  let outcome: PlannedOutcome
  try {
    host.signal.throwIfAborted()
    record(host.scratch, { type: 'run', run: index, generated, temporary })
    chart = spec.chart && (await invocation.charts(spec.chart, spec))
    if (spec.prerequisites) await applyOwnPrerequisites(spec.prerequisites, spec, invocation)
    const namespace = planned.namespace ?? (await invocation.cluster).namespace ?? 'default'
    const run = { spec, release: releaseOf(planned, chart), namespace, chart }
    const folder = mkdtempSync(join(host.scratch, 'run-'))
    const attempts = attemptsOf(planned, run, { turn, folder, progress, notes }, invocation)
    const verified =
      spec.upgradeFrom && chart
        ? await testUpgrade(spec.upgradeFrom, { ...run, chart }, planned, attempts, invocation)
        : await attempts.verify(run, attempts.admit)
    outcome = { ...verified, problems: [], timeline: join(folder, 'timeline.ndjson') }
    record(host.scratch, { type: 'ended', run: index, passed: verified.report.result === 'passed' })
  } catch (error) {
    const skipped = error instanceof SkippedError
    const problems = skipped || host.signal.aborted ? [] : problemsOf(error)
    const reason = skipped ? error.message : (problems[0]?.message ?? 'It was cancelled before it could be judged.')
    outcome = { ...unjudged(planned, skipped ? 'skipped' : 'error', reason, host.workspace, chart), problems }
    outcome.report.durationMs = Date.now() - startedAt
  }
  const { report } = outcome
  return {
    ...outcome,
    report: { ...report, id: spec.id, repetition: planned.repetition, notes: [...notes, ...report.notes] },
  }
}
