import type { View } from '../view.ts'
import type { Candidate } from './candidates.ts'
import { type Links, lineageOf } from './causes.ts'

/**
 * Whether a sure candidate settles the matter. A symptom does not while its cause may yet pass, as crashes do not
 * while the database waits for a node.
 */
export function isConclusive(candidate: Candidate, confirmed: ReadonlySet<Candidate>, links: Links): boolean {
  if (!confirmed.has(candidate)) return false
  const causes = lineageOf(candidate, links).slice(1)
  return (
    candidate.certainty.class === 'certain' ||
    causes.every((it) => confirmed.has(it) || it.certainty.class === 'warning')
  )
}

/** Whether the `fail-fast` mode lets a conclusive candidate end the run. */
export function mayStop({ run, snapshot, onKind }: View, { certainty, rule }: Candidate): boolean {
  const { failFast } = run.judging
  if (failFast !== 'auto') return failFast
  // With `install: false` there is nothing to interrupt.
  if (onKind || run.operation === 'diagnose') return true
  if (run.operation === 'upgrade' && snapshot.phase === 'installing') return false
  return certainty.class === 'certain' && !rule.othersMayFix
}
