import { diagnose } from '../../../src/diagnose/diagnose.ts'
import { LogMatcher } from '../../../src/diagnose/mentions/log-matcher.ts'
import { lastSnapshot, readRecording, unended } from '../../support/recordings.ts'

/** A recording's state just before it ended, with Helm still at work. */
export function live(name, { cluster = 'existing', operation = undefined, ...judging } = {}) {
  const snapshot = unended(lastSnapshot(name))
  snapshot.helm = snapshot.helm.filter(({ command }) => command === 'render')
  snapshot.run = { ...snapshot.run, cluster, operation: operation ?? snapshot.run.operation }
  snapshot.run.judging = { ...snapshot.run.judging, ...judging }
  return snapshot
}

/** A copy of the last snapshot of a recording that meets a condition. */
export function snapshotWhere(name, holds) {
  const snapshot = readRecording(name).findLast(holds)
  if (!snapshot) throw new Error(`No snapshot of ${name} is as wanted`)
  return structuredClone(snapshot)
}

export const later = (snapshot, seconds) => ({ ...snapshot, now: snapshot.now + seconds * 1000 })

export const errorsOf = (snapshot) => diagnose(snapshot).findings.filter(({ severity }) => severity === 'error')

/** Each error as `rule`, or as `rule < rule of its cause`. */
export function causesOf(snapshot) {
  const errors = errorsOf(snapshot)
  const ruleOf = (wanted) => errors.find(({ fingerprint }) => fingerprint === wanted)?.rule
  return errors.map(({ rule, causedBy }) => (causedBy ? `${rule} < ${ruleOf(causedBy)}` : rule))
}

export const podsOf = (snapshot, root) =>
  snapshot.objects.filter((it) => it.object.kind === 'Pod' && it.root.name === root && it.current)

export function runsOf(snapshot, root) {
  const uids = podsOf(snapshot, root).map(({ object }) => object.metadata.uid)
  return snapshot.containerRuns.filter(({ pod }) => uids.includes(pod.uid))
}

/** Gives every run of a workload this log. */
export function withLog(snapshot, root, ...lines) {
  for (const run of runsOf(snapshot, root)) run.log = { state: 'read', lines, omitted: 0 }
  return snapshot
}

/** Changes a workload's first container, as rendered and in its pods. */
export function withContainer(snapshot, root, change) {
  const { object } = snapshot.rendered.find((it) => it.object.metadata.name === root && it.object.spec?.template)
  const specs = [object.spec.template.spec, ...podsOf(snapshot, root).map((pod) => pod.object.spec)]
  for (const spec of specs) Object.assign(spec.containers[0], change)
  return snapshot
}

/** The snapshot with a text replaced wherever it stands. */
export const reworded = (snapshot, from, to) =>
  JSON.parse(JSON.stringify(snapshot), (_, value) => (typeof value === 'string' ? value.replace(from, to) : value))

/** With its logs matched anew, against what the snapshot itself holds of the settings. */
export function matched(snapshot) {
  const object = ({ kind, name }) =>
    snapshot.rendered.find((it) => it.object.kind === kind && it.object.metadata.name === name)?.object
  return new LogMatcher({ object, log: (run) => run.log.lines, isPublic: () => true }).match(snapshot)
}
