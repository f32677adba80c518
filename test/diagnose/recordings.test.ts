// Every snapshot here was recorded on a real cluster. See docs/adding-a-rule.md.

import { existsSync, readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { diagnose } from '../../src/diagnose/diagnose.ts'
import { candidatesOf } from '../../src/diagnose/engine/candidates.ts'
import { RULES } from '../../src/diagnose/registry.ts'
import { viewOf } from '../../src/diagnose/view.ts'
import { TIMING } from '../../src/judge/timing.ts'
import { judge } from '../../src/judge/verdict.ts'
import { keyOf, refOf } from '../../src/model/kube.ts'
import { readRecording, recordingNames, unended } from '../support/recordings.ts'
import { EXAMPLES } from './examples.ts'
import { EXPECTED, type Stop } from './expected.ts'

const recordings = new Map(recordingNames().map((name) => [name, readRecording(name)]))
const healthy = [...recordings].filter(([name]) => name.startsWith('healthy-'))
const broken = [...recordings].filter(([name]) => !name.startsWith('healthy-'))
const page = readFileSync(new URL('../../docs/rules.md', import.meta.url), 'utf8')

const indexRowOf = (symptom) => page.split('\n').find((line) => line.startsWith(`| \`${symptom}\` |`))

const errorsAt = (snapshot) => diagnose(snapshot).findings.filter(({ severity }) => severity === 'error')

/** Each snapshot, and the same just before the next one, when its clocks had run the longest. */
const instantsOf = (snapshots) =>
  snapshots.flatMap((snapshot, index) => [
    snapshot,
    { ...snapshot, now: Math.max(snapshot.now, (snapshots[index + 1]?.now ?? 0) - 1) },
  ])

it('has an example for each rule, and no other', () => {
  expect(Object.keys(EXAMPLES).sort()).toEqual(RULES.map(({ id }) => id).sort())
})

it.each([
  ['CrashLoopBackOff', 'crash-loop'],
  ['ImagePullBackOff', 'image-not-found'],
  ['ErrImagePull', 'image-auth'],
  ['OOMKilled', 'oom-killed'],
  ['CreateContainerConfigError', 'secret-missing'],
  ['FailedScheduling', 'insufficient-resources'],
  ['FailedMount', 'mount-failed'],
  ['another operation is in progress', 'release-locked'],
  ['context deadline exceeded', 'hook-timeout'],
])('leads a search of the docs for %s to %s', (symptom, id) => {
  expect(indexRowOf(symptom)).toContain(`[${id}](#${id})`)
})

it('has symptoms for each rule that can fail a run', () => {
  const without = RULES.filter(({ docs }) => docs.symptoms.length === 0 && docs.stops !== 'Never: it is a warning.')
  expect(without.map(({ id }) => id)).toEqual([])
})

describe.each(RULES)('$id', ({ id, family, docs }) => {
  const [fires, says, nearMiss] = EXAMPLES[id] ?? []

  it('has its file and its entry in the docs', () => {
    expect(existsSync(new URL(`../../src/diagnose/rules/${family}/${id}.ts`, import.meta.url))).toBe(true)
    const entry = page.split(/^(?=##)/m).find((section) => section.startsWith(`### ${id}\n`))
    expect(entry).toContain(`### ${id}\n\n${docs.finds}\n\n- **Stops:** ${docs.stops}\n- **Fix:** ${docs.fix}\n`)
    for (const symptom of docs.symptoms) expect(indexRowOf(symptom)).toContain(`(#${id})`)
  })

  it(`explains ${fires}`, () => {
    const { findings } = diagnose(recordings.get(fires).at(-1))
    const finding = fires.startsWith('healthy-') ? findings.find(({ rule }) => rule === id) : findings[0]
    expect(finding?.rule).toBe(id)
    expect([finding.title, ...finding.evidence, finding.fix].join(' ')).toMatch(says)
  })

  it(`does not blame ${nearMiss}`, () => {
    const isWarning = fires.startsWith('healthy-')
    const findings = recordings
      .get(nearMiss)
      .flatMap((snapshot) => (isWarning ? diagnose(snapshot).findings : errorsAt(snapshot)))
    expect(findings.map(({ rule }) => rule)).not.toContain(id)
  })
})

/** Something outside the release fixes these, which cannot happen on a kind cluster of our own. */
const FIXED_FROM_OUTSIDE = /-in-grace|-between-tries/

describe.each(healthy)('%s', (name, snapshots) => {
  it.each(FIXED_FROM_OUTSIDE.test(name) ? ['existing'] : ['existing', 'kind'])(
    'has no error at any snapshot (%s)',
    (cluster) => {
      expect(judge(snapshots.at(-1))?.result).toBe('passed')
      for (const snapshot of instantsOf(snapshots)) {
        const judging = { ...snapshot.run.judging, failFast: true }
        const { findings, stop, notes } = diagnose({ ...snapshot, run: { ...snapshot.run, cluster, judging } })
        const errors = findings.filter(({ severity }) => severity === 'error').map(({ title }) => title)
        expect({ errors, stop, notes }).toEqual({ errors: [], stop: false, notes: [] })
      }
    },
  )
})

it('expects a rule and a stop of each broken recording, and of no other', () => {
  expect(Object.keys(EXPECTED).sort()).toEqual(broken.map(([name]) => name).sort())
})

/** The first instant at which `fail-fast: true` ends the run, if the cluster stays as it was last seen. */
function firstStop(snapshots) {
  const last = snapshots.at(-1)
  return instantsOf([...snapshots, { ...last, now: last.now + TIMING.grace }])
    .map((it) => ({ ...unended(it), run: { ...it.run, judging: { ...it.run.judging, failFast: true } } }))
    .find((it) => diagnose(it).stop)
}

function stopAt(snapshot): Stop {
  if (!snapshot) return 'not early'
  if (snapshot.phase === 'preflight') return 'before Helm installs'
  const candidates = candidatesOf(
    viewOf(snapshot),
    RULES.filter(({ lastResort }) => !lastResort),
    [],
  )
  if (candidates.some(({ certainty }) => certainty.class === 'certain')) return 'at once'
  const [{ fingerprint }] = errorsAt(snapshot)
  const { certainty } = candidates.find((it) => it.fingerprint === fingerprint)
  if ('times' in certainty) return 'after repeated failures'
  const grace = certainty.graceMs ?? (snapshot.run.cluster === 'kind' ? TIMING.graceOnKind : TIMING.grace)
  expect(snapshot.now - certainty.since).toBeGreaterThanOrEqual(grace)
  return 'after the grace period'
}

describe.each(broken)('%s', (name, snapshots) => {
  const [rule, stop] = EXPECTED[name] ?? []
  const last = snapshots.at(-1)
  const errors = errorsAt(last)

  it(`has ${rule} as its one root cause, shown first, and no rule throws`, () => {
    expect(errors.filter(({ causedBy }) => !causedBy)).toEqual([errors[0]])
    expect(errors[0].rule).toBe(rule)
    expect(snapshots.flatMap((snapshot) => diagnose(snapshot).notes)).toEqual([])
  })

  it(`stops ${stop}`, () => {
    const stopping = firstStop(snapshots)
    expect(stopAt(stopping)).toBe(stop)
    if (stopping) expect(errorsAt(stopping)[0].fingerprint).toBe(errors[0].fingerprint)
  })

  it('points only at rendered objects', () => {
    const rendered = last.rendered.map(({ object }) => keyOf(refOf(object)))
    const objects = errors.flatMap(({ targets, edits }) => [...targets, ...edits]).flatMap(({ object }) => object ?? [])
    expect(objects.map(keyOf).filter((key) => !rendered.includes(key))).toEqual([])
  })

  it('has the same fingerprints in another namespace', () => {
    const moved = JSON.parse(JSON.stringify(last).replaceAll(last.run.namespace, 'elsewhere-x7'))
    expect(errorsAt(moved).map(({ fingerprint }) => fingerprint)).toEqual(errors.map(({ fingerprint }) => fingerprint))
  })
})
