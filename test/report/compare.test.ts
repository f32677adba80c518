import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { explainSnapshot } from '../../src/release/outcome/explain.ts'
import { compareReports } from '../../src/report/compare.ts'
import { mergeReports } from '../../src/report/merge.ts'
import { parseReport } from '../../src/report/saved.ts'
import { exitResultOf } from '../../src/session/result.ts'
import { lastSnapshot } from '../support/recordings.ts'
import { finding, passed, report, run } from './made-up.ts'

const dayOf = (day) => new Date(Date.UTC(2026, 2, day)).toISOString()
const failing = (...faults) => run({ findings: faults.map((fingerprint) => finding({ fingerprint })) })

/** Each night is given the file of the night before. */
function nights(...all) {
  return all.reduce((previous, runs, index) => {
    const errors = runs.length === 0 ? [{ message: 'no cluster' }] : []
    const tonight = { ...report(runs, errors), startedAt: dayOf(index + 1) }
    return parseReport(JSON.stringify({ ...tonight, comparison: compareReports(tonight, previous) }), 'last.json')
  }, undefined)
}

test('with no earlier report every fault is new', () => {
  expect(nights([failing('a')]).comparison).toEqual({
    new: [
      {
        run: 'web',
        rule: 'image-not-found',
        resource: 'Deployment/web',
        title: finding().title,
        fingerprint: 'a',
        since: dayOf(1),
      },
    ],
    stillFailing: [],
    fixed: [],
    noLongerSeen: [],
  })
})

test('a fault is dated from its first night since the last pass, whatever hid it meanwhile', () => {
  const night = fc.oneof(
    fc.constantFrom([passed()], [run({ result: 'error', findings: [] })], []),
    fc.subarray(['a', 'b', 'c'], { minLength: 1 }).map((faults) => [failing(...faults)]),
  )
  const property = fc.property(fc.array(night, { minLength: 1, maxLength: 8 }), (all) => {
    const faultsOf = (runs) => runs.flatMap(({ findings }) => findings.map(({ fingerprint }) => fingerprint))
    const from = all.slice(0, -1).findLastIndex(([one]) => one?.result === 'passed') + 1
    const firstOf = (fault) =>
      dayOf(1 + all.findIndex((runs, index) => index >= from && faultsOf(runs).includes(fault)))
    const dated = (faults) => Object.fromEntries(faults.map((fault) => [fault, firstOf(fault)]))
    const told = (faults) => Object.fromEntries(faults.map(({ fingerprint, since }) => [fingerprint, since]))
    const [now, before] = [faultsOf(all.at(-1)), all.slice(from, -1).flatMap(faultsOf)]
    const { comparison } = nights(...all)
    expect(told(comparison.new)).toEqual(dated(now.filter((it) => !before.includes(it))))
    expect(told(comparison.stillFailing)).toEqual(dated(now.filter((it) => before.includes(it))))
    expect(told(comparison.fixed)).toEqual(dated(all.at(-1)[0]?.result === 'passed' ? before : []))
  })
  fc.assert(property, { seed: 20_261_231, numRuns: 300 })
})

test.for([
  ['an old fault', [[failing('a')], [failing('a')]], 'passed'],
  ['a first night', [[failing('a')]], 'failed'],
  ['a new fault beside an old one', [[failing('a')], [failing('a', 'b')]], 'failed'],
  ['a fault that was fixed and is back', [[failing('a')], [passed()], [failing('a')]], 'failed'],
  ['a failure with no finding', [[failing()], [failing()]], 'failed'],
  ['a run that could not be judged', [[failing('a')], [{ ...failing('a'), result: 'error' }]], 'error'],
])('with fail-on: new, %s exits as expected', ([, all, expected]) => {
  expect(exitResultOf(nights(...all), { runs: [{ id: 'web', judging: { failOn: 'new' } }] })).toBe(expected)
})

