import { type FieldPath, isMapping } from './kube.ts'

export interface Leaf {
  path: FieldPath
  value: unknown
}

export function childrenOf(value: unknown): [string | number, unknown][] {
  if (Array.isArray(value)) return [...value.entries()]
  return isMapping(value) ? Object.entries(value) : []
}

/** Null, an empty string, an empty list or an empty map. */
export function isEmpty(value: unknown): boolean {
  return value === null || value === '' || (typeof value === 'object' && childrenOf(value).length === 0)
}

/** The scalars and the empty collections. An alias inside its own anchor would otherwise have no end. */
export function leavesOf(value: unknown, path: FieldPath = []): Leaf[] {
  const leaves: Leaf[] = []
  function visit(value: unknown, path: FieldPath): void {
    const children = path.length < 64 ? childrenOf(value) : []
    if (children.length === 0) leaves.push({ path, value })
    for (const [key, child] of children) visit(child, path.concat(key))
  }
  visit(value, path)
  return leaves
}

/** The distinct scalars, which cost far less than their paths. */
export function scalarSet(value: unknown, found = new Set<unknown>()): Set<unknown> {
  if (value === null || typeof value !== 'object') return found.add(value)
  for (const child of Object.values(value)) scalarSet(child, found)
  return found
}

export function scalarsOf(value: unknown, path: FieldPath = []): Leaf[] {
  return leavesOf(value, path).filter((leaf) => leaf.value === null || typeof leaf.value !== 'object')
}

/** As Helm lays values over each other: maps merge, and anything else replaces. */
export function merge(under: unknown, over: unknown): unknown {
  if (!isMapping(under) || !isMapping(over)) return over === undefined ? under : over
  const entries = Object.entries(under)
  if (entries.length === 0) return over
  for (const key of Object.keys(over)) entries.push([key, merge(under[key], over[key])])
  return Object.fromEntries(entries)
}

/** A copy with `value` at `path`, and with the maps and lists that lead there. */
export function withValue(tree: unknown, path: FieldPath, value: unknown): unknown {
  const [step, ...rest] = path
  if (step === undefined) return value
  if (typeof step === 'string') {
    const map = isMapping(tree) ? tree : {}
    return { ...map, [step]: withValue(map[step], rest, value) }
  }
  const list: unknown[] = Array.isArray(tree) ? tree : []
  return Array.from({ length: Math.max(list.length, step + 1) }, (_, index) =>
    index === step ? withValue(list[index], rest, value) : (list[index] ?? null),
  )
}

/** Helm's errors give list indexes as text, so steps are compared as text. */
export function startsWith(path: FieldPath, prefix: FieldPath): boolean {
  return prefix.length <= path.length && prefix.every((step, index) => String(step) === String(path[index]))
}

export function endsWith(path: FieldPath, suffix: FieldPath): boolean {
  return suffix.length <= path.length && startsWith(path.slice(path.length - suffix.length), suffix)
}

/** The path and each of its parents, longest first, down to the empty one. */
export function prefixesOf(path: FieldPath): FieldPath[] {
  return Array.from({ length: path.length + 1 }, (_, cut) => path.slice(0, path.length - cut))
}

/** As `--set` writes a key: `ingress.hosts[0].name`. */
export function keyName(path: FieldPath): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step.replace(/[\\.,=[]/g, '\\$&')}`))
  return steps.join('').replace(/^\./, '')
}
