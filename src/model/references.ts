// Every way in which one object names another. A new kind of reference is one row of the table.
import { customReferencesOf } from './custom-references.ts'
import type { Field } from './finding.ts'
import { type FieldPath, groupOf, isKind, type KubeObject, type ObjectRef, refOf, valueAt } from './kube.ts'
import { podSpecOf, type Reference, requirementsOf } from './pod-spec.ts'
import { childrenOf } from './tree.ts'

/** What the other object is to the one that names it. */
type Use = 'backend' | 'parent' | 'tls' | 'class' | 'scale' | 'subdomain' | 'role' | 'subject' | 'pod' | 'other'

export interface ObjectReference {
  /** The field that holds the name. Its `kind` and `namespace`, if it has any, stand beside it. */
  from: Field
  /** With the namespace of `from`, unless it gives one, even if the kind turns out to have none. */
  to: ObjectRef
  /** The API group, where the reference gives one. */
  group?: string
  use: Use
  /** A Service's port or a Gateway's listener, by its number or name. */
  port?: { value: string | number; path: FieldPath }
  keys?: Reference['keys']
}

interface Row {
  /** Matches `Kind.group`. */
  of: RegExp
  /** The maps that hold the name. `*` is each item of a list. */
  at: string
  /** Unless the map has a `kind`. */
  kind: string
  use: Use
  name?: string
  /** The fields of the map that may hold the port. */
  port?: string[]
  defaultPort?: number
  when?(holder: unknown, object: KubeObject): boolean
}

const INGRESS = /^Ingress\.networking\.k8s\.io$/
const ROUTE = /^\w+Route\.gateway\.networking\.k8s\.io$/
const GATEWAY = /^Gateway\.gateway\.networking\.k8s\.io$/
const BINDING = /RoleBinding\.rbac\.authorization\.k8s\.io$/

const BACKEND: Omit<Row, 'of' | 'at'> = { kind: 'Service', use: 'backend', port: ['port'] }
const WEBHOOK = { ...BACKEND, defaultPort: 443 }
const INGRESS_BACKEND: typeof BACKEND = {
  ...BACKEND,
  port: ['port.number', 'port.name'],
  // With this port, the name is that of an action in an annotation for AWS's load balancer controller.
  when: (service) => valueAt(service, ['port', 'name']) !== 'use-annotation',
}

/** With one version there is nothing to convert, and the webhook is never called. */
const converts = (_: unknown, crd: KubeObject) => childrenOf(valueAt(crd, ['spec', 'versions'])).length > 1
const isAccount = (subject: unknown) => valueAt(subject, ['kind']) === 'ServiceAccount'

// biome-ignore format: a table
const ROWS: readonly Row[] = [
  { of: INGRESS, at: 'spec.rules.*.http.paths.*.backend.service', ...INGRESS_BACKEND },
  { of: INGRESS, at: 'spec.defaultBackend.service', ...INGRESS_BACKEND },
  { of: INGRESS, at: 'spec.tls.*', name: 'secretName', kind: 'Secret', use: 'tls' },
  { of: INGRESS, at: 'spec', name: 'ingressClassName', kind: 'IngressClass', use: 'class' },
  { of: ROUTE, at: 'spec.rules.*.backendRefs.*', ...BACKEND },
  { of: ROUTE, at: 'spec.parentRefs.*', kind: 'Gateway', use: 'parent', port: ['sectionName', 'port'] },
  { of: GATEWAY, at: 'spec.listeners.*.tls.certificateRefs.*', kind: 'Secret', use: 'tls' },
  { of: GATEWAY, at: 'spec', name: 'gatewayClassName', kind: 'GatewayClass', use: 'class' },
  { of: /^Route\.route\.openshift\.io$/, at: 'spec.to', ...BACKEND },
  { of: /^IngressRoute\w*\.traefik\./, at: 'spec.routes.*.services.*', ...BACKEND },
  { of: /^\w+WebhookConfiguration\.admissionregistration\./, at: 'webhooks.*.clientConfig.service', ...WEBHOOK },
  { of: /^APIService\.apiregistration\./, at: 'spec.service', ...WEBHOOK },
  { of: /^CustomResourceDefinition\./, at: 'spec.conversion.webhook.clientConfig.service', ...WEBHOOK, when: converts },
  { of: /^HorizontalPodAutoscaler\.autoscaling$|^ScaledObject\.keda\.sh$/, at: 'spec.scaleTargetRef', kind: 'Deployment', use: 'scale' },
  { of: /^VerticalPodAutoscaler\./, at: 'spec.targetRef', kind: 'Deployment', use: 'scale' },
  { of: /^StatefulSet\.apps$/, at: 'spec', name: 'serviceName', kind: 'Service', use: 'subdomain' },
  { of: BINDING, at: 'roleRef', kind: 'Role', use: 'role' },
  { of: BINDING, at: 'subjects.*', kind: 'ServiceAccount', use: 'subject', when: isAccount },
]

