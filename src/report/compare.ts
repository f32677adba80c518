import type { ComparedFault, Comparison, Report, RunReport } from '../model/report.ts'
import { causesOf } from './faults.ts'

export const CHANGE_NAMES = {
  new: 'New',
  stillFailing: 'Still failing',
  fixed: 'Fixed',
  noLongerSeen: 'No longer seen, and not known to be fixed',
} as const

export const CHANGES = Object.keys(CHANGE_NAMES) as (keyof typeof CHANGE_NAMES)[]

const keyOf = ({ run, leg, fingerprint }: ComparedFault) => JSON.stringify([run, leg, fingerprint])
const byKey = (faults: readonly ComparedFault[]) => new Map(faults.map((fault) => [keyOf(fault), fault]))

function faultsIn(runs: readonly RunReport[], since?: string): ComparedFault[] {
  return runs.flatMap((run) =>
    causesOf(run).map(({ rule, resource, title, fingerprint }) => {
      return { run: run.id, leg: run.leg, rule, resource, title, fingerprint, since }
    }),
  )
}

/** The faults that a report has, with those that it could not see the end of. */
function openFaults({ runs, startedAt, comparison }: Report): ComparedFault[] {
  const known = byKey(comparison?.stillFailing ?? [])
  const seen = faultsIn(runs, startedAt).map((it) => ({ ...it, since: known.get(keyOf(it))?.since ?? it.since }))
  return [...byKey([...seen, ...(comparison?.noLongerSeen ?? [])]).values()]
}

/** Root causes by run and fingerprint. With no earlier report all are new. Runs that only it has are left out. */
export function compareReports(report: Report, previous: Report | undefined): Comparison {
  const unmet = new Set(previous ? openFaults(previous) : [])
  const before = Map.groupBy(unmet, ({ run }) => run)
  const comparison = emptyComparison(previous && { startedAt: previous.startedAt, commit: previous.commit })
  for (const runs of Map.groupBy(report.runs, ({ id, leg }) => JSON.stringify([id, leg])).values()) {
    const [{ id, leg }] = runs as [RunReport]
    // A fault has a leg only in a merged report, where its run was done in several.
    const own = (before.get(id) ?? []).filter((it) => !it.leg || it.leg === (leg ?? report.leg ?? it.leg))
    const earlier = byKey(own.map((it) => ({ ...it, leg })))
    for (const [key, fault] of byKey(faultsIn(runs, report.startedAt))) {
      const since = earlier.get(key)?.since
      if (earlier.delete(key)) comparison.stillFailing.push({ ...fault, since })
      else comparison.new.push(fault)
    }
    for (const fault of own) unmet.delete(fault)
    const isFixed = !mayLackLegs(report) && runs.every(({ result }) => result === 'passed')
    comparison[isFixed ? 'fixed' : 'noLongerSeen'].push(...earlier.values())
  }
  // A night that could not be judged must not make old faults look new on the next.
  if (report.errors.length > 0) comparison.noLongerSeen = [...comparison.noLongerSeen, ...unmet]
  return comparison
}

/** A report that could not be merged, or that came to no run, may be that of the leg which fails. */
export function mayLackLegs({ merged, errors }: Pick<Report, 'merged' | 'errors'>): boolean {
  return merged !== undefined && errors.length > 0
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
