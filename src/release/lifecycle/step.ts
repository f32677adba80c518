// The life of one release, as a pure function. Before its ending is known it is supervised here and in attempts.ts;
// recovery.ts has all that follows.
import { lostRace } from '../../judge/helm-outcomes.ts'
import { endingOf } from '../../judge/stop.ts'
import { TIMING } from '../../judge/timing.ts'
import type { Ending } from '../../model/snapshot.ts'
import { afterCatchUp, driveHelm } from './attempts.ts'
import { end, recover } from './recovery.ts'
import { type Event, type Look, perform, type State, startHelm, stay, type Transition } from './state.ts'

/**
 * `install` has Helm carry out the operation, and `settle` goes on as if it had, with the tests. With `watch` there is
 * only supervision. `ending` is preflight's, which leaves the cluster untouched.
 */
export function begin(
  { helm, onFailure }: Pick<State, 'helm' | 'onFailure'>,
  start: 'install' | 'settle' | 'watch' | { ending: Ending },
): Transition {
  const state: State = { phase: 'preflight', helm, onFailure, attempts: 0 }
  const operation = { command: 'install', skipHooks: false } as const
  if (start === 'install') return startHelm({ ...state, phase: 'installing' }, operation)
  if (start === 'settle') return stay({ ...state, phase: 'settling', operation })
  return start === 'watch' ? stay(state) : end(state, start.ending)
}

export function step(before: State, event: Event): Transition {
  const state = taking(before, event)
  if (state.ending) return recover(state, event, before.task)
  switch (event.type) {
    case 'observed':
      return supervise(state, event)
    case 'helm-exited':
      return perform(state, { type: 'catch-up' })
    case 'cancelled':
      return end(state, 'cancelled', event.snapshot)
    case 'performed':
      if (before.task?.type === 'catch-up') return afterCatchUp(state, event.snapshot)
      if (before.task?.type !== 'reset') return stay({ ...state, confirmed: before.task?.type === 'confirm' })
      return lostRace(event.snapshot) ? end(state, 'inconclusive', event.snapshot) : startHelm(state, before.task.next)
  }
}

/** What an event says of itself, at any stage. */
function taking(state: State, event: Event): State {
  if (event.type === 'helm-exited') return { ...state, process: undefined, exited: event.outcome }
  if (event.type === 'performed') return { ...state, task: undefined }
  return event.type === 'cancelled' ? { ...state, cancelled: true } : state
}

function supervise(state: State, { snapshot, rules }: Look): Transition {
  const { now, readyAt, run } = snapshot
  // Whose revision is the newest cannot be told while our own Helm may yet write one.
  const mayWrite = state.operation?.command === 'install' && (state.process || state.exited)
  const ending = lostRace(snapshot) && !mayWrite ? 'inconclusive' : endingOf(snapshot, rules)
  if (ending && ending !== 'settled') return end(state, ending, snapshot)
  if (readyAt !== undefined && !state.announced) return stay({ ...state, announced: true }, { type: 'announce-ready' })
  if (!ending) return driveHelm({ ...state, confirmed: false }, snapshot)

  if (state.confirmed) return end(state, 'settled', snapshot)
  if (!state.task) return perform(state, { type: 'confirm' })
  const isOverdue = now > Math.max(run.deadlineAt + run.judging.stabilityMs, snapshot.stableAt ?? 0) + TIMING.lastRead
  return isOverdue ? end(state, 'unreachable', snapshot) : stay(state)
}
