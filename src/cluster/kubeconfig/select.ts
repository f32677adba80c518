import { existsSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, dirname, join, resolve } from 'node:path'
import type { ClusterSpec } from '../../model/plan.ts'
import { messageOf, ProblemError } from '../../model/problem.ts'
import { readYamlText } from '../../system/yaml.ts'
import { type ClusterEntry, type Kubeconfig, parseKubeconfig, type UserEntry } from './parse.ts'

/** One context, with the cluster and the user that it names. */
export interface Target {
  context: string
  /** The name is of our making, and in no kubeconfig of the user's. */
  implicit?: boolean
  namespace?: string
  cluster: ClusterEntry
  user: UserEntry
}

export type Choice = Omit<Extract<ClusterSpec, { type: 'existing' }>, 'type'>

interface Surroundings {
  env: NodeJS.ProcessEnv
  workspace: string
  /** Where a pod finds its own service account. */
  accountFolder?: string
}

/** The context that Helm would use: of several files, the first to set a name or the current context wins. */
export function selectTarget(choice: Choice, surroundings: Surroundings): Target {
  const { env } = surroundings
  const { label, configs } = load(choice, surroundings)
  const contexts = configs.flatMap((config) => config.contexts)
  const name =
    choice.context || env.HELM_KUBECONTEXT || configs.map((config) => config['current-context']).find(Boolean)
  const known = [...new Set(contexts.map((context) => `"${context.name}"`))].join(', ')

  if (!name) {
    const implicit = choice.kubeconfig ? undefined : ownAccount(surroundings)
    if (implicit) return implicit
    if (env.HELM_KUBEAPISERVER) return { context: 'default', implicit: true, cluster: {}, user: {} }
    throw new ProblemError(
      known
        ? { message: `There is no current context in ${label}.`, fix: `Set kube-context to one of ${known}.` }
        : {
            message: `There is no cluster to use: ${label} ${configs.length ? 'has no contexts' : 'does not exist'}.`,
            fix: 'Set the kubeconfig input or KUBECONFIG, or use "cluster: kind" for a cluster of its own.',
          },
    )
  }

  const context = contexts.find((entry) => entry.name === name)?.context
  if (!context) {
    const from = choice.context ? 'kube-context' : env.HELM_KUBECONTEXT ? 'HELM_KUBECONTEXT' : 'current-context'
    throw new ProblemError({
      message: `There is no context "${name}" (from ${from}) in ${label}${configs.length ? '' : ', which does not exist'}.`,
      fix: known ? `Set kube-context to one of ${known}.` : 'Set the kubeconfig input or KUBECONFIG.',
    })
  }
  const cluster = configs.flatMap((config) => config.clusters).find((entry) => entry.name === context.cluster)?.cluster
  const user = configs.flatMap((config) => config.users).find((entry) => entry.name === context.user)?.user
  const dangling = (what: 'cluster' | 'user') =>
    new ProblemError({
      message: `Context "${name}" names the ${what} "${context[what] ?? ''}", which is not in ${label}.`,
    })
  if (!cluster && !env.HELM_KUBEAPISERVER) throw dangling('cluster')
  if (!user && context.user && !env.HELM_KUBETOKEN) throw dangling('user')
  return { context: name, namespace: context.namespace || undefined, cluster: cluster ?? {}, user: user ?? {} }
}

function load({ kubeconfig }: Choice, { env, workspace }: Surroundings): { label: string; configs: Kubeconfig[] } {
  if (kubeconfig && 'text' in kubeconfig) {
    const label = 'the kubeconfig input'
    return { label, configs: [parseKubeconfig(kubeconfig.text, 'The kubeconfig input', workspace)] }
  }
  if (kubeconfig) return { label: kubeconfig.path, configs: [readKubeconfig(kubeconfig.path)] }
  const listed = env.KUBECONFIG?.split(delimiter).filter(Boolean) ?? []
  const paths = listed.length
    ? listed.map((path) => resolve(workspace, path))
    : [join(env.HOME || homedir(), '.kube', 'config')]
  return { label: paths.join(delimiter), configs: paths.filter((path) => existsSync(path)).map(readKubeconfig) }
}

function readKubeconfig(path: string): Kubeconfig {
  let source: string
  try {
    source = readYamlText(path)
  } catch (error) {
    if (error instanceof ProblemError) throw error
    throw new ProblemError({ message: `The kubeconfig ${path} cannot be read: ${messageOf(error)}` })
  }
  return parseKubeconfig(source, path, dirname(path))
}

function ownAccount({ env, accountFolder = '/var/run/secrets/kubernetes.io/serviceaccount' }: Surroundings) {
  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port } = env
  const tokenFile = join(accountFolder, 'token')
  if (!host || !port || !existsSync(tokenFile)) return undefined
  const namespaceFile = join(accountFolder, 'namespace')
  return {
    context: 'in-cluster',
    implicit: true,
    namespace:
      env.POD_NAMESPACE || (existsSync(namespaceFile) ? readFileSync(namespaceFile, 'utf8').trim() : undefined),
    cluster: {
      server: `https://${host.includes(':') ? `[${host}]` : host}:${port}`,
      'certificate-authority': join(accountFolder, 'ca.crt'),
    },
    user: { tokenFile },
  } satisfies Target
}
