// Running Helm's install and then its tests, again where a run was inconclusive and another is safe.
import { isReleaseLocked } from '../../helm/errors/release.ts'
import { isUnreachable } from '../../judge/gaps.ts'
import { isInconclusive, unfinishedRun } from '../../judge/helm-outcomes.ts'
import { missedDeletedHook, retryInstall, retryTests } from '../../judge/retry.ts'
import { lockMayMove } from '../../judge/stall.ts'
import { mayRestartHelm } from '../../judge/stop.ts'
import { TIMING } from '../../judge/timing.ts'
import { backoffMs } from '../../model/backoff.ts'
import type { HelmOutcome, Snapshot } from '../../model/snapshot.ts'
import { end } from './recovery.ts'
import { type HelmOperation, note, perform, type State, startHelm, stay, type Transition } from './state.ts'

/** At each look, while the run goes on. */
export function driveHelm(state: State, snapshot: Snapshot): Transition {
  const { operation, process, task, exited } = state
  if (!operation || task || process === 'stopping') return stay(state)
  if (process) {
    const isWorthIt = mayRestartHelm(snapshot) && !cannotRetry(operation, snapshot)
    return isWorthIt ? stay({ ...state, process: 'stopping' }, { type: 'stop-helm', afterMs: 0 }) : stay(state)
  }
  if (exited) return afterCatchUp(state, snapshot)
  const unfinished = unfinishedRun(state)
  if (unfinished) return retry(state, unfinished, snapshot)
  const testsAreDue =
    operation.command === 'install' &&
    snapshot.readyAt !== undefined &&
    snapshot.hooks.some(({ event }) => event === 'test')
  return testsAreDue ? startHelm(state, { command: 'test', skip: [] }) : stay(state)
}

function nextAttempt(command: HelmOperation['command'], snapshot: Snapshot) {
  return command === 'install' ? retryInstall(snapshot) : retryTests(snapshot)
}

function cannotRetry({ command }: HelmOperation, snapshot: Snapshot): boolean {
  const next = nextAttempt(command, snapshot)
  return typeof next === 'object' && 'giveUp' in next
}

/** Helm has exited. What that means is decided once all that it did has been seen. */
export function afterCatchUp(state: State, snapshot: Snapshot): Transition {
  const { exited, operation } = state
  // A list answers before the watches are back, and only they tell of a hook that has been deleted since.
  if (!exited || isUnreachable(snapshot)) return stay(state)
  const isLocked = exited.code !== 0 && isReleaseLocked(exited.stderr)
  if (isLocked && !snapshot.rival && lockMayMove(snapshot, exited.endedAt)) {
    const text = 'The release is locked. It is watched for a while, to see whether another Helm is at work on it.'
    return state.watchesLock ? stay(state) : stay({ ...state, watchesLock: true }, note(text, true))
  }

  const outcome = { ...exited, inconclusive: whyInconclusive(exited, snapshot) }
  const next = { ...state, helm: [...state.helm, outcome], exited: undefined }
  if (operation?.command !== 'install' || outcome.code !== 0 || isInconclusive(outcome)) return stay(next)
  const settling: State = { ...next, phase: 'settling' }
  return operation.skipHooks ? perform(settling, { type: 'apply-delete-policies' }) : stay(settling)
}

function whyInconclusive(outcome: HelmOutcome, snapshot: Snapshot): HelmOutcome['inconclusive'] {
  if (outcome.interrupted) return 'stalled'
  if (outcome.code !== 0) return missedDeletedHook(outcome.stderr, snapshot) ? 'hook-deleted' : undefined
  // Helm only logs a failure to write its last record, and exits with 0 from a release that is still locked.
  return outcome.command === 'install' && snapshot.record?.status.startsWith('pending-') ? 'record-pending' : undefined
}

function retry(state: State, unfinished: HelmOutcome, snapshot: Snapshot): Transition {
  const command = unfinished.command === 'test' ? 'test' : 'install'
  const next = nextAttempt(command, snapshot)
  if (next === 'wait') return stay(state)
  const isStall = unfinished.inconclusive === 'stalled' || unfinished.inconclusive === 'hook-deleted'
  const what = `${command === 'test' ? 'helm test' : 'Helm'} ${isStall ? 'had missed the end of what it was waiting for' : 'lost its connection'}`
  const madeUpFor = { ...state, helm: state.helm.map((it) => (it === unfinished ? { ...it, superseded: true } : it)) }
  if (next === 'done')
    return perform(
      madeUpFor,
      { type: 'apply-delete-policies' },
      note(`${what}, but every test was seen to succeed.`, true),
    )

  if ('giveUp' in next || state.attempts >= TIMING.helmAttempts) {
    const why = 'giveUp' in next ? next.giveUp : `it had been started ${state.attempts} times`
    return end(
      state,
      isStall ? 'inconclusive' : 'unreachable',
      snapshot,
      note(`${what}, and was not run again: ${why}.`),
    )
  }
  const operation: HelmOperation =
    'skip' in next.go ? { command: 'test', ...next.go } : { command: 'install', ...next.go }
  const skipsHooks = operation.command === 'install' && operation.skipHooks
  const how =
    command === 'test'
      ? ' for the tests that had not begun'
      : skipsHooks
        ? ' without the hooks, which had all succeeded'
        : ''
  const reset = {
    next: operation,
    // With a failed record in place, the next run would be an upgrade, and skip the install hooks.
    deleteRecord: command === 'install' && snapshot.run.operation === 'install',
    deleteHooks: command === 'install' && !skipsHooks,
    pauseMs: backoffMs(state.attempts, TIMING.helmRetryPause),
  }
  return perform(madeUpFor, { type: 'reset', ...reset }, note(`${what}, and was run again${how}.`, true))
}
