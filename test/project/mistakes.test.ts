import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { seeded } from '../../bench/measure.ts'
import { drawMistakes, withMistake } from '../../bench/mistakes/operators.ts'
import { score } from '../../bench/mistakes/trial.ts'

const VALUES = `image:
  tag: "15"
args: [--verbose]
env:
  - name: CACHE_PORT
    value: "6379"
config: |
  # a comment
  timeout 30s;
  upstream http://cache/status;
script: |
  #!/bin/sh
  sleep 30
`

test('mistakes are made in lists and blocks, and not in images, comments or programs', () => {
  const drawn = drawMistakes(VALUES, seeded('1')).filter(({ kind }) => kind !== 'misspelt key')
  expect(drawn.map(({ line, kind }) => `${line} ${kind}`).sort()).toEqual([
    '10 misspelt key in a text',
    '10 wrong host',
    '10 wrong path',
    '3 misspelt flag',
    '5 misspelt variable',
    '6 wrong port',
    '9 misspelt key in a text',
    '9 wrong type',
  ])
})

test('a mistake changes the line that it names and no other, and a seed always draws the same', () => {
  const lines = VALUES.split('\n')
  const holds = (seed: string) => {
    const drawn = drawMistakes(VALUES, seeded(seed))
    expect(drawMistakes(VALUES, seeded(seed))).toEqual(drawn)
    for (const mistake of drawn) {
      const after = withMistake(VALUES, mistake).split('\n')
      expect(after.flatMap((text, index) => (text === lines[index] ? [] : [index + 1]))).toEqual([mistake.line])
    }
  }
  fc.assert(fc.property(fc.string(), holds), { seed: 1, numRuns: 20 })
})

test.each([
  ['exact', { locations: [{ file: 'trial/values.yaml', line: 7 }] }],
  ['wrong', { locations: [{ file: 'chart/values.yaml', line: 7 }] }],
  ['wrong', { locations: [8, 7].map((line) => ({ file: 'trial/values.yaml', line })) }],
  ['none', { locations: [{ file: 'trial/values.yaml', line: 7 }], approximate: true }],
  ['none', { locations: [{ file: 'trial/values.yaml' }] }],
])('the first error is scored as %s for %j', (outcome, finding) => {
  const findings = [
    { severity: 'warning', locations: [] },
    { severity: 'error', ...finding },
  ]
  expect(score({ result: 'failed', errors: [], runs: [{ findings }] }, 'trial/values.yaml', 7).outcome).toBe(outcome)
})
