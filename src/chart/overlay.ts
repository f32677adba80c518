import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { dirname, join, win32 } from 'node:path'
import type { PreparedChart } from '../model/chart.ts'
import type { Values } from '../model/plan.ts'
import { ProblemError } from '../model/problem.ts'
import { type Files, OPENED, readChartFacts, readChartFiles } from './files.ts'

/** The same run with some files or values changed. */
export interface Overlay {
  /** By path in the chart, as `readChartFiles` names them. Null deletes a file, a folder or a packed subchart. */
  files: Map<string, Uint8Array | null>
  /** In place of the run's own. */
  values: Values
}

/** Writes a changed copy of the chart into `folder`, which is new or empty. */
export async function overlaidChart(
  chart: PreparedChart,
  files: Overlay['files'],
  folder: string,
): Promise<PreparedChart> {
  writeChartFiles(overlaidFiles(await readChartFiles(chart.path), files), folder)
  return { ...chart, path: folder, replacing: undefined, facts: await readChartFacts(folder, chart.facts) }
}

export function overlaidFiles(files: Files, changes: Overlay['files']): Files {
  const replaced = [...changes.keys()].map((path) => `${checked(path).replace(/\.tgz$/, OPENED)}/`)
  const changed = new Map([...files].filter(([path]) => !replaced.some((folder) => path.startsWith(folder))))
  for (const [path, bytes] of changes) {
    if (bytes) changed.set(path, Buffer.from(bytes))
    else changed.delete(path)
  }
  return changed
}

export function writeChartFiles(files: Files, folder: string): void {
  mkdirSync(folder, { recursive: true })
  if (readdirSync(folder).length > 0) throw new Error(`${folder} is not empty`)
  for (const [path, bytes] of files) {
    const file = join(folder, checked(path))
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(file, bytes)
  }
}

function checked(path: string): string {
  if (!win32.isAbsolute(path) && !path.split(/[/\\]/).some((step) => ['', '.', '..'].includes(step))) return path
  throw new ProblemError({ message: `"${path}" is not a path inside the chart.` })
}
