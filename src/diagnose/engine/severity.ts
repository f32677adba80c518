import { judge } from '../../judge/verdict.ts'
import type { ObjectRef } from '../../model/kube.ts'
import type { View } from '../view.ts'
import { byCertainty, type Candidate } from './candidates.ts'
import { byLikelihood, type Link, type Links, lineageOf, linkCauses, rootOf } from './causes.ts'
import { confirm } from './confirmation.ts'
import { isConclusive } from './stop.ts'

/** Which candidates are errors at one moment, and why the others are not. */
interface Weighing {
  links: Links
  /** The run has ended, and did not pass. */
  failed: boolean
  /** The candidates on which the failure rests, the most important first. Their root causes are what is shown first. */
  decisive: Candidate[]
  /** Those that would be decisive, but for the `ignore` input. */
  excused: Candidate[]
  recoveryReasons: ReadonlyMap<Candidate, string>
}

export const isWarning = ({ certainty }: Candidate) => certainty.class === 'warning'
export const isOpen = ({ certainty }: Candidate) => certainty.class === 'open'

const TIMED_OUT = /timed out waiting|context deadline exceeded|progress deadline/i

function ranOutOfTime({ snapshot, failure }: View): boolean {
  if (snapshot.ending === 'deadline') return true
  // A webhook that does not answer times out in the same words, while everything else has only just begun.
  const isWait = !failure?.networkFailure && !failure?.stderr.includes('webhook')
  return isWait && TIMED_OUT.test(failure?.stderr ?? '')
}

/** Before the deadline, something that is merely slow is not the cause of what has failed for certain. */
function withoutOpenRoots(links: Links): Links {
  const isKept = ([symptom, { restates }]: [Candidate, Link]) =>
    restates || symptom.certainty.class !== 'certain' || !isOpen(rootOf(symptom, links))
  return new Map([...links].filter(isKept))
}

/**
 * What explains a failed run in which nothing is sure. Helm 4 gives up by itself on an object that it takes for failed,
 * and a container that stopped the run may have been started again by the time of the last look.
 */
function likeliest({ snapshot, failure }: View, candidates: readonly Candidate[]): Candidate[] {
  const isNamed = ({ kind, name }: ObjectRef) => {
    const escaped = RegExp.escape(name)
    return new RegExp(`${kind}/[^/\\s]*/${escaped} not ready|name: ${escaped}, kind: ${kind}`).test(
      failure?.stderr ?? '',
    )
  }
  const isPlausible = (it: Candidate) =>
    failure ? it.subjects.some(isNamed) : snapshot.ending === 'stopped' && !isOpen(it)
  return candidates
    .filter((it) => !isWarning(it) && isPlausible(it))
    .sort((a, b) => Number(a.mayRecover === undefined) - Number(b.mayRecover === undefined) || byLikelihood(a, b))
    .slice(0, 1)
}

export function weigh(view: View, candidates: readonly Candidate[]): Weighing {
  const result = view.snapshot.ending && judge(view.snapshot)?.result
  const failed = result !== undefined && result !== 'passed'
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
  const decisive = result === 'passed' ? [] : grounds.filter((it) => !isIgnored(it))
  return { links, failed, recoveryReasons, decisive, excused: grounds.filter(isIgnored) }
}
