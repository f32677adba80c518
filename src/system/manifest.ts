import { jsonExcess, measureJson } from '../model/json.ts'
import { isMapping, type KubeObject, valueAt } from '../model/kube.ts'
import { objectsIn } from '../model/lists.ts'
import { ProblemError } from '../model/problem.ts'
import { readDocuments } from './yaml/documents.ts'
import { startOf } from './yaml/evaluate.ts'
import { lineCounter } from './yaml/fault.ts'

/** kubectl gets the text as it was written, so that no second YAML reader can change a value. */
export interface ManifestDocument {
  text: string
  object: KubeObject
}

/** The objects of YAML documents or of a stream of JSON, with each List opened. `label` opens an error. */
export function splitManifest(
  text: string,
  label: string,
  required = ['apiVersion', 'kind', 'metadata.name'],
): ManifestDocument[] {
  const refuse = (offset: number, why: string) =>
    new ProblemError({ message: `${label}, line ${lineCounter(text)(offset)}: ${why}.` })
  const opened = (value: unknown, written: string, offset: number) =>
    objectsIn(isMapping(value) ? value : {}).map(({ object, path }) => {
      const isAbsent = (field: string) =>
        !valueAt(object, field.split('.')) || typeof valueAt(object, field.split('.')) !== 'string'
      const absent = required.find(isAbsent)
      if (absent) throw refuse(offset, `this is not a Kubernetes object: it has no ${absent}`)
      return { object: object as unknown as KubeObject, text: path.length ? JSON.stringify(object) : written }
    })

  const stream = jsonStream(text, refuse)
  if (stream) return stream.flatMap(({ value, written, offset }) => opened(value, written, offset))
  const documents = readDocuments(text, { isStream: true }).flatMap(({ value, fault, root, range }) => {
    if (fault)
      throw refuse(fault.offset, `${fault.kind === 'limit' ? 'it' : 'this is not valid YAML:'} ${fault.reason}`)
    return value === null ? [] : opened(value, text.slice(...range), startOf(root))
  })
  return documents.toArray()
}

/** Values one after another, as jq prints them. Undefined when the text is YAML, which may open with a brace too. */
function jsonStream(commented: string, refuse: (offset: number, why: string) => Error) {
  const text = commented.replace(/^[ \t]*#.*/gm, (comment) => ' '.repeat(comment.length))
  if (!/^\s*[{[]/.test(text) || /^---/m.test(text)) return undefined
  const values: { value: unknown; written: string; offset: number }[] = []
  for (let [start, length] = [0, text.trimEnd().length]; start < length; ) {
    const { end } = measureJson(text.slice(start), true)
    const written = text.slice(start, start + end).trim()
    const offset = text.indexOf(written, start)
    const excess = jsonExcess(written)
    if (excess) throw refuse(offset, `it ${excess}`)
    try {
      for (const value of [JSON.parse(written)].flat())
        values.push({ value, written: written.startsWith('[') ? JSON.stringify(value) : written, offset })
    } catch {
      if (values.length === 0 || written.startsWith('#')) return undefined
      throw refuse(offset, 'this is not valid JSON')
    }
    start += end
  }
  return values
}
