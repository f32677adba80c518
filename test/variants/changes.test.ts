import { readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { undoing } from '../../src/variants/overlays.ts'
import { commitAll, repositoryWith, writeFiles } from '../support/git.ts'
import { mustRun } from '../support/process.ts'
import { chartFiles, configMap, makeWorkspace } from '../support/workspace.ts'
import { compared } from './pull-request.ts'

const CONFIG = `${configMap()}data:\n  all: {{ toJson .Values | quote }}\n  {{- (.Files.Glob "files/*").AsConfig | nindent 2 }}\n`
const APP = {
  ...chartFiles('app', { 'config.yaml': CONFIG }, 'port: 80\nlog:\n  level: info\n'),
  'app/files/run.sh': 'set -e\nprepare\nserve\n',
}
const withDependency = (version, source) => ({
  'app/Chart.yaml': `${APP['app/Chart.yaml']}dependencies:\n  - name: db\n    version: ${version}\n    repository: ${source}\n`,
})
const db = (folder, version, text = '') => ({
  ...chartFiles(folder, { 'config.yaml': `${configMap('db')}data: {a: "${text}"}\n` }),
  [`${folder}/Chart.yaml`]: `apiVersion: v2\nname: db\nversion: ${version}\n`,
})

/** Undoing everything renders as the base does, and as a patch it gives the base's files. */
async function expectUndoable(repository, { sides, patchOf }) {
  expect(sides.base.error).toBeUndefined()
  const { cwd, base } = repository
  await mustRun('git', ['apply', '--index', '-'], { cwd, input: patchOf(sides.changes) })
  expect(await mustRun('git', ['diff', '--cached', '--stat', base], { cwd })).toBe('')
}

test('keys, hunks and files that come, go or are renamed are changes of their own', async () => {
  const repository = await repositoryWith(
    { ...APP, 'app/templates/old.yaml': configMap('old'), 'ci.yaml': 'port: 81\nname: a\n' },
    {
      'app/values.yaml': [['info', 'debug']],
      'ci.yaml': 'port: 82\n',
      'app/files/run.sh': null,
      'app/files/start.sh': 'set -e\nprepare\nserve --fast\n',
      'app/templates/old.yaml': null,
      'app/templates/new.yaml': 'apiVersion: v1\nkind: ServiceAccount\nmetadata: {name: new}\n',
    },
  )
  const found = await compared(repository, { chart: 'app', 'values-files': 'ci.yaml' })
  expect(found.changes.sort()).toEqual([
    'app/files/start.sh is renamed from app/files/run.sh',
    'app/files/start.sh:3 changes `serve` to `serve --fast`',
    'app/templates/new.yaml:1 adds the file',
    'app/templates/old.yaml removes the file',
    'app/values.yaml:3 changes `level: info` to `level: debug`',
    'ci.yaml:1 changes `port: 81` to `port: 82`',
    'ci.yaml:1 removes `name: a`',
  ])
  await expectUndoable(repository, found)
})

test('a chart and a values file that moved are compared with what they were', async () => {
  const cwd = makeWorkspace({ ...APP, 'old.yaml': 'a: 1\nb: 2\nc: 3\nd: 4\n' })
  const base = await commitAll(cwd)
  renameSync(join(cwd, 'app'), join(cwd, 'web'))
  renameSync(join(cwd, 'old.yaml'), join(cwd, 'new.yaml'))
  writeFiles(cwd, { 'new.yaml': 'a: 1\nb: 2\nc: 3\nd: 5\n', 'web/values.yaml': 'port: 81\nlog:\n  level: info\n' })
  await commitAll(cwd)
  expect((await compared({ cwd, base }, { chart: 'web', 'values-files': 'new.yaml' })).changes).toEqual([
    'web/values.yaml:1 changes `port: 80` to `port: 81`',
    'new.yaml:4 changes `d: 4` to `d: 5`',
  ])
})

test('what an earlier step made, and git does not follow, is no change', async () => {
  const repository = await repositoryWith({ ...APP, '.gitignore': 'built.*\n' }, { 'README.md': 'text' })
  writeFiles(repository.cwd, { 'app/files/built.txt': 'made', 'made.yaml': 'port: 1\n' })
  expect((await compared(repository, { chart: 'app', 'values-files': 'made.yaml' })).changes).toEqual([])
})

test.for([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['a byte order mark', (text) => `\uFEFF${text}`],
  ['no last line end', (text) => text.trimEnd()],
])('values saved with %s give the same change, and a patch that applies', async ([, saved]) => {
  const repository = await repositoryWith(
    { ...APP, 'ci.yaml': saved('a: 1\nb: 2\n') },
    { 'ci.yaml': saved('a: 1\nb: 3\n') },
  )
  const found = await compared(repository, { chart: 'app', 'values-files': 'ci.yaml' })
  expect(found.changes).toEqual(['ci.yaml:2 changes `b: 2` to `b: 3`'])
  await expectUndoable(repository, found)
})

test('a script that was only saved with other line ends is a change', async () => {
  const repository = await repositoryWith(APP, { 'app/files/run.sh': 'set -e\r\nprepare\r\nserve\r\n' })
  const found = await compared(repository)
  expect(found.changes).toEqual(['app/files/run.sh:1 changes the file'])
  await expectUndoable(repository, found)
})

test('a file that .helmignore now hides is a change of .helmignore', async () => {
  const repository = await repositoryWith(
    { ...APP, 'app/.helmignore': '*.md\n' },
    { 'app/.helmignore': '*.md\n*.sh\n' },
  )
  const found = await compared(repository)
  expect(found.changes).toEqual(['app/.helmignore:2 adds `*.sh`'])
  expect(found.sides.base.rendered[0].object.data['run.sh']).toContain('serve')
  await expectUndoable(repository, found)
})

test('a file:// dependency has changes in its own files, and its version goes with the one asked for', async () => {
  const repository = await repositoryWith(
    { ...APP, ...withDependency('1.0.0', 'file://../db'), ...db('db', '1.0.0', 'old') },
    { ...withDependency('1.1.0', 'file://../db'), ...db('db', '1.1.0', 'new') },
  )
  const found = await compared(repository)
  expect(found.changes).toEqual([
    'app/Chart.yaml:6 changes the dependency db',
    'db/templates/config.yaml:5 changes `data: {a: "old"}` to `data: {a: "new"}`',
  ])
  await expectUndoable(repository, found)
})

test('a packed dependency is one change, on the line of its version', async () => {
  const packed = async (version, text) => {
    const cwd = makeWorkspace(db('db', version, text))
    await mustRun('helm', ['package', 'db'], { cwd })
    return { [`app/charts/db-${version}.tgz`]: readFileSync(join(cwd, `db-${version}.tgz`)) }
  }
  const source = 'https://charts.example.invalid'
  const { changes, sides, patchOf } = await compared(
    await repositoryWith(
      { ...APP, ...withDependency('1.0.0', source), ...(await packed('1.0.0', 'old')) },
      { ...withDependency('2.0.0', source), ...(await packed('2.0.0', 'new')), 'app/charts/db-1.0.0.tgz': null },
    ),
  )
  expect(changes).toEqual(['app/Chart.yaml:6 takes the dependency db from 1.0.0 to 2.0.0'])
  expect(patchOf(sides.changes)).toBeUndefined()
  expect(sides.base.rendered.find(({ object }) => object.metadata.name === 'db').object.data).toEqual({ a: 'old' })
})

test('a new key is undone with the template that reads it, and not the other way round', async () => {
  const { sides } = await compared(
    await repositoryWith(APP, {
      'app/values.yaml': [['port: 80', 'port: 80\ncache:\n  size: 1']],
      'app/templates/config.yaml': [['data:\n', 'data:\n  size: "{{ .Values.cache.size }}"\n']],
    }),
  )
  expect(sides.changes.map((change) => [change.key, change.with.length])).toEqual([
    [undefined, 1],
    ['cache', 2],
  ])
  expect((await sides.render(undoing([sides.changes[1]], sides.pairs), {})).error).toBeUndefined()
})

test("a plan's own values, its `set` and its list of files are changes on their lines", async () => {
  const plan = (level, port, more = '') =>
    `releases:\n  - name: demo\n    chart: ./app\n    values-files:\n      - a.yaml\n${more}    values:\n      log:\n        level: ${level}\n    set:\n      port: ${port}\n`
  const repository = await repositoryWith(
    { ...APP, 'a.yaml': 'a: 1\n', 'b.yaml': 'b: 1\n', 'helm-verify.yaml': plan('warn', 8080) },
    { 'helm-verify.yaml': plan('loud', 9090, '      - b.yaml\n') },
  )
  const found = await compared(repository, { plan: 'helm-verify.yaml' })
  expect(found.changes).toEqual([
    'helm-verify.yaml:6 adds `- b.yaml`',
    'helm-verify.yaml:9 changes `level: warn` to `level: loud`',
    'helm-verify.yaml:11 changes `port: 8080` to `port: 9090`',
  ])
  expect(JSON.parse(found.sides.base.rendered[0].object.data.all)).toEqual({ a: 1, log: { level: 'warn' }, port: 8080 })
  await expectUndoable(repository, found)
})

test("a helmfile's values are changes on their lines", async () => {
  const helmfile = (level) =>
    `releases:\n  - name: demo\n    chart: ./app\n    values:\n      - port: 1\n        log:\n          level: ${level}\n`
  const repository = await repositoryWith(
    { ...APP, 'helmfile.yaml': helmfile('warn') },
    { 'helmfile.yaml': helmfile('loud') },
  )
  expect((await compared(repository, { plan: 'helmfile.yaml' })).changes).toEqual([
    'helmfile.yaml:7 changes `level: warn` to `level: loud`',
  ])
})

test('a line that feeds a Secret is not quoted, on either side', async () => {
  const secret =
    'apiVersion: v1\nkind: Secret\nmetadata: {name: s}\nstringData:\n  conf: "motto {{ .Values.motto }} and more"\n'
  const files = { ...APP, 'app/templates/config.yaml': secret, 'app/values.yaml': 'motto: swordfish\n' }
  const { changes } = await compared(await repositoryWith(files, { 'app/values.yaml': 'motto: marlinspike\n' }))
  expect(changes).toEqual(['app/values.yaml:1 changes motto'])
})

test.for([
  ['a chart', { 'other.txt': '' }, APP, { chart: 'app' }, 'the chart is new: app is not in'],
  [
    'a release',
    { ...APP, 'helm-verify.yaml': 'releases: [{name: a, chart: ./app}]\n' },
    { 'helm-verify.yaml': 'releases: [{name: b, chart: ./app}]\n' },
    { plan: 'helm-verify.yaml' },
    'the release is new',
  ],
])('%s that is new has nothing to be compared with', async ([, files, changes, inputs, reason]) => {
  await expect(compared(await repositoryWith(files, changes), inputs)).rejects.toThrow(reason)
})

test.for(['app/values.yaml', 'app/ci/a-values.yaml'])(
  '%s changes once, though it is given as values too',
  async (file) => {
    const repository = await repositoryWith({ ...APP, [file]: 'a: 1\nb: 1\n' }, { [file]: 'a: 2\nb: 2\n' })
    const found = await compared(repository, { chart: 'app', 'values-files': file })
    expect(found.changes.map((it) => it.split(' ')[0])).toEqual([`${file}:1`, `${file}:2`])
    await expectUndoable(repository, found)
  },
)

test('values that were indented anew have only their real changes', async () => {
  const values = (gap, mode) =>
    `# top\nweb:\n${gap}a: 1\n${gap}inner:\n${gap}${gap}mode: ${mode}\n${gap}${gap}tag: "1.10"\n`
  const repository = await repositoryWith(
    { ...APP, 'app/values.yaml': values('    ', 'x') },
    { 'app/values.yaml': values('  ', 'y') },
  )
  expect((await compared(repository)).changes).toEqual(['app/values.yaml:5 changes `mode: x` to `mode: y`'])
})

test('a link that is new, or leads elsewhere, is the change, and not the file behind it', async () => {
  const cwd = makeWorkspace({ ...APP, 'shared.yaml': configMap('shared'), 'a.yaml': 'a: 1\n', 'b.yaml': 'a: 2\n' })
  symlinkSync('a.yaml', join(cwd, 'ci.yaml'))
  const base = await commitAll(cwd)
  rmSync(join(cwd, 'ci.yaml'))
  symlinkSync('b.yaml', join(cwd, 'ci.yaml'))
  symlinkSync('../../shared.yaml', join(cwd, 'app/templates/shared.yaml'))
  await commitAll(cwd)
  const { changes, sides, patchOf } = await compared({ cwd, base }, { chart: 'app', 'values-files': 'ci.yaml' })
  expect(changes).toEqual(['app/templates/shared.yaml adds the file', 'b.yaml:1 changes `a: 1` to `a: 2`'])
  expect(patchOf(sides.changes.slice(0, 1))).toBeUndefined()
})

test('what the base is given as it is today is not taken to be unchanged', async () => {
  const repository = await repositoryWith(APP, { 'build.sh': 'make\n' })
  await mustRun('helm', ['package', 'app'], repository)
  const besides = async (inputs) => (await compared(repository, inputs)).version.besides
  expect(await besides({ chart: 'app' })).toEqual([])
  expect(await besides({ chart: 'app', set: 'port=1' })).toEqual(['the values that the workflow gives'])
  expect(await besides({ chart: 'app-1.0.0.tgz' })).toEqual(["the chart's archive"])
})

test('too many changes are refused', async () => {
  const many = Array.from({ length: 2001 }, (_, at) => `key${at}: 1\n`).join('')
  const repository = await repositoryWith(APP, { 'app/values.yaml': APP['app/values.yaml'] + many })
  await expect(compared(repository)).rejects.toThrow('there are 2001 changes, and the limit is 2000')
})

test('of a long line, only the words that changed are quoted', async () => {
  const line = (flag) => `serve ${'--verbose '.repeat(15)}${flag} now\n`
  const repository = await repositoryWith(
    { ...APP, 'app/files/run.sh': line('--port') },
    { 'app/files/run.sh': line('--prot') },
  )
  expect((await compared(repository)).changes).toEqual(['app/files/run.sh:1 changes `--port` to `--prot`'])
})

test("a change that two releases of a plan share is told on the failed one's line", async () => {
  const plan = (mode) =>
    `releases:\n${['other', 'demo'].map((name) => `  - name: ${name}\n    chart: ./app\n    set: {mode: ${mode}}\n`).join('')}`
  const repository = await repositoryWith(
    { ...APP, 'helm-verify.yaml': plan('steady') },
    { 'helm-verify.yaml': plan('wobbly') },
  )
  const { changes, version } = await compared(repository, { plan: 'helm-verify.yaml' })
  expect(changes).toEqual(['helm-verify.yaml:7 changes `set: {mode: steady}` to `set: {mode: wobbly}`'])
  expect(version.besides).toEqual(['the release other'])
})

test('a plan inside the chart is read as the base has it, settings and all', async () => {
  const plan = (port, timeout) =>
    `releases:\n  - name: demo\n    chart: ..\n    timeout: ${timeout}\n    values:\n      port: ${port}\n`
  const repository = await repositoryWith(
    { ...APP, 'app/ci/plan.yaml': plan(1, '1m') },
    { 'app/ci/plan.yaml': plan(2, '3s') },
  )
  const { sides, version } = await compared(repository, { plan: 'app/ci/plan.yaml' })
  expect(JSON.parse(sides.base.rendered[0].object.data.all).port).toBe(1)
  expect(version.besides).toEqual(["the release's settings"])
})

test("a helmfile's value that comes from an environment is told where that has changed", async () => {
  const helmfile =
    'environments:\n  default:\n    values: [env.yaml]\n---\nreleases:\n  - name: demo\n    chart: ./app\n    values: [v.yaml.gotmpl]\n'
  const files = {
    ...APP,
    'helmfile.yaml': helmfile,
    'v.yaml.gotmpl': 'mode: {{ .Values.m }}\n',
    'env.yaml': 'a: 1\nm: steady\n',
  }
  const repository = await repositoryWith(files, { 'env.yaml': 'a: 1\nm: wobbly\n' })
  const found = await compared(repository, { plan: 'helmfile.yaml' })
  expect(found.changes).toEqual(['env.yaml:2 changes `m: steady` to `m: wobbly`'])
  await expectUndoable(repository, found)
})
