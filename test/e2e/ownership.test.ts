import { describe, expect, test } from 'vitest'
import { kubectl, scratchNamespace, uniqueName } from '../support/cluster.ts'
import { HELM_MAJORS } from '../support/process.ts'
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
import { runCli } from '../support/run-cli.ts'
import { chartFiles, configMap, job, makeWorkspace } from '../support/workspace.ts'

describe.concurrent.for(HELM_MAJORS)('what existed before the run, with Helm %i,', (helm) => {
  test('is kept by the cleanup, whether it was adopted or replaced by a hook', async (context) => {
    const namespace = await scratchNamespace(context)
    const [adopted, replaced, onDelete, own] = [uniqueName(), uniqueName(), uniqueName(), uniqueName()]
    deleteAfter(context, ...[adopted, replaced, onDelete].map((name) => `clusterrole/${name}`))
    const { crd, label } = widgets(context)
    const marks = { 'meta.helm.sh/release-name': 'theirs', 'meta.helm.sh/release-namespace': 'elsewhere' }
    await apply(
      [clusterRole(adopted, marks), clusterRole(replaced), clusterRole(onDelete), crd(), configMap('old')].join(
        '---\n',
      ),
      namespace,
    )
    const list = {
      apiVersion: 'v1',
      kind: 'List',
      items: ['old', 'new'].map((name) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name } })),
    }
    const cwd = makeWorkspace(
      chartFiles('app', {
        'adopted.yaml': `${clusterRole(adopted)}---\n${crd()}---\napiVersion: v1\nkind: Namespace\nmetadata: {name: ${namespace}}\n`,
        'list.yaml': JSON.stringify(list),
        // Only a render on the cluster has this one.
        'replaced.yaml': `{{ if lookup "v1" "Namespace" "" "default" }}\n${clusterRole(replaced, { 'helm.sh/hook': 'pre-install' })}{{ end }}`,
        'on-delete.yaml': clusterRole(onDelete, {
          'helm.sh/hook': 'pre-delete',
          'helm.sh/hook-delete-policy': 'before-hook-creation,hook-succeeded',
        }),
        'own.yaml': `${clusterRole(own)}---\n${clusterRole(`${own}-hook`, { 'helm.sh/hook': 'pre-install' })}`,
      }),
    )
    const run = await runCli(
      {
        ...QUICK,
        chart: 'app',
        namespace,
        cleanup: 'always',
        'helm-args': `--take-ownership ${helm === 4 ? '--force-conflicts' : ''}`,
      },
      { cwd, helm },
    )

    expect(run.report.result, run.output).toBe('passed')
    const kept = [
      `clusterrole/${adopted}`,
      `clusterrole/${replaced}`,
      `clusterrole/${onDelete}`,
      label,
      `namespace/${namespace}`,
      'configmap/old',
    ]
    for (const object of kept) expect(await liveObject(object, namespace), object).toBeDefined()
    for (const object of [`clusterrole/${own}`, `clusterrole/${own}-hook`, 'configmap/new'])
      expect(await liveObject(object, namespace), object).toBeUndefined()
    expect(await recordsIn(namespace)).toEqual([])
    expect((await liveObject(`clusterrole/${adopted}`)).metadata.annotations).toMatchObject(marks)
    for (const name of [adopted, replaced])
      expect(run.output).toMatch(new RegExp(`ClusterRole/${name}.* existed before the run`))
  })

  test('is put back when Helm deletes it as a hook, even one that only the cluster renders', async (context) => {
    const namespace = await scratchNamespace(context)
    const role = uniqueName()
    deleteAfter(context, `clusterrole/${role}`)
    await apply(`${clusterRole(role)}---\n${configMap('old')}data: {theirs: kept}\n`, namespace)
    const { crd, widget } = widgets(context)
    const deleted = {
      'helm.sh/hook': 'pre-install',
      'helm.sh/hook-delete-policy': 'before-hook-creation,hook-succeeded',
    }
    const cwd = makeWorkspace({
      // With a kind from crds/, a dry run on the server fails.
      'app/crds/widgets.yaml': crd(),
      ...chartFiles('app', {
        'widget.yaml': widget,
        'old.yaml': `${configMap('old')}  annotations: ${JSON.stringify(deleted)}\n`,
        'role.yaml': `{{ if .Capabilities.APIVersions.Has "apps/v1/Deployment" }}\n${clusterRole(role, deleted)}{{ end }}`,
      }),
    })
    const run = await runCli({ ...QUICK, chart: 'app', namespace, cleanup: 'always' }, { cwd, helm })

    expect(run.report.result, run.output).toBe('passed')
    expect((await liveObject('configmap/old', namespace)).data).toEqual({ theirs: 'kept' })
    expect(await liveObject(`clusterrole/${role}`)).toBeDefined()
  })

  test.for(['a first install', 'an upgrade'])('is kept when --atomic undoes %s', async (what, context) => {
    const namespace = await scratchNamespace(context)
    await apply(configMap('old'), namespace)
    const failing = job({ hook: 'post-install,post-upgrade', script: 'exit 1' })
    const cwd = makeWorkspace({
      ...chartFiles('before/app'),
      ...chartFiles('app', { 'all.yaml': [configMap(), configMap('old'), configMap('new'), failing].join('---\n') }),
    })
    if (what === 'an upgrade') await helmInstall('app', 'before/app', namespace, cwd)
    const run = await runCli(
      { ...QUICK, chart: 'app', namespace, 'helm-args': '--take-ownership --atomic' },
      { cwd, helm },
    )

    expect(run.report.runs[0].findings[0].rule, run.output).toBe('hook-failed')
    expect(await liveObject('configmap/old', namespace)).toBeDefined()
    expect(await liveObject('configmap/new', namespace)).toBeUndefined()
    expect(await recordsIn(namespace)).toEqual(
      what === 'an upgrade' ? ['app.1 superseded', 'app.2 failed', 'app.3 deployed'] : [],
    )
  })

  test("and a chart that renders its own release namespace fares as under Helm's --create-namespace", async () => {
    const own = 'apiVersion: v1\nkind: Namespace\nmetadata:\n  name: {{ .Release.Namespace }}\n'
    const run = await runCli(
      { ...QUICK, chart: 'app' },
      { cwd: makeWorkspace(chartFiles('app', { 'namespace.yaml': own })), helm },
    )
    const [{ result, findings, namespace }] = run.report.runs

    expect([result, findings[0]?.rule], run.output).toEqual(
      helm === 3 ? ['failed', 'ownership-conflict'] : ['passed', undefined],
    )
    expect(await liveObject(`namespace/${namespace}`)).toBeUndefined()
  })
})

