import { isTemplate } from '../../chart/paths.ts'
import { type FieldPath, valueAt } from '../../model/kube.ts'
import { childrenOf, type Leaf, startsWith } from '../../model/tree.ts'
import type { ChartFile } from '../chart/chart.ts'
import type { Search } from '../search.ts'
import { occurrences } from '../source.ts'
import type { VisibleLeaf } from '../template/reads.ts'
import type { Stage } from '../template/stage.ts'
import { type Match, type Matcher, matcherFor } from './likeness.ts'
import type { Passage } from './passages.ts'
import { spellingsOf } from './tags.ts'
import { surroundings } from './value-sources.ts'

/** Something that reads like a passage, and may be where it comes from. */
export type Suspect = Match &
  (
    | { kind: 'value' | 'key'; key: FieldPath; text: string; value?: unknown }
    | { kind: 'file'; file: ChartFile; shift: number }
  )

type InValues = Extract<Suspect, { key: FieldPath }>

const MOST_SUSPECTS = 300
const NEIGHBOURHOOD = 100

/**
 * The suspects in groups, each to be tried in one render. A group is only made when those before it gave nothing, and
 * those that may break the chart when tagged come late: keys, switches, and the text of helpers.
 */
export function* suspectsFor(search: Search, passage: Passage): Generator<Suspect[]> {
  const { text, start, end, field, origins } = passage
  const { leaves, named } = surroundings(search, field, origins)
  const around = text.slice(Math.max(0, start - NEIGHBOURHOOD), Math.min(end, start + NEIGHBOURHOOD) + NEIGHBOURHOOD)
  const { true: switches = [], false: others = [] } = Object.groupBy(
    leaves.filter(({ value }) => typeof value !== 'object'),
    ({ value }) => String(typeof value === 'boolean'),
  )
  const likeliest = (groups: InValues[][]) => nearest(search, groups, around).flat()
  const matcher = matcherFor(passage)
  yield [...likeliest(inValues(others, matcher)), ...inFiles(search, field.stage, matcher)]

  // A key that a template reads by its name is seldom printed, and is missed once it has another.
  const templates = [...field.stage.files].flatMap(([name, bytes]) => (isTemplate(name) ? bytes : []))
  const isRead = ({ key }: InValues) => templates.some((bytes) => bytes.includes(`.${key.slice(-2).join('.')}`))
  const keys = Object.groupBy(likeliest(inKeys(leaves, field.stage, matcher)), (key) => String(isRead(key)))
  yield keys.false ?? []
  yield inHelpers(search, field.stage, matcher)
  yield keys.true ?? []

  const plain = (name: unknown) => String(name).toLowerCase().replace(/[-_]/g, '')
  const isNear = (leaf: VisibleLeaf) => named(leaf) || plain(around).includes(plain(leaf.path.at(-1)))
  yield likeliest(inValues(switches.filter(isNear), matcher))

  // As when a text is split, and each piece is put in other words.
  const loose = matcherFor(passage, 'anywhere')
  const strings = others.filter(({ value }) => typeof value === 'string')
  const anywhere = [
    inValues(strings, loose),
    inFiles(search, field.stage, loose),
    inHelpers(search, field.stage, loose),
  ]
  yield anywhere.flat(2).slice(0, MOST_SUSPECTS)
}

/** Of many values that are alike, the right one has its own key and its siblings printed around it. */
function nearest({ layers }: Search, groups: InValues[][], around: string): InValues[][] {
  if (groups.length <= MOST_SUSPECTS) return groups
  const isNear = (value: unknown) => typeof value !== 'object' && occurrences(around, String(value)).length > 0
  const shares = new Map<unknown, number>()
  const scored = groups.map((group) => {
    const key = group[0]?.key ?? []
    const parent = valueAt(layers.merged, key.slice(0, -1))
    if (!shares.has(parent)) shares.set(parent, childrenOf(parent).filter(([, value]) => isNear(value)).length)
    return { group, score: (shares.get(parent) ?? 0) + key.filter(isNear).length }
  })
  return scored
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_SUSPECTS)
    .map(({ group }) => group)
}

function inValues(leaves: readonly Leaf[], matcher: Matcher): InValues[][] {
  return leaves.flatMap(({ path: key, value }) => {
    const spelt = spellingsOf(value).map((text) =>
      matcher
        .inText(text)
        .slice(0, typeof value === 'string' ? undefined : 1)
        .map((match): InValues => ({ ...match, kind: 'value', key, text, value })),
    )
    return spelt.filter(({ length }) => length > 0).slice(-1)
  })
}

function inKeys(leaves: readonly Leaf[], { template }: Stage, matcher: Matcher): InValues[][] {
  const seen = new Set<string>()
  const byName = new Map<string, Match | undefined>()
  return leaves.flatMap(({ path }) =>
    path.flatMap((text, index): InValues[][] => {
      if (typeof text !== 'string' || startsWith(template.subchart.scope, path.slice(0, index + 1))) return []
      if (!byName.has(text)) byName.set(text, matcher.inText(text).at(-1))
      const [match, key] = [byName.get(text), path.slice(0, index + 1)]
      if (!match || seen.size === seen.add(JSON.stringify(key)).size) return []
      return [[{ ...match, kind: 'key', key, text }]]
    }),
  )
}

function inFiles({ chart }: Search, { files, template }: Stage, matcher: Matcher): Suspect[] {
  const { folder } = template.subchart
  return [...files]
    .filter(([name, bytes]) => name.startsWith(folder) && !isTemplate(name) && !bytes.includes(0))
    .filter(([name]) => !/^(?:charts\/|crds\/|(?:Chart|values|requirements)\.|README)/.test(name.slice(folder.length)))
    .flatMap(([name]) => chart.file(name) ?? [])
    .flatMap((file) => matcher.inText(file.text).map((match): Suspect => ({ ...match, kind: 'file', file, shift: 0 })))
}

/** No mark comes through `b64enc`, `fromYaml` or `tpl`. In the marked template itself, a `define` has moved. */
function inHelpers(search: Search, { files, template }: Stage, matcher: Matcher): Suspect[] {
  const defined = [...search.definitions().values()].flat().flatMap(({ file, definition: { open, tokens, close } }) => {
    const matches = matcher.inTokens(file.text, tokens)
    if (matches.length === 0 || !files.has(file.path)) return []
    const own = file.text.slice(open.start, close.end)
    const at = file === template.file ? String(files.get(file.path)).indexOf(own) : open.start
    return at < 0 ? [] : matches.map((match): Suspect => ({ ...match, kind: 'file', file, shift: at - open.start }))
  })
  return defined.sort((a, b) => b.size - a.size).slice(0, MOST_SUSPECTS)
}
