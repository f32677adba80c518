import { truncateSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { inspectChart } from '../../src/chart/files.ts'
import { explain } from '../../src/cli/explain.ts'
import { decodeRecord } from '../../src/helm/record.ts'
import { findUnreadValues } from '../../src/locate/unread-values.ts'
import { createRedactor } from '../../src/redact/create.ts'
import { parseReport } from '../../src/report/saved.ts'
import { readLimited } from '../../src/system/read-limited.ts'
import { parseValues } from '../../src/system/yaml.ts'
import { chart, project } from '../plan/reading.ts'
import { makeWorkspace } from '../support/workspace.ts'

const nested = (levels) => '['.repeat(levels) + ']'.repeat(levels)
const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n')
const chain = (first, count, next) =>
  `a0: &a0 ${first}\n${lines(count, (i) => `a${i + 1}: &a${i + 1} ${next(`*a${i}`)}`)}`

const PAST = [
  ['brackets', `a: ${nested(500_000)}`, /nests deeper than the limit of 100 levels/],
  ['indentation', lines(101, (i) => `${' '.repeat(i)}a:`), /nests deeper/],
  ['dashes', `a:\n${'- '.repeat(50_000)}b`, /nests deeper/],
  ['aliases that nest', chain('[]', 100, (alias) => `[${alias}]`), /nests deeper .* once its aliases are expanded/],
  [
    'aliases of an empty list',
    chain('[]', 30, (alias) => `[${alias}, ${alias}]`),
    /limit of 1,000,000 keys and values/,
  ],
  ['merges', chain('{k: 1}', 30, (alias) => `{<<: [${alias}, ${alias}]}`), /limit of 1,000,000/],
  ['aliases of a long text', `a: &a ${'x'.repeat(100_000)}\nb: [${'*a,'.repeat(300)}]`, /limit of 25 MiB once/],
  ['aliases in block lists', chain('x', 30, (alias) => `\n- ${alias}\n- - ${alias}`), /limit of 1,000,000/],
  [
    'aliases inside brackets',
    `a: [&a0 x, ${lines(30, (i) => `&a${i + 1} {b: *a${i}, c: *a${i}},`)}]`,
    /limit of 1,000,000/,
  ],
  ['empty items', `a:\n${'-\n'.repeat(200_000)}`, /limit of 200,000/],
  ['items', `a: [${'1,'.repeat(200_000)}]`, /limit of 200,000/],
  ['size', `a: ${'x'.repeat(5 * 2 ** 20)}`, /larger than the limit of 5 MiB/],
]

describe.each(PAST)('values with too much of %s', (_, text, reason) => {
  const refusal = [expect.stringMatching(reason)]

  test('are refused in a file and inline', async () => {
    const { messages } = project({ ...chart('app'), 'v.yaml': text })
    expect(await messages({ chart: 'app', 'values-files': 'v.yaml' })).toEqual(refusal)
    expect(await messages({ chart: 'app', values: text })).toEqual(refusal)
  })

  test("are refused in a subchart's values.yaml", async () => {
    const root = makeWorkspace({ ...chart('app'), ...chart('app/charts/db'), 'app/charts/db/values.yaml': text })
    await expect(inspectChart(join(root, 'app'))).rejects.toThrow(
      new RegExp(`charts/db/values.yaml of the chart app .*${reason.source}`),
    )
  })
})

test('values at the limit of nesting, and with many aliases, are read', () => {
  expect(parseValues(`a: ${nested(99)}`)).toEqual({ documents: [{ a: JSON.parse(nested(99)) }] })
  const { documents, fault } = parseValues(`a: &a {b: 1}\nc: [${'*a,'.repeat(20_000)}]`)
  expect([fault, documents[0].c.length, documents[0].c.at(-1)]).toEqual([undefined, 20_000, { b: 1 }])
})

test('thousands of entries may each merge the same defaults', () => {
  const text = `defaults: &defaults {${lines(20, (i) => `k${i}: v,`)}}\n${lines(8000, (i) => `e${i}: {<<: *defaults}`)}`
  expect(parseValues(text).documents[0].e7999.k19).toBe('v')
})

test('an alias counts for its own node, and not for what follows that', () => {
  const long = `[${'1,'.repeat(1000)}]`
  const text = `a:\n- &a x\n- ${long}\nb: [&b x, ${long}]\nc: &c\n- x\nd: ${long}\ne: [${'*a,*b,*c,'.repeat(1000)}]`
  expect(parseValues(text).fault).toBeUndefined()
})

test('the documents of a file count together', () => {
  const document = `${chain('[]', 16, (alias) => `[${alias}, ${alias}]`)}\n---\n`
  expect(parseValues(document).fault).toBeUndefined()
  expect(parseValues(document.repeat(8)).fault.kind).toBe('limit')
})

test.each([
  ['dots', { set: `${'a.'.repeat(5000)}a=1` }, /^set: nests deeper/],
  ['indexes', { set: lines(4, (i) => `a${i}[65000]=1`) }, /^set: has more than the limit of 200,000/],
  ['lines', { set: lines(5001, (i) => `a${i}=1`) }, /limit of 5000 items/],
  ['JSON', { set: 'a=1', 'helm-args': `--set-json a=${nested(20_000)}` }, /^helm-args: nests deeper/],
])('a set with too many %s is refused', async (_, inputs, reason) => {
  expect(await project().messages({ chart: 'charts/app', ...inputs })).toEqual([expect.stringMatching(reason)])
})

test('the keys of one long list count it once', async () => {
  const { values } = await project().run({ set: lines(1000, (i) => `a[${i}].name=x`) })
  expect(values).toHaveLength(1000)
})

test('of a thousand values that are never read, the first 200 are warned of', async () => {
  const path = join(makeWorkspace({ ...chart('app'), 'app/values.yaml': 'a: 1' }), 'app')
  const values = [{ type: 'inline', text: lines(1000, (i) => `key${i}: 1`) }]
  const unread = await findUnreadValues({ path, sourceDir: path, facts: { name: 'app' } }, values)
  expect([unread.length, unread.at(-1).path]).toEqual([200, ['key199']])
})

test('a saved file is refused by its size, nesting or number of values', () => {
  const path = join(makeWorkspace({ 'snapshot.json': '' }), 'snapshot.json')
  truncateSync(path, 2 ** 32)
  expect(() => explain([path], createRedactor())).toThrow(/larger than the limit of 50 MiB/)
  expect(() => parseReport(nested(201), 'r.json')).toThrow('r.json nests deeper than the limit of 200 levels.')
  expect(() => parseReport(`[${'0,'.repeat(5e6)}0]`, 'r.json')).toThrow(/limit of 5,000,000 keys and values/)
  const notes = [`\\"${'['.repeat(300)}`]
  expect(parseReport(JSON.stringify({ version: 1, runs: [], errors: [], notes }), 'r.json').notes).toEqual(notes)
})

test('a file with no end is read only as far as the limit', () => {
  expect(() => readLimited('/dev/zero', 2 ** 20)).toThrow(/limit of 1 MiB/)
})

test.each([
  [' '.repeat(51 * 2 ** 20), /record r.v1 is larger than the limit of 50 MiB/],
  [`{"config":${nested(300)}}`, /record r.v1 nests deeper/],
])('release record %# is refused', (json, reason) => {
  const release = gzipSync(json, { level: 1 }).toString('base64')
  expect(() => decodeRecord({ kind: 'ConfigMap', metadata: { name: 'r.v1' }, data: { release } })).toThrow(reason)
})
