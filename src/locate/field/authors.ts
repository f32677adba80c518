import { valueAt } from '../../model/kube.ts'
import { type Leaf, startsWith, withValue } from '../../model/tree.ts'
import { decodeBytes } from '../../system/text.ts'
import type { Search } from '../search.ts'
import { lineStart } from '../source.ts'
import { lineOf, type Passage } from './passages.ts'
import { type Suspect, suspectsFor } from './suspects.ts'
import { TAG, tagsAbsentFrom } from './tags.ts'
import { sift } from './value-sources.ts'

type Tagged = Suspect & { tag: string }

const MOST_RENDERS = 8

/**
 * The values, keys, files and helpers that wrote a passage. Whatever reads like it gets a tag, and is proved if the tag
 * comes out in the passage, whichever functions the text has passed on its way.
 */
export async function authorsOf(
  search: Search,
  passage: Passage,
  isEnough: (authors: Suspect[]) => boolean = ({ length }) => length > 0,
): Promise<Suspect[]> {
  const authors: Suspect[] = []
  for (const suspects of suspectsFor(search, passage)) {
    const tags = tagsAbsentFrom(passage.text, suspects.length)
    // A number is replaced by its tag, and the short ones can be ports.
    const order = suspects.toSorted((a, b) => Number(isReplaced(b)) - Number(isReplaced(a)))
    const tagOf = new Map(order.map((suspect, index) => [suspect, tags[index] ?? '']))
    const tagged = suspects.map((suspect) => ({ ...suspect, tag: tagOf.get(suspect) ?? '' }))
    const attempt = async (group: readonly Tagged[]) => {
      const { object } = await passage.field.rerender(changesFor(search, group), textsFor(passage, group))
      return object && shownIn(passage, passage.read(object), group)
    }
    authors.push(...(await sift(tagged, attempt, MOST_RENDERS)))
    if (isEnough(authors)) break
  }
  return authors
}

function isReplaced(suspect: Suspect): boolean {
  return suspect.kind === 'value' && typeof suspect.value !== 'string'
}

function withTags(text: string, group: readonly Tagged[]): string {
  const points = group.map((it) => ({ tag: it.tag, at: it.point + (it.kind === 'file' ? it.shift : 0) }))
  points.sort((a, b) => a.at - b.at)
  const pieces = points.map(({ at, tag }, index) => text.slice(points[index - 1]?.at ?? 0, at) + tag)
  return pieces.join('') + text.slice(points.at(-1)?.at)
}

function textsFor({ field }: Passage, group: readonly Tagged[]): Map<string, string> | undefined {
  const inFiles = group.filter((suspect) => suspect.kind === 'file')
  const texts = [...Map.groupBy(inFiles, ({ file }) => file.path)].map(
    ([name, all]) => [name, withTags(decodeBytes(field.stage.files.get(name) ?? Buffer.of()), all)] as const,
  )
  return texts.length ? new Map(texts) : undefined
}

function changesFor({ layers }: Search, group: readonly Tagged[]): Leaf[] {
  const inValues = group.filter((suspect) => suspect.kind !== 'file')
  const { value: values = [], key: keys = [] } = Object.groupBy(inValues, ({ kind }) => kind)
  const changes = [...Map.groupBy(values, ({ key }) => key)].map(([path, all]): Leaf => {
    const { value, tag } = all[0] ?? {}
    return { path, value: typeof value === 'string' ? withTags(value, all) : Number(tag) }
  })
  // The inner keys first, since an outer one takes them along.
  let tree = layers.merged
  for (const suspect of keys.toSorted((a, b) => b.key.length - a.key.length)) {
    const { key, text } = suspect
    const renamed = [
      { path: [...key.slice(0, -1), withTags(text, [suspect])], value: valueAt(tree, key) },
      { path: key, value: undefined },
    ]
    const isInner = keys.some((outer) => outer.key.length < key.length && startsWith(key, outer.key))
    if (isInner) tree = renamed.reduce((all, { path, value }) => withValue(all, path, value), tree)
    else changes.push(...renamed)
  }
  return changes
}

/**
 * Those whose tag is in the passage. A tag can make `toYaml` fold, quote or sort differently, so the passage is known
 * by its words: the fifth `port` is still the fifth. Undefined if their number has changed, which proves nothing.
 */
function shownIn(passage: Passage, after: string, group: readonly Tagged[]): Tagged[] | undefined {
  const { text, start, end } = passage
  const byTag = new Map(group.map((suspect) => [suspect.tag, suspect]))
  const found: { suspect: Tagged; from: number; to: number }[] = []
  let grown = 0
  const restored = after.replace(TAG, (tag, at: number) => {
    const suspect = byTag.get(tag)
    if (!suspect) return tag
    const old = suspect.kind === 'value' && isReplaced(suspect) ? suspect.text : ''
    found.push({ suspect, from: at - grown - (old ? 0 : 1), to: at - grown + old.length })
    grown += tag.length - old.length
    return old
  })
  const within = (shift: number, from = start, to = end) =>
    found.filter((tag) => tag.to > from + shift && tag.from < to + shift).map(({ suspect }) => suspect)
  if (restored === text) return [...new Set(within(0))]

  const word = /[\p{L}\d]/u.test(text.slice(start, end)) ? /[\p{L}\d]+(?:[._-][\p{L}\d]+)*/gu : /\S+/g
  const words = [...text.matchAll(word)]
  const own = words.filter(({ 0: name, index }) => index < end && index + name.length > start).slice(0, 50)
  const names = new Set(own.map(([name]) => name))
  const places = (all: Iterable<RegExpExecArray>) =>
    Map.groupBy(
      Iterator.from(all).filter(([name]) => names.has(name)),
      ([name]) => name,
    )
  const [was, is] = [places(words), places(restored.matchAll(word))]
  const shown = own.map((match) => {
    const [before = [], now = []] = [was.get(match[0]), is.get(match[0])]
    const moved = before.length === now.length ? now[before.indexOf(match)] : undefined
    // `snakecase` puts a separator before a tag.
    const last = match.index + match[0].length
    const to = last <= end ? last + Number(restored[(moved?.index ?? 0) + match[0].length] === '_') : end
    return moved && within(moved.index - match.index, Math.max(start, match.index), to)
  })
  if (shown.every(Boolean) || shown.some((suspects) => suspects?.length)) {
    return [...new Set(shown.flatMap((suspects) => suspects ?? []))]
  }
  // Other lines have come or gone, but a line that is like no other is known by itself.
  const line = lineOf(passage)
  const [first, second] = [text, restored].map((all) => `\n${all}\n`.split(`\n${line}\n`))
  if (first?.length !== 2 || second?.length !== 2) return undefined
  return [...new Set(within((second[0]?.length ?? 0) - lineStart(text, start)))]
}
