import { isUtf8 } from 'node:buffer'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import type { Values } from '../model/plan.ts'
import { readText } from '../system/text.ts'

/** Helm's flags for the values. Inline values go to a file in `scratch`. */
export function valuesArgs(values: Values, scratch: string): string[] {
  const copy = (name: string, text: string) => {
    writeFileSync(path.join(scratch, name), text, { mode: 0o600 })
    return path.join(scratch, name)
  }
  // Helm 4 cannot read UTF-16 as PowerShell writes it.
  const files = values.files.map((file, index) =>
    existsSync(file) && !isUtf8(readFileSync(file)) ? copy(`values-${index}.yaml`, readText(file)) : file,
  )
  if (values.inline) files.push(copy('inline-values.yaml', values.inline))
  return [...files.flatMap((file) => ['--values', asCsvField(file)]), ...setArgs(values.set)]
}

export function setArgs(assignments: readonly string[]): string[] {
  return assignments.flatMap((assignment) => ['--set', unsplittable(assignment)])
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
