import { type ContainerRun, UNKNOWN_EXIT } from '../../model/snapshot.ts'
import { listeningIn } from '../parsers/logs/connection.ts'
import type { Suspicion } from '../rule.ts'
import type { View } from '../view.ts'
import { containerName, describeCrash, reasonOf, whoOf } from './container-evidence.ts'
import { containersBeside, type PodContainer } from './containers.ts'
import { type CrashedContainer, logOf } from './crashed-containers.ts'
import { kubeletKillOf } from './kubelet-kills.ts'
import { logCause } from './log-causes.ts'

const IN_USE = /address (?:already )?in use|EADDRINUSE/i

/** The container beside it that has the port which it could not take. */
export function portHolder(view: View, failure: CrashedContainer): PodContainer | undefined {
  if (!IN_USE.test(failure.log.line ?? '')) return undefined
  const isNamed = (port: number) => new RegExp(`\\b${port}\\b`).test(failure.log.line ?? '')
  return containersBeside(view, failure).find(
    (other) =>
      other.spec.ports?.some(({ containerPort }) => isNamed(containerPort)) ||
      listeningIn(other.runs.at(-1)?.log.lines ?? []).some(({ port }) => isNamed(port)),
  )
}

/** Failures of the system's making, whose way out is the same whichever setting led there. */
function systemFix(view: View, failure: CrashedContainer): string | undefined {
  const line = failure.log.line ?? ''
  if (/\b(?:bind|listen)\b.*permission denied/i.test(line)) {
    return 'Listen on a port above 1023, or give the container the NET_BIND_SERVICE capability.'
  }
  if (IN_USE.test(line)) {
    const holder = portHolder(view, failure)
    return holder
      ? `The ${containerName(holder)} listens on that port, and the containers of a pod share theirs. Give one of the two another.`
      : 'Give it another port: the containers of a pod share theirs, and with hostNetwork so does the node.'
  }
  return /OutOfMemoryError|heap out of memory/.test(line)
    ? 'Give the process a larger heap, within its memory limit.'
    : undefined
}

function untiedFix(failure: CrashedContainer): string {
  const { log, run } = failure
  const container = `the ${containerName(failure)}`
  if (run.exit.code === UNKNOWN_EXIT)
    return 'To see its log, install that revision with helm-verify, which reads it before any rollback.'
  if (!log.telling) {
    return `The log does not say why ${container} ends with exit code ${run.exit.code}, so nothing ties that to a setting. Make it log more.`
  }
  const given = `the command, env and mounted files of ${container}`
  return run.log.matches
    ? `Fix what that message reports. It names nothing in ${given}, so no line of the chart is known to cause it.`
    : `Fix what that message reports, and check ${given}.`
}

/** A failed container of which only the log says why, followed to the setting. `did` is a verb, as in "crashed". */
export function tracedCrash(view: View, failure: CrashedContainer, did: string): Omit<Suspicion, 'certainty'> {
  const details = describeCrash(view, failure)
  const killed = kubeletKillOf(view, failure)
  const title = (where?: string, behind?: string) =>
    `${whoOf(failure)} ${did}${where ? ` ${where}` : ''}: ${[reasonOf(failure), behind].filter(Boolean).join('. ')}`
  if (killed) return { ...details, ...killed }
  const cause = logCause(view, failure, failure.run)
  const signature = signatureOfCrash(view, failure)
  // The last of many lines is only how far it came this time.
  const { run, log } = failure
  const said = run.log.lines.length <= 2 ? log.line : undefined
  return {
    ...details,
    signature,
    lastWords: signature ? undefined : `${run.exit.code} ${said?.replaceAll(run.pod.name, '') ?? ''}`,
    title: title(cause?.where, cause?.behind),
    evidence: details.evidence.toSpliced(1, 0, ...(cause?.evidence ?? [])),
    fix: systemFix(view, failure) ?? cause?.fix ?? untiedFix(failure),
    targets: [...(cause?.targets ?? []), ...details.targets],
    edits: cause?.edits,
    approximate: cause?.approximate,
    logs: cause?.logs,
  }
}

/** A snapshot of 1.0 has no matches, and keeps the fingerprints by which it holds its lines. */
export function signatureOfCrash(view: View, { run }: { run: ContainerRun }): string | undefined {
  const { telling, signature } = logOf(view, run)
  // A fault stays the same when a line is added above it.
  return (telling || /\berror \d/i.test(signature)) && run.log.matches
    ? signature.replace(/(?<=\bline:? |\.[a-z]+: ?)\d{1,4}(?::\d+)?\b(?! *(?:failed|refused))/gi, '#')
    : undefined
}
