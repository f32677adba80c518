/** A Helm binary, and the environment to run it in. */
export interface Helm {
  path: string
  /** Without the leading `v`, as in `4.2.0`. */
  version: string
  /** Points at this invocation's own kubeconfig and repository list, and holds nothing that retargets Helm. */
  env: NodeJS.ProcessEnv
}
