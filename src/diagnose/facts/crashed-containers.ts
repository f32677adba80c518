import { hasSucceeded, readinessOf } from '../../judge/readiness.ts'
import { TIMING } from '../../judge/timing.ts'
import { type ContainerStatus, conditionOf, isKind, keyOf, type Pod } from '../../model/kube.ts'
import type { ContainerRun } from '../../model/snapshot.ts'
import { troubleIn } from '../parsers/logs/connection.ts'
import { type LogReading, readLog } from '../parsers/logs/decisive.ts'
import { signatureOf } from '../parsers/logs/signature.ts'
import type { Certainty } from '../rule.ts'
import type { View, Workload } from '../view.ts'
import { type PodContainer, podContainers } from './containers.ts'

type EndedRun = ContainerRun & { exit: NonNullable<ContainerRun['exit']> }

/** A container whose process has ended when it should not have, and that has not recovered since. */
export interface CrashedContainer extends PodContainer {
  /** Its latest failed run. */
  run: EndedRun
  log: LogReading
  /** When each of the latest attempts that failed alike began. A Job's attempts are counted across its pods. */
  alike: number[]
  attempts: number
  /** `permanent`: there will be no other attempt. `once-ready`: the release had been ready. */
  final?: 'permanent' | 'once-ready'
  /** Another attempt is under way, and has not yet lasted longer than the failed ones. */
  retrying: boolean
  awaitsLog: boolean
}

const readings = () => new Map<ContainerRun, LogReading & { signature: string }>()

/** `signature` is the same for the same failure in any pod and at any time. */
export function logOf(view: View, run: ContainerRun | undefined): LogReading & { signature: string } {
  if (!run) return { ...readLog([]), signature: '' }
  const cache = view.once(readings)
  const known = cache.get(run)
  if (known) return known
  // With `terminationMessagePolicy`, or when the runtime could not start it, the message is all that there is.
  const lines = run.log.lines.length > 0 ? run.log.lines : (run.exit?.message?.split('\n') ?? [])
  const naming = (run.log.matches ?? []).filter(
    ({ mentions: [it], login }) => login ?? (it && it.how !== 'unexpanded' && it.how !== 'file'),
  )
  const read = readLog(lines, new Set(naming.map(({ at }) => at)))
  const reading = { ...read, signature: signatureOf((read.line ?? '').replaceAll(run.pod.name, '')) }
  cache.set(run, reading)
  return reading
}

/** Killed because its pod was deleted or ran out of time, which says nothing about the program. */
export function wasCutShort({ pod }: PodContainer, run: ContainerRun): boolean {
  const { metadata, status } = pod.object
  const isGoing = pod.deletedAt !== undefined || metadata.deletionTimestamp || status?.reason === 'DeadlineExceeded'
  return Boolean(isGoing) && run.exit?.reason !== 'OOMKilled' && [137, 143].includes(run.exit?.code ?? 0)
}

/**
 * Why the cluster ended a pod, as in a drain or a preemption. A drain also marks a pod that had failed by itself, and
 * the kubelet one that may have used up its node.
 */
export function disruptionOf(pod: Pod) {
  const condition = conditionOf(pod, 'DisruptionTarget')
  const { initContainerStatuses = [], containerStatuses = [] } = pod.status ?? {}
  const hadFailed = [...initContainerStatuses, ...containerStatuses]
    .flatMap(({ state, lastState }) => [state?.terminated, lastState?.terminated])
    .some((end) => end?.exitCode && end.finishedAt && end.finishedAt < (condition?.lastTransitionTime ?? ''))
  return condition?.status === 'True' && condition.reason !== 'TerminationByKubelet' && !hadFailed
    ? condition
    : undefined
}

/** Whether a Job or Pod will make no further attempt. */
export function hasFailedPermanently({ finite, hook, live }: Workload): boolean {
  return finite && (hook?.phase === 'failed' || (live !== undefined && readinessOf(live.object).state === 'failed'))
}

/** Whether a Job or Pod has nothing left to run: it has succeeded, or is suspended. */
export function isDone({ finite, hook, live }: Workload): boolean {
  if (!finite || !live) return false
  return hook?.phase === 'succeeded' || hasSucceeded(live.object) || readinessOf(live.object).reason === 'Suspended'
}

