import { withoutRemoved } from '../../model/commands.ts'
import type { Diagnosed, Severity } from '../../model/finding.ts'
import { labelOf } from '../../model/kube.ts'
import { unevenNodes } from '../facts/nodes.ts'
import type { View } from '../view.ts'
import { clip } from '../words.ts'
import { type Candidate, vaguenessOf } from './candidates.ts'
import { byLikelihood, type Links, lineageOf, rootOf } from './causes.ts'
import { isWarning } from './severity.ts'

/** `note` is one more line of evidence. */
export function findingOf(view: View, candidate: Candidate, severity: Severity, note?: string): Diagnosed {
  const { rule, subject, blame, title, fix, chain = [], fingerprint, targets, edits = [] } = candidate
  const resource = subject ? labelOf(subject) : ''
  const workload = subject && view.workload(subject)
  const event = workload?.hook?.event
  const head = subject ? [event ? `${resource} (${event})` : resource] : []
  const nodes = workload && severity === 'error' ? unevenNodes(workload) : undefined
  const evidence = [...candidate.evidence, ...(nodes ? [nodes] : []), ...(note ? [note] : [])]
  const approximate = candidate.approximate ?? (targets[0]?.kind === 'process' && vaguenessOf(candidate) > 0)
  return {
    rule: rule.id,
    severity,
    blame,
    // Names and amounts in it come from messages, which may hold anything.
    title: clip(title, 600),
    resource,
    evidence,
    fix: withoutRemoved(view.run, fix),
    chain: [...head, ...chain],
    fingerprint,
    ...(candidate.identity && { identity: candidate.identity }),
    ...(candidate.logs?.length ? { logs: candidate.logs } : {}),
    ...(approximate && { approximate }),
    targets,
    edits,
    ...(candidate.absent && { absent: candidate.absent }),
  }
}

/** The root causes of `grounds` in their order, then all the symptoms of those. */
export function withRelatives(
  grounds: readonly Candidate[],
  candidates: readonly Candidate[],
  links: Links,
): Candidate[] {
  const roots = new Set(grounds.map((it) => rootOf(it, links)))
  const between = new Set(grounds.flatMap((it) => lineageOf(it, links)))
  const symptoms = candidates.filter(
    (it) => links.has(it) && roots.has(rootOf(it, links)) && (between.has(it) || !isWarning(it)),
  )
  return [...roots, ...symptoms.sort(byLikelihood)].filter((it) => !links.get(it)?.restates)
}

export function linkedFindingOf(view: View, candidate: Candidate, severity: Severity, links: Links): Diagnosed {
  const cause = lineageOf(candidate, links)
    .slice(1)
    .find((it) => !links.get(it)?.restates)
  const quote = [...links].find(([it, link]) => it.quote && link.restates && link.cause === candidate)?.[0].quote
  const isNew = quote && !candidate.evidence.some((line) => line.includes(clip(quote.message, 60).slice(0, -1)))
  const note = isNew ? `${quote.reason}: ${clip(quote.message, 600)}` : undefined
  return { ...findingOf(view, candidate, severity, note), ...(cause && { causedBy: cause.fingerprint }) }
}
