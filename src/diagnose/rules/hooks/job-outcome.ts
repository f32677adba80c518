import { readinessOf } from '../../../judge/readiness.ts'
import { TIMING } from '../../../judge/timing.ts'
import { conditionOf, valueAt } from '../../../model/kube.ts'
import { containersOf } from '../../../model/pod-spec.ts'
import { describeUnready } from '../../facts/container-evidence.ts'
import {
  crashCertainty,
  crashedContainers,
  disruptionOf,
  hasFailedPermanently,
} from '../../facts/crashed-containers.ts'
import { fieldTarget, processTarget } from '../../facts/fields.ts'
import { tracedCrash } from '../../facts/traced-crash.ts'
import { unreadyContainers } from '../../facts/unready-containers.ts'
import type { Suspicion } from '../../rule.ts'
import type { View, Workload } from '../../view.ts'
import { clip, eventLine, nameOf, seconds } from '../../words.ts'

const troubleByWorkload = (view: View) => ({
  failures: Map.groupBy(crashedContainers(view), ({ workload }) => workload),
  stuck: Map.groupBy(unreadyContainers(view), ({ workload }) => workload),
})

/** Why the Job controller or the kubelet gave up. */
function verdictOn({ live }: Workload): { reason: string; line: string } | undefined {
  if (!live) return undefined
  const condition = conditionOf(live.object, 'Failed') ?? conditionOf(live.object, 'FailureTarget')
  const { reason, message } = condition ?? ((live.object.status ?? {}) as { reason?: string; message?: string })
  return reason ? { reason, line: [reason, message].filter(Boolean).join(': ') } : undefined
}

export function metItsDeadline(workload: Workload): boolean {
  return verdictOn(workload)?.reason === 'DeadlineExceeded'
}

function whole(workload: Workload) {
  const main = containersOf(workload.object).find(({ init }) => !init)?.container.name ?? ''
  return { subject: workload.ref, blame: 'chart' as const, targets: [processTarget(workload, main)] }
}

/** For a Job or Pod that has failed, or whose attempts keep failing. */
export function failedRun(view: View, workload: Workload): Suspicion[] {
  const verdict = verdictOn(workload)
  const failures = view.once(troubleByWorkload).failures.get(workload) ?? []
  if (failures.length > 0) {
    return failures.map((failure) => {
      const traced = tracedCrash(view, failure, failure.final || failure.attempts === 1 ? 'failed' : 'keeps failing')
      const evidence = [...traced.evidence, ...(verdict && workload.ref.kind !== 'Pod' ? [verdict.line] : [])]
      return { ...traced, evidence, certainty: crashCertainty(failure) }
    })
  }
  if (!hasFailedPermanently(workload) || metItsDeadline(workload)) return []
  const pod = workload.pods.at(-1)?.object
  const disruption = pod && disruptionOf(pod)
  if (disruption) {
    const isJob = workload.ref.kind === 'Job'
    return [
      {
        subject: workload.ref,
        certainty: { class: 'certain' },
        blame: 'cluster',
        title: `${nameOf(workload)} failed because the cluster took its pod off node ${pod.spec?.nodeName}: ${disruption.reason}`,
        evidence: [`DisruptionTarget: ${clip(disruption.message ?? '')}`, ...(verdict ? [verdict.line] : [])],
        fix: `Run it again.${isJob ? ' To outlast a drain, raise backoffLimit, or add a podFailurePolicy that ignores DisruptionTarget.' : ''}`,
        targets: isJob ? [fieldTarget(workload.object, ['spec', 'backoffLimit'])] : [],
      },
    ]
  }
  return [
    {
      ...whole(workload),
      certainty: { class: 'certain' },
      // The Job's verdict and its pod's status come on different watches.
      awaitsLog: view.now - (workload.hook?.endedAt ?? workload.live?.changedAt ?? 0) < TIMING.watchSkew,
      title: `${nameOf(workload)} failed${verdict ? `: ${clip(verdict.line)}` : ''}`,
      evidence: ['No container of it was seen to fail, so there is no log.'],
      fix: 'Run it again with pods and their logs readable, and without a TTL or delete policy that removes them.',
    },
  ]
}

/** For a Job or Pod that goes on, or went on until its own deadline. */
export function unfinishedRun(view: View, workload: Workload): Suspicion[] {
  const { live, pods } = workload
  const isOver = metItsDeadline(workload)
  const limit = valueAt(live?.object, ['spec', 'activeDeadlineSeconds'])
  const spec = workload.ref.kind === 'CronJob' ? ['spec', 'jobTemplate', 'spec'] : ['spec']
  const lasted = seconds(view.now - (live?.firstSeenAt ?? workload.hook?.startedAt ?? view.now))
  const stuck = view
    .once(troubleByWorkload)
    .stuck.get(workload)
    ?.findLast(({ role }) => role !== 'sidecar')
  const pod = pods.at(-1)?.object
  const warning = [pod, live?.object]
    .flatMap((it) => (it ? view.eventsOf(it) : []))
    .findLast(({ type }) => type === 'Warning')
  const state = pod ? `Its pod is ${readinessOf(pod).message}.` : 'It has no pod.'
  const details = stuck
    ? describeUnready(view, stuck)
    : { ...whole(workload), evidence: [state, ...(warning ? [eventLine(warning)] : [])] }
  const last = stuck?.log.tail.at(-1)?.text
  const goesOn = view.snapshot.ending ? `did not finish within ${lasted}` : `is still running after ${lasted}`
  const title = `${nameOf(workload)} ${isOver ? `did not finish within its activeDeadlineSeconds of ${limit}` : goesOn}`
  return [
    {
      ...details,
      certainty: { class: isOver ? 'certain' : 'open' },
      specificity: 'waiting',
      title: last ? `${title}: ${clip(last)}` : title,
      evidence: [...details.evidence, ...(isOver ? [verdictOn(workload)?.line ?? ''] : [])],
      fix: `Find what it waits for. If it is only slow, raise ${isOver ? 'activeDeadlineSeconds' : '`timeout`'}.`,
      targets: [
        ...(isOver ? [{ kind: 'field' as const, object: workload.ref, path: [...spec, 'activeDeadlineSeconds'] }] : []),
        ...details.targets,
      ],
    },
  ]
}
