import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { parse } from 'yaml'
import type { ChartFacts } from '../model/snapshot.ts'

export type Dependency = ChartFacts['dependencies'][number]

/** What could be read of Chart.yaml. A broken one yields little or nothing, and is left for Helm to refuse. */
export interface Manifest {
  name?: string
  version?: string
  dependencies: Dependency[]
}

/** Charts of `apiVersion: v1` list their dependencies in the second. */
export const MANIFEST_FILES = ['Chart.yaml', 'requirements.yaml']

export function parseManifest(texts: readonly string[]): Manifest {
  const fields: Record<string, unknown> = Object.assign({}, ...texts.map(parseMap))
  const listed = Array.isArray(fields.dependencies) ? fields.dependencies.map(asMap) : []
  return {
    name: asText(fields.name),
    version: asText(fields.version),
    dependencies: listed.flatMap((entry) => {
      const [name, alias, version, repository] = [entry.name, entry.alias, entry.version, entry.repository].map(asText)
      return name ? [{ name, alias, version, repository }] : []
    }),
  }
}

export async function readManifest(folder: string): Promise<Manifest> {
  return parseManifest(
    await Promise.all(MANIFEST_FILES.map((name) => readFile(join(folder, name), 'utf8').catch(() => ''))),
  )
}

/** The folders and archives in `charts/` that Helm loads. */
export async function subchartsOf(folder: string): Promise<string[]> {
  const names = await readdir(join(folder, 'charts')).catch(() => [])
  return names.filter((name) => !/^[._]|\.prov$/.test(name)).map((name) => join(folder, 'charts', name))
}

function parseMap(text: string): Record<string, unknown> {
  try {
    // Every scalar stays text, so that version 1.10 is not read as 1.1.
    return asMap(parse(text, { schema: 'failsafe', merge: true, uniqueKeys: false, logLevel: 'error' }))
  } catch {
    return {}
  }
}

function asMap(value: unknown): Record<string, unknown> {
  return value && typeof value === 'object' ? (value as Record<string, unknown>) : {}
}

function asText(value: unknown): string | undefined {
  return typeof value === 'string' && value ? value : undefined
}
