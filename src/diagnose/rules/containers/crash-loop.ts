import { TIMING } from '../../../judge/timing.ts'
import { holdsOnToSomething } from '../../../model/pod-spec.ts'
import { containerName, whoOf } from '../../facts/container-evidence.ts'
import { podContainers } from '../../facts/containers.ts'
import { type CrashedContainer, crashCertainty, crashedContainers, logOf } from '../../facts/crashed-containers.ts'
import { processTarget } from '../../facts/fields.ts'
import { mustCrashAgain } from '../../facts/lasting-crash.ts'
import { logCause } from '../../facts/log-causes.ts'
import { tracedCrash } from '../../facts/traced-crash.ts'
import { LACKS } from '../../mentions/terms.ts'
import { refusalIn, troubleIn } from '../../parsers/logs/connection.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { clip, times } from '../../words.ts'

/** An account may yet be made, so a wrong login is not certain. It is given as many starts as if the server had been up. */
function crashesNeeded({ run, log, attempts }: CrashedContainer): number {
  const { crash, wrongLogin } = TIMING.failures
  const isWrong = run.log.matches?.some(({ at, login }) => at === log.failures[0]?.at && login?.differs)
  return isWrong && attempts >= crash ? wrongLogin : crash
}

function crashing(view: View): Suspicion[] {
  return crashedContainers(view)
    .filter(({ workload }) => !workload.finite)
    .map((failure): Suspicion => {
      const traced = tracedCrash(view, failure, failure.attempts > 1 ? 'keeps crashing' : 'crashed')
      if (failure.final || !mustCrashAgain(view, failure))
        return { ...traced, certainty: crashCertainty(failure, crashesNeeded(failure)) }
      const evidence = [...traced.evidence, 'Nothing in the release would make another start end differently.']
      return { ...traced, evidence, needs: [], certainty: { class: 'certain' } }
    })
}

function recovered(view: View): Suspicion[] {
  const failing = new Set(crashedContainers(view).map(({ workload }) => workload))
  return podContainers(view).flatMap((container): Suspicion[] => {
    const { workload, status, runs, spec } = container
    const crashes = runs.filter(({ exit }) => exit && exit.code !== 0 && exit.seenAt > container.pod.firstSeenAt)
    const last = crashes.at(-1)
    if (!last || !status?.ready || workload.finite || failing.has(workload)) return []
    // It was started beside the pod that it replaces, which no rollout of the chart need do.
    if (
      view.run.operation === 'restart' &&
      workload.ref.kind !== 'StatefulSet' &&
      holdsOnToSomething(container.pod.object)
    )
      return []
    const { line } = logOf(view, last)
    // What it lacked or could not reach came later, so no setting was wrong.
    const wasEarly = troubleIn(line ?? '') ?? refusalIn(line ?? '') ?? LACKS.test(line ?? '')
    const cause = wasEarly ? undefined : logCause(view, container, last)
    const traced = cause?.where ? cause : undefined
    return [
      {
        subject: workload.ref,
        container: spec.name,
        key: 'recovered',
        certainty: { class: 'warning' },
        blame: 'chart',
        title: `${whoOf(container)} crashed ${times(crashes.length)} before it was ready${traced ? `, ${traced.where}: ${clip(line ?? '')}` : ''}`,
        evidence: [
          `The ${containerName(container)} last ended with exit code ${last.exit?.code}.`,
          ...(line ? [`Log: ${clip(line, 600)}`] : []),
          ...(traced?.evidence ?? []),
        ],
        fix: traced
          ? `${traced.fix} That it came up later may only mean that it skipped this step.`
          : 'Make it wait and retry rather than exit: each restart is held back longer, up to five minutes.',
        targets: [...(traced?.targets ?? []), processTarget(workload, spec.name)],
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
      'A container keeps failing, and only its log says why, or the kubelet ends it for a failed `postStart` hook or too much on its disk. The line is that of [the setting which the log names](finding-the-line.md). A container that crashed and then became ready is a warning.',
    stops: `At the first crash when the program rejects a flag, a value or the syntax of a file that nothing in the release can change, and at the second if it has a volume to write to or its port is taken in its pod. A rejection that may be the answer of a server waits for what is still starting. Otherwise after ${TIMING.failures.crash} identical crashes, unless a dependency is still starting; at once when the release had been ready.`,
    fix: 'Correct that setting. Where none is named, the quoted log entry is all that is known.',
  },
  check: (view) => [...crashing(view), ...recovered(view)],
}
