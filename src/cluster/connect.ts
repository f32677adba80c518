import { ApiError, type KubeApi } from '../kube/api.ts'
import { connect } from '../kube/connect.ts'
import { type Host, kubeconfigPathOf } from '../system/host.ts'
import { outputTail, runCommand } from '../system/process.ts'
import { clusterEnvironment } from './environment.ts'
import { findKubectl } from './tools.ts'

/** The API of the private kubeconfig, once that is written. */
export function connectCluster(host: Host): KubeApi {
  return connect(kubeconfigPathOf(host), {
    env: host.env,
    redactor: host.redactor,
    onPingsRefused() {
      // client-go would lose its connections in the same way, and Helm its requests with them.
      host.env.DISABLE_HTTP2 = 'true'
    },
    async renewProviderToken(signal) {
      const args = ['get', '--raw=/version', '--request-timeout=30s']
      const result = await runCommand(await findKubectl(host), args, { env: clusterEnvironment(host), signal })
      if (result.code === 0) return
      throw new ApiError(`the token of the kubeconfig's auth-provider could not be renewed: ${outputTail(result)}`, 401)
    },
  })
}
