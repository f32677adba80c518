import { describe, expect, test } from 'vitest'
import { chartFiles } from '../support/workspace.ts'
import { app, CONTAINER, field, locate, object, pod, trace } from './tracing.ts'

const POD = 'app/templates/pod.yaml'
const HELPERS = 'app/templates/_helpers.tpl'
const IMAGE = [...CONTAINER, 'image']

describe.concurrent('the template line of a field', () => {
  test('is in the branch that was taken', async () => {
    const template = pod('{{- if false }}\n      image: a # no\n{{- else }}\n      image: a # yes\n{{- end }}')
    expect(await locate(app(template), field(IMAGE))).toEqual([`${POD}: image: a # yes`])
  })

  test.each([
    '{{- include "outer" . | nindent 6 }}',
    '{{- include "outer" . | trim | nindent 6 }}',
    '{{- (include "outer" (dict "a" (1 | int))) | nindent 6 }}',
    '{{- . | include "outer" | nindent 6 }}',
    '{{ template "indented" . }}',
  ])('is inside the helpers behind %s, and then the call', async (call) => {
    const helpers = `{{ define "outer" }}\n{{ include "inner" . }}\n{{ end }}
{{- define "inner" -}}\nimage: a\n{{- end }}\n{{- define "indented" }}\n      image: a\n{{- end }}`
    const at = await locate(app(pod(call), '', { [HELPERS]: helpers }), field(IMAGE))
    expect(at).toEqual([`${HELPERS}: image: a`, `${POD}: ${call}`])
  })

  test.each([
    ['parsed on the way', '{{- include "c" . | fromYaml | toYaml | nindent 6 }}'],
    ['kept in a variable', '{{- $c := include "c" . }}{{- $c | nindent 6 }}'],
    ['merged over another', '{{- merge (include "c" . | fromYaml) (include "d" . | fromYaml) | toYaml | nindent 6 }}'],
  ])('is inside a helper whose text is %s', async (_, call) => {
    const helpers = '{{ define "d" }}\nimage: {{ "b" }}\n{{ end }}{{ define "c" }}\nimage: a\nargs:\n  - x\n{{ end }}'
    const files = app(pod(call), '', { [HELPERS]: helpers })
    expect(await locate(files, field(IMAGE))).toEqual([`${HELPERS}: image: a`, `${POD}: ${call}`])
    expect((await locate(files, field([...CONTAINER, 'args', 0])))[0]).toBe(`${HELPERS}: - x`)
  })

  test('is in a file that the template reads', async () => {
    const files = app(pod('{{- tpl (.Files.Get "c.yaml") . | nindent 6 }}'), '', { 'app/c.yaml': 'image: {{ 1 }}\n' })
    expect((await locate(files, field(IMAGE)))[0]).toBe('app/c.yaml: image: {{ 1 }}')
  })

  test('is the printing action when no line writes the key', async () => {
    const call = '{{- dict "image" "a" | toYaml | nindent 6 }}'
    const files = app(pod(call), '', { [HELPERS]: '{{ define "unused" }}\nimage: a\n{{ end }}' })
    expect(await locate(files, field(IMAGE))).toEqual([`${POD}: ${call}`])
  })

  test('is not led astray by a helper that is both compared and printed', async () => {
    const template = pod('{{- if eq (include "i" .) "a" }}\n      image: {{ include "i" . }}\n{{- end }}')
    const files = app(template, '', { [HELPERS]: '{{ define "i" }}a{{ end }}' })
    expect(await locate(files, field(IMAGE))).toEqual([`${POD}: image: {{ include "i" . }}`])
  })

  test('is in the right one of several documents, and of a List', async () => {
    const list = 'apiVersion: v1\nkind: List\nitems:\n  - kind: Pod\n    metadata: {name: listed}\n    spec: {x: 1}\n'
    const files = app([pod('      image: a # 1').replace('}}', '}}-0'), pod('      image: a # 2'), list].join('---\n'))
    expect(await locate(files, field(IMAGE))).toEqual([`${POD}: image: a # 2`])
    const listed = field(['spec', 'x'], { object: { ...object, name: 'listed' } })
    expect(await locate(files, listed)).toEqual([`${POD}: spec: {x: 1}`])
  })

  test("is in a library chart, or in the parent's definition of the same name", async () => {
    const library = {
      'app/charts/lib/Chart.yaml': 'apiVersion: v2\nname: lib\nversion: 1.0.0\ntype: library\n',
      'app/charts/lib/templates/_c.tpl': '{{ define "c" }}image: a{{ end }}',
    }
    const files = app(pod('{{- include "c" . | nindent 6 }}'), '', library)
    expect((await locate(files, field(IMAGE)))[0]).toMatch('app/charts/lib/templates/_c.tpl: ')
    const overridden = { ...files, [HELPERS]: '{{ define "c" }}image: b{{ end }}' }
    expect((await locate(overridden, field(IMAGE)))[0]).toMatch(`${HELPERS}: `)
  })

  test('is found when another template changes the values first', async () => {
    const files = app(pod('{{- if .Values.on }}\n      image: a\n{{- else }}\n      image: b\n{{- end }}'), '', {
      'app/templates/z.yaml': '{{ $_ := set .Values "on" true }}',
    })
    expect(await locate(files, field(IMAGE))).toEqual([`${POD}: image: a`])
  })

  test('is found in an object whose name is random, behind a checksum of another file', async () => {
    const template = pod('      image: a # {{ include (print $.Template.BasePath "/c.yaml") . | sha256sum }}')
    const files = app(template.replace('}}', '}}-{{ randAlpha 5 | lower }}'), '', { 'app/templates/c.yaml': '# c' })
    const target = field(IMAGE)
    const tamper = ({ rendered }) =>
      Object.assign(target, { object: { ...object, name: rendered[0].object.metadata.name } })
    expect((await locate(files, target, { tamper }))[0]).toMatch(`${POD}: image: a`)
  })

  test('is the line of a script that holds the wrong part', async () => {
    const files = app(pod('      command:\n        - |\n          cd /\n          wget shop-db:80\n          exit'))
    const target = field([...CONTAINER, 'command'], { part: 'shop-db' })
    expect(await locate(files, target)).toEqual([`${POD}: wget shop-db:80`])
  })

  test('is in a file of crds/', async () => {
    const crd = 'apiVersion: apiextensions.k8s.io/v1beta1\nkind: CustomResourceDefinition\nmetadata:\n  name: a.b\n'
    const target = field(['apiVersion'], { object: { kind: 'CustomResourceDefinition', name: 'a.b' } })
    expect(await locate(app(pod(), '', { 'app/crds/a.yaml': `# {{ x\n---\n${crd}` }), target)).toEqual([
      'app/crds/a.yaml: apiVersion: apiextensions.k8s.io/v1beta1',
    ])
  })

  test.each([
    ['app/crds/a.yaml', {}, true],
    ['app/charts/db/crds/a.yaml', {}, true],
    ['app/charts/db/crds/a.yaml', { 'app/crds/a.yaml': '# none' }, false],
  ])('is in %s, whose chart Helm before 3.13 does not name, beside %j: %s', async (file, others, isFound) => {
    const crd = 'apiVersion: a/v1\nkind: CustomResourceDefinition\nmetadata:\n  name: a.b\n'
    const target = field(['apiVersion'], { object: { kind: 'CustomResourceDefinition', name: 'a.b' } })
    const files = app(pod(), '', { ...chartFiles('app/charts/db'), [file]: crd, ...others })
    const tamper = ({ rendered }) => Object.assign(rendered[0], { template: 'crds/a.yaml' })
    expect(await locate(files, target, { tamper })).toEqual(isFound ? [`${file}: apiVersion: a/v1`] : [])
  })

  test('is after the schema of a CRD, which is not parsed', async () => {
    const spec = `spec:\n  schema:\n    openAPIV3Schema:\n${'      a: b\n\n'.repeat(500)}    served: true\n`
    const crd = `apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata:\n  name: a.b\n${spec}`
    const target = field(['spec', 'schema', 'served'], { object: { kind: 'CustomResourceDefinition', name: 'a.b' } })
    expect(await locate(app(crd), target)).toEqual([`${POD}: served: true`])
  })

  test('comes with an excerpt, in a file with CRLF and a byte order mark', async () => {
    const files = app(`\uFEFF${pod().replaceAll('\n', '\r\n')}`)
    const { locations } = await trace(files, { targets: [field(IMAGE)] })
    const lines = ['  containers:', '    - name: main', '      image: busybox']
    expect(locations).toEqual([{ file: POD, line: 8, role: 'template', excerpt: { firstLine: 6, lines } }])
  })
})

