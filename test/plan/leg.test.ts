import { expect, test } from 'vitest'
import { legOf } from '../../src/plan/leg.ts'

test.for([
  ['null', undefined],
  ['', undefined],
  ['{}', undefined],
  ['{\n  "kubernetes": "1.36",\n  "helm": 4\n}', 'kubernetes: 1.36, helm: 4'],
  ['{"shard": 2, "run": {"id": "charts/a", "needs": []}}', 'run: charts/a'],
  [' 1.30 ', '1.30'],
  ['my own words', 'my own words'],
])('the leg %j is %j', ([input, name]) => {
  expect(legOf({ leg: input })).toBe(name)
})

test('an entry of the list of runs is no part of the leg', () => {
  expect(legOf({ leg: '{"id": "charts/a", "chart": "charts/a", "needs": [], "helm": 3}', run: 'charts/a' })).toBe(
    'helm: 3',
  )
})

test('long legs that differ only at the end stay apart', () => {
  const [a, b] = ['a', 'b'].map((end) => legOf({ leg: 'x'.repeat(5000) + end }))
  expect(a).not.toBe(b)
  expect(a.length).toBeLessThan(200)
})
