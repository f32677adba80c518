import { execFileSync } from 'node:child_process'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { assignmentsOf, SET_FLAGS } from '../../src/chart/set-flags.ts'
import { flatten } from '../../src/chart/values.ts'
import { valuesArgs } from '../../src/helm/values.ts'
import { merge, withValue } from '../../src/model/tree.ts'
import { chart, filesOf, project } from './reading.ts'

/** A chart that prints its values, and the Go type of those at the top. */
const APP = {
  ...chart('charts/app'),
  'charts/app/templates/values.yaml': `{{ $kinds := dict }}
{{- range $key, $value := .Values }}{{ $_ := set $kinds $key (kindOf $value) }}{{ end }}
kind: Values
printed: {{ toJson (dict "values" .Values "kinds" $kinds) }}
`,
}

function printed(program, args, cwd) {
  return JSON.parse(/^printed: (.*)/m.exec(execFileSync(program, args, { cwd, stdio: 'pipe' }).toString())[1])
}

/** What the real Helm makes of the first run. */
async function given(inputs, files = {}) {
  const made = project({ ...APP, ...files })
  const { runs, notes } = await made.read(inputs)
  const args = ['template', 'charts/app', ...valuesArgs(runs[0].values, made.root)]
  return { ...made, ...printed('helm', args, made.root), run: runs[0], notes }
}

const planOf = (release, defaults = {}) => ({
  'helm-verify.yaml': JSON.stringify({ defaults, releases: [{ name: 'a', chart: 'charts/app', ...release }] }),
})
const plan = 'helm-verify.yaml'

describe("the step's values go under a release's own", () => {
  const FORMS = ['values-files', 'values', 'set', '--values', '--set', '--set-string', '--set-json']
  const PAIRS = FORMS.flatMap((step) => FORMS.map((own) => ({ step, own })))

  /** Gives `key` and a key of its own under the name of each pair, in the form that the pair has for it. */
  function inEachForm(who) {
    const keys = (form) => PAIRS.flatMap((pair, index) => (pair[who] === form ? `pair${index}` : []))
    const json = JSON.stringify({ key: who, [who]: 'here' })
    const yaml = (form) =>
      keys(form)
        .map((key) => `${key}: ${json}\n`)
        .join('')
    const set = (form) => keys(form).flatMap((key) => [`${key}.key=${who}`, `${key}.${who}=here`])
    const flags = [
      `--values ${who}-flag.yaml --set ${set('--set')} --set-string ${set('--set-string')}`,
      ...keys('--set-json').map((key) => `--set-json '${key}=${json}'`),
    ]
    return {
      settings: {
        'values-files': `${who}.yaml`,
        values: yaml('values'),
        set: set('set').join('\n'),
        'helm-args': flags.join(' '),
      },
      files: { [`${who}.yaml`]: yaml('values-files'), [`${who}-flag.yaml`]: yaml('--values') },
    }
  }

  test('key by key, whichever form each has', async () => {
    const [step, own] = ['step', 'own'].map(inEachForm)
    const { values } = await given({ plan, ...step.settings }, { ...step.files, ...own.files, ...planOf(own.settings) })
    expect(PAIRS.map((pair, index) => [pair, values[`pair${index}`]])).toEqual(
      PAIRS.map((pair) => [pair, { key: 'own', own: 'here', step: 'here' }]),
    )
  })

  test('with `defaults` between them, and an integer stays one', async () => {
    const { values, kinds } = await given(
      { plan, set: 'a=step\nb=step\nc=10000000\nlist[0]=step\nlist[1]=step\ngone.key=step\nenv={x,z}' },
      planOf({ values: { a: 'own', list: ['own'], gone: 0 }, set: 'env[0]=own' }, { values: { a: 'all', b: 'all' } }),
    )
    expect(values).toEqual({ a: 'own', b: 'all', c: 10_000_000, list: ['own'], gone: 0, env: ['own', 'z'] })
    expect(kinds.c).toBe('int64')
  })

  test('an empty key declines only what that key would inherit', async () => {
    const inputs = { plan, set: 'a=1', values: 'b: 1', 'helm-args': '--set c=1' }
    expect((await given(inputs, planOf({ set: [] }))).values).toEqual({ b: 1, c: 1 })
    expect((await given(inputs, planOf({ values: {}, 'helm-args': null }))).values).toEqual({ a: 1 })
  })

  test("with `charts`, over the ci file and ct's flags", async () => {
    const { values } = await given(
      { charts: 'all', values: 'c: step\nd: step', set: 'e=step' },
      {
        'charts/app/ci/a-values.yaml': 'a: ci\nb: ci\nc: ci',
        'ct.yaml': 'helm-extra-set-args: --set b=ct,c=ct',
        'charts/app/ci/helm-verify.yaml': 'values: {d: own, e: own}',
      },
    )
    expect(values).toEqual({ a: 'ci', b: 'ct', c: 'step', d: 'own', e: 'own' })
  })

  test("but over a helmfile's, as helmfile's own flags do", async () => {
    const { values } = await given(
      { plan: 'helmfile.yaml', set: 'a=step\nb=step', 'helm-args': '--values top.yaml' },
      {
        'helmfile.yaml': 'releases: [{name: a, chart: charts/app, values: [{b: own}], set: [{name: c, value: own}]}]',
        'top.yaml': 'c: top',
      },
    )
    expect(values).toEqual({ a: 'step', b: 'step', c: 'top' })
  })

  test('a `set` under a URL becomes a file, since the keys of that are not known', () => {
    const url = { type: 'file', path: 'https://v.example/values.yaml' }
    const below = { type: 'inline', text: 'list: [1, 2]' }
    expect(flatten([below, { type: 'set', flag: '--set', argument: 'a.b=c,list[1]=3' }, url])).toEqual({
      files: [below, { type: 'inline', text: '{"list":[1,3],"a":{"b":"c"}}' }, url],
      sets: [],
    })
  })

  test("in Helm's order, the flags and files come to the same as the layers in theirs", () => {
    const path = fc.constantFrom(['a'], ['b'], ['m', 'a'], ['m', 'b'], ['m', 'm', 'a'])
    const steps = fc.array(fc.tuple(path, fc.constantFrom(undefined, '--set', '--set-string', '--set-literal')))
    fc.assert(
      fc.property(steps, (steps) => {
        const trees = steps.map(([path], index) => withValue({}, path, `v${index}`))
        const { files, sets } = flatten(
          steps.map(([path, flag], index) =>
            flag
              ? { type: 'set', flag, argument: `${path.join('.')}=v${index}` }
              : { type: 'inline', text: JSON.stringify(trees[index]) },
          ),
        )
        const byFlag = SET_FLAGS.flatMap((flag) => sets.filter((set) => set.flag === flag)).flatMap(assignmentsOf)
        const applied = [
          ...files.map(({ text }) => JSON.parse(text)),
          ...byFlag.map(({ path, value }) => withValue({}, path, value)),
        ]
        expect(applied.reduce(merge, {})).toEqual(trees.reduce(merge, {}))
      }),
      { seed: 10 },
    )
  })
})

