import { type ApiResource, type FieldPath, isCustom, type KubeObject, type ObjectRef, valueAt } from './kube.ts'
import { scalarsOf } from './tree.ts'

/** What a custom resource names in the usual form: `issuerRef: {kind: Issuer, name: ca}`, where the key may give the kind. */
export function customReferencesOf(object: KubeObject): { path: FieldPath; to: ObjectRef; group: unknown }[] {
  return (isCustom(object) ? scalarsOf(object.spec, ['spec']) : []).flatMap(({ path, value: name }) => {
    if (path.at(-1) !== 'name' || typeof name !== 'string') return []
    const beside = (key: string) => valueAt(object, [...path.slice(0, -1), key])
    const implied = /^(\w+?)(?:Key)?Ref$/.exec(String(path.at(-2)))?.[1]?.replace(/^./, (it) => it.toUpperCase())
    const [kind, namespace] = [beside('kind') ?? implied, beside('namespace') ?? object.metadata.namespace]
    if (typeof kind !== 'string') return []
    const to = { kind, name, namespace: typeof namespace === 'string' ? namespace : undefined }
    return [{ path, to, group: beside('group') ?? beside('apiGroup') }]
  })
}

/** Those to kinds of its own API group, which can be looked for. */
export function siblingsNamedBy(object: KubeObject, served: readonly ApiResource[] = []) {
  const [own] = object.apiVersion.split('/')
  return customReferencesOf(object).flatMap(({ path, to, group = own }) => {
    const type = served.find(({ kind, apiVersion }) => kind === to.kind && apiVersion.startsWith(`${own}/`))
    if (!type || group !== own || (type.namespaced && !to.namespace)) return []
    return [{ path, type, to: type.namespaced ? to : { kind: to.kind, name: to.name } }]
  })
}
