import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createTwoFilesPatch } from 'diff'
import * as fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { applyCommand, publicPatch } from '../../src/report/patch.ts'
import { knowing } from '../redact/made-up.ts'

const SECRET = 'Heron-Quilt-2291'
const patchOf = (before, after) =>
  createTwoFilesPatch('a/values.yaml', 'b/values.yaml', before, after, undefined, undefined, { context: 3 }).replace(
    /^=+\n/,
    '',
  )

test('a patch without a secret is left as it is', () => {
  const patch = patchOf('a: 1\n-- b\nc: 3', 'a: 1\n++ b\nc: 4')
  expect(publicPatch(patch, knowing(SECRET))).toBe(patch)
})

test('a patch that changes a line with a secret is not offered', () => {
  expect(publicPatch(patchOf(`seat: ${SECRET}\n`, `seat: "${SECRET}"\n`), knowing(SECRET))).toBeUndefined()
})

test('a patch loses the context that holds a secret, and its command still applies it', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'patch-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const kinds = fc.array(fc.constantFrom('same', 'same', 'secret', 'changed', 'added', 'removed'), {
    minLength: 2,
    maxLength: 14,
  })
  await fc.assert(
    fc.property(kinds, fc.constantFrom('\n', '\r\n'), (lines, newline) => {
      const file = (without, value) =>
        lines
          .map((kind, index) =>
            kind === without ? '' : `k${index}: ${{ secret: SECRET, changed: value }[kind] ?? 0}${newline}`,
          )
          .join('')
      const [before, after] = [file('added', 1), file('removed', 2)]
      fc.pre(before !== after && before !== '' && after !== '')
      const patch = publicPatch(patchOf(before, after), knowing(SECRET))
      expect(patch).not.toMatch(/Heron|\*/)
      writeFileSync(join(folder, 'values.yaml'), before)
      writeFileSync(join(folder, 'fix.patch'), patch)
      execFileSync('git', applyCommand(patch, 'fix.patch').split(' ').slice(1), { cwd: folder, stdio: 'pipe' })
      expect(readFileSync(join(folder, 'values.yaml'), 'utf8')).toBe(after)
    }),
    { seed: 20_261_225, numRuns: 80 },
  )
})
