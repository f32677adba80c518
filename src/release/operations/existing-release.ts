import type { ReleaseRecord, Revision } from '../../helm/record.ts'
import { renderOffline } from '../../helm/render.ts'
import { ProblemError } from '../../model/problem.ts'
import type { ReleaseRun } from '../context.ts'
import { coverRendered, type LiveRun, watchRecords } from '../live-run.ts'
import { readNamespace } from '../namespace.ts'
import { refuseIfForbidden } from '../records/history.ts'
import { throughOutages, unlessForbidden } from '../waiting.ts'

/** Events are kept for an hour, so an older failure that was rolled back has left nothing to explain. */
const RECENT_MS = 3_600_000

/** One whose wait fails, as for a StatefulSet that keeps its broken pod, is described as a first install would be. */
const isRollback = ({ info, version }: ReleaseRecord) =>
  version > 1 && /^(?:Rollback |Release ".*?" failed)/.test(info.description ?? '')

const startOf = ({ createdAt }: Revision, { info }: ReleaseRecord) => createdAt ?? Date.parse(info.last_deployed ?? '')

/** Sets the journal up for a release that something else installed. It changes nothing in the cluster. */
export async function readExistingRelease(live: LiveRun, run: ReleaseRun): Promise<void> {
  const { journal, observer, records } = live
  const here = await records.history().catch((error) => refuseIfForbidden(error, live))
  const history = here.length > 0 ? here : ((await unlessForbidden(records.historyElsewhere())) ?? [])
  const found = await revisionToExplain(live, history)
  if (found) followToItsEnd(live, found.revision, found.record)
  else await readChart(live, run)
  if (found?.rolledBackAt) observer.noteRollback(found.rolledBackAt)
  await Promise.all([readNamespace(live), observer.watchNamespace(journal.run.namespace), coverRendered(live)])
  const earlier = found && !found.rolledBackAt && (await replacedBy(live, history, found.record))
  if (earlier) journal.compareWith(earlier, found?.record)
  const { objects } = journal.snapshot()
  if (!found && objects.length === 0) {
    throw new ProblemError({
      message: `There is no Helm release ${run.release} in the namespace ${run.namespace}.`,
      fix: 'Check the release and namespace inputs. For a tool that keeps no Helm record, give the chart and its values too. A first install with --atomic or --rollback-on-failure removes its release, and the evidence with it.',
    })
  }
  await observer.widen(objects)
}

/** The newest, or the failed one that it has just rolled back. */
async function revisionToExplain({ journal, records }: LiveRun, history: readonly Revision[]) {
  const read = async (revision: Revision | undefined) => {
    const record = revision && (await records.read(revision.revision))
    return record && revision && { revision, record, rolledBackAt: undefined }
  }
  const newest = await read(history.at(-1))
  if (!newest || !isRollback(newest.record)) return newest
  const isRecent = !(journal.clock.now() - Date.parse(newest.record.info.last_deployed ?? '') > RECENT_MS)
  const previous = history.find(({ revision }) => revision === newest.revision.revision - 1)
  const failed = isRecent && previous?.status === 'failed' && (await read(previous))
  if (!failed) return newest
  journal.note(
    `Revision ${failed.record.version} failed and was rolled back. It is explained from the events that it left, since the pods that the rollback deleted took their logs with them.`,
  )
  return { ...failed, rolledBackAt: startOf(newest.revision, newest.record) }
}

/** Pulumi's Chart and Argo CD apply what the chart renders, and keep no record. */
async function readChart({ context, journal, observer }: LiveRun, { chart, ...run }: ReleaseRun): Promise<void> {
  if (!chart) return
  const { rendered } = await renderOffline(context.helm, { ...run, chart }, context.folder, context.signal)
  journal.setRendered(rendered.filter(({ role }) => role === 'manifest'))
  journal.note('The release has no Helm record, so its objects are those that the chart renders here.')
  observer.noteStart(journal.clock.now() - RECENT_MS)
}

/** The record that `record` is an upgrade from. */
export async function replacedBy({ records }: LiveRun, history: readonly Revision[], record: ReleaseRecord) {
  const replaced = history.findLast(
    ({ revision, status }) => revision < record.version && /^(?:deployed|superseded)$/.test(status),
  )
  return replaced && records.read(replaced.revision)
}

export function operationOf(record: ReleaseRecord): 'install' | 'upgrade' | 'rollback' {
  const { status, description = '' } = record.info
  // A release that was uninstalled with its history kept is installed anew under a later number.
  if (record.version === 1 || status === 'pending-install' || description === 'Install complete') return 'install'
  return isRollback(record) ? 'rollback' : 'upgrade'
}

/** Makes that revision the journal's. */
export function follow({ journal, observer }: LiveRun, revision: Revision, record: ReleaseRecord): void {
  const { chart, namespace } = journal.run
  const { name = chart.name, version } = record.chart?.metadata ?? {}
  journal.amendRun({
    namespace: record.namespace ?? namespace,
    chart: { ...chart, name, version, display: chart.display || name },
  })
  const operation = operationOf(record)
  journal.expectHooks([`pre-${operation}`, `post-${operation}`])
  observer.noteStart(startOf(revision, record))
  journal.setRecord(record, false)
}

/** For an install that may still be under way. */
function followToItsEnd(live: LiveRun, revision: Revision, record: ReleaseRecord): void {
  const { journal, observer, records } = live
  follow(live, revision, record)
  if (!record.info.status.startsWith('pending-')) return
  watchRecords(live, ({ uid, status }) => {
    if (uid !== revision.uid || status.startsWith('pending-')) return
    throughOutages(() => records.read(revision.revision), observer.stopped).then(
      (next) => next && journal.setRecord(next, false),
      () => {},
    )
  })
}
