import { connect } from '../kube/connect.ts'
import type { ClusterSpec } from '../model/plan.ts'
import { type Host, kubeconfigPathOf } from '../system/host.ts'
import type { Cluster } from './cluster.ts'
import type { KindOptions } from './kind.ts'
import { selectTarget } from './kubeconfig/select.ts'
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
    const { createKindCluster } = await import('./kind.ts')
    const api = await createKindCluster(spec, host, options)
    const { context } = selectTarget({ kubeconfig: { path: kubeconfig } }, { ...host, env: {} })
    return { type: 'kind', kubeconfig, target: { context, kubeconfig }, kubectl, api }
  }
  const { context, namespace, cluster } = writeKubeconfig(spec, host)
  host.progress(`Using context ${context} at ${cluster.server}`, 'quiet')
  return {
    type: 'existing',
    kubeconfig,
    target: { context, ...(spec.kubeconfig && 'path' in spec.kubeconfig && { kubeconfig: spec.kubeconfig.path }) },
    namespace,
    kubectl,
    api: connect(kubeconfig, host.redactor),
  }
}
