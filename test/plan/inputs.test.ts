import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { ProblemError } from '../../src/model/problem.ts'
import { INPUTS } from '../../src/plan/inputs.ts'
import { pretendPlatform } from '../support/platform.ts'
import { chart, ENCODINGS, filesOf, project, setsOf } from './reading.ts'

const KUBECONFIG = 'apiVersion: v1\nclusters: [{name: c}]\nusers:\n- name: u\n  user: {token: kube-t0ken-value}\n'
const base64 = (text) => Buffer.from(text).toString('base64')

test('a chart alone, or with every other input empty, has the defaults', async () => {
  const { read, path } = project()
  const plan = await read({ chart: 'charts/app' })
  expect(plan).toMatchObject({ cluster: { type: 'kind' }, repeat: 1, cleanup: 'auto', list: false, notes: [] })
  expect(plan.runs).toEqual([
    {
      id: 'app',
      chart: { type: 'folder', path: path('charts/app') },
      values: [],
      helmArgs: [],
      dependencyArgs: [],
      install: true,
      rollback: false,
      atomic: false,
      needs: [],
      disposable: false,
      judging: {
        timeoutMs: 300_000,
        stabilityMs: 10_000,
        failFast: 'auto',
        contactPods: 'auto',
        wait: true,
        test: true,
        failOn: 'error',
        ignore: [],
      },
    },
  ])
  const blank = Object.fromEntries(Object.keys(INPUTS).map((name) => [name, ' \r\n']))
  expect(await read({ ...blank, chart: 'charts/app' })).toEqual(plan)
})

test.each([
  [
    { test: 'False', wait: 'no' },
    { test: false, wait: false },
  ],
  [{ 'fail-fast': 'True' }, { failFast: true }],
  [{ 'fail-fast': 'off' }, { failFast: false }],
  [
    { timeout: '300', stability: '0' },
    { timeoutMs: 300_000, stabilityMs: 0 },
  ],
  [{ 'fail-on': ' Warning ' }, { failOn: 'warning' }],
  [
    { ignore: '# why\r\n- crash-loop Deployment/web # flaky\r\n\r\nservice-no-endpoints \r\n' },
    { ignore: [{ rule: 'crash-loop', resource: 'Deployment/web' }, { rule: 'service-no-endpoints' }] },
  ],
])('%j means what it says', async (inputs, judging) => {
  expect((await project().run(inputs)).judging).toMatchObject(judging)
})

test.each([
  [{ chart: 'oci://r.example/c/app:1.0.0' }, 'app', { reference: 'oci://r.example/c/app:1.0.0' }],
  [
    { chart: 'app', repo: 'https://c.example', version: '1.10' },
    'app',
    { reference: 'app', repo: 'https://c.example', version: '1.10' },
  ],
  [{ chart: 'app', repo: 'oci://r.example/c/' }, 'app', { reference: 'oci://r.example/c/app' }],
  [
    { chart: 'bitnami/redis', 'helm-args': '--version 2.0.0' },
    'redis',
    { reference: 'bitnami/redis', version: '2.0.0' },
  ],
  [{ chart: 'https://c.example/web-1.2.3-rc.1.tgz' }, 'web', { reference: 'https://c.example/web-1.2.3-rc.1.tgz' }],
])('%j is a published chart', async (inputs, id, source) => {
  const run = await project().run(inputs)
  expect([run.id, run.chart]).toEqual([id, { type: 'remote', ...source }])
})

test.each([
  './my chárts/app/',
  '"my chárts/app"',
  'my chárts\\app',
  'my chárts/app/Chart.yaml',
  'my chárts/app'.normalize('NFD'),
])('%j is the folder', async (written) => {
  const { run, path } = project(chart('my chárts/app'))
  expect((await run({ chart: written })).chart).toEqual({ type: 'folder', path: path('my chárts/app') })
})

