import { statSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { KubeApi } from '../src/kube/api.ts'
import { RESOURCES } from '../src/kube/resources.ts'
import type { Report } from '../src/model/report.ts'
import { gated } from '../test/support/faults/networks.ts'
import { job } from '../test/support/workspace.ts'
import { HEALTHY, server, service, testPod, workspaceOf } from './charts.ts'
import { deleteNamespace, helmVerify, snapshotIn, withNamespace } from './contenders.ts'
import { cycle, inPool, note, type Options, row, seconds, times } from './measure.ts'

const { ConfigMap, Event, Namespace, Pod, Secret } = RESOURCES
const MEMORY_LIMIT = 250

/** Runs through a gateway that counts our requests, and not Helm's. */
async function counted(
  documents: readonly string[],
  inputs: Record<string, string>,
  expected: Report['result'] = 'passed',
) {
  const network = await gated(() => false)
  network.passWebSockets()
  const all = { chart: 'app', kubeconfig: network.kubeconfig, cleanup: 'never', ...inputs }
  const run = await helmVerify(all, expected, { cwd: workspaceOf(documents) }).finally(network.stop)
  const calls = network.calls.filter(({ ours }) => ours)
  // A watch is renewed every few minutes, and is still the one watch.
  const watches = new Set(
    calls.filter(({ watch }) => watch).map(({ url }) => url.replace(/&?(resourceVersion|timeoutSeconds)=\d+/g, '')),
  )
  return { ...run, calls, watches: watches.size, requests: calls.filter(({ watch }) => !watch).length }
}

type Counted = Awaited<ReturnType<typeof counted>>

const usageOf = (run: Counted) =>
  `${run.megabytes.toFixed(0)} MB, ${seconds(run.cpuMs)} of CPU in ${seconds(run.ms)}, ${run.watches} watches, ${run.requests} other requests`

/** It refers to one object of each kind, and has no readiness probe to vouch for its port. */
const WORKLOAD = server({
  name: 'web-{{ . }}',
  script: 'seq 1000; echo ok >/tmp/index.html; httpd -f -p 8080 -h /tmp',
  container: 'envFrom: [{ configMapRef: { name: part-{{ . }} } }, { secretRef: { name: part-{{ . }} } }]',
})
  .replace('spec:\n', 'spec:\n  replicas: 10\n')
  .replace('      containers:', '      serviceAccountName: part-{{ . }}\n$&')
  .replace('readinessProbe:', 'livenessProbe: { httpGet: { port: 8080 }, periodSeconds: 60 }\n          startupProbe:')

/** Of every hundred objects, one is a Deployment of ten pods, and five are its Services. The test cannot be scheduled until the events are in. */
function releaseOf(objects: number) {
  const repeated = (count: number, text: string) => `{{- range until ${count} }}\n---\n${text}{{- end }}\n`
  const plain = (kind: string, rest = '') => `apiVersion: v1\nkind: ${kind}\nmetadata:\n  name: part-{{ . }}\n${rest}`
  const hundreds = Math.ceil(objects / 100)
  return [
    repeated(hundreds, WORKLOAD),
    repeated(hundreds * 5, service('part-{{ . }}', 'web-{{ div . 5 }}')),
    repeated(hundreds * 64, plain('ConfigMap', 'data:\n  settings: {{ repeat 50 "a = b; " | quote }}\n')),
    repeated(hundreds * 20, plain('Secret', 'stringData:\n  password: {{ toString . | sha1sum | quote }}\n')),
    repeated(hundreds * 10, plain('ServiceAccount')),
    testPod('true').replace('spec:\n', 'spec:\n  schedulingGates: [{ name: events }]\n'),
  ]
}

async function floodWithEvents(api: KubeApi, namespace: string, count: number, signal: AbortSignal) {
  while (!(await api.get(Pod, 'app-test', namespace))) await sleep(500, undefined, { signal })
  const pods = (await api.list({ resource: Pod, namespace })).filter(({ metadata }) => metadata.name !== 'app-test')
  await inPool(times(count), 16, (index) => {
    const { name, uid } = cycle(pods, index).metadata
    const event = {
      apiVersion: 'v1',
      kind: 'Event',
      metadata: { name: `${name}.${index}`, namespace },
      involvedObject: { apiVersion: 'v1', kind: 'Pod', name, namespace, uid },
      type: index % 2 ? 'Normal' : 'Warning',
      reason: 'Noise',
      message: `This is event ${index}, and no two are alike`,
      lastTimestamp: new Date().toISOString(),
    }
    return api.create(Event, event)
  })
  await api.patch(Pod, { name: 'app-test', namespace }, { spec: { schedulingGates: [] } })
}

function verifyLarge(objects: number, unrelated = 0) {
  return withNamespace(async (namespace, api) => {
    await api.create(Namespace, { apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace } })
    await inPool(times(unrelated), 16, (index) => {
      const metadata = { name: `unrelated-${index}`, namespace }
      const resource = index % 2 ? ConfigMap : Secret
      const object = { apiVersion: 'v1', kind: resource.kind, metadata, data: { blob: 'abcd'.repeat(250) } }
      return api.create(resource, object)
    })
    const ended = new AbortController()
    const [run] = await Promise.all([
      counted(releaseOf(objects), { namespace, timeout: '10m' }).finally(() => ended.abort()),
      floodWithEvents(api, namespace, objects * 10, ended.signal).catch(
        (error) => ended.signal.aborted || Promise.reject(error),
      ),
    ])
    // The next release needs the node's pod slots, and a quiet machine.
    await deleteNamespace(api, namespace)
    while ((await api.list({ resource: Pod, namespace, metadataOnly: true })).length) await sleep(1000)
    note(`${objects} objects beside ${unrelated}: ${usageOf(run)}`)
    const { checks, containerRuns } = snapshotIn(run.reportDir) ?? {}
    const isChecked = checks?.results.some(({ state }) => state === 'ok')
    if (!isChecked || !containerRuns?.some(({ whileReady }) => whileReady?.state === 'read'))
      throw new Error('The run should have checked ports and read logs.')
    return run
  })
}

