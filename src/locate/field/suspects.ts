import type { FieldPath } from '../../model/kube.ts'
import { prefixesOf } from '../../model/tree.ts'
import { type ChartFile, isTemplate } from '../chart/chart.ts'
import type { Search } from '../search.ts'
import { lineEnd, lineStart } from '../source.ts'
import { lex, stringOf, type Token, wordsOf } from '../template/lexer.ts'
import { lineOf, type Passage } from './passages.ts'
import { spellingsOf } from './tags.ts'
import { surroundings } from './value-sources.ts'

/** Something that reads like a passage, and may be where it comes from. */
export type Suspect = {
  /** Where its tag goes: after the last character that it shares with the passage. */
  point: number
  /** How many letters and digits it shares. */
  size: number
  /** What stands around the shared text is not what stands around the passage. */
  loose: boolean
} & (
  | { kind: 'value' | 'key'; key: FieldPath; text: string; value?: unknown }
  | { kind: 'file'; file: ChartFile; shift: number }
)

type Match = Pick<Suspect, 'point' | 'size' | 'loose'>

/** How much of a long line is compared on each side of a passage, and of a long passage. */
const REACH = 200
const MOST_KEYS = 300

/** Templates change quotes, case and separators, so only letters and digits are compared, where there are any. */
export function matcherFor({ text, start, end: last }: Passage): (run: string) => Match[] {
  const end = Math.min(last, start + REACH)
  const ignored = /[\p{L}\d]/u.test(text.slice(start, end)) ? /[^\p{L}\d]+/gu : /\s+/g
  const bare = (piece: string) => piece.replace(ignored, '').toLowerCase()
  const from = Math.max(lineStart(text, start), start - REACH)
  const window = text.slice(from, Math.min(lineEnd(text, end), end + REACH))
  const [before, own, line] = [bare(text.slice(from, start)), bare(text.slice(start, end)), bare(window)]
  const after = line.slice(before.length + own.length)
  const offsets = (piece: string) => {
    const blanked = piece.replace(ignored, (gap) => ' '.repeat(gap.length))
    return Array.from(blanked.matchAll(/\S/g), ({ index }) => index)
  }
  const inWindow = offsets(window)
  const kind = (at: number) => (/\d/.test(window[at] ?? '') ? 'digit' : /\p{L}/u.test(window[at] ?? '') && 'letter')
  const cuts = (at = 0) => kind(at) && kind(at) === kind(at - 1)

  return (run) => {
    const written = bare(run)
    if (!written || !own) return []
    const matches: Match[] = []
    if (written.length < own.length) {
      for (let at = line.indexOf(written); at >= 0; at = line.indexOf(written, at + 1)) {
        if (written.length < 6 && (cuts(inWindow[at]) || cuts((inWindow[at + written.length - 1] ?? 0) + 1))) continue
        const upTo = Math.min(at + written.length, before.length + own.length)
        const size = upTo - Math.max(at, before.length)
        if (size > 0) matches.push({ point: upTo - at, size, loose: false })
      }
    }
    for (let at = written.indexOf(own); at >= 0; at = written.indexOf(own, at + own.length)) {
      const point = at + own.length
      const [left, right] = [written.slice(Math.max(0, at - before.length), at), written.substr(point, after.length)]
      matches.push({ point, size: own.length, loose: !before.endsWith(left) || !after.startsWith(right) })
    }
    // It may begin before the passage and end inside it, or the other way round.
    const at = matches.length || written.length > line.length ? -1 : line.indexOf(written)
    const size = Math.min(at + written.length, before.length + own.length) - Math.max(at, before.length)
    if (at >= 0 && size > 0) matches.push({ point: Math.max(0, before.length - at) + size, size, loose: false })
    const inRun = matches.length ? offsets(run) : []
    const distinct = new Map(matches.map((match) => [match.point, match]))
    return [...distinct.values()].map((match) => ({ ...match, point: (inRun[match.point - 1] ?? 0) + 1 }))
  }
}

type Matcher = ReturnType<typeof matcherFor>

function matchesIn(text: string, offset: number, matcher: Matcher, runs = /.+/g): Match[] {
  return [...text.matchAll(runs)].flatMap(({ 0: run, index }) =>
    matcher(run).map((match) => ({ ...match, point: offset + index + match.point })),
  )
}

/** In literal text, and in the strings of actions, as in `printf "host=%s"`, but for those that name something. */
function matchesInTokens(text: string, tokens: readonly Token[], matcher: Matcher): Match[] {
  return tokens.flatMap((token) => {
    if (token.type === 'text') return matchesIn(text.slice(token.start, token.end), token.start, matcher)
    if (token.role !== 'print' && !token.body.startsWith('$')) return []
    const body = text.indexOf(token.body, token.start)
    return wordsOf(token.body).flatMap((word, index, words) => {
      const string = stringOf(word)?.replace(/%[a-z]|\\./g, '\n\n')
      if (!string || /^(?:include|template|eq|ne)$/.test(words[index - 1]?.text ?? '')) return []
      return matchesIn(string, body + word.start + 1, matcher).map((match) => ({ ...match, loose: true }))
    })
  })
}

