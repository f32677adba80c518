import { type FieldPath, isMapping, valueAt } from './kube.ts'

/**
 * The objects of a document, each with its path. For Helm and kubectl anything with `items` is a list, whatever its
 * kind. The items of a typed list, such as a ConfigMapList, may leave out their kind. Helm refuses a list in a list;
 * it is opened all the same, so that a Secret in it is known as one.
 */
export function objectsIn(
  document: unknown,
  path: FieldPath = [],
): { object: Record<string, unknown>; path: FieldPath }[] {
  if (!isMapping(document)) return []
  const { items, kind, apiVersion } = document
  if (!Array.isArray(items)) return items === null && path.length === 0 ? [] : [{ object: document, path }]
  const implied = { apiVersion, kind: String(kind ?? '').replace(/List$/, '') }
  return items.flatMap((item, index) => {
    const isTyped = !isMapping(item) || valueAt(item, ['kind']) || valueAt(item, ['apiVersion'])
    return objectsIn(isTyped ? item : { ...item, ...implied }, [...path, 'items', index])
  })
}
