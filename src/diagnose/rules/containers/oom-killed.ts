import { TIMING } from '../../../judge/timing.ts'
import { describeCrash, describeStartError, whoOf } from '../../facts/container-evidence.ts'
import { type PodContainer, podContainers } from '../../facts/containers.ts'
import { type CrashedContainer, crashCertainty, crashedContainers } from '../../facts/crashed-containers.ts'
import { containerField, targetOf } from '../../facts/fields.ts'
import { probeKillOf } from '../../facts/probe-kills.ts'
import { startErrorsOf } from '../../facts/start-errors.ts'
import { parseQuantity } from '../../parsers/quantity.ts'
import type { Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'

/** The runtime's own start-up did not fit. */
const TOO_LOW =
  /container init was OOM-killed|memory limit too low|minimum memory limit allowed|memory limit \d+ too low|unable to set memory limit/i
/** Less than any runtime starts a container in. */
const SMALLEST_LIMIT = 4 * 2 ** 20

const limitOf = ({ spec }: PodContainer) => spec.resources?.limits?.memory

function advise(container: PodContainer): Pick<Suspicion, 'fix' | 'targets'> {
  const { workload, spec } = container
  const limit = limitOf(container)
  const target = targetOf(workload, containerField(workload, spec.name, 'resources', 'limits', 'memory'))
  const say = (fix: string) => ({ fix, targets: [target] })
  if (!limit) return say('It has no limit, so the node ran out of memory. Request what it needs, or use a larger node.')
  if (target.kind === 'missing')
    return say(`The limit of ${limit} is the namespace's default. Set a higher resources.limits.memory.`)
  if (/^[\d.]+m?$/.test(limit) && (parseQuantity(limit) ?? 0) < SMALLEST_LIMIT) {
    return say(`A bare number is bytes and "m" is a thousandth of one: write the limit with Mi.`)
  }
  return say(`Raise resources.limits.memory above ${limit}, or make the process use less.`)
}

/** containerd sometimes misses the kernel's notice, and reports a bare SIGKILL that nothing else accounts for. */
function isUnexplainedKill(view: View, failure: CrashedContainer): boolean {
  const { run, log, pod } = failure
  const isBare = run.exit.code === 137 && run.exit.reason === 'Error' && !pod.object.status?.reason
  const wasStopped = view.eventsOf(pod.object).some(({ reason }) => reason === 'Killing')
  return isBare && Boolean(limitOf(failure)) && !log.telling && !wasStopped && !probeKillOf(view, failure)
}

function killed(view: View): Suspicion[] {
  return crashedContainers(view).flatMap((failure): Suspicion[] => {
    const isKnown = failure.run.exit.reason === 'OOMKilled'
    if (!isKnown && !isUnexplainedKill(view, failure)) return []
    const limit = limitOf(failure)
    const at = limit ? `at its memory limit of ${limit}` : 'for lack of memory on the node'
    return [
      {
        ...describeCrash(view, failure),
        ...advise(failure),
        certainty: isKnown ? crashCertainty(failure, TIMING.failures.oomKill, true) : crashCertainty(failure),
        needs: [],
        title: `${whoOf(failure)} was ${isKnown ? 'OOMKilled' : 'killed, most likely OOMKilled'} ${at}`,
      },
    ]
  })
}

function neverStarted(view: View): Suspicion[] {
  const sandboxes = podContainers(view).flatMap((container) => {
    const isTiny = (parseQuantity(limitOf(container)) ?? SMALLEST_LIMIT) < SMALLEST_LIMIT
    if (!isTiny || container.runs.length > 0) return []
    // Volumes in memory, the service account's token among them, are sized by the limit.
    const event = view
      .eventsOf(container.pod.object)
      .findLast(
        ({ reason, message }) =>
          reason === 'FailedCreatePodSandBox' || (reason === 'FailedMount' && message.includes('no space left')),
      )
    return event ? [{ ...container, message: event.message }] : []
  })
  return [...startErrorsOf(view).filter(({ message }) => TOO_LOW.test(message)), ...sandboxes].map((error) => ({
    ...describeStartError(error, error.message),
    ...advise(error),
    certainty: { class: 'probable', since: error.pod.firstSeenAt, cannotSelfHeal: true },
    title: `${whoOf(error)} cannot even start within its memory limit of ${limitOf(error)}`,
  }))
}

export const oomKilled: Rule = {
  id: 'oom-killed',
  family: 'containers',
  specificity: 'cause',
  supersedes: ['mount-failed'],
  docs: {
    symptoms: ['OOMKilled', 'CrashLoopBackOff', 'exit code 137'],
    finds: 'A container was killed at its memory limit, or the limit is too low for the runtime to start it.',
    stops: `After ${TIMING.failures.oomKill} kills; at the first when it fails a hook or Job permanently, or when the release had been ready.`,
    fix: 'Raise `resources.limits.memory`, or cap the heap below it.',
  },
  check: (view) => [...killed(view), ...neverStarted(view)],
}
