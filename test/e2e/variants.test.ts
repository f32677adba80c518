import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { kubectl, scratchNamespace, uniqueName } from '../support/cluster.ts'
import { commitAll, repositoryWith, writeFiles } from '../support/git.ts'
import { HELM_MAJORS, mustRun } from '../support/process.ts'
import { apply, clusterRole, deleteAfter, liveObject, QUICK, recordsIn, widgets } from '../support/releases.ts'
import { runAction, startAction } from '../support/run-action.ts'
import { runCli } from '../support/run-cli.ts'
import { chartFiles, deployment, job, makeWorkspace } from '../support/workspace.ts'

const PROVING = { ...QUICK, chart: 'app', base: 'HEAD~1', prove: 'true' }
const SCRIPT =
  '{{ .Values.first }}; [ {{ .Values.mode }} = steady ] || { echo error: unknown mode {{ .Values.mode }}; exit 1; }'
const VALUES = 'first: "true"\nmode: steady\nunread: 1\n'
const appWith = (templates = {}, values = VALUES) =>
  chartFiles('app', { 'hook.yaml': job({ hook: 'pre-install,pre-upgrade', script: SCRIPT }), ...templates }, values)
const BREAKING = {
  'app/Chart.yaml': [['1.0.0', '1.1.0']],
  'app/values.yaml': [['mode: steady\nunread: 1', 'mode: wobbly\nunread: 2']],
}

const findingIn = ({ report }) => report.runs[0].findings[0]
const variantsIn = ({ report }) => report.runs[0].variants?.map(({ name, result }) => `${name}: ${result}`).sort()

/** Those of the release's name, wherever they are, that are not on their way out. */
async function namespacesWith(release) {
  const each = '--output=jsonpath={.items[*].metadata.namespace}'
  const text = await kubectl([
    'get',
    'jobs,secrets',
    '--all-namespaces',
    `--field-selector=metadata.name=${release}-job`,
    each,
  ])
  const names = text.split(' ').filter(Boolean)
  return (await Promise.all(names.map(async (name) => ((await liveObject(`namespace/${name}`)) ? name : [])))).flat()
}

