import { describe, expect, test } from 'vitest'
import { renderedOf } from '../../src/helm/manifest.ts'
import { withoutSecrets } from '../../src/observe/context.ts'
import { createRedactor } from '../../src/redact/create.ts'
import { recordedHooksOf } from '../../src/release/records/recorded-hooks.ts'

const read = (text) => renderedOf(`---\n# Source: app/templates/a.yaml\n${text}\n`)
const gist = (text) => read(text).map(({ object, role }) => `${role} ${object.kind}/${object.metadata.name}`)
const map = (name, annotations = {}) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name, annotations } })
const list = (items, annotations = {}, kind = 'List') =>
  JSON.stringify({ apiVersion: 'v1', kind, metadata: { annotations }, items })
const HOOK = { 'helm.sh/hook': 'pre-install' }

test('a hook annotation is seen after a value whose lines are not indented', () => {
  const text = 'kind: Job\nmetadata:\n  annotations:\n    a: "one\n# Source: two\n"\n    helm.sh/hook: test\n  name: j'
  expect(read(text)).toMatchObject([
    { role: 'hook', template: 'app/templates/a.yaml', object: { metadata: { name: 'j' } } },
  ])
})

describe('a list', () => {
  test('that is a hook makes each item that hook, whatever the item says', () => {
    const items = [map('a'), map('b', { 'helm.sh/hook': 'test' })]
    const hook = { events: ['pre-install'], weight: 2, deletePolicies: [] }
    expect(read(list(items, { ...HOOK, 'helm.sh/hook-weight': '2' }))).toMatchObject([
      { role: 'hook', hook, object: items[0] },
      { role: 'hook', hook, object: items[1] },
    ])
  })

  test('that Helm is to keep keeps its items', () => {
    const keep = { 'helm.sh/resource-policy': 'keep' }
    expect(read(list([map('a')], keep))).toMatchObject([{ object: map('a', keep) }])
  })

  test.each([
    ['Succeeded', 'succeeded'],
    ['Failed', 'unknown'],
  ])('that the record calls %s has each item %s', (recorded, phase) => {
    const hooks = [{ path: 'a', manifest: list([map('a'), map('b')], HOOK), last_run: { phase: recorded } }]
    expect(recordedHooksOf({ hooks }, { namespace: 'ns', served: [], documents: new Map() })).toMatchObject(
      ['a', 'b'].map((name) => ({ object: { metadata: { name } }, phase })),
    )
  })

  test.each([
    ['that is no hook has no hooks', list([map('a', HOOK)]), ['manifest ConfigMap/a']],
    ['gives its items their kind', list([{ metadata: { name: 'a' } }], {}, 'SecretList'), ['manifest Secret/a']],
    ['is anything with items', list([map('a')], {}, 'Widget'), ['manifest ConfigMap/a']],
    ['with no items is nothing', list(null), []],
  ])('%s', (_, text, expected) => expect(gist(text)).toEqual(expected))
})

test('JSON objects in a row are all made in a hook, and only the first elsewhere', () => {
  const stream = (first) => `${JSON.stringify(first)}\n${JSON.stringify(map('b'))}`
  expect(gist(stream(map('a', HOOK)))).toEqual(['hook ConfigMap/a', 'hook ConfigMap/b'])
  expect(gist(stream(map('a')))).toEqual(['manifest ConfigMap/a'])
})

test("a CRD's schema is left out however it is written, and counts towards no limit", () => {
  const versions = [
    `- schema:\n    openAPIV3Schema: &schema\n      a: "one\ntwo"\n      b: |\n        text\n      c: ${'['.repeat(200)}${']'.repeat(200)}\n  name: v1`,
    '- schema:\n    openAPIV3Schema: {a:\nb}\n  name: v2',
    '- schema: {openAPIV3Schema: *schema}\n  name: v3',
  ]
  const [{ object }] = read(`kind: CustomResourceDefinition\nversions:\n${versions.join('\n')}`)
  expect(object.versions).toEqual(['v1', 'v2', 'v3'].map((name) => ({ name, schema: { openAPIV3Schema: null } })))
})

test.each([
  // go-yaml breaks a line at U+2028 too.
  ['  a: Kq7vLm2Zr9\u2028  b: "Xw4nPt8Hs3"', /^is not valid YAML at line 5/],
  [`  a: Kq7vLm2Zr9\n  b: Xw4nPt8Hs3\nc: ${'['.repeat(101)}${']'.repeat(101)}`, /^nests deeper/],
])('unreadable document %# is named, and its values are secret', (fields, reason) => {
  const [rendered, ...others] = read(`apiVersion: v1\nkind: Secret\nmetadata: {name: s}\nstringData:\n${fields}`)
  expect(others).toEqual([])
  expect(rendered).toMatchObject({ template: 'app/templates/a.yaml', unreadable: expect.stringMatching(reason) })
  const redactor = createRedactor()
  redactor.learnObject(rendered.object)
  expect(redactor.text('Invalid value: Xw4nPt8Hs3 and Kq7vLm2Zr9')).not.toMatch(/Xw4n|Kq7v/)
  expect(JSON.stringify({ ...rendered, object: withoutSecrets(rendered.object) })).not.toMatch(/Xw4n|Kq7v/)
})
