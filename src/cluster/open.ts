import type { ClusterSpec } from '../model/plan.ts'
import { type Host, kubeconfigPathOf } from '../system/host.ts'
import type { Cluster } from './cluster.ts'
import { connectCluster } from './connect.ts'
import { createKindCluster, type KindOptions } from './kind.ts'
import { writeKubeconfig } from './kubeconfig/write.ts'
import { findKubectl } from './tools.ts'

/** An existing cluster is not contacted here. A kind cluster is made, and is ready for a release on return. */
export async function openCluster(spec: ClusterSpec, host: Host, options: KindOptions): Promise<Cluster> {
  const kubeconfig = kubeconfigPathOf(host)
  let found: Promise<string> | undefined
  const kubectl = () => {
    found ??= findKubectl(host)
    return found
  }
  if (spec.type === 'kind') {
    const { context, ...access } = await createKindCluster(spec, host, options)
    const logins = spec.registryAuth.map(({ registry }) => registry)
    return { type: 'kind', kubeconfig, target: { context, kubeconfig, logins }, kubectl, ...access }
  }
  const { context, implicit, namespace, cluster } = writeKubeconfig(spec, host)
  host.progress(`Using context ${context} at ${cluster.server}`, 'quiet')
  // A kubeconfig given as text has no path, but its context is still named: on a machine that lacks it a command then
  // fails, where it would otherwise go to whatever cluster is current.
  const target = {
    ...(!implicit && { context }),
    ...(spec.kubeconfig && 'path' in spec.kubeconfig && { kubeconfig: spec.kubeconfig.path }),
  }
  return { type: 'existing', kubeconfig, target, namespace, kubectl, api: connectCluster(host) }
}
