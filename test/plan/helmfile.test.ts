import { existsSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readUserValues, valuePlace } from '../../src/locate/chart/layers.ts'
import { chart, project } from './reading.ts'

const plan = 'helmfile.yaml'
const withHelmfile = (text, more = {}) => project({ ...chart('app'), [plan]: text, ...more })

test('needs, namespaces, repositories and settings are carried over', async () => {
  const { read, path, redactor } = withHelmfile(`
repositories:
  - {name: my-repo, url: "https://127.0.0.1:1", username: me}
  - {name: registry, url: 127.0.0.1:1/charts, oci: true, verify: true}
helmDefaults: {wait: true, timeout: 600, args: [--skip-crds]}
releases:
  - {name: web, namespace: a, chart: ./app, version: 1.0.0, needs: [a/db], atomic: true, timeout: 60}
  - {name: db, namespace: a, chart: my-repo/redis, version: "1.10", wait: false}
  - {name: db, namespace: b, chart: registry/redis}
`)
  const { runs, repositories, notes } = await read({ plan }, { MY_REPO_PASSWORD: 'from-the-env-9z' })
  expect(runs).toMatchObject([
    {
      id: 'a/db',
      release: 'db',
      namespace: 'a',
      chart: { reference: 'my-repo/redis', version: '1.10' },
      judging: { wait: false, timeoutMs: 600_000 },
    },
    {
      id: 'web',
      needs: ['a/db'],
      chart: { path: path('app') },
      rollback: true,
      atomic: true,
      helmArgs: ['--skip-crds'],
      judging: { wait: true, timeoutMs: 60_000 },
    },
    { id: 'b/db', chart: { reference: 'oci://127.0.0.1:1/charts/redis' } },
  ])
  expect(repositories).toEqual([
    { name: 'my-repo', url: 'https://127.0.0.1:1', args: ['--username', 'me', '--password', 'from-the-env-9z'] },
    { name: 'registry', url: 'oci://127.0.0.1:1/charts', args: [] },
  ])
  expect([notes, redactor.text('from-the-env-9z')]).toEqual([
    ['helmfile.yaml: repository registry: not carried out: verify.'],
    '***',
  ])
})

test('what is left out or not carried out is told, and no sync hook runs', async () => {
  const { read, path } = withHelmfile(`environments:
  ci: {values: [{extra: {enabled: false}}]}
---
hooks: [{events: [prepare], command: touch, args: [prepared]}]
releases:
  - {name: gone, chart: ./app, installed: false}
  - {name: extra, chart: ./app, condition: extra.enabled}
  - name: web
    chart: ./app
    needs: [extra]
    hooks: [{events: [presync, postsync], command: touch, args: [ran]}]
    jsonPatches: [{target: {kind: Service}}]
`)
  const { runs, notes } = await read({ plan, 'helmfile-args': '-e ci', namespace: 'given' })
  expect(runs).toMatchObject([{ id: 'web', namespace: 'given', needs: [] }])
  expect(notes).toEqual([
    'helmfile.yaml:6: gone has `installed: false`: it is neither installed nor removed.',
    'helmfile.yaml:7: extra is left out by its condition, extra.enabled.',
    'helmfile.yaml:8: web: not carried out: jsonPatches, presync hooks, postsync hooks.',
    'helmfile.yaml:8: web needs extra, which is not installed before it, so it does not wait for that.',
  ])
  expect([existsSync(path('prepared')), existsSync(path('ran'))]).toEqual([true, false])
  const selected = await read({ plan, 'helmfile-args': '-e ci --selector name=web' })
  expect(selected.runs).toMatchObject([{ id: 'web', needs: [] }])
})

test.each(['helmfile.d', 'all.yaml'])(
  'the files of %s go one after another, each with its own folder',
  async (plan) => {
    const { read, path } = project({
      ...chart('app'),
      'all.yaml': 'helmfiles: [helmfile.d/*.yaml]',
      'helmfile.d/00.yaml': 'releases: [{name: crds, chart: ../app}]',
      'helmfile.d/01.yaml': 'releases: [{name: a, chart: ../app}, {name: b, chart: ../app}]',
    })
    const { runs } = await read({ plan })
    expect(runs.map(({ id, needs, chart }) => [id, needs, chart.path])).toEqual([
      ['crds', [], path('app')],
      ['a', ['crds'], path('app')],
      ['b', ['crds'], path('app')],
    ])
  },
)

test('a lock file pins the version', async () => {
  const { read } = withHelmfile(
    'repositories: [{name: r, url: "https://127.0.0.1:1"}]\nreleases: [{name: db, chart: r/redis, version: ^1.0.0}]',
    {
      'helmfile.lock':
        'version: 1.0.0\ndependencies: [{name: redis, repository: "https://127.0.0.1:1", version: 1.2.3}]\n',
    },
  )
  expect((await read({ plan })).runs[0].chart.version).toBe('1.2.3')
})

