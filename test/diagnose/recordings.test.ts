// Every snapshot here was recorded on a real cluster. See docs/adding-a-rule.md.
import { existsSync, readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { diagnose } from '../../src/diagnose/diagnose.ts'
import { RULES } from '../../src/diagnose/registry.ts'
import { judge } from '../../src/judge/verdict.ts'
import { keyOf, refOf } from '../../src/model/kube.ts'
import { readRecording, recordingNames } from '../support/recordings.ts'
import { EXAMPLES } from './examples.ts'

const recordings = new Map(recordingNames().map((name) => [name, readRecording(name)]))
const healthy = [...recordings].filter(([name]) => name.startsWith('healthy-'))
const broken = [...recordings].filter(([name]) => !name.startsWith('healthy-'))
const page = readFileSync(new URL('../../docs/rules.md', import.meta.url), 'utf8')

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

describe.each(RULES)('$id', ({ id, family, docs }) => {
  const [fires, says, nearMiss] = EXAMPLES[id]

  it('has its file and its entry in the docs', () => {
    expect(existsSync(new URL(`../../src/diagnose/rules/${family}/${id}.ts`, import.meta.url))).toBe(true)
    const entry = page.split(/^(?=##)/m).find((section) => section.startsWith(`### ${id}\n`))
    expect(entry).toContain(`### ${id}\n\n${docs.finds}\n\n- **Stops:** ${docs.stops}\n- **Fix:** ${docs.fix}\n`)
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

describe.each(broken)('%s', (_, snapshots) => {
  const last = snapshots.at(-1)
  const errors = errorsAt(last)

  it('has one root cause, and no rule throws', () => {
    expect(errors.filter(({ causedBy }) => !causedBy)).toHaveLength(1)
    expect(snapshots.flatMap((snapshot) => diagnose(snapshot).notes)).toEqual([])
  })

  it('ends with the finding that first called for a stop', () => {
    const stopping = snapshots.map((snapshot) => diagnose(snapshot)).find(({ stop }) => stop)?.findings[0]
    expect(errors.map(({ fingerprint }) => fingerprint)).toContain((stopping ?? errors[0]).fingerprint)
    expect(errors[0].causedBy).toBeUndefined()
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
