import { withoutRemoved } from '../../model/commands.ts'
import type { RunOutcome } from '../../model/report.ts'
import type { Removed, Snapshot } from '../../model/snapshot.ts'
import { explainSnapshot } from './explain.ts'

/** The outcome for one who reads it when its namespace is gone. The snapshot says so, so that `explain` agrees. */
export function afterRemoval(outcome: RunOutcome, removed: Removed | undefined): RunOutcome {
  const { report, snapshot } = outcome
  if (!removed || !snapshot) return outcome
  const told = marked(snapshot, removed)
  const hasAdvice = report.findings.length + report.notes.length > 0
  return { snapshot: told, report: hasAdvice ? { ...explainSnapshot(told).report, id: report.id } : report }
}

function marked(snapshot: Snapshot, removed: Removed): Snapshot {
  const run = { ...snapshot.run, removed }
  const { notes, chartNotes, exercises, rollback } = snapshot
  const within = <Part extends { snapshot?: Snapshot }>(part: Part) => ({
    ...part,
    snapshot: part.snapshot && marked(part.snapshot, removed),
  })
  return {
    ...snapshot,
    run,
    notes: notes.map((it) => withoutRemoved(run, it)),
    chartNotes: chartNotes && withoutRemoved(run, chartNotes),
    exercises: exercises?.map(within),
    rollback: rollback && within(rollback),
  }
}
