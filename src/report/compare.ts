import type { ComparedFault, Comparison, Report, RunReport } from '../model/report.ts'
import { causesOf } from './faults.ts'
import { runLabelOf } from './series.ts'
import { versionsOf } from './wording.ts'

const CHANGE_NAMES = {
  new: 'New',
  stillFailing: 'Still failing',
  fixed: 'Fixed',
  noLongerSeen: 'No longer seen, and not known to be fixed',
} as const

export const CHANGES = Object.keys(CHANGE_NAMES) as (keyof typeof CHANGE_NAMES)[]

/** For how long a fault that is no longer seen is remembered. Its leg or its chart may be gone for good. */
const MEMORY_MS = 14 * 24 * 3_600_000

const keyOf = ({ run, leg, fingerprint, identity }: ComparedFault) =>
  JSON.stringify([run, leg, identity ?? fingerprint])
const byKey = (faults: readonly ComparedFault[]) => new Map(faults.map((fault) => [keyOf(fault), fault]))

function faultsIn(runs: readonly RunReport[], since?: string): ComparedFault[] {
  return runs.flatMap((run) =>
    causesOf(run).map(({ rule, resource, title, fingerprint, identity }) => {
      return { run: run.id, leg: run.leg, rule, resource, title, fingerprint, identity, since }
    }),
  )
}

/** What these runs fail for. It is the same for as long as none of their faults is new or gone. */
export function faultKeysOf(runs: readonly RunReport[]): string[] {
  return [...byKey(faultsIn(runs)).keys()].sort()
}

/** The faults that a report has, with those that it could not see the end of. */
function openFaults({ runs, startedAt, comparison }: Report, now: string | undefined): ComparedFault[] {
  const known = byKey(comparison?.stillFailing ?? [])
  const seen = faultsIn(runs).map((it) => {
    return { ...it, since: known.get(keyOf(it))?.since ?? startedAt, lastSeen: startedAt ?? now }
  })
  const isOld = ({ lastSeen = '' }: ComparedFault) => Date.parse(startedAt ?? '') - Date.parse(lastSeen) > MEMORY_MS
  return [...byKey([...seen, ...(comparison?.noLongerSeen ?? []).filter((it) => !isOld(it))]).values()]
}

/** Root causes, run by run. With no earlier report all are new. */
export function compareReports(report: Report, previous: Report | undefined): Comparison {
  const unmet = new Set(previous ? openFaults(previous, report.startedAt) : [])
  const before = Map.groupBy(unmet, ({ run }) => run)
  const comparison = emptyComparison(previous && { startedAt: previous.startedAt, commit: previous.commit })
  for (const runs of Map.groupBy(report.runs, runLabelOf).values()) {
    const [first] = runs as [RunReport]
    const { id, leg } = first
    // Only the faults of a merged report have a leg.
    const names = [leg ?? (report.merged ? undefined : report.leg), versionsOf(first), undefined]
    const own = (before.get(id) ?? []).filter((it) => names.includes(it.leg))
    const earlier = byKey(own.map((it) => ({ ...it, leg })))
    for (const fault of byKey(faultsIn(runs, report.startedAt)).values()) {
      // A report of 1.0 has only fingerprints.
      const key = keyOf(earlier.has(keyOf(fault)) ? fault : { ...fault, identity: undefined })
      const since = earlier.get(key)?.since
      if (earlier.delete(key)) comparison.stillFailing.push({ ...fault, since })
      else comparison.new.push(fault)
    }
    for (const fault of own) unmet.delete(fault)
    comparison[runs.every(({ result }) => result === 'passed') ? 'fixed' : 'noLongerSeen'].push(...earlier.values())
  }
  // A fault from before there were legs is that of every leg, and is not fixed while one of them has it.
  const lasting = byKey(comparison.stillFailing.map((it) => ({ ...it, leg: undefined, identity: undefined })))
  const isLegless = (it: ComparedFault) => before.get(it.run)?.every(({ leg }) => !leg)
  comparison.fixed = comparison.fixed.filter(
    (it) => !(isLegless(it) && lasting.has(keyOf({ ...it, leg: undefined, identity: undefined }))),
  )
  // Other runs are left out, as those of another shard. But a night that came to nothing, or a leg that was lost, must not
  // make old faults look new on the next.
  if (report.merged || cameToNothing(report)) comparison.noLongerSeen = [...comparison.noLongerSeen, ...unmet]
  return comparison
}

/** Whether these runs of one id say all that there is to say of it. What is missing may be the leg that fails. */
export function isJudged({ incomplete, comparison }: Report, runs: readonly RunReport[]): boolean {
  const judged = new Set(runs.flatMap(({ result, leg }) => (result === 'skipped' ? [] : [leg])))
  const isLost = ({ run, leg }: ComparedFault) => run === runs[0]?.id && !judged.has(leg)
  const hasError = incomplete || runs.some(({ result }) => result === 'error')
  return judged.size > 0 && !hasError && !comparison?.noLongerSeen.some(isLost)
}

export function cameToNothing({ runs, errors }: Report): boolean {
  return runs.length === 0 && errors.length > 0
}

export function emptyComparison(previous: Comparison['previous']): Comparison {
  return { previous, new: [], stillFailing: [], fixed: [], noLongerSeen: [] }
}

/** The failed runs for which nothing is to blame that the earlier report did not have. */
export function knownFailures({ runs, comparison }: Report): Set<RunReport> {
  const known = byKey(comparison?.stillFailing ?? [])
  return new Set(
    runs.filter((run) => {
      const faults = faultsIn([run])
      return run.result === 'failed' && faults.length > 0 && faults.every((fault) => known.has(keyOf(fault)))
    }),
  )
}

/** Each kind of change that there is, new faults first. None when there was no earlier report. */
export function changesOf({ comparison }: Report): { name: string; faults: ComparedFault[] }[] {
  if (!comparison?.previous) return []
  return CHANGES.map((kind) => ({ name: CHANGE_NAMES[kind], faults: comparison[kind] })).filter((it) => it.faults[0])
}

/** `, first seen on 2026-03-02`, for a fault that is older than the report. */
export function sinceOf({ since }: ComparedFault, { startedAt }: Report): string {
  return since && since !== startedAt ? `, first seen on ${since.slice(0, 10)}` : ''
}
