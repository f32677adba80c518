import { describe, expect, test } from 'vitest'
import { settleImages } from '../../src/session/images.ts'
import { helm, pod } from '../locate/tracing.ts'
import { project } from '../plan/reading.ts'
import { chartFiles, makeWorkspace } from '../support/workspace.ts'

const using = (name, image, wrap = (text) => text) =>
  chartFiles(`charts/${name}`, { 'pod.yaml': wrap(pod(`      image: ${image}`)) })
const CHARTS = { ...using('api', 'registry.example.com/acme/backend:1'), ...using('web', 'nginx:1.22') }

async function settle(given, { root, read, redactor } = project(CHARTS)) {
  const inputs = { charts: 'all', cluster: 'existing', ...given }
  const host = {
    workspace: root,
    scratch: makeWorkspace(),
    env: { PATH: process.env.PATH },
    redactor,
    signal: new AbortController().signal,
  }
  const charts = async ({ path }) => ({ path, facts: { name: 'app' } })
  return settleImages({ inputs, plan: await read(inputs), host, helm, charts })
}

test('a line need match in only one run', async () => {
  expect((await settle({ images: 'nginx=a:1\nregistry.example.com/acme/backend=b:1' })).plan.notes).toEqual([])
})

test.for([
  ['registry.example.com/acme/bakend', ' Did you mean "registry.example.com/acme/backend:1"?'],
  ['acme/backend', ' Did you mean "registry.example.com/acme/backend:1"?'],
  ['nginx:1.23', ' Did you mean "nginx:1.22"?'],
  ['redis', ''],
])('%s matches nothing', async ([old, hint]) => {
  const { problems } = await settle({ images: `${old}=a:1` }).catch((error) => error)
  expect(problems).toEqual([
    {
      message: `images: ${old} matches no image of the charts.${hint}`,
      fix: expect.stringContaining('The charts use nginx:1.22 and registry.example.com/acme/backend:1.'),
    },
  ])
})

describe.for([{ shard: '1/2' }, { run: 'charts/api' }, { charts: 'changed', base: 'HEAD' }])('with %j', (inputs) => {
  function changed(files = CHARTS) {
    const made = project(files)
    for (const args of [['init'], ['add', '.'], ['commit', '-m', 'first']]) made.git(...args)
    made.write({ 'charts/api/values.yaml': 'a: 1\n' })
    return made
  }

  test("an image of another job's chart is no error, and a misspelt one is", async () => {
    const { plan } = await settle({ ...inputs, images: 'nginx=a:1' }, changed())
    expect(plan.notes).toContain('images: nginx is used only by charts that this job does not run.')
    await expect(settle({ ...inputs, images: 'ngnix=a:1' }, changed())).rejects.toThrow('Did you mean "nginx:1.22"?')
  })

  test("another job's chart that does not render fails nothing here", async () => {
    const files = { ...CHARTS, ...using('web', '{{ .Values.a.b }}') }
    const { plan, unmatchedIn } = await settle({ ...inputs, images: 'nginx=a:1' }, changed(files))
    expect(plan.notes.at(-1)).toContain('is not known')
    expect(unmatchedIn([])).toEqual([])
  })
})

test('an image that only a cluster may bring out is judged by what was installed', async () => {
  const files = using('api', 'redis', (text) => `{{ if .Release.IsUpgrade }}\n${text}{{ end }}`)
  const { unmatchedIn } = await settle({ images: 'redis=a:1' }, project(files))
  const installed = (image) => {
    const object = { apiVersion: 'v1', spec: { containers: [{ image }] } }
    return [{ report: { result: 'passed' }, snapshot: { rendered: [{ object }] } }]
  }
  expect(unmatchedIn(installed('a:1'))).toEqual([])
  expect(unmatchedIn(installed('b:1'))).toMatchObject([{ message: 'images: redis matches no image of the charts.' }])
})
