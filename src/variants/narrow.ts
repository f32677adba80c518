// Which changes alter anything that the failing object uses or calls. It needs no cluster.
import { overlaidFiles } from '../chart/overlay.ts'
import { isCrdFile, isMetadata } from '../chart/paths.ts'
import { diffRenders } from '../diagnose/facts/render-diff.ts'
import { signatureOf } from '../diagnose/parsers/logs/signature.ts'
import { helmFailure } from '../judge/helm-outcomes.ts'
import { templateOf } from '../locate/chart/chart.ts'
import { isCustom, keyOf, refOf } from '../model/kube.ts'
import type { Rendered } from '../model/snapshot.ts'
import { type Change, sideIn } from './changes.ts'
import type { Fault } from './fault.ts'
import { undoing } from './overlays.ts'
import { type Reach, reachOf } from './reach.ts'
import { keepingOnly, naming } from './renders.ts'
import type { Sides } from './sides.ts'
import { changedWords, type Effect, effectsOf, effectWords, textOf, wordsIn } from './words.ts'

/** A change that is left standing. */
export interface Reaching {
  change: Change
  effects: Effect[]
  /** How likely its effects are to matter, before the failure's words are heard. */
  weight: number
  /** The chart does not render, and does with this change undone. */
  renders?: true
}

export interface Narrowed {
  reaching: Reaching[]
  /** Whether the renders differ in anything that some object may use. */
  differs: boolean
  /** The words of what the failing object uses, in the base and today. */
  words: [Set<string>, Set<string>]
}

/** Past this many renders for one fault, what has not been ruled out is left standing. */
const MOST_RENDERS = 150
const UNSURE = 0.2

const keyIn = ({ diff }: Effect) => keyOf(refOf(((diff.after ?? diff.before) as Rendered).object))
const nameOf = (effect: Effect) => `${keyIn(effect)} ${effect.field?.name ?? ''}`
const pathsOf = ({ parts }: Change) =>
  parts.flatMap(({ pair }) => [pair.before?.path, pair.after?.path]).filter((it) => it !== undefined)
export const changesCrd = (change: Change) => pathsOf(change).some(isCrdFile)

/** Lines and columns move with every change. */
export const isSameError = (a = '', b = '') =>
  signatureOf(a).replace(/\d+/g, '#') === signatureOf(b).replace(/\d+/g, '#')

