import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, test } from 'vitest'
import { kubectl, scratchNamespace } from '../support/cluster.ts'
import { HELM_MAJORS, mustRun } from '../support/process.ts'
import { runAction } from '../support/run-action.ts'
import { runCli } from '../support/run-cli.ts'
import { server, service } from '../support/servers.ts'
import { chartFiles, deployment, job, makeWorkspace, PROJECT } from '../support/workspace.ts'

const IMAGE = 'busybox:{{ .Values.tag }}'
const CRASH = 'echo "fatal: no licence"; exit 1'

/** A workspace with one chart, a namespace, and the inputs that install the one in the other. */
async function stage(context, templates) {
  const cwd = makeWorkspace(chartFiles('app', templates, 'tag: "1.36"\n'))
  const namespace = await scratchNamespace(context)
  const inputs = { chart: 'app', cluster: 'existing', release: 'demo', namespace, stability: '0s', 'fail-fast': 'true' }
  const history = async () =>
    JSON.parse(await mustRun('helm', ['history', 'demo', '-n', namespace, '-o', 'json'])).map(({ status }) => status)
  return { cwd, namespace, inputs, history }
}

describe.concurrent.for(HELM_MAJORS)('with Helm %s', (helm) => {
  test('a healthy release passes, with each hook and test recorded', async (context) => {
    const { cwd, inputs } = await stage(context, {
      'web.yaml': deployment(),
      'migrate.yaml': job({ name: 'migrate', hook: 'pre-install', deletePolicy: 'hook-succeeded' }),
      'test.yaml': job({ name: 'probe', hook: 'test' }),
    })
    const { code, outputs, errors, report, summary } = await runAction(inputs, { cwd, helm })
    context.expect({ code, errors, result: outputs.result }).toEqual({ code: 0, errors: [], result: 'passed' })
    context.expect(report.runs[0].hooks).toMatchObject([
      { name: 'migrate', event: 'pre-install', phase: 'succeeded', attempts: 1 },
      { name: 'probe', event: 'test', phase: 'succeeded', attempts: 1 },
    ])
    context.expect(summary).toContain('```mermaid')
  })

  test("a hook that fails and is deleted is explained by its log, on its template's line", async (context) => {
    const hook = job({
      hook: 'pre-install',
      deletePolicy: 'hook-failed',
      script: 'echo "error: table $((6 * 7)) is locked"; exit 1',
    })
    const { cwd, inputs, namespace } = await stage(context, { 'migrate.yaml': hook })
    const { code, outputs, errors } = await runAction(inputs, { cwd, helm })
    context.expect([code, outputs.result, outputs['root-cause']]).toEqual([1, 'failed', 'hook-failed'])
    context.expect(errors).toMatchObject([
      {
        file: 'app/templates/migrate.yaml',
        line: '17',
        message: context.expect.stringContaining('table 42 is locked'),
      },
    ])
    await context.expect
      .poll(() => kubectl(['get', 'jobs', '-n', namespace, '-o', 'name']), { timeout: 20_000 })
      .toBe('')
  })

  test('a failed upgrade is explained, and then rolled back to the last good revision', async (context) => {
    const { cwd, inputs, namespace, history } = await stage(context, { 'web.yaml': deployment({ image: IMAGE }) })
    await mustRun('helm', ['install', 'demo', 'app', '-n', namespace, '--wait'], { cwd, helm })
    const { code, report } = await runCli({ ...inputs, set: 'tag=-bad-', 'helm-args': '--atomic' }, { cwd, helm })
    context.expect([code, report.runs[0].findings[0].rule]).toEqual([1, 'image-name-invalid'])
    context.expect((await history()).slice(1)).toEqual(['failed', 'deployed'])
    context
      .expect(
        await kubectl([
          'get',
          'deployment/demo',
          '-n',
          namespace,
          '-o',
          'jsonpath={.spec.template.spec.containers[*].image}',
        ]),
      )
      .toBe('busybox:1.36')
  })

  test('a fault that the rendered chart proves leaves the cluster untouched', async (context) => {
    const hook = job({ hook: 'pre-install' }).replace(
      'restartPolicy',
      'serviceAccountName: runner\n      restartPolicy',
    )
    const { cwd, inputs, namespace } = await stage(context, {
      'hook.yaml': hook,
      'account.yaml': 'apiVersion: v1\nkind: ServiceAccount\nmetadata:\n  name: runner\n',
    })
    const { report } = await runCli({ ...inputs, namespace: `${namespace}-new`, cleanup: 'never' }, { cwd, helm })
    context.expect(report.runs[0]).toMatchObject({ result: 'failed', findings: [{ rule: 'hook-ordering' }] })
    context.expect(await kubectl(['get', 'namespace', `${namespace}-new`, '--ignore-not-found'])).toBe('')
  })
})

