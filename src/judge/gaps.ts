import type { Gap, RunFacts, Snapshot } from '../model/snapshot.ts'

/** An outage this long leaves the cluster's own statuses stale for longer than it lasted. */
const LONG_GAP_MS = 10_000

export function isUnreachable({ gaps }: Pick<Snapshot, 'gaps'>): boolean {
  return gaps.some(({ to }) => to === undefined)
}

/** The deadline does not count the time that was lost to outages, up to a second timeout. */
export function deadlineAfter({ deadlineAt, judging }: RunFacts, gaps: readonly Gap[]): number {
  const lengths = gaps.map(({ from, to = from }) => to - from)
  const lost = lengths.reduce((sum, length) => sum + (length < LONG_GAP_MS ? length : 2.5 * length), 0)
  return deadlineAt + Math.min(lost, judging.timeoutMs)
}
