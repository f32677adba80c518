// When a run stops, and when Helm may be interrupted. The times are in timing.ts.
import type { Diagnosed } from '../model/finding.ts'
import type { Ending, Snapshot } from '../model/snapshot.ts'
import { isUnreachable } from './gaps.ts'
import { testsDone, unexcusedHelmFailure } from './helm-outcomes.ts'
import { helmStall } from './stall.ts'
import { TIMING } from './timing.ts'
import { isProvedFault, observedFailure } from './verdict.ts'

/** What the rules make of a snapshot. `stop`: `mayStopEarly` holds for one of the faults that they have proved. */
export interface RulesOpinion {
  findings: readonly Pick<Diagnosed, 'rule' | 'severity' | 'ignored'>[]
  stop: boolean
  doubt?: { until: number }
}

/** How the run ends if it is looked at now; undefined while it goes on. */
export function endingOf(snapshot: Snapshot, rules: RulesOpinion = { findings: [], stop: false }): Ending | undefined {
  const { now, phase, stableAt, readyAt, run } = snapshot
  if (unexcusedHelmFailure(snapshot)) return 'failed'
  // While Helm runs, whether to interrupt it is for `fail-fast` to say.
  if (phase === 'settling' && observedFailure(snapshot)) return 'failed'

  const tested = testsDone(snapshot)
  const onlyWindowLeft = stableAt !== undefined && tested && !isUnreachable(snapshot)
  if (onlyWindowLeft && now >= stableAt) {
    if (rules.findings.some(isProvedFault)) return 'stopped'
    return now < Math.min(rules.doubt?.until ?? 0, run.deadlineAt + run.judging.stabilityMs) ? undefined : 'settled'
  }
  // The window comes on top of the timeout. One that is open may run past that, but not one that keeps starting again.
  const extra =
    (readyAt !== undefined && tested ? run.judging.stabilityMs : 0) + (onlyWindowLeft ? run.judging.timeoutMs : 0)
  if (now >= run.deadlineAt + extra) return isUnreachable(snapshot) ? 'unreachable' : 'deadline'
  return rules.stop ? 'stopped' : undefined
}

/**
 * Whether `fail-fast` lets a proved fault end the run now. A fault is `certain` or only probable, and `othersMayFix`
 * says that someone else could still put it right, as by pushing an image.
 */
export function mayStopEarly(snapshot: Snapshot, fault: { certain: boolean; othersMayFix: boolean }): boolean {
  const { judging, cluster, operation, exercise } = snapshot.run
  if (isRestoring(snapshot)) return false
  if (judging.failFast !== 'auto') return judging.failFast
  // Nobody uses a kind cluster of our own or a release that is exercised, and with `install: false` there is nothing to interrupt.
  if (cluster === 'kind' || exercise || operation === 'diagnose') return true
  return !isUpgrading(snapshot) && fault.certain && !fault.othersMayFix
}

/**
 * Whether to stop a Helm that hangs, so as to run it again. Never in an upgrade: applying objects that do not change
 * shows nothing, and can rightly take long.
 */
export function mayRestartHelm(snapshot: Snapshot): boolean {
  const restarts = snapshot.helm.filter(({ inconclusive }) => inconclusive === 'stalled').length
  return !isUpgrading(snapshot) && restarts < TIMING.helmRestarts && helmStall(snapshot)?.reason === 'hung'
}

function isUpgrading({ run, phase }: Snapshot): boolean {
  return (run.operation === 'upgrade' || isUndoing(run)) && phase === 'installing'
}

const isUndoing = ({ operation, exercise }: Snapshot['run']) => operation === 'rollback' && !exercise

/** Whether the rollback of a failed upgrade may have yet to apply something. Half of one is worse than none. */
function isRestoring({ run, phase, hooks, rendered, now }: Snapshot): boolean {
  if (!isUndoing(run) || phase !== 'installing') return false
  const first = hooks.filter(({ event }) => event === 'pre-rollback')
  const beganAt = Math.max(run.startedAt, ...first.map((it) => (it.phase === 'succeeded' && it.endedAt) || now))
  return now < beganAt + TIMING.helmApply.least + TIMING.helmApply.perObject * rendered.length
}
