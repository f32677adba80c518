import { isBlind, watchedSince } from '../../judge/gaps.ts'
import { TIMING } from '../../judge/timing.ts'
import { keyOf, type ObjectRef } from '../../model/kube.ts'
import { containersOf } from '../../model/pod-spec.ts'
import { configuredServices } from '../facts/dependencies.ts'
import { throughServices } from '../facts/services.ts'
import type { View } from '../view.ts'
import type { Candidate } from './candidates.ts'
import { startingDependencies, startingDependencyBeside } from './recovery.ts'

function isProbed(view: View, ref: ObjectRef): boolean {
  const object = view.workload(ref)?.live?.object
  return !object || containersOf(object).some(({ container }) => container.readinessProbe ?? container.startupProbe)
}

/** The dependencies that have come up, the latest first. */
export const readyDependencies = (view: View) =>
  startingDependencies(view)
    .flatMap(({ ref, finite, upAt }) =>
      upAt === undefined ? [] : [{ key: keyOf(ref), finite, upAt, probed: isProbed(view, ref) }],
    )
    .sort((a, b) => b.upAt - a.upAt)

type ReadyDependency = ReturnType<typeof readyDependencies>[number]

/**
 * Crashes count afresh once a dependency is up: one more confirms the fault, or two when the container has reason to
 * need that dependency. One without a probe is ready long before it listens, so it gets the grace period as well.
 */
export function failedSinceDependencies(
  view: View,
  candidate: Candidate,
  times: readonly number[],
  dependencies: ReadyDependency[],
): boolean {
  const workload = candidate.subject && view.workload(candidate.subject)
  const behind = (refs: readonly ObjectRef[]) => new Set(throughServices(view, refs).map(keyOf))
  const needed = behind(candidate.needs ?? [])
  const configured = behind(workload ? configuredServices(view, workload) : [])
  return dependencies.every(({ key, finite, upAt, probed }) => {
    const since = times.filter((time) => time > upAt)
    const isRepeated = since.length >= TIMING.failures.afterDependency
    const mayNotListen = !finite && !probed && (needed.has(key) || configured.has(key))
    if (mayNotListen) return isRepeated && since.some((time) => time > upAt + TIMING.grace)
    return finite || needed.has(key) ? isRepeated : since.some((time) => time > upAt + TIMING.seenLate)
  })
}

function graceElapsed(view: View, candidate: Candidate): boolean {
  const { certainty } = candidate
  if (certainty.class !== 'probable') return certainty.class === 'certain'
  if (isBlind(view.snapshot)) return false
  const own = new Set(candidate.subjects.map(keyOf))
  const dependencies = () =>
    certainty.cannotSelfHeal ? [] : view.once(readyDependencies).filter(({ key }) => !own.has(key))
  if ('times' in certainty) {
    return (
      certainty.times.length >= certainty.needed &&
      failedSinceDependencies(view, candidate, certainty.times, dependencies())
    )
  }
  const grace = certainty.graceMs ?? (view.onKind && certainty.cannotSelfHeal ? TIMING.graceOnKind : TIMING.grace)
  if (watchedSince(view.snapshot, certainty.since) < grace) return false
  const [latest] = dependencies()
  return !latest || watchedSince(view.snapshot, latest.upAt) >= TIMING.afterDependency
}

interface Confirmation {
  confirmed: ReadonlySet<Candidate>
  /** Why a candidate that would be confirmed is not. */
  recoveryReasons: ReadonlyMap<Candidate, string>
}

/**
 * Decides which candidates are confirmed. A starting dependency may fix another's fault until a fault of its own is
 * confirmed, so it takes two rounds: the first counts only dependencies under no suspicion, which lets two broken
 * workloads rule each other out. Links between causes play no part: a wrong guess would rule out a real recovery.
 */
export function confirm(view: View, candidates: readonly Candidate[]): Confirmation {
  const recoveryReasons = new Map<Candidate, string>()
  const withoutRecovery = (overdue: readonly Candidate[], faulty: readonly Candidate[]) => {
    const dependency =
      overdue.length > 0
        ? startingDependencyBeside(
            view,
            faulty.flatMap(({ subjects }) => subjects),
          )
        : undefined
    return overdue.filter((candidate) => {
      const { certainty } = candidate
      if (certainty.class !== 'probable') return true
      const mayRecover = candidate.mayRecover ?? (certainty.cannotSelfHeal ? undefined : dependency)
      if (mayRecover) recoveryReasons.set(candidate, mayRecover)
      return !mayRecover
    })
  }
  const suspected = candidates.filter(
    ({ certainty }) => certainty.class === 'certain' || certainty.class === 'probable',
  )
  const first = withoutRecovery(
    suspected.filter((it) => graceElapsed(view, it)),
    suspected,
  )
  return { confirmed: new Set(withoutRecovery(first, first)), recoveryReasons }
}
