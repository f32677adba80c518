import { writeFileSync } from 'node:fs'
import path from 'node:path'
import type { Values } from '../model/plan.ts'

/** Helm's flags for the values. Inline values go to a file in `scratch`. */
export function valuesArgs(values: Values, scratch: string): string[] {
  const files = [...values.files]
  if (values.inline) {
    const file = path.join(scratch, 'inline-values.yaml')
    writeFileSync(file, values.inline, { mode: 0o600 })
    files.push(file)
  }
  return [
    ...files.flatMap((file) => ['--values', asCsvField(file)]),
    ...values.set.flatMap((assignment) => ['--set', unsplittable(assignment)]),
  ]
}

/** `--values` reads its argument as a CSV record. */
function asCsvField(file: string): string {
  return /[",\n]/.test(file) ? `"${file.replaceAll('"', '""')}"` : file
}

/** Escapes what `--set` would split on or drop in the value. `{a,b}` stays the list that it is for `--set`. */
function unsplittable(assignment: string): string {
  const [key = ''] = /^(?:\\.|[^=\\])*=/s.exec(assignment) ?? []
  const value = assignment.slice(key.length)
  if (/^\{[^{}":]*\}$/.test(value)) return assignment
  return key + value.replace(/\\,|[\\,]|^\{/g, (found) => (found === '\\,' ? found : `\\${found}`))
}
