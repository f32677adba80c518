import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { HELM_FLAGS } from '../../src/plan/helm-flags.ts'
import { chart, filesOf, project } from './reading.ts'

test.each([
  ['--set "a=b c" --skip-crds', ['--set', 'a=b c', '--skip-crds']],
  ['--set a=$(id) --set b=$HOME#x', ['--set', 'a=$(id)', '--set', 'b=$HOME#x']],
  ["# don't\r\n--no-hooks \\\r\n  --description 'a # b' # it's why\r\n", ['--no-hooks', '--description', 'a # b']],
  ['--description --namespace', ['--description', '--namespace']],
  ['--history-max=3 --force-conflicts=false', ['--history-max', '3']],
  ['--server-side false', ['--server-side', 'false']],
  ['--install --create-namespace --wait-for-jobs --debug -o json --dry-run=none', []],
  ['--a-future-flag 7 --another-one', ['--a-future-flag=7', '--another-one']],
  ['--wait legacy', ['--wait=legacy']],
  ['--wait=legacy --wait=F', []],
  ...['1', 't', 'T', 'TRUE', 'True', 'true'].map((value) => [`--no-hooks=${value}`, ['--no-hooks']]),
  ...['0', 'f', 'F', 'FALSE', 'False', 'false'].map((value) => [`--no-hooks --no-hooks=${value}`, []]),
  ['--no-hooks=0 --skip-crds=1 --no-hooks --no-hooks', ['--skip-crds', '--no-hooks']],
  ['--generate-name=false --dry-run=false -i=true', []],
  ["--set 'a={1,2},b=x\\,y,' --set ''", ['--set', 'a={1,2},b=x\\,y,', '--set', '']],
])('%j goes to Helm as %j', async (text, args) => {
  const { values, helmArgs } = await project().run({ 'helm-args': text })
  expect([...values.flatMap(({ flag, argument }) => [flag, argument]), ...helmArgs]).toEqual(args)
})

test.each([
  [{ 'helm-args': '--atomic' }, { rollback: true, atomic: true }],
  [{ rollback: 'true' }, { rollback: true, atomic: false }],
  [
    { 'helm-args': '--atomic', rollback: 'false' },
    { rollback: false, atomic: false },
  ],
  [{ 'helm-args': '--rollback-on-failure=T' }, { rollback: true, atomic: true }],
  [{ 'helm-args': '--atomic', install: 'false', cluster: 'existing' }, { rollback: false }],
  [{ 'helm-args': '--atomic=false' }, { rollback: false }],
  [{ 'helm-args': '--wait --timeout 10m' }, { judging: { wait: true, timeoutMs: 600_000 } }],
  [{ 'helm-args': '--wait=false' }, { judging: { wait: false } }],
  [{ 'helm-args': '--wait=hookOnly' }, { judging: { wait: false } }],
  [{ 'helm-args': '--timeout=10m', timeout: '1m' }, { judging: { timeoutMs: 60_000 } }],
])('%j stands for a setting', async (inputs, expected) => {
  expect(await project().run(inputs)).toMatchObject({ ...expected, helmArgs: [] })
})

test("ct's flags are read with those of the step, where the last one counts", async () => {
  const { read } = project({
    ...chart('charts/app'),
    'ct.yaml':
      'helm-extra-args: --no-hooks --skip-crds=1 --atomic\nhelm-dependency-extra-args: --verify=0 --skip-refresh=T --keyring k',
  })
  expect((await read({ charts: 'all', 'helm-args': '--no-hooks=false' })).runs).toMatchObject([
    { helmArgs: ['--skip-crds'], dependencyArgs: ['--skip-refresh', '--keyring', 'k'], atomic: true },
  ])
})

test('files among the flags are found from the workspace', async () => {
  const { run, path } = project({ ...chart('charts/app'), 'a.yaml': '', 'b.yaml': '', 'c.yaml': '' })
  const { values, helmArgs } = await run({
    'values-files': 'a.yaml',
    'helm-args': '-fb.yaml --values c.yaml,a.yaml --set-file k=a.yaml --ca-file a.yaml --post-renderer plugin',
  })
  expect(filesOf({ values })).toEqual(['a.yaml', 'b.yaml', 'c.yaml', 'a.yaml'].map(path))
  expect(values.at(-1)).toMatchObject({ flag: '--set-file', argument: `k=${path('a.yaml')}` })
  expect(helmArgs).toEqual(['--ca-file', path('a.yaml'), '--post-renderer', 'plugin'])
})

test.each([
  ['-n other', /-n would move the release/],
  ['-nother', /-n would move the release/],
  ['-in other', /write -i apart/],
  ['--namespace=other', /Use `namespace`/],
  ['--kube-context prod', /Use `kube-context`/],
  ['--kubeconfig=x', /Use `kubeconfig`/],
  ['--kube-as-user admin', /as another user/],
  ['--dry-run', /would install nothing/],
  ['--dry-run=server', /would install nothing/],
  ['--generate-name', /Use `release`/],
  ['--timeout', /--timeout needs a value/],
  ['--timeout soon', /^helm-args --timeout: "soon" is not a duration/],
  ['--no-hooks=maybe', /--no-hooks takes true or false/],
  ['--skip-crd', /Did you mean --skip-crds/],
  ['--skip-crds my-chart', /the word after --skip-crds belongs to no flag/],
  ['--set "a=b', /a quote is never closed/],
  ['--set replicas', /--set takes key=value/],
  ['--set-string hosts=a.example,b.example', /--set-string takes key=value, and splits on commas/],
  ['--set a={1,2},,b=3', /--set takes key=value/],
])('%j is refused', async (text, message) => {
  expect((await project().messages({ chart: 'charts/app', 'helm-args': text }))[0]).toMatch(message)
})

test('the table knows each flag of the installed Helm, and whether it takes a value', () => {
  const help = execFileSync('helm', ['upgrade', '--help'], { encoding: 'utf8' })
  const flags = [...help.matchAll(/^ +(?:-\w, )?(--[\w-]+)( \w+(?= ))?/gm)].map(([, name, type]) => [
    name,
    type !== undefined,
  ])
  expect(flags.length).toBeGreaterThan(40)
  expect(flags.map(([name]) => [name, HELM_FLAGS.has(name) && HELM_FLAGS.get(name).takesValue === true])).toEqual(flags)
  expect(flags.filter(([name]) => !HELM_FLAGS.has(name))).toEqual([])
})
