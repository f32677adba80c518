import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { linesOf, withoutHunks } from '../../src/system/line-diff.ts'
import { keyHunks, keysAt, textHunks } from '../../src/variants/hunks.ts'

const shown = (before, after, { before: old, after: now }) =>
  [...before.slice(...old).map((line) => `-${line}`), ...after.slice(...now).map((line) => `+${line}`)].join('')

test.for([
  ['keys side by side', 'a: 1\nb: 2\n', 'a: 3\nb: 4\n', ['-a: 1\n+a: 3\n', '-b: 2\n+b: 4\n']],
  ['a new key beside a changed one', 'a: 1\n', 'n: 0\na: 2\n', ['+n: 0\n', '-a: 1\n+a: 2\n']],
  ['a new map, with its comment', 'a: 1\n', 'a: 1\n# why\nb:\n  c: 1\n  d: 2\n', ['+# why\n+b:\n+  c: 1\n+  d: 2\n']],
  ['a map that was empty', 'a: {}\n', 'a:\n  b: 1\n', ['-a: {}\n+a:\n+  b: 1\n']],
  ['a list right under its key', 'z: 1\n', 'a:\n- x\n- y\nz: 1\n', ['+a:\n+- x\n+- y\n']],
  [
    'new items',
    'a:\n',
    'a:\n  - name: x\n    value: y\n  - name: z\n',
    ['+  - name: x\n+    value: y\n', '+  - name: z\n'],
  ],
  ['keys that were indented', 'a:\nb: 1\nc: 2\n', 'a:\n  b: 1\n  c: 2\n', ['-b: 1\n-c: 2\n+  b: 1\n+  c: 2\n']],
  ['a block in a text', 't: |\n', 't: |\n  server {\n    listen 1;\n  }\n', ['+  server {\n+    listen 1;\n+  }\n']],
])('values: %s', ([, old, now, expected]) => {
  const [before, after] = [linesOf(old), linesOf(now)]
  expect(keyHunks(before, after).map((hunk) => shown(before, after, hunk))).toEqual(expected)
})

test.for([
  [
    'a block that is put around lines',
    'a\nb\nc\n',
    '{{ if .x }}\na\nb\n{{ end }}\nc\nd\n',
    ['+{{ if .x }}\n+{{ end }}\n', '+d\n'],
  ],
  ['a block that is never closed', 'a\nb\n', '{{ if .x }}\na\nb\nc\n', ['+{{ if .x }}\n', '+c\n']],
  ['a line that moved', 'm\na\nb\n', 'a\nb\n  m\n', ['-m\n+  m\n']],
])('templates: %s', ([, old, now, expected]) => {
  const [before, after] = [linesOf(old), linesOf(now)]
  expect(textHunks(before, after).map((hunks) => hunks.map((it) => shown(before, after, it)).join(''))).toEqual(
    expected,
  )
})

test('however a text is cut, its pieces are the whole difference', async () => {
  const line = fc.constantFrom(
    'a: 1\n',
    'a: 2\n',
    'b:\n',
    '  c: 1\n',
    '  - x\n',
    '# no\n',
    '\n',
    '{{ if a }}\n',
    '{{ end }}\n',
  )
  const texts = fc.array(line, { maxLength: 10 })
  const holds = (before, after) => {
    const keyed = withoutHunks(before, after, keyHunks(before, after))
    expect(keyed.replace(/^\n+/, '')).toBe(before.join('').replace(/^\n+/, ''))
    expect(withoutHunks(before, after, textHunks(before, after).flat())).toBe(before.join(''))
  }
  await fc.assert(fc.property(texts, texts, holds), { seed: 13, numRuns: 1000 })
})

test.for([
  [2, 'a.b'],
  [4, 'a.env'],
  [6, 'a.conf'],
  [7, 'x.y'],
])('the key of line %i is %s', ([index, key]) => {
  const lines = linesOf('a:\n  # why\n  b: 1\n  env:\n    - name: X\n  conf: |\n    listen: 1\n"x.y": 2\n')
  expect(keysAt(lines, [index, index + 1]).join('.')).toBe(key)
})
