import { parseNotReady } from '../helm/errors/wait.ts'
import { isKind, keyOf, refOf } from '../model/kube.ts'
import type { HookRun, Snapshot } from '../model/snapshot.ts'
import { isUnreadable, rootsOf } from './awaited.ts'
import { doesWork } from './hooks.ts'
import { hasTtl } from './readiness.ts'
import { TIMING } from './timing.ts'

/** `wait`: a hook is still running, and how it ends decides. */
export type Retry<How> = { go: How } | { giveUp: string } | 'wait'

function working(snapshot: Pick<Snapshot, 'hooks'>, tests: boolean): HookRun[] {
  return snapshot.hooks.filter((hook) => (hook.event === 'test') === tests && doesWork(hook))
}

/**
 * What may follow an inconclusive install. No Helm command resumes, so it is run again only if no hook has begun, or
 * without its hooks if all have succeeded. Anything in between would skip a hook or run one twice.
 */
export function retryInstall(snapshot: Snapshot): Retry<{ skipHooks: boolean }> {
  const hooks = working(snapshot, false)
  if (hooks.some(({ phase }) => phase === 'running')) return 'wait'
  const job = expiringJob(snapshot)
  if (job) return { giveUp: `that could run Job/${job} twice, as its TTL removes it` }
  if (hooks.every(({ phase }) => phase === 'waiting')) return { go: { skipHooks: false } }
  const allSucceeded = snapshot.hooks.every(({ event, phase }) => event === 'test' || phase === 'succeeded')
  return allSucceeded ? { go: { skipHooks: true } } : { giveUp: 'that would skip a hook or run one twice' }
}

/** A Job of the manifest that may have begun, and that its TTL may remove before Helm applies it again. */
function expiringJob(snapshot: Snapshot): string | undefined {
  const roots = rootsOf(snapshot.objects)
  return snapshot.rendered.find(({ object, role }) => {
    const ttlSeconds = role === 'manifest' && isKind(object, 'Job') ? object.spec?.ttlSecondsAfterFinished : undefined
    if (typeof ttlSeconds !== 'number') return false
    const seen = roots.get(keyOf(refOf(object)))
    const expiresAt = (seen?.finishedAt ?? snapshot.now) + ttlSeconds * 1000
    if (seen) return seen.deletedAt !== undefined || expiresAt < snapshot.now + TIMING.helmReapply
    const mayHaveBeenMissed = snapshot.gaps.length > 0 || isUnreadable(snapshot, refOf(object))
    const longestAgo = snapshot.now - snapshot.run.startedAt
    return snapshot.record?.ours && mayHaveBeenMissed && ttlSeconds * 1000 < longestAgo + TIMING.helmReapply
  })?.object.metadata.name
}

/** What may follow an inconclusive `helm test`. Tests can be left out by name, so it can go on. */
export function retryTests(snapshot: Pick<Snapshot, 'hooks'>): Retry<{ skip: string[] }> | 'done' {
  const tests = working(snapshot, true)
  if (tests.some(({ phase }) => phase === 'running')) return 'wait'
  if (tests.some(({ phase }) => phase === 'failed' || phase === 'unknown'))
    return { giveUp: 'a test was not seen to succeed' }
  const passed = tests.filter(({ phase }) => phase === 'succeeded')
  return passed.length === tests.length ? 'done' : { go: { skip: passed.map(({ object }) => object.name) } }
}

/**
 * Helm 4 fails on a hook whose end and whose removal by its TTL reach it together, as they do after a reconnect.
 * Unless the hook was seen to fail, that says as little about the chart as a lost connection does.
 */
export function missedDeletedHook(stderr: string, snapshot: Pick<Snapshot, 'hooks' | 'rendered'>): boolean {
  const name = parseNotReady(stderr).find(({ kind, status }) => kind === 'Job' && status === 'NotFound')?.name
  return (
    snapshot.rendered.some(({ object }) => object.metadata.name === name && hasTtl(object)) &&
    snapshot.hooks.some(({ object, phase }) => object.name === name && phase !== 'failed')
  )
}
