// What became of a release, from all that the command did to it. It does no I/O.
import { diagnose } from '../../diagnose/diagnose.ts'
import type { Revision } from '../../helm/record.ts'
import { isProvedFault, judge } from '../../judge/verdict.ts'
import type { RunOutcome } from '../../model/report.ts'
import type { Snapshot } from '../../model/snapshot.ts'
import { explainSnapshot } from '../../release/outcome/explain.ts'

/** One for each release. `code` is the command's, and `hasValues` says that the inputs gave the values. */
export function outcomesOf(
  releases: readonly { snapshots: Snapshot[]; newest?: Revision }[],
  code: number,
  hasValues: boolean,
): RunOutcome[] {
  const isExplained = releases.some(({ snapshots }) => snapshots.some((it) => !wasCutShort(it) && hasFailed(it)))
  const all = releases.flatMap(
    ({ snapshots, newest }) => decisiveOf(snapshots, newest, code !== 0 && !isExplained) ?? [],
  )
  return all.map((last) => {
    const snapshot = hasValues ? last : withCommandsValues(last)
    const { release, namespace } = snapshot.run
    const id = all.filter(({ run }) => run.release === release).length > 1 ? `${namespace}/${release}` : release
    return { snapshot, report: { ...explainSnapshot(snapshot).report, id } }
  })
}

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
function weighed(snapshot: Snapshot, isSuspect: boolean): Snapshot {
  if (!wasCutShort(snapshot)) return snapshot
  const isNamed = () => diagnose(snapshot).findings.some((it) => isProvedFault(it) && it.rule !== 'unexplained')
  if (isSuspect && isNamed()) return snapshot
  return { ...snapshot, ending: 'settled', live: snapshot.live && { ...snapshot.live, unready: undefined } }
}

function hasFailed(snapshot: Snapshot): boolean {
  return judge(snapshot, diagnose(snapshot).findings).result === 'failed'
}

/**
 * The last operation counts, unless all that it did was to undo one that had failed. `newest` is the release's record
 * at the end, and `isSuspect` says that the command failed, and nothing else tells why.
 */
function decisiveOf(all: readonly Snapshot[], newest: Revision | undefined, isSuspect: boolean) {
  const operations = all.map((it) => weighed(it, isSuspect))
  const deploy = operations.findLast((it) => !isUndoing(it))
  const decisive = deploy && (hasFailed(deploy) || deploy.ending === 'cancelled') ? deploy : operations.at(-1)
  const last = all.at(-1)
  if (!decisive || !last) return undefined
  const to = last.lastGoodRevision ?? decisive.priorRecord?.revision
  const isRolledBack = decisive !== operations.at(-1) && last.run.operation === 'rollback' && to !== undefined
  const told = [decisive, isRolledBack && operations.at(-1)]
  const notes = [...decisive.notes, ...operations.flatMap((it) => (told.includes(it) ? [] : (noteOn(it) ?? [])))]
  if (isRolledBack) return { ...decisive, notes, rollback: { to, snapshot: atTheEnd(last, newest) } }
  return { ...atTheEnd(decisive, newest), notes }
}

/** Helm may have gone on after the snapshot was taken. */
function atTheEnd(snapshot: Snapshot, newest: Revision | undefined): Snapshot {
  const isSame = newest?.revision === snapshot.record?.revision && !newest?.status.startsWith('uninstall')
  if (isSame && snapshot.ending !== 'cancelled') return snapshot
  return {
    ...snapshot,
    live: newest?.status === 'deployed' ? { revision: newest.revision, status: newest.status } : undefined,
  }
}

/** The values that no file holds were read as if inputs had given them. */
function withCommandsValues(snapshot: Snapshot): Snapshot {
  const traces = Object.entries(snapshot.traces ?? {}).map(([fingerprint, trace]) => [
    fingerprint,
    { ...trace, locations: trace.locations.map((it) => (it.input ? { ...it, input: 'watch' } : it)) },
  ])
  return snapshot.traces ? { ...snapshot, traces: Object.fromEntries(traces) } : snapshot
}

function noteOn(snapshot: Snapshot): string | undefined {
  const { run, record } = snapshot
  const cause =
    hasFailed(snapshot) && (diagnose(snapshot).findings.find(isProvedFault)?.title ?? judge(snapshot).reason)
  if (cause) return `The command's ${run.operation} of revision ${record?.revision} failed: ${cause}`
  if (run.operation === 'rollback') return `The command rolled the release back, as revision ${record?.revision}.`
  return undefined
}
