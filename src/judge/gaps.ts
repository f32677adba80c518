import type { Gap, RunFacts, Snapshot } from '../model/snapshot.ts'
import { TIMING } from './timing.ts'

export function isUnreachable({ gaps }: Pick<Snapshot, 'gaps'>): boolean {
  return gaps.some(({ to }) => to === undefined)
}

/** Each outage with the time after it in which statuses are stale, in order and apart from each other. */
function stalePeriods(gaps: readonly Gap[]): { from: number; to: number }[] {
  const { perOutageMs, longest } = TIMING.staleAfterOutage
  const periods: { from: number; to: number }[] = []
  for (const { from, to = Number.POSITIVE_INFINITY } of gaps.toSorted((a, b) => a.from - b.from)) {
    const end = to + Math.min(longest, (to - from) * perOutageMs)
    const last = periods.at(-1)
    if (last && from <= last.to) last.to = Math.max(last.to, end)
    else periods.push({ from, to: end })
  }
  return periods
}

/** Whether what we hold may not be what is so. */
export function isBlind({ gaps, now }: Snapshot): boolean {
  return stalePeriods(gaps).some(({ from, to }) => from <= now && now < to)
}

/** The time since `since` in which statuses could be trusted. */
export function watchedSince({ gaps, now }: Snapshot, since: number): number {
  const lost = stalePeriods(gaps).map(({ from, to }) => Math.max(0, Math.min(to, now) - Math.max(from, since)))
  return Math.max(0, now - since - lost.reduce((sum, ms) => sum + ms, 0))
}

/** No answer comes in an outage, so a wait for one that would end in it, or just after, goes on until one can have come. */
export function pastOutages({ gaps, now }: Snapshot, until: number): number {
  const outlast = (end: number, { from, to = now }: Gap) =>
    end > from ? Math.max(end, to + 2 * TIMING.checkAnswer) : end
  return gaps.toSorted((a, b) => a.from - b.from).reduce(outlast, until)
}

/** The deadline does not count the time that was lost to outages that are over, up to a second timeout. */
export function deadlineAfter({ deadlineAt, judging }: RunFacts, gaps: readonly Gap[]): number {
  const periods = stalePeriods(gaps.filter(({ to }) => to !== undefined))
  const lost = periods.reduce((sum, { from, to }) => sum + to - from, 0)
  return deadlineAt + Math.min(lost, judging.timeoutMs)
}
