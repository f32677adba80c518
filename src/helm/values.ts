import { isUtf8 } from 'node:buffer'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { flatten, textOf } from '../chart/values.ts'
import type { Values } from '../model/plan.ts'

/** Helm's flags for the values. Inline values go to files in `scratch`. */
export function valuesArgs(values: Values, scratch: string): string[] {
  const { files, sets } = flatten(values)
  const paths = files.map((layer, index) => {
    // Helm 4 cannot read UTF-16, which is what `>` writes in Windows PowerShell.
    const isAsItLies = layer.type === 'file' && layer.text === undefined
    if (isAsItLies && (!existsSync(layer.path) || isUtf8(readFileSync(layer.path)))) return layer.path
    const copy = join(scratch, copyName(index))
    writeFileSync(copy, textOf(layer), { mode: 0o600 })
    return copy
  })
  return [
    ...paths.flatMap((path) => ['--values', asCsvField(path)]),
    ...sets.flatMap(({ flag, argument }) => [flag, argument]),
  ]
}

/** What Helm's errors call the file at this place among `--values`, if it was given a copy. */
export function copyName(index: number): string {
  return `inline-values-${index + 1}.yaml`
}

/** `--values` reads its argument as a CSV record. */
function asCsvField(file: string): string {
  return /[",\n]/.test(file) ? `"${file.replaceAll('"', '""')}"` : file
}
