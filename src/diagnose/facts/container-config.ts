import type { Field } from '../../model/finding.ts'
import { type FieldPath, valueAt } from '../../model/kube.ts'
import { containersOf, podSpecOf, referencesOf } from '../../model/pod-spec.ts'
import type { View, Workload } from '../view.ts'

/** A piece of text that the chart hands to a container. */
export interface Setting extends Field {
  text: string
}

const listAt = (document: unknown, path: FieldPath): unknown[] => [valueAt(document, path)].filter(Array.isArray).flat()

/** What a container is told: its env values, args and command, then the chart's ConfigMaps that it reads. */
export function settingsOf(view: View, workload: Workload, name: string): Setting[] {
  const { object, ref } = workload
  const placed = containersOf(object).find(({ container }) => container.name === name)
  if (!placed) return []
  const paths = [
    ...listAt(object, [...placed.path, 'env']).map((_, index) => [...placed.path, 'env', index, 'value']),
    ...['args', 'command'].flatMap((list) =>
      listAt(object, [...placed.path, list]).map((_, index) => [...placed.path, list, index]),
    ),
  ]
  const own = paths.map((path) => ({ object: ref, path, text: String(valueAt(object, path) ?? '') }))

  const mounted = new Set(listAt(placed.container, ['volumeMounts']).map((mount) => valueAt(mount, ['name'])))
  const depth = (podSpecOf(object)?.path.length ?? 0) + 2
  const shared = referencesOf(object).flatMap(({ kind, name: configMap, via, container, path, keys }) => {
    const isRead = via === 'env' ? container === name : mounted.has(valueAt(object, [...path.slice(0, depth), 'name']))
    const source = { kind, name: configMap, namespace: ref.namespace }
    if (!isRead || kind !== 'ConfigMap') return []
    return Object.entries(valueAt(view.rendered(source)?.object, ['data']) ?? {})
      .filter(([key]) => keys.length === 0 || keys.some((wanted) => wanted.key === key))
      .map(([key, text]) => ({ object: source, path: ['data', key], text: String(text) }))
  })
  return [...own, ...shared].filter(({ text }) => text)
}

/** The first setting that holds `word` whole, and not as a piece of a longer name. */
export function settingWith(settings: readonly Setting[], word: string): Setting | undefined {
  const whole = new RegExp(`(?<![\\w.]|\\w-)${RegExp.escape(word)}(?![\\w-])`, 'i')
  return settings.find(({ text }) => whole.test(text))
}
