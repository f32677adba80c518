// The ledgers and objects are made up.
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createdByRuns } from '../../src/cleanup/ledger.ts'
import { hooksToDelete, isDue, mayDeleteLeftover, reasonToKeepRelease } from '../../src/cleanup/may-delete.ts'
import { keyOf, refOf } from '../../src/model/kube.ts'
import { hook, hookRun, made, observed, snapshot } from '../judge/made-up.ts'

const runs = {
  named: { generated: false, temporary: false, passed: true },
  generated: { generated: true, temporary: false, passed: true },
  'temporary that passed': { generated: false, temporary: true, passed: true },
  'temporary that did not': { generated: true, temporary: true },
  variant: { generated: true, temporary: true, variant: true },
}

test.for([
  ['auto', 'failed', ['generated', 'temporary that passed', 'temporary that did not', 'variant']],
  ['always', 'failed', Object.keys(runs)],
  ['never', 'passed', ['variant']],
  ['on-success', 'passed', ['named', 'generated', 'temporary that passed', 'variant']],
  ['on-success', 'failed', ['temporary that passed', 'variant']],
  ['on-success', undefined, ['temporary that passed', 'variant']],
])('what is due with cleanup %s and result %s', ([mode, result, due]) => {
  expect(Object.keys(runs).filter((name) => isDue(mode, runs[name], result))).toEqual(due)
})

test.for([
  [[{ token: 'mine' }], [{ token: 'mine' }, {}], true],
  [[{ token: 'mine', recordUid: 'a' }], [{ uid: 'a' }], true],
  [[{ token: 'mine' }], [{}, { token: 'mine' }], false],
  [[{ token: 'mine' }], [], false],
  [[{ token: 'mine', superseded: true }], [{ token: 'mine' }, {}], false],
])('a release that was installed as %j, and has the records %j, may go: %s', ([releases, history, mayGo]) => {
  expect(reasonToKeepRelease({ releases }, history) === undefined).toBe(mayGo)
})

test('however often objects are replaced and looked at again, a leftover is deleted only if its name was free at first', async () => {
  const name = fc.constantFrom('a', 'b', 'c', 'd')
  const action = fc.record({ type: fc.constantFrom('look', 'replace'), name })
  await fc.assert(
    fc.property(fc.uniqueArray(name), fc.array(action), (foreign, actions) => {
      const present = new Set(foreign)
      const entries = [{ type: 'run' }]
      for (const { type, name } of actions) {
        // The inventory is taken before a hook is recorded.
        entries.push({
          type: 'inventory',
          objects: [[keyOf({ kind: 'Role', name }), present.has(name) ? {} : 'absent']],
        })
        if (type === 'look') continue
        present.add(name)
        entries.push({ type: 'leftover', resource: { kind: 'Role' }, name })
      }
      const [created] = createdByRuns(entries.map((entry) => ({ ...entry, run: 0 })))
      for (const leftover of created.leftovers)
        expect(mayDeleteLeftover(created, leftover)).toBe(!foreign.includes(leftover.name))
    }),
    { seed: 1 },
  )
})

test.for([
  ['by-policy', 'ConfigMap', ['hook-succeeded'], false, true],
  ['by-policy', 'ConfigMap', ['hook-failed'], false, false],
  ['by-policy', 'ConfigMap', ['before-hook-creation', 'hook-succeeded'], true, false],
  ['by-policy', 'Job', ['before-hook-creation', 'hook-succeeded'], true, true],
  ['in-the-way', 'ConfigMap', ['hook-failed'], false, true],
  ['in-the-way', 'ConfigMap', [], false, false],
])('deleting %s a %s with %j that replaced another (%s): %s', ([which, kind, deletePolicies, replaced, deleted]) => {
  const object = made(kind, 'h')
  const seen = snapshot({
    rendered: [{ ...hook(object, ['pre-install']), hook: { deletePolicies } }],
    objects: [observed(object)],
    hooks: [hookRun('h', 'pre-install', 'succeeded', kind)],
    served: [{ apiVersion: object.apiVersion, kind }],
  })
  const inventory = new Map([[keyOf(refOf(object)), replaced ? {} : 'absent']])
  expect(hooksToDelete(which, seen, { inventory }).map(({ uid }) => uid)).toEqual(deleted ? ['uid-h'] : [])
})
