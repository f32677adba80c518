import { expect, test } from 'vitest'
import { exitResultOf, resultOf } from '../../src/session/result.ts'

const problem = { message: 'no cluster' }

test.for([
  [[], [], 'passed'],
  [['passed', 'skipped'], [], 'passed'],
  [['passed'], [problem], 'error'],
  [['passed', 'error'], [], 'error'],
  [['error', 'failed'], [problem], 'failed'],
])('runs %j with errors %j are %s', ([results, errors, expected]) => {
  expect(
    resultOf(
      results.map((result) => ({ result })),
      errors,
    ),
  ).toBe(expected)
})

test.for([
  [{ lenient: 'failed', strict: 'passed' }, 'passed'],
  [{ lenient: 'failed', strict: 'failed' }, 'failed'],
  [{ lenient: 'error' }, 'error'],
  [{ lenient: 'failed', strict: 'error' }, 'error'],
])('with fail-on: never on one run, %j exits as %s', ([results, expected]) => {
  const plan = {
    runs: [
      { id: 'lenient', judging: { failOn: 'never' } },
      { id: 'strict', judging: { failOn: 'error' } },
    ],
  }
  const runs = Object.entries(results).map(([id, result]) => ({ id, result, findings: [] }))
  expect(exitResultOf({ runs, errors: [] }, plan)).toBe(expected)
})
