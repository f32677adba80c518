import type { Finding } from '../model/finding.ts'
import type { Report } from '../model/report.ts'
import { causesOf } from './faults.ts'

export interface Change {
  /** `unconfirmed`: it is no longer seen, but its run did not pass, so that something else may hide it. */
  kind: 'new' | 'still' | 'fixed' | 'unconfirmed'
  runId: string
  finding: Finding
}

export const CHANGE_NAMES: Record<Change['kind'], string> = {
  new: 'New',
  still: 'Still failing',
  fixed: 'Fixed',
  unconfirmed: 'No longer seen, in a run that did not pass',
}

function causesByKey({ runs }: Report): Map<string, Omit<Change, 'kind'>> {
  return new Map(
    runs.flatMap((run) =>
      causesOf(run).map((finding) => [`${run.id} ${finding.fingerprint}`, { runId: run.id, finding }]),
    ),
  )
}

/** Root causes by run id and fingerprint, new ones first. Runs that are not part of this report are left out. */
export function compareReports(report: Report, previous: Report): Change[] {
  const [now, before] = [causesByKey(report), causesByKey(previous)]
  const runsById = Map.groupBy(report.runs, ({ id }) => id)
  const changes = [...now].map(([key, cause]): Change => ({ kind: before.has(key) ? 'still' : 'new', ...cause }))
  for (const [key, cause] of before) {
    const runs = runsById.get(cause.runId)
    if (!runs || now.has(key)) continue
    changes.push({ kind: runs.every(({ result }) => result === 'passed') ? 'fixed' : 'unconfirmed', ...cause })
  }
  const order = Object.keys(CHANGE_NAMES)
  return changes.sort((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind))
}
