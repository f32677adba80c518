import type { Collection } from '../kube/api.ts'
import { RESOURCES } from '../kube/resources.ts'
import { isKind, type KubeObject } from '../model/kube.ts'

export interface ServiceRef {
  namespace: string
  name: string
}

const SERVICE_LABEL = 'kubernetes.io/service-name'

export function slicesOf({ namespace, name }: ServiceRef): Collection {
  return { resource: RESOURCES.EndpointSlice, namespace, labelSelector: `${SERVICE_LABEL}=${name}` }
}

export function hasReadyEndpoint(objects: readonly KubeObject[], { namespace, name }: ServiceRef): boolean {
  return objects.some(
    (object) =>
      isKind(object, 'EndpointSlice') &&
      object.metadata.namespace === namespace &&
      object.metadata.labels?.[SERVICE_LABEL] === name &&
      object.endpoints?.some(({ conditions }) => conditions?.ready !== false),
  )
}
