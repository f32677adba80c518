import { posix } from 'node:path'
import type { Field } from '../../model/finding.ts'
import { type FieldPath, isMapping, type KubeObject, keyOf, type ObjectRef, refOf, valueAt } from '../../model/kube.ts'
import type { Via } from '../../model/mention.ts'
import { containersOf, type PlacedContainer, podSpecOf } from '../../model/pod-spec.ts'
import { childrenOf, scalarsOf } from '../../model/tree.ts'
import type { View, Workload } from '../view.ts'

/** A piece of text that the chart hands to a container, and the rendered field that it comes from. */
export interface Setting {
  via: Via
  /** The variable's name, the file's path, or for an argument the flag before it. */
  name: string
  /** As the field has it. */
  text: string
  /** With `$(VAR)` replaced, as the kubelet does. */
  expanded: string
  /** The references that the kubelet leaves as they are, because no variable of that name comes before. */
  unexpanded: string[]
  field: Field
  /** Where `name` is written; for a file, the last part of it. */
  nameField?: Field
  /** The `key` of a variable's `valueFrom`. */
  keyField?: Field
  /** The `mountPath` of a file. */
  mountField?: Field
  source?: ObjectRef
  /** `source` is not the chart's, so `field` is the reference to it. */
  foreign?: true
  /** It was given to an init container, which may have passed it on through a volume. */
  indirect?: true
}

/** A ConfigMap or a Secret. A snapshot has the start of the chart's ConfigMaps, and nothing of a Secret. */
export type ObjectReader = (ref: ObjectRef) => KubeObject | undefined

interface Given {
  workload: Workload
  view: View
  read: ObjectReader
  /** Many variables may take a key of one object. */
  keys: Map<string, Map<unknown, Setting>>
}

const MOST_EXPANDED = 65_536

const itemsAt = (document: unknown, path: FieldPath) => childrenOf(valueAt(document, path)).filter(([, item]) => item)
const textOf = (value: unknown) => (value == null || typeof value === 'object' ? '' : String(value))

function setting(via: Via, name: string, text: string, field: Field): Setting {
  return { via, name, text, expanded: text, unexpanded: [], field }
}

/** Each key of a ConfigMap or Secret, by its name. What is binary has no text. */
function keysOf(given: Given, kind: string, reference: FieldPath): Map<unknown, Setting> {
  const { workload, view, read } = given
  const source = { kind, name: textOf(valueAt(workload.object, reference)), namespace: workload.ref.namespace }
  const known = given.keys.get(keyOf(source))
  if (known) return known
  const holder = read(source)
  const foreign = view.rendered(source) ? undefined : true
  const keys = ['binaryData', 'data', 'stringData'].flatMap((map) =>
    childrenOf(valueAt(holder, [map])).map(([key, value]): [unknown, Setting] => {
      const isEncoded = map === 'binaryData' || (kind === 'Secret' && map === 'data')
      const text = isEncoded ? Buffer.from(textOf(value), 'base64').toString() : textOf(value)
      const field = foreign ? { object: workload.ref, path: reference } : { object: source, path: [map, key] }
      const readable = setting('file', String(key), /[\0\uFFFD]/.test(text) ? '' : text, field)
      return [key, { ...readable, nameField: field, source, foreign }]
    }),
  )
  const byKey = new Map(keys)
  given.keys.set(keyOf(source), byKey)
  return byKey
}

/** `$$(A)` is the text `$(A)`. */
function expand(given: Setting, env: ReadonlyMap<string, Setting>): Setting {
  const unexpanded: string[] = []
  // Variables that each double the one before would otherwise fill the memory.
  let room = MOST_EXPANDED
  const expanded = given.text.replace(/\$\$|\$\(([\w.-]{1,253})\)/g, (reference, name?: string) => {
    if (name !== undefined && !env.has(name)) unexpanded.push(name)
    const value = name === undefined ? '$' : (env.get(name)?.expanded.slice(0, Math.max(0, room)) ?? reference)
    room -= value.length
    return value
  })
  return { ...given, expanded, unexpanded }
}

