import { renderOffline } from '../helm/render.ts'
import { ProblemError } from '../model/problem.ts'
import type { StoredRecord } from '../observe/records.ts'
import type { ReleaseRun } from './context.ts'
import { coverRendered, readNamespace, type Site } from './site.ts'
import { unlessForbidden } from './waiting.ts'

/** Events are kept for an hour, so an older failure that was rolled back has left nothing to explain. */
const RECENT_MS = 3_600_000

/** Sets the journal up for a release that something else installed. It changes nothing in the cluster. */
export async function readInstalledRelease(site: Site, run: ReleaseRun): Promise<void> {
  const { journal, observer, records } = site
  const newest = (await records.newest()) ?? (await unlessForbidden(records.findElsewhere()))
  if (newest) await readRecord(site, newest)
  else await readChart(site, run)
  await Promise.all([readNamespace(site), observer.watchNamespace(journal.run.namespace), coverRendered(site)])
  const { objects } = journal.snapshot()
  if (!newest && objects.length === 0) {
    throw new ProblemError({
      message: `There is no Helm release ${run.release} in the namespace ${run.namespace}.`,
      fix: 'Check the release and namespace inputs. For a tool that keeps no Helm record, give the chart and its values too. A first install with --atomic or --rollback-on-failure removes its release, and the evidence with it.',
    })
  }
  await observer.widen(objects)
}

/** Pulumi's Chart and Argo CD apply what the chart renders, and keep no record. */
async function readChart({ context, journal, observer }: Site, { chart, ...run }: ReleaseRun): Promise<void> {
  if (!chart) return
  const { rendered } = await renderOffline(context.helm, { ...run, chart }, context.scratch, context.signal)
  journal.setRendered(rendered.filter(({ role }) => role === 'manifest'))
  journal.phase = 'settling'
  journal.note('The release has no Helm record, so its objects are those that the chart renders here.')
  observer.noteStart(Date.now() - RECENT_MS)
}

async function readRecord(site: Site, newest: StoredRecord): Promise<void> {
  const { journal, observer, records } = site
  const stored = (await rolledBack(site, newest)) ?? newest
  const { record, holder } = stored
  journal.run.namespace = record.namespace ?? journal.run.namespace
  const { name = journal.run.chart.name, version } = record.chart?.metadata ?? {}
  journal.run.chart = { ...journal.run.chart, name, version, display: journal.run.chart.display || name }
  const operation =
    record.version === 1 ? 'install' : /^Rollback to/.test(record.info.description ?? '') ? 'rollback' : 'upgrade'
  journal.hookEvents = [`pre-${operation}`, `post-${operation}`]
  observer.noteStart(Date.parse(holder?.creationTimestamp ?? record.info.last_deployed ?? ''))
  take(site, stored)
  // An install that is still under way is followed to its end.
  if (journal.phase === 'installing' && !journal.helm.length) {
    records.watch(record.version - 1, (next) => next.record.version === record.version && take(site, next))
  }
}

async function rolledBack({ journal, records }: Site, { record }: StoredRecord): Promise<StoredRecord | undefined> {
  const { description = '', last_deployed: at = '' } = record.info
  if (!/^Rollback to/.test(description) || Date.now() - Date.parse(at) > RECENT_MS) return undefined
  const failed = await records.newest((status) => status === 'failed')
  if (failed?.record.version !== record.version - 1) return undefined
  journal.note(`Revision ${failed.record.version} failed and was rolled back, so most of its evidence is gone.`)
  return failed
}

/** The record's description is all that is left of what that Helm printed. */
function take({ journal }: Site, stored: StoredRecord): void {
  const { status, description = '' } = stored.record.info
  journal.setRecord(stored, false)
  journal.phase = status === 'deployed' || status === 'superseded' ? 'settling' : 'installing'
  if (journal.phase === 'settling' || status.startsWith('pending-')) return
  const stderr = `Error: ${status === 'failed' ? description : `the release is ${status}`}`
  const now = Date.now()
  const outcome = journal.outcomeOf('install', {
    code: 1,
    stdout: '',
    stderr,
    startedAt: now,
    endedAt: now,
    interrupted: false,
  })
  journal.helm.push({ ...outcome, networkFailure: false })
}
