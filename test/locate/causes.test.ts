import { describe, expect, test } from 'vitest'
import { chartFiles } from '../support/workspace.ts'
import { app, CONTAINER, field, object, pod, trace } from './tracing.ts'

const IMAGE = field([...CONTAINER, 'image'])
const badImage = { rule: 'image-not-found', title: 'image not found', targets: [IMAGE] }
const crash = (log) => ({
  rule: 'crash-loop',
  title: `Pod/demo keeps crashing: ${log}`,
  resource: 'Pod/demo',
  evidence: [],
  approximate: true,
  targets: [{ kind: 'process', object, path: CONTAINER }],
})
const refusal = {
  rule: 'template-error',
  title: 'refuses these values',
  targets: [{ kind: 'template', template: 'app/templates/pod.yaml', line: 8 }],
}
const umbrella = (entry, values) => ({
  'app/Chart.yaml': `apiVersion: v2\nname: app\nversion: 1.0.0\ndependencies:\n  - name: db\n${entry}`,
  'app/values.yaml': values,
  ...chartFiles('app/charts/db', { 'pod.yaml': pod('      image: {{ .Values.image }}') }, 'image: none\n'),
})
const amend = (run, more = {}) => ({
  tamper: (snapshot) => Object.assign(snapshot, more, { run: { ...snapshot.run, ...run } }),
})

async function causeOf(files, finding, options?) {
  const { at, cause } = await trace(files, finding, options)
  return [at[0], cause?.because]
}

