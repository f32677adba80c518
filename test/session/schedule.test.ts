import { setImmediate as idle } from 'node:timers/promises'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { schedule } from '../../src/session/schedule.ts'

/** Tasks that do nothing until the test says so. */
function puppets(needsById, parallel = 8) {
  const running = {}
  const skipped = {}
  const tasks = Object.entries(needsById).map(([id, needs]) => ({
    id,
    needs,
    run: (turn) =>
      new Promise((end) => {
        running[id] = { ...turn, end }
      }),
    async skip(failed) {
      skipped[id] = failed
    },
  }))
  const started = () => idle().then(() => Object.keys(running))
  return { running, skipped, started, done: schedule(tasks, parallel) }
}

test('a task starts when those it needs are ready, before they end, and sees all that they provide', async () => {
  const { running, started } = puppets({ app: ['db'], db: ['operator'], operator: [], other: [] })
  expect(await started()).toEqual(['operator', 'other'])
  running.operator.ready(['crd'])
  expect(await started()).toEqual(['operator', 'other', 'db'])
  running.db.ready(['webhook'])
  await started()
  expect(running.app.provided).toEqual(['crd', 'webhook'])
})

test('all that depends on a failure is skipped, and told which it was', async () => {
  const { running, skipped, started, done } = puppets({
    operator: [],
    db: ['operator'],
    app: ['db', 'other'],
    other: [],
  })
  await started()
  running.operator.end(false)
  running.other.end(true)
  await done
  expect(skipped).toEqual({ db: 'operator', app: 'operator' })
})

test('a task that is waiting for a slot is skipped when what was ready then fails', async () => {
  const { running, skipped, started, done } = puppets({ db: [], app: ['db'] }, 1)
  await started()
  running.db.ready([])
  expect(await started()).toEqual(['db'])
  running.db.end(false)
  await done
  expect(skipped).toEqual({ app: 'db' })
})

test('a task that waits for a lock lends its slot, and one that tidies up keeps its locks', async () => {
  const { running, started } = puppets({ a: [], b: [], c: [] }, 2)
  await started()
  await running.a.lock(['role'])
  let granted = false
  void running.b.lock(['role']).then(() => {
    granted = true
  })
  expect(await started()).toEqual(['a', 'b', 'c'])
  running.a.vacate()
  await idle()
  expect(granted).toBe(false)
  running.a.end(true)
  await idle()
  expect(granted).toBe(true)
})

test('one at a time, tasks keep their order even when one waits for a lock', async () => {
  const { running, started } = puppets({ a: [], b: [], c: [] }, 1)
  await started()
  await running.a.lock(['role'])
  running.a.vacate()
  await started()
  void running.b.lock(['role'])
  expect(await started()).toEqual(['a', 'b'])
})

test('in any order of events, every task is dealt with once, within the slots, after its needs, sharing no claim', async () => {
  const spec = fc.record({
    needs: fc.array(fc.nat(), { maxLength: 2 }),
    claims: fc.subarray(['x', 'y', 'z']),
    passes: fc.boolean(),
  })
  const property = fc.asyncProperty(
    fc.scheduler(),
    fc.array(spec, { maxLength: 9 }),
    fc.integer({ min: 1, max: 4 }),
    async (order, specs, parallel) => {
      const pause = () => order.schedule(Promise.resolve())
      const [dealtWith, faults, ready, active, held] = [[], [], new Set(), new Set(), new Set()]
      const tasks = specs.map(({ needs: picks, claims, passes }, index) => {
        const id = String(index)
        const needs = index === 0 ? [] : picks.map((pick) => String(pick % index))
        async function run(turn) {
          dealtWith.push(id)
          if (!needs.every((need) => ready.has(need))) faults.push(`${id} began before its needs`)
          await pause()
          await turn.lock(claims)
          if (claims.some((claim) => held.has(claim))) faults.push(`${id} shares a claim`)
          if (active.add(id).size > parallel) faults.push(`${id} has no slot`)
          for (const claim of claims) held.add(claim)
          await pause()
          if (passes && ready.add(id)) turn.ready([])
          await pause()
          active.delete(id)
          turn.vacate()
          await pause()
          for (const claim of claims) held.delete(claim)
          return passes
        }
        return { id, needs, run, skip: async () => void dealtWith.push(id) }
      })
      await order.waitFor(schedule(tasks, parallel))
      expect(faults).toEqual([])
      expect(dealtWith.sort()).toEqual(tasks.map(({ id }) => id))
    },
  )
  await fc.assert(property, { seed: 5, numRuns: 300 })
})

test('a task that outlasts those that need it lends them its slot and locks, and hears which stay', async () => {
  const { running, started } = puppets({ db: [], api: ['db'], web: ['api'] }, 1)
  await started()
  await running.db.lock(['crd'])
  running.db.ready([])
  let staying: string[] | undefined
  void running.db.outlast().then((ids) => {
    staying = ids
  })
  await started()
  await running.api.lock(['crd'])
  running.api.gone()
  running.api.end(true)
  expect(await started()).toEqual(['db', 'api', 'web'])
  expect(staying).toBeUndefined()
  running.web.end(true)
  await started()
  expect(staying).toEqual(['web'])
})

test('in any order of events, shares fit the cluster, company is noticed, and a second start is alone', async () => {
  const spec = fc.record({ share: fc.constantFrom(1 / 16, 0.25, 0.5, 0.75, 1), startsAgain: fc.boolean() })
  const property = fc.asyncProperty(
    fc.scheduler(),
    fc.array(spec, { maxLength: 9 }),
    fc.integer({ min: 1, max: 4 }),
    async (order, specs, parallel) => {
      const pause = () => order.schedule(Promise.resolve())
      const [faults, ended, holders] = [[], [], new Set()]
      async function hold(turn, asked, share) {
        await turn.lock([], asked)
        const own = { share, met: false }
        holders.add(own)
        if (holders.size > 1) for (const holder of holders) holder.met = true
        if ([...holders].reduce((sum, it) => sum + it.share, 0) > 1) faults.push('the shares do not fit')
        await pause()
        turn.vacate()
        await pause()
        if (own.met && !turn.hadCompany()) faults.push('company went unnoticed')
        if (share === 1 && turn.hadCompany()) faults.push('it was not alone')
        holders.delete(own)
      }
      const tasks = specs.map(({ share, startsAgain }, index) => ({
        id: String(index),
        needs: [],
        async run(turn) {
          await pause()
          await hold(turn, share, share)
          if (startsAgain) {
            turn.startAgainAlone()
            await hold(turn, share, 1)
          }
          return ended.push(index) > 0
        },
      }))
      await order.waitFor(schedule(tasks, parallel))
      expect([faults, ended.length]).toEqual([[], specs.length])
    },
  )
  await fc.assert(property, { seed: 5, numRuns: 300 })
})
