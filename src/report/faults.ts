import type { Finding } from '../model/finding.ts'
import type { Report, RunReport } from '../model/report.ts'

/** One thing that is wrong, however many runs met it. */
export interface Fault {
  /** As the first of its runs found it. */
  finding: Finding
  runs: [RunReport, ...RunReport[]]
  /** What follows from it in that run. */
  symptoms: Finding[]
}

export interface Faults {
  /** Why runs did not pass: each run's likeliest cause, then each run's second, and so on. */
  causes: Fault[]
  warnings: Fault[]
  ignored: Fault[]
}

/** The findings that are to blame for a run's result. With `fail-on: warning` they may be warnings. */
export function causesOf(run: RunReport): Finding[] {
  if (run.result === 'passed') return []
  const heeded = run.findings.filter(({ ignored }) => !ignored)
  const errors = heeded.filter(({ severity }) => severity === 'error')
  if (errors.length === 0) return run.result === 'failed' ? heeded : []
  const fingerprints = new Set(errors.map(({ fingerprint }) => fingerprint))
  const roots = errors.filter(({ causedBy }) => !causedBy || !fingerprints.has(causedBy))
  return roots.length > 0 ? roots : errors
}

function symptomsOf(cause: Finding, run: RunReport): Finding[] {
  const reached = new Set([cause])
  for (const { fingerprint } of reached) {
    for (const finding of run.findings) if (finding.causedBy === fingerprint && !finding.ignored) reached.add(finding)
  }
  return [...reached].slice(1)
}

/** What a finding says, without the names that differ from one run to the next. */
function gistOf({ rule, blame, title, resource, origin, locations: [location] }: Finding, run: RunReport): string {
  const names = [resource, resource.split('/')[1], run.namespace, run.release]
  const said = names.reduce<string>((text, name) => (name ? text.replaceAll(name, '') : text), title)
  // A fault of the cluster is one fault, whichever chart runs into it.
  return JSON.stringify([
    rule,
    said,
    origin,
    ...(blame === 'cluster' ? [] : [location?.file ?? run.chart, location?.line]),
  ])
}

function gather(runs: readonly RunReport[], findingsOf: (run: RunReport) => Finding[]): Fault[] {
  const ranked = runs
    .flatMap((run) => findingsOf(run).map((finding, rank) => ({ run, finding, rank })))
    .sort((a, b) => a.rank - b.rank)
  const faults: Fault[] = []
  const known = new Map<string, Fault>()
  for (const { run, finding } of ranked) {
    const keys = [gistOf(finding, run), `${run.id} ${finding.fingerprint}`]
    // Within one run the rules have already merged what belongs together.
    const shared = keys.map((key) => known.get(key)).find((fault) => fault && !fault.runs.includes(run))
    const fault = shared ?? { finding, runs: [run], symptoms: symptomsOf(finding, run) }
    if (shared) shared.runs.push(run)
    else faults.push(fault)
    for (const key of keys) if (!known.has(key)) known.set(key, fault)
  }
  return faults
}

export function faultsOf({ runs }: Report): Faults {
  const failedFirst = runs.toSorted((a, b) => Number(b.result === 'failed') - Number(a.result === 'failed'))
  return {
    causes: gather(failedFirst, causesOf),
    warnings: gather(runs, (run) => {
      const told = new Set(causesOf(run).flatMap((cause) => [cause, ...symptomsOf(cause, run)]))
      return run.findings.filter((finding) => !finding.ignored && !told.has(finding))
    }),
    ignored: gather(runs, ({ findings }) => findings.filter(({ ignored }) => ignored)),
  }
}

/** Runs that did not pass, and for which no finding speaks. */
export function unexplainedRuns({ runs }: Report): RunReport[] {
  return runs.filter((run) => (run.result === 'failed' || run.result === 'error') && causesOf(run).length === 0)
}
