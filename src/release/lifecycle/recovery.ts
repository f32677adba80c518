// From a run's ending to its last step, in this order: collect the evidence; stop Helm while the evidence is explained;
// unlock the release; apply the hooks' delete policies; prepare a rollback, or uninstall.
import { isUnreachable } from '../../judge/gaps.ts'
import { lostRace } from '../../judge/helm-outcomes.ts'
import { missedDeletedHook } from '../../judge/retry.ts'
import { TIMING } from '../../judge/timing.ts'
import type { Ending, Snapshot } from '../../model/snapshot.ts'
import { type Command, type Event, note, perform, type State, stay, type Task, type Transition } from './state.ts'

export function end(state: State, ending: Ending, snapshot?: Snapshot, ...before: Command[]): Transition {
  const evidence = snapshot && { ...snapshot, ending }
  return perform({ ...published(state, snapshot), ending, evidence }, { type: 'collect-evidence' }, ...before)
}

/** Once the run has ended, nothing more is waited for to tell what Helm's exit means. */
function published({ exited, ...state }: State, snapshot: Snapshot | undefined): State {
  if (!exited) return state
  const missedHook = snapshot && missedDeletedHook(exited.stderr, snapshot)
  return { ...state, helm: [...state.helm, missedHook ? { ...exited, inconclusive: 'hook-deleted' } : exited] }
}

/** `finished` is the task that was under way before the event. */
export function recover(state: State, event: Event, finished: Task | undefined): Transition {
  const { snapshot } = event
  switch (event.type) {
    case 'observed':
      return stay(state)
    case 'cancelled':
      return state.process && finished?.type !== 'collect-evidence' ? stay(state, STOP_HELM) : stay(state)
    case 'helm-exited': {
      const next = published(state, snapshot)
      return state.task ? stay(next) : afterHelm(next)
    }
    case 'performed':
      return afterTask(state, event, finished)
  }
}

const STOP_HELM: Command = { type: 'stop-helm', afterMs: 0 }

function afterTask(state: State, event: Extract<Event, { type: 'performed' }>, task: Task | undefined): Transition {
  const { snapshot, rules, error } = event
  switch (task?.type) {
    case 'collect-evidence': {
      // A fault may be out of sight for an instant, as when a crashing container has just started again.
      const isHidden = state.ending === 'stopped' && rules.findings[0]?.rule === 'unexplained'
      const next = { ...state, evidence: (isHidden && state.evidence) || snapshot }
      if (!state.process) return perform(next, { type: 'explain' })
      const failedAt = snapshot.hooks.find(({ phase }) => phase === 'failed')?.endedAt
      const graceMs =
        failedAt === undefined || state.cancelled ? 0 : failedAt + TIMING.helmExitAfterFailedHook - snapshot.now
      return perform(
        { ...next, process: 'stopping' },
        { type: 'explain' },
        { type: 'stop-helm', afterMs: Math.max(0, graceMs) },
      )
    }
    case 'explain':
      return state.process ? stay(state) : afterHelm(state)
    case 'unlock':
      return state.helm.at(-1)?.interrupted && mayGoOn(state, snapshot)
        ? perform(state, { type: 'apply-delete-policies' })
        : considerUndoing(state, snapshot)
    case 'apply-delete-policies':
      return considerUndoing(state, snapshot)
    case 'read-history':
      return error ? notUndone(state, `its history could not be read (${error})`) : undo(state, snapshot)
    case 'disown':
      if (error || state.cancelled) return notUndone(state, error ?? 'the run was cancelled')
      return finish({ ...state, rollbackTo: task.target })
    case 'uninstall':
      return finish(
        state,
        error
          ? `The release could not be uninstalled: ${error}`
          : 'The failed install was uninstalled, as --atomic asks.',
      )
    default:
      return stay(state)
  }
}

/** Leaves the release as Helm's own timeout would have: failed, and not locked. */
function afterHelm(state: State): Transition {
  return state.operation && state.ending !== 'settled' ? perform(state, { type: 'unlock' }) : finish(state)
}

function mayGoOn({ cancelled }: State, snapshot: Snapshot): boolean {
  return !cancelled && !isUnreachable(snapshot)
}

function considerUndoing(state: State, snapshot: Snapshot): Transition {
  if (state.onFailure === 'keep' || !snapshot.record?.ours) return finish(state)
  if (mayGoOn(state, snapshot)) return perform(state, { type: 'read-history' })
  return notUndone(state, state.cancelled ? 'the run was cancelled' : 'the API server is unreachable')
}

function undo(state: State, snapshot: Snapshot): Transition {
  const { rival, run, lastGoodRevision } = snapshot
  if (state.cancelled) return notUndone(state, 'the run was cancelled')
  if (lostRace(snapshot)) return notUndone(state, `another Helm has since written revision ${rival?.revision}`)
  if (state.onFailure === 'atomic' && run.operation === 'install' && !rival)
    return perform(state, { type: 'uninstall' })
  if (!lastGoodRevision) return finish(state, 'There is no earlier good revision to roll back to.')
  return perform(state, { type: 'disown', target: lastGoodRevision })
}

export const notRolledBack = (why: string) => `The release was not rolled back: ${why}.`

function notUndone(state: State, why: string): Transition {
  return finish(state, notRolledBack(why))
}

function finish(state: State, text?: string): Transition {
  return stay({ ...state, done: true }, ...(text ? [note(text)] : []))
}
