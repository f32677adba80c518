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
  expect(legOf(input)).toBe(name)
})

test('long legs that differ only at the end stay apart', () => {
  const [a, b] = ['a', 'b'].map((end) => legOf('x'.repeat(5000) + end))
  expect(a).not.toBe(b)
  expect(a.length).toBeLessThan(200)
})
