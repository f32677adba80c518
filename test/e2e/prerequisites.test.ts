import { describe, expect, test } from 'vitest'
import { awaitServed } from '../../src/cluster/served.ts'
import { connect } from '../../src/kube/connect.ts'
import { createRedactor } from '../../src/redact/create.ts'
import { kubectl, scratchNamespace } from '../support/cluster.ts'
import { required } from '../support/process.ts'
import { runCli } from '../support/run-cli.ts'
import { chartFiles, configMap, deployment, job, makeWorkspace } from '../support/workspace.ts'

function widgetCrd(group) {
  const schema = { openAPIV3Schema: { type: 'object' } }
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `widgets.${group}` },
    spec: {
      group,
      scope: 'Namespaced',
      names: { kind: 'Widget', plural: 'widgets' },
      versions: [{ name: 'v1', served: true, storage: true, schema }],
    },
  }
}

async function scratchGroup(context) {
  const namespace = await scratchNamespace(context)
  const group = `${namespace}.example.com`
  context.onTestFinished(() => kubectl(['delete', 'crd', `widgets.${group}`, '--ignore-not-found', '--wait=false']))
  const widget = (name) => `apiVersion: ${group}/v1\nkind: Widget\nmetadata: {name: ${name}}\n`
  return { namespace, group, widget }
}

/** Manifests without a namespace go to that of the context, which HELM_NAMESPACE sets. */
function verify(namespace, files, inputs) {
  const cwd = makeWorkspace({ ...chartFiles('app'), ...files })
  const all = { chart: 'app', cluster: 'existing', namespace, stability: '0s', ...inputs }
  return runCli(all, { cwd, env: { HELM_NAMESPACE: namespace } })
}

describe.concurrent('prerequisites', () => {
  test("of one chart are applied once, after the charts that have none, and their failure is that chart's alone", async (context) => {
    const { namespace, group, widget } = await scratchGroup(context)
    const unaided = `{{ if .Capabilities.APIVersions.Has "${group}/v1" }}{{ fail "it was helped" }}{{ end }}`
    const files = {
      ...chartFiles('charts/a', { 'widget.yaml': widget('{{ .Release.Name }}') }),
      'charts/a/ci/one-values.yaml': '',
      'charts/a/ci/two-values.yaml': '',
      'charts/a/ci/crd.yaml': JSON.stringify(widgetCrd(group)),
      'charts/a/ci/helm-verify.yaml':
        'manifests: crd.yaml\nsetup: kubectl create configmap once --from-file crd.yaml\n',
      ...chartFiles('charts/b'),
      'charts/b/ci/helm-verify.yaml': 'setup: exit 3\n',
      ...chartFiles('charts/c', { 'config.yaml': unaided + configMap() }),
    }
    const inputs = { chart: '', namespace: '', charts: 'charts/a\ncharts/b\ncharts/c', parallel: '4' }
    const { report, output } = await verify(namespace, files, inputs)
    expect(
      report.runs.map(({ result }) => result),
      output,
    ).toEqual(['passed', 'passed', 'error', 'passed'])
    expect(report.errors).toMatchObject([{ message: 'charts/b/ci/helm-verify.yaml: setup exited with code 3.' }])
    expect(await kubectl(['get', 'configmap', 'once', '-n', namespace, '-o', 'name'])).toContain('once')
  })

  test('are applied in order and awaited, and then the script runs', async (context) => {
    const { namespace, group, widget } = await scratchGroup(context)
    const files = {
      ...chartFiles('app', { 'widget.yaml': widget('of-the-chart') }),
      'crd and use.yaml': `${widget('first')}---\n${JSON.stringify(widgetCrd(group))}\n`,
      'seed/kustomization.yaml': 'resources: [job.yaml]\n',
      'seed/job.yaml': job({ name: 'seed', script: 'sleep 2' }),
      'check.sh': `test "$(kubectl get job seed -o jsonpath={.status.succeeded})" = 1 || exit 9
        helm version --short
        kubectl config set-cluster "$(kubectl config current-context)" --server https://elsewhere.test`,
    }
    const { code, output } = await verify(namespace, files, { manifests: 'crd and use.yaml\nseed', setup: 'check.sh' })
    expect(code, output).toBe(0)
    expect(output).toMatch(/setup: v\d/)
    expect(
      await kubectl(['get', `widgets.${group}`, '-n', namespace, '-o', 'jsonpath={.items[*].metadata.name}']),
    ).toBe('first of-the-chart')
  })

  test.for([
    ['a failed Job', job({ name: 'seed', script: 'false' }), {}, /did not come up: Job\/seed failed/],
    [
      'a workload that never starts',
      deployment({ name: 'db' }).replace('containers:', 'serviceAccountName: absent\n      containers:'),
      { timeout: '6s' },
      /not ready in time: Deployment\/db is not ready.*FailedCreate.*absent/,
    ],
    ['a refused object', job({ name: 'Not_A_Name' }), {}, /m\.yaml could not be applied: .*Not_A_Name/],
    [
      'a failed script',
      '',
      { setup: 'echo no licence >&2\nfalse | true\necho reached' },
      /exited with code 1.*no licence"/,
    ],
    ['a script that hangs', '', { setup: 'sleep 600', timeout: '2s' }, /setup was stopped/],
  ])('%s is an error, and nothing is installed', async ([, manifest, inputs, expected], context) => {
    const namespace = await scratchNamespace(context)
    const { code, report } = await verify(
      namespace,
      { 'm.yaml': manifest },
      { manifests: manifest && 'm.yaml', ...inputs },
    )
    expect(JSON.stringify(report.errors)).toMatch(expected)
    expect(code).toBe(2)
    expect(await kubectl(['get', 'secrets', '-n', namespace, '-o', 'name'])).toBe('')
  })
})