test('a kubeContext is never taken to mean the current one', async () => {
  const { read, messages } = withHelmfile(
    'helmDefaults: {kubeContext: prod}\nreleases: [{name: a, chart: ./app, needs: [b]}, {name: b, chart: ./app}]',
  )
  expect(await messages({ plan, cluster: 'existing' })).toEqual([expect.stringContaining('has kubeContext "prod"')])
  expect(await read({ plan, 'kube-context': 'prod' })).toMatchObject({
    runs: [{ id: 'b' }, { needs: ['b'] }],
    notes: [],
  })
  expect((await read({ plan })).notes).toEqual([expect.stringContaining('not carried out: kubeContext "prod"')])
})

test.each([
  ['-e', { 'helmfile-args': '-e prod' }, {}, 'prod'],
  ['the last --environment', { 'helmfile-args': '-e ci --environment=prod' }, {}, 'prod'],
  ['the variable', {}, { HELMFILE_ENVIRONMENT: 'prod' }, 'prod'],
  ['default', {}, {}, 'staging'],
])('the kubeContext of the environment chosen by %s counts too, in a base as well', async (_, inputs, env, context) => {
  const { messages } = withHelmfile('bases: [base.yaml]\n---\nreleases: [{name: a, chart: ./app}]', {
    'base.yaml': 'environments: {default: {kubeContext: staging}, prod: {kubeContext: prod}, ci: }',
  })
  expect(await messages({ plan, cluster: 'existing', ...inputs }, env)).toEqual([
    expect.stringContaining(`has kubeContext "${context}"`),
  ])
})

test('the kubeContext of another environment does not count', async () => {
  const { ids } = withHelmfile(
    'environments: {prod: {kubeContext: prod}, ci: }\n---\nreleases: [{name: a, chart: ./app}]',
  )
  expect(await ids({ plan, cluster: 'existing', 'helmfile-args': '-e ci' })).toEqual(['a'])
})

test.each([
  ['an unknown key', 'releases:\n  - name: a\n    chart: ./app\n    valeus: []\n', /valeus/, 4],
  [
    'a cycle',
    'releases:\n  - {name: a, chart: ./app, needs: [b]}\n  - {name: b, chart: ./app, needs: [a]}\n',
    /a needs b needs a/,
    3,
  ],
  [
    'an unknown name',
    'releases:\n  - {name: redis, chart: ./app}\n  - {name: b, chart: ./app, needs: [reddis]}\n',
    /Did you mean "redis"/,
    3,
  ],
  ['a missing chart', 'releases:\n  - name: a\n    chart: ./nope\n', /"\.\/nope" does not exist/, 2],
  ['plain manifests', 'releases:\n  - name: a\n    chart: ./plain\n', /has no Chart.yaml/, 2],
  ['a missing values file', 'releases: [{name: a, chart: ./app, values: [nope.yaml]}]', /nope.yaml/, undefined],
])('%s is an error', async (_, text, words, line) => {
  const [problem, ...others] = await withHelmfile(text, { 'plain/a.yaml': '' }).problems({ plan })
  expect(`${problem.message}\n${problem.detail}`).toMatch(words)
  expect([problem.location.file, problem.location.line, others]).toEqual([plan, line, []])
})

test('a missing helmfile binary is named', async () => {
  expect(await withHelmfile('releases: []').messages({ plan }, { PATH: '' })).toEqual([
    expect.stringContaining('no `helmfile` on PATH'),
  ])
})

test('a helmfile that is too old for a folder is named', async () => {
  const { problems, path } = project({
    'helmfile.d/00.yaml': 'releases: []',
    'bin/helmfile': "#!/bin/sh\necho 'unknown flag: --sequential-helmfiles' >&2; exit 1\n",
  })
  expect(await problems({ plan: 'helmfile.d' }, { PATH: path('bin') })).toMatchObject([
    { fix: 'A folder of helmfiles needs helmfile 1.3.0 or later.' },
  ])
})

test('inline values, `set` and a template of values keep their lines', async () => {
  const { read, path } = withHelmfile(
    `templates:
  shared:
    values:
      - inherited: 1
releases:
  - name: web
    chart: ./app
    inherit: [{template: shared}]
    values:
      - inline: {a: 1}
      - more.yaml.gotmpl
    set:
      - name: flag
        value: 2
`,
    { 'more.yaml.gotmpl': '{{ if true }}\nplain: 1\n{{ end }}\nmade: {{ .Release.Name }}\n' },
  )
  const user = readUserValues((await read({ plan })).runs[0].values)
  const layers = { user, all: user.layers, merged: user.merged }
  const places = ['inherited', 'inline', 'flag', 'plain', 'made'].map((key) => valuePlace(layers, [key]))
  expect(places.map(({ source, line }) => [source.disk, line])).toEqual([
    [path(plan), 4],
    [path(plan), 10],
    [path(plan), 14],
    [path('more.yaml.gotmpl'), 2],
    [path('more.yaml.gotmpl'), 4],
  ])
})
