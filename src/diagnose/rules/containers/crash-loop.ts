import { accountOfFailure, containerName, reasonOf, whoOf } from '../../facts/container-evidence.ts'
import { podContainers } from '../../facts/containers.ts'
import { certaintyOf, failuresOf, logOf } from '../../facts/crashed-containers.ts'
import { processTarget } from '../../facts/fields.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { clip, times } from '../../words.ts'
import { endFromOutside } from './kubelet-kills.ts'
import { processFix } from './process-fix.ts'

function crashing(view: View): Suspicion[] {
  return failuresOf(view)
    .filter(({ workload }) => !workload.finite)
    .map((failure) => ({
      ...accountOfFailure(view, failure),
      certainty: certaintyOf(failure),
      title: `${whoOf(failure)} ${failure.attempts > 1 ? 'keeps crashing' : 'crashed'}: ${reasonOf(failure)}`,
      fix: processFix(failure),
      ...endFromOutside(view, failure),
    }))
}

function recovered(view: View): Suspicion[] {
  const failing = new Set(failuresOf(view).map(({ workload }) => workload))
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
    stops: 'At the third crash alike, unless there is hope; at once when the release had been ready.',
    fix: 'Fix what the quoted log line reports.',
  },
  check: (view) => [...crashing(view), ...recovered(view)],
}
