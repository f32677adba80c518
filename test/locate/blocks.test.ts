import { describe, expect, test } from 'vitest'
import { withoutSecrets } from '../../src/observe/context.ts'
import { chartFiles } from '../support/workspace.ts'
import { app, CONTAINER, field, locate, pack, pod, trace } from './tracing.ts'

const CONFIG = 'app/templates/config.yaml'
const HELPERS = 'app/templates/_helpers.tpl'
const VALUES = 'app/values.yaml'

const holder = (kind, entries, map = 'data') =>
  `apiVersion: v1\nkind: ${kind}\nmetadata:\n  name: demo\n${map}:\n${entries.replace(/^/gm, '  ')}\n`
const block = (lines) => holder('ConfigMap', `a.conf: |\n${lines.replace(/^/gm, '  ')}`)
const chart = (template, values = '', others = {}) => ({
  ...chartFiles('app', { 'config.yaml': template }, values),
  ...others,
})
const entry = (more, kind = 'ConfigMap', key = 'a.conf') =>
  field(['data', key], { object: { kind, name: 'demo', namespace: 'shop' }, ...more })
/** As a run's snapshot has them. */
const tamper = ({ rendered }) => {
  for (const item of rendered) item.object = withoutSecrets(item.object)
}

/** The first location, by its number, since the same text is on several lines. */
async function first(files, target, options = {}) {
  const { locations } = await trace(files, { targets: [target] }, { tamper, ...options })
  const [{ file, line, input, key }] = locations
  return file ? `${file}:${line}` : `${input}: ${key}`
}

const PRINTED = block('{{- .Values.c | nindent 4 }}')
const TPL = block('{{- tpl .Values.c . | nindent 4 }}')
const TREE = block('{{- toYaml .Values.c | nindent 4 }}')
const INI = block(
  '{{- range $name, $all := .Values.c }}\n[{{ $name }}]\n{{- range $k, $v := $all }}\n{{ $k }} = {{ $v }}\n{{- end }}\n{{- end }}',
)

describe.concurrent('a line of a text in values', () => {
  const SERVERS = 'c: |\n  a {\n    listen 80;\n  }\n\n  b {\n    listen 80;\n  }\n'

  test.each([
    ['a literal block', SERVERS, { line: 6, part: 'listen' }, 7],
    ['a block, with no part', SERVERS, { line: 2 }, 3],
    ['a block, for a brace', SERVERS, { line: 7 }, 8],
    ['a block, past its end', SERVERS, { line: 8 }, 8],
    ['a block, with no line', 'c: |\n  # listen here\n  listen 80;\n', { part: 'listen' }, 3],
    ['a folded block', 'c: >\n  one\n  two\n\n  one\n  two\n', { line: 2, part: 'two' }, 6],
    ['quotes', 'c: "one \\"1\\"\\ntwo\\n\\\n  one\\n\\\n  two"\n', { line: 3, part: 'one' }, 2],
    ['CRLF', SERVERS.replaceAll('\n', '\r\n'), { line: 6 }, 7],
    ['an alias', 'x: &x |\n  one\n  two\nc: *x\n', { line: 2 }, 3],
    ["braces that are the program's", 'c: |\n  one\n  {{ .Labels.two }}\n', { line: 2 }, 3],
  ])('is found in %s', async (_, values, hint, line) => {
    expect(await first(chart(PRINTED, SERVERS, { 'my.yaml': values }), entry(hint))).toBe(`my.yaml:${line}`)
  })

  test.each([
    [{ line: 2, part: '80' }, `${VALUES}:1`],
    [{ line: 2, part: 'listen' }, `${VALUES}:8`],
    [{ line: 3 }, 'my.yaml:1'],
    [{ line: 1 }, `${VALUES}:7`],
  ])('is found through tpl: %j', async (hint, at) => {
    const values =
      'port: 80\nroot: a\nc: |\n  {{- if false }}\n  listen 80;\n  {{- end -}}\n  listen 80;\n  listen {{ .Values.port }};\n  root {{ .Values.root }};\n'
    expect(await first(chart(TPL, values, { 'my.yaml': 'root: /srv\n' }), entry(hint))).toBe(at)
  })

  test('is found in a script in args', async () => {
    const template = pod('      args:\n        - -c\n        - {{ .Values.c | quote }}')
    const target = field([...CONTAINER, 'args', 1], { line: 3, part: 'run' })
    expect(await first(app(template, 'c: |\n  run a\n  cd b\n  run a\n'), target)).toBe(`${VALUES}:4`)
  })

  test('is found past what the snapshot keeps, among thousands like it', async () => {
    const values = `c: |\n${'  allow all;\n'.repeat(5000)}`
    expect(await first(chart(PRINTED, values), entry({ line: 4321, part: 'allow' }))).toBe(`${VALUES}:4322`)
  })

  test("is found in the user's values for a packed subchart, through a library's helper", async () => {
    const render = '{{- define "lib.render" }}{{ tpl (toYaml .value) .context }}{{ end }}'
    const template = block('{{- include "lib.render" (dict "value" .Values.c "context" $) | nindent 4 }}')
    const files = {
      ...chartFiles('app', {}),
      ...chartFiles('db', { 'config.yaml': template }, 'c: {size: 1, zone: "{{ .Values.global.zone }}"}\n'),
      ...chartFiles('db/charts/lib', { '_lib.tpl': render }),
      'my.yaml': 'global:\n  zone: west\ndb:\n  c:\n    sise: 1\n',
    }
    const options = { prepare: pack('db', 'app/charts') }
    expect(await first(files, entry({ line: 1, part: 'sise' }), options)).toBe('my.yaml:5')
    expect(await first(files, entry({ line: 3, part: 'west' }), options)).toBe('my.yaml:2')
  })
})

