import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { allOnPath } from '../../src/system/search-path.ts'
import { kubectl, scratchNamespace } from '../support/cluster.ts'
import { HELM_MAJORS, mustRun, startProcess } from '../support/process.ts'
import { apply, recordsIn, resultsOf } from '../support/releases.ts'
import { runAction } from '../support/run-action.ts'
import { startWatch } from '../support/run-cli.ts'
import { chartFiles, configMap, deployment, job, makeWorkspace } from '../support/workspace.ts'

const ATOMIC = { 3: '--atomic', 4: '--rollback-on-failure' }
const CORRUPT = 'echo "shard $((10 + 7)) is corrupt"; exit 1'
const failingHook = (script = CORRUPT) => job({ script, hook: 'pre-install,pre-upgrade', deletePolicy: 'hook-failed' })
const CRASHES = deployment({ script: `{{ if .Values.bad }}${CORRUPT}; {{ end }}sleep 3600` })
const PROBE = '          readinessProbe: {exec: {command: ["true"]}, initialDelaySeconds: 1, periodSeconds: 1}\n'

const watch = (...args: Parameters<typeof startWatch>) => startWatch(...args).done
const causeOf = ({ report }, index = 0) => report.runs[index].findings[0]
const textIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'))
    .join('\n')

test.concurrent.for(HELM_MAJORS)(
  'keeps the log of a hook that an atomic install of Helm %i removes',
  async (helm, t) => {
    const namespace = await scratchNamespace(t)
    const password = 'hunter2-Zq8vLw'
    const hook = failingHook(`echo "login with {{ .Values.password }}"; ${CORRUPT}`)
    const cwd = makeWorkspace(chartFiles('app', { 'hook.yaml': hook }))
    const command = ['helm', 'install', 'app', './app', '-n', namespace, ATOMIC[helm], '--set', `password=${password}`]
    const run = await watch([], command, { cwd, helm })
    expect(run.code, run.output).toBe(1)
    expect(run.stdout).toBe('')
    expect(causeOf(run)).toMatchObject({ rule: 'hook-failed', title: expect.stringContaining('shard 17 is corrupt') })
    expect(causeOf(run).locations[0].file).toBe('app/templates/hook.yaml')
    expect(await recordsIn(namespace)).toEqual([])
    expect(run.report.runs[0].revision).toBeUndefined()
    expect(textIn(run.reportDir)).toContain('login with')
    expect(textIn(run.reportDir) + run.output).not.toContain(password)
  },
)

test.concurrent.for(HELM_MAJORS)('explains the revision that Helm %i rolls back, and lets it', async (helm, t) => {
  const namespace = await scratchNamespace(t)
  const options = { cwd: makeWorkspace(chartFiles('app', { 'app.yaml': CRASHES + PROBE })), helm }
  await mustRun('helm', ['install', 'app', './app', '-n', namespace, '--wait'], options)
  const command = ['helm', 'upgrade', 'app', './app', `-n=${namespace}`, ATOMIC[helm], '--timeout=10s', '--set=bad=1']
  const run = await watch(['--fail-fast=true'], command, options)
  expect(run.code, run.output).toBe(1)
  expect(causeOf(run)).toMatchObject({ rule: 'crash-loop', title: expect.stringContaining('shard 17 is corrupt') })
  expect(run.stderr).toMatch(/Suspected cause \(crash-loop\).*Error: UPGRADE FAILED/s)
  expect(await recordsIn(namespace)).toEqual(['app.1 superseded', 'app.2 failed', 'app.3 deployed'])
  expect(run.report.runs[0]).toMatchObject({ revision: 3, health: 'healthy', rollback: { to: 1, state: 'healthy' } })
})

