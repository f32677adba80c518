import { keyOf, type ObjectRef } from '../model/kube.ts'
import type { Candidate } from './candidates.ts'
import { type Links, lineageOf } from './causes.ts'
import { isBlind, watchedSince } from './clock.ts'
import { helpersOf, hopeFor } from './hope.ts'
import { throughServices } from './services.ts'
import type { View } from './view.ts'

const GRACE_MS = 30_000
/** On a cluster of our own making nobody else can act. */
const KIND_GRACE_MS = 5000

/** The helpers that have come up, the latest first. */
const arrivals = (view: View) =>
  helpersOf(view)
    .flatMap(({ ref, finite, upAt }) => (upAt === undefined ? [] : [{ key: keyOf(ref), finite, upAt }]))
    .sort((a, b) => b.upAt - a.upAt)

/**
 * Crashes count afresh once a helper is up. One more is a fair trial; two, when the container has reason to need that
 * helper, since a workload without a probe is ready before it listens.
 */
function hasRipened(view: View, candidate: Candidate): boolean {
  const { certainty } = candidate
  if (certainty.class !== 'probable') return certainty.class === 'certain'
  const own = new Set(candidate.subjects.map(keyOf))
  const helpers = certainty.unmendable ? [] : view.once(arrivals).filter(({ key }) => !own.has(key))
  if ('since' in certainty) {
    const grace = view.onKind && certainty.unmendable ? KIND_GRACE_MS : GRACE_MS
    const sinceHelp = watchedSince(view.snapshot, helpers[0]?.upAt ?? certainty.since)
    return watchedSince(view.snapshot, certainty.since) >= grace && sinceHelp >= Math.min(grace, AFTER_HELP_MS)
  }
  const { times, needed } = certainty
  if (times.length < needed) return false
  const needs = new Set(throughServices(view, candidate.needs ?? []).map(keyOf))
  return helpers.every(
    ({ key, finite, upAt }) => times.filter((time) => time > upAt).length >= (finite || needs.has(key) ? 2 : 1),
  )
}

/** What a helper does on coming up takes this long to show in another object's status. */
const AFTER_HELP_MS = 15_000

export interface Sureness {
  sure: ReadonlySet<Candidate>
  /** Why a candidate that would be sure is not. */
  hopes: ReadonlyMap<Candidate, string>
}

/**
 * Decides which candidates are sure. A helper with a suspicion of its own still gives hope until that suspicion is
 * sure, so it takes two rounds: the first counts only helpers under no suspicion, which lets two broken workloads
 * rule each other out.
 */
export function surenessOf(view: View, candidates: readonly Candidate[], links: Links): Sureness {
  const blind = isBlind(view.snapshot)
  const hopes = new Map<Candidate, string>()
  const withoutHope = (ripe: readonly Candidate[], isDoomed: (candidate: Candidate) => boolean) => {
    const doomed = candidates.filter((candidate) => lineageOf(candidate, links).some(isDoomed))
    const hopeless = new Set(doomed.flatMap(({ subjects }) => subjects.map(keyOf)))
    return ripe.filter((candidate) => {
      const { certainty } = candidate
      if (certainty.class !== 'probable') return true
      const isHopeless = (ref: ObjectRef) => hopeless.has(keyOf(ref))
      const hope = candidate.hope ?? (certainty.unmendable ? undefined : hopeFor(view, candidate, isHopeless))
      if (hope) hopes.set(candidate, hope)
      return !hope
    })
  }
  const ripe = candidates.filter((it) => hasRipened(view, it) && (!blind || it.certainty.class === 'certain'))
  const first = new Set(withoutHope(ripe, ({ certainty }) => ['certain', 'probable'].includes(certainty.class)))
  return { sure: new Set(withoutHope([...first], (candidate) => first.has(candidate))), hopes }
}
