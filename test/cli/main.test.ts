import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { writeKubeconfig } from '../support/kubeconfig.ts'
import { lastSnapshot } from '../support/recordings.ts'
import { runCli } from '../support/run-cli.ts'
import { chartFiles, makeWorkspace } from '../support/workspace.ts'

const dependencies = [{ name: 'store', version: '1.0.0', repository: 'file://../moved' }]
const cwd = makeWorkspace({
  ...chartFiles('charts/broken'),
  'charts/broken/Chart.yaml': JSON.stringify({ apiVersion: 'v2', name: 'broken', version: '1.0.0', dependencies }),
})
const failing = { chart: 'charts/broken', kubeconfig: writeKubeconfig(cwd, { server: 'https://127.0.0.1:1' }) }
const ESCAPE = '\u001b['

describe.concurrent('the CLI', () => {
  test.for([
    [['--version'], 0, manifest.version],
    [['--help'], 0, '--values-files'],
    [[], 2, 'Usage:'],
    [['--chrt', 'app'], 2, '--chrt is not a flag of helm-verify.'],
    [['explain', 'absent.json'], 2, 'The snapshot absent.json could not be read'],
    [['explain', 'charts/broken/Chart.yaml'], 2, 'charts/broken/Chart.yaml'],
  ])('%j exits %i', async ([args, code, words]) => {
    const run = await runCli(args, { cwd })
    expect(run).toMatchObject({ code, output: expect.stringContaining(words) })
    expect(run.output).not.toContain('unexpectedly')
  })

  test('prints the list of runs alone on standard output', async () => {
    const { stdout } = await runCli(['--charts', 'all', '--list'], { cwd })
    expect(JSON.parse(stdout)).toMatchObject([{ id: 'charts/broken' }])
  })

  test("lists paths whole when a word of one is some chart's password, but not a generated one", async () => {
    const chart = (name) => ({ [`charts/${name}/Chart.yaml`]: `{ apiVersion: v2, name: ${name}, version: 1.0.0 }` })
    const cwd = makeWorkspace({
      ...chart('heron-apps'),
      ...chart('shop'),
      'charts/shop/ci/quilt-values.yaml': 'a: { password: heron }\nb: { password: quilt }\n',
      'charts/shop/ci/x7Kq92LmZp41Vw-values.yaml': 'password: x7Kq92LmZp41Vw\n',
    })
    const { stdout } = await runCli(['--charts', 'all', '--list'], { cwd })
    expect(JSON.parse(stdout)).toMatchObject([
      { id: 'charts/heron-apps', chart: 'charts/heron-apps' },
      { 'values-files': ['charts/shop/ci/quilt-values.yaml'] },
      { 'values-files': ['charts/shop/ci/***-values.yaml'] },
    ])
  })

  test('exits 1 on a failure, leaves nothing but the report, and explains its snapshot again', async () => {
    const TMPDIR = makeWorkspace()
    const run = await runCli(failing, { cwd, env: { TMPDIR, FORCE_COLOR: undefined } })
    expect(run.code).toBe(1)
    expect(run.stdout).toContain('dependency-missing')
    expect(run.output).not.toContain(ESCAPE)
    expect(readdirSync(TMPDIR)).toEqual([])

    const snapshot = readdirSync(run.reportDir, { recursive: true }).find((name) => name.endsWith('snapshot.json'))
    const again = await runCli(['explain', join(run.reportDir, snapshot)], { env: { FORCE_COLOR: undefined } })
    expect(again).toMatchObject({ code: 1, stdout: run.stdout })
    expect(run.stderr.trimEnd().split('\n').at(-1)).toBe(`Summary: ${join(run.reportDir, 'summary.md')}`)
  })

  test('explains several snapshots as one report, and names one that it cannot read', async () => {
    const saved = (name) => JSON.stringify(lastSnapshot(name))
    const cwd = makeWorkspace({
      'a/snapshot.json': saved('healthy-alarming-logs'),
      'b/snapshot.json': saved('image-tag-missing'),
      'c/snapshot.json': '{',
    })
    const { code, stdout } = await runCli(['explain', ...['a', 'b', 'c'].map((it) => `${it}/snapshot.json`)], { cwd })
    expect(stdout).toMatch(/c\/snapshot.json is not JSON.* b +failed +image-not-found.* a +passed/s)
    expect(code).toBe(1)
  })

  test('colours its report when asked to', async () => {
    const run = await runCli(failing, { cwd, env: { FORCE_COLOR: '1', NO_COLOR: undefined } })
    expect(run.stdout).toContain(ESCAPE)
  })
})
