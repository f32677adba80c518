// The snapshots are made up.
import { expect, test } from 'vitest'
import { standingOf } from '../../src/release/outcome/release-health.ts'
import { exit, hookRun, snapshot } from '../judge/made-up.ts'

const DOWN = [{ ref: { kind: 'Deployment', name: 'web' }, message: '0 of 1 pods ready' }]
const live = (revision, unready = [], more = {}) => ({ live: { revision, unready, ...more } })

function judged(operation, revision, result, changes) {
  const base = snapshot()
  const records = { record: { revision, ours: true }, priorRecord: { revision: revision - 1 } }
  const seen = { ...base, run: { ...base.run, operation }, phase: 'installing', helm: [], ...records, ...changes }
  return { result, findings: changes.findings ?? [], snapshot: seen }
}

test.for([
  ['passed', live(2), 'Revision 2 is live and healthy.'],
  [
    'failed',
    { phase: 'preflight', ...live(1, DOWN) },
    'The upgrade was stopped before any hook, and left no revision. Revision 1 is still live and unhealthy: Deployment/web (0 of 1 pods ready).',
  ],
  [
    'failed',
    { hooks: [hookRun('migrate', 'pre-upgrade', 'failed'), hookRun('warm', 'post-upgrade', 'waiting')], ...live(1) },
    'Revision 2 failed before Helm applied it. Revision 1 is still live and healthy. The hook Job/migrate (pre-upgrade, failed) had run, and what it did is not undone.',
  ],
  [
    'failed',
    live(2, [], { partly: true }),
    'Revision 2 failed and was not rolled back. Revision 2 is partly live and healthy.',
  ],
  [
    'error',
    { live: { revision: 2 } },
    'Revision 2 could not be judged and was not rolled back. Revision 2 is live, and its health is unknown.',
  ],
  ['error', {}, 'Revision 2 could not be judged and was not rolled back. No revision is known to be live.'],
])('an upgrade that has %s with %j', ([result, changes, words]) => {
  const upgrade = judged('upgrade', 2, result, changes)
  expect(standingOf(upgrade, upgrade.snapshot).standing).toBe(words)
})

test('a rollback that was cancelled, and the release of an upgrade test, are told as such', () => {
  const upgrade = judged('upgrade', 2, 'failed', live(2, DOWN))
  upgrade.snapshot.run.firstInstalledHere = true
  const undoing = { ...judged('rollback', 3, 'error', { ending: 'cancelled', ...live(3) }), to: 1 }
  expect(standingOf(upgrade, upgrade.snapshot, undoing).standing).toBe(
    'Revision 2 failed, and the rollback to revision 1 was cancelled. When the test ended, revision 3 was live and healthy.',
  )
})

test('a first install has the fields, and no words', () => {
  const install = judged('install', 1, 'passed', live(1))
  expect(standingOf(install, install.snapshot)).toEqual({ revision: 1, health: 'healthy' })
})

const faultOf = (resource) => ({ findings: [{ severity: 'error', resource }] })
const failing = (stderr, more) => ({ helm: [exit('install', 1, { stderr, ...more })] })

test.for([
  ['comes up', 'passed', { phase: 'settling', ...live(3) }, 3, 'healthy', 'healthy'],
  [
    'falls over after Helm is done',
    'failed',
    { phase: 'settling', ...live(3), ...faultOf('Deployment/web') },
    3,
    'unhealthy',
    'unhealthy',
  ],
  [
    'Helm has recorded, and then stalls',
    'failed',
    { ...live(3, [], { status: 'deployed' }), ...faultOf('') },
    3,
    'healthy',
    'healthy',
  ],
  ['Helm stalls in', 'error', { ...live(3, [], { status: 'failed' }), ...faultOf('') }, 3, 'healthy', 'failed'],
  [
    'waits in vain for a PVC',
    'failed',
    { ...live(3), ...faultOf('PersistentVolumeClaim/data') },
    3,
    'unhealthy',
    'unhealthy',
  ],
  ['is not ready at the deadline', 'failed', live(3, DOWN), 3, 'unhealthy', 'unhealthy'],
  [
    'Helm stops waiting for',
    'failed',
    { ...failing('Error: context deadline exceeded'), ...live(3, DOWN) },
    3,
    'unhealthy',
    'unhealthy',
  ],
  [
    'fails in its first hook',
    'failed',
    { hooks: [hookRun('h', 'pre-rollback', 'failed')], ...live(2, DOWN) },
    2,
    'unhealthy',
    'failed',
  ],
  [
    'fails in its last hook',
    'failed',
    { hooks: [hookRun('h', 'post-rollback', 'failed')], ...live(3) },
    3,
    'healthy',
    'failed',
  ],
  [
    'is refused',
    'failed',
    { ...failing('Error: cannot patch "web": field is immutable'), ...live(3, DOWN) },
    3,
    'unhealthy',
    'failed',
  ],
  ['loses the connection', 'error', failing('Error: EOF', { networkFailure: true }), undefined, 'unknown', 'failed'],
])('a rollback that %s', ([, result, changes, revision, health, state]) => {
  const upgrade = judged('upgrade', 2, 'failed', live(2, DOWN))
  const standing = standingOf(upgrade, upgrade.snapshot, { ...judged('rollback', 3, result, changes), to: 1 })
  expect([standing.revision, standing.health, standing.rollback]).toEqual([revision, health, { to: 1, state }])
})
