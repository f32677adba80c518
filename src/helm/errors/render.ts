/** Whether `helm template` failed before any template ran, so that no cluster or stored value could change it. */
export function isLoadError(stderr: string): boolean {
  return /parse error at|cannot load|failed to parse|validation: chart|Chart\.yaml/.test(stderr)
}

export function isSchemaError(stderr: string): boolean {
  return stderr.includes("values don't meet")
}

/** Whether it failed on something that only `helm template` lacks: the cluster's version, or a flag. */
export function isOfflineError(stderr: string): boolean {
  return /requires kubeVersion|unknown (?:shorthand )?flag/.test(stderr)
}

export function skippedUnknownHook(stderr: string): boolean {
  return stderr.includes('skipping unknown hook')
}

/** How Helm 3 and 4 say that a repository or registry answered, and has no such chart or version. */
export function isUnpublished(stderr: string): boolean {
  return /not found in \S+ (?:index|repository)|no chart (?:name|version) found|: not found\s*$|(?:name|manifest) unknown|unable to locate any tags|could not locate a version/im.test(
    stderr,
  )
}
