import { expect, test } from 'vitest'
import {
  describedWith,
  isHelmsFailure,
  isRefusedRollback,
  STOPPED,
  tellsOfFailure,
  withoutOurCause,
} from '../../src/helm/description.ts'

const cause = { rule: 'crash-loop', title: 'Deployment/app keeps crashing: a; b' }
const OURS = 'helm-verify found crash-loop: Deployment/app keeps crashing: a; b'
const CANCELLED = 'Upgrade "app" failed: context canceled'
const HOOK = 'Upgrade "app" failed: pre-upgrade hooks failed: job migrate failed'

test.for([
  [CANCELLED, `Upgrade "app" failed: ${OURS}`, CANCELLED, true],
  [STOPPED, `Upgrade "app" failed: ${OURS}`, CANCELLED, true],
  [HOOK, `${HOOK}; ${OURS}`, HOOK, true],
  ['Upgrade complete', `Upgrade complete; ${OURS}`, 'Upgrade complete', false],
])("%s gets our cause, and Helm's words can be had back", ([helms, ours, back, failedForHelm]) => {
  const description = describedWith(helms, 'Upgrade "app"', cause)
  expect([description, withoutOurCause(description)]).toEqual([ours, back])
  expect([isHelmsFailure({ info: { description } }), tellsOfFailure({ info: { description } })]).toEqual([
    failedForHelm,
    true,
  ])
})

test.for(['Install complete', 'Rollback to 3', 'the deploy that failed before, mended'])(
  '%s tells of no failure',
  (description) => {
    expect(tellsOfFailure({ info: { description } })).toBe(false)
  },
)

test.for([
  ['Rollback "app" failed: no ConfigMap with the name "old" found', true],
  [
    'Rollback "app" failed: Patch "https://127.0.0.1:6443/api": read tcp 127.0.0.1:1->127.0.0.1:2: read: connection reset by peer',
    false,
  ],
  [`Rollback "app" failed: ${OURS}`, false],
  ['Release "app" failed: context deadline exceeded', false],
])('%s tells of a rollback that was refused: %s', ([description, isRefused]) => {
  expect(isRefusedRollback({ info: { description } })).toBe(isRefused)
})
