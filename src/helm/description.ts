// The description of a revision, which `helm history` shows.
import { isNetworkFailure } from './errors/network.ts'
import type { ReleaseRecord } from './record.ts'

/** Ours, for a record that Helm left pending. */
export const STOPPED = 'Helm was stopped before it could record the result'

const CANCELLED = 'context canceled'
const HELM_FAILED = /^(?:Upgrade|Release|Rollback) ".*?" failed: /
const OUR_CAUSE = /(?:; )?helm-verify found [a-z-]+: .*$/s

/**
 * With our cause in place of the words of a Helm that we stopped, and after any others.
 * `operation` is Helm's word in a failure of its own, as in `Upgrade "shop"`.
 */
export function describedWith(description: string, operation: string, cause: { rule: string; title: string }): string {
  const ours = `helm-verify found ${cause.rule}: ${cause.title}`
  if (description === STOPPED) return `${operation} failed: ${ours}`
  return description.endsWith(CANCELLED)
    ? description.slice(0, -CANCELLED.length) + ours
    : `${description.trimEnd()}; ${ours}`
}

/** As Helm had it. */
export function withoutOurCause(description: string): string {
  return description.replace(OUR_CAUSE, (ours) => (ours.startsWith(';') ? '' : CANCELLED))
}

/** Helm's rollback has these words only for an error in applying the manifest. */
export function isRefusedRollback({ info: { description = '' } }: ReleaseRecord): boolean {
  const helms = withoutOurCause(description)
  return helms.startsWith('Rollback "') && !helms.endsWith(CANCELLED) && !isNetworkFailure(`Error: ${helms}`)
}

/** Its status may be `superseded` all the same. */
export function isHelmsFailure({ info: { description = '' } }: ReleaseRecord): boolean {
  return HELM_FAILED.test(description) || description === STOPPED
}

/** Also of one that Helm deployed, and that the run which deployed it saw to fail. */
export function tellsOfFailure(record: ReleaseRecord): boolean {
  return isHelmsFailure(record) || OUR_CAUSE.test(record.info.description ?? '')
}
