import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { allOnPath } from '../../src/system/search-path.ts'
import { jobEnv, pullEvent } from '../github/posting.ts'
import { commitAll } from '../support/git.ts'
import { startGitHub } from '../support/github/server.ts'
import { runAction, startAction } from '../support/run-action.ts'
import { chartFiles, makeWorkspace } from '../support/workspace.ts'

const TOKEN = 'k8s-bearer-7f3a9c1e5b'
/** These runs all end before a cluster is asked anything. */
const kubeconfig = JSON.stringify({
  'current-context': 'test',
  contexts: [{ name: 'test', context: { cluster: 'test', user: 'test' } }],
  clusters: [{ name: 'test', cluster: { server: 'https://127.0.0.1:1' } }],
  users: [{ name: 'test', user: { token: TOKEN } }],
})
const dependencies = [{ name: 'store', version: '1.0.0', repository: 'file://../moved' }]
const cwd = makeWorkspace({
  ...chartFiles('broken'),
  'broken/Chart.yaml': JSON.stringify({ apiVersion: 'v2', name: 'broken', version: '1.0.0', dependencies }),
  'a-file': '',
})
const failing = { chart: 'broken', kubeconfig }

describe.concurrent('the main step', () => {
  test('tells all input errors at once, with no stack trace, in the report folder that was asked for', async () => {
    const folder = makeWorkspace()
    const run = await runAction(
      { chart: './absent', timeout: 'soon', 'report-dir': folder, 'fail-on': 'never' },
      { cwd },
    )
    expect(run).toMatchObject({
      code: 1,
      outputs: { result: 'error', report: join(folder, 'report.json'), kubeconfig: '' },
      post: { code: 0 },
    })
    expect(run.report.errors.map(({ message }) => message).join()).toMatch(/chart.*timeout|timeout.*chart/)
    expect(run.summary).toContain('soon')
    expect(run.output).not.toMatch(/^\s+at .*:\d+:\d+/m)
    expect(readdirSync(run.runnerTemp)).toEqual([])
  })

  test.for([
    ['error', 1],
    ['never', 0],
  ])('with fail-on: %s, a failure is told as one and exits %i', async ([failOn, code]) => {
    const run = await runAction({ ...failing, 'fail-on': failOn }, { cwd })
    expect(run).toMatchObject({
      code,
      outputs: { result: 'failed', 'root-cause': 'dependency-missing', release: 'broken' },
    })
    expect(run.errors).toMatchObject([{ file: 'broken/Chart.yaml' }])
  })

  test('keeps its verdict when the report folder cannot be written, or the earlier report read', async () => {
    const run = await runAction({ ...failing, 'report-dir': 'a-file/report', 'previous-report': 'a-file' }, { cwd })
    expect(run.outputs).toMatchObject({ result: 'failed', report: '' })
    expect(run.summary).toContain('The report folder could not be written')
    expect(run.summary).toContain('The earlier report was not compared with')
  })

  test('gives the token to no child process, and keeps its verdict when GitHub is down', async () => {
    const github = await startGitHub({ repository: 'acme/charts' })
    github.fail({ how: 503 })
    const spies = makeWorkspace()
    for (const name of ['helm', 'git']) {
      const [real] = allOnPath(name, process.env)
      const script = `#!/bin/sh\n{ env; echo "${name} $@"; } >> ${spies}/seen\nexec ${real} "$@"\n`
      writeFileSync(join(spies, name), script, { mode: 0o755 })
    }
    const env = { ...jobEnv(github, pullEvent('abc')), PATH: `${spies}:${process.env.PATH}` }
    const run = await runAction({ ...failing, 'github-token': github.token, 'fail-on': 'never' }, { cwd, env })
    expect(run).toMatchObject({ code: 0, outputs: { result: 'failed' } })
    expect(run.commands.filter(({ name }) => name === 'warning')).toMatchObject([
      { message: expect.stringMatching(/is down.*HTTP 503/) },
    ])
    const seen = readFileSync(join(spies, 'seen'), 'utf8')
    expect(seen).toMatch(/^helm /m)
    expect(seen).toMatch(/^git /m)
    expect(seen + run.log + run.summary + JSON.stringify([run.report, run.state])).not.toContain(github.token)
  })

  test('masks the credentials that it was given, and not the secrets of the chart', async () => {
    const run = await runAction(
      { ...failing, kubeconfig: btoa(kubeconfig), set: 'adminPassword=chart-secret-9d2c' },
      { cwd },
    )
    const masks = run.commands.filter(({ name }) => name === 'add-mask').map(({ message }) => message)
    expect(masks).toContain(TOKEN)
    expect(masks.join()).not.toContain('chart-secret')
  })

  test('lists the runs, and passes when nothing changed, with no tool and no cluster', async () => {
    const cwd = makeWorkspace({ ...chartFiles('charts/a'), ...chartFiles('charts/b') })
    const base = await commitAll(cwd)
    const refuse = '#!/bin/sh\nexit 1\n'
    const env = { PATH: `${makeWorkspace({ helm: refuse, kind: refuse, docker: refuse })}:${process.env.PATH}` }

    const listed = await runAction({ charts: 'all', list: 'true' }, { cwd, env })
    expect(JSON.parse(listed.outputs.runs).map(({ id }) => id)).toEqual(['charts/a', 'charts/b'])
    const idle = await runAction({ charts: 'changed', base }, { cwd, env })
    expect(idle).toMatchObject({ code: 0, outputs: { result: 'passed', kubeconfig: '' }, errors: [] })
  })

  test('ends on a cancellation while a tool hangs', async () => {
    const env = { PATH: `${makeWorkspace({ helm: '#!/bin/sh\nexec sleep 600\n' })}:${process.env.PATH}` }
    const step = startAction(failing, { cwd, env })
    await step.printed(/Using context/)
    step.kill('SIGTERM')
    const run = await step.done
    expect(run).toMatchObject({ code: 1, report: { result: 'error', errors: [{ message: 'Cancelled by SIGTERM.' }] } })
  })
})
