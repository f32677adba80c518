import { parseHelmError } from './parse.ts'

const LOCKED =
  /^(?:another operation \(.{1,40}\) is in progress|"[^"]*" has no deployed releases|(?:release name check failed: )?cannot re-?use a name|(?:create: )?release: already exists)/

/** Whether Helm refused to begin because of a revision that is not its own. It has then written nothing. */
export function isReleaseLocked(stderr: string): boolean {
  return LOCKED.test(parseHelmError(stderr).text)
}

export function isReleaseNotFound(stderr: string): boolean {
  return stderr.includes('release: not found')
}

export function couldNotCreateHook(stderr: string): boolean {
  return /warning: Hook .+ failed: /.test(stderr)
}

/** An object that Helm will not adopt, with the ownership marks that it has and that are not this release's. */
export function parseOwnershipError(message: string) {
  const [, kind, name] = /^(\w+) "([^"]*)" in namespace "[^"]*" exists and cannot be imported/.exec(message) ?? []
  const current = (key: string) =>
    new RegExp(`${key}" must equal "[^"]*": current value is "([^"]*)"`).exec(message)?.[1]
  const [release, namespace, manager] = ['release-name', 'release-namespace', 'managed-by'].map(current)
  return name === undefined ? undefined : { kind, name, release, namespace, manager }
}