describe.concurrent('values that never reached the render', () => {
  const IMAGE_LINE = '      image: {{ .Values.image.name }}:{{ .Values.image.tag }}'
  const imaged = (mine) => app(pod(IMAGE_LINE), 'image:\n  name: a\n  tag: old\nlimit: 1\n', { 'my.yaml': mine })

  test('under a misspelt key are the cause, with a patch', async () => {
    const { at, cause, patched } = await trace(imaged('image:\n  tga: new\n'), badImage)
    expect([at[0], cause?.because]).toEqual([
      'my.yaml: tga: new',
      "image.tga is not read: the chart's key is image.tag",
    ])
    expect(patched('my.yaml')).toBe('image:\n  tag: new\n')
  })

  test.each(['tag: new\n', 'image.tag: new\n', 'imageTag: new\n', 'app:\n  image:\n    tag: new\n'])(
    'at the wrong level are the cause: %j',
    async (mine) => {
      expect((await trace(imaged(mine), badImage)).cause?.fix).toMatch(/^Move it to image(?:\.tag)?\.$/)
    },
  )

  test.each([
    ['a map without defaults', '{{ (.Values.own).value }}', 'own:\n  vale: a\n', 'my.yaml: vale: a'],
    [
      'an item of a list',
      '{{ range .Values.items }}{{ .image }}{{ end }}',
      'items:\n  - imgae: a\n',
      'my.yaml: - imgae: a',
    ],
    ['a block of text', '\n      {{- .Values.text | nindent 6 }}', 'text: |\n  imgae: a\n', 'my.yaml: imgae: a'],
  ])('under a misspelt key in %s are the cause', async (_, action, mine, line) => {
    const container = action.startsWith('\n') ? `      tty: false${action}` : `      image: ${action}`
    const files = app(pod(container), 'own: {}\nitems: []\ntext: ""\n', { 'my.yaml': mine })
    const [at, because] = await causeOf(files, { ...badImage, rule: 'manifest-invalid' })
    expect([at, because]).toEqual([line, expect.stringMatching(/value|image/)])
  })

  test('are the cause of an absent file when they would mount it', async () => {
    const container = '      args: [/srv/app/main.js]\n      volumeMounts: {{ toJson .Values.mounts }}'
    const files = app(pod(container), 'mounts: []\n', { 'my.yaml': 'monuts: [{mountPath: /srv/app}]\n' })
    const targets = [field([...CONTAINER, 'args', 0], { part: '/srv/app/main.js' })]
    const [at] = await causeOf(files, { ...crash('no such file'), approximate: undefined, targets })
    expect(at).toBe('my.yaml: monuts: [{mountPath: /srv/app}]')
  })

  test('are no cause of a failure that they would not alter', async () => {
    expect((await trace(imaged('limitt: 2\n'), badImage)).cause).toBeUndefined()
    const inName = { ...badImage, targets: [{ ...IMAGE, part: 'a' }] }
    expect((await trace(imaged('image:\n  tga: new\n'), inName)).cause).toBeUndefined()
  })

  test('are not claimed of a key that is read in a way that the text does not show', async () => {
    const line = `${IMAGE_LINE}\n      args: [{{ get .Values.image (print "ta" "gs") }}]`
    const files = app(pod(line), 'image: {name: a, tag: old}\n', { 'my.yaml': 'image: {tags: new}\n' })
    expect((await trace(files, badImage)).cause).toBeUndefined()
  })

  test('are the cause of a `required` that fires', async () => {
    const files = app(pod('      image: {{ required "need it" .Values.db.host }}'), 'db: {}\n')
    expect(await causeOf(files, refusal, { set: ['db.hots=a'] })).toEqual([
      'set: db.hots',
      "db.hots is not read: the chart's key is db.host",
    ])
  })

  test('are the cause of a crash only if the log names what they would have changed', async () => {
    const env = '      image: a\n      env: [{name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: s, key: p}}}]'
    const secret =
      'apiVersion: v1\nkind: Secret\nmetadata: {name: s}\ndata: {p: {{ .Values.password | default (randAlpha 9) | b64enc }} }\n'
    const files = app(pod(env), 'password: ""\n', { 'app/templates/s.yaml': secret, 'my.yaml': 'pasword: hunter22\n' })
    const { at, cause } = await trace(files, crash('password authentication failed'))
    expect(at[0]).toBe('my.yaml: pasword: hunter22')
    expect(JSON.stringify(cause)).not.toContain('hunter22')
    expect((await trace(files, crash('out of disk'))).cause).toBeUndefined()
  })

  test.each([
    ['error', 'panic: runtime error: index out of range', false],
    ['large', 'licence key has the wrong size', false],
    ['crashing', 'out of disk', false],
    ['v1.25', 'out of disk', false],
    ['large', 'CACHE_SIZE is too low', true],
    ['large', 'no pool "large"', true],
    ['pool-7', 'pool-7 is absent', true],
  ])('such as %s are tied to the crash "%s" by no ordinary word, nor by ours: %s', async (value, log, isTied) => {
    const env = '      image: a\n      env: [{name: CACHE_SIZE, value: {{ .Values.cacheSize }} }]'
    const files = app(pod(env), 'cacheSize: small\n', { 'my.yaml': `cachesize: ${value}\n` })
    const evidence = ['CACHE_SIZE comes from v1.25.', 'Also in the log: this is v1.25']
    expect((await trace(files, { ...crash(log), evidence })).cause !== undefined).toBe(isTied)
  })

  test('are the cause when they would have switched the failing object off', async () => {
    const files = app(`{{ if .Values.enabled }}\n${pod()}{{ end }}`, 'enabled: true\n', {
      'my.yaml': 'enable: false\n',
    })
    expect((await causeOf(files, badImage))[0]).toBe('my.yaml: enable: false')
  })

  test('under the name of a subchart that has an alias are the cause', async () => {
    const files = umbrella('    version: 1.0.0\n    alias: store\n', 'db:\n  image: good\n')
    expect(await causeOf(files, badImage)).toEqual([
      'app/values.yaml: db:',
      'db is not read: that subchart has the alias store',
    ])
  })

  test.each([
    ['', '- name: db', 'has no version'],
    ['    version: 2.x\n', 'version: 2.x', 'asks for version 2.x, and the subchart is 1.0.0'],
  ])('under an alias that Helm ignored lead to the dependency: %j', async (version, line, why) => {
    const files = umbrella(`${version}    alias: store\n`, 'store: {image: good}\n')
    expect(await causeOf(files, badImage)).toEqual([
      `app/Chart.yaml: ${line}`,
      `Helm ignored the alias store, whose dependency ${why}`,
    ])
  })

  test('include a default that a null removed', async () => {
    const files = app(pod(IMAGE_LINE), 'image: {name: a, tag: b}\n', { 'my.yaml': 'image:\n  # tag: c\n' })
    expect(await causeOf(files, refusal)).toEqual(['my.yaml: image:', 'image is null, which removes its default'])
  })
})

