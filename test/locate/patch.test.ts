import { describe, expect, test } from 'vitest'
import { configMap } from '../support/workspace.ts'
import { app, CONTAINER, object, pod, trace } from './tracing.ts'

const POD = 'app/templates/pod.yaml'
const VALUES = 'app/values.yaml'
const X = [...CONTAINER, 'x']
const replace = (from, to, path = X) => ({ kind: 'replace', object, path, from, to })
const quote = { kind: 'quote', object, path: X }
const add = (path, value) => ({ kind: 'add', object, path, value })
const container = (lines) => pod(lines.replace(/^/gm, '      '))
const TOLERATION = [{ key: 'a', effect: 'NoSchedule' }]

describe.concurrent('a patch of a template', () => {
  test.each([
    ['x: 8080 # port', replace('8080', '9090'), 'x: 9090 # port'],
    ['x: {{ .Release.Name }}-databse', replace('demo-databse', 'demo-database'), 'x: {{ .Release.Name }}-database'],
    ['x: policy/v1beta1', replace('policy/v1beta1', 'policy/v1'), 'x: policy/v1'],
    ['x: |\n  cd db\n  ping db-1', replace('db-1', 'db-2'), 'x: |\n  cd db\n  ping db-2'],
    ['x: {{ .Values.v }} # days', quote, 'x: {{ .Values.v | quote }} # days'],
    ['x: {{ .Values.v }}{{ .Values.v }}', quote, 'x: "{{ .Values.v }}{{ .Values.v }}"'],
    ['x: true', quote, 'x: "true"'],
    ['x: [get]', add(X, ['list']), 'x: [get, list]'],
    ['x:\n  - get\ny: 1', add(X, ['list']), 'x:\n  - get\n  - list\ny: 1'],
    ['x: {}', add([...X, 'a'], 'b'), 'x:\n  a: b'],
    ['x: 1', add([...CONTAINER, 'w', 'z'], 'yes'), 'x: 1\nw:\n  z: "yes"'],
    ['x:\n  {{- if 1 }}\n  a: 1\n  {{- end }}', add([...X, 'b'], 2), 'x:\n  b: 2\n  {{- if 1 }}\n  a: 1\n  {{- end }}'],
  ])('fixes %j', async (before, edit, after) => {
    const { patched } = await trace(app(container(before), 'v: "30"\n'), { edits: [edit] })
    expect(patched(POD)).toBe(container(after))
  })

  test('makes a missing parent once for several additions', async () => {
    const annotation = (name, value) => add(['metadata', 'annotations', name], value)
    const edits = [annotation('helm.sh/hook', 'pre-install'), annotation('helm.sh/hook-weight', '-1')]
    const added = '  annotations:\n    helm.sh/hook: pre-install\n    helm.sh/hook-weight: "-1"\nspec:'
    expect((await trace(app(pod()), { edits })).patched(POD)).toBe(pod().replace('spec:', added))
  })

  test('does not make a hook of every object that shares the annotations', async () => {
    const shared = '  {{- with .Values.annotations }}\n  annotations: {{ toJson . }}\n  {{- end }}\n'
    const template = pod().replace('spec:', `${shared}spec:`)
    const files = app(template, 'annotations: {}\n', { 'app/templates/other.yaml': configMap() + shared })
    const edits = [add(['metadata', 'annotations', 'helm.sh/hook'], 'pre-install')]
    expect((await trace(files, { edits })).patch).toContain(`+++ b/${POD}`)
    expect((await trace(app(template, 'annotations: {}\n'), { edits })).patch).toContain(`+++ b/${VALUES}`)
  })

  test('keeps CRLF and a byte order mark', async () => {
    const windows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`
    const { patched } = await trace(app(windows(container('x: 1'))), { edits: [add([...CONTAINER, 'z'], 2)] })
    expect(patched(POD)).toBe(windows(container('x: 1\nz: 2')))
  })
})

describe.concurrent('a patch of values', () => {
  const WHOLE = 'x: {{ toJson .Values.v }}'

  test.each([
    ['x: a:{{ .Values.v }}', 'v: "1.63" # tag\n', replace('1.63', '1.36'), 'v: "1.36" # tag\n'],
    ['x: a:{{ .Values.v }}', 'v: latst\n', replace('a:latst', 'a:1.10'), 'v: "1.10"\n'],
    ['x: a:{{ .Values.v }}', 'v: 20260314\n', quote, 'v: "20260314"\n'],
    ['x: a:{{ .Values.v }}', 'v: 20260314\n', replace('2.0260314e+07', '20260314'), 'v: "20260314"\n'],
    [WHOLE, 'v: 80\n', replace('80', '8080'), 'v: 8080\n'],
    ['{{- toYaml .Values.v | nindent 6 }}', 'v:\n  x: 30\n', quote, 'v:\n  x: "30"\n'],

    [WHOLE, 'v:\n  - key: b\n\n# w\nw: 1\n', add(X, [{ key: 'a' }]), 'v:\n  - key: b\n  - key: a\n\n# w\nw: 1\n'],
    [WHOLE, 'v: {a: 1}\n', add([...X, 'b'], 2), 'v: {a: 1, b: 2}\n'],
  ])('fixes %j with %j', async (lines, before, edit, after) => {
    expect((await trace(app(container(lines), before), { edits: [edit] })).patched(VALUES)).toBe(after)
  })

  test.each(['[] # none', '# none'])('fills the slot `tolerations: %s`', async (slot) => {
    const spec = '  {{- with .Values.tolerations }}\n  tolerations: {{ toJson . }}\n  {{- end }}'
    const files = app(pod(undefined, spec), `tolerations: ${slot}\nw: 1\n`)
    const { patched } = await trace(files, { edits: [add(['spec', 'tolerations'], TOLERATION)] })
    expect(patched(VALUES)).toBe('tolerations: # none\n  - key: a\n    effect: NoSchedule\nw: 1\n')
  })

  test('fixes the appVersion that a tag falls back on', async () => {
    const chart = 'apiVersion: v2\nname: app\nversion: 1.0.0\nappVersion: "1.63"\n'
    const files = app(container('x: a:{{ .Chart.AppVersion }}'), '', { 'app/Chart.yaml': chart })
    const { patched } = await trace(files, { edits: [replace('1.63', '1.36')] })
    expect(patched('app/Chart.yaml')).toBe(chart.replace('1.63', '1.36'))
  })

  test("renames a key in the user's file", async () => {
    const edits = [{ kind: 'rename-values-key', path: ['a', 'cuont'], to: 'count' }]
    const { patched } = await trace(app(pod(), '', { 'my.yaml': 'a:\n  cuont: 2\n' }), { edits })
    expect(patched('my.yaml')).toBe('a:\n  count: 2\n')
  })
})

describe.concurrent('no patch is offered', () => {
  const edits = [replace('a', 'b')]

  test.each([
    ['the patched chart does not render', 'x: {{ .Values.v }}{{ if eq .Values.v "b" }}{{ fail "no" }}{{ end }}', {}],
    ['the field does not become what was intended', 'x: {{ .Values.v | replace "b" "c" }}', {}],
    ['an input set the value', 'x: {{ .Values.v }}', { set: ['v=a'] }],
    ['the value is built by a helper', 'x: {{ substr 0 1 .Chart.Name }}', {}],
  ])('when %s', async (_, lines, options) => {
    expect((await trace(app(container(lines), 'v: a\n'), { edits }, options)).patch).toBeUndefined()
  })

  test('when only some of the edits can be made', async () => {
    const both = [...edits, replace('a', 'b', [...CONTAINER, 'absent'])]
    expect((await trace(app(container('x: a')), { edits })).patch).toContain('+      x: b')
    expect((await trace(app(container('x: a')), { edits: both })).patch).toBeUndefined()
  })
})
