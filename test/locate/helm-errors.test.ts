import { describe, expect, test } from 'vitest'
import { chartFiles } from '../support/workspace.ts'
import { app, CONTAINER, field, locate, pod, trace } from './tracing.ts'

const POD = 'app/templates/pod.yaml'
const HELPERS = 'app/templates/_helpers.tpl'
const LABELS = { [HELPERS]: '{{- define "two" -}}\na: "1"\nb: "2"\n{{- end }}' }

/** Traces the last place in a file that Helm's error names. */
async function blamed(files) {
  const { at } = await trace(files, (stderr) => {
    const yaml = /YAML parse error on (\S+): .*?line (\d+)/.exec(stderr)
    const [, template, line] = yaml ?? [...stderr.matchAll(/(app\/templates\/[\w.]+):(\d+)/g)].at(-1)
    return { targets: [{ kind: yaml ? 'rendered-line' : 'template', template, line: Number(line) }] }
  })
  return at
}

describe.concurrent('output that is not YAML', () => {
  const IMAGE = '      image: "a"'

  test.each([
    ['an item without its key', [IMAGE, '{{- if false }}', '      env:', '{{- end }}', '', '        - name: b'], 5],
    ['a colon in a value', [IMAGE, '      x: {{ "b: c" }}', '      y: 1'], 1],
    ['a line before an action that prints only spaces', [IMAGE, '      x: b: c', '      {{- "" | indent 2 }}'], 1],
    ['a key without its colon', [IMAGE, '      workingDir /a', '      y: 1'], 1],
    ['a tab', [IMAGE, '\ty: 1'], 1],
    ['a line indented too far', [IMAGE, '       x: 1', '      y: 1'], 1],
    ['a first line indented too far', ['      env:', '           x: "1"', '        y: 1'], 1],
    ['a line indented too little', ['      x:', '        a: 1', '       b: 2', '        c: 3'], 2],
    ['a quote that is not closed', ['      x: "a', '      y: 1', '      z: "b"'], 0],
    ['a bracket that is not closed', ['      x: [a, b', '      y: 1', '      z: 2'], 0],
    ['a block indented too little', ['      x:', '{{- include "two" . | nindent 2 }}', '      y: 1'], 1],
    ['a block glued to its key', ['      x:', '        {{- include "two" . | indent 8 }}'], 1],
    ['a block whose first line is indented twice', ['      x:', '        {{ include "two" . | indent 8 }}'], 1],
    ['a block that is not indented', ['      x:', '        {{ toYaml .Values.m }}', '      y: 1'], 1],
  ])('is blamed on %s', async (_, lines, index) => {
    const template = `{{/* one\ntwo */}}\nkind: First\n---\n\n${pod(lines.join('\n'))}`
    expect((await blamed(app(template, 'm: {a: 1, b: 2}\n', LABELS)))[0]).toBe(`${POD}: ${lines[index].trim()}`)
  })

  test.each([
    ['a fault on its first line', 'kind: A: b\n', 'kind: A: b'],
    ['stray text', 'stray\n', 'stray'],
    ['braces that reach the output', pod('      x: { { .Values.x } }'), 'x: { { .Values.x } }'],
    ['an unquoted star', pod('      x: *a'), 'x: *a'],
    ['annotations that are a list', 'kind: A\nmetadata:\n  annotations: [a]\n', 'annotations: [a]'],
  ])('is placed though Helm gives no line for %s', async (_, text, line) => {
    const at = await locate(app(`${pod()}---\n${text}`), { kind: 'template', template: POD })
    expect(at).toEqual([`${POD}: ${line}`])
  })

  test('is blamed on a helper that is wrong in itself', async () => {
    const helper = { [HELPERS]: '{{- define "h" -}}\na: "1"\nb: "2"\n c: 3\n{{- end }}' }
    expect((await blamed(app(pod('{{- include "h" . | nindent 6 }}'), '', helper)))[0]).toBe(`${HELPERS}: c: 3`)
  })
})

