import { relative, sep } from 'node:path'

type Count = { total: number; covered: number }

/** What is read of the `json-summary` report: one entry for each file, and one named `total`. */
export type CoverageSummary = Record<string, { lines: Count; branches: Count }>

/** One row for each folder of `source`, and one for all of it. */
export function coverageTable({ total: _, ...files }: CoverageSummary, source: string): string[] {
  const entries = Object.entries(files)
  const folders = Map.groupBy(entries, ([path]) => relative(source, path).split(sep)[0] ?? '')
  const row = (name: string, ...cells: string[]) => name.padEnd(14) + cells.map((cell) => cell.padStart(10)).join('')
  const rowOf = (name: string, group: typeof entries) => {
    const percent = (measure: 'lines' | 'branches') => {
      const sum = (key: keyof Count) => group.reduce((count, [, file]) => count + file[measure][key], 0)
      return sum('total') === 0 ? '-' : `${((100 * sum('covered')) / sum('total')).toFixed(1)}%`
    }
    return row(name, percent('lines'), percent('branches'))
  }
  return [
    row('unit coverage', 'lines', 'branches'),
    ...[...folders.keys()].sort().map((folder) => rowOf(`src/${folder}`, folders.get(folder) ?? [])),
    rowOf('src', entries),
  ]
}
