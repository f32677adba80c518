import type { Collection, KubeApi } from '../kube/api.ts'
import type { KubeObject } from '../model/kube.ts'
import type { Progress } from '../model/progress.ts'
import { atMost } from '../system/timeout.ts'

export interface WaitOptions {
  signal: AbortSignal
  timeoutMs: number
  progress: Progress
}

export interface Seen {
  objects: readonly KubeObject[]
  /** The kinds that may not be read. */
  refused: ReadonlySet<string>
}

const FIRST_RECHECK_MS = 100
const LAST_RECHECK_MS = 5000
const FIRST_REMINDER_MS = 2000
const REMINDER_MS = 30_000

/**
 * Watches the collections until `check` names nothing that is still awaited, and gives its last answer. It is asked
 * at each change, and at growing intervals after one, because discovery and routing lag behind what can be watched.
 */
export async function awaitSettled(
  api: KubeApi,
  collections: readonly Collection[],
  check: (seen: Seen) => string[] | Promise<string[]>,
  { signal, timeoutMs, progress }: WaitOptions,
): Promise<string[]> {
  const objects = new Map<string, KubeObject>()
  const refused = new Set<string>()
  let change = Promise.withResolvers<void>()
  let recheckMs = FIRST_RECHECK_MS
  const changed = () => {
    recheckMs = FIRST_RECHECK_MS
    change.resolve()
  }
  const watches = collections.map((collection) =>
    api.watch(collection, {
      put(object) {
        objects.set(object.metadata.uid ?? '', object)
        changed()
      },
      remove(uid) {
        objects.delete(uid)
        changed()
      },
      refused: () => refused.add(collection.resource.kind),
    }),
  )

  const deadline = Date.now() + timeoutMs
  let remindAt = Date.now() + FIRST_REMINDER_MS
  try {
    // However short the timeout, the first lists get a fair chance.
    const synced = Promise.all(watches.map((watch) => watch.synced))
    if (!(await within(synced, Math.max(timeoutMs, LAST_RECHECK_MS), signal))) return ['the API server does not answer']
    for (;;) {
      change = Promise.withResolvers()
      const awaited = await check({ objects: [...objects.values()], refused })
      if (awaited.length === 0 || Date.now() >= deadline) return awaited
      if (Date.now() >= remindAt) {
        progress(`Waiting: ${awaited[0]}${awaited.length > 1 ? `, and ${awaited.length - 1} more` : ''}`, 'quiet')
        remindAt = Date.now() + REMINDER_MS
      }
      if (!(await within(change.promise, Math.min(recheckMs, deadline - Date.now()), signal))) {
        recheckMs = Math.min(2 * recheckMs, LAST_RECHECK_MS)
      }
    }
  } finally {
    for (const watch of watches) watch.stop()
  }
}

/** Whether it settled in time. */
async function within(promise: Promise<unknown>, ms: number, signal: AbortSignal): Promise<boolean> {
  const settled = await atMost(
    ms,
    promise.then(() => true),
    signal,
  )
  signal.throwIfAborted()
  return settled ?? false
}