describe.concurrent('a block with the wrong indentation', () => {
  const VALUES = 'r:\n  limits:\n    cpu: 1\n  requests:\n    cpu: 1\nl:\n  - name: A\n    value: b\n'
  const around = (key, action) => pod(`      image: a\n      ${key}:\n${action}\n      tty: true`, '  hostname: a')

  test.each([
    ['resources', '        {{- toYaml .Values.r | nindent 4 }}'],
    ['resources', '        {{- toYaml .Values.r | nindent 5 }}'],
    ['resources', '        {{- toYaml .Values.r | nindent 2 }}'],
    ['resources', '        {{- toYaml .Values.r | indent 8 }}'],
    ['resources', '        {{ toYaml .Values.r | indent 8 }}'],
    ['env', '        {{- toYaml .Values.l | nindent 2 }}'],
    ['env', '{{ toYaml .Values.l | indent 5 }}'],
  ])('that breaks the YAML under %s is blamed on %j', async (key, action) => {
    expect((await blamed(app(around(key, action), VALUES)))[0]).toBe(`${POD}: ${action.trim()}`)
  })

  test.each([
    ['      resources:\n        {{- toYaml .Values.r | nindent 6 }}', [...CONTAINER, 'limits']],
    ['      resources:\n{{ toYaml .Values.r | indent 2 }}', ['spec', 'requests']],
    [
      '      resources:\n      {{- with .Values.r }}\n      {{- toYaml . | nindent 6 }}\n      {{- end }}',
      [...CONTAINER, 'limits'],
    ],
    ['      resources:\n        {{ toYaml .Values.r | replace "\\n " "\\n          " }}', ['requests']],
    ['      env:\n        {{- toYaml .Values.l | nindent 4 }}', ['spec', 'containers', 1, 'value']],
    ['{{ include "two" . | indent 2 }}', ['spec', 'a']],
    ['      {{- include "two" . | nindent 2 }}', ['spec', 'b']],
  ])('that puts a field under the wrong parent is blamed on %j', async (lines, path) => {
    const at = await locate(app(pod(lines), VALUES, LABELS), field(path, { part: path.at(-1) }))
    expect(at[0]).toBe(
      `${POD}: ${lines
        .split('\n')
        .find((line) => /toYaml|include/.test(line))
        .trim()}`,
    )
  })

  test.each([
    ['      resources:\n        {{- toYaml .Values.r | nindent 8 }}', [...CONTAINER, 'resources', 'limits']],
    ['      tty: true\n  {{- with .Values.r }}\n    {{- toYaml . | nindent 2 }}\n  {{- end }}', ['spec', 'limits']],
    ['      tty: true\n        {{- toYaml .Values.r | nindent 6 }}', [...CONTAINER, 'limits']],
  ])('is not suspected in %j', async (lines, path) => {
    expect((await locate(app(pod(lines), VALUES), field(path, { part: 'limits' })))[0]).toBe('app/values.yaml: limits:')
  })
})

describe.concurrent.each(['my.yaml', 'app/values.yaml'])('%s that is not YAML', (file) => {
  test.each([
    ['a key indented too little', 'a:\n  b:\n    c: 1\n    d: 2\n   e: 3\n    f: 4', 'e: 3'],
    ['a key indented too far', 'a:\n  b: 1\n  c: 2\n    d: 3\n  e: 4', 'd: 3'],
    ['a key after a quoted value', 'a:\n  b: "1"\n\n  # c\n   c: 2\n  d: 3', 'c: 2'],
    ['a key at the top', 'a:\n  b: 1\n c: 2\nd: 3', 'c: 2'],
    ['an item among keys', 'a:\n  b: 1\n  c: 2\n  - d\ne: 1', '- d'],
    ['an item indented too little', 'a:\n  l:\n    - b: 1\n      c: 2\n   - b: 3\n      c: 4', '- b: 3'],
    ['a key among items', 'a:\n  - b: 1\n    c: 2\n  - b: 3\n  c: 4', 'c: 4'],
    ['a tab', 'a:\n  b: 1\n\tc: 2', 'c: 2'],
    ['no colon', 'a:\n  b: 1\n  c 2\n  d: 3', 'c 2'],
    ['no space after a colon', 'a:\n  b:1\n  c: 2', 'b:1'],
    ['an open quote', 'a:\n  b: "1\n  c: 2\n  d: "3"', 'b: "1'],
    ['an open bracket', 'a:\n  b: [1, 2\n  c: 2', 'b: [1, 2'],
    ['text after a quote', 'a:\n  b: 1\n  c: "2" 3\n  d: 4', 'c: "2" 3'],
    ['an action without quotes', 'a:\n  b: 1\n  c: {{ .Release.Name }}-db\n  d: 4', 'c: {{ .Release.Name }}-db'],
    ['the first line of a block', 'a:\n  t: |\n     one\n    two\n  d: 4', 'one'],
    ['the last line of a block', 'a:\n  t: |\n    one\n  two\n  d: 4', 'two'],
    ['a line of a block', 'a:\n  t: |\n    one\n   two\n    three\n  d: 4', 'two'],
  ])('is blamed on %s', async (_, text, line) => {
    const { at } = await trace(app(pod(), '', { [file]: `# values\nfirst: 1\n${text}\nlast: 1\n` }), (stderr) => ({
      targets: [
        {
          kind: 'file',
          file: file === 'my.yaml' ? /parse (\S+):/.exec(stderr)[1] : 'values.yaml',
          line: Number(/line (\d+)/.exec(stderr)[1]),
        },
      ],
    }))
    expect(at).toEqual([`${file}: ${line}`])
  })
})

