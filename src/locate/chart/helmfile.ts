import { readFileSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { type FieldPath, valueAt } from '../../model/kube.ts'
import type { WrittenIn } from '../../model/plan.ts'
import { childrenOf, prefixesOf } from '../../model/tree.ts'
import { decodeBytes } from '../../system/text.ts'
import type { Source } from '../source.ts'
import { lex } from '../template/lexer.ts'
import { type Entry, parseYaml } from '../yaml-source.ts'

/** Stands for each character of an action, so that a template can be read as YAML with its offsets kept. */
const ACTION = '_'

function withoutActions(text: string): string {
  const pieces = lex(text).map(({ type, start, end }) =>
    type === 'text' ? text.slice(start, end) : text.slice(start, end).replace(/[^\r\n]/g, '\0'),
  )
  const blanked = pieces.join('').replace(/^[ \t\0]+$/gm, (line) => ' '.repeat(line.length))
  return blanked.replaceAll('\0', ACTION)
}

/** Finds what helmfile printed of a release in the files that it read. */
export function openHelmfile({ file, release }: WrittenIn) {
  const text = decodeBytes(readFileSync(file))
  const plain = file.endsWith('.gotmpl') ? [] : parseYaml(text)
  const documents =
    plain.length && plain.every(({ value }) => value !== undefined) ? plain : parseYaml(withoutActions(text))
  const isMade = (written: unknown) => typeof written === 'string' && /_{5}|\{\{|^ref\+/.test(written)
  const itemsIn = (list: 'values' | 'set' | 'setString') =>
    documents.flatMap(({ value, entryAt }, document) => {
      const under = (key: string) => childrenOf(valueAt(value, [key])).map(([step]) => [key, step])
      const fits = (at: FieldPath, key: 'name' | 'namespace') => {
        const written = valueAt(value, [...at, key])
        return written === undefined || written === release?.[key] || isMade(written)
      }
      const holders = [
        ...under('templates'),
        ...under('releases').filter((at) => fits(at, 'name') && fits(at, 'namespace')),
      ]
      const inList = (at: FieldPath) => childrenOf(valueAt(value, [...at, list])).map(([step]) => [...at, list, step])
      return (release ? holders.flatMap(inList) : [[]]).map((at) => ({
        at,
        document,
        value: valueAt(value, at),
        entryAt: (path: FieldPath) => entryAt([...at, ...path]),
      }))
    })

  return {
    /** One for each layer, since each is rewritten by itself. */
    source: (): Source => ({ text, disk: file }),
    /** Of one entry of `values`. */
    values(given: unknown) {
      const items = itemsIn('values')
      const same = items.findLast(({ value }) => isDeepStrictEqual(value, given))
      const entryAt = (path: FieldPath): Entry | undefined => {
        if (valueAt(given, path) === undefined) return undefined
        const agrees = (item: (typeof items)[number]) => {
          const [written, printed] = [valueAt(item.value, path), valueAt(given, path)]
          const isAlike =
            typeof printed === 'object' ? typeof written === 'object' : String(written) === String(printed)
          // An action may print a whole map.
          return isAlike || prefixesOf(path).some((at) => isMade(valueAt(item.value, at)))
        }
        const item = same ?? items.findLast(agrees)
        return prefixesOf(path)
          .map((at) => item?.entryAt(at))
          .find(Boolean)
      }
      const after = (rewritten: string) => same && valueAt(parseYaml(rewritten)[same.document]?.value, same.at)
      return { entryAt, after }
    },
    /** The value of an entry of `set`. */
    set(argument: string): Entry | undefined {
      const item = [...itemsIn('set'), ...itemsIn('setString')].findLast(({ value }) =>
        argument.startsWith(`${valueAt(value, ['name'])}=`),
      )
      return ['value', 'values', 'file'].map((key) => item?.entryAt([key])).find(Boolean)
    },
  }
}
