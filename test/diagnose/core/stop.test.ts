// Recorded snapshots, each edited as its test says.
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { diagnose } from '../../../src/diagnose/diagnose.ts'
import { watchedSince } from '../../../src/judge/gaps.ts'
import { lastSnapshot } from '../../support/recordings.ts'
import { later, live, podsOf, runsOf, snapshotWhere, withLog } from './snapshots.ts'

const stops = (snapshot) => diagnose(snapshot).stop
const exits = (snapshot, root = 'demo-app') => runsOf(snapshot, root).filter(({ exit }) => exit)

describe('fail-fast', () => {
  const FAULTS = {
    certain: 'container-packed-subchart-runs-as-root',
    image: 'image-tag-missing',
    probable: 'container-flag-too-new',
  }

  it.each([
    [true, 'existing', 'upgrade', ['certain', 'image', 'probable']],
    [false, 'kind', 'install', []],
    ['auto', 'kind', 'upgrade', ['certain', 'image', 'probable']],
    ['auto', 'existing', 'install', ['certain']],
    ['auto', 'existing', 'upgrade', []],
    ['auto', 'existing', 'diagnose', ['certain', 'image', 'probable']],
  ])('%s on %s, for %s, stops for %j', (failFast, cluster, operation, expected) => {
    const stopped = Object.entries(FAULTS).filter(([, name]) => stops(live(name, { failFast, cluster, operation })))
    expect(stopped.map(([fault]) => fault)).toEqual(expected)
  })

  it('ends an upgrade under auto once there is no Helm to interrupt', () => {
    expect(stops({ ...live(FAULTS.certain, { failFast: 'auto', operation: 'upgrade' }), phase: 'settling' })).toBe(true)
  })

  it('names the cause even when it may not stop', () => {
    expect(diagnose(live(FAULTS.probable, { failFast: false })).findings[0]).toMatchObject({
      rule: 'crash-loop',
      severity: 'error',
    })
  })
})

describe('crashes', () => {
  const crashing = () => live('container-flag-too-new')

  it('are only suspect at the second', () => {
    const snapshot = crashing()
    snapshot.containerRuns = exits(snapshot).slice(0, 2)
    expect(diagnose(snapshot)).toMatchObject({ stop: false, findings: [], suspects: [{ rule: 'crash-loop' }] })
  })

  it('do not count when they differ', () => {
    const snapshot = crashing()
    exits(snapshot)[1].log.lines = ['fatal: something else']
    expect(stops(snapshot)).toBe(false)
  })

  it('count when only their times differ', () => {
    const snapshot = crashing()
    for (const run of exits(snapshot))
      run.log.lines = [`10:00:1${run.attempt} fatal: no licence after ${run.attempt}ms`]
    expect(stops(snapshot)).toBe(true)
  })

  it('count from before the first look', () => {
    const snapshot = crashing()
    snapshot.containerRuns = exits(snapshot).slice(-1)
    expect(stops(snapshot)).toBe(true)
  })

  it('wait two seconds for a log that is on its way, and then quote an earlier one', () => {
    const snapshot = crashing()
    const last = exits(snapshot).at(-1)
    last.log = { state: 'pending', lines: [], omitted: 0 }
    snapshot.now = last.exit.seenAt + 500
    expect(stops(snapshot)).toBe(false)
    expect(diagnose(later(snapshot, 2))).toMatchObject({
      stop: true,
      findings: [{ title: expect.stringContaining('unrecognized option') }],
    })
  })

  it('wait for an attempt that is under way, and still explain a run that they stopped', () => {
    const snapshot = crashing()
    const { exit: _, ...last } = exits(snapshot).at(-1)
    snapshot.containerRuns.push({ ...last, attempt: last.attempt + 1, firstSeenAt: snapshot.now })
    expect(stops(snapshot)).toBe(false)
    expect(diagnose({ ...snapshot, ending: 'stopped' }).findings[0]).toMatchObject({
      rule: 'crash-loop',
      severity: 'error',
    })
  })
})

