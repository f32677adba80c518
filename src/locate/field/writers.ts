import { isTemplate } from '../../chart/paths.ts'
import { valueAt } from '../../model/kube.ts'
import { childrenOf } from '../../model/tree.ts'
import { decodeBytes } from '../../system/text.ts'
import type { ChartFile } from '../chart/chart.ts'
import type { Search } from '../search.ts'
import type { Mark } from '../template/marks.ts'
import { isLiteral, type Origin } from '../template/output.ts'
import { spellingOf } from '../yaml-source.ts'
import { keyOrigin, type RenderedField } from './rendered-field.ts'
import { pointIn, tagsAbsentFrom } from './tags.ts'
import { sift } from './value-sources.ts'

/** Where a field's key comes from, followed into the line that writes it if an action printed it. */
export async function writtenAt(search: Search, field: RenderedField): Promise<Origin> {
  const origin = keyOrigin(field)
  const writer = isLiteral(origin) ? undefined : await writerOf(search, field)
  return writer ? [...origin, writer] : origin
}

interface Suspect {
  file: ChartFile
  offset: number
  /** Where its tag goes. */
  point: number
  literal: boolean
}

/**
 * The line that writes a field whose text was read from a file, or passed through `fromYaml`, `tpl` or a variable, so
 * that no mark came through. The lines that could have written it are tagged: in their key, or in an item's text.
 */
async function writerOf(search: Search, field: RenderedField): Promise<Mark | undefined> {
  const { stage, path } = field
  const step = path.at(-1)
  const text = spellingOf(field.entry.node)
  // An item that is a map is written where one of its keys is.
  const [inner] = typeof step === 'number' && text === undefined ? childrenOf(field.value) : []
  const [holder, key] = inner ? [path, inner[0]] : [path.slice(0, -1), step]
  const value = inner ? spellingOf(field.object.entryAt([...path, inner[0]])?.node) : text
  const tags = tagsAbsentFrom(field.object.output.text)
  const suspects = [...stage.files.keys()]
    .filter(
      (name) => name !== stage.template.file.path && !/(?:^|\/)(?:Chart|values)\.yaml$|\.md$|(?:^|\/)crds\//.test(name),
    )
    .filter((name) => !isTemplate(name) || search.chart.file(name)?.text.includes('define'))
    .flatMap((name) => search.chart.file(name) ?? [])
    .flatMap((file) => suspectsIn(file, key, value))
    .sort((a, b) => Number(b.literal) - Number(a.literal))
    .slice(0, tags.length)
    .map((suspect, index) => ({ ...suspect, tag: tags[index] ?? '' }))

  const found = await sift(suspects, async (group) => {
    const texts = new Map<string, string>()
    for (const { file, point, tag } of group.toSorted((a, b) => b.point - a.point)) {
      // A helper's twins come after its own text, so that the offsets still hold.
      const staged = texts.get(file.path) ?? decodeBytes(stage.files.get(file.path) ?? Buffer.of())
      texts.set(file.path, staged.slice(0, point) + tag + staged.slice(point))
    }
    const { object } = await field.rerender([], texts)
    const shows = ({ tag }: { tag: string }) =>
      typeof key === 'number'
        ? spellingOf(object?.entryAt(path)?.node)?.includes(tag)
        : object?.entryAt([...holder, `${key}${tag}`])
    const shown = group.filter(shows)
    const stays = valueAt(object?.value, [...holder, key ?? '']) !== undefined
    if (shown.length === 1 && (typeof key === 'number' || !stays)) return shown
    if (shown.length === 0 && stays) return []
    // Under a merge several lines may write the key, and the one that won is the one whose loss changes the field.
    const changed = JSON.stringify(valueAt(object?.value, path)) !== JSON.stringify(field.value)
    return group.length === 1 && changed ? shown : undefined
  })
  const [only] = found.length === 1 ? found : []
  return only && { file: only.file, offset: only.offset, guards: [] }
}

function suspectsIn(file: ChartFile, key: string | number | undefined, value: string | undefined): Suspect[] {
  if (!file.text.includes(typeof key === 'string' ? key : (value ?? '\0'))) return []
  return [...file.text.matchAll(/^([ \t]*)((?:- +)*["']?)(.*)/gm)].flatMap(
    ({ 1: indent = '', 2: lead = '', 3: rest = '', index }) => {
      const [offset, start] = [index + indent.length, index + indent.length + lead.length]
      if (typeof key !== 'string') {
        const isItem = value && lead.startsWith('-') && rest.replace(/["']?\s*$/, '') === value
        return isItem ? { file, offset, point: start + pointIn(value), literal: true } : []
      }
      const written = rest.startsWith(key) ? /^["']?:(\s.*|)$/.exec(rest.slice(key.length))?.[1]?.trim() : undefined
      if (written === undefined) return []
      const literal = value !== undefined && written.includes(value)
      const fits = literal || value === undefined || /\{\{|^[|>]|^$/.test(written)
      return fits ? { file, offset, point: start + key.length, literal } : []
    },
  )
}
