import { statSync } from 'node:fs'
import { join } from 'node:path'
import { RESOURCES } from '../src/kube/resources.ts'
import { isKind, type KubeObject } from '../src/model/kube.ts'
import { provideImages } from '../test/support/cluster.ts'
import { CERTAIN_FAULTS, REJECTED_SETTINGS, workspaceOf } from './charts.ts'
import { helmVerify, withNamespace } from './contenders.ts'
import { median, note, type Options, row, seconds, spread, times } from './measure.ts'

/** From the earliest time that `shownAt` finds in a pod or Job to the report. It counts only with the right cause. */
function msToReport(rule: string, documents: readonly string[], shownAt: (object: KubeObject) => number[]) {
  return withNamespace(async (namespace, api) => {
    let since = Number.POSITIVE_INFINITY
    const put = (object: KubeObject) => {
      since = Math.min(since, ...shownAt(object))
    }
    for (const resource of [RESOURCES.Pod, RESOURCES.Job]) {
      await api.watch({ resource, namespace }, { put, remove() {} }).synced
    }
    const inputs = { chart: 'app', 'fail-fast': 'true', cleanup: 'never', namespace }
    const run = await helmVerify(inputs, 'failed', { cwd: workspaceOf(documents) })
    const [finding] = run.report.runs[0]?.findings ?? []
    if (finding?.rule !== rule) throw new Error(`The cause should be ${rule}:\n${run.output}`)
    // An event can tell before any status does.
    const ms = Math.max(0, statSync(join(run.reportDir, 'report.json')).mtimeMs - since)
    note(`${seconds(ms)}: ${finding.title}`)
    return ms
  })
}

export async function certainFault({ runs = 3 }: Options) {
  const delays: number[] = []
  for (const [rule, documents, evidence] of times(runs).flatMap(() => CERTAIN_FAULTS)) {
    const shownAt = ({ status }: KubeObject) => (evidence.test(JSON.stringify(status)) ? [Date.now()] : [])
    delays.push(await msToReport(rule, documents, shownAt))
  }
  return [row('a certain fault, from evidence to report', spread(delays), 'at most 3 s', median(delays) <= 3000)]
}

/** By the cluster's clock, which is this machine's, and rounded down to the second. */
function exitTimes(pod: KubeObject): number[] {
  const statuses = (isKind(pod, 'Pod') && pod.status?.containerStatuses) || []
  const ends = statuses.flatMap(({ state, lastState }) => [state?.terminated, lastState?.terminated])
  return ends.flatMap((it) => (it?.finishedAt ? Date.parse(it.finishedAt) : []))
}

export async function rejectedSetting({ runs = 2 }: Options) {
  await provideImages([...new Set(REJECTED_SETTINGS.map(({ image }) => image))])
  const delays: number[] = []
  for (const { documents } of times(runs).flatMap(() => REJECTED_SETTINGS))
    delays.push(await msToReport('crash-loop', documents, exitTimes))
  const what = 'a rejected setting on real programs, from the first exit to the report'
  return [row(what, spread(delays), 'at most 3 s', median(delays) <= 3000)]
}
