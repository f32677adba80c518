import { type FieldPath, type KubeObject, valueAt } from '../../model/kube.ts'
import { type Leaf, scalarsOf } from '../../model/tree.ts'
import { parseQuantity } from '../parsers/quantity.ts'
import type { FieldDiff, ObjectDiff } from './render-diff.ts'

type Side = 'before' | 'after'

/** Which of two manifests a live object follows where they differ. Undefined when it does not show. */
export function sideOf({ before, fields }: ObjectDiff, live: KubeObject | undefined): Side | undefined {
  if (!before) return live ? 'after' : 'before'
  if (!live) return undefined
  // A field that only one manifest sets may have the same value by default.
  const replaced = fields.filter((field) => field.before && field.after)
  const sides = (replaced.length > 0 ? replaced : fields).map((field) => sideOfField(field, live))
  return sides.includes('after') ? 'after' : sides.find(Boolean)
}

function sideOfField({ before, after }: FieldDiff, live: KubeObject): Side | undefined {
  const [old = [], now = []] = [before, after].map((side) => side && scalarsOf(side.value, side.path))
  const only = (own: Leaf[], other: Leaf[]) => {
    const shared = new Set(other.map((leaf) => JSON.stringify(leaf)))
    // The API server drops false, 0 and an empty text.
    return own.filter((leaf) => leaf.value && !shared.has(JSON.stringify(leaf)))
  }
  const [gone, come] = [only(old, now), only(now, old)]
  const has = (leaves: Leaf[]) =>
    leaves.length > 0 && leaves.every(({ path, value }) => isSame(valueIn(live, path), value))
  const lacks = (leaves: Leaf[]) => leaves.length > 0 && leaves.every(({ path }) => !valueIn(live, path))
  if (has(come) || (come.length === 0 && lacks(gone))) return 'after'
  // A value that was only taken out may be back as the default.
  return (after && has(gone)) || (gone.length === 0 && lacks(come)) ? 'before' : undefined
}

/** The API server writes a quantity in its own way. */
function isSame(a: unknown, b: unknown): boolean {
  return (
    a === b ||
    (typeof a === 'string' && /^\d+[a-zA-Z]{0,2}$/.test(a) && parseQuantity(a) === (parseQuantity(b) ?? Number.NaN))
  )
}

/** As a diff of two renders has it. */
function valueIn(live: KubeObject, path: FieldPath): unknown {
  const value = valueAt(live, path)
  const isEncoded = live.kind === 'Secret' && path[0] === 'data' && typeof value === 'string'
  return isEncoded ? Buffer.from(value, 'base64').toString('latin1') : value
}