describe.concurrent('an absent object', () => {
  const SECRET = 'apiVersion: v1\nkind: Secret\nmetadata:\n  name: auth\n'
  const USE = '      envFrom: [{secretRef: {name: auth}}]'
  const absent = { kind: 'Secret', name: 'auth', namespace: 'shop' }
  const missing = {
    rule: 'secret-missing',
    absent,
    targets: [field([...CONTAINER, 'envFrom', 0, 'secretRef', 'name'])],
  }
  const guarded = (guard, values = '', mine = '{}', body = '') =>
    app(pod(USE), values, { 'app/templates/secret.yaml': `${guard}\n${SECRET}${body}{{ end }}\n`, 'my.yaml': mine })
  const REFERENCE = `app/templates/pod.yaml: ${USE.trim()}`

  test('leads to the switch that the user turned off, though the template asks for more', async () => {
    const body = 'stringData: {a: {{ required "need a" .Values.a }} }\n'
    const files = guarded(
      '{{ if and .Values.on1 .Values.create }}',
      'on1: true\ncreate: true\n',
      'create: false\n',
      body,
    )
    expect(await causeOf(files, missing)).toEqual([
      'my.yaml: create: false',
      'the chart leaves out Secret/auth when create is false',
    ])
  })

  test('leads to the reference that ignores a replacement, through a helper', async () => {
    const guard = '{{ define "own" }}{{ if not .Values.existing }}y{{ end }}{{ end }}{{ if include "own" . }}'
    const { at, cause } = await trace(guarded(guard, '', 'existing: mine\n'), missing)
    expect(at.slice(0, 2)).toEqual([REFERENCE, 'my.yaml: existing: mine'])
    expect(cause?.fix).toBe('Have this reference follow existing too, or leave existing empty.')
  })

  test('leads to a default only if the earlier revision had the object', async () => {
    const files = guarded('{{ if eq .Values.mode "own" }}', 'mode: other\n')
    expect(await causeOf(files, missing)).toEqual([
      REFERENCE,
      'the chart leaves out Secret/auth when mode is not "own"',
    ])
    expect((await causeOf(files, missing, amend({ priorObjects: [absent] })))[0]).toBe('app/values.yaml: mode: other')
  })

  test('is not put down to a condition around another name', async () => {
    const files = guarded('{{ if .Values.create }}', 'create: false\n')
    expect((await trace(files, { ...missing, absent: { ...absent, name: 'other' } })).cause).toBeUndefined()
  })

  test('leads to the name that the user gave it, and not to the switch that would make any name', async () => {
    const files = guarded('{{ if .Values.create }}', 'create: true', 'create: false\nname: auth\n')
    files['app/templates/pod.yaml'] = pod(USE.replace('auth', '{{ .Values.name }} '))
    expect((await causeOf(files, missing))[0]).toBe('my.yaml: name: auth')
  })

  test('that is a role binding leads to its switch', async () => {
    const binding = 'apiVersion: v1\nkind: ClusterRoleBinding\nmetadata: {name: b}\nsubjects: [{name: robot}]\n'
    const files = app(pod(), 'rbac: false', { 'app/templates/b.yaml': `{{ if .Values.rbac }}\n${binding}{{ end }}` })
    const denied = (name) => ({ ...crash('denied'), absent: { kind: 'ServiceAccount', name, binding: true } })
    expect((await causeOf(files, denied('robot')))[0]).toBe('app/values.yaml: rbac: false')
    const warning = { ...denied('robot'), severity: 'warning' }
    expect((await causeOf(files, warning))[0]).toBe('app/values.yaml: rbac: false')
    expect((await causeOf(files, denied('other')))[1]).toBeUndefined()
  })

  test('that is a helper leads to the subchart that is off', async () => {
    const files = {
      ...app(pod('      image: {{ include "db.image" . }}')),
      ...umbrella('    version: 1.0.0\n    condition: db.enabled\n', 'db: {enabled: false}'),
      'app/charts/db/templates/_helpers.tpl': '{{ define "db.image" }}a{{ end }}',
    }
    expect((await causeOf(files, refusal))[1]).toBe('db.enabled is false, so Helm does not load the subchart db')
  })

  test('leads to the `lookup` that found it', async () => {
    const files = guarded('{{ $old := lookup "v1" "Secret" "shop" "auth" }}\n{{ if not $old }}')
    expect((await causeOf(files, missing))[0]).toBe('app/templates/secret.yaml: {{ if not $old }}')
  })

  test('leads to a condition that holds on the first install only', async () => {
    const at = await causeOf(guarded('{{ if .Release.IsInstall }}'), missing, amend({ operation: 'upgrade' }))
    expect(at[0]).toBe('app/templates/secret.yaml: {{ if .Release.IsInstall }}')
  })

  test.each([
    ['condition: db.enabled', 'db: {enabled: false}'],
    ['tags: [data]', 'tags: {data: false}'],
  ])('leads to what switched its subchart off: %s', async (entry, values) => {
    const files = { ...app(pod(USE)), ...umbrella(`    version: 1.0.0\n    ${entry}\n`, values) }
    files['app/charts/db/templates/pod.yaml'] = SECRET
    expect((await causeOf(files, missing))[0]).toBe(`app/values.yaml: ${values}`)
  })

  test('leads to the condition around its absent key', async () => {
    const body = 'stringData:\n  a: b\n{{ if .Values.admin }}\n  root: c\n{{ end }}\n'
    const files = guarded('{{ if true }}', '', 'admin: false', body)
    expect((await causeOf(files, { ...missing, absent: { ...absent, key: 'root' } }))[0]).toBe('my.yaml: admin: false')
  })

  test.each([
    [`${SECRET}apiVersion: 'v1'\nkind: Secret\nmetadata: {name: b}\n`, "apiVersion: 'v1'"],
    [
      '{{ range list "auth" "b" }}\nkind: Secret\napiVersion: v1\nmetadata: {name: {{ . }} }\n{{ end }}',
      'kind: Secret',
    ],
  ])('leads to where `---` is missing: %#', async (text, line) => {
    expect(await causeOf(app(pod(USE), '', { 'app/templates/s.yaml': text }), missing)).toEqual([
      `app/templates/s.yaml: ${line}`,
      'templates/s.yaml has no --- between two objects, so Helm read them as one',
    ])
  })

  test('leads to the line of .helmignore that hides its template', async () => {
    const files = app(pod(USE), '', { 'app/templates/secret.yaml': SECRET, 'app/.helmignore': '*.bak\nsecret*\n' })
    expect((await causeOf(files, missing))[0]).toBe('app/.helmignore: secret*')
  })

  test('that a custom resource names is the cause only if the cluster lacks it', async () => {
    const resource =
      'apiVersion: a.example/v1\nkind: Order\nmetadata: {name: demo}\nspec:\n  secretRef:\n    name: auth\n'
    const files = { ...guarded('{{ if not .Values.own }}', '', 'own: mine'), 'app/templates/pod.yaml': resource }
    const unready = {
      rule: 'resource-not-ready',
      targets: [{ ...field(['spec']), object: { ...object, kind: 'Order' } }],
    }
    const lacking = (answer) => causeOf(files, unready, { request: { lacks: async () => answer } })
    expect(await lacking(true)).toEqual([
      'app/templates/pod.yaml: name: auth',
      'the chart leaves out Secret/auth when own is set',
    ])
    expect((await lacking(false))[1]).toBeUndefined()
  })
})

