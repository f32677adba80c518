import { EventEmitter, on } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { connect } from '../../../src/kube/connect.ts'
import { RESOURCES } from '../../../src/kube/resources.ts'
import { uniqueName } from '../cluster.ts'
import { required } from '../process.ts'
import { startAction } from '../run-action.ts'
import { chartFiles, makeWorkspace } from '../workspace.ts'
import { RELEASES } from './releases.ts'

const { ConfigMap, Deployment, Job, Namespace, Secret } = RESOURCES

/**
 * Runs the action, main and post, on one of `RELEASES` over a faulty `network`, and looks on over a sound one.
 * `during` runs beside the main step. The namespace was there before, and must be left empty, unless `generated`.
 */
export async function trial({ release, seconds = 4, helm, network, during, generated = false, inputs = {} }) {
  const name = uniqueName('trial')
  const api = connect(required('KUBECONFIG'), { env: process.env, redactor: { add() {} } })
  const templates = { 'all.yaml': RELEASES[release].templates(seconds).join('---\n') }
  if (!generated) await api.create(Namespace, { apiVersion: 'v1', kind: 'Namespace', metadata: { name } })
  let namespace = generated ? undefined : name
  try {
    const witness = await watchRelease(api, name, namespace)
    const where = generated ? {} : { namespace: name, cleanup: 'always' }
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
        ranTwice: witness.jobs.filter((job, index) => witness.jobs.indexOf(job) !== index),
        locks: records.map(({ metadata }) => metadata.labels.status).filter((status) => status.startsWith('pending')),
        leftovers: [...(await objectsLeft(api, name, namespace, generated)), ...processesOf(name)],
      },
    }
  } finally {
    network.stop()
    const left = namespace && (await api.get(Namespace, namespace))
    if (left) await api.remove(Namespace, left.metadata)
    api.close()
  }
}

/** What a trial's outcome is when the network changes nothing. */
export function rightOutcome(release) {
  const { cause = '' } = RELEASES[release]
  return { result: cause ? 'failed' : 'passed', cause, ranTwice: [], locks: [], leftovers: [] }
}

async function watchRelease(api, name, namespace) {
  const hooks = new Map()
  const running = new Set()
  const changes = new EventEmitter()
  const watch = (resource, put) => api.watch({ resource, namespace }, { put, remove() {} }).synced
  await Promise.all([
    watch(Job, ({ metadata }) => {
      if (metadata.name.startsWith(name) && metadata.annotations?.['helm.sh/hook'])
        hooks.set(metadata.uid, metadata.name)
    }),
    watch(RESOURCES.Pod, ({ metadata, status }) => {
      if (status.phase === 'Running') changes.emit('change', running.add(metadata.name))
    }),
  ])
  return {
    get jobs() {
      return [...hooks.values()]
    },
    async podRunning(prefix, signal) {
      const seen = () => [...running].some((pod) => pod.startsWith(prefix))
      if (!seen()) for await (const _ of on(changes, 'change', { signal })) if (seen()) break
    },
  }
}

async function objectsLeft(api, name, namespace, generated) {
  const lists = generated
    ? [api.list({ resource: Namespace, fieldSelector: `metadata.name=${namespace}` })]
    : [ConfigMap, Deployment, Job, Secret].map((resource) => api.list({ resource, namespace, metadataOnly: true }))
  return (await Promise.all(lists))
    .flat()
    .filter(({ metadata }) => !metadata.deletionTimestamp && (generated || metadata.name.includes(name)))
    .map(({ kind, metadata }) => `${kind}/${metadata.name}`)
}

function processesOf(name) {
  const commandOf = (pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ')
    } catch {
      return '' // It has just ended.
    }
  }
  const pids = readdirSync('/proc').filter((entry) => /^\d+$/.test(entry))
  return pids.map(commandOf).filter((command) => command.includes(name))
}