describe.concurrent('a line of a tree', () => {
  const DEFAULTS = 'c:\n  web:\n    tls: false\n    port: 80\n  api:\n    port: 80\n    hosts: []\n'
  const MINE = 'c:\n  web:\n    port: 80\n  api:\n    prot: 80\n    hosts:\n      - "yes"\n      - b\n'

  test.each([
    [{ line: 1 }, 'my.yaml:4'],
    [{ line: 3 }, 'my.yaml:7'],
    [{ line: 5, part: '80' }, `${VALUES}:6`],
    [{ line: 5, part: 'port' }, `${VALUES}:6`],
    [{ line: 6, part: 'prot' }, 'my.yaml:5'],
    [{ line: 8, part: 'port' }, 'my.yaml:3'],
    [{ line: 9, part: 'false' }, `${VALUES}:3`],
  ])('is found in the layer that gave it to toYaml: %j', async (hint, at) => {
    expect(await first(chart(TREE, DEFAULTS, { 'my.yaml': MINE }), entry(hint))).toBe(at)
  })

  test.each([
    ['toJson', 1],
    ['toPrettyJson', 8],
    ['toToml', 4],
  ])('is found through %s', async (print, line) => {
    const files = chart(TREE.replace('toYaml', print), DEFAULTS, { 'my.yaml': MINE })
    expect(await first(files, entry({ line, part: 'prot' }))).toBe('my.yaml:5')
  })

  test.each([
    ['toYaml', { line: 1501, part: 'action' }],
    ['toYaml', { line: 1501, part: 'keep' }],
    ['toJson', { line: 1, part: 'name750' }],
  ])('is found among a thousand items through %s: %j', async (print, hint) => {
    const items = Array.from({ length: 1000 }, (_, index) => `- {action: keep, job: name${index}}\n`)
    expect(await first(chart(TREE.replace('toYaml', print), `c:\n${items.join('')}`), entry(hint))).toBe(
      `${VALUES}:752`,
    )
  })

  test('is found where toYaml has folded it', async () => {
    const values = `c:\n  a: 1\n  text: >-\n${'    some words that are long enough to fold\n'.repeat(3)}    at last\n`
    expect(await first(chart(TREE, values), entry({ line: 3, part: 'last' }))).toBe(`${VALUES}:7`)
  })

  test.each([
    [{ line: 1 }, `${HELPERS}:2`],
    [{ line: 2 }, `${VALUES}:3`],
  ])("is found after a merge with a helper's: %j", async (hint, at) => {
    const template = block(
      '{{- omit (mergeOverwrite (include "base" . | fromYaml) .Values.c) "x" | toYaml | nindent 4 }}',
    )
    const helpers = { [HELPERS]: '{{- define "base" }}\nlevel: info\nport: 80\n{{- end }}' }
    expect(await first(chart(template, 'c:\n  x: 80\n  port: 80\n', helpers), entry(hint))).toBe(at)
  })

  test.each([
    [{ set: ['c.api.prot=1'] }, 'set: c.api.prot'],
    [{ inline: 'c: {api: {prot: 1}}' }, 'values: c.api.prot'],
  ])('is an input that gave the key: %j', async (options, at) => {
    expect(await first(chart(TREE, DEFAULTS), entry({ line: 4, part: 'prot' }), options)).toBe(at)
  })
})