describe.concurrent('a failed process', () => {
  const process = { kind: 'process', object, path: CONTAINER }

  test.each([
    ['      image: a\n      args: [x]\n      command: [y]', 'command: [y]'],
    ['      image: a\n      args: [x]', 'args: [x]'],
    ['      image: {{ .Values.text }}', 'image: {{ .Values.text }}'],
    ['      command:\n        - sh\n        - -c\n        - {{ .Values.text }}', 'command:'],
  ])('is on its command, else args, else image: %j', async (lines, line) => {
    expect((await locate(app(pod(lines), 'text: sleep\n'), process))[0]).toBe(`${POD}: ${line}`)
  })

  test('is in the values when the whole command is', async () => {
    const files = app(pod('      command: {{ toJson .Values.run }}'), 'other: [sh, -c]\nrun: [sh, -c]\n')
    expect((await locate(files, process))[0]).toBe('app/values.yaml: run: [sh, -c]')
  })

  test('is in the values when the whole container is', async () => {
    const template = pod(undefined, '    {{- toYaml .Values.sidecars | nindent 4 }}')
    const files = app(template, 'sidecars:\n  - name: a\n    image: b\n')
    const at = await locate(files, { ...process, path: ['spec', 'containers', 1] })
    expect(at[0]).toBe('app/values.yaml: image: b')
  })
})