const SCALARS =
  String.raw`no|"no"|on|y|True|"true"|2024-01-01|"2024-01-01"|2024-01-01 10:00:00|0755|"0755"|0o17|"0o17"|089|0x1F
1_000|1:30|12|"12"|-3|12345678901234567890|1.10|"1.10"|1.0|0.5|1e3|"1e3"|1.0e+21|null|"null"|~|""|!!str 1|a,b|"{a,b}"|'a\b'|"a # b"`
    .split(/[|\n]/)
    .map((scalar, index) => `${index}: ${scalar}`)
const scalars = (prefix) => SCALARS.map((line) => `${prefix}${line}\n`).join('')

describe('a value has the type that its YAML gives it', () => {
  const release = 'releases:\n- name: a\n  chart: charts/app\n'
  test.each([
    ['values', `${release}  values:\n${scalars('    k')}`],
    ['values from an anchor', `x-all: &all\n${scalars('  k')}${release}  values: {<<: *all}\n`],
    ['a mapping of set', `${release}  set:\n${scalars('    k')}`],
  ])("in a plan's %s", async (_, text) => {
    const { values, root } = await given({ plan }, { [plan]: text, 'same.yaml': scalars('k') })
    expect(values).toEqual(printed('helm', ['template', 'charts/app', '-f', 'same.yaml'], root).values)
  })

  test('an integer in a mapping of set keeps all its digits', async () => {
    const { run, notes } = await given({ plan }, { [plan]: `${release}  set: {id: 9007199254740993, tag: 1.10}\n` })
    expect(run.values[0]).toMatchObject({ flag: '--set', argument: 'id=9007199254740993' })
    expect(notes).toEqual([expect.stringContaining('YAML reads the value of tag as a number')])
  })

  test('a helmfile gives the chart what `helmfile template` gives it', async () => {
    const assignments = (prefix) =>
      SCALARS.map((line) => `    - name: ${prefix}${line.replace(':', '\n      value:')}\n`)
    const { values, kinds, root, run, path, redactor, notes } = await given(
      { plan: 'helmfile.yaml' },
      {
        'helmfile.yaml': String.raw`releases:
  - name: web
    chart: charts/app
    missingFileHandler: Warn
    values:
    - first.yaml
    - {nested: {b: inline, gone: null}, list: [3], reset: 0, note: "ref+echo://vault-9z-value"}
    - values.yaml.gotmpl
    - absent.yaml
    - empty.yaml.gotmpl
    - references.yaml
    - later/*.yaml
    -
${scalars('      inline')}    setString:
${assignments('string').join('')}    set:
${assignments('set').join('')}    - {name: 'dotted\.key', value: 7}
    - {name: ports, values: [1, "x,y", no]}
    - {name: text, file: later/last.yaml}
`,
        'first.yaml': `nested: {a: yes, b: first, c: first, gone: 1}\nlist: [1, 2]\nreset: {a: 1}\n${scalars('plain')}`,
        'values.yaml.gotmpl': `nested: {c: {{ .Release.Name }}, on: 1}\n${scalars('template')}lines: |+\n  one\n\n`,
        'empty.yaml.gotmpl': '{{/* nothing */}}',
        'references.yaml': `other: ref+echo://other-9z-value\n${scalars('reference')}`,
        'later/last.yaml': 'nested: {d: last}\nreset: {b: 1}\n',
      },
    )
    expect({ values, kinds }).toEqual(printed('helmfile', ['template', '--skip-deps'], root))
    expect([values.template0, values.template6, notes]).toEqual([false, '2024-01-01', []])
    expect(filesOf(run)).toEqual(['first.yaml', 'later/last.yaml'].map(path))
    expect(redactor.text('vault-9z-value other-9z-value')).toBe('*** ***')
  })
})

