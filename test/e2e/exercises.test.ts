import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { kubectl, scratchNamespace } from '../support/cluster.ts'
import { HELM_MAJORS } from '../support/process.ts'
import { helmInstall, liveObject, QUICK, recordsIn } from '../support/releases.ts'
import { runCli, startCli } from '../support/run-cli.ts'
import { chartFiles, configMap, deployment, job, makeWorkspace } from '../support/workspace.ts'

const podSpec = (script) => ({
  restartPolicy: 'Never',
  terminationGracePeriodSeconds: 0,
  containers: [{ name: 'main', image: 'busybox:1.36', command: ['sh', '-c', script] }],
})

const cronJob = (name, script, suspend = false) =>
  JSON.stringify({
    apiVersion: 'batch/v1',
    kind: 'CronJob',
    metadata: { name },
    spec: { schedule: '0 3 29 2 *', suspend, jobTemplate: { spec: { template: { spec: podSpec(script) } } } },
  })

const annotated = (name, annotations) => `${configMap(name)}  annotations: ${JSON.stringify(annotations)}\n`
const exercisesOf = ({ report }, index = 0) => report.runs[index].exercises.map((it) => `${it.name} ${it.result}`)
const namesOf = async (kind, namespace) =>
  (await kubectl(['get', kind, '--namespace', namespace, '--output=name'])).split('\n').filter(Boolean)

describe.concurrent.for(HELM_MAJORS)('with Helm %i', (helm) => {
  test('a sound chart comes through every exercise, and explain tells the same', async (context) => {
    const namespace = await scratchNamespace(context)
    const common = {
      'web.yaml': deployment(),
      'report.yaml': cronJob('report', 'true'),
      'restore.yaml': cronJob('restore', 'false', true),
      'kept.yaml': annotated('kept', { 'helm.sh/resource-policy': 'keep' }),
      // Helm itself could run this test only once.
      'test.yaml': annotated('test', { 'helm.sh/hook': 'test', 'helm.sh/hook-delete-policy': 'hook-failed' }),
    }
    const cwd = makeWorkspace({
      ...chartFiles('old/app', { ...common, 'bye.yaml': annotated('old-bye', { 'helm.sh/hook': 'pre-delete' }) }),
      ...chartFiles('app', { ...common, 'bye.yaml': annotated('new-bye', { 'helm.sh/hook': 'pre-delete' }) }),
    })
    const inputs = { ...QUICK, chart: 'app', namespace, test: 'true', 'upgrade-from': './old/app', exercise: 'all' }
    const run = await runCli(inputs, { cwd, helm })

    expect(run.report.runs, run.output).toMatchObject([{ result: 'passed', findings: [] }])
    expect(run.report.runs[0].exercises.map(({ operation, reason }) => `${operation}: ${reason}`)).toEqual([
      'cronjobs: 1 CronJob ran once; 1 test succeeded.',
      'upgrade: the release was upgraded to itself, which changed nothing.',
      'restart: 1 pod was replaced; 1 test succeeded.',
      'rollback: the release was rolled back to revision 1, which changed nothing.',
      'upgrade: the release was upgraded again, which changed nothing.',
      'uninstall: the release was uninstalled, leaving 3 ConfigMap objects; 1 hook succeeded.',
    ])
    expect(run.report.runs[0].checks).toContainEqual({
      state: 'not-checked',
      text: 'Exercise cronjobs: CronJob/restore is suspended, and was not run.',
    })
    expect(await recordsIn(namespace)).toEqual([])
    expect(await liveObject('configmap/new-bye', namespace)).toBeDefined()
    expect(await liveObject('configmap/old-bye', namespace)).toBeUndefined()

    const [folder] = readdirSync(join(run.reportDir, 'runs'))
    const explained = await runCli(['explain', join(run.reportDir, 'runs', folder, 'snapshot.json')], { cwd })
    expect(explained.output).toMatch(
      /passed in .* came\s+through\s+cronjobs,\s+reapply,\s+restart,\s+rollback\s+and\s+uninstall/s,
    )
  })

  test('a failed rollback hook is told with its line, and leaves no lock', async (context) => {
    const namespace = await scratchNamespace(context)
    const templates = { 'undo.yaml': job({ name: 'undo', hook: 'pre-rollback', script: 'echo cannot undo; exit 1' }) }
    const cwd = makeWorkspace({ ...chartFiles('old/app', templates), ...chartFiles('app', templates) })
    const run = await runCli(
      { ...QUICK, chart: 'app', namespace, 'upgrade-from': './old/app', exercise: 'all' },
      { cwd, helm },
    )

    expect(exercisesOf(run), run.output).toEqual([
      'cronjobs skipped',
      'reapply passed',
      'restart skipped',
      'rollback failed',
    ])
    expect(run.report.runs[0].findings[0]).toMatchObject({
      rule: 'hook-failed',
      exercise: 'rollback',
      title: 'Exercise rollback: Hook Job/undo failed: cannot undo',
      locations: [{ file: 'app/templates/undo.yaml', line: 17 }],
    })
    expect((await recordsIn(namespace)).at(-1)).toBe('app.4 failed')
  })

  test('an uninstall that is cancelled in its hook leaves no lock', async (context) => {
    const namespace = await scratchNamespace(context)
    const cwd = makeWorkspace(
      chartFiles('app', { 'h.yaml': job({ name: 'drain', hook: 'pre-delete', script: 'sleep 600' }) }),
    )
    const cli = startCli({ ...QUICK, chart: 'app', namespace, exercise: 'uninstall' }, { cwd, helm })
    await cli.printed(/Job\/drain is running/)
    cli.kill('SIGINT')
    const run = await cli.done

    expect(run.report.runs, run.output).toMatchObject([{ result: 'error', ending: 'cancelled' }])
    expect(await recordsIn(namespace)).toEqual(['app.1 failed'])
  })
})

