// What is running when a run ends. Helm's records do not say: a failed revision may have been applied, or not.

import { sideOf } from '../../diagnose/facts/applied-side.ts'
import { diffRenders } from '../../diagnose/facts/render-diff.ts'
import { isRefusedRollback } from '../../helm/description.ts'
import type { ReleaseRecord } from '../../helm/record.ts'
import { isWorkload, readinessOf, requiredOf } from '../../judge/readiness.ts'
import { TIMING } from '../../judge/timing.ts'
import { judge } from '../../judge/verdict.ts'
import { isCustom, isKind, type KubeObject, keyOf, refOf, resourceOf } from '../../model/kube.ts'
import type { Observed, Snapshot } from '../../model/snapshot.ts'
import type { LiveRevision } from '../../model/upgrade.ts'
import { atMost } from '../../system/timeout.ts'
import type { LiveRun } from '../live-run.ts'
import { operationOf } from '../operations/existing-release.ts'
import { throughOutages, unlessForbidden } from '../waiting.ts'

const WITHIN_MS = { usual: 15_000, unreachable: 1000, cancelled: 400 }
/** So many of the objects in which two revisions differ are read, in the order in which Helm applies them. */
const SAMPLE = 40

/** Undefined when no revision is, or the API server does not tell. */
export async function readLiveRevision(live: LiveRun, snapshot: Snapshot): Promise<LiveRevision | undefined> {
  const { run, record, ending } = snapshot
  if (run.operation === 'uninstall' || !record) return undefined
  const isAllReady = snapshot.stableAt !== undefined && !snapshot.excused?.length
  if (isAllReady && judge(snapshot).result === 'passed')
    return { revision: record.revision, status: record.status, unready: [] }
  const { signal } = live.context
  const limit = signal.aborted
    ? WITHIN_MS.cancelled
    : ending === 'unreachable'
      ? WITHIN_MS.unreachable
      : WITHIN_MS.usual
  const reading = throughOutages(() => read(live, snapshot), AbortSignal.timeout(limit)).catch(() => undefined)
  return atMost(limit, reading, signal.aborted ? undefined : signal)
}

async function read(live: LiveRun, seen: Snapshot): Promise<LiveRevision | undefined> {
  const reader = await readerOf(live)
  const applied = await newestApplied(live, reader, seen)
  if (!applied) return undefined
  const { record, partly } = applied
  return {
    revision: record.version,
    status: record.info.status,
    partly,
    unready: await unreadyOf(live, reader, record),
  }
}

type Reader = Awaited<ReturnType<typeof readerOf>>

async function readerOf({ journal, cluster }: LiveRun) {
  const { resources } = await cluster.api.discover()
  return {
    manifestOf: (record: ReleaseRecord | undefined) =>
      (record ? journal.renderedBy(record, resources) : []).filter(({ role }) => role === 'manifest'),
    /** Undefined if it may not be read. */
    async get(object: KubeObject) {
      const resource = resourceOf(object, resources)
      const { name, namespace } = object.metadata
      return resource && unlessForbidden(cluster.api.get(resource, name, namespace).then((found) => ({ found })))
    },
  }
}

/** Goes from the deployed revision through those that failed since. */
async function newestApplied({ records }: LiveRun, { manifestOf, get }: Reader, seen: Snapshot) {
  const history = await records.history()
  const settled = history.findLastIndex(({ status }) => /^(?:deployed|uninstalled)$/.test(status))
  let current: { record: ReleaseRecord; partly?: true } | undefined
  for (const { revision, status } of history.slice(Math.max(0, settled))) {
    const record = status === 'uninstalled' ? undefined : await records.read(revision)
    if (record && status === 'deployed') current = { record }
    if (!record || status === 'deployed' || firstHooksOf(record).includes('Failed')) continue
    const diffs = diffRenders(manifestOf(current?.record), manifestOf(record))
    const sides = await Promise.all(
      diffs.slice(0, SAMPLE).map(async (diff) => {
        const answer = diff.after && (await get(diff.after.object))
        return answer && sideOf(diff, answer.found)
      }),
    )
    if (sides.includes('after')) current = { record, ...(sides.includes('before') && { partly: true }) }
    else if (!sides.includes('before') && isPastHooks(record, seen) && !isRefusedRollback(record)) current = { record }
  }
  return current
}

/** A Helm that was killed has left its last hook as running, so what was seen of it counts for more. */
function isPastHooks(record: ReleaseRecord, { record: own, priorRecord, hooks }: Snapshot): boolean {
  return record.version === own?.revision && own.revision !== priorRecord?.revision
    ? hooks.every(({ event, phase }) => !event.startsWith('pre-') || phase === 'succeeded')
    : !firstHooksOf(record).includes('Running')
}

async function unreadyOf(live: LiveRun, { manifestOf, get }: Reader, record: ReleaseRecord) {
  const judged = manifestOf(record)
    .map(({ object }) => object)
    .filter((object) => isWorkload(object) || isKind(object, 'Job') || isCustom(object))
  const answers = await Promise.all(judged.map(get))
  const pods = Map.groupBy(live.journal.snapshot({ phase: 'settling', helm: [] }).objects, ({ root }) => keyOf(root))
  const unready = judged.flatMap((object, index) => {
    const answer = answers[index]
    const message = answer && troubleOf(live, object, answer.found, pods.get(keyOf(refOf(object))) ?? [])
    return message ? [{ ref: refOf(object), message: live.context.redactor.text(message) }] : []
  })
  const isKnown = unready.length > 0 || judged.every((object, index) => answers[index] || !isWorkload(object))
  return isKnown ? unready : undefined
}

/** The phases of the hooks that must all succeed before Helm applies anything. One that runs again afterwards tells nothing. */
function firstHooksOf(record: ReleaseRecord): (string | undefined)[] {
  const operation = operationOf(record)
  return (record.hooks ?? [])
    .filter(({ events = [] }) => events.includes(`pre-${operation}`) && !events.includes(`post-${operation}`))
    .map(({ last_run: last }) => last?.phase)
}

function troubleOf({ journal }: LiveRun, object: KubeObject, found: KubeObject | undefined, members: Observed[]) {
  if (!found) return isWorkload(object) ? 'not there' : undefined
  const { state, message } = requiredOf(found, journal.run.judging.expressions)
  if (!isWorkload(found)) return state === 'failed' ? message : undefined
  const pods = members
    .toSorted((a, b) => Number(b.current) - Number(a.current))
    .flatMap(({ object, deletedAt }) =>
      isKind(object, 'Pod') && deletedAt === undefined && !object.metadata.deletionTimestamp ? [object] : [],
    )
  // A container with no probe is ready for an instant between two crashes.
  const hasJustCrashed = pods
    .flatMap(({ status }) => status?.containerStatuses ?? [])
    .some(({ lastState, state: now }) => {
      const upMs = journal.clock.now() - Date.parse(now?.running?.startedAt ?? '')
      return lastState?.terminated && !(upMs > TIMING.shortestLife + TIMING.outliveCrash)
    })
  if (state === 'ready') return hasJustCrashed ? 'a container keeps crashing' : undefined
  const states = pods.map((pod) => readinessOf(pod))
  const serving = states.filter((it) => it.state === 'ready').length
  const why = states.find((it) => it.state !== 'ready')?.reason
  return pods.length > 0 ? `${serving} of ${pods.length} pods ready${why ? `, ${why}` : ''}` : message
}
