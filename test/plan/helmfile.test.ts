import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { expect, test } from 'vitest'
import { valuesArgs } from '../../src/helm/values.ts'
import { parseValues } from '../../src/system/yaml.ts'
import { chart, project } from './reading.ts'

const plan = 'helmfile.yaml'
const withHelmfile = (text, more = {}) => project({ ...chart('app'), [plan]: text, ...more })
const inlineOf = ({ values }) => parseValues(values.inline).documents[0]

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

test('plain values files stay files, and the merged values are what helmfile would give', async () => {
  const { read, path, redactor } = withHelmfile(
    `releases:
  - name: web
    chart: ./app
    missingFileHandler: Warn
    values:
      - first.yaml
      - {a: inline, b: inline, quoted: "yes", note: "ref+echo://vault-9z-value"}
      - absent.yaml
      - values.yaml.gotmpl
      - later/*.yaml
    set:
      - {name: hosts, value: "a,b"}
      - {name: ports, values: [1, 2]}
      - {name: text, file: first.yaml}
    setString: [{name: tag, value: "1,0"}]
`,
    {
      'first.yaml': 'a: first\nenabled: yes\n',
      'values.yaml.gotmpl': 'name: {{ .Release.Name }}\nc: template\n',
      'later/one.yaml': 'b: later\n',
      'input.yaml': 'c: input\n',
    },
  )
  const [run] = (
    await read({ plan, 'values-files': 'input.yaml', values: 'd: input', set: 'e=1', 'helm-args': '--no-hooks' })
  ).runs
  expect(run.values.files).toEqual(['first.yaml', 'later/one.yaml', 'input.yaml'].map(path))
  expect(inlineOf(run)).toEqual({ a: 'inline', quoted: 'yes', note: 'vault-9z-value', name: 'web', d: 'input' })
  expect(run.values.set).toEqual(['hosts=a,b', 'e=1'])
  expect(run.helmArgs).toEqual([
    '--set',
    'ports={1,2}',
    '--set-file',
    `text=${path('first.yaml')}`,
    '--set-string',
    'tag=1\\,0',
    '--no-hooks',
  ])
  expect([run.judging.wait, redactor.text('vault-9z-value')]).toEqual([false, '***'])
})

test('the chart gets the values that `helmfile template` gives it', async () => {
  const { read, root } = withHelmfile(
    String.raw`releases:
  - name: web
    chart: ./app
    values:
      - first.yaml
      - {nested: {b: inline, gone: null}, list: [3], text: "010", date: "2026-01-01", time: "1:30", big: 1.0e+21}
      - values.yaml.gotmpl
      - last.yaml
    set:
      - {name: commas, value: "a,b"}
      - {name: braces, value: "{a,b}"}
      - {name: slash, value: 'a\\b'}
      - {name: 'dotted\.key', value: 7}
      - {name: ports, values: [1, "x,y"]}
    setString: [{name: tag, value: 1}]
`,
    {
      'app/templates/values.yaml': 'kind: Values\nvalues: {{ toJson .Values }}\n',
      'first.yaml': 'nested: {a: yes, b: first, c: first, gone: 1}\nlist: [1, 2]\nversion: 1.10\n',
      'values.yaml.gotmpl': 'nested: {c: {{ .Release.Name }}, d: template}\nlines: |\n  one\n  two\n',
      'last.yaml': 'nested: {d: last}\n',
    },
  )
  const valuesFrom = (program, args) =>
    JSON.parse(/^values: (.*)/m.exec(execFileSync(program, args, { cwd: root, stdio: 'pipe' }).toString())[1])
  const [{ values, helmArgs }] = (await read({ plan })).runs
  expect(valuesFrom('helm', ['template', 'app', ...valuesArgs(values, root), ...helmArgs])).toEqual(
    valuesFrom('helmfile', ['template', '--skip-deps']),
  )
})

test('values that files cannot reach in their order all go inline', async () => {
  const { read } = withHelmfile('releases: [{name: web, chart: ./app, values: [x.yaml, {a: 0}, z.yaml]}]', {
    'x.yaml': 'a: {x: 1}',
    'z.yaml': 'a: {z: 1}',
  })
  const [run] = (await read({ plan })).runs
  expect([run.values.files, inlineOf(run)]).toEqual([[], { a: { z: 1 } }])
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
