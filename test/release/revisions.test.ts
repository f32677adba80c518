// The records are made up.
import { expect, test } from 'vitest'
import { Revisions } from '../../src/release/records/revisions.ts'

const record = (revision, status, token = undefined, resourceVersion = '1') => ({
  revision,
  status,
  token,
  resourceVersion,
  uid: `uid-${revision}`,
  createdAt: 1000,
})

function after(before, seen, { labelled = true, beganAt = 5000, refused = false } = {}) {
  const revisions = new Revisions(before, { labelled, beganAt })
  revisions.start('mine')
  for (const revision of seen) revisions.see(revision)
  if (refused) revisions.wroteNothing()
  return [revisions.own, revisions.rival, revisions.restorable.at(-1)].map((it) => it?.revision ?? '-').join(' ')
}

const live = [record(1, 'deployed')]
const superseded = record(1, 'superseded', undefined, '2')
const lock = [...live, record(2, 'pending-upgrade')]

test.for([
  ['an upgrade', live, [record(2, 'deployed', 'mine'), superseded], {}, '2 - 1'],
  [
    'a later revision that has our label copied',
    live,
    [record(3, 'deployed', 'mine'), record(2, 'superseded', 'mine')],
    {},
    '2 3 3',
  ],
  ['an upgrade that was quicker', live, [record(2, 'superseded'), record(3, 'failed', 'mine')], {}, '3 2 2'],
  ['an uninstall of our revision', live, [record(2, 'uninstalling', 'mine')], {}, '2 2 1'],
  [
    'a failed first install, which Helm supersedes too, and only its description tells',
    [record(1, 'failed')],
    [superseded, record(2, 'deployed', 'mine')],
    {},
    '2 - 1',
  ],
  ['a lock that does not move', lock, [record(2, 'pending-upgrade')], { refused: true }, '- - 1'],
  ['a lock that moves', lock, [record(2, 'pending-upgrade', undefined, '2')], { refused: true }, '- 2 1'],
  ['a lock that was taken since we began', lock, [], { refused: true, beganAt: 500 }, '- 2 1'],
  [
    'a Helm that cannot label',
    live,
    [record(2, 'deployed'), record(3, 'pending-upgrade')],
    { labelled: false },
    '2 3 1',
  ],
  [
    'the same, which ran into a lock',
    live,
    [record(2, 'pending-upgrade')],
    { labelled: false, refused: true },
    '- 2 1',
  ],
  [
    'a list that is behind the watch',
    live,
    [record(2, 'uninstalling', 'mine', '9'), record(2, 'deployed', 'mine', '3')],
    {},
    '2 2 1',
  ],
])('own, rival and newest restorable revision: %s', ([, before, seen, options, expected]) => {
  expect(after(before, seen, options)).toBe(expected)
})

test("the record of an earlier start is not a rival's", () => {
  const revisions = new Revisions(live, { labelled: true, beganAt: 5000 })
  revisions.start('first')
  revisions.see(record(2, 'failed', 'first'))
  revisions.start('second')
  revisions.see(record(3, 'deployed', 'second'))
  expect([revisions.own.revision, revisions.rival, revisions.restorable.at(-1).revision]).toEqual([3, undefined, 1])
})