describe.concurrent('a missing field', () => {
  const missing = (path) => ({ kind: 'missing', object, path })
  const TOLERATIONS = '  {{- with .Values.web.tolerations }}\n  tolerations: {{ toJson . }}\n  {{- end }}'
  const SLOTS = 'job:\n  tolerations: [] # job\nweb:\n  tolerations: [] # web\n  resources: {}\n'

  test('is on the empty slot that would fill it', async () => {
    expect(await locate(app(pod(undefined, TOLERATIONS), SLOTS), missing(['spec', 'tolerations']))).toEqual([
      'app/values.yaml: tolerations: [] # web',
      `${POD}: spec:`,
    ])
  })

  test('is on the slot of a parent that is printed empty', async () => {
    const files = app(pod('      resources:\n        {{- toYaml .Values.web.resources | nindent 8 }}'), SLOTS)
    const at = await locate(files, missing([...CONTAINER, 'resources', 'limits', 'memory']))
    expect(at[0]).toBe('app/values.yaml: resources: {}')
  })

  test('is on the main one of several slots that all feed it', async () => {
    const secrets =
      '  {{- with concat .Values.a.b.pullSecrets .Values.pullSecrets }}\n  imagePullSecrets: {{ toJson . }}{{ end }}'
    const files = app(pod(undefined, secrets), 'a: {b: {pullSecrets: []}}\npullSecrets: []\n')
    expect((await locate(files, missing(['spec', 'imagePullSecrets'])))[0]).toBe('app/values.yaml: pullSecrets: []')
  })

  test('is on the map in values that lacks it', async () => {
    const files = app(pod('      resources: {{ toJson .Values.resources }}'), 'resources:\n  requests: {cpu: 5m}\n')
    const at = await locate(files, missing([...CONTAINER, 'resources', 'limits', 'memory']))
    expect(at[0]).toBe('app/values.yaml: resources:')
  })

  test('is on the pod spec or the container when no slot feeds this object', async () => {
    const files = app(pod(), SLOTS)
    expect(await locate(files, missing(['spec', 'tolerations']))).toEqual([`${POD}: spec:`])
    expect(await locate(files, missing([...CONTAINER, 'resources', 'limits']))).toEqual([`${POD}: - name: main`])
  })
})

describe.concurrent('the file alone', () => {
  test('is given when the release does not have what the chart renders offline', async () => {
    const tamper = ({ rendered }) => Object.assign(rendered[0].object.spec.containers[0], { image: 'looked-up' })
    expect(await locate(app(pod()), field(IMAGE), { tamper })).toEqual([POD])
  })

  test('is given when Helm cannot be run, and when the run is cancelled', async () => {
    for (const request of [{ helm: { path: 'no-such-helm', env: {} } }, { signal: AbortSignal.abort() }]) {
      expect(await locate(app(pod()), field(IMAGE), { request })).toEqual([POD])
    }
  })

  test('is given for what is ignored, while a warning has its line', async () => {
    const warning = { severity: 'warning', targets: [field(IMAGE)] }
    expect((await trace(app(pod()), { ...warning, ignored: true })).at).toEqual([POD])
    expect((await trace(app(pod()), warning)).at).toEqual([`${POD}: image: busybox`])
  })

  test('is not all that is given when the snapshot has a secret masked', async () => {
    const tamper = ({ rendered }) => Object.assign(rendered[0].object.spec.containers[0], { image: 'bu***' })
    expect(await locate(app(pod()), field(IMAGE), { tamper })).toEqual([`${POD}: image: busybox`])
  })
})