describe.concurrent('a file that never reached the chart', () => {
  const mounting = (data, others, container = '      args: [--config=/etc/app.ini]') =>
    app(pod(container, '  volumes: [{name: c, configMap: {name: c}}]'), 'path: conf/app.ini\n', {
      'app/templates/c.yaml': `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: c}\ndata:\n  ${data}\n`,
      ...others,
    })
  const get = (path) => `app.ini: {{ .Files.Get ${path} | quote }}`
  const GLOB = '{{- (.Files.Glob "files/*").AsConfig | nindent 2 }}'

  test('leads to its line of .helmignore', async () => {
    const others = { 'app/files/app.ini': 'a=1', 'app/.helmignore': '# local\nfiles/\n' }
    const expected = ['app/.helmignore: files/', '"files/" in .helmignore keeps files/app.ini out of the chart']
    expect(await causeOf(mounting(get('"files/app.ini"'), others), crash('no section'))).toEqual(expected)
    expect(await causeOf(mounting(GLOB, others), crash('cannot open /etc/app.ini'))).toEqual(expected)
  })

  test('is no cause if neither the log nor the args name it', async () => {
    const others = { 'app/dev.pem': 'a', 'app/.helmignore': '*.pem\n' }
    const files = mounting(get('"dev.pem"'), others, '      args: [/etc/app.ini.d]')
    expect((await trace(files, crash('index out of range'))).cause).toBeUndefined()
    expect((await trace(files, crash('no section in app.ini'))).cause?.because).toContain('*.pem')
  })

  test('is no cause if it was ignored on purpose', async () => {
    const others = { 'app/files/app.ini': 'a=1', 'app/files/old.bak': 'a=2', 'app/.helmignore': '*.bak\n' }
    expect((await trace(mounting(GLOB, others), crash('bad key in app.ini'))).cause).toBeUndefined()
  })

  test('leads to the path that misses it, in the template or in values', async () => {
    const others = { 'app/files/app.ini': 'a=1' }
    const { at, cause } = await trace(mounting(get('"app.ini"'), others), crash('no section'))
    expect([at[0], cause?.fix]).toEqual([
      `app/templates/c.yaml: ${get('"app.ini"')}`,
      expect.stringContaining('"files/app.ini"'),
    ])
    expect((await causeOf(mounting(get('.Values.path'), others), crash('no section')))[0]).toBe(
      'app/values.yaml: path: conf/app.ini',
    )
  })

  test('and that is nowhere is the cause only if the log names it', async () => {
    const files = mounting(get('"app.ini"'), {})
    expect((await trace(files, crash('out of disk'))).cause).toBeUndefined()
    expect((await trace(files, crash('/etc/app.ini is empty'))).cause?.because).toContain('.Files has no "app.ini"')
  })
})

