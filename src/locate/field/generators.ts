import type { ChartFile } from '../chart/chart.ts'
import type { Search } from '../search.ts'
import { lineAt, type Place } from '../source.ts'
import { type Action, lex, stringOf, wordsOf } from '../template/lexer.ts'
import { type RenderedField, valueOrigins } from './rendered-field.ts'

const GENERATOR = /^(?:rand[A-Z]\w+|uuidv4|gen[A-Z]\w+|shuffle|encryptAES)$/

/** The line that makes a field's text random. It may be in a variable that the field prints, or in a helper. */
export function generatorOf(search: Search, field: RenderedField): Place[] {
  const actionsIn = (file: ChartFile) =>
    search.once(['actions', file.path], () => lex(file.text).filter((token) => token.type === 'action'))
  const printing = valueOrigins(field).flatMap((origin) => origin.toReversed())
  const found = new Map<Action, ChartFile>(
    printing.flatMap(({ file, offset }) =>
      actionsIn(file).flatMap((it) => (it.start <= offset && offset < it.end ? [[it, file] as const] : [])),
    ),
  )
  for (const [action, file] of found) {
    const words = wordsOf(action.body)
    if (file.disk && words.some(({ text }) => GENERATOR.test(text)))
      return [{ source: file, role: 'template', line: lineAt(file.text, action.start) }]
    for (const word of words) {
      const [variable] = /^\$\w+/.exec(word.text) ?? []
      const earlier = variable ? actionsIn(file).filter(({ start }) => start < action.start) : []
      const assigning = earlier.filter(({ body }) => /^(\$\w+)\s*:?=/.exec(body)?.[1] === variable).reverse()
      // Beyond its declaration, the name is another variable's.
      const declared = assigning.findIndex(({ body }) => /^\$\w+\s*:=/.test(body))
      for (const it of assigning.slice(0, declared + 1)) found.set(it, file)
      for (const { file: home, definition } of search.definitions().get(stringOf(word) ?? '') ?? [])
        for (const token of definition.tokens) if (token.type === 'action') found.set(token, home)
    }
  }
  return []
}
