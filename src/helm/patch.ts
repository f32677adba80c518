// The patches that Helm sends when it does not use server-side apply.
import { isDeepStrictEqual } from 'node:util'
import { isMapping, valueAt } from '../model/kube.ts'

type Fields = Record<string, unknown>

/** By the end of its path, each list that Kubernetes merges item by item, and the key that tells its items apart. */
const MERGE_KEYS: readonly [RegExp, string][] = [
  [/\.spec\.(?:containers|initContainers|volumes|imagePullSecrets|resourceClaims|schedulingGates)$/, 'name'],
  [
    /ontainers\.env$|^ServiceAccount\.secrets$|Configuration\.webhooks$|\.matchConditions$|Policy\.spec\.variables$/,
    'name',
  ],
  [/ontainers\.ports$/, 'containerPort'],
  [/ontainers\.volumeMounts$/, 'mountPath'],
  [/ontainers\.volumeDevices$/, 'devicePath'],
  [/^Service\.spec\.ports$/, 'port'],
  [/\.spec\.hostAliases$/, 'ip'],
  [/\.spec\.topologySpreadConstraints$/, 'topologyKey'],
  [/\.metadata\.ownerReferences$/, 'uid'],
]
/** Maps whose keys are alternatives, so that a patch clears those that it does not name. */
const RETAINS_KEYS = /^Deployment\.spec\.strategy$|\.spec\.(?:volumes|resourceClaims)$/

/** Two items have the same key, or one has none. What Helm and the API server make of that cannot be foretold. */
class UnclearList extends Error {}

const isBlank = (patch: Fields) => Object.keys(patch).length === 0
const fieldsOf = (value: unknown): Fields => (isMapping(value) ? value : {})
const removed = (before: Fields, after: Fields) =>
  Object.keys(before).flatMap((key): [string, unknown][] => (Object.hasOwn(after, key) ? [] : [[key, null]]))

/** What Helm sends for a custom resource: the two manifests' difference, whatever has become of the live object. */
export function mergePatch(before: Fields, after: Fields): Fields {
  const changed = Object.entries(after).flatMap(([key, value]): [string, unknown][] => {
    const old = before[key]
    if (isDeepStrictEqual(old, value)) return []
    return [[key, isMapping(old) && isMapping(value) ? mergePatch(old, value) : value]]
  })
  return Object.fromEntries([...removed(before, after), ...changed])
}

/**
 * What Helm sends for a built-in kind: it removes what only the old manifest has, and sets what the new one has and the
 * live object has not. Undefined when that cannot be told.
 */
export function strategicPatch(kind: string, before: Fields, after: Fields, live: Fields): Fields | undefined {
  try {
    return mapPatch(kind, before, after, live)
  } catch (error) {
    if (error instanceof UnclearList) return undefined
    throw error
  }
}

function mapPatch(path: string, before: Fields, after: Fields, live: Fields): Fields {
  const changed = Object.entries(after).flatMap(([name, value]): [string, unknown][] => {
    const [at, old, now] = [`${path}.${name}`, before[name], live[name]]
    if (isMapping(value) && isMapping(now)) {
      const patch = mapPatch(at, fieldsOf(old), value, now)
      return isBlank(patch) ? [] : [[name, patch]]
    }
    if (!Array.isArray(value) || !Array.isArray(now)) return isDeepStrictEqual(value, now) ? [] : [[name, value]]
    const key = MERGE_KEYS.find(([pattern]) => pattern.test(at))?.[1]
    if (!key) return isDeepStrictEqual(value, now) ? [] : [[name, value]]
    const items = listPatch(at, key, Array.isArray(old) ? old : [], value, now)
    const order = (list: unknown[]) => list.map((item) => ({ [key]: valueAt(item, [key]) }))
    if (!items || (items.length === 0 && isDeepStrictEqual(order(value), order(now)))) return []
    const entries: [string, unknown][] = [
      [`$setElementOrder/${name}`, order(value)],
      [name, items],
    ]
    return entries.filter(([, list]) => !isDeepStrictEqual(list, []))
  })
  const patch = Object.fromEntries([...removed(before, after), ...changed])
  const retained = Object.keys(after).filter((name) => after[name] !== null)
  const clears = RETAINS_KEYS.test(path) && retained.length > 0 && (!isBlank(patch) || removed(live, after).length > 0)
  return clears ? { ...patch, $retainKeys: retained } : patch
}

/** Undefined for an unclear list that the chart has not changed. */
function listPatch(path: string, key: string, before: unknown[], after: unknown[], live: unknown[]) {
  const byKey = (list: unknown[]) => new Map(list.map((item) => [valueAt(item, [key]), fieldsOf(item)]))
  const [old, wanted, now] = [byKey(before), byKey(after), byKey(live)]
  if (wanted.has(undefined) || old.size + wanted.size + now.size < before.length + after.length + live.length) {
    if (isDeepStrictEqual(before, after)) return undefined
    throw new UnclearList()
  }
  const changed = [...wanted].flatMap(([id, item]) => {
    const there = now.get(id)
    const patch = there ? mapPatch(path, old.get(id) ?? {}, item, there) : item
    return isBlank(patch) ? [] : [{ ...patch, [key]: id }]
  })
  return [...changed, ...[...old.keys()].flatMap((id) => (wanted.has(id) ? [] : [{ [key]: id, $patch: 'delete' }]))]
}
