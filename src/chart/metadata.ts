import { join } from 'node:path'
import coerce from 'semver/functions/coerce.js'
import satisfies from 'semver/functions/satisfies.js'
import { isMapping } from '../model/kube.ts'
import { YAML_LIMITS } from '../model/limits.ts'
import { readLimited } from '../system/read-limited.ts'
import { decodeText } from '../system/text.ts'
import { parseValue } from '../system/yaml.ts'

export interface Dependency {
  /** Empty if the entry has none. */
  name: string
  version?: string
  repository?: string
  condition?: string
  tags?: unknown[]
  enabled?: boolean
  importValues?: unknown[]
  alias?: string
}

/** What could be read of Chart.yaml. A broken one yields little or nothing, and is left for Helm to refuse. */
export interface ChartMetadata {
  name?: string
  version?: string
  appVersion?: string
  isLibrary: boolean
  isDeprecated: boolean
  dependencies: Dependency[]
  /** The file that lists them. */
  dependenciesFile: 'Chart.yaml' | 'requirements.yaml'
}

export interface ChartLock {
  digest?: string
  dependencies: Dependency[]
}

/** Gives a file of one chart, by its name there. */
type ReadFile = (name: string) => Uint8Array | undefined

/** Helm reads requirements.yaml over Chart.yaml, whatever the `apiVersion`. */
export function parseMetadata(read: ReadFile): ChartMetadata {
  const requirements = parseMapping(read('requirements.yaml'))
  const fields = { ...parseMapping(read('Chart.yaml')), ...requirements }
  return {
    name: asText(fields.name),
    version: asText(fields.version),
    appVersion: asText(fields.appVersion),
    isLibrary: fields.type === 'library',
    isDeprecated: fields.deprecated === true,
    dependencies: parseDependencies(fields.dependencies),
    dependenciesFile: 'dependencies' in requirements ? 'requirements.yaml' : 'Chart.yaml',
  }
}

export function readMetadata(folder: string): ChartMetadata {
  return parseMetadata((name) => readIn(folder, name))
}

export function readLock(folder: string): ChartLock | undefined {
  const bytes = readIn(folder, 'requirements.lock') ?? readIn(folder, 'Chart.lock')
  const { digest, dependencies } = parseMapping(bytes)
  return bytes && { digest: asText(digest), dependencies: parseDependencies(dependencies) }
}

/** The path in a `file://` repository, which starts from the chart's folder unless it is absolute. */
export function localPath({ repository }: Pick<Dependency, 'repository'>): string | undefined {
  return /^file:\/\/(.*)/.exec(repository ?? '')?.[1]
}

/** Helm's constraints are npm's, but for commas, and for one with any prerelease admitting them all. */
export function meetsConstraint(version = '', constraint = ''): boolean {
  const parsed = coerce(version, { includePrerelease: true })
  const options = { loose: true, includePrerelease: /\d-\w/.test(constraint) }
  const meetsAll = (terms: string) => {
    const excluded = [...terms.matchAll(/!=\s*(\S+)/g)].map(([, range = '']) => range)
    const meets = (range: string) => parsed !== null && satisfies(parsed, range, options)
    return meets(terms.replace(/!=\s*\S+/g, '')) && !excluded.some(meets)
  }
  return constraint.replaceAll(',', ' ').split('||').some(meetsAll)
}

function parseDependencies(list: unknown): Dependency[] {
  return (asList(list) ?? []).map((item) => {
    const entry = isMapping(item) ? item : {}
    return {
      name: asText(entry.name) ?? '',
      version: asText(entry.version),
      repository: asText(entry.repository),
      condition: asText(entry.condition),
      tags: asList(entry.tags),
      enabled: entry.enabled === true || undefined,
      importValues: asList(entry['import-values']),
      alias: asText(entry.alias),
    }
  })
}

function readIn(folder: string, name: string): Buffer | undefined {
  try {
    return readLimited(join(folder, name), YAML_LIMITS.bytes)
  } catch {
    return undefined
  }
}

function parseMapping(bytes?: Uint8Array): Record<string, unknown> {
  try {
    const value = bytes && parseValue(decodeText(bytes))
    return isMapping(value) ? value : {}
  } catch {
    return {}
  }
}

/** Helm too reads a number first and makes text of it, so that `version: 1.10` is 1.1. */
function asText(value: unknown): string | undefined {
  return value === undefined || value === '' || typeof value === 'object' ? undefined : String(value)
}

function asList(value: unknown): unknown[] | undefined {
  return Array.isArray(value) && value.length > 0 ? value : undefined
}
