import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseDuration } from '../../src/plan/duration.ts'

test.each([
  ['300', 300_000],
  ['0', 0],
  ['1.5', 1500],
  ['500ms', 500],
  ['5m', 300_000],
  ['5M', 300_000],
  ['5m0s', 300_000],
  ['1h30m', 5_400_000],
  ['1h 30m', 5_400_000],
  ['1.5h', 5_400_000],
  ['.5m', 30_000],
  [' 5 min\r\n', 300_000],
  ['90 seconds', 90_000],
])('%j is %i ms', (text, ms) => {
  expect(parseDuration(text)).toBe(ms)
})

test.each([
  '',
  'm',
  '-5s',
  '1h30',
  '5 months',
  '1,5m',
  '1e3',
  '0x10',
  '5m!',
  '1:30',
  'Infinity',
  '1..5s',
  '9'.repeat(400),
])('%j is no duration', (text) => {
  expect(parseDuration(text)).toBeUndefined()
})

test('the parts of a duration add up', async () => {
  const part = fc.nat(999)
  const property = fc.property(part, part, part, part, fc.constantFrom('', ' '), (h, m, s, ms, gap) => {
    expect(parseDuration([`${h}h`, `${m}m`, `${s}s`, `${ms}ms`].join(gap))).toBe(((h * 60 + m) * 60 + s) * 1000 + ms)
  })
  await fc.assert(property, { seed: 1 })
})

test('any text gives a whole number of milliseconds or nothing', async () => {
  const near = fc.string({ unit: fc.constantFrom(...'0123456789.hms -e'), maxLength: 80 })
  const property = fc.property(fc.oneof(near, fc.string({ unit: 'binary' })), (text) => {
    const ms = parseDuration(text)
    expect(ms === undefined || (Number.isInteger(ms) && ms >= 0)).toBe(true)
  })
  await fc.assert(property, { seed: 1, numRuns: 5000 })
})
