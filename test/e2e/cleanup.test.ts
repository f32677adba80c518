import { existsSync, readdirSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { kubectl, scratchNamespace, uniqueName } from '../support/cluster.ts'
import { sendStatus, startGateway } from '../support/gateway.ts'
import { testCluster, writeKubeconfig } from '../support/kubeconfig.ts'
import { mustRun } from '../support/process.ts'
import {
  apply,
  clusterRole,
  deleteAfter,
  helmInstall,
  liveObject,
  QUICK,
  recordsIn,
  widgets,
} from '../support/releases.ts'
import { startAction } from '../support/run-action.ts'
import { runCli } from '../support/run-cli.ts'
import { chartFiles, configMap, makeWorkspace } from '../support/workspace.ts'

const hookMap = (name, event) => `${configMap(name)}  annotations: {helm.sh/hook: ${event}}\n`
const warningsOf = ({ commands }) => commands.filter(({ name }) => name === 'warning').map(({ message }) => message)

async function passingMain(inputs, cwd) {
  const main = await startAction({ ...QUICK, chart: 'app', ...inputs }, { cwd }).done
  expect(main.outputs.result, main.log).toBe('passed')
  return main
}

function namespaceToCreate(context) {
  const namespace = uniqueName()
  deleteAfter(context, `namespace/${namespace}`)
  return namespace
}

describe.concurrent('cleanup', () => {
  test('two runs at once stay usable until their post steps, which remove only their own', async (context) => {
    const hook = uniqueName()
    const cwd = makeWorkspace(
      chartFiles('app', {
        'config.yaml': configMap(),
        'hook.yaml': clusterRole(`${hook}-{{ .Release.Namespace }}`, { 'helm.sh/hook': 'pre-install' }),
      }),
    )
    const [one, two] = await Promise.all([passingMain({}, cwd), passingMain({}, cwd)])
    const traces = ({ outputs: { namespace } }) => [`namespace/${namespace}`, `clusterrole/${hook}-${namespace}`]
    deleteAfter(context, ...traces(one), ...traces(two))
    const { release, namespace, kubeconfig } = one.outputs
    await mustRun('helm', ['status', release, '--namespace', namespace], { env: { KUBECONFIG: kubeconfig } })

    expect(warningsOf(await one.post())).toEqual([])
    for (const label of traces(one)) expect(await liveObject(label)).toBeUndefined()
    for (const label of traces(two)) expect(await liveObject(label)).toBeDefined()
    expect(existsSync(kubeconfig)).toBe(false)
    expect(readdirSync(one.runnerTemp)).toEqual([expect.stringMatching(/^helm-verify-report-/)])
  })

  test('always: the release and its hooks go, but not the namespace, nor what took the name of a hook', async (context) => {
    const namespace = await scratchNamespace(context)
    const templates = {
      'a.yaml': hookMap('early', 'pre-install'),
      'b.yaml': hookMap('replaced', 'post-install'),
      'c.yaml': hookMap('late', 'pre-delete'),
    }
    const main = await passingMain({ namespace, cleanup: 'always' }, makeWorkspace(chartFiles('app', templates)))
    await kubectl(['replace', '--force', '--namespace', namespace, '--filename=-'], { input: configMap('replaced') })
    await main.post()

    expect(await recordsIn(namespace)).toEqual([])
    const left = await kubectl(['get', 'configmaps', '--namespace', namespace, '--output=name'])
    expect(left.trim().split('\n')).toEqual(['configmap/kube-root-ca.crt', 'configmap/replaced'])
    expect(await liveObject(`namespace/${namespace}`)).toBeDefined()
  })

  test('a delete hook that fails does not keep the release, nor show its secret', async (context) => {
    const namespace = await scratchNamespace(context)
    const refused = `${hookMap('bad', 'pre-delete')}  labels: {key: "{{ .Values.password }}"}\n`
    const cwd = makeWorkspace(chartFiles('app', { 'hook.yaml': refused }))
    const main = await passingMain({ namespace, cleanup: 'always', set: 'password=plum+tiger+7731' }, cwd)

    expect(warningsOf(await main.post())).toEqual([
      expect.stringMatching(/delete hooks may not all have run.*Invalid value: "\*\*\*"/),
    ])
    expect(await recordsIn(namespace)).toEqual([])
  })

  test('an uninstall outlasts a burst of server errors, in silence', async (context) => {
    const namespace = await scratchNamespace(context)
    const target = testCluster()
    let refusals = 3
    const gateway = await startGateway(target, ({ method }, response) => {
      if (method !== 'DELETE' || refusals-- <= 0) return false
      sendStatus(response, 503)
      return true
    })
    context.onTestFinished(gateway.stop)
    const cwd = makeWorkspace(chartFiles('app'))
    const main = await passingMain(
      { namespace, cleanup: 'always', kubeconfig: writeKubeconfig(cwd, gateway.cluster, { token: 'unused' }) },
      cwd,
    )

    expect(warningsOf(await main.post())).toEqual([])
    expect(refusals).toBeLessThan(0)
    expect(await recordsIn(namespace)).toEqual([])
    expect(await liveObject('configmap/app', namespace)).toBeUndefined()
  })

  test('always: a release that was there before stays, with its hooks', async (context) => {
    const namespace = await scratchNamespace(context)
    const cwd = makeWorkspace(chartFiles('app', { 'hook.yaml': hookMap('settings', 'pre-upgrade') }))
    await helmInstall('app', './app', namespace, cwd)
    await runCli({ ...QUICK, chart: 'app', namespace, cleanup: 'always' }, { cwd })

    expect(await recordsIn(namespace)).toEqual(['app.1 superseded', 'app.2 deployed'])
    expect(await liveObject('configmap/settings', namespace)).toBeDefined()
  })

  test('always: a release that someone else has since installed under the name stays, with its namespace', async (context) => {
    const namespace = namespaceToCreate(context)
    const cwd = makeWorkspace(chartFiles('app'))
    const main = await passingMain({ namespace, cleanup: 'always' }, cwd)
    await mustRun('helm', ['uninstall', 'app', '--namespace', namespace])
    await helmInstall('app', './app', namespace, cwd)

    expect(warningsOf(await main.post())).toEqual([expect.stringMatching(/Release app .* was kept/)])
    expect(await recordsIn(namespace)).toEqual(['app.1 deployed'])
  })

  test('a namespace that was named and created goes on success, unless another release has moved in', async (context) => {
    const [alone, shared] = [namespaceToCreate(context), namespaceToCreate(context)]
    const cwd = makeWorkspace(chartFiles('app'))
    await runCli({ ...QUICK, chart: 'app', namespace: alone, cleanup: 'on-success' }, { cwd })
    expect(await liveObject(`namespace/${alone}`)).toBeUndefined()

    const main = await passingMain({ namespace: shared, cleanup: 'on-success' }, cwd)
    await helmInstall('neighbour', './app', shared, cwd)
    expect(warningsOf(await main.post())).toEqual([`Namespace ${shared} was kept: release neighbour is in it`])
    expect(await recordsIn(shared)).toEqual(['neighbour.1 deployed'])
  })

  test('a release stays when others have come to use its CRD', async (context) => {
    const elsewhere = await scratchNamespace(context)
    const { label, crd, widget } = widgets(context)
    const main = await passingMain({}, makeWorkspace(chartFiles('app', { 'crd.yaml': crd() })))
    deleteAfter(context, `namespace/${main.outputs.namespace}`)
    await apply(widget, elsewhere)

    expect(warningsOf(await main.post())).toEqual([
      expect.stringContaining(`Widget/sample in namespace ${elsewhere} uses the CRD`),
    ])
    expect(await liveObject(label)).toBeDefined()
    expect(await recordsIn(main.outputs.namespace)).toEqual(['app.1 deployed'])
  })

  test("a diagnosis looks in the context's namespace and removes nothing", async (context) => {
    const namespace = await scratchNamespace(context)
    const workspace = makeWorkspace({
      ...chartFiles('app'),
      kubeconfig: await kubectl(['config', 'view', '--minify', '--flatten']),
    })
    const options = { cwd: workspace, env: { KUBECONFIG: `${workspace}/kubeconfig` } }
    await kubectl(['config', 'set-context', '--current', '--namespace', namespace], options)
    await mustRun('helm', ['install', 'theirs', './app'], options)
    const run = await runCli({ ...QUICK, install: 'false', release: 'theirs', cleanup: 'always' }, options)

    expect(run.report.runs, run.output).toMatchObject([{ result: 'passed', namespace }])
    expect(await recordsIn(namespace)).toEqual(['theirs.1 deployed'])
  })
})
