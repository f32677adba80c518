import { TIMING } from '../../judge/timing.ts'
import { keyOf } from '../../model/kube.ts'
import { NEXT_TRY } from '../facts/self-healing.ts'
import { SPECIFICITIES } from '../rule.ts'
import type { View } from '../view.ts'
import { type Candidate, vaguenessOf } from './candidates.ts'
import { failedSinceDependencies, readyDependencies } from './confirmation.ts'
import { startingDependencyBeside } from './recovery.ts'
import { isOpen, isWarning } from './severity.ts'

const merelyWaits = (candidate: Candidate) => isOpen(candidate) && SPECIFICITIES[vaguenessOf(candidate)] === 'waiting'

/** Scheduling, pulling and init containers take their own time, so a wait counts from the latest first start. */
function startOf(view: View, { subject }: Candidate): number {
  const pods = (subject && view.workload(subject)?.pods) || []
  const starts = pods.flatMap(({ object }) =>
    (object.spec?.containers ?? []).flatMap(({ name }) => view.runsOf(object, name).slice(0, 1)),
  )
  const created = (subject && view.observed(subject)?.firstSeenAt) ?? view.run.startedAt
  return starts.reduce((latest, { firstSeenAt }) => Math.max(latest, firstSeenAt), created)
}

/**
 * The unconfirmed candidates that there is a reason to suspect. A healthy release also fails its first probes, waits
 * for its database and crashes until that is up, and a run that passes should not have raised an alarm.
 */
export function worthNaming(view: View, pending: readonly Candidate[], all: readonly Candidate[]): Candidate[] {
  if (pending.length === 0) return []
  const faulty = all.filter((it) => !isWarning(it) && !merelyWaits(it)).flatMap(({ subjects }) => subjects)
  // In an upgrade nothing has to wait for a workload whose earlier pods still serve.
  const serving = view.snapshot.objects.flatMap(({ object, root, current, readySince, deletedAt }) =>
    object.kind === 'Pod' && root.kind === 'Deployment' && !current && readySince && !deletedAt ? root : [],
  )
  const isStarting = startingDependencyBeside(view, [...faulty, ...serving]) !== undefined
  const keys = new Set(faulty.map(keyOf))
  const dependencies = view.once(readyDependencies).filter(({ key }) => !keys.has(key))
  const lasted = (since: number) => view.now - Math.max(since, dependencies[0]?.upAt ?? 0)
  const { cause, symptom, slow, shareOfTimeout } = TIMING.nameAfter
  const isLate = view.run.deadlineAt - view.now <= view.run.judging.timeoutMs * (1 - shareOfTimeout)

  return pending.filter((candidate) => {
    const { certainty, subject, mayRecover, edits } = candidate
    if (certainty.class === 'certain' || (isLate && view.now - startOf(view, candidate) >= symptom)) return true
    if (certainty.class !== 'probable') {
      const waited = lasted(startOf(view, candidate))
      if (!merelyWaits(candidate)) return waited >= (isStarting || (candidate.quote && mayRecover) ? slow : symptom)
      // Nothing says how long a Job's work should take.
      return waited >= slow && !(subject && view.workload(subject)?.finite)
    }
    // That it will be tried again is no sign that it will pass.
    if (mayRecover === NEXT_TRY && 'since' in certainty) return !isStarting && lasted(certainty.since) >= symptom
    if (mayRecover) return false
    if ('times' in certainty) {
      if (certainty.cannotSelfHeal || edits?.length) return true
      const isRepeated = certainty.times.length >= TIMING.failures.toName
      return isRepeated && !isStarting && failedSinceDependencies(view, candidate, certainty.times, dependencies)
    }
    if (certainty.cannotSelfHeal) return view.now - certainty.since >= cause
    return !isStarting && lasted(certainty.since) >= (vaguenessOf(candidate) === 0 ? cause : symptom)
  })
}
