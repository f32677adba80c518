import { runCommand } from '../system/process.ts'
import { ApiError } from './api.ts'

export interface ExecPlugin {
  apiVersion: string
  command: string
  args?: string[] | null
  env?: { name: string; value: string }[] | null
  installHint?: string
  /** What the plugin is told of the cluster, if it asked. */
  cluster?: Record<string, unknown>
}

interface PluginCredential {
  token?: string
  clientCertificateData?: string
  clientKeyData?: string
  expirationTimestamp?: string
}

interface Options {
  env: NodeJS.ProcessEnv
  timeoutMs: number
  signal: AbortSignal
}

/**
 * client-node's runner cannot be timed out or stopped, hides the expiry, does not set KUBERNETES_EXEC_INFO, and hands
 * the plugin this process's whole environment.
 */
export async function runExecPlugin(plugin: ExecPlugin, options: Options): Promise<PluginCredential> {
  const failure = (what: string, permanent: boolean) =>
    new ApiError(`the credential plugin "${plugin.command}" ${what}`.trim(), undefined, { permanent })
  const spec = { interactive: false, cluster: plugin.cluster }
  const env = {
    ...options.env,
    ...Object.fromEntries((plugin.env ?? []).map(({ name, value }) => [name, value])),
    KUBERNETES_EXEC_INFO: JSON.stringify({ kind: 'ExecCredential', apiVersion: plugin.apiVersion, spec }),
  }
  const timeout = AbortSignal.timeout(options.timeoutMs)
  const signal = AbortSignal.any([options.signal, timeout])
  const { code, stdout, stderr } = await runCommand(plugin.command, plugin.args ?? [], { env, signal }).catch(
    (error) => {
      if (timeout.aborted) throw failure(`gave no answer in ${options.timeoutMs / 1000} s`, true)
      if (error.code === 'ENOENT') throw failure(`is not installed. ${plugin.installHint ?? ''}`, true)
      throw failure(`could not be started (${error.code})`, error.code === 'EACCES')
    },
  )
  if (code !== 0) throw failure(`failed (${code ?? 'killed'}): ${stderr.trim().slice(-1000)}`, false)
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
