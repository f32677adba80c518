import { join } from 'node:path'
import { chartFiles, configMap, makeWorkspace } from '../test/support/workspace.ts'
import { diagnosed, HELM_TIMEOUT_MS } from './broken.ts'
import { BROKEN } from './charts.ts'
import { helmVerify, spyOn } from './contenders.ts'
import { median, note, type Options, row, seconds, spread } from './measure.ts'

const ON_KIND = {
  cluster: 'kind',
  'kind-node-image': process.env.KIND_NODE_IMAGE ?? '',
  'load-images': 'busybox:1.36',
  cleanup: 'auto',
}

/** A kind node that reaches no registry cannot be told that a tag is missing, and the lab's reaches none. */
const CHARTS = Object.entries(BROKEN).filter(([rule]) => rule !== 'image-not-found')

async function brokenCharts(runs?: number) {
  const ours = []
  for (const [rule, documents] of CHARTS.slice(0, runs)) {
    const { env, call } = spyOn(['helm'])
    const { reportedAt } = await diagnosed(rule, documents, ON_KIND, { env })
    const took = reportedAt - call(/^helm upgrade/).startedAt
    ours.push(took)
    note(`${rule}: ${seconds(took)}`)
  }
  const ratio = HELM_TIMEOUT_MS / median(ours)
  const measured = `${spread(ours)} against Helm's timeout: ${ratio.toFixed(1)} times sooner`
  return row(`${ours.length} broken charts on kind, without its creation`, measured, 'at least 15 times', ratio >= 15)
}

async function overlap() {
  const cwd = makeWorkspace({
    ...chartFiles('library', { 'config.yaml': configMap('library') }),
    ...chartFiles('app'),
    'app/Chart.yaml': `{ apiVersion: v2, name: app, version: 1.0.0,
      dependencies: [{ name: library, version: 1.0.0, repository: "file://../library" }] }`,
  })
  const { env, call } = spyOn(['kind', 'helm', 'docker'])
  const { startedAt } = await helmVerify({ chart: 'app', stability: '0s', ...ON_KIND }, 'passed', { cwd, env })
  const creation = call(/^kind create/)
  const steps = { dependencies: /^helm dep/, render: /^helm template/, 'image export': /^docker (image )?save/ }
  const ends = Object.entries(steps).map(([name, pattern]) => [name, call(pattern).endedAt] as const)
  const done = [...ends, ['cluster', creation.endedAt] as const].map(
    ([name, at]) => `${name} at ${seconds(at - startedAt)}`,
  )
  const met = ends.every(([, at]) => at < creation.endedAt)
  return {
    took: creation.endedAt - creation.startedAt,
    row: row('on kind, done', done.join(', '), 'the cluster last', met),
  }
}

export async function kind({ runs }: Options) {
  const creation = await overlap()
  const cwd = makeWorkspace(chartFiles('app', { 'config.yaml': '{{ .Values.no.such.key }}' }))
  const { ms } = await helmVerify({ chart: join(cwd, 'app'), ...ON_KIND }, 'failed', { cwd })
  const target = `before the cluster, which takes ${seconds(creation.took)}`
  return [
    creation.row,
    row('on kind, a chart that cannot render, to exit', seconds(ms), target, ms < creation.took),
    await brokenCharts(runs),
  ]
}