type Attempt = { container: PodContainer; run: EndedRun }

function endedRuns(container: PodContainer): Attempt[] {
  if (container.workload.finite && disruptionOf(container.pod.object)) return []
  return container.runs
    .filter((run): run is EndedRun => run.exit !== undefined && !wasCutShort(container, run))
    .map((run) => ({ container, run }))
}

function isDisturbed(view: View, { pod, spec }: PodContainer): boolean {
  return view.snapshot.disturbances.some(
    (it) => it.kind === 'restart' && it.pod?.uid === pod.object.metadata.uid && it.container === spec.name,
  )
}

function failedAlike(view: View, a: Attempt, b: Attempt): boolean {
  if (a.run.exit.code !== b.run.exit.code) return false
  // What a process last said before it was killed is chance.
  if (a.run.exit.code === 137 || a.run.exit.code === 143) return a.run.exit.reason === b.run.exit.reason
  const [first, second] = [a, b].map(({ run }) => {
    const { line, signature } = logOf(view, run)
    return line === undefined && run.log.state !== 'read' ? undefined : signature
  })
  return first === undefined || second === undefined || first === second
}

function alikeTimes(view: View, attempts: Attempt[], last: Attempt): number[] {
  const streak = attempts.slice(attempts.findLastIndex((attempt) => !failedAlike(view, attempt, last)) + 1)
  const times: number[] = []
  let previous: Attempt | undefined
  for (const attempt of streak) {
    const { container, run } = attempt
    const samePod = previous?.container === container
    // Pods of a parallel Job that fail side by side are one attempt.
    if (previous && !samePod && container.pod.firstSeenAt < previous.run.exit.seenAt) continue
    // Restarts from before we looked, or between two looks, are known only by their number.
    const before = samePod && previous ? previous.run.attempt + 1 : streak.length === attempts.length ? 0 : run.attempt
    const unseen = Math.min(10, Math.max(0, run.attempt - before))
    times.push(...Array<number>(unseen).fill(previous?.run.firstSeenAt ?? run.firstSeenAt), run.firstSeenAt)
    previous = attempt
  }
  return times
}

/** With `restartPolicy: Never` and no retry allowed, one failed container decides, even if another keeps the pod up. */
function hasNoRetry({ workload, pod }: PodContainer): boolean {
  const object = workload.live?.object
  if (!object || pod.object.spec?.restartPolicy !== 'Never') return false
  return isKind(object, 'Job') ? object.spec?.backoffLimit === 0 && !object.spec.podFailurePolicy : workload.finite
}

/** `group` is one container of one pod, or of each pod in turn when it is the pods that are replaced. */
function failureOf(view: View, group: PodContainer[]): CrashedContainer[] {
  const attempts = group.flatMap(endedRuns).sort((a, b) => a.run.exit.seenAt - b.run.exit.seenAt)
  const last = attempts.at(-1)
  if (!last) return []
  const { container, run } = last
  const { workload, role, pod, status } = container
  const mayEnd = role === 'init' || (role === 'main' && workload.finite)
  if (mayEnd && run.exit.code === 0) return []
  const phase = pod.object.status?.phase
  const workIsOver = pod.object.status?.containerStatuses?.every(({ state }) => state?.terminated)
  if (phase === 'Succeeded' || (role === 'sidecar' && workload.finite && workIsOver)) return []

  const disturbed = isDisturbed(view, container)
  const isPermanent =
    hasFailedPermanently(workload) || (hasNoRetry(container) && view.now - run.exit.seenAt > TIMING.jobVerdict)
  const retry = group
    .flatMap(({ runs }) => runs)
    .findLast((it) => !it.exit && it.firstSeenAt >= run.exit.seenAt - TIMING.watchSkew)
  if (retry && !disturbed && !isPermanent) {
    const { times, plus } = TIMING.recoveredAfter
    const outlived = view.now - retry.firstSeenAt > times * (run.exit.ranMs ?? 0) + plus
    // Without a probe a container counts as ready between any two crashes.
    const mayBeFluke = attempts.length < 2 && (view.snapshot.ending !== 'stopped' || container.spec.readinessProbe)
    const recovered = !mayEnd && status?.ready && (mayBeFluke || view.snapshot.readyAt !== undefined)
    if (outlived || recovered) return []
  }
  return [
    {
      ...container,
      run,
      log: logOf(view, run),
      alike: alikeTimes(view, attempts, last),
      attempts: Math.max(attempts.length, run.attempt + 1),
      final: isPermanent ? 'permanent' : disturbed ? 'once-ready' : undefined,
      retrying: retry !== undefined,
      awaitsLog: ['pending', 'unread'].includes(run.log.state) && view.now - run.exit.seenAt < TIMING.logWait.afterExit,
    },
  ]
}

