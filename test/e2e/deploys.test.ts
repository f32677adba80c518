// Upgrades of a release that people use, with other writers about.
import { describe, expect, test } from 'vitest'
import { kubectl, scratchNamespace } from '../support/cluster.ts'
import { deployed } from '../support/deployed.ts'
import { testCluster, writeKubeconfig } from '../support/kubeconfig.ts'
import { HELM_MAJORS, startProcess } from '../support/process.ts'
import { liveObject, QUICK, recordsIn } from '../support/releases.ts'
import { runCli } from '../support/run-cli.ts'
import { chartFiles, configMap, deployment, job, makeWorkspace } from '../support/workspace.ts'

const SETTING = `${configMap()}data: {v: "{{ .Values.v }}"}\n`

describe.concurrent.for(HELM_MAJORS)('with Helm %i', (helm) => {
  test("somebody else's upgrade inside the window is an error, and is not rolled back", async (context) => {
    const { namespace, plainHelm, start } = await deployed(context, helm, { 'config.yaml': SETTING })
    const running = start({ rollback: 'true', stability: '2m', set: 'v=ours' })
    await running.printed(/^Ready/m)
    await plainHelm('--set', 'v=theirs')
    const { report, output } = await running.done

    expect([report.result, report.runs[0].findings[0].rule], output).toEqual(['error', 'release-superseded'])
    expect((await liveObject('configmap/app', namespace)).data.v).toBe('theirs')
  })

  test('running into a lock whose holder is at work is an error, with no advice to remove anything', async (context) => {
    const hook = job({ hook: 'pre-upgrade', script: 'sleep 60' })
    const { namespace, start } = await deployed(context, helm, { 'hook.yaml': hook, 'config.yaml': SETTING })
    const runs = [start({}), start({})]
    const loser = await Promise.race(runs.map(({ done }) => done))
    for (const { kill } of runs) kill('SIGINT')
    await Promise.all(runs.map(({ done }) => done))

    expect([loser.report.result, loser.report.runs[0].findings[0].rule], loser.output).toEqual([
      'error',
      'release-locked',
    ])
    expect(loser.output).not.toMatch(/uninstall|rollback app|delete/i)
    expect(await recordsIn(namespace)).toEqual(['app.1 deployed', 'app.2 failed'])
  })

  test('a lock that a killed Helm left is to be undone by a rollback to the deployed revision', async (context) => {
    const hook = job({ hook: 'pre-upgrade', script: 'sleep 8' })
    const { namespace, cwd, start } = await deployed(context, helm, { 'config.yaml': SETTING, 'hook.yaml': hook })
    const killed = startProcess('helm', ['upgrade', 'app', './app', '-n', namespace], { cwd, helm })
    await kubectl(['wait', '--for=create', 'secret/sh.helm.release.v1.app.v2', '-n', namespace])
    killed.kill('SIGKILL')
    await killed.done
    const { report, output } = await start({}).done

    expect(report.runs[0].findings[0], output).toMatchObject({
      rule: 'release-locked',
      fix: expect.stringContaining('helm rollback app 1 '),
    })
  })

  test('a rollback runs no hook under --no-hooks, and prunes no history', async (context) => {
    const broken = `{{ if .Values.bad }}\n${job({ name: 'seed', script: 'exit 1' })}{{ end }}`
    const { namespace, start } = await deployed(context, helm, {
      'broken.yaml': broken,
      'restore.yaml': job({ name: 'restore', hook: 'pre-rollback' }),
    })
    const { output } = await start({
      set: 'bad=true',
      'helm-args': `--no-hooks --atomic --history-max 2 ${helm === 4 ? '--server-side=true' : ''}`,
    }).done

    expect(await recordsIn(namespace), output).toEqual(['app.1 superseded', 'app.2 failed', 'app.3 deployed'])
    expect(await liveObject('job/restore', namespace)).toBeUndefined()
  })

  test('a Job that only an upgrade with the stored values renders, and that its TTL removes, runs once', async (context) => {
    const expiring = job().replace('  backoffLimit: 0\n', '  ttlSecondsAfterFinished: 0\n')
    const slow = `${deployment()}          readinessProbe: {exec: {command: ["true"]}, initialDelaySeconds: 15, periodSeconds: 1}\n`
    const templates = {
      'all.yaml': `{{ if and .Release.IsUpgrade .Values.migrate }}\n${expiring}---\n${slow}{{ end }}`,
    }
    const { namespace, start } = await deployed(context, helm, templates, '--set', 'migrate=true')
    const { report, output } = await start({ 'helm-args': '--reuse-values', 'fail-fast': 'auto', rollback: 'true' })
      .done

    expect(report.result, output).toBe('passed')
    expect(await recordsIn(namespace)).toEqual(['app.1 superseded', 'app.2 deployed'])
    const completions = await kubectl([
      'get',
      'events',
      '-n',
      namespace,
      '--field-selector=reason=Completed',
      '-o',
      'name',
    ])
    expect(completions.trim().split('\n')).toHaveLength(1)
  })
})

test.concurrent.for(['true', 'false'])(
  "an account that may not read Helm's records gets an error that names the permission (install: %s)",
  async (install, context) => {
    const namespace = await scratchNamespace(context)
    await kubectl([
      'create',
      'rolebinding',
      'view',
      '--clusterrole=view',
      `--serviceaccount=${namespace}:default`,
      '-n',
      namespace,
    ])
    const token = (await kubectl(['create', 'token', 'default', '-n', namespace])).trim()
    const kubeconfig = writeKubeconfig(makeWorkspace(), testCluster().cluster, { token })
    const run = await runCli(
      { ...QUICK, chart: 'app', namespace, install, kubeconfig },
      { cwd: makeWorkspace(chartFiles('app')) },
    )

    expect(run.code, run.output).toBe(2)
    expect(run.report.errors[0].message).toContain(`No permission to list secrets in the namespace ${namespace}`)
  },
)
