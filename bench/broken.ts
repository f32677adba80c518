import { statSync } from 'node:fs'
import { join } from 'node:path'
import { RESOURCES } from '../src/kube/resources.ts'
import { BROKEN, FAILING_HOOK, workspaceOf } from './charts.ts'
import { helmAlone, helmVerify, withNamespace } from './contenders.ts'
import { median, note, row, seconds, spread, times } from './measure.ts'

export const HELM_TIMEOUT_MS = 300_000

/** A quick answer counts only if it is the right one. */
export async function diagnosed(rule, documents, inputs, options = {}) {
  const all = { chart: 'app', 'fail-fast': 'true', cleanup: 'never', ...inputs }
  const run = await helmVerify(all, 'failed', { cwd: workspaceOf(documents), ...options })
  if (run.report.runs[0].findings[0].rule !== rule) throw new Error(`The cause should be ${rule}:\n${run.output}`)
  return { ...run, reportedAt: statSync(join(run.reportDir, 'report.json')).mtimeMs }
}

/** Each certain fault, with the first thing in a status that shows it. */
const CERTAIN = [
  ['image-not-found', BROKEN['image-not-found'], /ErrImagePull/],
  ['run-as-root', BROKEN['run-as-root'], /CreateContainerConfigError/],
  ['command-not-found', BROKEN['command-not-found'], /StartError|RunContainerError/],
  ['hook-failed', FAILING_HOOK, /BackoffLimitExceeded/],
]

export async function certainFault({ runs = 3 }) {
  const delays = []
  for (const [rule, documents, evidence] of times(runs).flatMap(() => CERTAIN)) {
    await withNamespace(async (namespace, api) => {
      let seenAt = Number.POSITIVE_INFINITY
      const put = ({ status }) => {
        if (evidence.test(JSON.stringify(status))) seenAt = Math.min(seenAt, Date.now())
      }
      for (const resource of [RESOURCES.Pod, RESOURCES.Job]) {
        await api.watch({ resource, namespace }, { put, remove() {} }).synced
      }
      const { reportedAt } = await diagnosed(rule, documents, { namespace })
      // An event can tell before any status does.
      delays.push(Math.max(0, reportedAt - seenAt))
      note(`${rule}: ${seconds(delays.at(-1))}`)
    })
  }
  return [row('a certain fault, from evidence to report', spread(delays), 'at most 3 s', median(delays) <= 3000)]
}

/** Its row is a promise, since Helm goes on waiting, at next to no cost, while the next section runs. */
export async function broken({ runs = undefined }) {
  const charts = Object.entries(BROKEN).slice(0, runs)
  const waits = charts.map(([, documents]) =>
    withNamespace((namespace) => helmAlone('./app', namespace, { cwd: workspaceOf(documents) })),
  )
  const ours = []
  for (const [rule, documents] of charts) {
    ours.push((await withNamespace((namespace) => diagnosed(rule, documents, { namespace }))).ms)
    note(`${rule}: ${seconds(ours.at(-1))}`)
  }
  const result = Promise.all(waits).then((helms) => {
    const waitedOut = times(charts.length).filter((index) => helms[index].ms >= HELM_TIMEOUT_MS)
    const ratio = median(waitedOut.map((index) => helms[index].ms / ours[index]))
    const [us, them] = [waitedOut.map((index) => ours[index]), waitedOut.map((index) => helms[index].ms)]
    const measured = `${spread(us)} against ${seconds(median(them))}: ${ratio.toFixed(1)} times sooner`
    return row(`${waitedOut.length} broken charts that Helm waits out`, measured, 'at least 8 times', ratio >= 8)
  })
  return [result]
}
