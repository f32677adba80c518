import { delimiter, join } from 'node:path'
import { uniqueName } from '../test/support/cluster.ts'
import { mustRun, required } from '../test/support/process.ts'
import { HEALTHY, workspaceOf } from './charts.ts'
import { helmVerify, spyOn } from './contenders.ts'
import { inTurn, median, type Options, type Row, row, seconds, spread, timed, times } from './measure.ts'

const IMAGE = 'busybox:1.36'
const NODE_IMAGE = process.env.KIND_NODE_IMAGE ?? ''

interface Job {
  ms: number
  /** How long each of its steps took, in order. */
  steps: Record<string, number>
}

/** From nothing to cleaned up, with the Helm that ct comes with. */
async function ours(cwd: string, charts: readonly string[]): Promise<Job> {
  const { env, calls } = spyOn(['kind', 'helm'], `${required('HELM3_DIR')}${delimiter}${process.env.PATH}`)
  const inputs = { charts: charts.join('\n'), cluster: 'kind', 'kind-node-image': NODE_IMAGE, 'load-images': IMAGE }
  const { startedAt, ms } = await helmVerify(inputs, 'passed', { cwd, env })
  const [creation, installs, deletion] = [calls(/^kind create/), calls(/^helm upgrade/), calls(/^kind delete/)]
  const steps = {
    'start-up': creation.startedAt - startedAt,
    '`kind create`': creation.endedAt - creation.startedAt,
    DNS: installs.startedAt - creation.endedAt,
    install: installs.endedAt - installs.startedAt,
    'tests, `stability` and uninstall': deletion.startedAt - installs.endedAt,
    '`kind delete`': startedAt + ms - deletion.startedAt,
  }
  return { ms, steps }
}

/** What helm/kind-action runs, in its main and its post step, around a wait for DNS and `ct install`. */
async function theirs(cwd: string, charts: readonly string[]): Promise<Job> {
  const name = ['--name', uniqueName('ct')]
  const steps: Job['steps'] = {}
  async function step(label: string, command: string, ...args: string[]) {
    const options = { cwd, env: { KUBECONFIG: join(cwd, 'kubeconfig') }, helm: 3 } as const
    steps[label] = (await timed(() => mustRun(command, args, options).then(() => ({})))).ms
  }
  try {
    const image = NODE_IMAGE ? ['--image', NODE_IMAGE] : []
    await step('`kind create`', 'kind', 'create', 'cluster', ...name, '--wait=60s', ...image)
    await step('`kind load`', 'kind', 'load', 'docker-image', IMAGE, ...name)
    await step(
      'DNS',
      'kubectl',
      'wait',
      '--namespace=kube-system',
      '--for=condition=Available',
      'deployment/coredns',
      '--timeout=5m',
    )
    await step('`ct install`', 'ct', 'install', '--charts', charts.join(','))
  } finally {
    await step('`kind delete`', 'kind', 'delete', 'cluster', ...name)
  }
  return { ms: Object.values(steps).reduce((sum, ms) => sum + ms), steps }
}

function profileOf(jobs: readonly Job[]): string {
  const medianOf = (step: string) => median(jobs.map(({ steps }) => steps[step] ?? 0))
  return Object.keys(jobs[0]?.steps ?? {})
    .map((step) => `${step} ${seconds(medianOf(step))}`)
    .join(', ')
}

async function sideBySide(what: string, count: number, rounds: number, target: number): Promise<Row[]> {
  const charts = times(count).map((index) => `app-${index}`)
  const cwd = workspaceOf(HEALTHY, charts)
  const [us, them] = await inTurn(rounds, [() => ours(cwd, charts), () => theirs(cwd, charts)])
  const [ourMs, theirMs] = [us.map(({ ms }) => ms), them.map(({ ms }) => ms)]
  const ratio = median(ourMs) / median(theirMs)
  const measured = `${spread(ourMs)} against ${spread(theirMs)}: ${ratio.toFixed(2)} times`
  return [
    row(`${what}, against kind-action and ct`, measured, `at most ${target} times`, ratio <= target),
    row('its steps', profileOf(us)),
    row('their steps', profileOf(them)),
  ]
}

export async function kind({ runs = 3 }: Options) {
  return [
    ...(await sideBySide('a whole job on kind, healthy chart', 1, runs, 0.5)),
    ...(await sideBySide('the same with 12 charts', 12, Math.ceil(runs / 3), 0.2)),
  ]
}
