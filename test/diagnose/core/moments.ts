import { diagnose } from '../../../src/diagnose/diagnose.ts'
import { lastMoment, readRecording, unended } from '../../support/recordings.ts'

/** A recording's state just before it ended, with Helm still at work. */
export function live(name, { cluster = 'existing', operation = undefined, ...judging } = {}) {
  const moment = unended(lastMoment(name))
  moment.helm = moment.helm.filter(({ command }) => command === 'render')
  moment.run = { ...moment.run, cluster, operation: operation ?? moment.run.operation }
  moment.run.judging = { ...moment.run.judging, ...judging }
  return moment
}

/** A copy of the last moment of a recording that meets a condition. */
export function momentWhere(name, holds) {
  const moment = readRecording(name).findLast(holds)
  if (!moment) throw new Error(`No moment of ${name} is as wanted`)
  return structuredClone(moment)
}

export const later = (moment, seconds) => ({ ...moment, now: moment.now + seconds * 1000 })

export const errorsOf = (moment) => diagnose(moment).findings.filter(({ severity }) => severity === 'error')

/** Each error as `rule`, or as `rule < rule of its cause`. */
export function causesOf(moment) {
  const errors = errorsOf(moment)
  const ruleOf = (wanted) => errors.find(({ fingerprint }) => fingerprint === wanted)?.rule
  return errors.map(({ rule, causedBy }) => (causedBy ? `${rule} < ${ruleOf(causedBy)}` : rule))
}

export const podsOf = (moment, root) =>
  moment.objects.filter((it) => it.object.kind === 'Pod' && it.root.name === root && it.current)

export function runsOf(moment, root) {
  const uids = podsOf(moment, root).map(({ object }) => object.metadata.uid)
  return moment.containerRuns.filter(({ pod }) => uids.includes(pod.uid))
}

/** Gives every run of a workload this log. */
export function withLog(moment, root, ...lines) {
  for (const run of runsOf(moment, root)) run.log = { state: 'read', lines, omitted: 0 }
  return moment
}

/** Changes a workload's first container, as rendered and in its pods. */
export function withContainer(moment, root, change) {
  const { object } = moment.rendered.find((it) => it.object.metadata.name === root && it.object.spec?.template)
  const specs = [object.spec.template.spec, ...podsOf(moment, root).map((pod) => pod.object.spec)]
  for (const spec of specs) Object.assign(spec.containers[0], change)
  return moment
}

/** The moment with a text replaced wherever it stands. */
export const reworded = (moment, from, to) =>
  JSON.parse(JSON.stringify(moment), (_, value) => (typeof value === 'string' ? value.replace(from, to) : value))
