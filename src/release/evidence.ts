import { setTimeout as sleep } from 'node:timers/promises'
import { diagnose } from '../diagnose/diagnose.ts'
import { isUnreachable } from '../judge/gaps.ts'
import type { PreparedChart } from '../model/chart.ts'
import type { Diagnosed } from '../model/finding.ts'
import type { RunSpec } from '../model/plan.ts'
import { messageOf } from '../model/problem.ts'
import type { Ending, Snapshot } from '../model/snapshot.ts'
import { describeFailing } from '../observe/describe.ts'
import type { RunContext } from './context.ts'
import type { Site } from './site.ts'
import { atMost, until } from './waiting.ts'

/** Events trail the status that they explain. */
const EVENTS_LAG_MS = 100
const COLLECT_MS = { usual: 4000, cancelled: 700 }
const DESCRIBE_MS = 8000

/** The run's end, once the logs, events and surroundings that explain it are in. */
export async function collectEvidence(site: Site, decided: Snapshot & { ending: Ending }): Promise<Snapshot> {
  const { journal, observer, context } = site
  const { ending } = decided
  if (ending === 'settled') return journal.snapshot(ending)
  const blind = isUnreachable(decided)
  const limit = ending === 'cancelled' || blind ? COLLECT_MS.cancelled : COLLECT_MS.usual
  const hasLogs = () => journal.snapshot().containerRuns.every(({ log }) => log.state !== 'pending')
  const gathered = Promise.all([observer.widen(decided.objects), observer.collect(), sleep(EVENTS_LAG_MS)])
  await atMost(
    limit,
    gathered.then(() => until(journal, hasLogs, limit)),
    ending === 'cancelled' ? undefined : context.signal,
  )
  const snapshot = journal.snapshot(ending)
  // A fault may be out of sight for a moment, as when a crashing container has just started again.
  const isExplained = (moment: Snapshot) => diagnose(moment).findings[0]?.rule !== 'unexplained'
  return ending === 'stopped' && !isExplained(snapshot) ? decided : snapshot
}

export async function describe(
  site: Site,
  snapshot: Snapshot,
  findings: readonly Diagnosed[],
): Promise<Snapshot['descriptions']> {
  const { context, cluster, journal } = site
  if (snapshot.ending === 'settled' || isUnreachable(snapshot) || context.signal.aborted) return []
  const blamed = findings.filter(({ severity }) => severity === 'error').map(({ resource }) => resource)
  const signal = AbortSignal.any([context.signal, AbortSignal.timeout(DESCRIBE_MS)])
  try {
    return await describeFailing(snapshot, blamed, cluster, context.helm.env, signal)
  } catch (error) {
    journal.note(`kubectl describe could not be run: ${messageOf(error)}`)
    return []
  }
}

/** Finds the lines of those findings that `snapshot.traces` does not have yet. */
export async function trace(
  context: RunContext,
  source: { chart?: PreparedChart; spec: RunSpec },
  snapshot: Snapshot,
  findings: readonly Diagnosed[],
): Promise<Snapshot['traces']> {
  const { chart, spec } = source
  const untraced = findings.filter(({ fingerprint, targets }) => targets.length > 0 && !snapshot.traces?.[fingerprint])
  if (!chart || untraced.length === 0 || context.signal.aborted) return snapshot.traces
  const { traceFindings } = await import('../locate/trace.ts')
  const { helm, workspace, scratch, signal } = context
  const request = { helm, chart, values: spec.values, snapshot, workspace, scratch, signal }
  return { ...snapshot.traces, ...(await traceFindings(untraced, request)) }
}
