// What can be said of a fault from all that is known. "Proved" is said only of what was installed.
import type { Finding } from '../model/finding.ts'
import type { Attribution } from '../model/proof.ts'
import type { BaseComparison } from './base-comparison.ts'
import type { Revealed } from './revealed.ts'
import { smallestFix } from './search.ts'
import { type Blamed, MOST_LISTED, suspicion, withCompanions } from './suspicion.ts'
import { counts, type Inquiry, isTied, type Trial } from './trials.ts'

export interface Conclusion {
  attribution: Attribution
  revealed: Finding[]
  /** The rule's patch did not remove its fault. */
  isWithdrawn?: true
}

type Reveal = (trial: Trial) => Revealed[]

export function conclude(inquiry: Inquiry, comparison: BaseComparison | undefined, reveal: Reveal): Conclusion {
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
    return { attribution: { patch: '' }, revealed: [], isWithdrawn: true }
  // Another object failed first, so this one may yet have.
  if (headway === 'earlier') return { attribution: {}, revealed: [] }
  return { attribution: { patchResult: 'reveals' }, revealed: revealed.map(({ finding }) => finding) }
}

function provedChange(inquiry: Inquiry, comparison: BaseComparison, reveal: Reveal) {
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

  const patch = comparison.undoPatch(blamed.slice(0, undone.length).map(({ change }) => change))
  const passes = trial.variant.result === 'passes'
  const result = passes
    ? 'the release passes'
    : `this fault goes, and another ${trial.variant.others.length > 0 ? 'shows' : 'stays'}`
  const isEither = passes && partners.some(({ undone: [index = 0] }) => !changes[index]?.with.includes(first.change))
  const listed = withCompanions(isEither ? blamed : blamed.slice(0, undone.length), suspects)
  const more = listed.length - 1
  const conclusion = isEither
    ? `These changes break it only together; with ${blamed.length > 2 ? 'any one' : 'either'} undone, ${result}.`
    : undone.length > 1
      ? `These ${listed.length} changes break it; with them undone, ${result}.`
      : `This change breaks it; with it ${more ? `and the ${more > 1 ? `${more} that go` : 'one that goes'} with it ` : ''}undone, ${result}.`
  const attribution: Attribution = {
    origin: 'change',
    ...(inquiry.isConfirmed || isTied(inquiry, fix)
      ? { proved: true, conclusion }
      : { conclusion: `This is the likely cause: with it undone ${result}, but that was not seen a second time.` }),
    changes: listed.slice(0, MOST_LISTED).map(comparison.describe),
    ...(patch ? { patch, undoes: true } : { patch: '' }),
    patchResult: passes ? 'passes' : 'reveals',
  }
  return {
    attribution,
    revealed: passes ? [] : reveal(trial).map(({ finding }) => finding),
    trial,
    first: first.change,
  }
}