test('a leg is compared with its own part of a merged report', () => {
  const leg = (name, one) => ({ ...report([one]), leg: name, startedAt: dayOf(1) })
  const sources = [leg('helm: 3', failing('a')), leg('helm: 4', passed())].map((it) => ({ name: it.leg, report: it }))
  const previous = mergeReports(sources)
  expect(compareReports(leg('helm: 3', failing('a')), previous)).toMatchObject({ new: [], stillFailing: [{}] })
  expect(compareReports(leg('helm: 4', failing('a')), previous)).toMatchObject({ new: [{}], stillFailing: [] })
  expect(compareReports(leg('helm: 4', passed()), previous).fixed).toEqual([])
})

test('a shard that came to nothing does not keep alive what another has seen fixed', () => {
  const previous = report([failing('a'), { ...failing('b'), id: 'api' }])
  const sources = [report([passed()]), report([], [{ message: 'no cluster' }])].map((it, index) => ({
    name: String(index),
    report: { ...it, comparison: compareReports(it, previous) },
  }))
  expect(mergeReports(sources).comparison).toMatchObject({ fixed: [{ run: 'web' }], noLongerSeen: [{ run: 'api' }] })
})

test('a fault that is no longer seen is forgotten after two weeks', () => {
  const hidden = (count) => nights([failing('a')], ...Array(count).fill([failing('b')])).comparison.noLongerSeen
  expect(hidden(14)).toMatchObject([{ fingerprint: 'a', lastSeen: dayOf(1) }])
  expect(hidden(17)).toEqual([])
})

test('a fault from before the matrix is not fixed while a leg has it', () => {
  const legs = [failing('a'), passed()].map((it, index) => ({ ...it, leg: String(index) }))
  const comparison = compareReports({ ...report(legs), merged: [] }, report([failing('a')]))
  expect(comparison).toMatchObject({ new: [], stillFailing: [{ leg: '0' }], fixed: [] })
})

test('a crash is the same however far a long log came, and another with another exit code', () => {
  const crashing = (last, code = 1) => {
    const snapshot = lastSnapshot('ready-then-crashes')
    for (const run of snapshot.containerRuns.filter(({ exit }) => exit)) {
      run.log.lines = ['processed tenant one', 'processed tenant two', last]
      run.exit.code = code
    }
    return report([explainSnapshot(snapshot).report])
  }
  const before = crashing('processed tenant acme')
  expect(compareReports(crashing('synced table users'), before).new).toEqual([])
  expect(compareReports(crashing('processed tenant acme', 3), before).new).toHaveLength(1)
})

describe('a recorded failure, with its words replaced', () => {
  const reportOf = (name, old = '', now = '') => {
    const text = JSON.stringify(lastSnapshot(name))
    expect(text).toContain(old)
    return report([explainSnapshot(JSON.parse(text.replaceAll(old, now))).report])
  }

  test.for([
    ['hook-slow-then-fails-network-cut', 'demo-app-load-index', 'demo-app-load-index-aq9ea', 'stillFailing'],
    ['hook-slow-then-fails-network-cut', 'checksum mismatch', 'disk quota used up', 'new'],
    ['ready-then-crashes', 'segment 12', 'segment 13', 'stillFailing'],
    ['ready-then-crashes', 'journal segment', 'licence for seat', 'new'],
    ['chart-nil-pointer-in-helper', 'telemetry', 'telemetry2', 'new'],
    ['chart-nil-pointer-in-helper', '_helpers.tpl:', '_helpers.tpl:1', 'stillFailing'],
    ['chart-yaml-breaks-when-feature-off', 'cleanup.yaml', 'service.yaml', 'new'],
  ])('%s with %j as %j is %s', ([name, old, now, kind]) => {
    expect(compareReports(reportOf(name, old, now), reportOf(name))).toMatchObject({
      new: [],
      stillFailing: [],
      [kind]: [{}],
    })
  })
})