/** Deeper in a custom resource are templates and patterns for other objects, which name nothing yet. */
const DEEPEST_CONVENTION = 5
/** What else stands there, such as a placeholder or Traefik's `api@internal`, is no object's name. */
const NAME = /^[\w.:-]{1,253}$/

/** The places in an object that a pattern such as `spec.rules.*.http` leads to. */
export function pathsAt(object: KubeObject, pattern: string): FieldPath[] {
  const into = (step: string) => (path: FieldPath) =>
    (step === '*' ? childrenOf(valueAt(object, path)).map(([index]) => index) : [step]).map((key) => [...path, key])
  return pattern
    .split('.')
    .reduce<FieldPath[]>((paths, step) => paths.flatMap(into(step)).filter((it) => valueAt(object, it)), [[]])
}

function read(object: KubeObject, at: FieldPath, row: Omit<Row, 'of' | 'at'>): ObjectReference[] {
  const text = (key: string) => [valueAt(object, [...at, key])].find((value) => typeof value === 'string')
  const { name: key = 'name', use, defaultPort } = row
  const name = text(key)
  if (!name || !NAME.test(name) || row.when?.(valueAt(object, at), object) === false) return []
  // An autoscaler takes a kind in lower case as well.
  const kind = ['Deployment', 'StatefulSet'].find((it) => use === 'scale' && it.toLowerCase() === text('kind'))
  const to = {
    kind: kind ?? (text('kind') || row.kind),
    name,
    namespace: text('namespace') || object.metadata.namespace,
  }
  const version = text('apiVersion')
  const group = text('group') ?? text('apiGroup') ?? (version && groupOf(version))
  const ports = (row.port ?? []).flatMap((field) => {
    const path = [...at, ...field.split('.')]
    const value = valueAt(object, path) || defaultPort
    return typeof value === 'string' || typeof value === 'number' ? [{ value, path }] : []
  })
  return [{ from: { object: refOf(object), path: [...at, key] }, to, group, use, port: ports[0] }]
}

/** Only a `…Ref` that gives its kind: one such as `privateKeySecretRef` may name what is yet to be written. */
function conventional(object: KubeObject): ObjectReference[] {
  return customReferencesOf(object).flatMap(({ path, to }) => {
    const at = path.slice(0, -1)
    const isRef =
      /Refs?$/.test(String(at.findLast((step) => typeof step === 'string'))) && valueAt(object, [...at, 'kind'])
    return isRef && at.length <= DEEPEST_CONVENTION ? read(object, at, { kind: to.kind, use: 'other' }) : []
  })
}

export function objectReferencesOf(object: KubeObject): ObjectReference[] {
  const type = `${object.kind}.${groupOf(object.apiVersion)}`
  const rows = ROWS.filter(({ of }) => of.test(type))
  const listed = rows.flatMap((row) => pathsAt(object, row.at).flatMap((at) => read(object, at, row)))
  const taken = new Set(listed.map(({ from }) => from.path.join()))
  const ofPods = requirementsOf(object).map(({ kind, name, path, keys }): ObjectReference => {
    const to = { kind, name, namespace: object.metadata.namespace }
    return { from: { object: refOf(object), path }, to, use: 'pod', keys }
  })
  return [...listed, ...conventional(object).filter(({ from }) => !taken.has(from.path.join())), ...ofPods]
}

/** Why an object with a pod template has no pod of its own accord; undefined when it has. */
export function idlenessOf(object: KubeObject): string | undefined {
  if (!podSpecOf(object)) return undefined
  if (valueAt(object, ['spec', 'suspend'])) return 'is suspended'
  if (isKind(object, 'CronJob')) return 'has no pod until its schedule is due'
  return valueAt(object, ['spec', 'replicas']) === 0 ? 'has no replicas' : undefined
}
