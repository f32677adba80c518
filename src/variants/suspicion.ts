// What is left to say of a fault when no change was proved to be its cause.
import type { Attribution } from '../model/proof.ts'
import { listOf, plural } from '../model/words.ts'
import type { BaseComparison } from './base-comparison.ts'
import type { Change } from './changes.ts'
import { STAGES } from './fault.ts'
import type { Suspect } from './rank.ts'
import { isCleared, smallestFix } from './search.ts'
import { baseFails, counts, type Inquiry, isGone } from './trials.ts'

export type Blamed = Pick<Suspect, 'change' | 'at'>

export const MOST_LISTED = 5
/** How many times the score of the next a suspect must have, to be named without proof for its words alone. */
const CLEAR_LEAD = 3

/** With the changes that were undone along with them. */
export function withCompanions(blamed: readonly Blamed[], suspects: readonly Suspect[]): Blamed[] {
  const all = new Set([...blamed.map(({ change }) => change), ...blamed.flatMap(({ change }) => change.with)])
  return [...all].map((change) => suspects.find((it) => it.change === change) ?? { change })
}

export function suspicion(
  inquiry: Inquiry,
  comparison: BaseComparison,
): { attribution: Attribution; undone?: Change[] } {
  const { fault, suspects, control, isContradicted, inBase, ownImages } = inquiry
  const {
    describe,
    base: { name, besides },
  } = comparison
  const subject = fault.finding.resource || 'the release'
  const elsewhere = `${listOf(besides, 3)} may differ from ${name} too`
  const isCounted = counts(inquiry)
  const isSeen = baseFails(inquiry) || ownImages?.result === 'same'
  if (isSeen || inBase) {
    const said = isSeen ? 'The base fails in the same way.' : inBase
    if (ownImages?.result === 'passes') {
      const conclusion = `An image that \`images\` gives is the likely cause, and no change to the chart: ${name} passes with its own images.`
      return { attribution: { origin: 'change', conclusion } }
    }
    if (inquiry.asksOfImages && ownImages?.result !== 'same')
      return {
        attribution: { conclusion: 'No change to the chart is to blame, but an image that `images` gives may be.' },
      }
    if (besides.length === 0)
      return { attribution: { origin: 'base', ...(isSeen && { proved: true }), conclusion: said } }
    return {
      attribution: {
        conclusion: `No change that was compared is to blame, but ${elsewhere}.`,
      },
    }
  }

  const fix = isCounted ? smallestFix(inquiry) : undefined
  const standing = suspects.filter(
    (_, index) => !isCounted || (!isCleared([index], inquiry) && fix?.includes(index) !== false),
  )
  const [top] = standing
  const rivals = standing.filter(({ change }) => !top?.change.with.includes(change))
  const alone = isCounted && top && inquiry.tried.find(({ undone }) => undone.join() === String(suspects.indexOf(top)))
  const failsOtherwise = alone && alone.variant.result === 'other'
  const blaming = (conclusion: string) => ({
    attribution: {
      origin: 'change' as const,
      conclusion: failsOtherwise ? `${conclusion} With it undone, the release fails in another way.` : conclusion,
      changes: withCompanions(standing.slice(0, 1), suspects).slice(0, MOST_LISTED).map(describe),
    },
    undone: failsOtherwise ? undefined : standing.slice(0, 1).map(({ change }) => change),
  })
  const listing = (conclusion: string) => ({
    attribution: { conclusion, ...(top && { changes: standing.slice(0, MOST_LISTED).map(describe) }) },
  })
  if (isContradicted || (control && isGone(control))) {
    const { operation, firstInstalledHere } = fault.snapshot.run
    const isUpgrade = operation !== 'install' || firstInstalledHere === false
    if (
      !isContradicted &&
      top &&
      (top.tie === 'line' ? isUpgrade || fault.stage < STAGES.started : isUpgrade && top.tie && rivals.length === 0)
    )
      return blaming(
        `This change is the likely cause, which a variant cannot prove: a first install in a new namespace does not have the fault.`,
      )
    const why = isUpgrade
      ? 'comes with the upgrade, or only sometimes'
      : 'comes only sometimes, or only in that namespace'
    const conclusion = `No change is blamed: installed again, the chart did not always have this fault, so it ${why}.`
    return isUpgrade ? listing(conclusion) : { attribution: { conclusion } }
  }

  if (!top) {
    const conclusion = fix
      ? `The base does not have this fault, and which change brought it was not found.`
      : `No change since ${name} is known to alter anything that ${subject} uses or calls.`
    return { attribution: { conclusion } }
  }
  if (top.renders) return blaming('This change breaks it; with it undone, the chart renders.')
  if (!top.tie && !fix && besides.length > 0) return listing(`No change is known to be the cause, and ${elsewhere}.`)
  if (rivals.length === 0)
    return blaming(
      `This change is the likely cause, not proved: no other since ${name} ${standing.length < suspects.length ? 'is left that ' : ''}alters anything that ${subject} uses or calls.`,
    )
  const among = `of ${plural(standing.length, 'change')} that alter what ${subject} uses or calls`
  if (top.tie === 'line')
    return blaming(`This change is the likely cause, not proved: ${among}, it has the line at fault.`)
  if (top.tie && top.score >= CLEAR_LEAD * (rivals[0]?.score ?? 0))
    return blaming(`This change is the likely cause, not proved: ${among}, it is the one that the failure names.`)
  const conclusion = fix
    ? `One of these ${standing.length} changes is the likely cause: with them undone, the fault goes.`
    : `${standing.length} changes since ${name} alter what ${subject} uses or calls, and none is known to be the cause.`
  return listing(conclusion)
}
