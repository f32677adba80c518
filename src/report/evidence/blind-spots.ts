import type { Snapshot } from '../../model/snapshot.ts'
import { durationOf, listOf } from '../../model/words.ts'

/** When the cluster was unreachable, and what could not be read: the limits of all other evidence. */
export function blindSpotsOf({ gaps, unreadable, run, now }: Snapshot): string[] {
  const refusals = Map.groupBy(unreadable, ({ namespace }) =>
    namespace ? `in namespace ${namespace}` : 'cluster-wide',
  )
  return [
    ...gaps.map(
      ({ from, to, reason }) =>
        `The API server was unreachable for ${durationOf((to ?? now) - from)}, from ${durationOf(from - run.startedAt)} into the run${to === undefined ? ' to its end' : ''}: ${reason}`,
    ),
    ...[...refusals].map(
      ([where, scopes]) =>
        `Could not read ${listOf([...new Set(scopes.map(({ kind }) => kind))], 20)} ${where}: ${scopes[0]?.reason}`,
    ),
  ]
}
