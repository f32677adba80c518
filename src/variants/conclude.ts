// What can be said of a fault from all that is known. "Proved" is said only of what was installed.
import type { Finding } from '../model/finding.ts'
import type { Attribution } from '../model/proof.ts'
import { listOf, plural } from '../model/words.ts'
import type { Change } from './changes.ts'
import type { Comparison } from './comparison.ts'
import { STAGES } from './fault.ts'
import type { Suspect } from './rank.ts'
import type { Revealed } from './revealed.ts'
import { isCleared, smallestFix } from './search.ts'
import { counts, type Inquiry, isGone, type Trial } from './trials.ts'

export interface Conclusion {
  attribution: Attribution
  revealed: Finding[]
}

type Reveal = (trial: Trial) => Revealed[]
type Blamed = Pick<Suspect, 'change' | 'at'>

const MOST_LISTED = 5
/** How many times the score of the next a suspect must have, to be named without proof for its words alone. */
const CLEAR_LEAD = 3

export function conclude(inquiry: Inquiry, comparison: Comparison | undefined, reveal: Reveal): Conclusion {
  const patched = patchConclusion(inquiry, reveal)
  if (!comparison) return patched
  const proved = provedChange(inquiry, comparison, reveal)
  if (proved) {
    // The rule's patch keeps what the change was meant to do.
    const isBetter =
      patched.attribution.patchResult === 'passes' && inquiry.patch?.isWithin && proved.first === inquiry.changes[0]
    const { patch, undoes, patchResult, ...rest } = proved.attribution
    const isDifferent = inquiry.patch?.trial?.variant !== proved.trial.variant
    return isBetter && isDifferent ? { ...patched, attribution: { ...rest, ...patched.attribution } } : proved
  }
  const { attribution, undone } = suspicion(inquiry, comparison)
  const hasPatch = patched.attribution.patch ?? inquiry.fault.finding.patch
  const patch = undone && !hasPatch ? comparison.undoPatch(undone) : undefined
  return { ...patched, attribution: { ...attribution, ...patched.attribution, ...(patch && { patch, undoes: true }) } }
}

function patchConclusion(inquiry: Inquiry, reveal: Reveal): Conclusion {
  const trial = counts(inquiry) ? inquiry.patch?.trial : undefined
  const { result, headway, others = [] } = trial?.variant ?? {}
  if (!trial || result === 'not-tried') return { attribution: {}, revealed: [] }
  if (result === 'passes') return { attribution: { patchResult: 'passes' }, revealed: [] }
  const revealed = reveal(trial)
  const { resource } = inquiry.fault.finding
  const isWorse = headway === 'earlier' && others.some((it) => it.resource === resource || !it.resource)
  if (result === 'same' || isWorse || revealed.some(({ isOwn }) => isOwn))
    return { attribution: { patch: '' }, revealed: [] }
  // Another object failed first, so this one may yet have.
  if (headway === 'earlier') return { attribution: {}, revealed: [] }
  return { attribution: { patchResult: 'reveals' }, revealed: revealed.map(({ finding }) => finding) }
}