describe.concurrent('awaitServed', () => {
  function waiter({ onTestFinished, signal }) {
    const api = connect(required('KUBECONFIG'), { env: process.env, redactor: createRedactor() })
    onTestFinished(() => api.close())
    return (needs, timeoutMs) => awaitServed(api, needs, { signal, timeoutMs, progress() {} })
  }
  const create = (object) => kubectl(['create', '-f', '-'], { input: JSON.stringify(object) })

  test('names a kind that is missing, and returns once its CRD is served', async (context) => {
    const { group } = await scratchGroup(context)
    const served = waiter(context)
    const used = [{ apiVersion: `${group}/v1`, kind: 'Widget' }]
    expect(await served({ provided: [], used }, 200)).toEqual([`Widget (${group}/v1) is not served`])
    expect(await served({ provided: [], used: [...used, widgetCrd(group)] }, 0)).toEqual([])
    const waiting = served({ provided: [], used }, 60_000)
    await create(widgetCrd(group))
    expect(await waiting).toEqual([])
  })

  test('a webhook needs a ready pod, and then a call that works', async (context) => {
    const namespace = await scratchNamespace(context)
    const served = waiter(context)
    const service = {
      apiVersion: 'v1',
      kind: 'Service',
      metadata: { name: 'hook', namespace },
      spec: { selector: { app: 'hook' }, ports: [{ port: 443, targetPort: 8080 }] },
    }
    const webhook = {
      name: 'check.example.com',
      admissionReviewVersions: ['v1'],
      sideEffects: 'None',
      timeoutSeconds: 1,
      clientConfig: { service: { name: 'hook', namespace } },
      namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': namespace } },
      rules: [{ operations: ['CREATE'], apiGroups: [''], apiVersions: ['v1'], resources: ['secrets'] }],
    }
    const kind = 'ValidatingWebhookConfiguration'
    context.onTestFinished(() => kubectl(['delete', kind, namespace, '--ignore-not-found']))
    await create(service)
    await create({
      apiVersion: 'admissionregistration.k8s.io/v1',
      kind,
      metadata: { name: namespace },
      webhooks: [webhook],
    })
    // The configuration is not among what was provided, as when an operator registers its own.
    const needs = {
      provided: [service],
      used: [{ apiVersion: 'v1', kind: 'Secret', metadata: { name: 's', namespace } }],
    }
    expect(await served(needs, 200)).toEqual([`webhook Service ${namespace}/hook has no ready pod`])

    await kubectl(['create', '-n', namespace, '-f', '-'], { input: deployment({ name: 'hook' }) })
    await kubectl(['rollout', 'status', '-n', namespace, 'deployment/hook'])
    expect(await served(needs, 2000)).toEqual([expect.stringContaining('failed calling webhook "check.example.com"')])

    // busybox cannot serve TLS, so the call is made to work by letting it fail open.
    const waiting = served(needs, 60_000)
    await kubectl([
      'patch',
      kind,
      namespace,
      '-p',
      JSON.stringify({ webhooks: [{ name: webhook.name, failurePolicy: 'Ignore' }] }),
    ])
    expect(await waiting).toEqual([])
    expect(await kubectl(['get', 'secrets', '-n', namespace, '-o', 'name'])).toBe('')
  })
})
