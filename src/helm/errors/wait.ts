/** An object that Helm 4 gave up waiting for, with the status that kstatus gave it. */
export interface NotReady {
  kind: string
  name: string
  namespace?: string
  /** `InProgress`, `Failed`, `NotFound`, `Terminating` or `Unknown`. */
  status: string
  /** The controller's own words. Helm 4.0 gives none. */
  message: string
}

const NOT_READY = [
  /resource (?<kind>\w{1,100})\/(?<namespace>[^/\s]{0,63})\/(?<name>[^/\n]{1,600}?) not ready\. status: (?<status>\w*)(?:, message:[ \t]*(?<message>.*))?/g,
  /resource not ready, name: (?<name>.{1,600}?), kind: (?<kind>\w{1,100}), status: (?<status>\w*)/g,
]

export function parseNotReady(stderr: string): NotReady[] {
  return NOT_READY.flatMap((pattern) => [...stderr.matchAll(pattern)]).map(({ groups = {} }) => {
    const { kind = '', name = '', namespace, status = '', message = '' } = groups
    return { kind, name, ...(namespace && { namespace }), status, message: message.trim() }
  })
}

/** Whether Helm's own `--timeout` ended a wait. Helm 3 uses both wordings. */
export function isWaitTimeout(text: string): boolean {
  return /timed out waiting|context deadline exceeded/.test(text)
}

/** Whether the error only says that a wait did not end well, so that the cause is in the cluster. */
export function isWaitFailure(text: string): boolean {
  return isWaitTimeout(text) || text.includes('not ready')
}

/** Whether Helm 4 gave up on a Deployment that had exceeded its `progressDeadlineSeconds`. */
export function isProgressDeadline(text: string): boolean {
  return /progress deadline/i.test(text)
}
