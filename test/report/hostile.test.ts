import * as fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { expect, test } from 'vitest'
import { annotationsOf } from '../../src/report/annotations.ts'
import { renderComment } from '../../src/report/comment.ts'
import { renderJunit } from '../../src/report/junit.ts'
import { prose } from '../../src/report/markdown.ts'
import { plainLine } from '../../src/report/plain.ts'
import { renderSummary } from '../../src/report/summary.ts'
import { renderTerminal } from '../../src/report/terminal.ts'
import { knowing, passwords } from '../redact/made-up.ts'
import { redactedFullOf } from './made-up.ts'
import { elementsOfMarkdown, elementsOfXml } from './parsed.ts'

const SEEDED = { seed: 20_261_225, numRuns: 150 }
const PIECES = [
  ...'`*_~|\\<>&"\'[]()#!:;%$@-+= \t\n\r\0\x07\b\x1b\x85\x9b\u2028\u202e\ufffe\ud800',
  ...['```', '~~~', '`'.repeat(300), '\n\n', '    ', '1. ', '---', '</details>', '</summary>', '<h1>', '<!--', ']]>'],
  ...['[a](https://a.example)', '![a](b)', 'https://a.example', 'a@b.example', '&lt;', '&#0;', '**a**', '_a_', '\\|'],
  ...[
    '::',
    '::error::',
    '::stop-commands::a',
    '##[',
    '##[error]',
    '#',
    '\x1b[2J',
    '\x1b]0;a\x07',
    '%%{',
    'click ',
    ' @octocat ',
    ' closes #1 ',
    ' GH-1 ',
    '\n/close',
    'a',
  ],
]
const hostile = fc
  .array(fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...PIECES) }, fc.string({ unit: 'binary', maxLength: 3 })), {
    maxLength: 12,
  })
  .map((pieces) => pieces.join(''))

/** Code spans aside, since a word that could be markup is shown in one. */
const outlineOf = (markdown) =>
  elementsOfMarkdown(markdown)
    .filter(({ name }) => name !== 'code')
    .map(({ name, depth }) => `${depth} ${name}`)

function expectHarmless(text) {
  expect(text).not.toMatch(/^\s*::|##\[/m)
  expect(text).not.toMatch(/[^\P{Cc}\t\n]|[\u2028\u202e]/u)
}

test.each([1, 2])('no text changes the outline of a summary of %i runs', async (runs) => {
  const outline = outlineOf(renderSummary(redactedFullOf('plain', { runs })))
  await fc.assert(
    fc.property(hostile, (text) => {
      expect(outlineOf(renderSummary(redactedFullOf(text, { runs })))).toEqual(outline)
    }),
    SEEDED,
  )
})

test.each([1, 2])(
  'in a comment of %i runs no text changes the outline, or speaks to a person, an issue or a bot',
  (runs) => {
    const commentOf = (text) => renderComment(redactedFullOf(text, { runs }), {}, `x${text}`)
    const outline = outlineOf(commentOf('plain'))
    const property = fc.property(hostile, (text) => {
      const comment = commentOf(text)
      expect(outlineOf(comment)).toEqual(outline)
      const html = new MarkdownIt({ html: true }).render(comment)
      expect(html.replace(/<code[^>]*>.*?<\/code>/gs, '')).not.toMatch(/@\w|#\d|\bGH-\d/)
      expect(comment).not.toMatch(/^\//m)
    })
    fc.assert(property, SEEDED)
  },
)

test('prose shows any text as it is, but for blanks and backticks', async () => {
  const visible = (text) => text.replace(/[\s`]/g, '')
  await fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...PIECES.filter((piece) => /^[ -~]{1,30}$/.test(piece))), { minLength: 1 }),
      (pieces) => {
        const [body, ...inside] = elementsOfMarkdown(prose(pieces.join('')))
        expect(visible(body.text)).toBe(visible(pieces.join('')))
        expect(inside.filter(({ name }) => name !== 'p' && name !== 'code')).toEqual([])
      },
    ),
    { ...SEEDED, numRuns: 2000 },
  )
})

test('no hook name adds a statement to the timeline', async () => {
  await fc.assert(
    fc.property(hostile, (text) => {
      const chart = /```mermaid\n(.*?)\n```/s.exec(renderSummary(redactedFullOf(text)))[1].split('\n')
      const [section, bar, ...more] = chart.slice(chart.findIndex((line) => line.includes('helm install')) + 1)
      expect(section).toMatch(/^ {2}section [\w./…-]+$/)
      expect(bar).toMatch(/^ {2}✓ [\w./…-]* \(2\.5 s\) :00:00:01\.000, 00:00:03\.500$/)
      expect(more).toEqual([])
    }),
    SEEDED,
  )
})

test('no text changes the outline of junit.xml', async () => {
  const outline = (text) => elementsOfXml(renderJunit(redactedFullOf(text))).map(({ name }) => name)
  await fc.assert(
    fc.property(hostile, (text) => {
      expect(outline(text)).toEqual(outline('plain'))
    }),
    SEEDED,
  )
})

test('no text issues a workflow command or drives a terminal', async () => {
  await fc.assert(
    fc.property(hostile, fc.constantFrom(undefined, 40), (text, columns) => {
      const redacted = redactedFullOf(text, { runs: 2 })
      expectHarmless(renderSummary(redacted))
      expectHarmless(plainLine(text))
      expect(plainLine(text)).not.toContain('\n')
      expectHarmless(renderTerminal(redacted, { color: false, columns }))
      for (const { title, message } of annotationsOf(redacted)) expectHarmless(`${title}\n${message}`)
    }),
    SEEDED,
  )
})

test('no format holds a secret, wherever it was', async () => {
  await fc.assert(
    fc.property(passwords, (password) => {
      const redacted = redactedFullOf(` ${password} `, { runs: 2, redactor: knowing(password) })
      const formats = [JSON.stringify(redacted), renderSummary(redacted), renderJunit(redacted)]
      formats.push(renderTerminal(redacted, { color: true }), JSON.stringify(annotationsOf(redacted)))
      // Every made-up password starts so, and no escaping changes that.
      expect(formats.join('')).not.toContain('q7Z')
    }),
    { ...SEEDED, numRuns: 40 },
  )
})
