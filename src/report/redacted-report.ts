import type { Location, Trace } from '../model/finding.ts'
import type { Attribution, BaseReport, Proof } from '../model/proof.ts'
import type { Report, RunOutcome, RunReport } from '../model/report.ts'
import type { Snapshot } from '../model/snapshot.ts'
import type { Redactor } from '../redact/redactor.ts'
import { CHANGES } from './compare.ts'
import { publicPatch } from './patch.ts'

export interface Happenings {
  report: Report
  /** One for each of `report.runs`, in the same order. */
  outcomes: readonly RunOutcome[]
}

declare const redacted: unique symbol

/** What every format is made from. Only `redactReport` gives one, so no format can be handed a secret. */
export interface RedactedReport extends Happenings {
  readonly [redacted]: true
}

function publicLocation({ file, excerpt, ...rest }: Location, redactor: Redactor): Location {
  // An annotation needs the file's true name, which the repository shows anyway.
  const location = { file, ...redactor.json(rest) }
  if (!excerpt) return location
  return { ...location, excerpt: { ...excerpt, lines: redactor.text(excerpt.lines.join('\n')).split('\n') } }
}

function publicTrace<Traced extends Partial<Trace> & Attribution>(traced: Traced, redactor: Redactor): Traced {
  const { locations, changes, patch } = traced
  return {
    ...redactor.json({ ...traced, locations: undefined, changes: undefined, patch: undefined }),
    locations: locations?.map((location) => publicLocation(location, redactor)),
    changes: changes?.map(({ summary, location }) => ({
      summary: redactor.text(summary),
      location: location && publicLocation(location, redactor),
    })),
    patch: patch && publicPatch(patch, redactor),
  }
}

function publicProof({ findings, revealed, base, ...rest }: Proof, redactor: Redactor): Proof {
  const attributions = Object.entries(findings).map(([fingerprint, attribution]) => {
    const shown = publicTrace(attribution, redactor)
    // The rule's patch must not take the place of one that cannot be shown.
    return [fingerprint, { ...shown, patch: attribution.patch && (shown.patch ?? '') }]
  })
  return {
    ...redactor.json(rest),
    base: publicBase(base, redactor),
    findings: Object.fromEntries(attributions),
    revealed: revealed.map((finding) => publicTrace(finding, redactor)),
  }
}

/** A commit is public, although a Secret may hold it. */
function publicBase(base: BaseReport | undefined, redactor: Redactor): BaseReport | undefined {
  return base && { ...base, name: redactor.text(base.name) }
}

function publicReport({ runs, errors, comparison, ...rest }: Report, redactor: Redactor): Report {
  return {
    ...redactor.json(rest),
    commit: rest.commit,
    comparison: comparison && { ...redactor.json(comparison), previous: comparison.previous },
    runs: runs.map((run) => ({
      ...redactor.json({ ...run, findings: [] }),
      base: publicBase(run.base, redactor),
      findings: run.findings.map((finding) => publicTrace(finding, redactor)),
    })),
    errors: errors.map(({ location, ...problem }) => ({
      ...redactor.json(problem),
      location: location && publicLocation(location, redactor),
    })),
  }
}

function publicSnapshot({ traces, exercises, rollback, proof, ...snapshot }: Snapshot, redactor: Redactor): Snapshot {
  const entries = Object.entries(traces ?? {}).map(([fingerprint, trace]) => [
    fingerprint,
    publicTrace(trace, redactor),
  ])
  const exercised = exercises?.map(({ snapshot: own, ...rest }) => ({
    ...redactor.json(rest),
    snapshot: own && publicSnapshot(own, redactor),
  }))
  return {
    ...redactor.json(snapshot),
    traces: traces && Object.fromEntries(entries),
    exercises: exercised,
    rollback: rollback && { ...rollback, snapshot: rollback.snapshot && publicSnapshot(rollback.snapshot, redactor) },
    proof: proof && publicProof(proof, redactor),
  }
}

/** Redacts once more with all that is known by now: a secret may have been learnt after a line was recorded. */
export function redactReport(happenings: Happenings, redactor: Redactor): RedactedReport {
  const report = publicReport(happenings.report, redactor)
  const outcomes = report.runs.map((run, index) => {
    const snapshot = happenings.outcomes[index]?.snapshot
    return { report: run, snapshot: snapshot && publicSnapshot(snapshot, redactor) }
  })
  const result: Happenings = { report, outcomes }
  return result as RedactedReport
}

/** What a report says of the runs of one id, which did not all fail to be judged. */
export function onlyRuns(account: RedactedReport, runs: RunReport[]): RedactedReport {
  const { report, outcomes } = account
  const comparison = report.comparison && { ...report.comparison }
  for (const kind of CHANGES)
    if (comparison) comparison[kind] = comparison[kind].filter(({ run }) => run === runs[0]?.id)
  const result = runs.some((run) => run.result === 'failed') ? 'failed' : 'passed'
  return {
    ...account,
    report: { ...report, result, runs, errors: [], comparison },
    outcomes: outcomes.filter((outcome) => runs.includes(outcome.report)),
  }
}
