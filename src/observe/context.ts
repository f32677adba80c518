import { RESOURCES } from '../kube/resources.ts'
import { type ApiResource, conditionOf, isKind, type KubeObject, type Metadata, mayBeSecret } from '../model/kube.ts'

/** Watched in each namespace of the release from the start, beside the kinds that it renders. */
export const ALWAYS: readonly ApiResource[] = [
  RESOURCES.Pod,
  RESOURCES.ReplicaSet,
  RESOURCES.Job,
  RESOURCES.Service,
  RESOURCES.PersistentVolumeClaim,
  RESOURCES.Secret,
  RESOURCES.ConfigMap,
  RESOURCES.ServiceAccount,
]

/** Watched once something is amiss, so that a healthy release does not pay for them. */
export const DIAGNOSTIC_KINDS: readonly Pick<ApiResource, 'apiVersion' | 'kind'>[] = [
  RESOURCES.Node,
  RESOURCES.StorageClass,
  RESOURCES.PersistentVolume,
  RESOURCES.PriorityClass,
  RESOURCES.RuntimeClass,
  RESOURCES.ResourceQuota,
  RESOURCES.LimitRange,
  RESOURCES.EndpointSlice,
  { apiVersion: 'autoscaling/v2', kind: 'HorizontalPodAutoscaler' },
  { apiVersion: 'rbac.authorization.k8s.io/v1', kind: 'Role' },
  { apiVersion: 'rbac.authorization.k8s.io/v1', kind: 'RoleBinding' },
]

/** What operators make for a custom resource, and what links it to its pods. */
export const MADE_BY_OPERATORS = ['Deployment', 'StatefulSet', 'DaemonSet'].map((kind) => ({
  apiVersion: 'apps/v1',
  kind,
}))

/** Big or secret, and without a status that matters. */
export const METADATA_ONLY =
  /^(?:Secret|ConfigMap|ClusterRole|ClusterRoleBinding|CustomResourceDefinition|\w+WebhookConfiguration)$/

const MAX_CONFIG_TEXT = 8192

function mapValues(map: unknown, change: (value: unknown) => string): Record<string, string> {
  return Object.fromEntries(Object.entries(map ?? {}).map(([key, value]) => [key, change(value)]))
}

/** A Secret or ConfigMap with its key names alone. */
export function keysOnly<Holder extends KubeObject>(holder: Holder): Holder {
  const { data, stringData, binaryData, ...rest } = holder as Holder &
    Record<'data' | 'stringData' | 'binaryData', object>
  return { ...(rest as unknown as Holder), data: mapValues({ ...binaryData, ...data, ...stringData }, () => '') }
}

/** A rendered object as a snapshot may hold it. */
export function withoutSecrets(object: KubeObject): KubeObject {
  if (mayBeSecret(object)) return keysOnly(object)
  if (!isKind(object, 'ConfigMap')) return object
  // Cut at a line's end, so that no secret is left in part.
  const shorten = (value: unknown) =>
    typeof value === 'string' && value.length > MAX_CONFIG_TEXT
      ? value.slice(0, value.lastIndexOf('\n', MAX_CONFIG_TEXT) + 1)
      : (value as string)
  const binaryData = object.binaryData && mapValues(object.binaryData, () => '')
  const shortened: typeof object = { ...object, data: object.data && mapValues(object.data, shorten), binaryData }
  return shortened
}

/** kubectl, kapp, Rancher and some operators keep a copy of the whole object, values included, in an annotation. */
const HOLDS_A_COPY = /\/(?:last-applied(?:-configuration)?|original|applied)$/

/** Drops the bookkeeping. */
export function tidy(object: KubeObject): KubeObject {
  const { managedFields: _fields, ...metadata } = object.metadata
  const kept = Object.entries(metadata.annotations ?? {}).filter(([name]) => !HOLDS_A_COPY.test(name))
  return { ...object, metadata: { ...metadata, annotations: metadata.annotations && Object.fromEntries(kept) } }
}

/** What is kept of an object that is not the release's. */
export function slim(object: KubeObject): KubeObject {
  const { apiVersion, kind } = object
  const { name, namespace, uid, resourceVersion, labels, deletionTimestamp, ownerReferences } = object.metadata
  const metadata: Metadata = { name, namespace, uid, resourceVersion, labels, deletionTimestamp, ownerReferences }
  if (isKind(object, 'Pod')) {
    const containers = object.spec?.containers.map(({ name, resources, ports }) => ({ name, resources, ports }))
    const { nodeName, hostNetwork, priority } = object.spec ?? {}
    const status = { phase: object.status?.phase, conditions: [conditionOf(object, 'Ready') ?? []].flat() }
    return { apiVersion, kind, metadata, spec: { nodeName, hostNetwork, priority, containers }, status }
  }
  if (isKind(object, 'Node')) {
    const { allocatable, capacity, conditions, nodeInfo } = object.status ?? {}
    const images = object.status?.images?.map(({ names }) => ({ names: names?.filter((name) => !name.includes('@')) }))
    const { architecture, operatingSystem, containerRuntimeVersion, kubeletVersion } = nodeInfo ?? {}
    const info = { architecture, operatingSystem, containerRuntimeVersion, kubeletVersion }
    const spec = { taints: object.spec?.taints, unschedulable: object.spec?.unschedulable }
    return { apiVersion, kind, metadata, spec, status: { allocatable, capacity, conditions, images, nodeInfo: info } }
  }
  if (METADATA_ONLY.test(kind) || KEPT_WHOLE.test(kind)) return object
  return { apiVersion, kind, metadata }
}

const KEPT_WHOLE = new RegExp(
  `^(?:Namespace|Service|ServiceAccount|PersistentVolumeClaim|${DIAGNOSTIC_KINDS.map(({ kind }) => kind).join('|')})$`,
)
