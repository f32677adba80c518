import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { stringify } from 'yaml'
import { assignmentsOf } from '../../src/chart/set-flags.ts'
import { runHelm } from '../../src/helm/run.ts'
import { definitionsIn, loadChart } from '../../src/locate/chart/chart.ts'
import { candidateFor, readTags, taggedValue, tagsAbsentFrom } from '../../src/locate/field/tags.ts'
import { putInYaml } from '../../src/locate/patch/in-yaml.ts'
import { definitionsOf, lex, stagesOf } from '../../src/locate/template/lexer.ts'
import { markTemplate, SIGN } from '../../src/locate/template/marks.ts'
import { isLiteral, readOutput } from '../../src/locate/template/output.ts'
import { parseYaml, writtenOffset } from '../../src/locate/yaml-source.ts'
import { keyName, merge, withValue } from '../../src/model/tree.ts'
import { chartFiles, makeWorkspace } from '../support/workspace.ts'
import { helm } from './tracing.ts'

const seed = 4
const PIECES = [
  '{{',
  '}}',
  '{{- ',
  ' -}}',
  '/*',
  '*/',
  '"',
  '`',
  "'",
  '\\',
  '(',
  ')',
  '|',
  '\n',
  ' ',
  'define ',
  'end',
  'a',
]
const noise = fc.array(fc.constantFrom(...PIECES), { maxLength: 40 }).map((pieces) => pieces.join(''))

function lexAll(text) {
  const tokens = lex(text)
  definitionsOf(tokens)
  for (const token of tokens) if (token.type === 'action') stagesOf(token.body)
  return tokens.map(({ start, end }) => text.slice(start, end)).join('')
}

test('the tokens of any text cover it exactly', async () => {
  await fc.assert(
    fc.property(noise, (text) => lexAll(text) === text),
    { seed, numRuns: 2000 },
  )
})

// At this length a lexer that went back over the text would not end.
test('the lexer gets through a long run of any pair of its signs', () => {
  for (const text of PIECES.slice(0, 12).flatMap((a) => ['{{', '}}', '"', '*/'].map((b) => (a + b).repeat(30_000)))) {
    expect(lexAll(text) === text).toBe(true)
  }
})

const action = (body) =>
  fc
    .tuple(fc.constantFrom('{{ ', '{{- ', '{{'), body, fc.constantFrom(' }}', ' -}}', '}}'))
    .map((parts) => parts.join(''))

function templates(calls) {
  const prints = ['.Chart.Name', '""', '"}} \\n"', '`{{ x`', '$v := 1', 'list 1 2 | toYaml | nindent 2', ...calls]
  const text = fc.constantFrom(
    'a: b',
    ' ',
    '\n',
    '\n  ',
    '\r\n',
    '- c ',
    '\t',
    '# é',
    '{{/* }} */}}',
    '{{- /* c */ -}}',
  )
  const opener = fc.constantFrom('if true', 'if false', 'range $i := until 2', 'with $')
  return fc.letrec((tie) => ({
    block: fc.tuple(action(opener), tie('body'), action(fc.constant('else')), tie('body'), action(fc.constant('end'))),
    body: fc
      .array(fc.oneof({ maxDepth: 2 }, text, text, action(fc.constantFrom(...prints)), tie('block')), { maxLength: 6 })
      .map((parts) => parts.flat().join('').replaceAll('.Chart', '$.Chart')),
  })).body
}

