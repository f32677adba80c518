import { randomBytes } from 'node:crypto'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { KubeApi } from '../kube/api.ts'
import { shellCommand } from '../model/commands.ts'
import type { ClusterSpec } from '../model/plan.ts'
import { ProblemError } from '../model/problem.ts'
import { splitLines } from '../redact/lines.ts'
import type { Host } from '../system/host.ts'
import { outputTail, runCommand } from '../system/process.ts'
import type { Cluster } from './cluster.ts'
import { connectCluster } from './connect.ts'
import { withoutHelmTarget } from './environment.ts'
import { writeKindConfig } from './kind/config.ts'
import { findEngine } from './kind/engine.ts'
import { explainCreation, readInotifyLimits } from './kind/failure.ts'
import { findImages, loadImage, saveImages } from './kind/images.ts'
import { nodeImageFor } from './kind/node-image.ts'
import type { Prefetcher } from './kind/prefetch.ts'
import { awaitKindReady } from './kind/ready.ts'
import { giveRegistryAuth } from './kind/registry-auth.ts'
import { writeKubeconfig } from './kubeconfig/write.ts'
import { findKind } from './tools.ts'

/** All that another process needs to remove the cluster. */
export interface KindRecord {
  name: string
  kind: string
  kubeconfig: string
}

export interface KindOptions {
  kindVersion?: string
  prefetcher?: Prefetcher
  /** Called before anything is created. */
  recordKind(record: KindRecord): void
}

type KindSpec = Extract<ClusterSpec, { type: 'kind' }>

/** Whatever becomes of it, the caller removes the cluster that was recorded. */
export async function createKindCluster(
  spec: KindSpec,
  host: Host,
  options: KindOptions,
): Promise<Pick<Cluster, 'api' | 'onNode'> & { context: string }> {
  const startedAt = Date.now()
  for (const { password } of spec.registryAuth) host.redactor.add(password)
  const config = writeKindConfig(spec.config, host.scratch)
  const engine = await findEngine(host)
  const [kind, images] = await Promise.all([
    findKind(host, options.kindVersion),
    findImages(spec.loadImages, engine, host),
  ])
  const image = spec.nodeImage ?? (spec.kubernetesVersion && nodeImageFor(spec.kubernetesVersion, kind.version))
  const name = `helm-verify-${randomBytes(4).toString('hex')}`
  const record = { name, kind: kind.path, kubeconfig: join(host.scratch, 'kind.kubeconfig') }

  host.progress(`Creating kind cluster ${name}${image ? ` from ${image}` : ''}`)
  const flags = [...(image ? ['--image', image] : []), '--config', config.path]
  const onNode: Cluster['onNode'] = async (node, command, signal) => {
    // A chart can make a Node of any name, and this machine's other containers are not ours to enter.
    if (!node.startsWith(`${name}-`)) return ''
    const result = await runCommand(engine.path, ['exec', node, ...command], { env: host.env, signal }).catch(() => {})
    return result?.stdout ?? ''
  }
  const onControlPlane = (command: string[]) => onNode(`${name}-control-plane`, command, host.signal)
  const configured = Promise.withResolvers<void>()
  const created = Promise.withResolvers<void>()
  let api: KubeApi | undefined

  async function bringUp(host: Host) {
    created.resolve(create(record, flags, host, configured.resolve))
    await created.promise
    const { context } = writeKubeconfig(
      { kubeconfig: { path: record.kubeconfig } },
      { ...host, env: withoutHelmTarget(host.env) },
    )
    await giveRegistryAuth(spec.registryAuth, record, engine, host)
    api = connectCluster(host)
    await awaitKindReady(api, { ...config, onControlPlane }, host)
    return { api, context }
  }

  async function bringImages(host: Host) {
    await saveImages(images, engine, host)
    await Promise.race([configured.promise, created.promise])
    for (const image of images) {
      const load = () => loadImage(image, record, host)
      // With cgroup v1, kind configures a node whose containerd may not be up yet. If the creation fails, that is the error.
      await load().catch(() => created.promise.then(load))
    }
    if (config.hasOneNode) options.prefetcher?.start(onControlPlane)
  }

  options.recordKind(record)
  const [access] = await together(host, [bringUp, bringImages]).catch((error) => {
    api?.close()
    throw error
  })
  options.prefetcher?.stop()
  host.progress(`kind cluster ${name} is ready after ${Math.round((Date.now() - startedAt) / 1000)}s`, 'good')
  return { ...access, onNode }
}

/** After `onConfigured` kind no longer restarts containerd, so the nodes can take images while the control plane starts. */
async function create(record: KindRecord, flags: string[], host: Host, onConfigured: () => void): Promise<void> {
  const result = await runCommand(record.kind, ['create', 'cluster', ...targetFlags(record), ...flags], {
    env: host.env,
    // Where the relative `hostPath`s of a kind config start from.
    cwd: host.workspace,
    signal: host.signal,
    onSpawn: host.onSpawn,
    follow: () =>
      splitLines((line) => {
        if (line.startsWith(' ✓')) host.progress(`kind:${line}`, 'quiet')
        if (line.startsWith(' ✓ Writing configuration')) onConfigured()
      }),
  })
  if (result.code !== 0) throw new ProblemError(explainCreation(result, readInotifyLimits()))
}

/** Runs two steps side by side. If one fails, the other has been stopped by the time this rejects. */
async function together<First, Second>(
  host: Host,
  [first, second]: [(host: Host) => Promise<First>, (host: Host) => Promise<Second>],
): Promise<[First, Second]> {
  const failure = new AbortController()
  const shared = { ...host, signal: AbortSignal.any([host.signal, failure.signal]) }
  const steps = [first(shared), second(shared)] as const
  try {
    return await Promise.all(steps)
  } catch (error) {
    failure.abort(error)
    await Promise.allSettled(steps)
    throw error
  }
}

/** Does nothing if the cluster is gone or was never made. A `kind create` still running must be ended first. */
export async function deleteKindCluster(record: KindRecord, env: NodeJS.ProcessEnv, wasReady: boolean): Promise<void> {
  // kind fails on the lock of a kind that was killed.
  await rm(`${record.kubeconfig}.lock`, { force: true })
  const remove = () => runCommand(record.kind, ['delete', 'cluster', ...targetFlags(record)], { env })
  // The engine finishes a `run` whose client was killed, so a node can appear just after the first sweep.
  if (!wasReady) await remove()
  const result = await remove()
  if (result.code === 0) return
  throw new ProblemError({
    message: `The kind cluster ${record.name} could not be removed.`,
    fix: `Run \`${shellCommand(['kind', 'delete', 'cluster', '--name', record.name])}\`.`,
    detail: outputTail(result),
  })
}

/** Without `--kubeconfig`, kind edits the user's own. */
function targetFlags({ name, kubeconfig }: KindRecord): string[] {
  return ['--name', name, '--kubeconfig', kubeconfig]
}
