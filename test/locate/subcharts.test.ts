import { cpSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { chartFiles } from '../support/workspace.ts'
import { app, CONTAINER, field, locate, pack, pod, trace } from './tracing.ts'

const IMAGE = field([...CONTAINER, 'image'])
const NAME = field([...CONTAINER, 'name'])
const LINE = 'image: {{ .Values.global.image | default .Values.image }}'
const db = (folder) => chartFiles(folder, { 'pod.yaml': pod(`      ${LINE}`) }, 'global: {image: ""}\nimage: own\n')
const parent = (dependency, values = '') => ({
  'app/Chart.yaml': `apiVersion: v2\nname: app\nversion: 1.0.0\ndependencies:\n  - name: db\n    version: 1.0.0\n${dependency}`,
  'app/values.yaml': values,
})

describe.concurrent('a subchart in a folder', () => {
  test("has its value from its own defaults, its parent's block or a global", async () => {
    const at = async (values) => (await locate({ ...parent('', values), ...db('app/charts/db') }, IMAGE))[0]
    expect(await at('image: own\n')).toBe('app/charts/db/values.yaml: image: own')
    expect(await at('db: {image: a}\n')).toBe('app/values.yaml: db: {image: a}')
    expect(await at('db: {image: a}\nglobal: {image: a}\n')).toBe('app/values.yaml: global: {image: a}')
  })

  test('under two aliases has the block of the right one', async () => {
    const aliases = '    alias: one\n  - {name: db, version: 1.0.0, alias: two}\n'
    const files = { ...parent(aliases, 'one: {image: a}\ntwo: {image: a}\n'), ...db('app/charts/db') }
    files['app/charts/db/templates/pod.yaml'] = pod(`      ${LINE}`).replace('.Release.Name', '.Chart.Name')
    expect(await locate(files, { ...IMAGE, object: { ...IMAGE.object, name: 'two' } })).toEqual([
      'app/values.yaml: two: {image: a}',
      `app/charts/db/templates/pod.yaml: ${LINE}`,
    ])
  })

  test('gives a value to its parent by import-values', async () => {
    const files = {
      ...app(pod('      image: {{ .Values.from.image }}')),
      ...parent('    import-values: [{child: out, parent: from}]\n'),
      ...chartFiles('app/charts/db', {}, 'out:\n  image: exported\n'),
    }
    expect((await locate(files, IMAGE))[0]).toBe('app/charts/db/values.yaml: image: exported')
  })
})

describe.concurrent('a packed subchart', () => {
  const prepare = pack('db', 'app/charts')

  test("is on the user's values line if one set the field, else on its dependency", async () => {
    const files = { ...parent(''), ...db('db') }
    expect(await locate(files, IMAGE, { prepare })).toEqual(['app/Chart.yaml: - name: db'])
    expect(await locate({ ...files, 'my.yaml': 'db: {image: a}\n' }, IMAGE, { prepare })).toEqual([
      'my.yaml: db: {image: a}',
      'app/Chart.yaml: - name: db',
    ])
  })

  test("is on the user's values line even when its template is at fault", async () => {
    const files = { ...parent('', 'db: {image: a}\n'), ...db('db') }
    expect((await locate(files, { ...IMAGE, fault: 'template' }, { prepare }))[0]).toBe(
      'app/values.yaml: db: {image: a}',
    )
  })

  test("has its default overridden by a patch of the parent's values", async () => {
    const edits = [{ ...IMAGE, kind: 'replace', from: 'own', to: 'other' }]
    const { patched } = await trace({ ...parent('', 'a: 1\n'), ...db('db') }, { edits }, { prepare })
    expect(patched('app/values.yaml')).toBe('a: 1\ndb:\n  image: other\n')
  })

  test("that was built from file:// in a scratch copy is pointed into the user's folder", async () => {
    const prepare = async (workspace) => {
      cpSync(join(workspace, 'app'), join(workspace, 'copy'), { recursive: true })
      await pack('db', 'copy/charts')(workspace)
    }
    const files = { ...parent('    repository: file://../db\n'), ...db('db') }
    expect(await locate(files, IMAGE, { prepare, path: 'copy', sourceDir: 'app' })).toEqual([
      'db/values.yaml: image: own',
      `db/templates/pod.yaml: ${LINE}`,
    ])
  })

  test('is not pointed into a file:// folder that has changed since it was packed', async () => {
    const stale = async (workspace) => {
      await prepare(workspace)
      writeFileSync(join(workspace, 'db/templates/pod.yaml'), `# newer\n${pod()}`)
    }
    const files = { ...parent('    repository: file://../db\n'), ...db('db') }
    expect(await locate(files, NAME, { prepare: stale })).toEqual(['app/Chart.yaml: - name: db'])
  })

  test('that is a library gives the line that calls it', async () => {
    const call = '{{- include "c" . | nindent 6 }}'
    const files = {
      ...app(pod(call)),
      ...parent(''),
      ...chartFiles('db', { '_c.tpl': '{{ define "c" }}image: a{{ end }}' }),
    }
    expect(await locate(files, IMAGE, { prepare })).toEqual([`app/templates/pod.yaml: ${call}`])
  })
})

describe.concurrent('a chart that is not at the top of the repository', () => {
  test("and is packed has only the user's values", async () => {
    const options = { prepare: pack('db', '.'), path: 'db-1.0.0.tgz', sourceDir: '' }
    const files = { ...db('db'), 'my.yaml': 'image: a\n' }
    expect(await locate(files, IMAGE, options)).toEqual(['my.yaml: image: a'])
    expect(await locate(files, NAME, options)).toEqual([])
  })

  test('and is outside it has a path that says so, and no patch', async () => {
    const finding = { targets: [NAME], edits: [{ ...NAME, kind: 'replace', from: 'main', to: 'b' }] }
    const { at, patch } = await trace({ ...app(pod()), 'repo/a': '' }, finding, { workspace: 'repo' })
    expect([at, patch]).toEqual([['../app/templates/pod.yaml: - name: main'], undefined])
  })

  test.each([
    ['in a subfolder of the workspace', { workspace: '', repository: 'checkout' }],
    ['above the workspace', { workspace: 'checkout/app', repository: '..' }],
  ])('is named from a checkout %s', async (_, where) => {
    const prepare = (workspace) => mkdirSync(join(workspace, 'checkout/.git'))
    const files = chartFiles('checkout/app', { 'pod.yaml': pod() })
    expect(await locate(files, NAME, { ...where, path: 'checkout/app', prepare })).toEqual([
      'app/templates/pod.yaml: - name: main',
    ])
  })
})
