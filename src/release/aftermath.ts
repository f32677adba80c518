import { type Installation, rollbackArgs } from '../helm/argv.ts'
import { releaseOwnLock } from '../helm/lock.ts'
import { runHelm } from '../helm/run.ts'
import { isUnreachable } from '../judge/gaps.ts'
import { messageOf } from '../model/problem.ts'
import type { Snapshot } from '../model/snapshot.ts'
import type { Driver } from './driver.ts'
import { applyDeletePolicies } from './hook-objects.ts'
import type { Site } from './site.ts'
import { atMost } from './waiting.ts'

/** Helm follows a failed hook within about this long, with its own account of the failure. */
const FAILED_HOOK_GRACE_MS = 2500
const UNLOCK_MS = { usual: 15_000, cancelled: 1500 }

/** Stops Helm, and leaves the release as Helm's own timeout would have: failed, and not locked. */
export async function stopHelm(site: Site, driver: Driver, snapshot: Snapshot): Promise<void> {
  const failedAt = snapshot.hooks.find(({ phase }) => phase === 'failed')?.endedAt
  await driver.stop(failedAt === undefined ? 0 : failedAt + FAILED_HOOK_GRACE_MS - Date.now())
  if (snapshot.ending !== 'settled') await unlock(site, driver)
}

async function unlock({ context, journal, cluster }: Site, { own }: Driver): Promise<void> {
  if (!own) return
  const limit = context.signal.aborted ? UNLOCK_MS.cancelled : UNLOCK_MS.usual
  const attempt = releaseOwnLock(cluster.api, own).catch(messageOf)
  const unlocked = await atMost(limit, attempt, context.signal.aborted ? undefined : context.signal)
  if (unlocked === true) journal.note('Helm left the release pending, so it was marked as failed, which unlocks it.')
  else if (unlocked !== false)
    journal.note(`The release may still be pending; cleanup tries again (${unlocked ?? 'no answer'}).`)
}

/** What comes after the evidence: the hooks' delete policies, and the rollback. */
export async function tidyUp(
  site: Site,
  driver: Driver,
  installation: Installation,
  snapshot: Snapshot,
): Promise<void> {
  const { context, journal, records } = site
  if (snapshot.ending === 'settled') return
  if (isUnreachable(snapshot) || context.signal.aborted) {
    if (installation.spec.rollback && journal.record) journal.note('The release was not rolled back.')
    return
  }
  const last = journal.helm.at(-1)
  if (last?.interrupted) await atMost(3000, applyDeletePolicies(site, journal.snapshot()), context.signal)

  const { own } = driver
  const good = journal.lastGoodRevision
  if (!installation.spec.rollback || !own || !journal.record) return
  if (!good) return journal.note('There is no earlier good revision to roll back to.')
  const newest = await records.newest().catch(() => undefined)
  if (newest?.record.version !== journal.record.revision) {
    return journal.note('The release was not rolled back, since something else may have changed it meanwhile.')
  }
  context.progress(`Rolling back to revision ${good}`, 'warning')
  driver.remember({ ...own, rollingBack: true })
  const onSpawn = (pid: number) => context.record({ type: 'helm-process', pid })
  const exit = await runHelm(context.helm, rollbackArgs(installation, good), { signal: context.signal, onSpawn })
  journal.helm.push(journal.outcomeOf('rollback', exit))
  journal.note(
    exit.code === 0 ? `The release was rolled back to revision ${good}.` : `The rollback to revision ${good} failed.`,
  )
  if (exit.code !== 0) await unlock(site, driver)
}