describe('a line of set', () => {
  const LINES = [
    ['- "KEY=v2"', 'v2'],
    ["'KEY=2' # built above", 2],
    ['KEY=v2 # built above', 'v2'],
    ["KEY=it's\t# it's", "it's"],
    ['KEY="v2"', 'v2'],
    ["KEY = 'v2'  #", 'v2'],
    ['"KEY"=v2 \\', 'v2'],
    ['KEY=""', ''],
    ['KEY= # none', ''],
    ['KEY=#f00', '#f00'],
    ['KEY = #f00', '#f00'],
    ['KEY=https://a.example/#top', 'https://a.example/#top'],
    ['KEY="red #f00 # too" # but not this', 'red #f00 # too'],
    [`KEY='"v2"'`, '"v2"'],
    ['KEY=echo "a # b"', 'echo "a # b"'],
    ['KEY={"a":"x # y","b":2}', '{"a":"x # y","b":2}'],
    ['KEY={x,z}', ['x', 'z']],
    ['KEY=a,b=c', 'a,b=c'],
    ['KEY=C:\\new', 'C:\\new'],
    ['KEY=1.10', '1.10'],
    ['KEY=$(id)', '$(id)'],
  ]

  test('reaches Helm as it was meant', async () => {
    const set = [...LINES.map(([line], index) => line.replace('KEY', `k${index}`)), 'node."a\\.b/c"=d'].join('\n')
    expect((await given({ chart: 'charts/app', set })).values).toEqual({
      ...Object.fromEntries(LINES.map(([, value], index) => [`k${index}`, value])),
      node: { 'a.b/c': 'd' },
    })
  })

  test('keeps the quotes of words inside a value', async () => {
    const { values } = await given({ chart: 'charts/app', set: `a='self' 'unsafe-inline'\nb="x" or y` })
    expect(values).toEqual({ a: "'self' 'unsafe-inline'", b: '"x" or y' })
  })

  test("keeps a # that a plan's YAML has kept", async () => {
    expect((await given({ plan }, planOf({ set: ['a=b # c', 'd="e"'] }))).values).toEqual({ a: 'b # c', d: 'e' })
  })

  test.each([
    ['tag=v2 #built', /the value of tag has a # that may start a comment/],
    ['debug="false"', /the value of debug is in quotes/],
    ['tag="v2', /the value of tag has a stray quote/],
    ["tag=v2'", /the value of tag has a stray quote/],
    ['tag=“v2”', /the value of tag has a stray quote/],
    ['tag="v2",count=1', /the value of tag has a stray quote/],
    ['"tag=v2",', /item 1 is not key=value/],
    ['node."a.b/c"=d', /item 1 is not key=value/],
  ])('%j is refused', async (set, message) => {
    expect(await project().messages({ chart: 'charts/app', set })).toEqual([expect.stringMatching(message)])
  })

  test('has its secret masked without the quotes and the comment', async () => {
    const { run, redactor } = project()
    await run({ set: 'db.password="hunter-9z-x" # from the vault' })
    expect(redactor.text('is hunter-9z-x')).toBe('is ***')
  })
})
