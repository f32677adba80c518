import type { Finding } from '../model/finding.ts'
import { keyOf, labelOf, refOf } from '../model/kube.ts'
import type { Result } from '../model/report.ts'
import type { HelmOutcome, Snapshot } from '../model/snapshot.ts'
import { awaitedOf, isUnreadable, vanishedOf } from './awaited.ts'
import { lostRace, unexcusedHelmFailure, unfinishedRun } from './helm-outcomes.ts'
import { doesWork } from './hooks.ts'
import { isWorkload, runsToCompletion } from './readiness.ts'
import { helmStall } from './stall.ts'
import { TIMING } from './timing.ts'

export interface Verdict {
  result: Result
  reason: string
}

type Weighed = Pick<Finding, 'severity' | 'ignored'>

const failed = (reason: string): Verdict => ({ result: 'failed', reason })
const unjudged = (why: string): Verdict => ({ result: 'error', reason: `${why}, so the release could not be judged.` })

const HELM_FAILURES: Partial<Record<HelmOutcome['command'], string>> = {
  prepare: 'Helm could not load the chart.',
  render: 'Helm refused the chart before anything was installed.',
  test: 'helm test failed.',
}
const PROVED_FAULT = 'The release has a fault that waiting would not fix.'
const NO_CONNECTION = 'The connection to the cluster failed'

/** The one function that gives a run's verdict. Findings can only turn a pass into a failure. */
export function judge(snapshot: Snapshot, findings: readonly Weighed[] = []): Verdict {
  const { ending, phase, run, rival, record } = snapshot
  if (!ending) return { result: 'error', reason: 'The snapshot was taken before the run had ended.' }
  if (ending === 'cancelled') return { result: 'error', reason: 'The run was cancelled.' }
  // A failure of our own revision stands, whatever another Helm did once it was known.
  if (phase !== 'preflight' && lostRace(snapshot) && (ending === 'inconclusive' || !record?.ours))
    return {
      result: 'error',
      reason: `This run lost a race with another Helm, which wrote revision ${rival?.revision}.`,
    }

  const failure = observedFailure(snapshot)
  if (failure) return failed(failure)
  const helm = unexcusedHelmFailure(snapshot)
  if (helm) return failed(HELM_FAILURES[helm.command] ?? 'Helm failed.')
  if (ending === 'stopped') return failed(PROVED_FAULT)
  if (ending === 'settled') return judgeReady(snapshot, findings)

  const stall = helmStall(snapshot)?.reason
  const unfinished = unfinishedRun(snapshot)
  if (ending === 'unreachable' || unfinished?.networkFailure || stall === 'outage') return unjudged(NO_CONNECTION)
  if (unfinished || stall === 'hung') return unjudged('Helm stalled with nothing left to wait for')
  if (snapshot.watch === 'over') return failed('The release was not ready when the command gave it up.')
  const goal = run.operation === 'uninstall' ? 'gone' : 'ready and tested'
  return failed(`The release was not ${goal} within ${Math.round(run.judging.timeoutMs / 1000)} s.`)
}

export function isProvedFault({ severity, ignored }: Weighed): boolean {
  return severity === 'error' && !ignored
}

function judgeReady(snapshot: Snapshot, findings: readonly Weighed[]): Verdict {
  const doubt = doubtOf(snapshot)
  if (doubt) return { result: 'error', reason: doubt }
  if (findings.some(isProvedFault)) return failed(PROVED_FAULT)
  if (snapshot.run.judging.failOn === 'warning' && findings.some(({ ignored }) => !ignored))
    return failed('The release is ready, but it has warnings, and fail-on is warning.')
  return { result: 'passed', reason: unawaitedPass(snapshot) ?? 'The release is ready.' }
}

/** What a pass under `watch` means, where it does not mean that the release is ready. */
export function unawaitedPass({ watch, run, stableAt }: Snapshot): string | undefined {
  if (watch !== 'over') return undefined
  if (run.operation === 'uninstall') return 'The release is uninstalled.'
  return stableAt === undefined ? 'Helm succeeded. The release was not ready yet, and was not waited for.' : undefined
}

/** What the cluster itself shows to have failed permanently, whatever Helm made of it. */
export function observedFailure(snapshot: Snapshot): string | undefined {
  const counts = (label: string) => !snapshot.excused?.includes(label)
  const hook = snapshot.hooks.find(({ phase, object }) => phase === 'failed' && counts(labelOf(object)))
  if (hook) return `The ${hook.event} hook ${labelOf(hook.object)} failed.`
  const job = awaitedOf(snapshot).find(
    ({ state, ref }) => state === 'failed' && ['Job', 'Pod', 'CronJob'].includes(ref.kind),
  )
  if (job) return `${labelOf(job.ref)} failed.`

  const rollouts = new Map<string, number>()
  for (const { kind, root } of snapshot.disturbances) {
    const label = labelOf(root)
    if (!counts(label)) continue
    if (kind === 'restart') return `A container of ${label} restarted after the release was ready.`
    if (kind === 'unready') return `A pod of ${label} lost its readiness after the release was ready.`
    const count = (rollouts.get(keyOf(root)) ?? 0) + 1
    if (count >= TIMING.foreignRollouts) return `${label} kept being rolled out again after the release was ready.`
    rollouts.set(keyOf(root), count)
  }
  return undefined
}

/** Why Helm's success cannot be confirmed. */
function doubtOf(snapshot: Snapshot): string | undefined {
  const { run, hooks, rendered } = snapshot
  if (run.operation !== 'diagnose' && !run.watched) {
    // Helm 3 takes a hook that is deleted under it for a success.
    const lostHooks = hooks.filter((hook) => hook.phase === 'unknown' && doesWork(hook)).map(({ object }) => object)
    const lost = [...lostHooks.filter((ref) => !isUnreadable(snapshot, ref)), ...vanishedOf(snapshot)][0]
    if (lost) return `${labelOf(lost)} was removed before its result was seen.`
    if (run.operation === 'uninstall' || (run.judging.wait && !run.awaitsWholeManifest)) return undefined
  }
  const hidden = rendered.find(
    ({ object, role }) =>
      role === 'manifest' && (isWorkload(object) || runsToCompletion(object)) && isUnreadable(snapshot, refOf(object)),
  )
  return hidden && `No permission to read ${labelOf(refOf(hidden.object))}, and Helm did not wait for it.`
}
