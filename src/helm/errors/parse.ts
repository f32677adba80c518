/** Helm's final error, without the logs before it and the wrappers around it. */
export interface HelmError {
  text: string
  /** The template of the hook that Helm could not build or create. */
  hookTemplate?: string
}

/** An object as an error names it. The API server often gives the resource's plural and no kind. */
export interface NamedObject {
  kind?: string
  plural?: string
  name?: string
  namespace?: string
}

/** One of the errors that Helm joined together. */
interface HelmErrorPart {
  object: NamedObject
  message: string
}

/** A pattern for what follows `Error: ` when an install or upgrade fails. */
export const OPERATION_FAILED = '(?:INSTALLATION|UPGRADE) FAILED: '

const WRAPPERS = [
  /^Error: /,
  new RegExp(`^${OPERATION_FAILED}`),
  /^release \S+ failed, and has been (?:uninstalled|rolled back) due to \S+ being set: /,
  /^(?:Release|Upgrade|Rollback) "[^"]*" failed: /,
  /^(?:failed (?:pre|post)-install|(?:pre|post)-upgrade hooks failed): /,
  /^warning: Hook \S+ \S+ failed: /,
  /^unable to build kubernetes object for [\w -]{1,40} hook \S+: /,
  /^unable to continue with (?:install|update): /i,
  /^rendered manifests contain a resource that already exists\. /,
  /^unable to build kubernetes objects from (?:new )?release manifest: /,
  /^failed to (?:create resource|replace object): /,
  /^\d+ errors? occurred:\s+\* /,
]

function unwrap(text: string): string {
  let rest = text.trim()
  for (let pass = 0; pass < 2; pass++) rest = WRAPPERS.reduce((inner, wrapper) => inner.replace(wrapper, ''), rest)
  return rest
}

export function parseHelmError(stderr: string): HelmError {
  // A hook's log comes before Helm's error and may have such lines too; so may a chart's `fail` message, after it.
  const starts = Array.from(stderr.matchAll(/^Error: ((?:[A-Z]{1,12} FAILED: )?execution error at \()?/gm))
  const whole = stderr.slice((starts.find((start) => start[1]) ?? starts.at(-1))?.index ?? 0)
  const hook = /(?:warning: Hook \S{1,20}|object for [\w -]{1,40} hook) (\S{1,500}?)(?: failed)?: /.exec(
    whole.slice(0, 1000),
  )
  const text = unwrap(whole.replace(/\nUse --debug flag to render out invalid YAML/, ''))
  return { text, hookTemplate: hook?.[1] }
}

const BETWEEN_PARTS =
  /\n[ \t]{1,8}\* | && (?=cannot patch |failed to )|\n(?=server-side apply failed |conflict occurred |cannot patch |failed to create resource|resource \S{1,600} not ready)/

/** Helm's own words for the object, which come before the API server's. */
const PREFIXES = [
  /^(?:server-side apply failed for|conflict occurred while applying) object (?<namespace>[^\s/]*)\/(?<name>.{0,600}?) \S{1,300}, Kind=(?<kind>\w+): /,
  /^cannot patch "(?<name>[^"]*)" with kind (?<kind>\w+): /,
  /^could not get information about the resource (?<kind>\w+) "(?<name>[^"]*)" in namespace "(?<namespace>[^"]*)": /,
]

const NAMINGS = [
  /^(?<kind>[A-Z]\w*)(?:\.[\w.-]+)? "(?<name>[^"]*)" (?:is invalid|in namespace "(?<namespace>[^"]*)" exists)/,
  /^(?<kind>[A-Z]\w*) in version "[^"]*" cannot be handled/,
  /^(?:object is being deleted: )?(?<plural>[a-z0-9]+)(?:\.[\w.-]+)?(?: "(?<name>[^"]*)")? (?:is forbidden|already exists)/,
  /ValidationError\((?<kind>\w{1,100})[.)]/,
  // Kyverno.
  /resource (?<kind>\w{1,100})\/(?<namespace>[\w-]{0,63})\/(?<name>\S{1,253}) was blocked/,
]

function firstGroups(patterns: readonly RegExp[], text: string): { length: number; object: NamedObject } | undefined {
  for (const pattern of patterns) {
    const match = pattern.exec(text)
    if (!match?.groups) continue
    const { kind, plural, name, namespace } = match.groups
    return { length: match[0].length, object: { kind, plural, name, namespace: namespace || undefined } }
  }
  return undefined
}

/** The errors about single objects. What Helm says of its waits is left out: it quotes any controller's words. */
export function splitHelmError(text: string): HelmErrorPart[] {
  return text
    .split(BETWEEN_PARTS)
    .map(unwrap)
    .filter((part) => part && !/^resource (?:\S+ )?not ready/.test(part))
    .map((part) => {
      const prefix = firstGroups(PREFIXES, part)
      const message = part.slice(prefix?.length ?? 0)
      return { object: (prefix ?? firstGroups(NAMINGS, message))?.object ?? {}, message }
    })
}

export interface UnservedKind {
  apiVersion: string
  kind: string
}

export function parseUnservedKinds(text: string): UnservedKind[] {
  const matches = text.matchAll(/no matches for kind "([^"]{1,200})" in version "([^"]{0,300})"/g)
  return Array.from(matches, ([, kind = '', apiVersion = '']) => ({ apiVersion, kind }))
}

/** Whether the error is about the manifest of the installed revision, and not about the new one. */
export function isAboutInstalledRevision(text: string): boolean {
  return text.includes('current release manifest')
}

/** Whether the request was of Helm's storage driver, for a release record. */
export function isAboutRecord(message: string): boolean {
  return /^(?:query|create|list|update|get): |sh\.helm\.release/.test(message)
}

/** Whether the request was a template's `lookup`. */
export function isFromLookup(message: string): boolean {
  return message.includes('error calling lookup')
}

export function isAlreadyExists(message: string): boolean {
  return message.endsWith('already exists')
}

/** Helm's output from its first error on, or all of it when it has none. */
export function fromFirstError(output: string): string {
  return output.slice(Math.max(0, output.search(/^Error: /m)))
}

export function withoutErrorPrefix(line: string): string {
  return line.replace(/^Error: (?:[A-Z ]+: )?/, '')
}
