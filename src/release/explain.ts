import { checksOf, diagnose } from '../diagnose/diagnose.ts'
import { tracedFinding } from '../diagnose/engine/traced.ts'
import { judge } from '../judge/verdict.ts'
import type { Finding } from '../model/finding.ts'
import type { HookReport, RunOutcome } from '../model/report.ts'
import type { HookRun, Snapshot } from '../model/snapshot.ts'
import { blameOf } from './blame.ts'

/** The report of a run, from its evidence alone. */
export function explainSnapshot(snapshot: Snapshot): RunOutcome {
  const { run, ending } = snapshot
  const diagnosis = diagnose(snapshot)
  const findings = diagnosis.findings.map((finding): Finding => {
    const traced = tracedFinding(finding, snapshot)
    return { ...traced, blame: blameOf(traced, run.chart.display) }
  })
  const verdict = judge(snapshot, findings)
  const report = {
    id: run.release,
    release: run.release,
    namespace: run.namespace,
    chart: run.chart.display,
    chartVersion: run.chart.version,
    ...verdict,
    ending,
    durationMs: snapshot.now - run.startedAt,
    hooks: snapshot.hooks.map((hook) => hookReport(hook, snapshot.now)),
    findings,
    checks: verdict.result === 'passed' ? checksOf(snapshot) : undefined,
    notes: [...snapshot.notes, ...diagnosis.notes],
  }
  return { report, snapshot }
}

function hookReport({ object, event, weight, phase, attempts, startedAt, endedAt }: HookRun, now: number): HookReport {
  const times = startedAt !== undefined && {
    startedAt: new Date(startedAt).toISOString(),
    durationMs: (endedAt ?? now) - startedAt,
  }
  return { name: object.name, kind: object.kind, event, weight, phase, attempts, ...times }
}