function readCrashes(view: View): CrashedContainer[] {
  const groups = Map.groupBy(
    podContainers(view).filter(({ workload, runs }) => runs.some(({ exit }) => exit) && !isDone(workload)),
    ({ workload, pod, spec }) => {
      const isReplaced = workload.finite || pod.object.status?.phase === 'Failed'
      return `${isReplaced ? keyOf(workload.ref) : pod.object.metadata.uid}/${spec.name}`
    },
  )
  const failures = [...groups.values()].flatMap((group) => failureOf(view, group)).filter((it) => !wasReplaced(it))
  const keyOfEnd = ({ workload, spec }: PodContainer, { exit }: EndedRun) =>
    `${keyOf(workload.ref)}/${spec.name}/${exit.code}`
  const logged = new Map(
    [...groups.values()]
      .flat()
      .flatMap(endedRuns)
      .filter(({ run }) => run.log.lines.length > 0 && run.log.state === 'read')
      .map(({ container, run }) => [keyOfEnd(container, run), run]),
  )
  // Only a few replicas have their logs read, and a Job removes the pod of its last attempt: reuse the log of a run
  // with the same exit code.
  return failures.map((failure) => {
    const isUnknown = failure.run.log.lines.length === 0 && failure.run.log.state !== 'read'
    const like = isUnknown ? logged.get(keyOfEnd(failure, failure.run)) : undefined
    return like ? { ...failure, run: { ...failure.run, log: like.log }, log: logOf(view, like) } : failure
  })
}

/** An evicted pod stays behind as Failed, and is history once another has taken its place or the node was to blame. */
function wasReplaced({ workload, pod, final }: CrashedContainer): boolean {
  // One that ended a ready release's run is its cause, however soon the next is up.
  if (workload.finite || final === 'once-ready' || pod.object.status?.phase !== 'Failed') return false
  const isReady = workload.live !== undefined && readinessOf(workload.live.object).state === 'ready'
  return isReady || conditionOf(pod.object, 'DisruptionTarget')?.status === 'True'
}

export function crashedContainers(view: View): readonly CrashedContainer[] {
  return view.once(readCrashes)
}

/** The other running containers of its pod, such as a proxy, unless its log gives a reason that is not a connection. */
export function siblingsNeeded({ pod, spec, log }: CrashedContainer): ContainerStatus[] {
  if (log.telling && !log.clues.some(troubleIn)) return []
  const { initContainerStatuses = [], containerStatuses = [] } = pod.object.status ?? {}
  return [...initContainerStatuses, ...containerStatuses].filter(
    ({ name, state }) => name !== spec.name && state?.running,
  )
}

/**
 * Certain when no attempt can follow or the release had been ready, and otherwise confirmed at `needed` identical failures.
 * When a sibling became ready is not known, so a container that may need one gets an attempt more.
 */
export function crashCertainty(
  failure: CrashedContainer,
  needed: number = TIMING.failures.crash,
  cannotSelfHeal = false,
): Certainty {
  if (failure.final) return { class: 'certain' }
  const mayNeedSibling = !cannotSelfHeal && siblingsNeeded(failure).length > 0
  return {
    class: 'probable',
    times: failure.alike,
    needed: mayNeedSibling ? Math.max(needed, TIMING.failures.crashBesideSibling) : needed,
    cannotSelfHeal,
  }
}
