// One twin's namespace, and what an operator can put around its release.
import { setTimeout as sleep } from 'node:timers/promises'
import { kubectl, uniqueName } from '../../test/support/cluster.ts'
import { startProcess } from '../../test/support/process.ts'
import { type Manifest, make } from './objects.ts'

export type Stage = Awaited<ReturnType<typeof openStage>>

/** Kubernetes hands out the ports below 30086 last, so these are free. */
let ports = 0
const freeNodePort = () => 30001 + (ports++ % 78)

export async function openStage() {
  const namespace = uniqueName('upgrade')
  const owned = [`namespace/${namespace}`, `namespace/${namespace}-jobs`]
  const run = (args: string[], input?: object) =>
    kubectl([`--namespace=${namespace}`, ...args], { input: JSON.stringify(input) })
  const create = (...items: Manifest[]) => run(['create', '--filename=-'], { apiVersion: 'v1', kind: 'List', items })
  const createClusterWide = (...items: Manifest[]) => {
    owned.push(...items.map(({ kind, metadata }) => `${kind}/${metadata.name}`))
    return create(...items)
  }
  await kubectl(['create', 'namespace', namespace])

  return {
    namespace,
    /** A name for a namespace that the release makes. It is deleted with the stage. */
    secondNamespace: `${namespace}-jobs`,
    nodePort: freeNodePort(),
    kubectl: run,
    create,
    close: () => kubectl(['delete', ...owned, '--wait=false', '--ignore-not-found']),

    /** A StorageClass named as the namespace, with two volumes, so that none of the cluster's is used up. */
    storage: (allowVolumeExpansion: boolean) =>
      createClusterWide(
        make('storage.k8s.io/v1', 'StorageClass', namespace, {
          provisioner: 'kubernetes.io/no-provisioner',
          allowVolumeExpansion,
        }),
        ...['a', 'b'].map((suffix) =>
          make('v1', 'PersistentVolume', `${namespace}-${suffix}`, {
            spec: {
              storageClassName: namespace,
              capacity: { storage: '5Gi' },
              accessModes: ['ReadWriteOnce'],
              hostPath: { path: '/tmp/helm-verify-empty-volume', type: 'DirectoryOrCreate' },
            },
          }),
        ),
      ),

    /** Leaves room for so many more Services than there are. */
    async quota(room: number) {
      const used = (await run(['get', 'services', '--output=name'])).split('\n').filter(Boolean).length
      await create(make('v1', 'ResourceQuota', 'team', { spec: { hard: { services: String(used + room) } } }))
      await run(['wait', 'resourcequota/team', `--for=jsonpath={.status.used.services}=${used}`])
    },

    /** A policy for this namespace alone, in force on return. */
    async policy(action: 'Deny' | 'Warn', operations: string[], expression: string) {
      const version = 'admissionregistration.k8s.io/v1'
      const namespaceSelector = { matchLabels: { 'kubernetes.io/metadata.name': namespace } }
      const rule = (resources: string[], operations: string[]) => ({
        ...{ apiGroups: ['', 'apps'], apiVersions: ['v1'], scope: 'Namespaced' },
        ...{ resources, operations },
      })
      const resourceRules = [
        rule(['services', 'deployments', 'statefulsets', 'daemonsets'], operations),
        rule(['podtemplates'], ['CREATE']),
      ]
      const validations = [
        { expression: `request.kind.kind != 'PodTemplate' && (${expression})`, message: 'against the house rules' },
      ]
      await createClusterWide(
        make(version, 'ValidatingAdmissionPolicy', namespace, {
          spec: { matchConstraints: { namespaceSelector, resourceRules }, validations },
        }),
        make(version, 'ValidatingAdmissionPolicyBinding', namespace, {
          spec: { policyName: namespace, validationActions: [action], matchResources: { namespaceSelector } },
        }),
      )
      const template = { spec: { containers: [{ name: 'main', image: 'busybox:1.36' }] } }
      const input = JSON.stringify(make('v1', 'PodTemplate', 'canary', { template }))
      const args = ['create', `--namespace=${namespace}`, '--dry-run=server', '--filename=-']
      for (const deadline = Date.now() + 30_000; Date.now() < deadline; await sleep(500))
        if ((await startProcess('kubectl', args, { input }).done).stderr.includes('house rules')) return
      throw new Error('The policy did not come into force.')
    },
  }
}
