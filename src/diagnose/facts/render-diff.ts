import { isDeepStrictEqual } from 'node:util'
import { type FieldPath, isMapping, type KubeObject, keyOf, refOf, valueAt } from '../../model/kube.ts'
import type { Rendered } from '../../model/snapshot.ts'
import { childrenOf } from '../../model/tree.ts'
import { formatPath } from '../parsers/field-path.ts'

/** An object that two renders do not have alike. `fields` is empty unless both have it. */
export interface ObjectDiff {
  before?: Rendered
  after?: Rendered
  fields: FieldDiff[]
}

/** A scalar, a list that cannot be compared item by item, or whatever only one side has. */
export interface FieldDiff {
  /** Its path, with list items called by their names. */
  name: string
  /** A Secret's entries are all under `data`, and decoded. */
  before?: { path: FieldPath; value: unknown }
  after?: { path: FieldPath; value: unknown }
}

type Side = NonNullable<FieldDiff['before']>

/** An alias inside its own anchor would otherwise have no end. */
const DEEPEST = 64

function comparable(object: KubeObject): unknown {
  if (object.kind !== 'Secret') return object
  const { stringData, data, ...rest } = object as KubeObject & Record<'data' | 'stringData', unknown>
  const entries = (map: unknown, encoding: BufferEncoding) =>
    childrenOf(map).map(([key, value]) => [key, Buffer.from(String(value ?? ''), encoding).toString('latin1')])
  return { ...rest, data: Object.fromEntries([...entries(data, 'base64'), ...entries(stringData, 'utf8')]) }
}

/** The index of each item, if each has a name of its own. */
function byName(list: unknown[]): Map<string, number> | undefined {
  const names = list.map((item) => valueAt(item, ['name']))
  const indexes = new Map(names.map((name, index) => [String(name), index]))
  return names.every((name) => typeof name === 'string') && indexes.size === list.length ? indexes : undefined
}

function* differences(name: string, before: Side, after: Side): Generator<FieldDiff> {
  const [old, now] = [before.value ?? undefined, after.value ?? undefined]
  if (old === now || after.path.length > DEEPEST) return
  const child = ({ path, value }: Side, step?: string | number): Side =>
    step === undefined || !Object.hasOwn(Object(value), step)
      ? { path, value: undefined }
      : { path: [...path, step], value: valueAt(value, [step]) }
  const [oldNames, newNames] = Array.isArray(old) && Array.isArray(now) ? [byName(old), byName(now)] : []
  // The entries of a map that comes or goes whole are told one by one, as a Secret's first key is.
  const isFlat = (map: unknown) => map === undefined || isMapping(map)
  if (
    (isMapping(old) && isMapping(now)) ||
    (isFlat(old) && isFlat(now) && /(?:^data|labels|annotations)$/.test(name))
  ) {
    for (const key of new Set([...Object.keys(old ?? {}), ...Object.keys(now ?? {})]))
      yield* differences(
        name + formatPath(name ? ['_', key] : [key]).slice(name ? 1 : 0),
        child(before, key),
        child(after, key),
      )
  } else if (oldNames && newNames) {
    for (const item of new Set([...oldNames.keys(), ...newNames.keys()]))
      yield* differences(`${name}[${item}]`, child(before, oldNames.get(item)), child(after, newNames.get(item)))
    // The order of variables and of init containers matters.
    const order = (own: Map<string, number>, other: Map<string, number>) =>
      [...own.keys()].filter((it) => other.has(it))
    if (!isDeepStrictEqual(order(oldNames, newNames), order(newNames, oldNames))) yield { name, before, after }
  } else if (Array.isArray(old) && Array.isArray(now) && old.length === now.length && now.every(isMapping)) {
    for (const index of now.keys()) yield* differences(`${name}[${index}]`, child(before, index), child(after, index))
  } else if (!isDeepStrictEqual(old, now)) {
    yield { name, before: old === undefined ? undefined : before, after: now === undefined ? undefined : after }
  }
}

/**
 * The objects that differ between two renders, whose namespaces are filled in. It holds their true text. An object
 * that becomes a hook is removed and added, as it is for Helm.
 */
export function diffRenders(before: readonly Rendered[], after: readonly Rendered[]): ObjectDiff[] {
  const byKey = (all: readonly Rendered[]) => new Map(all.map((it) => [`${it.role} ${keyOf(refOf(it.object))}`, it]))
  const [old, now] = [byKey(before), byKey(after)]
  const top = ({ object }: Rendered): Side => ({ path: [], value: comparable(object) })
  return [...new Set([...now.keys(), ...old.keys()])].flatMap((key): ObjectDiff[] => {
    const [before, after] = [old.get(key), now.get(key)]
    if (!before || !after) return [{ before, after, fields: [] }]
    const fields = [...differences('', top(before), top(after))]
    return fields.length > 0 ? [{ before, after, fields }] : []
  })
}
