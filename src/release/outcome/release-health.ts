// Where a release stands when a run ends: the fields `revision`, `health` and `rollback`, and the same in words.
import { isWaitFailure } from '../../helm/errors/wait.ts'
import { helmFailure } from '../../judge/helm-outcomes.ts'
import { doesWork } from '../../judge/hooks.ts'
import { isProvedFault } from '../../judge/verdict.ts'
import { labelOf } from '../../model/kube.ts'
import type { Health, RollbackState, RunReport } from '../../model/report.ts'
import type { Snapshot } from '../../model/snapshot.ts'
import { listOf } from '../../model/words.ts'

/** One operation, and what was made of it. */
export interface Judged extends Pick<RunReport, 'result' | 'findings'> {
  snapshot: Snapshot
}

type Standing = Pick<RunReport, 'revision' | 'health' | 'rollback' | 'standing'>

/** Whether the revision that the operation is about is the live one. */
const isLive = ({ live, record, priorRecord, run }: Snapshot) =>
  live !== undefined &&
  live.revision === record?.revision &&
  (live.revision !== priorRecord?.revision || run.exercise !== undefined)

/** Of an object, which a stalled Helm or a lost connection is not. */
const hasFault = ({ findings }: Judged) => findings.some((it) => isProvedFault(it) && it.resource !== '')

/** Nothing has gone wrong for Helm but its wait for the manifest. */
function wasOnlyWaiting(snapshot: Snapshot): boolean {
  const error = helmFailure(snapshot)?.stderr
  return (
    isLive(snapshot) &&
    snapshot.hooks.every(({ phase }) => phase === 'succeeded' || phase === 'waiting') &&
    (error === undefined || (isWaitFailure(error) && !error.includes('webhook')))
  )
}

function healthOf(judged: Judged): Health {
  const { snapshot } = judged
  const { live, phase } = snapshot
  const isAtFault = hasFault(judged) && (phase === 'settling' ? isLive(snapshot) : wasOnlyWaiting(snapshot))
  if (isAtFault || live?.unready?.length) return 'unhealthy'
  return live?.unready ? 'healthy' : 'unknown'
}

function stateOf(judged: Judged): RollbackState {
  const { snapshot } = judged
  const health = healthOf(judged)
  const isDone = snapshot.phase === 'settling' || (isLive(snapshot) && snapshot.live?.status === 'deployed')
  if (isDone) return health === 'healthy' ? 'healthy' : 'unhealthy'
  return health === 'unhealthy' && wasOnlyWaiting(snapshot) ? 'unhealthy' : 'failed'
}

/** `last` is the run's last operation but for a rollback that undid it, and `first` is its install or upgrade. */
export function standingOf(last: Judged, first: Snapshot, undoing?: Judged & { to: number }): Standing {
  const final = undoing ?? last
  const rollback = undoing && { to: undoing.to, state: stateOf(undoing) }
  const { live } = final.snapshot
  const health = healthOf(final)
  const fields = { ...(live && { revision: live.revision, health }), ...(rollback && { rollback }) }
  if (first.run.operation !== 'upgrade' || final.snapshot.run.operation === 'uninstall') return fields

  const present = presentOf(final, health, first)
  const sentences =
    last.snapshot === first ? [pastOf(last, rollback, undoing?.snapshot), present, hooksOf(last)] : [present]
  return { health, ...fields, standing: sentences.filter(Boolean).join(' ') }
}

function pastOf({ snapshot, result }: Judged, rollback: Standing['rollback'], undone?: Snapshot): string | undefined {
  const { record, live, phase } = snapshot
  if (result === 'passed') return undefined
  if (phase === 'preflight') return 'The upgrade was stopped before any hook, and left no revision.'
  if (!record || !(record.ours || snapshot.run.watched)) return 'The upgrade left no revision.'
  const failed = `Revision ${record.revision} ${result === 'failed' ? 'failed' : 'could not be judged'}`
  const end = undone?.ending === 'cancelled' ? 'was cancelled' : 'failed'
  if (rollback?.state === 'failed') return `${failed}, and the rollback to revision ${rollback.to} ${end}.`
  if (rollback) return `${failed} and was rolled back to revision ${rollback.to}.`
  return live && live.revision < record.revision
    ? `${failed} before Helm applied it.`
    : `${failed} and was not rolled back.`
}

function presentOf({ snapshot }: Judged, health: Health, upgrade: Snapshot): string {
  const { live } = snapshot
  if (!live) return 'No revision is known to be live.'
  const isEarlier = live.revision <= (upgrade.priorRecord?.revision ?? 0)
  const unready = (live.unready ?? []).map(({ ref, message }) => `${labelOf(ref)} (${message})`)
  // The release of an upgrade test may be removed before this is read.
  const [is, when] = upgrade.run.firstInstalledHere ? ['was', 'When the test ended, revision'] : ['is', 'Revision']
  const state = health === 'unknown' ? `, and its health ${is} unknown` : ` and ${health}`
  const how = `${isEarlier ? 'still ' : ''}${live.partly ? 'partly ' : ''}live`
  return `${when} ${live.revision} ${is} ${how}${state}${unready.length > 0 ? `: ${listOf(unready, 3)}` : ''}.`
}

/** Helm undoes nothing that a hook did, such as a migration. */
function hooksOf({ snapshot, result }: Judged): string | undefined {
  const ends = { succeeded: '', failed: ', failed', running: ', did not finish', unknown: '' }
  const ran = snapshot.hooks.flatMap((hook) =>
    doesWork(hook) && hook.event !== 'test' && hook.phase !== 'waiting'
      ? `${labelOf(hook.object)} (${hook.event}${ends[hook.phase]})`
      : [],
  )
  if (result === 'passed' || ran.length === 0) return undefined
  const [hooks, they] = ran.length > 1 ? ['hooks', 'they'] : ['hook', 'it']
  return `The ${hooks} ${listOf(ran, 5)} had run, and what ${they} did is not undone.`
}