describe('the chance of recovery', () => {
  const NAME = 'healthy-crashes-until-database-is-up'
  const database = (snapshot) => snapshot.objects.find(({ object }) => object.kind === 'StatefulSet')
  /** The app has crashed three times and is held back, and the database is made to be starting. */
  function waiting() {
    const snapshot = later(
      snapshotWhere(NAME, (it) => exits(it).length === 3 && runsOf(it, 'demo-app').length === 3),
      3,
    )
    database(snapshot).object.status.readyReplicas = 0
    podsOf(snapshot, 'demo-db')[0].object.status.containerStatuses[0].ready = false
    return withLog(snapshot, 'demo-app', 'fatal: no schema')
  }
  function upBefore(snapshot, attempt) {
    database(snapshot).object.status.readyReplicas = 1
    database(snapshot).readySince = exits(snapshot)[attempt].firstSeenAt - 1
    for (const { object } of podsOf(snapshot, 'demo-db')) object.status.containerStatuses[0].ready = true
    return snapshot
  }

  it('lasts while another workload is starting, and is named', () => {
    const { stop, suspects } = diagnose(waiting())
    expect(stop).toBe(false)
    expect(suspects[0].evidence.at(-1)).toBe('It may yet pass: StatefulSet/demo-db is still starting.')
  })

  it('does not come from a workload that waits for the faulty one', () => {
    expect(stops(withLog(waiting(), 'demo-db', 'waiting for demo-app:80'))).toBe(true)
  })

  it('gives one more attempt once that workload is up', () => {
    const snapshot = upBefore(waiting(), 2)
    expect(stops(snapshot)).toBe(false)
    database(snapshot).readySince -= 3000
    expect(stops(snapshot)).toBe(true)
  })

  it('gives two to a container that names its Service', () => {
    const snapshot = withLog(waiting(), 'demo-app', 'fatal: no connection to demo-db:5432')
    expect([stops(upBefore(snapshot, 2)), stops(upBefore(snapshot, 1))]).toEqual([false, true])
  })

  it('comes from a container of the same pod that a crash may be about', () => {
    const stopsBeside = (line, ready) => {
      const snapshot = withLog(live('container-flag-too-new'), 'demo-app', line)
      podsOf(snapshot, 'demo-app')[0].object.status.containerStatuses.push({
        name: 'proxy',
        ready,
        state: { running: {} },
      })
      return stops(snapshot)
    }
    const refused = 'dial tcp 127.0.0.1:5432: connection refused'
    expect([stopsBeside(refused, false), stopsBeside(refused, true), stopsBeside('fatal: no theme', false)]).toEqual([
      false,
      false,
      true,
    ])
  })

  it('does not come from the workload that mounts a faulty PVC', () => {
    const snapshot = live('storage-access-mode-not-offered')
    snapshot.rendered.push({
      ...snapshot.rendered[0],
      object: { apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'w' } },
    })
    expect(stops(snapshot)).toBe(true)
  })

  it('keeps a symptom from stopping the run while its cause may pass', () => {
    const snapshot = live('scheduling-subchart-wants-too-much-cpu')
    const [pod] = podsOf(snapshot, 'demo-db')
    for (const it of [pod, ...snapshot.events]) it.firstSeenAt = snapshot.now
    pod.changedAt = snapshot.now
    expect(diagnose(snapshot)).toMatchObject({ stop: false, suspects: [{ rule: 'insufficient-resources' }] })
  })
})

describe('clocks', () => {
  const absent = (seconds, options = {}) => {
    const snapshot = live('scheduling-selector-matches-no-node', options)
    return { ...snapshot, now: podsOf(snapshot, 'demo-app')[0].firstSeenAt + seconds * 1000 }
  }

  it.each([
    ['existing', 25, false],
    ['existing', 35, true],
    ['kind', 3, false],
    ['kind', 10, true],
  ])('on %s after %d s: %s', (cluster, seconds, expected) => {
    expect(stops(absent(seconds, { cluster }))).toBe(expected)
  })

  it('pause in an outage, and for twice as long after it', () => {
    const snapshot = absent(35)
    const from = snapshot.now - 20_000
    expect(stops({ ...later(snapshot, 600), gaps: [{ from, reason: 'down' }] })).toBe(false)
    const gaps = [{ from, to: from + 5000, reason: 'down' }]
    expect([0, 8, 15].map((seconds) => stops({ ...later(snapshot, seconds), gaps }))).toEqual([false, false, true])
  })

  it('never run backwards or faster than time', async () => {
    const time = fc.integer({ min: 0, max: 200_000 })
    const gaps = fc.array(fc.tuple(time, time).map(([from, length]) => ({ from, to: from + length, reason: '' })))
    await fc.assert(
      fc.property(gaps, time, time, time, (gaps, since, now, step) => {
        const gained = watchedSince({ gaps, now: now + step }, since) - watchedSince({ gaps, now }, since)
        expect(gained).toBeGreaterThanOrEqual(0)
        expect(gained).toBeLessThanOrEqual(step)
      }),
      { seed: 1 },
    )
  })
})

describe('ignore', () => {
  const ignoring = (...ignore) => diagnose(live('container-flag-too-new', { ignore }))

  it('keeps a fault from stopping the run, by rule or by rule and object', () => {
    for (const entry of [{ rule: 'crash-loop' }, { rule: 'crash-loop', resource: 'deployment/demo-app' }]) {
      expect(ignoring(entry)).toMatchObject({ stop: false, findings: [{ rule: 'crash-loop', ignored: true }] })
    }
    expect(ignoring({ rule: 'crash-loop', resource: 'Deployment/other' }, { rule: 'unstable' }).stop).toBe(true)
  })

  it('ignores the symptoms too', () => {
    const { stop, findings } = diagnose(
      live('storage-global-class-absent', { ignore: [{ rule: 'storage-class-missing' }] }),
    )
    expect(stop).toBe(false)
    expect(findings.map(({ ignored }) => ignored)).toEqual([true, true])
  })

  it('still says why a run failed all the same', () => {
    const snapshot = lastSnapshot('hook-fails-and-is-deleted')
    snapshot.run.judging.ignore = [{ rule: 'hook-failed' }]
    const [first] = diagnose(snapshot).findings
    expect(first).toMatchObject({ rule: 'hook-failed', severity: 'error' })
    expect(first.ignored).toBeUndefined()
  })
})