function envOf(given: Given, { path }: PlacedContainer): Map<string, Setting> {
  const { object, ref } = given.workload
  const env = new Map<string, Setting>()
  for (const [index, item] of itemsAt(object, [...path, 'envFrom'])) {
    const [kind, field] = valueAt(item, ['secretRef']) ? ['Secret', 'secretRef'] : ['ConfigMap', 'configMapRef']
    for (const key of keysOf(given, kind, [...path, 'envFrom', index, field, 'name']).values()) {
      const name = textOf(valueAt(item, ['prefix'])) + key.name
      env.set(name, { ...key, via: 'env', name })
    }
  }
  for (const [index, item] of itemsAt(object, [...path, 'env'])) {
    const at = (...rest: FieldPath) => ({ object: ref, path: [...path, 'env', index, ...rest] })
    const name = textOf(valueAt(item, ['name']))
    const [[from = 'value', selector] = []] = childrenOf(valueAt(item, ['valueFrom']))
    const kind = { secretKeyRef: 'Secret', configMapKeyRef: 'ConfigMap' }[from]
    const keys = typeof kind === 'string' ? keysOf(given, kind, at('valueFrom', from, 'name').path) : undefined
    const own = setting('env', name, textOf(valueAt(item, ['value'])), at(selector ? 'valueFrom' : 'value'))
    const value = keys?.get(valueAt(selector, ['key'])) ?? expand(own, env)
    env.set(name, { ...value, via: 'env', name, nameField: at('name'), keyField: keys && at('valueFrom', from, 'key') })
  }
  return env
}

function argsOf({ workload }: Given, { path }: PlacedContainer, env: ReadonlyMap<string, Setting>): Setting[] {
  const args = ['command', 'args'].flatMap((list) =>
    childrenOf(valueAt(workload.object, [...path, list])).map(([index, arg]) =>
      setting('arg', '', textOf(arg), { object: workload.ref, path: [...path, list, index] }),
    ),
  )
  return args.map((arg, index) => {
    const before = args[index - 1]?.text ?? ''
    const isItsValue = /^--?[\w.-]+$/.test(before) && !/^--?[a-z]/i.test(arg.text)
    return expand({ ...arg, name: isItsValue ? before : '' }, env)
  })
}

/** The files of a volume, by their paths in it. */
function filesIn(given: Given, volume: FieldPath): Setting[] {
  const { object, ref } = given.workload
  const projections = itemsAt(object, [...volume, 'projected', 'sources'])
  const holders = [volume, ...projections.map(([index]) => [...volume, 'projected', 'sources', index])]
  return holders.flatMap((holder) =>
    Object.entries({ configMap: 'ConfigMap', secret: 'Secret' }).flatMap(([field, kind]) => {
      const at = [...holder, field]
      if (!isMapping(valueAt(object, at))) return []
      const keys = keysOf(given, kind, [...at, holder === volume && kind === 'Secret' ? 'secretName' : 'name'])
      const items = itemsAt(object, [...at, 'items'])
      if (items.length === 0) return [...keys.values()]
      return items.flatMap(([index, item]) => {
        const key = keys.get(valueAt(item, ['key']))
        const nameField = { object: ref, path: [...at, 'items', index, 'path'] }
        return key ? [{ ...key, name: textOf(valueAt(item, ['path'])), nameField }] : []
      })
    }),
  )
}

function filesOf(given: Given, { path }: PlacedContainer): Setting[] {
  const { object, ref } = given.workload
  const volumes = [...(podSpecOf(object)?.path ?? []), 'volumes']
  return itemsAt(object, [...path, 'volumeMounts']).flatMap(([index, mount]) => {
    const [name, mountPath = '', subPath = ''] = ['name', 'mountPath', 'subPath'].map((key) =>
      textOf(valueAt(mount, [key])),
    )
    const [volume] = itemsAt(object, volumes).find(([, item]) => valueAt(item, ['name']) === name) ?? []
    const mountField = { object: ref, path: [...path, 'volumeMounts', index, 'mountPath'] }
    return (volume === undefined ? [] : filesIn(given, [...volumes, volume])).flatMap((file) => {
      if (subPath && !`${file.name}/`.startsWith(`${subPath}/`)) return []
      const inside = file.name.slice(subPath.length)
      return {
        ...file,
        name: posix.join(mountPath, inside),
        mountField,
        nameField: inside ? file.nameField : mountField,
      }
    })
  })
}

