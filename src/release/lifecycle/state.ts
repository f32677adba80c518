import type { RulesOpinion } from '../../judge/stop.ts'
import type { HelmOutcome, Snapshot } from '../../model/snapshot.ts'

export type HelmOperation = { command: 'install'; skipHooks: boolean } | { command: 'test'; skip: string[] }

/** Work that takes time. One task is under way at most: starting another abandons it. */
export type Task =
  /** Reads the records and the workloads once more, so that nothing rests on a watch that lags. */
  | { type: 'catch-up' }
  /** The same, before a pass: a connection that died in silence shows nothing wrong. */
  | { type: 'confirm' }
  /** Clears the way for `next`. An install's lock is released in any case. */
  | { type: 'reset'; next: HelmOperation; deleteRecord: boolean; deleteHooks: boolean; pauseMs: number }
  | { type: 'apply-delete-policies' }
  | { type: 'collect-evidence' }
  /** `kubectl describe`, and finding the lines. */
  | { type: 'explain' }
  | { type: 'unlock' }
  /** Also finds the revision that a rollback would restore. */
  | { type: 'read-history' }
  /** Keeps a rollback from deleting what the upgrade adopted. */
  | { type: 'disown'; target: number }
  | { type: 'uninstall' }

export type Command =
  | { type: 'start-helm'; operation: HelmOperation }
  | { type: 'stop-helm'; afterMs: number }
  | { type: 'perform'; task: Task }
  | { type: 'announce-ready' }
  /** For the report, and for the log if it is `loud`. */
  | { type: 'note'; text: string; loud?: boolean }

export interface Look {
  snapshot: Snapshot
  rules: RulesOpinion
}

export type Event =
  | ({ type: 'observed' } & Look)
  | ({ type: 'helm-exited'; outcome: HelmOutcome } & Look)
  /** The task under way has ended. Only those whose failure the run can outlive give an `error`. */
  | ({ type: 'performed'; error?: string } & Look)
  | ({ type: 'cancelled' } & Look)

export interface State extends Pick<Snapshot, 'phase' | 'ending'> {
  /** The runs of Helm whose meaning is known. Their text is not redacted. */
  helm: readonly HelmOutcome[]
  /** `atomic` also uninstalls a failed first install. */
  onFailure: 'keep' | 'rollback' | 'atomic'
  /** The last one that was started, and how often its command has been. */
  operation?: HelmOperation
  attempts: number
  process?: 'running' | 'stopping'
  /** Helm's exit, until we have seen enough to know what it means. */
  exited?: HelmOutcome
  task?: Task
  announced?: boolean
  watchesLock?: boolean
  /** Nothing has been unsteady since the last read of the workloads. */
  confirmed?: boolean
  cancelled?: boolean
  /** The snapshot that ended the run, and then the one with the logs and events that explain it. */
  evidence?: Snapshot
  /** The revision to restore. The rollback is an operation of its own. */
  rollbackTo?: number
  done?: boolean
}

export interface Transition {
  state: State
  commands: Command[]
}

export function stay(state: State, ...commands: Command[]): Transition {
  return { state, commands }
}

export function perform(state: State, task: Task, ...before: Command[]): Transition {
  return stay({ ...state, task }, ...before, { type: 'perform', task })
}

export function startHelm(state: State, operation: HelmOperation, ...before: Command[]): Transition {
  const attempts = operation.command === state.operation?.command ? state.attempts + 1 : 1
  return stay({ ...state, operation, attempts, process: 'running' }, ...before, { type: 'start-helm', operation })
}

export function note(text: string, loud?: boolean): Command {
  return { type: 'note', text, loud }
}