describe.concurrent('a line that a template writes', () => {
  const SECTIONS = 'c:\n  b:\n    log: on\n    log.level: 1048576\n  a:\n    log: on\n'

  test.each([
    [{ line: 3, part: 'b' }, 2],
    [{ line: 4, part: 'log' }, 3],
    [{ line: 2, part: 'log' }, 6],
    [{ line: 5, part: '1.048576e+06' }, 4],
    [{ line: 4 }, 3],
  ])('in a loop is the key or the value: %j', async (hint, line) => {
    expect(await first(chart(INI, SECTIONS), entry(hint))).toBe(`${VALUES}:${line}`)
  })

  test.each([
    [{ line: 1, part: 'port' }, `${CONFIG}:7`],
    [{ line: 2, part: 'port' }, `${CONFIG}:8`],
    [{ line: 2, part: '80' }, `${VALUES}:2`],
    [{ line: 3 }, 'my.yaml:1'],
    [{ line: 4, part: '160' }, `${VALUES}:1`],
    [{ line: 5, part: 'false' }, `${VALUES}:4`],
  ])('is its own text or the value in it: %j', async (hint, at) => {
    const lines =
      'port 80\nport {{ .Values.b }}\nbind {{ .Values.host }} {{ .Values.a }}\nmost {{ mul .Values.a 2 }}\ntls {{ .Values.tls }}'
    const files = chart(block(lines), 'a: 80\nb: 80\nhost: x\ntls: false\n', { 'my.yaml': 'host: z\n' })
    expect(await first(files, entry(hint))).toBe(at)
  })

  test.each(['{{ .Values.dir }}', '{{ quote .Values.dir }};'])('is the empty key behind %s', async (action) => {
    const files = chart(block(`port 80\ndir ${action}\nlog {{ .Values.log }}`), 'log: ""\ndir: a\n', {
      'my.yaml': 'dir: ""\n',
    })
    expect(await first(files, entry({ line: 2 }))).toBe('my.yaml:1')
  })

  test('is the text that was split to make it', async () => {
    const lines = '{{- range splitList "," .Values.hosts }}\nserver {{ . }} check\n{{- end }}'
    expect(await first(chart(block(lines), 'a: two\nhosts: one,two\n'), entry({ line: 2, part: 'two' }))).toBe(
      `${VALUES}:2`,
    )
  })

  test.each([
    ['{{ (.Files.Glob "files/*").AsConfig }}', 'ConfigMap'],
    ['{{ (.Files.Glob "files/*").AsSecrets }}', 'Secret'],
    ['a.conf: {{ tpl (.Files.Get "files/a.conf") . | quote }}', 'ConfigMap'],
  ])('is in the file that %s reads', async (action, kind) => {
    const template = holder(kind, action.replace(/^\{\{(.*)\}\}$/, '{{-$1| nindent 2 }}'))
    const text = 'one 1\ntwo 2\none 1\n'
    const files = chart(template, '', { 'app/files/a.conf': text, 'app/files/0.conf': text })
    expect(await first(files, entry({ line: 3, part: 'one' }, kind))).toBe('app/files/a.conf:3')
  })
})

describe.concurrent('a Secret', () => {
  const DEFINE = '{{- define "conf" -}}\nuser app\nlogin {{ .Values.word }}\n{{- end }}\n'
  const ENCODED = holder('Secret', 'a.conf: {{ include "conf" . | b64enc | quote }}')
  const values = 'other: tulip\nword: tulip\n'

  test.each([
    [chart(ENCODED, values, { [HELPERS]: DEFINE }), { line: 1 }, `${HELPERS}:2`],
    [chart(DEFINE + ENCODED, values), { line: 2, part: 'login' }, `${CONFIG}:3`],
    [chart(DEFINE + ENCODED, values), { line: 2 }, `${VALUES}:2`],
    [
      chart(holder('Secret', 'a.conf: |\n  a\n  b {{ .Values.word }}', 'stringData'), values),
      { line: 2 },
      `${VALUES}:2`,
    ],
    [chart(holder('Secret', 'a.conf: {{ get .Values "word" | b64enc }}'), values), {}, `${VALUES}:2`],
  ])('is traced by its decoded text, and never quoted: %#', async (files, hint, at) => {
    const { locations } = await trace(files, { targets: [entry(hint, 'Secret')] }, { tamper })
    expect(`${locations[0].file}:${locations[0].line}`).toBe(at)
    expect(locations.filter(({ excerpt }) => excerpt)).toEqual([])
  })
})

