import { join } from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import {
  helmHome,
  LOGIN,
  LOGIN_FLAGS,
  packCharts,
  startChartRepository,
  startRegistry,
} from '../support/chart-servers.ts'
import { scratchNamespace } from '../support/cluster.ts'
import { HELM_MAJORS } from '../support/process.ts'
import { liveObject, QUICK, recordsIn } from '../support/releases.ts'
import { runAction } from '../support/run-action.ts'
import { runCli } from '../support/run-cli.ts'
import { chartFiles, configMap, makeWorkspace } from '../support/workspace.ts'

const [repository, registry, archives] = await Promise.all([
  startChartRepository(chartFiles('db', { 'config.yaml': configMap('db') })),
  startRegistry(chartFiles('queue', { 'config.yaml': configMap('queue') })),
  packCharts(chartFiles('Packed_Chart')),
])
afterAll(() => {
  repository.stop()
  registry.stop()
})
const repositories = `registry=${registry.url} ${LOGIN_FLAGS.join(' ')} --plain-http`

describe.concurrent.for(HELM_MAJORS)('with Helm %i', (helm) => {
  test('a folder gets its dependencies, and values from every input in their order', async (context) => {
    const namespace = await scratchNamespace(context)
    const dependencies = [
      { name: 'db', version: '1.0.0', repository: repository.url },
      { name: 'queue', version: '1.0.0', repository: registry.url },
    ]
    const cwd = makeWorkspace({
      ...chartFiles(
        'my charts/app',
        { 'config.yaml': `${configMap()}data:\n  seen: {{ toJson .Values.x | quote }}\n` },
        'x: {a: chart, b: chart}',
      ),
      'my charts/app/Chart.yaml': JSON.stringify({ apiVersion: 'v2', name: 'app', version: '1.0.0', dependencies }),
      'first.yaml': 'x: {b: first, c: first}',
      'sécond, too.yaml': '\uFEFFx:\r\n  c: second\r\n  d: second\r\n',
    })
    const inputs = {
      chart: 'my charts/app',
      'values-files': 'first.yaml\nsécond, too.yaml',
      values: 'x:\n  d: inline\n  e: inline',
      set: 'x.e=one,two\nx.f=3\nx.g=$(id)',
      'helm-args': '--set-string x.h=4',
    }
    const run = await runAction({ ...QUICK, ...inputs, namespace, repositories }, { cwd, helm, env: helmHome() })

    expect(run.outputs, run.log).toMatchObject({ result: 'passed', release: 'app', namespace })
    const seen = JSON.parse((await liveObject('configmap/app', namespace)).data.seen)
    expect(seen).toEqual({ a: 'chart', b: 'first', c: 'second', d: 'inline', e: 'one,two', f: 3, g: '$(id)', h: '4' })
    expect(await liveObject('configmap/db', namespace)).toBeDefined()
    expect(await liveObject('configmap/queue', namespace)).toBeDefined()
    expect(run.log + run.summary + JSON.stringify(run.report)).not.toContain(LOGIN.password)
  })

  test('an archive, a chart in a repository and one in a registry are installed', async (context) => {
    const namespace = await scratchNamespace(context)
    const sources = [
      { chart: join(archives, 'Packed_Chart-1.0.0.tgz') },
      { chart: 'db', repo: repository.url, version: '1.0.0' },
      { chart: `${registry.url}/queue`, repositories },
    ]
    for (const source of sources) {
      const run = await runCli({ ...QUICK, ...source, namespace }, { helm, env: helmHome() })
      expect(run.code, run.output).toBe(0)
    }
    expect(await recordsIn(namespace)).toEqual(['db.1 deployed', 'packed-chart.1 deployed', 'queue.1 deployed'])
  })
})

test('a registry that refuses is an error, and not a failure of the chart', async () => {
  const run = await runCli(
    { ...QUICK, chart: `${registry.url}/queue`, 'helm-args': '--plain-http' },
    { env: helmHome() },
  )
  expect(run.code).toBe(2)
  expect(run.report.errors).toMatchObject([{ message: expect.stringContaining('could not be fetched') }])
})