describe.concurrent('a flag', () => {
  test('--reuse-values is the cause of an error that the chart does not have without it', async () => {
    const reusing = amend({ operation: 'upgrade', helmFlags: ['--reuse-values'] })
    const chart = (values) => app(pod('      image: {{ .Values.added.image }}'), values)
    expect((await trace(chart('added: {image: a}'), refusal, reusing)).cause?.fix).toContain(
      '--reset-then-reuse-values',
    )
    expect((await trace(chart(''), refusal, reusing)).cause).toBeUndefined()
    const asking = app(pod('      image: a{{ (lookup "v1" "Secret" "shop" "a").type }}'))
    expect((await trace(asking, refusal, reusing)).cause).toBeUndefined()
  })

  test('--skip-crds is the cause if crds/ has the kind', async () => {
    const finding = { rule: 'crd-missing', targets: [field(['apiVersion'])] }
    const skipping = (kind) => {
      const crd = `apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nspec: {names: {kind: ${kind}}}\n`
      return causeOf(app(pod(), '', { 'app/crds/a.yaml': crd }), finding, amend({ helmFlags: ['--skip-crds'] }))
    }
    expect((await skipping('Pod'))[1]).toBe('--skip-crds left out crds/a.yaml')
    expect((await skipping('Podium'))[1]).toBeUndefined()
  })

  test("--post-renderer is the cause on Helm 3 if it replaced a hook's text elsewhere", async () => {
    const hook = pod().replace('metadata:', 'metadata:\n  annotations: {helm.sh/hook: pre-install}')
    const files = app(hook, '', { 'app/templates/other.yaml': pod().replace('{{ .Release.Name }}', 'other') })
    const postRendered = (image) => ({
      tamper(snapshot) {
        Object.assign(snapshot.run, { helmVersion: '3.19.0', helmFlags: ['--post-renderer'] })
        snapshot.rendered.find(({ role }) => role === 'manifest').object.spec.containers[0].image = image
      },
    })
    expect((await causeOf(files, badImage, postRendered('mirror/busybox')))[1]).toContain('does not pass hooks')
    expect((await causeOf(files, badImage, postRendered('busybox')))[1]).toBeUndefined()
  })
})