function provedChange(inquiry: Inquiry, comparison: Comparison, reveal: Reveal) {
  const { tried, suspects, changes, isSettled } = inquiry
  const fix = smallestFix(inquiry)
  if (!counts(inquiry) || !fix || (fix.length > 1 && !isSettled)) return undefined
  const alone = (index: number) => tried.find(({ undone }) => undone.length === 1 && undone[0] === index)
  // Of two faults in one container, undoing this one's change leaves the other's.
  const own =
    fix.length > 1 ? fix.filter((index) => alone(index)?.variant.headway === 'level' && suspects[index]?.tie) : []
  const undone = own.length === 1 ? own : fix
  const trial = tried.find((it) => it.undone.join() === undone.join())
  const partners =
    undone.length === 1
      ? tried.filter((it) => it !== trial && it.undone.length === 1 && it.variant.result === 'passes')
      : []
  const blamed = [...undone, ...partners.flatMap((it) => it.undone)].flatMap((index): Blamed[] => {
    const change = changes[index]
    return change ? [suspects[index] ?? { change }] : []
  })
  const [first] = blamed
  if (!trial || !first) return undefined

  const undoneChanges = blamed.slice(0, undone.length).map(({ change }) => change)
  const passes = trial.variant.result === 'passes'
  const result = passes ? 'the release passes' : 'this fault goes, and another shows'
  const isEither = passes && partners.some(({ undone: [index = 0] }) => !changes[index]?.with.includes(first.change))
  const listed = withCompanions(isEither ? blamed : blamed.slice(0, undone.length), suspects)
  const more = listed.length - 1
  const conclusion = isEither
    ? `These changes break it only together; with ${blamed.length > 2 ? 'any one' : 'either'} undone, ${result}.`
    : undone.length > 1
      ? `These ${listed.length} changes break it; with them undone, ${result}.`
      : `This change breaks it; with it ${more ? `and the ${more > 1 ? `${more} that go` : 'one that goes'} with it ` : ''}undone, ${result}.`
  const attribution: Attribution = {
    ...{ origin: 'change', proved: true, conclusion },
    changes: listed.slice(0, MOST_LISTED).map(comparison.describe),
    ...{ patch: comparison.undoPatch(undoneChanges) ?? '', undoes: true, patchResult: passes ? 'passes' : 'reveals' },
  }
  return {
    attribution,
    revealed: passes ? [] : reveal(trial).map(({ finding }) => finding),
    trial,
    first: first.change,
  }
}

/** With the changes that were undone along with them. */
function withCompanions(blamed: readonly Blamed[], suspects: readonly Suspect[]): Blamed[] {
  const all = new Set([...blamed.map(({ change }) => change), ...blamed.flatMap(({ change }) => change.with)])
  return [...all].map((change) => suspects.find((it) => it.change === change) ?? { change })
}

/** What is left to say when no change was proved to be the cause. */
function suspicion(inquiry: Inquiry, comparison: Comparison): { attribution: Attribution; undone?: Change[] } {
  const { fault, suspects, changes, control, isContradicted, inBase } = inquiry
  const {
    describe,
    base: { name, besides },
  } = comparison
  const subject = fault.finding.resource || 'the release'
  const isCounted = counts(inquiry)
  const baseFails = isCounted && changes.length > 0 && isCleared([...changes.keys()], inquiry)
  if (baseFails || inBase) {
    const said = baseFails ? 'The base fails in the same way.' : inBase
    if (besides.length === 0)
      return { attribution: { origin: 'base', ...(baseFails && { proved: true }), conclusion: said } }
    return {
      attribution: {
        conclusion: `No change to this chart or its values is to blame, but ${listOf(besides, 3)} may differ from ${name} too.`,
      },
    }
  }

  const fix = isCounted ? smallestFix(inquiry) : undefined
  const standing = suspects.filter(
    (_, index) => !isCounted || (!isCleared([index], inquiry) && fix?.includes(index) !== false),
  )
  const [top] = standing
  const rivals = standing.filter(({ change }) => !top?.change.with.includes(change))
  const blaming = (conclusion: string) => ({
    attribution: {
      origin: 'change' as const,
      conclusion,
      changes: withCompanions(standing.slice(0, 1), suspects).slice(0, MOST_LISTED).map(describe),
    },
    undone: standing.slice(0, 1).map(({ change }) => change),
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
    return {
      attribution: {
        conclusion: `No change is blamed: installed again, the chart did not always have this fault, so it ${why}.`,
      },
    }
  }

  if (!top) {
    const conclusion = fix
      ? `The base does not have this fault, and which change brought it was not found.`
      : `No change since ${name} is known to alter anything that ${subject} uses or calls.`
    return { attribution: { conclusion } }
  }
  if (top.renders) return blaming('This change breaks it; with it undone, the chart renders.')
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
  return { attribution: { conclusion, changes: standing.slice(0, MOST_LISTED).map(describe) } }
}
