// Something is done to a release, and then it is supervised: an install, another tool's work, or an exercise. Each has
// a journal and watches of its own, and ends in one snapshot.
import { diagnose } from '../../diagnose/diagnose.ts'
import { ApiError, isTransient } from '../../kube/api.ts'
import { messageOf } from '../../model/problem.ts'
import type { RunFacts, Snapshot } from '../../model/snapshot.ts'
import { SYSTEM_CLOCK } from '../../system/clock.ts'
import { atMost } from '../../system/timeout.ts'
import type { ReleaseRun, RunContext } from '../context.ts'
import { chartNotesOf } from '../evidence/chart-notes.ts'
import { learnChartSecrets } from '../evidence/chart-secrets.ts'
import { trace } from '../evidence/collect.ts'
import { withoutIdleRepeats } from '../evidence/ready-logs.ts'
import { timelineWriter } from '../evidence/timeline.ts'
import { restoreDeleted, saveReplaceable } from '../hook-backups.ts'
import { Journal } from '../journal.ts'
import { goLive, type LiveRun } from '../live-run.ts'

/** However short the timeout, the first lists get this long. */
const FIRST_LISTS_MS = 30_000
const RESTORE_MS = { usual: 30_000, cancelled: 500 }

/** Gives `operation` a new journal, and gives its last snapshot with the lines of its findings. */
export async function carryOut(
  run: ReleaseRun,
  context: RunContext,
  facts: Partial<RunFacts>,
  operation: (journal: Journal) => Promise<Snapshot>,
): Promise<Snapshot> {
  const journal = new Journal({ ...factsOf(run, context), ...facts }, context.redactor, SYSTEM_CLOCK)
  journal.startClock()
  if (facts.exercise) context.progress(`Exercise ${facts.exercise} begins`)
  const last = await operation(journal)
  if (run.chart && last.phase === 'preflight') await learnChartSecrets(run.chart, context.redactor)
  const { findings } = diagnose(last)
  const showsNotes = !run.hidesNotes && !last.run.helmFlags?.includes('--hide-notes')
  const [traces, notes] = await Promise.all([
    trace(context, run, last, findings),
    showsNotes && journal.record ? chartNotesOf(journal.record, run.chart) : undefined,
  ])
  const snapshot = { ...withoutIdleRepeats(last, findings), traces, chartNotes: notes && context.redactor.text(notes) }
  timelineWriter(context)(snapshot)
  return snapshot
}

function factsOf({ spec, release, namespace, chart }: ReleaseRun, context: RunContext): RunFacts {
  return {
    release,
    namespace,
    chart: chart?.facts ?? { name: release, display: '', dependencies: [], largestFiles: [] },
    operation: spec.install ? 'install' : 'diagnose',
    cluster: context.clusterType,
    helmVersion: context.helm.version,
    helmFlags: spec.helmArgs.flatMap((arg) => /^--[a-z-]+(?=$|=(?!false$))/.exec(arg) ?? []),
    images: spec.images?.lines,
    judging: spec.judging,
    startedAt: 0,
    deadlineAt: 0,
  }
}

/** Puts back afterwards what Helm deletes, during `work`, to make way for a hook. */
export async function keepingReplaced(live: LiveRun, work: () => Promise<Snapshot>): Promise<Snapshot> {
  const { context } = live
  const saved = await saveReplaceable(live)
  const last = await work()
  const restoring = restoreDeleted(live, saved)
  const restored = (await atMost(context.signal.aborted ? RESTORE_MS.cancelled : RESTORE_MS.usual, restoring)) ?? []
  for (const text of restored) context.progress(text, 'warning')
  return { ...last, notes: [...last.notes, ...restored] }
}

/** Runs `work` beside a live observer. A cluster that does not answer, or a cancellation, is an end like any other. */
export async function onCluster(
  context: RunContext,
  journal: Journal,
  work: (live: LiveRun) => Promise<Snapshot>,
): Promise<Snapshot> {
  let live: LiveRun | undefined
  try {
    live = goLive(context, journal, await context.cluster)
    return await work(live)
  } catch (error) {
    if (context.signal.aborted) return { ...journal.snapshot(), ending: 'cancelled' }
    if (!isTransient(error) && !(error instanceof ApiError && (error.status ?? 401) === 401)) throw error
    const gaps = [{ from: journal.run.startedAt, reason: messageOf(error) }]
    return { ...journal.snapshot(), gaps, ending: 'unreachable' }
  } finally {
    live?.observer.stop()
  }
}

/** Watches wait for an absent server for ever, so whatever awaits their first lists needs a limit. */
export async function inTime<Value>({ context, journal }: LiveRun, work: Promise<Value>): Promise<Value> {
  const limit = Math.max(FIRST_LISTS_MS, journal.run.deadlineAt - journal.clock.now())
  const done = await atMost(
    limit,
    work.then((value) => ({ value })),
    context.signal,
  )
  context.signal.throwIfAborted()
  if (!done) throw new ApiError('the API server did not answer')
  return done.value
}
