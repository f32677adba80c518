import { type Container, type FieldPath, isKind, type KubeObject, type Pod, type PodSpec, valueAt } from './kube.ts'

const SPEC_PATHS: readonly FieldPath[] = [
  ['spec', 'template', 'spec'],
  ['spec', 'jobTemplate', 'spec', 'template', 'spec'],
  ['spec'],
]

/** The pod spec of a Pod, or of anything that holds a pod template, with its place in the object. */
export function podSpecOf(object: KubeObject): { spec: PodSpec; path: FieldPath } | undefined {
  const path = SPEC_PATHS.find((candidate) => Array.isArray(valueAt(object, [...candidate, 'containers'])))
  return path && { spec: valueAt(object, path) as PodSpec, path }
}

/** Rendered objects have not passed the API server, so a list may be anything and an item may be null. */
function entries<Item>(list: Item[] | undefined): [number, Item][] {
  return Array.isArray(list) ? [...list.entries()].filter(([, item]) => item) : []
}

/** Those of the init containers first. */
export function statusesOf({ status }: Pod) {
  return [...(status?.initContainerStatuses ?? []), ...(status?.containerStatuses ?? [])]
}

export interface PlacedContainer {
  container: Container
  init: boolean
  /** From the top of the object. */
  path: FieldPath
}

export function containersOf(object: KubeObject): PlacedContainer[] {
  const pod = podSpecOf(object)
  if (!pod) return []
  return (['initContainers', 'containers'] as const).flatMap((list) =>
    entries(pod.spec[list]).map(([index, container]) => ({
      container,
      init: list === 'initContainers',
      path: [...pod.path, list, index],
    })),
  )
}

/** Another object of the same namespace that a pod spec names. */
export interface Reference {
  kind: 'Secret' | 'ConfigMap' | 'ServiceAccount' | 'PersistentVolumeClaim'
  name: string
  via: 'env' | 'volume' | 'pull-secret' | 'service-account'
  /** The pod starts without it. */
  optional: boolean
  /** The field that holds the name, from the top of the object. */
  path: FieldPath
  /** The keys asked for, each with the field that holds it. */
  keys: { key: string; path: FieldPath }[]
  container?: string
}

export function referencesOf(object: KubeObject): Reference[] {
  const pod = podSpecOf(object)
  if (!pod) return []
  const found: Reference[] = []
  const add = (kind: Reference['kind'], via: Reference['via'], at: FieldPath, field: string, container?: string) => {
    const name = valueAt(object, [...at, field])
    if (typeof name !== 'string' || !name) return
    const source = valueAt(object, at) as { optional?: boolean; key?: string; items?: { key: string }[] }
    const keys = source.key
      ? [{ key: source.key, path: [...at, 'key'] }]
      : entries(source.items).map(([index, { key }]) => ({ key, path: [...at, 'items', index, 'key'] }))
    const optional = via === 'pull-secret' || source.optional === true
    found.push({ kind, name, via, optional, path: [...at, field], keys, container })
  }

  add(
    'ServiceAccount',
    'service-account',
    pod.path,
    pod.spec.serviceAccountName ? 'serviceAccountName' : 'serviceAccount',
  )
  for (const [index] of entries(pod.spec.imagePullSecrets)) {
    add('Secret', 'pull-secret', [...pod.path, 'imagePullSecrets', index], 'name')
  }
  for (const [index, volume] of entries(pod.spec.volumes)) {
    const at = [...pod.path, 'volumes', index]
    add('Secret', 'volume', [...at, 'secret'], 'secretName')
    add('ConfigMap', 'volume', [...at, 'configMap'], 'name')
    add('PersistentVolumeClaim', 'volume', [...at, 'persistentVolumeClaim'], 'claimName')
    for (const [source] of entries(volume.projected?.sources)) {
      add('Secret', 'volume', [...at, 'projected', 'sources', source, 'secret'], 'name')
      add('ConfigMap', 'volume', [...at, 'projected', 'sources', source, 'configMap'], 'name')
    }
  }
  for (const { container, path } of containersOf(object)) {
    for (const [index] of entries(container.envFrom)) {
      add('Secret', 'env', [...path, 'envFrom', index, 'secretRef'], 'name', container.name)
      add('ConfigMap', 'env', [...path, 'envFrom', index, 'configMapRef'], 'name', container.name)
    }
    for (const [index] of entries(container.env)) {
      add('Secret', 'env', [...path, 'env', index, 'valueFrom', 'secretKeyRef'], 'name', container.name)
      add('ConfigMap', 'env', [...path, 'env', index, 'valueFrom', 'configMapKeyRef'], 'name', container.name)
    }
  }
  return found
}

/** The references without which a pod cannot start. */
export function requirementsOf(object: KubeObject): Reference[] {
  const mounted = new Set(
    containersOf(object).flatMap(({ container }) => [container.volumeMounts].flat().map((mount) => mount?.name)),
  )
  const depth = (podSpecOf(object)?.path.length ?? 0) + 2
  return referencesOf(object).filter(({ kind, name, via, optional, path }) => {
    // Every namespace gets its `default` account, and the kubelet skips a volume that no container mounts.
    if (optional || (kind === 'ServiceAccount' && name === 'default')) return false
    const volume = valueAt(object, [...path.slice(0, depth), 'name'])
    return via !== 'volume' || kind === 'PersistentVolumeClaim' || mounted.has(String(volume))
  })
}

/** Whether it has what its replacement may not get until it has gone: a volume to lock, or the node's ports. */
export function holdsOnToSomething(object: KubeObject): boolean {
  const spec = podSpecOf(object)?.spec
  return Boolean(spec?.hostNetwork || spec?.volumes?.some((it) => it.persistentVolumeClaim ?? it.hostPath))
}

/** The ports that a Service or the pods of an object take on nodes. */
export function nodePortsOf(object: KubeObject): unknown[] {
  // The API server has yet to check any of this, so a list may be anything.
  const each = (list: unknown, key: string) => (Array.isArray(list) ? list.map((item) => valueAt(item, [key])) : [])
  const key = podSpecOf(object)?.spec.hostNetwork ? 'containerPort' : 'hostPort'
  const ports = isKind(object, 'Service')
    ? each(object.spec?.ports, 'nodePort')
    : containersOf(object).flatMap(({ container }) => each(container?.ports, key))
  return ports.filter(Boolean)
}
