import { TIMING } from '../../judge/timing.ts'
import { podSpecOf } from '../../model/pod-spec.ts'
import { runtimeReason } from '../parsers/kubelet.ts'
import type { Suspicion } from '../rule.ts'
import type { View } from '../view.ts'
import { clip, eventLine, nameOf } from '../words.ts'
import { whoOf } from './container-evidence.ts'
import type { CrashedContainer } from './crashed-containers.ts'
import { containerField, podField, targetOf } from './fields.ts'

type KubeletKill = Pick<Suspicion, 'title' | 'fix' | 'targets'> & Partial<Suspicion>

function postStartFailure(view: View, failure: CrashedContainer): KubeletKill | undefined {
  const { pod, spec, status, workload, run } = failure
  const waiting = status?.state?.waiting
  const words = waiting?.reason === 'PostStartHookError' ? waiting.message : undefined
  // The kubelet writes no status while the hook runs, so the run is first seen when it is over.
  const startedAt = Math.min(run.firstSeenAt, run.exit.seenAt - (run.exit.ranMs ?? 0))
  const event = view
    .eventsOf(pod.object)
    .findLast(
      ({ reason, container, lastSeenAt }) =>
        reason === 'FailedPostStartHook' && container === spec.name && lastSeenAt >= startedAt - TIMING.seenLate,
    )
  if (!event && !words) return undefined
  const why = words && runtimeReason(words).replace(/^.{0,2000}? failed - error: /s, '')
  return {
    specificity: 'cause',
    title: `${whoOf(failure)} is killed because its postStart hook fails${why ? `: ${clip(why)}` : ''}`,
    evidence: [...(words ? [`PostStartHookError: ${clip(words, 600)}`] : []), ...(event ? [eventLine(event)] : [])],
    fix: 'Fix the postStart hook. It starts beside the process, so it may have to wait for that first.',
    targets: [targetOf(workload, containerField(workload, spec.name, 'lifecycle', 'postStart'))],
  }
}

function eviction({ pod, spec, workload }: CrashedContainer): KubeletKill | undefined {
  const { reason, message = '' } = pod.object.status ?? {}
  if (reason !== 'Evicted' || !/exceed(?:s|ed) .{0,60}limit/.test(message)) return undefined
  const [, volume] = /EmptyDir volume "([^"]+)"/.exec(message) ?? []
  const index = podSpecOf(workload.object)?.spec.volumes?.findIndex((it) => volume && it?.name === volume) ?? -1
  const [, container = spec.name] = /^Container (\S+) exceeded/.exec(message) ?? []
  const field =
    index < 0
      ? containerField(workload, container, 'resources', 'limits', 'ephemeral-storage')
      : podField(workload, 'volumes', index, 'emptyDir', 'sizeLimit')
  return {
    container: undefined,
    specificity: 'cause',
    title: `${nameOf(workload)} was evicted: ${clip(message)}`,
    fix: `Raise ${volume ? `the sizeLimit of volume "${volume}"` : 'resources.limits.ephemeral-storage'}, or make it write less.`,
    targets: [targetOf(workload, field)],
  }
}

function badWorkingDir(failure: CrashedContainer): KubeletKill | undefined {
  const { spec, workload, run } = failure
  const why = runtimeReason(run.exit.message ?? '')
  const isIts = spec.workingDir && /^(?:chdir|mkdir) /.test(why) && why.includes(spec.workingDir)
  if (!isIts || run.exit.reason === 'Error') return undefined
  return {
    title: `${whoOf(failure)} cannot start in its workingDir: ${clip(why)}`,
    fix: "Set workingDir to a folder that the container's user may enter.",
    targets: [targetOf(workload, containerField(workload, spec.name, 'workingDir'))],
  }
}

/** When the kubelet or the runtime ended a container, so that its own log shows nothing wrong. */
export function kubeletKillOf(view: View, failure: CrashedContainer): KubeletKill | undefined {
  return eviction(failure) ?? postStartFailure(view, failure) ?? badWorkingDir(failure)
}
