import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { judge } from '../../src/judge/verdict.ts'
import { simulate } from './simulated.ts'

const rarely = (arbitrary) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 4 }, arbitrary)
const ms = (max) => fc.integer({ min: 1, max: max / 100 }).map((tenths) => tenths * 100)
const hook = fc.record({ event: fc.constantFrom('pre', 'post', 'test'), ms: ms(4000), fails: rarely(fc.boolean()) })

const worlds = fc.record({
  operation: fc.constantFrom('install', 'upgrade', 'rollback'),
  failFast: fc.constantFrom('auto', true, false),
  onFailure: fc.constantFrom('keep', 'rollback', 'atomic'),
  hooks: fc.array(hook, { maxLength: 3 }).map((hooks) => hooks.map((it, index) => ({ ...it, name: `hook-${index}` }))),
  workload: fc.record({ ms: ms(6000), broken: rarely(fc.boolean()) }),
  jobTtl: rarely(fc.constantFrom(0, 5, 3600)),
  faults: fc.array(fc.record({ afterMs: ms(8000), dies: fc.boolean() }), { maxLength: 3 }),
  rivalAt: rarely(ms(20_000)),
  cancelAt: rarely(ms(20_000)),
  stopUnlocks: fc.boolean(),
})

test('whatever happens to Helm, there is no lock, no hook run twice, no harm to others and no wrong verdict', async () => {
  const seen = new Set()
  await fc.assert(
    fc.asyncProperty(fc.noBias(worlds), async (world) => {
      const { last, records, starts, harm, helmRuns } = await simulate(world)
      const { result } = judge(last)
      const isBroken = Boolean(world.workload.broken) || world.hooks.some(({ fails }) => fails)
      expect(harm).toEqual([])
      expect(records.filter(({ status }) => status.startsWith('pending'))).toEqual([])
      expect([...starts].filter(([, times]) => times.length > 1)).toEqual([])
      expect(result).not.toBe(isBroken ? 'passed' : 'failed')
      if (result === 'passed') expect(world.hooks.filter(({ name }) => !starts.has(name))).toEqual([])
      const isUndisturbed = world.faults.length === 0 && !world.rivalAt && !world.cancelAt
      if (isUndisturbed) expect(result).toBe(isBroken ? 'failed' : 'passed')
      seen.add(last.ending).add(result === 'passed' && helmRuns > 2 && 'passed after retries')
    }),
    { seed: 1, numRuns: 400 },
  )
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'settled',
      'failed',
      'stopped',
      'deadline',
      'unreachable',
      'inconclusive',
      'cancelled',
      'passed after retries',
    ]),
  )
})
