import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { releaseNameOf } from '../../src/release/names.ts'
import { stagesOf } from '../../src/session/planned-runs.ts'

const run = (id, more = {}) => ({ id, install: true, needs: [], disposable: false, ...more })
const outline = (runs, repeat = 1) =>
  stagesOf({ runs, repeat }).map((stage) =>
    stage.map(({ spec, repetition = '', temporary }) => `${spec.id}${repetition}${temporary ? '' : ' stays'}`),
  )

describe('stages', () => {
  test('the releases of a plan share a generated namespace, and disposable runs do not', () => {
    const runs = [
      run('a'),
      run('b'),
      run('c', { disposable: true }),
      run('d', { namespace: 'named' }),
      run('e', { install: false }),
    ]
    const [[a, b, c, d, e]] = stagesOf({ runs, repeat: 1 })
    expect(a.namespace).toMatch(/^helm-verify-[a-z0-9]{8}$/)
    expect(b.namespace).toBe(a.namespace)
    expect(c.namespace).not.toBe(a.namespace)
    expect(d).toMatchObject({ namespace: 'named', generated: false, suffix: undefined })
    expect(e).toMatchObject({ namespace: undefined, generated: false })
  })

  test('a disposable run in a named namespace gets a release name that nobody has', () => {
    const [[one, two]] = stagesOf({ runs: [run('a', { disposable: true, namespace: 'named' })], repeat: 2 })
    expect(one.suffix).toHaveLength(5)
    expect(one.suffix).not.toBe(two.suffix)
  })

  test('the repetitions of one release go side by side, but for the last, which stays', () => {
    expect(outline([run('a')], 3)).toEqual([['a1', 'a2'], ['a3 stays']])
    expect(outline([run('a', { disposable: true })], 2)).toEqual([['a1', 'a2']])
  })

  test('a plan is repeated as a whole, and reported run by run', () => {
    const runs = [run('a'), run('b', { needs: ['a'] })]
    expect(outline(runs, 2)).toEqual([
      ['a1', 'b1'],
      ['a2 stays', 'b2 stays'],
    ])
    expect(stagesOf({ runs, repeat: 2 }).map((stage) => stage.map(({ index }) => index))).toEqual([
      [0, 2],
      [1, 3],
    ])
  })
})

describe('release names', () => {
  test.for([
    ['shop', 'shop'],
    ['My_Chart.v2', 'my-chart-v2'],
    ['café', 'cafe'],
    ['3scale', 'chart-3scale'],
    ['日本', 'chart'],
  ])('%s becomes %s', ([chart, release]) => {
    expect(releaseNameOf(chart)).toBe(release)
  })

  test('are valid for any chart', async () => {
    const property = fc.property(fc.string({ size: 'large' }), fc.constantFrom(undefined, 'x4k9z'), (chart, suffix) => {
      expect(releaseNameOf(chart, suffix)).toMatch(/^[a-z](?:[a-z0-9-]{0,51}[a-z0-9])?$/)
    })
    await fc.assert(property, { seed: 5 })
  })
})