describe.concurrent('a name that is wrong', () => {
  const FLAGS = pod(
    '      args:\n      {{- range $k, $v := .Values.c }}\n      - --{{ $k }}={{ $v }}\n      {{- end }}',
  )
  const ENV = pod(
    '      env:\n      {{- range $k, $v := .Values.c }}\n      - name: APP_{{ $k | upper | replace "-" "_" }}\n        value: {{ quote $v }}\n      {{- end }}',
  )
  const values = 'log: 1\nc:\n  log-level: info\n  log:\n    info\n'

  test.each([
    [FLAGS, ['args', 0], { part: '--log' }, 4],
    [FLAGS, ['args', 1], { part: 'log-level' }, 3],
    [FLAGS, ['args', 0], { part: 'info' }, 5],
    [ENV, ['env', 1, 'name'], { part: 'APP_LOG_LEVEL' }, 3],
    [ENV, ['env', 0, 'name'], {}, 4],
  ])('is the key that a loop makes a flag or a variable of: %#', async (template, path, hint, line) => {
    expect(await first(app(template, values), field([...CONTAINER, ...path], hint))).toBe(`${VALUES}:${line}`)
  })

  test.each([
    ['ConfigMap', 'a.conf: {{ .Values.c | toJson | quote }}', `${CONFIG}:6`],
    ['ConfigMap', '{{- toYaml .Values.c | nindent 2 }}', `${VALUES}:3`],
    ['Secret', '{{- range $k, $v := .Values.c }}\n{{ $k }}: {{ b64enc $v }}\n{{- end }}', `${VALUES}:3`],
    ['ConfigMap', '{{ .Values.name }}: text', `${VALUES}:1`],
    ['ConfigMap', '{{- (.Files.Glob "files/*").AsConfig | nindent 2 }}', 'app/files/a.conf:1'],
  ])("is what gives a %s's key in %j", async (kind, entries, at) => {
    const values = 'name: a.conf\nc:\n  a.conf: |\n    one\n    see a.conf\n'
    const files = chart(holder(kind, entries), values, { 'app/files/a.conf': 'one\n' })
    expect(await first(files, entry({ part: 'a.conf' }, kind))).toBe(at)
  })
})

describe.concurrent('of places that fit alike', () => {
  const template = pod('      a: 80\n      b: {{ .Values.b }}\n      c: {{ .Values.c }}\n      d: {{ .Values.d }}')
  const oneOf = (...names) => ({ kind: 'one-of', targets: names.map((name) => field([...CONTAINER, name])) })
  const firstOf = async (mine, ...names) =>
    (await locate(app(template, 'b: 1\nc: 2\nd: 3\n', { 'my.yaml': mine }), oneOf(...names)))[0]

  test.each([
    ['a default does not come before a literal', '', ['a', 'b'], 'app/templates/pod.yaml: a: 80'],
    ['equals keep their order', '', ['c', 'b'], `${VALUES}: c: 2`],
    ["the user's comes before a default", 'c: 2\n', ['b', 'c'], 'my.yaml: c: 2'],
    ['a change comes before a repeated default', 'c: 2\nd: 4\n', ['c', 'd'], 'my.yaml: d: 4'],
  ])('%s', async (_, mine, names, at) => {
    expect(await firstOf(mine, ...names)).toBe(at)
  })

  test('the others follow', async () => {
    const at = await locate(app(template, 'b: 1\nc: 2\nd: 3\n'), oneOf('b', 'a'))
    expect(at).toEqual([
      `${VALUES}: b: 1`,
      'app/templates/pod.yaml: b: {{ .Values.b }}',
      'app/templates/pod.yaml: a: 80',
    ])
  })
})

