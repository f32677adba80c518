import { connectionFailures, repeatedConnectionFailures } from '../../diagnose/facts/connection-failures.ts'
import { viewOf } from '../../diagnose/view.ts'
import { isUnreachable } from '../../judge/gaps.ts'
import { RESOURCES } from '../../kube/resources.ts'
import { traceFindings } from '../../locate/trace.ts'
import type { Diagnosed } from '../../model/finding.ts'
import { type KubeObject, resourceOf } from '../../model/kube.ts'
import { messageOf } from '../../model/problem.ts'
import type { Snapshot } from '../../model/snapshot.ts'
import { describeFailing } from '../../observe/describe.ts'
import { atMost } from '../../system/timeout.ts'
import type { ReleaseRun, RunContext } from '../context.ts'
import type { LiveRun } from '../live-run.ts'
import { until } from '../waiting.ts'

/** Events trail the status that they explain. */
const EVENTS_LAG_MS = 100
const COLLECT_MS = { usual: 4000, cancelled: 700 }
const DESCRIBE_MS = 8000
const LOOK_UP_MS = 2000

/** Brings in the logs, events and surroundings that explain how the run ended. */
export async function collectEvidence(live: LiveRun, decided: Snapshot): Promise<void> {
  const { journal, observer, context } = live
  const { ending } = decided
  if (ending === 'settled') return atMost(LOOK_UP_MS, findElsewhere(live, decided), context.signal)
  const limit = ending === 'cancelled' || isUnreachable(decided) ? COLLECT_MS.cancelled : COLLECT_MS.usual
  const hasLogs = () => journal.snapshot().containerRuns.every(({ log }) => log.state !== 'pending')
  const gathered = Promise.all([
    observer.widen(decided.objects),
    observer.collect(),
    findElsewhere(live, decided),
    journal.clock.sleep(EVENTS_LAG_MS),
  ])
  const complete = gathered.then(() => until(journal, hasLogs, limit))
  await atMost(limit, complete, ending === 'cancelled' ? undefined : context.signal)
}

/** Asks all namespaces for a Service by a name that did not resolve. Few may ask that, and it is only for a hint. */
async function findElsewhere({ cluster, observer }: LiveRun, snapshot: Snapshot): Promise<void> {
  const view = viewOf(snapshot)
  const repeated = repeatedConnectionFailures(view).flatMap(({ container, named }) => (container.goesOn && named) || [])
  const failures = [...connectionFailures(view), ...repeated]
  const unresolved = failures.filter((it) => it.trouble === 'unresolved' && !it.service)
  const names = [...new Set(unresolved.map(({ host }) => host.split('.')[0]))].slice(0, 3)
  const lists = names.map((name) =>
    cluster.api.list({ resource: RESOURCES.Service, fieldSelector: `metadata.name=${name}` }).catch(() => []),
  )
  for (const service of (await Promise.all(lists)).flat()) observer.add(service)
}

export async function describe(
  { context, cluster, journal, isBeingUndone }: LiveRun,
  snapshot: Snapshot,
  findings: readonly Diagnosed[],
): Promise<Snapshot['descriptions']> {
  if (isBeingUndone) return []
  if (snapshot.ending === 'settled' || isUnreachable(snapshot) || context.brief || context.signal.aborted) return []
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
  { chart, spec, traces = () => true }: ReleaseRun,
  snapshot: Snapshot,
  findings: readonly Diagnosed[],
): Promise<Snapshot['traces']> {
  const untraced = findings.filter(
    (it) => it.targets.length > 0 && !snapshot.traces?.[it.fingerprint] && traces(it, snapshot),
  )
  if (!chart || untraced.length === 0 || context.signal.aborted) return snapshot.traces
  const { helm, workspace, folder: scratch, signal } = context
  const lacks = async (object: KubeObject) => {
    const resource = resourceOf(object, snapshot.served ?? [])
    if (!resource) return false
    const asking = context.cluster.then(({ api }) => api.get(resource, object.metadata.name, object.metadata.namespace))
    return (
      (await atMost(
        LOOK_UP_MS,
        asking.then(
          (found) => !found,
          () => false,
        ),
        signal,
      )) === true
    )
  }
  const request = { helm, chart, values: spec.values, snapshot, workspace, scratch, signal, lacks }
  return { ...snapshot.traces, ...(await traceFindings(untraced, request)) }
}
