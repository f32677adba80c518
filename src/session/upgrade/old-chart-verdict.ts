// What the install of the old chart means for its upgrade test, and what may be said of the upgrade afterwards.
import { clusterLacks } from '../../diagnose/cluster-lacks.ts'
import { isProvedFault } from '../../judge/verdict.ts'
import { withoutRemoved } from '../../model/commands.ts'
import { labelOf } from '../../model/kube.ts'
import type { Baseline } from '../../model/plan.ts'
import type { Problem, RunOutcome } from '../../model/report.ts'
import type { Snapshot } from '../../model/snapshot.ts'
import { listOf } from '../../model/words.ts'

export type BaselineVerdict =
  | { type: 'up'; tested: boolean }
  /** No upgrade could be judged fairly, and the chart that mends it must be able to pass. */
  | { type: 'skip'; reason: string }
  /** The test was asked for, and cannot be made until the user does something. */
  | { type: 'error'; problem: Problem }

export function judgeBaseline({ report, snapshot }: RunOutcome, baseline: Baseline, label: string): BaselineVerdict {
  if (report.result === 'passed') return { type: 'up', tested: true }
  const said = (text: string) => withoutRemoved(snapshot?.run ?? {}, text)
  const error = (message: string, fix?: string) =>
    ({ type: 'error', problem: { message: said(message), fix } }) as const
  if (report.result === 'error')
    return error(`The install of ${label}, to upgrade from, could not be judged: ${report.reason}`)
  const hasReachedTests = report.hooks.some(({ event, phase }) => event === 'test' && phase !== 'waiting')
  const hasStayedUp = snapshot?.disturbances.every(({ kind }) => kind === 'rollout')
  if (hasReachedTests && hasStayedUp) return { type: 'up', tested: false }

  const [lack] = snapshot ? clusterLacks(snapshot) : []
  if (lack) return error(`The upgrade from ${label} could not be tested on this cluster: ${lack.title}`, lack.fix)
  const cause = report.findings.find(isProvedFault)
  const why = said(cause?.title ?? report.reason)
  if (cause?.blame !== 'values' || cause.locations[0]?.role !== 'value')
    return { type: 'skip', reason: `${label} was already broken: ${why}` }
  const reason = `${label} does not come up with these values: ${why}`
  // A ref or `latest` moves on once the change is merged. A chart that is named outright would be skipped for ever.
  if (baseline.type !== 'chart' || baseline.latest) return { type: 'skip', reason }
  return error(`The upgrade could not be tested, as ${reason}`, 'Give values that both charts take, or a later chart.')
}

/** `before` is the last snapshot of the old chart's install. */
export function upgradeNotes({ report, snapshot }: RunOutcome, before: Snapshot, label: string): string[] {
  if (snapshot?.ending === 'settled') return [`Upgraded from ${label}.`]
  if (!snapshot || snapshot.phase === 'preflight')
    return [`The upgrade from ${label} was stopped before Helm made a revision.`]
  const tried = `An upgrade from ${label} was tried, and ${report.result === 'failed' ? 'failed' : 'could not be judged'}.`
  const crashed = crashedSince(before, snapshot)
  if (crashed.length === 0) return [tried]
  const doubt = `${listOf(crashed, 3)} crashed in a pod that ${label} had started, so the fault may be older than the upgrade.`
  return [tried, doubt]
}

/** The workloads of which a pod of the old chart crashed, and was not merely replaced. */
function crashedSince(before: Snapshot, { objects, containerRuns }: Snapshot): string[] {
  const old = new Set(before.containerRuns.filter(({ exit }) => !exit).map(({ pod }) => pod.uid))
  const restarted = new Set(
    containerRuns
      .filter(({ pod, exit, init }) => old.has(pod.uid) && !init && exit?.code && exit.seenAt > before.now)
      .map(({ pod }) => pod.uid),
  )
  const pods = objects.filter(
    ({ object: { metadata }, deletedAt }) =>
      restarted.has(metadata.uid ?? '') && !metadata.deletionTimestamp && !deletedAt,
  )
  return [...new Set(pods.map(({ root }) => labelOf(root)))]
}
