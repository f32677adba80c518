import { EventEmitter, on } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import type { KubeApi } from '../../../src/kube/api.ts'
import { connect } from '../../../src/kube/connect.ts'
import { RESOURCES } from '../../../src/kube/resources.ts'
import { type ApiResource, isKind, type KubeObject } from '../../../src/model/kube.ts'
import { uniqueName } from '../cluster.ts'
import { required } from '../process.ts'
import { startAction } from '../run-action.ts'
import { chartFiles, makeWorkspace } from '../workspace.ts'
import { RELEASES, type ReleaseName } from './releases.ts'

const { ConfigMap, Deployment, Job, Namespace, Secret } = RESOURCES

export interface Network {
  kubeconfig: string
  stop(): void
}

export type During<Way> = (trial: { network: Way; podRunning(suffix?: string): Promise<void> }) => Promise<void>

export interface TrialOptions<Way extends Network> {
  release: ReleaseName
  seconds?: number
  helm?: 3 | 4
  network: Way
  during?: During<Way>
  generated?: boolean
  inputs?: Record<string, string>
}

/**
 * Runs the action, main and post, on one of `RELEASES` over a faulty `network`, and looks on over a sound one.
 * `during` runs beside the main step. The namespace was there before, and must be left empty, unless `generated`.
 */
export async function trial<Way extends Network>({
  release,
  seconds = 4,
  helm,
  network,
  during,
  generated = false,
  inputs = {},
}: TrialOptions<Way>) {
  const name = uniqueName('trial')
  const api = connect(required('KUBECONFIG'), { env: process.env, redactor: { add() {} } })
  const templates = { 'all.yaml': RELEASES[release].templates(seconds).join('---\n') }
  if (!generated) await api.create(Namespace, { apiVersion: 'v1', kind: 'Namespace', metadata: { name } })
  let namespace = generated ? undefined : name
  try {
    const witness = await watchRelease(api, name, namespace)
    const where: Record<string, string> = generated ? {} : { namespace: name, cleanup: 'always' }
    const judging = { 'fail-fast': 'true', stability: '1s', timeout: '2m' }
    const action = startAction(
      { chart: 'app', release: name, kubeconfig: network.kubeconfig, ...where, ...judging, ...inputs },
      { cwd: makeWorkspace(chartFiles('app', templates)), helm },
    )
    const ended = new AbortController()
    const podRunning = (part = '') => witness.podRunning(`${name}${part}`, ended.signal)
    const [main, interfered] = await Promise.all([
      action.done.finally(() => ended.abort()),
      during?.({ network, podRunning }).then(
        () => !ended.signal.aborted,
        (error) => (ended.signal.aborted ? false : Promise.reject(error)),
      ),
    ])
    namespace ??= main.outputs.namespace
    const records = await api.list({ resource: Secret, namespace, labelSelector: `owner=helm,name=${name}` })
    const post = await main.post()
    return {
      main,
      post,
      interfered,
      outcome: {
        result: main.outputs.result,
        cause: main.outputs['root-cause'],
        ranTwice: witness.ranTwice,
        locks: records
          .map(({ metadata }) => metadata.labels?.status ?? '')
          .filter((status) => status.startsWith('pending')),
        leftovers: [...(await objectsLeft(api, name, namespace, generated)), ...processesOf(name)],
      },
    }
  } finally {
    network.stop()
    const left = namespace ? await api.get(Namespace, namespace) : undefined
    if (left) await api.remove(Namespace, { uid: '', ...left.metadata })
    api.close()
  }
}

/** What a trial's outcome is when the network changes nothing. */
export function rightOutcome(name: ReleaseName) {
  const release = RELEASES[name]
  const cause = 'cause' in release ? release.cause : ''
  return { result: cause ? 'failed' : 'passed', cause, ranTwice: [], locks: [], leftovers: [] }
}

export async function watchRelease(api: KubeApi, name: string, namespace?: string) {
  const hooks = new Map<string | undefined, string>()
  const running = new Set<string>()
  const changes = new EventEmitter()
  const watch = (resource: ApiResource, put: (object: KubeObject) => void) =>
    api.watch({ resource, namespace }, { put, remove() {} }).synced
  await Promise.all([
    watch(Job, ({ metadata }) => {
      if (metadata.name.startsWith(name) && metadata.annotations?.['helm.sh/hook'])
        hooks.set(metadata.uid, metadata.name)
    }),
    watch(RESOURCES.Pod, (pod) => {
      if (isKind(pod, 'Pod') && pod.status?.phase === 'Running') changes.emit('change', running.add(pod.metadata.name))
    }),
  ])
  return {
    get ranTwice() {
      return [...hooks.values()].filter((job, index, all) => all.indexOf(job) !== index)
    },
    async podRunning(prefix: string, signal: AbortSignal) {
      const seen = () => [...running].some((pod) => pod.startsWith(prefix))
      if (!seen()) for await (const _ of on(changes, 'change', { signal })) if (seen()) break
    },
  }
}

async function objectsLeft(api: KubeApi, name: string, namespace: string | undefined, generated: boolean) {
  const lists = generated
    ? [api.list({ resource: Namespace, fieldSelector: `metadata.name=${namespace}` })]
    : [ConfigMap, Deployment, Job, Secret].map((resource) => api.list({ resource, namespace, metadataOnly: true }))
  return (await Promise.all(lists))
    .flat()
    .filter(({ metadata }) => !metadata.deletionTimestamp && (generated || metadata.name.includes(name)))
    .map(({ kind, metadata }) => `${kind}/${metadata.name}`)
}

function processesOf(name: string) {
  const commandOf = (pid: string) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ')
    } catch {
      return '' // It has just ended.
    }
  }
  const pids = readdirSync('/proc').filter((entry) => /^\d+$/.test(entry))
  return pids.map(commandOf).filter((command) => command.includes(name))
}
