import { labelOf } from '../model/kube.ts'
import type { HelmOutcome, Snapshot } from '../model/snapshot.ts'
import { doesWork } from './hooks.ts'

export type HelmFailure = Pick<HelmOutcome, 'command' | 'stderr'>

/** How that run of Helm ended says nothing about the chart. */
export function isInconclusive({ networkFailure, inconclusive }: HelmOutcome): boolean {
  return networkFailure || inconclusive !== undefined
}

/** The inconclusive run of Helm that no later one made up for. */
export function unfinishedRun({ helm }: { helm: readonly HelmOutcome[] }): HelmOutcome | undefined {
  return helm.find((outcome) => isInconclusive(outcome) && !outcome.superseded && outcome.command !== 'rollback')
}

/** Helm's own refusal or failure of the release. Of another tool's Helm, only the record's description is left. */
export function helmFailure({ helm, run, record }: Snapshot): HelmFailure | undefined {
  if (run.watched && helm.length === 0 && record?.status === 'failed' && run.operation !== 'uninstall')
    return { command: 'install', stderr: `Error: ${record.description}` }
  if (run.operation === 'diagnose' && record && !/^(?:deployed$|superseded$|pending-)/.test(record.status)) {
    const error = record.status === 'failed' ? record.description : `the release is ${record.status}`
    return { command: 'install', stderr: `Error: ${error}` }
  }
  return helm.find(
    (outcome) =>
      outcome.code !== 0 &&
      !(isInconclusive(outcome) || outcome.interrupted || outcome.superseded || outcome.command === 'rollback'),
  )
}

/** The same, unless all that failed are tests whose findings are ignored. */
export function unexcusedHelmFailure(snapshot: Snapshot): HelmFailure | undefined {
  const failure = helmFailure(snapshot)
  return failure?.command === 'test' && failedTestsAreExcused(snapshot) ? undefined : failure
}

function failedTestsAreExcused({ hooks, excused }: Snapshot): boolean {
  const failed = hooks.filter(({ event, phase }) => event === 'test' && phase === 'failed')
  return failed.length > 0 && failed.every(({ object }) => excused?.includes(labelOf(object)))
}

export function testsDone(snapshot: Snapshot): boolean {
  const tests = snapshot.hooks.filter(({ event }) => event === 'test')
  if (tests.length === 0) return true
  const outcome = snapshot.helm.findLast(({ command }) => command === 'test')
  if (!outcome) return false
  const allSeen = tests.filter(doesWork).every(({ phase }) => phase === 'succeeded')
  return outcome.code === 0 || failedTestsAreExcused(snapshot) || (outcome.superseded && allSeen)
}

/** Another Helm has written to the release during this run, and its newest revision is not ours. */
export function lostRace({ rival, record }: Pick<Snapshot, 'rival' | 'record'>): boolean {
  return rival !== undefined && !(record?.ours && record.revision > rival.revision)
}