export async function scale({ runs: objects = 1000 }: Options) {
  const [small, crowded] = await Promise.all([verifyLarge(100), verifyLarge(100, objects * 5)])
  const large = await verifyLarge(objects)
  const memory = (what: string, run: Counted) =>
    row(what, usageOf(run), `at most ${MEMORY_LIMIT} MB`, run.megabytes <= MEMORY_LIMIT)
  const [size, cpu] = [objects / 100, large.cpuMs / small.cpuMs]
  return [
    memory('100 objects, 10 pods, 1000 events', small),
    memory(`the same beside ${objects * 5} unrelated objects`, crowded),
    memory(`${objects} objects, ${objects / 10} pods, ${objects * 10} events`, large),
    row(`CPU time at ${size} times the size`, `${cpu.toFixed(1)} times`, `at most ${size} times`, cpu <= size),
    row('watches at the two sizes', `${small.watches} and ${large.watches}`),
  ]
}

export async function polling() {
  const inputs = { stability: '30s', test: 'false' }
  const { calls, startedAt, ms } = await withNamespace((namespace) => counted(HEALTHY, { ...inputs, namespace }))
  // The window's two ends are left out: Helm's exit is followed by a read, and logs are read 3 s before the verdict.
  const endedAt = startedAt + ms
  const idle = calls.filter(({ at }) => at > endedAt - 27_000 && at < endedAt - 5000)
  return [
    row('requests in 22 s of waiting', `${idle.length}, of ${calls.length} in the run`, 'none', idle.length === 0),
  ]
}

export async function hugeLogs({ runs: megabytes = 1000 }: Options) {
  const script = [
    'sleep 2',
    'head -c 10000000 /dev/zero | tr "\\0" x; echo',
    'head -c 1000000 /dev/urandom; echo',
    `yes "$(printf %0999d 0)" | head -c ${megabytes}000000`,
    'sleep 2; echo "shard $((10 + 7)) is corrupt"; exit 1',
  ].join('; ')
  const run = await withNamespace((namespace) =>
    counted([job({ hook: 'pre-install', script })], { namespace }, 'failed'),
  )
  const received = run.calls.filter(({ url }) => url.includes('/log?')).reduce((sum, { bytes }) => sum + bytes, 0)
  const summary = statSync(join(run.reportDir, 'summary.md')).size
  const shown = JSON.stringify(run.report).includes('shard 17 is corrupt')
  const measured = `${usageOf(run)}; ${(received / 1e6).toFixed(0)} MB received, summary ${(summary / 1000).toFixed(0)} kB, last line ${shown ? 'shown' : 'lost'}`
  const met = run.megabytes <= MEMORY_LIMIT && summary < 2 ** 20 && shown
  return [row(`a hook that logs ${megabytes} MB, a 10 MB line and binary`, measured, `at most ${MEMORY_LIMIT} MB`, met)]
}
