import { type Host, kubeconfigPathOf } from '../system/host.ts'

/** These would send Helm elsewhere than kubectl and the observer. What they say is in the private kubeconfig. */
const RETARGETS_HELM = /^HELM_(?:KUBE|NAMESPACE$)/

export function withoutHelmTarget(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !RETARGETS_HELM.test(name)))
}

/** The environment of every program that talks to the cluster. */
export function clusterEnvironment(host: Pick<Host, 'env' | 'scratch'>): NodeJS.ProcessEnv {
  return { ...withoutHelmTarget(host.env), KUBECONFIG: kubeconfigPathOf(host) }
}
