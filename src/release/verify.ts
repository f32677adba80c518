import { diagnose } from '../diagnose/diagnose.ts'
import type { Installation } from '../helm/argv.ts'
import { type Render, renderOffline } from '../helm/render.ts'
import { ApiError } from '../kube/api.ts'
import type { RunOutcome } from '../model/report.ts'
import type { Ending, RunFacts, Snapshot } from '../model/snapshot.ts'
import { stopHelm, tidyUp } from './aftermath.ts'
import { failsOnAnyCluster, learnChartSecrets, readChartWarnings } from './chart-checks.ts'
import type { ReleaseRun, RunContext } from './context.ts'
import { Driver } from './driver.ts'
import { collectEvidence, describe, trace } from './evidence.ts'
import { readInstalledRelease } from './existing-release.ts'
import { explainSnapshot } from './explain.ts'
import { recordHooks } from './hook-objects.ts'
import { Journal } from './journal.ts'
import { createNamespace, preflight, readHistory } from './preflight.ts'
import { closeSite, coverRendered, openSite, readNamespace, type Site } from './site.ts'
import { supervise } from './supervise.ts'
import { timelineWriter } from './timeline.ts'
import { atMost, isOutage } from './waiting.ts'

/**
 * Verifies one release. It goes from rendering to preflight, installing and settling, and may end in any of them;
 * each end is a snapshot, from which the whole report follows.
 */
export async function verifyRelease(run: ReleaseRun, context: RunContext): Promise<RunOutcome> {
  const journal = new Journal(factsOf(run, context), context.redactor)
  const { chart, spec } = run
  const last =
    chart && spec.install ? await install({ ...run, chart }, context, journal) : await inspect(run, context, journal)
  if (chart && last.phase === 'preflight') await learnChartSecrets(chart, context.redactor)
  const traces = await trace(context, run, last, diagnose(last).findings)
  const snapshot = { ...last, traces }
  timelineWriter(context)(snapshot)
  const { report } = explainSnapshot(snapshot)
  return { report: { ...report, id: spec.id }, snapshot }
}

function factsOf({ spec, release, namespace, chart }: ReleaseRun, context: RunContext): RunFacts {
  const startedAt = Date.now()
  return {
    release,
    namespace,
    chart: chart?.facts ?? { name: release, display: '', dependencies: [], largestFiles: [] },
    operation: spec.install ? 'install' : 'diagnose',
    cluster: context.clusterType,
    helmVersion: context.helm.version,
    judging: spec.judging,
    startedAt,
    deadlineAt: startedAt + spec.judging.timeoutMs,
  }
}

async function install(installation: Installation, context: RunContext, journal: Journal): Promise<Snapshot> {
  const { chart } = installation
  if (chart.failure) {
    journal.helm.push(chart.failure)
    return journal.snapshot('failed')
  }
  const rendering = renderOffline(context.helm, installation, context.scratch, context.signal, journal.documents)
  // Connecting takes about as long as the render.
  context.cluster.then(({ api }) => api.discover()).catch(() => {})
  const offline = await rendering
  journal.setRendered(offline.rendered)
  if (context.clusterType === 'kind' && (await failsOnAnyCluster(offline, chart))) {
    journal.helm.push(journal.outcomeOf('render', offline.exit))
    return journal.snapshot('failed')
  }

  return onSite(context, journal, async (site) => {
    await context.admit(journal.rendered)
    const early = await beforeHelm(site, installation, offline)
    return early
      ? collectEvidence(site, { ...journal.snapshot(), ending: early })
      : withHelm(site, installation, offline)
  })
}

function inspect(run: ReleaseRun, context: RunContext, journal: Journal): Promise<Snapshot> {
  return onSite(context, journal, async (site) => {
    if (run.chart) await learnChartSecrets(run.chart, context.redactor)
    startClock(journal)
    await inTime(site, readInstalledRelease(site, run))
    const evidence = await collectEvidence(site, await supervise(site, timelineWriter(context)))
    const { findings } = diagnose(evidence)
    const [descriptions, traces] = await Promise.all([
      describe(site, evidence, findings),
      trace(context, run, evidence, findings),
    ])
    return { ...evidence, descriptions, traces, notes: journal.notes }
  })
}

/** Runs `work` beside a live observer. A cluster that does not answer, or a cancellation, is an end like any other. */
async function onSite(
  context: RunContext,
  journal: Journal,
  work: (site: Site) => Promise<Snapshot>,
): Promise<Snapshot> {
  let site: Site | undefined
  try {
    site = openSite(context, journal, await context.cluster)
    return await work(site)
  } catch (error) {
    if (context.signal.aborted) return journal.snapshot('cancelled')
    if (!isOutage(error)) throw error
    journal.lostConnection = { from: journal.run.startedAt, reason: error.message }
    return journal.snapshot('unreachable')
  } finally {
    if (site) closeSite(site)
  }
}

function startClock({ run }: Journal): void {
  run.startedAt = Date.now()
  run.deadlineAt = run.startedAt + run.judging.timeoutMs
}

/** Watches wait for an absent server for ever, so whatever awaits their first lists needs a limit. */
async function inTime<Value>({ context, journal }: Site, work: Promise<Value>): Promise<Value> {
  const limit = Math.max(30_000, journal.run.deadlineAt - Date.now())
  const done = await atMost(
    limit,
    work.then((value) => ({ value })),
    context.signal,
  )
  context.signal.throwIfAborted()
  if (!done) throw new ApiError('the API server did not answer')
  return done.value
}

async function beforeHelm(site: Site, installation: Installation, offline: Render): Promise<Ending | undefined> {
  const { journal, observer } = site
  startClock(journal)
  const reading = [
    readNamespace(site),
    readHistory(site, installation),
    observer.watchNamespace(journal.run.namespace),
    coverRendered(site),
  ] as const
  const [namespaceExists] = await inTime(site, Promise.all(reading))
  const ending = await inTime(site, preflight(site, installation, offline))
  if (!ending && namespaceExists === false) await createNamespace(site)
  site.context.signal.throwIfAborted()
  return ending
}

async function withHelm(site: Site, installation: Installation, offline: Render): Promise<Snapshot> {
  const { context, journal } = site
  const { operation, release, namespace, chart, helmVersion } = journal.run
  const verb = operation === 'upgrade' ? 'Upgrading' : 'Installing'
  context.progress(`${verb} ${release} (${chart.display}) in the namespace ${namespace}, with Helm ${helmVersion}`)
  const driver = new Driver(site, installation)
  const warnings = readChartWarnings(journal, installation, offline, context)
  const keep = timelineWriter(context)
  const hooks = new Set<string>()
  const supervising = supervise(site, (snapshot) => {
    driver.see(snapshot)
    recordHooks(site, snapshot, hooks)
    keep(snapshot)
  })
  try {
    const decided = await Promise.race([supervising, driver.done.then(() => supervising)])
    await warnings
    const evidence = await collectEvidence(site, decided)
    const { findings } = diagnose(evidence)
    const [descriptions, traces] = await Promise.all([
      describe(site, evidence, findings),
      trace(context, installation, evidence, findings),
      stopHelm(site, driver, evidence),
    ])
    recordHooks(site, journal.snapshot(), hooks)
    await tidyUp(site, driver, installation, evidence)
    return { ...evidence, descriptions, traces, helm: journal.helm, notes: journal.notes }
  } finally {
    await driver.stop(0)
  }
}
