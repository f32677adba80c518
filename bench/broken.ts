import { statSync } from 'node:fs'
import { join } from 'node:path'
import { RESOURCES } from '../src/kube/resources.ts'
import type { KubeObject } from '../src/model/kube.ts'
import type { ProcessOptions } from '../test/support/process.ts'
import { BROKEN, FAILING_HOOK, workspaceOf } from './charts.ts'
import { helmAlone, helmVerify, withNamespace } from './contenders.ts'
import { cycle, median, note, type Options, row, seconds, spread, times } from './measure.ts'

export const HELM_TIMEOUT_MS = 300_000

/** A quick answer counts only if it is the right one. */
export async function diagnosed(
  rule: string,
  documents: readonly string[],
  inputs: Record<string, string>,
  options: ProcessOptions = {},
) {
  const all = { chart: 'app', 'fail-fast': 'true', cleanup: 'never', ...inputs }
  const run = await helmVerify(all, 'failed', { cwd: workspaceOf(documents), ...options })
  if (run.report.runs[0]?.findings[0]?.rule !== rule) throw new Error(`The cause should be ${rule}:\n${run.output}`)
  return { ...run, reportedAt: statSync(join(run.reportDir, 'report.json')).mtimeMs }
}

/** Each certain fault, with the first thing in a status that shows it. */
const CERTAIN = [
  ['image-not-found', BROKEN['image-not-found'], /ErrImagePull/],
  ['run-as-root', BROKEN['run-as-root'], /CreateContainerConfigError/],
  ['command-not-found', BROKEN['command-not-found'], /StartError|RunContainerError/],
  ['hook-failed', FAILING_HOOK, /BackoffLimitExceeded/],
] as const

export async function certainFault({ runs = 3 }: Options) {
  const delays: number[] = []
  for (const [rule, documents, evidence] of times(runs).flatMap(() => CERTAIN)) {
    await withNamespace(async (namespace, api) => {
      let seenAt = Number.POSITIVE_INFINITY
      const put = ({ status }: KubeObject) => {
        if (evidence.test(JSON.stringify(status))) seenAt = Math.min(seenAt, Date.now())
      }
      for (const resource of [RESOURCES.Pod, RESOURCES.Job]) {
        await api.watch({ resource, namespace }, { put, remove() {} }).synced
      }
      const { reportedAt } = await diagnosed(rule, documents, { namespace })
      // An event can tell before any status does.
      const delay = Math.max(0, reportedAt - seenAt)
      delays.push(delay)
      note(`${rule}: ${seconds(delay)}`)
    })
  }
  return [row('a certain fault, from evidence to report', spread(delays), 'at most 3 s', median(delays) <= 3000)]
}

/** Its row is a promise, since Helm goes on waiting, at next to no cost, while the next section runs. */
export async function broken({ runs }: Options) {
  const charts = Object.entries(BROKEN).slice(0, runs)
  const waits = charts.map(([, documents]) =>
    withNamespace((namespace) => helmAlone('./app', namespace, { cwd: workspaceOf(documents) })),
  )
  const ours: number[] = []
  for (const [rule, documents] of charts) {
    const { ms } = await withNamespace((namespace) => diagnosed(rule, documents, { namespace }))
    ours.push(ms)
    note(`${rule}: ${seconds(ms)}`)
  }
  const result = Promise.all(waits).then((helms) => {
    const waitedOut = helms
      .map(({ ms }, index) => ({ us: cycle(ours, index), them: ms }))
      .filter(({ them }) => them >= HELM_TIMEOUT_MS)
    const ratio = median(waitedOut.map(({ us, them }) => them / us))
    const [us, them] = [waitedOut.map(({ us }) => us), waitedOut.map(({ them }) => them)]
    const measured = `${spread(us)} against ${seconds(median(them))}: ${ratio.toFixed(1)} times sooner`
    return row(`${waitedOut.length} broken charts that Helm waits out`, measured, 'at least 8 times', ratio >= 8)
  })
  return [result]
}
