import { BAD_FLAG } from '../parsers/logs/decisive.ts'
import { containerName } from './container-evidence.ts'
import type { CrashedContainer } from './crashed-containers.ts'

/** What to do about a process of which only the log is known. */
export function processFix(failure: CrashedContainer): string {
  const { spec, log, run } = failure
  const line = log.line ?? ''
  if (BAD_FLAG.test(line)) {
    return `Image ${spec.image} does not take what its command line passes. Remove that argument, or use a version of the image that knows it.`
  }
  if (/\b(?:bind|listen)\b.*permission denied/i.test(line)) {
    return 'Listen on a port above 1023, or give the container the NET_BIND_SERVICE capability.'
  }
  if (/address (?:already )?in use|EADDRINUSE/i.test(line)) {
    return 'Give it another port: the containers of a pod share theirs, and with hostNetwork so does the node.'
  }
  if (/OutOfMemoryError|heap out of memory/.test(line))
    return 'Give the process a larger heap, within its memory limit.'
  const place = `the command, env and configuration of the ${containerName(failure)}`
  if (log.telling) return `Fix the error in the log. Check ${place}.`
  return `The log does not say why it ends with exit code ${run.exit.code}. Check ${place}, or make it log more.`
}
