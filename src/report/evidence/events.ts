import { keyOf, labelOf } from '../../model/kube.ts'
import type { ObservedEvent } from '../../model/snapshot.ts'
import { durationOf, plural } from '../../model/words.ts'
import { oneLine } from '../plain.ts'
import { ascending, type Focus, isUnhealthy } from './focus.ts'

/** The steps of any pod's start, which say nothing of why it failed. */
const ROUTINE = new Set(['Scheduled', 'Pulled', 'Created', 'SuccessfulCreate', 'ScalingReplicaSet'])

/**
 * Warnings, and the other events of what is unhealthy, in order of time. What replicas have in common is told once. When
 * there are more than `most`, the warnings of the first findings stay.
 */
export function eventsOf({ snapshot, byUid, rankOf }: Focus, most: number): { lines: string[]; total: number } {
  const rank = ({ object }: ObservedEvent) => rankOf(byUid.get(object.uid))
  const matters = (event: ObservedEvent) => {
    const observed = byUid.get(event.object.uid)
    if (event.type === 'Warning') return true
    return (
      !ROUTINE.has(event.reason) && (Number.isFinite(rank(event)) || (observed !== undefined && isUnhealthy(observed)))
    )
  }
  const alike = Map.groupBy(snapshot.events.filter(matters), ({ object, container, reason, message }) => {
    const said = message.replaceAll(object.name, '').replaceAll(object.uid, '')
    return `${keyOf(byUid.get(object.uid)?.root ?? object)} ${object.kind} ${container} ${reason} ${said}`
  })
  const groups = [...alike.values()].flatMap(([first, ...others]) => (first ? [{ first, others }] : []))
  const isWarning = ({ type }: ObservedEvent) => Number(type === 'Warning')

  const lines = groups
    .toSorted((a, b) => isWarning(b.first) - isWarning(a.first) || ascending(rank(a.first), rank(b.first)))
    .slice(0, most)
    .sort((a, b) => a.first.firstSeenAt - b.first.firstSeenAt)
    .flatMap(({ first, others }) => {
      const count = others.reduce((sum, event) => sum + event.count, first.count)
      const replicas = new Set([first, ...others].map(({ object }) => object.uid)).size - 1
      const time = durationOf(first.firstSeenAt - snapshot.run.startedAt).padStart(6)
      const subject = `${labelOf(first.object)}${replicas > 0 ? ` and ${plural(replicas, 'other')}` : ''}`
      const heading = `${first.type} ${first.reason}${count > 1 ? ` ×${count}` : ''} on ${subject}`
      return [`${time}  ${oneLine(heading, 400)}`, `${' '.repeat(time.length + 4)}${oneLine(first.message, 2000)}`]
    })
  return { lines, total: groups.length }
}