test('lists keep their order and their text', async () => {
  const { run, path } = project({
    ...chart('charts/app'),
    'b.yaml': '',
    'a,1.yaml': '',
    '$(id) #2.yaml': '',
    'c.yaml': '',
  })
  const { values } = await run({
    'values-files': '\uFEFFb.yaml  # first\r\n\r\na,1.yaml\r\n$(id) #2.yaml\r\nc.yaml, b.yaml\r\nhttps://v.example/a,b',
    set: '# note\nhosts=a,b\ncolour="red #f00"\nimage.tag = 1.10\nempty=\nrun=$(id)',
  })
  expect(filesOf({ values })).toEqual([
    ...['b.yaml', 'a,1.yaml', '$(id) #2.yaml', 'c.yaml', 'b.yaml'].map(path),
    'https://v.example/a,b',
  ])
  expect(setsOf({ values })).toEqual(['hosts=a\\,b', 'colour=red #f00', 'image.tag=1.10', 'empty=', 'run=$(id)'])
})

test('a line of `set` that looks like two gets a note', async () => {
  const { notes } = await project().read({ chart: 'charts/app', set: 'a=1,b=2\nhosts=x,y' })
  expect(notes).toEqual([expect.stringMatching(/^set: the value of a is taken whole/)])
})

describe('the cluster', () => {
  test.each([
    ['text', KUBECONFIG],
    ['text from Windows', `\uFEFF${KUBECONFIG.replaceAll('\n', '\r\n')}`],
    ['base64', base64(KUBECONFIG)],
    ['wrapped base64', `${base64(KUBECONFIG).replace(/.{76}/g, '$&\n')}\n`],
    ['base64 of UTF-16', base64(ENCODINGS['UTF-16LE'](KUBECONFIG))],
  ])('is an existing one with a kubeconfig as %s', async (_, kubeconfig) => {
    const { read, redactor } = project()
    expect((await read({ chart: 'charts/app', kubeconfig })).cluster).toEqual({
      type: 'existing',
      kubeconfig: { text: KUBECONFIG },
    })
    expect(redactor.text('kube-t0ken-value')).toBe('***')
  })

  test('is an existing one with a path or a context', async () => {
    const { read, path } = project({ ...chart('charts/app'), config: KUBECONFIG })
    expect((await read({ chart: 'charts/app', kubeconfig: 'config' })).cluster.kubeconfig).toEqual({
      path: path('config'),
    })
    expect((await read({ chart: 'charts/app', 'kube-context': 'prod' })).cluster).toEqual({
      type: 'existing',
      context: 'prod',
    })
  })

  test.each([
    'ghcr.io me pa ss:word',
    JSON.stringify({ auths: { 'https://ghcr.io/v1/': { auth: base64('me:pa ss:word') } } }),
  ])('takes the login %s', async (login) => {
    const { read, redactor } = project()
    const { cluster } = await read({ chart: 'charts/app', 'registry-auth': login })
    expect(cluster.registryAuth).toEqual([{ registry: 'ghcr.io', username: 'me', password: 'pa ss:word' }])
    expect(redactor.text('pa ss:word')).toBe('***')
  })
})

