import * as v from 'valibot'
import { jsonExcess } from '../model/json.ts'
import { messageOf, ProblemError } from '../model/problem.ts'
import type { Report } from '../model/report.ts'
import type { Snapshot } from '../model/snapshot.ts'

// Only what the readers rely on is checked. Other fields pass, since a later release may add some within a format.
const text = () => v.optional(v.string())
const texts = () => v.optional(v.array(v.string()), () => [])
const filled = () => v.optional(v.string(), '')

function locationSchema() {
  const excerpt = v.looseObject({ firstLine: v.number(), lines: v.array(v.string()) })
  const line = v.optional(v.number())
  return v.looseObject({ file: text(), line, endLine: line, key: text(), input: text(), excerpt: v.optional(excerpt) })
}

function findingSchema() {
  return v.looseObject({
    rule: v.string(),
    severity: v.picklist(['error', 'warning']),
    title: v.string(),
    fingerprint: v.string(),
    identity: text(),
    locations: v.array(locationSchema()),
    ...{ resource: filled(), fix: filled(), evidence: texts(), chain: texts(), patch: text(), conclusion: text() },
    changes: v.optional(v.array(v.looseObject({ summary: v.string(), location: v.optional(locationSchema()) }))),
  })
}

function reportSchema() {
  const hook = v.looseObject({ name: v.string(), kind: v.string(), event: v.string(), phase: v.string() })
  const run = v.looseObject({
    id: v.string(),
    result: v.picklist(['passed', 'failed', 'error', 'skipped']),
    findings: v.array(findingSchema()),
    ...{ release: filled(), namespace: filled(), chart: filled(), reason: filled(), notes: texts() },
    ...{ leg: text(), chartVersion: text(), kubernetesVersion: text(), helmVersion: text(), standing: text() },
    durationMs: v.optional(v.number(), 0),
    hooks: v.optional(v.array(hook), () => []),
    checks: v.optional(v.array(v.looseObject({ text: v.string() }))),
    base: v.optional(v.looseObject({ commit: v.string(), name: v.string() })),
    variants: v.optional(v.array(v.looseObject({ name: v.string(), result: v.string(), reason: text() }))),
  })
  const time = v.optional(v.pipe(v.string(), v.isoTimestamp()))
  const named = { run: v.string(), rule: v.string(), title: v.string(), fingerprint: v.string() }
  const faults = v.array(v.looseObject({ ...named, identity: text(), leg: text(), since: time, lastSeen: time }))
  const problem = { message: v.string(), fix: text(), detail: text(), location: v.optional(locationSchema()) }
  return v.looseObject({
    ...{ startedAt: time, commit: text(), leg: text(), merged: v.optional(v.array(v.string())) },
    runs: v.array(run),
    errors: v.array(v.looseObject(problem)),
    notes: v.array(v.string()),
    comparison: v.optional(v.looseObject({ new: faults, stillFailing: faults, fixed: faults, noLongerSeen: faults })),
  })
}

function snapshotSchema() {
  const exercise = v.looseObject({
    name: v.string(),
    leftOut: v.array(v.string()),
    snapshot: v.optional(operationSchema()),
  })
  const proof = v.looseObject({
    variants: v.array(v.looseObject({ name: v.string(), result: v.string() })),
    findings: v.record(v.string(), v.looseObject({ patch: v.optional(v.string()) })),
    revealed: v.array(findingSchema()),
    notes: v.array(v.string()),
  })
  return v.looseObject({
    ...operationSchema().entries,
    exercises: v.optional(v.array(exercise)),
    proof: v.optional(proof),
  })
}

function operationSchema() {
  const listOf = <Entries extends v.ObjectEntries>(entries: Entries) => v.array(v.looseObject(entries))
  const ref = v.looseObject({ kind: v.string(), name: v.string() })
  const object = v.looseObject({ kind: v.string(), metadata: v.looseObject({}) })
  return v.looseObject({
    now: v.number(),
    run: v.looseObject({
      release: v.string(),
      namespace: v.string(),
      chart: v.looseObject({ name: v.string(), display: v.string() }),
      judging: v.looseObject({ timeoutMs: v.number(), ignore: listOf({ rule: v.string() }) }),
      startedAt: v.number(),
    }),
    phase: v.picklist(['preflight', 'installing', 'settling']),
    rendered: listOf({ object, template: v.string() }),
    unreadValues: listOf({}),
    objects: listOf({ object, root: ref }),
    context: v.array(object),
    listed: listOf({ kind: v.string() }),
    unreadable: listOf({ kind: v.string(), reason: v.string() }),
    events: listOf({ object: ref, reason: v.string(), message: v.string() }),
    containerRuns: listOf({ pod: ref, container: v.string(), log: v.looseObject({ lines: v.array(v.string()) }) }),
    hooks: listOf({ object: ref, event: v.string() }),
    helm: listOf({ stdout: v.string(), stderr: v.string() }),
    disturbances: listOf({ root: ref }),
    pending: v.optional(listOf({ ref, message: v.string() })),
    gaps: listOf({ from: v.number(), reason: v.string() }),
    descriptions: listOf({ object: ref, text: v.string() }),
    notes: v.array(v.string()),
  })
}

const FILES = {
  report: { schema: reportSchema, where: 'Give the report.json at the top of a report folder.' },
  snapshot: { schema: snapshotSchema, where: 'Give a runs/…/snapshot.json of a report folder.' },
}

function parse(json: string, name: string, kind: keyof typeof FILES): unknown {
  const refuse = (why: string, fix = FILES[kind].where) => new ProblemError({ message: `${name} ${why}.`, fix })
  if (!json.trim()) throw refuse('is empty')
  const excess = jsonExcess(json)
  if (excess) throw refuse(excess)
  let document: unknown
  try {
    document = JSON.parse(json)
  } catch (error) {
    // The parser's message quotes the text, and a file given by mistake may hold anything.
    const where = /line \d+ column \d+/.exec(messageOf(error))?.[0]
    const isOpen = /^\s*\{/.test(json)
    throw refuse(`is not JSON${where ? `, or is cut short: it breaks at ${where}` : isOpen ? ', or is cut short' : ''}`)
  }
  const { version } = (document ?? {}) as { version?: unknown }
  if (typeof version === 'number' && version > 1) {
    throw refuse(
      `has format ${version}, and this helm-verify reads format 1`,
      'Use the helm-verify that wrote it, or a later one.',
    )
  }
  const { output, issues: [issue] = [] } = v.safeParse(FILES[kind].schema(), document, { abortEarly: true })
  if (version === 1 && !issue) return kind === 'report' ? output : document
  const other = kind === 'report' ? 'snapshot' : 'report'
  if (v.is(FILES[other].schema(), document)) throw refuse(`is a ${other}, not a ${kind}`)
  const field = (version === 1 && issue && v.getDotPath(issue)) || 'version'
  throw refuse(`is not a helm-verify ${kind}: ${field} is missing or of the wrong type`)
}

/** `name` is how the file is called in an error. */
export function parseReport(text: string, name: string): Report {
  return parse(text, name, 'report') as Report
}

export function parseSnapshot(text: string, name: string): Snapshot {
  return parse(text, name, 'snapshot') as Snapshot
}
