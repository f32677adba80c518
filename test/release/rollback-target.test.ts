import { expect, test } from 'vitest'
import { rollbackTargetAmong } from '../../src/release/records/rollback-target.ts'

const HOUR = 3_600_000
const NOW = 100 * HOUR
const GOOD = 'Upgrade complete'
const SEEN = 'Upgrade complete; helm-verify found test-failed: Job/smoke failed'
const FAILED = 'Upgrade "app" failed: context canceled'
const CLAIM = 'apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: data}\n'

/** Each is a description, with a manifest and an age in hours. The oldest comes first. */
async function* history(...all) {
  yield* all
    .map((it) => [it].flat())
    .map(([description, manifest = '', hours = 1], index) => ({
      version: index + 1,
      manifest,
      info: { description, last_deployed: new Date(NOW - hours * HOUR).toISOString() },
    }))
    .reverse()
}

test.for([
  ['the deployed revision', [GOOD, GOOD], 2],
  ['past one that Helm failed and then superseded', [GOOD, FAILED], 1],
  ['past those that a run saw fail', [GOOD, SEEN, SEEN], 1],
  ['not past one that has been in use for days', [GOOD, [SEEN, '', 48]], 2],
  ['not past one that brought a PVC', [GOOD, [SEEN, CLAIM]], 2],
  [
    'past one whose PVC the earlier one has too',
    [
      [GOOD, CLAIM],
      [SEEN, CLAIM],
    ],
    1,
  ],
  [
    'not past one that grew it',
    [
      [GOOD, CLAIM],
      [SEEN, `${CLAIM}spec: {resources: {requests: {storage: 2Gi}}}`],
    ],
    2,
  ],
  ['to the newest that Helm deployed, when all were seen to fail', [SEEN, SEEN, FAILED], 2],
  ['nowhere after a failed first install', [FAILED], undefined],
])('a rollback goes: %s', async ([, records, target]) => {
  expect(await rollbackTargetAmong(history(...records), NOW)).toBe(target)
})
