import { UNKNOWN_EXIT } from '../../model/snapshot.ts'
import { plural } from '../../model/words.ts'
import { runtimeReason } from '../parsers/kubelet.ts'
import { troubleIn } from '../parsers/logs/connection.ts'
import type { Suspicion } from '../rule.ts'
import type { View } from '../view.ts'
import { clip, nameOf, seconds } from '../words.ts'
import type { PodContainer } from './containers.ts'
import { type CrashedContainer, siblingsNeeded } from './crashed-containers.ts'
import { servicesNeeded } from './dependencies.ts'
import { processTarget } from './fields.ts'
import type { UnreadyContainer } from './unready-containers.ts'

/** What every rule says of a container that failed or is stuck. A rule adds its own title and fix, and overrides. */
type ContainerEvidence = Required<
  Pick<Suspicion, 'subject' | 'container' | 'blame' | 'evidence' | 'chain' | 'targets' | 'needs'>
> &
  Pick<Suspicion, 'mayRecover' | 'awaitsLog'>

const SIGNALS: Record<number, string> = {
  132: 'SIGILL',
  134: 'SIGABRT',
  137: 'SIGKILL',
  139: 'SIGSEGV',
  143: 'SIGTERM',
}

function exitOf({ run: { exit } }: CrashedContainer): string {
  if (exit.code === UNKNOWN_EXIT) return 'an exit code that went with its pod'
  const why = exit.reason && !/^(?:Error|Completed)$/.test(exit.reason) ? exit.reason : SIGNALS[exit.code]
  return `exit code ${exit.code}${why ? ` (${why})` : ''}`
}

/** `container "web"`, or `init container "wait"`. */
export function containerName({ role, spec }: PodContainer): string {
  return `${{ init: 'init container', sidecar: 'sidecar', main: 'container' }[role]} "${spec.name}"`
}

/** The workload, and the container too when the pod has several. */
export function whoOf(container: PodContainer): string {
  const { containers = [], initContainers = [] } = container.pod.object.spec ?? {}
  const isAlone = containers.length + initContainers.length === 1
  return `${nameOf(container.workload)}${isAlone ? '' : ` (${containerName(container)})`}`
}

/** The kubelet's reason for an eviction, else the decisive log line, or the exit code when there is no log. */
export function reasonOf(failure: CrashedContainer): string {
  const { reason, message } = failure.pod.object.status ?? {}
  if (reason === 'Evicted' && message) return `${reason}: ${clip(message)}`
  if (failure.run.exit.code === UNKNOWN_EXIT) return 'CrashLoopBackOff, until a rollback deleted its pod and its log'
  return failure.log.line ? clip(runtimeReason(failure.log.line)) : exitOf(failure)
}

export function logEvidence({ log, run }: CrashedContainer | UnreadyContainer): string[] {
  if (log.line)
    return [`Log: ${clip(log.line, 600)}`, ...log.others.map((line) => `Also in the log: ${clip(line, 300)}`)]
  if (run.log.state === 'read') return ['Its log is empty.']
  return run.log.state === 'lost' ? ['Its log could not be read.'] : []
}

function common(view: View, container: CrashedContainer | UnreadyContainer) {
  const { workload, spec, log } = container
  return {
    subject: workload.ref,
    container: spec.name,
    blame: 'chart' as const,
    targets: [processTarget(workload, spec.name)],
    needs: servicesNeeded(view, workload, spec.name, log),
  }
}

const podStep = ({ workload, pod }: PodContainer) =>
  workload.ref.kind === 'Pod' ? [] : [`Pod/${pod.object.metadata.name}`]

function recoveryInPod(failure: CrashedContainer): string | undefined {
  if (failure.retrying) return 'another attempt is under way'
  const starting = siblingsNeeded(failure).find(({ ready }) => !ready)
  return starting && failure.log.clues.some(troubleIn)
    ? `the container "${starting.name}" beside it is still starting`
    : undefined
}

export function describeCrash(view: View, failure: CrashedContainer): ContainerEvidence {
  const { run, attempts, status, pod } = failure
  const ran = run.exit.ranMs === undefined ? '' : ` after ${seconds(run.exit.ranMs)}`
  const repeats = attempts > 1 ? `; ${plural(attempts, 'attempt')} so far` : ''
  const backOff = status?.state?.waiting?.reason === 'CrashLoopBackOff' ? ', and it is in CrashLoopBackOff' : ''
  const { reason, message } = pod.object.status ?? {}
  return {
    ...common(view, failure),
    evidence: [
      ...logEvidence(failure),
      `The ${containerName(failure)} ended with ${exitOf(failure)}${ran}${repeats}${backOff}.`,
      ...(reason && message ? [`${reason}: ${clip(message, 600)}`] : []),
    ],
    chain: [...podStep(failure), `${containerName(failure)}: ${exitOf(failure)}${attempts > 1 ? ` ×${attempts}` : ''}`],
    mayRecover: recoveryInPod(failure),
    awaitsLog: failure.awaitsLog,
  }
}

export function describeUnready(view: View, stuck: UnreadyContainer): ContainerEvidence {
  const lasted = seconds(
    (stuck.run.exit?.seenAt ?? (stuck.pod.rebuilt ? stuck.pod.changedAt : view.now)) - stuck.run.firstSeenAt,
  )
  const state = stuck.role === 'init' || stuck.workload.finite ? 'has not ended' : 'is not ready'
  return describeContainer(view, stuck, `The ${containerName(stuck)} ${state} after ${lasted}.`, state)
}

/** For a container that runs. `fact` is a sentence, and `state` follows its name in the chain. */
export function describeContainer(
  view: View,
  container: UnreadyContainer,
  fact: string,
  state: string,
): ContainerEvidence {
  return {
    ...common(view, container),
    evidence: [...logEvidence(container), fact],
    chain: [...podStep(container), `${containerName(container)} ${state}`],
  }
}

/** For a container that the kubelet or the runtime refused to start, in the words of `message`. */
export function describeStartError(container: PodContainer, message: string) {
  const { workload, spec, status, runs } = container
  const reason = runs.at(-1)?.exit?.reason ?? status?.state?.waiting?.reason ?? 'not started'
  return {
    subject: workload.ref,
    container: spec.name,
    blame: 'chart' as const,
    evidence: [`${reason}: ${clip(message, 600)}`],
    chain: [...podStep(container), `${containerName(container)}: ${reason}`],
  }
}