function mountsOf({ workload }: Given, { path }: PlacedContainer): Setting[] {
  return itemsAt(workload.object, [...path, 'volumeMounts']).map(([index, mount]) => {
    const field = { object: workload.ref, path: [...path, 'volumeMounts', index, 'mountPath'] }
    return setting('mount', textOf(valueAt(mount, ['mountPath'])).replace(/(?<=.)\/$/, ''), '', field)
  })
}

/** `REDIS_PORT=tcp://…` for each Service, which a program may take for a setting of its own. */
function linksOf({ view, workload }: Given, env: ReadonlyMap<string, Setting>): Setting[] {
  const pod = podSpecOf(workload.object)
  if (!pod || pod.spec.enableServiceLinks === false) return []
  const field = { object: workload.ref, path: [...pod.path, 'enableServiceLinks'] }
  return view.list('Service', workload.ref.namespace).flatMap((service) => {
    const name = `${service.metadata.name.toUpperCase().replaceAll('-', '_')}_PORT`
    const { clusterIP = 'None', ports = [] } = service.spec ?? {}
    if (clusterIP === 'None' || env.has(name)) return []
    return { ...setting('link', name, `tcp://${clusterIP}:${ports[0]?.port}`, field), source: refOf(service) }
  })
}

function ownSettings(given: Given, placed: PlacedContainer, env = envOf(given, placed)): Setting[] {
  return [...env.values(), ...argsOf(given, placed, env), ...filesOf(given, placed)]
}

/** The scalars under a path of an object, as a controller or an admission policy reads them. */
export function fieldSettings(object: KubeObject, path: FieldPath = ['spec']): Setting[] {
  return scalarsOf(valueAt(object, path), path).map((leaf) =>
    setting('field', String(leaf.path.findLast((step) => typeof step === 'string')), textOf(leaf.value), {
      object: refOf(object),
      path: leaf.path,
    }),
  )
}

/** A container's env, command, args and mounted files. One that an operator made was given its resource's `spec`. */
export function settingsOf(
  view: View,
  workload: Workload,
  container: string,
  read: ObjectReader = (ref) => view.rendered(ref)?.object,
): Setting[] {
  const placed = containersOf(workload.object).find((it) => it.container.name === container)
  if (placed) return ownSettings({ view, workload, read, keys: new Map() }, placed)
  return podSpecOf(workload.object) ? [] : fieldSettings(workload.object)
}

/** With its mount paths and Service links, and what the init containers that share a volume with it were given. */
export function allSettingsOf(view: View, workload: Workload, container: string, read: ObjectReader): Setting[] {
  const given = { view, workload, read, keys: new Map() }
  const all = containersOf(workload.object)
  const placed = all.find((it) => it.container.name === container)
  if (!placed) return settingsOf(view, workload, container, read)
  const volumesOf = ({ container }: PlacedContainer) =>
    itemsAt(container, ['volumeMounts']).map(([, mount]) => valueAt(mount, ['name']))
  const env = envOf(given, placed)
  const own = ownSettings(given, placed, env)
  const known = new Set(own.map(({ field }) => JSON.stringify(field)))
  const passedOn = all
    .slice(0, all.indexOf(placed))
    .filter((other) => other.init && volumesOf(other).some((name) => volumesOf(placed).includes(name)))
    .flatMap((init) => ownSettings(given, init))
    .filter(({ field }) => !known.has(JSON.stringify(field)))
  return [
    ...own,
    ...mountsOf(given, placed),
    ...linksOf(given, env),
    ...passedOn.map((it): Setting => ({ ...it, indirect: true })),
  ]
}
