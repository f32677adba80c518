import type * as k8s from '@kubernetes/client-node'

/** An API type as it arrives on the wire, where times are strings. */
type Wire<T> = T extends Date
  ? string
  : T extends readonly (infer Item)[]
    ? Wire<Item>[]
    : T extends object
      ? { [Key in keyof T]: Wire<T[Key]> }
      : T

export type Metadata = Wire<k8s.V1ObjectMeta> & { name: string }

export interface KubeObject {
  apiVersion: string
  kind: string
  metadata: Metadata
  spec?: unknown
  status?: unknown
}

type Typed<T> = KubeObject & Omit<Wire<T>, 'apiVersion' | 'kind' | 'metadata'>

/** The built-in kinds whose fields are read. */
export interface Kinds {
  ConfigMap: Typed<k8s.V1ConfigMap>
  CronJob: Typed<k8s.V1CronJob>
  CustomResourceDefinition: Typed<k8s.V1CustomResourceDefinition>
  DaemonSet: Typed<k8s.V1DaemonSet>
  Deployment: Typed<k8s.V1Deployment>
  EndpointSlice: Typed<k8s.V1EndpointSlice>
  Event: Typed<k8s.CoreV1Event>
  HorizontalPodAutoscaler: Typed<k8s.V2HorizontalPodAutoscaler>
  Job: Typed<k8s.V1Job>
  LimitRange: Typed<k8s.V1LimitRange>
  Namespace: Typed<k8s.V1Namespace>
  Node: Typed<k8s.V1Node>
  PersistentVolume: Typed<k8s.V1PersistentVolume>
  PersistentVolumeClaim: Typed<k8s.V1PersistentVolumeClaim>
  Pod: Typed<k8s.V1Pod>
  PriorityClass: Typed<k8s.V1PriorityClass>
  ReplicaSet: Typed<k8s.V1ReplicaSet>
  ReplicationController: Typed<k8s.V1ReplicationController>
  ResourceQuota: Typed<k8s.V1ResourceQuota>
  Role: Typed<k8s.V1Role>
  ClusterRole: Typed<k8s.V1ClusterRole>
  RoleBinding: Typed<k8s.V1RoleBinding>
  ClusterRoleBinding: Typed<k8s.V1ClusterRoleBinding>
  RuntimeClass: Typed<k8s.V1RuntimeClass>
  Secret: Typed<k8s.V1Secret>
  Service: Typed<k8s.V1Service>
  ServiceAccount: Typed<k8s.V1ServiceAccount>
  StatefulSet: Typed<k8s.V1StatefulSet>
  StorageClass: Typed<k8s.V1StorageClass>
}

export type Pod = Kinds['Pod']
export type PodSpec = Wire<k8s.V1PodSpec>
export type Container = Wire<k8s.V1Container>
export type ContainerStatus = Wire<k8s.V1ContainerStatus>

export interface Condition {
  type: string
  status: string
  reason?: string
  message?: string
  lastTransitionTime?: string
  observedGeneration?: number
}

export interface ObjectRef {
  kind: string
  name: string
  /** Absent for a cluster-scoped object. */
  namespace?: string
}

/** Keys and list indexes from the top of a document, as in `['spec', 'ports', 0, 'name']`. */
export type FieldPath = readonly (string | number)[]

/** A kind that the API server serves, at one version. */
export interface ApiResource {
  apiVersion: string
  kind: string
  plural: string
  namespaced: boolean
}

/** Other groups under `k8s.io`, such as the Gateway API's and that of volume snapshots, are served from CRDs. */
const BUILT_IN_GROUP =
  /^(?:v1$|(?:apps|batch|autoscaling|policy|extensions)\/|(?:admissionregistration|apiextensions|apiregistration|authentication|authorization|certificates|coordination|discovery|events|flowcontrol\.apiserver|internal\.apiserver|networking|node|rbac\.authorization|resource|scheduling|storage|storagemigration)\.k8s\.io\/)/

/** Generators, replicators and CA injectors fill in a Secret or ConfigMap that has an annotation with such a key. */
export const FILLING_ANNOTATION = /generat|replicat|reflect|inject|vault|sync|cert-manager/

/** Checks the group too: custom resources reuse names such as Service and StatefulSet. */
export function isKind<Kind extends keyof Kinds>(object: KubeObject, kind: Kind): object is Kinds[Kind] {
  return object.kind === kind && BUILT_IN_GROUP.test(object.apiVersion)
}

export function isCustom({ apiVersion }: Pick<KubeObject, 'apiVersion'>): boolean {
  return apiVersion.includes('.') && !BUILT_IN_GROUP.test(apiVersion)
}

/** Empty for the core group. */
export const groupOf = (apiVersion: string) => apiVersion.replace(/\/?[^/]*$/, '')

/** How to address objects of this type, if the cluster serves it. */
export function resourceOf(
  type: Pick<KubeObject, 'apiVersion' | 'kind'>,
  served: readonly ApiResource[],
): ApiResource | undefined {
  return served.find(({ apiVersion, kind }) => apiVersion === type.apiVersion && kind === type.kind)
}

export function refOf({ kind, metadata }: KubeObject): ObjectRef {
  return { kind, name: metadata.name, namespace: metadata.namespace }
}

/** A map key that is equal for equal references. */
export function keyOf(ref: ObjectRef): string {
  return `${ref.kind}/${ref.namespace ?? ''}/${ref.name}`
}

/** `Kind/name`, as kubectl and the `ignore` input write it. */
export function labelOf(ref: ObjectRef): string {
  return `${ref.kind}/${ref.name}`
}

export function conditionOf(object: KubeObject, type: string): Condition | undefined {
  const conditions = (object.status as { conditions?: unknown } | undefined)?.conditions
  return Array.isArray(conditions) ? conditions.find((condition) => condition?.type === type) : undefined
}

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function valueAt(document: unknown, path: FieldPath): unknown {
  return path.reduce<unknown>(
    (value, step) =>
      value && typeof value === 'object' ? (value as Record<string | number, unknown>)[step] : undefined,
    document,
  )
}

/** A rendered object with no kind may be one too: its template left the kind out, or its document could not be read. */
export function mayBeSecret({ kind }: KubeObject): boolean {
  return kind === 'Secret' || !kind
}
