// All that can be found out of a failed run's faults from its base, with no cluster.
import type { Installation } from '../helm/argv.ts'
import { giverOf, imagesIn } from '../model/images.ts'
import { shortened } from '../model/words.ts'
import type { Surroundings } from '../release/context.ts'
import type { Change } from './changes.ts'
import { type Describer, describerOf } from './describe.ts'
import type { Fault } from './fault.ts'
import { isSameError, narrow, narrowUnloaded } from './narrow.ts'
import { undoPatch } from './overlays.ts'
import type { BaseVersion, Pairs } from './pairs.ts'
import { rank, type Suspect } from './rank.ts'
import { type Sides, sidesOf } from './sides.ts'

export interface KnownBase extends BaseVersion {
  commit: string
  /** For people. */
  name: string
  /** What else has changed, outside this release's chart and values, that it may depend on. */
  besides: string[]
  /** The fingerprints of the faults that an earlier run of that commit had. */
  hadFaults: string[]
}

export interface BaseComparison extends Omit<Describer, 'isSecret'> {
  base: Pick<KnownBase, 'commit' | 'name' | 'besides'>
  pairs: Pairs
  changes: Change[]
  undoPatch(changes: readonly Change[]): string | undefined
  /** For each fault, in their order. */
  leads: Lead[]
}

export interface Lead {
  suspects: Suspect[]
  /** The changes of `suspects`, and then the rest. None when no install could tell anything of them. */
  changes: Change[]
  /** The sentence to say, if the base is known to have the fault as well. */
  inBase?: string
  /** The release has an image of the `images` input, which the base did not. */
  asksOfImages?: boolean
}

/** Throws, with words that can follow "Nothing was compared", when the base does not render. */
export async function compareWithBase(
  failed: Installation,
  [first, ...others]: [Fault, ...Fault[]],
  base: KnownBase,
  surroundings: Surroundings,
): Promise<BaseComparison> {
  const { workspace, redactor } = surroundings
  const sides = await sidesOf(failed, first.snapshot, base, surroundings)
  const { pairs, changes } = sides
  const isUnloaded = failed.chart.failure !== undefined
  const { error } = sides.base
  // A chart that renders only on a cluster has the same error on both sides too, and that is not its fault.
  const isAlike = isSameError(error, sides.head.error) && first.snapshot.rendered.length === 0
  if (error && !isUnloaded && !isAlike)
    throw new Error(`the base does not render: ${shortened(redactor.text(error), 300)}`)

  const leads: Lead[] = []
  const hasGiven = imagesIn(first.snapshot.rendered).some(({ image }) => giverOf(failed.spec.images?.lines, image))
  for (const fault of [first, ...others]) {
    const asksOfImages = hasGiven && !base.hadFaults.includes(fault.finding.fingerprint)
    leads.push({ ...(await leadOf(fault, sides, base, isUnloaded, workspace)), asksOfImages })
  }
  const { isSecret, ...describer } = describerOf(sides, workspace, redactor)
  const patchOf = (undone: readonly Change[]) =>
    undone.flatMap((it) => it.with).some(isSecret) ? undefined : undoPatch(undone, base.plans, workspace)
  return { ...describer, base, pairs, changes, leads, undoPatch: patchOf }
}

async function leadOf(
  fault: Fault,
  sides: Sides,
  base: KnownBase,
  isUnloaded: boolean,
  workspace: string,
): Promise<Lead> {
  const { changes } = sides
  const inBase = (sentence: string) => ({ suspects: [], changes: [], inBase: sentence })
  if (base.hadFaults.includes(fault.finding.fingerprint))
    return inBase('The base fails in the same way: the earlier report has this fault.')
  if (changes.length === 0)
    return inBase(`The chart and its values are as in ${base.name}, so no change to them is to blame.`)
  if (isUnloaded) return { suspects: rank(fault, narrowUnloaded(changes), workspace), changes: [] }
  if (sides.base.error) return inBase('The base fails in the same way: it does not render either.')

  const narrowed = await narrow(fault, sides)
  if (!narrowed.differs)
    return inBase(`The chart renders as in ${base.name}, in all that is used, so no change to it is to blame.`)
  const suspects = rank(fault, narrowed, workspace)
  return { suspects, changes: [...new Set([...suspects.map(({ change }) => change), ...changes])] }
}
