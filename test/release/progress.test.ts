// Every snapshot here was recorded on a real cluster.

import { expect, test } from 'vitest'
import { diagnose } from '../../src/diagnose/diagnose.ts'
import { progressLogger } from '../../src/release/progress.ts'
import { readRecording, recordingNames, unended } from '../support/recordings.ts'

/** The suspects in the log of a run that is not stopped early, each with the seconds since the start. */
function suspectsOf(name, stepMs = Number.POSITIVE_INFINITY) {
  const snapshots = readRecording(name)
  const named = []
  let seconds = 0
  const log = progressLogger((line) => {
    const rule = /^Suspected cause \((.+?)\)/.exec(line)?.[1]
    if (rule) named.push({ rule, seconds })
  })
  for (const [index, recorded] of snapshots.entries()) {
    const until = Math.max(recorded.now, (snapshots[index + 1]?.now ?? 0) - 1)
    const times = [until]
    for (let now = recorded.now; now < until; now += stepMs) times.splice(-1, 0, now)
    for (const now of times) {
      const run = { ...recorded.run, judging: { ...recorded.run.judging, failFast: false } }
      const snapshot = { ...unended(recorded), run, now }
      seconds = (now - run.startedAt) / 1000
      log(snapshot, diagnose(snapshot))
    }
  }
  return named
}

/** These were really held up, until someone outside the release stepped in, or listened elsewhere for 40 s or more. */
const RESCUED = {
  'healthy-database-sets-up-on-loopback': ['readiness-failing'],
  'healthy-health-port-opens-last': ['readiness-failing'],
  'healthy-http-database-sets-up-on-loopback': ['readiness-failing'],
  'healthy-init-script-names-localhost': ['readiness-failing'],
  'healthy-jmx-port-opens-first': ['readiness-failing'],
  'healthy-management-port-opens-last': ['readiness-failing'],
  'healthy-metrics-port-opens-first': ['readiness-failing'],
  'healthy-other-setting-binds-loopback': ['readiness-failing'],
  'healthy-port-80-opens-first': ['readiness-failing'],
  'healthy-account-arrives-between-tries': ['service-account-missing'],
  'healthy-quota-frees-in-grace': ['quota-exceeded'],
  'healthy-quota-raised-between-tries': ['quota-exceeded'],
  'healthy-scheduling-gate-lifted': ['never-scheduled'],
}

test.each(recordingNames().filter((name) => name.startsWith('healthy-')))('%s raises no false alarm', (name) => {
  expect(suspectsOf(name).map(({ rule }) => rule)).toEqual(RESCUED[name] ?? [])
})

test.each([
  ['reference-secret-lacks-key', 'key-missing', 10],
  ['scheduling-wants-a-gpu', 'insufficient-resources', 10],
  ['storage-host-folder-absent', 'mount-failed', 20],
  ['container-working-dir-is-a-file', 'crash-loop', 10],
  ['container-dials-wrong-port', 'dependency-unreachable', 10],
  ['hook-retries-alike', 'hook-failed', 20],
  ['probe-port-does-not-follow-value', 'readiness-failing', 20],
  ['set-probe-path-404', 'readiness-failing', 30],
  ['container-init-waits-on-fixed-name', 'dependency-unreachable', 60],
  ['hook-runs-past-deadline', 'hook-timeout', 70],
])('%s is named as %s within %i s', (name, rule, within) => {
  const [first] = suspectsOf(name, 1000)
  expect(first.rule).toBe(rule)
  expect(first.seconds).toBeLessThan(within)
})
