import { checksOf, diagnose } from '../../diagnose/diagnose.ts'
import { tracedFinding } from '../../diagnose/engine/traced.ts'
import { succeededWords } from '../../judge/hooks.ts'
import { isProvedFault, judge, type Verdict } from '../../judge/verdict.ts'
import type { Finding } from '../../model/finding.ts'
import type { Checked, ExerciseReport, HookReport, RunOutcome, RunReport } from '../../model/report.ts'
import { type ExerciseRun, type HookRun, lastSnapshotIn, type Snapshot } from '../../model/snapshot.ts'
import { blameOf } from './blame.ts'
import { standingOf } from './release-health.ts'
import { withProof } from './with-proof.ts'

/** The report of a run, from its evidence alone. */
export function explainSnapshot(snapshot: Snapshot): RunOutcome {
  const { startedAt } = snapshot.run
  const add = (report: RunReport, exercise: ExerciseRun) => withExercise(report, exercise, startedAt)
  const report = withStanding((snapshot.exercises ?? []).reduce(add, reportOf(snapshot)), snapshot)
  report.checks?.sort((a, b) => Number(a.state === 'not-checked') - Number(b.state === 'not-checked'))
  return { report: snapshot.proof ? withProof(report, snapshot.proof) : report, snapshot }
}

/** Adds where the release stands, and the rollback with its hooks and its own causes. Its warnings are the old chart's. */
function withStanding(report: RunReport, snapshot: Snapshot): RunReport {
  const last = { ...report, snapshot: lastSnapshotIn(snapshot) }
  const { to, snapshot: undone } = snapshot.rollback ?? {}
  if (to === undefined || !undone) return { ...report, ...standingOf(last, snapshot) }
  const own = reportOf(undone)
  const mark = (fingerprint: string) => `${fingerprint}-rollback`
  const found = own.findings.filter(isProvedFault).map(
    (it): Finding => ({
      ...it,
      title: `Rollback to revision ${to}: ${it.title}`,
      fingerprint: mark(it.fingerprint),
      identity: it.identity && mark(it.identity),
      causedBy: it.causedBy && mark(it.causedBy),
      inRollback: true,
    }),
  )
  const [errors, others] = [report.findings.filter(isProvedFault), report.findings.filter((it) => !isProvedFault(it))]
  return {
    ...report,
    ...standingOf(last, snapshot, { ...own, to, snapshot: undone }),
    durationMs: undone.now - snapshot.run.startedAt,
    hooks: [...report.hooks, ...own.hooks],
    findings: [...errors, ...found, ...others],
    notes: [...new Set([...report.notes, ...own.notes])],
  }
}

/** `verdict` is that of its snapshot. */
export function exerciseReport(
  { name, snapshot, error, done, leftOut }: ExerciseRun,
  verdict?: Verdict,
): ExerciseReport {
  if (!snapshot || !verdict)
    return error ? { name, result: 'error', reason: error } : { name, result: 'skipped', reason: `${leftOut[0]}.` }
  const { run, now, hooks } = snapshot
  const ran = succeededWords(hooks)
  return {
    name,
    operation: run.operation,
    result: verdict.result,
    reason: verdict.result === 'passed' ? `${done}${ran ? `; ${ran}` : ''}.` : verdict.reason,
    startedAt: new Date(run.startedAt).toISOString(),
    durationMs: now - run.startedAt,
  }
}

/** A fault that was already told is told again only if it has become an error. */
function withExercise(report: RunReport, exercise: ExerciseRun, startedAt: number): RunReport {
  const { name, snapshot, leftOut } = exercise
  const own = snapshot && reportOf(snapshot)
  const entry = exerciseReport(exercise, own)
  const isReturn = name === 'rollback' && entry.operation === 'upgrade'
  const head = `Exercise ${name}${isReturn ? ', upgrading again' : ''}`
  const told = new Set(report.findings.map(({ fingerprint }) => fingerprint))
  const found = (own?.findings ?? [])
    // What a rollback only warns of is in the old chart.
    .filter((it) => isProvedFault(it) || !(told.has(it.fingerprint) || entry.operation === 'rollback'))
    .map((it) => ({ ...it, title: `${head}: ${it.title}`, exercise: name }))
  const again = new Set(found.map(({ fingerprint }) => fingerprint))
  const rankOf = (it: Finding) => (it.ignored ? 2 : Number(it.severity === 'warning'))
  const checks: Checked[] = [
    ...(report.checks ?? []),
    ...(own ? [{ state: 'verified', text: `${head}: ${entry.reason}` } as const] : []),
    ...leftOut.map((text) => ({ state: 'not-checked', text: `${head}: ${text}.` }) as const),
  ]
  const { result } = entry
  return {
    ...report,
    checks,
    ...(result === 'passed' &&
      entry.operation === 'uninstall' && { reason: 'The release was ready, and is uninstalled.' }),
    ...((result === 'failed' || result === 'error') && {
      result,
      reason: `${head}: ${entry.reason}`,
      ending: own?.ending,
      checks: undefined,
    }),
    durationMs: snapshot ? snapshot.now - startedAt : report.durationMs,
    hooks: [...report.hooks, ...(own?.hooks ?? []).map((hook) => ({ ...hook, exercise: name }))],
    exercises: [...(report.exercises ?? []), entry],
    findings: [...report.findings.filter((it) => !again.has(it.fingerprint)), ...found].sort(
      (a, b) => rankOf(a) - rankOf(b),
    ),
    notes: [...new Set([...report.notes, ...(own?.notes ?? [])])],
  }
}

function reportOf(snapshot: Snapshot): RunReport & Verdict {
  const { run, ending } = snapshot
  const diagnosis = diagnose(snapshot)
  const findings = diagnosis.findings.map((finding): Finding => {
    const traced = tracedFinding(finding, snapshot)
    return { ...traced, blame: blameOf(traced, run.chart.display) }
  })
  const verdict = judge(snapshot, findings)
  return {
    id: run.release,
    release: run.release,
    namespace: run.namespace,
    chart: run.chart.display,
    chartVersion: run.chart.version,
    kubernetesVersion: run.kubernetesVersion,
    helmVersion: run.helmVersion,
    ...verdict,
    ending,
    durationMs: snapshot.now - run.startedAt,
    hooks: snapshot.hooks.map((hook) => hookReport(hook, snapshot.now)),
    findings,
    checks: verdict.result === 'passed' ? checksOf(snapshot) : undefined,
    notes: [...snapshot.notes, ...diagnosis.notes],
  }
}

function hookReport({ object, event, weight, phase, attempts, startedAt, endedAt }: HookRun, now: number): HookReport {
  const times = startedAt !== undefined && {
    startedAt: new Date(startedAt).toISOString(),
    durationMs: (endedAt ?? now) - startedAt,
  }
  return { name: object.name, kind: object.kind, event, weight, phase, attempts, ...times }
}
