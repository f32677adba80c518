import { runStoppable } from '../system/process.ts'
import { ApiError } from './api.ts'
import type { ExecPlugin } from './kubeconfig.ts'

export interface PluginCredential {
  token?: string
  clientCertificateData?: string
  clientKeyData?: string
  expirationTimestamp?: string
}

/** client-node's runner cannot be timed out or stopped, hides the expiry, and does not set KUBERNETES_EXEC_INFO. */
export async function runExecPlugin(
  plugin: ExecPlugin,
  timeout: number,
  signal: AbortSignal,
): Promise<PluginCredential> {
  const spec = { interactive: false, cluster: plugin.cluster }
  const env = {
    ...process.env,
    ...Object.fromEntries((plugin.env ?? []).map(({ name, value }) => [name, value])),
    KUBERNETES_EXEC_INFO: JSON.stringify({ kind: 'ExecCredential', apiVersion: plugin.apiVersion, spec }),
  }
  const failure = (what: string, permanent = false) =>
    new ApiError(`the credential plugin "${plugin.command}" ${what}`.trim(), undefined, { permanent })
  const limit = AbortSignal.timeout(timeout)
  const options = { env, signal: AbortSignal.any([signal, limit]) }
  const { code, stdout, stderr, stopped } = await runStoppable(plugin.command, plugin.args ?? [], options).catch(
    (error: NodeJS.ErrnoException) => {
      if (error.code === 'ENOENT') throw failure(`is not installed. ${plugin.installHint ?? ''}`, true)
      // The error's own message may repeat the arguments, which may hold a secret.
      throw failure(`failed (${error.code})`)
    },
  )
  if (stopped) throw limit.aborted ? failure(`gave no answer in ${timeout / 1000} s`, true) : failure('was stopped')
  if (code !== 0) throw failure(`failed (${code ?? 'killed'}): ${stderr.trim().slice(-1000)}`)
  const credential = parseCredential(stdout)
  if (!credential) throw failure('did not print an ExecCredential with a token or a certificate', true)
  return credential
}

function parseCredential(stdout: string): PluginCredential | undefined {
  try {
    const status: PluginCredential = JSON.parse(stdout).status
    return status.token || (status.clientCertificateData && status.clientKeyData) ? status : undefined
  } catch {
    return undefined
  }
}
