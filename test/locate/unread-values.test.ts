import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { findUnreadValues } from '../../src/locate/unread-values.ts'
import { chartFiles, makeWorkspace } from '../support/workspace.ts'
import { layersOf } from './tracing.ts'

const DEFAULTS = 'count: 1\nimage: {name: a, tag: b}\nlabels: {}\n'
const TEMPLATE = '{{ .Values.count }} {{ .Values.image.name }} {{ .Values.image.tag }}'

function unread(values, template = '', others = {}) {
  const workspace = makeWorkspace({ ...chartFiles('app', { 'a.yaml': TEMPLATE + template }, DEFAULTS), ...others })
  const chart = { facts: { name: 'app' }, path: join(workspace, 'app') }
  return findUnreadValues(chart, layersOf(typeof values === 'string' ? { inline: values } : values))
}

const paths = async (...args) => (await unread(...args)).map(({ path }) => path.join('.'))

describe('a values key that nothing reads', () => {
  test('is given with the keys that the chart has beside it', async () => {
    expect(await unread({ inline: 'cuont: 2', set: ['image.tga=1'] })).toEqual([
      { path: ['cuont'], siblings: ['count', 'image', 'labels'] },
      { path: ['image', 'tga'], siblings: ['name', 'tag'] },
    ])
  })

  test.each([
    ['at the wrong level', 'tag: 1', '', 'tag'],
    ['whose parent is only tested', 'image: {tga: 1}', '{{ if .Values.image }}{{ end }}', 'image.tga'],
    ['whose parent is read key by key', 'image: {tga: 1}', '{{ with .Values.image }}{{ .tag }}{{ end }}', 'image.tga'],
    ['beside a key that is looked up', 'cuont: 1', '{{ index .Values "a-b" "c" | quote }}', 'cuont'],
    ['that only a comment names', 'cuont: 1', '{{/* .Values.cuont */}}', 'cuont'],
  ])('is found %s', async (_, values, template, path) => {
    expect(await paths(values, template)).toEqual([path])
  })

  test("is found in a subchart's block", async () => {
    const db = chartFiles('app/charts/db', { 'a.yaml': '{{ .Values.size }}' }, 'size: 1\n')
    expect(await paths('db: {size: 2, szie: 3}', '', db)).toEqual(['db.szie'])
  })
})

describe('a values key is not reported', () => {
  test.each([
    ['it has no default but is read', 'extra: 1', '{{ .Values.extra }}'],
    ['it is in a free-form map', 'labels: {a: b}', ''],
    ['its parent is printed', 'image: {x: 1}', '{{ toYaml .Values.image }}'],
    ['its parent is printed through with', 'image: {x: 1}', '{{ with .Values.image }}{{ toYaml . }}{{ end }}'],
    ['its parent is printed through a variable', 'image: {x: 1}', '{{ $i := .Values.image }}{{ toYaml $i }}'],
    ['its parent is looped over', 'image: {x: 1}', '{{ range $k, $v := .Values.image }}{{ end }}'],
    ['its parent is handed to a helper', 'image: {x: 1}', '{{ include "i" (dict "root" .Values.image) }}'],
    ['it is read through with', 'image: {x: 1}', '{{ with .Values.image }}{{ .x }}{{ end }}'],
    ['it is read after brackets', 'image: {x: 1}', '{{ if (.Values.image).x }}{{ end }}'],
    ['it is read through a context', 'extra: 1', '{{ .context.Values.extra }}'],
    ['it is looked up by name', 'a-b: 1', '{{ index .Values "a-b" }}'],
    ['it is tested by name', 'extra: 1', '{{ if hasKey .Values "extra" }}{{ end }}'],
    ['any key may be looked up', 'extra: 1', '{{ range $k := list }}{{ index $.Values $k }}{{ end }}'],
    ['all values are printed', 'extra: 1', '{{ toYaml .Values }}'],
    ['another value reads it through tpl', 'extra: 1\ncount: "{{ .Values.extra }}"', ''],
    ['it holds an anchor', 'shared: &s 2\ncount: *s', ''],
    ['it is null', 'extra: null', ''],
    ['it is global, or a tag', 'global: {a: 1}\ntags: {b: true}', ''],
  ])('when %s', async (_, values, template) => {
    expect(await paths(values, template)).toEqual([])
  })

  test("when it is a dependency's name or condition, or in the schema", async () => {
    const dependencies = 'dependencies: [{name: db, alias: store, condition: "use.store, image.db"}]'
    const others = {
      'app/Chart.yaml': `apiVersion: v2\nname: app\nversion: 1.0.0\n${dependencies}`,
      'app/values.schema.json': '{"properties": {"known": {}}}',
    }
    expect(await paths('{store: {a: 1}, use: {store: true}, image: {db: true}, known: 1}', '', others)).toEqual([])
  })
})
