import { TIMING } from '../../../judge/timing.ts'
import { containerName, describeCrash, reasonOf, whoOf } from '../../facts/container-evidence.ts'
import { podContainers } from '../../facts/containers.ts'
import { crashCertainty, crashedContainers, logOf } from '../../facts/crashed-containers.ts'
import { processTarget } from '../../facts/fields.ts'
import { kubeletKillOf } from '../../facts/kubelet-kills.ts'
import { processFix } from '../../facts/process-fix.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { clip, times } from '../../words.ts'

function crashing(view: View): Suspicion[] {
  return crashedContainers(view)
    .filter(({ workload }) => !workload.finite)
    .map((failure) => ({
      ...describeCrash(view, failure),
      certainty: crashCertainty(failure),
      title: `${whoOf(failure)} ${failure.attempts > 1 ? 'keeps crashing' : 'crashed'}: ${reasonOf(failure)}`,
      fix: processFix(failure),
      ...kubeletKillOf(view, failure),
    }))
}

function recovered(view: View): Suspicion[] {
  const failing = new Set(crashedContainers(view).map(({ workload }) => workload))
  return podContainers(view).flatMap((container): Suspicion[] => {
    const { workload, status, runs, spec } = container
    const crashes = runs.filter(({ exit }) => exit && exit.code !== 0 && exit.seenAt > container.pod.firstSeenAt)
    const last = crashes.at(-1)
    if (!last || !status?.ready || workload.finite || failing.has(workload)) return []
    const { line } = logOf(view, last)
    return [
      {
        subject: workload.ref,
        container: spec.name,
        key: 'recovered',
        certainty: { class: 'warning' },
        blame: 'chart',
        title: `${whoOf(container)} crashed ${times(crashes.length)} before it was ready`,
        evidence: [
          `The ${containerName(container)} last ended with exit code ${last.exit?.code}.`,
          ...(line ? [`Log: ${clip(line, 600)}`] : []),
        ],
        fix: 'Make it wait and retry rather than exit: each restart is held back longer, up to five minutes.',
        targets: [processTarget(workload, spec.name)],
      },
    ]
  })
}

export const crashLoop: Rule = {
  id: 'crash-loop',
  family: 'containers',
  specificity: 'symptom',
  docs: {
    symptoms: [
      'CrashLoopBackOff',
      'Init:CrashLoopBackOff',
      'Back-off restarting failed container',
      'FailedPostStartHook',
      'Evicted',
    ],
    finds:
      'A container keeps failing, and only its log says why, or the kubelet ends it for a failed `postStart` hook or too much on its disk. A container that crashed and then became ready is a warning.',
    stops: `After ${TIMING.failures.crash} identical crashes, unless a dependency is still starting; at once when the release had been ready.`,
    fix: 'Fix the error in the quoted log line.',
  },
  check: (view) => [...crashing(view), ...recovered(view)],
}
