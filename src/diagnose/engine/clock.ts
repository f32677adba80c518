import type { Snapshot } from '../../model/snapshot.ts'

/** After an outage the kubelet and the controllers back off too: 35 s without an API server left statuses 55 s stale. */
const STALE_FOR_EACH_MS = 2
const LONGEST_STALE_MS = 60_000

/** The periods in which what we hold may not be what is so, in order and apart from each other. */
function blindSpells({ gaps, now }: Snapshot): { from: number; to: number }[] {
  const spells: { from: number; to: number }[] = []
  for (const { from, to } of gaps.toSorted((a, b) => a.from - b.from)) {
    const end = to === undefined ? now + 1 : to + Math.min(LONGEST_STALE_MS, (to - from) * STALE_FOR_EACH_MS)
    const last = spells.at(-1)
    if (last && from <= last.to) last.to = Math.max(last.to, end)
    else spells.push({ from, to: end })
  }
  return spells
}

export function isBlind(snapshot: Snapshot): boolean {
  return blindSpells(snapshot).some(({ from, to }) => from <= snapshot.now && snapshot.now < to)
}

/** The time since `since` in which the cluster was in sight. */
export function watchedSince(snapshot: Snapshot, since: number): number {
  const { now } = snapshot
  const lost = blindSpells(snapshot).map(({ from, to }) => Math.max(0, Math.min(to, now) - Math.max(from, since)))
  return Math.max(0, now - since - lost.reduce((sum, ms) => sum + ms, 0))
}
