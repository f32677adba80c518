// Recorded snapshots, each edited as its test says.
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { diagnose } from '../../../src/diagnose/diagnose.ts'
import { watchedSince } from '../../../src/diagnose/engine/clock.ts'
import { lastMoment } from '../../support/recordings.ts'
import { later, live, momentWhere, podsOf, runsOf, withLog } from './moments.ts'

const stops = (moment) => diagnose(moment).stop
const exits = (moment, root = 'demo-app') => runsOf(moment, root).filter(({ exit }) => exit)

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
    const moment = crashing()
    moment.containerRuns = exits(moment).slice(0, 2)
    expect(diagnose(moment)).toMatchObject({ stop: false, findings: [], suspects: [{ rule: 'crash-loop' }] })
  })

  it('do not count when they differ', () => {
    const moment = crashing()
    exits(moment)[1].log.lines = ['fatal: something else']
    expect(stops(moment)).toBe(false)
  })

  it('count when only their times differ', () => {
    const moment = crashing()
    for (const run of exits(moment)) run.log.lines = [`10:00:1${run.attempt} fatal: no licence after ${run.attempt}ms`]
    expect(stops(moment)).toBe(true)
  })

  it('count from before the first look', () => {
    const moment = crashing()
    moment.containerRuns = exits(moment).slice(-1)
    expect(stops(moment)).toBe(true)
  })

  it('wait two seconds for a log that is on its way, and then quote an earlier one', () => {
    const moment = crashing()
    const last = exits(moment).at(-1)
    last.log = { state: 'pending', lines: [], omitted: 0 }
    moment.now = last.exit.seenAt + 500
    expect(stops(moment)).toBe(false)
    expect(diagnose(later(moment, 2))).toMatchObject({
      stop: true,
      findings: [{ title: expect.stringContaining('unrecognized option') }],
    })
  })

  it('wait for an attempt that is under way, and still explain a run that they stopped', () => {
    const moment = crashing()
    const { exit: _, ...last } = exits(moment).at(-1)
    moment.containerRuns.push({ ...last, attempt: last.attempt + 1, firstSeenAt: moment.now })
    expect(stops(moment)).toBe(false)
    expect(diagnose({ ...moment, ending: 'stopped' }).findings[0]).toMatchObject({
      rule: 'crash-loop',
      severity: 'error',
    })
  })
})

describe('hope', () => {
  const NAME = 'healthy-crashes-until-database-is-up'
  const database = (moment) => moment.objects.find(({ object }) => object.kind === 'StatefulSet')
  /** The app has crashed three times and is held back, and the database is made to be starting. */
  function waiting() {
    const moment = later(
      momentWhere(NAME, (it) => exits(it).length === 3 && runsOf(it, 'demo-app').length === 3),
      3,
    )
    database(moment).object.status.readyReplicas = 0
    podsOf(moment, 'demo-db')[0].object.status.containerStatuses[0].ready = false
    return withLog(moment, 'demo-app', 'fatal: no schema')
  }
  function upBefore(moment, attempt) {
    database(moment).object.status.readyReplicas = 1
    database(moment).readySince = exits(moment)[attempt].firstSeenAt - 1
    for (const { object } of podsOf(moment, 'demo-db')) object.status.containerStatuses[0].ready = true
    return moment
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
    const moment = upBefore(waiting(), 2)
    expect(stops(moment)).toBe(false)
    database(moment).readySince -= 3000
    expect(stops(moment)).toBe(true)
  })

  it('gives two to a container that names its Service', () => {
    const moment = withLog(waiting(), 'demo-app', 'fatal: no connection to demo-db:5432')
    expect([stops(upBefore(moment, 2)), stops(upBefore(moment, 1))]).toEqual([false, true])
  })

  it('comes from a container of the same pod that a crash may be about', () => {
    const stopsBeside = (line, ready) => {
      const moment = withLog(live('container-flag-too-new'), 'demo-app', line)
      podsOf(moment, 'demo-app')[0].object.status.containerStatuses.push({
        name: 'proxy',
        ready,
        state: { running: {} },
      })
      return stops(moment)
    }
    const refused = 'dial tcp 127.0.0.1:5432: connection refused'
    expect([stopsBeside(refused, false), stopsBeside(refused, true), stopsBeside('fatal: no theme', false)]).toEqual([
      false,
      false,
      true,
    ])
  })

  it('does not come from the workload that mounts a faulty claim', () => {
    const moment = live('storage-access-mode-not-offered')
    moment.rendered.push({
      ...moment.rendered[0],
      object: { apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'w' } },
    })
    expect(stops(moment)).toBe(true)
  })

  it('keeps a symptom from stopping the run while its cause may pass', () => {
    const moment = live('scheduling-subchart-wants-too-much-cpu')
    const [pod] = podsOf(moment, 'demo-db')
    for (const it of [pod, ...moment.events]) it.firstSeenAt = moment.now
    pod.changedAt = moment.now
    expect(diagnose(moment)).toMatchObject({ stop: false, suspects: [{ rule: 'insufficient-resources' }] })
  })
})

describe('clocks', () => {
  const absent = (seconds, options = {}) => {
    const moment = live('scheduling-selector-matches-no-node', options)
    return { ...moment, now: podsOf(moment, 'demo-app')[0].firstSeenAt + seconds * 1000 }
  }

  it.each([
    ['existing', 25, false],
    ['existing', 35, true],
    ['kind', 3, false],
    ['kind', 10, true],
  ])('on %s after %d s: %s', (cluster, seconds, expected) => {
    expect(stops(absent(seconds, { cluster }))).toBe(expected)
  })

  it('stand still in an outage, and for twice as long after it', () => {
    const moment = absent(35)
    const from = moment.now - 20_000
    expect(stops({ ...later(moment, 600), gaps: [{ from, reason: 'down' }] })).toBe(false)
    const gaps = [{ from, to: from + 5000, reason: 'down' }]
    expect([0, 8, 15].map((seconds) => stops({ ...later(moment, seconds), gaps }))).toEqual([false, false, true])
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

  it('passes over the symptoms too', () => {
    const { stop, findings } = diagnose(
      live('storage-global-class-absent', { ignore: [{ rule: 'storage-class-missing' }] }),
    )
    expect(stop).toBe(false)
    expect(findings.map(({ ignored }) => ignored)).toEqual([true, true])
  })

  it('still says why a run failed all the same', () => {
    const moment = lastMoment('hook-fails-and-is-deleted')
    moment.run.judging.ignore = [{ rule: 'hook-failed' }]
    const [first] = diagnose(moment).findings
    expect(first).toMatchObject({ rule: 'hook-failed', severity: 'error' })
    expect(first.ignored).toBeUndefined()
  })
})
