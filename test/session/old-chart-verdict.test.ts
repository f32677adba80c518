import { expect, test } from 'vitest'
import { explainSnapshot } from '../../src/release/outcome/explain.ts'
import { judgeBaseline, upgradeNotes } from '../../src/session/upgrade/old-chart-verdict.ts'
import { lastSnapshot, readRecording } from '../support/recordings.ts'

const outcomeOf = (name) => explainSnapshot(lastSnapshot(name))
const verdictOf = (outcome) => judgeBaseline(outcome, { type: 'git' }, 'old')

test.for([
  'chart-crd-not-installed',
  'storage-global-class-absent',
  'storage-provisioner-absent',
  'reference-secret-absent-on-kind',
  'reference-runtime-class-absent',
  'scheduling-wants-a-gpu',
  'scheduling-taint-not-tolerated',
  'admission-quota-fits-two-of-three',
  'release-installer-lacks-rights',
  'image-registry-does-not-resolve',
])('a baseline with %s is an error that says what the cluster lacks', (name) => {
  const outcome = outcomeOf(name)
  const [{ title, fix }] = outcome.report.findings
  expect(verdictOf(outcome)).toEqual({
    type: 'error',
    problem: { message: `The upgrade from old could not be tested on this cluster: ${title}`, fix },
  })
})

test.for([
  'chart-nil-pointer-in-helper',
  'image-tag-missing',
  'image-pull-secret-misspelt',
  'reference-priority-class-of-set',
  'reference-secret-hook-deleted',
  'ready-then-crashes',
])('a baseline with %s is skipped', (name) => {
  expect(verdictOf(outcomeOf(name)).type).toBe('skip')
})

test('a baseline whose test fails is upgraded, unless it crashed meanwhile', () => {
  const snapshot = lastSnapshot('hook-test-gets-wrong-answer')
  expect(verdictOf(explainSnapshot(snapshot))).toEqual({ type: 'up', tested: false })
  const { disturbances } = lastSnapshot('ready-then-crashes')
  expect(verdictOf(explainSnapshot({ ...snapshot, disturbances })).type).toBe('skip')
})

test.for([
  ['healthy-upgrade-changes-much', 'Upgraded from old.'],
  ['upgrade-renames-claim-in-use', 'The upgrade from old was stopped before Helm made a revision.'],
  ['upgrade-regenerates-password', 'An upgrade from old was tried, and failed.'],
])('after %s the note is: %s', ([name, note]) => {
  expect(upgradeNotes(outcomeOf(name), lastSnapshot('healthy-plain'), 'old')).toEqual([note])
})

test("a later crash of the baseline's own pod is said to be that", () => {
  const before = readRecording('ready-then-crashes').find(({ readyAt }) => readyAt)
  expect(upgradeNotes(outcomeOf('ready-then-crashes'), before, 'old')[1]).toMatch(
    /crashed in a pod that old had started/,
  )
})