describe.concurrent('which change broke it', () => {
  test.for(HELM_MAJORS)('is proved, and nothing else is touched, with Helm %i', async (helm, context) => {
    const [namespace, release] = [await scratchNamespace(context), uniqueName()]
    const { cwd, base, head } = await repositoryWith(appWith(), BREAKING)
    const result = await runAction({ ...PROVING, namespace, release }, { cwd, helm })

    expect(result.errors[0], result.log).toMatchObject({ file: 'app/values.yaml', line: '2' })
    expect(result.errors[0].message).toMatch(/^This change breaks it; with it undone, the release passes\./)
    expect(findingIn(result)).toMatchObject({ origin: 'change', proved: true, patchResult: 'passes' })
    expect(variantsIn(result)).toEqual(
      ['Unchanged: same', 'With the change to mode undone: passes'].flatMap((it) => [it, it]),
    )
    expect(result.report).toMatchObject({
      result: 'failed',
      commit: head,
      runs: [{ base: { commit: base, changes: 3 } }],
    })
    expect(result.log).toMatch(/Cause \(hook-failed\): .*unknown mode wobbly[\s\S]*Trying a variant/)
    expect(await namespacesWith(release)).toEqual([namespace])
    expect(await recordsIn(namespace)).toEqual([`${release}.1 failed`])
    expect(await mustRun('git', ['status', '--porcelain', '--ignored'], { cwd })).toBe('')

    const snapshot = join(result.outputs.report, '..', 'runs', release, 'snapshot.json')
    expect((await runCli(['explain', snapshot])).output).toContain('This change breaks it; with it undone')
    await mustRun('git', ['apply', '-'], { cwd, input: findingIn(result).patch })
    expect(readFileSync(join(cwd, 'app/values.yaml'), 'utf8')).toContain('mode: steady\nunread: 2')
  })

  test('is only narrowed on a cluster that is not ours', async () => {
    const { cwd } = await repositoryWith(appWith(), BREAKING)
    const result = await runCli({ ...PROVING, prove: 'auto' }, { cwd })
    expect(findingIn(result), result.output).toMatchObject({ origin: 'change', locations: { 0: { line: 2 } } })
    expect([findingIn(result).proved, findingIn(result).patchResult, variantsIn(result)]).toEqual([
      undefined,
      undefined,
      undefined,
    ])
  })

  test('is none, when the base has the fault with another word in it', async () => {
    const { cwd } = await repositoryWith(appWith({}, VALUES.replace('steady', 'wobbly')), {
      'app/values.yaml': [['wobbly', 'shaky']],
    })
    const result = await runCli(PROVING, { cwd })
    expect(findingIn(result), result.output).toMatchObject({
      origin: 'base',
      proved: true,
      conclusion: 'The base fails in the same way.',
    })
  })

  test('is told for each values file by itself, and installed once for those that are alike', async () => {
    const ci = {
      'app/ci/a-values.yaml': 'mode: wobbly\n',
      'app/ci/b-values.yaml': 'unread: 3\n',
      'app/ci/c-values.yaml': 'unread: 4\n',
    }
    const { cwd } = await repositoryWith({ ...appWith(), ...ci }, BREAKING)
    const { report, output } = await runCli({ ...QUICK, charts: 'app', base: 'HEAD~1', prove: 'true' }, { cwd })
    const told = report.runs.map(({ findings: [{ origin, proved }], variants }) => [
      origin,
      proved,
      variants !== undefined,
    ])
    expect(told, output).toEqual([
      ['base', undefined, false],
      ['change', true, true],
      ['change', undefined, false],
    ])
  })

  test('is none, when the unchanged chart passes elsewhere', async (context) => {
    const namespace = await scratchNamespace(context)
    const values = VALUES.replace('"true"', `'! grep -q ${namespace} /etc/resolv.conf || exit 3'`)
    const { cwd } = await repositoryWith(appWith({}, values), { 'app/templates/hook.yaml': [['unknown', 'strange']] })
    const result = await runCli({ ...PROVING, namespace }, { cwd })
    expect(variantsIn(result), result.output).toContain('Unchanged: passes')
    expect(findingIn(result).origin).toBeUndefined()
  })

  test('is not tried where a variant would take a name that the failed release has', async (context) => {
    const role = uniqueName()
    deleteAfter(context, `clusterrole/${role}`)
    const files = appWith({
      'role.yaml': clusterRole(role, { 'helm.sh/hook': 'pre-install', 'helm.sh/hook-weight': '-1' }),
    })
    const result = await runCli(PROVING, await repositoryWith(files, BREAKING))
    expect(result.report.runs[0].notes, result.output).toContain(
      `Not tried: ClusterRole/${role} already exists, outside the variant's namespace.`,
    )
    expect([findingIn(result).origin, findingIn(result).proved]).toEqual(['change', undefined])
  })

  test('is proved under another release name, where that avoids the clash', async () => {
    const hook = job({ hook: 'post-install', script: SCRIPT })
    const [files, release] = [
      appWith({ 'hook.yaml': hook, 'role.yaml': clusterRole('{{ .Release.Name }}-reader') }),
      uniqueName(),
    ]
    const result = await runCli({ ...PROVING, release }, await repositoryWith(files, BREAKING))
    expect(findingIn(result), result.output).toMatchObject({ proved: true, patchResult: 'passes' })
    expect(await kubectl(['get', 'clusterroles', '--output=name'])).not.toContain(release)
  })

  test('is not tried where a variant would lack what the first namespace has', async (context) => {
    const namespace = await scratchNamespace(context)
    await apply('apiVersion: v1\nkind: Secret\nmetadata: {name: theirs}\n', namespace)
    const hook = `${job({ hook: 'pre-install', script: SCRIPT })}          envFrom: [{secretRef: {name: theirs}}]\n`
    const result = await runCli(
      { ...PROVING, namespace },
      await repositoryWith(appWith({ 'hook.yaml': hook }), BREAKING),
    )
    expect(result.report.runs[0].notes.join(), result.output).toContain('Not tried: It needs Secret/theirs')
    expect(result.report.runs[0].variants.some(({ installed }) => installed)).toBe(false)
  })

  test('is not tried where a hook that only a cluster renders would replace an object elsewhere', async (context) => {
    const elsewhere = await scratchNamespace(context)
    const theirs = `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: theirs\n  namespace: ${elsewhere}\n`
    await apply(theirs, elsewhere)
    const before = await liveObject('configmap/theirs', elsewhere)
    const hook = `{{ if lookup "v1" "Namespace" "" "default" }}\n${theirs}  annotations: {helm.sh/hook: post-install}\n{{ end }}\n`
    const result = await runCli(PROVING, await repositoryWith(appWith({ 'theirs.yaml': hook }), BREAKING))
    expect(result.report.runs[0].notes.join(), result.output).toContain('Not tried: ConfigMap/theirs already exists')
    expect(await liveObject('configmap/theirs', elsewhere)).toEqual(before)
  })

  test('is not tried where a variant would leave a CRD behind', async (context) => {
    const { crd, label } = widgets(context)
    const files = appWith({ 'crd.yaml': crd({ 'helm.sh/hook': 'post-install' }) })
    const result = await runCli(PROVING, await repositoryWith(files, BREAKING))
    expect(result.report.runs[0].notes.join(), result.output).toContain('would stay behind')
    expect(await liveObject(label)).toBeUndefined()
  })

  test("runs no variant's delete hooks", async (context) => {
    const [namespace, release] = [await scratchNamespace(context), uniqueName()]
    const files = appWith({ 'bye.yaml': job({ name: `${release}-bye`, hook: 'pre-delete', script: 'exit 1' }) })
    const result = await runCli({ ...PROVING, namespace }, await repositoryWith(files, BREAKING))
    expect(findingIn(result).proved, result.output).toBe(true)
    expect(result.output).not.toContain('delete hooks')
  })

  test("takes a nightly run's base from the earlier report", async () => {
    const cwd = makeWorkspace(appWith())
    const commit = await commitAll(cwd)
    const nightly = (earlier) =>
      runCli({ ...QUICK, chart: 'app', 'previous-report': join(earlier, 'report.json') }, { cwd })
    const first = await nightly(makeWorkspace())
    writeFiles(cwd, { 'app/values.yaml': VALUES.replace('steady', 'wobbly') })
    await commitAll(cwd)
    const second = await nightly(first.reportDir)
    const third = await nightly(second.reportDir)
    expect(first.report, first.output).toMatchObject({ result: 'passed', commit })
    expect(second.report.runs[0]).toMatchObject({ base: { commit }, findings: [{ origin: 'change' }] })
    expect(findingIn(third).origin).toBe('base')
  })

  test.for([
    [
      'a base that does not render',
      { ...appWith(), 'app/templates/bad.yaml': '{{ nope }}' },
      { ...BREAKING, 'app/templates/bad.yaml': null },
      'the base does not render',
    ],
    ['a chart that is new', { 'README.md': '' }, appWith({}, VALUES.replace('steady', 'wobbly')), 'the chart is new'],
    ['a shallow checkout with no remote', appWith(), BREAKING, 'The checkout is shallow'],
  ])('%s gets one line, and the ordinary report', async ([name, files, changes, reason]) => {
    const { cwd: origin } = await repositoryWith(files, changes)
    const cwd = makeWorkspace()
    await mustRun('git', [
      'clone',
      '--quiet',
      ...(name.includes('shallow') ? ['--depth=1'] : []),
      `file://${origin}`,
      cwd,
    ])
    await mustRun('git', ['remote', 'remove', 'origin'], { cwd })
    const result = await runCli(PROVING, { cwd })
    expect(result.report.runs[0].notes, result.output).toEqual([
      expect.stringMatching(`^Nothing was compared with the base: .*${reason}`),
    ])
    expect([findingIn(result).rule, findingIn(result).origin]).toEqual(['hook-failed', undefined])
  })

  test('is annotated on the line of the head, when the base has moved the lines of a shallow trial merge', async () => {
    const padded = `# one\n# two\n# three\n# four\n${VALUES}`
    const { cwd: origin, base, head } = await repositoryWith(appWith({}, padded), BREAKING)
    const git = (...args) =>
      mustRun('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid', ...args], { cwd: origin })
    await git('checkout', '--quiet', '-b', 'target', base)
    writeFiles(origin, { 'app/values.yaml': `later: 1\nlatest: 2\n${padded}` })
    const moved = await commitAll(origin)
    await git('merge', '--quiet', '--no-ff', '--no-edit', head)
    await git('config', 'uploadpack.allowAnySHA1InWant', 'true')
    const cwd = makeWorkspace()
    await mustRun('git', ['clone', '--quiet', '--depth=1', `file://${origin}`, cwd])
    const event = { pull_request: { base: { ref: 'target', sha: base }, head: { sha: head } } }
    const env = { GITHUB_EVENT_PATH: join(makeWorkspace({ 'event.json': JSON.stringify(event) }), 'event.json') }

    const result = await runAction({ ...QUICK, chart: 'app' }, { cwd, env })
    expect(result.errors[0], result.log).toMatchObject({ file: 'app/values.yaml', line: '6' })
    expect(result.report.runs[0]).toMatchObject({
      base: { commit: moved, changes: 3 },
      findings: [{ locations: { 0: { line: 8 } } }],
    })
  })

  test('a cancellation in the middle of a proof gives the summary, and leaves nothing', async (context) => {
    const [namespace, release] = [await scratchNamespace(context), uniqueName()]
    const files = appWith({ 'hook.yaml': job({ hook: 'pre-install', script: `${SCRIPT}; sleep 600` }) })
    const running = startAction(
      { ...PROVING, namespace, release, cleanup: 'never' },
      await repositoryWith(files, BREAKING),
    )
    await running.printed(/Unchanged: fails in the same way/)
    expect(await namespacesWith(release)).toHaveLength(2)
    running.kill('SIGINT')
    const result = await running.done
    expect(result.outputs.result, result.log).toBe('failed')
    expect(result.summary).toMatch(/unknown mode wobbly[\s\S]*likely cause, not proved[\s\S]*the run was cancelled/)
    expect((await result.post()).code).toBe(0)
    expect(await namespacesWith(release)).toEqual([namespace])
  })

  test('prove-timeout ends the variants, and what is known is told', async () => {
    const files = appWith({ 'hook.yaml': job({ hook: 'pre-install', script: `${SCRIPT}; sleep 600` }) })
    const release = uniqueName()
    const result = await runCli({ ...PROVING, release, 'prove-timeout': '5s' }, await repositoryWith(files, BREAKING))
    expect(result.report.runs[0].notes.join(), result.output).toContain('prove-timeout (5.0 s) passed')
    expect([findingIn(result).origin, findingIn(result).proved]).toEqual(['change', undefined])
    expect(await namespacesWith(release)).toEqual([])
  })
})

test("a rule's patch is tried, and a fault that it lets show is told with its line", async () => {
  const reference = '          envFrom: [{configMapRef: {name: setings}}]\n'
  const cwd = makeWorkspace(
    chartFiles('app', {
      'config.yaml': 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: settings\n',
      'web.yaml': `${deployment({ script: 'sleep 600' }).replace('[sh, ', '[no-such-shell, ')}${reference}`,
    }),
  )
  const result = await runAction({ ...QUICK, chart: 'app', prove: 'true' }, { cwd })
  const [first, second] = result.report.runs[0].findings
  expect(first, result.log).toMatchObject({ rule: 'configmap-missing', patchResult: 'reveals' })
  expect(second).toMatchObject({ rule: 'command-not-found', revealedBy: first.fingerprint })
  expect(result.errors.map(({ file, line }) => `${file}:${line}`)).toEqual([
    'app/templates/web.yaml:19',
    'app/templates/web.yaml:18',
  ])
  expect(variantsIn(result)).toEqual(['With the patch: other'])
})
