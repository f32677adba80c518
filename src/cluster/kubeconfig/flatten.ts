import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { kubectlCommand } from '../../model/commands.ts'
import { messageOf, ProblemError } from '../../model/problem.ts'
import { proxyFor } from '../../system/proxy.ts'
import type { ClusterEntry, UserEntry } from './parse.ts'
import type { Target } from './select.ts'

/**
 * Settles everything on which two Kubernetes clients could disagree: Helm's own variables, the proxy variables,
 * files, and which of several credentials counts.
 */
export function flatten(target: Target, env: NodeJS.ProcessEnv, workspace: string): Target {
  const cluster = inline(overriddenCluster(target.cluster, env, workspace), 'certificate-authority')
  const user = inline(inline(overriddenUser(target.user, env), 'client-certificate'), 'client-key')
  const url = serverOf(target.context, cluster, user)
  if (cluster['insecure-skip-tls-verify'] && cluster['certificate-authority-data']) {
    throw new ProblemError({
      message: `Context "${target.context}" has both a certificate authority and insecure-skip-tls-verify, which Helm refuses.`,
      fix: 'Remove one of the two.',
    })
  }
  return {
    ...target,
    namespace: env.HELM_NAMESPACE || target.namespace,
    cluster: {
      ...cluster,
      server: url.href.replace(/\/$/, ''),
      'proxy-url': cluster['proxy-url'] || proxyFor(url, env),
    },
    user: effectiveUser(user, url),
  }
}

function overriddenCluster(original: ClusterEntry, env: NodeJS.ProcessEnv, workspace: string): ClusterEntry {
  const cluster = { ...original }
  const insecure = /^(?:1|t|true)$/i.test(env.HELM_KUBEINSECURE_SKIP_TLS_VERIFY ?? '')
  if (insecure || env.HELM_KUBECAFILE) {
    cluster['insecure-skip-tls-verify'] = insecure
    cluster['certificate-authority'] = env.HELM_KUBECAFILE && resolve(workspace, env.HELM_KUBECAFILE)
    cluster['certificate-authority-data'] = undefined
  }
  if (env.HELM_KUBEAPISERVER || env.HELM_KUBETLS_SERVER_NAME) cluster['tls-server-name'] = env.HELM_KUBETLS_SERVER_NAME
  cluster.server = env.HELM_KUBEAPISERVER || cluster.server
  return cluster
}

function overriddenUser(user: UserEntry, env: NodeJS.ProcessEnv): UserEntry {
  return {
    ...user,
    ...(env.HELM_KUBETOKEN && { token: env.HELM_KUBETOKEN, tokenFile: undefined }),
    ...(env.HELM_KUBEASUSER && { as: env.HELM_KUBEASUSER }),
    ...(env.HELM_KUBEASGROUPS && { 'as-groups': env.HELM_KUBEASGROUPS.split(',').filter(Boolean) }),
  }
}

function inline<Entry extends ClusterEntry | UserEntry>(entry: Entry, key: string): Entry {
  const path = entry[key]
  const data =
    entry[`${key}-data`] || (typeof path === 'string' && path ? readNamed(path, key).toString('base64') : undefined)
  return { ...entry, [key]: undefined, [`${key}-data`]: data }
}

export function readNamed(path: string, key: string): Buffer {
  try {
    return readFileSync(path)
  } catch (error) {
    throw new ProblemError({
      message: `The kubeconfig's ${key} cannot be read: ${messageOf(error)}`,
      fix: `A kubeconfig that comes from another machine needs its files inside it: \`${kubectlCommand({}, ['config', 'view', '--minify', '--flatten'])}\`.`,
    })
  }
}

function serverOf(context: string, cluster: ClusterEntry, user: UserEntry): URL {
  const server = cluster.server?.trim() ?? ''
  const secure =
    cluster['certificate-authority-data'] || cluster['insecure-skip-tls-verify'] || user['client-certificate-data']
  const url = URL.parse(server.includes('://') ? server : `${secure ? 'https' : 'http'}://${server}`)
  if (url && /^https?:$/.test(url.protocol)) return url
  throw new ProblemError({
    message: `The cluster of context "${context}" has ${server ? 'a server that is not an http or https URL' : 'no server'}.`,
  })
}

/** client-go sends no credential over plain HTTP, prefers a token file to a token, and a static one to a plugin. */
function effectiveUser(user: UserEntry, server: URL): UserEntry {
  if (server.protocol === 'http:') {
    return Object.fromEntries(Object.entries(user).filter(([key]) => /^as(?:-|$)/.test(key)))
  }
  const isStatic = user.token || user.tokenFile || user.username || user['client-certificate-data']
  return { ...user, ...(user.tokenFile && { token: undefined }), ...(isStatic && { exec: undefined }) }
}