test('with its marks taken out, a template prints what it prints without them', async () => {
  const pipes = ['', ' | nindent 2', ' | trim | indent 2', ' | indent 2 | trim', ' | quote', ' | trunc 3']
  const calls = ['template "NAME" $', ...pipes.map((pipe) => `include "NAME" $${pipe}`)]
  const samples = await fc.sample(fc.tuple(templates([]), templates(calls)), { seed, numRuns: 150 })
  const texts = Object.fromEntries(
    samples.map(([helper, body], index) => [
      `${index}.yaml`,
      `{{ define "NAME" }}${helper}{{ end }}${body}`.replaceAll('NAME', `h${index}`).replaceAll('$$.', '$.'),
    ]),
  )
  const render = async (rendered) => {
    const workspace = makeWorkspace(chartFiles('app', { ...rendered, 'broken.yaml': 'a: b: c' }))
    return (await runHelm(helm, ['template', join(workspace, 'app'), '--debug'])).stdout
  }
  const chart = await loadChart({ facts: {}, path: join(makeWorkspace(chartFiles('app', texts)), 'app') })
  const definitions = definitionsIn(chart)
  const marked = Object.keys(texts).map((name) => ({
    name,
    ...markTemplate(chart.file(`templates/${name}`), definitions),
  }))
  const [plain, withMarks] = await Promise.all([
    render(Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, SIGN.begin + text + SIGN.end]))),
    render(Object.fromEntries(marked.map(({ name, texts }) => [name, texts.get(`templates/${name}`)]))),
  ])

  for (const { name, marks } of marked) {
    const output = readOutput(withMarks, `app/templates/${name}`, marks)
    expect(output.text, texts[name]).toBe(readOutput(plain, `app/templates/${name}`, []).text)
    for (const { start, origin } of output.spans.filter((span) => isLiteral(span.origin))) {
      expect(origin.at(-1).file.text[origin.at(-1).offset], texts[name]).toBe(output.text[start])
    }
  }
})

test('a tagged value is found where it stands in a field', async () => {
  const word = fc.stringMatching(/^[a-c0-9][a-c0-9.]{0,6}$/)
  await fc.assert(
    fc.property(word, fc.oneof(word, fc.nat(99_999)), word, (before, value, after) => {
      const field = (middle) => `${before}/${middle}:${after}`
      const candidate = candidateFor({ path: ['k'], value }, field(value))
      const tagged = { candidate, tags: tagsAbsentFrom(field(value)).slice(0, 1) }
      const [{ start, end }] = readTags(field(value), field(taggedValue(tagged).value), [tagged])
      expect([start, field(value).slice(start, end)]).toEqual([before.length + 1, String(value)])
    }),
    { seed },
  )
})

const key = fc.constantFrom('a', 'b', 'c.d/e', 'f,g')

test('the name of a key is read back by --set as that key', async () => {
  await fc.assert(
    fc.property(key, fc.array(fc.oneof(key, fc.nat(3)), { maxLength: 4 }), (first, rest) => {
      const path = [first, ...rest]
      expect(assignmentsOf({ flag: '--set', argument: `x=1,${keyName(path)}=true` })[1]).toMatchObject({
        path,
        value: true,
      })
    }),
    { seed },
  )
})

test('a key that is put into a values file changes nothing else in it', async () => {
  const scalar = fc.constantFrom(1, 'text', 'yes', 'two\nlines\n', null)
  const map = (values) => fc.dictionary(key, values, { noNullPrototype: true })
  const style = fc.constantFrom('block', 'flow')
  await fc.assert(
    fc.property(map(map(scalar)), key, key, scalar, style, (values, outer, inner, value, collectionStyle) => {
      const path = [outer, `${inner}-new`]
      const source = { text: `# top\n${stringify(values, { collectionStyle, version: '1.1' })}# end\n` }
      const [{ start, end, text }] = putInYaml(source, path, value)
      const [after] = parseYaml(source.text.slice(0, start) + text + source.text.slice(end))
      expect(after.value).toEqual(merge(values, withValue({}, path, value)))
    }),
    { seed, numRuns: 300 },
  )
})

test('a character of a scalar is found where it is written, in any style', () => {
  const piece = fc.constantFrom('a', 'n', ' ', '\n', '\t', '"', "'", '\\', '#', ': ', 'é', 'a long run of words ')
  const text = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(''))
  const style = fc.constantFrom('PLAIN', 'QUOTE_SINGLE', 'QUOTE_DOUBLE', 'BLOCK_LITERAL', 'BLOCK_FOLDED')
  fc.assert(
    fc.property(text, text, style, (before, after, defaultStringType) => {
      const options = { defaultStringType, defaultKeyType: 'PLAIN', lineWidth: 30 }
      const written = stringify({ key: `a${before}X${after}a` }, options)
      const [{ value, entryAt }] = parseYaml(written)
      expect(writtenOffset(written, entryAt(['key']).node, value.key.indexOf('X'))).toBe(written.indexOf('X'))
    }),
    { seed, numRuns: 500 },
  )
})
