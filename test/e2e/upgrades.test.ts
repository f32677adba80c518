import { createServer } from 'node:http'
import { describe, expect, test } from 'vitest'
import { helmHome, startChartRepository } from '../support/chart-servers.ts'
import { scratchNamespace } from '../support/cluster.ts'
import { commitAll, writeFiles } from '../support/git.ts'
import { listen } from '../support/loopback.ts'
import { HELM_MAJORS, mustRun } from '../support/process.ts'
import { helmInstall, liveObject, QUICK, recordsIn, resultsOf } from '../support/releases.ts'
import { runCli } from '../support/run-cli.ts'
import { chartFiles, configMap, deployment, job, makeWorkspace } from '../support/workspace.ts'

const versioned = (name, version, dependencies = []) =>
  JSON.stringify({ apiVersion: 'v2', name, version, dependencies })
const frozen = (value) => ({ 'config.yaml': `${configMap()}immutable: true\ndata:\n  value: ${value}\n` })

describe.concurrent('upgrade tests', () => {
  test('from a git ref: what installs fresh and cannot be upgraded to fails, and the rest is skipped in plain sight', async () => {
    const cwd = makeWorkspace({
      ...chartFiles('charts/frozen', frozen('old')),
      ...chartFiles('charts/major', frozen('old')),
      ...chartFiles('charts/resized', frozen('{{ .Values.size }}')),
      'charts/resized/Chart.yaml': versioned('resized', '1.0.0', [
        { name: 'lib', version: '1.0.0', repository: 'file://../../lib' },
      ]),
      'charts/resized/ci/a-values.yaml': 'size: small',
      ...chartFiles('lib', { 'config.yaml': configMap('lib') }),
    })
    const commit = await commitAll(cwd)
    writeFiles(cwd, {
      ...chartFiles('charts/frozen', frozen('new')),
      ...chartFiles('charts/major', frozen('new')),
      'charts/major/Chart.yaml': versioned('major', '2.0.0'),
      'charts/resized/ci/a-values.yaml': 'size: large',
      ...chartFiles('charts/young'),
    })
    const run = await runCli({ ...QUICK, charts: 'all', 'upgrade-from': commit, parallel: '3' }, { cwd })

    expect(resultsOf(run), run.output).toEqual({
      'charts/frozen': 'passed',
      'charts/frozen (upgrade)': 'failed',
      'charts/major': 'passed',
      'charts/major (upgrade)': 'failed',
      'charts/resized/ci/a-values.yaml': 'passed',
      'charts/resized/ci/a-values.yaml (upgrade)': 'passed',
      'charts/young': 'passed',
      'charts/young (upgrade)': 'skipped',
    })
    expect(run.report.runs[1].findings[0].rule).toBe('immutable-field')
    expect(run.report.runs[1].findings[0].fix).toContain(' -n NAMESPACE ')
    expect(run.report.runs[1].notes.join()).not.toContain('Upgraded from')
    for (const { namespace } of run.report.runs) expect(await liveObject(`namespace/${namespace}`)).toBeUndefined()

    const byCt = await runCli({ ...QUICK, charts: 'charts/major', base: commit }, { cwd, env: { CT_UPGRADE: 'true' } })
    expect(byCt.report.runs[1], byCt.output).toMatchObject({
      result: 'skipped',
      reason: expect.stringContaining('2.0.0 is not compatible with 1.0.0'),
    })
  })

  test('a baseline that is ready for an instant and then crashes is not upgraded', async () => {
    const cwd = makeWorkspace({
      ...chartFiles('old', { 'web.yaml': deployment({ script: 'sleep 1; exit 1' }) }),
      ...chartFiles('app'),
    })
    const run = await runCli({ ...QUICK, chart: 'app', 'upgrade-from': './old' }, { cwd })

    expect(run.report.runs, run.output).toMatchObject([
      { result: 'passed', notes: [expect.stringMatching(/skipped: old 1.0.0 was already broken: Deployment/)] },
    ])
  })

  test.for([
    [
      'a CRD',
      { 'old/templates/a.yaml': 'apiVersion: absent.example.com/v1\nkind: Widget\nmetadata: {name: a}' },
      'has no CRD for Widget',
    ],
    [
      'values that it takes',
      { 'old/values.schema.json': '{"properties": {"size": {"type": "integer"}}}' },
      'does not come up with these values',
    ],
  ])('a baseline that lacks %s is an error, and no pass', async ([, files, words]) => {
    const cwd = makeWorkspace({ ...chartFiles('old'), ...files, ...chartFiles('app'), 'mine.yaml': 'size: large' })
    const inputs = { ...QUICK, chart: 'app', 'values-files': 'mine.yaml', 'upgrade-from': './old' }
    const run = await runCli(inputs, { cwd, env: helmHome() })

    expect(run.code, run.output).toBe(2)
    expect(run.report.errors).toMatchObject([{ message: expect.stringContaining(words) }])
  })

  test('a baseline whose dependency cannot be fetched is an error, and no pass', async (context) => {
    const { port, stop } = await listen(createServer((_, response) => response.writeHead(401).end()))
    context.onTestFinished(stop)
    const cwd = makeWorkspace({
      ...chartFiles('app'),
      'old/Chart.yaml': versioned('old', '1.0.0', [
        { name: 'db', version: '1.0.0', repository: `http://127.0.0.1:${port}` },
      ]),
    })
    const run = await runCli({ ...QUICK, chart: 'app', 'upgrade-from': './old' }, { cwd, env: helmHome() })

    expect(run.code, run.output).toBe(2)
    expect(run.report.errors).toMatchObject([
      { message: expect.stringMatching(/could not be tested.*"db" could not be fetched/) },
    ])
  })

  test('a baseline that was broken is taken out, claims and all, and the chart that fixes it passes', async (context) => {
    const namespace = await scratchNamespace(context)
    const set = `apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  serviceName: db
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: db, image: "busybox:1.36", volumeMounts: [{name: data, mountPath: /data}]}]
  volumeClaimTemplates:
    - metadata: {name: data}
      spec: {storageClassName: absent, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Mi}}}
`
    const cwd = makeWorkspace(chartFiles('app', { 'set.yaml': set, 'job.yaml': job({ script: 'exit 1' }) }))
    const commit = await commitAll(cwd)
    writeFiles(cwd, chartFiles('app', { 'set.yaml': '', 'job.yaml': job() }))
    const run = await runCli({ ...QUICK, chart: 'app', namespace, 'upgrade-from': commit }, { cwd })

    expect(run.code, run.output).toBe(0)
    expect(run.report.runs[0].notes).toContainEqual(expect.stringMatching(/upgrade test was skipped.*already broken/))
    expect(await recordsIn(namespace)).toEqual(['app.1 deployed'])
    expect(await liveObject('pvc/data-db-0', namespace)).toBeUndefined()
  })

  test.for(HELM_MAJORS)('from a published version with Helm %i, unless there is none', async (helm, context) => {
    const [namespace, repository] = await Promise.all([
      scratchNamespace(context),
      startChartRepository(chartFiles('app')),
    ])
    context.onTestFinished(repository.stop)
    const cwd = makeWorkspace({
      ...chartFiles('app'),
      ...chartFiles('young'),
      'app/Chart.yaml': versioned('app', '1.1.0'),
    })
    const inputs = { ...QUICK, namespace, repo: repository.url, 'upgrade-from': '1.0.0' }
    const app = await runCli({ ...inputs, chart: './app' }, { cwd, helm, env: helmHome() })
    const young = await runCli(
      { ...inputs, chart: './young', 'upgrade-from': 'latest' },
      { cwd, helm, env: helmHome() },
    )
    const slip = await runCli({ ...inputs, chart: './app', 'upgrade-from': '1.0.9' }, { cwd, helm, env: helmHome() })

    expect(app.report.runs, app.output).toMatchObject([
      { result: 'passed', chartVersion: '1.1.0', notes: ['Upgraded from app 1.0.0.'] },
    ])
    expect(young.report.runs, young.output).toMatchObject([
      { result: 'passed', notes: [expect.stringContaining('not published')] },
    ])
    expect(slip.report.errors, slip.output).toMatchObject([{ message: expect.stringContaining('is not published') }])
    expect(await recordsIn(namespace)).toEqual(['app.1 superseded', 'app.2 deployed', 'young.1 deployed'])
  })

  test('are refused for a release that exists', async (context) => {
    const namespace = await scratchNamespace(context)
    const cwd = makeWorkspace(chartFiles('app'))
    const commit = await commitAll(cwd)
    await helmInstall('app', './app', namespace, cwd)
    const run = await runCli({ ...QUICK, chart: 'app', namespace, 'upgrade-from': commit, cleanup: 'always' }, { cwd })

    expect(run.code).toBe(2)
    expect(run.report.errors).toMatchObject([{ message: expect.stringContaining('release app already exists') }])
    expect(await recordsIn(namespace)).toEqual(['app.1 deployed'])
  })
})

