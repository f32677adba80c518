import { keyOf, type ObjectRef } from '../../model/kube.ts'
import { containersOf } from '../../model/pod-spec.ts'
import { configuredServices } from '../facts/dependencies.ts'
import { throughServices } from '../facts/services.ts'
import type { View } from '../view.ts'
import type { Candidate } from './candidates.ts'
import { isBlind, watchedSince } from './clock.ts'
import { helpersOf, hopeBeside } from './recovery.ts'

const GRACE_MS = 30_000
/** On a cluster of our own making nobody else can act. */
const KIND_GRACE_MS = 5000
/** What a helper does on coming up takes this long to show in another object's status. */
const AFTER_HELP_MS = 15_000
/** An attempt is seen up to this long after it began, and a Service takes as long to route to a pod that is ready. */
const SEEN_LATE_MS = 3000

function isProbed(view: View, ref: ObjectRef): boolean {
  const object = view.workload(ref)?.live?.object
  return !object || containersOf(object).some(({ container }) => container.readinessProbe ?? container.startupProbe)
}

/** The helpers that have come up, the latest first. */
const arrivals = (view: View) =>
  helpersOf(view)
    .flatMap(({ ref, finite, upAt }) =>
      upAt === undefined ? [] : [{ key: keyOf(ref), finite, upAt, probed: isProbed(view, ref) }],
    )
    .sort((a, b) => b.upAt - a.upAt)

type Arrival = ReturnType<typeof arrivals>[number]

/**
 * Crashes count afresh once a helper is up. One more is a fair trial, and two when the container has reason to need
 * that helper. One without a probe is ready long before it listens, so it is given the whole grace as well.
 */
function hadFairTrial(view: View, candidate: Candidate, times: readonly number[], helpers: Arrival[]): boolean {
  const workload = candidate.subject && view.workload(candidate.subject)
  const behind = (refs: readonly ObjectRef[]) => new Set(throughServices(view, refs).map(keyOf))
  const needed = behind(candidate.needs ?? [])
  const configured = behind(workload ? configuredServices(view, workload) : [])
  return helpers.every(({ key, finite, upAt, probed }) => {
    const since = times.filter((time) => time > upAt)
    const mayNotListen = !finite && !probed && (needed.has(key) || configured.has(key))
    if (mayNotListen) return since.length >= 2 && since.some((time) => time > upAt + GRACE_MS)
    return finite || needed.has(key) ? since.length >= 2 : since.some((time) => time > upAt + SEEN_LATE_MS)
  })
}

function hasRipened(view: View, candidate: Candidate): boolean {
  const { certainty } = candidate
  if (certainty.class !== 'probable') return certainty.class === 'certain'
  if (isBlind(view.snapshot)) return false
  const own = new Set(candidate.subjects.map(keyOf))
  const helpers = () => (certainty.cannotSelfHeal ? [] : view.once(arrivals).filter(({ key }) => !own.has(key)))
  if ('times' in certainty) {
    return certainty.times.length >= certainty.needed && hadFairTrial(view, candidate, certainty.times, helpers())
  }
  const grace = view.onKind && certainty.cannotSelfHeal ? KIND_GRACE_MS : GRACE_MS
  if (watchedSince(view.snapshot, certainty.since) < grace) return false
  const [latest] = helpers()
  return !latest || watchedSince(view.snapshot, latest.upAt) >= AFTER_HELP_MS
}

interface Sureness {
  sure: ReadonlySet<Candidate>
  /** Why a candidate that would be sure is not. */
  hopes: ReadonlyMap<Candidate, string>
}

/**
 * Decides which candidates are sure. A helper with a suspicion of its own still gives hope until that suspicion is
 * sure, so it takes two rounds: the first counts only helpers under no suspicion, which lets two broken workloads
 * rule each other out. Links between causes play no part: they may be guesses, and a wrong one would end hope.
 */
export function surenessOf(view: View, candidates: readonly Candidate[]): Sureness {
  const hopes = new Map<Candidate, string>()
  const withoutHope = (ripe: readonly Candidate[], doomed: readonly Candidate[]) => {
    const helper =
      ripe.length > 0
        ? hopeBeside(
            view,
            doomed.flatMap(({ subjects }) => subjects),
          )
        : undefined
    return ripe.filter((candidate) => {
      const { certainty } = candidate
      if (certainty.class !== 'probable') return true
      const hope = candidate.hope ?? (certainty.cannotSelfHeal ? undefined : helper)
      if (hope) hopes.set(candidate, hope)
      return !hope
    })
  }
  const suspected = candidates.filter(
    ({ certainty }) => certainty.class === 'certain' || certainty.class === 'probable',
  )
  const first = withoutHope(
    suspected.filter((it) => hasRipened(view, it)),
    suspected,
  )
  return { sure: new Set(withoutHope(first, first)), hopes }
}