test.concurrent("judges each of a helmfile's releases, in the context that it names, and no stranger's", async (t) => {
  const namespace = await scratchNamespace(t)
  const kubeconfig = JSON.parse(await kubectl(['config', 'view', '--minify', '--flatten', '--output=json']))
  const release = (name) => `- {name: ${name}, chart: ./${name}, namespace: ${namespace}, values: [{a: b}]}`
  const cwd = makeWorkspace({
    ...chartFiles('sound'),
    ...chartFiles('hooked', { 'hook.yaml': failingHook() }),
    ...chartFiles('typo', { 'config.yaml': configMap('{{ .Values.absent.name }}') }),
    kubeconfig: JSON.stringify({ ...kubeconfig, 'current-context': '' }),
    'helmfile.yaml': `helmDefaults: {kubeContext: ${kubeconfig['current-context']}, atomic: true}
releases:\n${['sound', 'hooked', 'typo'].map(release).join('\n')}\n`,
  })
  const running = startWatch([], ['helmfile', 'sync'], { cwd, env: { KUBECONFIG: join(cwd, 'kubeconfig') } })
  await running.printed(/Watching the install/)
  const stranger = startProcess('helm', ['install', 'stranger', './hooked', '-n', namespace], { cwd }).done
  const run = await running.done
  expect(resultsOf(run), run.output).toEqual({ sound: 'passed', hooked: 'failed', typo: 'failed' })
  const causes = Object.fromEntries(run.report.runs.map(({ id, findings }) => [id, findings[0]]))
  expect(causes.hooked.title).toContain('shard 17 is corrupt')
  expect(causes.typo.locations[0]).toMatchObject({ file: 'typo/templates/config.yaml', line: 4 })
  expect((await stranger).code).toBe(1)
})

test.concurrent('explains the failure of a Helm that it did not see, from what helmfile says of it', async (t) => {
  const cwd = makeWorkspace({
    ...chartFiles('deploy/typo', { 'config.yaml': configMap('{{ .Values.absent.name }}') }),
    'deploy/helmfile.yaml': `releases: [{name: typo, chart: ./typo, namespace: ${await scratchNamespace(t)}, values: [{a: b}]}]`,
  })
  // Under another name it is never seen, as one that is too quick may not be.
  symlinkSync(allOnPath('helm', process.env)[0], join(cwd, 'unseen'))
  const command = ['helmfile', '--file', 'deploy/helmfile.yaml', '--helm-binary', join(cwd, 'unseen'), 'sync']
  const run = await startWatch([], command, { cwd }).done
  expect(resultsOf(run), run.output).toEqual({ typo: 'failed' })
  expect(causeOf(run).locations[0]).toMatchObject({ file: 'deploy/typo/templates/config.yaml', line: 4 })
})

test.concurrent('fails a command that succeeds without waiting for a broken release, as a reader', async (t) => {
  const namespace = await scratchNamespace(t)
  const meta = 'apiVersion: rbac.authorization.k8s.io/v1\nmetadata: {name: reader}'
  await apply(
    `kind: Role\n${meta}\nrules: [{apiGroups: ['*'], resources: ['*'], verbs: [get, list, watch]}]\n---
kind: RoleBinding\n${meta}\nroleRef: {kind: Role, name: reader}\nsubjects: [{kind: User, name: reader}]`,
    namespace,
  )
  const kubeconfig = JSON.parse(await kubectl(['config', 'view', '--minify', '--flatten', '--output=json']))
  kubeconfig.users[0].user.as = 'reader'
  const cwd = makeWorkspace(chartFiles('app', { 'app.yaml': deployment({ image: 'Not:an:image' }) }))
  writeFileSync(join(cwd, 'reader'), JSON.stringify(kubeconfig))
  const run = await watch(['--kubeconfig=reader'], ['helm', 'install', 'app', './app', '-n', namespace], { cwd })
  expect(run.code, run.output).toBe(1)
  expect(run.report.command).toEqual({ exitCode: 0 })
  expect(causeOf(run).resource).toBe('Deployment/app')
  expect(run.stdout).toMatch(/^NAME: app\n/)
})

test.concurrent('the action runs a script whose last word on a release counts, and keeps its inputs', async (t) => {
  const namespace = await scratchNamespace(t)
  const hook = `{{ if .Values.bad }}\n${failingHook()}{{ end }}`
  const cwd = makeWorkspace(chartFiles('app', { 'hook.yaml': hook, 'config.yaml': configMap() }))
  const script = `export HELM_NAMESPACE=${namespace}
echo "inputs: $(env | grep -c ^INPUT_), debug: $HELM_DEBUG" >/dev/stderr
helm install app ./app --set bad=1 || helm upgrade app ./app --reset-values`
  const run = await runAction({ watch: script }, { cwd, env: { HELM_DEBUG: 'false' } })
  expect(run.outputs, run.output).toMatchObject({ result: 'passed', release: 'app', namespace })
  expect(run.log).toContain('inputs: 0, debug: false')
  expect(run.report.runs[0].notes.join()).toMatch(/install of revision 1 failed.*shard 17/)
  expect(await recordsIn(namespace)).toEqual(['app.1 superseded', 'app.2 deployed'])
})