describe.concurrent('a variable that is absent', () => {
  const MAP =
    '{{- range $k, $v := .Values.env }}\n        - name: {{ $k }}\n          value: {{ quote $v }}\n{{- end }}'
  const LIST = '{{- with .Values.extraEnv }}{{ toYaml . | nindent 8 }}{{ end }}'
  const OWN = '      env:\n        - name: A\n          value: b'
  const SLOTS = 'other:\n  env: {}\nenvFrom: []\nenv: {}\nextraEnv: []\n'
  const target = { ...field([...CONTAINER, 'env']), kind: 'missing' }

  test.each([
    ["the user's map", `${OWN}\n${MAP}\n${LIST}`, 'a: 1\nenv:\n  B: c\n', 'my.yaml:2'],
    ["the user's list", `${OWN}\n${MAP}\n${LIST}`, 'extraEnv:\n  - {name: B, value: c}\n', 'my.yaml:1'],
    ["the chart's empty map", `${OWN}\n${MAP}`, '', `${VALUES}:4`],
    ["the chart's empty list", `${OWN}\n${LIST}`, '', `${VALUES}:5`],
    ['a slot that makes the list', `{{- if .Values.env }}\n      env:\n${MAP}\n{{- end }}`, '', `${VALUES}:4`],
    ['the template, with no slot', OWN, '', 'app/templates/pod.yaml:8'],
    [
      'the map behind envFrom',
      '      envFrom:\n        - configMapRef: {name: demo}',
      'settings:\n  B: c\n',
      'my.yaml:1',
    ],
  ])('belongs in %s', async (_, lines, mine, at) => {
    const others = { 'my.yaml': mine, [CONFIG]: holder('ConfigMap', '{{- toYaml .Values.settings | nindent 2 }}') }
    expect(await first(app(pod(lines), SLOTS, others), target)).toBe(at)
  })
})

describe.concurrent('a patch inside a text', () => {
  const at = (kind = 'ConfigMap') => ({ object: entry({}, kind).object, path: ['data', 'a.conf'] })
  const replace = (line, from, to, kind) => ({ kind: 'replace', ...at(kind), line, from, to })
  const patchOf = (files, edit) => trace(files, { edits: [edit] }, { tamper })

  test.each([
    [PRINTED, 'c: |\n  to a:80;\n  to a:80;\n', replace(2, '80', '81'), 'c: |\n  to a:80;\n  to a:81;\n'],
    [PRINTED, 'c: "a 1\\nbb 1"\n', replace(2, 'bb', 'b'), 'c: "a 1\\nb 1"\n'],
    [
      TPL,
      'c: |\n  a\n  to {{ .Release.Name }}-bd\n',
      replace(2, 'demo-bd', 'demo-db'),
      'c: |\n  a\n  to {{ .Release.Name }}-db\n',
    ],
    [TREE, 'c:\n  b: 80\n  a: 80\n', replace(1, '80', '81'), 'c:\n  b: 80\n  a: 81\n'],
    [TREE, 'c:\n  zost: x\n  m: 1\n', replace(3, 'zost', 'host'), 'c:\n  host: x\n  m: 1\n'],
    [TREE, 'c:\n  prot: 81\n', replace(2, 'prot', 'port'), 'c:\n  port: 81\n'],
  ])('changes the values: %#', async (template, before, edit, after) => {
    const defaults = template === TREE ? 'c: {port: 80}\n' : ''
    const { patched } = await patchOf(chart(template, defaults, { 'my.yaml': before }), edit)
    expect(patched('my.yaml')).toBe(after)
  })

  test('quotes a number that was printed with an exponent', async () => {
    const { patched } = await patchOf(
      chart(INI, 'c:\n  a:\n    size: 1048576\n'),
      replace(3, '1.048576e+06', '1048576'),
    )
    expect(patched(VALUES)).toBe('c:\n  a:\n    size: "1048576"\n')
  })

  test("changes the template's own line, and a chart's file", async () => {
    expect((await patchOf(chart(block('a 1\na 1')), replace(2, '1', '2'))).patched(CONFIG)).toBe(block('a 1\na 2'))
    const files = chart(block('{{- .Files.Get "a" | nindent 4 }}'), '', { 'app/a': 'a 1\na 1\n' })
    expect((await patchOf(files, replace(2, 'a', 'b'))).patched('app/a')).toBe('a 1\nb 1\n')
  })

  test.each([
    ['args', '- --{{ $k }}={{ $v }}', [0], '--aevel', '--level'],
    ['env', '- name: {{ upper $k }}', [0, 'name'], 'AEVEL', 'LEVEL'],
  ])('renames the key behind an item of %s', async (list, item, path, from, to) => {
    const template = pod(`      ${list}:\n      {{- range $k, $v := .Values.c }}\n      ${item}\n      {{- end }}`)
    const edit = { ...field([...CONTAINER, list, ...path]), kind: 'replace', from, to }
    expect((await patchOf(app(template, 'c: {aevel: 1, b: 2}\n'), edit)).patched(VALUES)).toBe('c: {level: 1, b: 2}\n')
  })

  test("renames an entry's key where it is written", async () => {
    const edit = { kind: 'rename', ...at(), to: 'z.conf' }
    const files = chart(holder('ConfigMap', '{{- toYaml .Values.c | nindent 2 }}'), 'c:\n  a.conf: x\n  b: z\n')
    expect((await patchOf(files, edit)).patched(VALUES)).toBe('c:\n  z.conf: x\n  b: z\n')
    expect((await patchOf(chart(block('a')), edit)).patched(CONFIG)).toBe(block('a').replace('a.conf', 'z.conf'))
  })

  test("shows nothing else of a Secret's text", async () => {
    const template = holder('Secret', 'a.conf: {{ toYaml .Values.c | b64enc }}')
    const edit = replace(1, 'bd', 'db', 'Secret')
    const { patch } = await patchOf(chart(template, 'c:\n  host: bd\n  word: tulip\n'), edit)
    expect(patch).toContain('+  host: db')
    expect(patch).not.toContain('tulip')
    expect((await patchOf(chart(template, 'c: {host: bd, word: tulip}\n'), edit)).patch).toBeUndefined()
  })
})

