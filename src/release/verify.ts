import { diagnose } from '../diagnose/diagnose.ts'
import type { Installation } from '../helm/argv.ts'
import { renderOffline } from '../helm/render.ts'
import { outcomeOf } from '../helm/run.ts'
import { ApiError, isTransient } from '../kube/api.ts'
import { messageOf } from '../model/problem.ts'
import type { RunOutcome } from '../model/report.ts'
import type { HelmOutcome, RunFacts, Snapshot } from '../model/snapshot.ts'
import { SYSTEM_CLOCK } from '../system/clock.ts'
import { atMost } from '../system/timeout.ts'
import { failsOnAnyCluster, learnChartSecrets, readChartWarnings } from './chart-checks.ts'
import type { ReleaseRun, RunContext } from './context.ts'
import { trace } from './evidence.ts'
import { readExistingRelease } from './existing-release.ts'
import { explainSnapshot } from './explain.ts'
import { HelmInstaller } from './installer.ts'
import { Journal } from './journal.ts'
import { begin } from './lifecycle/step.ts'
import { goLive, type LiveRun } from './live-run.ts'
import { awaitTerminating } from './namespace.ts'
import { preflight } from './preflight.ts'
import { withoutIdleRepeats } from './ready-logs.ts'
import { restoreDeleted, saveReplaceable } from './replaced-objects.ts'
import { supervise } from './supervision.ts'
import { timelineWriter } from './timeline.ts'

/** However short the timeout, the first lists get this long. */
const FIRST_LISTS_MS = 30_000
const RESTORE_MS = { usual: 30_000, cancelled: 500 }

/**
 * Verifies one release. It goes from rendering to preflight and on through the lifecycle, and may end in any of them;
 * each end is a snapshot, from which the whole report follows.
 */
export async function verifyRelease(run: ReleaseRun, context: RunContext): Promise<RunOutcome> {
  const journal = new Journal(factsOf(run, context), context.redactor, SYSTEM_CLOCK)
  journal.startClock()
  const { chart, spec } = run
  const last =
    chart && spec.install ? await install({ ...run, chart }, context, journal) : await inspect(run, context, journal)
  if (chart && last.phase === 'preflight') await learnChartSecrets(chart, context.redactor)
  const { findings } = diagnose(last)
  const snapshot = { ...withoutIdleRepeats(last, findings), traces: await trace(context, run, last, findings) }
  timelineWriter(context)(snapshot)
  const { report } = explainSnapshot(snapshot)
  return { report: { ...report, id: spec.id }, snapshot }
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
    judging: spec.judging,
    startedAt: 0,
    deadlineAt: 0,
  }
}

async function install(installation: Installation, context: RunContext, journal: Journal): Promise<Snapshot> {
  const { chart, spec } = installation
  const refused = (outcome: HelmOutcome) => journal.snapshot({ phase: 'preflight', helm: [outcome], ending: 'failed' })
  if (chart.failure) return refused(chart.failure)
  const rendering = renderOffline(context.helm, installation, context.folder, context.signal, journal.documents)
  // Connecting takes about as long as the render.
  context.cluster.then(({ api }) => api.discover()).catch(() => {})
  const offline = await rendering
  journal.setRendered(offline.rendered)
  if (context.clusterType === 'kind' && (await failsOnAnyCluster(offline, installation)))
    return refused(outcomeOf('render', offline.exit))

  return onCluster(context, journal, async (live) => {
    await context.admit(journal.rendered)
    await awaitTerminating(live)
    journal.startClock()
    const installer = new HelmInstaller(live, installation)
    await inTime(live, installer.survey())
    const { helm, ending } = await inTime(live, preflight(live, installation, offline))
    const policy = { helm, onFailure: spec.atomic ? 'atomic' : spec.rollback ? 'rollback' : 'keep' } as const
    if (ending) return supervise(live, installation, begin(policy, { ending }))

    const saved = await saveReplaceable(live)
    await installer.prepare(() => readChartWarnings(journal, installation, offline, context))
    context.signal.throwIfAborted()
    const { operation, release, namespace, helmVersion } = journal.run
    const verb = operation === 'upgrade' ? 'Upgrading' : 'Installing'
    context.progress(
      `${verb} ${release} (${chart.facts.display}) in the namespace ${namespace}, with Helm ${helmVersion}`,
    )
    const last = await supervise(live, installation, begin(policy, 'install'), installer)
    const restoring = restoreDeleted(live, saved)
    const restored = (await atMost(context.signal.aborted ? RESTORE_MS.cancelled : RESTORE_MS.usual, restoring)) ?? []
    for (const text of restored) context.progress(text, 'warning')
    return { ...last, notes: [...last.notes, ...restored] }
  })
}

function inspect(run: ReleaseRun, context: RunContext, journal: Journal): Promise<Snapshot> {
  return onCluster(context, journal, async (live) => {
    if (run.chart) await learnChartSecrets(run.chart, context.redactor)
    journal.startClock()
    await inTime(live, readExistingRelease(live, run))
    return supervise(live, run, begin({ helm: [], onFailure: 'keep' }, 'watch'))
  })
}

/** Runs `work` beside a live observer. A cluster that does not answer, or a cancellation, is an end like any other. */
async function onCluster(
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
async function inTime<Value>({ context, journal }: LiveRun, work: Promise<Value>): Promise<Value> {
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
