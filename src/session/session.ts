import { setMaxListeners } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { record, recordProcess } from '../cleanup/ledger.ts'
import type { Cluster } from '../cluster/cluster.ts'
import { Prefetcher } from '../cluster/kind/prefetch.ts'
import { openCluster } from '../cluster/open.ts'
import { applyPrerequisites } from '../cluster/prerequisites.ts'
import { findHelm } from '../cluster/tools.ts'
import type { Helm } from '../helm/helm.ts'
import { Repositories } from '../helm/prepare/repositories.ts'
import type { Plan } from '../model/plan.ts'
import { problemsOf } from '../model/problem.ts'
import type { Problem, Report } from '../model/report.ts'
import { readPlan } from '../plan/read.ts'
import type { Host } from '../system/host.ts'
import { chartsOf } from './charts.ts'
import { checkedOutCommit } from './checkout.ts'
import { settleImages } from './images.ts'
import { mergeFiles } from './merge.ts'
import { type PlannedOutcome, unjudged } from './outcome.ts'
import { type PlannedRun, stagesOf } from './planned-runs.ts'
import { proofsOf } from './proofs.ts'
import { reportOf } from './report.ts'
import { roomToShare } from './sharing.ts'
import { progressIn, runStages } from './stages.ts'
import { type Watched, watchCommand } from './watch.ts'

/** What came of one invocation. Nothing in it is redacted yet. */
export interface Session {
  /** Absent when the inputs were refused. */
  plan?: Plan
  report: Report
  outcomes: PlannedOutcome[]
  /** Absent when no cluster was opened. It can be used until the cleanup. */
  kubeconfig?: string
}

/** The runner allows 7.5 s after a cancellation, and the report has yet to be written. */
const WIND_DOWN_MS = 5500

/**
 * Does all that the inputs ask, short of the cleanup, for which it leaves a ledger in `host.scratch`. It never rejects,
 * and soon after `host.signal` aborts it gives what is known by then.
 */