describe.concurrent('a template error', () => {
  const CALL = 'image: {{ include "outer" . }}'

  test.each([
    '{{ required "no image" .Values.image }}',
    '{{ .Values.image | required (printf "no %s" "image") | quote }}',
    '{{ printf "no %s" "image" | fail }}',
    '{{- fail "no image" -}}',
  ])('is on the inner %s, though Helm names the outermost include', async (refusal) => {
    const helpers = `{{ define "unused" }}${refusal} unused{{ end }}
{{ define "outer" }}{{ include "inner" . }}{{ end }}\n{{ define "inner" }}\n${refusal}\n{{ end }}`
    const at = await blamed(app(pod(`      ${CALL}`), 'image: ""\n', { [HELPERS]: helpers }))
    expect([at[0], at.at(-1)]).toEqual([`${HELPERS}: ${refusal}`, `${POD}: ${CALL}`])
  })

  test('from `required` names the empty key too', async () => {
    const line = 'image: {{ required "no image" .Values.image }}'
    expect(await blamed(app(pod(`      ${line}`), 'image: ""\n'))).toEqual([
      `${POD}: ${line}`,
      'app/values.yaml: image: ""',
    ])
  })

  test.each(['{{ .Values.no.such }}', '{{ nosuch 1 }}'])('inside tpl is on the value that holds %s', async (action) => {
    const values = `a: "{{ .Release.Name }}"\nb: |\n  one\n  two ${action}\n`
    const files = app(pod('      image: {{ tpl .Values.b . }}'), values)
    const { at } = await trace(files, { targets: [{ kind: 'template', template: POD, line: 8 }] })
    expect(at).toEqual([`app/values.yaml: two ${action}`, `${POD}: image: {{ tpl .Values.b . }}`])
  })

  test.each(['      y: {{ 2 }}', '      y: 2'])('before %j is on the action that is not closed', async (next) => {
    expect((await blamed(app(pod(`      x: {{ .Values.x\n${next}`))))[0]).toBe(`${POD}: x: {{ .Values.x`)
  })

  test('at the end of the file is on the block that is not closed', async () => {
    const lines = [
      '{{- if true }}',
      '      {{- with 1 }}',
      '      x: 1',
      '        {{- if 2 }}',
      '        {{- end }}',
      '{{- end }}',
    ]
    expect((await blamed(app(pod(lines.join('\n')))))[0]).toBe(`${POD}: {{- with 1 }}`)
  })
})

describe.concurrent('a key or a file that Helm names', () => {
  const files = {
    ...app(pod(), 'log:\n  level: info\n  file: a\n'),
    ...chartFiles('app/charts/db', {}, 'size: 1\nglobal: {zone: a}\n'),
    ...chartFiles('app/charts/db/charts/disk', {}, 'kind: ssd\n'),
    'my.yaml': 'log:\n  level: loud\nports:\n  - 1\n  - two\nglobal:\n  zone: b\n',
  }

  test.each([
    [{ kind: 'values-key', path: ['log', 'level'] }, 'my.yaml: level: loud'],
    [{ kind: 'values-key', path: ['log', 'file'] }, 'app/values.yaml: file: a'],
    [{ kind: 'values-key', path: ['log', 'absent'] }, 'my.yaml: log:'],
    [{ kind: 'values-key', path: ['ports', '1'] }, 'my.yaml: - two'],
    [{ kind: 'values-key', path: ['db', 'size'] }, 'app/charts/db/values.yaml: size: 1'],
    [{ kind: 'values-key', path: ['db', 'global', 'zone'] }, 'my.yaml: zone: b'],
    [{ kind: 'values-key', path: ['disk', 'kind'] }, 'app/charts/db/charts/disk/values.yaml: kind: ssd'],
    [{ kind: 'values-key', path: ['absent'] }, 'app/values.yaml'],
    [{ kind: 'chart-key', path: ['version'] }, 'app/Chart.yaml: version: 1.0.0'],
    [{ kind: 'chart-key', path: ['absent'] }, 'app/Chart.yaml'],
    [{ kind: 'file', file: 'values.yaml', line: 99 }, 'app/values.yaml: file: a'],
  ])('%j needs no render', async (target, line) => {
    expect(await locate(files, target, { request: { helm: { path: 'no-such-helm', env: {} } } })).toEqual([line])
  })
})
