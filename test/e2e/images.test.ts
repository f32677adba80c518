import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { kubectl, scratchNamespace } from '../support/cluster.ts'
import { commitAll, repositoryWith } from '../support/git.ts'
import { HELM_MAJORS, mustRun } from '../support/process.ts'
import { QUICK } from '../support/releases.ts'
import { runCli } from '../support/run-cli.ts'
import { chartFiles, deployment, job, makeWorkspace } from '../support/workspace.ts'

/** No registry has the old image, so nothing passes unless it is replaced. */
const INPUTS = { ...QUICK, chart: 'app', images: 'acme/app=busybox:1.36' }
const OLD = '{{ .Values.image }}:{{ .Values.tag | default .Chart.Version }}'
const hook = (options) => job(options).replace('busybox:1.36', OLD)
const findingIn = ({ report }) => report.runs[0].findings[0]

describe.concurrent('images', () => {
  test.for(HELM_MAJORS)(
    'replaces it in hooks, tests, a packed subchart and exercises, with Helm %i',
    async (helm, context) => {
      const templates = {
        'web.yaml': deployment({ image: OLD }),
        'hook.yaml': hook({ hook: 'pre-install,pre-upgrade' }),
        'test.yaml': hook({ name: 'check', hook: 'test' }),
      }
      const cwd = makeWorkspace({
        ...chartFiles('app', templates, 'image: acme/app\n'),
        ...chartFiles('db', { 'db.yaml': deployment({ name: 'db', image: 'docker.io/acme/app:2' }) }),
      })
      await mustRun('helm', ['package', 'db', '--destination', 'app/charts'], { cwd })
      rmSync(join(cwd, 'db'), { recursive: true })
      await commitAll(cwd)
      const namespace = await scratchNamespace(context)
      const { report, output } = await runCli(
        { ...INPUTS, namespace, test: 'true', exercise: 'reapply' },
        { cwd, helm },
      )

      expect(report.result, output).toBe('passed')
      expect(report.runs[0].notes).toEqual([
        'Replaced docker.io/acme/app:2 with busybox:1.36 in Deployment/db.',
        'Replaced acme/app:1.0.0 with busybox:1.36 in Deployment/app, Job/app-job and Job/check.',
      ])
      const stored = await mustRun('helm', ['get', 'manifest', 'app', '--namespace', namespace], { helm })
      expect(stored.match(/image: .*/g)).toEqual(['image: busybox:1.36', 'image: busybox:1.36'])
      expect(await mustRun('git', ['status', '--porcelain'], { cwd })).toBe('')
    },
  )

  test('a line that matches nothing installs nothing', async (context) => {
    const namespace = await scratchNamespace(context)
    const cwd = makeWorkspace(chartFiles('app', { 'web.yaml': deployment() }))
    const { code, output } = await runCli({ ...INPUTS, namespace, images: 'busybux=a:1' }, { cwd })
    expect([code, output]).toEqual([2, expect.stringContaining('Did you mean "busybox:1.36"?')])
    expect(await kubectl(['get', 'secrets,deployments', '--namespace', namespace])).toBe('')
  })

  test.for([
    ['a tag that was read as a number', {}, 'tag: 20260314', 'image-name-invalid'],
    [
      'a tag that the line keeps',
      { images: 'acme/app=busybox', 'fail-fast': 'true' },
      'tag: "1.366"',
      'image-not-found',
    ],
  ])("%s fails on the chart's line", async ([, inputs, values, rule]) => {
    const cwd = makeWorkspace(
      chartFiles('app', { 'web.yaml': deployment({ image: OLD }) }, `image: acme/app\n${values}\n`),
    )
    const result = await runCli({ ...INPUTS, ...inputs }, { cwd })
    expect([findingIn(result)?.rule, findingIn(result)?.locations[0]], result.output).toMatchObject([
      rule,
      { file: 'app/values.yaml', line: 2 },
    ])
  })

  test('a chart that Helm cannot parse is not mended by the copy', async () => {
    const template = `{{ if true }}{{ define "x" }}{{ end }}{{ end }}\n${deployment({ image: 'acme/app' })}`
    const result = await runCli(INPUTS, { cwd: makeWorkspace(chartFiles('app', { 'web.yaml': template })) })
    expect(findingIn(result)?.rule, result.output).toBe('template-error')
  })

  test('with reused values, what counts is the image that the release has', async (context) => {
    const namespace = await scratchNamespace(context)
    const cwd = makeWorkspace(chartFiles('app', { 'web.yaml': deployment({ image: OLD }) }, 'image: acme/app\n'))
    await mustRun('helm', ['install', 'app', 'app', '-n', namespace, '--set', 'image=busybox,tag=latest'], { cwd })
    const inputs = { ...INPUTS, namespace, 'helm-args': '--reuse-values' }
    const { report, output } = await runCli(inputs, { cwd })
    expect(report.errors, output).toMatchObject([{ message: 'images: acme/app matches no image of the charts.' }])
    expect((await runCli({ ...inputs, images: 'busybox=busybox:1.36' }, { cwd })).code).toBe(0)
  })

  test("a change to the chart is proved on the user's line, by variants that keep the new image", async () => {
    const files = chartFiles(
      'app',
      { 'hook.yaml': hook({ hook: 'pre-install', script: 'ls {{ .Values.folder }}' }) },
      'image: acme/app\nfolder: /etc\n',
    )
    const { cwd } = await repositoryWith(files, { 'app/values.yaml': 'tag: b\nimage: acme/app\nfolder: /ect\n' })
    const result = await runCli({ ...INPUTS, base: 'HEAD~1', prove: 'true', cleanup: 'always' }, { cwd })
    expect(findingIn(result), result.output).toMatchObject({ origin: 'change', proved: true, patchResult: 'passes' })
    expect(findingIn(result).locations[0]).toMatchObject({ file: 'app/values.yaml', line: 3 })
  })

  test('the baseline and the base keep their own images, and a bad new one is blamed on the input', async () => {
    const files = chartFiles('app', { 'web.yaml': deployment({ image: OLD }) }, 'image: busybox\ntag: "1.36"\n')
    const { cwd } = await repositoryWith(files, { 'README.md': 'Only the program has changed.' })
    const inputs = {
      ...INPUTS,
      images: 'busybox=busybox:v1.36',
      base: 'HEAD~1',
      'upgrade-from': 'base',
      prove: 'true',
      cleanup: 'always',
    }
    const result = await runCli(inputs, { cwd })
    expect(findingIn(result), result.output).toMatchObject({
      rule: 'image-not-found',
      locations: [{ input: 'images' }],
      origin: 'change',
      conclusion: expect.stringContaining('passes with its own images'),
    })
    expect(findingIn(result).patch).toBeUndefined()
    expect(result.output).toContain('Upgrading app')
  })
})
