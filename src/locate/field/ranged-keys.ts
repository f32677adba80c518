import { type FieldPath, valueAt } from '../../model/kube.ts'
import { prefixesOf } from '../../model/tree.ts'
import type { Search } from '../search.ts'
import { occurrences } from '../source.ts'
import { originsIn } from '../template/output.ts'
import { guardsOf } from '../template/reads.ts'
import { print } from '../template/stage.ts'
import { type RenderedField, valueOrigins } from './rendered-field.ts'
import { tagsAbsentFrom } from './tags.ts'
import { sift, surroundings } from './value-sources.ts'

/**
 * The values key whose own name is in the field, as `range $name, $item := .Values.services` prints it. A key cannot
 * always be taken away, so each suspect gets a tagged copy, which must come out through the same action.
 */
export async function rangedKeyOf(search: Search, field: RenderedField, text: string): Promise<FieldPath | undefined> {
  const origins = valueOrigins(field)
  if (!guardsOf(origins).some((guard) => guard.startsWith('range'))) return undefined
  const tags = tagsAbsentFrom(field.object.output.text)
  const keys = surroundings(search, field)
    .leaves.flatMap(({ path }) => prefixesOf(path))
    .filter((key) => typeof key.at(-1) === 'string' && occurrences(text, String(key.at(-1))).length > 0)
  const copies = [...new Map(keys.map((key) => [JSON.stringify(key), key])).values()]
    .slice(0, tags.length)
    .map((key, index) => {
      const name = `${key.at(-1)}${tags[index]}`
      return { key, name, path: [...key.slice(0, -1), name], value: valueAt(search.layers.merged, key) }
    })

  const actions = new Set(origins.map((origin) => origin.at(-1)).filter((mark) => mark?.action !== undefined))
  const found = await sift(copies, async (group) => {
    const { output } = await print(search, field.stage, group)
    if (!output) return undefined
    return group.filter(({ name }) =>
      occurrences(output.text, name).some((at) =>
        originsIn(output, at, at + name.length).some((origin) => actions.has(origin.at(-1))),
      ),
    )
  })
  return found.map(({ key }) => key).sort((a, b) => String(b.at(-1)).length - String(a.at(-1)).length)[0]
}
