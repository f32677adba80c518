import { readdirSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { app, CONTAINER, field, locate, pod, trace } from './tracing.ts'

const POD = 'app/templates/pod.yaml'
const IMAGE = [...CONTAINER, 'image']
const IMAGE_LINE = 'image: "{{ .Values.image.name }}:{{ .Values.image.tag | default .Chart.AppVersion }}"'
const DEFAULTS = 'other:\n  tag: "9.9"\nimage:\n  name: busybox\n  tag: "1.0"\n'
const withImage = (others, values = DEFAULTS) => app(pod(`      ${IMAGE_LINE}`), values, others)
const tag = (part = '9.9') => field(IMAGE, { part })

/** The first location of `x` in a container that has these lines. */
async function first(lines, values, more = {}, path = ['x']) {
  return (await locate(app(pod(lines.replace(/^/gm, '      ')), values), field([...CONTAINER, ...path], more)))[0]
}

describe.concurrent('the values line', () => {
  test('is in the file that won, names its key, and is followed by the template line', async () => {
    const files = withImage({ 'my1.yaml': 'image:\n  tag: "9.9" # 1\n', 'my2.yaml': 'image:\n  tag: "9.9" # 2\n' })
    const { at, locations, scratch } = await trace(files, { targets: [tag()] })
    expect(at).toEqual(['my2.yaml: tag: "9.9" # 2', `${POD}: ${IMAGE_LINE}`])
    expect(locations[0]).toMatchObject({ role: 'value', key: 'image.tag', line: 2 })
    expect(readdirSync(scratch)).toEqual([])
  })

  test.each([
    ['flow style', 'a: 1\nimage: {tag: "9.9"}\n', 'image: {tag: "9.9"}'],
    ['an anchor', 'version: &v "9.9"\nimage:\n  tag: *v\n', 'version: &v "9.9"'],
    ['a merge key', 'base: &b\n  tag: "9.9"\nimage:\n  <<: *b\n', 'tag: "9.9"'],
    ['CRLF and a byte order mark', '\uFEFFimage:\r\n  name: a\r\n  tag: "9.9"\r\n', 'tag: "9.9"'],
    ['a key given twice', 'image:\n  tag: a\n  tag: "9.9"\n', 'tag: "9.9"'],
  ])('is found through %s', async (_, text, line) => {
    expect((await locate(withImage({ 'my.yaml': text }), tag()))[0]).toBe(`my.yaml: ${line}`)
  })

  test('is that of the wrong part, or else the one that the user set', async () => {
    const files = withImage({ 'my.yaml': 'image:\n  tag: "2"\n' })
    expect((await locate(files, tag('busybox')))[0]).toBe('app/values.yaml: name: busybox')
    expect((await locate(files, field(IMAGE)))[0]).toBe('my.yaml: tag: "2"')
  })

  test('is found in a text that a hundred keys feed', async () => {
    const values = `c:\n${Array.from({ length: 100 }, (_, index) => `  - item${index}\n`).join('')}`
    const line = await first('x: |\n  {{- toYaml .Values.c | nindent 8 }}', values, { part: 'item90' })
    expect(line).toBe('app/values.yaml: - item90')
  })

  test('is found for a number that was printed with an exponent', async () => {
    const files = withImage({ 'my.yaml': 'image:\n  tag: 20260314\n' })
    expect((await locate(files, tag('2.0260314e+07')))[0]).toBe('my.yaml: tag: 20260314')
  })

  test("is Chart.yaml's appVersion when an empty tag falls back on it", async () => {
    const chart = { 'app/Chart.yaml': 'apiVersion: v2\nname: app\nversion: 1.0.0\nappVersion: "9.9"\n' }
    expect(await locate(withImage(chart, 'image:\n  name: a\n  tag: ""\n'), tag())).toEqual([
      'app/Chart.yaml: appVersion: "9.9"',
      `${POD}: ${IMAGE_LINE}`,
      'app/values.yaml: tag: ""',
    ])
  })

  test('is the empty key that leaves a gap', async () => {
    const at = await locate(withImage({}, 'image:\n  name: a\n  tag: ""\n'), field(IMAGE))
    expect(at[0]).toBe('app/values.yaml: tag: ""')
  })

  test.each([
    [{ set: ['image.tag=9.9'] }, 'set: image.tag'],
    [{ inline: 'image: {tag: "9.9"}' }, 'values: image.tag'],
    [{ helmArgs: ['--set-string=a=1,image.tag=9.9'], set: ['image.tag=2'] }, 'helm-args: image.tag'],
    [{ helmArgs: ['--set-json', 'a=[1,2],image={"tag":"9.9"}'] }, 'helm-args: image.tag'],
  ])('is an input when that set it: %j', async (options, input) => {
    expect((await locate(withImage({ 'my.yaml': 'image:\n  tag: "3"\n' }), tag(), options))[0]).toBe(input)
  })

  test('is in a later file, over a `set` and inline values that come before it', async () => {
    const layers = (workspace) => [
      { type: 'set', input: 'set', flag: '--set', argument: 'image.tag=1,image.name=own' },
      { type: 'inline', text: 'image: {tag: "2"}' },
      { type: 'file', path: `${workspace}/my.yaml` },
    ]
    const files = withImage({ 'my.yaml': 'image:\n  tag: "9.9"\n' })
    expect((await locate(files, tag(), { layers }))[0]).toBe('my.yaml: tag: "9.9"')
    expect((await locate(files, tag('own'), { layers }))[0]).toBe('set: image.name')
  })

  test('is found in a UTF-16 file', async () => {
    const files = withImage({ 'my.yaml': Buffer.from('\uFEFFimage:\r\n  tag: "9.9"\r\n', 'utf16le') })
    const { locations } = await trace(files, { targets: [tag()] })
    expect(locations[0]).toMatchObject({ file: 'my.yaml', line: 2, excerpt: { lines: ['image:', '  tag: "9.9"'] } })
  })

  test('is not quoted from an input, but is from the plan file that the input was cut from', async () => {
    const inline = '\n  image: {tag: "9.9"}'
    const { locations } = await trace(withImage(), { targets: [tag()] }, { inline })
    expect(locations[0]).toEqual({ input: 'values', line: 2, role: 'value', key: 'image.tag' })
    const files = withImage({ 'plan.yaml': `values:${inline}` })
    expect((await locate(files, tag(), { inline, inlineFile: 'plan.yaml' }))[0]).toBe('plan.yaml: image: {tag: "9.9"}')
  })

  test.each([
    ['equal numbers', 'x: {{ .Values.b }}', 'a: 80\nb: 80\nc: 80\n', 'b: 80'],
    ['equal booleans', 'x: {{ .Values.b.x }}', 'a: {x: false}\nb: {x: false}\n', 'b: {x: false}'],
    [
      'a range',
      '{{- range .Values.l }}\n{{ .k }}: {{ .v }}\n{{- end }}',
      'l:\n- {k: w, v: a}\n- {k: x, v: a}\n',
      '- {k: x, v: a}',
    ],
    ['tpl', 'x: {{ tpl .Values.a . }}', 'a: "{{ .Release.Name }}-db"\n', 'a: "{{ .Release.Name }}-db"'],
    ['tpl of another key', 'x: {{ tpl .Values.a . }}', 'a: "{{ .Values.b }}"\nb: text\n', 'b: text'],
    ['YAML in a string', '{{- tpl .Values.a . | nindent 6 }}', 'a: |\n  w: same\n  x: same\n', 'x: same'],
    ['letters next to it', 'x: a{{ .Values.a }}', 'a: text\n', 'a: text'],
    [
      'a boolean that is compared',
      'x: {{ $x := .Values.a.x }}{{ if eq $x false }}{{ $x }}{{ end }}',
      'a: {x: false}\n',
      'a: {x: false}',
    ],
    ['a change of case', 'x: {{ upper .Values.a }}', 'a: low\n', 'a: low'],
    ['base64', 'x: {{ b64enc .Values.a }}', 'a: text\n', 'a: text'],
    ['arithmetic', 'x: {{ mul .Values.a 3 }}', 'a: 7\nb: 21\n', 'a: 7'],
    ['a preset', 'x: {{ get (dict "s" "1Mi") .Values.a | required .Values.a }}', 'a: s\n', 'a: s'],
    ['a literal that repeats it', '{{- if eq .Values.a "Lb" }}\nx: Lb\n{{- end }}', 'b: Lb\na: Lb\n', 'a: Lb'],
    [
      'a candidate that breaks the chart',
      'x: {{ .Values.b }}{{ if ne .Values.a "up" }}{{ fail "no" }}{{ end }}',
      'a: up\nb: up\n',
      'b: up',
    ],
  ])('is proved through %s', async (_, lines, values, line) => {
    expect(await first(lines, values)).toBe(`app/values.yaml: ${line}`)
  })

  test.each([
    ['a map', 'x:\n  {{- toYaml .Values.b | nindent 8 }}', 'a: {k: true}\nb: {k: true}\n', ['x'], 'b: {k: true}'],
    ['a list', 'x:\n  {{- range .Values.b }}\n  - name: {{ .name }}\n  {{- end }}', 'b:\n- name: a\n', ['x'], 'b:'],
    ['an item', 'x:\n  - own\n  {{- toYaml .Values.b | nindent 8 }}', 'b:\n- k: a\n- k: b\n', ['x', 2], '- k: b'],
    ['an empty map', 'x: {{ toJson .Values.b }}', 'b:\n  emptyDir: {}\n', ['x', 'emptyDir'], 'emptyDir: {}'],
  ])('is found for %s', async (_, lines, values, path, line) => {
    expect(await first(lines, values, {}, path)).toBe(`app/values.yaml: ${line}`)
  })
})

describe.concurrent('the name of a key that the template loops over', () => {
  const loop = (text) => `{{- range $name, $item := .Values.items }}\n---\n${text}{{- end }}\n`
  const name = '{{ $.Release.Name }}-{{ $name }}'
  const template = loop(pod('      image: {{ $item.image }}\n      x: {{ $name }}\n      z: {{ $name }}-tls'))
  const files = app(template.replace('{{ .Release.Name }}', name), 'other: {a_b: 1}\nitems:\n  web: {image: a}\n', {
    'my.yaml': 'items:\n  a_b:\n    image: a\n',
  })
  const at = (path) => locate(files, field(path, { object: { kind: 'Pod', name: 'demo-a_b' } }))

  test("is the line of the object's name, and of a field that is just that name", async () => {
    expect(await at(['metadata', 'name'])).toEqual(['my.yaml: a_b:', `${POD}: name: ${name}`])
    expect((await at([...CONTAINER, 'x']))[0]).toBe('my.yaml: a_b:')
  })

  test('comes second when the template builds a reference from it', async () => {
    expect(await at([...CONTAINER, 'z'])).toEqual([`${POD}: z: {{ $name }}-tls`, 'my.yaml: a_b:'])
  })
})

test.concurrent.each([
  ['My_App', 'job', 'app/values.yaml: nameOverride: My_App'],
  ['app', 'my_job', `${POD}: name: {{ .Values.nameOverride }}-my_job`],
])('the name %s-%s is on the piece that no name can have', async (override, rest, line) => {
  const files = app(pod().replace('.Release.Name }}', `.Values.nameOverride }}-${rest}`), `nameOverride: ${override}\n`)
  const target = field(['metadata', 'name'], { object: { kind: 'Pod', name: `${override}-${rest}` } })
  expect((await locate(files, target))[0]).toBe(line)
})

describe.concurrent('the template line comes first', () => {
  test.each([
    ['a literal that a key happens to equal', 'x: 8080', 'a: 8080\n', {}],
    ['a default for an empty key', 'x: {{ .Values.a | default "b" }}', 'a: ""\nb: b\n', {}],
    ['a good value that is mistreated', 'x: {{ .Values.a }}', 'a: "30"\n', { fault: 'template' }],
    ['a wrong key', 'x: {{ .Values.a }}', 'a: 1\n', { part: 'x' }],
    ['a wrong part that is literal', 'x: {{ .Values.a }}:latest', 'a: busybox\n', { part: 'latest' }],
    ['a name that an override only begins', 'x: {{ .Values.nameOverride }}-db', 'nameOverride: shop\n', {}],
  ])('for %s', async (_, line, values, more) => {
    expect(await first(line, values, more)).toBe(`${POD}: ${line}`)
  })

  test('but not for what toYaml prints', async () => {
    const at = await first('{{- toYaml .Values.a | nindent 6 }}', 'a:\n  x: 30\n', { fault: 'template' })
    expect(at).toBe('app/values.yaml: x: 30')
  })
})

test.concurrent('an object is found again when a render prints it in another place', async () => {
  const each = pod('      x: {{ . }}').replace('{{ .Release.Name }}', '{{ trunc 1 . }}')
  const names = '(eq .Values.a "a1" | ternary (list .Values.a "b") (list "b" .Values.a))'
  const files = app(`{{- range ${names} }}\n---\n${each}{{- end }}`, 'a: a1\n')
  const target = field([...CONTAINER, 'x'], { object: { kind: 'Pod', name: 'a' } })
  expect((await locate(files, target))[0]).toBe('app/values.yaml: a: a1')
})
