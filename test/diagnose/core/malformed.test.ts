// Recorded snapshots, with one field of one rendered object replaced at random.
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { diagnose } from '../../../src/diagnose/diagnose.ts'
import { valueAt } from '../../../src/model/kube.ts'
import { lastSnapshot } from '../../support/recordings.ts'

const pathsIn = (value, path) =>
  value && typeof value === 'object'
    ? [path, ...Object.entries(value).flatMap(([key, inner]) => pathsIn(inner, [...path, key]))]
    : [path]

const JUNK = [null, 7, 'text', true, [], [null], ['text'], {}, { a: null }]

// What a chart renders has not passed the API server, so any field may hold anything.
it.each([
  'storage-global-class-absent',
  'hook-waits-for-app-that-waits-for-hook',
  'hook-needs-chart-secret',
  'service-selector-misspelt',
])('still explains %s', async (name) => {
  const snapshot = lastSnapshot(name)
  const paths = snapshot.rendered.flatMap(({ object }, index) =>
    ['spec', 'data']
      .filter((field) => object[field])
      .flatMap((field) => pathsIn(object[field], [index, 'object', field])),
  )
  await fc.assert(
    fc.property(fc.constantFrom(...paths), fc.constantFrom(...JUNK), (path, junk) => {
      const rendered = structuredClone(snapshot.rendered)
      valueAt(rendered, path.slice(0, -1))[path.at(-1)] = junk
      const { findings, notes } = diagnose({ ...snapshot, rendered })
      expect([findings[0]?.severity, notes]).toEqual(['error', []])
    }),
    { seed: 1, numRuns: 100 },
  )
})
