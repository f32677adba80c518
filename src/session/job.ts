import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { footprintsOf, readLedger, record, recordDeed } from '../cleanup/ledger.ts'
import { leftoversOf } from '../cleanup/leftovers.ts'
import type { PreparedChart } from '../model/chart.ts'
import { ProblemError, problemsOf } from '../model/problem.ts'
import type { Progress } from '../model/progress.ts'
import type { RunOutcome } from '../model/report.ts'
import type { ReleaseRun, RunContext } from '../release/context.ts'
import { verifyRelease } from '../release/verify.ts'
import { releaseOf } from './charts.ts'
import { type Invocation, removeJobs } from './invocation.ts'
import { type Job, SkippedError } from './jobs.ts'
import { awaitProvided, claimsOf } from './locks.ts'
import { type JobOutcome, unjudged } from './outcome.ts'
import type { Turn } from './schedule.ts'

type Admit = RunContext['admit']

/** The ways in which a job can put a release through the engine. */
export interface Attempts {
  progress: Progress
  note(text: string): void
  /** Waits until no other run shares an object with this one, and until what it needs is served. */
  admit: Admit
  /** The attempt that counts. */
  verify(run: ReleaseRun, admit: Admit): Promise<RunOutcome>
  /** One whose readiness starts no other job. */
  rehearse(run: ReleaseRun, admit: Admit): Promise<RunOutcome>
  /** Takes out what has been installed so far. */
  undo(): Promise<void>
}

/** Never rejects: what kept the job from being judged is in its `problems`. */
export async function runJob(job: Job, turn: Turn, progress: Progress, invocation: Invocation): Promise<JobOutcome> {
  const { spec, index, generated, temporary } = job
  const { host } = invocation
  const startedAt = Date.now()
  const notes: string[] = []
  let chart: PreparedChart | undefined
  let outcome: JobOutcome
  try {
    host.signal.throwIfAborted()
    record(host.scratch, { type: 'job', job: index, generated, temporary })
    chart = spec.chart && (await invocation.charts(spec.chart, spec))
    const namespace = job.namespace ?? (await invocation.cluster).namespace ?? 'default'
    const run = { spec, release: releaseOf(job, chart), namespace, chart }
    const scratch = mkdtempSync(join(host.scratch, 'run-'))
    const attempts = attemptsOf(job, run, { turn, scratch, progress, notes }, invocation)
    const verified =
      spec.upgradeFrom && chart
        ? await (await import('./upgrade.ts')).testUpgrade(
            spec.upgradeFrom,
            { ...run, chart },
            job,
            attempts,
            invocation,
          )
        : await attempts.verify(run, attempts.admit)
    outcome = { ...verified, problems: [], timeline: join(scratch, 'timeline.ndjson') }
    record(host.scratch, { type: 'ended', job: index, passed: verified.report.result === 'passed' })
  } catch (error) {
    const skipped = error instanceof SkippedError
    const problems = skipped || host.signal.aborted ? [] : problemsOf(error)
    const reason = skipped ? error.message : (problems[0]?.message ?? 'It was cancelled before it could be judged.')
    outcome = { ...unjudged(job, skipped ? 'skipped' : 'error', reason, host.workspace, chart), problems }
    outcome.report.durationMs = Date.now() - startedAt
  }
  const { report } = outcome
  return {
    ...outcome,
    report: { ...report, id: spec.id, repetition: job.repetition, notes: [...notes, ...report.notes] },
  }
}

function attemptsOf(
  job: Job,
  names: Pick<ReleaseRun, 'release' | 'namespace'>,
  { turn, scratch, progress, notes }: { turn: Turn; scratch: string; progress: Progress; notes: string[] },
  invocation: Invocation,
): Attempts {
  const { plan, host, helm, cluster } = invocation
  const { redactor, signal, workspace } = host
  const follows = job.spec.needs.length > 0 || plan.manifests.length > 0 || plan.setup !== undefined

  function note(text: string): void {
    notes.push(text)
    progress(text)
  }

  async function attempt(
    run: ReleaseRun,
    own: Pick<RunContext, 'admit' | 'onReady' | 'scratch'>,
    transient: boolean,
  ): Promise<RunOutcome> {
    const shared = { helm, cluster, clusterType: plan.cluster.type, redactor, progress, signal, workspace }
    const outcome = await verifyRelease(run, {
      ...shared,
      ...own,
      record: (deed) => recordDeed(host.scratch, job.index, deed),
    })
    // In a namespace that the user named, data and what the chart asks to keep outlive the release, as with Helm.
    const leftovers = outcome.snapshot && (transient || job.generated) ? leftoversOf(outcome.snapshot) : []
    for (const leftover of leftovers) record(host.scratch, { type: 'leftover', job: job.index, ...leftover })
    return outcome
  }

  return {
    progress,
    note,
    async admit(rendered) {
      if (!job.spec.install) return
      await turn.claim(claimsOf(names, rendered))
      if (!follows) return
      for (const missing of await awaitProvided(await cluster, turn.provided, rendered, { signal, progress }))
        note(missing)
    },
    verify(run, admit) {
      const onReady: RunContext['onReady'] = (rendered) => {
        turn.ready(rendered.map(({ object }) => object))
        // A release of a plan is only being watched from here on. A solitary one keeps its slot, to bound the load.
        if (!job.solitary) turn.vacate()
      }
      return attempt(run, { admit, onReady, scratch }, job.temporary)
    },
    rehearse: (run, admit) =>
      attempt(run, { admit, onReady() {}, scratch: mkdtempSync(join(scratch, 'rehearsal-')) }, true),
    async undo() {
      const [warning] = await removeJobs({ jobs: [job.index], namespaces: 'none', wait: 'all' }, progress, invocation)
      const left = footprintsOf(readLedger(host.scratch)).find((footprint) => footprint.job === job.index)
      if (left?.releases.length)
        throw new ProblemError({ message: `The broken baseline could not be removed. ${warning ?? ''}` })
    },
  }
}
