import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { findMentions } from '../../../src/diagnose/mentions/find.ts'
import { SettingLines } from '../../../src/diagnose/mentions/lines.ts'

const RUNS = { seed: 11, numRuns: 150 }
const field = { object: { kind: 'ConfigMap', name: 'made-up' }, path: ['data', 'app.conf'] }
const linesOf = (text, via = 'file') =>
  new SettingLines([{ via, name: '/etc/app.conf', text, expanded: text, unexpanded: [], field }])
const pieces = fc.constantFrom(
  '"',
  "'",
  '\n',
  ': ',
  '--',
  '=',
  '/etc/app.conf',
  ':3',
  'line 2',
  'unknown flag ',
  'not found',
  'a_b',
  'KEY_X',
  'İ',
  ' ',
  '$(',
  '\\',
)
const text = fc.array(fc.oneof(pieces, fc.string({ maxLength: 6 })), { maxLength: 25 }).map((all) => all.join(''))

it('names only lines that are there, whatever the failure and the setting', () => {
  const property = fc.property(text, text, fc.constantFrom('file', 'env', 'arg'), (message, given, via) => {
    const lines = findMentions({ text: message }, linesOf(given, via)).map(({ line = 1 }) => line)
    expect(Math.max(1, ...lines)).toBeLessThanOrEqual(given.split('\n').length)
  })
  fc.assert(property, RUNS)
})

it('finds a quoted key among any others, in any of the usual formats', () => {
  const format = fc.constantFrom(
    (key) => `${key}: 1`,
    (key) => `  "${key}": 1,`,
    (key) => `${key} = 1`,
    (key) => `    ${key} 1;`,
  )
  const property = fc.property(fc.nat(300), fc.nat(300), format, (before, after, write) => {
    const others = (count, word) => Array.from({ length: count }, (_, index) => write(`${word}_${index}`))
    const given = [...others(before, 'retry'), write('retry_limmit'), ...others(after + 1, 'limit')].join('\n')
    expect(findMentions({ text: 'unknown key "retry_limmit"' }, linesOf(given))).toMatchObject([
      { line: before + 1, part: 'retry_limmit' },
    ])
  })
  fc.assert(property, RUNS)
})
