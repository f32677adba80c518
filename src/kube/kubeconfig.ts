import { readFileSync } from 'node:fs'
import type { RequestOptions } from 'node:https'
// The package's index would bring every generated API into the bundle.
import { KubeConfig } from '@kubernetes/client-node/dist/config.js'
import { messageOf } from '../model/problem.ts'
import type { TlsOptions } from '../system/agent.ts'
import { parseValue } from '../system/yaml.ts'
import { ApiError } from './api.ts'
import type { ExecPlugin } from './exec-plugin.ts'

export interface Context {
  server: URL
  proxy?: string
  tls: TlsOptions
  token?: string
  tokenFile?: string
  /** `user:password` */
  basic?: string
  exec?: ExecPlugin
  authProvider?: { 'id-token'?: string; 'refresh-token'?: string }
  impersonation: Record<string, string | string[]>
}

/** What client-go reads and `KubeConfig` drops. */
interface RawUser {
  tokenFile?: string
  as?: string
  'as-uid'?: string
  'as-groups'?: string[]
  'as-user-extra'?: Record<string, string[]>
}

interface RawConfig {
  clusters: { name: string; cluster: { extensions?: { name: string; extension: unknown }[] } }[]
  users?: { name: string; user?: RawUser }[]
}

/** The current context of the kubeconfig that cluster/kubeconfig wrote, whose paths and URLs are already settled. */
export async function readContext(path: string): Promise<Context> {
  try {
    // The YAML errors of `KubeConfig` quote their line, which may hold a credential.
    return await interpret((parseValue(readFileSync(path, 'utf8')) ?? {}) as RawConfig)
  } catch (error) {
    throw new ApiError(`the kubeconfig cannot be used: ${messageOf(error)}`, undefined, { permanent: true })
  }
}

async function interpret(raw: RawConfig): Promise<Context> {
  const config = new KubeConfig()
  config.loadFromString(JSON.stringify(raw))
  const cluster = config.getCurrentCluster()
  if (!cluster) throw new Error('it has no current context')
  const { exec, authProvider, ...user } = config.getCurrentUser() ?? { name: '' }
  const server = new URL(cluster.server)

  // Left in, a plugin would run with our inputs in its environment, and OIDC would spend Helm's refresh token.
  // Plain HTTP is refused unless verification is off.
  const skipTLSVerify = cluster.skipTLSVerify || server.protocol === 'http:'
  config.loadFromClusterAndUser({ ...cluster, skipTLSVerify }, user)
  const options: RequestOptions = {}
  await config.applyToHTTPSOptions(options)
  const { ca, cert, key, servername, rejectUnauthorized } = options

  const rawUser = raw.users?.find(({ name }) => name === user.name)?.user ?? {}
  const { extensions, ...rawCluster } = raw.clusters.find(({ name }) => name === cluster.name)?.cluster ?? {}
  const pluginConfig = extensions?.find(({ name }) => name === 'client.authentication.k8s.io/exec')?.extension
  return {
    server,
    proxy: cluster.proxyUrl,
    tls: { ca, cert, key, servername, rejectUnauthorized },
    token: user.token,
    tokenFile: rawUser.tokenFile,
    basic: user.username && `${user.username}:${user.password ?? ''}`,
    exec: exec && { ...exec, cluster: exec.provideClusterInfo ? { ...rawCluster, config: pluginConfig } : undefined },
    authProvider: authProvider?.config,
    impersonation: impersonationHeaders(rawUser),
  }
}

function impersonationHeaders(user: RawUser): Context['impersonation'] {
  const headers: Context['impersonation'] = {}
  if (user.as) headers['impersonate-user'] = user.as
  if (user['as-uid']) headers['impersonate-uid'] = user['as-uid']
  if (user['as-groups']) headers['impersonate-group'] = user['as-groups']
  for (const [key, values] of Object.entries(user['as-user-extra'] ?? {})) {
    headers[`impersonate-extra-${encodeURIComponent(key)}`] = values
  }
  return headers
}
