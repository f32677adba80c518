// Recorded snapshots, each edited as its test says.
import { describe, expect, it } from 'vitest'
import { diagnose } from '../../../src/diagnose/diagnose.ts'
import { RULES } from '../../../src/diagnose/registry.ts'
import { lastMoment } from '../../support/recordings.ts'
import { causesOf, errorsOf, live, podsOf, reworded, runsOf, withContainer, withLog } from './moments.ts'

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
    expect(causesOf(lastMoment(name))).toEqual(expected)
  })

  const appLogging = (...lines) => withLog(lastMoment('storage-global-class-absent'), 'demo-app', ...lines)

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
    const moment = withContainer(appLogging('could not connect to the database'), 'demo-app', { command: ['app'] })
    expect(causesOf(moment)).toEqual(['storage-class-missing', 'crash-loop'])
    moment.rendered.find(({ object }) => object.kind === 'ConfigMap').object.data.URL =
      'pg://demo-store-0.demo-store/shop'
    expect(causesOf(moment)).toEqual(['storage-class-missing', 'crash-loop < storage-class-missing'])
  })

  it('are two when the log gives a reason of its own', () => {
    expect(causesOf(appLogging('fatal: unknown theme'))).toEqual(['storage-class-missing', 'crash-loop'])
  })

  it('are two, and stop the run, once both of two crashing workloads are sure', () => {
    const moment = live('container-two-faults')
    expect(diagnose(moment).stop).toBe(false)
    const last = runsOf(moment, 'demo-api').at(-1)
    moment.containerRuns.push({
      ...last,
      attempt: 2,
      firstSeenAt: moment.now,
      exit: { ...last.exit, seenAt: moment.now },
    })
    expect([diagnose(moment).stop, causesOf(moment)]).toEqual([true, ['crash-loop', 'crash-loop']])
  })

  it('leave a fault that was not yet sure as a warning', () => {
    const moment = appLogging('fatal: unknown theme')
    moment.containerRuns = runsOf(moment, 'demo-app').slice(0, 1)
    expect(diagnose(moment).findings.map(({ rule, severity }) => `${severity} ${rule}`)).toEqual([
      'error storage-class-missing',
      'warning crash-loop',
    ])
  })

  it('do not include a slow start when Helm failed of something else', () => {
    const moment = { ...lastMoment('probe-port-does-not-follow-value'), ending: 'failed' }
    moment.helm = [{ ...moment.helm.at(-1), code: 1, interrupted: false, stderr: 'Error: something new' }]
    expect(errorsOf(moment)).toMatchObject([{ rule: 'unexplained', title: 'Helm failed: something new' }])
  })
})

describe('findings', () => {
  it('are one for fifty replicas, with the same fingerprint and a log that was read', () => {
    const moment = lastMoment('container-flag-too-new')
    const [one] = errorsOf(moment)
    const [pod] = podsOf(moment, 'demo-app')
    const runs = runsOf(moment, 'demo-app')
    for (let copy = 0; copy < 49; copy++) {
      const metadata = { ...pod.object.metadata, name: `copy-${copy}`, uid: `uid-${copy}` }
      moment.objects.unshift({ ...pod, object: { ...pod.object, metadata } })
      const log = { state: 'unread', lines: [], omitted: 0 }
      moment.containerRuns.push(...runs.map((run) => ({ ...run, pod: { ...run.pod, uid: metadata.uid }, log })))
    }
    expect(errorsOf(moment)).toMatchObject([{ fingerprint: one.fingerprint, title: one.title }])
  })

  it('keep their fingerprint under a generated release name, and not for another workload', () => {
    const moment = lastMoment('container-flag-too-new')
    const fingerprint = (it) => errorsOf(it)[0].fingerprint
    expect(fingerprint(reworded(moment, /\bdemo\b/g, 'demo-x8k2q'))).toBe(fingerprint(moment))
    expect(fingerprint(reworded(moment, /demo-app/g, 'demo-web'))).not.toBe(fingerprint(moment))
  })

  it('survive a rule that throws, which becomes a note', () => {
    const check = () => {
      throw new Error('boom')
    }
    const { findings, notes } = diagnose(lastMoment('container-flag-too-new'), [
      { ...RULES[0], id: 'broken', check },
      ...RULES,
    ])
    expect([findings[0].rule, notes]).toEqual(['crash-loop', ['The rule broken could not be checked: boom']])
  })

  it('are not made up for a run that was cancelled', () => {
    expect(diagnose({ ...lastMoment('probe-port-does-not-follow-value'), ending: 'cancelled' }).findings).toEqual([])
  })

  it('do not call missing what could not be read', () => {
    expect(causesOf({ ...lastMoment('hook-needs-chart-secret'), listed: [] })).toEqual(['unexplained'])
  })
})
