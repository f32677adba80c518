import { execFile } from 'node:child_process'
import { ApiError } from './api.ts'
import type { ExecPlugin } from './kubeconfig.ts'

export interface PluginCredential {
  token?: string
  clientCertificateData?: string
  clientKeyData?: string
  expirationTimestamp?: string
}

/** client-node's runner cannot be timed out or stopped, hides the expiry, and does not set KUBERNETES_EXEC_INFO. */
export function runExecPlugin(plugin: ExecPlugin, timeout: number, signal: AbortSignal): Promise<PluginCredential> {
  const spec = { interactive: false, cluster: plugin.cluster }
  const env = {
    ...process.env,
    ...Object.fromEntries((plugin.env ?? []).map(({ name, value }) => [name, value])),
    KUBERNETES_EXEC_INFO: JSON.stringify({ kind: 'ExecCredential', apiVersion: plugin.apiVersion, spec }),
  }
  return new Promise((resolve, reject) => {
    const fail = (what: string, permanent = false) =>
      reject(new ApiError(`the credential plugin "${plugin.command}" ${what}`.trim(), undefined, { permanent }))
    const options = { env, timeout, signal, killSignal: 'SIGKILL' } as const
    const child = execFile(plugin.command, plugin.args ?? [], options, (error, stdout, stderr) => {
      if (error?.code === 'ENOENT') return fail(`is not installed. ${plugin.installHint ?? ''}`, true)
      if (error?.killed) return fail(`gave no answer in ${timeout / 1000} s`, true)
      // The error's own message repeats the arguments, which may hold a secret.
      if (error) return fail(`failed (${error.code ?? error.signal}): ${stderr.trim().slice(-1000)}`)
      const credential = parseCredential(stdout)
      if (credential) resolve(credential)
      else fail('did not print an ExecCredential with a token or a certificate', true)
    })
    child.stdin?.end()
  })
}

function parseCredential(stdout: string): PluginCredential | undefined {
  try {
    const status: PluginCredential = JSON.parse(stdout).status
    return status.token || (status.clientCertificateData && status.clientKeyData) ? status : undefined
  } catch {
    return undefined
  }
}
