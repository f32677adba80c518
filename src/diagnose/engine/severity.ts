import { isProgressDeadline, isWaitTimeout, parseNotReady } from '../../helm/errors/wait.ts'
import { judge } from '../../judge/verdict.ts'
import type { ObjectRef } from '../../model/kube.ts'
import type { View } from '../view.ts'
import { byCertainty, type Candidate } from './candidates.ts'
import { byLikelihood, type Link, type Links, lineageOf, linkCauses, rootOf } from './causes.ts'
import { confirm } from './confirmation.ts'

/** Which candidates are errors in one snapshot, and why the others are not. */
interface Weighing {
  links: Links
  /** The run has ended, and did not pass, whatever the rules find. */
  failed: boolean
  /** The candidates on which the failure rests, the most important first. Their root causes are what is shown first. */
  decisive: Candidate[]
  /** Those that would be decisive, but for the `ignore` input. */
  excused: Candidate[]
  recoveryReasons: ReadonlyMap<Candidate, string>
}

export const isWarning = ({ certainty }: Candidate) => certainty.class === 'warning'
export const isOpen = ({ certainty }: Candidate) => certainty.class === 'open'

function ranOutOfTime({ snapshot, failure }: View): boolean {
  if (snapshot.ending === 'deadline') return true
  const error = failure?.stderr ?? ''
  // A webhook that does not answer times out in the same words, while everything else has only just begun.
  return !error.includes('webhook') && (isWaitTimeout(error) || isProgressDeadline(error))
}

/**
 * Whether a confirmed candidate settles the matter. A symptom does not while its cause may yet pass, as crashes do not
 * while the database waits for a node.
 */
function isConclusive(candidate: Candidate, confirmed: ReadonlySet<Candidate>, links: Links): boolean {
  if (!confirmed.has(candidate)) return false
  const causes = lineageOf(candidate, links).slice(1)
  return candidate.certainty.class === 'certain' || causes.every((it) => confirmed.has(it) || isWarning(it))
}

/** Before the deadline, something that is merely slow is not the cause of what has failed for certain. */
function withoutOpenRoots(links: Links): Links {
  const isKept = ([symptom, { restates }]: [Candidate, Link]) =>
    restates || symptom.certainty.class !== 'certain' || !isOpen(rootOf(symptom, links))
  return new Map([...links].filter(isKept))
}

/**
 * What explains a failed run in which nothing is confirmed. Helm 4 gives up by itself on an object that it takes for failed,
 * and a container that stopped the run may have been started again by the time of the last look.
 */
function likeliest({ snapshot, failure }: View, candidates: readonly Candidate[]): Candidate[] {
  const named = parseNotReady(failure?.stderr ?? '')
  const isNamed = ({ kind, name }: ObjectRef) => named.some((it) => it.kind === kind && it.name === name)
  const isPlausible = (it: Candidate) =>
    failure ? it.subjects.some(isNamed) : snapshot.ending === 'stopped' && !isOpen(it)
  return candidates
    .filter((it) => !isWarning(it) && isPlausible(it))
    .sort((a, b) => Number(a.mayRecover === undefined) - Number(b.mayRecover === undefined) || byLikelihood(a, b))
    .slice(0, 1)
}

export function weigh(view: View, candidates: readonly Candidate[]): Weighing {
  const failed = view.snapshot.ending !== undefined && judge(view.snapshot).result !== 'passed'
  const expired = failed && ranOutOfTime(view)
  const links = expired ? linkCauses(view, candidates) : withoutOpenRoots(linkCauses(view, candidates))
  const { confirmed, recoveryReasons } = confirm(view, candidates)

  const byRoot = (a: Candidate, b: Candidate) => byLikelihood(rootOf(a, links), rootOf(b, links))
  const conclusive = candidates
    .filter((it) => isConclusive(it, confirmed, links))
    .sort((a, b) => byCertainty(a, b) || byRoot(a, b))
  const late = expired ? candidates.filter((it) => !isWarning(it)).sort(byRoot) : []
  const proven = [...new Set([...conclusive, ...late])]
  const grounds = failed && proven.length === 0 ? likeliest(view, candidates) : proven
  const isIgnored = (it: Candidate) => lineageOf(it, links).some(({ ignored }) => ignored)
  const decisive = grounds.filter((it) => !isIgnored(it))
  return { links, failed, recoveryReasons, decisive, excused: grounds.filter(isIgnored) }
}
