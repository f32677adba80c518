import { readFileSync } from 'node:fs'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { listRuns } from '../../src/plan/list.ts'
import { parseValues } from '../../src/system/yaml.ts'
import { chart, ENCODINGS, filesOf, project } from './reading.ts'

const plan = 'helm-verify.yaml'
const withPlan = (text, more = {}) => project({ ...chart('charts/app'), [plan]: text, ...more })
const releases = (needsOf) =>
  JSON.stringify({ releases: Object.entries(needsOf).map(([name, needs]) => ({ name, chart: 'charts/app', needs })) })

const SHOP = `releases:
  - name: shop
    chart: charts/app
    needs: [db]
    set:
      - greeting=é,ü
  - name: db
    chart: redis
    repo: https://c.example
    version: 1.10
    timeout: 90
    test: no
`

test('releases come after those that they need', async () => {
  const { runs } = await withPlan(SHOP).read({ plan })
  expect(runs).toMatchObject([
    { id: 'db', release: 'db', needs: [], chart: { version: '1.10' }, judging: { timeoutMs: 90_000, test: false } },
    { id: 'shop', release: 'shop', needs: ['db'], values: [{ argument: 'greeting=é\\,ü' }], disposable: false },
  ])
})

test.each(Object.entries(ENCODINGS))('a plan saved with %s is the same plan', async (_, save) => {
  const { read, write } = withPlan(SHOP)
  const clean = await read({ plan })
  write({ [plan]: save(SHOP) })
  expect(await read({ plan })).toEqual(clean)
})

test('a release inherits from defaults and then from the inputs, and declines with an empty key', async () => {
  const { read } = withPlan(`defaults: {timeout: 2m, repo: "https://c.example"}
releases:
  - {name: a, chart: a}
  - {name: b, chart: ./charts/app, namespace: own, set: [], stability: , helm-args: [--timeout 3m, --set, a=b c]}
`)
  const { runs } = await read({ plan, namespace: 'shared', timeout: '1m', stability: '1s', set: 'x=1' })
  expect(runs).toMatchObject([
    {
      namespace: 'shared',
      chart: { repo: 'https://c.example' },
      values: [{ argument: 'x=1' }],
      judging: { timeoutMs: 120_000, stabilityMs: 1000 },
    },
    {
      namespace: 'own',
      chart: { type: 'folder' },
      values: [{ argument: 'a=b c' }],
      judging: { timeoutMs: 180_000, stabilityMs: 10_000 },
    },
  ])
})

test("paths start from the plan's folder, and inherited ones from the workspace", async () => {
  const { read, path } = project({
    ...chart('charts/app'),
    'top.yaml': '',
    'ci/own.yaml': '',
    'ci/helm-verify.yaml': 'releases:\n- {name: a, chart: ../charts/app, values-files: own.yaml}\n- {name: b}\n',
  })
  const { runs } = await read({ plan: 'ci', chart: 'charts/app', 'values-files': 'top.yaml' })
  expect(runs.map((run) => [run.chart.path, ...filesOf(run)])).toEqual([
    [path('charts/app'), path('top.yaml'), path('ci/own.yaml')],
    [path('charts/app'), path('top.yaml')],
  ])
})

describe('values', () => {
  test.each([
    ['a mapping', '    values:\n      image:\n        tag: 1.10\n      "on": yes\n'],
    ['a block of text', '    values: |\n      image:\n        tag: 1.10\n      "on": yes\n'],
    ['a flow mapping', '    values: {image: {\n\n      tag: 1.10}, "on": yes}\n'],
  ])('written as %s keep their lines and their spelling', async (_, values) => {
    const { read, path } = withPlan(`releases:\n  - name: a\n${values}    chart: charts/app\n`)
    const [{ text: inline, cutFrom }] = (await read({ plan })).runs[0].values
    expect(cutFrom).toBe(path(plan))
    expect(inline.split('\n')[4]).toContain('tag: 1.10')
    expect(parseValues(inline).documents).toEqual([{ image: { tag: 1.1 }, on: true }])
  })

  test('may use anchors and merges from elsewhere in the file', async () => {
    const { read } = withPlan(`x-values: &values {a: "1", b: 1, c: [yes, "x: y", ~], d: 0}
x-release: &release {chart: charts/app, test: false}
releases:
  - <<: *release
    name: a
    values: {<<: *values, d: 007}
    set: {e.f: "1.10"}
`)
    const [{ values, judging }] = (await read({ plan })).runs
    expect(parseValues(values[0].text).documents).toEqual([{ a: '1', b: 1, c: [true, 'x: y', null], d: 7 }])
    expect([values[0].cutFrom, values[1].argument, judging.test]).toEqual([undefined, 'e.f=1.10', false])
  })
})

