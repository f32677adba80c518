import { expect, it } from 'vitest'
import { coverageTable } from '../../scripts/dev/coverage.ts'

const file = (covered, total) => ({ lines: { covered, total }, branches: { covered: 0, total: 0 } })

it('adds up coverage by folder, weighing each file by its size', () => {
  const summary = {
    total: file(0, 0),
    '/repo/src/plan/a.ts': file(1, 10),
    '/repo/src/plan/git/b.ts': file(29, 30),
    '/repo/src/cli/c.ts': file(0, 10),
  }
  expect(coverageTable(summary, '/repo/src').map((row) => row.split(/ {2,}/))).toEqual([
    ['unit coverage', 'lines', 'branches'],
    ['src/cli', '0.0%', '-'],
    ['src/plan', '75.0%', '-'],
    ['src', '60.0%', '-'],
  ])
})
