import { availableParallelism } from 'node:os'
import { createdByRuns, readLedger } from '../cleanup/ledger.ts'
import { isDue } from '../cleanup/may-delete.ts'
import type { Removal } from '../cleanup/removal.ts'
import type { Progress } from '../model/progress.ts'
import { generatedNamespace } from '../release/names.ts'
import type { Host } from '../system/host.ts'
import { type Invocation, removeRuns } from './invocation.ts'
import { type PlannedOutcome, unjudged } from './outcome.ts'
import type { PlannedRun } from './planned-runs.ts'
import { runPlanned } from './run.ts'
import { schedule, type Task, type Turn } from './schedule.ts'

/** With `parallel: auto`, how many runs may be on their way to ready. */
const STARTING_PER_CPU = 3
const TONES = { passed: 'good', failed: 'bad', error: 'bad', skipped: 'warning' } as const

/** Where there are several runs, each line of the log says whose it is. */
export function progressIn(stages: readonly PlannedRun[][], { progress }: Pick<Host, 'progress'>) {
  const several = stages.flat().length > 1
  return ({ spec, repetition }: PlannedRun): Progress => {
    const prefix = `[${spec.id}${repetition ? ` #${repetition}` : ''}] `
    return several ? (line, tone) => progress(prefix + line, tone) : progress
  }
}

/** Does every run, and removes the temporary ones. Each outcome is handed over at once, in case of a cancellation. */
export async function runStages(
  stages: readonly PlannedRun[][],
  invocation: Invocation,
  onOutcome: (planned: PlannedRun, outcome: PlannedOutcome) => void,
): Promise<void> {
  const { plan, host, charts } = invocation
  const several = stages.flat().length > 1
  const progressOf = progressIn(stages, host)
  // A run that fails to get its chart reports that itself.
  const chartOf = ({ spec }: PlannedRun) => spec.chart && charts(spec.chart, spec).catch(() => undefined)

  // What a chart has applied for itself stays, so such charts go one by one, after all that it could help or hinder.
  const rounds = [...new Set([undefined, ...plan.runs.map(({ prerequisites }) => prerequisites?.file)])]

  function finish(planned: PlannedRun, outcome: PlannedOutcome): PlannedOutcome {
    const { result, reason } = outcome.report
    if (several) progressOf(planned)(`${result}: ${reason}`, TONES[result])
    onOutcome(planned, outcome)
    return outcome
  }

  /** Runs that never reached the cluster have nothing to remove, and must not wait for it. */
  async function tidy(runs: readonly PlannedRun[], wait: Removal['wait'], progress: Progress): Promise<string[]> {
    const indexes = new Set<unknown>(runs.map(({ index }) => index))
    const touched = createdByRuns(readLedger(host.scratch)).filter(
      ({ run, namespace, releases }) => indexes.has(run) && (namespace || releases.length > 0),
    )
    if (touched.length === 0 || host.signal.aborted) return []
    return removeRuns({ runs: touched.map(({ run }) => run), namespaces: 'generated', wait }, progress, invocation)
  }

  /** Other runs may be why one does not pass, as by taking the CPU that a probe needs. It is then done again alone. */
  async function runUncrowded(planned: PlannedRun, turn: Turn, progress: Progress): Promise<PlannedOutcome> {
    const first = await runPlanned(planned, turn, progress, invocation)
    if (first.report.result === 'passed' || !turn.hadCompany() || host.signal.aborted) return first
    const { reason } = first.report
    onOutcome(planned, first)
    progress(`It will be installed again alone, as it did not pass beside other charts: ${reason}`, 'warning')
    const warnings = await tidy([planned], 'outside', progress)
    turn.startAgainAlone()
    const second = await runPlanned({ ...planned, namespace: generatedNamespace() }, turn, progress, invocation)
    if (host.signal.aborted) return first
    second.report.notes.push(...warnings)
    if (second.report.result === 'passed')
      second.report.notes.push(`It passed alone, but not beside other charts, so it may be flaky under load: ${reason}`)
    return second
  }

  function taskOf(planned: PlannedRun): Task {
    const progress = progressOf(planned)
    return {
      id: planned.spec.id,
      needs: planned.spec.needs,
      round: planned.spec.disposable ? rounds.indexOf(planned.spec.prerequisites?.file) : undefined,
      async run(turn) {
        const { report } = finish(planned, await runUncrowded(planned, turn, progress))
        const passed = report.result === 'passed'
        // An earlier repetition of a release that stays goes whatever `cleanup` says, or the next would be an upgrade.
        const due = planned.spec.disposable
          ? isDue(plan.cleanup, { ...planned, passed: passed || report.result === 'skipped' })
          : planned.temporary
        if (planned.solitary && due) {
          turn.vacate()
          report.notes.push(...(await tidy([planned], planned.generated ? 'outside' : 'all', progress)))
        }
        const { releases = [] } = createdByRuns(readLedger(host.scratch)).find(({ run }) => run === planned.index) ?? {}
        const isUninstalled = passed && releases.some(({ uninstalling }) => uninstalling)
        if (planned.spec.install && (releases.length === 0 || isUninstalled)) turn.gone()
        return passed
      },
      async skip(failed) {
        finish(
          planned,
          unjudged(
            planned,
            'skipped',
            `It needs ${failed}, which did not pass.`,
            host.workspace,
            await chartOf(planned),
          ),
        )
      },
    }
  }

  for (const planned of stages.flat()) void chartOf(planned)
  for (const stage of stages) {
    await schedule(
      stage.map(taskOf),
      plan.parallel === 'auto' ? STARTING_PER_CPU * availableParallelism() : plan.parallel,
    )
    await tidy(
      stage.filter(({ temporary, solitary }) => temporary && !solitary),
      'all',
      host.progress,
    )
  }
}
