// A release's objects as the operators see them, and the small ones that they add.
import { parse } from 'yaml'
import { job } from '../../test/support/workspace.ts'

type Labels = Record<string, string>
type Fields = Record<string, unknown>

export interface Container extends Fields {
  name: string
  volumeMounts?: Fields[]
}

interface Spec extends Fields {
  selector?: { matchLabels?: Labels }
  template?: {
    metadata?: { labels?: Labels; annotations?: Labels }
    spec: Fields & { containers: Container[]; volumes?: Fields[] }
  }
  ports?: (Fields & { port: number })[]
}

export interface Manifest extends Fields {
  apiVersion: string
  kind: string
  metadata: { name: string; namespace?: string; labels?: Labels; annotations?: Labels }
  spec?: Spec
}

export const isWorkload = ({ kind }: Manifest) => ['Deployment', 'StatefulSet', 'DaemonSet'].includes(kind)
export const hasClusterIp = ({ kind, spec }: Manifest) => kind === 'Service' && spec?.clusterIP !== 'None'
export const isA = (wanted: string) => (object: Manifest) => object.kind === wanted
export const labelOf = ({ kind, metadata }: Manifest) => `${kind}/${metadata.name}`

export function must<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error('An operator needs something that the chart does not have.')
  return value
}

export const specOf = (object: Manifest) => must(object.spec)
export const podOf = (object: Manifest) => must(specOf(object).template).spec
export const containerOf = (object: Manifest) => must(podOf(object).containers[0])
export const portOf = (object: Manifest) => must(specOf(object).ports?.[0])

export function labelPods(workload: Manifest, labels: Labels) {
  const template = must(specOf(workload).template)
  template.metadata = { ...template.metadata, labels: { ...template.metadata?.labels, ...labels } }
}

export function reselect(workload: Manifest) {
  labelPods(workload, { tier: 'backend' })
  const selector = must(specOf(workload).selector)
  selector.matchLabels = { ...selector.matchLabels, tier: 'backend' }
}

export function make(apiVersion: string, kind: string, name: string, fields: Fields = {}): Manifest {
  return { apiVersion, kind, metadata: { name }, ...fields }
}

export const service = (name: string, spec: Fields = {}) =>
  make('v1', 'Service', name, { spec: { ports: [{ name: 'web', port: 80 }], ...spec } })

export const nodePortService = (name: string, nodePort: number) =>
  service(name, { type: 'NodePort', ports: [{ name: 'web', port: 80, nodePort }] })

export const claimSpec = (storage: string, storageClassName?: string) => ({
  accessModes: ['ReadWriteOnce'],
  storageClassName,
  resources: { requests: { storage } },
})

export const task = (name: string, script = 'true'): Manifest => parse(job({ name, script }))

const RBAC = 'rbac.authorization.k8s.io'

export const role = (name: string, verbs = ['get'], resources = ['configmaps']) =>
  make(`${RBAC}/v1`, 'Role', name, { rules: [{ apiGroups: ['', 'apps', 'batch'], resources, verbs }] })

export const binding = (name: string, roleName: string, account = 'default') =>
  make(`${RBAC}/v1`, 'RoleBinding', name, {
    roleRef: { apiGroup: RBAC, kind: 'Role', name: roleName },
    subjects: [{ kind: 'ServiceAccount', name: account }],
  })

export function asHook(object: Manifest, weight: number) {
  object.metadata.annotations = { 'helm.sh/hook': 'pre-upgrade', 'helm.sh/hook-weight': String(weight) }
  return object
}

/** A Job that runs kubectl, then the account, Role and binding that let it use `verbs` on the object's kind. */
export function kubectlHook(object: Manifest, verbs: string[], args: string[]) {
  const name = 'prepare'
  const hook = task(name)
  Object.assign(podOf(hook), {
    serviceAccountName: name,
    containers: [{ name: 'kubectl', image: 'lab/kubectl:1.34', command: ['kubectl', ...args] }],
  })
  const access = [
    make('v1', 'ServiceAccount', name),
    role(name, verbs, [`${object.kind.toLowerCase()}s`]),
    binding(name, name, name),
  ]
  return { hook: asHook(hook, 2), access }
}