test.concurrent('a namespace that is terminating is waited for, up to the timeout', async (context) => {
  const namespace = await scratchNamespace(context)
  await apply(`${configMap('held')}  finalizers: [example.com/hold]\n`, namespace)
  await kubectl(['delete', 'namespace', namespace, '--wait=false'])
  const cwd = makeWorkspace(chartFiles('app'))
  const release = () =>
    kubectl(['patch', 'configmap/held', '-n', namespace, '--type=merge', '-p', '{"metadata":{"finalizers":null}}'])
  const impatient = await runCli({ ...QUICK, chart: 'app', namespace, timeout: '2s' }, { cwd }).finally(release)
  expect(impatient.report.errors[0].message).toContain('was still terminating')

  const patient = await runCli({ ...QUICK, chart: 'app', namespace }, { cwd })
  expect(patient.report.result, patient.output).toBe('passed')
})

test.concurrent('a hook is not let delete a PVC that was there before', async (context) => {
  const namespace = await scratchNamespace(context)
  const pvc = (annotations) =>
    `apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: data, annotations: {${annotations}}}\nspec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Mi}}}\n`
  await apply(pvc(''), namespace)
  const { metadata } = await liveObject('pvc/data', namespace)
  const cwd = makeWorkspace(chartFiles('app', { 'pvc.yaml': pvc('helm.sh/hook: pre-install') }))
  const run = await runCli({ ...QUICK, chart: 'app', namespace }, { cwd })

  expect(run.report.errors[0].message).toContain('PersistentVolumeClaim/data already exists, and Helm would delete it')
  expect((await liveObject('pvc/data', namespace)).metadata.uid).toBe(metadata.uid)
})
