import type { ComparedFault, Comparison, Problem, Report, RunReport } from '../model/report.ts'
import { listOf } from '../model/words.ts'
import { CHANGES, cameToNothing, emptyComparison } from './compare.ts'
import { runLabelOf } from './series.ts'
import { versionsOf } from './wording.ts'

export interface Source {
  /** The path of its file, for people. */
  name: string
  report: Report
}

type Merged = Omit<Report, 'version' | 'result'>

/** One report for those of shards and matrix legs. Each run says in which leg it was. */
export function mergeReports(sources: readonly Source[]): Merged {
  const reports = sources.map(({ report }) => report)
  const holders = Map.groupBy(
    sources.flatMap((source) => [...new Set(source.report.runs.map(({ id }) => id))].map((id) => ({ id, source }))),
    ({ id }) => id,
  )
  const legs = new Map([...holders].map(([id, its]) => [id, legsOf(its.map(({ source }) => source))]))
  const legOf = (source: Source, id: string, own?: string) =>
    own ?? legs.get(id)?.get(source) ?? (source.report.merged ? undefined : source.report.leg)

  const runs = sources.flatMap((source) => {
    // A chart that did not render has met no cluster, and belongs in its leg's column all the same.
    const version = source.report.merged ? undefined : onCluster(source.report)?.kubernetesVersion
    return source.report.runs.map((run) => ({
      ...run,
      leg: legOf(source, run.id, run.leg),
      kubernetesVersion: run.kubernetesVersion ?? version,
    }))
  })

  const compared = sources.flatMap((source) =>
    source.report.comparison ? { source, ...source.report.comparison } : [],
  )
  const comparison: Comparison = emptyComparison(compared.find(({ previous }) => previous)?.previous)
  const done = new Set(runs.map(runLabelOf))
  for (const { source, ...lists } of compared) {
    for (const kind of CHANGES) {
      const faults = lists[kind].map((it) => ({ ...it, leg: legOf(source, it.run, it.leg) }))
      // A report with no runs keeps all the faults that it was given, also those that another has judged.
      const isOwn = ({ run: id, leg }: ComparedFault) =>
        !cameToNothing(source.report) || !done.has(runLabelOf({ id, leg }))
      comparison[kind] = comparison[kind].concat(faults.filter(isOwn))
    }
  }

  const commits = new Set(reports.flatMap(({ commit }) => commit ?? []))
  const shown = listOf([...commits].map((commit) => commit.slice(0, 7)))
  return {
    startedAt: reports.flatMap(({ startedAt }) => startedAt ?? []).sort()[0],
    commit: commits.size === 1 ? [...commits][0] : undefined,
    merged: sources.map(({ name }) => name),
    incomplete: reports.some((report) => report.incomplete || cameToNothing(report)) || undefined,
    runs,
    errors: problemsOf(sources),
    notes: [
      ...(commits.size > 1 ? [`The reports are of different commits: ${shown}.`] : []),
      ...new Set(reports.flatMap(({ notes }) => notes)),
    ],
    comparison: compared.length > 0 ? comparison : undefined,
  }
}

function onCluster({ runs }: Report): RunReport | undefined {
  return runs.find(({ kubernetesVersion }) => kubernetesVersion)
}

/** What tells apart the reports that have one run: the first of their legs, their versions and their files that does. */
function legsOf(sources: readonly Source[]): Map<Source, string> | undefined {
  if (sources.length < 2) return undefined
  const namings: ((source: Source) => string | undefined)[] = [
    ({ report }) => report.leg,
    ({ report }) => versionsOf(onCluster(report)),
    ({ name }) => name.replace(/\/report\.json$/, ''),
  ]
  const names = namings
    .map((naming) => sources.map(naming))
    .find((names) => new Set(names.filter(Boolean)).size === sources.length)
  return new Map(sources.map((source, index) => [source, names?.[index] ?? source.name]))
}

/** One that many reports have is told once. */
function problemsOf(sources: readonly Source[]): Problem[] {
  const all = sources.flatMap(({ name, report }) => report.errors.map((it) => ({ it, where: report.leg ?? name })))
  return [...Map.groupBy(all, ({ it }) => it.message)].map(([message, same]) => ({
    ...same[0]?.it,
    message: `${message}\nIn ${listOf([...new Set(same.map(({ where }) => where))])}.`,
  }))
}