describe.concurrent('exercises', () => {
  test('the Job of a CronJob is removed after a cancellation, from a release that stays', async (context) => {
    const namespace = await scratchNamespace(context)
    const cwd = makeWorkspace(chartFiles('app', { 'report.yaml': cronJob('report', 'sleep 600') }))
    const cli = startCli({ ...QUICK, chart: 'app', namespace, exercise: 'cronjobs' }, { cwd })
    await cli.printed(/running as Job\/report-run-/)
    cli.kill('SIGINT')
    const run = await cli.done

    expect(exercisesOf(run), run.output).toEqual(['cronjobs error'])
    expect(await namesOf('jobs', namespace)).toEqual([])
    expect(await recordsIn(namespace)).toEqual(['app.1 deployed'])
  })

  test('are refused for a release that existed before, which is left as it was', async (context) => {
    const namespace = await scratchNamespace(context)
    const cwd = makeWorkspace(chartFiles('app'))
    await helmInstall('app', 'app', namespace, cwd)
    const run = await runCli({ ...QUICK, chart: 'app', namespace, exercise: 'all' }, { cwd })

    expect(run.report.errors[0].message, run.output).toMatch(/^exercise is refused: release app already exists/)
    expect(await recordsIn(namespace)).toEqual(['app.1 deployed'])
  })

  test('leave alone what was there before, under the name of a hook or the labels of a workload', async (context) => {
    const namespace = await scratchNamespace(context)
    const spec = { ...podSpec('sleep 600'), restartPolicy: 'Always' }
    const labels = { app: 'web' }
    const selecting = { selector: { matchLabels: labels }, template: { metadata: { labels }, spec } }
    const cwd = makeWorkspace({
      'pod.json': JSON.stringify({ apiVersion: 'v1', kind: 'Pod', metadata: { name: 'theirs', labels }, spec }),
      ...chartFiles('app', {
        'hook.yaml': annotated('theirs', { 'helm.sh/hook': 'pre-upgrade' }),
        'web.yaml': JSON.stringify({
          apiVersion: 'apps/v1',
          kind: 'ReplicaSet',
          metadata: { name: 'web' },
          spec: selecting,
        }),
      }),
    })
    await kubectl(['create', '--namespace', namespace, '--filename', join(cwd, 'pod.json')])
    await kubectl(['create', 'configmap', 'theirs', '--namespace', namespace, '--from-literal=key=theirs'])
    await kubectl(['wait', 'pod/theirs', '--namespace', namespace, '--for=condition=Ready'])
    const run = await runCli({ ...QUICK, chart: 'app', namespace, exercise: 'reapply,restart' }, { cwd })

    const { data } = await liveObject('configmap/theirs', namespace)
    expect([data, await namesOf('pods', namespace)], run.output).toEqual([{ key: 'theirs' }, ['pod/theirs']])
    expect(exercisesOf(run)).toEqual(['reapply skipped', 'restart skipped'])
  })

  test('a pod that a restart locks out is put down to the password of the upgrade before', async (context) => {
    const script = '[ "$REVISION" = 1 ] && exec sleep 3600; echo "FATAL: password authentication failed"; exit 1'
    const cwd = makeWorkspace(
      chartFiles('app', {
        'web.yaml': `${deployment({ script })}          envFrom: [{secretRef: {name: auth}}]\n`,
        'auth.yaml': `apiVersion: v1
kind: Secret
metadata: {name: auth}
stringData:
  PASSWORD: {{ randAlphaNum 16 | quote }}
  REVISION: "{{ .Release.Revision }}"
`,
      }),
    )
    const namespace = await scratchNamespace(context)
    const inputs = { ...QUICK, chart: 'app', namespace, stability: '3s', timeout: '30s', exercise: 'reapply,restart' }
    const run = await runCli(inputs, { cwd })

    expect(exercisesOf(run), run.output).toEqual(['reapply passed', 'restart failed'])
    expect(run.report.runs[0].findings[0], run.output).toMatchObject({
      rule: 'secret-regenerated',
      severity: 'error',
      exercise: 'restart',
      locations: [{ file: 'app/templates/auth.yaml', line: 5 }],
    })
  })

  test('a rollback that is cancelled in its hook leaves no lock', async (context) => {
    const namespace = await scratchNamespace(context)
    const templates = { 'undo.yaml': job({ name: 'undo', hook: 'pre-rollback', script: 'sleep 600' }) }
    const cwd = makeWorkspace({ ...chartFiles('old/app', templates), ...chartFiles('app', templates) })
    const cli = startCli(
      { ...QUICK, chart: 'app', namespace, 'upgrade-from': './old/app', exercise: 'rollback' },
      { cwd },
    )
    await cli.printed(/Job\/undo is running/)
    cli.kill('SIGINT')
    const run = await cli.done

    expect((await recordsIn(namespace)).at(-1), run.output).toBe('app.3 failed')
  })

  test('a release is uninstalled only once all that need it have gone', async (context) => {
    const namespace = await scratchNamespace(context)
    const releases = [
      { name: 'db', exercise: 'all' },
      { name: 'stays', needs: ['db'] },
      { name: 'cache', exercise: 'uninstall' },
      { name: 'goes', needs: ['cache', 'db'], exercise: 'uninstall' },
    ]
    const cwd = makeWorkspace({
      ...chartFiles('app'),
      'helm-verify.yaml': JSON.stringify({ defaults: { chart: './app', namespace }, releases }),
    })
    const run = await runCli({ ...QUICK, plan: 'helm-verify.yaml', parallel: '1' }, { cwd })

    expect(run.report.runs.find(({ id }) => id === 'db').exercises.at(-1), run.output).toMatchObject({
      result: 'skipped',
      reason: 'the release is still needed by stays.',
    })
    expect(await recordsIn(namespace)).toEqual(['db.1 superseded', 'db.2 deployed', 'stays.1 deployed'])
  })
})
