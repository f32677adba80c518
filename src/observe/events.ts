import type { Kinds } from '../model/kube.ts'
import type { ObservedEvent } from '../model/snapshot.ts'

const MAX_PER_OBJECT = 40
/** Objects with events, before those of other people's objects are dropped. */
const MAX_OBJECTS = 3000
const MAX_MESSAGE = 4000

/** The events since the run began, by the UID of their object, which may not have been seen yet. */
export class EventLog {
  readonly #byObject = new Map<string, Map<string, ObservedEvent>>()
  /** How often each earlier event had occurred when the run began. */
  readonly #before = new Map<string, number>()

  /** Notes an event from before the run. Only its later repeats will count. */
  skip(event: Kinds['Event']): void {
    this.#before.set(event.metadata.uid ?? '', countOf(event))
  }

  put(event: Kinds['Event'], seen: { first: number; last: number }): void {
    const id = event.metadata.uid ?? ''
    const { uid, kind = '', name = '', namespace, fieldPath } = event.involvedObject
    const count = countOf(event) - (this.#before.get(id) ?? 0)
    if (!uid || count <= 0) return
    const events = this.#byObject.get(uid) ?? new Map<string, ObservedEvent>()
    const known = events.get(id)
    if (known?.count === count) return
    const message = event.message ?? ''
    this.#byObject.set(uid, events)
    events.set(id, {
      object: { kind, name, namespace, uid },
      container: /\{(.+)\}$/.exec(fieldPath ?? '')?.[1],
      type: event.type === 'Warning' ? 'Warning' : 'Normal',
      reason: event.reason ?? '',
      // Cut between words, so that no secret is left in part.
      message:
        message.length > MAX_MESSAGE ? `${message.slice(0, message.lastIndexOf(' ', MAX_MESSAGE) + 1)}…` : message,
      source: event.source?.component || event.reportingComponent || '',
      count,
      firstSeenAt: known?.firstSeenAt ?? seen.first,
      lastSeenAt: seen.last,
    })
    if (events.size > MAX_PER_OBJECT) {
      // The first few say when the trouble began, and the rest make way for newer ones.
      const later = [...events].slice(MAX_PER_OBJECT / 4)
      const [dropped] = later.find(([, { type }]) => type === 'Normal') ?? later[0] ?? []
      if (dropped) events.delete(dropped)
    }
  }

  /** The events of these objects, or of all, oldest first. */
  read(uids: ReadonlySet<string | undefined> = new Set(this.#byObject.keys())): ObservedEvent[] {
    let excess = this.#byObject.size - uids.size - MAX_OBJECTS
    const found: ObservedEvent[] = []
    for (const [uid, events] of this.#byObject) {
      if (uids.has(uid)) found.push(...events.values())
      else if (excess-- > 0) this.#byObject.delete(uid)
    }
    return found.sort((a, b) => a.firstSeenAt - b.firstSeenAt)
  }
}

function countOf(event: Kinds['Event']): number {
  return event.series?.count ?? (event.count || 1)
}

/** When it first and last occurred, by the cluster's clock. */
export function timesOf(event: Kinds['Event']): { first: number; last: number } {
  const first = Date.parse(event.firstTimestamp ?? event.eventTime ?? event.metadata.creationTimestamp ?? '')
  return { first, last: Date.parse(event.series?.lastObservedTime ?? event.lastTimestamp ?? '') || first }
}
