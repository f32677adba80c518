import type { ContainerRun } from '../../model/snapshot.ts'
import type { LogReading } from '../parsers/logs/decisive.ts'
import type { View } from '../view.ts'
import { type PodContainer, podContainers } from './containers.ts'
import { crashedContainers, isDone, logOf, wasCutShort } from './crashed-containers.ts'

/** A container that runs, and is waited for: to become ready, or to end. It may only be slow. */
export interface UnreadyContainer extends PodContainer {
  run: ContainerRun
  log: LogReading
}

function readUnready(view: View): UnreadyContainer[] {
  const failing = new Set(crashedContainers(view).map(({ runs }) => runs))
  const stuck = podContainers(view).flatMap((container) => {
    const { workload, role, status, runs } = container
    const run = runs.at(-1)
    if (!run || failing.has(runs) || isDone(workload)) return []
    const mustEnd = role === 'init' || (role === 'main' && workload.finite)
    // Helm removes a hook when it gives up on it, and so does the Job's own deadline.
    const isRunning = run.exit ? workload.finite && wasCutShort(container, run) : true
    return isRunning && (mustEnd || !status?.ready) ? [{ ...container, run, log: logOf(view, run) }] : []
  })
  // Of many replicas only a few have their logs read, and the first suspicion speaks for all.
  return stuck.sort((a, b) => Number(b.log.line !== undefined) - Number(a.log.line !== undefined))
}

export function unreadyContainers(view: View): readonly UnreadyContainer[] {
  return view.once(readUnready)
}