describe('an error is on its line', () => {
  const release = (name, more = '') => `  - name: ${name}\n    chart: charts/app\n${more}`
  const bomb = Array.from({ length: 9 }, (_, n) => `&a${n + 1} [${`*a${n},`.repeat(9)}]`).join(', ')

  test.each([
    [
      'a cycle',
      `releases:\n${release('a', '    needs: b\n')}${release('b', '    needs:\n      - a\n')}`,
      8,
      /a needs b needs a/,
    ],
    ['a release that needs itself', `releases:\n${release('a', '    needs: a\n')}`, 4, /a needs a/],
    [
      'an unknown name',
      `releases:\n${release('redis')}${release('b', '    needs: [reddis]\n')}`,
      6,
      /Did you mean "redis"/,
    ],
    ['an unknown key', `releases:\n${release('a', '    valuesFiles: x\n')}`, 4, /Did you mean "values-files"/],
    ['an input of the step', `releases:\n${release('a', '    cluster: kind\n')}`, 4, /input of the whole step/],
    ['a name used twice', `releases:\n${release('a')}${release('a')}`, 4, /also named "a"/],
    [
      'a release installed twice',
      `releases:\n${release('a')}${release('b', '    release: a\n')}`,
      4,
      /in this namespace twice/,
    ],
    ['a key used twice', `releases:\n${release('a', '    chart: b\n')}`, 4, /repeats the key "chart" of line 3/],
    ['no name', 'releases:\n  - chart: charts/app\n', 2, /no `name`/],
    ['no chart', 'releases:\n  - name: a\n', 2, /a has no `chart`/],
    ['a bad value', `releases:\n${release('a', '    timeout: soon\n')}`, 4, /^helm-verify.yaml:4: timeout: "soon"/],
    ['a list for one value', `releases:\n${release('a', '    namespace: [a]\n')}`, 4, /takes one plain value/],
    ["helmfile's values", `releases:\n${release('a', '    values: [a.yaml]\n')}`, 4, /Files go in `values-files`/],
    ['a template', `releases:\n${release('a', '    namespace: {{ ns }}\n')}`, 4, /outside a template/],
    ['a tab', `releases:\n${release('a', '\ttest: true\n')}`, 4, /not valid YAML/],
    ['a no-break space', `releases:\n${release('a', '    test:\u00a0true\n    wait: true\n')}`, 4, /no-break space/],
    ['a no-break space that parses', 'defaults:\n  test:\u00a0false\nreleases: []', 2, /no-break space/],
    ['a code fence', '```yaml\nreleases: []\n```', 1, /cannot start with reserved character `/],
    ['an alias with no anchor', 'releases:\n  - *a\n', 2, /no anchor/],
    ['a second document', `releases:\n${release('a')}---\nreleases: []\n`, 5, /second YAML document/],
    ['an empty file', '', 1, /list of one release or more/],
    ['too many releases', `releases: [${'a,'.repeat(501)}]`, 1, /the limit is 500/],
    ['deep nesting', `releases: ${'['.repeat(200)}${']'.repeat(200)}`, 1, /nests deeper/],
    ['nesting past the stack', `releases:\n${'- '.repeat(20_000)}a`, 2, /nests deeper/],
    ['an alias within itself', 'releases: &a [*a]', 1, /inside its own anchor/],
    ['aliases that multiply', `x-a: [&a0 x, ${bomb}]`, 1, /once its aliases are expanded/],
    ['a huge file', `# ${'x'.repeat(5 << 20)}`, undefined, /limit of 5 MiB/],
  ])('for %s', async (_, text, line, message) => {
    const problems = await withPlan(text).problems({ plan })
    expect(problems).toMatchObject([
      { message: expect.stringMatching(message), location: { file: plan, role: 'plan' } },
    ])
    expect(problems[0].location.line).toBe(line)
  })
})

test('an inherited mistake is told once, and an input that would be dropped is refused', async () => {
  const messages = await withPlan(releases({ a: [], b: [] })).messages({
    plan,
    timeout: 'x',
    chart: 'charts/app',
    release: 'r',
  })
  expect(messages.map((message) => message.split(':')[0]).sort()).toEqual(['chart', 'release', 'timeout'])
})

test('`run` takes the named release with all that it needs', async () => {
  const { ids, read } = withPlan(releases({ web: ['api'], api: ['db'], db: [], other: [] }))
  expect(await ids({ plan, run: 'web' })).toEqual(['db', 'api', 'web'])
  expect(listRuns(await read({ plan, list: 'yes', run: 'api' }))).toEqual([
    { id: 'db', chart: 'charts/app', release: 'db', 'values-files': [], needs: [] },
    { id: 'api', chart: 'charts/app', release: 'api', 'values-files': [], needs: ['db'] },
  ])
})

test('whatever the needs, the shards cover every release and each has its needs first', async () => {
  const { read, write } = project()
  const graph = fc.array(fc.array(fc.nat(), { maxLength: 3 }), { minLength: 1, maxLength: 8 })
  const property = fc.asyncProperty(graph, fc.integer({ min: 1, max: 4 }), async (edges, shards) => {
    const entries = edges.map((needs, n) => [`r${n}`, n === 0 ? [] : needs.map((need) => `r${need % n}`)])
    write({ [plan]: releases(Object.fromEntries(entries.reverse())) })
    const covered = new Set()
    for (let shard = 1; shard <= shards; shard++) {
      const seen = []
      for (const { id, needs } of (await read({ plan, shard: `${shard}/${shards}` })).runs) {
        expect(seen).toEqual(expect.arrayContaining(needs))
        seen.push(id)
        covered.add(id)
      }
    }
    expect(covered.size).toBe(edges.length)
  })
  await fc.assert(property, { seed: 1, numRuns: 50 })
})

test('the schema has the keys that the reader has', async () => {
  const { properties } = JSON.parse(readFileSync('schema/plan.schema.json', 'utf8'))
  const [top, release] = await withPlan('q: 1\nreleases: [{name: a, chart: charts/app, q: 1}]').problems({ plan })
  const keysIn = ({ fix }) =>
    fix
      .replace(/^The keys are |\.$/g, '')
      .split(', ')
      .sort()
  expect(Object.keys(properties).sort()).toEqual(keysIn(top))
  expect(Object.keys(properties.releases.items.properties).sort()).toEqual(keysIn(release))
})
