import { existsSync } from 'node:fs'
import { copyFile, mkdtemp, symlink, writeFile } from 'node:fs/promises'
import { delimiter, join, resolve } from 'node:path'
import { quote } from 'shlex'
import type { Helm } from '../../helm/helm.ts'
import { RESOURCES } from '../../kube/resources.ts'
import type { ApiResource, Metadata } from '../../model/kube.ts'
import { ProblemError } from '../../model/problem.ts'
import { createLineSplitter } from '../../redact/lines.ts'
import type { Host } from '../../system/host.ts'
import { runCommand } from '../../system/process.ts'
import { allOnPath } from '../../system/search-path.ts'
import type { Cluster } from '../cluster.ts'
import { API_SERVICES } from '../served.ts'
import { WEBHOOK_CONFIGURATIONS } from '../webhooks.ts'
import { awaitUsable } from './usable.ts'

const QUOTED_LINES = 40
const SHARED_TIMEOUT_MS = 60_000
const DAEMON_SETS = { ...RESOURCES.Deployment, kind: 'DaemonSet', plural: 'daemonsets' }
const STATEFUL_SETS = { ...RESOURCES.Deployment, kind: 'StatefulSet', plural: 'statefulsets' }

/** Runs the script as a workflow's `run` step would, then awaits what it created. */
export async function runSetup(script: string, cluster: Cluster, helm: Helm, host: Host, timeoutMs: number) {
  const deadline = Date.now() + timeoutMs
  host.progress('Running setup')
  const folder = await mkdtemp(join(host.scratch, 'setup-'))
  const [bash, ...args] = await scriptCommand('setup', script, folder, host)
  const env = await environmentIn(folder, cluster, helm)
  const before = new Set((await inventory(cluster)).map(({ metadata }) => metadata.uid))

  const signal = AbortSignal.any([host.signal, AbortSignal.timeout(timeoutMs)])
  const lastLines: string[] = []
  const follow = () =>
    createLineSplitter(host.redactor, (line) => {
      host.progress(`setup: ${line}`, 'quiet')
      if (lastLines.push(line) > QUOTED_LINES) lastLines.shift()
    })
  const result = await runCommand(bash, args, {
    env,
    cwd: host.workspace,
    signal,
    follow,
    onSpawn: host.onSpawn,
  }).catch((error) => {
    if (host.signal.aborted || !signal.aborted) throw error
    throw new ProblemError({
      message: `setup was stopped, as it had not ended after ${timeoutMs / 1000}s.`,
      fix: 'Raise timeout, or start what should keep running in the background, with "&".',
      detail: lastLines.join('\n'),
    })
  })
  if (result.code !== 0) {
    const how = result.code === null ? 'was killed' : `exited with code ${result.code}`
    throw new ProblemError({ message: `setup ${how}.`, detail: lastLines.join('\n') })
  }

  const added = (await inventory(cluster)).filter(({ metadata }) => !before.has(metadata.uid))
  const read = added.map(({ resource, metadata }) => cluster.api.get(resource, metadata.name, metadata.namespace))
  const created = (await Promise.all(read)).filter((object) => object !== undefined)
  try {
    const until = cluster.type === 'kind' ? deadline : Math.min(deadline, Date.now() + SHARED_TIMEOUT_MS)
    await awaitUsable(created, 'What setup created', cluster.api, host, until)
  } catch (error) {
    if (cluster.type === 'kind' || !(error instanceof ProblemError)) throw error
    host.progress(`${error.message} It may be someone else's, so the run goes on.`, 'warning')
  }
}

/** Writes an input's script into `folder`, and gives the command that runs it as a workflow's `run` step would. */
export async function scriptCommand(input: string, script: string, folder: string, host: Host) {
  const [bash] = allOnPath('bash', host.env)
  if (!bash) throw new ProblemError({ message: `${input} needs bash, which is not on PATH.` })
  const file = join(folder, `${input}.sh`)
  await writeFile(file, shellTextOf(script, host.workspace))
  return [bash, '-eo', 'pipefail', file] as const
}

/** A shell script that is named alone is run even if git lost its executable bit. */
function shellTextOf(script: string, workspace: string): string {
  const path = resolve(workspace, script.trim())
  return path.endsWith('.sh') && existsSync(path) ? `bash ${quote(path)}` : script
}

async function environmentIn(folder: string, cluster: Cluster, helm: Helm): Promise<NodeJS.ProcessEnv> {
  // A copy, so that `kubectl config` in the script cannot send Helm somewhere else than the observer.
  const kubeconfig = join(folder, 'kubeconfig')
  await copyFile(cluster.kubeconfig, kubeconfig)
  await symlink(helm.path, join(folder, 'helm'))
  // A script that needs kubectl and has none says so itself.
  const kubectl = await cluster.kubectl().catch(() => undefined)
  if (kubectl) await symlink(kubectl, join(folder, 'kubectl'))
  return { ...helm.env, KUBECONFIG: kubeconfig, PATH: `${folder}${delimiter}${helm.env.PATH ?? ''}` }
}

/** On a shared cluster a new workload is as likely another team's, so only additions to the API are looked for. */
async function inventory({ type, api }: Cluster): Promise<{ resource: ApiResource; metadata: Metadata }[]> {
  const workloads = type === 'kind' ? [RESOURCES.Deployment, STATEFUL_SETS, DAEMON_SETS, RESOURCES.Job] : []
  const resources = [RESOURCES.CustomResourceDefinition, API_SERVICES, ...WEBHOOK_CONFIGURATIONS, ...workloads]
  const lists = resources.map(async (resource) => {
    const objects = await api.list({ resource, metadataOnly: true }).catch(() => [])
    return objects.map(({ metadata }) => ({ resource, metadata }))
  })
  return (await Promise.all(lists)).flat()
}
