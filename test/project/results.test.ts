import { expect, test } from 'vitest'
import { failuresIn } from '../../scripts/dev/results.ts'

const failuresOf = (assertionResults, message = '') =>
  failuresIn({ testResults: [{ name: '/project/test/a.test.ts', message, assertionResults }] }, '/project')

test('a run ends by naming each test that failed or was skipped, with the reason and without the stack', () => {
  expect(
    failuresOf([
      { fullName: 'works', status: 'passed', failureMessages: [] },
      { fullName: 'breaks', status: 'failed', failureMessages: ['\x1b[31mexpected 1\nto be 2\x1b[0m\n    at a.ts:1'] },
      { fullName: 'waits', status: 'skipped', failureMessages: [] },
    ]),
  ).toEqual(['failed: test/a.test.ts: breaks\n  expected 1 to be 2', 'skipped: test/a.test.ts: waits'])
})

test('a file that fails outside a test is named, and a long reason keeps its end', () => {
  const [failure] = failuresOf([], `${'log line\n'.repeat(100)}no registry`)
  expect(failure).toMatch(/^failed: test\/a\.test\.ts\n {2}….{289}no registry$/)
})
