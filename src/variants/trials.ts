// Spends installs on one fault: as few as can tell what is to blame, and whether the rule's patch works.
import type { Overlay } from '../chart/overlay.ts'
import type { Lead } from './base-comparison.ts'
import type { Change } from './changes.ts'
import { type Fault, STAGES } from './fault.ts'
import { isCleared, nextToUndo, smallestFix, type Tried } from './search.ts'
import type { Variant } from './verify.ts'

export interface Trial {
  overlay: Overlay
  variant: Variant
}

/** All that is known of one fault. `tryOut` adds to it, and it can be read at any time. */
export interface Inquiry extends Lead {
  fault: Fault
  /** The rule's. `isWithin`: it only touches the lines of the first suspect. */
  patch?: { overlay: Overlay; isWithin: boolean; trial?: Trial }
  tried: (Tried & Trial)[]
  /** The unchanged chart, installed as the variants are. */
  control?: Variant
  /** The base without the `images` input. Every other variant keeps its images, so that only the chart differs. */
  ownImages?: Variant
  /** A second round gave the same answer as the first, or another. */
  isConfirmed?: boolean
  isContradicted?: boolean
  /** An install that was wanted did not end in time. */
  isCut?: boolean
  /** No install is left that could make the fix smaller. */
  isSettled?: boolean
}

export interface VariantInstaller {
  /** How many fit side by side. */
  width: number
  /** The failed release was a first install in a namespace of its own, as a variant is. */
  isAlike: boolean
  /** It was an upgrade, so that a first install may well not fail at all. */
  isUpgrade: boolean
  /** An overlay is installed once, unless `again`. Undefined once the time is up. */
  install(what: readonly Change[] | 'patch' | 'own-images', options?: { again: true }): Promise<Trial | undefined>
  /** Helm never replaces the CRDs of `crds/`, so a variant would not show what undoing this does. */
  cannotUndo(change: Change): boolean
}

export const isGone = ({ result, headway }: Variant) => result === 'passes' || headway === 'further'
const reproduces = ({ result, crowdedAlike }: Variant) => result === 'same' || crowdedAlike === true

/** Variants count only if the unchanged chart fails in the same way beside them, or need not be asked. */
export const counts = ({ control, isContradicted }: Inquiry) => !isContradicted && (!control || reproduces(control))

/** Whether the fault was seen to stay with every change undone. */
export const baseFails = (inquiry: Inquiry) =>
  counts(inquiry) && inquiry.changes.length > 0 && isCleared([...inquiry.changes.keys()], inquiry)

/** Where no change to the chart is to blame, the new images may be. */
export async function tryOwnImages(inquiry: Inquiry, installer: VariantInstaller): Promise<void> {
  if (!inquiry.inBase && !baseFails(inquiry)) return
  const [own, unchanged] = await Promise.all([installer.install('own-images'), installer.install([])])
  inquiry.isCut ||= !own || !unchanged
  if (unchanged && reproduces(unchanged.variant)) inquiry.ownImages = own?.variant
}

function searchOf({ suspects, changes, tried }: Inquiry) {
  return { scores: changes.map((_, index) => suspects[index]?.score ?? 0), tried }
}

export async function tryOut(inquiry: Inquiry, installer: VariantInstaller): Promise<void> {
  const { fault, suspects, changes, patch, tried } = inquiry
  const [top] = suspects
  const changesAt = (undone: readonly number[]) => undone.flatMap((index) => changes[index] ?? [])
  const install: VariantInstaller['install'] = async (...request) => {
    const trial = await installer.install(...request)
    inquiry.isCut ||= !trial
    return trial
  }
  async function undo(undone: number[]): Promise<Variant | undefined> {
    const trial = await install(changesAt(undone))
    if (!trial) return undefined
    const isBlind = undone.some((index) => suspects[index] && installer.cannotUndo(suspects[index].change))
    const seen = isGone(trial.variant) ? 'gone' : trial.variant.result === 'same' && !isBlind ? 'same' : 'unclear'
    tried.push({ ...trial, undone, fault: seen })
    return trial.variant
  }
  async function tryControl(): Promise<void> {
    const cut: Variant = { result: 'not-tried', installed: false, others: [], folder: '' }
    // Until it has failed too, nothing that a variant shows can be relied on.
    inquiry.control = cut
    inquiry.control = (await install([]))?.variant ?? cut
  }
  async function tryPatch(): Promise<void> {
    if (patch) patch.trial = await install('patch')
  }

  // No process has run, so chance had no part in it.
  const isCertain = fault.stage < STAGES.started && top?.tie === 'line'
  const needsControl = !installer.isAlike || (top !== undefined && !isCertain)
  if (installer.isUpgrade) await tryControl()
  let extras = [
    ...(needsControl && !installer.isUpgrade ? [tryControl] : []),
    ...(patch && (!top?.tie || patch.isWithin) ? [tryPatch] : []),
  ]
  // Two changes that meet in one setting may be at fault only together.
  const partner = suspects.findIndex(
    ({ change, echoes, tie }) =>
      top?.tie &&
      !change.with.some((it) => top.change.with.includes(it)) &&
      (tie === 'line' || !echoes.isDisjointFrom(top.echoes)),
  )
  while (counts(inquiry) && !inquiry.isCut) {
    const wave = nextToUndo(searchOf(inquiry), Math.max(1, installer.width - extras.length))
    if (tried.length === 0 && partner > 0 && !wave.some((it) => it.join() === String(partner))) wave.push([partner])
    inquiry.isSettled = wave.length === 0
    const [variants] = await Promise.all([Promise.all(wave.map(undo)), ...extras.map((extra) => extra())])
    extras = []
    const isBlocked = variants.every((it) => it?.result === 'not-tried') && !inquiry.control?.crowdedAlike
    if (inquiry.isSettled || isBlocked) break
  }
  if (!counts(inquiry)) return

  const fix = smallestFix(inquiry)
  if (!fix || !inquiry.isSettled) return patch?.trial ? undefined : tryPatch()
  if (isTied(inquiry, fix)) return
  // One pass beside one failure may be chance.
  const [mended, unchanged] = await Promise.all([
    install(changesAt(fix), { again: true }),
    install([], { again: true }),
  ])
  inquiry.isContradicted = mended?.variant.result === 'same' || (unchanged !== undefined && isGone(unchanged.variant))
  inquiry.isConfirmed = mended && unchanged && isGone(mended.variant) && reproduces(unchanged.variant)
}

/** Whether the failure itself points at the changes of a fix, and cannot well have come by chance. */
export function isTied(inquiry: Inquiry, fix: readonly number[]): boolean {
  if (inquiry.fault.isOneOff) return false
  const blamed = fix.filter((index) => !isCleared([index], inquiry))
  return (blamed.length > 0 ? blamed : fix).some(
    (index) => inquiry.suspects[index]?.tie || inquiry.suspects[index]?.isHinted,
  )
}
