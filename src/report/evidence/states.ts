import { stringify } from 'yaml'
import { keyOf, labelOf, refOf } from '../../model/kube.ts'
import type { Observed } from '../../model/snapshot.ts'
import { ascending, type Focus, isAmiss } from './focus.ts'

export interface ShownState {
  caption: string
  language: 'text' | 'yaml'
  /** Made when it is asked for, since most states of a big release are never shown. */
  text(): string
}

function recorded({ object, deletedAt }: Observed): ShownState {
  const { managedFields, resourceVersion, ...metadata } = object.metadata
  return {
    caption: `${labelOf(refOf(object))}, as last recorded${deletedAt === undefined ? '' : ' before it was deleted'}`,
    language: 'yaml',
    text: () => stringify({ ...object, metadata }, { lineWidth: 0, aliasDuplicateObjects: false }),
  }
}

/** `kubectl describe` of the failing objects, and the last recorded state of those that it could not describe. */
export function statesOf({ snapshot, rankOf }: Focus): ShownState[] {
  const described = new Set(snapshot.descriptions.map(({ object }) => keyOf(object)))
  const failing = snapshot.objects
    .filter((observed) => isAmiss(observed) && observed.object.kind !== 'ReplicaSet')
    .sort((a, b) => ascending(rankOf(a), rankOf(b)) || b.changedAt - a.changedAt)
  // One pod speaks for its replicas.
  const undescribed = [...Map.groupBy(failing, ({ root, object }) => `${keyOf(root)} ${object.kind}`).values()]
    .filter((alike) => !alike.some(({ object }) => described.has(keyOf(refOf(object)))))
    .flatMap((alike) => alike.slice(0, 1))
  return [
    ...snapshot.descriptions.map(({ object, text }) => ({
      caption: `kubectl describe ${labelOf(object)}`,
      language: 'text' as const,
      text: () => text,
    })),
    ...undescribed.map(recorded),
  ]
}
