import type { HookRun, Snapshot } from '../model/snapshot.ts'
import { isUnreachable } from './gaps.ts'
import { doesWork } from './hooks.ts'
import { hasTtl, readinessOf } from './readiness.ts'
import { helmStandsStill } from './stall.ts'

function working(snapshot: Pick<Snapshot, 'hooks'>, tests: boolean): HookRun[] {
  return snapshot.hooks.filter((hook) => (hook.event === 'test') === tests && doesWork(hook))
}

/**
 * What may follow an install that died of the network. No Helm command resumes, so it is run again only if no hook
 * has begun, or without its hooks if all have succeeded. Anything in between would skip a hook or run one twice.
 */
export function afterLostInstall(snapshot: Pick<Snapshot, 'hooks'>): 'again' | 'without-hooks' | 'wait' | 'give-up' {
  const hooks = working(snapshot, false)
  if (hooks.every(({ phase }) => phase === 'waiting')) return 'again'
  if (hooks.some(({ phase }) => phase === 'running')) return 'wait'
  const all = snapshot.hooks.filter(({ event }) => event !== 'test')
  return all.every(({ phase }) => phase === 'succeeded') ? 'without-hooks' : 'give-up'
}

/** What may follow a `helm test` that died of the network. Tests can be left out by name, so it can go on. */
export function afterLostTests(snapshot: Pick<Snapshot, 'hooks'>): { skip: string[] } | 'wait' | 'done' | 'give-up' {
  const tests = working(snapshot, true)
  if (tests.some(({ phase }) => phase === 'running')) return 'wait'
  if (tests.some(({ phase }) => phase === 'failed' || phase === 'unknown')) return 'give-up'
  const passed = tests.filter(({ phase }) => phase === 'succeeded')
  return passed.length === tests.length ? 'done' : { skip: passed.map(({ object }) => object.name) }
}

const NOT_FOUND = /resource (?:Job\/[^/\s]*\/(\S+) not ready\.|not ready, name: (\S+), kind: Job,) status: NotFound/

/**
 * Helm 4 fails on a hook whose end and whose removal by its TTL reach it together, as they do after a reconnect.
 * Unless the hook was seen to fail, that says as little about the chart as a lost connection does.
 */
export function missedVanishedHook(stderr: string, snapshot: Pick<Snapshot, 'hooks' | 'rendered'>): boolean {
  const match = NOT_FOUND.exec(stderr)
  const name = match?.[1] ?? match?.[2]
  return (
    snapshot.rendered.some(({ object }) => object.metadata.name === name && hasTtl(object)) &&
    snapshot.hooks.some(({ object, phase }) => object.name === name && phase !== 'failed')
  )
}

const VANISHED_FOR_MS = 12_000

/** Helm 4 waits out its timeout for a hook that succeeded, and that its TTL removed while Helm was not looking. */
export function waitsForVanishedHook(snapshot: Snapshot): boolean {
  const last = working(snapshot, snapshot.phase === 'settling').findLast(({ phase }) => phase !== 'waiting')
  // Before the next hook, Helm may rightly be waiting for an earlier run's to go.
  const isClearing = snapshot.objects.some(({ object, deletedAt }) => object.metadata.deletionTimestamp && !deletedAt)
  if (last?.phase !== 'succeeded' || isClearing) return false
  const current = snapshot.objects.filter((observed) => observed.current)
  const gone = current.findLast(({ object }) => object.metadata.name === last.object.name && hasTtl(object))?.deletedAt
  if (gone === undefined || snapshot.now - gone < VANISHED_FOR_MS) return false
  return current.every(
    ({ object, deletedAt, changedAt }) =>
      deletedAt !== undefined || (readinessOf(object).state === 'ready' && snapshot.now - changedAt >= VANISHED_FOR_MS),
  )
}

const MAX_RESTARTS = 2

/**
 * Whether to stop a Helm that stands still, and run it again. Never in an upgrade: applying objects that do not change
 * shows nothing, and can rightly take long.
 */
export function needsRestart(snapshot: Snapshot): boolean {
  return (
    snapshot.run.operation === 'install' &&
    snapshot.helm.filter(({ interrupted }) => interrupted).length < MAX_RESTARTS &&
    !isUnreachable(snapshot) &&
    helmStandsStill(snapshot) &&
    afterLostInstall(snapshot) !== 'give-up'
  )
}