test.concurrent('explains a failed delete hook, and passes an uninstall that needs none', async (t) => {
  const namespace = await scratchNamespace(t)
  const hook = job({ script: CORRUPT, hook: 'pre-delete', deletePolicy: 'hook-failed' })
  const cwd = makeWorkspace(chartFiles('app', { 'hook.yaml': hook }))
  await mustRun('helm', ['install', 'app', './app', '-n', namespace], { cwd })
  const failed = await watch([], ['helm', 'uninstall', 'app', '-n', namespace], { cwd })
  expect(causeOf(failed)?.title, failed.output).toContain('shard 17 is corrupt')
  const passed = await watch([], ['helm', 'uninstall', 'app', '-n', namespace, '--no-hooks'], { cwd })
  expect(passed.code, passed.output).toBe(0)
  expect(passed.stderr).toContain('app is no longer installed')
})

test.concurrent('waits for the rollback of a Helm whose shell a signal has ended', async (t) => {
  const namespace = await scratchNamespace(t)
  const hooks = job({ name: 'up', script: 'sleep 60', hook: 'pre-upgrade' })
  const cwd = makeWorkspace(chartFiles('app', { 'up.yaml': hooks, 'back.yaml': job({ hook: 'post-rollback' }) }))
  await mustRun('helm', ['install', 'app', './app', '-n', namespace], { cwd })
  const running = startWatch([], ['sh', '-c', `helm upgrade app ./app -n ${namespace} --atomic; true`], {
    cwd,
    helm: 3,
  })
  await running.printed(/Job\/up is running/)
  running.kill('SIGTERM')
  const run = await running.done
  expect(await recordsIn(namespace), run.output).toEqual(['app.1 superseded', 'app.2 failed', 'app.3 deployed'])
  expect(run.code).toBe(143)
  expect(run.report.runs[0]).toMatchObject({ ending: 'cancelled', revision: 3, rollback: { to: 1, state: 'healthy' } })
})

test.concurrent('fails a refused upgrade that a script went on from, and not a needless install', async (t) => {
  const namespace = await scratchNamespace(t)
  const cwd = makeWorkspace({
    ...chartFiles('app', { 'config.yaml': configMap() }),
    // Helm takes a while over this. On a busy machine, one that fails at once can end before it is seen.
    'long.yaml': Array.from({ length: 60_000 }, (_, index) => `key${index}: 1\n`).join(''),
    'values.yaml': 'a: 1\nb: c: d\n',
  })
  const options = { cwd, env: { HELM_NAMESPACE: namespace } }
  const refused = await watch(
    [],
    ['sh', '-c', 'helm upgrade -i bad ./app -f long.yaml -f values.yaml; helm install app ./app'],
    options,
  )
  expect(resultsOf(refused), refused.output).toEqual({ app: 'passed', bad: 'failed' })
  expect(causeOf(refused, 1).locations[0]).toMatchObject({ file: 'values.yaml', line: 2 })
  const needless = await watch([], ['sh', '-c', 'helm install app ./app; helm uninstall old; exit 3'], options)
  expect(needless.report, needless.output).toMatchObject({ result: 'error', runs: [] })
})

test.concurrent('finds the lines with a values file that the script has removed', async (t) => {
  const namespace = await scratchNamespace(t)
  const app = `{{ if .Values.image }}\n${deployment({ image: '{{ .Values.image }}' })}{{ end }}`
  const cwd = makeWorkspace({ ...chartFiles('app', { 'app.yaml': app }), 'made.yaml': 'image: Not:an:image\n' })
  const script = `helm install app ./app -n ${namespace} -f made.yaml; rm made.yaml`
  const run = await runAction({ watch: script }, { cwd })
  expect(causeOf(run).locations, run.output).toMatchObject([
    { input: 'watch', key: 'image' },
    { file: 'app/templates/app.yaml', line: expect.any(Number) },
  ])
})

test.concurrent('does not call a release locked that an upgrade cannot find', async (t) => {
  const command = ['helm', 'upgrade', 'app', './app', '-n', await scratchNamespace(t)]
  const run = await watch([], command, { cwd: makeWorkspace(chartFiles('app')) })
  expect(causeOf(run).title, run.output).toContain('app is not installed')
})