describe.concurrent("a helmfile's values", () => {
  const HELMFILE = `releases:
  - name: other
    values:
      - c: {text: "one\\ntwo\\n", prot: 1}
  - name: demo
    {{- if true }}
    namespace: {{ "shop" }}
    {{- end }}
    values:
      - c:
          text: |
            one
            two
          prot: 1
    set:
      - name: c.size
        value: 7
`
  const run = (name, text, finding) => {
    const layers = (workspace) => {
      const writtenIn = { file: `${workspace}/${name}`, release: { name: 'demo', namespace: 'shop' } }
      return [
        { type: 'inline', text: JSON.stringify({ c: { text: 'one\ntwo\n', prot: 1 } }), writtenIn },
        { type: 'set', input: 'set', flag: '--set', argument: 'c.size=7', writtenIn },
      ]
    }
    return trace(chart(TREE, '', { [name]: text }), finding, { layers })
  }

  test.each([
    [{ line: 1, part: 'prot' }, 14],
    [{ line: 2, part: '7' }, 17],
    [{ line: 5 }, 13],
  ])("are found in the release's own entry: %j", async (hint, line) => {
    const { locations } = await run('helmfile.yaml.gotmpl', HELMFILE, { targets: [entry(hint)] })
    expect(locations[0]).toMatchObject({ file: 'helmfile.yaml.gotmpl', line })
  })

  test('are patched there', async () => {
    const text = HELMFILE.replace(/.*\{\{.*\n/g, '')
    const edits = [{ ...entry({ line: 1 }), kind: 'replace', from: 'prot', to: 'port' }]
    const { patched } = await run('helmfile.yaml', text, { edits })
    expect(patched('helmfile.yaml')).toBe(text.replace('  prot: 1\n', '  port: 1\n'))
  })
})

describe.concurrent('a key of a tree that is printed into a file', () => {
  test.each([
    ['beside the key that it was to fill', 'top:\n  {{- toYaml .Values.c | nindent 4 }}', 'size', `${CONFIG}:8`],
    ['beside that key, with a wrong value', 'top:\n  {{- toYaml .Values.c | nindent 4 }}', 'huge', `${VALUES}:2`],
    ['under its key', 'top:\n  {{- toYaml .Values.c | nindent 6 }}', 'size', `${VALUES}:2`],
    ['after a key that has a value', 'top: 1\n  {{- toYaml .Values.c | nindent 4 }}', 'size', `${VALUES}:2`],
  ])('%s', async (_, lines, part, place) => {
    expect(await first(chart(block(lines), 'c:\n  size: huge\n'), entry({ line: 2, part }))).toBe(place)
  })
})
