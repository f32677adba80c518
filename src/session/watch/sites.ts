import { mkdtempSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import type { Cluster } from '../../cluster/cluster.ts'
import { flatten } from '../../cluster/kubeconfig/flatten.ts'
import { type Choice, selectTarget } from '../../cluster/kubeconfig/select.ts'
import { openCluster } from '../../cluster/open.ts'
import { findHelm } from '../../cluster/tools.ts'
import type { Helm } from '../../helm/helm.ts'
import { ProblemError } from '../../model/problem.ts'
import { type HelmCall, isPlainFile } from '../../plan/helm-call.ts'
import { statOf } from '../../plan/paths.ts'
import { type Host, scrubEnvironment } from '../../system/host.ts'

/** A cluster that the command works on, and a Helm like the command's, with which to render. */
export interface Site {
  cluster: Promise<Cluster>
  helm: Promise<Helm>
  env: NodeJS.ProcessEnv
}

type Caller = Pick<HelmCall, 'cwd' | 'env' | 'executable' | 'kubeconfig'>

/** Opens each cluster once, when a Helm is first seen to use it. */
export class Sites {
  readonly #host: Host
  readonly #given?: Choice
  readonly #open = new Map<string, Site>()

  /** `given` are the inputs. */
  constructor(given: Choice, host: Host) {
    this.#host = host
    this.#given = given.kubeconfig || given.context ? given : undefined
  }

  /** Throws if the call's kubeconfig names no cluster. */
  of(call: Caller): { site: Site; namespace: string } {
    const env = scrubEnvironment({ ...call.env })
    const own = { choice: call.kubeconfig ? { kubeconfig: { path: call.kubeconfig } } : {}, env, workspace: call.cwd }
    const given = this.#given && { choice: this.#given, env: this.#host.env, workspace: this.#host.workspace }
    const targetOf = ({ choice, ...around }: typeof own | NonNullable<typeof given>) =>
      flatten(selectTarget(choice, around), around.env, around.workspace)
    let used: ReturnType<typeof targetOf> | undefined
    try {
      refusePipes(call.kubeconfig ?? env.KUBECONFIG)
      used = targetOf(own)
    } catch (error) {
      if (!given) throw error
    }
    // The inputs say as whom to look, but never at another cluster than one that Helm was told to use.
    const isTold = call.kubeconfig || env.HELM_KUBECONTEXT || env.HELM_KUBEAPISERVER
    const chosen = !given || (isTold && used && used.cluster.server !== targetOf(given).cluster.server) ? own : given
    const { namespace, ...target } = targetOf(chosen)
    const key = JSON.stringify([target, env.HELM_DRIVER])
    const site = this.#open.get(key) ?? this.#opened(chosen.choice, chosen, env, call.executable)
    this.#open.set(key, site)
    return { site, namespace: env.HELM_NAMESPACE || (used ? used.namespace : namespace) || 'default' }
  }

  /** For a Helm that used no cluster. */
  nowhere(call: Caller): Site {
    const env = scrubEnvironment({ ...call.env })
    const cluster = Promise.reject(new ProblemError({ message: 'Helm used no cluster.' }))
    cluster.catch(() => {})
    return { cluster, env, helm: helmOf({ ...this.#host, env }, call.executable) }
  }

  async close(): Promise<string | undefined> {
    const clusters = await Promise.all([...this.#open.values()].map(({ cluster }) => cluster.catch(() => undefined)))
    for (const cluster of clusters) cluster?.api.close()
    return clusters[0]?.kubeconfig
  }

  #opened(choice: Choice, around: Pick<Host, 'env' | 'workspace'>, env: NodeJS.ProcessEnv, executable?: string): Site {
    const host = { ...this.#host, scratch: mkdtempSync(join(this.#host.scratch, 'cluster-')) }
    const opener = { ...host, env: around.env, workspace: around.workspace }
    const cluster = openCluster({ type: 'existing', ...choice }, opener, { recordKind() {} })
    cluster.then(({ api }) => api.discover()).catch(() => {})
    return { cluster, env, helm: helmOf({ ...host, env }, executable) }
  }
}

function helmOf(host: Host, executable: string | undefined): Promise<Helm> {
  const PATH = [executable && dirname(executable), host.env.PATH].filter(Boolean).join(delimiter)
  const helm = findHelm({ ...host, env: { ...host.env, PATH } })
  helm.catch(() => {})
  return helm
}

function refusePipes(paths = ''): void {
  const pipe = paths
    .split(delimiter)
    .find((path) => (/^\/(?:dev|proc)\//.test(path) || statOf(path)) && !isPlainFile(path))
  if (pipe && pipe !== '/dev/null')
    throw new ProblemError({
      message: `Helm's kubeconfig ${pipe} is not a file, so it cannot be read a second time.`,
      fix: 'Give the same cluster in the kubeconfig input.',
    })
}
