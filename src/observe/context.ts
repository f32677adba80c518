import { RESOURCES } from '../kube/resources.ts'
import { type ApiResource, isKind, type KubeObject, mayBeSecret } from '../model/kube.ts'
import { MOST_CONFIG_TEXT } from '../model/limits.ts'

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

/** Watched once something is unhealthy, so that a healthy release does not pay for them. */
export const DIAGNOSTIC_KINDS: readonly Pick<ApiResource, 'apiVersion' | 'kind'>[] = [
  RESOURCES.Node,
  RESOURCES.StorageClass,
  RESOURCES.PersistentVolume,
  RESOURCES.PriorityClass,
  RESOURCES.RuntimeClass,
  RESOURCES.ResourceQuota,
  RESOURCES.LimitRange,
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

function mapValues(map: unknown, change: (value: unknown) => string): Record<string, string> {
  return Object.fromEntries(Object.entries(map ?? {}).map(([key, value]) => [key, change(value)]))
}

/** A Secret or ConfigMap with its key names alone. */
export function keysOnly<Holder extends KubeObject>(holder: Holder): Holder {
  const { data, stringData, binaryData, ...rest } = holder as Holder &
    Record<'data' | 'stringData' | 'binaryData', object>
  return { ...(rest as unknown as Holder), data: mapValues({ ...binaryData, ...data, ...stringData }, () => '') }
}

/** Names, hook events, weights and switches: what rules read in an annotation, and too plain to hold a document. */
const PLAIN_ANNOTATION = /^[a-z0-9./, -]{0,253}$/

/** Any annotation of a Secret may be a copy of it, in any encoding, and with the values that it had before. */
function withoutCopies(secret: KubeObject): KubeObject {
  const { metadata } = secret
  if (!metadata.annotations) return secret
  const annotations = Object.entries(metadata.annotations).map(([key, value]) => [
    key,
    key.startsWith('helm.sh/') || PLAIN_ANNOTATION.test(value) ? value : '',
  ])
  return { ...secret, metadata: { ...metadata, annotations: Object.fromEntries(annotations) } }
}

/** A rendered object as a snapshot may hold it. */
export function withoutSecrets(object: KubeObject): KubeObject {
  if (mayBeSecret(object)) return withoutCopies(keysOnly(object))
  if (!isKind(object, 'ConfigMap')) return object
  // Cut at a line's end, so that no secret is left in part.
  const shorten = (value: unknown) =>
    typeof value === 'string' && value.length > MOST_CONFIG_TEXT
      ? value.slice(0, value.lastIndexOf('\n', MOST_CONFIG_TEXT) + 1)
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
  const tidied = { ...object, metadata: { ...metadata, annotations: metadata.annotations && Object.fromEntries(kept) } }
  return object.kind === 'Secret' ? withoutCopies(tidied) : tidied
}
