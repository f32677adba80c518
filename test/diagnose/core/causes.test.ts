// Recorded snapshots, each edited as its test says.
import { describe, expect, it } from 'vitest'
import { diagnose } from '../../../src/diagnose/diagnose.ts'
import { RULES } from '../../../src/diagnose/registry.ts'
import { lastSnapshot } from '../../support/recordings.ts'
import { causesOf, errorsOf, live, podsOf, reworded, runsOf, withContainer, withLog } from './snapshots.ts'

describe('causes', () => {
  it.each([
    [
      'scheduling-subchart-wants-too-much-cpu',
      ['insufficient-resources', 'dependency-unreachable < insufficient-resources'],
    ],
    ['storage-global-class-absent', ['storage-class-missing', 'dependency-unreachable < storage-class-missing']],
    ['service-selector-misspelt', ['service-no-endpoints', 'test-failed < service-no-endpoints']],
    ['test-meets-wrong-target-port', ['service-no-endpoints', 'test-failed < service-no-endpoints']],
    ['container-hook-out-of-memory', ['oom-killed']],
  ])('of %s, as recorded', (name, expected) => {
    expect(causesOf(lastSnapshot(name))).toEqual(expected)
  })

  const appLogging = (...lines) => withLog(lastSnapshot('storage-global-class-absent'), 'demo-app', ...lines)

  it("follow a Service's address", () => {
    const { clusterIP } = appLogging().objects.find(
      ({ object }) => object.kind === 'Service' && object.metadata.name === 'demo-store',
    ).object.spec
    expect(causesOf(appLogging(`dial tcp ${clusterIP}:5432: connect: connection refused`))[1]).toBe(
      'dependency-unreachable < storage-class-missing',
    )
  })

  it('follow the settings when the log gives no reason', () => {
    expect(causesOf(appLogging('bye'))).toEqual(['storage-class-missing', 'crash-loop < storage-class-missing'])
  })

  it('follow a ConfigMap', () => {
    const snapshot = withContainer(appLogging('could not connect to the database'), 'demo-app', { command: ['app'] })
    expect(causesOf(snapshot)).toEqual(['storage-class-missing', 'crash-loop'])
    snapshot.rendered.find(({ object }) => object.kind === 'ConfigMap').object.data.URL =
      'pg://demo-store-0.demo-store/shop'
    expect(causesOf(snapshot)).toEqual(['storage-class-missing', 'crash-loop < storage-class-missing'])
  })

  it('are two when the log gives a reason of its own', () => {
    expect(causesOf(appLogging('fatal: unknown theme'))).toEqual(['storage-class-missing', 'crash-loop'])
  })

  it('are two, and stop the run, once both of two crashing workloads are confirmed', () => {
    const snapshot = live('container-two-faults')
    expect(diagnose(snapshot).stop).toBe(false)
    const last = runsOf(snapshot, 'demo-api').at(-1)
    snapshot.containerRuns.push({
      ...last,
      attempt: 2,
      firstSeenAt: snapshot.now,
      exit: { ...last.exit, seenAt: snapshot.now },
    })
    expect([diagnose(snapshot).stop, causesOf(snapshot)]).toEqual([true, ['crash-loop', 'crash-loop']])
  })

  it('leave a fault that was not yet confirmed as a warning', () => {
    const snapshot = appLogging('fatal: unknown theme')
    snapshot.containerRuns = runsOf(snapshot, 'demo-app').slice(0, 1)
    expect(diagnose(snapshot).findings.map(({ rule, severity }) => `${severity} ${rule}`)).toEqual([
      'error storage-class-missing',
      'warning crash-loop',
    ])
  })

  it('do not include a slow start when Helm failed of something else', () => {
    const snapshot = { ...lastSnapshot('probe-port-does-not-follow-value'), ending: 'failed' }
    snapshot.helm = [{ ...snapshot.helm.at(-1), code: 1, interrupted: false, stderr: 'Error: something new' }]
    expect(errorsOf(snapshot)).toMatchObject([{ rule: 'unexplained', title: 'Helm failed: something new' }])
  })
})

describe('findings', () => {
  it('are one for fifty replicas, with the same fingerprint and a log that was read', () => {
    const snapshot = lastSnapshot('container-flag-too-new')
    const [one] = errorsOf(snapshot)
    const [pod] = podsOf(snapshot, 'demo-app')
    const runs = runsOf(snapshot, 'demo-app')
    for (let copy = 0; copy < 49; copy++) {
      const metadata = { ...pod.object.metadata, name: `copy-${copy}`, uid: `uid-${copy}` }
      snapshot.objects.unshift({ ...pod, object: { ...pod.object, metadata } })
      const log = { state: 'unread', lines: [], omitted: 0 }
      snapshot.containerRuns.push(...runs.map((run) => ({ ...run, pod: { ...run.pod, uid: metadata.uid }, log })))
    }
    expect(errorsOf(snapshot)).toMatchObject([{ fingerprint: one.fingerprint, title: one.title }])
  })

  it('keep their fingerprint under a generated release name, and not for another workload', () => {
    const snapshot = lastSnapshot('container-flag-too-new')
    const fingerprint = (it) => errorsOf(it)[0].fingerprint
    expect(fingerprint(reworded(snapshot, /\bdemo\b/g, 'demo-x8k2q'))).toBe(fingerprint(snapshot))
    expect(fingerprint(reworded(snapshot, /demo-app/g, 'demo-web'))).not.toBe(fingerprint(snapshot))
  })

  it('survive a rule that throws, which becomes a note', () => {
    const check = () => {
      throw new Error('boom')
    }
    const { findings, notes } = diagnose(lastSnapshot('container-flag-too-new'), [
      { ...RULES[0], id: 'broken', check },
      ...RULES,
    ])
    expect([findings[0].rule, notes]).toEqual(['crash-loop', ['The rule broken could not be checked: boom']])
  })

  it('are not made up for a run that was cancelled', () => {
    expect(diagnose({ ...lastSnapshot('probe-port-does-not-follow-value'), ending: 'cancelled' }).findings).toEqual([])
  })

  it('do not call missing what could not be read', () => {
    expect(causesOf({ ...lastSnapshot('hook-needs-chart-secret'), listed: [] })).toEqual(['unexplained'])
  })
})
