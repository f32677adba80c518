import type { RunReport } from '../model/report.ts'

/** The id of a run, and in a merged report its leg. */
export function runLabelOf({ id, leg }: Pick<RunReport, 'id' | 'leg'>): string {
  return leg ? `${id} (${leg})` : id
}

export function countOf(runs: readonly RunReport[], result: RunReport['result']): number {
  return runs.filter((run) => run.result === result).length
}

/** The repeats of one run. */
export interface Series {
  id: string
  runs: RunReport[]
  /** The repeat with the worst result. */
  worst: RunReport
  /** Set when it both passed and failed. Repeats that could not be judged say nothing of the chart. */
  flaky?: { failed: number; of: number }
}

const WORST_FIRST: readonly RunReport['result'][] = ['failed', 'error', 'skipped', 'passed']

const byResult = (a: RunReport, b: RunReport) => WORST_FIRST.indexOf(a.result) - WORST_FIRST.indexOf(b.result)

/** Failures first, and otherwise in the order of the plan. */
export function seriesOf(all: readonly RunReport[]): Series[] {
  return [...Map.groupBy(all, runLabelOf)]
    .map(([id, runs]) => {
      const [failed, passed] = [countOf(runs, 'failed'), countOf(runs, 'passed')]
      const worst = runs.reduce((a, b) => (byResult(a, b) <= 0 ? a : b))
      return { id, runs, worst, flaky: failed && passed ? { failed, of: failed + passed } : undefined }
    })
    .sort((a, b) => byResult(a.worst, b.worst))
}

/** `passed`, `failed 3 of 3` or `flaky: failed 2 of 5 (40%)`. */
export function resultWordsOf({ runs, worst, flaky }: Series): string {
  if (flaky) return `flaky: failed ${flaky.failed} of ${flaky.of} (${Math.round((100 * flaky.failed) / flaky.of)}%)`
  const word = worst.result === 'error' ? 'not judged' : worst.result
  if (runs.length === 1) return word
  return `${word} ${countOf(runs, worst.result)} of ${runs.length}`
}
