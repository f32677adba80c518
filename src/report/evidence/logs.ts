import { isKind, keyOf, labelOf } from '../../model/kube.ts'
import { type ContainerRun, UNKNOWN_EXIT } from '../../model/snapshot.ts'
import { plural } from '../../model/words.ts'
import { HEAD_LINES } from '../../redact/log-tail.ts'
import { ascending, type Focus } from './focus.ts'

const MOST_OF_ONE_CONTAINER = 3

export interface ShownLog {
  /** Whose it is and how it ended. */
  caption: string
  lines: readonly string[]
  /** It exited with an error, or never became ready. */
  failing: boolean
  /** It belongs to the first finding's object. */
  ofCause: boolean
}

function hasFailed(run: ContainerRun, { byUid }: Focus): boolean {
  if (run.exit) return run.exit.code !== 0
  const pod = byUid.get(run.pod.uid)?.object
  if (!pod || !isKind(pod, 'Pod')) return !run.wasReady
  const statuses = [...(pod.status?.initContainerStatuses ?? []), ...(pod.status?.containerStatuses ?? [])]
  return !statuses.find(({ name }) => name === run.container)?.ready
}

function captionOf({ pod, container, init, attempt, exit, log }: ContainerRun, alike: number): string {
  const reason = exit?.reason && !['Error', 'Completed'].includes(exit.reason) ? ` (${exit.reason})` : ''
  return [
    `${labelOf(pod)}, ${init ? 'init container' : 'container'} ${container}${attempt > 0 ? `, attempt ${attempt + 1}` : ''}: `,
    exit ? `exit code ${exit.code}${reason}` : 'still running',
    alike > 0 ? `; the same in ${plural(alike, 'other start')}` : '',
    log.lines.length > 0 ? '' : log.state === 'read' ? '; it wrote nothing' : '; its log could not be read',
  ].join('')
}

/** A process that waits says the same thing over and over. */
function withoutRepeats(lines: readonly string[]): string[] {
  let first = 0
  return lines.flatMap((line, index) => {
    if (line === lines[index + 1]) return []
    const repeats = index - first
    first = index + 1
    return repeats > 1 ? [line, `… the same ${repeats} more times …`] : Array(repeats + 1).fill(line)
  })
}

function linesOf({ log: { lines, omitted }, exit }: ContainerRun): readonly string[] {
  if (lines.length === 0 && exit?.message) return [exit.message]
  return withoutRepeats(omitted > 0 ? lines.toSpliced(HEAD_LINES, 0, `… ${plural(omitted, 'line')} not kept …`) : lines)
}

/** The logs of the release's containers, the most telling first. Replicas and attempts that say the same count once. */
export function logsOf(focus: Focus): ShownLog[] {
  const { snapshot, byUid, rankOf } = focus
  const ranked = snapshot.containerRuns
    .map((run) => ({ run, failing: hasFailed(run, focus), rank: rankOf(byUid.get(run.pod.uid)) }))
    .filter(({ run, failing }) => run.log.lines.length > 0 || (failing && run.exit && run.exit.code !== UNKNOWN_EXIT))
    .sort(
      (a, b) =>
        ascending(a.rank, b.rank) ||
        Number(b.failing) - Number(a.failing) ||
        Number(b.run.exit !== undefined) - Number(a.run.exit !== undefined) ||
        Number(b.run.log.lines.length > 0) - Number(a.run.log.lines.length > 0) ||
        b.run.firstSeenAt - a.run.firstSeenAt,
    )
  const byContainer = Map.groupBy(
    ranked,
    ({ run }) => `${keyOf(byUid.get(run.pod.uid)?.root ?? run.pod)} ${run.container}`,
  )

  return [...byContainer.values()].flatMap((starts) => {
    const distinct = [...Map.groupBy(starts, ({ run }) => `${run.exit?.code} ${run.log.lines.join('\n')}`).values()]
    // The first failure often differs from those that it causes, so the earliest start is always among them.
    const shown = distinct.filter((_, index) => index < MOST_OF_ONE_CONTAINER - 1 || index === distinct.length - 1)
    return shown.flatMap(([first, ...others]) => {
      if (!first) return []
      const { run, failing, rank } = first
      return [{ caption: captionOf(run, others.length), lines: linesOf(run), failing, ofCause: rank === 0 }]
    })
  })
}