test.concurrent('an upgrade is stopped before it deletes the PVC of the deployed revision, unless that is ignored', async (context) => {
  const namespace = await scratchNamespace(context)
  const templates = {
    'data.yaml': `apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: {{ .Values.claim }}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Mi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: uses-{{ .Values.claim }}}
spec:
  terminationGracePeriodSeconds: 0
  containers: [{name: main, image: "busybox:1.36", command: [sleep, "600"], volumeMounts: [{name: data, mountPath: /data}]}]
  volumes: [{name: data, persistentVolumeClaim: {claimName: {{ .Values.claim }}}}]
`,
    'key.yaml': 'apiVersion: v1\nkind: Secret\nmetadata: {name: key}\nstringData:\n  key: {{ randAlphaNum 20 }}\n',
    'refused.yaml':
      '{{ if .Values.refused }}\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: Not_A_Name, annotations: {helm.sh/hook: pre-upgrade}}\n{{ end }}',
  }
  const cwd = makeWorkspace(chartFiles('app', templates, 'claim: data\n'))
  const helm = (...args) => mustRun('helm', ['upgrade', '--install', 'app', './app', '-n', namespace, ...args], { cwd })
  await helm('--wait')
  await expect(helm('--set', 'claim=storage,refused=true')).rejects.toThrow('Not_A_Name')
  const inputs = { ...QUICK, chart: 'app', namespace, set: 'claim=storage', 'fail-fast': 'false' }

  const stopped = await runCli(inputs, { cwd })
  expect(stopped.report.runs[0].findings, stopped.output).toMatchObject([{ rule: 'claim-deleted', severity: 'error' }])
  expect(await recordsIn(namespace)).toEqual(['app.1 deployed', 'app.2 failed'])
  expect(await liveObject('pvc/data', namespace)).toBeDefined()

  const meant = await runCli({ ...inputs, ignore: 'claim-deleted PersistentVolumeClaim/data' }, { cwd })
  expect(meant.code, meant.output).toBe(0)
  expect(meant.report.runs[0].findings).toMatchObject([
    { rule: 'secret-regenerated', locations: [{ file: 'app/templates/key.yaml', line: 5 }] },
    { rule: 'claim-deleted', ignored: true },
  ])
})
