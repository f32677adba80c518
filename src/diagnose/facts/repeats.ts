import { paceOf } from '../../judge/repeats.ts'
import { TIMING } from '../../judge/timing.ts'
import type { ContainerRun, Repeat } from '../../model/snapshot.ts'
import type { LogReading } from '../parsers/logs/decisive.ts'
import type { Suspicion } from '../rule.ts'
import type { View } from '../view.ts'
import { seconds, times } from '../words.ts'
import { containerName, describeContainer } from './container-evidence.ts'
import { type PodContainer, podContainers } from './containers.ts'
import { logOf } from './crashed-containers.ts'

/** A ready container, as if its log held nothing but one complaint that it may still be repeating. */
export interface RepeatingContainer extends PodContainer {
  run: ContainerRun
  log: LogReading
  repeat: Repeat
  /** It came once all was up, so it is more than a start before a dependency. */
  isRecent: boolean
  /** It was logged over and over, and was still going on at the last reading. */
  goesOn: boolean
  lastedMs: number
}

/** We repeat liveness requests, and an error log may tell of a request without its User-Agent. */
function answersLiveness({ spec }: PodContainer, { log }: Repeat): boolean {
  const path = spec.livenessProbe?.httpGet?.path?.split('?')[0]
  return (
    Boolean(path) && new RegExp(`(?<![\\w/.:-])${RegExp.escape(path ?? '')}(?![\\w/.-])`).test(log.lines.join('\n'))
  )
}

function readRepeats(view: View): RepeatingContainer[] {
  const { readyAt } = view.snapshot
  if (readyAt === undefined) return []
  const allUpAt = readyAt + Math.min(TIMING.seenLate, view.run.judging.stabilityMs / 2)
  return podContainers(view).flatMap((container) => {
    const latest = container.runs.at(-1)
    if (!latest?.whileReady || latest.exit || !container.status?.ready) return []
    const { at = 0, repeats } = latest.whileReady
    return repeats
      .filter((repeat) => repeat.kind === 'denial' || !answersLiveness(container, repeat))
      .map((repeat) => {
        const run = { ...latest, log: repeat.log }
        const [first = 0, last = 0] = [repeat.times[0], repeat.times.at(-1)]
        const isRecent = last > allUpAt
        const goesOn = isRecent && repeat.times.length >= TIMING.repeat.tries && paceOf(repeat, at) === 'on-time'
        return {
          ...container,
          runs: [run],
          run,
          log: logOf(view, run),
          repeat,
          isRecent,
          goesOn,
          lastedMs: last - first,
        }
      })
  })
}

/** Those that go on come first, since the first suspicion about a container speaks for all. */
export function repeatingContainers(view: View, kind: Repeat['kind']): RepeatingContainer[] {
  return view
    .once(readRepeats)
    .filter(({ repeat }) => repeat.kind === kind)
    .sort((a, b) => Number(b.goesOn) - Number(a.goesOn) || b.repeat.times.length - a.repeat.times.length)
}

export function describeRepeat(view: View, container: RepeatingContainer) {
  const { repeat, lastedMs } = container
  const tries = `${repeat.times.length < TIMING.repeat.kept ? '' : 'at least '}${times(repeat.times.length)}`
  const told = `is ready, and logged that ${tries} in ${seconds(lastedMs)}`
  return describeContainer(
    view,
    container,
    `The ${containerName(container)} ${told}, up to the end.`,
    'keeps logging it',
  )
}

/**
 * A warning if it goes on, and a reason to hold up the pass while time will tell. `isConfirmed`: the chart shows the same
 * fault, so that one try is a reason to doubt, and a few prove it. Anything else may be a slow start, and has to last.
 */
export function weighRepeat(
  view: View,
  { run, repeat, isRecent, goesOn, lastedMs }: RepeatingContainer,
  isConfirmed: boolean,
): Pick<Suspicion, 'certainty' | 'doubtUntil' | 'specificity'> {
  const { longestHold, holdPerWindow, stale } = TIMING.repeat
  const isOpen = isConfirmed
    ? !goesOn
    : isRecent && repeat.times.length > 1 && !(goesOn && lastedMs >= TIMING.triesSpan)
  const hold = Math.min(longestHold, holdPerWindow * view.run.judging.stabilityMs)
  return {
    certainty: { class: 'warning', quiet: !goesOn },
    // A log is read late, so whether it were taken for the cause of a failed test would be chance.
    specificity: 'symptom',
    doubtUntil: isOpen ? Math.min((view.snapshot.stableAt ?? 0) + hold, (run.whileReady?.at ?? 0) + stale) : undefined,
  }
}
