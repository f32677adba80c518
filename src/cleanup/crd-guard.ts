import type { KubeApi } from '../kube/api.ts'
import { RESOURCES } from '../kube/resources.ts'
import { isKind, type KubeObject, labelOf } from '../model/kube.ts'
import { marksOf } from '../model/ownership.ts'
import { messageOf } from '../model/problem.ts'

export interface Owner {
  name: string
  namespace: string
  /** Nothing in its namespace is anyone else's. */
  generated: boolean
  /** The UIDs of its hooks, which Helm does not mark as the release's. */
  uids: readonly string[]
}

/** Deleting a CRD deletes every object of its kind. Says why this one must stay, if it must. */
export async function reasonToKeep(api: KubeApi, crdName: string, owner: Owner): Promise<string | undefined> {
  try {
    const foreign = (await instancesOf(api, crdName)).find(
      (object) => !object.metadata.deletionTimestamp && !belongsTo(object, owner),
    )
    if (!foreign) return undefined
    const { name, namespace } = foreign.metadata
    return `${labelOf({ kind: foreign.kind, name })}${namespace ? ` in namespace ${namespace}` : ''} uses the CRD ${crdName}`
  } catch (error) {
    return `it is not known who uses the CRD ${crdName} (${messageOf(error)})`
  }
}

async function instancesOf(api: KubeApi, crdName: string): Promise<KubeObject[]> {
  const crd = await api.get(RESOURCES.CustomResourceDefinition, crdName)
  if (!crd || !isKind(crd, 'CustomResourceDefinition')) return []
  const { group, names, scope, versions } = crd.spec
  // The stored version needs no conversion webhook, which may be down.
  const version = versions.find(({ served, storage }) => served && storage) ?? versions.find(({ served }) => served)
  if (!version) throw new Error('no version of it is served')
  const resource = {
    apiVersion: `${group}/${version.name}`,
    kind: names.kind,
    plural: names.plural,
    namespaced: scope === 'Namespaced',
  }
  return api.list({ resource, metadataOnly: true })
}

function belongsTo(object: KubeObject, owner: Owner): boolean {
  const { namespace, uid = '' } = object.metadata
  const marks = marksOf(object)
  const isMarked = marks.release === owner.name && marks.namespace === owner.namespace
  return isMarked || owner.uids.includes(uid) || (owner.generated && namespace === owner.namespace)
}
