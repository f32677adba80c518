import { basename, join, resolve } from 'node:path'
import { localPath, readMetadata } from '../../chart/metadata.ts'
import { namesIn, realPathOf } from '../paths.ts'

export interface ChartFile {
  name: string
  isLibrary: boolean
  isDeprecated: boolean
  /** The real paths of the folders that it is built from: `file://` dependencies and unpacked subcharts. */
  uses: string[]
}

/** What choosing charts needs of a Chart.yaml. One that cannot be read is an ordinary chart, for Helm to fail on. */
export function readChartFile(folder: string): ChartFile {
  const { name = basename(folder), isLibrary, isDeprecated, dependencies } = readMetadata(folder)
  const byPath = dependencies.flatMap((dependency) => localPath(dependency) ?? [])
  const unpacked = namesIn(join(folder, 'charts')).map((inner) => join('charts', inner))
  return {
    name,
    isLibrary,
    isDeprecated,
    uses: [...byPath, ...unpacked].map((path) => realPathOf(resolve(folder, path))),
  }
}