describe('a mistake', () => {
  test.each([
    [{ chart: '' }, /^chart: there is nothing to install/],
    [{ chart: 'charts/apq' }, /^chart: "charts\/apq" does not exist/],
    [{ chart: 'charts' }, /^chart: "charts" is a folder of charts/],
    [{ chart: 'charts/app\ncharts/app' }, /^chart: takes one line/],
    [{ version: '1.0.0' }, /^version: "charts\/app" is on disk/],
    [{ repo: 'https://c.example' }, /^chart: with `repo`, give the chart's name alone/],
    [{ chart: 'app', repo: 'stable' }, /^repo: "stable" is not a URL/],
    [{ release: 'My_App' }, /^release: "My_App" is not a valid name/],
    [{ release: 'a'.repeat(54) }, /^release: .* has 54 characters, and the most is 53/],
    [{ namespace: 'a.b' }, /^namespace: "a.b" is not a valid name/],
    [{ 'values-files': 'valeus.yaml' }, /^values-files: "valeus.yaml" does not exist. Did you mean "values.yaml"/],
    [{ 'values-files': 'latin.yaml' }, /^values-files: "latin.yaml" is not UTF-8/],
    [{ 'values-files': 'charts' }, /^values-files: "charts" is a folder/],
    [{ values: 'values.yaml' }, /^values: must be a YAML mapping.*`values-files`/],
    [{ values: 'a=1' }, /^values: must be a YAML mapping.*`set`/],
    [{ values: 'a: 1\n\tb: 2' }, /^values: line \d is not valid YAML/],
    [{ set: 'a=1\n--set b=2' }, /^set: item 2 is not key=value/],
    [{ timeout: '0' }, /^timeout: must be at least one second/],
    [{ timeout: '300000' }, /^timeout: "300000" is more than 24 hours/],
    [{ test: 'maybe' }, /^test: "maybe" is neither true nor false/],
    [{ cleanup: 'on-sucess' }, /^cleanup: .* Did you mean "on-success"/],
    [{ ignore: 'crashloop' }, /^ignore: there is no rule "crashloop". Did you mean "crash-loop"/],
    [{ ignore: 'crash-loop web' }, /^ignore: "crash-loop web" is not "rule" or "rule Kind\/name"/],
    [{ parallel: '0' }, /^parallel: "0" is not a whole number/],
    [{ shard: '0/2' }, /^shard: "0\/2" is not a share/],
    [{ run: 'apq' }, /^run: there is no run "apq"/],
    [{ exclude: 'a' }, /^exclude: needs `charts`/],
    [{ 'values-file': 'a' }, /^values-file: there is no such input. Did you mean "values-files"/],
    [{ cluster: 'kind', 'kube-context': 'prod' }, /^kube-context: names an existing cluster/],
    [{ cluster: 'existing', 'load-images': 'a' }, /^load-images: applies only to `cluster: kind`/],
    [{ 'kubernetes-version': 'newest' }, /^kubernetes-version: "newest" is not a version/],
    [{ kubeconfig: '/no/such/file' }, /^kubeconfig: "\/no\/such\/file" does not exist/],
    [{ manifests: 'crds.yaml' }, /^manifests: "crds.yaml" does not exist/],
    [{ install: 'false' }, /^cluster: with `install: false`, a new kind cluster has no release/],
    [{ install: 'false', chart: '', cluster: 'existing' }, /^release: with `install: false`, name the release/],
    [{ install: 'false', rollback: 'true', cluster: 'existing' }, /^rollback: cannot be used with `install: false`/],
  ])('in %j is named', async (inputs, message) => {
    const { messages } = project({
      ...chart('charts/app'),
      'values.yaml': '',
      'latin.yaml': Buffer.from('a: é\n', 'latin1'),
    })
    expect(await messages({ chart: 'charts/app', ...inputs })).toEqual([expect.stringMatching(message)])
  })

  test('is told with all the others', async () => {
    const messages = await project().messages({
      chart: 'nope',
      timeout: 'soon',
      cluster: 'gke',
      repeat: 'x',
      'helm-args': '-n a',
    })
    expect(messages.map((message) => message.split(':')[0]).sort()).toEqual([
      'chart',
      'cluster',
      'helm-args',
      'repeat',
      'timeout',
    ])
  })

  test('of a missing checkout says so', async () => {
    expect(await project({}).problems({ chart: 'charts/app' })).toMatchObject([
      { fix: expect.stringContaining('actions/checkout') },
    ])
  })

  test('never crashes the reader', async () => {
    const { read } = project()
    const word = fc.constantFrom(
      ...'- -- -f --set = , " \' \\ # : / . * { [ ! & ~ \n \0 a 1 charts/app'.split(' '),
      ' ',
    )
    const text = fc.oneof(fc.string({ unit: word }), fc.string({ unit: 'binary' }))
    // The others would run git or helmfile for each text.
    const names = Object.keys(INPUTS).filter((name) => !['plan', 'upgrade-from'].includes(name))
    const property = fc.asyncProperty(fc.dictionary(fc.constantFrom(...names), text), async (inputs) => {
      const outcome = await read({ chart: 'charts/app', ...inputs }).catch((error) => error)
      if (outcome instanceof Error) expect(outcome).toBeInstanceOf(ProblemError)
    })
    await fc.assert(property, { seed: 1, numRuns: 500 })
  })
})

describe('a secret', () => {
  const SECRET = 'zq8Xw-hunter2-Lp'

  test.each([
    { set: `auth.password=${SECRET}` },
    { set: `env[0].name=API_TOKEN\nenv[0].value=${SECRET}` },
    { values: `db:\n  password: ${SECRET}` },
    { 'values-files': 'utf16.yaml' },
    { 'values-files': 'broken.yaml' },
    { 'helm-args': '-f utf16.yaml' },
    { 'helm-args': `--set a=1,db.password=${SECRET}` },
    { 'helm-args': `--set passwords={first,${SECRET}}` },
    { 'helm-args': `--set-literal=apiKey=${SECRET}` },
    { 'helm-args': `--set-json 'db={"password":"${SECRET}"}'` },
    { 'helm-args': '--set-file db.password=secret.txt' },
    { 'helm-args': `--password ${SECRET}` },
    { repositories: `r=https://c.example --username me --password=${SECRET}` },
    { chart: 'app', repo: `https://me:${SECRET}@c.example` },
  ])('in %j is taught to the redactor', async (inputs) => {
    const { run, redactor } = project({
      ...chart('charts/app'),
      'utf16.yaml': ENCODINGS['UTF-16LE'](`password: ${SECRET}\n`),
      'broken.yaml': `a: [\n}\npassword: "${SECRET}\n`,
      'secret.txt': `${SECRET}\n`,
    })
    await run(inputs)
    expect(redactor.text(`it said ${SECRET}.`)).toBe('it said ***.')
  })

  test.each([
    { set: `key=first line\n${SECRET}` },
    { values: `a: *${SECRET}` },
    { values: `a: "b" ${SECRET}` },
    { values: `a: |${SECRET}` },
    { values: SECRET },
    { 'helm-args': `--set a=two ${SECRET}` },
    { 'helm-args': `--set password=first-half,${SECRET}` },
    { 'helm-args': `--set a=two -${SECRET}` },
    { 'helm-args': `--set "a=${SECRET}` },
    { 'helm-args': `--kube-token=${SECRET}` },
    { 'registry-auth': `me:${SECRET}@ghcr.io` },
    { 'registry-auth': `{"auths": ${SECRET}}` },
    { repositories: SECRET },
    { kubeconfig: `apiVersion: v1 users: - user: token: ${SECRET}` },
    { kubeconfig: base64(`${SECRET} `.repeat(4)) },
  ])('in the mistake %j is not quoted', async (inputs) => {
    const told = JSON.stringify(await project().problems({ chart: 'charts/app', ...inputs }))
    expect(told).not.toContain('hunter2')
    expect(told).not.toContain(base64(SECRET).slice(0, 16))
  })
})

test("versions may have a v, and a tool's may be latest", async () => {
  const read = (version, more) =>
    project().read({ chart: 'charts/app', 'helm-version': version, 'kind-version': version, ...more })
  expect(await read('v3.19.0', { 'kubernetes-version': 'v1.34' })).toMatchObject({
    tools: { helmVersion: '3.19.0', kindVersion: '3.19.0' },
    cluster: { kubernetesVersion: '1.34' },
  })
  expect((await read('latest')).tools).toEqual({ helmVersion: 'latest', kindVersion: 'latest' })
})

test('Windows is refused before anything else is read, but can list and merge', async () => {
  const { problems, ids } = project()
  pretendPlatform('win32')
  expect(await problems({ chart: 'absent' })).toEqual([
    { message: expect.stringContaining('does not run on Windows'), fix: 'Use a Linux or macOS runner, or WSL.' },
  ])
  expect(await ids({ chart: 'charts/app', list: 'true' })).toEqual(['app'])
  expect(await ids({ merge: 'reports' })).toHaveLength(1)
})
