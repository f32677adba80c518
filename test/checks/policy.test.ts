import { expect, it } from 'vitest'
import { wantedChecks, whyForbidden } from '../../src/checks/policy.ts'
import { diagnose } from '../../src/diagnose/diagnose.ts'
import { viewOf } from '../../src/diagnose/view.ts'
import { lastSnapshot } from '../support/recordings.ts'

function wanted(name, judging = {}) {
  const snapshot = structuredClone(lastSnapshot(name))
  snapshot.checks.results = []
  Object.assign(snapshot.run.judging, judging)
  return wantedChecks(viewOf(snapshot)).map(({ pod, port, livenessOf }) => [pod.name.split('-')[0], port, livenessOf])
}

it.each([
  ['auto', true, undefined],
  ['auto', false, 'the release was there before, and contact-pods is auto'],
  ['auto', undefined, 'the release was there before, and contact-pods is auto'],
  [true, false, undefined],
  [false, true, 'contact-pods is false'],
])('contact-pods: %s, first installed here: %s', (contactPods, firstInstalledHere, why) => {
  expect(whyForbidden({ judging: { contactPods }, firstInstalledHere })).toBe(why)
})

it('asks nothing that a readiness probe has shown', () => {
  expect(wanted('service-client-uses-idle-port')).toEqual([['web', 9000, undefined]])
})

it('repeats an HTTP liveness probe, and never a command', () => {
  expect(wanted('healthy-liveness-after-the-deadline')).toEqual([['web', 8080, 'main']])
  expect(wanted('probe-liveness-command-fails')).toEqual([])
})

it('with stability 0s, asks only a pod that is not ready', () => {
  expect(wanted('service-binds-loopback', { stabilityMs: 0 })).toEqual([])
  expect(wanted('healthy-liveness-after-the-deadline', { stabilityMs: 0 })).toEqual([])
  expect(wanted('probe-port-bound-to-loopback', { stabilityMs: 0 })).toEqual([['web', 8080, undefined]])
})

it('goes on with the other checks when a Service cannot be read, which the report notes', () => {
  const snapshot = structuredClone(lastSnapshot('healthy-liveness-after-the-deadline'))
  snapshot.checks.results = []
  snapshot.objects.find(({ object }) => object.kind === 'Service').object.spec.ports = 'not a list'
  expect(wantedChecks(viewOf(snapshot))).toMatchObject([{ port: 8080, livenessOf: 'main' }])
  expect(diagnose(snapshot).notes).toContainEqual(expect.stringMatching(/port-not-listening could not be checked/))
})