export async function narrow(fault: Fault, sides: Sides): Promise<Narrowed> {
  const { changes, head } = sides
  if (!head.rendered) return narrowError(fault, sides, head.error)
  const named = naming(head.rendered, fault.snapshot)
  const [before, after] = [named(sides.base.rendered ?? []), named(head.rendered)]
  const reach = reachOf(fault, [before, after])
  const used = [before, after].map((rendered) => rendered.filter(({ object }) => reach.has(object)))
  const [was = [], is = []] = used
  const everything = reachOf({ ...fault, objects: [] }, [before, after])
  const all = effectsOf(diffRenders(before, after))
  const [wordsBefore, wordsAfter] = [
    wordsIn(textOf(was.map(({ object }) => object))),
    wordsIn(textOf(is.map(({ object }) => object))),
  ]
  const meetsCrds =
    is.some(({ object }) => isCustom(object) || object.kind.endsWith('RoleBinding')) ||
    fault.finding.rule === 'crd-missing'
  // Offline, `lookup` finds nothing, and so hides what a change does to a release that is there.
  const looksUp = ({ parts }: Change) =>
    parts.some(({ pair }) => sideIn(pair).lines?.some((it) => /\blookup "/.test(it)))
  const mayFind = fault.snapshot.run.operation !== 'install'
  const unseen = changes
    .filter((it) => (meetsCrds && changesCrd(it)) || (mayFind && looksUp(it)))
    .map((change) => ({ change, effects: [], weight: UNSURE }))
  const relevant = all.filter(({ diff, field }) => reach.weigh(diff, field) > 0)
  const found = relevant.length > 0 ? await attribute(relevant, { was, is, reach, named }, sides) : []
  return {
    reaching: [...found, ...unseen.filter(({ change }) => !found.some((it) => it.change === change))],
    differs:
      unseen.length > 0 || changes.some(looksUp) || all.some(({ diff, field }) => everything.weigh(diff, field) > 0),
    words: [wordsBefore, wordsAfter],
  }
}

interface Used {
  was: Rendered[]
  is: Rendered[]
  reach: Reach
  named: ReturnType<typeof naming>
}

/** Finds the changes behind the differences: by a word that only one of them has, or else by undoing them. */
async function attribute(relevant: Effect[], { was, is, reach, named }: Used, sides: Sides): Promise<Reaching[]> {
  const { pairs, changes, upgrade } = sides
  const files = [pairs.chart.files, overlaidFiles(pairs.chart.files, undoing(changes, pairs).files)]
  let keeps: ((path: string) => boolean) | undefined = keepingOnly([...was, ...is], files)
  const render = async (undone: readonly Change[]) => {
    const { rendered } = await sides.render(undoing(undone, pairs), { upgrade, keeps })
    return rendered && named(rendered).filter(({ object }) => reach.has(object))
  }
  let again = await render([])
  if (again?.length !== is.length) {
    keeps = undefined
    again = await render([])
  }
  const isReal = noiseFilter(relevant, effectsOf(diffRenders(again ?? is, is)))
  const reaching = (change: Change, effects: Effect[]): Reaching => ({
    change,
    effects,
    weight: Math.max(0, ...effects.map(({ diff, field }) => reach.weigh(diff, field))) || UNSURE,
  })

  const byObject = Map.groupBy(relevant, keyIn)
  const isRelevant = (effect: Effect) =>
    reach.weigh(effect.diff, effect.field) > 0 &&
    isReal(effect) &&
    byObject
      .get(keyIn(effect))
      ?.some((it) => nameOf(it).startsWith(nameOf(effect)) || nameOf(effect).startsWith(nameOf(it)))
  const open = changes.filter((change) =>
    change.with.some(
      (it) =>
        sideIn(it.parts.at(-1)?.pair ?? it.parts[0].pair).layer || pathsOf(it).some((path) => keeps?.(path) !== false),
    ),
  )
  const effectsBy = Map.groupBy(
    relevant.filter(isReal).flatMap((effect) => [...effectWords(effect)].map((word) => ({ word, effect }))),
    ({ word }) => word,
  )
  const changesBy = Map.groupBy(
    changes.flatMap((change) => [...changedWords(change)]),
    (word) => word,
  )
  // Only a guess, which decides what is rendered alone. Numbers such as 1 are in many changes.
  const templates = new Set(
    [...was, ...is].flatMap(({ template }) => templateOf(pairs.chart, template)?.file.text ?? []),
  )
  const read = wordsIn([...templates].join('\n'))
  const isRead = ({ key = '' }: Change) =>
    key
      .split('.')
      .slice(0, 3)
      .every((step) => !step || read.has(step))
  const plain: Reaching[] = []
  const [likely, unlikely]: [Change[], Change[]] = [[], []]
  for (const change of open) {
    const words = [...changedWords(change)].filter((word) => effectsBy.has(word))
    const own = words.filter((word) => word.length > 3 && /[\d_A-Z./-]/.test(word) && changesBy.get(word)?.length === 1)
    const effects = new Set(own.flatMap((word) => effectsBy.get(word) ?? []).map(({ effect }) => effect))
    // Few changes cost few renders, which also tell all of their effects.
    if (effects.size > 0 && open.length > 12) plain.push(reaching(change, [...effects]))
    else (words.length > 0 && isRead(change) ? likely : unlikely).push(change)
  }
  const tested = await bisect([likely, unlikely], async (undone) => {
    const rendered = await render(undone)
    const effects = rendered && effectsOf(diffRenders(rendered, is)).filter(isRelevant)
    return effects?.length === 0 ? undefined : (effects ?? [])
  })
  return [...plain, ...tested.map(([change, effects]) => reaching(change, effects ?? []))]
}

/** In a field that differs between two renders of one chart, only the words that do not count. */
function noiseFilter(relevant: readonly Effect[], random: readonly Effect[]): (effect: Effect) => boolean {
  const wordsOf = (side: { value: unknown } | undefined) => wordsIn(textOf(side?.value))
  const noisy = new Map(random.map((effect) => [nameOf(effect), effect.field]))
  const inBase = new Map(relevant.map((effect) => [nameOf(effect), effect.field?.before]))
  return (effect) => {
    const [noise, { field }] = [noisy.get(nameOf(effect)), effect]
    if (!noise || !field?.before) return true
    const [one, other, own] = [wordsOf(noise.before), wordsOf(noise.after), wordsOf(field.before)]
    const old = wordsOf(inBase.get(nameOf(effect)))
    return !one.intersection(other).isSubsetOf(own) || !own.isDisjointFrom(old.difference(one).difference(other))
  }
}

/**
 * The changes for which `test` gives something, found by halving each group for which it does. Where it does for a
 * group and for neither half, the whole group is kept.
 */
async function bisect<Found>(
  groups: readonly Change[][],
  test: (undone: Change[]) => Promise<Found | undefined>,
): Promise<[Change, Found | undefined][]> {
  let left = MOST_RENDERS
  async function search(group: Change[]): Promise<[Change, Found | undefined][]> {
    const [first] = group
    if (!first || left-- <= 0) return group.map((change) => [change, undefined])
    const found = await test(group)
    if (found === undefined) return []
    if (group.length === 1) return [[first, found]]
    const inner = await within(group)
    return inner.length > 0 ? inner : group.map((change) => [change, found])
  }
  const within = async (group: Change[]) => {
    const size = group.length <= 4 ? 1 : Math.ceil(group.length / 2)
    const parts = Array.from({ length: Math.ceil(group.length / size) }, (_, at) =>
      group.slice(at * size, (at + 1) * size),
    )
    return (await Promise.all(parts.map(search))).flat()
  }
  const [likely = [], ...others] = groups
  return (await Promise.all([...likely.map((change) => search([change])), ...others.map(search)])).flat()
}

/** For a chart that does not render: the changes without which it does, or else without which the error is another. */
async function narrowError(fault: Fault, { pairs, changes, render, upgrade }: Sides, error: string): Promise<Narrowed> {
  const words = wordsIn(error)
  const isNamed = (change: Change) =>
    pathsOf(change).some((path) => error.includes(path.slice(path.lastIndexOf('templates/')))) ||
    !changedWords(change).isDisjointFrom(words)
  const { named = [], others = [] } = Object.groupBy(changes, (change) => (isNamed(change) ? 'named' : 'others'))
  const found = await bisect([named, others], async (undone) => {
    const result = await render(undoing(undone, pairs), { upgrade })
    return isSameError(result.error, error)
      ? undefined
      : { renders: result.rendered !== undefined, alone: undone.length === 1 }
  })
  const mending = found.filter(([, it]) => it?.renders && it.alone)
  // A chart that needs a cluster to render may have failed for another reason.
  const isTheFault = helmFailure(fault.snapshot) !== undefined
  return {
    reaching:
      mending.length > 0 && isTheFault
        ? mending.map(([change]) => ({ change, effects: [], weight: 1, renders: true }))
        : (isTheFault ? found.map(([change]) => change) : changes).map((change) => ({
            change,
            effects: [],
            weight: UNSURE,
          })),
    differs: true,
    words: [new Set(), new Set()],
  }
}

/** With no render to go by, only Chart.yaml and the dependencies can have kept Helm from loading the chart. */
export function narrowUnloaded(changes: readonly Change[]): Narrowed {
  const isBump = ({ added }: Change) => /^(?:version|appVersion):/.test(added[0] ?? '')
  const reaching = changes
    .filter((it) => it.dependency !== undefined || (pathsOf(it).some(isMetadata) && !isBump(it)))
    .map((change) => ({ change, effects: [], weight: 1 }))
  return { reaching, differs: true, words: [new Set(), new Set()] }
}
