import type { KubeApi } from '../kube/api.ts'
import type { ClusterTarget } from '../model/snapshot.ts'

/** A cluster that is ready for a release. Helm, kubectl and `api` all read the one `kubeconfig`. */
export interface Cluster {
  type: 'kind' | 'existing'
  /** A private file with a single context. */
  kubeconfig: string
  target: ClusterTarget
  /** The namespace of the user's context, if it names one. */
  namespace?: string
  api: KubeApi
  /** The path of kubectl, which is looked for or downloaded on first use. */
  kubectl(): Promise<string>
  /** On a kind cluster of our own: what a command prints in the container that is a node. Never rejects. */
  onNode?(node: string, command: readonly string[], signal: AbortSignal): Promise<string>
}
