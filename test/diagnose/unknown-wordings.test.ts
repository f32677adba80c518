// The recordings are real. Their messages are then replaced by made-up ones, as a newer Kubernetes may reword them.

import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { diagnose } from '../../src/diagnose/diagnose.ts'
import { candidatesOf } from '../../src/diagnose/engine/candidates.ts'
import { RULES } from '../../src/diagnose/registry.ts'
import { viewOf } from '../../src/diagnose/view.ts'
import { TIMING } from '../../src/judge/timing.ts'
import { judge } from '../../src/judge/verdict.ts'
import { readRecording, recordingNames, unended } from '../support/recordings.ts'

const SEEDED = { seed: 15, numRuns: 3, endOnFailure: true }
const UNKNOWN = /\bqz\w+ qz\w+/
const words = fc.array(fc.stringMatching(/^qz[a-z]{2,6}$/), { minLength: 2, maxLength: 6 }).map((it) => it.join(' '))
/** A new wording may still quote the names. */
const wordings = fc.record({ words, keepsNames: fc.boolean(), keeps: fc.func(fc.boolean()) })

/** Rewords what the cluster says in events, conditions and container states, but for the messages that it `keeps`. */
function rewording({ words, keepsNames, keeps }) {
  const messages = new Map()
  const reword = (message) => {
    const names = (keepsNames && message.match(/"[\w./:-]+"/g)) || []
    const text = () => (keeps(message) ? message : [words, `qz${messages.size}`, ...names].join(' '))
    return messages.get(message) ?? messages.set(message, text()).get(message)
  }
  const done = new Map()
  const change = (part) =>
    done.get(part) ??
    done
      .set(
        part,
        JSON.parse(JSON.stringify(part), (key, it) => (key === 'message' && it?.match ? it && reword(it) : it)),
      )
      .get(part)
  const withStatus = (object) => (object.status ? { ...object, status: change(object.status) } : object)
  const apply = (snapshot) => ({
    ...snapshot,
    events: snapshot.events.map(change),
    containerRuns: snapshot.containerRuns.map(change),
    objects: snapshot.objects.map((it) => ({ ...it, object: withStatus(it.object) })),
    context: snapshot.context.map(withStatus),
  })
  return { apply, messages }
}

const errorsOf = (snapshot) => diagnose(snapshot).findings.filter(({ severity }) => severity === 'error')
const textOf = ({ title, evidence }) => [title, ...evidence].join(' ')
const familyOf = (id) => RULES.find((rule) => rule.id === id)?.family
const eager = (it) => ({ ...unended(it), run: { ...it.run, judging: { ...it.run.judging, failFast: true } } })
const certainIn = (snapshot) =>
  candidatesOf(viewOf(snapshot), RULES, [])
    .filter(({ certainty }) => certainty.class === 'certain')
    .flatMap(({ subjects }) => subjects.map(({ kind, name }) => `${kind}/${name}`))

const names = recordingNames()

/** Only the words tell these from the faults of another family, whose rule then quotes them. */
const FALLS_TO = {
  'container-limit-in-millibytes': 'mount-failed',
  'container-test-needs-bash': 'test-failed',
  'storage-sub-path-not-a-key': 'crash-loop',
}

it.each(names.filter((name) => !name.startsWith('healthy-')))('%s keeps its cause in unknown words', async (name) => {
  const last = readRecording(name).at(-1)
  const [cause] = errorsOf(last)
  // What is no longer understood is not proved either, so the run goes on to its deadline.
  const ended = (snapshot) =>
    snapshot.ending === 'stopped' && !diagnose(eager(snapshot)).stop ? { ...snapshot, ending: 'deadline' } : snapshot
  await fc.assert(
    fc.property(wordings, (wording) => {
      const { apply, messages } = rewording({ ...wording, keeps: () => false })
      const snapshot = apply(last)
      expect(judge(snapshot).result).toBe(judge(last).result)
      const [found] = errorsOf(ended(snapshot))
      expect(`${familyOf(found?.rule)} ${found?.resource}`, found?.rule).toBe(
        `${familyOf(FALLS_TO[name] ?? cause.rule)} ${cause.resource}`,
      )
      const isQuoted = [...messages.keys()].some((it) =>
        [it.slice(0, 40), it.slice(-40)].some((end) => textOf(cause).includes(end.trim())),
      )
      if (isQuoted) expect(textOf(found), found.rule).toMatch(UNKNOWN)
    }),
    SEEDED,
  )
})

it.each(names)('%s is no more certain, and stops no sooner, when some of its words are unknown', async (name) => {
  const snapshots = readRecording(name)
  const last = snapshots.at(-1)
  const isHealthy = name.startsWith('healthy-')
  // Each snapshot just before the next, when its clocks had run the longest.
  const instants = snapshots.map((it, index) => {
    const next = snapshots[index + 1]?.now ?? (isHealthy ? 0 : last.now + TIMING.grace)
    return eager({ ...it, now: Math.max(it.now, next - 1) })
  })
  await fc.assert(
    fc.property(wordings, fc.boolean(), (wording, isWhole) => {
      const { apply } = rewording(isWhole ? { ...wording, keeps: () => false } : wording)
      if (isHealthy) expect([judge(apply(last)).result, errorsOf(apply(last))]).toEqual(['passed', []])
      for (const instant of instants) {
        const snapshot = apply(instant)
        const { stop, notes, findings } = diagnose(snapshot)
        expect(notes).toEqual([])
        if (!findings.some(({ severity }) => severity === 'error')) continue
        expect(certainIn(instant)).toEqual(expect.arrayContaining(certainIn(snapshot)))
        // Repeated exits prove a crash loop, whatever is said of them, and sooner than a mount's grace period ends.
        if (FALLS_TO[name] === 'crash-loop') continue
        expect(errorsOf(instant), findings[0].title).not.toEqual([])
        if (stop) expect(diagnose(instant).stop).toBe(true)
      }
    }),
    SEEDED,
  )
})
