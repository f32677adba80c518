import { createHash } from 'node:crypto'
import { isMapping } from '../model/kube.ts'
import type { ChartLock, Dependency } from './metadata.ts'

/**
 * Whether the lock's digest is of these dependencies. Helm checks that only when it builds them, which takes the
 * network; so a match here saves the build, and anything else is left for Helm to rule on.
 */
export function isInSync(dependencies: readonly Dependency[], lock: ChartLock): boolean {
  // The digest has the URL that a repository's name stood for.
  const resolved = dependencies.map((dependency, index) =>
    /^(?:@|alias:)/.test(dependency.repository ?? '')
      ? { ...dependency, repository: lock.dependencies[index]?.repository }
      : dependency,
  )
  const ofHelm2 = { dependencies: dependencies.map(asHelmHashes) }
  const ofHelm3 = [resolved.map(asHelmHashes), lock.dependencies.map(asHelmHashes)]
  return [ofHelm3, ofHelm2].some((hashed) => digest(hashed) === lock.digest)
}

/** The fields in the order of Helm's struct, and the keys of a map sorted, as Go writes them. */
function asHelmHashes({ name, version, repository = '', condition, tags, enabled, importValues, alias }: Dependency) {
  const imports = importValues?.map((item) =>
    isMapping(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item,
  )
  return { name, version, repository, condition, tags, enabled, 'import-values': imports, alias }
}

function digest(value: unknown): string {
  const json = JSON.stringify(value).replace(/[<>&]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`)
  return `sha256:${createHash('sha256').update(json).digest('hex')}`
}
