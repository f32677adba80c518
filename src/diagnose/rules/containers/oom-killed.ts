import { TIMING } from '../../../judge/timing.ts'
import { HEAD_LINES } from '../../../model/limits.ts'
import type { ContainerLog } from '../../../model/snapshot.ts'
import { describeCrash, describeStartError, describeUnready, whoOf } from '../../facts/container-evidence.ts'
import { type PodContainer, podContainers } from '../../facts/containers.ts'
import { type CrashedContainer, crashCertainty, crashedContainers } from '../../facts/crashed-containers.ts'
import { containerField, targetOf } from '../../facts/fields.ts'
import { probeKillOf } from '../../facts/probe-kills.ts'
import { describeRepeat, repeatingContainers, weighRepeat } from '../../facts/repeats.ts'
import { startErrorsOf } from '../../facts/start-errors.ts'
import { unreadyContainers } from '../../facts/unready-containers.ts'
import { killedWorkersIn, OF_A_PROCESS } from '../../parsers/killed-workers.ts'
import { parseQuantity } from '../../parsers/quantity.ts'
import type { Certainty, Rule, Suspicion } from '../../rule.ts'
import type { View } from '../../view.ts'
import { clip, GRACE, times } from '../../words.ts'

/** The runtime's own start-up did not fit. */
const TOO_LOW =
  /container init was OOM-killed|memory limit too low|minimum memory limit allowed|memory limit \d+ too low|unable to set memory limit/i
/** Less than any runtime starts a container in. */
const SMALLEST_LIMIT = 4 * 2 ** 20
/** A master says a few things about the worker that takes the place of a dead one. */
const RECENT_LINES = 12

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

/** A script that kills what it started, at a time limit or by itself. */
const KILLS_ITS_OWN = /\b(?:timeout|p?kill|killall) +-(?:9|KILL|SIGKILL|k|s|-signal|-kill-after)/

/** A log may tell of old kills, or of a few that the program gets over. Only their arrival shows that they go on. */
function keepComing(view: View, { lines, omitted, growth = [] }: ContainerLog, kills: readonly number[]): boolean {
  const seenAt = (index: number) => growth.find((it) => it.lines > index + (index < HEAD_LINES ? 0 : omitted))?.at
  const seen = kills.flatMap((index) => (OF_A_PROCESS.test(lines[index] ?? '') ? (seenAt(index) ?? []) : []))
  const [first = 0, last = 0] = [seen[0], seen.at(-1)]
  const isLasting = last - first >= TIMING.triesSpan && view.now - last < TIMING.triesSpan
  return isLasting && new Set(seen).size >= TIMING.failures.workerKill
}

/** With cgroup v1, or `singleProcessOOMKill`, the kernel kills the largest process alone, and the container runs on. */
function describeKills(container: PodContainer, count: number, line: string, evidence: string[] = []) {
  return {
    ...advise(container),
    key: 'workers',
    needs: [],
    specificity: 'inferred' as const,
    title: `${whoOf(container)} had a process killed ${times(count)}, most likely at its memory limit of ${limitOf(container)}`,
    evidence: [
      `Log: ${clip(line, 600)}`,
      'At the limit the kernel can kill one process and spare the rest, and Kubernetes then shows no OOMKilled.',
      ...evidence.filter((line) => !/^(?:Log|Also in the log): /.test(line)),
    ],
  }
}

const killsItsOwn = ({ spec }: PodContainer) => KILLS_ITS_OWN.test([spec.command, spec.args].flat().join(' '))

/** A master that holds the port keeps its pod ready, while none of its workers lives to answer. */
function killedWhileReady(view: View): Suspicion[] {
  return repeatingContainers(view, 'kill').flatMap((container): Suspicion[] => {
    const { repeat, goesOn, lastedMs } = container
    const [line = ''] = repeat.log.lines
    const isOfProcess = OF_A_PROCESS.test(line)
    if (!limitOf(container) || killsItsOwn(container) || !(isOfProcess || line.startsWith('Killed'))) return []
    const isLasting = goesOn && lastedMs >= TIMING.triesSpan && repeat.times.length >= TIMING.failures.workerKill
    const details = describeRepeat(view, container)
    return [
      {
        ...details,
        ...weighRepeat(view, container, false),
        ...describeKills(container, repeat.times.length, line, details.evidence),
        ...(isLasting && isOfProcess && { certainty: { class: 'certain' } }),
      },
    ]
  })
}

function workersKilled(view: View): Suspicion[] {
  const crashed = new Map(crashedContainers(view).map((failure) => [failure.runs, failure]))
  const unready = new Map(unreadyContainers(view).map((stuck) => [stuck.runs, stuck]))
  return podContainers(view).flatMap((container): Suspicion[] => {
    const { workload, spec, runs } = container
    const [failure, stuck, limit] = [crashed.get(runs), unready.get(runs), limitOf(container)]
    const run = failure?.run ?? runs.at(-1)
    if (!limit || !run || run.exit?.reason === 'OOMKilled' || (run.exit && !failure && !stuck)) return []
    const { lines } = run.log
    const kills = killedWorkersIn(lines)
    const last = kills.at(-1)
    if (last === undefined || killsItsOwn(container)) return []
    // One that has gone on to other things has got over it.
    const isRecent = lines.length - last <= RECENT_LINES
    if (!isRecent && (failure || kills.length === 1)) return []
    const isLooping = isRecent && !workload.finite && keepComing(view, run.log, kills)
    const details = failure ? describeCrash(view, failure) : stuck && describeUnready(view, stuck)
    const waiting: Certainty = isLooping ? { class: 'probable', since: run.firstSeenAt } : { class: 'open' }
    return [
      {
        subject: workload.ref,
        container: spec.name,
        blame: 'chart',
        ...details,
        ...describeKills(container, kills.length, lines[last] ?? '', details?.evidence),
        // In a container that is ready it is no fault by itself, and may explain one of its clients.
        certainty: failure ? crashCertainty(failure) : stuck ? waiting : { class: 'warning', quiet: true },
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
    symptoms: ['OOMKilled', 'CrashLoopBackOff', 'exit code 137', 'was sent SIGKILL', 'exited on signal 9'],
    finds:
      'A container was killed at its memory limit, or the limit is too low for the runtime to start it. Also when it has a limit, and its log says that a worker got a SIGKILL that its master did not send: in a container that fails or stays unready, or again and again in one that is ready.',
    stops: `After ${TIMING.failures.oomKill} kills; at the first when it fails a hook or Job permanently, or when the release had been ready. For workers, after ${GRACE}, if ${TIMING.failures.workerKill} kills were logged one by one and they still go on. Fewer in a ready container are a warning.`,
    fix: 'Raise `resources.limits.memory`, or cap the heap below it.',
  },
  check: (view) => [...killed(view), ...killedWhileReady(view), ...workersKilled(view), ...neverStarted(view)],
}
