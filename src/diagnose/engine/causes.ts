import { keyOf, type ObjectRef } from '../../model/kube.ts'
import { pvcsOf } from '../facts/dependencies.ts'
import { throughServices } from '../facts/services.ts'
import { SPECIFICITIES } from '../rule.ts'
import type { View } from '../view.ts'
import { byCertainty, type Candidate, vaguenessOf } from './candidates.ts'

export interface Link {
  cause: Candidate
  /** The cause says the same of the same subject, only better, so the symptom is not shown. */
  restates: boolean
}

export type Links = ReadonlyMap<Candidate, Link>

const WAITING = SPECIFICITIES.indexOf('waiting')
const SYMPTOM = SPECIFICITIES.indexOf('symptom')

/** The likelier root cause first. */
export function byLikelihood(a: Candidate, b: Candidate): number {
  const isWarning = ({ certainty }: Candidate) => Number(certainty.class === 'warning')
  return isWarning(a) - isWarning(b) || vaguenessOf(a) - vaguenessOf(b) || byCertainty(a, b)
}

function restates(better: Candidate, worse: Candidate): boolean {
  if (better.certainty.class === 'warning' || worse.certainty.class === 'warning') return false
  if (worse.rule.supersedes?.includes(better.rule.id)) return false
  // Faults of two containers are two faults, and a pod's fault explains whatever merely waits in it.
  const apart = better.container && worse.container && better.container !== worse.container
  if (better.rule.supersedes?.includes(worse.rule.id)) return !apart || vaguenessOf(worse) === 0
  return vaguenessOf(better) < vaguenessOf(worse) && (!apart || vaguenessOf(worse) === WAITING)
}

/** A warning that only records a symptom, such as an early restart, explains nothing. */
function canExplain(candidate: Candidate): boolean {
  return candidate.certainty.class !== 'warning' || vaguenessOf(candidate) !== SYMPTOM
}

function needsOf(view: View, candidate: Candidate): ObjectRef[] {
  const workload = candidate.subject && view.workload(candidate.subject)
  const pvcs = workload && vaguenessOf(candidate) === WAITING ? pvcsOf(view, workload) : []
  return throughServices(view, [...(candidate.needs ?? []), ...pvcs])
}

/** The candidate, its cause, the cause of that, and so on. */
export function lineageOf(candidate: Candidate, links: Links): Candidate[] {
  const cause = links.get(candidate)?.cause
  return cause ? [candidate, ...lineageOf(cause, links)] : [candidate]
}

export function rootOf(candidate: Candidate, links: Links): Candidate {
  return lineageOf(candidate, links).at(-1) ?? candidate
}

/** Gives each candidate its cause, if it has one. Of two that need each other, the likelier stays the root. */
export function linkCauses(view: View, candidates: readonly Candidate[]): Links {
  const ranked = candidates.toSorted(byLikelihood)
  const bySubject = Map.groupBy(
    ranked.flatMap((candidate) => candidate.subjects.map((subject) => ({ candidate, key: keyOf(subject) }))),
    ({ key }) => key,
  )
  const about = (ref: ObjectRef) => (bySubject.get(keyOf(ref)) ?? []).map(({ candidate }) => candidate)
  const explaining = ranked.flatMap((it) => (it.explains?.length ? { it, keys: new Set(it.explains.map(keyOf)) } : []))
  const links = new Map<Candidate, Link>()
  const isFree = (cause: Candidate, symptom: Candidate) => !lineageOf(cause, links).includes(symptom)

  for (const symptom of ranked) {
    const better = symptom.subjects.map((subject) =>
      about(subject).find((other) => restates(other, symptom) && isFree(other, symptom)),
    )
    if (better[0] && better.every(Boolean)) links.set(symptom, { cause: better[0], restates: true })
  }
  for (const symptom of ranked.toReversed()) {
    if (links.has(symptom)) continue
    const own = new Set(symptom.subjects.map(keyOf))
    const [cause] = needsOf(view, symptom)
      .filter((ref) => !own.has(keyOf(ref)))
      .flatMap(about)
      .concat(
        symptom.certainty.class === 'warning'
          ? []
          : explaining.filter(({ keys }) => !keys.isDisjointFrom(own)).map(({ it }) => it),
      )
      .filter((other) => canExplain(other) && !links.get(other)?.restates && isFree(other, symptom))
      .sort(byLikelihood)
    if (cause) links.set(symptom, { cause, restates: false })
  }
  return links
}
