import { readFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
// The package's index and its KubeConfig class load undici, openid-client and every generated API.
import { newClusters, newContexts, newUsers } from '@kubernetes/client-node/dist/config_types.js'
import { parse } from 'yaml'
import { messageOf } from '../model/problem.ts'
import { ApiError } from './api.ts'

export interface Endpoint {
  server: URL
  ca?: string
  insecure: boolean
  serverName?: string
  proxyUrl?: string
}

export interface ExecPlugin {
  apiVersion: string
  command: string
  args?: string[] | null
  env?: { name: string; value: string }[] | null
  installHint?: string
  /** What the plugin is told of the cluster, if it asked. */
  cluster?: Record<string, unknown>
}

export interface Identity {
  token?: string
  tokenFile?: string
  basic?: { username: string; password: string }
  cert?: string
  key?: string
  exec?: ExecPlugin
  impersonation: Record<string, string | string[]>
}

/** What client-go reads and client-node's parser drops. */
interface RawUser {
  tokenFile?: string
  as?: string
  'as-uid'?: string
  'as-groups'?: string[]
  'as-user-extra'?: Record<string, string[]>
}

interface RawConfig {
  'current-context'?: string
  contexts?: unknown
  clusters?: { name: string; cluster: { extensions?: { name: string; extension: unknown }[] } }[]
  users?: { name: string; user?: RawUser }[]
}

/** The current context of a kubeconfig file. */
export function readKubeconfig(path: string): { endpoint: Endpoint; identity: Identity } {
  try {
    // A YAML error would otherwise quote its line, which may hold a credential.
    return interpret(parse(readFileSync(path, 'utf8'), { prettyErrors: false }) ?? {}, dirname(path))
  } catch (error) {
    throw new ApiError(`the kubeconfig cannot be used: ${messageOf(error)}`, undefined, { permanent: true })
  }
}

function interpret(raw: RawConfig, folder: string): { endpoint: Endpoint; identity: Identity } {
  const context = newContexts(raw.contexts).find(({ name }) => name === raw['current-context'])
  if (!context) throw new Error('it has no current context')
  const cluster = newClusters(raw.clusters).find(({ name }) => name === context.cluster)
  if (!cluster) throw new Error(`it has no cluster named "${context.cluster}"`)
  const user = newUsers(raw.users).find(({ name }) => name === context.user)
  const rawUser = raw.users?.find(({ name }) => name === context.user)?.user ?? {}

  const pem = (data?: string, file?: string) => {
    if (data) return Buffer.from(data, 'base64').toString()
    return file ? readFileSync(resolve(folder, file), 'utf8') : undefined
  }
  const [ca, cert] = [pem(cluster.caData, cluster.caFile), pem(user?.certData, user?.certFile)]
  // As in client-go, a bare host:port means TLS only if something about TLS is configured.
  const scheme = cluster.server.includes('://') ? '' : ca || cert || cluster.skipTLSVerify ? 'https://' : 'http://'
  const endpoint = {
    server: new URL(scheme + cluster.server),
    ca,
    insecure: cluster.skipTLSVerify,
    serverName: cluster.tlsServerName,
    proxyUrl: cluster.proxyUrl,
  }
  const extensions = raw.clusters?.find(({ name }) => name === cluster.name)?.cluster.extensions
  const pluginConfig = extensions?.find(({ name }) => name === 'client.authentication.k8s.io/exec')?.extension
  const exec: (ExecPlugin & { provideClusterInfo?: boolean }) | undefined = user?.exec ?? undefined
  return {
    endpoint,
    identity: {
      // Helm renews an OIDC provider's token and writes it back to this file.
      token: user?.token ?? user?.authProvider?.config?.['id-token'],
      tokenFile: rawUser.tokenFile && resolve(folder, rawUser.tokenFile),
      basic: user?.username ? { username: user.username, password: user.password ?? '' } : undefined,
      cert,
      key: pem(user?.keyData, user?.keyFile),
      exec: exec && {
        ...exec,
        command: /[\\/]/.test(exec.command) ? resolve(folder, exec.command) : exec.command,
        cluster: exec.provideClusterInfo ? clusterInfo(endpoint, cluster.server, pluginConfig) : undefined,
      },
      impersonation: impersonationHeaders(rawUser),
    },
  }
}

function clusterInfo(endpoint: Endpoint, server: string, config: unknown): Record<string, unknown> {
  return {
    server,
    'tls-server-name': endpoint.serverName,
    'insecure-skip-tls-verify': endpoint.insecure || undefined,
    'certificate-authority-data': endpoint.ca && Buffer.from(endpoint.ca).toString('base64'),
    'proxy-url': endpoint.proxyUrl,
    config,
  }
}

function impersonationHeaders(user: RawUser): Identity['impersonation'] {
  const headers: Identity['impersonation'] = {}
  if (user.as) headers['impersonate-user'] = user.as
  if (user['as-uid']) headers['impersonate-uid'] = user['as-uid']
  if (user['as-groups']?.length) headers['impersonate-group'] = user['as-groups']
  for (const [key, values] of Object.entries(user['as-user-extra'] ?? {})) {
    headers[`impersonate-extra-${encodeURIComponent(key)}`] = values
  }
  return headers
}
