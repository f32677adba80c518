import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { hunksOf, lineBefore, linesOf, withoutHunks } from '../../src/system/line-diff.ts'

const texts = fc.array(fc.constantFrom('a\n', 'b\n', 'c\n', 'd\n', '\n'), { maxLength: 12 })

test('undoing every hunk gives the earlier text, and undoing none the later', async () => {
  const holds = (before, after) => {
    expect(withoutHunks(before, after, hunksOf(before, after))).toBe(before.join(''))
    expect(withoutHunks(before, after, [])).toBe(after.join(''))
  }
  await fc.assert(fc.property(texts, texts, holds), { seed: 13, numRuns: 500 })
})

test('a line outside the hunks has the same text at its earlier number, and a new one stays in the text', async () => {
  const holds = (before, after) => {
    const hunks = hunksOf(before, after)
    for (const [index, text] of after.entries()) {
      const line = lineBefore(hunks, index + 1)
      const isNew = hunks.some((hunk) => index >= hunk.after[0] && index < hunk.after[1])
      expect(isNew ? line >= 1 && line <= Math.max(1, before.length) : before[line - 1] === text).toBe(true)
    }
  }
  await fc.assert(fc.property(texts, texts, holds), { seed: 13, numRuns: 500 })
})

test('line ends are no difference, and a last line without one is ended when more follow', () => {
  expect(hunksOf(linesOf('a\r\nb\r\n'), linesOf('a\nb'))).toEqual([])
  const [before, after] = [linesOf('a\nb\nc\n'), linesOf('a\nb')]
  expect(withoutHunks(before, after, hunksOf(before, after))).toBe('a\nb\nc\n')
})

test('texts that are far apart are one hunk, between what they share', () => {
  const lines = (word) => ['first\n', ...Array.from({ length: 3000 }, (_, at) => `${word} ${at}\n`), 'last\n']
  expect(hunksOf(lines('old'), lines('new'))).toEqual([{ before: [1, 3001], after: [1, 3001] }])
})