describe.concurrent('on the same engine', () => {
  test("install: false diagnoses another tool's release and changes nothing, and explain repeats it", async (context) => {
    const { cwd, inputs, namespace } = await stage(context, { 'web.yaml': deployment({ image: IMAGE }) })
    await mustRun('helm', ['install', 'demo', 'app', '-n', namespace, '--set', 'tag=-bad-'], { cwd })
    const versions = () =>
      kubectl(['get', 'secrets', '-n', namespace, '-o', 'jsonpath={.items[*].metadata.resourceVersion}'])
    const before = await versions()
    const { code, report, reportDir } = await runCli(
      { cluster: 'existing', release: 'demo', namespace, install: 'false', cleanup: 'always' },
      { cwd },
    )
    const [finding] = report.runs[0].findings
    context.expect([code, finding.rule, await versions()]).toEqual([1, 'image-name-invalid', before])

    const again = await runCli(['explain', join(reportDir, 'runs', inputs.release, 'snapshot.json')], {
      env: { KUBECONFIG: undefined },
    })
    context.expect(again.code).toBe(1)
    context.expect(again.stdout).toContain('busybox:-bad-')
  })

  test('install: false finds a record that is kept in another namespace, as Flux keeps it', async (context) => {
    const { cwd, namespace } = await stage(context, { 'web.yaml': deployment({ image: IMAGE }) })
    const storage = await scratchNamespace(context)
    await mustRun('helm', ['install', 'moved', 'app', '-n', namespace, '--set', 'tag=-bad-'], { cwd })
    const holder = ['secret', 'sh.helm.release.v1.moved.v1', '-n', namespace]
    const record = JSON.parse(await kubectl(['get', ...holder, '-o', 'json']))
    const metadata = { name: record.metadata.name, labels: record.metadata.labels, namespace: storage }
    await kubectl(['create', '-f', '-'], { input: JSON.stringify({ ...record, metadata }) })
    await kubectl(['delete', ...holder])
    for (const given of [namespace, storage]) {
      const { report } = await runCli({ cluster: 'existing', release: 'moved', namespace: given, install: 'false' })
      context.expect(report.runs[0]).toMatchObject({ namespace, findings: [{ rule: 'image-name-invalid' }] })
    }
  })

  test('install: false diagnoses what was applied without a record, given the chart', async (context) => {
    const { cwd, inputs, namespace } = await stage(context, { 'web.yaml': deployment({ image: IMAGE }) })
    const diagnosing = { ...inputs, install: 'false', set: 'tag=-bad-' }
    context.expect((await runCli(diagnosing, { cwd })).report.errors[0].message).toContain('There is no Helm release')
    const input = await mustRun('helm', ['template', 'demo', 'app', '--set', 'tag=-bad-'], { cwd })
    await kubectl(['apply', '-n', namespace, '-f', '-'], { input })
    const { report } = await runCli(diagnosing, { cwd })
    context.expect(report.runs[0]).toMatchObject({ result: 'failed', findings: [{ rule: 'image-name-invalid' }] })
  })

  test('ignore passes over a failed test, and fail-on: warning fails on a misspelt key', async (context) => {
    const { cwd, inputs } = await stage(context, {
      'web.yaml': deployment({ image: IMAGE }),
      'test.yaml': job({ name: 'probe', hook: 'test', script: CRASH }),
    })
    const ignored = await runCli({ ...inputs, ignore: 'test-failed Job/probe' }, { cwd })
    context.expect([ignored.code, ignored.report.result]).toEqual([0, 'passed'])
    const strict = await runCli({ ...inputs, test: 'false', set: 'tga=1', 'fail-on': 'warning' }, { cwd })
    context.expect(strict.report.runs[0]).toMatchObject({ result: 'failed', findings: [{ rule: 'unused-value' }] })
  })

  test('a hook that Helm drops for an unknown event is a warning on its template', async (context) => {
    const { cwd, inputs } = await stage(context, { 'hook.yaml': job({ hook: 'after-install' }) })
    const { report } = await runCli(inputs, { cwd })
    context
      .expect(report.runs[0])
      .toMatchObject({ result: 'passed', findings: [{ rule: 'hook-annotation', severity: 'warning' }] })
    context.expect(report.runs[0].findings[0].locations[0]).toMatchObject({ file: 'app/templates/hook.yaml' })
  })

  test('the documented Role is enough to verify and to diagnose, and what it hides is said', async (context) => {
    const { cwd, inputs, namespace } = await stage(context, {
      'web.yaml': deployment({ image: IMAGE }),
      'api.yaml': server({
        name: 'api',
        container: 'livenessProbe: {httpGet: {path: /healthz, port: http}, initialDelaySeconds: 60}',
      }),
      'service.yaml': service({ spec: 'selector: {app: api}' }),
    })
    const inNamespace = (...args) => kubectl([...args, '-n', namespace])
    await inNamespace('create', '-f', join(PROJECT, 'examples/rbac.yaml'))
    await inNamespace(
      'create',
      'role',
      'chart',
      '--verb=get,list,watch,create,update,patch,delete',
      '--resource=deployments,services',
    )
    await inNamespace('create', 'serviceaccount', 'deployer')
    for (const role of ['helm-verify', 'chart']) {
      await inNamespace('create', 'rolebinding', role, `--role=${role}`, `--serviceaccount=${namespace}:deployer`)
    }
    const config = JSON.parse(await kubectl(['config', 'view', '--minify', '--flatten', '-o', 'json']))
    config.users[0].user = { token: (await inNamespace('create', 'token', 'deployer')).trim() }
    const limited = { ...inputs, kubeconfig: join(makeWorkspace({ config: JSON.stringify(config) }), 'config') }

    const [passed] = (await runCli({ ...limited, stability: '2s' }, { cwd })).report.runs
    context.expect(passed).toMatchObject({ result: 'passed', findings: [] })
    context
      .expect(passed.checks.map(({ text }) => text))
      .toEqual(
        context.expect.arrayContaining([
          'What listens behind Service/web:80: pods/exec is forbidden, and pods/portforward is forbidden.',
          'The liveness probe of Deployment/api: pods/proxy is forbidden.',
        ]),
      )
    const { report, reportDir } = await runCli({ ...limited, set: 'tag=-bad-' }, { cwd })
    context.expect(report.runs[0].findings[0].rule).toBe('image-name-invalid')
    context.expect(readFileSync(join(reportDir, 'summary.md'), 'utf8')).toMatch(/Could not read Node/)
  })
})
