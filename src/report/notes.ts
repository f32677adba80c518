import { blindSpotsOf } from './evidence/blind-spots.ts'
import type { RedactedReport } from './redacted-report.ts'
import { runNames } from './wording.ts'

/** The remarks of the invocation and of its runs, gaps in what was seen included. One that many runs share is told once. */
export function notesOf({ report, outcomes }: RedactedReport): string[] {
  const remarks = outcomes.flatMap(({ report: run, snapshot }) =>
    [...new Set([...(snapshot ? [...blindSpotsOf(snapshot), ...snapshot.notes] : []), ...run.notes])].map((note) => ({
      note,
      run,
    })),
  )
  const ofRuns = [...Map.groupBy(remarks, ({ note }) => note)].map(([note, its]) =>
    its.length === outcomes.length ? note : `${runNames(its.map(({ run }) => run))}: ${note}`,
  )
  return [...new Set([...ofRuns, ...report.notes])]
}