/** Braces in a value or a file are either run by `tpl`, or are meant for the program and come out as they are. */
function matchesInText(text: string, passage: Passage, matcher: Matcher): Match[] {
  if (!text.includes('{{')) return matchesIn(text, 0, matcher)
  const verbatim = /\{\{|\}\}/.test(lineOf(passage)) ? matchesIn(text, 0, matcher).filter(({ loose }) => !loose) : []
  const all = [...matchesInTokens(text, lex(text), matcher), ...verbatim]
  return [...new Map(all.map((match) => [match.point, match])).values()]
}

/**
 * The suspects in groups, each to be tried in one render. A group is only made when those before it gave nothing, and
 * those that may break the chart when tagged come late: keys, switches, and the text of helpers.
 */
export function* suspectsFor(search: Search, passage: Passage): Generator<Suspect[]> {
  const matcher = matcherFor(passage)
  const { leaves, named } = surroundings(search, passage.field, passage.origins)
  const { stage } = passage.field
  const line = lineOf(passage).toLowerCase().replace(/[-_]/g, '')
  const hasName = (name: string) => line.includes(name.toLowerCase().replace(/[-_]/g, ''))
  const ofLeaves = (switches: boolean) =>
    leaves
      .filter(({ value }) => value !== null && typeof value !== 'object' && (typeof value === 'boolean') === switches)
      .filter((leaf) => !switches || named(leaf) || hasName(String(leaf.path.at(-1))))
      .map(({ path: key, value }) => {
        const spelt = spellingsOf(value).map((text) => {
          const matches = matchesInText(text, passage, matcher)
          const kept = typeof value === 'string' ? matches : matches.filter(({ loose }) => !loose).slice(0, 1)
          return kept.map((match): Suspect => ({ ...match, kind: 'value', key, text, value }))
        })
        return spelt.findLast(({ length }) => length > 0) ?? []
      })
      .filter(({ length }) => length > 0)
  const { folder } = stage.template.subchart
  const inFiles = [...stage.files]
    .filter(([name, bytes]) => name.startsWith(folder) && !isTemplate(name) && !bytes.includes(0))
    .filter(([name]) => !/^(?:charts\/|crds\/|(?:Chart|values|requirements)\.|README)/.test(name.slice(folder.length)))
    .flatMap(([name]) => search.chart.file(name) ?? [])
    .flatMap((file) => matchesInText(file.text, passage, matcher).map((match) => inFile(match, file, 0)))
  const ofValues = ofLeaves(false)
  const fitting = (loose: boolean, groups: Suspect[][]) =>
    groups
      .map((group) => group.filter((suspect) => suspect.loose === loose))
      .filter(({ length }) => length > 0)
      .slice(0, MOST_KEYS)
      .flat()
  yield [...fitting(false, ofValues), ...fitting(false, [inFiles])]

  const seen = new Set<string>()
  const byName = new Map<string, Match | undefined>()
  const ofKeys = leaves.flatMap(({ path }) =>
    prefixesOf(path).flatMap((key): Suspect[] => {
      const text = key.at(-1)
      if (typeof text !== 'string' || key.length <= stage.template.subchart.scope.length) return []
      if (!byName.has(text))
        byName.set(
          text,
          matcher(text).findLast(({ loose }) => !loose),
        )
      const match = byName.get(text)
      if (!match || seen.size === seen.add(JSON.stringify(key)).size) return []
      return [{ ...match, kind: 'key', key, text }]
    }),
  )
  // A key that a template reads by its name is seldom printed, and is missed once it has another.
  const templates = [...stage.files].flatMap(([name, bytes]) => (isTemplate(name) ? bytes : []))
  const isRead = (key: FieldPath) => templates.some((bytes) => bytes.includes(`.${key.slice(-2).join('.')}`))
  const keys = Object.groupBy(ofKeys.slice(0, MOST_KEYS), (it) => String(it.kind === 'key' && isRead(it.key)))
  yield keys.false ?? []
  const inHelpers = helperSuspects(search, passage, matcher)
  yield fitting(false, [inHelpers])
  yield keys.true ?? []
  yield fitting(false, ofLeaves(true))
  yield fitting(true, [...ofValues, inFiles, inHelpers])
}

function inFile(match: Match, file: ChartFile, shift: number): Suspect {
  return { ...match, kind: 'file', file, shift }
}

/** No mark comes through `b64enc`, `fromYaml` or `tpl`. In the marked template itself, a `define` has moved. */
function helperSuspects(search: Search, { field: { stage } }: Passage, matcher: Matcher): Suspect[] {
  const defined = [...search.definitions().values()].flat().flatMap(({ file, definition: { open, tokens, close } }) => {
    const matches = matchesInTokens(file.text, tokens, matcher)
    if (matches.length === 0 || !stage.files.has(file.path)) return []
    const staged = file === stage.template.file ? String(stage.files.get(file.path)) : file.text
    const at = staged === file.text ? open.start : staged.indexOf(file.text.slice(open.start, close.end))
    return at < 0 ? [] : matches.map((match) => inFile(match, file, at - open.start))
  })
  return defined.sort((a, b) => b.size - a.size).slice(0, MOST_KEYS)
}
