// What became of a release, from all that the command did to it. It does no I/O.
import { diagnose } from '../../diagnose/diagnose.ts'
import { isProvedFault, judge } from '../../judge/verdict.ts'
import type { Snapshot } from '../../model/snapshot.ts'

const isUndoing = ({ run }: Snapshot) => run.operation === 'rollback' || run.operation === 'uninstall'

/** Helm had succeeded, and the watch ended before the release was ready. */
export function wasCutShort({ ending, watch, phase, run, record }: Snapshot): boolean {
  return (
    ending === 'deadline' && watch === 'over' && (phase === 'settling' || (run.operation === 'uninstall' && !!record))
  )
}

/**
 * That a release was not ready when the watch ended is no fault of itself. It is one where the command failed for no
 * other known reason, and a rule can say what held the release up.
 */
export function weighed(snapshot: Snapshot, isSuspect: boolean): Snapshot {
  if (!wasCutShort(snapshot)) return snapshot
  const isNamed = () => diagnose(snapshot).findings.some((it) => isProvedFault(it) && it.rule !== 'unexplained')
  return isSuspect && isNamed() ? snapshot : { ...snapshot, ending: 'settled' }
}

export function hasFailed(snapshot: Snapshot): boolean {
  return judge(snapshot, diagnose(snapshot).findings).result === 'failed'
}

/** The last operation counts, unless all that it did was to undo one that had failed. */
export function decisiveOf(all: readonly [Snapshot, ...Snapshot[]]): Snapshot {
  const deploy = all.findLast((it) => !isUndoing(it))
  const last = all.at(-1) ?? all[0]
  const decisive = deploy && (hasFailed(deploy) || deploy.ending === 'cancelled') ? deploy : last
  const notes = all.flatMap((it) => (it === decisive ? [] : (noteOn(it) ?? [])))
  return { ...decisive, notes: [...decisive.notes, ...notes] }
}

function noteOn(snapshot: Snapshot): string | undefined {
  const { run, record } = snapshot
  const cause =
    hasFailed(snapshot) && (diagnose(snapshot).findings.find(isProvedFault)?.title ?? judge(snapshot).reason)
  if (cause) return `The command's ${run.operation} of revision ${record?.revision} failed: ${cause}`
  if (run.operation === 'rollback') return `The command rolled the release back, as revision ${record?.revision}.`
  return undefined
}