export async function runSession(inputs: Record<string, string>, host: Host): Promise<Session> {
  const startedAt = new Date().toISOString()
  const over = new AbortController()
  const signal = AbortSignal.any([host.signal, over.signal])
  setMaxListeners(0, signal)
  const errors: Problem[] = []
  const finished = new Map<PlannedRun, PlannedOutcome>()
  let plan: Plan | undefined
  let stages: PlannedRun[][] = []
  let opened: Cluster | undefined
  let proofs: ReturnType<typeof proofsOf> | undefined
  let commit: Promise<string | undefined> | undefined
  let watched: Watched | undefined
  let merged: ReturnType<typeof mergeFiles> | undefined

  async function work(host: Host): Promise<void> {
    plan = await readPlan(inputs, host)
    if (plan.merge) {
      merged = mergeFiles(plan.merge, plan)
      return void errors.push(...merged.errors)
    }
    if (!plan.list) commit = checkedOutCommit(plan, host)
    if (plan.list) for (const note of plan.notes) host.progress(note, 'quiet')
    if (plan.list || plan.runs.length === 0) return
    if (plan.watch) {
      watched = await watchCommand(plan, plan.watch, host)
      return void errors.push(...watched.errors)
    }
    record(host.scratch, { type: 'plan', cleanup: plan.cleanup })
    const finding = findHelm(host, plan.tools.helmVersion)
    const { repositories, cleanup } = plan
    const tools = finding.then((helm) => {
      record(host.scratch, { type: 'plan', cleanup, helmVersion: helm.version })
      const preparer = { ...host, helm }
      return { helm, charts: chartsOf({ ...preparer, repositories: new Repositories(preparer, repositories, host) }) }
    })
    const images = plan.runs.some((run) => run.images) && (await settleImages({ inputs, plan, host, ...(await tools) }))
    if (images) plan = images.plan
    const prefetcher = prefetcherOf(plan)
    const cluster = readyCluster(plan, finding, prefetcher, host, (cluster) => {
      opened = cluster
    })
    // Its failure is told by the runs that needed it. A chart that cannot render needs none.
    cluster.catch(() => {})
    const room = plan.parallel === 'auto' ? roomToShare(cluster) : undefined
    const { helm, charts } = await tools
    stages = stagesOf(plan)
    const invocation = { inputs, plan, host, helm, cluster, charts, prefetcher, room }
    await runStages(stages, invocation, (planned, outcome) => finished.set(planned, outcome))
    if (images) errors.push(...images.unmatchedIn([...finished.values()]))
    if (host.signal.aborted || ![...finished.values()].some(({ report }) => report.result === 'failed')) return
    proofs = proofsOf(finished, progressIn(stages, host), invocation)
    await proofs.work()
  }

  const onSpawn = (pid: number) => recordProcess(host.scratch, pid)
  const working = work({
    ...host,
    signal,
    onSpawn,
    findHelm: (version) => findHelm({ ...host, signal }, version),
  }).catch((error) => host.signal.aborted || errors.push(...problemsOf(error)))
  await Promise.race([working, woundDown(host.signal, over.signal)])
  // A watched command is never abandoned, as it may be rolling back.
  if (plan?.watch) await working
  over.abort()
  opened?.api.close()
  proofs?.addTo(finished)

  if (host.signal.aborted) errors.push(...problemsOf(host.signal.reason))
  const all = stages.flat().sort((a, b) => a.index - b.index)
  const outcomes = all.map(
    (planned) =>
      finished.get(planned) ?? unjudged(planned, 'error', 'It was stopped before it could be judged.', host.workspace),
  )
  for (const outcome of watched?.outcomes ?? []) outcomes.push({ ...outcome, problems: [] })
  for (const report of merged?.runs ?? []) outcomes.push({ report, problems: [] })
  const known = merged ?? { commit: await commit, command: watched?.command, notes: watched?.notes }
  const report = reportOf(
    { inputs, plan, outcomes, errors, workspace: host.workspace },
    { ...known, startedAt: merged?.startedAt ?? startedAt },
  )
  try {
    record(host.scratch, { type: 'result', result: report.result })
  } catch (error) {
    report.notes.push(
      ...problemsOf(error).map(({ message }) => `The result could not be saved for the cleanup: ${message}`),
    )
  }
  return { plan, report, outcomes, kubeconfig: (opened ?? watched)?.kubeconfig }
}

/** A `setup` may yet push an image, and a prerequisite may change which one a pod gets, or with what credentials. */
function prefetcherOf({ cluster, setup, manifests, runs }: Plan): Prefetcher | undefined {
  if (cluster.type !== 'kind' || setup || manifests.length > 0 || runs.some((run) => run.prerequisites))
    return undefined
  return new Prefetcher(cluster)
}

async function readyCluster(
  plan: Plan,
  helm: Promise<Helm>,
  prefetcher: Prefetcher | undefined,
  host: Host,
  onOpen: (cluster: Cluster) => void,
): Promise<Cluster> {
  const cluster = await openCluster(plan.cluster, host, {
    kindVersion: plan.tools.kindVersion,
    prefetcher,
    recordKind: (kind) => record(host.scratch, { type: 'kind', record: kind }),
  })
  onOpen(cluster)
  record(host.scratch, { type: 'cluster-ready' })
  const { manifests, setup } = plan
  if (manifests.length > 0 || setup) {
    const timeoutMs = Math.max(...plan.runs.map(({ judging }) => judging.timeoutMs))
    const expressions = plan.runs.flatMap(({ judging }) => judging.expressions ?? [])
    await applyPrerequisites({ manifests, setup, timeoutMs, expressions }, cluster, await helm, host)
  }
  return cluster
}

async function woundDown(cancelled: AbortSignal, over: AbortSignal): Promise<void> {
  if (!cancelled.aborted) await new Promise((resolve) => cancelled.addEventListener('abort', resolve, { signal: over }))
  await sleep(WIND_DOWN_MS, undefined, { signal: over }).catch(() => {})
}
