import { isMap, isNode, isScalar, isSeq, type Pair } from 'yaml'
import { type FieldPath, valueAt } from '../../model/kube.ts'
import { isEmpty, leavesOf } from '../../model/tree.ts'
import { isMergeKey } from './evaluate.ts'
import { keyText } from './scalars.ts'

const plain = (pair: Pair | undefined): unknown => (isNode(pair?.value) ? pair.value.toJSON() : null)

/** The keys that a map has more than once, where the last, which wins, lacks something that an earlier one says. */
export function duplicateKeys(node: unknown, path: FieldPath = []): FieldPath[] {
  if (isSeq(node)) return node.items.flatMap((item, index) => duplicateKeys(item, [...path, index]))
  if (!isMap(node)) return []
  const byKey = Map.groupBy(node.items, ({ key }) =>
    isScalar(key) && !isMergeKey(key) ? keyText(key.source ?? '', key.value) : undefined,
  )
  return [...byKey].flatMap(([key, pairs]) => {
    const last = pairs.pop()
    if (key === undefined) return []
    const kept = pairs.length > 0 && plain(last)
    const isLost = pairs.some((pair) =>
      leavesOf(plain(pair)).some(({ path, value }) => !isEmpty(value) && String(valueAt(kept, path)) !== String(value)),
    )
    return isLost ? [[...path, key]] : duplicateKeys(last?.value, [...path, key])
  })
}
