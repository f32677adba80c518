import { expect, test } from 'vitest'
import { readHelmCalls } from '../../src/plan/helm-call.ts'
import { chart, project } from './reading.ts'

function callsOf(line, env = {}) {
  const made = project({ ...chart('app'), 'prod.yaml': 'a: 1\n', 'helmfile123/values': 'b: 2\n' })
  const started = { argv: line.split(' '), cwd: made.root, env }
  return { ...made, calls: readHelmCalls(started, { workspace: made.root, env, redactor: made.redactor }) }
}

test.for([
  ['helm upgrade --install web app --wait', ['upgrade web']],
  ['/usr/bin/helm3 --kube-context prod -n shop install --atomic web --timeout 1m repo/app', ['install web']],
  ['helm install --server-side web app', ['install web']],
  ['helm install app --generate-name', ['install undefined']],
  ['helm rollback web 3', ['rollback web']],
  ['helm delete --keep-history a b --cascade orphan', ['uninstall a', 'uninstall b']],
  ['helm upgrade web app --dry-run=server', ['render web']],
  ['helm upgrade web app --dry-run=none', ['upgrade web']],
  ['helm template -s templates/a.yaml web app', ['render web']],
  ['helm diff upgrade web app', []],
  ['helm install web app --help', []],
  ['helm constructor', []],
  ['helmfile install web app', []],
])('%j', ([line, expected]) => {
  expect(callsOf(line).calls.map(({ verb, release }) => `${verb} ${release}`)).toEqual(expected)
})

test('flags that name a cluster win over the variables', () => {
  const line =
    'helm install web app -n a --namespace=b --kube-context=prod --kubeconfig k --kube-as-group x --kube-as-group y'
  const { calls, path } = callsOf(line, { HELM_NAMESPACE: 'c', HELM_DRIVER: 'configmap' })
  expect(calls[0].kubeconfig).toBe(path('k'))
  expect(calls[0].env).toEqual({
    HELM_NAMESPACE: 'b',
    HELM_KUBECONTEXT: 'prod',
    HELM_KUBEASGROUPS: 'x,y',
    HELM_DRIVER: 'configmap',
  })
})

test("reads the chart and values, keeps the text of helmfile's, and hides their secrets", () => {
  const line = 'helm install web app -f prod.yaml -f helmfile123/values --set db.password=Zq8vLw-hunter --wait=false'
  const { calls, path, redactor } = callsOf(line)
  expect(calls[0]).toMatchObject({ chart: { type: 'folder', path: path('app') }, waits: false, flags: [] })
  expect(calls[0].values).toMatchObject([{ path: path('prod.yaml') }, { text: 'b: 2\n' }, { flag: '--set' }])
  expect(redactor.text('it is Zq8vLw-hunter')).not.toContain('hunter')
})

test.for(['-f -', '-f /dev/stdin', '--set-file a=/dev/fd/0'])('takes nothing from the input of %s', (flag) => {
  expect(callsOf(`helm install web app ${flag}`).calls[0].values).toBeUndefined()
})

test("a watch looks at an existing cluster with no window, under the runner's defaults too", async () => {
  const { read } = project()
  const plan = await read({ watch: 'make deploy', test: 'true', install: 'true', cleanup: 'auto', rollback: 'false' })
  expect(plan).toMatchObject({ cluster: { type: 'existing' }, prove: false, watch: { waits: true } })
  expect(plan.runs).toMatchObject([{ install: false, judging: { stabilityMs: 0, test: false } }])
  expect((await read({ watch: 'make deploy', stability: '10s' })).runs[0].judging.stabilityMs).toBe(10_000)
})

test.for([
  ['rollback', 'true'],
  ['cluster', 'kind'],
  ['cleanup', 'always'],
  ['helm-args', '--atomic'],
  ['plan', 'helmfile.yaml'],
  ['set', 'a=1'],
])('refuses %s', async ([name, text]) => {
  expect(await project().messages({ watch: 'make deploy', [name]: text })).toEqual([
    expect.stringMatching(new RegExp(`^${name}: .*\`watch\``)),
  ])
})
