import { signatureOf } from '../../diagnose/parsers/logs/signature.ts'
import { isKind, keyOf, labelOf } from '../../model/kube.ts'
import { HEAD_LINES } from '../../model/limits.ts'
import { statusesOf } from '../../model/pod-spec.ts'
import { type ContainerRun, UNKNOWN_EXIT } from '../../model/snapshot.ts'
import { plural } from '../../model/words.ts'
import { ascending, type Focus } from './focus.ts'

/** Beside its first crash, and what a finding cites. */
const MOST_OF_ONE_CONTAINER = 2

export interface ShownLog {
  /** Whose it is and how it ended. */
  caption: string
  lines: readonly string[]
  /** It exited with an error, or never became ready. */
  failing: boolean
  /** It belongs to the first finding's object, or that finding cites it. */
  ofCause: boolean
  /** The first finding cites it, or it is its container's first crash, and later ones differ. */
  telling: boolean
}

function hasFailed(run: ContainerRun, { byUid }: Focus): boolean {
  if (run.exit) return run.exit.code !== 0
  const pod = byUid.get(run.pod.uid)?.object
  if (!pod || !isKind(pod, 'Pod')) return !run.wasReady
  return !statusesOf(pod).find(({ name }) => name === run.container)?.ready
}

function captionOf({ pod, container, init, attempt, exit, log }: ContainerRun, alike: number, first: boolean): string {
  const reason = exit?.reason && !['Error', 'Completed'].includes(exit.reason) ? ` (${exit.reason})` : ''
  return [
    `${labelOf(pod)}, ${init ? 'init container' : 'container'} ${container}${attempt > 0 ? `, attempt ${attempt + 1}` : ''}: `,
    exit ? `exit code ${exit.code}${reason}` : 'still running',
    first ? '; the first crash, which differs from later ones' : '',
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

/** Times, process ids, addresses and a pod's own name differ between starts that say the same. */
function gistOf({ pod, exit, log }: ContainerRun): string {
  const lines = log.lines.map((line) => signatureOf(line.replaceAll(pod.name, '')))
  return `${exit?.code} ${[...new Set(lines)].join('\n')}`
}

/** The logs of the release's containers, the most telling first. Replicas and attempts that say the same count once. */
export function logsOf(focus: Focus): ShownLog[] {
  const { snapshot, byUid, rankOf, citedAt } = focus
  const ranked = snapshot.containerRuns
    .map((run) => {
      const [own, cited] = [rankOf(byUid.get(run.pod.uid)), citedAt(run)]
      return { run, failing: hasFailed(run, focus), rank: Math.min(own, cited), own, cited }
    })
    .filter(({ run, failing }) => run.log.lines.length > 0 || (failing && run.exit && run.exit.code !== UNKNOWN_EXIT))
    .sort(
      (a, b) =>
        ascending(a.rank, b.rank) ||
        Number(b.failing && b.own === b.rank) - Number(a.failing && a.own === a.rank) ||
        ascending(a.cited, b.cited) ||
        Number(b.run.exit !== undefined) - Number(a.run.exit !== undefined) ||
        Number(b.run.log.lines.length > 0) - Number(a.run.log.lines.length > 0) ||
        b.run.firstSeenAt - a.run.firstSeenAt ||
        b.run.attempt - a.run.attempt,
    )
  const byContainer = Map.groupBy(
    ranked,
    ({ run }) => `${keyOf(byUid.get(run.pod.uid)?.root ?? run.pod)} ${run.container}`,
  )

  return [...byContainer.values()].flatMap((starts) => {
    const distinct = [...Map.groupBy(starts, ({ run }) => gistOf(run)).values()]
    const crashes = starts.filter(({ run, failing }) => failing && run.exit && run.log.lines.length > 0)
    // The first failure often differs from those that it causes.
    const [earliest] = crashes.toSorted(
      (a, b) => a.run.firstSeenAt - b.run.firstSeenAt || a.run.attempt - b.run.attempt,
    )
    return distinct.flatMap((alike, index) => {
      const isFirst = earliest !== undefined && alike.includes(earliest) && crashes.some((it) => !alike.includes(it))
      const shown = isFirst ? earliest : alike[0]
      const isCited = alike.some(({ cited }) => Number.isFinite(cited))
      if (!shown || !(index < MOST_OF_ONE_CONTAINER || isFirst || isCited)) return []
      const { run, failing, rank } = shown
      const telling = rank === 0 && (isFirst || alike.some(({ cited }) => cited === 0))
      const caption = captionOf(run, alike.length - 1, isFirst)
      return [{ caption, lines: linesOf(run), failing, ofCause: rank === 0, telling }]
    })
  })
}
