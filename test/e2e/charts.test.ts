import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { scratchNamespace, uniqueName } from '../support/cluster.ts'
import { commitAll, writeFiles } from '../support/git.ts'
import {
  clusterRole,
  deleteAfter,
  helmInstall,
  liveObject,
  QUICK,
  recordsIn,
  resultsOf,
  widgets,
} from '../support/releases.ts'
import { runAction, startAction } from '../support/run-action.ts'
import { runCli, startCli } from '../support/run-cli.ts'
import { chartFiles, configMap, makeWorkspace } from '../support/workspace.ts'

const demanding = { 'config.yaml': `${configMap()}data:\n  size: {{ required "give a size" .Values.size | quote }}\n` }

describe.concurrent('in place of ct install', () => {
  test('each ci file of a changed chart and of its dependants is a run, removed as it ends', async () => {
    const dependencies = [{ name: 'base', version: '1.0.0', repository: 'file://../base' }]
    const cwd = makeWorkspace({
      'ct.yaml': 'chart-dirs: [stable]\n',
      ...chartFiles('stable/base', { 'config.yaml': configMap('base') }),
      ...chartFiles('stable/other'),
      ...chartFiles('stable/web', demanding),
      'stable/web/Chart.yaml': JSON.stringify({ apiVersion: 'v2', name: 'web', version: '1.0.0', dependencies }),
      'stable/web/ci/bare-values.yaml': '{}',
      'stable/web/ci/small-values.yaml': 'size: small',
    })
    const base = await commitAll(cwd)
    writeFiles(cwd, { 'stable/base/values.yaml': '# changed' })
    const main = await startAction({ ...QUICK, charts: 'changed', base }, { cwd }).done

    expect(Object.entries(resultsOf(main)), main.log).toEqual([
      ['stable/base', 'passed'],
      ['stable/web/ci/bare-values.yaml', 'failed'],
      ['stable/web/ci/small-values.yaml', 'passed'],
    ])
    const namespaces = new Set(main.report.runs.map(({ namespace }) => namespace))
    expect(namespaces.size).toBe(3)
    for (const namespace of namespaces) expect(await liveObject(`namespace/${namespace}`)).toBeUndefined()
    expect((await main.post()).log.trim()).toBe('')
  })

  test('runs that share cluster-scoped objects take turns, and find nothing of the one before', async (context) => {
    const [role, hook] = [uniqueName(), uniqueName()]
    const { label, crd } = widgets(context)
    deleteAfter(context, `clusterrole/${role}`, `clusterrole/${hook}`)
    const cwd = makeWorkspace({
      ...chartFiles('charts/operator', {
        'role.yaml': clusterRole(role),
        'hook.yaml': clusterRole(hook, { 'helm.sh/hook': 'pre-install', 'helm.sh/hook-delete-policy': 'hook-failed' }),
        'crd.yaml': crd({ 'helm.sh/resource-policy': 'keep' }),
      }),
      'charts/operator/ci/a-values.yaml': '{}',
      'charts/operator/ci/b-values.yaml': '{}',
    })
    const run = await runCli({ ...QUICK, charts: 'all', parallel: '2' }, { cwd, helm: 3 })

    expect(Object.values(resultsOf(run)), run.output).toEqual(['passed', 'passed'])
    expect(run.output).toMatch(/Installing.*Removed release.*Installing/s)
    for (const left of [`clusterrole/${role}`, `clusterrole/${hook}`, label])
      expect(await liveObject(left)).toBeUndefined()
  })

  test('in a named namespace, a release that has the name of the chart is left alone', async (context) => {
    const namespace = await scratchNamespace(context)
    const cwd = makeWorkspace(chartFiles('charts/app'))
    await helmInstall('app', 'charts/app', namespace, cwd)
    const run = await runCli({ ...QUICK, charts: 'all', namespace }, { cwd })

    expect(run.report.runs, run.output).toMatchObject([
      { result: 'passed', release: expect.stringMatching(/^app-\w+$/) },
    ])
    expect(await recordsIn(namespace)).toEqual(['app.1 deployed'])
  })
})

describe.concurrent('nightly runs', () => {
  test('the summary tells what is new, what still fails and what is fixed', async () => {
    const sound = (name) => chartFiles(`charts/${name}`, demanding, 'size: small')
    const broken = (name) => chartFiles(`charts/${name}`, demanding)
    const cwd = makeWorkspace({ ...broken('fixed'), ...broken('still') })
    const inputs = { ...QUICK, charts: 'all', parallel: '3', 'previous-report': 'last/report.json' }

    const first = await runAction({ ...inputs, 'report-dir': 'last' }, { cwd })
    expect(first.report.notes).toEqual([expect.stringContaining('no earlier report')])
    writeFiles(cwd, { ...sound('fixed'), ...broken('fresh') })
    const second = await runAction(inputs, { cwd })

    const fingerprintOf = ({ report }) => report.runs.find(({ id }) => id === 'charts/still').findings[0].fingerprint
    expect(fingerprintOf(second)).toBe(fingerprintOf(first))
    for (const words of [/new.*fresh/is, /still fail.*still/is, /fixed.*charts\/fixed/is])
      expect(second.summary).toMatch(words)
  })

  test('each repetition is a first install, and a flaky chart is told with its rate', async (context) => {
    const namespace = await scratchNamespace(context)
    const cwd = makeWorkspace(
      chartFiles('app', { 'config.yaml': `{{ if .Release.IsUpgrade }}{{ fail "upgraded" }}{{ end }}${configMap()}` }),
    )
    const step = startCli(
      { ...QUICK, chart: 'app', namespace, repeat: '3', parallel: '1', cleanup: 'never', stability: '2s' },
      { cwd },
    )
    await step.printed(/#2\] Ready/)
    writeFiles(cwd, chartFiles('app', demanding))
    const run = await step.done

    expect(
      run.report.runs.map(({ repetition, result }) => `${repetition} ${result}`),
      run.output,
    ).toEqual(['1 passed', '2 passed', '3 failed'])
    expect(readFileSync(join(run.reportDir, 'summary.md'), 'utf8')).toMatch(/1 of 3/)
    expect(readFileSync(join(run.reportDir, 'junit.xml'), 'utf8').match(/<testcase /g)).toHaveLength(3)
    expect(await recordsIn(namespace)).toEqual([])
  })
})
