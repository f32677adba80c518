import { stringify } from 'yaml'
import { kubectlCommand, objectArgs } from '../../model/commands.ts'
import { type KubeObject, keyOf, labelOf, refOf } from '../../model/kube.ts'
import { ascending, type Focus, isUnhealthy } from './focus.ts'

export interface ShownState {
  caption: string
  language: 'text' | 'yaml'
  /** Made when it is asked for, since most states of a big release are never shown. */
  text(): string
}

function asYaml(object: KubeObject, when: string): ShownState {
  const { managedFields, resourceVersion, ...metadata } = object.metadata
  return {
    caption: `${labelOf(refOf(object))}, ${when}`,
    language: 'yaml',
    text: () => stringify({ ...object, metadata }, { lineWidth: 0, aliasDuplicateObjects: false }),
  }
}

/** `kubectl describe` of the failing objects; of those that are gone or were never made, what is known. */
export function statesOf({ snapshot, rankOf }: Focus): ShownState[] {
  const described = new Set(snapshot.descriptions.map(({ object }) => keyOf(object)))
  const failing = snapshot.objects
    .filter((observed) => isUnhealthy(observed) && observed.object.kind !== 'ReplicaSet')
    .sort((a, b) => ascending(rankOf(a), rankOf(b)) || b.changedAt - a.changedAt)
  // One pod speaks for its replicas.
  const undescribed = [...Map.groupBy(failing, ({ root, object }) => `${keyOf(root)} ${object.kind}`).values()]
    .filter((alike) => !alike.some(({ object }) => described.has(keyOf(refOf(object)))))
    .flatMap((alike) => alike.slice(0, 1))
  const seen = new Set(snapshot.objects.map(({ root }) => keyOf(root)))
  const neverMade = snapshot.rendered.filter(
    ({ object }) => Number.isFinite(rankOf({ root: refOf(object) })) && !seen.has(keyOf(refOf(object))),
  )
  return [
    ...snapshot.descriptions.map(({ object, text }) => ({
      caption: kubectlCommand(snapshot.run, ['describe', ...objectArgs(object)]),
      language: 'text' as const,
      text: () => text,
    })),
    ...undescribed.map(({ object, deletedAt }) =>
      asYaml(object, `as last recorded${deletedAt === undefined ? '' : ' before it was deleted'}`),
    ),
    ...neverMade.map(({ object }) => asYaml(object, 'as rendered')),
  ]
}
