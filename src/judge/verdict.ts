import { keyOf, labelOf, refOf } from '../model/kube.ts'
import type { Result } from '../model/report.ts'
import type { Ending, HelmOutcome, Snapshot } from '../model/snapshot.ts'
import { awaitedOf, isUnreadable, vanishedOf } from './awaited.ts'
import { isUnreachable } from './gaps.ts'
import { doesWork } from './hooks.ts'
import { isWorkload, runsToCompletion } from './readiness.ts'
import { helmStandsStill, onlyHelmIsLate } from './stall.ts'

export interface Verdict {
  result: Result
  reason: string
}

/** How the run ends if it is looked at now, without asking any rule; undefined while it goes on. */
export function endingOf(snapshot: Snapshot): Ending | undefined {
  const { now, phase, stableAt } = snapshot
  if (helmFailure(snapshot, false)) return 'failed'
  // While Helm runs, whether to interrupt it is the `fail-fast` mode's decision.
  if (phase === 'settling' && observedFailure(snapshot)) return 'failed'
  const blind = isUnreachable(snapshot)
  const onlyWindowLeft = stableAt !== undefined && testsDone(snapshot) && !blind
  if (onlyWindowLeft && now >= stableAt) return 'settled'
  // A window that is open may run past the deadline, but not one that keeps starting again.
  if (now < deadlineOf(snapshot) + (onlyWindowLeft ? snapshot.run.judging.timeoutMs : 0)) return undefined
  return blind ? 'unreachable' : 'deadline'
}

/** The stability window comes on top of the timeout. */
function deadlineOf(snapshot: Snapshot): number {
  const { deadlineAt, judging } = snapshot.run
  return deadlineAt + (snapshot.readyAt !== undefined && testsDone(snapshot) ? judging.stabilityMs : 0)
}

/** Undefined while the run goes on. */
export function judge(snapshot: Snapshot): Verdict | undefined {
  const ending = snapshot.ending ?? endingOf(snapshot)
  if (!ending) return undefined
  if (ending === 'cancelled') return { result: 'error', reason: 'The run was cancelled.' }
  const failure = observedFailure(snapshot)
  if (failure) return { result: 'failed', reason: failure }
  const helm = helmFailure(snapshot, false)
  if (helm) return { result: 'failed', reason: HELM_FAILURES[helm.command] ?? 'Helm failed.' }
  if (ending === 'settled') {
    const doubt = doubtOf(snapshot)
    return doubt ? { result: 'error', reason: doubt } : { result: 'passed', reason: 'The release is ready.' }
  }
  if (
    ending === 'unreachable' ||
    helmFailure(snapshot, true) ||
    (snapshot.gaps.length > 0 && onlyHelmIsLate(snapshot))
  ) {
    return { result: 'error', reason: 'The connection to the cluster failed, so the release could not be judged.' }
  }
  if (ending === 'stopped') return { result: 'failed', reason: 'The release has a fault that waiting would not fix.' }
  if (helmStandsStill(snapshot)) {
    return {
      result: 'error',
      reason: 'Helm stopped with nothing left to wait for, so the release could not be judged.',
    }
  }
  const seconds = Math.round(snapshot.run.judging.timeoutMs / 1000)
  return { result: 'failed', reason: `The release was not ready and tested within ${seconds} s.` }
}

const HELM_FAILURES: Partial<Record<HelmOutcome['command'], string>> = {
  prepare: 'Helm could not load the chart.',
  render: 'Helm refused the chart before anything was installed.',
  test: 'helm test failed.',
}

function helmFailure(snapshot: Snapshot, ofNetwork: boolean): HelmOutcome | undefined {
  return snapshot.helm.find(
    (outcome) =>
      outcome.code !== 0 &&
      outcome.networkFailure === ofNetwork &&
      !(outcome.interrupted || outcome.superseded || outcome.command === 'rollback') &&
      !(outcome.command === 'test' && failedTestsAreExcused(snapshot)),
  )
}

function failedTestsAreExcused({ hooks, excused }: Snapshot): boolean {
  const failed = hooks.filter(({ event, phase }) => event === 'test' && phase === 'failed')
  return failed.length > 0 && failed.every(({ object }) => excused?.includes(labelOf(object)))
}

function testsDone(snapshot: Snapshot): boolean {
  const tests = snapshot.hooks.filter(({ event }) => event === 'test')
  if (tests.length === 0) return true
  const outcome = snapshot.helm.findLast(({ command }) => command === 'test')
  if (!outcome) return false
  const allSeen = tests.filter(doesWork).every(({ phase }) => phase === 'succeeded')
  return outcome.code === 0 || failedTestsAreExcused(snapshot) || (outcome.superseded && allSeen)
}

/** What the cluster itself shows to have failed for good, whatever Helm made of it. */
function observedFailure(snapshot: Snapshot): string | undefined {
  const counts = (label: string) => !snapshot.excused?.includes(label)
  const hook = snapshot.hooks.find(({ phase, object }) => phase === 'failed' && counts(labelOf(object)))
  if (hook) return `The ${hook.event} hook ${labelOf(hook.object)} failed.`
  const job = awaitedOf(snapshot).find(({ state, ref }) => state === 'failed' && ['Job', 'Pod'].includes(ref.kind))
  if (job) return `${labelOf(job.ref)} failed.`

  const rolled = new Set<string>()
  for (const { kind, root } of snapshot.disturbances) {
    const label = labelOf(root)
    if (!counts(label)) continue
    if (kind === 'restart') return `A container of ${label} restarted after the release was ready.`
    if (kind === 'unready') return `A pod of ${label} lost its readiness after the release was ready.`
    if (rolled.has(keyOf(root))) return `${label} kept being rolled out again after the release was ready.`
    rolled.add(keyOf(root))
  }
  return undefined
}

/** Why Helm's success cannot be confirmed. */
function doubtOf(snapshot: Snapshot): string | undefined {
  const { run, hooks, rendered } = snapshot
  if (run.operation !== 'diagnose') {
    // Helm 3 takes a hook that is deleted under it for a success.
    const lostHooks = hooks.filter((hook) => hook.phase === 'unknown' && doesWork(hook)).map(({ object }) => object)
    const lost = [...lostHooks.filter((ref) => !isUnreadable(snapshot, ref)), ...vanishedOf(snapshot)][0]
    if (lost) return `${labelOf(lost)} was removed before its result was seen.`
    if (run.judging.wait) return undefined
  }
  const hidden = rendered.find(
    ({ object, role }) =>
      role === 'manifest' && (isWorkload(object) || runsToCompletion(object)) && isUnreadable(snapshot, refOf(object)),
  )
  return hidden && `${labelOf(refOf(hidden.object))} may not be read, and Helm did not wait for it.`
}
