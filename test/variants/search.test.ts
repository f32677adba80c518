import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { nextToUndo, smallestFix } from '../../src/variants/search.ts'

/** Searches to the end. `faultWith` says what is seen with some changes undone. */
function search(scores, width, faultWith) {
  const state = { scores, tried: [] }
  for (let wave = nextToUndo(state, width); wave.length > 0; wave = nextToUndo(state, width)) {
    expect(wave.length).toBeLessThanOrEqual(width)
    state.tried.push(...wave.map((undone) => ({ undone, fault: faultWith(undone) })))
  }
  return { fix: smallestFix(state), tried: state.tried.map(({ undone }) => undone) }
}

const needing = (culprits) => (undone) => (culprits.every((it) => undone.includes(it)) ? 'gone' : 'same')
const scores = fc
  .array(fc.constantFrom(0, 0.1, 1, 1, 12, 100), { minLength: 1, maxLength: 16 })
  .map((all) => all.sort((a, b) => b - a))
const widths = fc.integer({ min: 1, max: 3 })
const withCulprits = (most) =>
  scores.chain((all) =>
    fc.tuple(fc.constant(all), fc.subarray([...all.keys()], { minLength: 1, maxLength: Math.min(most, all.length) })),
  )

test('it finds exactly the changes that have to be undone, however they were ranked, and tries nothing twice', async () => {
  const holds = ([all, culprits], width) => {
    const { fix, tried } = search(all, width, needing(culprits))
    expect(fix).toEqual(culprits)
    expect(new Set(tried.map(String)).size).toBe(tried.length)
  }
  await fc.assert(fc.property(withCulprits(3), widths, holds), { seed: 13, numRuns: 600 })
})

test('of changes that are at fault only together, it finds one', async () => {
  const holds = ([all, culprits], width) => {
    const { fix } = search(all, width, (undone) => (culprits.some((it) => undone.includes(it)) ? 'gone' : 'same'))
    expect(culprits.map((it) => [it])).toContainEqual(fix)
  }
  await fc.assert(fc.property(withCulprits(2), widths, holds), { seed: 13, numRuns: 300 })
})

test('a variant that shows nothing does not clear its changes', () => {
  const isHalfOfRename = (undone) => undone.includes(0) !== undone.includes(1)
  const faultWith = (undone) => (isHalfOfRename(undone) ? 'unclear' : needing([2])(undone))
  expect(search([1, 1, 1, 1], 2, faultWith).fix).toEqual([2])
})

test('a favourite that is right costs one install', () => {
  expect(search([100, 1, 1, 0], 3, needing([0])).tried).toEqual([[0]])
})

test('a base that has the fault ends the search', () => {
  expect(search([1, 1, 1, 1, 1, 0, 0], 2, () => 'same').tried.at(-1)).toEqual([0, 1, 2, 3, 4, 5, 6])
  expect(search([1, 1, 1, 1, 1, 0, 0], 2, () => 'same').tried).toHaveLength(2)
})

test('one among 16 that are alike takes few installs', () => {
  const counts = [...Array(16).keys()].map((culprit) => search(Array(16).fill(1), 1, needing([culprit])).tried.length)
  expect(Math.max(...counts)).toBeLessThanOrEqual(7)
})
