import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { isCollection, isMap, isNode, isPair, parse } from 'yaml'
import { endOf, parseYaml } from '../../src/locate/yaml-source.ts'
import { readDocuments } from '../../src/system/yaml/documents.ts'
import { ordinaryNodes, ordinaryValue } from '../../src/system/yaml/ordinary.ts'
import { scan } from '../../src/system/yaml/scanner.ts'
import { parseValue, parseValues, writeYaml } from '../../src/system/yaml.ts'
import { HELM_MAJORS, mustRun } from '../support/process.ts'
import { chartFiles, makeWorkspace } from '../support/workspace.ts'

/** Helm takes each of these, and the `yaml` package alone refuses it or reads it otherwise. */
const LOOSE = {
  'a double-quoted value with a line that is not indented': 'm:\n  a: "one\ntwo\n"\n  b: c\n',
  'a single-quoted one': "m:\n  a: 'one\n\nit''s: two'\n  b: c\n",
  'brackets with lines that are not indented': 'm:\n  a: {\n"b": [1,\n2]\n}\n  c: d\n',
  'tabs inside brackets': 'm:\n  a: [\n\t1,\n\t2]\n  c: d\n',
  'comments with no space before them': 'a: "b"#c\nd: [e]#f\ng: |#h\n  i\n',
  'a block scalar that starts under its key': 'm:\n  a:\n  |-\n    text\n  b: c\n',
  'a repeated key': 'a: {b: 1}\na: {c: 2}\n',
  'a merge after a key': 'x: &x {p: 1, q: 2}\nm:\n  p: 3\n  <<: *x\n  q: 4\n',
  'an alias as a key': 'a: &k name\n*k: 1\n',
  'an escaped apostrophe': String.raw`a: "it\'s \\' \x41\u00e9\N"`,
  'an escaped line break before an empty line': 'a: "b\\\n\n  c"\n',
  tags: 'a: !!binary aGk=\nb: !mine 1\nc: !!set {d}\ne: !!omap [f]\ng: !!int "0x10"\nh: !!float 1\n',
  'text after the top mapping': '  a: 1\nb: 2\n',
  'line ends of old': 'a: 1\rb: 2\u0085c: 3\n',
  'numbers as Go writes them': 'a: [0o17, 0X1f, 1:30, 2001-01-01, 08, 1__0, ._5, .e1]\n',
  'keys that are not text': '1e6: a\n0x10: b\nyes: c\n1.10: d\n3.14159265358979: e\n',
}

const SCALARS =
  'y n yEs Off ~ NULL 010 -0x1 0b11 1_000 _1 +1 1e3 1e .5 .5_0 1. 1.10 0x 1e999 12345678901234567890 0xFFFFFFFFFFFFFFFFF = <<'
const SOUND = [
  'a: 1\nb:\n  c: "x y"\n  d: [1, 2, {e: f}]\ng: h\n',
  "a:\n- x\n- k: v\n  l: 'it''s m'\n- - 1\n  - 2\nb: 3\n",
  'a: |\n  x\n   y\n\n  z\nb: >-\n  p\n  q\n\nc:\n  - |+\n    r\n\n  - d: |2\n       e\n  - f\n',
  '\uFEFF# c\na: plain text\n  more # c\n? k\n: v\nc:\n  d:\n...\n',
  '%YAML 1.1\n---\n{"a": [1, "b"], "c": {"d": null}}\n',
  `${'k'.repeat(1020)}: 1\n__proto__: {a: 1}\n`,
  ...SCALARS.split(' ').map((scalar) => `a: ${scalar}\n`),
]
const SLIPS = [...'\n \t#:-?,[]{}"\'\\|>%@', '\n  ', ': ', '- ', '\r\n', '&x ', '*x', '<<: ', '\n#c\n', '\n...\n']

const slipsOf = (texts) =>
  fc
    .tuple(
      fc.constantFrom(...texts),
      fc.array(fc.tuple(fc.nat(1000), fc.constantFrom('', ...SLIPS), fc.nat(1)), { minLength: 1, maxLength: 3 }),
    )
    .map(([text, slips]) =>
      slips.reduce((text, [at, slip, cut]) => {
        const offset = 1 + (at % (text.length - 2))
        return text.slice(0, offset) + slip + text.slice(offset + cut)
      }, text),
    )
const slipped = slipsOf([...SOUND.slice(0, 5), ...Object.values(LOOSE).slice(0, 8)])

/** Each text as Helm reads it, or undefined where Helm refuses it. */
async function readByHelm(texts, helm) {
  const template =
    'read:\n{{- range .Files.Get "texts.json" | fromJsonArray }}\n- x{{ fromYaml . | toJson | b64enc }}\n{{- end }}'
  const cwd = makeWorkspace({
    ...chartFiles('app', { 'read.yaml': template }),
    'app/texts.json': JSON.stringify(texts),
  })
  const output = await mustRun('helm', ['template', 'app'], { cwd, helm })
  return [...output.matchAll(/^- x(.*)/gm)].map(([, json]) => {
    const value = json && (JSON.parse(Buffer.from(json, 'base64').toString()) ?? {})
    return value && !value.Error ? value : undefined
  })
}

