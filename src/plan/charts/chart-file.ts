import { realpathSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { isMapping } from '../../model/kube.ts'
import { readText } from '../../system/text.ts'
import { parseValues } from '../../system/yaml.ts'
import { namesIn, statOf } from '../paths.ts'

export interface ChartFile {
  name: string
  isLibrary: boolean
  isDeprecated: boolean
  /** The real paths of the folders that it is built from: `file://` dependencies and unpacked subcharts. */
  uses: string[]
}

/** What choosing charts needs of a Chart.yaml. One that cannot be read is an ordinary chart, for Helm to fail on. */
export function readChartFile(folder: string): ChartFile {
  const { name, type, deprecated, dependencies } = mappingIn(join(folder, 'Chart.yaml'))
  const declared = [dependencies, mappingIn(join(folder, 'requirements.yaml')).dependencies].flat().filter(isMapping)
  const byPath = declared.flatMap(({ repository }) => /^file:\/\/(.+)/.exec(String(repository))?.[1] ?? [])
  const unpacked = namesIn(join(folder, 'charts')).map((inner) => join('charts', inner))
  return {
    name: typeof name === 'string' ? name : basename(folder),
    isLibrary: type === 'library',
    isDeprecated: deprecated === true,
    uses: [...byPath, ...unpacked].map((path) => realPathOf(resolve(folder, path))),
  }
}

/** A dependency that has been deleted keeps its path, so that its deletion still selects those that use it. */
export function realPathOf(path: string): string {
  return statOf(path) ? realpathSync(path) : path
}

function mappingIn(path: string): Record<string, unknown> {
  const [document] = statOf(path)?.isFile() ? parseValues(readText(path)).documents : []
  return isMapping(document) ? document : {}
}
