import { isKind, keyOf, refOf } from '../model/kube.ts'
import type { HookRun, Observed, Rendered, RunFacts, Snapshot } from '../model/snapshot.ts'
import { plural } from '../model/words.ts'
import { hasSucceeded, hasTtl, readinessOf, runsToCompletion } from './readiness.ts'

/** What the release record says of a hook's last run. */
export interface RecordedRun {
  phase: HookRun['phase']
  startedAt?: number
  endedAt?: number
}

export const HOOK_EVENTS: readonly string[] = [
  ...['install', 'upgrade', 'rollback', 'delete'].flatMap((step) => [`pre-${step}`, `post-${step}`]),
  'test',
]

/** The events whose hooks an operation runs, in order. */
export function hookEventsOf({ operation, helmFlags, judging }: RunFacts): string[] {
  const step = operation === 'uninstall' ? 'delete' : operation
  const events = helmFlags?.includes('--no-hooks') ? [] : [`pre-${step}`, `post-${step}`]
  return [...events.filter(isHookEvent), ...(judging.test ? ['test'] : [])]
}

/** Helm still takes Helm 2's name for `test`. */
export const isHookEvent = (name: string) => HOOK_EVENTS.includes(name) || name === 'test-success'

/** One unknown event makes Helm leave the whole object out. */
export function isDroppedHook({ hook }: Rendered): boolean {
  return hook?.events.some((name) => !isHookEvent(name)) ?? false
}

function runsFor(event: string, rendered: Rendered): boolean {
  const events = isDroppedHook(rendered) ? [] : (rendered.hook?.events ?? [])
  return events.includes(event) || (event === 'test' && events.includes('test-success'))
}

function inHelmsOrder(a: Rendered, b: Rendered): number {
  const [nameA, nameB] = [a.object.metadata.name, b.object.metadata.name]
  return (a.hook?.weight ?? 0) - (b.hook?.weight ?? 0) || Number(nameA > nameB) - Number(nameA < nameB)
}

/**
 * The runs of the hooks of `events`. Jobs and Pods are judged from what was observed, since Helm 3 records a hook
 * that vanished as a success. `recorded` is by `keyOf`, and speaks for the hooks that were never seen.
 */
export function hookRunsOf(
  seen: Pick<Snapshot, 'rendered' | 'objects' | 'events' | 'containerRuns'>,
  events: readonly string[],
  recorded: ReadonlyMap<string, RecordedRun>,
): HookRun[] {
  const families = Map.groupBy(
    seen.objects.filter(({ current }) => current),
    ({ root }) => keyOf(root),
  )
  const turns = new Map<string, number>()
  return events.flatMap((event) =>
    seen.rendered
      .filter((rendered) => runsFor(event, rendered))
      .sort(inHelmsOrder)
      .map(({ object, template, hook }): HookRun => {
        const key = keyOf(refOf(object))
        const family = families.get(key) ?? []
        // A hook of several events is made anew for each.
        const turn = turns.get(key) ?? 0
        turns.set(key, turn + 1)
        const instance = family.filter((member) => member.object.kind === object.kind)[turn]
        const base = { object: refOf(object), template, event, weight: hook?.weight ?? 0 }
        if (instance) return { ...base, ...observedRun(instance, family, seen) }
        const run = turn === 0 ? recorded.get(key) : undefined
        const phase = run?.phase ?? 'waiting'
        if (phase === 'succeeded' && runsToCompletion(object) && hasTtl(object))
          return { ...base, phase: 'unknown', attempts: 1 }
        return { ...base, ...run, phase, attempts: phase === 'waiting' ? 0 : 1 }
      }),
  )
}

/** The hooks that do something. Making any other kind is over at once, and harmless to repeat. */
export function doesWork({ object }: HookRun): boolean {
  return object.kind === 'Job' || object.kind === 'Pod'
}

function observedRun(instance: Observed, family: Observed[], seen: Pick<Snapshot, 'events' | 'containerRuns'>) {
  const { object, firstSeenAt: startedAt } = instance
  if (!runsToCompletion(object)) return { phase: 'succeeded' as const, attempts: 1, startedAt, endedAt: startedAt }
  const uid = object.metadata.uid
  const pods = family.filter(
    (member) => member === instance || member.object.metadata.ownerReferences?.some((owner) => owner.uid === uid),
  )
  const podIds = new Set(pods.filter((pod) => isKind(pod.object, 'Pod')).map((pod) => pod.object.metadata.uid))
  const runs = seen.containerRuns.filter(({ pod }) => podIds.has(pod.uid))
  const attempts = podIds.size + Math.max(0, ...runs.map(({ attempt }) => attempt))
  const phase = phaseOf(instance, seen)
  const endedAt = phase === 'running' ? undefined : (instance.finishedAt ?? instance.deletedAt ?? instance.changedAt)
  return { phase, attempts, startedAt, endedAt }
}

/** How far a Job or Pod has got. */
export function phaseOf({ object, deletedAt }: Observed, { events }: Pick<Snapshot, 'events'>): HookRun['phase'] {
  if (readinessOf(object).state === 'failed') return 'failed'
  if (hasSucceeded(object)) return 'succeeded'
  if (deletedAt === undefined) return 'running'
  // It went while we were not looking, but its events outlive it.
  const reasons = events.filter((event) => event.object.uid === object.metadata.uid).map(({ reason }) => reason)
  if (reasons.includes('Completed')) return 'succeeded'
  return reasons.some((reason) => /^(?:BackoffLimitExceeded|DeadlineExceeded|PodFailurePolicy)$/.test(reason))
    ? 'failed'
    : 'unknown'
}

/** `2 hooks and 1 test succeeded`, if any did. */
export function succeededWords(hooks: readonly HookRun[]): string | undefined {
  const succeeded = hooks.filter(({ phase }) => phase === 'succeeded')
  const tests = succeeded.filter(({ event }) => event === 'test').length
  const counts = [succeeded.length > tests && plural(succeeded.length - tests, 'hook'), tests && plural(tests, 'test')]
  return succeeded.length > 0 ? `${counts.filter(Boolean).join(' and ')} succeeded` : undefined
}