describe.each(HELM_MAJORS)('Helm %s', (helm) => {
  test('reads loose YAML as we do', async () => {
    const texts = [...Object.values(LOOSE), ...SOUND]
    expect(texts.map((text) => parseValue(text))).toEqual(await readByHelm(texts, helm))
  })

  test('takes no mistyped YAML that we refuse or read otherwise', async () => {
    const texts = await fc.sample(slipped, { seed: helm, numRuns: 2000 })
    const taken = (await readByHelm(texts, helm)).flatMap((value, index) => (value ? [[texts[index], value]] : []))
    expect(taken.length).toBeGreaterThan(400)
    for (const [text, value] of taken) expect([text, parseValues(text).documents[0] ?? {}]).toEqual([text, value])
    expect(taken.filter(([text]) => parseYaml(text)[0]?.faultAt !== undefined)).toEqual([])
  })

  test('reads back what we write', async () => {
    const value = { a: [...SCALARS.split(' '), '0o17', '08', 1.5, null, 'two\nlines'] }
    expect(await readByHelm([writeYaml(value), writeYaml(value, 'flow')], helm)).toEqual([value, value])
  })
})

test.each(Object.entries(LOOSE))('the yaml package alone does not read %s as Helm does', (_, text) => {
  const alone = () => {
    try {
      return parse(text, { version: '1.1', logLevel: 'error' })
    } catch {
      return undefined
    }
  }
  expect(alone()).not.toEqual(parseValue(text))
})

describe('ordinary YAML', () => {
  const ORDINARY = [
    ...SOUND.slice(0, 3),
    'a: &a\n  b: # c\n  d: &d [e, &f {g: "h"},]\ni:\n  <<: *a\n  j: *d\nk: &k\n- &l m\n-\n- *l\n',
    "- a:\r\n  'b c' :\td # e\r\n  f: >\r\n   g\r\n\r\n-\r\n  h\r\n  i\r\n- {}",
  ]
  const shapeOf = (node) => {
    if (isPair(node)) return [shapeOf(node.key), shapeOf(node.value)]
    if (!isNode(node)) return node
    const { anchor, tag, type, source, range } = node
    const own = isCollection(node) ? [isMap(node), Boolean(node.flow), node.items.map(shapeOf)] : node.value
    return [anchor, tag, type, source, range[0], endOf(node), own]
  }
  const read = (text, options) =>
    Array.from(readDocuments(text, options), ({ value, fault, root }) => [
      value,
      fault,
      options.dropsNodes ? 0 : shapeOf(root),
    ])

  test.each(ORDINARY)('%j needs no syntax tree', (text) => {
    expect(ordinaryValue(text, scan(text))).toEqual(parse(text, { merge: true }))
  })

  test('has the values, faults and places that the package gives, however it is mistyped', async () => {
    const texts = await fc.sample(slipsOf([...ORDINARY, ...Object.values(LOOSE)]), { seed: 1, numRuns: 2000 })
    expect(texts.filter((text) => ordinaryNodes(text, scan(text))).length).toBeGreaterThan(400)
    const readBy = (byPackage, text) => [text, read(text, { byPackage }), read(text, { byPackage, dropsNodes: true })]
    for (const text of texts) expect(readBy(false, text)).toEqual(readBy(true, text))
  })
})

test('a large text is read once, whoever asks', () => {
  const text = () => `a: [${'b, '.repeat(10_000)}]`
  expect(parseValues(text()).documents[0]).toBe(parseValues(text()).documents[0])
})

test('a key after loose YAML is found where it is written, in any document', () => {
  const text = 'a: 1\n---\nx: &x {p: 1}\nm:\n  a: "one\ntwo" # note\n  b: [c,\nd]\n  p: 2\n  <<: *x\n  last: e\n'
  const { entryAt } = parseYaml(text)[1]
  const at = (...path) => text.slice(entryAt(path).start).split('\n')[0]
  expect([at('m', 'last'), at('m', 'b', 1), at('m', 'p')]).toEqual(['last: e', 'd]', 'p: 1}'])
  expect(entryAt(['m', 'p']).own).toBe(false)
})

test.each([
  ['a:\n\tb: hunter2\n', 2, /tabs are not allowed/],
  ['a: 1\nb: "hunter2\\q"\n', 2, /no known escape/],
  ['a: 1\nb: *hunter2\n', 2, /alias has no anchor/],
  ['a: &a [*a]\n', 1, /inside its own anchor/],
  ['a: 1\nb: {{ hunter2 }}\n', 2, /key is not text/],
  ['a: 1\nb:\u00a0hunter2\nc: 3\n', 2, /no-break space/],
  ['  a: 1\nb: hunter2\n', 2, /has ended/],
])('the fault of %j is named on its line, and not quoted', (text, line, reason) => {
  const { fault } = parseValues(text)
  expect(fault).toMatchObject({ line, reason: expect.stringMatching(reason) })
  expect(fault.reason).not.toContain('hunter2')
})
