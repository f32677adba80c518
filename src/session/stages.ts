import { footprintsOf, readLedger } from '../cleanup/ledger.ts'
import { isDue } from '../cleanup/mode.ts'
import type { Wait } from '../cleanup/uninstall.ts'
import type { Progress } from '../model/progress.ts'
import { type Invocation, removeJobs } from './invocation.ts'
import { runJob } from './job.ts'
import type { Job } from './jobs.ts'
import { type JobOutcome, unjudged } from './outcome.ts'
import { schedule, type Task } from './schedule.ts'

const TONES = { passed: 'good', failed: 'bad', error: 'bad', skipped: 'warning' } as const

/** Does every job, and removes the temporary ones. Each outcome is handed over at once, in case of a cancellation. */
export async function runStages(
  stages: readonly Job[][],
  invocation: Invocation,
  onOutcome: (job: Job, outcome: JobOutcome) => void,
): Promise<void> {
  const { plan, host, charts } = invocation
  const several = stages.flat().length > 1
  const progressOf = ({ spec, repetition }: Job): Progress => {
    const prefix = `[${spec.id}${repetition ? ` #${repetition}` : ''}] `
    return several ? (line, tone) => host.progress(prefix + line, tone) : host.progress
  }
  // A job that fails to get its chart reports that itself.
  const chartOf = ({ spec }: Job) => spec.chart && charts(spec.chart, spec).catch(() => undefined)

  function finish(job: Job, outcome: JobOutcome): JobOutcome {
    const { result, reason } = outcome.report
    if (several) progressOf(job)(`${result}: ${reason}`, TONES[result])
    onOutcome(job, outcome)
    return outcome
  }

  /** Jobs that never reached the cluster have nothing to remove, and must not wait for it. */
  async function tidy(jobs: readonly Job[], wait: Wait, progress: Progress): Promise<string[]> {
    const indexes = new Set(jobs.map(({ index }) => index))
    const touched = footprintsOf(readLedger(host.scratch)).filter(
      ({ job, namespace, releases }) => indexes.has(job) && (namespace || releases.length > 0),
    )
    if (touched.length === 0 || host.signal.aborted) return []
    return removeJobs({ jobs: touched.map(({ job }) => job), namespaces: 'generated', wait }, progress, invocation)
  }

  function taskOf(job: Job): Task {
    const progress = progressOf(job)
    return {
      id: job.spec.id,
      needs: job.spec.needs,
      async run(turn) {
        const { report } = finish(job, await runJob(job, turn, progress, invocation))
        const passed = report.result === 'passed'
        // An earlier repetition of a release that stays goes whatever `cleanup` says, or the next would be an upgrade.
        const due = job.spec.disposable
          ? isDue(plan.cleanup, { ...job, passed: passed || report.result === 'skipped' })
          : job.temporary
        if (job.solitary && due) {
          turn.vacate()
          report.notes.push(...(await tidy([job], job.generated ? 'outside' : 'all', progress)))
        }
        return passed
      },
      async skip(failed) {
        finish(
          job,
          unjudged(job, 'skipped', `It needs ${failed}, which did not pass.`, host.workspace, await chartOf(job)),
        )
      },
    }
  }

  for (const job of stages.flat()) void chartOf(job)
  for (const stage of stages) {
    await schedule(stage.map(taskOf), plan.parallel)
    await tidy(
      stage.filter(({ temporary, solitary }) => temporary && !solitary),
      'all',
      host.progress,
    )
  }
}
